/* Works out the encounter of each monster under the default options, so that most calls need not.
 */
#include <stdlib.h>

#include "loot/compile/compile.h"
#include "loot/model/encounter.h"

static int compare_levels(const void *left, const void *right) {
    const loot_start *a = *(const loot_start *const *)left, *b = *(const loot_start *const *)right;
    if (a->level != b->level) return a->level < b->level ? -1 : 1;
    return (a > b) - (a < b);
}

void dk_compile_starts(loader *load) {
    dk_loot_pack *pack = load->pack;
    const dk_loot_options defaults = dk_loot_defaults();
    loot_start *starts = LOAD_NEW(load, loot_start, pack->monster_count);
    pack->starts = starts;
    pack->starts_by_level = LOAD_NEW(load, const loot_start *, pack->monster_count);
    if (!starts || !pack->starts_by_level) return;
    for (size_t i = 0; i < pack->monster_count; i++) {
        loot_start *start = &starts[pack->start_count];
        if (!dk_start_monster(pack, &pack->monsters[i], &defaults, NULL, start)) continue;
        pack->monsters[i].face.level = start->level;
        pack->starts_by_level[pack->start_count++] = start;
    }
    qsort((void *)pack->starts_by_level, pack->start_count, sizeof(loot_start *), compare_levels);
    if (!pack->start_count && pack->format == FORMAT_FULL)
        dk_report_error(load->report, load->folder->path, 0, "no monster has a class");
}
