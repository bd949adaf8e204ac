#include "reports/matrix.h"

#include "runner/base/text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 80 };

/* A name that is safe in a path and a URL. */
static char *slug_of(struct arena *arena, const char *text) {
    g_autofree char *slug = g_ascii_strdown(text, -1);
    g_strcanon(slug, G_CSET_a_2_z G_CSET_DIGITS ".", '-');
    const char *start = slug + strspn(slug, ".-");
    return *start ? arena_copy(arena, start, MIN(strlen(start), (size_t)2 * LONGEST_NAME))
                  : arena_strdup(arena, "unnamed");
}

static const char *short_line(struct arena *arena, const char *text) {
    return arena_adopt(arena, text_one_line(text ? text : "", LONGEST_NAME), g_free);
}

static int compare_columns(const void *left, const void *right) {
    const struct matrix_column *a = left, *b = right;
    int order = text_compare_natural(a->name, b->name);
    order = order ? order : text_compare_natural(b->version, a->version);
    return order ? order : g_strcmp0(a->source, b->source);
}

static bool same_release(const struct matrix_column *a, const struct matrix_column *b) {
    return g_str_equal(a->name, b->name) && g_str_equal(a->version, b->version);
}

/* `wanted`, or if that is taken, `wanted` with the lowest number that is free. */
static const char *claim(struct arena *arena, GHashTable *taken, const char *wanted, char separator) {
    const char *name = wanted;
    for (unsigned number = 2; g_hash_table_contains(taken, name); number++)
        name = arena_printf(arena, "%s%c%u", wanted, separator, number);
    g_hash_table_add(taken, (void *)name);
    return name;
}

/* A processor's newest version has its bare name as a slug, so that a link to its badge outlasts a release. Two runs of
 * one release are told apart by their files. */
static void name_columns(struct arena *arena, struct matrix_column *columns, size_t count) {
    for (struct matrix_column *column = columns; column < columns + count; column++) {
        column->name = short_line(arena, column->report->processor.name);
        column->version = short_line(arena, column->report->processor.version);
    }
    qsort(columns, count, sizeof *columns, compare_columns);
    GHashTable *labels = arena_table(arena), *slugs = arena_table(arena);
    for (size_t i = 0; i < count; i++) {
        struct matrix_column *column = &columns[i];
        const char *label = arena_printf(arena, "%s%s%s", column->name, *column->version ? " " : "", column->version);
        if ((i > 0 && same_release(column, column - 1)) || (i + 1 < count && same_release(column, column + 1))) {
            g_autofree char *file = g_path_get_basename(column->source);
            label = arena_printf(arena, "%s (%s)", label, short_line(arena, file));
        }
        bool newest = i == 0 || !g_str_equal(column->name, column[-1].name);
        column->label = claim(arena, labels, label, ' ');
        column->slug = claim(arena, slugs, slug_of(arena, newest ? column->name : column->label), '-');
    }
}

static int compare_clauses(const void *left, const void *right) {
    const struct clause *a = *(struct clause *const *)left, *b = *(struct clause *const *)right;
    int order = text_compare_natural(a->spec->id, b->spec->id);
    order = order ? order : text_compare_natural(a->section, b->section);
    order = order ? order : g_strcmp0(a->at.file, b->at.file);
    order = order ? order : (a->at.line > b->at.line) - (a->at.line < b->at.line);
    return order ? order : strcmp(a->id, b->id);
}

static void show_with_controls(const struct test_case *test, bool *shown) {
    if (shown[test->index])
        return;
    shown[test->index] = true;
    for (struct test_case **control = test->controls; *control; control++)
        show_with_controls(*control, shown);
}

static bool is_shown(const struct matrix *matrix, const struct clause *clause) {
    return report_find_clause(matrix->columns->report, clause->id);
}

static void gather_cases(struct arena *arena, struct matrix *matrix) {
    const GPtrArray *cases = matrix->catalogue->cases;
    bool *shown = arena_array(arena, bool, cases->len);
    for (guint i = 0; i < cases->len; i++) {
        const struct test_case *test = cases->pdata[i];
        bool wanted = false;
        for (struct clause **clause = test->clauses; *clause; clause++)
            wanted |= is_shown(matrix, *clause);
        bool outside = !*test->clauses && !matrix->scope.profiles &&
                       (!matrix->scope.specs || text_listed(matrix->scope.specs, test->submission->spec->id));
        for (size_t j = 0; outside && j < matrix->column_count; j++)
            wanted |= report_find_case(matrix->columns[j].report, test->id) != NULL;
        if (wanted)
            show_with_controls(test, shown);
    }
    for (guint i = 0; i < cases->len; i++)
        if (shown[i])
            g_ptr_array_add(matrix->cases, cases->pdata[i]);
}

static struct tally *add_group(struct arena *arena, struct matrix *matrix, struct matrix_group group) {
    group.tallies = arena_array(arena, struct tally, matrix->column_count);
    g_ptr_array_add(matrix->groups, arena_copy(arena, &group, sizeof group));
    return group.tallies;
}

static const char *rollup_url(struct arena *arena, const struct catalogue *catalogue, const struct rollup *rollup) {
    size_t length = strcspn(rollup->id, "/");
    const struct spec *spec = g_hash_table_lookup(catalogue->spec_by_id, arena_copy(arena, rollup->id, length));
    if (!spec)
        return NULL;
    return rollup->id[length] ? section_url(arena, spec, rollup->id + length + 1) : spec->url;
}

static void gather_rollups(struct arena *arena, struct matrix *matrix) {
    const struct report *first = matrix->columns->report;
    for (size_t i = 0; i < first->rollup_count; i++) {
        const struct rollup *rollup = &first->rollups[i];
        /* A conformance clause is not met by the part of it that some profile holds. */
        if (rollup->kind == ROLLUP_CONFORMANCE && matrix->scope.profiles)
            continue;
        struct tally *tallies = add_group(arena, matrix,
                                          (struct matrix_group){.kind = rollup_kind_names[rollup->kind],
                                                                .id = rollup->id,
                                                                .title = rollup->title ? rollup->title : "",
                                                                .url = rollup_url(arena, matrix->catalogue, rollup)});
        for (size_t j = 0; j < matrix->column_count; j++)
            tallies[j] = matrix->columns[j].report->rollups[i].tally;
    }
}

static void gather_profile(struct arena *arena, struct matrix *matrix, const struct profile *profile) {
    for (guint i = 0; i < profile->clauses->len; i++)
        if (!is_shown(matrix, profile->clauses->pdata[i]))
            return;
    struct tally *tallies = add_group(arena, matrix,
                                      (struct matrix_group){.kind = "profile",
                                                            .id = profile->id,
                                                            .title = profile->title,
                                                            .description = profile->description,
                                                            .clauses = profile->clauses});
    for (guint i = 0; i < profile->clauses->len; i++) {
        const struct clause *clause = profile->clauses->pdata[i];
        for (size_t j = 0; j < matrix->column_count; j++)
            tally_add(&tallies[j], report_find_clause(matrix->columns[j].report, clause->id));
    }
}

struct matrix *matrix_new(struct arena *arena, const struct catalogue *catalogue, struct matrix_column *columns,
                          size_t count, struct matrix_scope scope) {
    struct matrix *matrix = arena_array(arena, struct matrix, 1);
    *matrix =
        (struct matrix){catalogue, columns, count, scope, arena_list(arena), arena_list(arena), arena_list(arena)};
    name_columns(arena, columns, count);
    for (size_t i = 0; i < columns->report->clause_count; i++)
        g_ptr_array_add(matrix->clauses, g_hash_table_lookup(catalogue->clause_by_id, columns->report->clauses[i].id));
    g_ptr_array_sort(matrix->clauses, compare_clauses);
    gather_cases(arena, matrix);
    gather_rollups(arena, matrix);
    const GPtrArray *profiles = scope.profiles ? scope.profiles : catalogue->profiles;
    for (guint i = 0; i < profiles->len; i++)
        gather_profile(arena, matrix, profiles->pdata[i]);
    return matrix;
}

enum status matrix_status(const struct matrix_column *column, const struct clause *clause) {
    return report_find_clause(column->report, clause->id)->status;
}

bool matrix_group_is(const struct matrix_group *group, const char *kind) {
    return g_str_equal(group->kind, kind);
}
