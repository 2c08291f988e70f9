/* Draws a line of a card's text into a scene, in which a tile is one pixel of the card. */
#ifndef EXPORT_LOOT_CARD_PEN_H
#define EXPORT_LOOT_CARD_PEN_H

#include "export/draw/scene.h"
#include "export/loot/card/sheet.h"

/* `at` is the line's anchor, on its baseline, in the scene's units. */
void dk_card_pen_write(dk_scene *scene, const dk_card_mark *line, dk_xy at, dk_ink ink);

#endif
