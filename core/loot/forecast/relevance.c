#include "loot/forecast/relevance.h"

#include "loot/model/reachable.h"
#include "loot/odds/roots.h"

typedef struct relevance_search {
    const kill_context *ctx;
    const target *t;
    relevance *result;
    reachable_set reached;
    bool *wanted;      /* By item: a drop with this base matters. */
    bool *is_followed; /* By thing. */
    bool capped, grew;
} relevance_search;

static void set_flag(relevance_search *s, bool *flag) {
    s->grew |= !*flag;
    *flag = true;
}

static bool entry_leads(const relevance_search *s, const loot_entry *entry) {
    return entry->class ? s->result->leads[entry->class->index]
                        : s->wanted[item_thing(s->ctx->pack, entry->item)];
}

/* The target itself is not followed: once it has dropped, the wait is over. */
static void follow(relevance_search *s, const loot_item *item, const loot_named *named) {
    const dk_loot_pack *pack = s->ctx->pack;
    const size_t base = item_thing(pack, item);
    const bool by_name = named && !item->info.once;
    const size_t thing = by_name ? named_thing(pack, named) : base;
    if (!dk_thing_is_once(pack, thing) || (by_name ? named == s->t->named : item == s->t->item) ||
        excludes_thing(exclusions_of(s->ctx), thing) || excludes_thing(exclusions_of(s->ctx), base))
        return;
    set_flag(s, &s->is_followed[thing]);
    set_flag(s, &s->wanted[base]);
}

static void follow_entry(relevance_search *s, const loot_entry *entry) {
    if (entry->item) follow(s, entry->item, entry->named);
}

/* An entry that goes makes its rivals likelier, and leaves more room under the cap. */
static void survey_class(relevance_search *s, const loot_class *class) {
    bool picks_lead = false;
    for (size_t i = 0; i < entry_count(class); i++) {
        if (!entry_leads(s, entry_at(class, i))) continue;
        set_flag(s, &s->result->leads[class->index]);
        picks_lead |= i >= class->always.count;
    }
    for (size_t i = 0; i < entry_count(class); i++)
        if (s->capped || (picks_lead && i >= class->always.count))
            follow_entry(s, entry_at(class, i));
}

static void survey_banner(relevance_search *s, const loot_banner *banner) {
    for (size_t i = 0; i < banner->info.tier_count; i++) {
        const loot_encounter *outcomes = &banner->outcomes[banner->tiers[i].outcome];
        if (banner->info.tiers[i].featured && s->result->leads[outcomes[0].class->index])
            follow_entry(s, outcomes[1].class->written->always.entries);
    }
}

/* All rules share the counter, so if one matters, then the hits of each do. */
static bool want_pity_hits(relevance_search *s, dk_arena *arena) {
    const kill_context *ctx = s->ctx;
    const dk_loot_pack *pack = ctx->pack;
    reachable_set hits;
    if (!dk_reachable_open(pack, arena, arena, &hits)) return false;
    bool by_quality = false;
    for (size_t i = 0; i < ctx->encounter_count; i++) {
        const loot_pity *pity = ctx->encounters[i].pity;
        if (pity) dk_reachable_add_entry(&hits, pity->drop.entries);
        by_quality |= pity && pity->quality != NO_QUALITY;
    }
    dk_reachable_complete(&hits, AS_WRITTEN);
    for (size_t i = 0; i < pack->item_count; i++)
        s->wanted[i] |=
            hits.items[i] || (by_quality && (pack->items[i].tests || pack->items[i].named));
    for (size_t i = 0; i < pack->named_count; i++)
        s->wanted[item_thing(pack, pack->named[i].base)] |= hits.named[i];
    set_flag(s, &s->result->pity);
    return true;
}

static bool survey(relevance_search *s, dk_arena *arena) {
    const kill_context *ctx = s->ctx;
    const dk_loot_pack *pack = ctx->pack;
    for (size_t i = 0; i < pack->class_count; i++)
        if (s->reached.classes[i]) survey_class(s, pack->classes[i].written);
    for (size_t i = pack->class_count; i--;)
        if (s->reached.classes[i]) survey_class(s, pack->classes[i].written);
    if (ctx->banner) survey_banner(s, ctx->banner);
    for (size_t i = 0; i < pack->item_count; i++)
        if (s->wanted[i] && s->reached.items[i]) follow(s, &pack->items[i], NULL);
    for (size_t i = 0; i < pack->named_count; i++) {
        const size_t base = item_thing(pack, pack->named[i].base);
        if (s->wanted[base] && (s->reached.items[base] || s->reached.named[i]))
            follow(s, pack->named[i].base, &pack->named[i]);
    }
    for (size_t i = 0; i < ctx->encounter_count && !s->result->pity; i++) {
        const loot_pity *pity = paying_pity(ctx, &ctx->encounters[i]);
        if (pity && (s->capped || entry_leads(s, pity->drop.entries)) && !want_pity_hits(s, arena))
            return false;
    }
    return dk_arena_checkpoint(arena);
}

/* ---- Groups. A thing's signature sums a hash of each place that it has in the pack. */

static uint64_t hash_of(uint64_t a, uint64_t b, uint64_t c, uint64_t d) {
    const uint64_t words[] = {a, b, c, d};
    return dk_hash(words, sizeof words, 0);
}

static uint64_t unlike_any_other(size_t thing) {
    return hash_of(thing, 0, 0, UINT64_MAX);
}

static size_t thing_of(const dk_loot_pack *pack, const loot_entry *entry) {
    return entry->named ? named_thing(pack, entry->named) : item_thing(pack, entry->item);
}

static void sign_class(const kill_context *ctx, const loot_class *class, uint64_t *signatures) {
    const situation here = {ctx->context.values, 0};
    for (size_t i = 0; i < entry_count(class); i++) {
        const loot_entry *entry = entry_at(class, i);
        if (entry->class) continue;
        const size_t thing = thing_of(ctx->pack, entry);
        const bool is_choice =
            i >= class->always.count && i < class->always.count + class->choices.count;
        const bool by_level =
            class->variables >> LEVEL_VARIABLE && (entry->when || entry->scaled_weight);
        const decimal weight = entry->scaled_weight
                                   ? as_weight(dk_scaled_value(entry->scaled_weight, here))
                                   : entry->weight;
        if (!is_choice || class->picks < 0 || by_level)
            signatures[thing] += unlike_any_other(thing);
        else if (dk_condition_holds(entry->when, here))
            signatures[thing] +=
                hash_of(class->index, weight.digits, (uint64_t)weight.exponent, weight.divisor);
    }
}

static uint64_t own_signature(const relevance_search *s, size_t thing) {
    const dk_loot_pack *pack = s->ctx->pack;
    if (thing < pack->item_count) {
        const loot_item *item = &pack->items[thing];
        if (item->named) return unlike_any_other(thing);
        /* Its quality can make it a hit. */
        return s->result->pity && item->tests
                   ? hash_of((uintptr_t)item->tests, (uint64_t)item->info.level, 0, 0)
                   : 0;
    }
    const loot_named *named = &pack->named[thing - pack->item_count];
    if (named->namesake || dk_names_exact(&pack->named_names, named->info.name) != named)
        return unlike_any_other(thing);
    return hash_of((uintptr_t)named->base, (uintptr_t)named->monster, named->weight,
                   (uint64_t)named->level * MAX_QUALITIES + (uint64_t)named->quality);
}

static bool counts_for_target(const relevance_search *s, size_t thing) {
    const dk_loot_pack *pack = s->ctx->pack;
    if (thing < pack->item_count) return false;
    const loot_named *named = &pack->named[thing - pack->item_count];
    const loot_entry entry = {.item = named->base};
    return target_counts(pack, s->t, &(drop){&entry, named, named->quality, false});
}

static bool add_to_group(relevance_search *s, dk_hash_table *groups, size_t thing,
                         uint64_t signature) {
    relevance *r = s->result;
    dk_hash_probe probe = dk_hash_table_probe(groups, signature);
    dk_hash_value group;
    if (!dk_hash_probe_next(&probe, &group)) {
        group.index = r->group_count++;
        r->groups[group.index].counts = counts_for_target(s, thing);
        if (!dk_hash_table_add(groups, signature, group)) return false;
    }
    followed_thing *followed = &r->followed[r->followed_count++];
    *followed = (followed_thing){thing, group.index, r->groups[group.index].size++};
    r->by_thing[thing] = followed;
    return true;
}

static bool form_groups(relevance_search *s, dk_arena *arena) {
    const kill_context *ctx = s->ctx;
    const dk_loot_pack *pack = ctx->pack;
    relevance *r = s->result;
    uint64_t *signatures = DK_NEW(arena, uint64_t, thing_count(pack));
    r->groups = DK_NEW(arena, once_group, pack->once_count);
    r->followed = DK_NEW(arena, followed_thing, pack->once_count);
    r->by_thing = DK_NEW(arena, const followed_thing *, thing_count(pack));
    if (!signatures || !r->groups || !r->followed || !r->by_thing) return false;
    for (size_t i = 0; i < pack->class_count && pack->once_count; i++)
        if (s->reached.classes[i]) sign_class(ctx, pack->classes[i].written, signatures);
    for (size_t i = 0; i < pack->pity_count; i++) {
        const loot_entry *entry = pack->pities[i].drop.entries;
        if (entry->item)
            signatures[thing_of(pack, entry)] += unlike_any_other(thing_of(pack, entry));
    }
    dk_hash_table groups = {.arena = arena};
    for (size_t thing = 0; thing < thing_count(pack); thing++)
        if (s->is_followed[thing] &&
            !add_to_group(s, &groups, thing, signatures[thing] + own_signature(s, thing)))
            return false;
    return true;
}

bool dk_find_relevance(const kill_context *ctx, const target *t, dk_arena *arena, relevance *out) {
    const dk_loot_pack *pack = ctx->pack;
    *out = (relevance){.leads = DK_NEW(arena, bool, pack->class_count)};
    relevance_search s = {ctx, t, out, .capped = dk_binding_cap(ctx, AS_WRITTEN) > 0};
    s.wanted = DK_NEW(arena, bool, pack->item_count);
    s.is_followed = DK_NEW(arena, bool, thing_count(pack));
    if (!out->leads || !s.wanted || !s.is_followed ||
        !dk_reachable_open(pack, arena, arena, &s.reached))
        return false;
    for (size_t i = 0; i < ctx->encounter_count; i++) {
        const loot_pity *pity = paying_pity(ctx, &ctx->encounters[i]);
        dk_reachable_add_class(&s.reached, ctx->encounters[i].class);
        if (pity) dk_reachable_add_entry(&s.reached, pity->drop.entries);
    }
    dk_reachable_complete(&s.reached, AS_WRITTEN);
    s.wanted[item_thing(pack, t->item)] = true;
    do {
        s.grew = false;
        if (!survey(&s, arena)) return false;
    } while (s.grew);
    return form_groups(&s, arena);
}
