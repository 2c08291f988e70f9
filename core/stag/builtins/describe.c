/* Locations and lists of things, as text. */
#include "stag/builtins/builtins.h"

static void put_name(const stag_entity *entity, dk_buf *out) {
    dk_buf_bytes(out, entity->name, entity->name_size);
}

static void put_described(const stag_entity *entity, dk_buf *out) {
    dk_buf_bytes(out, entity->text, entity->text_size);
}

bool dk_stag_list_things(const dk_stag_game *game, int place, const char *heading, dk_buf *out) {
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

void dk_stag_put_targets(const stag_view *view, const char *opening, const stag_operands *operands,
                         dk_buf *out) {
    dk_buf_put(out, opening);
    for (size_t i = 0; i < operands->count; i++) {
        if (i) dk_buf_put(out, i + 1 < operands->count ? ", " : " and ");
        dk_buf_put(out, "the ");
        put_name(&view->game->rules->entities[operands->targets[i]], out);
    }
}

void dk_stag_list_exits(const dk_stag_game *game, int location, dk_buf *out) {
    const stag_exits exits = dk_stag_exits(game, location);
    dk_buf_put(out, exits.count ? "You can go to: " : "No way leads on.");
    for (size_t i = 0; i < exits.count; i++) {
        if (i) dk_buf_put(out, ", ");
        put_name(&game->rules->entities[stag_path_to(exits.paths[i])], out);
        const int direction = dk_stag_direction_of(game->rules, exits.paths[i]);
        if (direction == STAG_NONE) continue;
        dk_buf_put(out, " (");
        dk_buf_put(out, dk_stag_directions[direction].words[0]);
        dk_buf_char(out, ')');
    }
}

void dk_stag_describe_location(const stag_view *view, int location, dk_buf *out) {
    const dk_stag_game *game = view->game;
    const stag_entity *entities = game->rules->entities;
    put_described(&entities[location], out);
    dk_stag_list_things(game, location, "\nYou see:", out);
    size_t others = 0;
    for (size_t i = 0; i < game->player_count; i++) {
        if (game->players[i].location != location || (int)i == view->player) continue;
        dk_buf_put(out, others++ ? ", " : "\nWith you: ");
        dk_buf_put(out, game->players[i].name);
    }
    dk_buf_char(out, '\n');
    dk_stag_list_exits(game, location, out);
}

void dk_stag_write_opening(const dk_stag_game *game, dk_buf *out) {
    const stag_view view = dk_stag_view(game, (int)game->player_count);
    dk_stag_describe_location(&view, view.location, out);
}
