/* /schemas/NAME.json: what an editor needs to complete and explain the files of a pack. */
#include "packs/bundled.h"
#include "routes/routes.h"

static dk_status get_schema(dk_call *call) {
    dk_buf name = dk_buf_in(call->arena);
    dk_buf_printf(&name, "schemas/%s.json", call->path_argument);
    if (!dk_buf_text(&name)) return DK_FAIL_MEMORY(&call->err);
    const dk_file *file = dk_folder_find(&dk_bundled, name.data);
    if (!file)
        return DK_FAIL(
            &call->err, DK_ERR_NOT_FOUND,
            "there is no schema \"%.64s\"; use loot, kit, flow, tileset, actions or prose",
            call->path_argument);
    dk_buf_bytes(&call->out, file->data, file->size);
    call->repeatable = true;
    return DK_OK;
}

static const dk_route schema = {.methods = DK_GET,
                                .path = "/schemas/{name}.json",
                                .help = "The JSON Schema of a pack's file",
                                .handle = get_schema};

const dk_route *const dk_schema_routes[] = {&schema, NULL};
