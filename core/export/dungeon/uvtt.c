/* Universal VTT 0.3: a battle map with its walls, doors and lights. It comes in two editions: the
 * first release's, and one that suits what the importers of Foundry and MapTool really do. */
#include <stdio.h>
#include <stdlib.h>

#include "delvekit/json.h"
#include "export/dungeon/picture/drawing.h"

/* The two ends of a whole doorway. */
typedef struct portal {
    dk_xy from, to;
} portal;

/* Marks where portals meet walls, on a grid of half tiles. */
typedef struct hinges {
    bool *at;
    int columns;
    bool end_lines; /* Or else a hinge is one more point of its line. */
} hinges;

static void write_length(dk_buf *out, const char *key, int units) {
    dk_json_int(out, key, units / DK_TILE_UNITS);
    const int hundredths = units % DK_TILE_UNITS;
    if (!hundredths) return;
    dk_buf_char(out, '.');
    dk_buf_char(out, (char)('0' + hundredths / 10));
    if (hundredths % 10) dk_buf_char(out, (char)('0' + hundredths % 10));
}

static void write_point(dk_buf *out, const char *key, dk_xy point) {
    dk_json_object(out, key);
    write_length(out, "x", point.x);
    write_length(out, "y", point.y);
    dk_json_end_object(out);
}

static bool begins_portal(const dk_door *door, int z) {
    return door->at.z == z && door->part == 0;
}

/* A door hangs in the middle of its tile. A secret one is flush with the face of the wall that
 * players come to first, so that their light shows no recess. */
static portal portal_of(const dk_dungeon *dungeon, const dk_door *door) {
    dk_xy middle = dk_tile_middle(door->at.x, door->at.y);
    if (door->secret) {
        const bool from_inside = dungeon->rooms[door->rooms[0]].depth <=
                                 dungeon->rooms[door->rooms[door->room_count - 1]].depth;
        const int depth = from_inside ? 0 : DK_SECRET_DOOR_DEPTH;
        middle.x += dk_side_steps[door->side].x * (depth * DK_TILE_UNITS - DK_HALF_TILE);
        middle.y += dk_side_steps[door->side].y * (depth * DK_TILE_UNITS - DK_HALF_TILE);
    }
    const dk_xy along = dk_side_steps[dk_door_is_vertical(door) ? DK_SOUTH : DK_EAST];
    const dk_xy from = {middle.x - along.x * DK_HALF_TILE, middle.y - along.y * DK_HALF_TILE};
    const int length = door->span * DK_TILE_UNITS;
    return (portal){from, {from.x + along.x * length, from.y + along.y * length}};
}

static bool *hinge_at(const hinges *known, dk_xy point) {
    return &known->at[point.y / DK_HALF_TILE * known->columns + point.x / DK_HALF_TILE];
}

static void write_portals(dk_buf *out, const dk_floor_plan *plan, const hinges *found) {
    dk_json_array(out, "portals");
    for (size_t i = 0; i < plan->dungeon->door_count; i++) {
        const dk_door *door = &plan->dungeon->doors[i];
        if (!begins_portal(door, plan->z)) continue;
        const portal way = portal_of(plan->dungeon, door);
        *hinge_at(found, way.from) = *hinge_at(found, way.to) = true;
        dk_json_object(out, NULL);
        write_point(out, "position",
                    (dk_xy){(way.from.x + way.to.x) / 2, (way.from.y + way.to.y) / 2});
        dk_json_array(out, "bounds");
        write_point(out, NULL, way.from);
        write_point(out, NULL, way.to);
        dk_json_end_array(out);
        dk_json_double(out, "rotation", dk_door_is_vertical(door) ? 1.570796 : 0);
        dk_json_bool(out, "closed", true);
        dk_json_bool(out, "freestanding", false);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

static void write_hinge(dk_buf *out, dk_xy point, const hinges *known) {
    write_point(out, NULL, point);
    if (!known->end_lines) return;
    dk_json_end_array(out);
    dk_json_array(out, NULL);
    write_point(out, NULL, point);
}

/* Those that lie strictly between the two points. */
static void write_hinges_between(dk_buf *out, dk_xy from, dk_xy to, const hinges *known) {
    if (from.x != to.x && from.y != to.y) return;
    const int steps = (abs(to.x - from.x) + abs(to.y - from.y)) / DK_HALF_TILE;
    for (int n = 1; n < steps; n++) {
        const dk_xy at = {from.x + (to.x - from.x) / steps * n,
                          from.y + (to.y - from.y) / steps * n};
        if (*hinge_at(known, at)) write_hinge(out, at, known);
    }
}

/* A wall has a point wherever a portal meets it, since tabletops join things by their ends. */
static void write_walls(dk_buf *out, const dk_outline *outline, const hinges *known) {
    for (size_t i = 0; i < outline->loop_count; i++) {
        const dk_xy *points = outline->points + outline->loops[i].first;
        const size_t count = outline->loops[i].count;
        dk_json_array(out, NULL);
        write_point(out, NULL, points[0]);
        for (size_t n = 1; n <= count; n++) {
            const dk_xy next = points[n % count];
            write_hinges_between(out, points[n - 1], next, known);
            if (n < count && *hinge_at(known, next))
                write_hinge(out, next, known);
            else
                write_point(out, NULL, next);
        }
        dk_json_end_array(out);
    }
}

/* Each is an octagon with a corner at `corner` from the middle of its tile. */
static void write_pillars(dk_buf *out, const dk_floor_plan *plan, dk_xy corner) {
    const int a = corner.x, b = corner.y;
    const dk_xy octagon[] = {{-a, -b}, {a, -b}, {b, -a},  {b, a},  {a, b},
                             {-a, b},  {-b, a}, {-b, -a}, {-a, -b}};
    for (int y = 0; y < plan->dungeon->height; y++)
        for (int x = 0; x < plan->dungeon->width; x++) {
            if (!dk_plan_has(plan, x, y, DK_PLAN_PILLAR)) continue;
            const dk_xy middle = dk_tile_middle(x, y);
            dk_json_array(out, NULL);
            for (size_t i = 0; i < DK_COUNT(octagon); i++)
                write_point(out, NULL, (dk_xy){middle.x + octagon[i].x, middle.y + octagon[i].y});
            dk_json_end_array(out);
        }
}

/* Foundry may pass over objects, and MapTool lets tokens walk through them, so for those two a
 * pillar is a wall. Its sides are then over 0.3 of a tile, since Foundry thins out shorter ones. */
static void write_sight_lines(dk_buf *out, const dk_floor_plan *plan, const dk_outline *outline,
                              const hinges *known, bool for_foundry) {
    dk_json_array(out, "line_of_sight");
    write_walls(out, outline, known);
    if (for_foundry) write_pillars(out, plan, (dk_xy){16, 38});
    dk_json_end_array(out);
    dk_json_array(out, "objects_line_of_sight");
    if (!for_foundry) write_pillars(out, plan, (dk_xy){15, 35});
    dk_json_end_array(out);
}

static void write_lights(dk_buf *out, const dk_floor_plan *plan) {
    dk_json_array(out, "lights");
    for (size_t i = 0; i < plan->dungeon->entity_count; i++) {
        const dk_entity *entity = &plan->dungeon->entities[i];
        if (entity->kind != DK_ENTITY_LIGHT || entity->at.z != plan->z) continue;
        char color[16];
        snprintf(color, sizeof color, "ff%06x", entity->light.color);
        dk_json_object(out, NULL);
        write_point(out, "position", dk_light_position(plan->dungeon, entity));
        dk_json_int(out, "range", entity->light.radius);
        dk_json_int(out, "intensity", 1);
        dk_json_string(out, "color", color);
        dk_json_bool(out, "shadows", true);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

static void write_settings(dk_buf *out, const dk_drawing *drawing) {
    const dk_image_box page = drawing->scene.page;
    dk_json_double(out, "format", 0.3);
    dk_json_object(out, "resolution");
    write_point(out, "map_origin", (dk_xy){0, 0});
    write_point(out, "map_size", (dk_xy){page.width * DK_TILE_UNITS, page.height * DK_TILE_UNITS});
    dk_json_int(out, "pixels_per_grid", drawing->tile_size);
    dk_json_end_object(out);
    dk_json_object(out, "environment");
    dk_json_bool(out, "baked_lighting", false);
    dk_json_string(out, "ambient_light", "ffffffff");
    dk_json_end_object(out);
}

static dk_status write_file(const dk_dungeon *dungeon, const dk_dungeon_export_options *options,
                            bool for_foundry, dk_arena *scratch, dk_buf *out, dk_error *err) {
    dk_drawing drawing;
    dk_buf png = dk_buf_in(scratch);
    DK_TRY(dk_drawing_make(dungeon, options, DK_DRAWING_BATTLE_MAP, scratch, &drawing, err));
    DK_TRY(dk_drawing_write_png(&drawing, &png, err));

    dk_floor_plan plan;
    dk_outline outline;
    DK_TRY(dk_floor_plan_make(dungeon, options->floor, DK_SECRETS_OPEN, scratch, &plan, err));
    DK_TRY(dk_outline_trace(&plan, scratch, &outline, err));
    /* Foundry puts a wall of no length wherever one line ends and another begins. */
    hinges known = {.columns = 2 * dungeon->width + 1, .end_lines = !for_foundry};
    known.at = DK_NEW(scratch, bool, (size_t)(known.columns * (2 * dungeon->height + 1)));
    if (!known.at) return DK_FAIL_MEMORY(err);

    dk_json_object(out, NULL);
    write_settings(out, &drawing);
    write_portals(out, &plan, &known);
    write_sight_lines(out, &plan, &outline, &known, for_foundry);
    write_lights(out, &plan);
    dk_json_key(out, "image");
    dk_buf_char(out, '"');
    dk_escape_base64(out, png.data, png.size);
    dk_buf_char(out, '"');
    dk_json_end_object(out);
    return dk_buf_status(out, err);
}

static dk_status write_edition(const dk_dungeon *dungeon, const dk_dungeon_export_options *options,
                               bool for_foundry, dk_buf *out, dk_error *err) {
    dk_arena *scratch = dk_arena_scratch(out->arena);
    if (!scratch) return DK_FAIL_MEMORY(err);
    const dk_status status = write_file(dungeon, options, for_foundry, scratch, out, err);
    dk_arena_destroy(scratch);
    return status;
}

/* Foundry's own grid is 100 pixels. A picture too large for that gets a size that divides it. */
static dk_status choose_foundry_tile_size(const dk_dungeon *dungeon, int *out, dk_error *err) {
    enum { MAX_WEBP_SIDE = 16383 }; /* Its importer saves the picture as WebP. */
    static const int sizes[] = {100, 50, 25, DK_MIN_FOUNDRY_TILE_SIZE};
    const int64_t tiles = (int64_t)dungeon->width * dungeon->height;
    const int side = dungeon->width > dungeon->height ? dungeon->width : dungeon->height;
    for (size_t i = 0; i < DK_COUNT(sizes); i++) {
        *out = sizes[i];
        if (tiles * *out * *out <= DK_MAX_PICTURE_PIXELS && side * *out <= MAX_WEBP_SIDE)
            return DK_OK;
    }
    return DK_FAIL(err, DK_ERR_LIMIT,
                   "a floor of %d x %d tiles is too large for Foundry, whose squares are at least "
                   "%d pixels: it can have %d tiles, and %d to a side",
                   dungeon->width, dungeon->height, *out, DK_MAX_PICTURE_PIXELS / (*out * *out),
                   MAX_WEBP_SIDE / *out);
}

dk_status dk_dungeon_write_foundry(const dk_dungeon *dungeon,
                                   const dk_dungeon_export_options *options, dk_buf *out,
                                   dk_error *err) {
    dk_dungeon_export_options sized = *options;
    if (!sized.tile_size) DK_TRY(choose_foundry_tile_size(dungeon, &sized.tile_size, err));
    if (sized.tile_size < DK_MIN_FOUNDRY_TILE_SIZE)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "tile_size must be at least %d for Foundry, got %d",
                       DK_MIN_FOUNDRY_TILE_SIZE, sized.tile_size);
    return write_edition(dungeon, &sized, true, out, err);
}

dk_status dk_dungeon_write_uvtt(const dk_dungeon *dungeon, const dk_dungeon_export_options *options,
                                dk_buf *out, dk_error *err) {
    if (dungeon->version < 2) return write_edition(dungeon, options, false, out, err);
    /* Other tabletops take any size, so only a size that was left open is made to suit Foundry. */
    dk_dungeon_export_options sized = *options;
    dk_error too_large;
    if (!sized.tile_size &&
        choose_foundry_tile_size(dungeon, &sized.tile_size, &too_large) != DK_OK)
        sized.tile_size = 0;
    return write_edition(dungeon, &sized, true, out, err);
}
