#include "reports/terminal.h"

#include "reports/causes.h"
#include "runner/base/text.h"

#include <string.h>
#include <unistd.h>

enum { NAME_WIDTH = 38, LONGEST_LINE = 300 };

static bool takes_colour(FILE *out) {
    const char *refused = g_getenv("NO_COLOR");
    return (!refused || !*refused) && g_strcmp0(g_getenv("TERM"), "dumb") != 0 && isatty(fileno(out));
}

G_GNUC_PRINTF(3, 0) static void print_clean(FILE *out, int colour, const char *format, va_list arguments) {
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    g_autofree char *clean = text_clean(text, -1, G_MAXSIZE);
    if (colour && takes_colour(out))
        fprintf(out, "\033[%dm%s\033[0m", colour, clean);
    else
        fputs(clean, out);
}

void terminal_paint(FILE *out, enum colour colour, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_clean(out, (int)colour, format, arguments);
    va_end(arguments);
}

void terminal_print(FILE *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_clean(out, 0, format, arguments);
    va_end(arguments);
}

static const enum colour status_colours[] = {COLOUR_GREEN, COLOUR_YELLOW, COLOUR_RED,
                                             COLOUR_FAINT, COLOUR_FAINT,  COLOUR_FAINT};

static void write_name(FILE *out, const char *name) {
    g_autofree char *line = text_one_line(name, LONGEST_LINE);
    glong length = g_utf8_strlen(line, -1);
    g_autofree char *shown = g_utf8_substring(line, 0, length > NAME_WIDTH ? NAME_WIDTH - 3 : length);
    fprintf(out, "  %s%-*s", shown, length > NAME_WIDTH ? 3 : NAME_WIDTH - (int)length,
            length > NAME_WIDTH ? "..." : "");
}

static void write_row(FILE *out, const char *name, const struct tally *tally) {
    write_name(out, name);
    for (int status = 0; status < STATUS_COUNT; status++) {
        int width = (int)strlen(status_names[status]);
        if (tally->statuses[status])
            terminal_paint(out, status_colours[status], " %*u", width, tally->statuses[status]);
        else
            terminal_paint(out, COLOUR_FAINT, " %*s", width, "-");
    }
    fputc('\n', out);
}

/* Whether any case under a roll-up was selected, and whether any was asked. */
struct reach {
    GHashTable *selected, *asked;
};

static struct reach find_reach(struct arena *arena, const struct report *report) {
    struct reach reach = {arena_table(arena), arena_table(arena)};
    g_autoptr(GString) id = g_string_new(NULL);
    for (const struct case_result *test = report->cases; test < report->cases + report->case_count; test++)
        for (const char **clause = test->clauses; *clause; clause++) {
            size_t spec = strcspn(*clause, "/");
            g_string_truncate(g_string_assign(id, *clause),
                              spec + ((*clause)[spec] ? 1 + strcspn(*clause + spec + 1, "./") : 0));
            if (!g_hash_table_contains(reach.selected, id->str)) {
                g_hash_table_add(reach.selected, arena_strdup(arena, id->str));
                g_hash_table_add(reach.selected, arena_copy(arena, id->str, spec));
            }
            if (test->observed && !g_hash_table_contains(reach.asked, g_string_truncate(id, spec)->str))
                g_hash_table_add(reach.asked, arena_strdup(arena, id->str));
        }
    return reach;
}

static void write_spec(FILE *out, const struct report *report, const struct rollup *spec, struct reach reach) {
    terminal_paint(out, COLOUR_BOLD, "%-*s", NAME_WIDTH + 2, spec->id);
    if (!g_hash_table_contains(reach.asked, spec->id)) {
        fprintf(out, " not run: %u clauses unsupported\n\n", spec->tally.statuses[STATUS_UNSUPPORTED]);
        return;
    }
    for (int status = 0; status < STATUS_COUNT; status++)
        terminal_paint(out, COLOUR_BOLD, " %s", status_names[status]);
    fputc('\n', out);
    size_t length = strlen(spec->id);
    for (const struct rollup *row = report->rollups; row < report->rollups + report->rollup_count; row++) {
        if (row->kind != ROLLUP_CHAPTER || strncmp(row->id, spec->id, length) != 0 || row->id[length] != '/' ||
            !g_hash_table_contains(reach.selected, row->id))
            continue;
        const char *number = row->id + length + 1;
        g_autofree char *name =
            row->title && g_ascii_isdigit(*number) ? g_strdup_printf("%2s %s", number, row->title) : g_strdup(number);
        write_row(out, name, &row->tally);
    }
    write_row(out, "all chapters", &spec->tally);
    fputc('\n', out);
}

void terminal_write_table(FILE *out, const struct report *report) {
    g_autoptr(Arena) arena = arena_new();
    struct reach reach = find_reach(arena, report);
    g_autofree char *line = processor_label(&report->processor);
    terminal_paint(out, COLOUR_BOLD, "%s", line);
    fputs("\n\n", out);
    for (const struct rollup *spec = report->rollups; spec < report->rollups + report->rollup_count; spec++)
        if (spec->kind == ROLLUP_SPEC && g_hash_table_contains(reach.selected, spec->id))
            write_spec(out, report, spec, reach);
}

static void write_cause(FILE *out, const struct report *report, const struct cause *cause) {
    const struct case_result *first = cause->failures->pdata[0];
    terminal_paint(out, first->verdict == VERDICT_FAIL ? COLOUR_RED : COLOUR_YELLOW,
                   first->verdict == VERDICT_FAIL ? "FAIL " : "ERROR ");
    terminal_paint(out, COLOUR_BOLD, "%s", first->id);
    g_autofree char *reason = text_one_line(first->reason ? first->reason : "", G_MAXSIZE);
    g_autofree char *explanation = causes_explain(report, first, "  ");
    fprintf(out, ": %s%s\n%s", reason,
            first->level == LEVEL_MUST       ? ""
            : first->level == LEVEL_UNSCORED ? " (not scored)"
                                             : " (not a must)",
            explanation);
    for (guint i = 1; i < cause->failures->len; i++) {
        const struct case_result *test = cause->failures->pdata[i];
        g_autofree char *detail = text_one_line(test->expected == EXPECT_VALUE && test->reason ? test->reason
                                                : test->edit                                   ? test->edit
                                                                                               : "",
                                                LONGEST_LINE);
        terminal_print(out, "  %-11s%s", i == 1 ? "likewise:" : "", test->id);
        terminal_paint(out, COLOUR_FAINT, "%s%s", *detail ? "  " : "", detail);
        fputc('\n', out);
    }
    if (cause->blocked)
        fprintf(out, "  %-11s%u more %s inconclusive; %u %s in all\n", "blocks:", cause->blocked,
                cause->blocked == 1 ? "case is" : "cases are", cause->clauses,
                cause->clauses == 1 ? "clause" : "clauses");
    fputc('\n', out);
}

void terminal_write_failures(FILE *out, const struct report *report) {
    g_autoptr(Arena) arena = arena_new();
    GPtrArray *causes = causes_find(arena, report, false);
    for (guint i = 0; i < causes->len; i++)
        write_cause(out, report, causes->pdata[i]);
}

static void write_counts(FILE *out, const char *label, const char *const *names, const unsigned *counts,
                         const enum colour *colours) {
    fputs(label, out);
    for (size_t i = 0, shown = 0; names[i]; i++)
        if (counts[i] || i == 0) {
            fputs(shown++ ? ", " : "", out);
            terminal_paint(out, colours[i], "%u %s", counts[i], names[i]);
        }
}

void terminal_write_summary(FILE *out, const struct report *report) {
    static const enum colour verdict_colours[] = {COLOUR_GREEN, COLOUR_RED,   COLOUR_YELLOW,
                                                  COLOUR_FAINT, COLOUR_FAINT, COLOUR_FAINT};
    unsigned verdicts[VERDICT_COUNT];
    struct tally tally = report_tally(report);
    report_count_verdicts(report, verdicts);
    write_counts(out, "Cases:   ", verdict_names, verdicts, verdict_colours);
    if (report->clause_count)
        write_counts(out, "\nClauses: ", status_names, tally.statuses, status_colours);
    if (tally.untestable)
        fprintf(out, " (%u of the untested cannot be tested)", tally.untestable);
    fputc('\n', out);
    if (!report->complete)
        terminal_paint(out, COLOUR_YELLOW, "The run is incomplete.\n");
}
