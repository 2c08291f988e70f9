#include "delvekit/json.h"

#include <math.h>

void dk_json_double(dk_buf *out, const char *key, double value) {
    dk_json_key(out, key);
    if (isfinite(value))
        dk_buf_double(out, value);
    else
        dk_buf_put(out, "null");
}

void dk_json_text_key(dk_buf *out, const char *text) {
    dk_json_string(out, NULL, text);
    dk_buf_char(out, ':');
}
