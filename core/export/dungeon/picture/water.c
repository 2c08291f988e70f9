/* Pools. Thick, round-ended strokes between neighbouring tiles run together into one shape. */
#include "export/dungeon/art/inks.h"
#include "export/dungeon/picture/drawing.h"

enum { SHORE_WIDTH = 104, WATER_WIDTH = 96, DEEP_WIDTH = 110, SALT_RIPPLE = 30 };

static bool is_water(const dk_floor_plan *plan, int x, int y) {
    return dk_plan_has(plan, x, y, DK_PLAN_WATER);
}

static bool is_deep(const dk_floor_plan *plan, int x, int y) {
    for (int side = DK_NORTH; side <= DK_WEST; side++)
        if (!is_water(plan, x + dk_side_steps[side].x, y + dk_side_steps[side].y)) return false;
    return is_water(plan, x, y);
}

typedef bool tile_test(const dk_floor_plan *plan, int x, int y);

/* A path that joins each such tile to those after it. It cuts a corner only beside a third. */
static int join_tiles(dk_drawing *drawing, tile_test *is_in) {
    static const dk_xy steps[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    const dk_floor_plan *plan = &drawing->plan;
    const int path = dk_scene_path(&drawing->scene);
    for (size_t i = 0; i < plan->dungeon->entity_count; i++) {
        const dk_entity *entity = &plan->dungeon->entities[i];
        const int x = entity->at.x, y = entity->at.y;
        if (!entity->water || entity->at.z != plan->z || !is_in(plan, x, y)) continue;
        const dk_xy middle = dk_tile_middle(x, y);
        dk_scene_segment(&drawing->scene, middle, (dk_xy){middle.x + 1, middle.y});
        for (const dk_xy *step = steps; step < steps + DK_COUNT(steps); step++)
            if (is_in(plan, x + step->x, y + step->y) &&
                (is_in(plan, x + step->x, y) || is_in(plan, x, y + step->y)))
                dk_scene_segment(&drawing->scene, middle, dk_tile_middle(x + step->x, y + step->y));
    }
    return path;
}

static bool has_water(const dk_floor_plan *plan) {
    for (size_t i = 0; i < plan->dungeon->entity_count; i++)
        if (plan->dungeon->entities[i].water && plan->dungeon->entities[i].at.z == plan->z)
            return true;
    return false;
}

static int add_ripples(dk_drawing *drawing) {
    const dk_floor_plan *plan = &drawing->plan;
    const int path = dk_scene_path(&drawing->scene);
    for (size_t i = 0; i < plan->dungeon->entity_count; i++) {
        const dk_entity *entity = &plan->dungeon->entities[i];
        const dk_point at = entity->at;
        if (!entity->water || at.z != plan->z || dk_position_hash(at.x, at.y, SALT_RIPPLE) % 3)
            continue;
        const dk_xy middle = dk_tile_middle(at.x, at.y);
        dk_scene_segment(&drawing->scene, (dk_xy){middle.x - 24, middle.y - 7},
                         (dk_xy){middle.x + 8, middle.y - 7});
        dk_scene_segment(&drawing->scene, (dk_xy){middle.x - 6, middle.y + 8},
                         (dk_xy){middle.x + 24, middle.y + 8});
    }
    return path;
}

void dk_drawing_add_water(dk_drawing *drawing) {
    if (!has_water(&drawing->plan)) return;
    dk_scene *scene = &drawing->scene;
    const int pools = join_tiles(drawing, is_water);
    dk_scene_draw(scene, pools, (dk_paint){.line = DK_INK_BLUE, .width = SHORE_WIDTH});
    dk_scene_draw(scene, pools, (dk_paint){.line = DK_INK_WATER, .width = WATER_WIDTH});
    dk_scene_draw(scene, join_tiles(drawing, is_deep),
                  (dk_paint){.line = 0x86bcd6ffU, .width = DEEP_WIDTH});
    dk_scene_draw(scene, add_ripples(drawing), (dk_paint){.line = 0x2f629c90U, .width = 4});
}
