#pragma once

/// Before the definition of a hot function: also compiles it, and what it calls, for AVX2, and picks that at load time
/// where the processor has it. Each lane does the same IEEE operations either way, so the bits are the same.
#if defined(__x86_64__) && defined(__gnu_linux__) && !defined(__clang__) && defined(__OPTIMIZE__) &&                   \
    !defined(__SANITIZE_THREAD__)
#define PLAYBENCH_WIDE_LOOPS __attribute__((flatten, target_clones("avx2", "default")))
#else
#define PLAYBENCH_WIDE_LOOPS
#endif
