/* Reads and checks prose.json. */
#include "adventure/prose/prose.h"
#include "delvekit/json.h"
#include "delvekit/text.h"

typedef struct prose_loader {
    dk_doc doc;
    dk_arena *arena;
    dk_prose *prose;
} prose_loader;

#define FAULT(l, node, ...)                                                                        \
    dk_report_error((l)->doc.report, (l)->doc.path, (node)->line, __VA_ARGS__)

static const prose_schema part_schema = {"a part", .naming = PROSE_MUST_NAME, .texts = {"text"}};

static void check_placeholder(const prose_loader *l, const prose_schema *schema,
                              const dk_node *node, const char *brace) {
    prose_placeholder placeholder;
    if (!dk_prose_read_placeholder(brace, &placeholder)) {
        char slots[DK_MAX_CHOICE_LIST];
        const size_t length = strcspn(brace, "}");
        FAULT(l, node,
              "\"%.*s\" is not a blank; between braces put %s, with \"a\" or \"the\" first "
              "if you wish",
              (int)(length + (brace[length] == '}')), brace,
              dk_choice_list(dk_prose_slot_names, slots));
    } else if (node->key && strcmp(node->key, "villain") == 0) {
        FAULT(l, node, "villain is a title, and can have no blank");
    } else if (schema == &dk_prose_schemas[PROSE_KEEPERS] ||
               (schema->for_key && placeholder.slot != SLOT_DUNGEON &&
                placeholder.slot != SLOT_SUBJECT) ||
               (placeholder.slot == SLOT_SUBJECT && !schema->has_subject) ||
               (placeholder.slot == SLOT_THINGS && !schema->has_things)) {
        FAULT(l, node, "there is nothing to fill {%s} with in %s",
              dk_prose_slot_names[placeholder.slot], schema->name);
    }
}

static bool check_string(const prose_loader *l, const dk_node *node, const char *what) {
    if (!dk_doc_expect(&l->doc, node, DK_NODE_STRING, what)) return false;
    if (strspn(node->text, " \t\r\n") == node->length)
        FAULT(l, node, "%s must not be empty", what);
    else if (node->length > DK_MAX_PROSE_TEXT_BYTES)
        FAULT(l, node, "%s must be at most %d bytes, got %zu", what, DK_MAX_PROSE_TEXT_BYTES,
              node->length);
    else
        return true;
    return false;
}

static void check_text(const prose_loader *l, const prose_schema *schema, const dk_node *node,
                       const char *what) {
    if (!check_string(l, node, what)) return;
    for (const char *brace = strchr(node->text, '{'); brace; brace = strchr(brace + 1, '{'))
        check_placeholder(l, schema, node, brace);
}

static void check_words(const prose_loader *l, const dk_node *node, const char *what) {
    if (!check_string(l, node, what)) return;
    for (const char *at = node->text; *at; at += strspn(at, " ")) {
        const size_t length = strcspn(at, " ");
        char word[PROSE_MAX_WORD + 1] = "";
        if (length <= PROSE_MAX_WORD) memcpy(word, at, length);
        if (!dk_prose_is_word(word))
            FAULT(l, node,
                  "\"%.*s\" cannot be typed as a name: use 1 to %d lower-case letters, "
                  "digits and hyphens",
                  (int)length, at, PROSE_MAX_WORD);
        else if (dk_prose_is_reserved(word))
            FAULT(l, node, "\"%s\" cannot be a name, because commands use that word", word);
        at += length;
    }
}

static void check_fields(const prose_loader *l, const prose_schema *schema, const dk_node *entry) {
    const char *known[2 * PROSE_MAX_FIELDS + 4] = {0};
    size_t count = 0;
    if (schema->naming != PROSE_NO_NAME) {
        known[count++] = "name";
        if (schema->naming == PROSE_MUST_NAME) dk_doc_require(&l->doc, entry, "name");
        const dk_node *name = dk_node_get(entry, "name");
        if (name) check_words(l, name, "name");
    }
    for (const char *const *field = schema->texts; *field; field++) {
        known[count++] = *field;
        if (dk_doc_require(&l->doc, entry, *field))
            check_text(l, schema, dk_node_get(entry, *field), *field);
    }
    for (const char *const *part = schema->parts; *part; part++) known[count++] = *part;
    if (schema->verbs) {
        known[count++] = "verb";
        if (dk_doc_require(&l->doc, entry, "verb"))
            dk_doc_choice(&l->doc, entry, "verb", schema->verbs, 0);
    }
    if (schema->option) known[count++] = schema->option->name;
    dk_doc_known_keys(&l->doc, entry, known);
}

static void check_options(const prose_loader *l, const prose_schema *option, const dk_node *entry) {
    dk_doc_require(&l->doc, entry, option->name);
    const dk_node *list = dk_doc_member(&l->doc, entry, option->name, DK_NODE_ARRAY);
    if (!list) return;
    if (list->count < PROSE_MIN_OPTIONS || list->count > PROSE_MAX_OPTIONS)
        FAULT(l, list, "%s must have from %d to %d entries, got %zu", option->name,
              PROSE_MIN_OPTIONS, PROSE_MAX_OPTIONS, list->count);
    for (size_t i = 0; i < list->count; i++)
        if (dk_doc_expect(&l->doc, &list->items[i], DK_NODE_OBJECT, "an entry"))
            check_fields(l, option, &list->items[i]);
}

static void check_entry(const prose_loader *l, const prose_schema *schema, const dk_node *entry) {
    if (schema == &dk_prose_schemas[PROSE_QUALIFIERS]) {
        check_words(l, entry, "a qualifier");
    } else if (entry->type != DK_NODE_OBJECT && schema->naming != PROSE_MUST_NAME &&
               !schema->texts[1] && !schema->verbs) {
        check_text(l, schema, entry, "an entry");
    } else if (dk_doc_expect(&l->doc, entry, DK_NODE_OBJECT, "an entry")) {
        check_fields(l, schema, entry);
        if (schema->option) check_options(l, schema->option, entry);
        for (const char *const *key = schema->parts; *key; key++) {
            dk_doc_require(&l->doc, entry, *key);
            const dk_node *part = dk_doc_member(&l->doc, entry, *key, DK_NODE_OBJECT);
            if (part) check_fields(l, &part_schema, part);
        }
    }
}

static void read_list(const prose_loader *l, prose_section section, const char *key,
                      const dk_node *node) {
    prose_list *list = &l->prose->sections[section].lists[l->prose->sections[section].count++];
    *list = (prose_list){key, node->items, node->count, l->prose->entry_count, dk_name_hash(key)};
    l->prose->entry_count += node->count;
    if (!dk_doc_expect(&l->doc, node, DK_NODE_ARRAY, node->key)) return;
    if (!node->count || node->count > DK_MAX_PROSE_ENTRIES)
        FAULT(l, node, "%s must have from 1 to %d entries, got %zu", node->key,
              DK_MAX_PROSE_ENTRIES, node->count);
    for (size_t i = 0; i < node->count; i++)
        check_entry(l, &dk_prose_schemas[section], &node->items[i]);
}

static void check_key(const prose_loader *l, prose_section section, const dk_node *list) {
    char terrains[DK_MAX_CHOICE_LIST];
    if (dk_prose_list(l->prose, section, list->key))
        FAULT(l, list, "%s has two lists for \"%s\"", dk_prose_schemas[section].name, list->key);
    if (dk_prose_schemas[section].keying == PROSE_BY_TERRAIN &&
        !dk_name_equal(list->key, PROSE_ANY) &&
        dk_choice_find(dk_prose_terrain_names, list->key) < 0)
        FAULT(l, list, "\"%s\" is not a terrain; use " PROSE_ANY ", %s", list->key,
              dk_choice_list(dk_prose_terrain_names, terrains));
}

static void read_keyed_lists(const prose_loader *l, prose_section section, const dk_node *node) {
    if (!dk_doc_expect(&l->doc, node, DK_NODE_OBJECT, node->key)) return;
    if (node->count > DK_MAX_PROSE_KEYS) {
        FAULT(l, node, "%s must have at most %d lists, got %zu", node->key, DK_MAX_PROSE_KEYS,
              node->count);
        return;
    }
    for (size_t i = 0; i < node->count; i++) {
        const dk_node *list = &node->items[i];
        if (*list->key == '_') continue; /* A comment. */
        check_key(l, section, list);
        read_list(l, section, list->key, list);
    }
    if (dk_prose_schemas[section].keying != PROSE_SPARSE &&
        !dk_prose_list(l->prose, section, PROSE_ANY))
        FAULT(l, node, "%s needs a list named \"" PROSE_ANY "\", for whatever has none of its own",
              node->key);
}

static bool is_needed(const dk_prose *prose, const prose_schema *schema) {
    return schema->for_key || (schema->version != 2 && prose->tells_version_1) ||
           (schema->version != 1 && prose->tells_version_2);
}

/* Those for adventures, from the file's `root`; or those for keyed dungeons, from theirs. */
static dk_status read_sections(const prose_loader *l, const dk_node *root, bool for_key) {
    const char *known[PROSE_SECTION_COUNT + 2] = {PROSE_KEYED};
    size_t count = for_key ? 0 : 1;
    for (int i = 0; i < PROSE_SECTION_COUNT; i++) {
        const prose_schema *schema = &dk_prose_schemas[i];
        if (schema->for_key != for_key) continue;
        known[count++] = schema->name;
        if (!is_needed(l->prose, schema)) continue;
        if (!dk_doc_require(&l->doc, root, schema->name)) continue;
        const dk_node *node = dk_node_get(root, schema->name);
        const bool is_keyed = schema->keying != PROSE_UNKEYED;
        l->prose->sections[i].lists = DK_NEW(l->arena, prose_list, is_keyed ? node->count : 1);
        if (!l->prose->sections[i].lists) return dk_report_no_memory(l->doc.report);
        if (is_keyed)
            read_keyed_lists(l, (prose_section)i, node);
        else
            read_list(l, (prose_section)i, PROSE_ANY, node);
    }
    dk_doc_known_keys(&l->doc, root, known);
    return DK_OK;
}

static bool has_section_for(const dk_node *root, int version) {
    for (int i = 0; i < PROSE_SECTION_COUNT; i++)
        if (!dk_prose_schemas[i].for_key && dk_prose_schemas[i].version == version &&
            dk_node_get(root, dk_prose_schemas[i].name))
            return true;
    return false;
}

dk_status dk_prose_load(const dk_folder *folder, dk_arena *arena, dk_report *report,
                        const dk_prose **out) {
    const dk_file *file = dk_folder_require(folder, DK_PROSE_FILE, report);
    if (!file) return dk_report_status(report);
    const prose_loader l = {{file->path, report}, arena, DK_NEW(arena, dk_prose, 1)};
    if (!l.prose) return dk_report_no_memory(report);
    const dk_node *root = dk_doc_read(&l.doc, file, arena);
    if (!root) return dk_report_status(report);
    const dk_node *keyed = dk_doc_member(&l.doc, root, PROSE_KEYED, DK_NODE_OBJECT);
    l.prose->keys_dungeons = keyed != NULL;
    l.prose->tells_version_2 = has_section_for(root, 2);
    l.prose->tells_version_1 = has_section_for(root, 1) ||
                               (!l.prose->tells_version_2 && (!keyed || has_section_for(root, 0)));
    DK_TRY(read_sections(&l, root, false));
    if (keyed) DK_TRY(read_sections(&l, keyed, true));
    DK_TRY(dk_report_status(report));
    *out = l.prose;
    return DK_OK;
}

void dk_prose_describe(const dk_prose *prose, dk_buf *out) {
    size_t quests = prose->tells_version_1 ? prose->sections[PROSE_QUESTS].lists->count : 0;
    for (int i = TALE_RESCUES; prose->tells_version_2 && i <= TALE_RITES; i++)
        quests += prose->sections[i].lists->count;
    dk_json_int(out, "quests", (int64_t)quests);
    dk_json_array(out, "versions");
    if (prose->tells_version_1) dk_json_int(out, NULL, 1);
    if (prose->tells_version_2) dk_json_int(out, NULL, 2);
    dk_json_end_array(out);
    if (prose->keys_dungeons) dk_json_bool(out, "keyed", true);
    dk_json_int(out, "entries", (int64_t)prose->entry_count);
}
