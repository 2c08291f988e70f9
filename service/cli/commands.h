/* The commands of the program. Each takes the words after its name and returns the exit status. */
#ifndef SERVICE_CLI_COMMANDS_H
#define SERVICE_CLI_COMMANDS_H

#include "call/route.h"

enum { DK_EXIT_FAILED = 1, DK_EXIT_USAGE = 2 };

int dk_command_serve(int count, char **words);
int dk_command_check(int count, char **words);
int dk_command_fight(int count, char **words);
int dk_command_play(int count, char **words);
int dk_command_routes(int count, char **words);

/* Any route that is marked as a command. */
int dk_command_route(const dk_route *route, int count, char **words);

#endif
