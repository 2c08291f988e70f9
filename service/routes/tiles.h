#ifndef SERVICE_ROUTES_TILES_H
#define SERVICE_ROUTES_TILES_H

#include "call/call.h"

extern const dk_route dk_tile_sheet_route, dk_tile_set_route;

#endif
