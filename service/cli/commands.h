/* The commands of the program. Each takes the arguments after its name and returns the exit status.
 */
#ifndef SERVICE_CLI_COMMANDS_H
#define SERVICE_CLI_COMMANDS_H

#include "call/route.h"

enum { DK_EXIT_FAILED = 1, DK_EXIT_USAGE = 2 };

int dk_command_serve(int argc, char **argv);
int dk_command_check(int argc, char **argv);
int dk_command_publish(int argc, char **argv);
int dk_command_verify(int argc, char **argv);
int dk_command_fight(int argc, char **argv);
int dk_command_play(int argc, char **argv);
int dk_command_routes(int argc, char **argv);

/* Any route that is marked as a command. */
int dk_command_route(const dk_route *route, int argc, char **argv);

#endif
