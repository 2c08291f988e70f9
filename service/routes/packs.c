/* /packs: listing, checking, publishing, reading and withdrawing packs. */
#include "call/draft.h"
#include "delvekit/text.h"
#include "packs/upload.h"
#include "published/published.h"
#include "routes/routes.h"
#include "timestamp.h"

enum { MAX_PUBLISHED_NAME_BYTES = 64 };

typedef struct pack_args {
    const char *kind, *hash;
    const dk_node *files;
    bool force;
} pack_args;

#define AT(member) .offset = offsetof(pack_args, member)
#define FILES_PARAM                                                                                \
    {                                                                                              \
        "files", "Each file by its name: its text, or {\"base64\":...}.", DK_PARAM_JSON,           \
            AT(files), .no_default = true                                                          \
    }

static const dk_param check_params[] = {
    {"kind", "loot, rooms, tiles, stag or prose.", DK_PARAM_TEXT, AT(kind), .no_default = true},
    FILES_PARAM,
};

static const dk_param publish_params[] = {
    FILES_PARAM,
    {"hash", "In place of files: an earlier revision, to roll back to.", DK_PARAM_TEXT, AT(hash),
     .no_default = true},
};

static const dk_param withdraw_params[] = {
    {"force", "With NAME@HASH: erase the revision even if a ledger has rolled from it.",
     DK_PARAM_BOOL, AT(force)},
};

static dk_status list_packs(dk_call *call) {
    dk_packs_write_json(call->packs, &call->out);
    return DK_OK;
}

/* On a server with no key, anyone at all could do these things. */
static dk_status require_operator(dk_call *call) {
    if (call->service->settings.api_key) return dk_call_require_key(call);
    return DK_FAIL(&call->err, DK_ERR_FORBIDDEN,
                   "changing a pack, or reading one that is not bundled, needs a server that was "
                   "started with --api-key");
}

static dk_status read_path(dk_call *call, const dk_pack_kind **kind, const char **name) {
    const char *slash = strchr(call->path_argument, '/');
    const char *kind_name =
        dk_arena_copy(call->arena, call->path_argument, (size_t)(slash - call->path_argument));
    *name = slash + 1;
    if (!kind_name) return DK_FAIL_MEMORY(&call->err);
    return dk_upload_kind(kind_name, DK_ERR_NOT_FOUND, kind, &call->err);
}

/* The hash is what If-Match takes. */
static dk_status begin_reply(dk_call *call, const dk_pack *pack) {
    dk_buf etag = dk_buf_in(call->arena);
    dk_buf_printf(&etag, "\"%s\"", pack->hash);
    if (!dk_buf_text(&etag)) return DK_FAIL_MEMORY(&call->err);
    dk_reply_header(call, "ETag", etag.data);
    dk_reply_begin(call);
    dk_json_string(&call->out, "hash", pack->hash);
    return DK_OK;
}

static void write_revisions(const dk_packs *packs, const dk_pack *named, dk_buf *out) {
    size_t count;
    const dk_revision *revisions = dk_packs_revisions(packs, &count);
    dk_json_array(out, "revisions");
    while (count--) {
        const dk_pack *pack = revisions[count].pack;
        if (!revisions[count].published || pack->kind != named->kind ||
            !dk_name_equal(pack->name, named->name))
            continue;
        dk_json_object(out, NULL);
        dk_json_string(out, "hash", pack->hash);
        dk_json_time(out, "published", revisions[count].published);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

static dk_status get_pack(dk_call *call) {
    const dk_pack_kind *kind;
    const char *name;
    const dk_pack *pack;
    DK_TRY(read_path(call, &kind, &name));
    DK_TRY(dk_packs_find(call->packs, kind, name, &pack, &call->err));
    if (!pack->is_bundled) DK_TRY(require_operator(call));
    DK_TRY(begin_reply(call, pack));
    dk_upload_write(&pack->folder, &call->out, "files");
    write_revisions(call->packs, pack, &call->out);
    dk_json_end_object(&call->out);
    return DK_OK;
}

static dk_status load_upload(dk_call *call, const dk_pack_kind *kind, const char *name,
                             const dk_pack **out) {
    const pack_args *args = call->args;
    dk_folder folder;
    DK_TRY(
        dk_upload_read(args->files, name, DK_MAX_UPLOAD_BYTES, call->arena, &folder, &call->err));
    return dk_draft_load_files(call, kind, &folder, true, out);
}

static dk_status check_pack(dk_call *call) {
    const pack_args *args = call->args;
    const dk_pack_kind *kind;
    const dk_pack *pack;
    DK_TRY(dk_upload_kind(args->kind ? args->kind : "", DK_ERR_BAD_OPTION, &kind, &call->err));
    const dk_status status = load_upload(call, kind, "draft", &pack);
    if (status != DK_OK && status != DK_ERR_BAD_CONTENT) return status;
    dk_reply_begin(call);
    dk_json_bool(&call->out, "ok", status == DK_OK);
    dk_report_write_json(call->report, &call->out, "problems");
    dk_json_end_object(&call->out);
    return DK_OK;
}

static dk_status check_name(const char *name, dk_error *err) {
    const size_t length = strlen(name);
    bool is_good = length && length <= MAX_PUBLISHED_NAME_BYTES && dk_utf8_valid(name, length) &&
                   *name != '.' && !strpbrk(name, "@\\");
    for (; *name; name++) is_good &= (unsigned char)*name >= ' ';
    if (is_good) return DK_OK;
    return DK_FAIL(err, DK_ERR_BAD_OPTION,
                   "a pack's name is 1 to %d bytes of text that does not start with a dot and has "
                   "no @ or \\; to roll back, send {\"hash\":...} to the name alone",
                   MAX_PUBLISHED_NAME_BYTES);
}

static dk_status submit(dk_call *call, dk_edit_type type, const dk_pack *pack) {
    DK_TRY(dk_buf_status(&call->out, &call->err));
    call->report = NULL;
    return dk_published_edit(call,
                             &(dk_edit){.type = type,
                                        .pack = pack,
                                        .if_match = dk_call_header(call, "If-Match"),
                                        .if_none_match = dk_call_header(call, "If-None-Match"),
                                        .is_forced = ((const pack_args *)call->args)->force});
}

static dk_status submit_publication(dk_call *call, const dk_pack *pack) {
    DK_TRY(begin_reply(call, pack));
    dk_report_write_json(call->report ? call->report : &(dk_report){0}, &call->out, "warnings");
    dk_json_end_object(&call->out);
    return submit(call, DK_EDIT_PUBLISH, pack);
}

static dk_status roll_back(dk_call *call, const dk_pack_kind *kind, const char *name) {
    dk_buf pinned = dk_buf_in(call->arena);
    dk_buf_printf(&pinned, "%s@%s", name, ((const pack_args *)call->args)->hash);
    if (!dk_buf_text(&pinned)) return DK_FAIL_MEMORY(&call->err);
    const dk_pack *pack;
    DK_TRY(dk_packs_find(call->packs, kind, pinned.data, &pack, &call->err));
    DK_TRY(dk_upload_can_hold(&pack->folder, &call->err));
    return submit_publication(call, pack);
}

static dk_status put_pack(dk_call *call) {
    const pack_args *args = call->args;
    const dk_pack_kind *kind;
    const char *name;
    DK_TRY(require_operator(call));
    DK_TRY(read_path(call, &kind, &name));
    DK_TRY(check_name(name, &call->err));
    if (!args->files == !args->hash)
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "give either files, to publish them, or hash, to roll back");
    if (args->hash) return roll_back(call, kind, name);

    /* It is tried first as a draft, which can be stopped and has a limit on its memory. */
    const dk_pack *draft;
    DK_TRY(load_upload(call, kind, name, &draft));
    const dk_pack *pack = dk_pack_create(kind, &draft->folder, false);
    const dk_status status = pack ? submit_publication(call, pack) : DK_FAIL_MEMORY(&call->err);
    dk_pack_release(pack);
    return status;
}

static dk_status delete_pack(dk_call *call) {
    const dk_pack_kind *kind;
    const char *name;
    const dk_pack *pack;
    DK_TRY(require_operator(call));
    DK_TRY(read_path(call, &kind, &name));
    DK_TRY(dk_packs_find(call->packs, kind, name, &pack, &call->err));
    const bool is_revision = !dk_name_equal(name, pack->name);
    if (!is_revision && dk_call_has(call, "force"))
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "force is for one revision, named as NAME@HASH");
    call->http_status = 204;
    return submit(call, is_revision ? DK_EDIT_ERASE : DK_EDIT_WITHDRAW, pack);
}

static const dk_route list = {.methods = DK_GET,
                              .path = "/packs",
                              .help = "List the packs",
                              .is_private = true,
                              .command = true,
                              .handle = list_packs};

static const dk_route check = {.methods = DK_POST,
                               .path = "/packs/check",
                               .help = "Find every problem in a pack's files",
                               DK_PARAMS(check_params, pack_args),
                               .is_private = true,
                               .is_heavy = dk_always_heavy,
                               .handle = check_pack};

static const dk_route get = {.methods = DK_GET,
                             .path = "/packs/{kind}/{name}",
                             .help = "A pack's files and revisions",
                             .is_private = true,
                             .is_heavy = dk_always_heavy,
                             .handle = get_pack};

static const dk_route put = {.methods = DK_PUT,
                             .path = "/packs/{kind}/{name}",
                             .help = "Publish a pack, or roll it back",
                             DK_PARAMS(publish_params, pack_args),
                             .needs_key = true,
                             .is_heavy = dk_always_heavy,
                             .handle = put_pack};

static const dk_route withdraw = {.methods = DK_DELETE,
                                  .path = "/packs/{kind}/{name}",
                                  .help = "Withdraw a pack, or erase one old revision",
                                  DK_PARAMS(withdraw_params, pack_args),
                                  .needs_key = true,
                                  .is_heavy = dk_always_heavy,
                                  .handle = delete_pack};

const dk_route *const dk_pack_routes[] = {&list, &check, &get, &put, &withdraw, NULL};
