/* Weak placeholders for the parts that are not written yet. */
#include <unistd.h>

#include "cli/commands.h"
#include "log.h"
#include "routes/routes.h"
#include "store/games.h"
#include "tcp/tcp.h"

#define WEAK __attribute__((weak))

WEAK const dk_route *const dk_loot_routes[] = {NULL};
WEAK const dk_route *const dk_dungeon_routes[] = {NULL};
WEAK const dk_route *const dk_map_routes[] = {NULL};
WEAK const dk_route *const dk_stag_routes[] = {NULL};
WEAK const dk_route *const dk_adventure_routes[] = {NULL};
WEAK const dk_route *const dk_web_routes[] = {NULL};
WEAK const dk_pack_kind dk_loot_kind = {.name = "loot", .noun = "loot pack"};
WEAK const dk_pack_kind dk_rooms_kind = {.name = "rooms", .noun = "kit"};
WEAK const dk_pack_kind dk_tiles_kind = {.name = "tiles", .noun = "tile set"};
WEAK const dk_pack_kind dk_stag_kind = {.name = "stag", .noun = "adventure"};
WEAK const dk_pack_kind dk_prose_kind = {.name = "prose", .noun = "prose pack"};

WEAK dk_status dk_games_open(dk_service *service, dk_games **out, dk_error *err) {
    return DK_OK;
}
WEAK void dk_games_close(dk_games *games) {
}
WEAK bool dk_games_store_is_up(dk_games *games) {
    return true;
}
WEAK size_t dk_games_stored(dk_games *games) {
    return 0;
}
WEAK size_t dk_games_in_memory(dk_games *games) {
    return 0;
}
WEAK dk_status dk_tcp_start(dk_service *service, int listener, dk_tcp **out, dk_error *err) {
    close(listener);
    return DK_FAIL(err, DK_ERR_SYSTEM, "the adventure port is not written yet");
}
WEAK void dk_tcp_stop(dk_tcp *tcp) {
}
WEAK int dk_command_fight(int count, char **words) {
    dk_log("not written yet");
    return DK_EXIT_FAILED;
}
WEAK int dk_command_play(int count, char **words) {
    dk_log("not written yet");
    return DK_EXIT_FAILED;
}
