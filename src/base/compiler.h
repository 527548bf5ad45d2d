/* The few compiler extensions that the project relies on. GCC and Clang have them all. */
#ifndef CX_BASE_COMPILER_H
#define CX_BASE_COMPILER_H

/* To GCC, "printf" is the system's own dialect, which on Windows has no %zu. */
#ifdef __clang__
#define CX_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define CX_PRINTF(format_index) \
    __attribute__((format(gnu_printf, format_index, (format_index) + 1)))
#endif

#define CX_INLINE static inline __attribute__((always_inline))
#define CX_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

#define CX_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define CX_MIN(a, b) ((a) < (b) ? (a) : (b))
#define CX_MAX(a, b) ((a) > (b) ? (a) : (b))

/* In place of llround: loading libm would add a fifth to the time of a small solve. */
static inline long long cx_rounded(double number)
{
    return (long long)(number < 0 ? number - 0.5 : number + 0.5);
}

#if defined(__SANITIZE_ADDRESS__)
#define CX_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define CX_ADDRESS_SANITIZER
#endif
#endif

#endif
