/* Turns a seed and options into a world's layers. Every number here shapes version 1 for good. */
#include "terrain/land.h"

#include "delvekit/limits.h"
#include "terrain/lattice.h"

const char *const dk_world_preset_names[] = {"continents", "islands", "highlands", "desert",
                                             "arctic",     "tropics", NULL};

static const dk_preset presets[] = {
    [DK_WORLD_CONTINENTS] = {.sea_share = 500, .continent_size = 240, .latitude = 1700},
    [DK_WORLD_ISLANDS] = {.sea_share = 740,
                          .continent_size = 64,
                          .uplift = 600,
                          .heat = 250,
                          .rain = 100,
                          .latitude = 1400},
    [DK_WORLD_HIGHLANDS] = {.sea_share = 180,
                            .continent_size = 150,
                            .uplift = 1700,
                            .heat = -100,
                            .rain = 150,
                            .latitude = 700},
    [DK_WORLD_DESERT] =
        {.sea_share = 250, .continent_size = 240, .heat = 1500, .rain = -1000, .latitude = 400},
    [DK_WORLD_ARCTIC] = {.sea_share = 500,
                         .continent_size = 130,
                         .uplift = 500,
                         .heat = -1000,
                         .rain = 150,
                         .latitude = 250},
    [DK_WORLD_TROPICS] =
        {.sea_share = 550, .continent_size = 130, .heat = 1400, .rain = 550, .latitude = 300},
};

enum {
    UNSCALED = 1000,
    POLE_TO_POLE = 1024, /* In cells. */
    FIRST_WINDOW_MIDDLE = 32,
    HOME_ROUNDS = 64,
    HOME_CANDIDATES = 2 * DK_LANES
};

dk_world_options dk_world_defaults(void) {
    return (dk_world_options){
        .version = 1, .preset = DK_WORLD_CONTINENTS, .scale = 1, .sea_level = DK_PRESET_SEA_LEVEL};
}

/* The level that puts `share` thousandths of the world under water. */
static int sea_level_for(int share) {
    /* Measured percentiles of the land's height, every 2.5% from the middle, which is 0. */
    static const int percentiles[] = {0,    100,  200,  300,  400,  500,  610,
                                      720,  830,  950,  1070, 1200, 1340, 1490,
                                      1660, 1840, 2050, 2300, 2620, 3100, 4400};
    enum { STEP = 25, BEYOND_ANY_HEIGHT = 20000 };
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
        [DK_LAYER_CONTINENT] = {0, 3}, [DK_LAYER_SHORE] = {24, 2}, [DK_LAYER_RIDGE] = {100, 2},
        [DK_LAYER_UPLIFT] = {120, 1},  [DK_LAYER_HEAT] = {90, 1},  [DK_LAYER_RAIN] = {96, 2},
        [DK_LAYER_WOODS] = {13, 1},    [DK_LAYER_GRAIN] = {4, 1}};
    for (int i = 0; i < DK_LAYERS; i++) {
        const int wavelength =
            i == DK_LAYER_CONTINENT ? land->preset->continent_size : shapes[i].wavelength;
        land->layers[i] = dk_noise_create(&rng, wavelength, shapes[i].octaves);
    }
}

/* Whether the first window would be part sea but mostly land, if its town stood at `site`. */
static bool has_a_coast(const dk_land *land, dk_point site) {
    static const dk_point probes[DK_LANES] = {{-24, -24}, {0, -26}, {24, -24}, {26, 0},
                                              {24, 24},   {0, 26},  {-24, 24}, {-26, 0}};
    const int x = site.x - land->home.x + FIRST_WINDOW_MIDDLE;
    const int y = site.y - land->home.y + FIRST_WINDOW_MIDDLE;
    dk_points points;
    dk_relief relief;
    for (int i = 0; i < DK_LANES; i++) dk_points_set(&points, i, x + probes[i].x, y + probes[i].y);
    dk_points_close(&points, DK_LANES);
    dk_land_relief(land, &points, &relief);
    int at_sea = 0;
    for (int i = 0; i < DK_LANES; i++) at_sea += relief.height[i] < 0;
    return at_sea >= 2 && at_sea <= 4;
}

/* Somewhere in the noise that is lowland near the sea. */
static dk_point find_home_site(const dk_land *land, dk_rng rng) {
    dk_points points;
    dk_relief relief;
    for (int round = 0; round < HOME_ROUNDS; round++) {
        for (int i = 0; i < HOME_CANDIDATES; i++) {
            const uint64_t bits = dk_rng_next(&rng);
            dk_points_set(&points, i, (int)(bits & 0xfffff), (int)(bits >> 44));
        }
        dk_points_close(&points, HOME_CANDIDATES);
        dk_land_relief(land, &points, &relief);
        for (int i = 0; i < HOME_CANDIDATES; i++) {
            const dk_point site = {points.x[i], points.y[i]};
            const bool is_lowland = relief.height[i] > 2 * DK_DRY_LAND &&
                                    relief.height[i] < 8 * DK_DRY_LAND &&
                                    relief.range[i] < DK_FOOTHILLS / 2;
            if (is_lowland && has_a_coast(land, site)) return site;
        }
    }
    return land->home;
}

static dk_status check_options(const dk_world_options *options, dk_error *err) {
    DK_TRY(dk_check_range("version", options->version, 1, DK_LATEST_VERSION, err));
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
    const dk_preset *preset = &presets[options->preset];
    const int scale = thousandths(options->scale);
    *out = (dk_land){.isa = isa,
                     .preset = preset,
                     .sea = sea_level_for(preset->sea_share),
                     .latitude_step = UINT32_MAX / POLE_TO_POLE * UNSCALED / (uint32_t)scale,
                     .rivers = dk_rng_stream(rng, "rivers"),
                     .roads = dk_rng_stream(rng, "roads"),
                     .gates = dk_rng_stream(rng, "gates"),
                     .names = dk_rng_stream(rng, "names")};
    out->home = dk_lattice_home(out);
    create_layers(out, dk_rng_stream(rng, "layers"));

    /* The site is chosen before the scale and sea level apply, so that changing them zooms and
     * floods the same land. Woods and grain keep their size, as towns and rivers do. */
    const dk_point site = find_home_site(out, dk_rng_stream(rng, "home"));
    for (int i = 0; i < DK_LAYER_WOODS; i++) dk_noise_move(&out->layers[i], site, out->home, scale);
    if (options->sea_level != DK_PRESET_SEA_LEVEL)
        out->sea = sea_level_for(thousandths(options->sea_level));
    return DK_OK;
}
