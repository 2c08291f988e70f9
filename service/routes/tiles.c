/* /tiles/NAME.png and /tiles/NAME.json: a tile set's sheet, and how to cut it up. */
#include "routes/tiles.h"

#include "delvekit/tileset.h"

static dk_status find_tileset(dk_call *call, const dk_tileset **out) {
    const dk_pack *pack;
    DK_TRY(dk_packs_find(call->packs, &dk_tiles_kind, call->path_argument, &pack, &call->err));
    *out = pack->content;
    call->repeatable = true;
    return DK_OK;
}

static dk_status get_sheet(dk_call *call) {
    const dk_tileset *set;
    DK_TRY(find_tileset(call, &set));
    size_t size;
    const void *png = dk_tileset_png(set, &size);
    dk_buf_bytes(&call->out, png, size);
    call->content_type = DK_TYPE_PNG;
    return dk_buf_status(&call->out, &call->err);
}

static dk_status get_description(dk_call *call) {
    const dk_tileset *set;
    DK_TRY(find_tileset(call, &set));
    dk_reply_begin(call);
    dk_tileset_write_json(set, &call->out);
    dk_json_end_object(&call->out);
    return dk_buf_status(&call->out, &call->err);
}

const dk_route dk_tile_sheet_route = {
    .methods = DK_GET,
    .path = "/tiles/{name}.png",
    .help = "A tile set's sheet",
    .is_heavy = dk_always_heavy, /* A user's sheet can be many megabytes to copy and hash. */
    .handle = get_sheet,
};

const dk_route dk_tile_set_route = {
    .methods = DK_GET,
    .path = "/tiles/{name}.json",
    .help = "How a tile set's sheet is laid out",
    .handle = get_description,
};
