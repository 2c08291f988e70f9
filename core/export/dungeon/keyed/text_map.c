/* The map of a keyed dungeon in Markdown, where many viewers refuse an embedded picture. */
#include "export/dungeon/keyed/text_map.h"

#include <stdio.h>
#include <stdlib.h>

#include "export/dungeon/floor/label_spot.h"

enum { LEGEND_WIDTH = 72, SEARCH_RADIUS = 6 };

static const struct {
    char glyph;
    const char *meaning;
} legend_rows[] = {{'@', "start"},       {'E', "exit"},      {'<', "stairs up"},
                   {'>', "stairs down"}, {'+', "door"},      {'L', "locked door"},
                   {'S', "secret door"}, {'k', "key"},       {'B', "boss"},
                   {'M', "monster"},     {'N', "character"}, {'$', "chest"},
                   {'&', "furniture"},   {'^', "trap"}};

typedef struct text_map {
    dk_floor_plan plan;
    char *text; /* As dk_dungeon_write_text() gives it. */
} text_map;

static char *glyph_at(const text_map *map, int x, int y) {
    return &map->text[y * (map->plan.dungeon->width + 1) + x];
}

static void mark_doors_and_boss(const text_map *map) {
    const dk_dungeon *dungeon = map->plan.dungeon;
    for (size_t i = 0; i < dungeon->door_count; i++) {
        const dk_door *door = &dungeon->doors[i];
        if (door->at.z == map->plan.z && (door->secret || door->lock))
            *glyph_at(map, door->at.x, door->at.y) = door->secret ? 'S' : 'L';
    }
    const dk_entity *boss = dk_dungeon_boss(dungeon);
    if (boss && boss->at.z == map->plan.z) *glyph_at(map, boss->at.x, boss->at.y) = 'B';
}

static bool is_digit_at(const text_map *map, int x, int y) {
    if (x < 0 || x >= map->plan.dungeon->width) return false;
    return *glyph_at(map, x, y) >= '0' && *glyph_at(map, x, y) <= '9';
}

/* What it would spoil to write `length` digits from x, y: the less, the better. */
static int cost_of(const text_map *map, dk_box room, dk_xy at, int length) {
    enum { OVER_WALL = 6, OVER_THING = 100, OUTSIDE = 200, OVER_NUMBER = 10000 };
    int cost =
        is_digit_at(map, at.x - 1, at.y) || is_digit_at(map, at.x + length, at.y) ? OVER_NUMBER : 0;
    for (int x = at.x; x < at.x + length; x++) {
        const char glyph = *glyph_at(map, x, at.y);
        if (is_digit_at(map, x, at.y))
            cost += OVER_NUMBER;
        else if (glyph == DK_TILE_WALL || glyph == DK_TILE_ROCK)
            cost += OVER_WALL;
        else if (glyph != DK_TILE_FLOOR)
            cost += OVER_THING;
        if (x < room.x || x >= room.x + room.width || at.y < room.y || at.y >= room.y + room.height)
            cost += OUTSIDE;
    }
    return cost;
}

static void write_number(const text_map *map, const dk_room *room, size_t id) {
    const dk_dungeon *dungeon = map->plan.dungeon;
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%zu", id);
    const dk_xy anchor = dk_room_anchor(&map->plan, room);
    dk_xy best = {-1, -1};
    int least = INT32_MAX;
    for (int dy = -SEARCH_RADIUS; dy <= SEARCH_RADIUS; dy++)
        for (int dx = -SEARCH_RADIUS; dx <= SEARCH_RADIUS; dx++) {
            const dk_xy at = {anchor.x - length / 2 + dx, anchor.y + dy};
            const int distance = 2 * abs(dx) + 3 * abs(dy);
            if (distance >= least || at.x < 0 || at.y < 0 || at.x + length > dungeon->width ||
                at.y >= dungeon->height)
                continue;
            const int cost = distance + cost_of(map, room->box, at, length);
            if (cost >= least) continue;
            least = cost;
            best = at;
        }
    if (best.x >= 0) memcpy(glyph_at(map, best.x, best.y), digits, (size_t)length);
}

static void write_legend(const text_map *map, size_t size, dk_buf *out) {
    const bool has_gates = map->plan.traits->walls == DK_WALLS_NATURAL;
    size_t line = out->size;
    for (size_t i = 0; i < DK_COUNT(legend_rows); i++) {
        if (!memchr(map->text, legend_rows[i].glyph, size)) continue;
        const bool wraps = line == out->size || out->size - line > LEGEND_WIDTH - 16;
        if (wraps) line = out->size;
        dk_buf_printf(out, "%s%c %s", wraps ? "\n" : "   ", legend_rows[i].glyph,
                      has_gates && legend_rows[i].glyph == 'L' ? "locked gate"
                                                               : legend_rows[i].meaning);
    }
    dk_buf_printf(out, "\nNorth is up. Each character is a square of %d feet.\n", DK_FEET_PER_TILE);
}

dk_status dk_keyed_write_text_map(const dk_dungeon *dungeon, int z, bool legend, dk_buf *out,
                                  dk_error *err) {
    text_map map;
    DK_TRY(dk_floor_plan_make(dungeon, z, DK_SECRETS_OPEN, out->arena, &map.plan, err));
    dk_buf text = dk_buf_in(out->arena);
    dk_dungeon_write_text(dungeon, z, &text);
    DK_TRY(dk_buf_status(&text, err));
    map.text = text.data;
    mark_doors_and_boss(&map);
    for (size_t id = 0; id < dungeon->room_count; id++) {
        const dk_room *room = &dungeon->rooms[id];
        if (dk_room_has_number(dungeon, room, z)) write_number(&map, room, id);
    }
    const dk_box bounds = map.plan.bounds;
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        const char *row = glyph_at(&map, bounds.x, y);
        size_t length = (size_t)bounds.width;
        while (length && row[length - 1] == DK_TILE_ROCK) length--;
        dk_buf_bytes(out, row, length);
        dk_buf_char(out, '\n');
    }
    if (legend) write_legend(&map, text.size, out);
    return DK_OK;
}
