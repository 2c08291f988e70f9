/* The half of /dungeon that shapes a finished dungeon: its view, its format and its file's name. */
#ifndef SERVICE_ROUTES_DUNGEON_REPLY_H
#define SERVICE_ROUTES_DUNGEON_REPLY_H

#include "call/call.h"
#include "delvekit/dungeon_export.h"

typedef struct dk_dungeon_reply_args {
    dk_dungeon_export_options options;
    const char *title;
    const dk_pack *prose; /* NULL for the version's own. */
    int format, view;     /* Indexes into the lists below. */
    unsigned include;
} dk_dungeon_reply_args;

extern const char *const dk_dungeon_formats[], *const dk_dungeon_views[],
                                                   *const dk_dungeon_inclusions[];

dk_dungeon_reply_args dk_dungeon_reply_defaults(void);
bool dk_dungeon_reply_is_heavy(const dk_dungeon_reply_args *args);
bool dk_dungeon_reply_uses_prose(const dk_call *call, const dk_dungeon_reply_args *args);
dk_status dk_dungeon_reply(dk_call *call, const dk_dungeon_reply_args *args,
                           const dk_dungeon_options *made_with, dk_dungeon *dungeon);

/* The rows for a route whose arguments, of that `type`, have these as their member `reply`. */
/* clang-format off */
#define DK_DUNGEON_REPLY_PARAMS(type) \
    {"title", "The dungeon's name. Left out, the keyed dungeon and themed pictures invent one.", \
     DK_PARAM_TEXT, .offset = offsetof(type, reply.title), .max = DK_MAX_DUNGEON_TITLE_BYTES, \
     .no_default = true}, \
    {"prose", "The prose pack that titles, descriptions and the key are written from. Left out, " \
     "`keyed`.", \
     DK_PARAM_PACK, .offset = offsetof(type, reply.prose), .kind = &dk_prose_kind, \
     .no_default = true}, \
    {"include", "Extra members of the JSON. `descriptions` adds a `title`, and a `name` and " \
     "`description` for each room.", \
     DK_PARAM_SET, .offset = offsetof(type, reply.include), .choices = dk_dungeon_inclusions}, \
    {"view", "`player` leaves out the seed, secret doors, hidden rooms, traps and unopened loot.", \
     DK_PARAM_CHOICE, .offset = offsetof(type, reply.view), .choices = dk_dungeon_views}, \
    {"format", "The form of the reply. `html` and `markdown` are the keyed dungeon. `tiled` is a " \
     "Tiled JSON map, and `tiled_zip` has the sheet too. `uvtt` is Universal VTT, and `foundry` " \
     "is that made right for Foundry and MapTool.", \
     DK_PARAM_CHOICE, .offset = offsetof(type, reply.format), .choices = dk_dungeon_formats}, \
    {"floor", "Which floor a picture or export shows, from 0. Left out, 0; but `text`, `html`, " \
     "`markdown` and `tiled_zip` have all.", \
     DK_PARAM_INT, .offset = offsetof(type, reply.options.floor), \
     .max = DK_MAX_DUNGEON_FLOORS - 1, .no_default = true}, \
    {"theme", "The colours of pictures and of `html`; `print` saves ink. With any theme, a " \
     "picture numbers every room, tells monsters apart and has a scale.", \
     DK_PARAM_CHOICE, .offset = offsetof(type, reply.options.theme), .choices = dk_theme_names, \
     .no_default = true}, \
    {"tile_size", "svg, png, uvtt and foundry: pixels to a tile. Left out, it suits the " \
     "dungeon's size.", \
     DK_PARAM_INT, .offset = offsetof(type, reply.options.tile_size), \
     .min = DK_MIN_DUNGEON_TILE_SIZE, .max = DK_MAX_DUNGEON_TILE_SIZE, .no_default = true}, \
    {"legend", "Whether a map is a framed page with a legend, rather than the bare grid.", \
     DK_PARAM_BOOL, .offset = offsetof(type, reply.options.legend)}, \
    {"sheet_url", "Where Tiled maps look for a sheet of your own, laid out like " \
     DK_DUNGEON_SHEET_NAME ". Left out, they use that one.", \
     DK_PARAM_TEXT, .offset = offsetof(type, reply.options.sheet_url), .max = 2048, \
     .no_default = true}, \
    {"sheet_tile_size", "Pixels to a tile in Tiled maps and their sheet.", \
     DK_PARAM_INT, .offset = offsetof(type, reply.options.sheet_tile_size), \
     .min = DK_MIN_DUNGEON_TILE_SIZE, .max = DK_MAX_DUNGEON_TILE_SIZE}
/* clang-format on */

#endif
