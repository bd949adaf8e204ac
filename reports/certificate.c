#include "reports/certificate.h"

#include "runner/base/text.h"

#include <stdlib.h>
#include <string.h>

#define SECOND_REPORT "again.json"

const char *const finding_names[] = {"met", "not met", "untestable", "unsettled", NULL};

static const struct case_result *first_failure(const struct report *report, const struct clause_result *clause) {
    for (const char **id = clause->cases; *id; id++) {
        const struct case_result *test = report_find_case(report, *id);
        if (test && verdict_is_failure(test->verdict))
            return test;
    }
    return NULL;
}

static struct certified_clause weigh(const struct report *report, const struct clause *clause) {
    const struct clause_result *result = report_find_clause(report, clause->id);
    const struct case_result *failure = result->status == STATUS_FAILED ? first_failure(report, result) : NULL;
    return (struct certified_clause){.clause = result,
                                     .finding = clause->unsettled                    ? FINDING_UNSETTLED
                                                : clause->untestable                 ? FINDING_UNTESTABLE
                                                : result->status == STATUS_SUPPORTED ? FINDING_MET
                                                                                     : FINDING_NOT_MET,
                                     .required = clause_is_scored(clause) && clause->level == LEVEL_MUST,
                                     .failure = failure,
                                     .reason = failure ? failure->reason : result->reason};
}

static int compare_clauses(const void *left, const void *right) {
    return text_compare_natural(((const struct certified_clause *)left)->clause->id,
                                ((const struct certified_clause *)right)->clause->id);
}

static void find_refusals(struct arena *arena, struct certificate *certificate) {
    const char **refusal = certificate->refusals;
    unsigned missing = certificate->required - certificate->required_met;
    if (!certificate->report->complete)
        *refusal++ = "The run is incomplete.";
    if (certificate->sharded)
        *refusal++ = "The report is one shard of a run; merge the shards first.";
    if (!certificate->required)
        *refusal = "The profile holds no scored must clause, so there is nothing to certify.";
    else if (missing)
        *refusal = arena_printf(arena, "%u of %u required clauses %s not met.", missing, certificate->required,
                                missing == 1 ? "is" : "are");
}

static void append_option(GString *command, const char *option, const json_t *value) {
    if (!json_is_string(value))
        return;
    text_append_word(command, option);
    text_append_word(command, json_string_value(value));
}

static const char *verify_command(struct arena *arena, const struct certificate *certificate) {
    g_autoptr(GString) command = g_string_new("tosca-conform verify");
    text_append_word(command, certificate->report_name);
    const json_t *arguments = json_object_get(certificate->report->run, "arguments");
    for (size_t i = 0; i < json_array_size(arguments); i++) {
        const char *word = json_string_value(json_array_get(arguments, i));
        if (g_strcmp0(word, "--") == 0)
            break;
        if (g_strcmp0(word, "--catalogue") == 0)
            append_option(command, word, json_array_get(arguments, ++i));
    }
    return arena_strdup(arena, command->str);
}

/* The options go first, as the run's arguments may end in the processor's own command. */
static const char *run_command(struct arena *arena, const struct report *report) {
    static const char *const filters[][2] = {
        {"specs", "--spec"}, {"clauses", "--clause"}, {"cases", "--case"}, {"profiles", "--profile"}};
    g_autoptr(GString) command = g_string_new("tosca-conform run");
    g_autofree char *plain = report_command(report, NULL);
    const char *arguments = plain + command->len;
    for (size_t i = 0; i < G_N_ELEMENTS(filters); i++) {
        const json_t *values = json_object_get(json_object_get(report->run, "selection"), filters[i][0]);
        for (size_t j = 0; j < json_array_size(values); j++)
            append_option(command, filters[i][1], json_array_get(values, j));
    }
    return arena_printf(arena, "%s --json " SECOND_REPORT "%s", command->str, arguments);
}

static const char *diff_command(struct arena *arena, const struct certificate *certificate) {
    g_autoptr(GString) command = g_string_new("tosca-conform diff");
    text_append_word(command, certificate->report_name);
    return arena_printf(arena, "%s " SECOND_REPORT, command->str);
}

void certificate_decide(struct arena *arena, struct certificate *certificate) {
    const GPtrArray *clauses = certificate->profile->clauses;
    certificate->clauses = arena_array(arena, struct certified_clause, clauses->len);
    for (guint i = 0; i < clauses->len; i++) {
        struct certified_clause clause = certificate->clauses[i] = weigh(certificate->report, clauses->pdata[i]);
        certificate->counts[clause.finding]++;
        certificate->required += clause.required;
        certificate->required_met += clause.required && clause.finding == FINDING_MET;
    }
    qsort(certificate->clauses, clauses->len, sizeof *certificate->clauses, compare_clauses);
    find_refusals(arena, certificate);
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    certificate->issued = arena_adopt(arena, g_date_time_format(now, "%Y-%m-%d"), g_free);
    certificate->commands[0] = verify_command(arena, certificate);
    certificate->commands[1] = run_command(arena, certificate->report);
    certificate->commands[2] = diff_command(arena, certificate);
}
