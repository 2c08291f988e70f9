/* Writing on the map itself: room numbers, and names on locks and keys for those who cannot go by
 * colour. */
#include <stdio.h>

#include "export/dungeon/art/inks.h"
#include "export/dungeon/picture/drawing.h"

enum { CORRIDOR_WIDTH = 76, TAG_PERCENT = 44, TAG_OFFSET = 72 };

/* Centred text on a rounded backing, which hides the grid and the hatching under it. */
static void draw_label(dk_drawing *drawing, const char *text, dk_xy at, dk_text_style style,
                       dk_ink backing) {
    const int width = dk_stroke_font_width(text, style.percent);
    const int height = style.percent * 115 / 100;
    const int reach = width > height * 2 / 3 ? width / 2 - height / 3 : 0;
    const int path = dk_scene_path(&drawing->scene);
    dk_scene_segment(&drawing->scene, (dk_xy){at.x - reach, at.y}, (dk_xy){at.x + reach + 1, at.y});
    dk_scene_draw(&drawing->scene, path, (dk_paint){.line = backing, .width = height});
    dk_stroke_font_write(&drawing->font, text, (dk_xy){at.x - width / 2, at.y}, style);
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

/* A tile of the room on this floor: its centre, or on a lower floor the foot of its stairs. */
static dk_xy room_anchor(const dk_floor_plan *plan, const dk_room *room) {
    const dk_box box = room->box;
    if (plan->z != room->z)
        for (int y = box.y; y < box.y + box.height; y++)
            for (int x = box.x; x < box.x + box.width; x++)
                if (dk_dungeon_tile(plan->dungeon, x, y, plan->z) == DK_TILE_UP)
                    return (dk_xy){x, y};
    return (dk_xy){room->center.x, room->center.y};
}

bool dk_room_is_numbered(const dk_room *room, int z) {
    return !room->cap && z >= room->z && z < room->z + room->floors;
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

void dk_drawing_add_room_numbers(dk_drawing *drawing) {
    const dk_floor_plan *plan = &drawing->plan;
    for (size_t id = 0; id < plan->dungeon->room_count; id++) {
        const dk_room *room = &plan->dungeon->rooms[id];
        if (!dk_room_is_numbered(room, plan->z)) continue;
        char number[24];
        snprintf(number, sizeof number, "%zu", id);
        const dk_xy tile = free_tile_near(plan, room_anchor(plan, room));
        const dk_text_style style = {.percent = number_percent(plan, tile, number),
                                     .ink = room->hidden ? DK_INK_VIOLET : DK_INK_BLACK};
        draw_label(drawing, number, dk_tile_middle(tile.x, tile.y), style, 0xfffcf3d0U);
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
        const bool crowded =
            dk_plan_has(&drawing->plan, entity->at.x, entity->at.y + 1, DK_PLAN_OCCUPIED);
        draw_tag(drawing, entity->lock, entity->at, crowded ? DK_NORTH : DK_SOUTH);
    }
}
