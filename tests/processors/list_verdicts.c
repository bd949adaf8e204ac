/* Prints "version VERSION" and then "CASE VERDICT" for each case of a JSON report. */
#include "runner/base/json.h"

#include <stdio.h>

int main(int argc, char **argv) {
    json_auto_t *report = argc == 2 ? json_load_file(argv[1], JSON_ALLOW_NUL, NULL) : NULL;
    if (!report) {
        fputs("usage: list_verdicts REPORT\n", stderr);
        return 2;
    }
    const char *version = json_get_text(json_object_get(report, "processor"), "version");
    printf("version %s\n", version ? version : "");
    json_t *each;
    size_t i;
    json_array_foreach (json_object_get(report, "cases"), i, each)
        printf("%s %s\n", json_get_text(each, "id"), json_get_text(each, "verdict"));
    return 0;
}
