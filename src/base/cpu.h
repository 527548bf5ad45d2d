/*
 * Choosing a code path at run time.
 *
 * The build compiles each file named *_kernel.c once for each path of the processor's family, with
 * CX_KERNEL_PATH set to the path's name, and CX_KERNEL_SCALAR, CX_KERNEL_AVX2 or the like defined.
 *
 *     typedef void cx_thing_fn(int argument);        in the header
 *     CX_DECLARE_KERNEL(cx_thing_fn, cx_thing);
 *     void CX_KERNEL(cx_thing)(int argument) {...}   in thing_kernel.c
 *     CX_PICK_KERNEL(cpu, cx_thing)(42);             in the caller
 */
#ifndef CX_BASE_CPU_H
#define CX_BASE_CPU_H

/* Each family numbers its own paths from 0, the slowest first. */
typedef enum cx_cpu {
    CX_CPU_SCALAR = 0,
    CX_CPU_AVX2 = 1,   /* with BMI1, BMI2 and POPCNT */
    CX_CPU_AVX512 = 2, /* F, BW, DQ and VL */
    CX_CPU_NEON = 1,
    CX_CPU_SIMD128 = 0, /* WebAssembly has no other, which keeps the download small */
} cx_cpu;

/* The best path that both the processor and CRUXEL_CPU allow. */
cx_cpu cx_cpu_detect(void);
const char *cx_cpu_name(cx_cpu cpu);

/* The best path up to `cpu` whose vectors have 128 bits. Every family has one. */
cx_cpu cx_cpu_narrowed(cx_cpu cpu);

#define CX_JOIN_EXPANDED(name, path) name##_##path
#define CX_JOIN(name, path) CX_JOIN_EXPANDED(name, path)
#define CX_KERNEL(name) CX_JOIN(name, CX_KERNEL_PATH)

#if defined(CX_X86_KERNELS)
#define CX_PATH_NAMES "scalar", "avx2", "avx512"
#define CX_DECLARE_KERNEL(type, name) extern type name##_scalar, name##_avx2, name##_avx512
#define CX_PICK_KERNEL(cpu, name) \
    ((cpu) == CX_CPU_AVX512 ? name##_avx512 : (cpu) == CX_CPU_AVX2 ? name##_avx2 : name##_scalar)
#elif defined(CX_ARM_KERNELS)
#define CX_PATH_NAMES "scalar", "neon"
#define CX_DECLARE_KERNEL(type, name) extern type name##_scalar, name##_neon
#define CX_PICK_KERNEL(cpu, name) ((cpu) == CX_CPU_NEON ? name##_neon : name##_scalar)
#elif defined(CX_WASM_KERNELS)
#define CX_PATH_NAMES "simd128"
#define CX_DECLARE_KERNEL(type, name) extern type name##_simd128
#define CX_PICK_KERNEL(cpu, name) ((void)(cpu), name##_simd128)
#else
#define CX_PATH_NAMES "scalar"
#define CX_DECLARE_KERNEL(type, name) extern type name##_scalar
#define CX_PICK_KERNEL(cpu, name) ((void)(cpu), name##_scalar)
#endif

#endif
