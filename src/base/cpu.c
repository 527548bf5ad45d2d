#include "base/cpu.h"

#include <stdlib.h>

#include "base/compiler.h"
#include "base/span.h"

static const char *const names[] = {CX_PATH_NAMES};

#ifdef CX_X86_KERNELS

/* In a virtual machine CPUID is slower than a sudoku, so use what glibc has already asked. */
#if __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#define HAS(glibc_name, compiler_name) CPU_FEATURE_ACTIVE(glibc_name)
#else
#define HAS(glibc_name, compiler_name) __builtin_cpu_supports(compiler_name)
#endif

static cx_cpu best_supported(void)
{
    if (!HAS(AVX2, "avx2") || !HAS(BMI1, "bmi") || !HAS(BMI2, "bmi2") || !HAS(POPCNT, "popcnt"))
        return CX_CPU_SCALAR;
#ifndef CX_EMULATE_AVX512
    if (!HAS(AVX512F, "avx512f") || !HAS(AVX512BW, "avx512bw") || !HAS(AVX512DQ, "avx512dq") ||
        !HAS(AVX512VL, "avx512vl"))
        return CX_CPU_AVX2;
#endif
    return CX_CPU_AVX512;
}

cx_cpu cx_cpu_narrowed(cx_cpu cpu)
{
    (void)cpu;
    return CX_CPU_SCALAR;
}

#else

/* In the other families every processor can take every path. */
static cx_cpu best_supported(void)
{
    return (cx_cpu)(CX_COUNT_OF(names) - 1);
}

cx_cpu cx_cpu_narrowed(cx_cpu cpu)
{
    return cpu;
}

#endif

const char *cx_cpu_name(cx_cpu cpu)
{
    return names[cpu];
}

cx_cpu cx_cpu_detect(void)
{
    cx_cpu best = best_supported();
    const char *cap = getenv("CRUXEL_CPU");
    for (cx_cpu cpu = CX_CPU_SCALAR; cap && cpu < best; cpu++)
        if (cx_span_is(cx_span_of(cap), cx_cpu_name(cpu)))
            return cpu;
    return best;
}
