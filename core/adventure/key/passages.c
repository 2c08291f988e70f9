/* What the players are told of a room: its name, how it looks, and who is in it. The prose says
 * nothing of what the map draws; all that comes from the dungeon itself. */
#include "adventure/key/author.h"

enum { MAX_SINGLED_OUT = 2, TRIES_FOR_NAME = 6 };

static const char *unique_name(key_author *author, const char *name, int room) {
    const char *qualified = name;
    for (int tries = 0; !dk_key_is_new(author, qualified, NULL); tries++) {
        if (tries == TRIES_FOR_NAME) return dk_key_printf(author, "%s %d", name, room);
        const dk_node *word = dk_key_pick(author, KEYED_QUALIFIERS, (key_lists){0});
        qualified = dk_key_printf(author, "%s %s", dk_key_fill(author, word, "text", NULL), name);
    }
    return qualified;
}

static bool has_list(const key_author *author, const char *key) {
    return dk_prose_list(author->prose, KEYED_ROOMS, key) != NULL;
}

/* The name of the first piece that was put in a place, if it has enough to show what it is for. */
static const char *main_furniture(const key_place *place) {
    const dk_entity *first = NULL;
    size_t count = 0;
    for (size_t i = 0; i < place->thing_count; i++) {
        if (place->things[i]->kind != DK_ENTITY_FURNITURE) continue;
        if (!count++ || place->things[i] < first) first = place->things[i];
    }
    return count > 1 ? first->name : NULL;
}

static key_lists room_lists(key_author *author, const key_place *place) {
    const dk_room *room = &author->dungeon->rooms[place->room];
    if (place->z != room->z) return (key_lists){{"landing", PROSE_ANY}};
    if (!room->plan) {
        const char *setting = key_setting(author->dungeon), *piece = main_furniture(place);
        const char *furnished = piece ? dk_key_printf(author, "%s with %s", setting, piece) : NULL;
        if (key_is_natural(author->dungeon)) return (key_lists){{furnished, setting}};
        /* Entries for bare masonry give a room a purpose, which its furniture might belie. */
        return (key_lists){{piece ? furnished : setting, PROSE_ANY}};
    }
    const char *const *tag = dk_template_tags(room->plan);
    while (*tag && !has_list(author, *tag)) tag++;
    /* What is said of a chamber would not suit a passage or a cupboard. */
    const bool is_chamber = !room->cap && !dk_key_has_tag(room, "corridor");
    return (key_lists){{dk_template_name(room->plan), *tag, is_chamber ? PROSE_ANY : NULL}};
}

static const char *furniture_name(const dk_entity *piece) {
    return piece->kind == DK_ENTITY_CHEST ? "chest" : piece->name;
}

/* Says something of the first group or two, and lists the others. */
static void add_groups(key_author *author, prose_section section, const key_group *groups,
                       size_t count, dk_buf *out) {
    const bool is_monster = section == KEYED_MONSTERS;
    const size_t singled_out = is_monster || count > MAX_SINGLED_OUT ? 1 : count;
    dk_buf others = dk_buf_in(author->arena);
    for (size_t i = 0; i < count; i++) {
        const dk_entity *first = groups[i].things[0];
        const bool is_boss = first == author->boss;
        const char *name = is_monster ? first->name : furniture_name(first);
        const char *subject =
            is_boss ? dk_key_definite(author, name)
                    : dk_key_counted(author, name, dk_key_group_count(author, groups[i]));
        if (i >= singled_out) {
            dk_buf_put(&others, key_list_separator(i - singled_out, count - singled_out));
            dk_buf_put(&others, subject);
            continue;
        }
        key_lists lists = {{name, is_monster ? key_monster_type(first) : NULL, PROSE_ANY}};
        if (is_boss) lists = (key_lists){{name, "boss"}};
        dk_key_append(out, dk_key_say(author, section, lists, subject));
    }
    author->failed |= others.failed;
    if (others.size)
        dk_key_append(out, dk_key_say(author, section, (key_lists){{"others"}},
                                      dk_key_text(author, &others)));
}

/* Adds the place's groups of that kind to `groups`, and returns how many that now has. */
static size_t gather(const key_author *author, const key_place *place, dk_entity_kind kind,
                     key_group *groups, size_t count) {
    for (key_group group = {0}; dk_key_next_group(author, place, kind, &group);)
        groups[count++] = group;
    return count;
}

/* The piece that was put in first leads, as a throne does in a throne room; unless another kind
 * is far more numerous. */
static bool leads(key_group challenger, key_group leader) {
    enum { MANY = 4 };
    if (challenger.count >= MANY && challenger.count > 2 * leader.count) return true;
    if (leader.count >= MANY && leader.count > 2 * challenger.count) return false;
    return challenger.things[0] < leader.things[0];
}

static void add_furniture(key_author *author, const key_place *place, dk_buf *out) {
    key_group *groups = KEY_NEW(author, key_group, place->thing_count);
    if (!groups) return;
    size_t count = gather(author, place, DK_ENTITY_FURNITURE, groups, 0);
    for (size_t i = 1; i < count; i++) {
        if (!leads(groups[i], groups[0])) continue;
        const key_group leader = groups[i];
        groups[i] = groups[0];
        groups[0] = leader;
    }
    count = gather(author, place, DK_ENTITY_CHEST, groups, count);
    add_groups(author, KEYED_FURNITURE, groups, count, out);
}

static void name_room(key_author *author, int id, const dk_node *entry) {
    const dk_room *room = &author->dungeon->rooms[id];
    /* A kit's own name for a room might tell players what it hides. */
    const bool named_by_kit =
        room->plan && !author->for_players &&
        (room->description || !has_list(author, dk_template_name(room->plan)));
    const char *name = named_by_kit ? dk_key_title_case(author, dk_template_name(room->plan))
                                    : dk_key_fill(author, entry, "title", NULL);
    author->rooms[id].name = unique_name(author, name, id);
}

static void describe(key_author *author, key_place *place) {
    const dk_room *room = &author->dungeon->rooms[place->room];
    const bool is_top = place->z == room->z;
    const char *own = is_top && !author->for_players ? room->description : NULL;
    const dk_node *entry = dk_key_pick(author, KEYED_ROOMS, room_lists(author, place));
    place->described_by_kit = own && *own && dk_key_is_new(author, own, NULL);
    /* Drawn even when the kit's words replace it, so that both views use up the same entries. */
    dk_buf text = dk_buf_in(author->arena);
    const char *walls = dk_key_fill(author, entry, "text", NULL);
    if (dk_key_is_new(author, walls, NULL)) dk_buf_put(&text, walls);
    add_furniture(author, place, &text);
    /* A text is used again only where there is nothing else to say. */
    if (!text.size) dk_buf_put(&text, walls);
    place->description = place->described_by_kit ? own : dk_key_text(author, &text);
    if (!is_top) return;
    name_room(author, place->room, entry);
    author->rooms[place->room].description = own && *own ? own : place->description;
}

/* Hidden rooms come last, so that the text of the others owes nothing to them. */
void dk_key_describe_rooms(key_author *author) {
    const dk_rng stream = author->rng;
    uint64_t described = 0;
    for (int hidden = 0; hidden < 2; hidden++)
        for (size_t i = 0; i < author->place_count && !author->failed; i++) {
            if (author->rooms[author->places[i].room].hidden != (hidden == 1)) continue;
            author->rng = dk_rng_at(&stream, described++);
            describe(author, &author->places[i]);
        }
}

const char *dk_key_passage(key_author *author, const key_place *place) {
    dk_buf text = dk_buf_in(author->arena);
    dk_buf_put(&text, place->description);
    key_group *groups = KEY_NEW(author, key_group, place->thing_count);
    if (!groups) return "";
    /* A kit knows its furniture, but not whether a chest will be there. */
    if (place->described_by_kit)
        add_groups(author, KEYED_FURNITURE, groups,
                   gather(author, place, DK_ENTITY_CHEST, groups, 0), &text);
    add_groups(author, KEYED_MONSTERS, groups, gather(author, place, DK_ENTITY_MONSTER, groups, 0),
               &text);
    for (key_group group = {0}; dk_key_next_group(author, place, DK_ENTITY_NPC, &group);) {
        const char *name = group.things[0]->name;
        const char *subject = dk_key_counted(author, name, group.count);
        const dk_node *entry = dk_key_pick(author, KEYED_PEOPLE, (key_lists){{name, PROSE_ANY}});
        dk_key_append(&text, dk_key_fill(author, entry, "text", subject));
        const char *wants = dk_key_fill(author, entry, "wants", subject);
        dk_key_add_note(author,
                        (dk_key_note){DK_KEY_PEOPLE, dk_key_capitalised(author, subject),
                                      dk_key_is_new(author, wants, NULL) ? wants : "", NULL});
    }
    return dk_key_text(author, &text);
}

static void add_light(key_author *author, const key_place *place, dk_buf *out) {
    size_t torches = 0, braziers = 0;
    for (size_t i = 0; i < place->thing_count; i++) {
        const dk_point at = place->things[i]->at;
        if (place->things[i]->kind != DK_ENTITY_LIGHT) continue;
        if (dk_tile_walkable(dk_dungeon_tile(author->dungeon, at.x, at.y, at.z)))
            braziers++;
        else
            torches++;
    }
    dk_buf_put(out, torches || braziers ? "lit by " : "dark");
    if (torches) dk_buf_put(out, dk_key_counted(author, "torch", torches));
    if (torches && braziers) dk_buf_put(out, " and ");
    if (braziers) dk_buf_put(out, dk_key_counted(author, "brazier", braziers));
}

const char *dk_key_facts(key_author *author, const key_place *place) {
    const dk_room *room = &author->dungeon->rooms[place->room];
    dk_buf text = dk_buf_in(author->arena);
    if (room->hidden) dk_buf_put(&text, "hidden, ");
    /* The box of any other room takes in tunnels, bends or other floors. */
    if (!key_is_natural(author->dungeon) && room->floors == 1 && !dk_key_has_tag(room, "corridor"))
        dk_buf_printf(&text, "%s%d by %d ft, ", room->plan ? "about " : "",
                      (room->box.width - 2) * DK_FEET_PER_TILE,
                      (room->box.height - 2) * DK_FEET_PER_TILE);
    add_light(author, place, &text);
    /* A node's id means something only to whoever wrote the flow. */
    const bool is_kits_flow = author->made_with && author->made_with->flow_name;
    if (room->node && !is_kits_flow) dk_buf_printf(&text, "; node \"%s\"", room->node);
    return dk_key_capitalised(author, dk_key_text(author, &text));
}
