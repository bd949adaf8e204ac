#include "reports/markdown_text.h"

#include "runner/base/text.h"

#include <string.h>

char *markdown_escape(const char *text, size_t limit) {
    g_autofree char *line = g_strdelimit(text_clean(text, -1, limit), "\n\t", ' ');
    GString *out = g_string_new(NULL);
    for (const char *at = line; *at; at++) {
        const char *entity = *at == '<' ? "&lt;" : *at == '>' ? "&gt;" : *at == '&' ? "&amp;" : NULL;
        /* GitHub links bare addresses and mentions after it has undone escapes, so a word joiner breaks those up. */
        bool links = at > line && (at[-1] == '@' || (at[-1] == ':' && *at == '/') || (*at == '.' && at[-1] == 'w'));
        g_string_append(out, links ? "&#8288;" : "");
        if (strchr("\\`*_[]|~#!$", *at))
            g_string_append_c(out, '\\');
        g_string_append_len(out, entity ? entity : at, entity ? -1 : 1);
    }
    return g_string_free(out, FALSE);
}
