/* Who may ask. A header that a request lacks is NULL. */
#ifndef APPS_SERVE_GUARD_H
#define APPS_SERVE_GUARD_H

#include "serve/settings.h"

/* Refuses the names by which another site could have pointed a browser at this server. */
bool host_is_allowed(const server_settings *settings, const char *host);

/* Whether --allow-origin names it. */
bool origin_is_named(const server_settings *settings, const char *origin);

/* A program sends no origin, and the server's own page sends its own. */
bool origin_is_allowed(const server_settings *settings, const char *origin, const char *host);

bool token_is_right(const server_settings *settings, const char *authorization);

#endif
