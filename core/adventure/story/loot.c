/* Turns rolled loot into artefacts. */
#include <inttypes.h>

#include "adventure/story/story.h"

enum {
    MAX_LOOSE = 5,   /* Things that one search or fight leaves; the last holds any others. */
    MAX_LISTED = 12, /* In that bundle's description. */
    MAX_STATS = 6
};

static void put_name(adv_story *story, const dk_loot_item *item, dk_buf *out) {
    const char *name = dk_loot_item_name(item, story->arena);
    if (!name) story->status = DK_ERR_NO_MEMORY;
    dk_buf_put(out, name ? name : "");
    if (item->quantity > 1) dk_buf_printf(out, " x%" PRId64, item->quantity);
}

/* "Keen Sword of the Mule (magic, damage 2-5, strength +3)" */
static const char *describe(adv_story *story, const dk_loot_item *item) {
    dk_buf facts = dk_buf_in(story->arena), out = dk_buf_in(story->arena);
    const dk_loot_base *base = item->base;
    if (item->quality && item->stat_count) dk_buf_printf(&facts, ", %s", item->quality->name);
    if (base->hands) dk_buf_printf(&facts, ", damage %d-%d", base->min_damage, base->max_damage);
    if (base->has_defense) dk_buf_printf(&facts, ", defense %d", item->defense);
    for (size_t i = 0; i < item->stat_count && i < MAX_STATS; i++) {
        const dk_loot_stat *stat = &item->stats[i];
        char room[DK_LOOT_VALUE_TEXT];
        dk_buf_printf(&facts, ", %s %s%s", stat->modifier->stat,
                      stat->value < 0 || stat->modifier->words ? "" : "+",
                      dk_loot_stat_text(stat, room));
    }
    put_name(story, item, &out);
    const char *listed = dk_adv_buf_text(story, &facts);
    if (*listed) dk_buf_printf(&out, " (%s)", listed + strlen(", "));
    return dk_adv_buf_text(story, &out);
}

/* The prose may list an item under its whole name, the first word of that, or its type. */
static const dk_node *pick_for_item(adv_story *story, prose_section section,
                                    const dk_loot_base *base) {
    dk_buf first_word = dk_buf_in(story->arena);
    dk_buf_bytes(&first_word, base->name, strcspn(base->name, " "));
    const char *const keys[] = {base->name, dk_adv_buf_text(story, &first_word), base->type, NULL};
    return dk_adv_pick(story, section, keys);
}

static bool add_healing_action(adv_story *story, adv_entity *thing, const dk_loot_base *base,
                               prose_section section, adv_verb verb, int health) {
    const dk_node *entry = pick_for_item(story, section, base);
    if (!entry) return false;
    adv_action *action = dk_adv_consuming_action(story, verb, thing);
    action->health = health;
    action->narration = dk_adv_render(story, entry, "text", base->name);
    return true;
}

static adv_entity *add_item(adv_story *story, adv_entity *place, const dk_loot_item *item) {
    const dk_node *entry = pick_for_item(story, PROSE_ITEMS, item->base);
    adv_entity *thing = dk_adv_entity(
        story, ADV_ARTEFACT, place, entry ? dk_prose_field(entry, "name") : NULL, item->base->name);
    thing->text = describe(story, item);
    if (entry) thing->text = dk_adv_render(story, entry, "text", thing->text);
    if (!add_healing_action(story, thing, item->base, PROSE_DRINKS, ADV_DRINK, 2))
        add_healing_action(story, thing, item->base, PROSE_FOODS, ADV_EAT, 1);
    return thing;
}

static adv_entity *add_bundle(adv_story *story, adv_entity *place, const dk_loot_item *items,
                              size_t count) {
    dk_buf names = dk_buf_in(story->arena);
    for (size_t i = 0; i < count && i < MAX_LISTED; i++) {
        if (i) dk_buf_put(&names, ", ");
        put_name(story, &items[i], &names);
    }
    if (count > MAX_LISTED) dk_buf_printf(&names, " and %zu more", count - MAX_LISTED);
    story->slots[SLOT_THINGS] = dk_adv_buf_text(story, &names);
    return dk_adv_entity_from(story, ADV_ARTEFACT, place, dk_adv_pick(story, PROSE_BUNDLES, NULL),
                              NULL);
}

adv_list dk_adv_add_loot(adv_story *story, adv_entity *place, const dk_loot_item *items,
                         size_t count) {
    adv_list things = {0};
    const size_t loose = count <= MAX_LOOSE ? count : MAX_LOOSE - 1;
    for (size_t i = 0; i < loose; i++)
        dk_adv_append(story, &things, add_item(story, place, &items[i]));
    if (loose < count)
        dk_adv_append(story, &things, add_bundle(story, place, items + loose, count - loose));
    return things;
}
