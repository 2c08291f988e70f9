/* Works out the encounter of each monster under the default options, so that most calls need not.
 */
#include <stdlib.h>

#include "loot/compile/compile.h"
#include "loot/model/encounter.h"

static int compare_levels(const void *left, const void *right) {
    const loot_encounter *a = *(const loot_encounter *const *)left,
                         *b = *(const loot_encounter *const *)right;
    if (a->level != b->level) return a->level < b->level ? -1 : 1;
    return (a > b) - (a < b);
}

void dk_compile_encounters(loot_loader *load) {
    dk_loot_pack *pack = load->pack;
    const dk_loot_options defaults = dk_loot_defaults();
    loot_encounter *encounters = LOAD_NEW(load, loot_encounter, pack->monster_count);
    pack->encounters = encounters;
    pack->encounters_by_level = LOAD_NEW(load, const loot_encounter *, pack->monster_count);
    if (!encounters || !pack->encounters_by_level) return;
    for (size_t i = 0; i < pack->monster_count; i++) {
        loot_encounter *encounter = &encounters[pack->encounter_count];
        if (!dk_monster_encounter(pack, &pack->monsters[i], &defaults, NULL, encounter)) continue;
        pack->monsters[i].info.level = encounter->level;
        pack->encounters_by_level[pack->encounter_count++] = encounter;
    }
    qsort((void *)pack->encounters_by_level, pack->encounter_count, sizeof(loot_encounter *),
          compare_levels);
    if (!pack->encounter_count && pack->format == FORMAT_FULL)
        dk_report_error(load->report, load->folder->path, 0, "no monster has a class");
}
