/* Finds the locations, things and paths in a parsed entities file. */
#include <stdlib.h>

#include "delvekit/json.h"
#include "stag/load/dot.h"

typedef struct stag_entity_reader {
    stag_loader *loader;
    const dot_tokens *tokens;
    Agsym_t *description; /* NULL if no node has one. */
    Agsym_t *direction;   /* NULL if no edge has one. */
    int store_lines[2];   /* Where each of the store's names is defined, or 0. */
    bool *placed;         /* By token: the node stands in some location's subgraph. */
} stag_entity_reader;

typedef struct dot_subgraphs {
    Agraph_t **items;
    size_t count;
} dot_subgraphs;

static const char *const store_names[] = {"unplaced", "storeroom"};

static size_t token_number(const char *sanitised_name) {
    return strtoul(sanitised_name + 1, NULL, 10);
}

static const dot_token *token_of(const stag_entity_reader *r, void *node_or_subgraph) {
    return &r->tokens->items[token_number(agnameof(node_or_subgraph))];
}

/* If there is none, the empty token that ends the file. */
static const dot_token *description_of(const stag_entity_reader *r, Agnode_t *node) {
    const char *value = r->description ? agxget(node, r->description) : "";
    return &r->tokens->items[*value ? token_number(value) : r->tokens->count];
}

/* Where it was last described, which is also where a repeated name was repeated. */
static int line_of(const stag_entity_reader *r, Agnode_t *node) {
    const dot_token *name = token_of(r, node), *description = description_of(r, node);
    const int described_at = description->type == DOT_TEXT ? description->line : 0;
    return described_at > name->line ? described_at : name->line;
}

static bool is_path_end(Agnode_t *node) {
    return agnameof(node)[0] == DOT_PATH_END;
}

static int store_number(const char *name) {
    for (size_t i = 0; i < DK_COUNT(store_names); i++)
        if (dk_stag_same_word(name, store_names[i])) return (int)i;
    return STAG_NONE;
}

static int compare_subgraphs(const void *left, const void *right) {
    const unsigned a = AGSEQ(*(Agraph_t *const *)left), b = AGSEQ(*(Agraph_t *const *)right);
    return (a > b) - (a < b);
}

/* cgraph lists them in the order of their addresses; we need the file's. */
static dk_status list_subgraphs(const stag_entity_reader *r, Agraph_t *graph, dot_subgraphs *out) {
    *out = (dot_subgraphs){DK_NEW(r->loader->scratch, Agraph_t *, (size_t)agnsubg(graph)), 0};
    if (!out->items) return DK_ERR_NO_MEMORY;
    for (Agraph_t *inner = agfstsubg(graph); inner; inner = agnxtsubg(inner))
        out->items[out->count++] = inner;
    qsort(out->items, out->count, sizeof *out->items, compare_subgraphs);
    return DK_OK;
}

static bool check_name(const stag_entity_reader *r, const char *name, int line) {
    const dk_stag_rules *rules = r->loader->rules;
    size_t length = 0;
    while (length <= DK_MAX_STAG_NAME_BYTES && stag_is_word_byte(name[length])) length++;
    const stag_phrase *known = dk_stag_find_word(rules, name);
    if (length > DK_MAX_STAG_NAME_BYTES)
        STAG_ERROR(r->loader, line, "a name may have at most %d bytes: \"%.40s...\" has more",
                   DK_MAX_STAG_NAME_BYTES, name);
    else if (!length || name[length])
        STAG_ERROR(r->loader, line,
                   "the name \"%.100s\" must be one word of letters, digits, _ and -", name);
    else if (known && known->entity == STAG_NONE)
        STAG_ERROR(r->loader, line, "the name \"%s\" is a built-in command", name);
    else if (known)
        STAG_ERROR(r->loader, line, "\"%s\" is defined twice: it is already %s", name,
                   dk_stag_kind_noun(rules->entities[known->entity].kind));
    else
        return true;
    return false;
}

static const char *keep(stag_loader *loader, const dk_buf *text, size_t *size) {
    *size = text->size;
    return text->failed ? NULL : dk_arena_copy(loader->arena, text->data, text->size);
}

static dk_status write_texts(const stag_entity_reader *r, Agnode_t *node, stag_entity *entity) {
    stag_loader *loader = r->loader;
    const char *name = token_of(r, node)->text;
    const dot_token *written = description_of(r, node);
    const char *description = dk_stag_clean_text(loader->scratch, written->text);
    if (!description) return DK_ERR_NO_MEMORY;
    /* A default description is repeated for every node, so the file's size is no bound. */
    loader->description_bytes += strlen(written->text);
    if (loader->description_bytes > DK_MAX_GAME_BYTES)
        return STAG_STOP(loader, entity->line, "the descriptions may total at most %d bytes",
                         DK_MAX_GAME_BYTES);
    dk_buf text = dk_buf_in(loader->scratch);
    dk_buf_put(&text, name);
    entity->name = keep(loader, &text, &entity->name_size);
    if (*description) dk_buf_printf(&text, ": %s", description);
    entity->text = keep(loader, &text, &entity->text_size);
    text.size = 0;
    dk_json_string(&text, "name", name);
    dk_json_string(&text, "description", description);
    entity->json = keep(loader, &text, &entity->json_size);
    return entity->name && entity->text && entity->json ? DK_OK : DK_ERR_NO_MEMORY;
}

static dk_status define(const stag_entity_reader *r, Agnode_t *node, stag_kind kind,
                        stag_place place) {
    stag_loader *loader = r->loader;
    dk_stag_rules *rules = loader->rules;
    stag_entity entity = {.kind = kind, .line = line_of(r, node), .initial_place = place};
    if (!check_name(r, token_of(r, node)->text, entity.line)) return DK_OK;
    if (rules->entity_count == DK_MAX_STAG_ENTITIES)
        return STAG_STOP(loader, entity.line, "a game may have at most %d entities",
                         DK_MAX_STAG_ENTITIES);
    DK_TRY(write_texts(r, node, &entity));
    stag_entity *entities = dk_arena_extend(loader->arena, rules->entities, rules->entity_count,
                                            &loader->entity_capacity, sizeof entity);
    const char *word = dk_stag_fold_words(loader, entity.name);
    if (!entities || !word) return DK_ERR_NO_MEMORY;
    rules->entities = entities;
    int phrase;
    DK_TRY(dk_stag_add_phrase(loader, word, &phrase));
    rules->phrases[phrase].entity = (int)rules->entity_count;
    entities[rules->entity_count++] = entity;
    if (kind == STAG_LOCATION && !rules->about.location_count++) rules->start = place;
    return DK_OK;
}

static dk_status read_things(const stag_entity_reader *r, Agraph_t *group, stag_place place) {
    static const struct {
        const char *name;
        stag_kind kind;
    } groups[] = {{"artefacts", STAG_ARTEFACT},
                  {"artifacts", STAG_ARTEFACT},
                  {"furniture", STAG_FURNITURE},
                  {"characters", STAG_CHARACTER}};
    const dot_token *name = token_of(r, group);
    for (size_t i = 0; i < DK_COUNT(groups); i++) {
        if (!dk_stag_same_word(name->text, groups[i].name)) continue;
        for (Agnode_t *node = agfstnode(group); node; node = agnxtnode(group, node))
            if (!is_path_end(node)) DK_TRY(define(r, node, groups[i].kind, place));
        return DK_OK;
    }
    STAG_WARN(
        r->loader, name->line,
        "subgraph \"%.100s\" is skipped: a location holds artefacts, furniture and characters",
        name->type == DOT_TEXT ? name->text : "");
    return DK_OK;
}

/* The node that is in the location's subgraph but in none of its inner ones; NULL after an error.
 */
static Agnode_t *own_node(const stag_entity_reader *r, Agraph_t *location,
                          const dot_subgraphs *groups) {
    for (Agnode_t *node = agfstnode(location); node; node = agnxtnode(location, node))
        r->placed[token_number(agnameof(node))] = false;
    for (size_t i = 0; i < groups->count; i++) {
        Agraph_t *group = groups->items[i];
        for (Agnode_t *node = agfstnode(group); node; node = agnxtnode(group, node))
            r->placed[token_number(agnameof(node))] = true;
    }
    Agnode_t *own = NULL, *second = NULL;
    for (Agnode_t *node = agfstnode(location); node; node = agnxtnode(location, node)) {
        bool *placed = &r->placed[token_number(agnameof(node))];
        if (!*placed && !is_path_end(node) && !second) *(own ? &second : &own) = node;
        *placed = true;
    }
    if (!own)
        STAG_ERROR(r->loader, token_of(r, location)->line,
                   "a location's subgraph must have exactly one node of its own, got none");
    if (second)
        STAG_ERROR(
            r->loader, line_of(r, second),
            "a location's subgraph must have exactly one node of its own, got \"%.100s\" and "
            "\"%.100s\"; things go inside artefacts, furniture or characters",
            token_of(r, own)->text, token_of(r, second)->text);
    return second ? NULL : own;
}

static dk_status read_location(stag_entity_reader *r, Agraph_t *location) {
    dot_subgraphs groups;
    DK_TRY(list_subgraphs(r, location, &groups));
    Agnode_t *node = own_node(r, location, &groups);
    if (!node) return DK_OK;
    const int store = store_number(token_of(r, node)->text);
    const stag_place place =
        store == STAG_NONE ? (stag_place)r->loader->rules->entity_count : STAG_STORE;
    if (store == STAG_NONE)
        DK_TRY(define(r, node, STAG_LOCATION, place));
    else if (r->store_lines[store])
        STAG_ERROR(r->loader, line_of(r, node), "\"%s\" is defined twice", store_names[store]);
    else
        r->store_lines[store] = line_of(r, node);
    for (size_t i = 0; i < groups.count; i++) DK_TRY(read_things(r, groups.items[i], place));
    return DK_OK;
}

static dk_status read_locations(stag_entity_reader *r, Agraph_t *graph) {
    dot_subgraphs outer, inner;
    DK_TRY(list_subgraphs(r, graph, &outer));
    const size_t errors_before = r->loader->report->errors;
    int line = 0;
    for (size_t i = 0; i < outer.count; i++) {
        const dot_token *name = token_of(r, outer.items[i]);
        if (!dk_stag_same_word(name->text, "locations")) continue;
        line = name->line;
        DK_TRY(list_subgraphs(r, outer.items[i], &inner));
        for (size_t k = 0; k < inner.count; k++) DK_TRY(read_location(r, inner.items[k]));
    }
    if (!line)
        return STAG_STOP(r->loader, r->tokens->items->line, "there is no subgraph \"locations\"");
    for (size_t i = 0; i < DK_COUNT(store_names); i++)
        if (r->store_lines[i] && dk_stag_find_entity(r->loader->rules, store_names[i]) != STAG_NONE)
            STAG_ERROR(r->loader, r->store_lines[i], "\"%s\" is defined twice", store_names[i]);
    if (r->loader->rules->about.location_count) return DK_OK;
    /* A location that was refused has its own error, and mending that may be enough. */
    if (r->loader->report->errors > errors_before) return DK_ERR_BAD_CONTENT;
    return STAG_STOP(r->loader, line, "there is no location for players to start in");
}

static int find_location(const dk_stag_rules *rules, const char *name) {
    const int found = dk_stag_find_entity(rules, name);
    return found != STAG_NONE && rules->entities[found].kind == STAG_LOCATION ? found : STAG_NONE;
}

static dk_status read_direction(const stag_entity_reader *r, Agedge_t *edge, stag_path path) {
    const char *value = r->direction ? agxget(edge, r->direction) : "";
    if (!*value) return DK_OK;
    const dot_token *word = &r->tokens->items[token_number(value)];
    const stag_signpost signpost = {.path = path,
                                    .line = word->line,
                                    .order = token_number(agnameof(agtail(edge))),
                                    .attribute = token_number(value)};
    return dk_stag_add_signpost(r->loader, signpost, word->text);
}

static dk_status read_path(const stag_entity_reader *r, Agedge_t *edge) {
    stag_loader *loader = r->loader;
    dk_stag_rules *rules = loader->rules;
    const dot_token *tail = token_of(r, agtail(edge)), *head = token_of(r, aghead(edge));
    const int line = is_path_end(agtail(edge)) ? tail->line : head->line;
    const int from = find_location(rules, tail->text), to = find_location(rules, head->text);
    if (from == STAG_NONE || to == STAG_NONE) {
        const char *name = from == STAG_NONE ? tail->text : head->text;
        const bool is_undefined = dk_stag_find_entity(rules, name) == STAG_NONE;
        STAG_WARN(loader, line, "the path %.100s -> %.100s is dropped: \"%.100s\" is no location%s",
                  tail->text, head->text, name,
                  is_undefined ? dk_stag_name_hint(loader, name) : "");
    } else if (from == to) {
        STAG_WARN(loader, line, "the path from \"%s\" to itself is dropped", tail->text);
    } else {
        stag_path *paths = dk_arena_extend(loader->arena, rules->paths, rules->path_count,
                                           &loader->path_capacity, sizeof *paths);
        if (!paths) return DK_ERR_NO_MEMORY;
        paths[rules->path_count++] = stag_path_between(from, to);
        rules->paths = paths;
        return read_direction(r, edge, stag_path_between(from, to));
    }
    return DK_OK;
}

static dk_status read_graph(stag_loader *loader, const dot_tokens *tokens, Agraph_t *graph) {
    char description[] = "description", direction[] = "direction";
    stag_entity_reader r = {.loader = loader,
                            .tokens = tokens,
                            .description = agattr(graph, AGNODE, description, NULL),
                            .direction = agattr(graph, AGEDGE, direction, NULL),
                            .placed = DK_NEW(loader->scratch, bool, tokens->count)};
    if (!r.placed) return DK_ERR_NO_MEMORY;
    DK_TRY(read_locations(&r, graph));
    DK_TRY(dk_stag_add_folded_names(loader));
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node)) {
        if (!dk_arena_checkpoint(loader->scratch)) return DK_ERR_NO_MEMORY;
        if (!r.placed[token_number(agnameof(node))] && !agfstedge(graph, node))
            STAG_WARN(loader, line_of(&r, node), "\"%.100s\" is ignored: it is in no location",
                      token_of(&r, node)->text);
        for (Agedge_t *edge = agfstout(graph, node); edge; edge = agnxtout(graph, edge))
            DK_TRY(read_path(&r, edge));
    }
    dk_stag_rules *rules = loader->rules;
    rules->path_count = dk_stag_sort_paths(rules->paths, rules->path_count);
    if (rules->path_count > DK_MAX_STAG_PATHS)
        return STAG_STOP(loader, 0, "a game may have at most %d paths", DK_MAX_STAG_PATHS);
    return dk_stag_settle_directions(loader);
}

dk_status dk_stag_read_entities(stag_loader *loader, const char *text) {
    return dk_stag_dot_read(loader, text, read_graph);
}
