#include "sprites.h"

/* A space is clear, and a full stop is a shadow on whatever lies beneath. */
static const rgb inks[128] = {
    ['#'] = 0x33262b,                   /* Outlines, and the dark. */
    ['@'] = 0x150f1a, ['f'] = 0x1f4d35, /* Leaves. */
    ['g'] = 0x4f8b40, ['G'] = 0x93c763, ['l'] = 0x3f9448,
    ['L'] = 0x86cc52, ['h'] = 0x99a04b, /* Hay. */
    ['H'] = 0xe0d888, ['t'] = 0x5b3d2b, /* Timber. */
    ['T'] = 0x94683f, ['r'] = 0xa33b32, /* Roofs and petals. */
    ['R'] = 0xdd6445, ['u'] = 0x35558f, ['U'] = 0x5583c4,
    ['y'] = 0xffd75e, ['o'] = 0xf58a33, ['c'] = 0xd3bc94, /* Plaster. */
    ['C'] = 0xf7ebcb, ['k'] = 0x55515f,                   /* Stone. */
    ['s'] = 0x827d88, ['S'] = 0xb5b0ad, ['i'] = 0x9fc2df, /* Ice and water. */
    ['W'] = 0xffffff, ['b'] = 0x3f87bc, ['B'] = 0x74b2da,
};

/* clang-format off */
sprite tuft = {
    "G G  ",
    "g g G",
    " gg g", NULL};

sprite daisies = {
    " W    ",
    "WyW   ",
    " W   W",
    " g   g", NULL};

sprite poppies = {
    "R    ",
    "g  y ",
    "   g ",
    " R   ",
    " g   ", NULL};

sprite pebbles = {
    " SS    ",
    "Sssk. S",
    " ...  .", NULL};

sprite boulder = {
    "  SSSs    ",
    " SSSssk   ",
    "SSSsskk   ",
    "Ssskskk Ss",
    " kkkkk.Ssk",
    "  ........", NULL};

sprite lily = {
    " LW ",
    "LlLl", NULL};

sprite dry_tuft = {
    "  H  ",
    "H h H",
    "h h h",
    " hhh ", NULL};

sprite shrub = {
    "  GGg  ",
    " GGggg ",
    "gGgggf ",
    " ggfff.",
    "  .... ", NULL};

sprite cactus = {
    "   Gg   ",
    "   Gg  g",
    "G  Gg Gg",
    "Gg GgGg ",
    " GgGgg  ",
    "  gGg   ",
    "   Gg...",
    "   gf.. ", NULL};

sprite bones = {
    " C C C  ",
    "C.C.C.CC",
    "C.C.C.Cc",
    " . . ...", NULL};

sprite reeds = {
    "  t  ",
    "t t  ",
    "t h t",
    "h h h",
    "h h h",
    " hhh ",
    " ... ", NULL};

sprite dead_tree = {
    "t   t   ",
    " t  t  t",
    " t Tt t ",
    "  tTtt  ",
    "   Tt   ",
    "   Tt   ",
    "  TTtt..",
    "   .... ", NULL};

sprite ice_shards = {
    "   W    ",
    "  WWi   ",
    "  WiB W ",
    " WWiBWiB",
    " WiiBWiB",
    "iiiiiiii", NULL};

sprite snowy_pine = {
    "    W    ",
    "   WWi   ",
    "   gff   ",
    "  WWWii  ",
    "  gWfif  ",
    " WWgffii ",
    " gWWWiff ",
    "gggffffff",
    "   itiii ",
    "    iii  ", NULL};

sprite palm = {
    "   fLLf fLf  ",
    " fLLlLLfLllf ",
    "fLlffLLLlfflf",
    "fl fLLllLLf f",
    " ffLlftflLlf ",
    "  fLf Tt flf ",
    "  fl  Tt  f  ",
    "   f  Tt     ",
    "     Tt      ",
    "     Tt      ",
    "     Tt...   ",
    "      ...    ", NULL};

sprite wave = {
    "  BB   ",
    "bB  Bbb", NULL};

sprite ripple = {
    "bbbb ",
    "   bb", NULL};

sprite house = {
    "  #########  ",
    " #RRRRRRRRr# ",
    " #RRrRRRrRr# ",
    "#RRRRRrRRRrr#",
    "#rrrrrrrrrrr#",
    " #ccccccccc# ",
    " #CuCCttCuc# ",
    " #CCCCttCCc# ",
    " ########### ", NULL};

sprite cottage = {
    "     #     ",
    "    #R#    ",
    "   #RRr#   ",
    "  #RRcrr#  ",
    " #RRcCcrr# ",
    "#RRcCyCcrr#",
    "##cCCCCCc##",
    " #CuCttCc# ",
    " #CCCttCc# ",
    " ######### ", NULL};

sprite tower = {
    "    #yyy ",
    "    #yy  ",
    "    #    ",
    "   #U#   ",
    "  #UUu#  ",
    "  #UUu#  ",
    " #UUUuu# ",
    "#UUUuuuu#",
    " #sssss# ",
    " #CCCSs# ",
    " #CC#Ss# ",
    " #CC#Ss# ",
    " #CSCSs# ",
    " #CCCSs# ",
    " #SCtts# ",
    " #CCtts# ",
    " ####### ", NULL};

sprite barrow = {
    "          #######           ",
    "       ###SSSSSss###        ",
    "     ##SSSgGSSsssssk##      ",
    "    #SSSSggSSssssksskk#     ",
    "   #SSSsSSS#####sskkskk#    ",
    "  #SSSssS##CCCCC##skkkkk#   ",
    "  #SgGsS#CCC@C@CCc#skgkk#   ",
    " #SSggs#CCSCC#CCScc#kggkk#  ",
    " #SSSss#CS##CcC##sc#skkkk#  ",
    " #SsSy#CC#@@@@@@@#cc#ykkk#  ",
    "#SSsyo#CS#@@@@@@@#sc#oykkk# ",
    "#SSsoo#CC#@r@@@r@#cc#ookkk# ",
    "#SsssT#CS#@@@@@@@#sc#Tkkkk# ",
    "#sSsst#CC#@@@@@@@#cc#tkskk##",
    "#Sssst#CS#@@@@@@@#sc#tkkkkk#",
    "#sgsks#CC#@#####@#cc#skkgkk#",
    "#ggskk#SS#kkkkkkk#ss#kkggk# ",
    " #########sssssss#########  ",
    "        #SSSSSSSSS#         ",
    "        ###########         ", NULL};
/* clang-format on */

void stamp(const tile *t, sprite rows, int left, int top) {
    for (int y = 0; rows[y]; y++) {
        for (int x = 0; rows[y][x]; x++) {
            if (rows[y][x] == '.')
                tint(t, left + x, top + y, 0x1c2b33, 25);
            else if (rows[y][x] != ' ')
                put(t, left + x, top + y, inks[(unsigned char)rows[y][x]]);
        }
    }
}

void scatter(tile *t, sprite rows, const terrain_outline *edge, double depth) {
    const int width = (int)strlen(rows[0]);
    int height = 0;
    while (rows[height]) height++;
    for (int tries = 0; tries < 4; tries++) {
        const int left = dk_rng_range(&t->rng, 0, t->size - width);
        const int top = dk_rng_range(&t->rng, 0, t->size - height);
        if (edge && depth_at(t, edge, left + width / 2, top + height / 2) < depth) continue;
        stamp(t, rows, left, top);
        return;
    }
}
