/*
 * How the server has cruxel-print answer a request. It starts the program under the name below,
 * with the request's body on standard input and, as arguments, the path of each word list that the
 * request names. The file comes back on standard output, and each notice as an app_notice.
 */
#ifndef APPS_COMMON_PRINT_REQUEST_H
#define APPS_COMMON_PRINT_REQUEST_H

#define PRINT_REQUEST_NAME "cruxel-print-request"
#define PRINT_NOTICE_DESCRIPTOR 3

#endif
