/* Reads an actions file in XML, with Expat. */
#include <expat.h>

#include "stag/load/loader.h"

/* What an open element is. All from ENTRY on gather the text inside them. */
typedef enum stag_xml_element {
    DOCUMENT,
    IGNORED,
    ROOT,
    ACTION,
    LIST,
    ENTRY,
    NARRATION,
    GOAL,
    MARKUP
} stag_xml_element;

typedef struct stag_xml_reader {
    stag_loader *loader;
    XML_Parser parser;
    dk_status status;
    int lines_skipped;
    stag_xml_element open[DK_MAX_GAME_NESTING + 1];
    int depth;
    stag_draft draft;
    stag_part part; /* Of the open list. */
    dk_buf text;
    int text_line;
} stag_xml_reader;

static int line_now(const stag_xml_reader *r) {
#if XML_MAJOR_VERSION * 100 + XML_MINOR_VERSION >= 209
    return (int)XML_GetCurrentLineNumber64(r->parser) + r->lines_skipped;
#else
    return (int)XML_GetCurrentLineNumber(r->parser) + r->lines_skipped;
#endif
}

static void stop_unless_ok(stag_xml_reader *r, dk_status status) {
    if (status == DK_OK) return;
    r->status = status;
    XML_StopParser(r->parser, XML_FALSE);
}

static stag_xml_element identify(stag_xml_reader *r, const char *name) {
    switch (r->open[r->depth]) {
    case DOCUMENT: return dk_stag_same_word(name, "actions") ? ROOT : IGNORED;
    case IGNORED: return IGNORED;
    case ROOT:
        if (dk_stag_same_word(name, "goal")) return GOAL;
        return dk_stag_same_word(name, "action") || dk_stag_same_word(name, "gameAction") ? ACTION
                                                                                          : IGNORED;
    case ACTION:
        for (r->part = 0; r->part < STAG_PARTS; r->part++)
            if (dk_stag_same_word(name, dk_stag_part_name(r->part))) return LIST;
        return dk_stag_same_word(name, "narration") ? NARRATION : IGNORED;
    case LIST:
        if (r->part != STAG_TRIGGERS) return dk_stag_same_word(name, "entity") ? ENTRY : IGNORED;
        return dk_stag_same_word(name, "keyphrase") || dk_stag_same_word(name, "keyword") ? ENTRY
                                                                                          : IGNORED;
    default: return MARKUP;
    }
}

static dk_status open_element(stag_xml_reader *r, const char *name) {
    const int line = line_now(r);
    if (r->depth == DK_MAX_GAME_NESTING)
        return STAG_STOP(r->loader, line, "elements may be nested at most %d deep", r->depth);
    const stag_xml_element parent = r->open[r->depth], opened = identify(r, name);
    r->open[++r->depth] = opened;
    if (opened == IGNORED && parent == DOCUMENT)
        return STAG_STOP(r->loader, line, "the top element must be <actions>, got <%.100s>", name);
    if (opened == IGNORED && parent != IGNORED)
        STAG_WARN(r->loader, line, "unknown element <%.100s> is ignored", name);
    if (opened == ACTION) dk_stag_draft_begin(&r->draft, line);
    if (opened >= ENTRY && opened != MARKUP) {
        r->text.size = 0;
        r->text_line = line;
    }
    return DK_OK;
}

static dk_status close_element(stag_xml_reader *r) {
    const stag_xml_element closed = r->open[r->depth--];
    if (closed == ACTION) return dk_stag_add_action(r->loader, &r->draft);
    if (closed < ENTRY || closed == MARKUP) return DK_OK;
    const stag_source_text text = {dk_buf_text(&r->text), r->text_line};
    if (!text.text) return DK_ERR_NO_MEMORY;
    if (closed == ENTRY) return dk_stag_draft_add(r->loader, &r->draft, r->part, text);
    if (closed == GOAL) return dk_stag_set_goal(r->loader, text);
    r->draft.narration = dk_arena_text(r->loader->scratch, text.text);
    return r->draft.narration ? DK_OK : DK_ERR_NO_MEMORY;
}

/* Expat may call a handler once more after it has been stopped. */

static void on_start(void *context, const char *name, const char **attributes) {
    stag_xml_reader *r = context;
    if (r->status == DK_OK) stop_unless_ok(r, open_element(r, name));
}

static void on_end(void *context, const char *name) {
    stag_xml_reader *r = context;
    if (r->status == DK_OK) stop_unless_ok(r, close_element(r));
}

static void on_text(void *context, const char *text, int size) {
    stag_xml_reader *r = context;
    if (r->open[r->depth] >= ENTRY) dk_buf_bytes(&r->text, text, (size_t)size);
    if (r->open[r->depth] != LIST) return;
    while (size && stag_is_space(text[size - 1])) size--;
    if (size)
        STAG_WARN(r->loader, line_now(r), "text in <%s> is ignored: put each name in <%s>",
                  dk_stag_part_name(r->part), r->part == STAG_TRIGGERS ? "keyphrase" : "entity");
}

/* A DOCTYPE could define entities that expand without end, or that name other files. */
static void on_doctype(void *context, const char *name, const char *system_id,
                       const char *public_id, int has_subset) {
    stag_xml_reader *r = context;
    stop_unless_ok(r, STAG_STOP(r->loader, line_now(r), "a DOCTYPE is not allowed"));
}

dk_status dk_stag_read_xml_actions(stag_loader *loader, const char *text) {
    /* The text has been decoded already, whatever its declaration says. */
    stag_xml_reader r = {
        .loader = loader, .parser = XML_ParserCreate("UTF-8"), .text = dk_buf_in(loader->scratch)};
    if (!r.parser) return DK_ERR_NO_MEMORY;
    for (; stag_is_space(*text); text++) r.lines_skipped += *text == '\n';
    XML_SetUserData(r.parser, &r);
    XML_SetElementHandler(r.parser, on_start, on_end);
    XML_SetCharacterDataHandler(r.parser, on_text);
    XML_SetStartDoctypeDeclHandler(r.parser, on_doctype);
    if (XML_Parse(r.parser, text, (int)strlen(text), XML_TRUE) != XML_STATUS_OK &&
        r.status == DK_OK) {
        const enum XML_Error error = XML_GetErrorCode(r.parser);
        r.status = error == XML_ERROR_NO_MEMORY
                       ? DK_ERR_NO_MEMORY
                       : STAG_STOP(loader, line_now(&r), "bad XML: %s", XML_ErrorString(error));
    }
    XML_ParserFree(r.parser);
    return r.status;
}
