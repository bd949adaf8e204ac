/* matrix.json, which is also what the page is drawn from. An array of results has an item for each processor. */
#include "reports/matrix.h"
#include "runner/base/json.h"
#include "runner/base/text.h"

enum { LONGEST_READING = 400 };

struct writer {
    const struct matrix *matrix;
    struct arena *arena;
    GHashTable *words; /* a text to its JSON string: a few of them stand in most cells */
};

static json_t *word(const struct writer *writer, const char *text) {
    json_t *value = g_hash_table_lookup(writer->words, text);
    if (!value) {
        g_autofree char *clean = text_clean(text, -1, LONGEST_READING);
        g_hash_table_insert(writer->words, (void *)text, value = arena_json(writer->arena, json_text(clean)));
    }
    return json_incref(value);
}

static void set_link(json_t *object, const char *url) {
    if (text_listed((const char *[]){"http", "https", NULL}, url ? g_uri_peek_scheme(url) : NULL))
        json_set_text(object, "url", url);
}

static json_t *processor_json(const struct matrix_column *column) {
    const struct report *report = column->report;
    json_t *json = json_pack("{ssssssss sososbsIsI}", "id", column->slug, "label", column->label, "name", column->name,
                             "version", column->version, "specs", json_from_names(report->processor.specs), "features",
                             json_from_names(report->processor.features), "complete", report->complete, "cases",
                             (json_int_t)report->case_count, "changed", (json_int_t)column->changed);
    g_autofree char *command = report_command(report, "CASE");
    json_set_text(json, "started", json_get_text(report->run, "started"));
    json_set_text(json, "command", command);
    return json;
}

static json_t *tally_json(const struct writer *writer, const struct tally *tally) {
    json_t *json = json_pack("{sosI}", "status", word(writer, status_names[tally_status(tally)]), "settled",
                             (json_int_t)tally_settled(tally));
    for (int status = 0; status < STATUS_COUNT; status++)
        json_object_set_new(json, status_names[status], json_integer(tally->statuses[status]));
    json_object_set_new(json, "untestable", json_integer(tally->untestable));
    return json;
}

static json_t *group_json(const struct writer *writer, const struct matrix_group *group) {
    json_t *json = json_pack("{ssso}", "kind", group->kind, "id", json_text(group->id)), *tallies = json_array();
    json_set_text(json, "title", group->title);
    json_set_text(json, "description", group->description);
    set_link(json, group->url);
    for (size_t i = 0; i < writer->matrix->column_count; i++)
        json_array_append_new(tallies, tally_json(writer, &group->tallies[i]));
    json_object_set_new(json, "tallies", tallies);
    if (group->clauses) {
        json_t *clauses = json_array();
        for (guint i = 0; i < group->clauses->len; i++)
            json_array_append_new(clauses, json_text(((const struct clause *)group->clauses->pdata[i])->id));
        json_object_set_new(json, "clauses", clauses);
    }
    return json;
}

static json_t *clause_json(const struct writer *writer, const struct clause *clause) {
    const struct matrix *matrix = writer->matrix;
    const struct clause_result *shared = report_find_clause(matrix->columns->report, clause->id);
    json_t *statuses = json_array();
    for (size_t i = 0; i < matrix->column_count; i++)
        json_array_append_new(statuses, word(writer, status_names[matrix_status(&matrix->columns[i], clause)]));
    json_t *json =
        json_pack("{sosososososo}", "id", json_text(clause->id), "spec", word(writer, clause->spec->id), "section",
                  word(writer, clause->section), "rule", json_text(clause->rule), "level",
                  word(writer, level_names[clause->level]), "target", word(writer, target_names[clause->target]));
    set_link(json, shared->url);
    json_set_text(json, "unsettled", clause->unsettled);
    json_set_text(json, "untestable", clause->untestable);
    json_object_set_new(json, "statuses", statuses);
    json_object_set_new(json, "cases", json_from_names(shared->cases));
    return json;
}

static json_t *case_json(const struct writer *writer, const struct test_case *test) {
    json_t *verdicts = json_array(), *readings = test->expected == EXPECT_OPEN ? json_array() : NULL;
    for (size_t i = 0; i < writer->matrix->column_count; i++) {
        const struct case_result *result = report_find_case(writer->matrix->columns[i].report, test->id);
        bool observed = result && result->verdict == VERDICT_OBSERVED;
        json_array_append_new(verdicts,
                              word(writer, result ? verdict_names[result->verdict] : status_names[STATUS_UNTESTED]));
        if (readings)
            json_array_append_new(readings, observed ? word(writer, result->reason) : json_null());
    }
    return json_pack("{sososo so*so*}", "id", json_text(test->id), "expected",
                     word(writer, expected_names[test->expected]), "verdicts", verdicts, "readings", readings,
                     "outside", *test->clauses ? NULL : json_true());
}

json_t *matrix_to_json(const struct matrix *matrix) {
    g_autoptr(Arena) arena = arena_new();
    struct writer writer = {matrix, arena, arena_table(arena)};
    json_t *processors = json_array(), *groups = json_array(), *clauses = json_array(), *cases = json_array();
    for (size_t i = 0; i < matrix->column_count; i++)
        json_array_append_new(processors, processor_json(&matrix->columns[i]));
    for (guint i = 0; i < matrix->groups->len; i++)
        json_array_append_new(groups, group_json(&writer, matrix->groups->pdata[i]));
    for (guint i = 0; i < matrix->clauses->len; i++)
        json_array_append_new(clauses, clause_json(&writer, matrix->clauses->pdata[i]));
    for (guint i = 0; i < matrix->cases->len; i++)
        json_array_append_new(cases, case_json(&writer, matrix->cases->pdata[i]));
    return json_pack("{siss s{ss}s{ss}ss sosososo}", "format", MATRIX_FORMAT, "notice", MATRIX_NOTICE, "runner",
                     "version", RUNNER_VERSION, "catalogue", "digest", matrix->columns->report->catalogue_digest,
                     "scope", matrix->scope.profiles ? "profiles" : "specs", "processors", processors, "groups", groups,
                     "clauses", clauses, "cases", cases);
}
