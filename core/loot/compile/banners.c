/* Gives each group of banners its counters, and each tier its place among them. */
#include "loot/compile/compile.h"

typedef struct banner_group {
    const char *names[DK_MAX_LOOT_COUNTERS + 1]; /* Ends with NULL. */
    size_t count;
} banner_group;

static int counter_named(loot_loader *load, const loot_banner *banner, banner_group *group,
                         const char *tier, const char *suffix) {
    dk_buf text = dk_buf_in(load->scratch);
    dk_buf_printf(&text, "%s%s", tier, suffix);
    if (!dk_buf_text(&text)) {
        dk_report_no_memory(load->report);
        return 0;
    }
    const int known = dk_choice_find(group->names, text.data);
    if (known >= 0) return known;
    if (group->count == DK_MAX_LOOT_COUNTERS) {
        LOAD_ERROR(load, banner->at, "the banners of the group \"%.100s\" have over %d counters",
                   banner->info.group, DK_MAX_LOOT_COUNTERS);
        return 0;
    }
    group->names[group->count] = dk_load_text(load, text.data);
    return (int)group->count++;
}

static void place_counters(loot_loader *load, loot_banner *banner, banner_group *group) {
    const dk_loot_tier *rules = banner->info.tiers;
    const size_t count = banner->info.tier_count;
    for (size_t i = 0; i < count; i++)
        banner->tiers[i].counter =
            i + 1 < count ? counter_named(load, banner, group, rules[i].name, "") : DK_LOOT_UNSET;
    for (size_t i = 0; i < count; i++)
        banner->tiers[i].lost_counter =
            rules[i].featured ? counter_named(load, banner, group, rules[i].name, ".lost")
                              : DK_LOOT_UNSET;
}

void dk_compile_banners(loot_loader *load) {
    const dk_loot_pack *pack = load->pack;
    name_index groups = {0};
    for (size_t i = 0; i < pack->banner_count; i++) {
        loot_banner *banner = &pack->banners[i];
        banner_group *group = dk_names_find(&groups, banner->info.group);
        if (!group && (group = LOAD_NEW(load, banner_group, 1)))
            group = dk_names_add(&groups, banner->info.group, group, load->scratch);
        if (!group) {
            dk_report_no_memory(load->report);
            return;
        }
        place_counters(load, banner, group);
    }
    for (size_t i = 0; i < pack->banner_count; i++) {
        dk_loot_banner *banner = &pack->banners[i].info;
        const banner_group *group = dk_names_find(&groups, banner->group);
        banner->counters = (dk_name_list){group->names, group->count};
    }
}
