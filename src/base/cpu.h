/*
 * Choosing a code path at run time.
 *
 * The build compiles each file named *_kernel.c once for each path, with CX_KERNEL_PATH set to
 * scalar, avx2 or avx512, and CX_KERNEL_SCALAR, CX_KERNEL_AVX2 or CX_KERNEL_AVX512 defined.
 *
 *     typedef void cx_thing_fn(int argument);        in the header
 *     CX_DECLARE_KERNEL(cx_thing_fn, cx_thing);
 *     void CX_KERNEL(cx_thing)(int argument) {...}   in thing_kernel.c
 *     CX_PICK_KERNEL(cpu, cx_thing)(42);             in the caller
 */
#ifndef CX_BASE_CPU_H
#define CX_BASE_CPU_H

typedef enum cx_cpu {
    CX_CPU_SCALAR,
    CX_CPU_AVX2,   /* with BMI1, BMI2 and POPCNT */
    CX_CPU_AVX512, /* F, BW, DQ and VL */
} cx_cpu;

/* The best path that both the processor and CRUXEL_CPU allow. */
cx_cpu cx_cpu_detect(void);
const char *cx_cpu_name(cx_cpu cpu);

#define CX_JOIN_EXPANDED(name, path) name##_##path
#define CX_JOIN(name, path) CX_JOIN_EXPANDED(name, path)
#define CX_KERNEL(name) CX_JOIN(name, CX_KERNEL_PATH)

#ifdef CX_X86_KERNELS
#define CX_DECLARE_KERNEL(type, name) extern type name##_scalar, name##_avx2, name##_avx512
#define CX_PICK_KERNEL(cpu, name) \
    ((cpu) == CX_CPU_AVX512 ? name##_avx512 : (cpu) == CX_CPU_AVX2 ? name##_avx2 : name##_scalar)
#else
#define CX_DECLARE_KERNEL(type, name) extern type name##_scalar
#define CX_PICK_KERNEL(cpu, name) ((void)(cpu), name##_scalar)
#endif

#endif
