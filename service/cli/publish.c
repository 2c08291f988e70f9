/* `delvekit publish`: sends a folder to a server as a pack. */
#include <stdio.h>
#include <strings.h>

#include "cli/commands.h"
#include "cli/invocation.h"
#include "cli/remote.h"
#include "log.h"
#include "packs/files.h"
#include "packs/upload.h"

typedef struct publish_args {
    const char *server, *api_key, *name, *if_match;
} publish_args;

#define OPTION(member, text)                                                                       \
    {                                                                                              \
        .name = #member, .help = (text), .type = DK_PARAM_TEXT,                                    \
        .offset = offsetof(publish_args, member), .max = 4096, .no_default = true                  \
    }

static const dk_param params[] = {
    OPTION(server, "The server's address, such as https://loot.example.com."),
    OPTION(api_key, "Its API key. Other users can see a command line, so prefer DELVEKIT_API_KEY."),
    OPTION(name, "The pack's name. By default, the folder's."),
    OPTION(if_match, "Publish only if the server's pack still has this hash."),
};

static dk_status read_pack(const char *path, dk_arena *arena, dk_folder *folder,
                           const dk_pack_kind **out, dk_error *err) {
    DK_TRY(dk_pack_kind_at(path, arena, out, err));
    if (!*out) return DK_FAIL(err, DK_ERR_NOT_FOUND, "%s: " DK_NO_PACK_HERE, path);
    DK_TRY(dk_read_folder(path, arena, folder, err));
    return dk_upload_can_hold(folder, err);
}

static dk_status make_request(dk_call *call, const char *path, dk_remote_request *out) {
    const publish_args *args = call->args;
    const char *server = args->server ? args->server : "";
    if (strncasecmp(server, "http://", 7) != 0 && strncasecmp(server, "https://", 8) != 0)
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "--server must be an address such as http://localhost:8080");
    dk_folder folder;
    const dk_pack_kind *kind;
    DK_TRY(read_pack(path, call->arena, &folder, &kind, &call->err));
    dk_buf url = dk_buf_in(call->arena), body = dk_buf_in(call->arena);
    const size_t length = strlen(server);
    dk_buf_printf(&url, "%s%spacks/%s/", server, server[length - 1] == '/' ? "" : "/", kind->name);
    dk_escape_percent(&url, args->name ? args->name : folder.name);
    dk_json_object(&body, NULL);
    dk_upload_write(&folder, &body, "files");
    dk_json_end_object(&body);
    if (!dk_buf_text(&url) || !dk_buf_text(&body)) return DK_FAIL_MEMORY(&call->err);
    *out = (dk_remote_request){"PUT", url.data, body.data, args->api_key, args->if_match};
    return DK_OK;
}

static const char *text_of(const dk_node *object, const char *key) {
    const dk_node *member = dk_node_get(object, key);
    return member ? member->text : "";
}

/* As `delvekit check` would, so that an editor can jump to them. */
static void print_problems(const dk_node *list, const char *path, dk_arena *arena) {
    dk_report report = {.arena = arena};
    for (size_t i = 0; list && i < list->count; i++) {
        const dk_node *problem = &list->items[i];
        const char *file = dk_join_path(arena, path, text_of(problem, "file"));
        int64_t line = 0;
        dk_node_int(dk_node_get(problem, "line"), &line);
        if (strcmp(text_of(problem, "severity"), "error") == 0)
            dk_report_error(&report, file ? file : path, (int)line, "%s",
                            text_of(problem, "message"));
        else
            dk_report_warning(&report, file ? file : path, (int)line, "%s",
                              text_of(problem, "message"));
    }
    dk_log_report(&report);
}

static dk_status publish(dk_call *call, const char *path) {
    dk_remote_request request;
    long status;
    const dk_node *reply;
    DK_TRY(make_request(call, path, &request));
    DK_TRY(dk_remote_send(&request, call->arena, &status, &reply, &call->err));
    const bool is_done = (status == 200 || status == 201) && dk_node_get(reply, "hash");
    const dk_node *problems = dk_node_get(reply, is_done ? "warnings" : "problems");
    print_problems(problems, path, call->arena);
    if (!is_done)
        return DK_FAIL(&call->err, DK_ERR_SYSTEM, "the server answered %ld: %s", status,
                       problems ? "the pack has errors, and nothing was changed"
                                : text_of(reply, "detail"));
    printf("%.64s\n", text_of(reply, "hash"));
    return DK_OK;
}

static int run(dk_invocation *invocation) {
    if (publish(&invocation->call, invocation->operands[0]) == DK_OK) return 0;
    return dk_invocation_fail(invocation);
}

int dk_command_publish(int argc, char **argv) {
    static const dk_route route = {.path = "/publish",
                                   .help = "Put a pack live on a server, and print its hash",
                                   DK_PARAMS(params, publish_args)};
    static const dk_usage usage = {.route = &route,
                                   .operands = "FOLDER",
                                   .min_operands = 1,
                                   .max_operands = 1,
                                   .reads_environment = true};
    return dk_invoke(&usage, argc, argv, run);
}
