#include "reports/json.h"
#include "runner/base/files.h"
#include "runner/base/json.h"
#include "runner/base/text.h"

#include <string.h>

/* One object of the report while it is read. After the first fault, reads give harmless values. */
struct cursor {
    struct arena *arena;
    const json_t *object;
    GError *fault;
};

static void refuse(struct cursor *cursor, const char *key, const char *what) {
    if (!cursor->fault)
        fail_because(&cursor->fault, "\"%s\" must be %s", key, what);
}

static const char *optional_text(struct cursor *cursor, const char *key) {
    const json_t *value = json_object_get(cursor->object, key);
    if (value && (!json_is_string(value) || strlen(json_string_value(value)) != json_string_length(value)))
        refuse(cursor, key, "a string without NUL");
    return arena_strdup(cursor->arena, json_string_value(value));
}

static const char *text(struct cursor *cursor, const char *key) {
    const char *value = optional_text(cursor, key);
    if (!value)
        refuse(cursor, key, "a string");
    return value ? value : "";
}

static unsigned choice(struct cursor *cursor, const char *key, const char *const *names) {
    int index = text_index(names, json_get_text(cursor->object, key));
    g_autofree char *all = index < 0 ? g_strjoinv(" or ", (char **)names) : NULL;
    if (all)
        refuse(cursor, key, all);
    return (unsigned)MAX(index, 0);
}

static const char **names(struct cursor *cursor, const char *key) {
    const char **list = json_to_names(cursor->arena, json_object_get(cursor->object, key));
    if (!list)
        refuse(cursor, key, "an array of strings");
    return list;
}

static bool flag(struct cursor *cursor, const char *key) {
    if (!json_is_boolean(json_object_get(cursor->object, key)))
        refuse(cursor, key, "true or false");
    return json_is_true(json_object_get(cursor->object, key));
}

static unsigned amount(struct cursor *cursor, const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    if (!json_is_integer(value) || json_integer_value(value) < 0 || json_integer_value(value) > G_MAXINT / STATUS_COUNT)
        refuse(cursor, key, "a count");
    return (unsigned)json_integer_value(value);
}

static void read_case(struct cursor *cursor, void *item) {
    struct case_result *test = item;
    test->id = text(cursor, "id");
    test->verdict = choice(cursor, "verdict", verdict_names);
    test->expected = choice(cursor, "expected", expected_names);
    test->level = choice(cursor, "level", level_names);
    test->proving = flag(cursor, "proving");
    test->spec = text(cursor, "spec");
    test->clauses = names(cursor, "clauses");
    test->title = text(cursor, "title");
    test->digest = text(cursor, "digest");
    test->reason = optional_text(cursor, "reason");
    test->control = optional_text(cursor, "control");
    test->edit = optional_text(cursor, "edit");
    test->why = optional_text(cursor, "why");
    const json_t *observed = json_object_get(cursor->object, "observed");
    if (!json_is_object(observed))
        refuse(cursor, "observed", "an object");
    if (!cursor->fault && json_object_size(observed))
        test->observed = observation_from_json(cursor->arena, observed, &cursor->fault);
}

static void read_clause(struct cursor *cursor, void *item) {
    struct clause_result *clause = item;
    clause->id = text(cursor, "id");
    clause->status = choice(cursor, "status", status_names);
    clause->level = choice(cursor, "level", level_names);
    clause->target = choice(cursor, "target", target_names);
    clause->rule = text(cursor, "rule");
    clause->url = optional_text(cursor, "url");
    clause->reason = optional_text(cursor, "reason");
    clause->untestable = json_object_get(cursor->object, "untestable") && flag(cursor, "untestable");
    clause->cases = names(cursor, "cases");
}

static void read_rollup(struct cursor *cursor, void *item) {
    struct rollup *rollup = item;
    rollup->kind = choice(cursor, "kind", rollup_kind_names);
    rollup->id = text(cursor, "id");
    rollup->title = optional_text(cursor, "title");
    rollup->tally.untestable = amount(cursor, cursor->object, "untestable");
    for (int status = 0; status < STATUS_COUNT; status++)
        rollup->tally.statuses[status] =
            amount(cursor, json_object_get(cursor->object, "clauses"), status_names[status]);
    if (choice(cursor, "status", status_names) != tally_status(&rollup->tally))
        refuse(cursor, "status", "the one that its counts give");
}

static void *read_list(struct cursor *cursor, const json_t *root, const char *key, size_t size,
                       void (*read)(struct cursor *cursor, void *item), size_t *count) {
    const json_t *array = json_object_get(root, key);
    if (!json_is_array(array))
        refuse(cursor, key, "an array");
    *count = json_array_size(array);
    char *items = arena_alloc(cursor->arena, *count * size);
    for (size_t i = 0; i < *count && !cursor->fault; i++) {
        cursor->object = json_array_get(array, i);
        read(cursor, items + i * size);
        const char *id = json_get_text(cursor->object, "id");
        g_prefix_error(&cursor->fault, "in entry %zu of \"%s\" (%s), ", i + 1, key, id ? id : "no id");
    }
    if (cursor->fault || read == read_rollup)
        return items;
    qsort(items, *count, size, text_compare_indirect);
    for (size_t i = 1; i < *count && !cursor->fault; i++)
        if (text_compare_indirect(items + (i - 1) * size, items + i * size) == 0)
            fail_because(&cursor->fault, "\"%s\" lists %s twice", key, *(const char **)(void *)(items + i * size));
    return items;
}

static struct report *read_report(struct cursor *cursor, const json_t *root) {
    struct report *report = arena_array(cursor->arena, struct report, 1);
    cursor->object = json_object_get(root, "runner");
    report->runner_version = text(cursor, "version");
    cursor->object = json_object_get(root, "catalogue");
    report->catalogue_digest = text(cursor, "digest");
    cursor->object = json_object_get(root, "processor");
    text(cursor, "name");
    if (!cursor->fault)
        processor_from_json(cursor->arena, cursor->object, &report->processor, &cursor->fault);
    cursor->object = report->run = arena_json(cursor->arena, json_copy(json_object_get(root, "run")));
    report->complete = flag(cursor, "complete");
    json_object_del(report->run, "complete");
    report->stated_summary = arena_json(cursor->arena, json_incref(json_object_get(root, "summary")));
    report->rollups = read_list(cursor, root, "rollups", sizeof *report->rollups, read_rollup, &report->rollup_count);
    report->clauses = read_list(cursor, root, "clauses", sizeof *report->clauses, read_clause, &report->clause_count);
    report->cases = read_list(cursor, root, "cases", sizeof *report->cases, read_case, &report->case_count);
    return report;
}

static bool check_format(const json_t *root, const char *path, GError **err) {
    json_int_t format = json_integer_value(json_object_get(root, "format"));
    if (format > REPORT_FORMAT)
        return fail_in(err, path,
                       "the report has format %" JSON_INTEGER_FORMAT
                       ", which is newer than this release's %d; upgrade tosca-conform",
                       format, REPORT_FORMAT);
    return format > 0 || fail_in(err, path, "not a report of tosca-conform: it has no \"format\" number");
}

struct report *report_parse_json(struct arena *arena, const char *path, const char *bytes, size_t length,
                                 GError **err) {
    size_t mark = text_bom_length(bytes); /* RFC 8259 lets a reader ignore a BOM */
    json_error_t problem;
    json_auto_t *root = json_parse(bytes + mark, length - mark, &problem);
    if (!root) {
        enum json_error_code code = json_error_code(&problem);
        fail_at(err, ((struct loc){path, (unsigned)MAX(problem.line, 0), (unsigned)MAX(problem.column, 0)}), "%s: %s",
                code == json_error_premature_end_of_input ? "the report is truncated"
                : code == json_error_invalid_utf8         ? "the report is not in UTF-8"
                                                          : "the report is not valid JSON",
                problem.text);
        return NULL;
    }
    if (!check_format(root, path, err))
        return NULL;
    struct cursor cursor = {.arena = arena};
    struct report *report = read_report(&cursor, root);
    g_autoptr(GError) fault = cursor.fault;
    return !fault || fail_in(err, path, "not a valid report: %s", fault->message) ? report : NULL;
}

struct report *report_read_json(struct arena *arena, const char *path, GError **err) {
    g_autoptr(GString) bytes = file_read(path, LARGEST_REPORT_MIB * MEBIBYTE, err);
    return bytes ? report_parse_json(arena, path, bytes->str, bytes->len, err) : NULL;
}
