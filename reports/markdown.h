/* Markdown for a CI job's summary. Long lists are cut short, to stay under GitHub's limit of 1 MiB. */
#pragma once

#include "runner/model/changes.h"

#include <stdio.h>

/* A run, with its changes if it was held against a baseline. */
void report_write_markdown(FILE *out, const struct report *report);
/* Only the changes. */
void markdown_write_diff(FILE *out, const struct report *old, const struct report *new);
