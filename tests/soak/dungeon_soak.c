/* dungeon_soak SUBJECT COUNT [VERSION]: puts that many dungeons, of random options, through the
 * checker. The subject is a style, or `kits` for prefab dungeons from random kits. */
#include <inttypes.h>
#include <stdio.h>

#include "delvekit/text.h"
#include "dungeon/trial.h"

enum { MOST_REPORTED = 20 };

int main(int argc, char **argv) {
    int64_t count, version = 1;
    const bool random_kits = argc > 1 && strcmp(argv[1], "kits") == 0;
    const int style = argc < 3      ? -1
                      : random_kits ? DK_STYLE_PREFAB
                                    : dk_choice_find(dk_dungeon_style_names, argv[1]);
    if (style < 0 || !dk_parse_int(argv[2], &count) ||
        (argc > 3 && !dk_parse_int(argv[3], &version))) {
        fputs("usage: dungeon_soak STYLE|kits COUNT [VERSION]\n", stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    dk_arena *packs = dk_arena_create(0), *arena = dk_arena_create(0);
    if (!packs || !arena) return 1;
    dk_dungeon_options base = bundled_options(packs);
    base.style = (dk_dungeon_style)style;
    base.version = (int)version;

    int64_t checked = 0, refused = 0, broken = 0;
    for (uint64_t number = 0; checked < count; number++) {
        const dk_dungeon_options options = trial_options(base, number);
        const trial_result result = random_kits ? run_random_kit_trial(options, number, arena)
                                                : run_trial(&options, number, arena);
        refused += result.refused;
        checked += !result.refused;
        if (result.broken && ++broken <= MOST_REPORTED)
            printf("%s: %s\n", trial_query(&options, number, arena), result.broken);
        dk_arena_reset(arena);
    }
    printf("%s, version %d: %" PRId64 " dungeons checked, %" PRId64 " faults; %" PRId64
           " more requests were refused\n",
           argv[1], base.version, checked, broken, refused);
    dk_arena_destroy(arena);
    dk_arena_destroy(packs);
    return broken != 0;
}
