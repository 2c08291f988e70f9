/* An adventure as JSON. */
#include "delvekit/json.h"

#include "adventure/versions.h"
#include "delvekit/adventure.h"

static void write_place(const char *key, const dk_place *place, dk_buf *out) {
    dk_json_object(out, key);
    dk_json_string(out, "name", place->name);
    dk_json_int(out, "x", place->x);
    dk_json_int(out, "y", place->y);
    dk_json_end_object(out);
}

static void write_texts(const char *key, const char *const *texts, size_t count, dk_buf *out) {
    dk_json_array(out, key);
    for (size_t i = 0; i < count; i++) dk_json_string(out, NULL, texts[i]);
    dk_json_end_array(out);
}

static int dungeon_version(const dk_adventure *adventure) {
    dk_error err;
    const adv_version *version =
        (const adv_version *)dk_version_find(&dk_adventure_versions, adventure->version, &err);
    return version ? version->dungeon : adventure->version;
}

void dk_adventure_write_json(const dk_adventure *adventure, dk_buf *out) {
    dk_json_string(out, "goal", adventure->goal);
    write_place("town", adventure->journey.town, out);
    write_place("entrance", adventure->journey.dungeon, out);
    dk_json_object(out, "map");
    dk_map_write_json(adventure->journey.map, out);
    dk_json_end_object(out);
    dk_json_object(out, "dungeon");
    dk_json_int(out, "version", dungeon_version(adventure));
    dk_dungeon_write_json(adventure->dungeon, out);
    dk_json_end_object(out);
    write_texts("room_names", adventure->room_names, adventure->dungeon->room_count, out);
    dk_json_bytes(out, "entities", adventure->entities.data, adventure->entities.size);
    dk_json_bytes(out, "actions", adventure->actions.data, adventure->actions.size);
    write_texts("walkthrough", adventure->walkthrough, adventure->walkthrough_count, out);
}
