/* /dungeon */
#include <limits.h>

#include "routes/dungeon_reply.h"
#include "routes/dungeon_sheet.h"
#include "routes/monster_params.h"
#include "routes/routes.h"

typedef struct dungeon_args {
    dk_dungeon_options options;
    const dk_pack *kit, *loot;
    dk_dungeon_reply_args reply;
} dungeon_args;

#define AT(member) .offset = offsetof(dungeon_args, member)

static const dk_param params[] = {
    {"style", "Rooms on a grid with corridors, rooms from a kit, or natural caverns.",
     DK_PARAM_CHOICE, AT(options.style), .choices = dk_dungeon_style_names},
    {"width", "Rogue and cave: columns of tiles.", DK_PARAM_INT, AT(options.width),
     .min = DK_MIN_DUNGEON_WIDTH, .max = DK_MAX_DUNGEON_SIDE},
    {"height", "Rogue and cave: rows of tiles.", DK_PARAM_INT, AT(options.height),
     .min = DK_MIN_DUNGEON_HEIGHT, .max = DK_MAX_DUNGEON_SIDE},
    {"kit", "Prefab: the kit of rooms.", DK_PARAM_PACK, AT(kit), .kind = &dk_rooms_kind},
    {"rooms", "Prefab: exactly how many rooms, not counting caps.", DK_PARAM_INT, AT(options.rooms),
     .min = 1, .max = DK_MAX_DUNGEON_ROOMS},
    {"tries", "Prefab: how many rooms are offered to a connection before it is left.", DK_PARAM_INT,
     AT(options.tries), .min = 1, .max = DK_MAX_DUNGEON_TRIES},
    {"secrets",
     "Prefab: at most how many hidden rooms and secret passages. Left out, about one for every "
     "seven rooms.",
     DK_PARAM_INT, AT(options.secrets), .max = DK_MAX_DUNGEON_SECRETS, .no_default = true},
    {"layout", "Prefab: an earlier reply's `rooms`, edited or not, to build in place of new ones.",
     DK_PARAM_JSON, AT(options.layout)},
    {"flow", "Prefab: a graph of `nodes` and `edges`, to build exactly.", DK_PARAM_JSON,
     AT(options.flow)},
    {"flow_name", "Prefab: one of the flows that the kit holds, such as `hub` in the kit `keep`.",
     DK_PARAM_TEXT, AT(options.flow_name), .max = DK_MAX_KIT_NAME_BYTES},
    {"floors", "How many floors, joined by stairs that line up.", DK_PARAM_INT, AT(options.floors),
     .min = 1, .max = DK_MAX_DUNGEON_FLOORS},
    {"locks",
     "Exactly how many locked doors, each with its key before it. Caves take them from version 2.",
     DK_PARAM_INT, AT(options.locks), .max = DK_MAX_DUNGEON_LOCKS},
    {"loops",
     "At most how many more ways between rooms than connecting them takes; 0 gives a tree. Left "
     "out, about one for every ten rooms.",
     DK_PARAM_INT, AT(options.loops), .max = DK_MAX_DUNGEON_LOOPS, .no_default = true},
    {"monsters", "Exactly how many monsters. Left out, about one for each room but the start.",
     DK_PARAM_INT, AT(options.monsters), .max = DK_MAX_DUNGEON_MONSTERS, .no_default = true},
    DK_MONSTER_PARAMS(offsetof(dungeon_args, options.monster)),
    {"loot", "The loot pack that monsters and treasure come from.", DK_PARAM_PACK, AT(loot),
     .kind = &dk_loot_kind},
    {"context", "What the loot pack's conditions and weights may ask, such as biome:ice.",
     DK_PARAM_VALUES, AT(options.context), .no_default = true},
    {"origin_x", "Where the dungeon stands in your world. It is only echoed, in `origin`.",
     DK_PARAM_INT, AT(options.origin_x), .min = INT_MIN, .max = INT_MAX},
    {"origin_y", "Where the dungeon stands in your world. It is only echoed, in `origin`.",
     DK_PARAM_INT, AT(options.origin_y), .min = INT_MIN, .max = INT_MAX},
    DK_DUNGEON_REPLY_PARAMS(dungeon_args),
};

static void defaults(void *args) {
    *(dungeon_args *)args =
        (dungeon_args){.options = dk_dungeon_defaults(), .reply = dk_dungeon_reply_defaults()};
}

static bool is_heavy(const dk_call *call) {
    enum { LIGHT_TILES = 20000, LIGHT_MONSTERS = 300, LIGHT_PICKS = 300 };
    const dungeon_args *args = call->args;
    const dk_dungeon_options *options = &args->options;
    /* A prefab is quick, unless its kit cannot grow and every attempt is used up. */
    return dk_dungeon_reply_is_heavy(&args->reply) || options->style == DK_STYLE_PREFAB ||
           options->width * options->height * options->floors > LIGHT_TILES ||
           options->monsters > LIGHT_MONSTERS ||
           dk_loot_kill_cost(args->loot->content) > LIGHT_PICKS;
}

static bool uses_pack(const dk_call *call, const dk_pack_kind *kind) {
    const dungeon_args *args = call->args;
    if (kind == &dk_prose_kind) return dk_dungeon_reply_uses_prose(call, &args->reply);
    return kind != &dk_rooms_kind || args->options.style == DK_STYLE_PREFAB;
}

/* With no style named, a prefab's parameter would be ignored by surprise. */
static dk_status check_style_is_meant(dk_call *call) {
    static const char *const prefab_only[] = {"kit", "rooms", "tries", "secrets"};
    for (size_t i = 0; i < DK_COUNT(prefab_only) && !dk_call_has(call, "style"); i++)
        if (dk_call_has(call, prefab_only[i]))
            return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                           "%s needs style=prefab; the default style is rogue", prefab_only[i]);
    return DK_OK;
}

/* A flow says all of these itself. `floors` may agree with it, which is checked once it is built.
 */
static dk_status check_flow_is_alone(dk_call *call) {
    static const char *const replaced[] = {"rooms", "tries", "loops", "secrets"};
    for (size_t i = 0; i < DK_COUNT(replaced); i++)
        if (dk_call_has(call, replaced[i]))
            return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                           "%s cannot go with a flow, which is built exactly as it is given",
                           replaced[i]);
    return DK_OK;
}

static dk_status get_dungeon(dk_call *call) {
    dungeon_args *args = call->args;
    if (call->given) DK_TRY(check_style_is_meant(call));
    const bool by_flow = args->options.flow || args->options.flow_name;
    if (by_flow) DK_TRY(check_flow_is_alone(call));
    args->options.version = call->version;
    args->options.kit = args->kit->content;
    args->options.loot = args->loot->content;

    dk_dungeon *dungeon;
    DK_TRY(dk_dungeon_generate(&args->options, &call->rng, call->arena, &dungeon, &call->err));
    if (by_flow && dk_call_has(call, "floors") && args->options.floors != dungeon->floors)
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "floors is %d, but the flow has %d; give its nodes a `floor` instead",
                       args->options.floors, dungeon->floors);
    return dk_dungeon_reply(call, &args->reply, &args->options, dungeon);
}

static const dk_route dungeon_route = {
    .methods = DK_GET | DK_POST,
    .path = "/dungeon",
    .help = "Generate a dungeon that can always be finished",
    DK_PARAMS(params, dungeon_args),
    .defaults = defaults,
    .versions = &dk_dungeon_versions,
    .seeded = true,
    .command = true,
    .command_format = "text",
    .is_heavy = is_heavy,
    .uses_pack = uses_pack,
    .handle = get_dungeon,
};

const dk_route *const dk_dungeon_routes[] = {&dungeon_route, &dk_dungeon_sheet_route, NULL};
