/* /adventure */
#include "routes/adventure.h"

#include "routes/monster_params.h"

typedef enum adventure_format { JSON, ENTITIES, ACTIONS, WALKTHROUGH } adventure_format;
static const char *const formats[] = {"json", "entities", "actions", "walkthrough", NULL};

typedef struct adventure_args {
    dk_adventure_options options;
    const dk_pack *kit, *loot, *prose;
    adventure_format format;
} adventure_args;

#define AT(member) .offset = offsetof(adventure_args, member)

static const dk_param params[] = {
    {"rooms", "Exactly how many rooms the dungeon has, not counting caps.", DK_PARAM_INT,
     AT(options.rooms), .min = DK_MIN_ADVENTURE_ROOMS, .max = DK_MAX_ADVENTURE_ROOMS},
    {"locks", "Exactly how many locked doors. Left out, one for every five rooms, up to six.",
     DK_PARAM_INT, AT(options.locks), .max = DK_MAX_ADVENTURE_LOCKS, .no_default = true},
    {"players", "From version 2: how many players get a weapon and a task of their own.",
     DK_PARAM_INT, AT(options.players), .min = 1, .max = DK_MAX_ADVENTURE_PLAYERS},
    DK_MONSTER_PARAMS(offsetof(adventure_args, options.monster)),
    {"preset", "The kind of world that the town and the road lie in.", DK_PARAM_CHOICE,
     AT(options.preset), .choices = dk_world_preset_names},
    {"kit", "The kit that the rooms come from.", DK_PARAM_PACK, AT(kit), .kind = &dk_rooms_kind},
    {"loot", "The loot pack that monsters and treasure come from.", DK_PARAM_PACK, AT(loot),
     .kind = &dk_loot_kind},
    {"context", "What the loot pack's conditions and weights may ask, such as biome:ice.",
     DK_PARAM_VALUES, AT(options.context), .no_default = true},
    {"prose", "The prose pack that the story is told with.", DK_PARAM_PACK, AT(prose),
     .kind = &dk_prose_kind},
    {"format", "Everything as JSON; one of the game's two files; or the walkthrough as lines.",
     DK_PARAM_CHOICE, AT(format), .choices = formats},
};

static void defaults(void *args) {
    *(adventure_args *)args = (adventure_args){.options = dk_adventure_defaults()};
}

static dk_status generate(dk_call *call, dk_adventure *out) {
    adventure_args *args = call->args;
    args->options.version = call->version;
    args->options.kit = args->kit->content;
    args->options.loot = args->loot->content;
    args->options.prose = args->prose->content;
    return dk_adventure_generate(&args->options, &call->rng, call->arena, out, &call->err);
}

static dk_status get_adventure(dk_call *call) {
    const adventure_args *args = call->args;
    dk_adventure adventure;
    DK_TRY(generate(call, &adventure));
    switch (args->format) {
    case ENTITIES:
        call->content_type = DK_TYPE_TEXT;
        dk_buf_put(&call->out, adventure.entities.data);
        break;
    case ACTIONS: dk_buf_put(&call->out, adventure.actions.data); break;
    case WALKTHROUGH:
        call->content_type = DK_TYPE_TEXT;
        for (size_t i = 0; i < adventure.walkthrough_count; i++)
            dk_buf_printf(&call->out, "%s\n", adventure.walkthrough[i]);
        break;
    default:
        dk_reply_begin(call);
        dk_adventure_write_json(&adventure, &call->out);
        dk_json_end_object(&call->out);
    }
    return DK_OK;
}

static const dk_route adventure_route = {
    .methods = DK_GET | DK_POST,
    .path = "/adventure",
    .help = "Generate a whole text adventure that can always be won",
    DK_PARAMS(params, adventure_args),
    .defaults = defaults,
    .versions = &dk_adventure_versions,
    .seeded = true,
    .command = true,
    .is_heavy = dk_always_heavy,
    .handle = get_adventure,
};

const dk_route *const dk_adventure_routes[] = {&adventure_route, NULL};

dk_status dk_adventure_from_object(dk_call *call, const dk_node *object, dk_adventure *out) {
    dk_call inner;
    dk_call_init(&inner, call->transport, call->service, call->packs, call->arena);
    inner.route = &adventure_route;
    dk_status status = dk_call_bind_object(&inner, object);
    if (status == DK_OK) status = generate(&inner, out);
    if (status != DK_OK) {
        call->err = inner.err;
        call->report = inner.report;
        return status;
    }
    return dk_reply_seed_headers(call, &inner);
}
