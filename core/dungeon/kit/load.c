/* Reads kit.json: the kit as a whole, and each room's name, tags and limits. */
#include <limits.h>

#include "base/unseen.h"
#include "delvekit/json.h"
#include "delvekit/text.h"
#include "dungeon/flow/flow.h"
#include "dungeon/kit/reader.h"

enum { WEIGHT_UNIT = 1000000, MAX_WEIGHT = 1000000, MEANINGFUL_TAGS = 5 };

static const char *const kit_keys[] = {"door_width", "rooms",      "name", "description",
                                       "flows",      "cap_chance", NULL};
static const char *const room_keys[] = {"name",        "plan",  "plans", "weight", "min",
                                        "max",         "depth", "tags",  "avoid",  "spawns",
                                        "description", "data",  NULL};

/* Each word's index is its bit in a template's `tags`. */
typedef struct tag_table {
    const char *words[DK_MAX_KIT_TAGS + 1];
    int count;
} tag_table;

/* The tag as it is seen, without any spaces round it, in `arena`. NULL when out of memory. */
static const char *trim_tag(const dk_kit_reader *reader, const dk_node *word, dk_arena *arena) {
    char *tag = dk_arena_text(arena, word->text);
    if (!tag) {
        dk_kit_no_memory(reader);
        return NULL;
    }
    dk_text_as_seen(tag);
    tag += strspn(tag, " \t\r\n");
    for (size_t end = strlen(tag); end && strchr(" \t\r\n", tag[end - 1]);) tag[--end] = '\0';
    return tag;
}

/* Such as "corridors" or "strat". Shorter words are too often meant: "trap" is not "cap". */
static void check_near_miss(const dk_kit_reader *reader, const tag_table *table, int line,
                            const char *tag) {
    for (int i = 0; i < MEANINGFUL_TAGS; i++) {
        dk_nearest nearest = {.wanted = tag};
        dk_nearest_offer(&nearest, table->words[i]);
        const bool plural =
            strlen(tag) == strlen(table->words[i]) + 1 && tag[strlen(tag) - 1] == 's';
        if (nearest.best && nearest.distance == 1 && (plural || strlen(table->words[i]) > 3))
            DK_KIT_WARNING(reader, line, "the tag \"%s\" has no meaning of its own%s", tag,
                           dk_nearest_hint(&nearest));
    }
}

static uint64_t tag_bit(const dk_kit_reader *reader, tag_table *table, const dk_node *word) {
    if (word->length > DK_MAX_KIT_NAME_BYTES)
        DK_KIT_ERROR(reader, word->line, "a tag may be at most %d bytes long",
                     DK_MAX_KIT_NAME_BYTES);
    const char *tag = trim_tag(reader, word, reader->scratch);
    if (!tag) return 0;
    int index = dk_choice_find(table->words, tag);
    if (index < 0 && table->count == DK_MAX_KIT_TAGS) {
        DK_KIT_ERROR(reader, word->line, "the tag \"%.100s\" is past the limit of %d in a kit", tag,
                     DK_MAX_KIT_TAGS);
        return 0;
    }
    if (index < 0) {
        check_near_miss(reader, table, word->line, tag);
        index = table->count++;
        table->words[index] = tag;
    }
    return UINT64_C(1) << index;
}

static uint64_t read_tag_bits(const dk_kit_reader *reader, tag_table *table, const dk_node *list) {
    uint64_t bits = 0;
    for (size_t i = 0; list && i < list->count; i++)
        if (dk_doc_expect(&reader->doc, &list->items[i], DK_NODE_STRING, "a tag"))
            bits |= tag_bit(reader, table, &list->items[i]);
    return bits;
}

static bool read_tags(const dk_kit_reader *reader, tag_table *table, const dk_node *room,
                      dk_template *plan) {
    const dk_node *tags = dk_doc_member(&reader->doc, room, "tags", DK_NODE_ARRAY);
    const dk_node *avoid = dk_doc_member(&reader->doc, room, "avoid", DK_NODE_ARRAY);
    plan->tags = read_tag_bits(reader, table, tags);
    plan->avoid = read_tag_bits(reader, table, avoid);
    reader->kit->tags |= plan->tags;

    const size_t count = tags ? tags->count : 0;
    plan->tag_names = DK_NEW(reader->arena, const char *, count + 1);
    if (!plan->tag_names) return dk_kit_no_memory(reader);
    /* A tag that is written twice is kept once. */
    for (size_t i = 0, kept = 0; i < count && kept < DK_MAX_KIT_TAGS; i++) {
        const char *tag = trim_tag(reader, &tags->items[i], reader->arena);
        if (!tag) return false;
        if (dk_choice_find(plan->tag_names, tag) < 0) plan->tag_names[kept++] = tag;
    }
    return true;
}

static uint64_t read_weight(const dk_kit_reader *reader, const dk_node *room) {
    const dk_node *node = dk_doc_member(&reader->doc, room, "weight", DK_NODE_NUMBER);
    double weight = 1;
    if (node && (!dk_parse_double(node->text, &weight) || weight < 0 || weight > MAX_WEIGHT)) {
        DK_KIT_ERROR(reader, node->line, "weight must be from 0 to %d, got %s", MAX_WEIGHT,
                     node->text);
        weight = 1;
    }
    const uint64_t units = (uint64_t)(weight * WEIGHT_UNIT);
    return units || weight == 0 ? units : 1;
}

static void read_depth(const dk_kit_reader *reader, const dk_node *room, dk_template *plan) {
    const dk_node *range = dk_doc_member(&reader->doc, room, "depth", DK_NODE_ARRAY);
    int64_t least = 0, most = INT_MAX;
    if (range && (range->count < 1 || range->count > 2 || !dk_node_int(&range->items[0], &least) ||
                  (range->count == 2 && !dk_node_int(&range->items[1], &most)) || least < 0 ||
                  least > most || most > INT_MAX)) {
        DK_KIT_ERROR(reader, range->line,
                     "depth must be [least] or [least, most], with 0 <= least <= most");
        return;
    }
    plan->min_depth = (int)least;
    plan->max_depth = (int)most;
}

static void read_limits(const dk_kit_reader *reader, const dk_node *room, dk_template *plan) {
    plan->weight = read_weight(reader, room);
    plan->min = dk_doc_int(&reader->doc, room, "min", 0, DK_MAX_DUNGEON_ROOMS, 0);
    plan->max = dk_doc_int(&reader->doc, room, "max", plan->min, INT_MAX, INT_MAX);
    read_depth(reader, room, plan);
}

static void check_role(const dk_kit_reader *reader, int line, const dk_template *plan) {
    const uint64_t roles = plan->tags & (DK_TAG_START | DK_TAG_CAP | DK_TAG_SECRET | DK_TAG_EXIT);
    if (roles & (roles - 1))
        DK_KIT_ERROR(reader, line, "it may have only one of the tags start, cap, secret and exit");
    if (roles == DK_TAG_START && plan->connection_count < 2)
        DK_KIT_ERROR(reader, line, "a start room needs two or more connections, and it has one");
    if (roles == DK_TAG_CAP && plan->connection_count != 1)
        DK_KIT_ERROR(reader, line, "a cap needs exactly one connection, and it has %d",
                     plan->connection_count);
    if (plan->min && (roles & ~(uint64_t)DK_TAG_START))
        DK_KIT_ERROR(reader, line, "a room tagged cap, secret or exit cannot have a min");
}

static bool read_name(const dk_kit_reader *reader, const dk_node *room, dk_template *plan) {
    if (!dk_doc_require(&reader->doc, room, "name")) return true;
    const dk_node *name = dk_doc_member(&reader->doc, room, "name", DK_NODE_STRING);
    if (!name) return true;
    if (!name->length || name->length > DK_MAX_KIT_NAME_BYTES) {
        DK_KIT_ERROR(reader, name->line, "name must be from 1 to %d bytes long",
                     DK_MAX_KIT_NAME_BYTES);
        return true;
    }
    if (dk_kit_find(reader->kit, name->text))
        DK_KIT_ERROR(reader, name->line, "an earlier room has the same name");
    plan->name = dk_arena_text(reader->arena, name->text);
    const dk_hash_value entry = {.pointer = plan};
    return (plan->name &&
            dk_hash_table_add(&reader->kit->by_name, dk_name_hash(plan->name), entry)) ||
           dk_kit_no_memory(reader);
}

static void read_room(const dk_kit_reader *reader, tag_table *tags, const dk_node *room,
                      dk_template *plan) {
    if (!dk_doc_expect(&reader->doc, room, DK_NODE_OBJECT, "a room")) return;
    dk_doc_known_keys(&reader->doc, room, room_keys);
    if (!read_name(reader, room, plan) || !read_tags(reader, tags, room, plan)) return;
    read_limits(reader, room, plan);
    plan->description = dk_kit_read_description(reader, room);
    plan->data = dk_kit_read_data(reader, room);
    if (!dk_read_plan(reader, room, plan) || !dk_read_spawns(reader, room, plan)) return;
    check_role(reader, room->line, plan);
    if (!dk_template_rotate(plan, reader->kit->door_width, reader->arena) ||
        !dk_template_find_sites(plan, reader->kit->door_width, reader->arena))
        dk_kit_no_memory(reader);
}

/* Puts the room's name before each problem from `first` on. */
static void name_problems(dk_report *report, size_t first, const char *name) {
    for (size_t i = first; name && i < report->count; i++) {
        dk_buf named = dk_buf_in(report->arena);
        dk_buf_printf(&named, "room \"%s\": %s", name, report->problems[i].cause);
        if (dk_buf_text(&named))
            report->problems[i].cause = named.data;
        else
            dk_report_no_memory(report);
    }
}

static void check_can_start(const dk_kit_reader *reader, int line) {
    const dk_kit *kit = reader->kit;
    for (const dk_template *plan = kit->templates; plan < DK_END(kit->templates, kit->count);
         plan++)
        if (dk_template_starts(kit, plan) && (plan->weight || plan->min) && plan->max &&
            !plan->min_depth)
            return;
    DK_KIT_ERROR(reader, line,
                 "no room can be the start: that takes two or more connections, a weight and max "
                 "above 0, a depth from 0, and the tag \"start\" if any room has it");
}

/* Most likely a slip of the pen, since such a rule never applies. */
static void check_avoided_tags(const dk_kit_reader *reader, const tag_table *tags,
                               const dk_node *rooms) {
    const dk_kit *kit = reader->kit;
    for (int i = 0; i < kit->count; i++)
        for (int bit = 0; bit < tags->count; bit++)
            if ((kit->templates[i].avoid & ~kit->tags) >> bit & 1)
                DK_KIT_WARNING(reader, dk_node_get(&rooms->items[i], "avoid")->line,
                               "room \"%s\": it avoids the tag \"%s\", which no room has",
                               kit->templates[i].name, tags->words[bit]);
}

static void read_rooms(const dk_kit_reader *reader, const dk_node *rooms) {
    dk_kit *kit = reader->kit;
    dk_report *report = reader->doc.report;
    if (rooms->count < 1 || rooms->count > DK_MAX_KIT_ROOMS) {
        DK_KIT_ERROR(reader, rooms->line, "a kit must have from 1 to %d rooms, got %zu",
                     DK_MAX_KIT_ROOMS, rooms->count);
        return;
    }
    kit->templates = DK_NEW(reader->arena, dk_template, rooms->count);
    if (!kit->templates) {
        dk_kit_no_memory(reader);
        return;
    }
    kit->count = (int)rooms->count;
    tag_table tags = {{"start", "cap", "secret", "exit", "corridor"}, MEANINGFUL_TAGS};
    const size_t errors = report->errors;
    for (int i = 0; i < kit->count && !report->out_of_memory; i++) {
        const size_t first = report->count;
        read_room(reader, &tags, &rooms->items[i], &kit->templates[i]);
        name_problems(report, first, kit->templates[i].name);
    }
    if (report->errors != errors || report->out_of_memory) return;
    const int boss = dk_choice_find(tags.words, "boss");
    kit->boss_tag = boss < 0 ? 0 : UINT64_C(1) << boss;
    check_can_start(reader, rooms->line);
    check_avoided_tags(reader, &tags, rooms);
}

static void read_kit(const dk_kit_reader *reader, const dk_file *file) {
    const dk_node *root = dk_doc_read(&reader->doc, file, reader->scratch);
    if (!root) return;
    dk_doc_known_keys(&reader->doc, root, kit_keys);
    reader->kit->cap_chance = dk_doc_int(&reader->doc, root, "cap_chance", 0, 100, 100);
    reader->kit->description = dk_kit_read_description(reader, root);
    reader->kit->door_width = dk_doc_int(&reader->doc, root, "door_width", 1, DK_MAX_DOOR_WIDTH, 1);
    if (!dk_doc_require(&reader->doc, root, "rooms")) return;
    const dk_node *rooms = dk_doc_member(&reader->doc, root, "rooms", DK_NODE_ARRAY);
    if (rooms) read_rooms(reader, rooms);
    if (dk_report_status(reader->doc.report) == DK_OK) dk_read_flows(reader, root);
}

dk_status dk_kit_load(const dk_folder *folder, dk_arena *arena, dk_report *report,
                      const dk_kit **out) {
    const dk_file *file = dk_folder_require(folder, DK_KIT_FILE, report);
    if (!file) return dk_report_status(report);
    dk_kit *kit = DK_NEW(arena, dk_kit, 1);
    if (!kit) return dk_report_no_memory(report);
    kit->by_name.arena = arena;
    kit->name = dk_arena_text(arena, folder->name);
    dk_arena *scratch = kit->name ? dk_arena_scratch(arena) : NULL;
    if (!scratch) return dk_report_no_memory(report);
    read_kit(&(dk_kit_reader){{file->path, report}, arena, scratch, kit}, file);
    dk_arena_destroy(scratch);
    DK_TRY(dk_report_status(report));
    *out = kit;
    return DK_OK;
}

void dk_kit_describe(const dk_kit *kit, dk_buf *out) {
    dk_json_int(out, "rooms", kit->count);
    dk_json_int(out, "door_width", kit->door_width);
    if (kit->description) dk_json_string(out, "description", kit->description);
    if (!kit->flow_count) return;
    dk_json_array(out, "flows");
    for (const dk_flow *flow = kit->flows; flow < DK_END(kit->flows, kit->flow_count); flow++) {
        dk_json_object(out, NULL);
        dk_json_string(out, "name", flow->name);
        dk_json_int(out, "nodes", flow->node_count);
        if (flow->description) dk_json_string(out, "description", flow->description);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}
