/* dungeon_soak SUBJECT COUNT [VERSION]: puts that many dungeons, of random options, through the
 * checker. The subject is a style, `kits` for prefab dungeons from random kits, or `flows` for
 * random flows, built from each bundled kit in turn. */
#include <inttypes.h>
#include <stdio.h>

#include "delvekit/text.h"
#include "dungeon/trial.h"

enum { MOST_REPORTED = 20, MOST_NODES = 200 };

int main(int argc, char **argv) {
    int64_t count, version = 1;
    const bool random_kits = argc > 1 && strcmp(argv[1], "kits") == 0;
    const bool flows = argc > 1 && strcmp(argv[1], "flows") == 0;
    const int style = argc < 3               ? -1
                      : random_kits || flows ? DK_STYLE_PREFAB
                                             : dk_choice_find(dk_dungeon_style_names, argv[1]);
    if (style < 0 || !dk_parse_int(argv[2], &count) ||
        (argc > 3 && !dk_parse_int(argv[3], &version))) {
        fputs("usage: dungeon_soak STYLE|kits|flows COUNT [VERSION]\n", stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    dk_arena *packs = dk_arena_create(0), *arena = dk_arena_create(0);
    if (!packs || !arena) return 1;
    dk_dungeon_options base = bundled_options(packs);
    base.style = (dk_dungeon_style)style;
    base.version = (int)version;
    dk_dungeon_options keep = base;
    use_bundled_kit(&keep, "keep", packs);

    int64_t checked = 0, refused = 0, broken = 0;
    for (uint64_t number = 0; checked < count; number++) {
        const dk_dungeon_options options = trial_options(version > 1 ? keep : base, number);
        const trial_result result =
            flows         ? run_flow_trial(number % 2 ? keep : base, number, MOST_NODES, arena)
            : random_kits ? run_random_kit_trial(options, number, arena)
                          : run_trial(&options, number, arena);
        refused += result.refused;
        checked += !result.refused;
        if (result.broken && ++broken <= MOST_REPORTED)
            printf("trial %" PRIu64 ", %s: %s\n", number,
                   flows ? "a flow" : trial_query(&options, number, arena), result.broken);
        dk_arena_reset(arena);
    }
    printf("%s, version %d: %" PRId64 " dungeons checked, %" PRId64 " faults; %" PRId64
           " more requests were refused\n",
           argv[1], base.version, checked, broken, refused);
    dk_arena_destroy(arena);
    dk_arena_destroy(packs);
    return broken != 0;
}
