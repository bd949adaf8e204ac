/* Prints how the reference's time and memory grow with the size of a template. Each run is a process of its own, as it
 * is for someone who checks one file, and the time is the processor time of that one request. */
#include "tests/reference/ask.h"

#include <glib/gstdio.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REPEATS = 15 };

struct cost {
    double milliseconds;
    long megabytes;
};

/* False if the template is not accepted. */
static bool run_once(struct cost *cost) {
    pid_t child = fork();
    if (child == 0)
        _exit(strcmp(result_of(ask_file("main.yaml", ",\"want\":[\"outputs\"]")), "accepted") != 0);
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        return false;
    double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec);
    *cost = (struct cost){seconds * 1e3 + (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3,
                          usage.ru_maxrss / 1024};
    return true;
}

static bool measure(enum chain chain, unsigned length) {
    g_autofree char *text = chain_template(chain, length);
    struct cost best = {G_MAXDOUBLE, 0}, cost;
    if (!g_file_set_contents("main.yaml", text, -1, NULL))
        return false;
    for (int i = 0; i < REPEATS; i++) {
        if (!run_once(&cost))
            return false;
        best = cost.milliseconds < best.milliseconds ? cost : best;
    }
    printf("%-16s %7u %10.1f %8ld\n", chain_name(chain), length, best.milliseconds, best.megabytes);
    return true;
}

int main(void) {
    g_autofree char *directory = g_dir_make_tmp("reference-benchmark-XXXXXX", NULL);
    /* The first request loads the plugin and its libraries, which is not measured. */
    bool measured = directory && chdir(directory) == 0 && ask(HEADER, "");
    printf("%-16s %7s %10s %8s\n", "chain", "nodes", "best ms", "peak MB");
    for (enum chain chain = 0; chain < CHAINS && measured; chain++)
        measured = measure(chain, 1000) && measure(chain, 10000);
    if (directory && chdir(directory) == 0) {
        g_remove("main.yaml");
        g_rmdir(directory);
    }
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
