/* fake-process TEMPER is a worker. fake-process TEMPER FILE [INPUTS] answers one file with its exit status. */
#include "runner/base/json.h"
#include "tests/fakes/fake.h"

#include <stdio.h>
#include <string.h>

enum { EXIT_NONSENSE = 42 };

static int serve(const char *temper) {
    g_autofree char *request = NULL;
    for (size_t room = 0; getline(&request, &room, stdin) > 0;) {
        enum fake_fault fault;
        g_autofree char *reply = fake_reply(temper, request, &fault);
        fake_misbehave(fault);
        puts(reply);
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}

static int answer(const char *temper, const char *path, const char *given) {
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return EXIT_NONSENSE;
    enum fake_fault fault;
    json_auto_t *inputs = json_parse(given, strlen(given), NULL);
    json_auto_t *reply = fake_process(temper, text, inputs, &fault);
    fake_misbehave(fault);
    const char *words = json_string_value(json_at_pointer(reply, "/diagnostics/0/message"));
    if (words)
        fprintf(stderr, "%s: %s\n", path, words);
    else
        json_dumpf(reply, stdout, 0);
    return fault == FAKE_NONSENSE || fault == FAKE_TWICE || fault == FAKE_OTHER_ID ? EXIT_NONSENSE : words != NULL;
}

int main(int argc, char **argv) {
    if (argc < 2)
        return EXIT_NONSENSE;
    return argc == 2 ? serve(argv[1]) : answer(argv[1], argv[2], argc > 3 ? argv[3] : "{}");
}
