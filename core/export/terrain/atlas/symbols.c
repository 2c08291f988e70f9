#include "export/terrain/atlas/symbols.h"

#include "delvekit/escape.h"

enum { MAX_STROKES = 6, MAX_VARIANTS = 3, LINE_WIDTH = 13 };

/* A colour, as the place of a palette's member. */
#define INK(member) (offsetof(dk_atlas_palette, member) + 1)

/* One path of a drawing. A fill or a line of 0 is none. */
typedef struct stroke {
    size_t fill, line;
    const char *path;
} stroke;

typedef struct drawing {
    stroke strokes[MAX_STROKES];
} drawing;

/* A peak is its lit face, its shaded one, the outline and the hatching. */
#define PEAK(outline, shade, hatching)                                                             \
    {                                                                                              \
        {                                                                                          \
            {INK(rock), 0, outline "q-230 70-460 0"}, {INK(rock_shade), 0, shade}, {               \
                0, INK(ink), outline hatching                                                      \
            }                                                                                      \
        }                                                                                          \
    }

static const drawing peaks[] = {
    PEAK("M-230 0q50-50 82-122l30-14q50-110 98-196l50 62 32 14q30 80 78 146l30 16q26 56 60 94",
         "M-20-332l50 62 32 14q30 80 78 146l30 16q26 56 60 94l-190 22 26-92-58-62 18-70z",
         "M-20-332l46 130-18 70 58 62-12 42M70-170l30 56M104-60l24 44M-118-136l22 58"),
    PEAK("M-230 0q60-80 104-196l44 50q56-70 104-166 40 70 62 130l34 18q50 100 112 164",
         "M22-312q40 70 62 130l34 18q50 100 112 164l-170 24-34-96 22-64-38-70z"
         "M-126-196l44 50-6 96-30-70z",
         "M22-312l-12 106 38 70-22 64 16 44M-82-146l-8 50M-126-196l8 76M92-120l26 58M150-50l16 30"),
    PEAK("M-230 0q70-90 110-190l26-10 44-96q40 80 96 136l50-46q56 120 134 206",
         "M-50-296q40 80 96 136l50-46q56 120 134 206l-220 24 14-90-56-60z",
         "M-50-296l18 170 56 60-8 40M46-160l30 70M96-206l14 90 34 60M-120-190l14 66"),
};

static const drawing hills[] = {
    {{{INK(hill), 0, "M-160 0q70-122 150-122t170 122q-160 30-320 0"},
      {INK(hill_shade), 0, "M-10-122q80 0 170 122l-100 10q10-90-70-132"},
      {0, INK(ink), "M-160 0q70-122 150-122t170 122M56-66l20 40"}}},
    {{{INK(hill), 0, "M-170 0q50-80 100-76 40-50 86-44 70 10 150 120q-170 30-336 0"},
      {INK(hill_shade), 0, "M16-120q70 10 150 120l-90 10q6-80-60-130"},
      {0, INK(ink), "M-170 0q50-80 100-76t60 46M-70-76q40-50 86-44 70 10 150 120"}}},
};

#define TREE(crown, shade)                                                                         \
    {                                                                                              \
        {                                                                                          \
            {0, INK(wood_ink), "M0 0v-50"}, {INK(leaves), 0, crown},                               \
                {INK(leaves_shade), 0, shade}, {                                                   \
                0, INK(wood_ink), crown                                                            \
            }                                                                                      \
        }                                                                                          \
    }

static const drawing trees[] = {
    TREE("M0-38q-36 12-46-14-34-16-14-50-4-44 34-44 26-30 54-2 38 4 32 44 20 36-16 52-12 26-44 14z",
         "M28-148q38 4 32 44 20 36-16 52-12 26-44 14l-24 2q70-30 52-112"),
    TREE("M0-36q-50 6-52-36-14-34 14-54 4-44 40-42 36 0 38 44 28 22 12 54-6 40-52 34z",
         "M20-162q20 10 20 38 28 22 12 54-6 40-52 34l-20-2q60-30 40-124"),
    TREE("M0-34q-40 10-54-18-24-40 12-58 14-34 44-26 34-6 42 28 34 22 8 58-18 26-52 16z",
         "M44-108q34 22 8 58-18 26-52 16l-26 0q64-16 70-74"),
};

#define CONIFER "M0-190l34 66-16-2 32 54-18-2 28 46h-120l28-46-18 2 32-54-16 2z"

static const drawing pines[] = {
    {{{0, INK(wood_ink), "M0 0v-30"}, {INK(needles), INK(wood_ink), CONIFER}}}};

static const drawing palms[] = {
    {{{0, INK(wood_ink), "M-6 0q14-60 6-120"},
      {INK(leaves_shade), INK(wood_ink),
       "M0-120q-60-16-84 44 0-76 66-62-16-34-50-34 52-18 68 30 20-50 70-28-36 2-52 32 66-10 66 "
       "62-26-60-84-44z"}}},
    TREE("M0-40q-60 14-74-26-16-44 26-52 10-44 50-36 40-6 48 36 40 10 24 52-16 40-74 26z",
         "M50-118q40 10 24 52-16 40-74 26l-40 0q90-14 90-78"),
};

static const drawing reeds[] = {
    {{{0, INK(water_ink), "M-90 0h180M-50 30h80"},
      {0, INK(wood_ink), "M0 0v-84M-22 0q-4-40-24-62M22 0q4-44 26-60"}}},
    {{{0, INK(water_ink), "M-70 0h130M-20 30h100"},
      {0, INK(wood_ink), "M-10 0q0-40-12-66M12 0q0-50 16-74"}}},
};

static const drawing dunes[] = {
    {{{0, INK(faint_ink),
       "M-170 0q90-10 160-76 60 60 170 70M-10-76q-10 40 20 70M60 30h1M100 24h1"}}},
    {{{0, INK(faint_ink), "M-120 0q60-8 110-50 50 44 130 50M-60 34h1M-20 28h1M20 36h1"}}},
    {{{0, INK(faint_ink), "M-60 0h1M-10-24h1M30 6h1M76-16h1"}}},
};

static const drawing tufts[] = {{{{0, INK(faint_ink), "M0 0v-44M-20 0l-14-32M20 0l14-32"}}},
                                {{{0, INK(faint_ink), "M-10 0l-8-34M12 0l10-40"}}}};

static const drawing drifts[] = {
    {{{0, INK(faint_ink), "M-120 0l60-14 30-40 40 36 110 16M-30-54l6 44"}}},
    {{{0, INK(faint_ink), "M-80 0h110M-20 28h110"}}},
};

static const drawing waves[] = {
    {{{0, INK(wave), "M-120 0q40 4 60-30 20 34 60 30 40 4 60-30 20 34 60 30"}}}};

static const drawing houses[] = {
    {{{INK(paper), INK(ink), "M-130 0v-76h90v76zM40 0v-66h90v66z"},
      {INK(roof), INK(ink), "M-146-76l60-62 60 62zM26-66l60-58 60 58z"},
      {INK(paper), INK(ink), "M-42 10v-160h84v160z"},
      {INK(roof), INK(ink), "M-56-150l56-96 56 96z"},
      {INK(ink), INK(ink), "M-12 10v-42q12-20 24 0v42zM0-116v22M-88-46v14M88-40v14"}}}};

static const drawing arches[] = {
    {{{INK(rock), INK(ink), "M-120 0l20-100 44-62 66-22 62 40 32 56 16 88z"},
      {INK(danger), INK(ink), "M-52 0v-66q0-56 52-56t52 56v66z"},
      {0, INK(ink), "M-140 0h280M-100-100l46 18M104-88l-50 10M-56-162l24 48M72-144l-36 32"}}}};

#define RING(radius, twice)                                                                        \
    "M0-" radius "a" radius " " radius " 0 1 0 0 " twice "a" radius " " radius " 0 1 0 0-" twice

/* Its foot is its middle. */
static const drawing compasses[] = {
    {{{0, INK(ink), RING("400", "800") RING("360", "720")},
      {INK(paper), INK(ink), "M0-110l320-210-210 320 210 320-320-210-320 210 210-320-210-320z"},
      {INK(paper), INK(ink), "M0-620l90 530 530 90-530 90-90 530-90-530-530-90 530-90z"},
      {INK(ink), 0, "M0 0h620l-530 90zM0 0v620l-90-530zM0 0h-620l530-90z"},
      {INK(roof), INK(ink), "M0 0v-620l90 530z"},
      {INK(ink), 0, "M-56-670v-150h24l68 108v-108h20v150h-22l-70-110v110z"}}}};

#define DRAWINGS(list) (list), DK_COUNT(list)

static const struct {
    const drawing *variants;
    size_t variant_count;
    int percent;
    dk_image_box box; /* At 100 percent. */
} symbols[DK_ATLAS_SYMBOLS] = {
    [DK_ATLAS_HIGH_PEAK] = {DRAWINGS(peaks), 150, {-230, -332, 460, 350}},
    [DK_ATLAS_PEAK] = {DRAWINGS(peaks), 112, {-230, -332, 460, 350}},
    [DK_ATLAS_LOW_PEAK] = {DRAWINGS(peaks), 80, {-230, -332, 460, 350}},
    [DK_ATLAS_HILL] = {DRAWINGS(hills), 100, {-170, -122, 340, 132}},
    [DK_ATLAS_TREE] = {DRAWINGS(trees), 100, {-66, -168, 132, 168}},
    [DK_ATLAS_PINE] = {DRAWINGS(pines), 100, {-60, -190, 120, 190}},
    [DK_ATLAS_PALM] = {DRAWINGS(palms), 100, {-84, -172, 168, 172}},
    [DK_ATLAS_REEDS] = {DRAWINGS(reeds), 100, {-90, -84, 180, 114}},
    [DK_ATLAS_DUNE] = {DRAWINGS(dunes), 100, {-170, -76, 340, 112}},
    [DK_ATLAS_TUFT] = {DRAWINGS(tufts), 100, {-34, -44, 68, 44}},
    [DK_ATLAS_DRIFT] = {DRAWINGS(drifts), 100, {-120, -54, 240, 82}},
    [DK_ATLAS_WAVE] = {DRAWINGS(waves), 100, {-120, -30, 240, 34}},
    [DK_ATLAS_HOUSES] = {DRAWINGS(houses), 135, {-150, -250, 300, 266}},
    [DK_ATLAS_ARCH] = {DRAWINGS(arches), 110, {-144, -190, 288, 196}},
    [DK_ATLAS_COMPASS] = {DRAWINGS(compasses), 0, {-630, -830, 1260, 1460}},
};

/* The compass keeps its share of the page. */
static int percent_of(const dk_atlas_page *page, dk_atlas_symbol symbol) {
    if (symbol == DK_ATLAS_COMPASS) return 50 + dk_least(page->width, page->height) / 220;
    return symbols[symbol].percent * page->symbol_percent / 100;
}

dk_image_box dk_atlas_symbol_box(const dk_atlas_page *page, dk_atlas_symbol symbol, dk_xy at) {
    const dk_image_box box = symbols[symbol].box;
    const int percent = percent_of(page, symbol);
    return (dk_image_box){at.x + box.x * percent / 100, at.y + box.y * percent / 100,
                          box.width * percent / 100, box.height * percent / 100};
}

static void write_ink(const dk_atlas_page *page, const char *attribute, size_t ink) {
    if (!ink) return;
    const char *color;
    memcpy((void *)&color, (const char *)page->inks + ink - 1, sizeof color);
    dk_buf_printf(page->out, " %s=\"%s\"", attribute, color);
}

static void define_symbol(const dk_atlas_page *page, dk_atlas_symbol symbol, size_t variant) {
    /* Lines shrink less than the drawing does, or they would fade away. */
    const int percent = percent_of(page, symbol);
    dk_buf_printf(page->out, "<g id=\"%s%zu\" transform=\"scale(%d.%02d)\" stroke-width=\"%d\">",
                  page->id, (size_t)symbol * MAX_VARIANTS + variant, percent / 100, percent % 100,
                  LINE_WIDTH * (100 + 2 * percent) / (3 * percent) * 9 / 10);
    const stroke *strokes = symbols[symbol].variants[variant].strokes;
    for (int i = 0; i < MAX_STROKES && strokes[i].path; i++) {
        dk_buf_printf(page->out, "<path d=\"%s\"", strokes[i].path);
        write_ink(page, "fill", strokes[i].fill);
        write_ink(page, "stroke", strokes[i].line);
        dk_buf_put(page->out, "/>");
    }
    dk_buf_put(page->out, "</g>\n");
}

void dk_atlas_define_symbols(const dk_atlas_page *page) {
    dk_buf_put(page->out, "<defs>\n");
    for (dk_atlas_symbol symbol = 0; symbol < DK_ATLAS_SYMBOLS; symbol++)
        for (size_t i = 0; i < symbols[symbol].variant_count; i++) define_symbol(page, symbol, i);
    dk_buf_put(page->out, "</defs>\n");
}

void dk_atlas_write_symbol(const dk_atlas_page *page, dk_buf *out, dk_atlas_symbol symbol,
                           unsigned variant, dk_xy at, const char *title) {
    dk_buf_put(out, "<use href=\"#");
    dk_buf_put(out, page->id);
    dk_buf_int(out,
               (int64_t)((size_t)symbol * MAX_VARIANTS + variant % symbols[symbol].variant_count));
    dk_buf_put(out, "\" x=\"");
    dk_buf_int(out, at.x);
    dk_buf_put(out, "\" y=\"");
    dk_buf_int(out, at.y);
    if (!title) {
        dk_buf_put(out, "\"/>\n");
        return;
    }
    dk_buf_put(out, "\"><title>");
    dk_escape_xml(out, title);
    dk_buf_put(out, "</title></use>\n");
}
