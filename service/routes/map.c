/* /map: a window on an endless world, or the caller's own grid, in any of its forms. */
#include "delvekit/atlas.h"
#include "delvekit/limits.h"
#include "delvekit/tileset.h"
#include "delvekit/world.h"
#include "routes/routes.h"
#include "routes/tiles.h"

typedef enum format {
    AS_JSON,
    AS_TEXT,
    AS_MASKS,
    AS_BIN,
    AS_HTML,
    AS_CSS,
    AS_PNG,
    AS_TILED,
    AS_SHEET,
    AS_ATLAS
} format;

static const char *const formats[] = {"json", "text",  "masks", "bin",   "html", "css",
                                      "png",  "tiled", "sheet", "atlas", NULL};
static const char *const content_types[] = {
    DK_TYPE_JSON, DK_TYPE_TEXT, DK_TYPE_TEXT, DK_TYPE_BINARY, DK_TYPE_HTML,
    DK_TYPE_CSS,  DK_TYPE_PNG,  DK_TYPE_JSON, DK_TYPE_PNG,    DK_TYPE_SVG};
/* The layers follow, in the order of dk_map_layer. */
static const char *const extras[] = {"tiles", "height", "moisture", "temperature", NULL};

enum {
    INCLUDE_TILES = 1,
    DEFAULT_SIDE = 64,
    MAX_URL_BYTES = 2048,
    HEAVY_CELLS = 160 * 160,
    HEAVY_CELLS_WITH_LAYERS = 64 * 64
};

typedef struct map_args {
    dk_window window;
    dk_world_options world;
    const dk_node *grid, *masks;
    dk_edge edge;
    const dk_pack *tileset;
    format format;
    dk_map_layout layout;
    unsigned include;
    const char *sheet_url;
    int tile_size;
    bool labels;
    dk_atlas_options atlas;
} map_args;

static const dk_param params[] = {
    {.name = "x",
     .help = "The window's west column in the world. East is positive.",
     .type = DK_PARAM_INT64,
     .offset = offsetof(map_args, window.x),
     .min = -DK_MAX_WORLD_COORDINATE,
     .max = DK_MAX_WORLD_COORDINATE},
    {.name = "y",
     .help = "The window's north row in the world. South is positive.",
     .type = DK_PARAM_INT64,
     .offset = offsetof(map_args, window.y),
     .min = -DK_MAX_WORLD_COORDINATE,
     .max = DK_MAX_WORLD_COORDINATE},
    {.name = "width",
     .help = "The window's columns.",
     .type = DK_PARAM_INT,
     .offset = offsetof(map_args, window.width),
     .min = 1,
     .max = DK_MAX_MAP_SIDE_HTTP,
     .cli_max = DK_MAX_MAP_SIDE},
    {.name = "height",
     .help = "The window's rows.",
     .type = DK_PARAM_INT,
     .offset = offsetof(map_args, window.height),
     .min = 1,
     .max = DK_MAX_MAP_SIDE_HTTP,
     .cli_max = DK_MAX_MAP_SIDE},
    {.name = "preset",
     .help = "The kind of world.",
     .type = DK_PARAM_CHOICE,
     .offset = offsetof(map_args, world.preset),
     .choices = dk_world_preset_names},
    {.name = "scale",
     .help = "The size of continents, ranges and climate belts: 2 doubles it.",
     .type = DK_PARAM_NUMBER,
     .offset = offsetof(map_args, world.scale),
     .lowest = DK_MIN_WORLD_SCALE,
     .highest = DK_MAX_WORLD_SCALE},
    {.name = "sea_level",
     .help = "The share of the world that is under the sea. Left out, the preset decides.",
     .type = DK_PARAM_NUMBER,
     .offset = offsetof(map_args, world.sea_level),
     .highest = 1,
     .no_default = true},
    {.name = "grid",
     .help = "Your own grid, in place of a world: an array of rows, or the text of a grid file.",
     .type = DK_PARAM_JSON,
     .offset = offsetof(map_args, grid)},
    {.name = "edge",
     .help =
         "What lies beyond the edge of your grid: more of the same, something different, or the "
         "opposite edge.",
     .type = DK_PARAM_CHOICE,
     .offset = offsetof(map_args, edge),
     .choices = dk_edge_names},
    {.name = "masks",
     .help = "Masks to use in place of computed ones: an array of rows of numbers, or a mask file.",
     .type = DK_PARAM_JSON,
     .offset = offsetof(map_args, masks)},
    {.name = "tileset",
     .help = "The tile set that draws the map, and says which letters a grid may have.",
     .type = DK_PARAM_PACK,
     .offset = offsetof(map_args, tileset),
     .kind = &dk_tiles_kind},
    {.name = "format",
     .help = "text is the grid file, masks and bin are the mask files, html is one whole page, and "
             "tiled is a map for the Tiled editor. css and sheet are the tile set's stylesheet and "
             "PNG. atlas is a regional map to print, as SVG.",
     .type = DK_PARAM_CHOICE,
     .offset = offsetof(map_args, format),
     .choices = formats},
    {.name = "layout",
     .help = "The elements that an html page is made of.",
     .type = DK_PARAM_CHOICE,
     .offset = offsetof(map_args, layout),
     .choices = dk_map_layout_names},
    {.name = "include",
     .help = "tiles adds each cell's index in the sheet to the JSON. The others add those layers "
             "of a generated world, under `layers`.",
     .type = DK_PARAM_SET,
     .offset = offsetof(map_args, include),
     .choices = extras},
    {.name = "sheet_url",
     .help = "Where the css and tiled formats look for the tile sheet. Left out, that is "
             "tiles/NAME.png for css and NAME.png for tiled.",
     .type = DK_PARAM_TEXT,
     .offset = offsetof(map_args, sheet_url),
     .max = MAX_URL_BYTES,
     .no_default = true},
    {.name = "tile_size",
     .help = "png: a cell's width in pixels. Left out, that of the tile set.",
     .type = DK_PARAM_INT,
     .offset = offsetof(map_args, tile_size),
     .min = 1,
     .max = DK_MAX_MAP_TILE_SIZE,
     .no_default = true},
    {.name = "labels",
     .help = "png and atlas: whether places are named. Left out, only in an atlas.",
     .type = DK_PARAM_BOOL,
     .offset = offsetof(map_args, labels),
     .no_default = true},
    {.name = "overlay",
     .help = "atlas: a numbered grid over the map.",
     .type = DK_PARAM_CHOICE,
     .offset = offsetof(map_args, atlas.overlay),
     .choices = dk_atlas_overlay_names},
    {.name = "theme",
     .help = "atlas: its inks and paper. print saves ink.",
     .type = DK_PARAM_CHOICE,
     .offset = offsetof(map_args, atlas.theme),
     .choices = dk_theme_names},
    {.name = "title",
     .help = "atlas: its title. Left out, it is named after the town nearest its middle.",
     .type = DK_PARAM_TEXT,
     .offset = offsetof(map_args, atlas.title),
     .max = DK_MAX_ATLAS_TITLE_BYTES,
     .no_default = true},
};

static void set_defaults(void *args) {
    *(map_args *)args = (map_args){.window = {.width = DEFAULT_SIDE, .height = DEFAULT_SIDE},
                                   .world = dk_world_defaults(),
                                   .atlas = dk_atlas_defaults()};
}

static unsigned layers_included(const map_args *args) {
    return args->include >> 1;
}

static bool has_grid_file(const dk_call *call) {
    return call->body_size && !call->json;
}

static bool is_heavy(const dk_call *call) {
    const map_args *args = call->args;
    if (args->format >= AS_HTML) return true;
    /* A large body has gone to the pool already. */
    if (args->grid || has_grid_file(call)) return false;
    return args->window.width * args->window.height >
           (layers_included(args) ? HEAVY_CELLS_WITH_LAYERS : HEAVY_CELLS);
}

/* A grid's own size may be repeated, so that a reply can be edited and posted back. */
static dk_status check_side(dk_call *call, const char *name, int given, int actual) {
    if (!dk_call_has(call, name) || given == actual) return DK_OK;
    return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                   "%s is %d, but that of the grid is %d; leave it out", name, given, actual);
}

static dk_status read_grid(dk_call *call, const map_args *args, dk_map **out) {
    static const char *const world_only[] = {"x", "y", "preset", "scale", "sea_level"};
    for (size_t i = 0; i < DK_COUNT(world_only); i++)
        if (dk_call_has(call, world_only[i]))
            return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                           "%s is for a generated world; leave it out when you give a grid",
                           world_only[i]);
    if (layers_included(args))
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "only a generated world has height, moisture and temperature; leave them "
                       "out of include when you give a grid");
    if (args->grid && has_grid_file(call))
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION, "grid is given twice; give it once");

    const dk_grid_options options = {.alphabet = dk_tileset_alphabet(args->tileset->content),
                                     .edge = args->edge,
                                     .max_side = call->transport->is_local ? DK_MAX_MAP_SIDE
                                                                           : DK_MAX_MAP_SIDE_HTTP};
    const dk_file file = {.data = call->body, .size = call->body_size};
    call->seed = NULL;
    DK_TRY(args->grid ? dk_map_read_grid_json(args->grid, &options, call->arena, out, &call->err)
                      : dk_map_read_grid(&file, &options, call->arena, out, &call->err));
    DK_TRY(check_side(call, "width", args->window.width, (*out)->width));
    return check_side(call, "height", args->window.height, (*out)->height);
}

static dk_status generate(dk_call *call, const map_args *args, dk_map **out) {
    if (dk_call_has(call, "edge"))
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "edge is for a grid that you give; a generated world has no edge");
    dk_world_options options = args->world;
    options.version = call->version;
    options.dungeons = args->format == AS_JSON;
    options.layers = args->format == AS_ATLAS ? 1U << DK_MAP_TEMPERATURE : layers_included(args);
    return dk_world_generate(&options, &args->window, &call->rng, call->arena, out, &call->err);
}

static dk_status write_json(dk_call *call, const map_args *args, const dk_map *map) {
    dk_reply_begin(call);
    if (map->generated)
        dk_json_string(&call->out, "preset", dk_world_preset_names[args->world.preset]);
    dk_map_write_json(map, &call->out);
    if (args->include & INCLUDE_TILES)
        DK_TRY(dk_map_write_tiles(map, args->tileset->content, &call->out, &call->err));
    dk_json_end_object(&call->out);
    return DK_OK;
}

static void write_sheet(const dk_tileset *set, dk_buf *out) {
    size_t size;
    const void *png = dk_tileset_png(set, &size);
    dk_buf_bytes(out, png, size);
}

static dk_status write_png(dk_call *call, const map_args *args, const dk_map *map) {
    const dk_map_picture_options options = {.tile_size = args->tile_size, .labels = args->labels};
    return dk_map_write_picture(map, args->tileset->content, &options, &call->out, &call->err);
}

static dk_status write_atlas(dk_call *call, const map_args *args, const dk_map *map) {
    dk_atlas_options options = args->atlas;
    if (dk_call_has(call, "labels")) options.labels = args->labels;
    return dk_map_write_atlas(map, &options, &call->out, &call->err);
}

static dk_status write_map(dk_call *call, const map_args *args, const dk_map *map) {
    const dk_tileset *set = args->tileset->content;
    dk_buf *out = &call->out;
    switch (args->format) {
    case AS_JSON: return write_json(call, args, map);
    case AS_TEXT: dk_map_write_grid(map, out); break;
    case AS_MASKS: dk_map_write_masks_text(map, out); break;
    case AS_BIN: dk_map_write_masks_binary(map, out); break;
    case AS_HTML: return dk_map_write_html(map, set, args->layout, out, &call->err);
    case AS_CSS: return dk_tileset_write_css(set, args->sheet_url, out, &call->err);
    case AS_SHEET: write_sheet(set, out); break;
    case AS_PNG: return write_png(call, args, map);
    case AS_ATLAS: return write_atlas(call, args, map);
    case AS_TILED: return dk_map_write_tiled(map, set, args->sheet_url, out, &call->err);
    }
    return DK_OK;
}

/* Refuses a parameter that the format would ignore. */
static dk_status check_format(dk_call *call, const map_args *args) {
    static const struct {
        const char *name;
        unsigned formats;
        const char *in_words;
    } needs[] = {{"tile_size", 1U << AS_PNG, "png"},
                 {"labels", 1U << AS_PNG | 1U << AS_ATLAS, "png or format=atlas"},
                 {"overlay", 1U << AS_ATLAS, "atlas"},
                 {"theme", 1U << AS_ATLAS, "atlas"},
                 {"title", 1U << AS_ATLAS, "atlas"}};
    for (size_t i = 0; i < DK_COUNT(needs); i++)
        if (!(needs[i].formats >> args->format & 1) && dk_call_has(call, needs[i].name))
            return DK_FAIL(&call->err, DK_ERR_BAD_OPTION, "%s needs format=%s; the format is %s",
                           needs[i].name, needs[i].in_words, formats[args->format]);
    if (layers_included(args) && args->format != AS_JSON)
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "height, moisture and temperature need format=json; the format is %s",
                       formats[args->format]);
    return DK_OK;
}

static dk_status get_map(dk_call *call) {
    const map_args *args = call->args;
    dk_map *map = NULL;
    DK_TRY(check_format(call, args));
    call->content_type = content_types[args->format];
    if (args->format == AS_CSS || args->format == AS_SHEET) {
        /* These depend on the tile set alone. */
        call->seed = NULL;
        call->repeatable = true;
    } else {
        const bool has_grid = args->grid || has_grid_file(call);
        DK_TRY(has_grid ? read_grid(call, args, &map) : generate(call, args, &map));
        if (args->masks) DK_TRY(dk_map_read_masks_json(map, args->masks, call->arena, &call->err));
    }
    DK_TRY(write_map(call, args, map));
    return dk_buf_status(&call->out, &call->err);
}

static const dk_route map_route = {
    .methods = DK_GET | DK_POST,
    .path = "/map",
    .help = "A window on an endless world, or your own grid, tiled",
    DK_PARAMS(params, map_args),
    .defaults = set_defaults,
    .versions = &dk_world_versions,
    .seeded = true,
    .plain_body = true,
    .command = true,
    .command_format = "text",
    .command_file_format = "masks",
    .is_heavy = is_heavy,
    .handle = get_map,
};

const dk_route *const dk_map_routes[] = {&map_route, &dk_tile_sheet_route, &dk_tile_set_route,
                                         NULL};
