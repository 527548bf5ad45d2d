#include "base/cpu.h"

#include <stdlib.h>

#include "base/compiler.h"
#include "base/platform.h"
#include "base/span.h"

static const char *const names[] = {CX_PATH_NAMES};

#ifdef CX_X86_KERNELS

static cx_cpu best_supported(void)
{
    if (!cx_runs_avx2())
        return CX_CPU_SCALAR;
#ifndef CX_EMULATE_AVX512
    if (!cx_runs_avx512())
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
