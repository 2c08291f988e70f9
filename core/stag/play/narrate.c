/* The text of a command that is carried out. */
#include "stag/play/interpreter.h"

static void put_name(const stag_entity *entity, dk_buf *out) {
    dk_buf_bytes(out, entity->name, entity->name_size);
}

static void put_described(const stag_entity *entity, dk_buf *out) {
    dk_buf_bytes(out, entity->text, entity->text_size);
}

/* Writes nothing, and gives false, if no thing is there. */
static bool list_things(const dk_stag_game *game, int place, const char *heading, dk_buf *out) {
    const size_t count = game->rules->entity_count;
    bool any = false;
    for (size_t i = 0; (i = stag_next_thing(game, place, i)) < count; i++) {
        if (!any) dk_buf_put(out, heading);
        any = true;
        dk_buf_put(out, "\n  ");
        put_described(&game->rules->entities[i], out);
    }
    return any;
}

static void look(const stag_view *view, int location, dk_buf *out) {
    const dk_stag_game *game = view->game;
    const stag_entity *entities = game->rules->entities;
    put_described(&entities[location], out);
    list_things(game, location, "\nYou see:", out);
    size_t others = 0;
    for (size_t i = 0; i < game->player_count; i++) {
        if (game->players[i].location != location || (int)i == view->player) continue;
        dk_buf_put(out, others++ ? ", " : "\nWith you: ");
        dk_buf_put(out, game->players[i].name);
    }
    const stag_exits exits = dk_stag_exits(game, location);
    dk_buf_put(out, exits.count ? "\nYou can go to: " : "\nNo way leads on.");
    for (size_t i = 0; i < exits.count; i++) {
        if (i) dk_buf_put(out, ", ");
        put_name(&entities[stag_path_to(exits.paths[i])], out);
    }
}

static void put_sentence(const char *opening, const char *name, dk_buf *out) {
    dk_buf_put(out, opening);
    dk_buf_put(out, name);
    dk_buf_char(out, '.');
}

static void narrate_action(const stag_view *view, const stag_action *action, dk_buf *out) {
    dk_buf_put(out, *action->narration ? action->narration : "Done.");
    if (stag_is_fatal(view, action))
        put_sentence("\nYou died. All you carried lies where you fell, and you wake again at ",
                     view->game->rules->about.start, out);
}

void dk_stag_narrate(const stag_view *view, stag_move move, dk_buf *out) {
    const dk_stag_rules *rules = view->game->rules;
    switch (move.verb) {
    case STAG_LOOK: look(view, view->location, out); break;
    case STAG_GOTO: look(view, move.target, out); break;
    case STAG_GET: put_sentence("You pick up the ", rules->entities[move.target].name, out); break;
    case STAG_DROP: put_sentence("You drop the ", rules->entities[move.target].name, out); break;
    case STAG_ACT: narrate_action(view, &rules->actions[move.target], out); break;
    case STAG_HEALTH:
        dk_buf_put(out, "Your health is ");
        dk_buf_int(out, view->health);
        dk_buf_char(out, '.');
        break;
    default:
        if (!list_things(view->game, STAG_HELD + view->player, "You are carrying:", out))
            dk_buf_put(out, "You are carrying nothing.");
    }
}
