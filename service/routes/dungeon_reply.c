#include "routes/dungeon_reply.h"

typedef enum dungeon_format {
    JSON,
    TEXT,
    SVG,
    PNG,
    TILED,
    UVTT,
    HTML,
    MARKDOWN,
    TILED_ZIP,
    FOUNDRY
} dungeon_format;
const char *const dk_dungeon_formats[] = {"json",      "text",    "svg",  "png",
                                          "tiled",     "uvtt",    "html", "markdown",
                                          "tiled_zip", "foundry", NULL};

enum { VIEW_FULL, VIEW_PLAYER };
const char *const dk_dungeon_views[] = {"full", "player", NULL};

enum { INCLUDE_NAVMESH = 1, INCLUDE_DESCRIPTIONS = 2 };
const char *const dk_dungeon_inclusions[] = {"navmesh", "descriptions", NULL};

typedef dk_status dungeon_writer(const dk_dungeon *dungeon,
                                 const dk_dungeon_export_options *options, dk_buf *out,
                                 dk_error *err);

typedef dk_status key_writer(const dk_dungeon_key *key, const dk_dungeon_export_options *options,
                             dk_buf *out, dk_error *err);

static dk_status write_text(const dk_dungeon *dungeon, const dk_dungeon_export_options *options,
                            dk_buf *out, dk_error *err) {
    dk_dungeon_write_text(dungeon, options->floor, out);
    return dk_buf_status(out, err);
}

/* Every format but JSON is a file. */
static const struct {
    const char *content_type, *extension;
    dungeon_writer *write;
    key_writer *write_key; /* In place of `write`. */
    bool takes_every_floor, shows_title;
} files[] = {
    [TEXT] = {DK_TYPE_TEXT, "txt", write_text, .takes_every_floor = true},
    [SVG] = {DK_TYPE_SVG, "svg", dk_dungeon_write_svg, .shows_title = true},
    [PNG] = {DK_TYPE_PNG, "png", dk_dungeon_write_png, .shows_title = true},
    [TILED] = {DK_TYPE_JSON, "tmj", .write = dk_dungeon_write_tiled},
    [UVTT] = {DK_TYPE_JSON, "dd2vtt", .write = dk_dungeon_write_uvtt},
    [HTML] = {DK_TYPE_HTML, "html", .write_key = dk_dungeon_write_html, .takes_every_floor = true},
    [MARKDOWN] = {"text/markdown; charset=utf-8", "md", .write_key = dk_dungeon_write_markdown,
                  .takes_every_floor = true},
    [TILED_ZIP] = {"application/zip", "zip", dk_dungeon_write_tiled_zip, .takes_every_floor = true},
    [FOUNDRY] = {DK_TYPE_JSON, "dd2vtt", .write = dk_dungeon_write_foundry},
};

dk_dungeon_reply_args dk_dungeon_reply_defaults(void) {
    dk_dungeon_reply_args args = {.options = dk_dungeon_export_defaults()};
    args.options.sheet_tile_size = DK_DUNGEON_SHEET_TILE_SIZE;
    return args;
}

bool dk_dungeon_reply_is_heavy(const dk_dungeon_reply_args *args) {
    return args->format > TEXT || args->include & INCLUDE_DESCRIPTIONS;
}

static dk_status reply_json(dk_call *call, const dk_dungeon_reply_args *args,
                            const dk_dungeon *dungeon) {
    dk_dungeon with_navmesh;
    if (args->include & INCLUDE_NAVMESH) {
        with_navmesh = *dungeon;
        DK_TRY(dk_dungeon_add_navmesh(&with_navmesh, call->arena, &call->err));
        dungeon = &with_navmesh;
    }
    if (dungeon->player_view) {
        /* The seed would give the full view to anyone who is handed the file. */
        dk_json_object(&call->out, NULL);
        dk_json_int(&call->out, "version", call->version);
    } else {
        dk_reply_begin(call);
    }
    dk_dungeon_write_json(dungeon, &call->out);
    dk_json_end_object(&call->out);
    return DK_OK;
}

static dk_status name_file(dk_call *call, const dk_dungeon *dungeon, int floor,
                           const char *extension) {
    dk_buf header = dk_buf_in(call->arena);
    dk_buf_put(&header, "inline; filename=\"");
    dk_dungeon_write_file_name(dungeon, floor, extension, &header);
    dk_buf_char(&header, '"');
    const char *value = dk_buf_text(&header);
    if (!value) return DK_FAIL_MEMORY(&call->err);
    dk_reply_header(call, "Content-Disposition", value);
    return DK_OK;
}

static dk_status reply_file(dk_call *call, const dk_dungeon_reply_args *args,
                            const dk_dungeon *dungeon, const dk_dungeon_key *key) {
    dk_dungeon_export_options options = args->options;
    if (files[args->format].takes_every_floor && !dk_call_has(call, "floor"))
        options.floor = DK_AUTO;
    /* The player's view may have fewer floors than the dungeon. */
    DK_TRY(dk_check_range("floor", args->options.floor, 0, dungeon->floors - 1, &call->err));
    if (options.sheet_url && !*options.sheet_url) options.sheet_url = NULL;
    if (files[args->format].write_key)
        DK_TRY(files[args->format].write_key(key, &options, &call->out, &call->err));
    else
        DK_TRY(files[args->format].write(dungeon, &options, &call->out, &call->err));
    call->content_type = files[args->format].content_type;
    return name_file(call, dungeon, options.floor, files[args->format].extension);
}

/* Looked up only when it is needed, which for most calls is never. */
static dk_status find_prose(dk_call *call, const dk_dungeon_reply_args *args,
                            const dk_prose **out) {
    const dk_pack *pack = args->prose;
    const dk_version *version = dk_version_find(&dk_dungeon_versions, call->version, &call->err);
    if (!pack)
        DK_TRY(dk_packs_find(call->packs, &dk_prose_kind, version->prose_pack, &pack, &call->err));
    *out = pack->content;
    return DK_OK;
}

static dk_status reply_from_key(dk_call *call, const dk_dungeon_reply_args *args,
                                const dk_dungeon_options *made_with, const dk_dungeon *dungeon) {
    dk_dungeon_key_options options = {.for_players = args->view == VIEW_PLAYER,
                                      .made_with = made_with};
    dk_dungeon_key key;
    DK_TRY(find_prose(call, args, &options.prose));
    DK_TRY(dk_dungeon_key_make(dungeon, &options, &call->rng, call->arena, &key, &call->err));
    return args->format == JSON ? reply_json(call, args, key.dungeon)
                                : reply_file(call, args, key.dungeon, &key);
}

/* A picture that the first release could have been asked for keeps the title that it had. */
static bool needs_title(const dk_call *call, const dk_dungeon_reply_args *args) {
    return files[args->format].shows_title &&
           (call->version > 1 || args->prose || dk_call_has(call, "theme"));
}

static bool needs_key(const dk_dungeon_reply_args *args) {
    return files[args->format].write_key || args->include & INCLUDE_DESCRIPTIONS;
}

bool dk_dungeon_reply_uses_prose(const dk_call *call, const dk_dungeon_reply_args *args) {
    return needs_key(args) || needs_title(call, args);
}

dk_status dk_dungeon_reply(dk_call *call, const dk_dungeon_reply_args *args,
                           const dk_dungeon_options *made_with, dk_dungeon *dungeon) {
    DK_TRY(dk_check_range("floor", args->options.floor, 0, dungeon->floors - 1, &call->err));
    /* A form sends its empty field as an empty title. */
    if (args->title && args->title[strspn(args->title, " \t\r\n")]) dungeon->title = args->title;
    if (needs_key(args)) return reply_from_key(call, args, made_with, dungeon);
    if (needs_title(call, args)) {
        const dk_prose *prose;
        DK_TRY(find_prose(call, args, &prose));
        DK_TRY(dk_dungeon_key_title(dungeon, prose, &call->rng, call->arena, &dungeon->title,
                                    &call->err));
    }
    if (args->view == VIEW_PLAYER)
        DK_TRY(dk_dungeon_player_view(dungeon, call->arena, &dungeon, &call->err));
    return args->format == JSON ? reply_json(call, args, dungeon)
                                : reply_file(call, args, dungeon, NULL);
}
