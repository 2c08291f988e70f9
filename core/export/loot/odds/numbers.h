/* Numbers rounded for readers, as HTML, and the same in every locale. */
#ifndef EXPORT_LOOT_ODDS_NUMBERS_H
#define EXPORT_LOOT_ODDS_NUMBERS_H

#include "delvekit/buf.h"

/* "1,234,567". */
void dk_write_grouped(uint64_t value, dk_buf *out);

/* Four significant digits, or every digit before the point. `value` is not negative. */
void dk_write_rounded(double value, dk_buf *out);

/* "23.46%". What is merely unlikely or likely is never shown as 0% or 100%. */
void dk_write_percent(double chance, dk_buf *out);

#endif
