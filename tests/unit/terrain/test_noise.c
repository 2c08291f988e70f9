#include <stdlib.h>

#include "terrain/maps.h"

static void vectors_give_the_same_bits_as_scalars(void **state) {
    dk_rng rng = dk_rng_from_seed("noise");
    for (int count = 1; count <= DK_MAX_POINTS; count++) {
        const int wavelength = dk_rng_range(&rng, 2, 600);
        const dk_noise noise = dk_noise_create(&rng, wavelength, 1 + count % 6);
        dk_points points;
        for (int i = 0; i < count; i++) {
            const uint64_t bits = dk_rng_next(&rng);
            dk_points_set(&points, i, (int32_t)(uint32_t)bits, (int32_t)(uint32_t)(bits >> 32));
        }
        dk_points_finish(&points, count);
        int32_t scalar[DK_MAX_POINTS], vector[DK_MAX_POINTS];
        dk_noise_sample(&noise, DK_ISA_SCALAR, &points, scalar);
        for (int i = 0; i < count; i++) assert_true(abs(scalar[i]) < 16384);
        for (dk_isa isa = DK_ISA_BASELINE; isa <= dk_isa_best(); isa++) {
            memset(vector, 0, sizeof vector);
            dk_noise_sample(&noise, isa, &points, vector);
            assert_memory_equal(vector, scalar, (size_t)count * sizeof *vector);
        }
    }
}

static void sample_row(const dk_noise *noise, dk_coords from, int32_t *out) {
    dk_points points;
    for (int i = 0; i < DK_MAX_POINTS; i++) dk_points_set(&points, i, from.x + i, from.y);
    dk_points_finish(&points, DK_MAX_POINTS);
    dk_noise_sample(noise, dk_isa_best(), &points, out);
}

static void it_is_smooth_where_its_coordinates_wrap(void **state) {
    dk_rng rng = dk_rng_from_seed("wrap");
    for (int round = 0; round < 200; round++) {
        dk_noise noise = dk_noise_create(&rng, 100, 1);
        noise.u0 = noise.v0 = 0;
        int32_t row[DK_MAX_POINTS];
        sample_row(&noise, (dk_coords){-DK_MAX_POINTS / 2, round - 100}, row);
        int steepest = 0;
        for (int i = 1; i < DK_MAX_POINTS; i++)
            if (abs(row[i] - row[i - 1]) > steepest) steepest = abs(row[i] - row[i - 1]);
        assert_in_range(steepest, 10, 300);
    }
}

static void moving_keeps_the_value_at_the_pivot(void **state) {
    dk_rng rng = dk_rng_from_seed("move");
    const dk_noise noise = dk_noise_create(&rng, 50, 3);
    int32_t before[DK_MAX_POINTS], after[DK_MAX_POINTS];
    sample_row(&noise, (dk_coords){70000, -9}, before);

    dk_noise moved = noise;
    dk_noise_move(&moved, (dk_coords){70000, -9}, (dk_coords){5, 6}, 1000);
    sample_row(&moved, (dk_coords){5, 6}, after);
    assert_memory_equal(after, before, sizeof after);

    dk_noise_move(&moved, (dk_coords){5, 6}, (dk_coords){5, 6}, 2000);
    sample_row(&moved, (dk_coords){5, 6}, after);
    for (size_t i = 0; i < 50; i++) assert_true(abs(after[2 * i] - before[i]) < 50);

    dk_noise_zero_at(&moved, (dk_coords){5, 6});
    sample_row(&moved, (dk_coords){5, 6}, after);
    assert_int_equal(after[0], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vectors_give_the_same_bits_as_scalars),
        cmocka_unit_test(it_is_smooth_where_its_coordinates_wrap),
        cmocka_unit_test(moving_keeps_the_value_at_the_pivot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
