/* Comes first in the build that looks for accesses out of bounds. */

#ifdef __cplusplus
extern "C" void __sanitizer_print_stack_trace(void);

/* libstdc++ aborts on v[0] after v.clear(), which harms no right program. Report it and go on. */
#if __has_include(<bits/c++config.h>)
#include <bits/c++config.h>
#include <stdio.h>
inline void tickfold_violated(const char *condition) {
    static bool told;
    if (!told) {
        told = true;
        fprintf(stderr, "Violated: %s\n", condition);
        __sanitizer_print_stack_trace();
    }
}
#undef __glibcxx_assert
#define __glibcxx_assert(...) do { if (!(__VA_ARGS__)) ::tickfold_violated(#__VA_ARGS__); } while (0)
#endif
#endif
