#include "reports/markdown.h"

#include "reports/causes.h"
#include "reports/markdown_text.h"
#include "runner/base/text.h"

#include <string.h>

enum { LONGEST_CELL = 240, MOST_CHANGES = 60, MOST_CAUSES = 15, MOST_CHAPTERS = 200 };

static void write_text(FILE *out, const char *before, const char *text, const char *after) {
    g_autofree char *escaped = markdown_escape(text ? text : "", LONGEST_CELL);
    fprintf(out, "%s%s%s", before, escaped, after);
}

/* The cells end with NULL. */
static void write_row(FILE *out, const char *const *cells) {
    for (; *cells; cells++)
        write_text(out, "| ", *cells, " ");
    fputs("|\n", out);
}

static void write_processor(FILE *out, const char *before, const struct report *report, const char *after) {
    g_autofree char *label = processor_label(&report->processor);
    write_text(out, before, label, after);
}

/* What the processor did, in its own words where it has any. */
static char *describe(const struct case_result *test) {
    const char *said = test->observed && verdict_is_failure(test->verdict) ? test->observed->message : NULL;
    return g_strjoin(": ", test->reason ? test->reason : "", said, NULL);
}

static void write_changes(FILE *out, const struct changes *changes) {
    g_autofree char *counts = changes_describe(changes);
    fprintf(out, "**%s.**\n\n", counts);
    for (int kind = 0; kind < CHANGE_KINDS; kind++) {
        const GPtrArray *list = changes->lists[kind];
        if (!list->len)
            continue;
        fprintf(out, "### Cases that are %s\n\n| Clause | Case | Before | Now | Because |\n|---|---|---|---|---|\n",
                change_kind_names[kind]);
        for (guint i = 0; i < MIN(list->len, MOST_CHANGES); i++) {
            const struct change *change = list->pdata[i];
            g_autofree char *because = change->now ? describe(change->now) : g_strdup("");
            write_row(out, (const char *[]){change->clause, change->id,
                                            change->before ? verdict_names[change->before->verdict] : "",
                                            change->now ? verdict_names[change->now->verdict] : "", because, NULL});
        }
        if (list->len > MOST_CHANGES)
            fprintf(out, "\nAnd %u more.\n", list->len - MOST_CHANGES);
        fputc('\n', out);
    }
}

static void write_table(FILE *out, const struct report *report) {
    fputs("| Clauses |", out);
    for (int status = 0; status < STATUS_COUNT; status++)
        fprintf(out, " %s |", status_names[status]);
    fputs("\n|---|--:|--:|--:|--:|--:|--:|\n", out);
    unsigned rows = 0;
    for (const struct rollup *row = report->rollups; row < report->rollups + report->rollup_count; row++) {
        g_autofree char *spec = g_strndup(row->id, strcspn(row->id, "/"));
        if ((row->kind != ROLLUP_SPEC &&
             (row->kind != ROLLUP_CHAPTER || !text_listed(report->processor.specs, spec))) ||
            rows++ > MOST_CHAPTERS)
            continue;
        g_autofree char *name = g_strjoin(" ", row->id, row->title, NULL);
        write_text(out, row->kind == ROLLUP_SPEC ? "| **" : "| ", name, row->kind == ROLLUP_SPEC ? "** |" : " |");
        for (int status = 0; status < STATUS_COUNT; status++)
            fprintf(out, " %u |", row->tally.statuses[status]);
        fputc('\n', out);
    }
    fputc('\n', out);
}

static void write_causes(FILE *out, const struct report *report) {
    g_autoptr(Arena) arena = arena_new();
    const GPtrArray *causes = causes_find(arena, report, true);
    if (!causes->len)
        return;
    fputs("### What to fix first\n\n| Clauses blocked | Failures | For example | What happened |\n|--:|--:|---|---|\n",
          out);
    for (guint i = 0; i < MIN(causes->len, MOST_CAUSES); i++) {
        const struct cause *cause = causes->pdata[i];
        const struct case_result *first = cause->failures->pdata[0];
        g_autofree char *happened = describe(first);
        fprintf(out, "| %u | %u ", cause->clauses, cause->failures->len);
        write_row(out, (const char *[]){first->id, happened, NULL});
    }
    g_autofree char *command = report_command(report, "CASE");
    write_text(out, "\nTo reproduce one: ", command, "\n");
}

void report_write_markdown(FILE *out, const struct report *report) {
    unsigned verdicts[VERDICT_COUNT];
    report_count_verdicts(report, verdicts);
    write_processor(out, "## TOSCA conformance of ", report, "\n\n");
    if (!report->complete)
        fputs("**The run is incomplete.**\n\n", out);
    if (report->changes)
        write_changes(out, report->changes);
    for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
        fprintf(out, "%s%u %s", verdict ? ", " : "Cases: ", verdicts[verdict], verdict_names[verdict]);
    fputs(".\n\n", out);
    write_table(out, report);
    write_causes(out, report);
}

void markdown_write_diff(FILE *out, const struct report *old, const struct report *new) {
    write_processor(out, "## TOSCA conformance, from ", old, "");
    write_processor(out, " to ", new, "\n\n");
    write_changes(out, new->changes);
}
