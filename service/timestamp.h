/* Times of day, in milliseconds since 1970. */
#ifndef SERVICE_TIMESTAMP_H
#define SERVICE_TIMESTAMP_H

#include "delvekit/json.h"

int64_t dk_timestamp_now(void);

/* As RFC 3339 has it, in UTC: "2026-01-31T12:00:00.000Z". */
void dk_json_time(dk_buf *out, const char *key, int64_t time);

#endif
