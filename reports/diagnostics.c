#include "reports/diagnostics.h"

#include "reports/terminal.h"
#include "runner/base/json.h"
#include "runner/base/text.h"

#include <string.h>

enum { LONGEST_MESSAGE = 1000, CHARACTERS_BEFORE = 80, CHARACTERS_SHOWN = 160, GUTTER = 5 };

static const char *const verdict_words[] = {"conforms", "does not conform", "cannot be judged"};

/* White space as wide as the clean text. */
static void write_indent(FILE *out, const char *text) {
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        fputs(character == '\t'                  ? "\t"
              : g_unichar_iszerowidth(character) ? ""
              : g_unichar_iswide(character)      ? "  "
                                                 : " ",
              out);
    }
}

/* Of a long line, the part around the column. */
static void write_source(FILE *out, const struct diagnostic *diagnostic) {
    g_autofree char *line = g_utf8_make_valid(diagnostic->source, -1);
    glong length = g_utf8_strlen(line, -1), column = CLAMP((glong)diagnostic->at.column - 1, 0, length);
    glong start = length > CHARACTERS_SHOWN ? MAX(column - CHARACTERS_BEFORE, 0) : 0;
    glong end = MIN(start + CHARACTERS_SHOWN, length);
    g_autofree char *shown = g_utf8_substring(line, start, end), *before = g_utf8_substring(line, start, column);
    g_autofree char *number = g_strdup_printf("%*u", GUTTER, diagnostic->at.line);
    terminal_paint(out, COLOUR_FAINT, "%s | ", number);
    terminal_print(out, "%s%s%s\n", start ? "..." : "", shown, end < length ? "..." : "");
    if (!diagnostic->at.column)
        return;
    g_autofree char *clean = text_clean(before, -1, G_MAXSIZE);
    terminal_paint(out, COLOUR_FAINT, "%*s | %s", (int)strlen(number), "", start ? "   " : "");
    write_indent(out, clean);
    terminal_paint(out, COLOUR_GREEN, "^");
    fputc('\n', out);
}

static void write_note(FILE *out, const char *label, const char *text) {
    if (!text)
        return;
    g_autofree char *line = text_one_line(text, LONGEST_MESSAGE);
    terminal_paint(out, COLOUR_FAINT, "%*s = %s: ", GUTTER, "", label);
    fprintf(out, "%s\n", line);
}

static char *describe_place(const struct diagnostic *diagnostic) {
    g_autoptr(GString) place = g_string_new(diagnostic->at.file);
    if (diagnostic->member)
        g_string_append_printf(place, "(%s)", diagnostic->member);
    if (diagnostic->at.line)
        g_string_append_printf(place, ":%u", diagnostic->at.line);
    if (diagnostic->at.line && diagnostic->at.column)
        g_string_append_printf(place, ":%u", diagnostic->at.column);
    return text_one_line(place->str, LONGEST_MESSAGE);
}

static void write_diagnostic(FILE *out, const struct diagnostic *diagnostic) {
    const struct cited *broken = diagnostic->clauses;
    g_autofree char *place = describe_place(diagnostic), *message = text_one_line(diagnostic->message, LONGEST_MESSAGE);
    g_autofree char *id = broken->id ? text_one_line(broken->id, LONGEST_MESSAGE) : NULL;
    terminal_paint(out, COLOUR_BOLD, "%s: ", place);
    terminal_paint(out, diagnostic->is_fault ? COLOUR_RED : COLOUR_YELLOW, diagnostic->is_fault ? "error: " : "note: ");
    fprintf(out, "%s%s%s%s\n", message, id ? " [" : "", id ? id : "", id ? "]" : "");
    if (diagnostic->source)
        write_source(out, diagnostic);
    write_note(out, "rule", broken->rule);
    for (const struct cited *via = broken + 1; id && via->id; via++) {
        g_autofree char *text = g_strdup_printf("%s%s[%s]", via->rule ? via->rule : "", via->rule ? " " : "", via->id);
        write_note(out, "applied by", text);
    }
    write_note(out, "see", broken->url);
    write_note(out, "hint", diagnostic->hint);
}

void diagnostics_write_terminal(FILE *out, const struct inspection *inspection) {
    static const enum colour colours[] = {COLOUR_GREEN, COLOUR_RED, COLOUR_YELLOW};
    unsigned faults = 0;
    for (guint i = 0; i < inspection->diagnostics->len; i++) {
        const struct diagnostic *diagnostic = inspection->diagnostics->pdata[i];
        write_diagnostic(out, diagnostic);
        faults += diagnostic->is_fault;
    }
    g_autofree char *path = text_one_line(inspection->path, LONGEST_MESSAGE);
    fprintf(out, "%s: ", path);
    terminal_paint(out, colours[inspection->verdict], "%s", verdict_words[inspection->verdict]);
    if (faults)
        fprintf(out, " (%u %s)", faults, faults == 1 ? "error" : "errors");
    fputc('\n', out);
}

static json_t *position(unsigned number) {
    return number ? json_integer(number) : NULL;
}

static json_t *diagnostic_to_json(const struct diagnostic *diagnostic) {
    const struct cited *broken = diagnostic->clauses;
    json_t *via = broken->id && broken[1].id ? json_array() : NULL;
    for (const struct cited *cited = broken + 1; via && cited->id; cited++)
        json_array_append_new(via, json_text(cited->id));
    return json_pack("{ss so so* so* so* so so* so* so* so* so*}", "severity", diagnostic->is_fault ? "error" : "note",
                     "file", json_text(diagnostic->at.file), "member", json_text(diagnostic->member), "line",
                     position(diagnostic->at.line), "column", position(diagnostic->at.column), "message",
                     json_text(diagnostic->message), "clause", json_text(broken->id), "rule", json_text(broken->rule),
                     "url", json_text(broken->url), "via", via, "hint", json_text(diagnostic->hint));
}

json_t *diagnostics_to_json(const struct inspection *inspection) {
    json_t *diagnostics = json_array();
    for (guint i = 0; i < inspection->diagnostics->len; i++)
        json_array_append_new(diagnostics, diagnostic_to_json(inspection->diagnostics->pdata[i]));
    return json_pack("{so ss so}", "file", json_text(inspection->path), "verdict", verdict_words[inspection->verdict],
                     "diagnostics", diagnostics);
}
