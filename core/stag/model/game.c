/* Making and copying games, and their players and paths. */
#include "stag/model/game.h"

#include <stdlib.h>

#include "delvekit/text.h"

static size_t fixed_size(const dk_stag_rules *rules) {
    return sizeof(dk_stag_game) + rules->entity_count * sizeof(stag_place);
}

static dk_stag_game *allocate(const dk_stag_rules *rules, size_t players, const stag_path *paths,
                              size_t path_count) {
    dk_stag_game *game = malloc(fixed_size(rules));
    if (!game) return NULL;
    *game = (dk_stag_game){.rules = rules};
    /* Never empty, so that neither array is ever NULL. */
    if (!dk_stag_reserve(game, players ? players : 1, path_count + 1)) {
        dk_stag_game_destroy(game);
        return NULL;
    }
    if (path_count) memcpy(game->paths, paths, path_count * sizeof *paths);
    game->path_count = path_count;
    return game;
}

dk_stag_game *dk_stag_game_create(const dk_stag_rules *rules) {
    dk_stag_game *game = allocate(rules, 0, rules->paths, rules->path_count);
    if (!game) return NULL;
    for (size_t i = 0; i < rules->entity_count; i++)
        game->places[i] = rules->entities[i].initial_place;
    return game;
}

dk_stag_game *dk_stag_game_clone(const dk_stag_game *game) {
    dk_stag_game *copy = allocate(game->rules, game->player_count, game->paths, game->path_count);
    if (!copy) return NULL;
    copy->turn = game->turn;
    copy->player_count = game->player_count;
    memcpy(copy->players, game->players, game->player_count * sizeof *game->players);
    memcpy(copy->places, game->places, game->rules->entity_count * sizeof *game->places);
    return copy;
}

void dk_stag_game_destroy(dk_stag_game *game) {
    if (!game) return;
    free(game->players);
    free(game->paths);
    free(game);
}

const dk_stag_rules *dk_stag_game_rules(const dk_stag_game *game) {
    return game->rules;
}

int64_t dk_stag_game_turn(const dk_stag_game *game) {
    return game->turn;
}

size_t dk_stag_game_size(const dk_stag_game *game) {
    return fixed_size(game->rules) + game->player_capacity * sizeof *game->players +
           game->path_capacity * sizeof *game->paths;
}

/* `items`, enlarged if it cannot hold `wanted`; NULL when out of memory. */
static void *with_room(void *items, size_t *capacity, size_t wanted, size_t size) {
    if (wanted <= *capacity) return items;
    wanted += wanted / 4;
    items = realloc(items, wanted * size);
    if (items) *capacity = wanted;
    return items;
}

bool dk_stag_reserve(dk_stag_game *game, size_t players, size_t paths) {
    stag_player *more_players = with_room(game->players, &game->player_capacity,
                                          game->player_count + players, sizeof *more_players);
    if (!more_players) return false;
    game->players = more_players;
    stag_path *more_paths =
        with_room(game->paths, &game->path_capacity, game->path_count + paths, sizeof *more_paths);
    if (more_paths) game->paths = more_paths;
    return more_paths != NULL;
}

stag_view dk_stag_view(const dk_stag_game *game, int player) {
    if ((size_t)player == game->player_count)
        return (stag_view){game, player, game->rules->start, STAG_INITIAL_HEALTH};
    return (stag_view){game, player, game->players[player].location, game->players[player].health};
}

stag_exits dk_stag_exits(const dk_stag_game *game, int location) {
    const size_t first =
        dk_stag_seek_path(game->paths, game->path_count, stag_path_between(location, 0));
    size_t end = first;
    while (end < game->path_count && stag_path_from(game->paths[end]) == location) end++;
    return (stag_exits){game->paths + first, end - first};
}

bool dk_stag_has_path(const dk_stag_game *game, int from, int to) {
    const stag_path path = stag_path_between(from, to);
    const size_t at = dk_stag_seek_path(game->paths, game->path_count, path);
    return at < game->path_count && game->paths[at] == path;
}

bool dk_stag_set_path(dk_stag_game *game, int from, int to, bool open) {
    if (from == to || dk_stag_has_path(game, from, to) == open) return false;
    const stag_path path = stag_path_between(from, to);
    const size_t at = dk_stag_seek_path(game->paths, game->path_count, path);
    if (open) {
        memmove(game->paths + at + 1, game->paths + at, (game->path_count++ - at) * sizeof path);
        game->paths[at] = path;
    } else {
        memmove(game->paths + at, game->paths + at + 1, (--game->path_count - at) * sizeof path);
    }
    return true;
}
