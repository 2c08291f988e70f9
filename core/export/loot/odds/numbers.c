#include "export/loot/odds/numbers.h"

#include <inttypes.h>

#define SMALLEST 1e-9
#define LARGEST 1e15

void dk_write_grouped(uint64_t value, dk_buf *out) {
    uint64_t unit = 1;
    while (value / unit >= 1000) unit *= 1000;
    dk_buf_printf(out, "%" PRIu64, value / unit);
    for (unit /= 1000; unit; unit /= 1000) dk_buf_printf(out, ",%03" PRIu64, value / unit % 1000);
}

void dk_write_rounded(double value, dk_buf *out) {
    if (value > LARGEST) {
        dk_buf_put(out, "&gt;10<sup>15</sup>");
        return;
    }
    if (value > 0 && value < SMALLEST) {
        dk_buf_put(out, "&lt;0.000000001");
        return;
    }
    uint64_t scale = 1;
    int places = 0;
    for (; value > 0 && value * (double)scale < 1000; places++) scale *= 10;
    uint64_t digits = (uint64_t)(value * (double)scale * 2 + 1) / 2;
    for (; places && digits % 10 == 0; places--) {
        digits /= 10;
        scale /= 10;
    }
    dk_write_grouped(digits / scale, out);
    if (places) dk_buf_printf(out, ".%0*" PRIu64, places, digits % scale);
}

void dk_write_percent(double chance, dk_buf *out) {
    if (chance > 0.9999 && chance < 1)
        dk_buf_put(out, "&gt;99.99");
    else
        dk_write_rounded(chance * 100, out);
    dk_buf_char(out, '%');
}
