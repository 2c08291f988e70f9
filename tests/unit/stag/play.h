/* Helpers for the adventure tests. Each fails the test when the engine gives an error. */
#ifndef TESTS_STAG_PLAY_H
#define TESTS_STAG_PLAY_H

#include "delvekit/stag.h"
#include "support/support.h"

/* An entities file on one line, but for any line feeds in the arguments. */
#define WORLD(locations, paths) "digraph { subgraph locations { " locations " } " paths " }"
#define NO_ACTIONS "{\"actions\": []}"

/* Loads two texts, in which ` stands for a double quote. NULL, with the reasons in `report`, if
 * they are refused. */
const dk_stag_rules *try_rules(const char *entities, const char *actions, dk_report *report);
const dk_stag_rules *rules_of(dk_arena *arena, const char *entities, const char *actions);
const dk_stag_rules *rules_in(dk_arena *arena, const char *folder);

/* One command, in the natural reading or the strict one. */
dk_stag_reply say(dk_stag_game *game, dk_arena *arena, const char *player, const char *command);
dk_stag_reply say_strictly(dk_stag_game *game, dk_arena *arena, const char *player,
                           const char *command);

/* Plays commands separated by semicolons, all of which must be carried out. Gives the last reply.
 */
dk_stag_reply play(dk_stag_game *game, dk_arena *arena, const char *player, const char *commands);

/* The reply as JSON, with its commands. */
const dk_node *reply_json(const dk_stag_game *game, dk_arena *arena, const dk_stag_reply *reply);

/* Whether the player holds that artefact or stands in that location. */
bool has_reached(dk_stag_game *game, dk_arena *arena, const char *player, const char *goal);

/* Fails unless the solution, played on a copy of the game, reaches its goal. */
void assert_solution_works(const dk_stag_game *game, dk_arena *arena, const char *player,
                           const dk_stag_solution *solution);

/* Where everything and everyone is, whatever the turn. */
const char *world_text(const dk_stag_game *game, dk_arena *arena);

const char *state_text(const dk_stag_game *game, dk_arena *arena);

#endif
