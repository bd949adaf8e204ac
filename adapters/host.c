/* tosca-conform-host LIBRARY CONFIG: a worker that hands each request to a plugin, so that its crash costs one case. */
#include "adapters/plugin.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { EXIT_SETUP = 2, EXIT_NO_REPLY = 3 };

/* Outside a string JSON's newlines are only white space, and inside one it has none. */
static void write_on_one_line(const char *reply, FILE *out) {
    while (*reply) {
        size_t length = strcspn(reply, "\n");
        fwrite(reply, 1, length, out);
        reply += length;
        if (*reply == '\n' && *++reply)
            fputc(' ', out);
    }
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("tosca-conform starts this program itself\n", stderr);
        return EXIT_SETUP;
    }
    /* The protocol moves to descriptors of its own, so that the plugin may print and read as it likes. */
    FILE *in = fdopen(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3), "r"),
         *out = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3), "w");
    if (!in || !out || !freopen("/dev/null", "r", stdin) || dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
        perror("tosca-conform-host");
        return EXIT_SETUP;
    }
    struct plugin plugin;
    const char *cause = plugin_open(&plugin, argv[1], argv[2]);
    if (cause) {
        fprintf(stderr, "cannot use the plugin %s: %s\n", argv[1], cause);
        return EXIT_SETUP;
    }
    char *request = NULL;
    size_t room = 0;
    int status = EXIT_SUCCESS;
    while (status == EXIT_SUCCESS && getline(&request, &room, in) > 0) {
        request[strcspn(request, "\n")] = '\0';
        char *reply = plugin_invoke(&plugin, request);
        if (reply) {
            write_on_one_line(reply, out);
            /* Before the line ends, so that a crash in freeing the reply belongs to this case. */
            plugin_release(&plugin, reply);
            fputc('\n', out);
            fflush(out);
        } else {
            fputs("the plugin's invoke gave no reply\n", stderr);
            status = EXIT_NO_REPLY;
        }
    }
    free(request);
    plugin_close(&plugin);
    return status;
}
