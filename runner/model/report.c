#include "runner/model/report.h"

#include "runner/base/text.h"

#include <stdlib.h>
#include <string.h>

const char *const verdict_names[] = {"pass", "fail", "error", "inconclusive", "unsupported", "observed", NULL};
const char *const status_names[] = {"supported", "partial", "failed", "unsupported", "untested", "unsettled", NULL};
const char *const rollup_kind_names[] = {"spec", "chapter", "section", "conformance", NULL};

/* Both kinds of result start with their id. */
static int compare_id(const void *id, const void *result) {
    return strcmp(id, *(const char *const *)result);
}

const struct case_result *report_find_case(const struct report *report, const char *id) {
    return bsearch(id, report->cases, report->case_count, sizeof *report->cases, compare_id);
}

const struct clause_result *report_find_clause(const struct report *report, const char *id) {
    return bsearch(id, report->clauses, report->clause_count, sizeof *report->clauses, compare_id);
}

void report_count_verdicts(const struct report *report, unsigned counts[VERDICT_COUNT]) {
    memset(counts, 0, VERDICT_COUNT * sizeof *counts);
    for (size_t i = 0; i < report->case_count; i++)
        counts[report->cases[i].verdict]++;
}

struct tally report_tally(const struct report *report) {
    struct tally tally = {0};
    for (size_t i = 0; i < report->clause_count; i++)
        tally_add(&tally, &report->clauses[i]);
    return tally;
}

void tally_add(struct tally *tally, const struct clause_result *clause) {
    tally->statuses[clause->status]++;
    tally->untestable += clause->untestable;
}

unsigned tally_settled(const struct tally *tally) {
    unsigned settled = 0;
    for (int status = 0; status < STATUS_UNSETTLED; status++)
        settled += tally->statuses[status];
    return settled;
}

enum status tally_status(const struct tally *tally) {
    const unsigned *count = tally->statuses;
    unsigned settled = tally_settled(tally);
    if (!settled)
        return count[STATUS_UNSETTLED] ? STATUS_UNSETTLED : STATUS_UNTESTED;
    if (count[STATUS_FAILED])
        return STATUS_FAILED;
    if (count[STATUS_SUPPORTED] == settled)
        return STATUS_SUPPORTED;
    if (count[STATUS_SUPPORTED] || count[STATUS_PARTIAL])
        return STATUS_PARTIAL;
    return count[STATUS_UNSUPPORTED] && count[STATUS_UNSUPPORTED] + tally->untestable == settled ? STATUS_UNSUPPORTED
                                                                                                 : STATUS_UNTESTED;
}

bool report_has_failures(const struct report *report, bool strict) {
    for (size_t i = 0; i < report->case_count; i++)
        if (verdict_is_failure(report->cases[i].verdict) &&
            report->cases[i].level <= (strict ? LEVEL_SHOULD : LEVEL_MUST))
            return true;
    return false;
}

char *report_command(const struct report *report, const char *case_id) {
    GString *command = g_string_new("tosca-conform run");
    if (case_id) {
        text_append_word(command, "--case");
        text_append_word(command, case_id);
    }
    const json_t *arguments = json_object_get(report->run, "arguments");
    for (size_t i = 0; i < json_array_size(arguments); i++)
        if (json_is_string(json_array_get(arguments, i)))
            text_append_word(command, json_string_value(json_array_get(arguments, i)));
    return g_string_free(command, FALSE);
}
