/* Writes anyone's text so that it stays text in another language. In all but the percent and base64
 * forms, which keep every byte, invalid UTF-8 becomes U+FFFD. */
#ifndef DELVEKIT_ESCAPE_H
#define DELVEKIT_ESCAPE_H

#include "delvekit/buf.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The inside of a JSON string, without the quotes. */
void dk_escape_json(dk_buf *out, const char *text, size_t size);

/* Content or a quoted attribute in HTML, SVG or XML. */
void dk_escape_xml(dk_buf *out, const char *text);
void dk_escape_xml_bytes(dk_buf *out, const char *text, size_t size);

/* Part of a line of Markdown, or a whole one, or a table's cell. Line ends become spaces. */
void dk_escape_markdown(dk_buf *out, const char *text);

/* One quoted CSV cell. Text that a spreadsheet would run as a formula gets an apostrophe first. */
void dk_escape_csv(dk_buf *out, const char *text);

/* For a terminal or a log line: control characters, line ends too, become U+FFFD. */
void dk_escape_line(dk_buf *out, const char *text);

/* For a URL or a header. */
void dk_escape_percent(dk_buf *out, const char *text);

void dk_escape_base64(dk_buf *out, const void *bytes, size_t size);

#ifdef __cplusplus
}
#endif

#endif
