#include "base/platform.h"

#include <stdlib.h>

#ifdef _WIN32
#include <limits.h>
#include <windows.h>
#else
#include <iconv.h>
#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

/* In a virtual machine CPUID is slower than a sudoku, so use what glibc has already asked. */
#if !defined(CX_X86_KERNELS)
#define HAS(glibc_name, compiler_name) false
#elif __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#define HAS(glibc_name, compiler_name) CPU_FEATURE_ACTIVE(glibc_name)
#else
#define HAS(glibc_name, compiler_name) __builtin_cpu_supports(compiler_name)
#endif

bool cx_runs_avx2(void)
{
    return HAS(AVX2, "avx2") && HAS(BMI1, "bmi") && HAS(BMI2, "bmi2") && HAS(POPCNT, "popcnt");
}

bool cx_runs_avx512(void)
{
    return HAS(AVX512F, "avx512f") && HAS(AVX512BW, "avx512bw") && HAS(AVX512DQ, "avx512dq") &&
           HAS(AVX512VL, "avx512vl");
}

void *cx_malloc_huge(size_t size)
{
#ifdef __linux__
    void *block = aligned_alloc(CX_HUGE_PAGE, size);
    if (block)
        madvise(block, size, MADV_HUGEPAGE);
    return block;
#else
    return malloc(size);
#endif
}

int cx_allowed_cores(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
#ifdef _WIN32
    /* A mask covers only one group, of up to 64. */
    DWORD_PTR allowed, all;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) && allowed != all)
        return __builtin_popcountll(allowed);
    long online = (long)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
#else
    long online = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    return online < 1 ? 1 : (int)online;
}

#ifdef _WIN32

/* Windows numbers its encodings. A name that ends in a number adds that to `page`. */
static UINT code_page_of(const char *name)
{
    static const struct {
        const char *name;
        UINT page;
    } encodings[] = {
        {"UTF-8", CP_UTF8}, {"UTF8", CP_UTF8},    {"CP", 0},         {"Windows-", 0},
        {"IBM", 0},         {"ISO-8859-", 28590}, {"KOI8-R", 20866}, {"KOI8-U", 21866},
        {"Shift_JIS", 932}, {"EUC-JP", 20932},    {"EUC-KR", 949},   {"GBK", 936},
        {"GB2312", 936},    {"GB18030", 54936},   {"Big5", 950},     {"Macintosh", 10000}};
    cx_span given = cx_span_of(name);
    for (size_t i = 0; i < CX_COUNT_OF(encodings); i++) {
        if (!cx_span_starts_with(given, encodings[i].name))
            continue;
        cx_span rest = cx_span_after(given, strlen(encodings[i].name));
        uint64_t number = 0;
        if (rest.size == 0 || (cx_span_to_number(rest, &number) && number < USHRT_MAX))
            return encodings[i].page + (UINT)number;
    }
    return 0;
}

static bool add_narrowed(UINT page, const wchar_t *wide, int count, cx_buffer *out)
{
    int room = 4 * count;
    BOOL is_lossy = FALSE;
    char *end = cx_buffer_extend(out, (size_t)room);
    if (!end)
        return false;
    int size = page == CP_UTF8 ? WideCharToMultiByte(page, 0, wide, count, end, room, NULL, NULL)
                               : WideCharToMultiByte(page, WC_NO_BEST_FIT_CHARS, wide, count, end,
                                                     room, NULL, &is_lossy);
    out->size -= (size_t)(room - size);
    return size > 0 && !is_lossy;
}

bool cx_recode(const char *from, const char *to, cx_span bytes, cx_buffer *out)
{
    /* The lowest numbers stand for whatever the user's settings are. */
    UINT source = code_page_of(from), target = code_page_of(to);
    if (source <= CP_SYMBOL || target <= CP_SYMBOL || bytes.size > INT_MAX / 4)
        return false;
    if (bytes.size == 0)
        return true;
    int size = (int)bytes.size;
    wchar_t *wide = malloc(bytes.size * sizeof *wide);
    out->failed |= !wide;
    int count =
        wide ? MultiByteToWideChar(source, MB_ERR_INVALID_CHARS, bytes.data, size, wide, size) : 0;
    bool whole = count > 0 && add_narrowed(target, wide, count, out);
    free(wide);
    return whole;
}

bool cx_recode_utf16(cx_span units, bool is_little_endian, cx_buffer *out)
{
    char *wide = units.size <= INT_MAX / 4 ? malloc(units.size) : NULL;
    if (wide && is_little_endian)
        memcpy(wide, units.data, units.size);
    else if (wide)
        _swab((char *)units.data, wide, (int)units.size);
    bool whole = wide && add_narrowed(CP_UTF8, (wchar_t *)wide, (int)units.size / 2, out);
    free(wide);
    return whole;
}

#else

bool cx_recode(const char *from, const char *to, cx_span bytes, cx_buffer *out)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;
    size_t room = 4 * bytes.size; /* the most that UTF-8 takes */
    char *next = (char *)bytes.data, *end = cx_buffer_extend(out, room);
    bool whole = end && iconv(converter, &next, &bytes.size, &end, &room) == 0 &&
                 iconv(converter, NULL, NULL, &end, &room) == 0;
    out->size -= end ? room : 0;
    iconv_close(converter);
    return whole;
}

bool cx_recode_utf16(cx_span units, bool is_little_endian, cx_buffer *out)
{
    iconv_t converter = iconv_open("UTF-8", is_little_endian ? "UTF-16LE" : "UTF-16BE");
    if ((intptr_t)converter == -1)
        return false;
    size_t room = units.size / 2 * 3;
    char *next = (char *)units.data, *end = cx_buffer_extend(out, room);
    while (end && iconv(converter, &next, &units.size, &end, &room) != 0) {
        memcpy(end, (const uint8_t[]){0xEF, 0xBF, 0xBD}, 3);
        end += 3, room -= 3;
        next += 2, units.size -= 2;
    }
    out->size -= end ? room : 0;
    iconv_close(converter);
    return end != NULL;
}

#endif
