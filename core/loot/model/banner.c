#include "loot/model/banner.h"

#include "delvekit/json.h"
#include "loot/model/pack.h"

size_t dk_loot_banner_count(const dk_loot_pack *pack) {
    return pack->banner_count;
}

const dk_loot_banner *dk_loot_banner_at(const dk_loot_pack *pack, size_t index) {
    return &pack->banners[index].info;
}

dk_status dk_loot_find_banner(const dk_loot_pack *pack, const char *name,
                              const dk_loot_banner **out, dk_error *err) {
    const void *found;
    DK_TRY(dk_find_in_pack(pack, &pack->banner_names, "banner", name, &found, err));
    *out = found;
    return DK_OK;
}

void dk_tier_shares(const loot_banner *banner, const int *counters, uint64_t *shares) {
    uint64_t left = banner->unit;
    for (size_t i = 0; i < banner->info.tier_count; i++) {
        const uint64_t rate = tier_rate(banner, i, counters);
        shares[i] = rate < left ? rate : left;
        left -= shares[i];
    }
}

static void step_counter(int *counter, bool reset) {
    *counter = reset ? 0 : *counter + (*counter < DK_MAX_LOOT_MISSES);
}

void dk_advance_counters(const loot_banner *banner, size_t given, featured_result featured,
                         int *counters) {
    for (size_t i = 0; i + 1 < banner->info.tier_count; i++)
        step_counter(&counters[banner->tiers[i].counter],
                     i == given || (given < i && banner->info.tiers[i].reset_by_better));
    if (featured != NOT_FEATURING)
        step_counter(&counters[banner->tiers[given].lost_counter], featured == FEATURED_WON);
}

static int rate_ceiling(const loot_banner *banner, size_t index) {
    const loot_tier *tier = &banner->tiers[index];
    const dk_loot_tier *rules = &banner->info.tiers[index];
    const uint64_t gap = banner->unit - tier->chance;
    if (!gap || (!tier->step && !rules->hard)) return 0;
    uint64_t ceiling = rules->hard ? (uint64_t)rules->hard - 1 : DK_MAX_LOOT_MISSES;
    const uint64_t by_steps = tier->step ? (uint64_t)rules->soft + (gap - 1) / tier->step : ceiling;
    if (by_steps < ceiling) ceiling = by_steps;
    return (int)ceiling;
}

void dk_counter_ceilings(const loot_banner *banner, int ceilings[DK_MAX_LOOT_COUNTERS]) {
    memset(ceilings, 0, DK_MAX_LOOT_COUNTERS * sizeof *ceilings);
    for (size_t i = 0; i < banner->info.tier_count; i++) {
        const loot_tier *tier = &banner->tiers[i];
        const int guarantee = banner->info.tiers[i].guarantee;
        if (tier->counter != DK_LOOT_UNSET) ceilings[tier->counter] = rate_ceiling(banner, i);
        if (guarantee != DK_LOOT_UNSET) ceilings[tier->lost_counter] = guarantee;
    }
}

/* ---- Counters as callers see them */

static dk_status refuse_counter(const dk_loot_banner *banner, const char *name, dk_error *err) {
    char list[DK_MAX_CHOICE_LIST];
    return DK_FAIL(err, DK_ERR_BAD_OPTION,
                   "the banner \"%.64s\" has no counter \"%.64s\"; it takes %s", banner->name, name,
                   banner->counters.count ? dk_choice_list(banner->counters.names, list) : "none");
}

dk_status dk_read_counters(const loot_banner *banner, dk_value_list given, int *counters,
                           dk_error *err) {
    uint64_t seen = 0;
    for (size_t i = 0; i < given.count; i++) {
        const dk_named_value *counter = &given.values[i];
        const int index = dk_find_word(banner->info.counters.names, counter->name);
        if (index < 0) return refuse_counter(&banner->info, counter->name, err);
        if (seen >> index & 1)
            return DK_FAIL(err, DK_ERR_BAD_OPTION, "%.64s is given twice in counters; give it once",
                           counter->name);
        seen |= UINT64_C(1) << index;
        int64_t value;
        if (!dk_parse_int(counter->value, &value) || value < 0 || value > DK_MAX_LOOT_MISSES)
            return DK_FAIL(err, DK_ERR_BAD_OPTION,
                           "%.64s in counters must be a whole number from 0 to %d, got \"%.64s\"",
                           counter->name, DK_MAX_LOOT_MISSES, counter->value);
        counters[index] = (int)value;
    }
    return DK_OK;
}

void dk_loot_write_counters(const dk_loot_banner *banner, const int *counters, dk_buf *out) {
    dk_json_object(out, "counters");
    for (size_t i = 0; i < banner->counters.count; i++) {
        dk_json_text_key(out, banner->counters.names[i]);
        dk_buf_int(out, counters[i]);
    }
    dk_json_end_object(out);
}
