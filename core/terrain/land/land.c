/* Turns a seed and options into a world's layers of noise. Every number here shapes version 1 for
 * good. */
#include "terrain/land/land.h"

#include "delvekit/limits.h"
#include "terrain/land/lattice.h"

const char *const dk_world_preset_names[] = {"continents", "islands", "highlands", "desert",
                                             "arctic",     "tropics", NULL};

static const dk_land_preset presets[] = {
    /* Sea, continent size, uplift, springs, heat, rain, latitude. */
    [DK_WORLD_CONTINENTS] = {500, 260, 50, 7, 0, 0, 1700},
    [DK_WORLD_ISLANDS] = {740, 52, 0, 8, 250, 100, 1400},
    [DK_WORLD_HIGHLANDS] = {180, 150, 340, 5, -200, 150, 700},
    [DK_WORLD_DESERT] = {250, 240, 0, 0, 1500, -850, 400},
    [DK_WORLD_ARCTIC] = {500, 130, 40, 2, -1230, 150, 150},
    [DK_WORLD_TROPICS] = {550, 130, -40, 8, 1400, 650, 300},
};

enum {
    UNSCALED = 1000,
    POLE_TO_POLE = 1024, /* In cells. */
    FIRST_WINDOW_MIDDLE = 32,
    HOME_ROUNDS = 256
};

/* The level that puts `share` thousandths of the world under water. */
static int sea_level_for(int share) {
    /* Measured percentiles of the land's height, every 2.5% from the middle, which is 0. */
    static const int percentiles[] = {0,    101,  204,  307,  411,  517,  628,
                                      741,  858,  981,  1110, 1247, 1394, 1551,
                                      1725, 1921, 2145, 2416, 2763, 3292, 5359};
    enum { STEP = 25, BEYOND_ANY_HEIGHT = 12000 };
    const int from_middle = share < 500 ? 500 - share : share - 500;
    int level = BEYOND_ANY_HEIGHT;
    if (from_middle < 500) {
        const int *below = &percentiles[from_middle / STEP];
        level = below[0] + (below[1] - below[0]) * (from_middle % STEP) / STEP;
    }
    return share < 500 ? -level : level;
}

static void create_layers(dk_land *land, dk_rng rng) {
    static const struct {
        int wavelength, octaves;
    } shapes[DK_LAYERS] = {
        [DK_LAYER_CONTINENT] = {0, 3}, [DK_LAYER_SHORE] = {20, 2}, [DK_LAYER_RIDGE] = {80, 2},
        [DK_LAYER_UPLIFT] = {90, 1},   [DK_LAYER_HEAT] = {90, 1},  [DK_LAYER_RAIN] = {64, 2},
        [DK_LAYER_WOODS] = {8, 1}};
    for (int i = 0; i < DK_LAYERS; i++) {
        const int wavelength =
            i == DK_LAYER_CONTINENT ? land->preset->continent_size : shapes[i].wavelength;
        land->layers[i] = dk_noise_create(&rng, wavelength, shapes[i].octaves);
    }
}

/* The part of the noise that is moved under the first window, 64 x 64 at 0, 0. */
typedef struct home_site {
    dk_coords town;
    dk_coords inland; /* The highest ground near the window's edge. */
} home_site;

/* Whether the first window would be part sea but mostly land. If so, finds its inland side. */
static bool has_a_coast(const dk_land *land, home_site *at) {
    static const dk_coords probes[DK_LANES] = {{-21, -21}, {0, -25}, {21, -21}, {25, 0},
                                               {21, 21},   {0, 25},  {-21, 21}, {-25, 0}};
    const int x = at->town.x - land->home.x + FIRST_WINDOW_MIDDLE;
    const int y = at->town.y - land->home.y + FIRST_WINDOW_MIDDLE;
    dk_points points;
    dk_relief relief;
    for (int i = 0; i < DK_LANES; i++) dk_points_set(&points, i, x + probes[i].x, y + probes[i].y);
    dk_points_finish(&points, DK_LANES);
    dk_land_relief(land, &points, &relief);

    int at_sea = 0, highest = 0;
    bool has_deep_water = false;
    for (int i = 0; i < DK_LANES; i++) {
        at_sea += relief.height[i] < 0;
        has_deep_water |= relief.height[i] < -DK_BUILDING_LAND;
        if (dk_lowland_height(&relief, i) > dk_lowland_height(&relief, highest)) highest = i;
    }
    at->inland = (dk_coords){points.x[highest], points.y[highest]};
    return has_deep_water && at_sea <= 3;
}

/* Tries random places until one is dry land near the sea. */
static home_site find_home(const dk_land *land, dk_rng rng) {
    dk_points points;
    dk_relief relief;
    for (int round = 0; round < HOME_ROUNDS; round++) {
        for (int i = 0; i < DK_LANES; i++) {
            const uint64_t bits = dk_rng_next(&rng);
            dk_points_set(&points, i, (int)(bits & 0xfffff), (int)(bits >> 44));
        }
        dk_points_finish(&points, DK_LANES);
        dk_land_relief(land, &points, &relief);
        for (int i = 0; i < DK_LANES; i++) {
            home_site found = {.town = {points.x[i], points.y[i]}};
            const int height = dk_lowland_height(&relief, i);
            if (height > 3 * DK_BUILDING_LAND / 2 && height < 5 * DK_BUILDING_LAND &&
                has_a_coast(land, &found))
                return found;
        }
    }
    return (home_site){land->home, land->home};
}

static dk_status check_options(const dk_world_options *options, dk_error *err) {
    DK_TRY(dk_check_range("preset", options->preset, 0, DK_COUNT(presets) - 1, err));
    if (!(options->scale >= DK_MIN_WORLD_SCALE && options->scale <= DK_MAX_WORLD_SCALE))
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "scale must be from %g to %g, got %g",
                       DK_MIN_WORLD_SCALE, DK_MAX_WORLD_SCALE, options->scale);
    if (options->sea_level != DK_PRESET_SEA_LEVEL &&
        !(options->sea_level >= 0 && options->sea_level <= 1))
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "sea_level must be from 0 to 1, got %g",
                       options->sea_level);
    return DK_OK;
}

/* `value` is not negative. */
static int thousandths(double value) {
    return ((int)(value * 2000) + 1) / 2;
}

dk_status dk_land_create(const dk_world_options *options, const dk_rng *rng, dk_isa isa,
                         dk_land *out, dk_error *err) {
    DK_TRY(check_options(options, err));
    const dk_land_preset *preset = &presets[options->preset];
    const int scale = thousandths(options->scale);
    *out = (dk_land){.isa = isa,
                     .preset = preset,
                     .sea = sea_level_for(preset->sea_share),
                     .latitude_step = UINT32_MAX / POLE_TO_POLE * UNSCALED / (uint32_t)scale,
                     .grain = dk_rng_stream(rng, "grain"),
                     .lattice = dk_rng_stream(rng, "knots"),
                     .names = dk_rng_stream(rng, "names")};
    out->home = dk_lattice_home(out);
    create_layers(out, dk_rng_stream(rng, "layers"));

    /* The site is chosen before the scale and sea level apply, so that changing them zooms and
     * floods the same land. Woods keep their size, as towns and rivers do. */
    const home_site home = find_home(out, dk_rng_stream(rng, "home"));
    dk_noise_zero_at(&out->layers[DK_LAYER_RIDGE], home.inland); /* A range behind the town. */
    for (int i = 0; i < DK_LAYER_WOODS; i++)
        dk_noise_move(&out->layers[i], home.town, out->home, scale);
    if (options->sea_level != DK_PRESET_SEA_LEVEL)
        out->sea = sea_level_for(thousandths(options->sea_level));
    return DK_OK;
}
