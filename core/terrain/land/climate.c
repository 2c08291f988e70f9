/* Heat and rain. Belts run east and west: from the starting town, north is colder and south is
 * hotter, as far as a pole or an equator, and then they repeat in reverse. */
#include "terrain/land/land.h"

enum { EQUATOR = 1024 }; /* A latitude. A pole is at -EQUATOR. */
enum { WETTEST = 600 };

typedef struct climate_job {
    const dk_land *land;
    const dk_points *points;
    const dk_relief *relief;
    int32_t woods[DK_MAX_POINTS];
    dk_climate *out;
} climate_job;

DK_KERNEL dk_ints latitude_of(const dk_land *land, dk_ints y) {
    const dk_uints turn = (dk_uints)(y - land->home.y) * land->latitude_step + (UINT32_C(1) << 30);
    return dk_abs((dk_ints)turn >> 20) - EQUATOR;
}

DK_KERNEL dk_ints heat_of(const dk_land_preset *preset, dk_ints latitude) {
    return preset->heat + (latitude * preset->latitude >> 10);
}

int dk_land_heat_of_row(const dk_land *land, int y) {
    return heat_of(land->preset, latitude_of(land, dk_splat(y)))[0];
}

/* The equator is wet, and the belts on either side of it are dry. */
DK_KERNEL dk_ints rain_of(const dk_land_preset *preset, dk_ints latitude) {
    const dk_ints wet = dk_clamp(latitude - 720, EQUATOR) * 3;
    const dk_ints dry = dk_clamp(300 - dk_abs(latitude - 540), EQUATOR) * 3;
    return preset->rain + ((wet - dry) * preset->latitude >> 11);
}

/* Rain falls on one side of a range, and leaves the other in its shadow. */
DK_KERNEL dk_ints rain_by_range(dk_ints range, dk_ints ridge) {
    return (dk_clamp(ridge + 256, 512) - 256) * range >> 8;
}

DK_KERNEL void compute_climate(const climate_job *job) {
    const dk_land_preset *preset = job->land->preset;
    dk_climate *out = job->out;
    for (int at = 0; at < job->points->count; at += DK_LANES) {
        const dk_ints latitude = latitude_of(job->land, dk_ints_load(job->points->y + at));
        const dk_ints inland = dk_clamp(dk_ints_load(job->relief->height + at), 2400);
        const dk_ints range = dk_ints_load(job->relief->range + at);
        const dk_ints woods = dk_ints_load(job->woods + at);

        const dk_ints local_heat = (dk_ints_load(out->heat + at) * 3 >> 4) + (woods >> 4);
        const dk_ints chill = (inland >> 4) + (range >> 2);
        dk_ints_store(out->heat + at, heat_of(preset, latitude) + local_heat - chill + 150);

        const dk_ints local_rain = dk_ints_load(out->rain + at) * 3 >> 4;
        const dk_ints by_relief =
            rain_by_range(range, dk_ints_load(job->relief->ridge + at)) + 150 - (inland >> 3);
        const dk_ints rain = rain_of(preset, latitude) + local_rain + by_relief;
        /* Capped, so that the deepest forest still has glades. */
        dk_ints_store(out->rain + at,
                      WETTEST - dk_clamp(WETTEST - rain, 4 * WETTEST) + (woods * 5 >> 4));
    }
}

DK_DISPATCH(compute_climate, const climate_job *)

void dk_land_climate(const dk_land *land, const dk_points *points, const dk_relief *relief,
                     dk_climate *out) {
    climate_job job; /* An initialiser would clear the array. */
    job.land = land;
    job.points = points;
    job.relief = relief;
    job.out = out;
    dk_noise_sample(&land->layers[DK_LAYER_HEAT], land->isa, points, out->heat);
    dk_noise_sample(&land->layers[DK_LAYER_RAIN], land->isa, points, out->rain);
    dk_noise_sample(&land->layers[DK_LAYER_WOODS], land->isa, points, job.woods);
    compute_climate_on(land->isa, &job);
}
