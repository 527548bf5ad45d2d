/* The formats. A new one is a file in this folder, and a line here and in registry.c. */
#ifndef CX_FORMATS_REGISTRY_H
#define CX_FORMATS_REGISTRY_H

#include "formats/format.h"

extern const cx_format cx_puz_format;
extern const cx_format cx_across_text_format;
extern const cx_format cx_ipuz_format;
extern const cx_format cx_jpz_format;
extern const cx_format cx_xd_format;
extern const cx_format cx_opensudoku_format;
extern const cx_format cx_sdm_format;
extern const cx_format cx_sdk_format;
extern const cx_format cx_csv_format;

#endif
