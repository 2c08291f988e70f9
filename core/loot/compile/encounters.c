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

static void check_monster_weights(loot_loader *load) {
    dk_loot_pack *pack = load->pack;
    weight_scale scale = {0};
    for (size_t i = 0; i < pack->monster_count; i++) {
        const scaled_number *weight = pack->monsters[i].weight;
        if (!weight) continue;
        pack->weighs_monsters = true;
        pack->scales_monsters |= weight->count > 0;
        dk_scale_fit(&scale, (decimal){.divisor = weight->divisor});
    }
    for (size_t i = 0; pack->weighs_monsters && i < pack->monster_count; i++) {
        const loot_monster *monster = &pack->monsters[i];
        const decimal most = monster->weight
                                 ? as_weight(dk_scaled_most(monster->weight, &pack->all_contexts))
                                 : WHOLE(1);
        dk_scale_convert(&scale, most);
        if (!scale.overflowed) continue;
        LOAD_ERROR(load, monster->at, "the weights of the monsters overflow");
        pack->weighs_monsters = false;
    }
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
    check_monster_weights(load);
    pack->usual_pool = (encounter_pool){.encounters = encounters, .count = pack->encounter_count};
    if (!dk_weigh_encounters(pack, pack->context.values, load->arena, &pack->usual_pool))
        dk_report_no_memory(load->report);
    if (!pack->encounter_count && pack->format == FORMAT_FULL)
        dk_report_error(load->report, load->folder->path, 0, "no monster has a class");
}
