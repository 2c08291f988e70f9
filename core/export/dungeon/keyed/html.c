/* A keyed dungeon as one page that needs no other file. */
#include <stdlib.h>

#include "delvekit/escape.h"
#include "export/dungeon/keyed/keyed.h"
#include "export/dungeon/keyed/style.h"
#include "export/dungeon/picture/drawing.h"

static void write_element(dk_buf *out, const char *opening, const char *text, const char *closing) {
    dk_buf_put(out, opening);
    dk_escape_xml(out, text);
    dk_buf_put(out, closing);
}

static bool has_entry(const dk_keyed_document *doc, long id) {
    if (id >= (long)doc->mapped->room_count) return false;
    const dk_room *room = &doc->mapped->rooms[id];
    return room->z >= doc->first_floor && room->z <= doc->last_floor;
}

/* Makes a link of each "room 7". */
static void write_linked(const dk_keyed_document *doc, const char *text) {
    static const char word[] = "room ";
    dk_buf *out = doc->out;
    for (const char *at = text; (at = strstr(at, word));) {
        at += sizeof word - 1;
        char *end;
        const long id = *at >= '0' && *at <= '9' ? strtol(at, &end, 10) : -1;
        if (id < 0 || !has_entry(doc, id)) continue;
        dk_escape_xml_bytes(out, text, (size_t)(at - text) - (sizeof word - 1));
        dk_buf_put(out, "<a href=\"#room-");
        dk_buf_int(out, id);
        dk_buf_put(out, "\">room ");
        dk_buf_int(out, id);
        dk_buf_put(out, "</a>");
        text = at = end;
    }
    dk_escape_xml(out, text);
}

static void write_rumours(const dk_keyed_document *doc) {
    const dk_dungeon_key *key = doc->key;
    dk_buf *out = doc->out;
    if (!key->rumour_count) return;
    dk_buf_put(out, "<div><h2>Rumours</h2>\n<ol>\n");
    for (size_t i = 0; i < key->rumour_count; i++) {
        const dk_rumour *rumour = &key->rumours[i];
        if (!rumour->for_players && (!i || rumour[-1].for_players))
            dk_buf_printf(
                out, "</ol>\n<small>" DK_KEYED_INSIDE_KNOWLEDGE "</small>\n<ol start=\"%zu\">\n",
                i + 1);
        write_element(out, "<li>", rumour->text, "");
        if (rumour->truth) {
            dk_buf_put(out, " <small>");
            write_linked(doc, rumour->truth);
            dk_buf_put(out, "</small>");
        }
        dk_buf_put(out, "</li>\n");
    }
    dk_buf_put(out, "</ol></div>\n");
}

static void write_locks(const dk_keyed_document *doc) {
    dk_buf *out = doc->out;
    if (!doc->key->lock_count) return;
    dk_buf_put(out, "<div><h2>Locks and keys</h2>\n"
                    "<table>\n<tr><th>Lock</th><th>Door</th><th>Key</th></tr>\n");
    for (size_t i = 0; i < doc->key->lock_count; i++) {
        const dk_key_lock *lock = &doc->key->locks[i];
        write_element(out, "<tr><td>", lock->name, "</td><td>");
        write_linked(doc, lock->doors);
        dk_buf_put(out, "</td><td>");
        write_linked(doc, lock->key);
        dk_buf_put(out, "</td></tr>\n");
    }
    dk_buf_put(out, "</table></div>\n");
}

static void write_wandering(const dk_keyed_document *doc, int z) {
    dk_buf *out = doc->out;
    dk_buf_put(out, "<div>");
    if (z == doc->first_floor)
        dk_buf_put(out, "<h2>Wandering monsters</h2>\n<p><small>" DK_KEYED_WANDERING_RULE
                        "</small></p>\n");
    if (doc->mapped->floors > 1)
        dk_buf_printf(out, "<table>\n<tr><th>d6</th><th>On floor %d</th></tr>\n", z);
    else
        dk_buf_put(out, "<table>\n<tr><th>d6</th><th>The party meets</th></tr>\n");
    for (int roll = 0; roll < DK_WANDERING_ROLLS; roll++) {
        dk_buf_printf(out, "<tr><td>%d</td>", roll + 1);
        write_element(out, "<td>", doc->key->wandering[z * DK_WANDERING_ROLLS + roll],
                      "</td></tr>\n");
    }
    dk_buf_put(out, "</table></div>\n");
}

static void write_opening(const dk_keyed_document *doc, dk_theme theme) {
    const dk_dungeon_key *key = doc->key;
    dk_buf *out = doc->out;
    dk_buf_put(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n");
    write_element(out, "<title>", key->dungeon->title, "</title>\n");
    dk_keyed_write_style(theme, out);
    write_element(out, "</head>\n<body>\n<header><h1>", key->dungeon->title, "</h1>\n");
    dk_buf_printf(out, "<p>%s</p></header>\n", dk_keyed_audience(doc));
    write_element(out, "<blockquote>", key->hook, "</blockquote>\n");
    if (key->dungeon->player_view) {
        write_rumours(doc);
        return;
    }
    dk_buf_put(out, "<div class=\"columns\">\n");
    write_element(out, "<div><h2>Background</h2>\n<p>", key->history, "</p>\n<p>");
    write_linked(doc, key->summary);
    dk_buf_put(out, "</p></div>\n");
    write_rumours(doc);
    write_locks(doc);
    for (int z = doc->first_floor; z <= doc->last_floor; z++) write_wandering(doc, z);
    dk_buf_put(out, "</div>\n");
}

static dk_status write_map(const dk_keyed_document *doc, dk_dungeon_export_options options,
                           dk_error *err) {
    dk_arena *scratch = dk_arena_scratch(doc->out->arena);
    if (!scratch) return DK_FAIL_MEMORY(err);
    dk_drawing drawing;
    const dk_drawing_kind kind = options.legend ? DK_DRAWING_KEY_PAGE : DK_DRAWING_GRID;
    dk_buf_put(doc->out, "<figure>\n");
    dk_status status = dk_drawing_make(doc->mapped, &options, kind, scratch, &drawing, err);
    if (status == DK_OK)
        status = dk_scene_write_svg(&drawing.scene, drawing.tile_size, doc->out, err);
    dk_buf_put(doc->out, "</figure>\n");
    dk_arena_destroy(scratch);
    return status;
}

static void write_note(const dk_keyed_document *doc, const dk_key_note *note,
                       const dk_monster_letters *letters) {
    dk_buf *out = doc->out;
    char letter = 0;
    if (note->monster) letter = dk_monster_letter(letters, note->monster->name);
    if (note->monster && note->monster == letters->boss)
        dk_buf_put(out, " <span class=\"token\">Boss</span>");
    else if (letter)
        dk_buf_printf(out, " <span class=\"token\">%c</span>", letter);
    dk_buf_put(out, " <b>");
    write_linked(doc, note->subject);
    dk_buf_put(out, dk_keyed_note_mark(note));
    dk_buf_put(out, *note->text ? "</b> " : "</b>");
    write_linked(doc, note->text);
}

static void write_entry(const dk_keyed_document *doc, const dk_key_entry *entry,
                        const dk_monster_letters *letters) {
    const dk_room *room = &doc->mapped->rooms[entry->room];
    dk_buf *out = doc->out;
    dk_buf_put(out, "<article");
    if (entry->z == room->z) dk_buf_printf(out, " id=\"room-%d\"", entry->room);
    dk_buf_put(out, "><h3>");
    dk_buf_int(out, entry->room);
    write_element(out, ". ", room->name, entry->z == room->z ? "</h3>\n" : ", continued</h3>\n");
    write_element(out, "<small>", entry->facts, "</small>\n");
    write_element(out, "<blockquote>", entry->passage, "</blockquote>\n");
    for (size_t i = 0; i < entry->note_count; i++) {
        const dk_key_note *note = &entry->notes[i];
        if (!i || note[-1].topic != note->topic)
            write_element(out, "<p><span class=\"topic\">", dk_key_topic_names[note->topic],
                          "</span>");
        if (dk_keyed_note_breaks(entry, i)) dk_buf_put(out, "<br>");
        write_note(doc, note, letters);
        if (i + 1 == entry->note_count || note[1].topic != note->topic) dk_buf_put(out, "</p>\n");
    }
    dk_buf_put(out, "</article>\n");
}

static void write_floor_key(const dk_keyed_document *doc, int z) {
    const dk_monster_letters letters = dk_monster_letters_assign(doc->mapped, z);
    if (doc->mapped->floors > 1)
        dk_buf_printf(doc->out, "<h2>Key to floor %d</h2>\n", z);
    else
        dk_buf_put(doc->out, "<h2>Key</h2>\n");
    dk_buf_put(doc->out, "<div class=\"columns\">\n");
    for (size_t i = 0; i < doc->key->entry_count; i++)
        if (doc->key->entries[i].z == z) write_entry(doc, &doc->key->entries[i], &letters);
    dk_buf_put(doc->out, "</div>\n");
}

/* A ruled line for each room, where players can write what they find. */
static void write_blank_key(const dk_keyed_document *doc, int z) {
    dk_buf_put(doc->out, "<ul class=\"notes\">");
    for (size_t id = 0; id < doc->mapped->room_count; id++) {
        const dk_room *room = &doc->mapped->rooms[id];
        if (dk_room_has_number(doc->mapped, room, z)) dk_buf_printf(doc->out, "<li>%zu</li>", id);
    }
    dk_buf_put(doc->out, "</ul>\n");
}

dk_status dk_dungeon_write_html(const dk_dungeon_key *key, const dk_dungeon_export_options *options,
                                dk_buf *out, dk_error *err) {
    dk_keyed_document doc;
    DK_TRY(dk_check_range("theme", options->theme, DK_THEME_PARCHMENT, DK_THEME_BLUEPRINT, err));
    DK_TRY(dk_keyed_begin(key, options, out, &doc, err));
    write_opening(&doc, options->theme);
    dk_dungeon_export_options map = *options;
    for (map.floor = doc.first_floor; map.floor <= doc.last_floor; map.floor++) {
        dk_buf_printf(out, "<section id=\"floor-%d\">\n", map.floor);
        DK_TRY(write_map(&doc, map, err));
        if (key->dungeon->player_view)
            write_blank_key(&doc, map.floor);
        else
            write_floor_key(&doc, map.floor);
        dk_buf_put(out, "</section>\n");
    }
    dk_buf_put(out, "</body>\n</html>\n");
    return dk_buf_status(out, err);
}
