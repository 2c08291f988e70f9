#include "ledgers/progress.h"

#include "delvekit/json.h"
#include "delvekit/text.h"

/* As a pack compares them. They are nearly always spelt alike, which is quicker to find. */
static bool is_same_name(const char *a, const char *b) {
    return strcmp(a, b) == 0 || dk_name_equal(a, b);
}

/* Where the counter is; or else where it belongs, after the rest of its group. */
static size_t find_counter(const dk_progress *progress, const char *group, const char *name,
                           bool *found) {
    size_t place = progress->counter_count;
    *found = false;
    for (size_t i = 0; i < progress->counter_count; i++) {
        if (!is_same_name(progress->counters[i].group, group)) continue;
        *found = is_same_name(progress->counters[i].name, name);
        if (*found) return i;
        place = i + 1;
    }
    return place;
}

static bool has_name(dk_name_list list, const char *name) {
    for (size_t i = 0; i < list.count; i++)
        if (strcmp(list.names[i], name) == 0) return true;
    return false;
}

/* A copy with room for more names, or NULL when out of memory. */
static const char **copy_names(dk_name_list list, size_t more, dk_arena *arena) {
    const char **names = DK_NEW(arena, const char *, list.count + more);
    for (size_t i = 0; names && i < list.count; i++) names[i] = list.names[i];
    return names;
}

static dk_status apply_counters(const dk_progress *progress, const dk_loot_banner *banner,
                                dk_loot_options *options, dk_arena *arena, dk_error *err) {
    dk_named_value *values = DK_NEW(arena, dk_named_value, banner->counters.count);
    if (!values) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < banner->counters.count; i++) {
        bool found;
        const size_t at = find_counter(progress, banner->group, banner->counters.names[i], &found);
        dk_buf digits = dk_buf_in(arena);
        dk_buf_int(&digits, found ? progress->counters[at].value : 0);
        values[i] = (dk_named_value){banner->counters.names[i], dk_buf_text(&digits)};
        if (!values[i].value) return DK_FAIL_MEMORY(err);
    }
    options->counters = (dk_value_list){values, banner->counters.count};
    return DK_OK;
}

dk_status dk_progress_apply(const dk_progress *progress, const dk_loot_pack *pack,
                            dk_loot_options *options, dk_arena *arena, dk_error *err) {
    options->misses = progress->misses;
    options->counters = (dk_value_list){0};
    if (options->banner) {
        const dk_loot_banner *banner;
        DK_TRY(dk_loot_find_banner(pack, options->banner, &banner, err));
        DK_TRY(apply_counters(progress, banner, options, arena, err));
    }
    if (!progress->owned.count) return DK_OK;
    const dk_name_list given = options->exclude;
    const char **names = copy_names(given, progress->owned.count, arena);
    if (!names) return DK_FAIL_MEMORY(err);
    size_t count = given.count;
    for (size_t i = 0; i < progress->owned.count; i++) {
        const char *name = progress->owned.names[i];
        if (!has_name(given, name) && dk_loot_drops_once(pack, name)) names[count++] = name;
    }
    options->exclude = (dk_name_list){names, count};
    return DK_OK;
}

static dk_status advance_counters(dk_progress *progress, const dk_loot_kill *kill, dk_arena *arena,
                                  dk_error *err) {
    const dk_loot_banner *banner = kill->banner;
    dk_group_counter *counters =
        DK_NEW(arena, dk_group_counter, progress->counter_count + banner->counters.count);
    if (!counters) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < progress->counter_count; i++) counters[i] = progress->counters[i];
    progress->counters = counters;
    for (size_t i = 0; i < banner->counters.count; i++) {
        bool found;
        const size_t at = find_counter(progress, banner->group, banner->counters.names[i], &found);
        if (!found) {
            /* A group keeps the spelling that it first had. */
            const bool is_known = at && is_same_name(counters[at - 1].group, banner->group);
            memmove(&counters[at + 1], &counters[at],
                    (progress->counter_count++ - at) * sizeof *counters);
            counters[at].group = is_known ? counters[at - 1].group : banner->group;
        }
        counters[at].name = banner->counters.names[i];
        counters[at].value = kill->counters[i];
    }
    return DK_OK;
}

static dk_status own(dk_progress *progress, const char *name, dk_arena *arena, dk_error *err) {
    if (has_name(progress->owned, name)) return DK_OK;
    const char **names = copy_names(progress->owned, 1, arena);
    if (!names) return DK_FAIL_MEMORY(err);
    names[progress->owned.count++] = name;
    progress->owned.names = names;
    return DK_OK;
}

dk_status dk_progress_advance(dk_progress *progress, const dk_loot_kill *kill, dk_arena *arena,
                              dk_error *err) {
    if (kill->misses != DK_LOOT_UNSET) progress->misses = kill->misses;
    for (size_t i = 0; i < kill->item_count; i++) {
        const dk_loot_item *item = &kill->items[i];
        if (item->base->once) DK_TRY(own(progress, item->base->name, arena, err));
        if (item->named && item->named->once) DK_TRY(own(progress, item->named->name, arena, err));
    }
    return kill->banner ? advance_counters(progress, kill, arena, err) : DK_OK;
}

void dk_progress_write(const dk_progress *progress, dk_buf *out) {
    dk_json_int(out, "misses", progress->misses);
    dk_json_object(out, "counters");
    for (size_t i = 0; i < progress->counter_count;) {
        const char *group = progress->counters[i].group;
        dk_json_text_key(out, group);
        dk_json_object(out, NULL);
        for (; i < progress->counter_count && !strcmp(progress->counters[i].group, group); i++) {
            dk_json_text_key(out, progress->counters[i].name);
            dk_json_int(out, NULL, progress->counters[i].value);
        }
        dk_json_end_object(out);
    }
    dk_json_end_object(out);
    dk_names_write(progress->owned, out, "owned");
}

dk_progress dk_progress_read(const dk_doc *doc, const dk_node *object) {
    dk_progress progress = {.misses = dk_doc_int(doc, object, "misses", 0, DK_MAX_LOOT_MISSES, 0),
                            .owned = dk_names_read(doc, object, "owned")};
    const dk_node *groups = dk_doc_member(doc, object, "counters", DK_NODE_OBJECT);
    if (!groups) return progress;
    size_t total = 0;
    for (size_t i = 0; i < groups->count; i++) total += groups->items[i].count;
    dk_group_counter *counters = DK_NEW(doc->report->arena, dk_group_counter, total);
    if (!counters) dk_report_no_memory(doc->report);
    for (size_t i = 0; counters && i < groups->count; i++) {
        const dk_node *group = &groups->items[i];
        if (!dk_doc_expect(doc, group, DK_NODE_OBJECT, "a group of counters")) continue;
        for (size_t k = 0; k < group->count; k++) {
            const char *name = group->items[k].key;
            counters[progress.counter_count++] = (dk_group_counter){
                group->key, name, dk_doc_int(doc, group, name, 0, DK_MAX_LOOT_MISSES, 0)};
        }
    }
    progress.counters = counters;
    return progress;
}

dk_progress dk_progress_copy(const dk_progress *progress, dk_block *block) {
    const size_t count = progress->counter_count;
    dk_group_counter *counters = dk_block_copy(block, progress->counters, count * sizeof *counters);
    for (size_t i = 0; i < count; i++) {
        const char *group = dk_block_text(block, progress->counters[i].group);
        const char *name = dk_block_text(block, progress->counters[i].name);
        if (counters) counters[i] = (dk_group_counter){group, name, progress->counters[i].value};
    }
    return (dk_progress){progress->misses, counters, count, dk_block_names(block, progress->owned)};
}
