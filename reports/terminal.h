/* The report for a person at a terminal. */
#pragma once

#include "runner/model/report.h"

#include <stdio.h>

enum colour { COLOUR_BOLD = 1, COLOUR_FAINT = 2, COLOUR_RED = 31, COLOUR_GREEN = 32, COLOUR_YELLOW = 33 };

/* Prints text, which it cleans, in a colour if `out` is a terminal and NO_COLOR is not set. */
void terminal_paint(FILE *out, enum colour colour, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Prints text, which it cleans. */
void terminal_print(FILE *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The table of clauses by chapter. */
void terminal_write_table(FILE *out, const struct report *report);
/* Each failure that no baseline knows, grouped by cause. */
void terminal_write_failures(FILE *out, const struct report *report);
/* The few causes that block the most clauses, known failures included. */
void terminal_write_first_causes(FILE *out, const struct report *report);
void terminal_write_changes(FILE *out, const struct changes *changes);
/* The counts of cases and clauses. */
void terminal_write_summary(FILE *out, const struct report *report);
