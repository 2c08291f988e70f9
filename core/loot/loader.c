#include "loot/loader.h"

void *dk_load_array(loot_loader *load, dk_arena *arena, size_t count, size_t size) {
    void *items = dk_arena_array(arena, count, size);
    if (!items) dk_report_no_memory(load->report);
    return items;
}

const char *dk_load_text(loot_loader *load, const char *text) {
    if (!text) return NULL;
    const char *copy = dk_arena_text(load->arena, text);
    if (!copy) dk_report_no_memory(load->report);
    return copy ? copy : "";
}

range dk_load_range(loot_loader *load, origin at, const char *what, int min, int max) {
    if (min <= max) return (range){min, max};
    LOAD_ERROR(load, at, "the range of %s is inverted: its min %d is above its max %d", what, min,
               max);
    return (range){max, min};
}

void dk_load_missing(loot_loader *load, reference name, const char *what,
                     const name_index *const *indexes) {
    dk_nearest nearest = {.wanted = name.name};
    for (; *indexes && load->report->errors < MAX_HINTS; indexes++)
        dk_names_offer(*indexes, &nearest);
    LOAD_ERROR(load, name.at, "there is no %s \"%.200s\"%s", what, name.name,
               dk_nearest_hint(&nearest));
}
