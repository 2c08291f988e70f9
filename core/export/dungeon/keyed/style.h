#ifndef DELVEKIT_EXPORT_DUNGEON_KEYED_STYLE_H
#define DELVEKIT_EXPORT_DUNGEON_KEYED_STYLE_H

#include "delvekit/buf.h"
#include "delvekit/theme.h"

/* The keyed dungeon's <style> element. */
void dk_keyed_write_style(dk_theme theme, dk_buf *out);

#endif
