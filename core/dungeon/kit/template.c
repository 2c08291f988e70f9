/* Templates: turning a plan and everything on it, and looking one up. */
#include "dungeon/kit/template.h"

#include "delvekit/text.h"

static dk_point turn_point(const dk_grid *from, dk_point at) {
    return (dk_point){from->height - 1 - at.y, at.x, at.z};
}

static dk_box turn_box(const dk_grid *from, dk_box box) {
    return (dk_box){from->height - box.y - box.height, box.x, box.height, box.width};
}

static dk_template_connection turn_connection(const dk_grid *from,
                                              dk_template_connection connection, int width) {
    /* A doorway that ran south now runs west, so its last tile becomes its first. */
    if (!dk_is_vertical(connection.side)) connection.at.y += width - 1;
    return (dk_template_connection){turn_point(from, connection.at), dk_turn(connection.side, 1)};
}

static dk_spawn turn_spawn(const dk_grid *from, dk_spawn spawn) {
    dk_entity *entity = &spawn.entity;
    entity->at = turn_point(from, entity->at);
    if (entity->kind == DK_ENTITY_TRAP) {
        entity->trap.area = turn_box(from, entity->trap.area);
        entity->trap.activation = turn_box(from, entity->trap.activation);
    }
    return spawn;
}

static bool turn_shape(const dk_template *plan, const dk_template_shape *from,
                       dk_template_shape *to, int door_width, dk_arena *arena) {
    const dk_grid *grid = &from->grid;
    if (!dk_grid_create(&to->grid, grid->height, grid->width, grid->floors, arena)) return false;
    to->marks = DK_NEW(arena, unsigned char, (size_t)dk_grid_size(grid));
    to->connections = DK_NEW(arena, dk_template_connection, (size_t)plan->connection_count);
    to->spawns = DK_NEW(arena, dk_spawn, (size_t)plan->spawn_count);
    if (!to->marks || !to->connections || !to->spawns) return false;

    for (int i = 0; i < dk_grid_size(grid); i++) {
        const int turned = dk_grid_index(&to->grid, turn_point(grid, dk_grid_point(grid, i)));
        to->grid.tiles[turned] = grid->tiles[i];
        to->marks[turned] = from->marks[i];
    }
    for (int i = 0; i < plan->connection_count; i++)
        to->connections[i] = turn_connection(grid, from->connections[i], door_width);
    for (int i = 0; i < plan->spawn_count; i++) to->spawns[i] = turn_spawn(grid, from->spawns[i]);
    to->center = turn_point(grid, from->center);
    return true;
}

bool dk_template_rotate(dk_template *plan, int door_width, dk_arena *arena) {
    for (int turns = 1; turns < DK_SIDES; turns++)
        if (!turn_shape(plan, &plan->shapes[turns - 1], &plan->shapes[turns], door_width, arena))
            return false;
    return true;
}

const dk_template *dk_kit_find(const dk_kit *kit, const char *name) {
    dk_hash_probe probe = dk_hash_table_probe(&kit->by_name, dk_name_hash(name));
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);) {
        const dk_template *plan = found.pointer;
        if (dk_name_equal(plan->name, name)) return plan;
    }
    return NULL;
}

const char *dk_template_name(const dk_template *plan) {
    return plan->name;
}

const char *const *dk_template_tags(const dk_template *plan) {
    return plan->tag_names;
}
