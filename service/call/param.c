#include "call/param.h"

#include "delvekit/limits.h"

static const dk_param seed_params[] = {
    {.name = "seed",
     .help = "Any text. The same seed gives the same result for ever. Left out, one is drawn.",
     .type = DK_PARAM_TEXT,
     .offset = offsetof(dk_call, seed),
     .max = DK_MAX_SEED_BYTES},
    {.name = "version",
     .help = "The version of the algorithm. The default never changes.",
     .type = DK_PARAM_INT,
     .offset = offsetof(dk_call, version),
     .min = 1,
     .max = DK_LATEST_VERSION},
};

size_t dk_param_count(const dk_route *route) {
    return route->param_count + (route->seeded ? DK_COUNT(seed_params) : 0);
}

const dk_param *dk_param_at(const dk_route *route, size_t index) {
    return index < route->param_count ? &route->params[index]
                                      : &seed_params[index - route->param_count];
}

size_t dk_param_index(const dk_route *route, const char *name) {
    const size_t count = dk_param_count(route);
    for (size_t i = 0; i < count; i++) {
        const char *known = dk_param_at(route, i)->name;
        if (*known == *name && strcmp(known, name) == 0) return i;
    }
    return count;
}

void *dk_param_field(dk_call *call, size_t index) {
    char *base = index < call->route->param_count ? call->args : (void *)call;
    return base + dk_param_at(call->route, index)->offset;
}

dk_status dk_params_default(dk_call *call) {
    call->args = dk_arena_array(call->arena, 1, call->route->args_size);
    if (!call->args) return DK_FAIL_MEMORY(&call->err);
    if (call->route->defaults) call->route->defaults(call->args);
    call->version = 1;
    return DK_OK;
}

bool dk_param_write_default(const dk_param *param, const void *field, dk_buf *out,
                            const char *key) {
    if (param->no_default) return false;
    switch (param->type) {
    case DK_PARAM_INT: dk_json_int(out, key, *(const int *)field); return true;
    case DK_PARAM_INT64: dk_json_int(out, key, *(const int64_t *)field); return true;
    case DK_PARAM_NUMBER: dk_json_double(out, key, *(const double *)field); return true;
    case DK_PARAM_BOOL: dk_json_bool(out, key, *(const bool *)field); return true;
    case DK_PARAM_CHOICE:
        dk_json_string(out, key, param->choices[*(const int *)field]);
        return true;
    case DK_PARAM_PACK: dk_json_string(out, key, "default"); return true;
    case DK_PARAM_TEXT: {
        const char *text = *(const char *const *)field;
        if (text) dk_json_string(out, key, text);
        return text != NULL;
    }
    case DK_PARAM_SET:
    case DK_PARAM_JSON: break;
    }
    return false;
}
