/* Heights: continents with ragged shores, and mountain ranges inland. */
#include "terrain/land/land.h"

typedef struct relief_job {
    const dk_land *land;
    int count;
    int32_t continent[DK_MAX_POINTS], shore[DK_MAX_POINTS], uplift[DK_MAX_POINTS];
    dk_relief *out;
} relief_job;

/* The shore's roughness fades inland, or rivers would end in its hollows after a few cells. */
DK_KERNEL dk_ints lowland_height(dk_ints continent, dk_ints shore) {
    const dk_ints roughness = 1024 - dk_clamp(continent - 400, 700);
    return continent + (shore * roughness >> 12);
}

/* A range is highest along its ridge, and sinks where uplift is weak or the sea is near. */
DK_KERNEL dk_ints range_strength(dk_ints ridge, dk_ints uplift, dk_ints lowland, int crest) {
    const dk_ints weakness = dk_clamp(-uplift, 4 * DK_CREST) >> 2;
    const dk_ints seaward = dk_clamp(520 - lowland, DK_CREST);
    return dk_clamp(crest - dk_abs(ridge) - weakness - seaward, DK_CREST);
}

DK_KERNEL void compute_relief(const relief_job *job) {
    const int sea = job->land->sea, crest = DK_CREST + job->land->preset->uplift;
    dk_relief *out = job->out;
    for (int at = 0; at < job->count; at += DK_LANES) {
        const dk_ints shore = dk_ints_load(job->shore + at);
        const dk_ints lowland = lowland_height(dk_ints_load(job->continent + at) - sea, shore);
        const dk_ints ridge = dk_ints_load(out->ridge + at) + (shore * 3 >> 4);
        const dk_ints range = range_strength(ridge, dk_ints_load(job->uplift + at), lowland, crest);
        dk_ints_store(out->ridge + at, ridge);
        dk_ints_store(out->range + at, range);
        dk_ints_store(out->height + at, lowland + (range & dk_above(lowland, 0)));
    }
}

DK_DISPATCH(compute_relief, const relief_job *)

void dk_land_relief(const dk_land *land, const dk_points *points, dk_relief *out) {
    relief_job job; /* An initialiser would clear the arrays. */
    job.land = land;
    job.count = points->count;
    job.out = out;
    dk_noise_sample(&land->layers[DK_LAYER_CONTINENT], land->isa, points, job.continent);
    dk_noise_sample(&land->layers[DK_LAYER_SHORE], land->isa, points, job.shore);
    dk_noise_sample(&land->layers[DK_LAYER_UPLIFT], land->isa, points, job.uplift);
    dk_noise_sample(&land->layers[DK_LAYER_RIDGE], land->isa, points, out->ridge);
    compute_relief_on(land->isa, &job);
}
