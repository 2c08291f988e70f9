/* Matches a request's query and body to its route's parameters. */
#include "call/draft.h"
#include "call/param.h"
#include "delvekit/text.h"
#include "entropy.h"

enum { DRAWN_SEED_DIGITS = 16 };

static dk_status refuse_name(dk_call *call, const char *name) {
    const dk_route *route = call->route;
    const char *known[64] = {NULL};
    dk_nearest nearest = {.wanted = name};
    for (size_t i = 0; i < dk_param_count(route); i++) {
        known[i] = dk_param_at(route, i)->name;
        dk_nearest_offer(&nearest, known[i]);
    }
    if (nearest.best)
        return DK_FAIL(&call->err, DK_ERR_UNKNOWN_OPTION, "unknown parameter \"%.64s\"%s", name,
                       dk_nearest_hint(&nearest));
    char list[DK_MAX_CHOICE_LIST];
    return DK_FAIL(&call->err, DK_ERR_UNKNOWN_OPTION, "unknown parameter \"%.64s\"; %s takes %s",
                   name, route->path, known[0] ? dk_choice_list(known, list) : "none");
}

/* Finds a parameter and marks it as given. */
static dk_status claim(dk_call *call, const char *name, size_t *index) {
    *index = dk_param_index(call->route, name);
    if (*index == dk_param_count(call->route)) return refuse_name(call, name);
    const uint64_t bit = UINT64_C(1) << *index;
    if (call->given & bit && !dk_param_is_list(dk_param_at(call->route, *index)))
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION, "%s is given twice; give it once", name);
    call->given |= bit;
    return DK_OK;
}

static dk_status bind_query(dk_call *call, const dk_pair *query, size_t count) {
    for (const dk_pair *pair = query; count; count--, pair++) {
        if (pair->name[0] == '_' || (!pair->name[0] && !pair->length)) continue;
        size_t index;
        DK_TRY(claim(call, pair->name, &index));
        DK_TRY(dk_param_read_text(call, dk_param_at(call->route, index), pair->value, pair->length,
                                  dk_param_field(call, index)));
    }
    return DK_OK;
}

static dk_status bind_members(dk_call *call, const dk_node *object) {
    for (size_t i = 0; object && i < object->count; i++) {
        const dk_node *member = &object->items[i];
        if (member->key[0] == '_') continue;
        const bool known = dk_param_index(call->route, member->key) < dk_param_count(call->route);
        if (known && member->type == DK_NODE_NULL) continue;
        size_t index;
        DK_TRY(claim(call, member->key, &index));
        DK_TRY(dk_param_read_node(call, dk_param_at(call->route, index), member,
                                  dk_param_field(call, index)));
    }
    return DK_OK;
}

static dk_status fill_absent(dk_call *call) {
    for (size_t i = 0; i < call->route->param_count; i++) {
        const dk_param *param = &call->route->params[i];
        if (call->given >> i & 1) continue;
        if (param->type == DK_PARAM_PACK && !param->no_default)
            DK_TRY(dk_packs_find(call->packs, param->kind, dk_param_default_pack(call, param),
                                 dk_param_field(call, i), &call->err));
    }
    return DK_OK;
}

static dk_status seed_rng(dk_call *call) {
    call->repeatable = call->seed != NULL;
    if (!call->seed) {
        char *drawn = dk_arena_alloc(call->arena, DRAWN_SEED_DIGITS + 1);
        if (!drawn) return DK_FAIL_MEMORY(&call->err);
        DK_TRY(dk_entropy_hex(drawn, DRAWN_SEED_DIGITS, &call->err));
        call->seed = drawn;
    }
    call->rng = dk_rng_from_seed(call->seed);
    return DK_OK;
}

static dk_status bind_all(dk_call *call, const dk_pair *query, size_t count) {
    DK_TRY(dk_params_default(call));
    DK_TRY(bind_query(call, query, count));
    DK_TRY(bind_members(call, call->json));
    DK_TRY(fill_absent(call));
    return call->route->seeded ? seed_rng(call) : DK_OK;
}

/* A body is UTF-8, and may be a file that its editor began with a mark. A mark alone is left, so
 * that an empty file is not taken for no body. */
static dk_status parse_body(dk_call *call) {
    if (!call->body_size) return DK_OK;
    const size_t mark = dk_utf8_mark_length(call->body, call->body_size);
    const char *text = call->body + mark;
    const size_t size = call->body_size - mark;
    if (size) {
        call->body = text;
        call->body_size = size;
    }
    const char *first = text + strspn(text, " \t\r\n");
    if (*first == '{') return dk_node_parse(text, size, call->arena, &call->json, &call->err);
    if (call->route->plain_body || first == text + size) return DK_OK;
    /* The parser names a comment for what it is. */
    if (*first == '/' || *first == '#')
        return dk_node_parse(text, size, call->arena, &call->json, &call->err);
    return DK_FAIL(&call->err, DK_ERR_MALFORMED,
                   "the body must be a JSON object, such as {\"name\":\"value\"}");
}

dk_status dk_call_bind(dk_call *call, const dk_pair *query, size_t count) {
    DK_TRY(parse_body(call));
    return bind_all(call, query, call->route->any_query ? 0 : count);
}

dk_status dk_call_bind_object(dk_call *call, const dk_node *object) {
    if (object->type != DK_NODE_OBJECT)
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION, "%s must be an object, got %s",
                       object->key ? object->key : "the request", dk_node_type_name(object->type));
    call->json = object;
    DK_TRY(bind_all(call, NULL, 0));
    return call->draft ? dk_draft_load(call) : DK_OK;
}

bool dk_call_has(const dk_call *call, const char *name) {
    return call->given >> dk_param_index(call->route, name) & 1;
}
