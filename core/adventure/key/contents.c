/* The game master's notes on what a room holds: monsters, traps, furniture and treasure. */
#include "adventure/key/author.h"

void dk_key_add_note(key_author *author, dk_key_note note) {
    dk_key_note *notes = dk_arena_extend(author->arena, author->notes, author->note_count,
                                         &author->note_capacity, sizeof note);
    author->failed |= !notes;
    if (!notes) return;
    author->notes = notes;
    notes[author->note_count++] = note;
}

/* Opens the brackets after an item's name, or goes on inside them. */
static void begin_detail(dk_buf *out, bool *opened) {
    dk_buf_put(out, *opened ? ", " : " (");
    *opened = true;
}

/* "Life 12"; or, for a stat named "Speed %", "Speed 12%". */
static void write_stat(const dk_loot_stat *stat, dk_buf *out) {
    const char *name = stat->modifier->stat;
    const size_t length = strlen(name);
    const bool is_percent = length > 2 && strcmp(name + length - 2, " %") == 0;
    dk_buf_bytes(out, name, is_percent ? length - 2 : length);
    dk_buf_char(out, ' ');
    char room[DK_LOOT_VALUE_TEXT];
    dk_buf_put(out, dk_loot_stat_text(stat, room));
    if (is_percent) dk_buf_char(out, '%');
}

/* "Keen Sword (damage 2–7, Speed 12%)", "Gold ×90" */
static void write_item(key_author *author, const dk_loot_item *item, int64_t quantity,
                       dk_buf *out) {
    const char *name = dk_loot_item_name(item, author->arena);
    author->failed |= !name;
    dk_buf_put(out, name ? name : "");
    if (quantity > 1) {
        dk_buf_put(out, " ×");
        dk_buf_int(out, quantity);
    }
    bool opened = false;
    if (item->named) {
        begin_detail(out, &opened);
        if (item->quality) dk_buf_printf(out, "%s ", item->quality->name);
        dk_buf_put(out, item->base->name);
    }
    if (item->base->hands) {
        begin_detail(out, &opened);
        dk_buf_printf(out, "damage %d–%d", item->base->min_damage, item->base->max_damage);
    }
    if (item->base->has_defense) {
        begin_detail(out, &opened);
        dk_buf_printf(out, "defense %d", item->defense);
    }
    for (size_t i = 0; i < item->stat_count; i++) {
        begin_detail(out, &opened);
        write_stat(&item->stats[i], out);
    }
    if (opened) dk_buf_char(out, ')');
}

/* Whether two items differ in nothing but their quantity. */
static bool are_alike(const dk_loot_item *a, const dk_loot_item *b) {
    bool alike = a->base == b->base && a->named == b->named && a->quality == b->quality &&
                 a->defense == b->defense && a->stat_count == b->stat_count;
    for (size_t i = 0; alike && i < a->stat_count; i++)
        alike =
            a->stats[i].modifier == b->stats[i].modifier && a->stats[i].value == b->stats[i].value;
    return alike;
}

typedef struct item_stack {
    const dk_loot_item *item;
    int64_t quantity;
} item_stack;

/* Returns how many stacks there now are. */
static size_t add_to_stacks(item_stack *stacks, size_t count, const dk_loot_item *item) {
    enum { MAX_COMPARED = 32 }; /* Keeps the time for a great hoard in proportion to its size. */
    const int64_t quantity = item->quantity ? item->quantity : 1;
    for (size_t i = 0; i < count && i < MAX_COMPARED; i++) {
        if (!are_alike(stacks[i].item, item) || stacks[i].quantity > INT64_MAX - quantity) continue;
        stacks[i].quantity += quantity;
        return count;
    }
    stacks[count] = (item_stack){item, quantity};
    return count + 1;
}

/* All that the group holds, as a sentence; or "". */
static const char *list_items(key_author *author, key_group group) {
    size_t total = 0, count = 0;
    for (size_t i = 0; i < group.count; i++) total += group.things[i]->item_count;
    item_stack *stacks = total ? KEY_NEW(author, item_stack, total) : NULL;
    if (!stacks) return "";
    for (size_t i = 0; i < group.count; i++)
        for (size_t k = 0; k < group.things[i]->item_count; k++)
            count = add_to_stacks(stacks, count, &group.things[i]->items[k]);
    dk_buf text = dk_buf_in(author->arena);
    for (size_t i = 0; i < count; i++) {
        write_item(author, stacks[i].item, stacks[i].quantity, &text);
        dk_buf_put(&text, i + 1 < count ? "; " : ".");
    }
    return dk_key_text(author, &text);
}

static void note_monsters(key_author *author, key_group group) {
    const dk_entity *first = group.things[0];
    const bool is_boss = first == author->boss;
    const char *name = group.count == 1 ? first->name
                                        : dk_key_printf(author, "%zu %s", group.count,
                                                        dk_key_plural(author, first->name));
    key_lists lists = {{first->name, key_monster_type(first), PROSE_ANY}};
    if (is_boss) lists = (key_lists){{first->name, "boss"}};
    dk_buf text = dk_buf_in(author->arena);
    dk_buf_put(&text, dk_key_say_once(author, KEYED_MOTIVES, lists));
    const char *items = list_items(author, group);
    if (*items) dk_key_append(&text, "Loot:");
    dk_key_append(&text, items);
    const char *subject =
        dk_key_printf(author, "%s (%slevel %d)", name, is_boss ? "boss, " : "", first->level);
    dk_key_add_note(author,
                    (dk_key_note){DK_KEY_MONSTERS, subject, dk_key_text(author, &text), first});
}

static void note_traps(key_author *author, const key_place *place, key_group group) {
    const dk_entity *first = group.things[0];
    const dk_node *entry = dk_key_pick(author, KEYED_TRAPS, (key_lists){{first->trap.type}});
    const char *text = dk_key_fill(author, entry, "text", NULL);
    int room = place->room;
    if (!dk_key_is_new(author, text, &room)) text = dk_key_printf(author, "As in room %d.", room);
    dk_buf subject = dk_buf_in(author->arena);
    dk_buf_put(&subject, dk_key_capitalised(author, first->trap.type));
    if (group.count > 1)
        dk_buf_printf(&subject, " (in %zu places)", group.count);
    else
        dk_buf_printf(&subject, " (%d by %d ft)", first->trap.area.width * DK_FEET_PER_TILE,
                      first->trap.area.height * DK_FEET_PER_TILE);
    dk_key_add_note(author, (dk_key_note){DK_KEY_TRAPS, dk_key_text(author, &subject), text, NULL});
}

static void note_chests(key_author *author, key_group group) {
    for (size_t i = 0; i < group.count; i++) {
        const char *items = list_items(author, (key_group){&group.things[i], 1});
        const char *subject = group.count > 1 ? dk_key_printf(author, "Chest %zu", i + 1) : "Chest";
        dk_key_add_note(author,
                        (dk_key_note){DK_KEY_TREASURE, subject, *items ? items : "Empty.", NULL});
    }
}

static void note_furniture(key_author *author, const key_place *place, key_group group) {
    const char *name = group.things[0]->name;
    const size_t count = dk_key_group_count(author, group);
    if (place->described_by_kit) {
        const char *counted = dk_key_capitalised(author, dk_key_counted(author, name, count));
        dk_key_add_note(author, (dk_key_note){DK_KEY_CONTENTS, counted, "", NULL});
    }
    const char *items = list_items(author, group);
    if (!*items) return;
    const char *searched = count > 1 ? dk_key_plural(author, name) : name;
    dk_key_add_note(author, (dk_key_note){DK_KEY_TREASURE,
                                          dk_key_printf(author, "Searching the %s", searched),
                                          items, NULL});
}

void dk_key_note_contents(key_author *author, const key_place *place) {
    key_group group = {0};
    while (dk_key_next_group(author, place, DK_ENTITY_MONSTER, &group))
        note_monsters(author, group);
    for (group = (key_group){0}; dk_key_next_group(author, place, DK_ENTITY_TRAP, &group);)
        note_traps(author, place, group);
    for (group = (key_group){0}; dk_key_next_group(author, place, DK_ENTITY_CHEST, &group);)
        note_chests(author, group);
    for (group = (key_group){0}; dk_key_next_group(author, place, DK_ENTITY_FURNITURE, &group);)
        note_furniture(author, place, group);
    for (group = (key_group){0}; dk_key_next_group(author, place, DK_ENTITY_MARKER, &group);)
        dk_key_add_note(author,
                        (dk_key_note){DK_KEY_CONTENTS,
                                      dk_key_printf(author, "Marker: %s", group.things[0]->name),
                                      "", NULL});
}
