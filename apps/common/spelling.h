/* Guessing the name that a user meant to type. */
#ifndef APPS_COMMON_SPELLING_H
#define APPS_COMMON_SPELLING_H

/* These return NULL when nothing is close. */
const char *nearest_verb(const char *typed);
const char *nearest_option(const char *verb, const char *typed);

#endif
