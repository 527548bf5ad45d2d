#include "serve/settings.h"

#include <stdlib.h>
#include <unistd.h>

server_settings settings_from(const command *line)
{
    const char *token = cruxel_options_get(line->options, "token");
    token = token ? token : getenv("CRUXEL_TOKEN");
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    server_settings settings = {
        .host = cruxel_options_get(line->options, "host"),
        .token = token && token[0] != '\0' ? token : NULL,
        .allowed_hosts = cruxel_options_get(line->options, "allow-host"),
        .allowed_origins = cruxel_options_get(line->options, "allow-origin"),
        .redis = cruxel_options_get(line->options, "redis"),
        .port = (unsigned)command_number(line, "port"),
        .threads = (unsigned)command_number(line, "threads"),
        .cores = cores > 1 ? (unsigned)cores : 1,
        .max_queue = (unsigned)command_number(line, "max-queue"),
        .max_idle = (unsigned)command_number(line, "max-idle"),
        .cache_expiry = (unsigned)command_number(line, "cache-expiry"),
        .cache_size = (size_t)command_number(line, "cache-size") * MIB,
        .max_body = (size_t)command_number(line, "max-body") * MIB,
        .max_reply = (size_t)command_number(line, "max-reply") * MIB,
        .max_solutions = (size_t)command_number(line, "max-solutions"),
        .max_seconds = command_number(line, "max-time"),
        .opens_page = command_has(line, "open", "true"),
        .quiet = command_has(line, "quiet", "true"),
    };
    if (settings.threads == 0)
        settings.threads = settings.cores;
    return settings;
}
