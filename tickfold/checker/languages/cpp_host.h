/* Makes a C or C++ program a host, as hosts.py describes. It is compiled by itself, with FLOOD.
   A request is the microseconds allowed, and then each site's number and its choice.
   It does without `read` and `open`, as the program may have its own. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef _WIN32
#include <windows.h>
#define NOWHERE "NUL"
#else
#define NOWHERE "/dev/null"
#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#endif

int tickfold_chosen[1 << 15];
static char request[1 << 16];

#ifdef _WIN32
static DWORD WINAPI stop_after(void *milliseconds) {
    Sleep((DWORD)(size_t)milliseconds + 50);
    return TerminateProcess(GetCurrentProcess(), 1);
}

static void limit(long microseconds) {
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
    CreateThread(0, 0, stop_after, (void *)(size_t)(microseconds / 1000), 0, 0);
}
#else
static void lower(int resource, rlim_t most) {
    struct rlimit both = {most, most};
    setrlimit(resource, &both);
}

static long allowed;

/* A timer of CPU time would fire only on a tick of the kernel, and most runs are far shorter. */
static void stop_if_late(int number) {
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
    long seconds = used.ru_utime.tv_sec + used.ru_stime.tv_sec;
    if (seconds * 1000000 + used.ru_utime.tv_usec + used.ru_stime.tv_usec > allowed) _exit(1);
}

static void limit(long microseconds) {
    static struct sigaction action;
    struct itimerval often = {{0, 500}, {microseconds / 1000000, microseconds % 1000000}};
    lower(RLIMIT_CORE, 0);
    lower(RLIMIT_FSIZE, FLOOD);
    lower(RLIMIT_STACK, 16 << 20);
    allowed = microseconds;
    action.sa_handler = stop_if_late;
    action.sa_flags = SA_RESTART;
    sigaction(SIGALRM, &action, 0);
    setitimer(ITIMER_REAL, &often, 0);
}
#endif

#ifndef _WIN32
static void reply(int status, FILE *output, FILE *replies) {
    static char printed[FLOOD];
    long length = pread(fileno(output), printed, FLOOD, 0);
    if (length < 0 || ftruncate(fileno(output), 0)) _exit(1);
    fprintf(replies, "%s %ld\n", status ? "no" : "ok", length);
    fwrite(printed, 1, length, replies);
    fflush(replies);
}
#endif

/* It comes before the program's own globals, and returns in each process that is to run them.
   Windows cannot fork, so there a host serves one request. */
__attribute__((constructor(101))) static void serve(void) {
    char *next, *rest, input[32];
    long site;
#ifndef _WIN32
    unsetenv("LD_PRELOAD"); /* Or else a shell that the program starts would be a host too. */
#endif
    FILE *output = fopen("tickfold.out", "a+"), *replies = fopen("tickfold.replies", "ab");
    for (;;) {
        if (!fgets(request, sizeof request, stdin)) _exit(1);
        if (*request == '\n') {
            puts("");
            fflush(stdout);
            continue;
        }
#ifdef _WIN32
        break;
#else
        int status = 1;
        pid_t child = fork();
        if (!child) break;
        if (child > 0) waitpid(child, &status, 0);
        reply(status, output, replies);
#endif
    }
    snprintf(input, sizeof input, "%ld.in", strtol(request, &next, 10));
    limit(strtol(next, &next, 10));
    while (site = strtol(next, &rest, 10), rest != next)
        tickfold_chosen[site] = (int)strtol(rest, &next, 10);
    freopen(input, "r", stdin);
    dup2(fileno(output), 1);
    if (getenv("TICKFOLD_PRINT_REPORTS")) dup2(1, 2);
    else freopen(NOWHERE, "w", stderr);
}
