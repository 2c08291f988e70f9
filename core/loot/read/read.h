/* The readers, one for each format of pack. Each fills in `load->pack` with what the author wrote,
 * and gives false when so much is unreadable that checking the rest would only mislead. */
#ifndef LOOT_READ_READ_H
#define LOOT_READ_READ_H

#include "loot/loader.h"

bool dk_read_classic(loot_loader *load);
bool dk_read_json(loot_loader *load, const dk_file *file);
bool dk_read_full(loot_loader *load);

/* Whether the tables are the full game's, or some of them, and not the classic files. */
bool dk_has_full_tables(loot_loader *load);

/* images.txt, which any format may have. The pack's names must have been indexed. */
void dk_read_pictures(loot_loader *load);

#endif
