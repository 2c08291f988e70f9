/* Holds the schemas to the loaders. Whenever a loader says which keys an object may have, one
 * object of the schema must describe them all. The linker sends those calls here. */
#include <stdio.h>

#include "packs/bundled.h"
#include "packs/packs.h"
#include "support/support.h"

static const dk_node *schema;
static size_t lists_seen;

static bool describes_all(const dk_node *node, const char *const *keys) {
    const dk_node *properties = dk_node_get(node, "properties");
    const char *const *key = keys;
    while (*key && dk_node_get(dk_node_get(properties, *key), "description")) key++;
    if (!*key) return true;
    for (size_t i = 0; i < node->count; i++)
        if (describes_all(&node->items[i], keys)) return true;
    return false;
}

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*) */
void __wrap_dk_doc_known_keys(const dk_doc *doc, const dk_node *object, const char *const *known);
void __wrap_dk_doc_known_keys(const dk_doc *doc, const dk_node *object, const char *const *known) {
    if (!schema) return;
    lists_seen++;
    if (describes_all(schema, known)) return;
    for (; *known; known++) fprintf(stderr, "%s ", *known);
    fail_msg("%s: no object of the schema describes all of those keys", doc->path);
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*) */

static void use_schema(const char *name, dk_arena *arena) {
    const dk_file *file = dk_folder_find(&dk_bundled, name);
    dk_error err;
    assert_non_null(file);
    assert_int_equal(dk_node_parse(file->data, file->size, arena, &schema, &err), DK_OK);
    lists_seen = 0;
}

static void load(const dk_pack_kind *kind, const dk_folder *folder, dk_arena *arena) {
    dk_report report = {.arena = arena};
    const dk_pack *pack;
    assert_int_equal(dk_pack_draft(kind, folder, &report, &pack), DK_OK);
}

static void the_bundled_packs_meet_no_key_that_is_not_described(void **state) {
    static const struct {
        const dk_pack_kind *kind;
        const char *schema;
    } rows[] = {{&dk_loot_kind, "schemas/loot.json"},
                {&dk_rooms_kind, "schemas/kit.json"},
                {&dk_tiles_kind, "schemas/tileset.json"},
                {&dk_stag_kind, "schemas/actions.json"},
                {&dk_prose_kind, "schemas/prose.json"}};
    dk_report report = {.arena = *state};
    dk_packs *packs;
    schema = NULL;
    assert_int_equal(dk_packs_load((const char *const[]){NULL}, &report, &packs), DK_OK);
    size_t count;
    const dk_revision *all = dk_packs_revisions(packs, &count);
    for (size_t i = 0; i < DK_COUNT(rows); i++) {
        use_schema(rows[i].schema, *state);
        for (size_t k = 0; k < count; k++)
            if (all[k].pack->kind == rows[i].kind) load(rows[i].kind, &all[k].pack->folder, *state);
        assert_true(lists_seen > 1);
    }
    dk_packs_release(packs);
}

static void nor_do_the_objects_that_they_lack(void **state) {
    const dk_file file = test_file(
        "loot.json",
        "{\"context\":{\"n\":{\"min\":0,\"max\":3}},"
        "\"qualities\":[{\"name\":\"a\",\"one_in\":9},{\"name\":\"b\"}],"
        "\"items\":[{\"name\":\"Cap\",\"defense\":1,\"qualities\":{\"a\":{\"one_in\":2}}}],"
        "\"classes\":[{\"name\":\"c\",\"entries\":[{\"drop\":\"Cap\",\"when\":{\"n\":{\"min\":1}},"
        "\"weight\":{\"base\":1,\"per\":{\"n\":1}}}]}],"
        "\"monsters\":[{\"name\":\"Rat\",\"class\":\"c\"}]}");
    use_schema("schemas/loot.json", *state);
    load(&dk_loot_kind, &(dk_folder){.name = "p", .path = "p", .files = &file, .count = 1}, *state);
    assert_true(lists_seen >= 9);
    assert_false(describes_all(schema, (const char *const[]){"name", "hands", "tiers", NULL}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_bundled_packs_meet_no_key_that_is_not_described),
        ARENA_TEST(nor_do_the_objects_that_they_lack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
