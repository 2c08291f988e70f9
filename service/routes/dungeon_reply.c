#include "routes/dungeon_reply.h"

typedef enum dungeon_format { JSON, TEXT, SVG, PNG, TILED, UVTT } dungeon_format;
const char *const dk_dungeon_formats[] = {"json", "text", "svg", "png", "tiled", "uvtt", NULL};

enum { VIEW_FULL, VIEW_PLAYER };
const char *const dk_dungeon_views[] = {"full", "player", NULL};

enum { INCLUDE_NAVMESH = 1 };
const char *const dk_dungeon_inclusions[] = {"navmesh", NULL};

typedef dk_status dungeon_writer(const dk_dungeon *dungeon,
                                 const dk_dungeon_export_options *options, dk_buf *out,
                                 dk_error *err);

static dk_status write_text(const dk_dungeon *dungeon, const dk_dungeon_export_options *options,
                            dk_buf *out, dk_error *err) {
    dk_dungeon_write_text(dungeon, options->floor, out);
    return dk_buf_status(out, err);
}

/* Every format but JSON is a file. */
static const struct {
    const char *content_type, *extension;
    dungeon_writer *write;
    bool takes_every_floor;
} files[] = {
    [TEXT] = {DK_TYPE_TEXT, "txt", write_text, .takes_every_floor = true},
    [SVG] = {DK_TYPE_SVG, "svg", dk_dungeon_write_svg},
    [PNG] = {DK_TYPE_PNG, "png", dk_dungeon_write_png},
    [TILED] = {DK_TYPE_JSON, "tmj", dk_dungeon_write_tiled},
    [UVTT] = {DK_TYPE_JSON, "dd2vtt", dk_dungeon_write_uvtt},
};

dk_dungeon_reply_args dk_dungeon_reply_defaults(void) {
    return (dk_dungeon_reply_args){.options = dk_dungeon_export_defaults()};
}

bool dk_dungeon_reply_is_heavy(const dk_dungeon_reply_args *args) {
    return args->format > TEXT;
}

static dk_status reply_json(dk_call *call, const dk_dungeon_reply_args *args, dk_dungeon *dungeon) {
    if (args->include & INCLUDE_NAVMESH)
        DK_TRY(dk_dungeon_add_navmesh(dungeon, call->arena, &call->err));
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
                            const dk_dungeon *dungeon) {
    dk_dungeon_export_options options = args->options;
    if (files[args->format].takes_every_floor && !dk_call_has(call, "floor"))
        options.floor = DK_AUTO;
    DK_TRY(files[args->format].write(dungeon, &options, &call->out, &call->err));
    call->content_type = files[args->format].content_type;
    return name_file(call, dungeon, options.floor, files[args->format].extension);
}

dk_status dk_dungeon_reply(dk_call *call, const dk_dungeon_reply_args *args, dk_dungeon *dungeon) {
    DK_TRY(dk_check_range("floor", args->options.floor, 0, dungeon->floors - 1, &call->err));
    /* A form sends its empty field as an empty title. */
    if (args->title && args->title[strspn(args->title, " \t\r\n")]) dungeon->title = args->title;
    if (args->view == VIEW_PLAYER)
        DK_TRY(dk_dungeon_player_view(dungeon, call->arena, &dungeon, &call->err));
    return args->format == JSON ? reply_json(call, args, dungeon) : reply_file(call, args, dungeon);
}
