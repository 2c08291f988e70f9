#ifndef SERVICE_ROUTES_DUNGEON_SHEET_H
#define SERVICE_ROUTES_DUNGEON_SHEET_H

#include "call/call.h"

extern const dk_route dk_dungeon_sheet_route;

#endif
