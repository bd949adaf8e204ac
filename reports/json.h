/* The JSON report. */
#pragma once

#include "runner/model/report.h"

#include <stdio.h>

enum { LARGEST_REPORT_MIB = 512 };

/* One line for each clause and each case, so that two reports compare well as text. */
void report_write_json(FILE *out, const struct report *report);

/* The report lives in the arena. The error names the file and the cause. */
struct report *report_read_json(struct arena *arena, const char *path, GError **err);
/* The same for text that has been read; `path` is for messages. */
struct report *report_parse_json(struct arena *arena, const char *path, const char *text, size_t length, GError **err);

/* Parts of the format, each as a new reference. */
json_t *report_summary_to_json(const struct report *report);
json_t *report_clause_to_json(const struct clause_result *clause);
json_t *report_case_to_json(const struct case_result *test);
json_t *report_rollup_to_json(const struct rollup *rollup);
