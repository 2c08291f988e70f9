/* What stands on a floor: pillars, stairs, doors and entities. */
#include "export/dungeon/art/inks.h"
#include "export/dungeon/picture/drawing.h"

static void draw_fixtures(dk_drawing *drawing) {
    const dk_floor_plan *plan = &drawing->plan;
    const dk_box bounds = plan->bounds;
    for (int y = bounds.y; y < bounds.y + bounds.height; y++)
        for (int x = bounds.x; x < bounds.x + bounds.width; x++) {
            const char tile = dk_dungeon_tile(plan->dungeon, x, y, plan->z);
            const dk_symbol_instance instance = {.at = dk_tile_middle(x, y)};
            if (tile == DK_TILE_UP) dk_icon_draw(&drawing->icons, DK_ICON_STAIRS_UP, instance);
            if (tile == DK_TILE_DOWN) dk_icon_draw(&drawing->icons, DK_ICON_STAIRS_DOWN, instance);
            if (dk_plan_has(plan, x, y, DK_PLAN_PILLAR))
                dk_icon_draw(&drawing->icons, DK_ICON_PILLAR, instance);
        }
}

static void draw_trapped_tiles(dk_drawing *drawing) {
    const int path = dk_scene_path(&drawing->scene);
    const dk_box bounds = drawing->plan.bounds;
    for (int y = bounds.y; y < bounds.y + bounds.height; y++)
        for (int x = bounds.x; x < bounds.x + bounds.width; x++)
            if (dk_plan_has(&drawing->plan, x, y, DK_PLAN_TRAPPED))
                dk_scene_box(&drawing->scene, (dk_image_box){x * DK_TILE_UNITS, y * DK_TILE_UNITS,
                                                             DK_TILE_UNITS, DK_TILE_UNITS});
    dk_scene_draw(&drawing->scene, path, (dk_paint){.fill = 0xd0382c2cU});
}

/* The way through the wall, which is drawn as solid. */
static void draw_secret_way(dk_scene *scene, const dk_door *door) {
    const dk_xy middle = dk_tile_middle(door->at.x, door->at.y);
    const dk_xy out = dk_side_steps[door->side];
    const int back = DK_HALF_TILE;
    const int on = DK_SECRET_DOOR_DEPTH * DK_TILE_UNITS - back;
    const int path = dk_scene_path(scene);
    dk_scene_segment(scene, (dk_xy){middle.x - out.x * back, middle.y - out.y * back},
                     (dk_xy){middle.x + out.x * on, middle.y + out.y * on});
    dk_scene_draw(scene, path, (dk_paint){.line = DK_INK_VIOLET, .width = 30});
}

static void draw_doors(dk_drawing *drawing) {
    const dk_dungeon *dungeon = drawing->plan.dungeon;
    for (size_t i = 0; i < dungeon->door_count; i++) {
        const dk_door *door = &dungeon->doors[i];
        if (door->at.z != drawing->plan.z) continue;
        if (door->secret && drawing->kind == DK_DRAWING_BATTLE_MAP) continue;
        if (door->secret) draw_secret_way(&drawing->scene, door);
        dk_icon_draw(
            &drawing->icons, dk_icon_of_door(door),
            (dk_symbol_instance){.at = dk_tile_middle(door->at.x, door->at.y),
                                 .tint = door->lock ? DK_INK_OF(door->lock->color) : DK_NO_INK});
    }
}

void dk_drawing_add_monster_token(dk_drawing *drawing, char letter, dk_symbol_instance instance) {
    const char text[] = {letter, 0};
    const int percent =
        (instance.percent ? instance.percent : 100) * (letter == 'W' ? 66 : 76) / 100;
    dk_icon_draw(&drawing->icons, DK_ICON_LETTER_TOKEN, instance);
    const size_t first = drawing->scene.instance_count;
    instance.at.x -= dk_stroke_font_width(text, percent) / 2;
    dk_stroke_font_write(&drawing->font, text, instance.at,
                         (dk_text_style){.percent = percent, .ink = DK_INK_WHITE});
    /* The pointer may rest on the letter as well as on the token. */
    if (!drawing->scene.failed) drawing->scene.instances[first].title = instance.title;
}

static void draw_entity(dk_drawing *drawing, const dk_entity *entity) {
    const dk_dungeon *dungeon = drawing->plan.dungeon;
    dk_symbol_instance instance = {.at = dk_tile_middle(entity->at.x, entity->at.y),
                                   .title = entity->name};
    if (entity->kind == DK_ENTITY_TRAP) instance.title = entity->trap.type;
    if (entity->kind == DK_ENTITY_KEY) instance.tint = DK_INK_OF(entity->lock->color);
    if (entity->kind == DK_ENTITY_LIGHT) {
        instance.at = dk_light_position(dungeon, entity);
        instance.tint = DK_INK_OF(entity->light.color);
    }
    char letter = 0;
    if (entity->kind == DK_ENTITY_MONSTER)
        letter = dk_monster_letter(&drawing->letters, entity->name);
    if (entity == drawing->letters.boss)
        dk_icon_draw(&drawing->icons, DK_ICON_BOSS, instance);
    else if (letter)
        dk_drawing_add_monster_token(drawing, letter, instance);
    else
        dk_icon_draw(&drawing->icons, dk_icon_of_entity(dungeon, entity), instance);
}

/* Lights can share a tile with other things, so they go on first. */
static void draw_entities(dk_drawing *drawing, bool lights) {
    const dk_dungeon *dungeon = drawing->plan.dungeon;
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        const dk_entity *entity = &dungeon->entities[i];
        if (entity->at.z != drawing->plan.z || (entity->kind == DK_ENTITY_LIGHT) != lights)
            continue;
        if (entity->kind == DK_ENTITY_MARKER || entity->water) continue;
        if (drawing->kind != DK_DRAWING_BATTLE_MAP || dk_entity_is_scenery(entity))
            draw_entity(drawing, entity);
    }
}

void dk_drawing_add_contents(dk_drawing *drawing) {
    const dk_point start = drawing->plan.dungeon->start;
    const bool battle = drawing->kind == DK_DRAWING_BATTLE_MAP;
    if (!battle) draw_trapped_tiles(drawing);
    draw_entities(drawing, true);
    draw_fixtures(drawing);
    draw_doors(drawing);
    draw_entities(drawing, false);
    if (!battle && start.z == drawing->plan.z)
        dk_icon_draw(&drawing->icons, DK_ICON_START,
                     (dk_symbol_instance){.at = dk_tile_middle(start.x, start.y)});
}
