#include "export/dungeon/tiled/objects.h"

#include "export/dungeon/tiled/sheet.h"

typedef struct object_writer {
    const dk_dungeon *dungeon;
    int z;
    int size; /* Of a tile, in pixels. */
    dk_tiled *map;
    int first_door_id;
    dk_buf text; /* For a property's value. */
} object_writer;

/* Opens the object and its properties. */
static void begin_tile_object(object_writer *w, const char *name, const char *type, dk_point at,
                              dk_icon icon) {
    dk_tiled_begin_object(w->map, &(dk_tiled_object){.name = name,
                                                     .type = type,
                                                     .x = at.x * w->size,
                                                     .y = at.y * w->size,
                                                     .width = w->size,
                                                     .height = w->size,
                                                     .gid = 1 + DK_SHEET_FIRST_ICON + (int)icon});
    dk_json_array(w->map->out, "properties");
}

/* A point in the middle of its tile. Opens the object and its properties. */
static void begin_point(object_writer *w, const dk_entity *entity) {
    dk_tiled_begin_object(w->map, &(dk_tiled_object){.name = entity->name,
                                                     .type = dk_entity_kind_names[entity->kind],
                                                     .x = entity->at.x * w->size + w->size / 2,
                                                     .y = entity->at.y * w->size + w->size / 2});
    dk_json_array(w->map->out, "properties");
}

static void end_object(object_writer *w) {
    dk_json_end_array(w->map->out);
    dk_json_end_object(w->map->out);
}

/* Writes what has been put in `w->text`, and empties it. */
static void write_text_property(object_writer *w, const char *name) {
    const char *value = dk_buf_text(&w->text);
    if (value) dk_tiled_string_property(w->map->out, name, value);
    w->text.size = 0;
}

static void write_room(object_writer *w, const dk_room *room, int id) {
    dk_buf *out = w->map->out;
    dk_tiled_begin_object(w->map,
                          &(dk_tiled_object){.name = room->plan ? dk_template_name(room->plan) : "",
                                             .type = "room",
                                             .x = room->box.x * w->size,
                                             .y = room->box.y * w->size,
                                             .width = room->box.width * w->size,
                                             .height = room->box.height * w->size});
    dk_json_array(out, "properties");
    dk_tiled_int_property(out, "room", id);
    dk_tiled_int_property(out, "depth", room->depth);
    if (room->hidden) dk_tiled_bool_property(out, "hidden", true);
    /* Version 1's maps have no such property, and stay as they are. */
    if (room->description && w->dungeon->version > 1)
        dk_tiled_string_property(out, "description", room->description);
    if (room->node) dk_tiled_string_property(out, "node", room->node);
    if (room->data) dk_tiled_string_property(out, "data", room->data);
    /* Godot's importer, YATI, would otherwise make the room one solid body. */
    dk_tiled_string_property(out, "godot_node_type", "area");
    end_object(w);
}

static void write_door(object_writer *w, const dk_door *door) {
    begin_tile_object(w, "", "door", door->at, dk_icon_of_door(door));
    dk_tiled_int_property(w->map->out, "room", door->rooms[0]);
    if (door->secret) dk_tiled_bool_property(w->map->out, "secret", true);
    if (door->lock) dk_tiled_string_property(w->map->out, "lock", door->lock->name);
    end_object(w);
}

/* Ties the key to the first door on this floor that it opens, if there is one. */
static void write_key_properties(object_writer *w, const dk_entity *key) {
    dk_tiled_string_property(w->map->out, "lock", key->lock->name);
    int id = w->first_door_id;
    for (size_t i = 0; i < w->dungeon->door_count; i++) {
        const dk_door *door = &w->dungeon->doors[i];
        if (door->at.z != w->z) continue;
        if (door->lock == key->lock) {
            dk_tiled_object_property(w->map->out, "door", id);
            return;
        }
        id++;
    }
}

static void write_trap_properties(dk_buf *out, const dk_entity *trap) {
    const dk_box area = trap->trap.area;
    const dk_box activation = trap->trap.activation;
    dk_tiled_int_property(out, "area_x", area.x);
    dk_tiled_int_property(out, "area_y", area.y);
    dk_tiled_int_property(out, "area_width", area.width);
    dk_tiled_int_property(out, "area_height", area.height);
    dk_tiled_int_property(out, "activation_x", activation.x);
    dk_tiled_int_property(out, "activation_y", activation.y);
    dk_tiled_int_property(out, "activation_width", activation.width);
    dk_tiled_int_property(out, "activation_height", activation.height);
}

static void write_entity(object_writer *w, const dk_entity *entity) {
    dk_buf *out = w->map->out;
    const char *name = entity->kind == DK_ENTITY_TRAP ? entity->trap.type : entity->name;
    if (entity->kind == DK_ENTITY_MARKER || entity->water)
        begin_point(w, entity);
    else
        begin_tile_object(w, name ? name : "", dk_entity_kind_names[entity->kind], entity->at,
                          dk_icon_of_entity(w->dungeon, entity));
    dk_tiled_int_property(out, "room", entity->room);
    if (entity->level) dk_tiled_int_property(out, "level", entity->level);
    if (entity->boss) dk_tiled_bool_property(out, "boss", true);
    if (entity->class_name) dk_tiled_string_property(out, "class", entity->class_name);
    if (entity->data) dk_tiled_string_property(out, "data", entity->data);
    if (entity->kind == DK_ENTITY_MONSTER && entity->monster && entity->monster->data &&
        !w->dungeon->player_view)
        dk_tiled_string_property(out, "monster_data", entity->monster->data);
    if (entity->kind == DK_ENTITY_KEY) write_key_properties(w, entity);
    if (entity->kind == DK_ENTITY_TRAP) write_trap_properties(out, entity);
    if (entity->kind == DK_ENTITY_LIGHT) {
        dk_tiled_int_property(out, "radius", entity->light.radius);
        dk_buf_printf(&w->text, "#%06x", entity->light.color);
        write_text_property(w, "color");
    }
    if (entity->holds_loot) {
        dk_loot_write_items(entity->items, entity->item_count, &w->text, NULL);
        write_text_property(w, "items");
    }
    end_object(w);
}

dk_status dk_dungeon_write_tiled_objects(const dk_dungeon *dungeon, int z, dk_tiled *map,
                                         dk_error *err) {
    object_writer w = {.dungeon = dungeon,
                       .z = z,
                       .size = map->tile_width,
                       .map = map,
                       .text = dk_buf_in(map->out->arena)};

    /* Hidden at first, since Tiled would draw a grey box over every room. */
    dk_tiled_begin_object_layer(map, "rooms", false);
    for (size_t id = 0; id < dungeon->room_count; id++) {
        const dk_room *room = &dungeon->rooms[id];
        if (z >= room->z && z < room->z + room->floors) write_room(&w, room, (int)id);
    }
    dk_tiled_end_layer(map);

    w.first_door_id = map->next_object_id;
    dk_tiled_begin_object_layer(map, "doors", true);
    for (size_t i = 0; i < dungeon->door_count; i++)
        if (dungeon->doors[i].at.z == z) write_door(&w, &dungeon->doors[i]);
    dk_tiled_end_layer(map);

    dk_tiled_begin_object_layer(map, "entities", true);
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        const dk_entity *entity = &dungeon->entities[i];
        /* Water has a tile layer, and needs an object only where something lies in it. */
        if (entity->at.z == z && (!entity->water || entity->item_count)) write_entity(&w, entity);
    }
    if (dungeon->start.z == z) {
        begin_tile_object(&w, "start", "start", dungeon->start, DK_ICON_START);
        dk_tiled_int_property(map->out, "room", dungeon->start_room);
        end_object(&w);
    }
    dk_tiled_end_layer(map);
    return dk_buf_status(&w.text, err);
}
