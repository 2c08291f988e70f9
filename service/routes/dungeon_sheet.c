/* The picture that a dungeon's Tiled map refers to. Its name finds it both from the map's URL and,
 * once both are saved, from the map's file. */
#include "routes/dungeon_sheet.h"
#include "delvekit/dungeon_export.h"

static dk_status get_sheet(dk_call *call) {
    call->content_type = DK_TYPE_PNG;
    call->repeatable = true;
    return dk_dungeon_write_sheet(&call->out, &call->err);
}

const dk_route dk_dungeon_sheet_route = {.methods = DK_GET,
                                         .path = "/" DK_DUNGEON_SHEET_NAME,
                                         .help = "The tile sheet of dungeons in Tiled's format",
                                         .command = true,
                                         .is_heavy = dk_always_heavy,
                                         .handle = get_sheet};
