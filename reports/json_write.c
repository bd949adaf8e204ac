#include "reports/json.h"
#include "runner/base/json.h"
#include "runner/base/parallel.h"

static json_t *counts_to_json(const char *const *names, const unsigned *counts) {
    json_t *json = json_object();
    for (size_t i = 0; names[i]; i++)
        json_object_set_new_nocheck(json, names[i], json_integer(counts[i]));
    return json;
}

json_t *report_summary_to_json(const struct report *report) {
    unsigned verdicts[VERDICT_COUNT];
    report_count_verdicts(report, verdicts);
    struct tally tally = report_tally(report);
    return json_pack("{so so si}", "cases", counts_to_json(verdict_names, verdicts), "clauses",
                     counts_to_json(status_names, tally.statuses), "untestable", tally.untestable);
}

json_t *report_rollup_to_json(const struct rollup *rollup) {
    return json_pack("{ss ss so* ss so si}", "kind", rollup_kind_names[rollup->kind], "id", rollup->id, "title",
                     json_text(rollup->title), "status", status_names[tally_status(&rollup->tally)], "clauses",
                     counts_to_json(status_names, rollup->tally.statuses), "untestable", rollup->tally.untestable);
}

json_t *report_clause_to_json(const struct clause_result *clause) {
    json_t *json = json_object();
    json_set_text(json, "id", clause->id);
    json_set_text(json, "status", status_names[clause->status]);
    json_set_text(json, "reason", clause->reason);
    json_object_set_new_nocheck(json, "untestable", clause->untestable ? json_true() : NULL);
    json_set_text(json, "level", level_names[clause->level]);
    json_set_text(json, "target", target_names[clause->target]);
    json_set_text(json, "rule", clause->rule);
    json_set_text(json, "url", clause->url);
    json_object_set_new_nocheck(json, "cases", json_from_names(clause->cases));
    return json;
}

json_t *report_case_to_json(const struct case_result *test) {
    json_t *json = json_object();
    json_set_text(json, "id", test->id);
    json_set_text(json, "verdict", verdict_names[test->verdict]);
    json_set_text(json, "reason", test->reason);
    json_set_text(json, "control", test->control);
    json_set_text(json, "expected", expected_names[test->expected]);
    json_object_set_new_nocheck(json, "proving", json_boolean(test->proving));
    json_set_text(json, "level", level_names[test->level]);
    json_set_text(json, "spec", test->spec);
    json_object_set_new_nocheck(json, "clauses", json_from_names(test->clauses));
    json_set_text(json, "title", test->title);
    json_set_text(json, "edit", test->edit);
    json_set_text(json, "why", test->why);
    json_set_text(json, "digest", test->digest);
    json_object_set_new_nocheck(json, "observed", test->observed ? observation_to_json(test->observed) : json_object());
    return json;
}

/* Takes the reference. */
static void write_value(FILE *out, GString *buffer, const char *before, json_t *value) {
    json_append(g_string_assign(buffer, before), value, 0);
    json_decref(value);
    fwrite(buffer->str, 1, buffer->len, out);
}

struct case_line {
    const struct case_result *test;
    GString *text; /* at first, what comes before the case */
};

static void dump_case(struct arena *arena G_GNUC_UNUSED, void *item, const void *context G_GNUC_UNUSED) {
    const struct case_line *line = item;
    json_auto_t *json = report_case_to_json(line->test);
    json_append(line->text, json, 0);
}

static void write_case(void *item, void *out) {
    g_autoptr(GString) text = ((struct case_line *)item)->text;
    fwrite(text->str, 1, text->len, out);
}

/* A batch at a time, so that the text is never held whole, however slowly it is written. */
static void write_cases(FILE *out, const struct report *report) {
    enum { BATCH = 2048, USUAL_LINE = 1000 };
    for (size_t first = 0; first < report->case_count; first += BATCH) {
        g_autoptr(Arena) arena = arena_new();
        GPtrArray *lines = arena_list(arena);
        for (size_t i = first; i < MIN(first + BATCH, report->case_count); i++) {
            struct case_line line = {&report->cases[i],
                                     g_string_append(g_string_sized_new(USUAL_LINE), i ? ",\n" : "\n")};
            g_ptr_array_add(lines, arena_copy(arena, &line, sizeof line));
        }
        parallel_each(arena, lines, (struct parallel_work){dump_case, write_case, out});
    }
}

void report_write_json(FILE *out, const struct report *report) {
    g_autoptr(GString) buffer = g_string_new(NULL);
    json_t *run = json_pack("{sb}", "complete", report->complete);
    json_object_update_missing(run, report->run);
    write_value(out, buffer, "{\"format\":", json_integer(REPORT_FORMAT));
    write_value(out, buffer, ",\n\"runner\":", json_pack("{ss}", "version", report->runner_version));
    write_value(out, buffer, ",\n\"catalogue\":", json_pack("{ss}", "digest", report->catalogue_digest));
    write_value(out, buffer, ",\n\"processor\":", processor_to_json(&report->processor));
    write_value(out, buffer, ",\n\"run\":", run);
    write_value(out, buffer, ",\n\"summary\":", report_summary_to_json(report));
    fputs(",\n\"rollups\":[", out);
    for (size_t i = 0; i < report->rollup_count; i++)
        write_value(out, buffer, i ? ",\n" : "\n", report_rollup_to_json(&report->rollups[i]));
    fputs("],\n\"clauses\":[", out);
    for (size_t i = 0; i < report->clause_count; i++)
        write_value(out, buffer, i ? ",\n" : "\n", report_clause_to_json(&report->clauses[i]));
    fputs("],\n\"cases\":[", out);
    write_cases(out, report);
    fputs("]}\n", out);
}
