/* The smooth fields of a world, which can be sampled at any cell: relief and climate. */
#ifndef TERRAIN_LAND_LAND_H
#define TERRAIN_LAND_LAND_H

#include "delvekit/world.h"
#include "terrain/land/noise.h"

typedef struct dk_land_preset {
    int sea_share;      /* In thousandths. */
    int continent_size; /* A wavelength, in cells. */
    int uplift;         /* Added to every range. */
    int springs;        /* Of every 8 streams, how many are drawn as rivers. */
    int heat, rain;     /* Added everywhere. */
    int latitude;       /* How far heat swings between the poles and the tropics. */
} dk_land_preset;

typedef enum dk_noise_layer {
    DK_LAYER_CONTINENT,
    DK_LAYER_SHORE,  /* Bays and headlands. */
    DK_LAYER_RIDGE,  /* Ranges follow the lines where this is 0... */
    DK_LAYER_UPLIFT, /* ...wherever this is high. */
    DK_LAYER_HEAT,
    DK_LAYER_RAIN,
    DK_LAYER_WOODS, /* Copses and glades. */
    DK_LAYERS
} dk_noise_layer;

typedef struct dk_land {
    dk_isa isa;
    const dk_land_preset *preset;
    dk_noise layers[DK_LAYERS];
    int sea; /* The value of the continent layer at the shore. */
    uint32_t latitude_step;
    dk_coords home; /* The starting town, near the middle of the window at 0, 0. */
    dk_rng grain;   /* Roughens the borders between terrains. */
    dk_rng lattice; /* Jitters the nodes of rivers and roads. */
    dk_rng names;
} dk_land;

/* Checks the options too, all but `version`. */
dk_status dk_land_create(const dk_world_options *options, const dk_rng *rng, dk_isa isa,
                         dk_land *out, dk_error *err);

enum {
    DK_CREST = 1024,       /* The most that `range` can be. */
    DK_FOOTHILLS = 560,    /* Of `range`. */
    DK_DRY_LAND = 30,      /* The least height that is sure to be dry. */
    DK_BUILDING_LAND = 260 /* The least lowland height for a place. */
};

typedef struct dk_relief {
    int32_t height[DK_MAX_POINTS]; /* Above the sea; below 0 under it. */
    int32_t range[DK_MAX_POINTS];  /* How mountainous it is, from 0 to DK_CREST. */
    int32_t ridge[DK_MAX_POINTS];  /* Its sign tells the windward side of a range from the lee. */
} dk_relief;

void dk_land_relief(const dk_land *land, const dk_points *points, dk_relief *out);

/* The height without its mountains. It is low near the sea, even on a cliff.
 */
static inline int dk_lowland_height(const dk_relief *relief, int i) {
    return relief->height[i] - (relief->height[i] > 0 ? relief->range[i] : 0);
}

/* Both are 0 in a mild, green country. */
typedef struct dk_climate {
    int32_t heat[DK_MAX_POINTS], rain[DK_MAX_POINTS];
} dk_climate;

enum { DK_FREEZING = -1150, DK_COLD = -600, DK_HOT = 650 };

void dk_land_climate(const dk_land *land, const dk_points *points, const dk_relief *relief,
                     dk_climate *out);

/* The heat of a row at sea level, before noise is added. */
int dk_land_heat_of_row(const dk_land *land, int y);

#endif
