/* Reads a flow from JSON. It stops at the first fault, and a field that it does not know is one. */
#include <stdio.h>

#include "delvekit/text.h"
#include "dungeon/flow/flow.h"
#include "dungeon/flow/room_data.h"

static const char *const flow_keys[] = {"nodes", "edges", "name", "description", NULL};
static const char *const node_keys[] = {"id",       "start", "exit", "boss", "tag",
                                        "template", "floor", "keys", "data", NULL};
static const char *const edge_keys[] = {"from", "to", "locks", "secret", "between", NULL};

typedef struct flow_reader {
    const dk_kit *kit;
    dk_flow *flow;
    dk_arena *arena, *scratch;
    dk_doc doc;
    dk_hash_table by_id;
    int start, exit, boss;                      /* The node that says so, or -1. */
    char where[2 * DK_MAX_KIT_NAME_BYTES + 40]; /* Starts each message. */
    int *line;
    dk_error *err;
} flow_reader;

/* Fails with the first problem that the dk_doc functions have noted. */
static dk_status check_report(const flow_reader *r) {
    const dk_report *report = r->doc.report;
    if (report->out_of_memory) return DK_FAIL_MEMORY(r->err);
    if (!report->count) return DK_OK;
    *r->line = report->problems[0].line;
    return DK_FAIL(r->err, DK_ERR_BAD_OPTION, "%s: %s", r->where, report->problems[0].cause);
}

/* Keys that start with `_` or `$` are left to the author, for comments and schemas. */
static dk_status begin_object(const flow_reader *r, const dk_node *object,
                              const char *const *keys) {
    enum { QUOTED_BYTES = 30 };
    *r->line = object->line;
    /* The command line passes on as text a file that does not begin as JSON does. */
    if (object->type == DK_NODE_STRING)
        return DK_FAIL(r->err, DK_ERR_BAD_OPTION,
                       "%s must be a JSON object, in { and }, but is text that begins \"%.*s\"",
                       r->where, dk_min((int)strcspn(object->text, "\r\n"), QUOTED_BYTES),
                       object->text);
    if (object->type != DK_NODE_OBJECT)
        return DK_FAIL(r->err, DK_ERR_BAD_OPTION, "%s must be a JSON object, in { and }, but is %s",
                       r->where, dk_node_type_name(object->type));
    for (size_t i = 0; i < object->count; i++) {
        const char *key = object->items[i].key;
        const char *const *known = keys;
        while (*known && strcmp(*known, key) != 0) known++;
        if (*known || key[0] == '_' || key[0] == '$') continue;
        char list[DK_MAX_CHOICE_LIST];
        return DK_FAIL(r->err, DK_ERR_BAD_OPTION, "%s has the unknown key \"%.100s\"; it takes %s",
                       r->where, key, dk_choice_list(keys, list));
    }
    return DK_OK;
}

/* A number stands for the text that it is written as. */
static dk_status read_id(const flow_reader *r, const dk_node *object, const char *key,
                         const char **out) {
    const dk_node *id = dk_node_get(object, key);
    if (!id || (id->type != DK_NODE_STRING && id->type != DK_NODE_NUMBER) || !id->length ||
        id->length > DK_MAX_KIT_NAME_BYTES || strlen(id->text) != id->length)
        return DK_FAIL(r->err, DK_ERR_BAD_OPTION,
                       "%s needs \"%s\": a number, or text of 1 to %d bytes", r->where, key,
                       DK_MAX_KIT_NAME_BYTES);
    *out = id->text;
    return DK_OK;
}

static int find_node(const flow_reader *r, const char *id) {
    dk_hash_probe probe = dk_hash_table_probe(&r->by_id, dk_hash(id, strlen(id), 0));
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);)
        if (strcmp(r->flow->roles[found.index].node, id) == 0) return (int)found.index;
    return -1;
}

static dk_status add_id(flow_reader *r, const dk_node *object, int index) {
    const char *id;
    DK_TRY(read_id(r, object, "id", &id));
    if (find_node(r, id) >= 0)
        return DK_FAIL(r->err, DK_ERR_IMPOSSIBLE, "flow: two nodes have the id \"%s\"", id);
    r->flow->roles[index].node = dk_arena_text(r->arena, id);
    if (!r->flow->roles[index].node || !dk_hash_table_add(&r->by_id, dk_hash(id, strlen(id), 0),
                                                          (dk_hash_value){.index = (size_t)index}))
        return DK_FAIL_MEMORY(r->err);
    snprintf(r->where, sizeof r->where, "flow: node \"%s\"", id);
    return DK_OK;
}

/* For `start`, `exit` and `boss`, which one node at most may be. */
static dk_status read_title(const flow_reader *r, const dk_node *object, const char *key, int index,
                            int *holder) {
    if (!dk_doc_bool(&r->doc, object, key, false)) return DK_OK;
    if (*holder >= 0)
        return DK_FAIL(r->err, DK_ERR_IMPOSSIBLE, "flow: \"%s\" and \"%s\" cannot both be the %s",
                       r->flow->roles[*holder].node, r->flow->roles[index].node, key);
    *holder = index;
    return DK_OK;
}

static dk_status find_template(const flow_reader *r, const char *name, dk_flow_node *node) {
    node->plan = dk_kit_find(r->kit, name);
    if (node->plan) return DK_OK;
    dk_nearest nearest = {.wanted = name};
    for (int i = 0; i < r->kit->count; i++) dk_nearest_offer(&nearest, r->kit->templates[i].name);
    return DK_FAIL(r->err, DK_ERR_IMPOSSIBLE, "%s: the kit \"%.60s\" has no room \"%.100s\"%s",
                   r->where, r->kit->name, name, dk_nearest_hint(&nearest));
}

static dk_status find_tag(const flow_reader *r, const char *tag, dk_flow_node *node) {
    const dk_kit *kit = r->kit;
    for (const dk_template *plan = kit->templates; plan < DK_END(kit->templates, kit->count);
         plan++) {
        const int found = dk_choice_find(plan->tag_names, tag);
        if (found < 0 || (node->plan && plan != node->plan)) continue;
        node->tag = plan->tag_names[found];
        return DK_OK;
    }
    if (node->plan)
        return DK_FAIL(r->err, DK_ERR_IMPOSSIBLE, "%s: the room \"%s\" is not tagged \"%.100s\"",
                       r->where, node->plan->name, tag);
    const char *known[DK_MAX_KIT_TAGS + 1] = {0};
    int count = 0;
    for (const dk_template *plan = kit->templates; plan < DK_END(kit->templates, kit->count);
         plan++)
        for (const char **name = plan->tag_names; *name && count < DK_MAX_KIT_TAGS; name++)
            if (dk_choice_find(known, *name) < 0) known[count++] = *name;
    char list[DK_MAX_CHOICE_LIST];
    return DK_FAIL(r->err, DK_ERR_IMPOSSIBLE,
                   "%s: no room of the kit \"%.60s\" is tagged \"%.100s\"; %s%s", r->where,
                   kit->name, tag, count ? "try " : "it has no tags", dk_choice_list(known, list));
}

static dk_status read_node(flow_reader *r, const dk_node *object, int index) {
    dk_flow *flow = r->flow;
    dk_flow_node *node = &flow->nodes[index];
    dk_room_role *role = &flow->roles[index];
    snprintf(r->where, sizeof r->where, "flow: nodes[%d]", index);
    *r->line = object->line;
    if (object->type == DK_NODE_OBJECT) DK_TRY(add_id(r, object, index));
    DK_TRY(begin_object(r, object, node_keys));
    DK_TRY(read_title(r, object, "start", index, &r->start));
    DK_TRY(read_title(r, object, "exit", index, &r->exit));
    DK_TRY(read_title(r, object, "boss", index, &r->boss));
    role->exit = r->exit == index;
    role->boss = r->boss == index;
    node->floor = dk_doc_int(&r->doc, object, "floor", 0, DK_MAX_DUNGEON_FLOORS - 1, 0);
    flow->floors = dk_max(flow->floors, node->floor + 1);
    const char *name = dk_doc_string(&r->doc, object, "template", NULL);
    const char *tag = dk_doc_string(&r->doc, object, "tag", NULL);
    DK_TRY(check_report(r));
    if (name) DK_TRY(find_template(r, name, node));
    if (tag) DK_TRY(find_tag(r, tag, node));
    DK_TRY(
        dk_room_data_read(object, r->where, DK_MAX_KIT_DATA_BYTES, r->arena, &role->data, r->err));
    return dk_lock_set_read_list(&flow->locks, dk_node_get(object, "keys"), r->where, &role->keys,
                                 &role->key_count, r->err);
}

static dk_status read_end(const flow_reader *r, const dk_node *object, const char *key, int *out) {
    const char *id;
    DK_TRY(read_id(r, object, key, &id));
    *out = find_node(r, id);
    if (*out >= 0) return DK_OK;
    dk_nearest nearest = {.wanted = id};
    for (int i = 0; i < r->flow->node_count; i++)
        dk_nearest_offer(&nearest, r->flow->roles[i].node);
    return DK_FAIL(r->err, DK_ERR_IMPOSSIBLE, "%s leads %s \"%s\", which is no node%s", r->where,
                   key, id, dk_nearest_hint(&nearest));
}

static dk_status read_between(const flow_reader *r, const dk_node *given, dk_flow_between *out) {
    if (!given) return DK_OK;
    const bool range = given->type == DK_NODE_ARRAY && given->count == 2;
    int64_t least, most;
    if (!dk_node_int(range ? &given->items[0] : given, &least) ||
        !dk_node_int(range ? &given->items[1] : given, &most) || least < 0 || least > most ||
        most > DK_MAX_FLOW_BETWEEN)
        return DK_FAIL(r->err, DK_ERR_BAD_OPTION,
                       "%s: between must be a number of rooms or [least, most], from 0 to %d",
                       r->where, DK_MAX_FLOW_BETWEEN);
    *out = (dk_flow_between){(int)least, (int)most};
    return DK_OK;
}

static dk_status read_edge(flow_reader *r, const dk_node *object, int index) {
    dk_flow *flow = r->flow;
    dk_gated_way *edge = &flow->edges[index];
    snprintf(r->where, sizeof r->where, "flow: edges[%d]", index);
    DK_TRY(begin_object(r, object, edge_keys));
    DK_TRY(read_end(r, object, "from", &edge->ends[0]));
    DK_TRY(read_end(r, object, "to", &edge->ends[1]));
    snprintf(r->where, sizeof r->where, "flow: the edge from \"%s\" to \"%s\"",
             flow->roles[edge->ends[0]].node, flow->roles[edge->ends[1]].node);
    if (edge->ends[0] == edge->ends[1])
        return DK_FAIL(r->err, DK_ERR_IMPOSSIBLE, "%s must join two different nodes", r->where);
    edge->secret = dk_doc_bool(&r->doc, object, "secret", false);
    DK_TRY(check_report(r));
    DK_TRY(read_between(r, dk_node_get(object, "between"), &flow->between[index]));
    return dk_lock_set_read_list(&flow->locks, dk_node_get(object, "locks"), r->where, &edge->locks,
                                 &edge->lock_count, r->err);
}

static dk_status allocate(const flow_reader *r, size_t nodes, size_t edges) {
    if (!nodes) return DK_FAIL(r->err, DK_ERR_BAD_OPTION, "flow needs \"nodes\", with one or more");
    if (nodes > DK_MAX_FLOW_NODES || edges > DK_MAX_FLOW_EDGES)
        return DK_FAIL(r->err, DK_ERR_LIMIT,
                       "flow has %zu nodes and %zu edges, and the limits are %d and %d", nodes,
                       edges, DK_MAX_FLOW_NODES, DK_MAX_FLOW_EDGES);
    dk_flow *flow = r->flow;
    flow->node_count = (int)nodes;
    flow->edge_count = (int)edges;
    flow->nodes = DK_NEW(r->arena, dk_flow_node, nodes);
    flow->roles = DK_NEW(r->arena, dk_room_role, nodes);
    flow->edges = DK_NEW(r->arena, dk_gated_way, edges);
    flow->between = DK_NEW(r->arena, dk_flow_between, edges);
    return flow->nodes && flow->roles && flow->edges && flow->between ? DK_OK
                                                                      : DK_FAIL_MEMORY(r->err);
}

static dk_status read_flow(flow_reader *r, const dk_node *json) {
    dk_flow *flow = r->flow;
    DK_TRY(begin_object(r, json, flow_keys));
    const dk_node *nodes = dk_doc_member(&r->doc, json, "nodes", DK_NODE_ARRAY);
    const dk_node *edges = dk_doc_member(&r->doc, json, "edges", DK_NODE_ARRAY);
    const char *name = dk_doc_string(&r->doc, json, "name", NULL);
    const char *description = dk_doc_string(&r->doc, json, "description", NULL);
    DK_TRY(check_report(r));
    if ((name && !(flow->name = dk_arena_text(r->arena, name))) ||
        (description && !(flow->description = dk_arena_text(r->arena, description))))
        return DK_FAIL_MEMORY(r->err);
    DK_TRY(allocate(r, nodes ? nodes->count : 0, edges ? edges->count : 0));
    for (size_t i = 0; nodes && i < nodes->count; i++)
        DK_TRY(read_node(r, &nodes->items[i], (int)i));
    for (size_t i = 0; edges && i < edges->count; i++)
        DK_TRY(read_edge(r, &edges->items[i], (int)i));
    flow->fixes_exit = r->exit >= 0;
    flow->start = dk_max(r->start, 0);
    *r->line = json->line;
    return dk_flow_check(flow, r->scratch, r->err);
}

dk_status dk_flow_read(const dk_node *json, const dk_kit *kit, dk_arena *arena, dk_flow *flow,
                       int *line, dk_error *err) {
    dk_arena *scratch = dk_arena_scratch(arena);
    if (!scratch) return DK_FAIL_MEMORY(err);
    dk_report report = {.arena = scratch};
    *flow = (dk_flow){.locks.arena = arena};
    flow_reader r = {.kit = kit,
                     .flow = flow,
                     .arena = arena,
                     .scratch = scratch,
                     .doc = {"flow", &report},
                     .by_id.arena = scratch,
                     .start = -1,
                     .exit = -1,
                     .boss = -1,
                     .where = "flow",
                     .err = err};
    r.line = line;
    const dk_status status = read_flow(&r, json);
    dk_arena_destroy(scratch);
    return status;
}
