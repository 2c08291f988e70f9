/* The rules of a banner, stated once for the roller, the odds and the forecast. */
#ifndef LOOT_MODEL_BANNER_H
#define LOOT_MODEL_BANNER_H

#include "loot/model/view.h"

/* How a pull of a tier went for its featured drop. */
typedef enum featured_result { NOT_FEATURING, FEATURED_LOST, FEATURED_WON } featured_result;

/* The tier's rate at its counter, out of `banner->unit`. It takes that or all that is left. */
static inline uint64_t tier_rate(const loot_banner *banner, size_t index, const int *counters) {
    const loot_tier *tier = &banner->tiers[index];
    const dk_loot_tier *rules = &banner->info.tiers[index];
    if (tier->counter == DK_LOOT_UNSET) return banner->unit;
    const int counter = counters[tier->counter];
    if (rules->hard && counter + 1 >= rules->hard) return banner->unit;
    if (!tier->step || counter < rules->soft) return tier->chance;
    const uint64_t steps = (uint64_t)(counter - rules->soft) + 1;
    const bool saturated = steps > (banner->unit - tier->chance) / tier->step;
    return saturated ? banner->unit : tier->chance + steps * tier->step;
}

/* The chance of each tier, out of `banner->unit`. */
void dk_tier_shares(const loot_banner *banner, const int *counters, uint64_t *shares);

/* The chance that the tier gives its featured drop, if that is live. */
static inline fraction featured_share(const loot_banner *banner, size_t index,
                                      const int *counters) {
    const loot_tier *tier = &banner->tiers[index];
    const int guarantee = banner->info.tiers[index].guarantee;
    const bool sure = guarantee != DK_LOOT_UNSET && counters[tier->lost_counter] >= guarantee;
    return sure ? (fraction){1, 1} : tier->featured_chance;
}

/* Whether the tier has a featured drop that is not excluded. */
static inline bool is_featuring(const loot_banner *banner, size_t index, const pack_view *view) {
    if (!banner->info.tiers[index].featured) return false;
    const loot_class *class = banner->outcomes[banner->tiers[index].outcome + 1].class;
    return !excludes_entry(view_exclusions(view), class->written->always.entries);
}

static inline size_t outcome_of(const loot_banner *banner, size_t tier, featured_result featured) {
    return banner->tiers[tier].outcome + (featured == FEATURED_WON);
}

void dk_advance_counters(const loot_banner *banner, size_t given, featured_result featured,
                         int *counters);

/* For each counter of the group, the value from which a higher one changes nothing in this banner.
 */
void dk_counter_ceilings(const loot_banner *banner, int ceilings[DK_MAX_LOOT_COUNTERS]);

/* The counters that a caller gives, in the group's order. */
dk_status dk_read_counters(const loot_banner *banner, dk_value_list given, int *counters,
                           dk_error *err);

#endif
