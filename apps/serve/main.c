/* cruxel-serve, which `cruxel serve` executes with the rest of its command line. */
#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "common/console.h"
#include "common/help.h"
#include "common/platform.h"
#include "serve/browser.h"
#include "serve/exchange.h"

enum {
    MOST_CONNECTIONS = 900, /* with the usual limit of 1,024 open files */
    LAST_REPLIES_MICROSECONDS = 50000,
};

/* In place of a socket. */
enum {
    NO_LISTENER = -1,
    ALREADY_SERVED = -2,
    PORT_TAKEN = -3,
};

static int listen_at(const struct addrinfo *address)
{
    int listener = open_socket(address->ai_family, false);
    if (listener < 0)
        return NO_LISTENER;
    if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, address->ai_addr, address->ai_addrlen) == 0 &&
        listen(listener, SOMAXCONN) == 0)
        return listener;
    int cause = errno;
    close(listener);
    errno = cause;
    return NO_LISTENER;
}

/* Prints the address, and with --open shows the page. */
static void announce(const server_settings *settings, const struct sockaddr *address,
                     socklen_t size)
{
    char host[NI_MAXHOST] = "";
    char port[NI_MAXSERV] = "";
    char url[sizeof host + sizeof port + sizeof "http://[]:/"];
    getnameinfo(address, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    bool loopback = strncmp(host, "127.", strlen("127.")) == 0 || strcmp(host, "::1") == 0;
    if (!loopback && !settings->token)
        complain("warning: anyone who can reach %s may use this server; set CRUXEL_TOKEN to demand "
                 "a token",
                 host);
    (void)snprintf(url, sizeof url, strchr(host, ':') ? "http://[%s]:%s/" : "http://%s:%s/", host,
                   port);
    printf("cruxel is serving at %s\n", url);
    (void)fflush(stdout);
    if (settings->opens_page)
        open_in_browser(url);
}

/*
 * A launcher has no terminal to complain on. So with --open, a port that cruxel already serves is
 * as good as our own, and one that something else holds gives way to a free one.
 */
static int open_listener(const server_settings *settings, unsigned port_number)
{
    char port[16];
    (void)snprintf(port, sizeof port, "%u", port_number);
    struct addrinfo *addresses;
    int problem = getaddrinfo(settings->host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM},
                              &addresses);
    if (problem != 0) {
        complain("cannot listen on %s: %s", settings->host, gai_strerror(problem));
        return NO_LISTENER;
    }
    int listener = listen_at(addresses);
    if (listener < 0 && errno == EADDRINUSE && settings->opens_page && port_number != 0) {
        listener = cruxel_answers_at(addresses) ? ALREADY_SERVED : PORT_TAKEN;
        if (listener == ALREADY_SERVED)
            announce(settings, addresses->ai_addr, addresses->ai_addrlen);
    } else if (listener < 0) {
        complain("cannot listen on %s port %s: %s; choose another with --host or --port",
                 settings->host, port, strerror(errno));
    }
    freeaddrinfo(addresses);
    return listener;
}

static bool serve_until_signalled(http_server *host, const sigset_t *signals)
{
    const server_settings *settings = &host->shared.settings;
    int listener = open_listener(settings, settings->port);
    if (listener == PORT_TAKEN)
        listener = open_listener(settings, 0);
    if (listener < 0)
        return listener == ALREADY_SERVED;
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, handle_request,
        host, MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_THREAD_POOL_SIZE, settings->cores,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT,
        settings->max_idle, MHD_OPTION_NOTIFY_COMPLETED, end_request, host,
        MHD_OPTION_NOTIFY_CONNECTION, note_connection, host, MHD_OPTION_END);
    if (!daemon)
        return complain("cannot start the server");
    struct sockaddr_storage address = {0};
    socklen_t size = sizeof address;
    getsockname(listener, (struct sockaddr *)&address, &size);
    announce(settings, (struct sockaddr *)&address, size);
    sigwait(signals, &(int){0});

    /* The daemon may stop only once no connection is suspended, and the pool resumes them all. */
    pool_stop(host->pool);
    usleep(LAST_REPLIES_MICROSECONDS);
    MHD_stop_daemon(daemon);
    return true;
}

static bool serve(const command *line)
{
    if (line->argument_count > 0)
        return complain("serve takes no input, but was given '%s'", line->arguments[0]);
    /* Blocked before any thread starts, so that only sigwait sees them. */
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    (void)signal(SIGPIPE, SIG_IGN);

    http_server host = {0};
    bool served = false;
    if (service_open(&host.shared, line)) {
        host.site = site_load();
        host.pool = pool_start(&host.shared.settings);
        served = host.site && host.pool ? serve_until_signalled(&host, &signals)
                                        : complain("out of memory");
    }
    if (host.pool) {
        pool_stop(host.pool);
        pool_free(host.pool);
    }
    site_free(host.site);
    service_close(&host.shared);
    return served;
}

int main(int argc, char **argv)
{
    command line;
    bool done = command_parse(&line, "serve", argc - 1, argv + 1);
    if (done)
        done = line.wants_help ? print_verb_help("serve") : serve(&line);
    command_free(&line);
    return done ? 0 : EXIT_BAD_INPUT;
}
