#include "ledgers/history.h"

#include <string.h>

#include "delvekit/text.h"

dk_status dk_saved_history_open(const dk_file *file, dk_arena *arena, dk_saved_history *out,
                                dk_error *err) {
    size_t size;
    const char *text = dk_text_decode(arena, file->data, file->size, &size);
    if (!text) return DK_FAIL_MEMORY(err);
    if (strlen(text) != size)
        return DK_FAIL_AT(err, DK_ERR_BAD_CONTENT, file->path, 0, 0,
                          "it has a NUL, so it is not JSON");
    *out = (dk_saved_history){file->path, text, text};
    return DK_OK;
}

/* Where the object that starts here ends. Whatever is wrong with it is left for the parser. */
static const char *end_of_object(const char *at) {
    bool in_string = false;
    for (size_t depth = 0; *at; at++) {
        if (*at == '\\' && at[1])
            at++;
        else if (*at == '"')
            in_string = !in_string;
        else if (!in_string && *at == '{')
            depth++;
        else if (!in_string && *at == '}' && --depth == 0)
            return at + 1;
    }
    return at;
}

/* Makes an error's place in the reply at `start` a place in the file. */
static dk_status locate(const dk_saved_history *history, const char *start, dk_error *err) {
    err->file = history->path;
    for (const char *at = history->text; err->line && at < start; at++) err->line += *at == '\n';
    if (start > history->text && start[-1] != '\n') err->column = 0;
    return err->status;
}

dk_status dk_saved_history_next(dk_saved_history *history, const char *wanted, dk_arena *arena,
                                const dk_node **out, dk_error *err) {
    *out = NULL;
    for (;;) {
        const char *start = history->rest + strspn(history->rest, " \t\r\n");
        if (!*start) return DK_OK;
        if (*start != '{') {
            dk_error_set(
                err, DK_ERR_BAD_CONTENT, NULL, 1, 0,
                "a history is the server's JSON replies one after another, each from its {");
            return locate(history, start, err);
        }
        history->rest = end_of_object(start);
        const size_t size = (size_t)(history->rest - start);
        if (!memmem(start, size, wanted, strlen(wanted))) continue;
        return dk_node_parse(start, size, arena, out, err) == DK_OK ? DK_OK
                                                                    : locate(history, start, err);
    }
}
