/* Puts the mistakes that people make in JSON into words. Jansson only says where it stopped. */
#ifndef BASE_JSON_MISTAKE_H
#define BASE_JSON_MISTAKE_H

#include <jansson.h>

#include "delvekit/error.h"

/* Fills `err` with the cause of Jansson's `fault` in `text`, and returns DK_ERR_MALFORMED. */
dk_status dk_json_mistake(const char *text, size_t size, const json_error_t *fault, dk_error *err);

#endif
