#include "export/terrain/picture/labels.h"

#include "export/draw/stroke_font.h"
#include "export/terrain/label_space.h"

enum {
    /* A label is a scene of its own, one tile high. */
    PADDING = 38,
    LEAST_HEIGHT = 15, /* In pixels: any smaller cannot be read. */
    ROAD_COST = 3
};

static const struct {
    int size; /* In hundredths of a cell. */
    dk_ink backing, text;
} looks[] = {[DK_PLACE_TOWN] = {130, 0xfbf3dcf0U, 0x2a2018ffU},
             [DK_PLACE_DUNGEON] = {100, 0x261c20d8U, 0xffe9c4ffU}};

enum { TEXT_PERCENT = 76 };

static dk_image_box cell_of(const dk_map *map, const dk_place *place, dk_xy tile) {
    return (dk_image_box){(int)(place->x - map->x) * tile.x, (int)(place->y - map->y) * tile.y,
                          tile.x, tile.y};
}

static int width_in_units(const dk_place *place) {
    return dk_stroke_font_width(place->name, TEXT_PERCENT) + 2 * PADDING;
}

/* The name on a strip with round ends. */
static dk_status draw_label(const dk_place *place, int height, dk_arena *arena, dk_image *out,
                            dk_error *err) {
    const int width = width_in_units(place);
    dk_scene scene = {.arena = dk_arena_scratch(arena),
                      .page = {0, 0, (width + DK_TILE_UNITS - 1) / DK_TILE_UNITS, 1}};
    if (!scene.arena) return DK_FAIL_MEMORY(err);
    const int path = dk_scene_path(&scene);
    dk_scene_segment(&scene, (dk_xy){DK_HALF_TILE, DK_HALF_TILE},
                     (dk_xy){width - DK_HALF_TILE, DK_HALF_TILE});
    dk_scene_draw(&scene, path, (dk_paint){.line = looks[place->kind].backing, .width = 98});
    dk_stroke_font font = {.scene = &scene};
    dk_stroke_font_write(&font, place->name, (dk_xy){PADDING, DK_HALF_TILE},
                         (dk_text_style){.percent = TEXT_PERCENT, .ink = looks[place->kind].text});
    const dk_status status = dk_scene_paint(&scene, height, arena, out, err);
    dk_arena_destroy(scene.arena);
    return status;
}

/* Labels keep off every place, and off roads if they can. */
static bool mark_ground(const dk_map *map, dk_xy tile, dk_label_space *space, dk_arena *arena) {
    for (int y = 0; y < map->height; y++) {
        if (!dk_arena_checkpoint(arena)) return false;
        for (int x = 0; x < map->width; x++)
            if (dk_map_letter(map, x, y) == 'r')
                dk_label_space_mark(space, (dk_image_box){x * tile.x, y * tile.y, tile.x, tile.y},
                                    ROAD_COST);
    }
    for (size_t i = 0; i < map->place_count; i++)
        dk_label_space_mark(space, cell_of(map, &map->places[i], tile), DK_LABEL_TAKEN);
    return true;
}

dk_status dk_picture_labels_make(const dk_map *map, dk_xy tile, dk_arena *arena,
                                 dk_picture_labels *out, dk_error *err) {
    *out = (dk_picture_labels){.items = DK_NEW(arena, dk_picture_label, map->place_count)};
    dk_label_space space;
    if (!out->items ||
        !dk_label_space_init(&space, map->width * tile.x, map->height * tile.y,
                             dk_most(tile.y / 5, 4), arena) ||
        !mark_ground(map, tile, &space, arena))
        return DK_FAIL_MEMORY(err);

    for (dk_place_kind kind = DK_PLACE_TOWN; kind <= DK_PLACE_DUNGEON; kind++) {
        const int height = dk_most(tile.y, LEAST_HEIGHT) * looks[kind].size / 100;
        for (const dk_place *place = map->places; place < DK_END(map->places, map->place_count);
             place++) {
            if (place->kind != kind) continue;
            const dk_xy size = {width_in_units(place) * height / DK_TILE_UNITS + 1, height};
            dk_image_box box;
            if (!dk_label_space_take_beside(&space, cell_of(map, place, tile), size, &box))
                continue;
            dk_picture_label *label = &out->items[out->count++];
            label->at = (dk_xy){box.x, box.y};
            DK_TRY(draw_label(place, height, arena, &label->image, err));
        }
    }
    return DK_OK;
}
