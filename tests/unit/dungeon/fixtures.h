/* Small helpers for the dungeon tests. JSON in them is written with ' for ". */
#ifndef TESTS_DUNGEON_FIXTURES_H
#define TESTS_DUNGEON_FIXTURES_H

#include "dungeon/checker.h"
#include "dungeon/trial.h"
#include "support/support.h"

const char *requote(dk_arena *arena, const char *json);

/* NULL if the kit is broken. */
const dk_kit *load_kit(dk_arena *arena, const char *json, dk_report *report);

/* Prefab options with that kit, which must load. */
dk_dungeon_options kit_options(dk_arena *arena, const char *json);

/* Fails the test unless the dungeon is made and passes the checker. */
dk_dungeon *sound_dungeon(dk_arena *arena, const dk_dungeon_options *options, uint64_t seed);

/* Fails the test unless generating gives that status, with `part` in its cause. */
void assert_refused(dk_arena *arena, const dk_dungeon_options *options, dk_status status,
                    const char *part);

const char *json_of(dk_arena *arena, const dk_dungeon *dungeon);
const dk_node *parse(dk_arena *arena, const char *json);

int count_entities(const dk_dungeon *dungeon, dk_entity_kind kind);
int count_rooms(const dk_dungeon *dungeon, const char *template_name);

#endif
