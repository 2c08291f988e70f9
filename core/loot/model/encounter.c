#include "loot/model/encounter.h"

static const struct {
    int class, extra_levels;
} rank_rules[] = {
    [DK_LOOT_REGULAR] = {REGULAR_CLASS, 0},     [DK_LOOT_MINION] = {REGULAR_CLASS, 3},
    [DK_LOOT_CHAMPION] = {CHAMPION_CLASS, 2},   [DK_LOOT_UNIQUE] = {UNIQUE_CLASS, 3},
    [DK_LOOT_SUPERUNIQUE] = {REGULAR_CLASS, 3}, [DK_LOOT_BOSS] = {REGULAR_CLASS, 0},
    [DK_LOOT_QUEST] = {QUEST_CLASS, 0},
};

const loot_class *dk_upgraded_class(const loot_class *class, int level) {
    while (class->upgrade && class->upgrade->level <= level) class = class->upgrade;
    return class;
}

const loot_pity *dk_pity_for(const dk_loot_pack *pack, const loot_encounter *encounter,
                             const loot_class *listed) {
    for (size_t i = 0; i < pack->pity_count; i++) {
        const loot_pity *pity = &pack->pities[i];
        if (!pity->from_count) return pity;
        for (size_t k = 0; k < pity->from_count; k++) {
            const void *from = pity->from[k];
            if (from == encounter->monster || from == encounter->class || from == listed)
                return pity;
        }
    }
    return NULL;
}

static bool is_superunique(const loot_monster *monster) {
    return monster->species != monster;
}

dk_loot_rank dk_rank_of(const loot_monster *monster, dk_loot_rank asked) {
    if (asked != DK_LOOT_OWN_RANK) return asked;
    if (is_superunique(monster)) return DK_LOOT_SUPERUNIQUE;
    return monster->info.boss ? DK_LOOT_BOSS : DK_LOOT_REGULAR;
}

bool dk_level_comes_from_area(const loot_monster *monster, dk_loot_difficulty difficulty) {
    return difficulty > DK_LOOT_NORMAL && !monster->species->info.boss;
}

dk_loot_difficulty dk_difficulty_of(const dk_loot_options *options) {
    return options->difficulty == DK_LOOT_NO_DIFFICULTY ? DK_LOOT_NORMAL : options->difficulty;
}

const monster_class *dk_listed_class(const loot_monster *monster, const dk_loot_options *options) {
    const dk_loot_rank rank = dk_rank_of(monster, options->rank);
    if (is_superunique(monster) != (rank == DK_LOOT_SUPERUNIQUE)) return NULL;
    return &monster->classes[dk_difficulty_of(options)][rank_rules[rank].class];
}

bool dk_monster_encounter(const dk_loot_pack *pack, const loot_monster *monster,
                          const dk_loot_options *options, const loot_area *area,
                          loot_encounter *out) {
    const monster_class *listed = dk_listed_class(monster, options);
    if (!listed || !listed->class) return false;
    const dk_loot_difficulty difficulty = dk_difficulty_of(options);
    const dk_loot_rank rank = dk_rank_of(monster, options->rank);
    const bool full = pack->format == FORMAT_FULL;
    if (!area && monster->areas) area = monster->areas->area;
    if (!dk_level_comes_from_area(monster, difficulty)) area = NULL;

    int level = area ? area->levels[difficulty] : monster->levels[difficulty];
    if (!monster->species->info.boss) level += rank_rules[rank].extra_levels;
    if (options->level != DK_LOOT_UNSET) level = options->level;
    const bool upgrades = monster->upgrades && (!full || difficulty > DK_LOOT_NORMAL);
    *out = (loot_encounter){.class =
                                upgrades ? dk_upgraded_class(listed->class, level) : listed->class,
                            .monster = monster,
                            .level = level,
                            .difficulty = full ? difficulty : DK_LOOT_NO_DIFFICULTY,
                            .rank = full ? rank : DK_LOOT_OWN_RANK,
                            .area = area};
    out->pity = dk_pity_for(pack, out, listed->class);
    return true;
}

static decimal weight_of(const loot_encounter *encounter, const int *values) {
    const scaled_number *weight = encounter->monster->weight;
    if (!weight) return WHOLE(1);
    return as_weight(dk_scaled_value(weight, (situation){values, encounter->level}));
}

bool dk_weigh_encounters(const dk_loot_pack *pack, const int *values, dk_arena *arena,
                         encounter_pool *pool) {
    if (!pack->weighs_monsters) return true;
    loot_encounter *kept = DK_NEW(arena, loot_encounter, pool->count);
    uint64_t *weights = DK_NEW(arena, uint64_t, pool->count);
    alias_table *table = DK_NEW(arena, alias_table, 1);
    if (!kept || !weights || !table) return false;
    size_t count = 0;
    weight_scale scale = {0};
    for (size_t i = 0; i < pool->count; i++) {
        const decimal weight = weight_of(&pool->encounters[i], values);
        if (!weight.digits) continue;
        dk_scale_fit(&scale, weight);
        kept[count++] = pool->encounters[i];
    }
    for (size_t i = 0; i < count; i++)
        weights[i] = dk_scale_convert(&scale, weight_of(&kept[i], values));
    *pool = (encounter_pool){kept, count, table};
    return dk_alias_build(weights, count, arena, table);
}

dk_status dk_loot_weigh_monsters(const dk_loot_setup *setup, dk_arena *arena, const uint64_t **out,
                                 dk_error *err) {
    const dk_loot_pack *pack = setup->pack;
    *out = NULL;
    if (!pack->weighs_monsters) return DK_OK;
    uint64_t *weights = DK_NEW(arena, uint64_t, pack->encounter_count);
    if (!weights) return DK_FAIL_MEMORY(err);
    const int *values = (setup->context.count ? setup->context : pack->context).values;
    weight_scale scale = {0};
    for (size_t i = 0; i < pack->encounter_count; i++) {
        const decimal weight = weight_of(pack->encounters_by_level[i], values);
        if (weight.digits) dk_scale_fit(&scale, weight);
    }
    for (size_t i = 0; i < pack->encounter_count; i++) {
        const decimal weight = weight_of(pack->encounters_by_level[i], values);
        if (weight.digits) weights[i] = dk_scale_convert(&scale, weight);
    }
    *out = weights;
    return DK_OK;
}
