/* Reads a room's spawn points. */
#include "delvekit/text.h"
#include "dungeon/kit/reader.h"

/* The first six are in the order of dk_entity_kind. */
static const char *const kinds[] = {"monster", "npc",  "chest",  "furniture", "trap",
                                    "light",   "loot", "secret", "marker",    NULL};
enum { KIND_LOOT = DK_ENTITY_LIGHT + 1, KIND_SECRET, KIND_MARKER };

static const char *const keys[] = {"kind",  "x",    "y",    "z",          "chance", "name",  "data",
                                   "class", "type", "size", "activation", "radius", "color", NULL};

/* The keys that only some kinds take, with a bit for each of those. */
static const struct {
    const char *key;
    unsigned kinds;
} special_keys[] = {
    {"chance", ~(1U << KIND_SECRET)},
    {"data", ~(1U << KIND_SECRET)},
    {"name",
     1U << DK_ENTITY_MONSTER | 1U << DK_ENTITY_NPC | 1U << DK_ENTITY_FURNITURE | 1U << KIND_MARKER},
    {"class", 1U << DK_ENTITY_CHEST | 1U << KIND_LOOT},
    {"type", 1U << DK_ENTITY_TRAP},
    {"size", 1U << DK_ENTITY_TRAP},
    {"activation", 1U << DK_ENTITY_TRAP},
    {"radius", 1U << DK_ENTITY_LIGHT},
    {"color", 1U << DK_ENTITY_LIGHT},
};

enum { DEFAULT_RADIUS = 5, DEFAULT_COLOR = 0xffc880 };

typedef struct spawn_reader {
    const dk_kit_reader *reader;
    const dk_doc *doc;
    dk_template *plan;
    dk_template_shape *shape;
    dk_grid furnished; /* The plan with the solid things read so far. */
    int *work;
} spawn_reader;

/* `fallback` may be NULL. */
static const char *read_word(const spawn_reader *s, const dk_node *node, const char *key,
                             const char *fallback) {
    const char *word = dk_doc_string(s->doc, node, key, fallback);
    if (!word) return NULL;
    const char *copy = dk_arena_text(s->reader->arena, word);
    if (!copy) dk_kit_no_memory(s->reader);
    if (copy && strlen(copy) > DK_MAX_KIT_NAME_BYTES)
        DK_KIT_ERROR(s->reader, node->line, "%s may be at most %d bytes long", key,
                     DK_MAX_KIT_NAME_BYTES);
    return copy;
}

static uint32_t read_color(const spawn_reader *s, const dk_node *node) {
    const dk_node *color = dk_doc_member(s->doc, node, "color", DK_NODE_STRING);
    uint32_t rgb = DEFAULT_COLOR;
    if (color && !dk_parse_color(color->text, &rgb))
        DK_KIT_ERROR(s->reader, color->line, "color must be like \"#ffc880\", got \"%.40s\"",
                     color->text);
    return rgb;
}

/* A trap too near the plan's edge to be centred on its point is moved inward. */
static dk_box read_trap_area(const spawn_reader *s, const dk_node *node, dk_point at) {
    const dk_grid *grid = &s->shape->grid;
    const dk_node *size = dk_doc_member(s->doc, node, "size", DK_NODE_ARRAY);
    int64_t width = 1, height = 1;
    if (size && (size->count != 2 || !dk_node_int(&size->items[0], &width) ||
                 !dk_node_int(&size->items[1], &height) || width < 1 || height < 1 ||
                 width > grid->width || height > grid->height)) {
        DK_KIT_ERROR(s->reader, size->line,
                     "a trap's size must be [width, height], from [1, 1] to the plan's [%d, %d]",
                     grid->width, grid->height);
        width = height = 1;
    }
    dk_box area = {.width = (int)width, .height = (int)height};
    area.x = dk_clamp(at.x - (area.width - 1) / 2, 0, grid->width - area.width);
    area.y = dk_clamp(at.y - (area.height - 1) / 2, 0, grid->height - area.height);
    return area;
}

static dk_box read_activation(const spawn_reader *s, const dk_node *node) {
    static const char *const box_keys[] = {"x", "y", "width", "height", NULL};
    const dk_grid *grid = &s->shape->grid;
    dk_box box = {0, 0, grid->width, grid->height};
    const dk_node *given = dk_doc_member(s->doc, node, "activation", DK_NODE_OBJECT);
    if (!given) return box;
    dk_doc_known_keys(s->doc, given, box_keys);
    for (size_t i = 0; box_keys[i]; i++) dk_doc_require(s->doc, given, box_keys[i]);
    box.x = dk_doc_int(s->doc, given, "x", 0, grid->width - 1, 0);
    box.y = dk_doc_int(s->doc, given, "y", 0, grid->height - 1, 0);
    box.width = dk_doc_int(s->doc, given, "width", 1, grid->width - box.x, 1);
    box.height = dk_doc_int(s->doc, given, "height", 1, grid->height - box.y, 1);
    return box;
}

static void read_properties(const spawn_reader *s, const dk_node *node, dk_entity *entity) {
    entity->data = dk_kit_read_data(s->reader, node);
    switch (entity->kind) {
    case DK_ENTITY_MONSTER:
        entity->name = read_word(s, node, "name", NULL);
        s->reader->kit->names_loot |= entity->name != NULL;
        break;
    case DK_ENTITY_CHEST:
        entity->class_name = read_word(s, node, "class", NULL);
        s->reader->kit->names_loot |= entity->class_name != NULL;
        break;
    case DK_ENTITY_MARKER:
        if (dk_doc_require(s->doc, node, "name")) entity->name = read_word(s, node, "name", NULL);
        break;
    case DK_ENTITY_NPC: entity->name = read_word(s, node, "name", "stranger"); break;
    case DK_ENTITY_FURNITURE: entity->name = read_word(s, node, "name", "table"); break;
    case DK_ENTITY_TRAP:
        entity->trap.type = read_word(s, node, "type", "spikes");
        entity->trap.area = read_trap_area(s, node, entity->at);
        entity->trap.activation = read_activation(s, node);
        break;
    case DK_ENTITY_LIGHT:
        entity->light.radius =
            dk_doc_int(s->doc, node, "radius", 1, DK_MAX_PLAN_SIDE, DEFAULT_RADIUS);
        entity->light.color = read_color(s, node);
        break;
    default: break;
    }
}

static bool read_point(const spawn_reader *s, const dk_node *node, dk_point *at) {
    const dk_grid *grid = &s->shape->grid;
    if (!dk_doc_require(s->doc, node, "x") || !dk_doc_require(s->doc, node, "y")) return false;
    at->x = dk_doc_int(s->doc, node, "x", 0, grid->width - 1, -1);
    at->y = dk_doc_int(s->doc, node, "y", 0, grid->height - 1, -1);
    at->z = dk_doc_int(s->doc, node, "z", 0, grid->floors - 1, 0);
    return dk_grid_holds(grid, *at);
}

/* What is wrong with the tile for that kind of point, or NULL. */
static const char *tile_problem(const dk_template_shape *shape, int kind, dk_point at) {
    const char tile = dk_grid_get(&shape->grid, at);
    if (kind == DK_ENTITY_LIGHT) return tile == DK_TILE_ROCK ? "is outside the room" : NULL;
    if (kind == KIND_SECRET) return tile == DK_TILE_WALL ? NULL : "must be on a wall";
    if (tile != DK_TILE_FLOOR) return "must be on a floor tile";
    return dk_tile_mark_at(shape, at) == DK_MARK_SPAWN ? "shares its tile with another spawn point"
                                                       : NULL;
}

/* Adds something solid to the furnished plan, unless it would block a door or cut off floor. */
static bool furnish(const spawn_reader *s, dk_point at) {
    const dk_grid *grid = &s->furnished;
    if (dk_grid_is_beside(grid, at, DK_TILE_DOOR)) return false;
    dk_grid_set(grid, at, DK_TILE_BLOCKED);
    if (!dk_grid_is_chokepoint(grid, at) ||
        dk_grid_find_unreachable(grid, dk_template_entry_tile(s->shape), s->work) < 0)
        return true;
    dk_grid_set(grid, at, DK_TILE_FLOOR);
    return false;
}

/* Notes that the tile is in use. False if what stands there would block a way. */
static bool claim_tile(const spawn_reader *s, const dk_entity *entity) {
    if (dk_is_solid(entity->kind) && !furnish(s, entity->at)) return false;
    unsigned char *mark = &s->shape->marks[dk_grid_index(&s->shape->grid, entity->at)];
    if (entity->kind != DK_ENTITY_LIGHT)
        *mark = DK_MARK_SPAWN;
    else if (!*mark)
        *mark = DK_MARK_LIGHT;
    return true;
}

static void warn_of_ignored_keys(const spawn_reader *s, const dk_node *node, int kind) {
    for (size_t i = 0; i < DK_COUNT(special_keys); i++) {
        const dk_node *member = dk_node_get(node, special_keys[i].key);
        if (member && !(special_keys[i].kinds >> kind & 1))
            DK_KIT_WARNING(s->reader, member->line, "\"%s\" is ignored on a point of the kind %s%s",
                           member->key, kinds[kind],
                           kind == KIND_SECRET ? "" : "; to pass it on, put it in \"data\"");
    }
}

/* A point that says what it holds is taken to be wanted, whatever the treasure budget. */
static int read_chance(const spawn_reader *s, const dk_node *node, const dk_entity *entity) {
    const bool named = entity->class_name || (entity->kind == DK_ENTITY_MONSTER && entity->name);
    return dk_doc_int(s->doc, node, "chance", 0, 100, named ? 100 : DK_AUTO);
}

static void warn_if_never_filled(const spawn_reader *s, const dk_node *node,
                                 const dk_entity *entity) {
    const bool only_starts = (s->plan->tags & DK_TAG_START) && !s->plan->max_depth;
    if (only_starts && (entity->kind == DK_ENTITY_MONSTER || entity->kind == DK_ENTITY_TRAP))
        DK_KIT_WARNING(s->reader, node->line,
                       "the %s at x %d, y %d never appears, since the start is kept safe",
                       kinds[entity->kind], entity->at.x, entity->at.y);
}

static void read_spawn(const spawn_reader *s, const dk_node *node) {
    if (!dk_doc_expect(s->doc, node, DK_NODE_OBJECT, "a spawn point")) return;
    dk_doc_known_keys(s->doc, node, keys);
    if (!dk_doc_require(s->doc, node, "kind")) return;
    const int kind = dk_doc_choice(s->doc, node, "kind", kinds, -1);
    dk_point at;
    if (kind < 0 || !read_point(s, node, &at)) return;
    warn_of_ignored_keys(s, node, kind);
    const char *why = tile_problem(s->shape, kind, at);
    if (why) {
        DK_KIT_ERROR(s->reader, node->line, "the %s at x %d, y %d %s", kinds[kind], at.x, at.y,
                     why);
        return;
    }
    if (kind == KIND_SECRET) {
        s->shape->marks[dk_grid_index(&s->shape->grid, at)] = DK_MARK_SECRET;
        s->plan->has_secret_marks = true;
        return;
    }
    dk_spawn spawn = {.entity = {.kind = kind == KIND_LOOT     ? DK_ENTITY_CHEST
                                         : kind == KIND_MARKER ? DK_ENTITY_MARKER
                                                               : (dk_entity_kind)kind,
                                 .at = at}};
    read_properties(s, node, &spawn.entity);
    spawn.chance = read_chance(s, node, &spawn.entity);
    warn_if_never_filled(s, node, &spawn.entity);
    if (!claim_tile(s, &spawn.entity)) {
        DK_KIT_WARNING(s->reader, node->line,
                       "the %s at x %d, y %d would block a door or a way, and is left out",
                       kinds[kind], at.x, at.y);
        return;
    }
    s->shape->spawns[s->plan->spawn_count++] = spawn;
    s->reader->kit->spawn_kinds |= 1U << spawn.entity.kind;
}

static void find_enclosed_spawns(const spawn_reader *s) {
    for (dk_spawn *spawn = s->shape->spawns; spawn < DK_END(s->shape->spawns, s->plan->spawn_count);
         spawn++) {
        spawn->enclosed = dk_is_solid(spawn->entity.kind);
        for (dk_side side = DK_NORTH; side <= DK_WEST; side++) {
            const char tile = dk_grid_get(&s->furnished, dk_step(spawn->entity.at, side, 1));
            if (tile != DK_TILE_BLOCKED && dk_tile_walkable(tile)) spawn->enclosed = false;
        }
        s->plan->has_enclosed_spawns |= spawn->enclosed;
    }
}

bool dk_read_spawns(const dk_kit_reader *reader, const dk_node *room, dk_template *plan) {
    const dk_node *list = dk_doc_member(&reader->doc, room, "spawns", DK_NODE_ARRAY);
    const size_t count = list ? list->count : 0;
    if (count > DK_MAX_PLAN_SPAWNS) {
        DK_KIT_ERROR(reader, list->line, "it has %zu spawn points, and the limit is %d", count,
                     DK_MAX_PLAN_SPAWNS);
        return false;
    }
    dk_template_shape *shape = &plan->shapes[0];
    const size_t size = (size_t)dk_grid_size(&shape->grid);
    spawn_reader s = {reader, &reader->doc, plan, shape, shape->grid, NULL};
    s.work = DK_NEW(reader->scratch, int, 2 * size);
    s.furnished.tiles = dk_arena_copy(reader->scratch, shape->grid.tiles, size);
    shape->marks = DK_NEW(reader->arena, unsigned char, size);
    shape->spawns = DK_NEW(reader->arena, dk_spawn, count);
    if (!s.work || !s.furnished.tiles || !shape->marks || !shape->spawns)
        return dk_kit_no_memory(reader);
    for (size_t i = 0; i < count; i++) read_spawn(&s, &list->items[i]);
    find_enclosed_spawns(&s);
    return true;
}
