#include "delvekit/theme.h"

#include <stddef.h>

const char *const dk_theme_names[] = {"parchment", "print", "blueprint", NULL};
