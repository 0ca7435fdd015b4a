// Tells the loader whether this processor can run the AVX2 build.
#include "kernel.h"

#ifdef __x86_64__
#include <cpuid.h>

static bool has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

// That build targets x86-64-v3, so the compiler may have used any of these.
EXPORT int runs_avx2(void) {
    unsigned a, b, c, d;
    const unsigned basic = bit_AVX | bit_FMA | bit_F16C | bit_MOVBE | bit_POPCNT | bit_OSXSAVE;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !has_all(c, basic)) return 0;
    if (!__get_cpuid(0x80000001, &a, &b, &c, &d) || !has_all(c, bit_LZCNT)) return 0;
    if (!__get_cpuid_count(7, 0, &a, &b, &c, &d)) return 0;
    if (!has_all(b, bit_AVX2 | bit_BMI | bit_BMI2)) return 0;
    // The system must also save the wide registers when it switches threads.
    const unsigned sse_and_avx_state = 6;
    __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    return has_all(a, sse_and_avx_state);
}
#else
EXPORT int runs_avx2(void) { return 0; }
#endif
