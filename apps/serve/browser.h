/* `serve --open`, which is what a desktop's launcher runs. */
#ifndef APPS_SERVE_BROWSER_H
#define APPS_SERVE_BROWSER_H

#include <netdb.h>
#include <stdbool.h>

/* Whether it is a cruxel server that listens there, perhaps started by an earlier click. */
bool cruxel_answers_at(const struct addrinfo *address);

/* Shows the page in the user's browser, and does not wait for that to close. */
void open_in_browser(const char *url);

#endif
