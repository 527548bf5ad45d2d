/* What the server was started with. See src/options/serve.def. */
#ifndef APPS_SERVE_SETTINGS_H
#define APPS_SERVE_SETTINGS_H

#include "common/command.h"

#define MIB ((size_t)1 << 20)

typedef struct server_settings {
    const char *host, *token, *allowed_hosts, *allowed_origins, *redis;
    unsigned port, threads, cores, max_queue, max_idle, cache_expiry;
    size_t cache_size, max_body, max_reply, max_solutions;
    double max_seconds;
    bool quiet, opens_page;
} server_settings;

server_settings settings_from(const command *line);

#endif
