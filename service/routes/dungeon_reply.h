/* The half of /dungeon that shapes a finished dungeon: its view, its format and its file's name. */
#ifndef SERVICE_ROUTES_DUNGEON_REPLY_H
#define SERVICE_ROUTES_DUNGEON_REPLY_H

#include "call/call.h"
#include "delvekit/dungeon_export.h"

typedef struct dk_dungeon_reply_args {
    dk_dungeon_export_options options;
    const char *title;
    int format, view; /* Indexes into the lists below. */
    unsigned include;
} dk_dungeon_reply_args;

extern const char *const dk_dungeon_formats[], *const dk_dungeon_views[],
                                                   *const dk_dungeon_inclusions[];

dk_dungeon_reply_args dk_dungeon_reply_defaults(void);
bool dk_dungeon_reply_is_heavy(const dk_dungeon_reply_args *args);
dk_status dk_dungeon_reply(dk_call *call, const dk_dungeon_reply_args *args, dk_dungeon *dungeon);

/* The rows for a route whose arguments, of that `type`, have these as their member `reply`. */
/* clang-format off */
#define DK_DUNGEON_REPLY_PARAMS(type) \
    {"title", "The dungeon's name, for its pictures, its files and its JSON.", \
     DK_PARAM_TEXT, .offset = offsetof(type, reply.title), .max = DK_MAX_DUNGEON_TITLE_BYTES, \
     .no_default = true}, \
    {"include", "Extra members of the JSON.", \
     DK_PARAM_SET, .offset = offsetof(type, reply.include), .choices = dk_dungeon_inclusions}, \
    {"view", "`player` leaves out the seed, secret doors, hidden rooms, traps and unopened loot.", \
     DK_PARAM_CHOICE, .offset = offsetof(type, reply.view), .choices = dk_dungeon_views}, \
    {"format", "The form of the reply. `tiled` is a Tiled JSON map, and `uvtt` Universal VTT.", \
     DK_PARAM_CHOICE, .offset = offsetof(type, reply.format), .choices = dk_dungeon_formats}, \
    {"floor", "Which floor a picture or export shows, from 0. Left out, 0; but `text` shows all.", \
     DK_PARAM_INT, .offset = offsetof(type, reply.options.floor), .max = DK_MAX_DUNGEON_FLOORS - 1, \
     .no_default = true}, \
    {"tile_size", "svg, png and uvtt: pixels to a tile. Left out, it suits the dungeon's size.", \
     DK_PARAM_INT, .offset = offsetof(type, reply.options.tile_size), .min = DK_MIN_DUNGEON_TILE_SIZE, \
     .max = DK_MAX_DUNGEON_TILE_SIZE, .no_default = true}, \
    {"legend", "svg and png: a framed page with a legend, rather than the bare grid.", \
     DK_PARAM_BOOL, .offset = offsetof(type, reply.options.legend)}
/* clang-format on */

#endif
