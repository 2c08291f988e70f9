/* The grid of hexes or squares, numbered by column and then row from 0101 in the north-west. */
#include <stdio.h>

#include "export/terrain/atlas/curve.h"

enum { LEAST_ACROSS = 48 * DK_ATLAS_PIXEL, NUMBER_SIZE = 85, DIGIT_WIDTH = 56 };

int dk_atlas_overlay_cells(const dk_atlas_page *page) {
    static const int hexes[] = {1, 2, 3, 6, 12, 24}, squares[] = {1, 2, 5, 10, 20, 25};
    const int *sizes = page->options->overlay == DK_ATLAS_HEXES ? hexes : squares;
    size_t i = 0;
    while (i + 1 < DK_COUNT(hexes) && sizes[i] * page->cell < LEAST_ACROSS) i++;
    return sizes[i];
}

typedef struct overlay_grid {
    bool has_hexes;
    int across; /* From side to side. */
    int columns, rows;
} overlay_grid;

/* Hexes have flat tops. This is half of a side, `count` times over. */
static int half_sides(const overlay_grid *grid, int count) {
    return (int)((int64_t)count * grid->across * 288675 / 1000000);
}

/* The middle of the top side. Every second column of hexes lies half a hex lower. */
static dk_xy top_of(const overlay_grid *grid, int column, int row) {
    if (!grid->has_hexes)
        return (dk_xy){column * grid->across + grid->across / 2, row * grid->across};
    return (dk_xy){half_sides(grid, 3 * column + 1),
                   row * grid->across + column % 2 * (grid->across / 2)};
}

/* Each hex draws its top and its two western sides. */
static void write_hex_lines(const dk_atlas_page *page, const overlay_grid *grid) {
    const int half = half_sides(grid, 1), upper = grid->across / 2;
    for (int column = 0; column <= grid->columns; column++)
        for (int row = -1; row <= grid->rows; row++) {
            const dk_xy top = top_of(grid, column, row);
            dk_atlas_write_pair(page->out, 'M', top.x + half, top.y);
            dk_atlas_write_pair(page->out, 'l', -2 * half, 0);
            dk_atlas_write_pair(page->out, ' ', -half, upper);
            dk_atlas_write_pair(page->out, ' ', half, grid->across - upper);
        }
}

static void write_square_lines(const dk_atlas_page *page, const overlay_grid *grid) {
    for (int column = 1; column < grid->columns; column++)
        dk_buf_printf(page->out, "M%d 0v%d", column * grid->across, page->height);
    for (int row = 1; row < grid->rows; row++)
        dk_buf_printf(page->out, "M0 %dh%d", row * grid->across, page->width);
}

/* A number moves down its hex to keep off a name, and is left out if it cannot. */
static void write_number(const dk_atlas_page *page, const overlay_grid *grid, int column, int row) {
    const int digits = grid->columns > 99 || grid->rows > 99 ? 3 : 2;
    const dk_xy top = top_of(grid, column, row);
    const int width = 2 * digits * DIGIT_WIDTH, height = NUMBER_SIZE * 5 / 4;
    const int drops[] = {10, grid->across - height - 10, (grid->across - height) / 2};
    for (size_t i = 0; i < DK_COUNT(drops); i++) {
        const dk_image_box box = {top.x - width / 2, top.y + drops[i], width, height};
        if (dk_label_space_cost(&page->space, box) < 0) continue;
        dk_buf_printf(page->out, "<text x=\"%d\" y=\"%d\">%0*d%0*d</text>\n", top.x,
                      box.y + NUMBER_SIZE, digits, column + 1, digits, row + 1);
        return;
    }
}

void dk_atlas_draw_overlay(dk_atlas_page *page) {
    if (page->options->overlay == DK_ATLAS_NO_GRID) return;
    overlay_grid grid = {.has_hexes = page->options->overlay == DK_ATLAS_HEXES,
                         .across = dk_atlas_overlay_cells(page) * page->cell};
    grid.rows = (page->height + grid.across - 1) / grid.across;
    grid.columns = grid.has_hexes ? page->width / half_sides(&grid, 3) + 1
                                  : (page->width + grid.across - 1) / grid.across;
    dk_buf_printf(page->out, "<path stroke=\"%s\" stroke-opacity=\".45\" stroke-width=\"8\" d=\"",
                  page->inks->ink);
    (grid.has_hexes ? write_hex_lines : write_square_lines)(page, &grid);
    dk_buf_printf(page->out,
                  "\"/>\n<g font-size=\"%d\" font-family=\"sans-serif\" text-anchor=\"middle\" "
                  "fill=\"%s\" stroke=\"%s\" stroke-opacity=\".85\" "
                  "stroke-width=\"30\" paint-order=\"stroke\">\n",
                  NUMBER_SIZE, page->inks->ink, page->inks->paper);
    for (int column = 0; column < grid.columns && dk_buf_checkpoint(page->out); column++)
        for (int row = 0; row < grid.rows; row++) write_number(page, &grid, column, row);
    dk_buf_put(page->out, "</g>\n");
}
