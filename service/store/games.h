/* The server's adventure games, and the store behind them. */
#ifndef SERVICE_STORE_GAMES_H
#define SERVICE_STORE_GAMES_H

#include "delvekit/error.h"
#include "service.h"

typedef struct dk_games dk_games;

/* Opens the store that the settings name, and the game `default`. The service's settings, shelf and
 * pool are ready; no port is open yet. */
dk_status dk_games_open(dk_service *service, dk_games **out, dk_error *err);

/* Called once no call is in flight and the pool has been drained. Accepts NULL. */
void dk_games_close(dk_games *games);

/* For /health and /metrics: these never block. */
bool dk_games_store_is_up(dk_games *games);
size_t dk_games_stored(dk_games *games);
size_t dk_games_in_memory(dk_games *games);

#endif
