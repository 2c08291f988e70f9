/* The story as an entities file and an actions file, laid out for people to read and edit. */
#include "adventure/story/story.h"
#include "delvekit/json.h"
#include "delvekit/text.h"

/* DOT has no way to write a backslash before a quote, so it gets the look-alike U+29F5. */
static void put_description(const char *text, dk_buf *out) {
    for (; *text; text++) {
        if (*text == '"')
            dk_buf_put(out, "\\\"");
        else if (*text == '\\')
            dk_buf_put(out, "\xe2\xa7\xb5");
        else
            dk_buf_char(out, (char)((unsigned char)*text < ' ' ? ' ' : *text));
    }
}

static void put_node(const adv_entity *entity, const char *indent, dk_buf *out) {
    dk_buf_printf(out, "%s\"%s\" [description = \"", indent, entity->name);
    put_description(entity->text, out);
    dk_buf_put(out, "\"];\n");
}

/* A `place` of NULL is the store, where things wait for the action that produces them. */
static void put_things(const adv_story *story, const adv_entity *place, dk_buf *out) {
    static const char *const groups[] = {[ADV_ARTEFACT] = "artefacts",
                                         [ADV_FURNITURE] = "furniture",
                                         [ADV_CHARACTER] = "characters"};
    for (adv_kind kind = ADV_ARTEFACT; kind <= ADV_CHARACTER; kind++) {
        bool any = false;
        for (size_t i = 0; i < story->entities.count; i++) {
            const adv_entity *thing = story->entities.items[i];
            if (thing->kind != kind || (thing->source ? NULL : thing->parent) != place) continue;
            if (!any) dk_buf_printf(out, "      subgraph %s {\n", groups[kind]);
            any = true;
            put_node(thing, "        ", out);
        }
        if (any) dk_buf_put(out, "      }\n");
    }
}

static void put_path(const adv_entity *from, const adv_entity *to, dk_buf *out) {
    static const char *const names[ADV_DIRECTIONS] = {"north", "northeast", "east", "southeast",
                                                      "south", "southwest", "west", "northwest",
                                                      "up",    "down",      "in",   "out"};
    dk_buf_printf(out, "    \"%s\" -> \"%s\"", from->name, to->name);
    for (int i = 0; i < ADV_DIRECTIONS; i++)
        if (from->neighbours[i] == to) dk_buf_printf(out, " [direction = \"%s\"]", names[i]);
    dk_buf_put(out, ";\n");
}

void dk_adv_write_entities(const adv_story *story, dk_buf *out) {
    dk_buf_put(out, "digraph layout {\n  subgraph locations {\n");
    for (size_t i = 0, number = 0; i < story->entities.count; i++) {
        const adv_entity *location = story->entities.items[i];
        if (location->kind != ADV_LOCATION) continue;
        dk_buf_printf(out, "    subgraph cluster%03zu {\n", ++number);
        put_node(location, "      ", out);
        put_things(story, location, out);
        dk_buf_put(out, "    }\n");
    }
    dk_buf_put(out, "    subgraph cluster_store {\n      storeroom;\n");
    put_things(story, NULL, out);
    dk_buf_put(out, "    }\n  }\n  subgraph paths {\n");
    for (size_t i = 0; i < story->entities.count; i++) {
        const adv_entity *from = story->entities.items[i];
        for (size_t k = 0; k < from->exits.count; k++) put_path(from, from->exits.items[k], out);
    }
    dk_buf_put(out, "  }\n}\n");
}

static void put_names(const char *key, const adv_list *list, int health, dk_buf *out) {
    if (!list->count && health <= 0) return;
    dk_json_array(out, key);
    for (size_t i = 0; i < list->count; i++) dk_json_string(out, NULL, list->items[i]->name);
    for (int i = 0; i < health; i++) dk_json_string(out, NULL, "health");
    dk_json_end_array(out);
}

static void put_action(const adv_action *action, dk_buf *out) {
    dk_json_object(out, NULL);
    dk_json_array(out, "triggers");
    for (const char *const *trigger = dk_adv_triggers[action->verb]; *trigger; trigger++)
        dk_json_string(out, NULL, *trigger);
    if (action->extra_trigger &&
        dk_choice_find(dk_adv_triggers[action->verb], action->extra_trigger) < 0)
        dk_json_string(out, NULL, action->extra_trigger);
    dk_json_end_array(out);
    put_names("subjects", &action->subjects, 0, out);
    put_names("consumed", &action->consumed, -action->health, out);
    put_names("produced", &action->produced, action->health, out);
    dk_json_string(out, "narration", action->narration);
    dk_json_end_object(out);
}

void dk_adv_write_actions(const adv_story *story, const char *goal, dk_buf *out) {
    dk_json_object(out, NULL);
    dk_json_string(out, "goal", goal);
    dk_json_array(out, "actions");
    for (const adv_action *action = story->actions; action; action = action->next) {
        dk_buf_put(out, action == story->actions ? "\n  " : ",\n  ");
        put_action(action, out);
    }
    dk_buf_put(out, "\n]}\n");
}
