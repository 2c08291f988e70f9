#include "loot/odds/targets.h"

#include "loot/model/pack.h"

/* ---- From a filter to targets */

static dk_status find_quality(const dk_loot_pack *pack, const char *name, int *out, dk_error *err) {
    const char *names[MAX_QUALITIES + 1] = {0};
    for (int i = 0; i < pack->quality_count; i++) names[i] = pack->qualities[i].info.name;
    *out = dk_choice_find(names, name);
    if (*out != NO_QUALITY || dk_name_equal(name, "any")) return DK_OK;
    if (!pack->quality_count)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "the pack \"%.100s\" has no qualities: leave out quality", pack->name);
    char allowed[DK_MAX_CHOICE_LIST];
    return DK_FAIL(err, DK_ERR_BAD_OPTION, "quality must be %s, got \"%.100s\"",
                   dk_choice_list(names, allowed), name);
}

/* `item` may also name a unique or set item, as people will expect. */
static dk_status find_item(const dk_loot_pack *pack, const char *name, target *t, dk_error *err) {
    const void *item = dk_names_find(&pack->item_names, name);
    if (!item && (t->named = dk_names_find(&pack->named_names, name))) item = t->named->base;
    if (!item) DK_TRY(dk_find_in_pack(pack, &pack->item_names, "item", name, &item, err));
    t->item = item;
    return DK_OK;
}

static dk_status find_named(const dk_loot_pack *pack, const char *name, target *t, dk_error *err) {
    const void *found;
    DK_TRY(dk_find_in_pack(pack, &pack->named_names, "unique or set item", name, &found, err));
    const loot_named *named = found;
    const loot_item *base = t->item ? t->item : named->base;
    if (base != named->base) {
        named = base->named;
        while (named && !dk_name_equal(named->info.name, name)) named = named->next;
    }
    if (!named)
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE, "the base of \"%.200s\" is not the item \"%.200s\"",
                       name, base->info.name);
    t->named = named;
    t->item = base;
    return DK_OK;
}

static dk_status resolve(const dk_loot_pack *pack, dk_loot_filter *filter, target *t,
                         dk_error *err) {
    *t = (target){.quality = NO_QUALITY, .fallbacks = filter->fallbacks};
    DK_TRY(dk_check_range("by", filter->by, DK_LOOT_BY_BASE, DK_LOOT_BY_NAME, err));
    if (filter->quality) DK_TRY(find_quality(pack, filter->quality, &t->quality, err));
    if (filter->item) DK_TRY(find_item(pack, filter->item, t, err));
    if (filter->name) DK_TRY(find_named(pack, filter->name, t, err));
    filter->item = t->item ? t->item->info.name : NULL;
    filter->name = t->named ? t->named->info.name : NULL;
    filter->quality = t->quality == NO_QUALITY ? NULL : pack->qualities[t->quality].info.name;
    return DK_OK;
}

static void add_targets_of_item(const dk_loot_pack *pack, target t, dk_loot_grouping by,
                                target_list *list) {
    if (by == DK_LOOT_BY_NAME && !t.named) {
        for (t.named = t.item->named; t.named; t.named = t.named->next)
            if (t.quality == NO_QUALITY || t.quality == t.named->quality)
                list->targets[list->count++] = t;
    } else if (by == DK_LOOT_BY_QUALITY && !t.named && t.quality == NO_QUALITY && t.item->tests) {
        for (t.quality = 0; t.quality < pack->quality_count; t.quality++)
            list->targets[list->count++] = t;
    } else {
        list->targets[list->count++] = t;
    }
}

dk_status dk_list_targets(const dk_loot_pack *pack, dk_loot_filter *filter, dk_arena *arena,
                          target_list *out, dk_error *err) {
    target t;
    DK_TRY(resolve(pack, filter, &t, err));
    const loot_item *first = t.item ? t.item : pack->items;
    const size_t items = t.item ? 1 : pack->item_count;
    const size_t most = filter->by == DK_LOOT_BY_NAME      ? pack->named_count + 1
                        : filter->by == DK_LOOT_BY_QUALITY ? items * MAX_QUALITIES
                                                           : items;
    *out = (target_list){DK_NEW(arena, target, most), 0};
    if (!out->targets) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < items; i++) {
        t.item = &first[i];
        add_targets_of_item(pack, t, filter->by, out);
    }
    return DK_OK;
}

target_span *dk_target_spans(const dk_loot_pack *pack, target_list list, dk_arena *arena) {
    target_span *spans = DK_NEW(arena, target_span, pack->item_count);
    for (size_t i = 0; spans && i < list.count; i++) {
        if (!list.targets[i].item) continue;
        target_span *s = &spans[list.targets[i].item - pack->items];
        *s = (target_span){s->end ? s->first : i, i + 1};
    }
    return spans;
}

/* ---- The chance that one drop counts */

/* Given that the item has won `d.quality`. */
static exact chance_at_quality(const kill_context *ctx, const target *t, drop d,
                               const loot_encounter *encounter) {
    const dk_loot_pack *pack = ctx->pack;
    const exclusions *excluded = exclusions_of(ctx);
    const loot_item *item = d.entry->item;
    while (pack->qualities[d.quality].named) {
        const uint64_t total = candidates_weight(item, d.quality, encounter, excluded);
        uint64_t counted = 0;
        for (d.named = item->named; d.named; d.named = d.named->next)
            if (is_candidate(d.named, d.quality, encounter, excluded) && target_counts(pack, t, &d))
                counted += d.named->weight;
        if (total) return counted ? exact_ratio(counted, total) : exact_of(0);
        d.quality = fallback_quality(pack, item, d.quality);
        d.fell_back = true;
    }
    return exact_of(target_counts(pack, t, &d));
}

exact dk_target_chance(const kill_context *ctx, const target *t, const loot_entry *entry,
                       const loot_encounter *encounter, const bonus *b) {
    const dk_loot_pack *pack = ctx->pack;
    const loot_item *item = entry->item;
    drop d = {entry, entry->named, entry->named ? entry->named->quality : NO_QUALITY, false};
    if (entry->named || !item->tests || !target_needs_quality(t))
        return exact_of(target_counts(pack, t, &d));

    /* From the last quality upwards: a test either wins, or leaves the chance of those below it. */
    d.quality = pack->quality_count - 1;
    exact chance = chance_at_quality(ctx, t, d, encounter);
    while (d.quality--) {
        const quality_test *test = &item->tests[d.quality];
        if (test->mode == TEST_NEVER) continue;
        const exact if_won = chance_at_quality(ctx, t, d, encounter);
        if (exact_equal(if_won, chance)) continue;
        const uint64_t odds = quality_odds(test, encounter->level - item->info.level,
                                           ctx->magic_find, b->of[d.quality]);
        const exact weighed = exact_add(exact_multiply(if_won, exact_of(ONE_IN_UNIT)),
                                        exact_multiply(chance, exact_of(odds - ONE_IN_UNIT)));
        chance = exact_multiply(weighed, exact_ratio(1, odds));
    }
    return chance;
}
