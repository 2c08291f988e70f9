/* Writing on the map itself: room numbers, and names on locks and keys for those who cannot go by
 * colour. */
#include <stdio.h>

#include "export/dungeon/art/inks.h"
#include "export/dungeon/floor/label_spot.h"
#include "export/dungeon/picture/drawing.h"

enum { CORRIDOR_WIDTH = 76, TAG_PERCENT = 44, TAG_OFFSET = 72 };

/* A rounded backing for centred text, which hides the grid and the hatching under it. */
static void draw_backing(dk_drawing *drawing, const char *text, dk_xy at, int percent, dk_ink ink,
                         int margin) {
    const int width = dk_stroke_font_width(text, percent);
    const int height = percent * 115 / 100;
    const int reach = width > height * 2 / 3 ? width / 2 - height / 3 : 0;
    const int path = dk_scene_path(&drawing->scene);
    dk_scene_segment(&drawing->scene, (dk_xy){at.x - reach, at.y}, (dk_xy){at.x + reach + 1, at.y});
    dk_scene_draw(&drawing->scene, path, (dk_paint){.line = ink, .width = height + 2 * margin});
}

static void draw_label(dk_drawing *drawing, const char *text, dk_xy at, dk_text_style style,
                       dk_ink backing) {
    if (backing) draw_backing(drawing, text, at, style.percent, backing, 0);
    at.x -= dk_stroke_font_width(text, style.percent) / 2;
    dk_stroke_font_write(&drawing->font, text, at, style);
}

/* A free tile at or near `wanted`, with no wall between the two. In a full room, a wall. */
static dk_xy free_tile_near(const dk_floor_plan *plan, dk_xy wanted) {
    static const dk_xy offsets[] = {{0, 0},  {0, -1}, {0, 1},  {-1, 0}, {1, 0},  {-1, -1}, {1, -1},
                                    {-1, 1}, {1, 1},  {0, -2}, {0, 2},  {-2, 0}, {2, 0}};
    for (size_t i = 0; i < DK_COUNT(offsets); i++) {
        const dk_xy at = {wanted.x + offsets[i].x, wanted.y + offsets[i].y};
        if (dk_plan_open(plan, at.x, at.y) && !dk_plan_has(plan, at.x, at.y, DK_PLAN_OCCUPIED) &&
            dk_plan_open(plan, wanted.x + offsets[i].x / 2, wanted.y + offsets[i].y / 2))
            return at;
    }
    for (size_t i = 0; i < DK_COUNT(offsets); i++) {
        const dk_xy at = {wanted.x + offsets[i].x, wanted.y + offsets[i].y};
        if (dk_dungeon_tile(plan->dungeon, at.x, at.y, plan->z) == DK_TILE_WALL &&
            !dk_plan_has(plan, at.x, at.y, DK_PLAN_OCCUPIED))
            return at;
    }
    return wanted;
}

bool dk_drawing_numbers_room(const dk_drawing *drawing, const dk_room *room) {
    return (drawing->annotated || !room->cap) &&
           dk_room_has_number(drawing->plan.dungeon, room, drawing->plan.z);
}

/* As large as suits the style, but narrow enough for a corridor where it stands in one. */
static int number_percent(const dk_floor_plan *plan, dk_xy tile, const char *number) {
    const int usual = plan->traits->walls == DK_WALLS_NATURAL ? 110 : 80;
    const bool roomy =
        dk_plan_open(plan, tile.x - 1, tile.y) && dk_plan_open(plan, tile.x + 1, tile.y);
    const int fitting =
        (roomy ? 2 * DK_TILE_UNITS : CORRIDOR_WIDTH) * 100 / dk_stroke_font_width(number, 100);
    return fitting < usual ? fitting : usual;
}

typedef struct number_place {
    dk_xy tile;
    int percent;
    dk_ink backing;
    bool ringed; /* So that the wall that it covers does not seem to have a gap. */
} number_place;

static number_place place_plain(const dk_floor_plan *plan, const dk_room *room,
                                const char *number) {
    const dk_xy tile = free_tile_near(plan, dk_room_anchor(plan, room));
    return (number_place){tile, number_percent(plan, tile, number), .backing = 0xfffcf3d0U};
}

/* Large enough to be read on paper: in the open where the room has space, or else over its walls.
 */
static number_place place_annotated(dk_drawing *drawing, const dk_room *room, const char *number) {
    enum { LEAST = 90, MOST = 220, CRAMPED = 115, CRAMPED_WIDTH = 170, ONE_TILE = 110 };
    const int wanted = drawing->zoom * 60 / 100;
    const int percent = dk_least(dk_most(wanted, LEAST), MOST);
    const dk_xy reach = {(dk_stroke_font_width(number, percent) / 2 + 48) / DK_TILE_UNITS,
                         percent > CRAMPED};
    number_place place = {.percent = percent};
    if (dk_label_spot_claim(&drawing->plan, room, reach, &place.tile)) return place;
    const int fitting = CRAMPED_WIDTH * 100 / dk_stroke_font_width(number, 100);
    place.percent = dk_least(dk_least(percent * 5 / 6, CRAMPED), fitting);
    const int width = dk_stroke_font_width(number, place.percent);
    place.tile = dk_label_spot_squeeze(&drawing->plan, room, width > ONE_TILE);
    place.ringed =
        width > DK_TILE_UNITS || !dk_plan_open(&drawing->plan, place.tile.x, place.tile.y);
    if (place.ringed) place.backing = DK_INK_FLOOR;
    return place;
}

static dk_side key_tag_side(const dk_floor_plan *plan, const dk_entity *key) {
    return dk_plan_has(plan, key->at.x, key->at.y + 1, DK_PLAN_OCCUPIED) ? DK_NORTH : DK_SOUTH;
}

/* Tags are drawn after the numbers, and would cover any that lay under them. */
static void reserve_key_tags(dk_floor_plan *plan) {
    for (size_t i = 0; i < plan->dungeon->entity_count; i++) {
        const dk_entity *key = &plan->dungeon->entities[i];
        if (key->kind != DK_ENTITY_KEY || key->at.z != plan->z) continue;
        const dk_xy tag = {key->at.x, key->at.y + dk_side_steps[key_tag_side(plan, key)].y};
        dk_label_spot_reserve(plan, tag, (dk_xy){1, 0});
    }
}

void dk_drawing_add_room_numbers(dk_drawing *drawing) {
    dk_floor_plan *plan = &drawing->plan;
    if (drawing->annotated) reserve_key_tags(plan);
    for (size_t id = 0; id < plan->dungeon->room_count; id++) {
        const dk_room *room = &plan->dungeon->rooms[id];
        if (!dk_drawing_numbers_room(drawing, room)) continue;
        char number[24];
        snprintf(number, sizeof number, "%zu", id);
        const number_place place = drawing->annotated ? place_annotated(drawing, room, number)
                                                      : place_plain(plan, room, number);
        const dk_text_style style = {.percent = place.percent,
                                     .ink = room->hidden ? DK_INK_VIOLET : DK_INK_BLACK};
        const dk_xy at = dk_tile_middle(place.tile.x, place.tile.y);
        if (place.ringed) draw_backing(drawing, number, at, place.percent, DK_INK_BLACK, 6);
        draw_label(drawing, number, at, style, place.backing);
    }
}

static void draw_tag(dk_drawing *drawing, const dk_lock *lock, dk_point tile, dk_side side) {
    dk_xy at = dk_tile_middle(tile.x, tile.y);
    at.x +=
        dk_side_steps[side].x * (TAG_OFFSET + dk_stroke_font_width(lock->name, TAG_PERCENT) / 2);
    at.y += dk_side_steps[side].y * TAG_OFFSET;
    draw_label(drawing, lock->name, at,
               (dk_text_style){.percent = TAG_PERCENT, .ink = DK_INK_WHITE}, DK_INK_BLACK);
}

void dk_drawing_add_lock_names(dk_drawing *drawing) {
    const dk_dungeon *dungeon = drawing->plan.dungeon;
    for (size_t i = 0; i < dungeon->door_count; i++) {
        const dk_door *door = &dungeon->doors[i];
        /* On the wall, so that the way does not look blocked. */
        if (door->lock && door->at.z == drawing->plan.z && door->part == door->span - 1)
            draw_tag(drawing, door->lock, door->at, dk_door_is_vertical(door) ? DK_SOUTH : DK_EAST);
    }
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        const dk_entity *entity = &dungeon->entities[i];
        if (entity->kind != DK_ENTITY_KEY || entity->at.z != drawing->plan.z) continue;
        draw_tag(drawing, entity->lock, entity->at, key_tag_side(&drawing->plan, entity));
    }
}
