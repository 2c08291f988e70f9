/* A dungeon as JSON. */
#include "delvekit/json.h"
#include "dungeon/kit/template.h"

/* For the library's own words, which need no escaping. */
DK_JSON_INLINE void write_word(dk_buf *out, const char *key, const char *word) {
    dk_json_key(out, key);
    dk_buf_char(out, '"');
    dk_buf_put(out, word);
    dk_buf_char(out, '"');
}

static void write_point(dk_buf *out, dk_point at) {
    dk_json_int(out, "x", at.x);
    dk_json_int(out, "y", at.y);
    dk_json_int(out, "z", at.z);
}

DK_JSON_INLINE void write_point_object(dk_buf *out, const char *key, dk_point at) {
    dk_json_object(out, key);
    write_point(out, at);
    dk_json_end_object(out);
}

static void write_box(dk_buf *out, const char *key, dk_box box) {
    dk_json_object(out, key);
    dk_json_int(out, "x", box.x);
    dk_json_int(out, "y", box.y);
    dk_json_int(out, "width", box.width);
    dk_json_int(out, "height", box.height);
    dk_json_end_object(out);
}

DK_JSON_INLINE void write_ints(dk_buf *out, const char *key, const int *values, size_t count) {
    dk_json_array(out, key);
    for (size_t i = 0; i < count; i++) dk_json_int(out, NULL, values[i]);
    dk_json_end_array(out);
}

static void write_data(dk_buf *out, const char *key, const char *data) {
    if (data) dk_json_raw(out, key, data, strlen(data));
}

static void write_floors(const dk_dungeon *dungeon, dk_buf *out) {
    const size_t width = (size_t)dungeon->width;
    const char *row = dungeon->tiles;
    dk_json_array(out, "floors");
    for (int z = 0; z < dungeon->floors; z++) {
        dk_json_object(out, NULL);
        dk_json_array(out, "tiles");
        char *at = dk_buf_room(out, (width + 3) * (size_t)dungeon->height);
        if (!at) return;
        for (int y = 0; y < dungeon->height; y++, row += width) {
            if (y) *at++ = ',';
            *at++ = '"';
            memcpy(at, row, width);
            at += width;
            *at++ = '"';
        }
        out->size = (size_t)(at - out->data);
        dk_json_end_array(out);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

static void write_joint(const dk_joint *joint, dk_buf *out) {
    dk_json_object(out, NULL);
    dk_json_int(out, "room", joint->room);
    switch (joint->kind) {
    case DK_JOINT_CONNECTION: dk_json_int(out, "connection", joint->connection); break;
    case DK_JOINT_PASSAGE: write_point_object(out, "passage", joint->at); break;
    case DK_JOINT_STAIRS: write_point_object(out, "stairs", joint->at); break;
    }
    if (joint->secret) dk_json_bool(out, "secret", true);
    if (joint->lock) dk_json_string(out, "lock", joint->lock->name);
    dk_json_end_object(out);
}

static void write_pairs(dk_buf *out, const char *key, const dk_point *points, int count) {
    dk_json_array(out, key);
    for (int i = 0; i < count; i++) write_ints(out, NULL, (int[]){points[i].x, points[i].y}, 2);
    dk_json_end_array(out);
}

static void write_role(const dk_room *room, dk_buf *out) {
    if (room->node) dk_json_string(out, "node", room->node);
    if (room->exit) dk_json_bool(out, "exit", true);
    if (room->boss) dk_json_bool(out, "boss", true);
    if (!room->key_count) return;
    dk_json_array(out, "keys");
    for (size_t i = 0; i < room->key_count; i++) dk_json_string(out, NULL, room->keys[i]->name);
    dk_json_end_array(out);
}

static void write_prefab(const dk_room *room, dk_buf *out) {
    dk_json_string(out, "template", room->plan->name);
    dk_json_int(out, "rotation", room->rotation);
    const dk_template *plan = room->plan;
    if (plan->path) write_pairs(out, "path", plan->path, plan->path_length);
    if (plan->recesses) write_pairs(out, "recesses", plan->recesses, plan->recess_count);
    write_role(room, out);
    dk_json_array(out, "tags");
    for (const char **tag = room->plan->tag_names; *tag; tag++) dk_json_string(out, NULL, *tag);
    dk_json_end_array(out);
    dk_json_array(out, "joints");
    for (size_t i = 0; i < room->joint_count; i++) write_joint(&room->joints[i], out);
    dk_json_end_array(out);
}

static void write_room(const dk_room *room, size_t id, dk_buf *out) {
    dk_json_object(out, NULL);
    dk_json_int(out, "id", (int64_t)id);
    write_point(out, (dk_point){room->box.x, room->box.y, room->z});
    dk_json_int(out, "width", room->box.width);
    dk_json_int(out, "height", room->box.height);
    dk_json_int(out, "depth", room->depth);
    if (room->floors > 1) dk_json_int(out, "floors", room->floors);
    if (room->cap) dk_json_bool(out, "cap", true);
    if (room->hidden) dk_json_bool(out, "hidden", true);
    if (room->plan) write_prefab(room, out);
    if (room->name) dk_json_string(out, "name", room->name);
    if (room->description) dk_json_string(out, "description", room->description);
    write_data(out, "data", room->data);
    dk_json_end_object(out);
}

static void write_door(const dk_door *door, dk_buf *out) {
    dk_json_object(out, NULL);
    write_point(out, door->at);
    write_ints(out, "rooms", door->rooms, door->room_count);
    dk_json_bool(out, "secret", door->secret);
    if (door->lock) dk_json_string(out, "lock", door->lock->name);
    dk_json_end_object(out);
}

static void write_link(const dk_link *link, dk_buf *out) {
    dk_json_object(out, NULL);
    write_ints(out, "rooms", link->rooms, 2);
    write_word(out, "kind", dk_link_kind_names[link->kind]);
    if (link->secret) dk_json_bool(out, "secret", true);
    if (link->lock) dk_json_string(out, "lock", link->lock->name);
    dk_json_end_object(out);
}

static void write_color(dk_buf *out, uint32_t color) {
    char text[] = "#rrggbb";
    for (int i = 6; i > 0; i--, color >>= 4) text[i] = "0123456789abcdef"[color & 15];
    write_word(out, "color", text);
}

static void write_entity(const dk_entity *entity, bool player_view, dk_buf *out) {
    dk_json_object(out, NULL);
    write_word(out, "kind", dk_entity_kind_names[entity->kind]);
    write_point(out, entity->at);
    dk_json_int(out, "room", entity->room);
    if (entity->name) dk_json_string(out, "name", entity->name);
    if (entity->boss) dk_json_bool(out, "boss", true);
    if (entity->class_name) dk_json_string(out, "class", entity->class_name);
    if (entity->holds_loot || entity->kind == DK_ENTITY_MONSTER)
        dk_json_int(out, "level", entity->level);
    if (entity->holds_loot) dk_loot_write_items(entity->items, entity->item_count, out, "items");
    if (entity->kind == DK_ENTITY_KEY) dk_json_string(out, "lock", entity->lock->name);
    if (entity->kind == DK_ENTITY_TRAP) {
        const dk_box area = entity->trap.area;
        dk_json_string(out, "type", entity->trap.type);
        write_ints(out, "size", (int[]){area.width, area.height}, 2);
        write_box(out, "area", area);
        write_box(out, "activation", entity->trap.activation);
    }
    if (entity->kind == DK_ENTITY_LIGHT) {
        dk_json_int(out, "radius", entity->light.radius);
        write_color(out, entity->light.color);
    }
    write_data(out, "data", entity->data);
    if (entity->kind == DK_ENTITY_MONSTER && entity->monster && !player_view)
        write_data(out, "monster_data", entity->monster->data);
    dk_json_end_object(out);
}

static void write_nav_cell(const dk_nav_cell *cell, dk_buf *out) {
    const dk_box box = cell->box;
    const int right = box.x + box.width, bottom = box.y + box.height;
    const int corners[][2] = {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}};
    dk_json_object(out, NULL);
    dk_json_int(out, "z", cell->z);
    dk_json_array(out, "polygon");
    for (size_t i = 0; i < DK_COUNT(corners); i++) write_ints(out, NULL, corners[i], 2);
    dk_json_end_array(out);
    write_ints(out, "neighbours", cell->neighbours, cell->neighbour_count);
    dk_json_end_object(out);
}

/* About the size of the whole, so that the buffer is seldom moved. A large one is left to grow,
 * since that is where writing can be stopped. */
static size_t room_to_reserve(const dk_dungeon *dungeon) {
    const size_t most = 128 << 10;
    const size_t likely =
        (size_t)(dungeon->width + 3) * (size_t)(dungeon->height * dungeon->floors) +
        300 * dungeon->room_count + 250 * dungeon->entity_count + 90 * dungeon->navmesh_count;
    return likely < most ? likely : most;
}

void dk_dungeon_write_json(const dk_dungeon *dungeon, dk_buf *out) {
    dk_buf_room(out, room_to_reserve(dungeon));
    if (dungeon->title) dk_json_string(out, "title", dungeon->title);
    write_word(out, "style", dk_dungeon_style_names[dungeon->style]);
    if (dungeon->player_view) write_word(out, "view", "player");
    dk_json_int(out, "width", dungeon->width);
    dk_json_int(out, "height", dungeon->height);
    dk_json_object(out, "origin");
    dk_json_int(out, "x", dungeon->origin_x);
    dk_json_int(out, "y", dungeon->origin_y);
    dk_json_end_object(out);
    write_point_object(out, "start", dungeon->start);
    write_floors(dungeon, out);

    dk_json_array(out, "rooms");
    for (size_t i = 0; i < dungeon->room_count && !out->failed; i++)
        write_room(&dungeon->rooms[i], i, out);
    dk_json_end_array(out);
    dk_json_array(out, "doors");
    for (size_t i = 0; i < dungeon->door_count && !out->failed; i++)
        write_door(&dungeon->doors[i], out);
    dk_json_end_array(out);
    dk_json_array(out, "links");
    for (size_t i = 0; i < dungeon->link_count && !out->failed; i++)
        write_link(&dungeon->links[i], out);
    dk_json_end_array(out);
    dk_json_array(out, "entities");
    for (size_t i = 0; i < dungeon->entity_count && !out->failed; i++)
        write_entity(&dungeon->entities[i], dungeon->player_view, out);
    dk_json_end_array(out);

    if (!dungeon->navmesh) return;
    dk_json_array(out, "navmesh");
    for (size_t i = 0; i < dungeon->navmesh_count && !out->failed; i++)
        write_nav_cell(&dungeon->navmesh[i], out);
    dk_json_end_array(out);
}
