/* /adventure, for the route that starts a game from one. */
#ifndef SERVICE_ROUTES_ADVENTURE_H
#define SERVICE_ROUTES_ADVENTURE_H

#include "delvekit/adventure.h"
#include "routes/routes.h"

/* Generates what /adventure would for the parameters in `object`, in the arena of `call`. */
dk_status dk_adventure_from_object(dk_call *call, const dk_node *object, dk_adventure *out);

#endif
