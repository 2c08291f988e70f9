/* The inks and paper of a map that is meant to be read: a dungeon's picture, or an atlas. */
#ifndef DELVEKIT_THEME_H
#define DELVEKIT_THEME_H

#ifdef __cplusplus
extern "C" {
#endif

typedef enum dk_theme {
    DK_THEME_PARCHMENT, /* Colour on cream. */
    DK_THEME_PRINT,     /* Black on white, with little ink. */
    DK_THEME_BLUEPRINT  /* White on blue. */
} dk_theme;

extern const char *const dk_theme_names[]; /* In that order; ends with NULL. */

#ifdef __cplusplus
}
#endif

#endif
