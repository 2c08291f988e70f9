#include "export/terrain/atlas/curve.h"

#include <stdlib.h>

void dk_atlas_curve_add(dk_atlas_curve *curve, dk_xy point) {
    dk_xy *points =
        dk_arena_extend(curve->arena, curve->points, curve->count, &curve->capacity, sizeof point);
    if (!points) {
        curve->page->out->failed = true;
        return;
    }
    curve->points = points;
    points[curve->count++] = point;
}

void dk_atlas_curve_smooth(dk_atlas_curve *curve, int passes) {
    dk_xy *points = curve->points;
    for (int pass = 0; pass < passes && curve->count > 2; pass++) {
        dk_xy before = points[0];
        for (size_t i = 1; i + 1 < curve->count; i++) {
            const dk_xy here = points[i];
            points[i] = (dk_xy){(before.x + 2 * here.x + points[i + 1].x + 2) / 4,
                                (before.y + 2 * here.y + points[i + 1].y + 2) / 4};
            before = here;
        }
    }
}

void dk_atlas_write_pair(dk_buf *out, char command, int x, int y) {
    if (command != ' ' || x >= 0) dk_buf_char(out, command);
    dk_buf_int(out, x);
    if (y >= 0) dk_buf_char(out, ' ');
    dk_buf_int(out, y);
}

static void bend(dk_buf *out, dk_xy *pen, dk_xy control, dk_xy to) {
    dk_atlas_write_pair(out, 'q', control.x - pen->x, control.y - pen->y);
    dk_atlas_write_pair(out, ' ', to.x - pen->x, to.y - pen->y);
    *pen = to;
}

void dk_atlas_write_curve(dk_buf *out, const dk_xy *points, size_t count, int spacing) {
    if (count < 2) return;
    dk_xy pen = points[0], control = points[0];
    bool has_control = false;
    dk_atlas_write_pair(out, 'M', pen.x, pen.y);
    for (size_t i = 1; i + 1 < count; i++) {
        const dk_xy next = points[i];
        if (abs(next.x - control.x) + abs(next.y - control.y) < spacing) continue;
        if (has_control)
            bend(out, &pen, control, (dk_xy){(control.x + next.x) / 2, (control.y + next.y) / 2});
        control = next;
        has_control = true;
    }
    bend(out, &pen, control, points[count - 1]);
}
