#include "call/draft.h"

#include "call/param.h"
#include "packs/upload.h"

dk_status dk_draft_load_files(dk_call *call, const dk_pack_kind *kind, const dk_folder *folder,
                              bool is_thorough, const dk_pack **out) {
    dk_report *report = DK_NEW(call->arena, dk_report, 1);
    if (!report) return DK_FAIL_MEMORY(&call->err);
    *report = (dk_report){.arena = call->arena, .thorough = is_thorough};
    call->report = report;
    if (dk_pack_draft(kind, folder, report, out) == DK_OK) return DK_OK;
    return dk_report_first_error(report, &call->err);
}

static dk_status read_kind(const dk_node *draft, const dk_pack_kind **out, dk_error *err) {
    const dk_node *kind = dk_node_get(draft, "kind");
    if (!kind || kind->type != DK_NODE_STRING)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "draft must be an object with a kind and files, such as "
                       "{\"kind\":\"loot\",\"files\":{\"loot.json\":\"...\"}}");
    for (size_t i = 0; i < draft->count; i++) {
        const char *key = draft->items[i].key;
        if (strcmp(key, "kind") != 0 && strcmp(key, "files") != 0 && *key != '_')
            return DK_FAIL(err, DK_ERR_UNKNOWN_OPTION, "draft takes kind and files, got \"%.64s\"",
                           key);
    }
    return dk_upload_kind(kind->text, DK_ERR_BAD_OPTION, out, err);
}

dk_status dk_draft_load(dk_call *call) {
    const dk_route *route = call->route;
    const dk_pack_kind *kind;
    DK_TRY(read_kind(call->draft, &kind, &call->err));
    size_t index = 0;
    while (index < route->param_count && route->params[index].kind != kind) index++;
    if (index == route->param_count || (route->uses_pack && !route->uses_pack(call, kind)))
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "the draft would change nothing: this request to %s uses no %s", route->path,
                       kind->noun);
    const dk_pack **field = dk_param_field(call, index);
    const char *name = call->given >> index & 1 ? (*field)->name : "draft";
    dk_folder folder;
    DK_TRY(dk_upload_read(dk_node_get(call->draft, "files"), name, DK_MAX_DRAFT_BYTES, call->arena,
                          &folder, &call->err));
    DK_TRY(dk_draft_load_files(call, kind, &folder, false, field));
    call->report = NULL;
    return DK_OK;
}
