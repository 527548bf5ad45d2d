#include "serve/guard.h"

#include <arpa/inet.h>
#include <nettle/memops.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "serve/digest.h"

#define BEARER "Bearer "

static bool is_listed(const char *list, const char *wanted)
{
    while (list && *list != '\0') {
        size_t size = strcspn(list, ", ");
        size_t without_slash = size > 0 && list[size - 1] == '/' ? size - 1 : size;
        if (size > 0 && strlen(wanted) == without_slash &&
            strncasecmp(list, wanted, without_slash) == 0)
            return true;
        list += size + (list[size] != '\0');
    }
    return false;
}

bool host_is_allowed(const server_settings *settings, const char *host)
{
    if (!host)
        return true;
    bool bracketed = host[0] == '[';
    char name[256];
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(host + bracketed, bracketed ? "]" : ":"),
                   host + bracketed);
    /* An address cannot be rebound to this server as a name can. */
    struct in6_addr address;
    return inet_pton(bracketed ? AF_INET6 : AF_INET, name, &address) == 1 ||
           strcasecmp(name, "localhost") == 0 || strcasecmp(name, settings->host) == 0 ||
           is_listed(settings->allowed_hosts, name);
}

bool origin_is_named(const server_settings *settings, const char *origin)
{
    return origin && (is_listed(settings->allowed_origins, origin) ||
                      is_listed(settings->allowed_origins, "*"));
}

bool origin_is_allowed(const server_settings *settings, const char *origin, const char *host)
{
    const char *scheme_end = origin ? strstr(origin, "://") : NULL;
    bool own = scheme_end && host && strcasecmp(scheme_end + strlen("://"), host) == 0;
    return !origin || own || origin_is_named(settings, origin);
}

bool token_is_right(const server_settings *settings, const char *authorization)
{
    if (!settings->token)
        return true;
    if (!authorization || strncasecmp(authorization, BEARER, strlen(BEARER)) != 0)
        return false;
    /* Comparing hashes takes the same time wherever the tokens differ, even in length. */
    const char *token = authorization + strlen(BEARER);
    digest offered = digest_of(token, strlen(token));
    digest wanted = digest_of(settings->token, strlen(settings->token));
    return memeql_sec(&offered, &wanted, sizeof wanted);
}
