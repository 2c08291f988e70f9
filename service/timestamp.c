#include "timestamp.h"

#include <time.h>

enum { MILLISECONDS = 1000 };

int64_t dk_timestamp_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * MILLISECONDS + now.tv_nsec / 1000000;
}

static void put_digits(char *at, int width, int value) {
    for (; width--; value /= 10) at[width] = (char)('0' + value % 10);
}

/* By hand, because strftime() and snprintf() together cost as much as a roll. */
void dk_json_time(dk_buf *out, const char *key, int64_t time) {
    const time_t seconds = time / MILLISECONDS;
    struct tm parts = {0};
    gmtime_r(&seconds, &parts);
    char text[] = "\"0000-00-00T00:00:00.000Z\"";
    put_digits(text + 1, 4, parts.tm_year + 1900);
    put_digits(text + 6, 2, parts.tm_mon + 1);
    put_digits(text + 9, 2, parts.tm_mday);
    put_digits(text + 12, 2, parts.tm_hour);
    put_digits(text + 15, 2, parts.tm_min);
    put_digits(text + 18, 2, parts.tm_sec);
    put_digits(text + 21, 3, (int)(time % MILLISECONDS));
    dk_json_raw(out, key, text, sizeof text - 1);
}
