/* Runs main in a thread with STACK_BYTES of stack. It is linked in with --wrap=main. */
#include <pthread.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif
int __real_main(int, char **);

static void *run_main(void *words) { exit(__real_main(1, (char **)words)); }

int __wrap_main(int count, char **words) {
    pthread_attr_t large;
    pthread_t thread;
    pthread_attr_init(&large);
    pthread_attr_setstacksize(&large, STACK_BYTES);
    if (pthread_create(&thread, &large, run_main, words)) return __real_main(count, words);
    return pthread_join(thread, NULL);
}
#ifdef __cplusplus
}
#endif
