/* `delvekit serve`: its options. */
#include <sched.h>

#include "cli/commands.h"
#include "cli/invocation.h"
#include "server.h"

enum { CLASSIC_STAG_PORT = 8888, MAX_THREADS = 256, MAX_SETTING_BYTES = 4096 };

#define SETTING(field) .name = #field, .offset = offsetof(dk_settings, field)

static const dk_param params[] = {
    {SETTING(host), .type = DK_PARAM_TEXT,
     .help = "The address to listen on; 0.0.0.0 or :: for all."},
    {SETTING(port), .type = DK_PARAM_INT, .max = 65535,
     .help = "The HTTP port; 0 lets the system choose."},
    {SETTING(threads), .type = DK_PARAM_INT, .min = 1, .max = MAX_THREADS, .no_default = true,
     .help = "Event loops, and the long requests that one client may have running. By default, "
             "one for each core."},
    {SETTING(store), .type = DK_PARAM_TEXT, .max = MAX_SETTING_BYTES,
     .help = "Where games and ledgers are kept: memory, a SQLite file, or postgresql://... By "
             "default, a file "
             "in the XDG state folder; with ENTITIES and ACTIONS, memory."},
    {SETTING(stag_port), .type = DK_PARAM_INT, .max = 65535, .no_default = true,
     .help =
         "A TCP port for the game \"default\". Off by default; with ENTITIES and ACTIONS, 8888."},
    {SETTING(api_key), .type = DK_PARAM_TEXT, .max = MAX_SETTING_BYTES,
     .help = "Needed, as a bearer token, to create and delete games and ledgers, to grant rolls, "
             "to play the game \"default\" "
             "over HTTP, and for /metrics."},
    {.name = "private",
     .offset = offsetof(dk_settings, is_private),
     .type = DK_PARAM_BOOL,
     .help = "The generators and /packs need the API key too. Ledgers and games stay open to those "
             "who hold their ids."},
    {SETTING(watch), .type = DK_PARAM_BOOL,
     .help = "Reload the data folders whenever a file in them changes."},
    {SETTING(cors_origin), .type = DK_PARAM_TEXT, .max = MAX_SETTING_BYTES,
     .help = "The origins whose pages may call the server, with commas between, or *."},
    {SETTING(rate_limit), .type = DK_PARAM_INT, .max = 1000000,
     .help = "Requests a second for each client; 0 for no limit. Each 10 ms of slow work counts as "
             "one more."},
    {SETTING(trusted_proxy), .type = DK_PARAM_TEXT, .max = MAX_SETTING_BYTES,
     .help = "Addresses or networks, with commas between, whose X-Forwarded-For names the client."},
    {SETTING(access_log), .type = DK_PARAM_BOOL, .help = "Log a line for each request."},
    {SETTING(max_games), .type = DK_PARAM_INT, .min = 1, .max = 1000000000,
     .help = "Games that the store may hold."},
    {SETTING(max_ledgers), .type = DK_PARAM_INT, .min = 1, .max = 1000000000,
     .help = "Ledgers that the store may hold."},
    {SETTING(game_idle), .type = DK_PARAM_INT, .min = 1, .max = 86400,
     .help = "Seconds after which an unused game or ledger leaves memory, to come back from the "
             "store."},
    {SETTING(game_ttl), .type = DK_PARAM_INT, .max = DK_MAX_TTL,
     .help =
         "Seconds after its last use at which a game that was started without a ttl is deleted; "
         "0 for never."},
    {SETTING(strict), .type = DK_PARAM_BOOL,
     .help =
         "Read adventure commands by the STAG rules alone, unless a request says strict=false."},
    {SETTING(max_connections), .type = DK_PARAM_INT, .min = 1, .max = 1000000,
     .help = "Connections open at once."},
    {SETTING(max_headers), .type = DK_PARAM_INT, .min = 2048, .max = 65536,
     .help = "Bytes for a request's URL and headers, with cookies counted twice. As many are "
             "cleared after each request, so fewer are faster."},
    {SETTING(timeout), .type = DK_PARAM_INT, .min = 1, .max = 3600,
     .help = "Seconds that an HTTP client may stay silent, take over its headers, or wait for a "
             "worker."},
    {SETTING(queue), .type = DK_PARAM_INT, .min = 1, .max = 100000,
     .help =
         "Short requests that may wait for a worker, and as many long ones; any more get a 503."},
    {SETTING(max_work), .type = DK_PARAM_NUMBER, .lowest = 0.01, .highest = 86400,
     .help = "Seconds of processor time that one request may take; past that it gets a 422."},
};

static int usable_cores(void) {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
    return CPU_COUNT(&cores) < MAX_THREADS ? CPU_COUNT(&cores) : MAX_THREADS;
}

static void defaults(void *args) {
    *(dk_settings *)args = (dk_settings){.host = "127.0.0.1",
                                         .port = 8080,
                                         .threads = usable_cores(),
                                         .stag_port = -1,
                                         .cors_origin = "*",
                                         .max_games = 100000,
                                         .max_ledgers = 10000000,
                                         .game_idle = 300,
                                         .max_connections = 10000,
                                         .max_headers = 16 << 10,
                                         .timeout = 30,
                                         .queue = 256,
                                         .max_work = 300};
}

static dk_status complete(dk_invocation *invocation, dk_settings *settings) {
    dk_error *err = &invocation->call.err;
    memcpy(settings->data, invocation->data, sizeof settings->data);
    if (settings->api_key && !*settings->api_key)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "--api-key must not be empty");
    if (settings->is_private && !settings->api_key)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "--private needs --api-key");
    if (settings->watch && !settings->data[0])
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "--watch needs a folder to watch: give --data");
    if (!invocation->operand_count) return DK_OK;
    if (invocation->operand_count == 1)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "an adventure is two files: delvekit serve ENTITIES ACTIONS");
    settings->entities = invocation->operands[0];
    settings->actions = invocation->operands[1];
    if (!settings->store) settings->store = "memory";
    if (settings->stag_port < 0) settings->stag_port = CLASSIC_STAG_PORT;
    return DK_OK;
}

static int run(dk_invocation *invocation) {
    dk_settings *settings = invocation->call.args;
    if (complete(invocation, settings) != DK_OK) return dk_invocation_fail(invocation);
    return dk_server_run(settings) ? 0 : DK_EXIT_FAILED;
}

int dk_command_serve(int argc, char **argv) {
    static const dk_route route = {.path = "/serve",
                                   .help = "Run the server",
                                   DK_PARAMS(params, dk_settings),
                                   .defaults = defaults};
    static const dk_usage usage = {.route = &route,
                                   .operands = "[ENTITIES ACTIONS]",
                                   .max_operands = 2,
                                   .reads_environment = true,
                                   .is_server = true};
    return dk_invoke(&usage, argc, argv, run);
}
