/* /loot/ledgers: drops that the server rolls and keeps for one player. */
#include "ledgers/ledgers.h"

#include "call/param.h"
#include "delvekit/text.h"
#include "ledgers/ledger.h"
#include "routes/loot.h"
#include "routes/routes.h"

enum { MAX_LISTED_ROLLS = 10000 };

typedef struct ledger_args {
    dk_loot_args loot; /* First, where the rows of the loot routes expect it. */
    dk_ledger_request request;
    const char *pack;
    int64_t after;
    int limit;
} ledger_args;

#define PARAM(param_name, field, param_type, ...)                                                  \
    {                                                                                              \
        .name = (param_name), .offset = offsetof(ledger_args, field), .type = (param_type),        \
        __VA_ARGS__                                                                                \
    }

#define CLIENT_SEED_PARAM(left_out)                                                                \
    PARAM("client_seed", request.client_seed, DK_PARAM_TEXT, .max = DK_MAX_CLIENT_SEED_BYTES,      \
          .no_default = true, .help = "The player's part of every seed. Left out, " left_out)

static void defaults(void *args) {
    ledger_args *own = args;
    dk_loot_args_defaults(&own->loot);
    own->request.count = 1;
    own->after = -1;
    own->limit = MAX_LISTED_ROLLS;
}

static const dk_param create_params[] = {
    PARAM("pack", pack, DK_PARAM_TEXT, .no_default = true, .max = 512,
          .help = "The loot pack; left out, the default of /loot. The ledger follows its edits, "
                  "unless it is given as NAME@HASH."),
    CLIENT_SEED_PARAM("one is drawn."),
    PARAM("ttl", request.ttl, DK_PARAM_INT, .min = 1, .max = DK_MAX_TTL, .no_default = true,
          .help = "Seconds after its last use at which the ledger is deleted. Left out, never."),
};

static dk_status post_ledger(dk_call *call) {
    ledger_args *args = call->args;
    dk_ledger_request *request = &args->request;
    const char *name =
        args->pack ? args->pack : dk_param_default_pack(call, &(dk_param){.kind = &dk_loot_kind});
    DK_TRY(dk_packs_find(call->packs, &dk_loot_kind, name, &request->pack, &call->err));
    request->is_pinned = strchr(name, '@') && !dk_name_equal(name, request->pack->name);
    return dk_ledgers_create(call, request);
}

static const dk_param grant_params[] = {
    DK_LOOT_SELECTOR_PARAMS,
    PARAM("count", request.count, DK_PARAM_INT, .min = 1, .max = DK_MAX_GRANT_COUNT,
          .help = "How many rolls it allows."),
    PARAM("every", request.every, DK_PARAM_INT, .min = 1, .max = DK_MAX_TTL, .no_default = true,
          .help = "Seconds from its first roll until it is full again. Left out, it never is."),
    PARAM("ttl", request.ttl, DK_PARAM_INT, .min = 1, .max = DK_MAX_TTL, .no_default = true,
          .help = "Seconds from now at which it expires. Left out, never."),
};

static dk_status post_grant(dk_call *call) {
    ledger_args *args = call->args;
    args->request.selectors = &args->loot.options;
    return dk_ledgers_grant(call, &args->request);
}

enum { FIRST_SELECTOR = 2 };

static const dk_param roll_params[] = {
    PARAM("grant", request.grant, DK_PARAM_INT64, .min = 1, .max = DK_MAX_LOOT_INDEX,
          .no_default = true,
          .help = "The grant to spend. Without one, the request needs the API key, and may give "
                  "the selectors of /loot."),
    PARAM("count", request.count, DK_PARAM_INT, .min = 1, .max = DK_MAX_ROLLS_AT_ONCE,
          .help = "How many rolls: all are made, or none."),
    DK_LOOT_SELECTOR_PARAMS,
};

static dk_status post_rolls(dk_call *call) {
    ledger_args *args = call->args;
    if (!args->request.grant) {
        if (dk_call_require_key(call) != DK_OK)
            return DK_FAIL(&call->err, DK_ERR_UNAUTHORIZED,
                           "give a grant; a roll without one needs the server's API key, as the "
                           "header Authorization: Bearer KEY");
        args->request.selectors = &args->loot.options;
    } else if (call->given >> FIRST_SELECTOR) {
        return DK_FAIL(
            &call->err, DK_ERR_BAD_OPTION,
            "%s cannot be given with grant, which fixes what is rolled",
            roll_params[FIRST_SELECTOR + __builtin_ctzll(call->given >> FIRST_SELECTOR)].name);
    }
    return dk_ledgers_roll(call, &args->request);
}

static const dk_param list_params[] = {
    PARAM("after", after, DK_PARAM_INT64, .min = -1, .max = DK_MAX_LOOT_INDEX,
          .help = "Only the rolls after this number. The first roll is number 0."),
    PARAM("limit", limit, DK_PARAM_INT, .min = 1, .max = MAX_LISTED_ROLLS,
          .help = "At most this many rolls in a JSON reply. A stream has no limit."),
};

static dk_status get_rolls(dk_call *call) {
    ledger_args *args = call->args;
    bool as_stream;
    DK_TRY(dk_call_wants_stream(call, "a roll's number", &as_stream, &args->after));
    return dk_ledgers_list_rolls(call, args->after, (size_t)args->limit, as_stream);
}

static const dk_param reveal_params[] = {CLIENT_SEED_PARAM("it stays as it is.")};

static dk_status post_reveal(dk_call *call) {
    return dk_ledgers_reveal(call, &((const ledger_args *)call->args)->request);
}

#define PARAMS(list) DK_PARAMS(list, ledger_args), .defaults = defaults

static const dk_route create_route = {.methods = DK_POST,
                                      .path = "/loot/ledgers",
                                      .help = "Make a ledger for a player",
                                      PARAMS(create_params),
                                      .versions = &dk_loot_versions,
                                      .needs_key = true,
                                      .handle = post_ledger};

static const dk_route grant_route = {.methods = DK_POST,
                                     .path = "/loot/ledgers/{id}/grants",
                                     .help = "Allow a player some rolls",
                                     PARAMS(grant_params),
                                     .needs_key = true,
                                     .handle = post_grant};

static const dk_route roll_route = {.methods = DK_POST,
                                    .path = "/loot/ledgers/{id}/rolls",
                                    .help = "Spend a grant on rolls",
                                    PARAMS(roll_params),
                                    .handle = post_rolls};

static const dk_route list_route = {.methods = DK_GET,
                                    .path = "/loot/ledgers/{id}/rolls",
                                    .help = "List or follow a ledger's rolls",
                                    PARAMS(list_params),
                                    .handle = get_rolls};

static const dk_route reveal_route = {.methods = DK_POST,
                                      .path = "/loot/ledgers/{id}/reveal",
                                      .help = "Reveal a ledger's secret, and go on to the next",
                                      PARAMS(reveal_params),
                                      .handle = post_reveal};

static const dk_route describe_route = {.methods = DK_GET,
                                        .path = "/loot/ledgers/{id}",
                                        .help = "Read a ledger's counters, grants and commitments",
                                        .handle = dk_ledgers_describe};

static const dk_route delete_route = {.methods = DK_DELETE,
                                      .path = "/loot/ledgers/{id}",
                                      .help = "Erase a ledger",
                                      .needs_key = true,
                                      .handle = dk_ledgers_delete};

const dk_route *const dk_ledger_routes[] = {&roll_route,   &create_route, &grant_route,
                                            &list_route,   &reveal_route, &describe_route,
                                            &delete_route, NULL};
