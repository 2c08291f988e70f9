/* Fights, and what else the dungeon put in each room.
 *
 * The first blow wounds a monster, and shows what it will do next. The right answer to that ends
 * the fight unhurt; the wrong one costs health; and pressing the attack does both. */
#include "adventure/tale/tale.h"

enum { MAX_DROPS = 3 }; /* Of the monsters in one room. */

static bool is_monster_in(const dk_entity *entity, int room) {
    return entity->kind == DK_ENTITY_MONSTER && entity->room == room;
}

const dk_entity *dk_tale_strongest(const dk_dungeon *dungeon, int room) {
    const dk_entity *best = NULL;
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        const dk_entity *entity = &dungeon->entities[i];
        if (is_monster_in(entity, room) && (!best || entity->level > best->level)) best = entity;
    }
    return best;
}

static bool has_like(const dk_loot_item *items, size_t count, const dk_loot_item *item) {
    for (size_t i = 0; i < count; i++)
        if (items[i].base == item->base) return true;
    return false;
}

/* A room's monsters fight as one. */
static adv_list gather_drops(adv_plot *plot, adv_entity *monster, int room) {
    dk_loot_item items[MAX_DROPS];
    size_t count = 0, monsters = 0;
    for (size_t i = 0; i < plot->dungeon->entity_count; i++) {
        const dk_entity *entity = &plot->dungeon->entities[i];
        if (!is_monster_in(entity, room)) continue;
        monsters++;
        for (size_t k = 0; k < entity->item_count && count < MAX_DROPS; k++)
            if (!has_like(items, count, &entity->items[k])) items[count++] = entity->items[k];
    }
    if (monsters > 1 && monster != plot->boss)
        dk_adv_add_sentence(plot->story, &monster->text, TALE_COMPANY, NULL, NULL);
    return dk_adv_add_loot(plot->story, monster->parent, items, count);
}

static adv_entity *add_wounded(adv_story *story, const adv_entity *monster, const char *text) {
    dk_buf name = dk_buf_in(story->arena);
    dk_buf_printf(&name, "wounded-%s", monster->name);
    adv_entity *wounded = dk_adv_entity(story, ADV_CHARACTER, monster->parent,
                                        dk_adv_buf_text(story, &name), monster->name);
    wounded->text = text;
    return wounded;
}

static void add_first_round(adv_plot *plot, adv_entity *monster, adv_entity *wounded,
                            const char *title) {
    adv_story *story = plot->story;
    const int cost = monster == plot->boss;
    const char *clash = "";
    dk_adv_add_sentence(story, &clash, TALE_CLASHES, title, NULL);
    if (cost) dk_adv_add_sentence(story, &clash, PROSE_WOUNDS, NULL, NULL);
    dk_adv_extend_text(story, &clash, wounded->text);
    for (int i = 0; i < plot->players; i++) {
        adv_action *attack = dk_adv_consuming_action(story, ADV_ATTACK, monster);
        dk_adv_append(story, &attack->subjects, plot->tale->weapons[i]);
        attack->health = -cost;
        attack->narration = clash;
        dk_adv_produce(story, attack, wounded);
    }
    adv_action *brawl = dk_adv_consuming_action(story, ADV_BRAWL, monster);
    brawl->health = -cost - 1;
    dk_adv_add_sentence(story, &brawl->narration, PROSE_BRAWLS, title, NULL);
    dk_adv_extend_text(story, &brawl->narration, wounded->text);
    dk_adv_produce(story, brawl, wounded);
}

adv_list dk_tale_add_fight(adv_plot *plot, adv_entity *monster, int room, const char *title,
                           const dk_node *entry, const adv_list *prizes) {
    adv_story *story = plot->story;
    const adv_list drops = gather_drops(plot, monster, room);
    const dk_node *tell = dk_adv_pick(story, TALE_TELLS, NULL);
    adv_entity *wounded = add_wounded(story, monster, dk_adv_render(story, tell, "text", title));
    add_first_round(plot, monster, wounded, title);

    const adv_verb right = dk_tale_verb(tell);
    adv_action *counter = dk_adv_consuming_action(story, right, wounded);
    counter->narration = dk_adv_render(story, tell, "done", title);
    adv_action *finish = dk_adv_consuming_action(story, ADV_FINISH, wounded);
    finish->health = monster == plot->boss ? -2 : -1;
    finish->narration = dk_adv_render(story, entry, "slain", title);
    dk_adv_add_sentence(story, &finish->narration, PROSE_WOUNDS, NULL, NULL);
    adv_action *const wins[] = {counter, finish};
    for (size_t i = 0; i < DK_COUNT(wins); i++) {
        dk_adv_produce_and_say(story, wins[i], PROSE_DROPPED, &drops);
        dk_tale_yield(story, wins[i], prizes);
    }
    adv_action *slip = dk_adv_action(story, right == ADV_DODGE ? ADV_PARRY : ADV_DODGE, wounded);
    slip->health = -1;
    slip->narration = dk_adv_render(story, tell, "wrong", title);
    return drops;
}

/* It costs the food, and the monster takes its treasure away with it. */
static void add_bait(adv_plot *plot, adv_entity *monster, const dk_entity *source,
                     const char *title, const adv_list *prizes) {
    adv_story *story = plot->story;
    const dk_node *entry = dk_adv_pick_monster(plot, TALE_BAITS, source->name);
    if (!entry) return;
    adv_action *feed = dk_tale_use_on(story, ADV_FEED, plot->tale->food, monster);
    feed->extra_trigger = "bribe"; /* Not `use`, which for food is to eat it. */
    story->slots[SLOT_THINGS] = dk_adv_list_names(story, ADV_ONLY(plot->tale->food));
    feed->narration = dk_adv_render(story, entry, "text", title);
    dk_tale_yield(story, feed, prizes);
}

static void add_monster(adv_plot *plot, const dk_entity *source, const adv_list *prizes) {
    adv_story *story = plot->story;
    const char *title = dk_adv_common_noun(story, source->name);
    const dk_node *entry = dk_adv_pick_monster(plot, PROSE_MONSTERS, source->name);
    adv_entity *monster =
        dk_adv_entity_from(story, ADV_CHARACTER, plot->rooms[source->room].place, entry, title);
    dk_tale_add_fight(plot, monster, source->room, title, entry, prizes);
    if (!prizes->count) return;
    dk_adv_add_sentence(story, &monster->text, PROSE_GUARDING, NULL, prizes);
    add_bait(plot, monster, source, title, prizes);
}

void dk_tale_fill_rooms(adv_plot *plot) {
    for (int id = 0; id < (int)plot->dungeon->room_count && plot->story->status == DK_OK; id++) {
        const tale_place *place = plot->tale->rooms[id];
        adv_list prizes = place ? place->guarded : (adv_list){0};
        dk_adv_add_containers(plot, id, 0, &prizes);
        dk_adv_add_people(plot, id);
        const dk_entity *monster = dk_tale_strongest(plot->dungeon, id);
        if (monster && id != plot->lair) add_monster(plot, monster, &prizes);
    }
}
