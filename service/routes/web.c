/* / and /web/FILE: the playground, from the files of service/web that are compiled in. */
#include "packs/bundled.h"
#include "routes/routes.h"

/* Pictures are fetched and then shown as blobs, so that a failure has a `detail` to show. Trusted
 * types make the browser refuse any string that is assigned as markup. */
static const char policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'";

static const char *type_of(const char *name) {
    static const struct {
        const char *extension, *type;
    } types[] = {
        {".js", "text/javascript; charset=utf-8"}, {".css", DK_TYPE_CSS}, {".svg", DK_TYPE_SVG}};
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < DK_COUNT(types); i++)
        if (strcmp(extension, types[i].extension) == 0) return types[i].type;
    return NULL;
}

/* A name is only ever compared with those compiled in, so ".." leads nowhere. */
static const dk_file *find_file(const char *name) {
    static const char folder[] = "service/web/";
    const size_t length = sizeof folder - 1;
    for (size_t i = 0; i < dk_bundled.count; i++) {
        const dk_file *file = &dk_bundled.files[i];
        if (strncmp(file->name, folder, length) == 0 && strcmp(file->name + length, name) == 0)
            return file;
    }
    return NULL;
}

static dk_status send_file(dk_call *call, const char *name, const char *type) {
    const dk_file *file = find_file(name);
    if (!file || !type)
        return DK_FAIL(&call->err, DK_ERR_NOT_FOUND, "the playground has no file %.100s", name);
    dk_buf_bytes(&call->out, file->data, file->size);
    call->content_type = type;
    call->repeatable = true;
    return dk_buf_status(&call->out, &call->err);
}

static dk_status get_page(dk_call *call) {
    dk_reply_header(call, "Content-Security-Policy", policy);
    return send_file(call, "index.html", DK_TYPE_HTML);
}

static dk_status get_asset(dk_call *call) {
    return send_file(call, call->path_argument, type_of(call->path_argument));
}

/* Neither is rate-limited: a browser asks for every module at once, and never asks again. */
static const dk_route page = {.methods = DK_GET,
                              .path = "/",
                              .help = "The playground",
                              .unlimited = true,
                              .any_query = true,
                              .handle = get_page};

static const dk_route asset = {.methods = DK_GET,
                               .path = "/web/{file}",
                               .help = "A script, stylesheet or icon of the playground",
                               .unlimited = true,
                               .handle = get_asset};

const dk_route *const dk_web_routes[] = {&page, &asset, NULL};
