/* Vector code, written once with GCC's vector extensions and compiled for each instruction set. */
#ifndef BASE_VECTOR_H
#define BASE_VECTOR_H

#include <stdint.h>
#include <string.h>

/* All give the same results. */
typedef enum dk_isa {
    DK_ISA_SCALAR,   /* Plain reference code for noise and masks; otherwise as the next. */
    DK_ISA_BASELINE, /* What every processor of the target has, such as SSE2 or NEON. */
    DK_ISA_AVX2
} dk_isa;

/* The best that this processor has, unless the build has -DDK_SCALAR. */
static inline dk_isa dk_isa_best(void) {
#if defined(DK_SCALAR)
    return DK_ISA_SCALAR;
#elif defined(__x86_64__)
    return __builtin_cpu_supports("avx2") ? DK_ISA_AVX2 : DK_ISA_BASELINE;
#else
    return DK_ISA_BASELINE;
#endif
}

#ifdef __x86_64__
#define DK_AVX2 __attribute__((target("avx2")))
#else
#define DK_AVX2
#endif

/* Code that takes on the instruction set of its caller. No vector crosses a real call, so the
 * warning that their calling convention varies does not apply. */
#define DK_KERNEL static inline __attribute__((always_inline))
#pragma GCC diagnostic ignored "-Wpsabi"

/* Defines `kernel_on(isa, job)`, which runs `kernel(job)` as compiled for that instruction set. */
#define DK_DISPATCH(kernel, job_pointer)                                                           \
    DK_AVX2 static void kernel##_avx2(job_pointer job) {                                           \
        kernel(job);                                                                               \
    }                                                                                              \
    static void kernel##_on(dk_isa isa, job_pointer job) {                                         \
        if (isa == DK_ISA_AVX2)                                                                    \
            kernel##_avx2(job);                                                                    \
        else                                                                                       \
            kernel(job);                                                                           \
    }

enum { DK_LANES = 8 };

typedef int32_t dk_ints __attribute__((vector_size(4 * DK_LANES)));
typedef uint32_t dk_uints __attribute__((vector_size(4 * DK_LANES)));

/* The length of an array that kernels can work through in whole vectors. */
#define DK_WHOLE_LANES(count) (((count) + DK_LANES - 1) / DK_LANES * DK_LANES)

DK_KERNEL dk_ints dk_ints_load(const int32_t *from) {
    dk_ints lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

DK_KERNEL void dk_ints_store(int32_t *to, dk_ints lanes) {
    memcpy(to, &lanes, sizeof lanes);
}

DK_KERNEL dk_ints dk_splat(int32_t value) {
    return (dk_ints){0} + value;
}

/* All ones in the lanes that are below zero. Where the processor's vectors are narrower than
 * these, GCC splits a shift in two, but would take `<` apart lane by lane. */
DK_KERNEL dk_ints dk_negative(dk_ints value) {
    return value >> 31;
}

DK_KERNEL dk_ints dk_above(dk_ints value, int32_t limit) {
    return dk_negative(limit - value);
}

DK_KERNEL dk_ints dk_abs(dk_ints value) {
    return (value ^ dk_negative(value)) - dk_negative(value);
}

/* Holds each lane within 0 .. max. */
DK_KERNEL dk_ints dk_clamp(dk_ints value, int32_t max) {
    const dk_ints over = (value & ~dk_negative(value)) - max;
    return (over & dk_negative(over)) + max;
}

#endif
