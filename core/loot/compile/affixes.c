/* Compiles the affixes into an alias table for each band of levels and each kind, type and tags of
 * item, so that rolling one filters nothing. */
#include "loot/compile/compile.h"
#include "loot/model/pack.h"

/* In all the tables together. */
enum { MAX_TABLE_ENTRIES = 2000000 };

typedef struct affix_compiler {
    loot_loader *load;
    uint64_t *weights; /* Of each affix. */
    size_t *fitting;   /* The affixes of the pool being built. */
    size_t fitting_count, entries;
} affix_compiler;

static bool covers(const loot_modifier *affix, int level) {
    return level >= affix->levels.min && level <= affix->levels.max;
}

/* The lowest level above this one at which an affix comes or goes. */
static int next_band_level(const affix_compiler *compiler, int level) {
    int next = DK_MAX_LOOT_LEVEL + 1;
    for (size_t i = 0; i < compiler->fitting_count; i++) {
        const range levels = compiler->load->pack->affixes[compiler->fitting[i]].levels;
        const int change = levels.min > level ? levels.min : levels.max + 1;
        if (change > level && change < next) next = change;
    }
    return next;
}

static bool build_band(affix_compiler *compiler, affix_band *band) {
    loot_loader *load = compiler->load;
    const loot_modifier *affixes = load->pack->affixes;
    size_t count = 0;
    for (size_t i = 0; i < compiler->fitting_count; i++)
        count += covers(&affixes[compiler->fitting[i]], band->level);
    uint64_t *weights = LOAD_NEW(load, uint64_t, count);
    band->affixes = LOAD_NEW(load, const loot_modifier *, count);
    if (!weights || !band->affixes) return false;
    count = 0;
    for (size_t i = 0; i < compiler->fitting_count; i++) {
        const size_t affix = compiler->fitting[i];
        if (!covers(&affixes[affix], band->level)) continue;
        band->affixes[count] = &affixes[affix];
        weights[count++] = compiler->weights[affix];
    }
    if (dk_alias_build(weights, count, load->arena, &band->table)) return true;
    dk_report_no_memory(load->report);
    return false;
}

static bool build_pool(affix_compiler *compiler, const loot_item *item, dk_loot_stat_kind kind,
                       affix_pool *pool) {
    loot_loader *load = compiler->load;
    compiler->fitting_count = 0;
    for (size_t i = 0; i < load->pack->affix_count; i++) {
        loot_modifier *affix = &load->pack->affixes[i];
        if (affix->info.kind != kind || !dk_item_is_among(item, affix->kinds)) continue;
        affix->has_item = true;
        if (affix->weight.digits) compiler->fitting[compiler->fitting_count++] = i;
    }
    for (int level = 0; level <= DK_MAX_LOOT_LEVEL; level = next_band_level(compiler, level))
        pool->count++;
    if ((compiler->entries += pool->count * compiler->fitting_count) > MAX_TABLE_ENTRIES) {
        LOAD_ERROR(load, item->at,
                   "the affix tables overflow: sorts of item times levels times affixes is over %d",
                   MAX_TABLE_ENTRIES);
        return false;
    }
    if (!(pool->bands = LOAD_NEW(load, affix_band, pool->count))) return false;
    for (size_t i = 0; i < pool->count; i++) {
        pool->bands[i].level = i ? next_band_level(compiler, pool->bands[i - 1].level) : 0;
        if (!build_band(compiler, &pool->bands[i])) return false;
    }
    return true;
}

/* Items with the same kind, type and tags take the same affixes. */
static const char *pool_key(const loot_item *item, dk_arena *arena) {
    dk_buf key = dk_buf_in(arena);
    const char *type = item->info.type ? item->info.type : "";
    dk_buf_printf(&key, "%zu:%s%zu:%s", strlen(item->info.kind), item->info.kind, strlen(type),
                  type);
    for (size_t i = 0; i < item->tags.count; i++)
        dk_buf_printf(&key, "%zu:%s", strlen(item->tags.words[i]), item->tags.words[i]);
    return dk_buf_text(&key);
}

static bool give_pools(affix_compiler *compiler, loot_item *item, name_index *pool_owners) {
    loot_loader *load = compiler->load;
    const char *key = pool_key(item, load->scratch);
    const loot_item *first = key ? dk_names_add(pool_owners, key, item, load->scratch) : NULL;
    if (!first) {
        dk_report_no_memory(load->report);
        return false;
    }
    if (first != item) {
        item->pools = first->pools;
        return true;
    }
    affix_pool *pools = LOAD_NEW(load, affix_pool, 2);
    item->pools = pools;
    return pools && build_pool(compiler, item, DK_LOOT_PREFIX, &pools[DK_LOOT_PREFIX]) &&
           build_pool(compiler, item, DK_LOOT_SUFFIX, &pools[DK_LOOT_SUFFIX]);
}

static bool prepare_affixes(affix_compiler *compiler) {
    loot_loader *load = compiler->load;
    const dk_loot_pack *pack = load->pack;
    weight_scale scale = {0};
    name_index stats = {0};
    for (size_t i = 0; i < pack->affix_count; i++) dk_scale_fit(&scale, pack->affixes[i].weight);
    for (size_t i = 0; i < pack->affix_count; i++) {
        loot_modifier *affix = &pack->affixes[i];
        compiler->weights[i] = dk_scale_convert(&scale, affix->weight);
        if (scale.overflowed) {
            LOAD_ERROR(load, affix->at, "the weights of the affixes overflow");
            return false;
        }
        for (size_t k = 0; k <= affix->more_stat_count; k++) {
            loot_modifier *stat = k ? &affix->more_stats[k - 1] : affix;
            stat->first_with_stat = dk_names_add(&stats, stat->info.stat, stat, load->scratch);
            if (!stat->first_with_stat) dk_report_no_memory(load->report);
        }
    }
    return true;
}

void dk_compile_affixes(loot_loader *load) {
    const dk_loot_pack *pack = load->pack;
    if (!pack->affix_count) return;
    affix_compiler compiler = {.load = load};
    compiler.weights = LOAD_SCRATCH(load, uint64_t, pack->affix_count);
    compiler.fitting = LOAD_SCRATCH(load, size_t, pack->affix_count);
    if (!compiler.weights || !compiler.fitting || !prepare_affixes(&compiler)) return;
    name_index pool_owners = {0};
    for (size_t i = 0; i < pack->item_count; i++)
        if (pack->items[i].takes_affixes && !give_pools(&compiler, &pack->items[i], &pool_owners))
            return;
}
