/*
 * The server's handler, with its pool and its cache, over a pair of sockets within this process. An
 * input is a line of the method, the path and the values of some headers, with tabs between; then
 * the body.
 */
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/buffer.h"
#include "fuzz/promises.h"
#include "fuzz/targets.h"
#include "serve/exchange.h"

enum {
    LONGEST_INPUT = 60000 /* fits a socket's buffer */
};

static command options;
static http_server host;
static struct MHD_Daemon *daemon_in_use;

static void stop_server(void)
{
    pool_stop(host.pool);
    MHD_stop_daemon(daemon_in_use);
    pool_free(host.pool);
    site_free(host.site);
    service_close(&host.shared);
    command_free(&options);
}

static void start_server(void)
{
    static char words[][32] = {
        "--quiet",        "--threads=1",        "--max-time=0.02",
        "--cache-size=1", "--max-solutions=20", "--allow-origin=http://a.test"};
    static char *pointers[CX_COUNT_OF(words)];
    for (size_t i = 0; i < CX_COUNT_OF(words); i++)
        pointers[i] = words[i];
    if (!command_parse(&options, "serve", CX_COUNT_OF(words), pointers) ||
        !service_open(&host.shared, &options))
        abort();
    host.site = site_load();
    host.pool = pool_start(&host.shared.settings);
    daemon_in_use = MHD_start_daemon(MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL,
                                     NULL, handle_request, &host, MHD_OPTION_NOTIFY_COMPLETED,
                                     end_request, &host, MHD_OPTION_END);
    if (!host.site || !host.pool || !daemon_in_use || atexit(stop_server) != 0)
        abort();
}

/* Keeps to what HTTP allows, as its syntax is libmicrohttpd's to read. */
static void add_field(cx_buffer *message, cx_span *head, const char *before, const char *fallback)
{
    cx_span field;
    if (!cx_next_token(head, "\t", &field))
        field = cx_span_of(fallback);
    if (field.size == 0)
        return;
    cx_buffer_text(message, before);
    for (size_t i = 0; i < CX_MIN(field.size, 200); i++)
        cx_buffer_char(message, (unsigned char)field.data[i] <= ' ' ? '_' : field.data[i]);
}

static void write_request(cx_span input, cx_buffer *message)
{
    cx_span head = {"", 0};
    cx_next_line(&input, &head);
    add_field(message, &head, "", "GET");
    add_field(message, &head, " /", "docs");
    add_field(message, &head, " HTTP/1.0\r\nAccept: ", "*/*");
    add_field(message, &head, "\r\nHost: ", "localhost");
    add_field(message, &head, "\r\nOrigin: ", "");
    add_field(message, &head, "\r\nAuthorization: ", "");
    add_field(message, &head, "\r\nContent-Type: ", "");
    cx_buffer_printf(message, "\r\nContent-Length: %zu\r\n\r\n", input.size);
    cx_buffer_span(message, input);
}

static void exchange_messages(cx_span message, cx_buffer *response)
{
    int ends[2];
    struct sockaddr_un nobody = {.sun_family = AF_UNIX};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, ends) != 0 ||
        write(ends[0], message.data, message.size) != (ssize_t)message.size ||
        MHD_add_connection(daemon_in_use, ends[1], (struct sockaddr *)&nobody, sizeof nobody) !=
            MHD_YES)
        abort();
    char block[1 << 16];
    for (ssize_t size = -1; size != 0;) {
        MHD_run_wait(daemon_in_use, size < 0 ? 1 : 0);
        size = read(ends[0], block, sizeof block);
        if (size > 0)
            cx_buffer_add(response, block, (size_t)size);
    }
    close(ends[0]);
}

void fuzz_request(cx_span input)
{
    if (input.size > LONGEST_INPUT)
        return;
    if (!daemon_in_use)
        start_server();
    cx_buffer message = {0}, response = {0};
    write_request(input, &message);
    exchange_messages(cx_buffer_view(&message), &response);

    const char *text = cx_buffer_string(&response);
    const char *body = strstr(text, "\r\n\r\n");
    demand(body, "a request gets a reply", cx_buffer_view(&response));
    bool refused = text[strlen("HTTP/1.1 ")] != '2';
    bool lists = strstr(text, NDJSON_TYPE "\r\n") || strstr(body, "\r\n\r\n{\"results\":");
    if (refused || (lists && strstr(text, "X-Cache")))
        demand_json_lines(cx_span_of(body + strlen("\r\n\r\n")));
    cx_buffer_free(&message);
    cx_buffer_free(&response);
}
