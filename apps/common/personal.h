/* Where the user's personal word list is kept, and when the command applies it. */
#ifndef APPS_COMMON_PERSONAL_H
#define APPS_COMMON_PERSONAL_H

#include "common/command.h"

/* NULL if CRUXEL_PERSONAL switches the list off, or if the user has no home. It may not exist. */
const char *personal_list_path(void);

/* Gives it as --personal, unless the command line says otherwise. Complains of any fault. */
bool use_personal_list(command *line);

#endif
