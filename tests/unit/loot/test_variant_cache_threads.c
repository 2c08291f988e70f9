/* Threads that roll in many contexts at once get what one alone does, while the cache of variants
 * fills and is replaced under them. */
#include <pthread.h>

#include "loot/fixtures.h"
#include "loot/model/model.h"

enum { THREADS = 4, CONTEXTS = 600, CALLS = 6000 };

typedef struct roller_thread {
    pthread_t thread;
    const dk_loot_pack *pack;
    const uint64_t *expected; /* By context. */
    dk_rng rng;
    int wrong;
} roller_thread;

/* A hash of some kills in that context; 0 on failure. */
static uint64_t roll_in(const dk_loot_pack *pack, int luck, dk_arena *arena) {
    dk_arena_reset(arena);
    dk_buf digits = dk_buf_in(arena);
    dk_buf_int(&digits, luck);
    dk_loot_options options = dk_loot_defaults();
    options.context = LOOT_VALUES({"luck", dk_buf_text(&digits)});
    const dk_rng rng = dk_rng_from_seed("threads");
    const dk_loot_kill *kills;
    dk_error err;
    if (dk_loot_roll(pack, &options, &rng, 0, 4, arena, &kills, &err) != DK_OK) return 0;
    const char *text = loot_kills_text(arena, kills, 4);
    return dk_hash(text, strlen(text), 0);
}

static void *roll_many(void *context) {
    roller_thread *t = context;
    dk_arena *arena = dk_arena_create(0);
    for (int i = 0; arena && i < CALLS; i++) {
        const int luck = dk_rng_range(&t->rng, 0, i % 2 ? 3 : CONTEXTS - 1);
        t->wrong += roll_in(t->pack, luck, arena) != t->expected[luck];
    }
    dk_arena_destroy(arena);
    return NULL;
}

static void threads_share_the_cache(void **state) {
    const dk_loot_pack *pack = loot_load_json(
        *state,
        "{'context':{'luck':{'max':1000000}},'items':[{'name':'a'},{'name':'b'},{'name':'c','"
        "quantity':[1,99]}],"
        "'monsters':[{'name':'m','class':'top'}],'classes':[{'name':'top','picks':4,'distinct':"
        "true,'otherwise':'c',"
        "'always':[{'drop':'c','chance':{'per':{'luck':0.002}}}],"
        "'entries':[{'drop':'a','weight':{'per':{'luck':1}}},{'drop':'b','weight':300}]}]}");
    assert_non_null(pack->classes->cache);
    static uint64_t expected[CONTEXTS];
    dk_arena *arena = dk_arena_create(0);
    assert_non_null(arena);
    for (int luck = 0; luck < CONTEXTS; luck++)
        assert_true((expected[luck] = roll_in(pack, luck, arena)) != 0);
    dk_arena_destroy(arena);
    roller_thread threads[THREADS];
    for (uint64_t i = 0; i < THREADS; i++) {
        threads[i] = (roller_thread){.pack = pack, .expected = expected, .rng = {i, i}};
        assert_int_equal(pthread_create(&threads[i].thread, NULL, roll_many, &threads[i]), 0);
    }
    for (size_t i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i].thread, NULL), 0);
        assert_int_equal(threads[i].wrong, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(threads_share_the_cache)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
