#include "export/loot/card/sheet.h"

size_t dk_card_add(dk_card_sheet *sheet, dk_card_mark mark) {
    dk_card_mark *marks = sheet->failed ? NULL
                                        : dk_arena_extend(sheet->arena, sheet->marks, sheet->count,
                                                          &sheet->capacity, sizeof mark);
    if (!marks) {
        sheet->failed = true;
        return 0;
    }
    sheet->marks = marks;
    marks[sheet->count] = mark;
    return sheet->count++;
}
