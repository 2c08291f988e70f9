#include "export/loot/quality_color.h"

#include "delvekit/text.h"

const char *dk_quality_color(const dk_loot_quality *quality) {
    static const struct {
        const char *name, *color;
    } customary[] = {{"unique", "#f59e3b"}, {"legendary", "#f59e3b"}, {"epic", "#c58bff"},
                     {"set", "#4fd07a"},    {"rare", "#f2dc5d"},      {"uncommon", "#4fd07a"},
                     {"magic", "#6fa8ff"}};
    if (!quality) return NULL;
    uint32_t rgb;
    if (quality->color && dk_parse_color(quality->color, &rgb)) return quality->color;
    for (size_t i = 0; i < DK_COUNT(customary); i++)
        if (dk_name_equal(quality->name, customary[i].name)) return customary[i].color;
    return NULL;
}
