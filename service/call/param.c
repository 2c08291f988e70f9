#include "call/param.h"

#include "delvekit/limits.h"

/* Each is taken only by a route that takes `version`. */
static const dk_param generator_params[] = {
    {.name = "seed",
     .help = "Any text. The same seed gives the same result for ever. Left out, one is drawn.",
     .type = DK_PARAM_TEXT,
     .offset = offsetof(dk_call, seed),
     .max = DK_MAX_SEED_BYTES},
    {.name = "version",
     .help = "The version of the generator, which also chooses the packs that are not named. The "
             "default never changes, and `latest` is the newest.",
     .type = DK_PARAM_VERSION,
     .offset = offsetof(dk_call, version)},
    {.name = "draft",
     .help =
         "Files that stand in for a pack, for this request alone: {\"kind\":...,\"files\":...}, "
         "of at most 1 MiB.",
     .type = DK_PARAM_JSON,
     .no_default = true,
     .offset = offsetof(dk_call, draft)},
};

size_t dk_param_count(const dk_route *route) {
    return route->param_count + route->seeded + (route->versions != NULL) +
           dk_route_is_generator(route);
}

const dk_param *dk_param_at(const dk_route *route, size_t index) {
    return index < route->param_count
               ? &route->params[index]
               : &generator_params[index - route->param_count + !route->seeded];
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

const char *dk_param_default_pack(dk_call *call, const dk_param *param) {
    const dk_versions *versions = call->route->versions;
    if (!versions) return DK_DEFAULT_PACK;
    return param->kind->default_in(dk_version_find(versions, call->version, &call->err));
}

bool dk_param_write_default(dk_call *call, size_t index, dk_buf *out, const char *key) {
    const dk_param *param = dk_param_at(call->route, index);
    const void *field = dk_param_field(call, index);
    if (param->no_default) return false;
    switch (param->type) {
    case DK_PARAM_INT:
    case DK_PARAM_VERSION: dk_json_int(out, key, *(const int *)field); return true;
    case DK_PARAM_INT64: dk_json_int(out, key, *(const int64_t *)field); return true;
    case DK_PARAM_NUMBER: dk_json_double(out, key, *(const double *)field); return true;
    case DK_PARAM_BOOL: dk_json_bool(out, key, *(const bool *)field); return true;
    case DK_PARAM_CHOICE:
        dk_json_string(out, key, param->choices[*(const int *)field]);
        return true;
    case DK_PARAM_PACK: dk_json_string(out, key, dk_param_default_pack(call, param)); return true;
    case DK_PARAM_TEXT: {
        const char *text = *(const char *const *)field;
        if (text) dk_json_string(out, key, text);
        return text != NULL;
    }
    case DK_PARAM_SET:
    case DK_PARAM_NAMES:
    case DK_PARAM_VALUES:
    case DK_PARAM_JSON: break;
    }
    return false;
}
