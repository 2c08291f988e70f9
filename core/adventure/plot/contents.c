/* What stands in each room: furniture, chests and people, and then what guards them. */
#include "adventure/plot/plot.h"

enum { MAX_EMPTY_FURNITURE = 1 }; /* In one room; any other empty pieces are left out. */

static const char *title_of(const dk_entity *entity) {
    return entity->name ? entity->name : dk_entity_kind_names[entity->kind];
}

static bool are_alike(const dk_entity *a, const dk_entity *b) {
    return a->room == b->room && a->kind == b->kind && strcmp(title_of(a), title_of(b)) == 0;
}

static bool is_first_of_its_kind(const dk_dungeon *dungeon, const dk_entity *entity) {
    const dk_entity *first = dungeon->entities;
    while (!are_alike(first, entity)) first++;
    return first == entity;
}

typedef struct adv_item_list {
    dk_loot_item *items;
    size_t count, capacity;
} adv_item_list;

static void add_stacked(adv_story *story, adv_item_list *list, const dk_loot_item *item) {
    for (size_t i = 0; item->quantity && !item->stat_count && i < list->count; i++) {
        dk_loot_item *stack = &list->items[i];
        if (stack->base != item->base || stack->quality != item->quality || stack->stat_count ||
            stack->named != item->named || !stack->quantity)
            continue;
        stack->quantity += item->quantity;
        return;
    }
    dk_loot_item *items =
        dk_arena_extend(story->arena, list->items, list->count, &list->capacity, sizeof *item);
    if (!items) {
        story->status = DK_ERR_NO_MEMORY;
        return;
    }
    items[list->count++] = *item;
    list->items = items;
}

/* A room's twelve bookshelves are one thing to search, with all that they hold. */
static adv_item_list gather(const adv_plot *plot, const dk_entity *first) {
    adv_item_list list = {0};
    const dk_entity *end = DK_END(plot->dungeon->entities, plot->dungeon->entity_count);
    for (const dk_entity *piece = first; piece < end; piece++)
        for (size_t i = 0; are_alike(piece, first) && i < piece->item_count; i++)
            add_stacked(plot->story, &list, &piece->items[i]);
    return list;
}

static adv_entity *add_container(adv_plot *plot, const dk_entity *piece,
                                 const adv_item_list *loot) {
    adv_story *story = plot->story;
    adv_entity *place = plot->rooms[piece->room].place;
    const bool is_chest = piece->kind == DK_ENTITY_CHEST;
    const dk_node *entry = dk_adv_pick_for(story, PROSE_FURNITURE, title_of(piece));
    adv_entity *container = dk_adv_entity_from(story, ADV_FURNITURE, place, entry, title_of(piece));
    adv_action *search =
        dk_adv_consuming_action(story, is_chest ? ADV_OPEN : ADV_SEARCH, container);
    if (piece->room == plot->bane_room && !is_chest && !plot->bane->source)
        dk_adv_produce(story, search, plot->bane);
    const adv_list things = dk_adv_add_loot(story, place, loot->items, loot->count);
    for (size_t i = 0; i < things.count; i++) dk_adv_produce(story, search, things.items[i]);
    search->narration = dk_adv_render(story, entry, "search", title_of(piece));
    dk_adv_add_sentence(story, &search->narration,
                        search->produced.count ? PROSE_FOUND : PROSE_EMPTY, NULL,
                        &search->produced);
    return container;
}

void dk_adv_add_containers(adv_plot *plot, int room, int most_empty, adv_list *prizes) {
    int empty = 0;
    for (size_t i = 0; i < plot->dungeon->entity_count; i++) {
        const dk_entity *piece = &plot->dungeon->entities[i];
        const bool is_chest = piece->kind == DK_ENTITY_CHEST;
        if (piece->room != room || (!is_chest && piece->kind != DK_ENTITY_FURNITURE) ||
            !is_first_of_its_kind(plot->dungeon, piece))
            continue;
        const adv_item_list loot = gather(plot, piece);
        if (!is_chest && !loot.count && ++empty > most_empty) continue;
        adv_entity *container = add_container(plot, piece, &loot);
        if (is_chest) dk_adv_append(plot->story, prizes, container);
    }
}

void dk_adv_add_gossip(adv_plot *plot, adv_action *talk) {
    for (size_t i = 0; i < plot->hint_count; i++) {
        const adv_hint *hint = &plot->hints[plot->hints_given++ % plot->hint_count];
        adv_entity *where = hint->thing->parent;
        if (!where || where == talk->site) continue;

        dk_adv_add_sentence(plot->story, &talk->narration, hint->section, hint->thing->name,
                            ADV_ONLY(where));
        return;
    }
}

static void add_person(adv_plot *plot, const dk_entity *npc) {
    adv_story *story = plot->story;
    adv_entity *place = plot->rooms[npc->room].place;
    const dk_node *entry = dk_adv_pick_for(story, PROSE_PEOPLE, title_of(npc));
    adv_entity *person = dk_adv_entity_from(story, ADV_CHARACTER, place, entry, title_of(npc));
    adv_action *talk = dk_adv_action(story, ADV_TALK, person);
    talk->narration = dk_adv_render(story, entry, "says", title_of(npc));
    dk_adv_add_gossip(plot, talk);
}

void dk_adv_add_people(adv_plot *plot, int room) {
    const dk_dungeon *dungeon = plot->dungeon;
    for (size_t i = 0; i < dungeon->entity_count; i++)
        if (dungeon->entities[i].room == room && dungeon->entities[i].kind == DK_ENTITY_NPC)
            add_person(plot, &dungeon->entities[i]);
}

void dk_adv_fill_rooms(adv_plot *plot) {
    const dk_dungeon *dungeon = plot->dungeon;
    for (int id = 0; id < (int)dungeon->room_count && plot->story->status == DK_OK; id++) {
        adv_room *room = &plot->rooms[id];
        adv_list prizes = {0};
        dk_adv_add_containers(plot, id, MAX_EMPTY_FURNITURE, &prizes);
        dk_adv_add_people(plot, id);
        dk_adv_add_traps(plot, id, &prizes);
        dk_adv_add_monsters(plot, id, &prizes);
        for (size_t i = 0; i < room->onward.count; i++)
            dk_adv_path(plot->story, room->place, room->onward.items[i]);
    }
}
