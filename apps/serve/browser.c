#include "serve/browser.h"

#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/console.h"
#include "common/platform.h"

enum {
    PATIENCE_SECONDS = 2,
    REPLY_SIZE = 1024,
};

bool cruxel_answers_at(const struct addrinfo *address)
{
    static const char question[] = "GET /v1/health HTTP/1.0\r\nHost: localhost\r\n\r\n";
    int peer = open_socket(address->ai_family, true);
    if (peer < 0)
        return false;
    struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    char reply[REPLY_SIZE] = "";
    bool answered = setsockopt(peer, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) == 0 &&
                    setsockopt(peer, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) == 0 &&
                    connect(peer, address->ai_addr, address->ai_addrlen) == 0 &&
                    write(peer, question, strlen(question)) > 0 &&
                    recv(peer, reply, sizeof reply - 1, MSG_WAITALL) > 0;
    close(peer);
    return answered && strstr(reply, "\"running\":") && strstr(reply, "\"waiting\":");
}

void open_in_browser(const char *url)
{
    /* The shell leaves the opener, which may last as long as the browser, for init to reap. */
    const char *script =
        "command -v " URL_OPENER " >/dev/null && { " URL_OPENER " \"$0\" >/dev/null & }";
    const char *arguments[] = {"sh", "-c", script, url, NULL};

    /* The browser inherits neither the signals that we block, nor a Ctrl-C meant for us. */
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t manner;
    posix_spawnattr_init(&manner);
    posix_spawnattr_setsigmask(&manner, &none);
    posix_spawnattr_setflags(&manner, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
    pid_t shell;
    int status = -1;
    if (posix_spawn(&shell, "/bin/sh", NULL, &manner, (char **)arguments, environment()) == 0)
        waitpid(shell, &status, 0);
    posix_spawnattr_destroy(&manner);
    if (status != 0)
        complain("warning: " URL_OPENER " is missing, so open %s in a browser yourself", url);
}
