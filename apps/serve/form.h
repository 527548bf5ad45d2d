/* Bodies of the type multipart/form-data, as a browser's form and `curl -F` send them. */
#ifndef APPS_SERVE_FORM_H
#define APPS_SERVE_FORM_H

#include "serve/exchange.h"

/*
 * Puts a word list's file in place of the form that it came in, and leaves any other type of body
 * as it is. Returns false with an early reply for a form that cannot be taken.
 */
bool unwrap_form(http_exchange *exchange);

#endif
