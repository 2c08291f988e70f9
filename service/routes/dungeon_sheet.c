/* The picture that a dungeon's Tiled map refers to. Its name finds it both from the map's URL and,
 * once both are saved, from the map's file. */
#include "routes/dungeon_sheet.h"
#include "delvekit/dungeon_export.h"

typedef struct sheet_args {
    int tile_size;
} sheet_args;

static const dk_param params[] = {
    {"tile_size", "Pixels to a tile: the `sheet_tile_size` of the maps that use it.", DK_PARAM_INT,
     .offset = offsetof(sheet_args, tile_size), .min = DK_MIN_DUNGEON_TILE_SIZE,
     .max = DK_MAX_DUNGEON_TILE_SIZE},
};

static void defaults(void *args) {
    *(sheet_args *)args = (sheet_args){.tile_size = DK_DUNGEON_SHEET_TILE_SIZE};
}

static dk_status get_sheet(dk_call *call) {
    const sheet_args *args = call->args;
    call->content_type = DK_TYPE_PNG;
    call->repeatable = true;
    return dk_dungeon_write_sized_sheet(args->tile_size, &call->out, &call->err);
}

const dk_route dk_dungeon_sheet_route = {.methods = DK_GET,
                                         .path = "/" DK_DUNGEON_SHEET_NAME,
                                         .help = "The tile sheet of dungeons in Tiled's format",
                                         DK_PARAMS(params, sheet_args),
                                         .defaults = defaults,
                                         .command = true,
                                         .is_heavy = dk_always_heavy,
                                         .handle = get_sheet};
