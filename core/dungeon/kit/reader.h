/* Loading a kit. Each function reports what is wrong, running out of memory included. */
#ifndef DUNGEON_KIT_READER_H
#define DUNGEON_KIT_READER_H

#include "dungeon/kit/template.h"

typedef struct dk_kit_reader {
    dk_doc doc;
    dk_arena *arena, *scratch;
    dk_kit *kit;
} dk_kit_reader;

#define DK_KIT_ERROR(reader, line, ...)                                                            \
    dk_report_error((reader)->doc.report, (reader)->doc.path, line, __VA_ARGS__)
#define DK_KIT_WARNING(reader, line, ...)                                                          \
    dk_report_warning((reader)->doc.report, (reader)->doc.path, line, __VA_ARGS__)

/* Reports a lack of memory, and returns false. */
static inline bool dk_kit_no_memory(const dk_kit_reader *reader) {
    dk_report_no_memory(reader->doc.report);
    return false;
}

/* These give a copy of the object's `description`, or of its `data` as JSON text; or NULL. */
const char *dk_kit_read_description(const dk_kit_reader *reader, const dk_node *object);
const char *dk_kit_read_data(const dk_kit_reader *reader, const dk_node *object);

/* These fill `shapes[0]` from a room's JSON object, in this order; false if it is unusable. */
bool dk_read_plan(const dk_kit_reader *reader, const dk_node *room, dk_template *plan);
bool dk_read_spawns(const dk_kit_reader *reader, const dk_node *room, dk_template *plan);

/* Reads the `flows` of a kit whose rooms are sound. */
void dk_read_flows(const dk_kit_reader *reader, const dk_node *root);

#endif
