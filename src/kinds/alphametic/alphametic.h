/* Alphametics: arithmetic in which letters, or question marks, stand for digits. */
#ifndef CX_KINDS_ALPHAMETIC_ALPHAMETIC_H
#define CX_KINDS_ALPHAMETIC_ALPHAMETIC_H

#include "kinds/kind.h"

extern const cx_kind cx_alphametic_kind;

#endif
