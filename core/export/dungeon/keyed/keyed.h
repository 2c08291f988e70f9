/* What the two forms of a keyed dungeon share. */
#ifndef DELVEKIT_EXPORT_DUNGEON_KEYED_KEYED_H
#define DELVEKIT_EXPORT_DUNGEON_KEYED_KEYED_H

#include "delvekit/dungeon_export.h"

#define DK_KEYED_WANDERING_RULE                                                                    \
    "Every half hour, and after any loud noise, there is a 1 in 6 chance of a roll on this table."
#define DK_KEYED_INSIDE_KNOWLEDGE "These are not on the handout. The party must earn them."

typedef struct dk_keyed_document {
    const dk_dungeon_key *key;
    const dk_dungeon *mapped; /* What its maps show. */
    int first_floor, last_floor;
    dk_buf *out;
} dk_keyed_document;

dk_status dk_keyed_begin(const dk_dungeon_key *key, const dk_dungeon_export_options *options,
                         dk_buf *out, dk_keyed_document *document, dk_error *err);

static inline const char *dk_keyed_audience(const dk_keyed_document *document) {
    return document->mapped->player_view ? "Handout for players" : "For the game master only";
}

/* Whether note `i` follows another of its topic, and is long enough to want a line of its own. */
static inline bool dk_keyed_note_breaks(const dk_key_entry *entry, size_t i) {
    const dk_key_topic topic = entry->notes[i].topic;
    return i && entry->notes[i - 1].topic == topic && topic != DK_KEY_EXITS &&
           topic != DK_KEY_CONTENTS;
}

/* What stands between a note's subject and its text, or ends a subject that has no text. */
static inline const char *dk_keyed_note_mark(const dk_key_note *note) {
    return *note->text ? ":" : ".";
}

#endif
