/* The capability matrix: judged reports side by side, over the same clauses. */
#pragma once

#include "runner/model/report.h"

#define MATRIX_FORMAT 1
#define MATRIX_NOTICE "These verdicts are self-reported. They are not a certification by OASIS or by anyone else."

struct matrix_column {
    const struct report *report;
    const char *source; /* the report's file, or NULL */
    unsigned changed;   /* cases that have been edited since the run, and so are untested */
    /* The rest is set by matrix_new(). */
    const char *name, *version; /* clean, on one line; the version may be empty */
    const char *label, *slug;   /* unique, for a heading and for a path */
};

/* Clauses that are counted together. */
struct matrix_group {
    const char *kind; /* one of rollup_kind_names, or "profile" */
    const char *id, *title;
    const char *url, *description; /* or NULL */
    const GPtrArray *clauses;      /* a profile's; otherwise NULL */
    struct tally *tallies;         /* by column */
};

/* What was asked for; NULL is everything. */
struct matrix_scope {
    const char *const *specs;
    const GPtrArray *profiles; /* of struct profile. With these, no count is that of a whole specification */
};

struct matrix {
    const struct catalogue *catalogue;
    struct matrix_column *columns; /* by name, the newest version first */
    size_t column_count;
    struct matrix_scope scope;
    GPtrArray *clauses; /* of struct clause, as in a table of contents */
    GPtrArray *cases;   /* of struct test_case: those clauses' cases, those of no clause, and their controls */
    GPtrArray *groups;  /* of struct matrix_group: the roll-ups, then each profile whose clauses are all shown */
};

/* There is at least one column, and all the reports hold the same clauses and roll-ups. Sorts `columns` in place. */
struct matrix *matrix_new(struct arena *arena, const struct catalogue *catalogue, struct matrix_column *columns,
                          size_t count, struct matrix_scope scope);

enum status matrix_status(const struct matrix_column *column, const struct clause *clause);
bool matrix_group_is(const struct matrix_group *group, const char *kind);

/* matrix_json.c. Everything but the templates and the processors' words, as a new reference. */
json_t *matrix_to_json(const struct matrix *matrix);
/* matrix_details.c. Those, for the `number`-th MATRIX_PART cases, as a new reference. */
enum { MATRIX_PART = 200 };
json_t *matrix_details_to_json(const struct matrix *matrix, size_t number);
static inline size_t matrix_part_count(const struct matrix *matrix) {
    return (matrix->cases->len + MATRIX_PART - 1U) / MATRIX_PART;
}

/* matrix_csv.c and matrix_markdown.c */
void matrix_append_csv(GString *out, const struct matrix *matrix);
void matrix_append_markdown(GString *out, const struct matrix *matrix);
/* matrix_badge.c */
void matrix_append_badge(GString *out, const char *processor, const char *subject, const struct tally *tally);

/* matrix_site.c. Writes the page and all the other forms into `dir`. */
bool matrix_write_site(const struct matrix *matrix, const char *dir, GError **err);
