#include "export/dungeon/picture/drawing.h"

#include "export/dungeon/art/inks.h"
#include "export/dungeon/art/themes.h"

enum { PAGE_TILE_SIZE = 32, BATTLE_TILE_SIZE = 64, AUTOMATIC_PIXELS = DK_MAX_PICTURE_PIXELS / 2 };

dk_dungeon_export_options dk_dungeon_export_defaults(void) {
    return (dk_dungeon_export_options){.legend = true};
}

static int largest_tile_size(dk_image_box page, int pixels) {
    return dk_isqrt(pixels / ((int64_t)page.width * page.height));
}

static int automatic_tile_size(const dk_drawing *drawing) {
    const int usual = drawing->kind == DK_DRAWING_BATTLE_MAP ? BATTLE_TILE_SIZE : PAGE_TILE_SIZE;
    const int largest = largest_tile_size(drawing->scene.page, AUTOMATIC_PIXELS);
    return largest < usual ? largest : usual;
}

static const char *make_title(const dk_dungeon *dungeon, int z, dk_drawing_kind kind,
                              dk_arena *arena) {
    dk_buf title = dk_buf_in(arena);
    if (kind == DK_DRAWING_KEY_PAGE) {
        /* The page's own heading can be in any script, which the map's lettering cannot. */
        dk_buf_printf(&title, dungeon->floors > 1 ? "Floor %d" : "Map", z);
        return dk_buf_text(&title);
    }
    dk_buf_put(&title,
               dungeon->title ? dungeon->title : dk_dungeon_style_traits(dungeon->style)->title);
    /* Floors are numbered as in the JSON form, like rooms. */
    if (dungeon->floors > 1) dk_buf_printf(&title, ", Floor %d", z);
    return dk_buf_text(&title);
}

/* Whether the dungeon has something that the first release could not give it. */
static bool is_annotated(const dk_dungeon *dungeon) {
    const dk_entity *boss = dk_dungeon_boss(dungeon);
    return dungeon->title || dungeon->version > 1 || (boss && boss->boss);
}

/* An annotated map is lettered to be read when it is fitted to an upright sheet of paper. */
static int zoom_of(const dk_drawing *drawing) {
    enum { PLAIN_WIDTH = 48, ANNOTATED_WIDTH = 38, ANNOTATED_HEIGHT = 42 }; /* At 100%, in tiles. */
    const dk_box map = drawing->plan.bounds;
    const int across = map.width * 100 / (drawing->annotated ? ANNOTATED_WIDTH : PLAIN_WIDTH);
    const int down = drawing->annotated ? map.height * 100 / ANNOTATED_HEIGHT : 0;
    return dk_most(dk_most(across, down), 100);
}

dk_status dk_drawing_make(const dk_dungeon *dungeon, const dk_dungeon_export_options *options,
                          dk_drawing_kind kind, dk_arena *arena, dk_drawing *out, dk_error *err) {
    if (options->tile_size)
        DK_TRY(dk_check_range("tile_size", options->tile_size, DK_MIN_DUNGEON_TILE_SIZE,
                              DK_MAX_DUNGEON_TILE_SIZE, err));
    DK_TRY(dk_check_range("theme", options->theme, DK_THEME_PARCHMENT, DK_THEME_BLUEPRINT, err));
    DK_TRY(dk_floor_check(dungeon, options->floor, err));
    *out = (dk_drawing){.kind = kind,
                        .theme = options->theme,
                        .annotated = kind == DK_DRAWING_KEY_PAGE || is_annotated(dungeon),
                        .scene = {.arena = arena,
                                  .title = make_title(dungeon, options->floor, kind, arena),
                                  .page = {0, 0, dungeon->width, dungeon->height},
                                  .background = DK_INK_PAPER},
                        .icons = {.scene = &out->scene},
                        .font = {.scene = &out->scene}};
    if (!out->scene.title) return DK_FAIL_MEMORY(err);
    dk_outline outline;
    DK_TRY(dk_floor_plan_make(dungeon, options->floor, DK_SECRETS_SEALED, arena, &out->plan, err));
    DK_TRY(dk_outline_trace(&out->plan, arena, &outline, err));
    out->zoom = zoom_of(out);
    if (out->annotated) out->letters = dk_monster_letters_assign(dungeon, options->floor);

    dk_drawing_add_ground(out, &outline);
    dk_drawing_add_water(out);
    if (kind != DK_DRAWING_BATTLE_MAP) dk_drawing_add_room_numbers(out);
    dk_drawing_add_contents(out);
    if (kind != DK_DRAWING_BATTLE_MAP) dk_drawing_add_lock_names(out);
    if (kind == DK_DRAWING_PAGE || kind == DK_DRAWING_KEY_PAGE) dk_drawing_add_page(out);
    dk_dungeon_theme_apply(out->theme, &out->scene);
    out->tile_size = options->tile_size ? options->tile_size : automatic_tile_size(out);
    return out->scene.failed ? DK_FAIL_MEMORY(err) : DK_OK;
}

dk_status dk_drawing_write_png(const dk_drawing *drawing, dk_buf *out, dk_error *err) {
    const int largest = largest_tile_size(drawing->scene.page, DK_MAX_PICTURE_PIXELS);
    if (drawing->tile_size > largest)
        return DK_FAIL(err, DK_ERR_LIMIT,
                       "tile_size %d would take this picture past the limit of %d million pixels; "
                       "the largest that fits is %d",
                       drawing->tile_size, DK_MAX_PICTURE_PIXELS / 1000000, largest);
    return dk_scene_write_png(&drawing->scene, drawing->tile_size, out, err);
}

static dk_status write_picture(const dk_dungeon *dungeon, const dk_dungeon_export_options *options,
                               bool as_svg, dk_buf *out, dk_error *err) {
    dk_arena *scratch = dk_arena_scratch(out->arena);
    if (!scratch) return DK_FAIL_MEMORY(err);
    dk_drawing drawing;
    const dk_drawing_kind kind = options->legend ? DK_DRAWING_PAGE : DK_DRAWING_GRID;
    dk_status status = dk_drawing_make(dungeon, options, kind, scratch, &drawing, err);
    if (status == DK_OK)
        status = as_svg ? dk_scene_write_svg(&drawing.scene, drawing.tile_size, out, err)
                        : dk_drawing_write_png(&drawing, out, err);
    dk_arena_destroy(scratch);
    return status;
}

dk_status dk_dungeon_write_svg(const dk_dungeon *dungeon, const dk_dungeon_export_options *options,
                               dk_buf *out, dk_error *err) {
    return write_picture(dungeon, options, true, out, err);
}

dk_status dk_dungeon_write_png(const dk_dungeon *dungeon, const dk_dungeon_export_options *options,
                               dk_buf *out, dk_error *err) {
    return write_picture(dungeon, options, false, out, err);
}
