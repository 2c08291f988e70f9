/* When an action can be performed, and what it does to a game. */
#include "stag/model/game.h"

static int first_held_by_other(const stag_view *view, const stag_list *entities) {
    for (size_t i = 0; i < entities->count; i++) {
        const int entity = entities->items[i];
        if (stag_is_held(view->game->places[entity]) && !stag_holds(view, entity)) return entity;
    }
    return STAG_NONE;
}

int dk_stag_held_by_other(const stag_view *view, const stag_action *action) {
    const int consumed = first_held_by_other(view, &action->consumed);
    return consumed != STAG_NONE ? consumed : first_held_by_other(view, &action->produced);
}

bool dk_stag_can_perform(const stag_view *view, const stag_action *action) {
    for (size_t i = 0; i < action->subjects.count; i++)
        if (!stag_is_available(view, action->subjects.items[i])) return false;
    return !action->has_undefined_subject && dk_stag_held_by_other(view, action) == STAG_NONE;
}

bool dk_stag_paths_fit(const stag_view *view, const stag_action *action) {
    const dk_stag_game *game = view->game;
    size_t count = game->path_count;
    if (count + action->produced.count <= DK_MAX_STAG_PATHS) return true;
    for (size_t i = 0; i < action->produced.count; i++) {
        const int to = action->produced.items[i];
        count += game->rules->entities[to].kind == STAG_LOCATION && to != view->location &&
                 !dk_stag_has_path(game, view->location, to);
    }
    return count <= DK_MAX_STAG_PATHS;
}

static bool apply_list(dk_stag_game *game, const stag_list *entities, stag_place here,
                       bool produce) {
    const stag_place place = produce ? here : STAG_STORE;
    bool changed = false;
    for (size_t i = 0; i < entities->count; i++) {
        const int entity = entities->items[i];
        if (game->rules->entities[entity].kind == STAG_LOCATION) {
            changed |= dk_stag_set_path(game, here, entity, produce);
        } else {
            changed |= game->places[entity] != place;
            game->places[entity] = place;
        }
    }
    return changed;
}

/* Changes nothing for an unhurt player who stands empty-handed at the start. */
static bool die(dk_stag_game *game, int player_index) {
    stag_player *player = &game->players[player_index];
    bool changed = player->location != game->rules->start || player->health != STAG_INITIAL_HEALTH;
    for (size_t i = 0; i < game->rules->entity_count; i++) {
        if (game->places[i] != STAG_HELD + player_index) continue;
        game->places[i] = player->location;
        changed = true;
    }
    player->location = (stag_place)game->rules->start;
    player->came_from = STAG_STORE;
    player->health = STAG_INITIAL_HEALTH;
    return changed;
}

bool dk_stag_perform(dk_stag_game *game, int player_index, const stag_action *action) {
    stag_player *player = &game->players[player_index];
    bool changed = apply_list(game, &action->consumed, player->location, false);
    changed |= apply_list(game, &action->produced, player->location, true);
    int health = player->health + action->health;
    if (health <= 0) return die(game, player_index) || changed;
    if (health > game->rules->max_health) health = game->rules->max_health;
    changed |= health != player->health;
    player->health = (uint8_t)health;
    return changed;
}
