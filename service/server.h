/* The daemon's life: start, reload on SIGHUP, and stop on SIGTERM or SIGINT. */
#ifndef SERVICE_SERVER_H
#define SERVICE_SERVER_H

#include "service.h"

/* Returns when told to stop. False, with the cause logged, if it could not start. */
bool dk_server_run(const dk_settings *settings);

#endif
