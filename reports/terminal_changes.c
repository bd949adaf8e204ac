/* A report's changes, and what to fix first, at a terminal. */
#include "reports/causes.h"
#include "reports/terminal.h"
#include "runner/base/text.h"
#include "runner/model/changes.h"

/* Regressions are always listed in full. */
enum { MOST_LISTED = 200, FIRST_CAUSES = 5, LONGEST_LINE = 160 };

static void write_list(FILE *out, enum change_kind kind, const GPtrArray *list) {
    static const enum colour colours[] = {COLOUR_RED, COLOUR_GREEN, COLOUR_BOLD, COLOUR_BOLD, COLOUR_BOLD, COLOUR_BOLD};
    terminal_paint(out, colours[kind], "Cases that are %s:\n", change_kind_names[kind]);
    guint shown = kind == CHANGE_REGRESSED ? list->len : MIN(list->len, MOST_LISTED);
    for (guint i = 0; i < shown; i++) {
        const struct change *change = list->pdata[i], *previous = i ? list->pdata[i - 1] : NULL;
        if (*change->clause && (!previous || !g_str_equal(previous->clause, change->clause)))
            terminal_print(out, "  %s\n", change->clause);
        g_autofree char *reason =
            text_one_line(change->now && change->now->reason ? change->now->reason : "", LONGEST_LINE);
        terminal_print(out, "    %s: %s%s%s", change->id, change->before ? verdict_names[change->before->verdict] : "",
                       change->before && change->now ? " -> " : "",
                       change->now ? verdict_names[change->now->verdict] : "");
        terminal_paint(out, COLOUR_FAINT, "%s%s", *reason ? "  " : "", reason);
        fputc('\n', out);
    }
    if (shown < list->len)
        fprintf(out, "  and %u more\n", list->len - shown);
    fputc('\n', out);
}

void terminal_write_changes(FILE *out, const struct changes *changes) {
    for (int kind = 0; kind < CHANGE_KINDS; kind++)
        if (changes->lists[kind]->len)
            write_list(out, (enum change_kind)kind, changes->lists[kind]);
    g_autofree char *counts = changes_describe(changes);
    fprintf(out, "Changes: %s\n", counts);
}

void terminal_write_first_causes(FILE *out, const struct report *report) {
    g_autoptr(Arena) arena = arena_new();
    const GPtrArray *causes = causes_find(arena, report, true);
    if (causes->len < 2)
        return;
    terminal_paint(out, COLOUR_BOLD, "What to fix first, by the clauses that it blocks:\n");
    for (guint i = 0; i < MIN(causes->len, FIRST_CAUSES); i++) {
        const struct cause *cause = causes->pdata[i];
        const struct case_result *first = cause->failures->pdata[0];
        const char *said = first->observed ? first->observed->message : NULL;
        g_autofree char *words = text_one_line(said ? said : first->reason ? first->reason : "", LONGEST_LINE);
        terminal_print(out, "%5u  %s", cause->clauses, first->id);
        if (cause->failures->len > 1)
            fprintf(out, " and %u like it", cause->failures->len - 1);
        terminal_paint(out, COLOUR_FAINT, "\n       %s", words);
        fputc('\n', out);
    }
    fputc('\n', out);
}
