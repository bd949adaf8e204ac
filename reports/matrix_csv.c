/* The matrix as RFC 4180 CSV: a row for each clause, and a column for each processor. */
#include "reports/matrix.h"
#include "runner/base/text.h"

#include <string.h>

/* A spreadsheet runs a cell that starts with = + - or @, quoted or not; an apostrophe before it makes it text. One that
 * is set to split at semicolons or tabs starts cells after those too. */
static void append_cell(GString *out, const char *text, const char *ending) {
    g_autofree char *line = text_one_line(text, G_MAXSIZE);
    bool starting = true;
    g_string_append_c(out, '"');
    for (const char *at = line; *at; at++) {
        if (starting && strchr("=+-@", *at))
            g_string_append_c(out, '\'');
        starting = strchr(";\t", *at) || (starting && strchr(" \"", *at));
        g_string_append_len(out, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    }
    g_string_append_printf(out, "\"%s", ending);
}

static const char *after_column(const struct matrix *matrix, size_t column) {
    return column + 1 < matrix->column_count ? "," : "\r\n";
}

void matrix_append_csv(GString *out, const struct matrix *matrix) {
    g_string_append(out, "clause,level,target,scored,rule,");
    for (size_t i = 0; i < matrix->column_count; i++)
        append_cell(out, matrix->columns[i].label, after_column(matrix, i));
    for (guint row = 0; row < matrix->clauses->len; row++) {
        const struct clause *clause = matrix->clauses->pdata[row];
        append_cell(out, clause->id, ",");
        g_string_append_printf(out, "%s,%s,%s,", level_names[clause->level], target_names[clause->target],
                               clause_is_scored(clause) ? "yes" : "no");
        append_cell(out, clause->rule, ",");
        for (size_t i = 0; i < matrix->column_count; i++)
            g_string_append_printf(out, "%s%s", status_names[matrix_status(&matrix->columns[i], clause)],
                                   after_column(matrix, i));
    }
}
