/* Monsters and traps. Nothing in a text adventure acts unprompted, so each is a danger by standing
 * between the player and something worth having. */
#include "adventure/plot/plot.h"
#include "delvekit/text.h"

const char *dk_adv_common_noun(adv_story *story, const char *title) {
    if (strncmp(title, "The ", strlen("The ")) == 0) return title;
    dk_buf out = dk_buf_in(story->arena);
    for (; *title; title++) dk_buf_char(&out, dk_ascii_lower(*title));
    return dk_adv_buf_text(story, &out);
}

const dk_node *dk_adv_pick_monster(const adv_plot *plot, prose_section section, const char *name) {
    const char *keys[] = {name, NULL, NULL};
    for (size_t i = 0; i < dk_loot_monster_count(plot->loot) && !keys[1]; i++) {
        const dk_loot_monster *monster = dk_loot_monster_at(plot->loot, i);
        if (strcmp(monster->name, name) == 0) keys[1] = monster->type;
    }
    return dk_adv_pick(plot->story, section, keys);
}

/* Bare hands only get the player hurt. */
static adv_action *add_fight(const adv_plot *plot, adv_entity *monster, const char *title) {
    adv_story *story = plot->story;
    adv_action *attack = dk_adv_consuming_action(story, ADV_ATTACK, monster);
    dk_adv_append(story, &attack->subjects, plot->weapon);
    adv_action *brawl = dk_adv_action(story, ADV_BRAWL, monster);
    brawl->health = -1;
    dk_adv_add_sentence(story, &brawl->narration, PROSE_BRAWLS, title, NULL);
    return attack;
}

static void drop_loot(adv_story *story, adv_action *attack, const dk_entity *monster) {
    const adv_list things =
        dk_adv_add_loot(story, attack->site, monster->items, monster->item_count);
    dk_adv_produce_and_say(story, attack, PROSE_DROPPED, &things);
}

static void move_all(adv_story *story, adv_list *from, adv_list *to) {
    for (size_t i = 0; i < from->count; i++) dk_adv_append(story, to, from->items[i]);
    from->count = 0;
}

/* No fight for a key wounds, so health never matters to winning, and hints stay quick to find. */
static void add_monster(adv_plot *plot, const dk_entity *entity, adv_list *prizes) {
    adv_story *story = plot->story;
    adv_room *room = &plot->rooms[entity->room];
    const char *title = dk_adv_common_noun(story, entity->name);
    const dk_node *entry = dk_adv_pick_monster(plot, PROSE_MONSTERS, entity->name);
    adv_entity *monster = dk_adv_entity_from(story, ADV_CHARACTER, room->place, entry, title);
    adv_action *attack = add_fight(plot, monster, title);
    attack->narration = dk_adv_render(story, entry, "slain", title);
    if (!room->keys.count && dk_rng_chance(&story->rng, 1, 3)) {
        attack->health = -1;
        dk_adv_add_sentence(story, &attack->narration, PROSE_WOUNDS, NULL, NULL);
    }
    drop_loot(story, attack, entity);

    adv_list guarded = {0};
    move_all(story, &room->keys, &guarded);
    move_all(story, prizes, &guarded);
    if (guarded.count) dk_adv_add_sentence(story, &monster->text, PROSE_GUARDING, NULL, &guarded);
    dk_adv_produce_and_say(story, attack, PROSE_WON, &guarded);
}

/* The boss never holds a key: the bane might lie behind that key's door. */
static void add_boss(adv_plot *plot, adv_list *prizes) {
    adv_story *story = plot->story;
    dk_adv_add_sentence(story, &plot->boss->text, PROSE_BOSSES, NULL, NULL);
    adv_action *attack = add_fight(plot, plot->boss, story->slots[SLOT_BOSS]);
    dk_adv_append(story, &attack->subjects, plot->bane);
    attack->narration = dk_adv_render(story, plot->quest, "victory", NULL);
    if (plot->boss_monster) drop_loot(story, attack, plot->boss_monster);

    adv_list guarded = {0};
    dk_adv_append(story, &guarded, plot->relic);
    move_all(story, prizes, &guarded);
    dk_adv_produce_and_say(story, attack, PROSE_WON, &guarded);
    dk_adv_produce(story, attack, plot->town);
    story->slots[SLOT_THINGS] = plot->town->name;
    dk_adv_add_sentence(story, &attack->narration, PROSE_WAY_OUT, NULL, NULL);
}

void dk_adv_add_monsters(adv_plot *plot, int room, adv_list *prizes) {
    if (room == plot->lair) add_boss(plot, prizes);
    for (size_t i = 0; i < plot->dungeon->entity_count; i++) {
        const dk_entity *entity = &plot->dungeon->entities[i];
        if (entity->room == room && entity->kind == DK_ENTITY_MONSTER &&
            entity != plot->boss_monster)
            add_monster(plot, entity, prizes);
    }
}

/* A trap across the way on can be disarmed. One before a chest always costs health. */
static void add_trap(adv_plot *plot, const dk_entity *entity, adv_list *prizes) {
    adv_story *story = plot->story;
    adv_room *room = &plot->rooms[entity->room];
    const char *type = entity->trap.type;
    const dk_node *entry = dk_adv_pick_for(story, PROSE_TRAPS, type);
    adv_entity *trap = dk_adv_entity_from(story, ADV_FURNITURE, room->place, entry, type);

    const bool bars_way = room->onward.count > 0, bars_prize = !bars_way && prizes->count > 0;
    adv_list barred = {0};
    move_all(story, bars_way ? &room->onward : prizes, &barred);
    const prose_section warning = bars_way     ? PROSE_TRAP_WAY
                                  : bars_prize ? PROSE_TRAP_PRIZE
                                               : PROSE_TRAP_IDLE;
    dk_adv_add_sentence(story, &trap->text, warning, NULL, &barred);

    /* First, so that it is the source of what is barred, and so the walkthrough's choice. */
    if (!bars_prize) {
        adv_action *disarm = dk_adv_consuming_action(story, ADV_DISARM, trap);
        dk_adv_append(story, &disarm->subjects, plot->tool);
        disarm->narration = dk_adv_render(story, entry, "disarm", type);
        dk_adv_produce_and_say(story, disarm, PROSE_OPENED, &barred);
    }
    adv_action *cross = dk_adv_consuming_action(story, ADV_CROSS, trap);
    cross->health = -1;
    cross->narration = dk_adv_render(story, entry, "hurt", type);
    dk_adv_produce_and_say(story, cross, bars_way ? PROSE_OPENED : PROSE_WON, &barred);
}

static bool repeats_a_trap(const dk_dungeon *dungeon, const dk_entity *trap) {
    for (const dk_entity *other = dungeon->entities; other < trap; other++)
        if (other->room == trap->room && other->kind == DK_ENTITY_TRAP &&
            strcmp(other->trap.type, trap->trap.type) == 0)
            return true;
    return false;
}

void dk_adv_add_traps(adv_plot *plot, int room, adv_list *prizes) {
    for (size_t i = 0; i < plot->dungeon->entity_count; i++) {
        const dk_entity *entity = &plot->dungeon->entities[i];
        if (entity->room == room && entity->kind == DK_ENTITY_TRAP &&
            !repeats_a_trap(plot->dungeon, entity))
            add_trap(plot, entity, prizes);
    }
}
