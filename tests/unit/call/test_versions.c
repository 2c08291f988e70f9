/* Every real generator has one version so far, so a route with two shows what a second will do. */
#include "call/call.h"
#include "support/support.h"

typedef struct toy_args {
    const dk_pack *loot;
} toy_args;

static const dk_version rows[] = {{.loot_pack = "default"}, {.loot_pack = "classic"}};
static const dk_versions versions = DK_VERSIONS(rows);
static const dk_param params[] = {{.name = "loot", .type = DK_PARAM_PACK, .kind = &dk_loot_kind}};
static const dk_route route = {
    .path = "/toy", DK_PARAMS(params, toy_args), .versions = &versions, .seeded = true};

static void the_version_chooses_the_packs_that_are_not_named(void **state) {
    static const struct {
        const char *body;
        int version;
        const char *pack; /* Or, with no version, part of the error. */
    } cases[] = {
        {"{}", 1, "default"},
        {"{\"version\":1}", 1, "default"},
        {"{\"version\":2}", 2, "classic"},
        {"{\"version\":\"latest\"}", 2, "classic"},
        {"{\"loot\":\"default\",\"version\":\"Latest\"}", 2, "default"},
        {"{\"version\":3}", 0, "version must be from 1 to 2, got 3"},
        {"{\"version\":\"newest\"}", 0, "from 1 to 2, or latest"},
    };
    static const dk_transport transport = {0};
    static const char *const no_folders[] = {NULL};
    dk_report report = {.arena = *state};
    dk_packs *packs = NULL;
    assert_int_equal(dk_packs_load(no_folders, &report, &packs), DK_OK);
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_call call;
        dk_call_init(&call, &transport, NULL, packs, *state);
        call.route = &route;
        call.body = cases[i].body;
        call.body_size = strlen(call.body);
        assert_int_equal(dk_call_bind(&call, NULL, 0),
                         cases[i].version ? DK_OK : DK_ERR_BAD_OPTION);
        if (!cases[i].version) {
            assert_contains(call.err.cause, cases[i].pack);
            continue;
        }
        assert_int_equal(call.version, cases[i].version);
        assert_string_equal(((const toy_args *)call.args)->loot->name, cases[i].pack);
    }
    dk_packs_release(packs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_version_chooses_the_packs_that_are_not_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
