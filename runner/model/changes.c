#include "runner/model/changes.h"

const char *const change_kind_names[] = {"regressed", "fixed", "new", "edited", "gone", "answered otherwise", NULL};

char *changes_describe(const struct changes *changes) {
    GString *text = g_string_new(NULL);
    for (int kind = 0; kind < CHANGE_KINDS; kind++)
        if (kind != CHANGE_OTHERWISE || changes->lists[kind]->len)
            g_string_append_printf(text, "%s%u %s", kind ? ", " : "", changes->lists[kind]->len,
                                   change_kind_names[kind]);
    g_string_append_printf(text, "; %u known %s", changes->known, changes->known == 1 ? "failure" : "failures");
    return g_string_free(text, FALSE);
}
