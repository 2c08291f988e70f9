/* A keyed dungeon as Markdown: CommonMark, with GitHub's tables. */
#include "delvekit/escape.h"
#include "export/dungeon/keyed/keyed.h"
#include "export/dungeon/keyed/text_map.h"

static void write_text(dk_buf *out, const char *before, const char *text, const char *after) {
    dk_buf_put(out, before);
    dk_escape_markdown(out, text);
    dk_buf_put(out, after);
}

static void write_rumours(const dk_dungeon_key *key, dk_buf *out) {
    if (key->rumour_count) dk_buf_put(out, "\n## Rumours\n\n");
    for (size_t i = 0; i < key->rumour_count; i++) {
        const dk_rumour *rumour = &key->rumours[i];
        if (!rumour->for_players && (!i || rumour[-1].for_players))
            dk_buf_put(out, "\n" DK_KEYED_INSIDE_KNOWLEDGE "\n\n");
        dk_buf_int(out, (int64_t)i + 1);
        write_text(out, ". ", rumour->text, "");
        if (rumour->truth) write_text(out, " *", rumour->truth, "*");
        dk_buf_char(out, '\n');
    }
}

static void write_opening(const dk_keyed_document *doc) {
    const dk_dungeon_key *key = doc->key;
    dk_buf *out = doc->out;
    write_text(out, "# ", key->dungeon->title, "\n");
    write_text(out, "\n*", dk_keyed_audience(doc), "*\n");
    write_text(out, "\n> ", key->hook, "\n");
    if (key->history) {
        write_text(out, "\n## Background\n\n", key->history, "\n");
        write_text(out, "\n", key->summary, "\n");
    }
    write_rumours(key, out);
    if (key->lock_count)
        dk_buf_put(out, "\n## Locks and keys\n\n| Lock | Door | Key |\n| --- | --- | --- |\n");
    for (size_t i = 0; i < key->lock_count; i++) {
        write_text(out, "| ", key->locks[i].name, " | ");
        write_text(out, "", key->locks[i].doors, " | ");
        write_text(out, "", key->locks[i].key, " |\n");
    }
}

static void write_entry(const dk_keyed_document *doc, const dk_key_entry *entry) {
    const dk_room *room = &doc->mapped->rooms[entry->room];
    dk_buf *out = doc->out;
    dk_buf_put(out, "\n### ");
    dk_buf_int(out, entry->room);
    write_text(out, ". ", room->name, entry->z == room->z ? "\n" : ", continued\n");
    write_text(out, "\n*", entry->facts, "*\n");
    write_text(out, "\n> ", entry->passage, "\n");
    for (size_t i = 0; i < entry->note_count; i++) {
        const dk_key_note *note = &entry->notes[i];
        if (!i || note[-1].topic != note->topic)
            write_text(out, "\n- **", dk_key_topic_names[note->topic], ".**");
        if (dk_keyed_note_breaks(entry, i)) dk_buf_put(out, "  \n ");
        write_text(out, " ", note->subject, dk_keyed_note_mark(note));
        if (*note->text) write_text(out, " ", note->text, "");
    }
    dk_buf_char(out, '\n');
}

static void write_floor_key(const dk_keyed_document *doc, int z) {
    dk_buf *out = doc->out;
    dk_buf_put(out, "\n### Wandering monsters\n\n" DK_KEYED_WANDERING_RULE
                    "\n\n| d6 | The party meets |\n| --- | --- |\n");
    for (int roll = 0; roll < DK_WANDERING_ROLLS; roll++) {
        dk_buf_printf(out, "| %d", roll + 1);
        write_text(out, " | ", doc->key->wandering[z * DK_WANDERING_ROLLS + roll], " |\n");
    }
    for (size_t i = 0; i < doc->key->entry_count; i++)
        if (doc->key->entries[i].z == z) write_entry(doc, &doc->key->entries[i]);
}

dk_status dk_dungeon_write_markdown(const dk_dungeon_key *key,
                                    const dk_dungeon_export_options *options, dk_buf *out,
                                    dk_error *err) {
    dk_keyed_document doc;
    DK_TRY(dk_keyed_begin(key, options, out, &doc, err));
    write_opening(&doc);
    for (int z = doc.first_floor; z <= doc.last_floor; z++) {
        if (doc.mapped->floors > 1)
            dk_buf_printf(out, "\n## Floor %d\n", z);
        else
            dk_buf_put(out, key->dungeon->player_view ? "\n## Map\n" : "\n## Map and key\n");
        dk_buf_put(out, "\n```text\n");
        DK_TRY(dk_keyed_write_text_map(doc.mapped, z, options->legend, out, err));
        dk_buf_put(out, "```\n");
        if (!key->dungeon->player_view) write_floor_key(&doc, z);
    }
    return dk_buf_status(out, err);
}
