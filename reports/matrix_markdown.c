/* The matrix as Markdown: the counts by chapter and by profile, and for profiles that were asked for, what each
 * processor lacks. */
#include "reports/markdown_text.h"
#include "reports/matrix.h"
#include "runner/base/text.h"

#include <string.h>

enum { LONGEST_TEXT = 1000 };

static void append_text(GString *out, const char *before, const char *text, const char *after) {
    g_autofree char *escaped = markdown_escape(text, LONGEST_TEXT);
    g_string_append_printf(out, "%s%s%s", before, escaped, after);
}

/* With no specification, every processor has a column. */
static bool has_column(const struct matrix_column *column, const char *spec) {
    return !spec || text_listed(column->report->processor.specs, spec);
}

static void append_head(GString *out, const struct matrix *matrix, const char *spec, const char *subject) {
    g_autoptr(GString) rule = g_string_new("|---|--:|--:|");
    g_string_append_printf(out, "\n| %s | Clauses | Untestable |", subject);
    for (size_t i = 0; i < matrix->column_count; i++) {
        if (has_column(&matrix->columns[i], spec)) {
            append_text(out, " ", matrix->columns[i].label, " |");
            g_string_append(rule, "--:|");
        }
    }
    g_string_append_printf(out, "\n%s\n", rule->str);
}

static void append_counts(GString *out, const struct matrix *matrix, const char *spec, const struct tally *tallies) {
    g_string_append_printf(out, " | %u | %u |", tally_settled(tallies), tallies->untestable);
    for (size_t i = 0; i < matrix->column_count; i++) {
        if (!has_column(&matrix->columns[i], spec))
            continue;
        g_string_append_printf(out, " %u", tallies[i].statuses[STATUS_SUPPORTED]);
        if (tallies[i].statuses[STATUS_FAILED])
            g_string_append_printf(out, " (%u failed)", tallies[i].statuses[STATUS_FAILED]);
        g_string_append(out, " |");
    }
    g_string_append_c(out, '\n');
}

static void append_rollups(GString *out, const struct matrix *matrix, const char *spec, const char *kind,
                           const char *prefix) {
    for (guint i = 0; i < matrix->groups->len; i++) {
        const struct matrix_group *group = matrix->groups->pdata[i];
        if (!matrix_group_is(group, kind) || !g_str_has_prefix(group->id, spec) || group->id[strlen(spec)] != '/')
            continue;
        const char *number = group->id + strlen(spec) + 1;
        bool named = g_ascii_islower(*number) && *group->title; /* Its id would only repeat its title. */
        append_text(out, prefix, named ? "" : number, named ? "" : " ");
        append_text(out, "", group->title, "");
        append_counts(out, matrix, spec, group->tallies);
    }
}

static void append_spec(GString *out, const struct matrix *matrix, const struct matrix_group *spec) {
    append_text(out, "\n## ", *spec->title ? spec->title : spec->id, "\n");
    append_head(out, matrix, spec->id, "Chapter");
    append_rollups(out, matrix, spec->id, "chapter", "| ");
    g_string_append(out, "| **All chapters**");
    append_counts(out, matrix, spec->id, spec->tallies);
    append_rollups(out, matrix, spec->id, "conformance", "| Conformance clause ");
}

static void append_profiles(GString *out, const struct matrix *matrix) {
    bool headed = false;
    for (guint i = 0; i < matrix->groups->len; i++) {
        const struct matrix_group *group = matrix->groups->pdata[i];
        if (!matrix_group_is(group, "profile"))
            continue;
        if (!headed) {
            g_string_append(out, "\n## Profiles\n");
            append_head(out, matrix, NULL, "Profile");
        }
        headed = true;
        append_text(out, "| ", group->id, "");
        append_counts(out, matrix, NULL, group->tallies);
    }
}

static void append_lacks(GString *out, const struct matrix *matrix, const struct matrix_column *column) {
    append_text(out, "\n## What ", column->label, " lacks\n\n");
    size_t before = out->len;
    for (guint i = 0; i < matrix->clauses->len; i++) {
        const struct clause *clause = matrix->clauses->pdata[i];
        enum status status = matrix_status(column, clause);
        if (!clause_is_scored(clause) || status == STATUS_SUPPORTED)
            continue;
        append_text(out, "- ", clause->id, "");
        g_string_append_printf(out, " (%s, %s)", level_names[clause->level], status_names[status]);
        append_text(out, ": ", clause->rule, "\n");
    }
    if (out->len == before)
        g_string_append(out, "No scored clause.\n");
}

void matrix_append_markdown(GString *out, const struct matrix *matrix) {
    g_string_append(out, "# TOSCA capability matrix\n\n" MATRIX_NOTICE
                         "\nA processor's cell is the number of clauses that it supports.\n");
    if (matrix->scope.profiles)
        g_string_append(out, "Only the clauses of the chosen profiles are counted.\n");
    for (guint i = 0; i < matrix->groups->len; i++)
        if (matrix_group_is(matrix->groups->pdata[i], "spec"))
            append_spec(out, matrix, matrix->groups->pdata[i]);
    append_profiles(out, matrix);
    for (size_t i = 0; matrix->scope.profiles && i < matrix->column_count; i++)
        append_lacks(out, matrix, &matrix->columns[i]);
}
