/* Base64, in which JSON carries files that are not text. */
#ifndef CX_API_LIBRARY_BASE64_H
#define CX_API_LIBRARY_BASE64_H

#include "base/buffer.h"

void cx_base64_encode(cx_span bytes, cx_buffer *out);

/* Passes over white space. `room` is as large as the text, and `bytes` is set to a part of it. */
bool cx_base64_decode(cx_span text, char *room, cx_span *bytes);

#endif
