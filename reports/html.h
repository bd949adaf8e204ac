/* The page that shows a matrix. Its style and script are those of reports/pages/, and it asks no server for anything.
 */
#pragma once

#include "reports/matrix.h"

#include <stdio.h>

/* One run, as a single file. The report has its digests. */
void report_write_html(FILE *out, const struct catalogue *catalogue, const struct report *report);

/* `data` is from matrix_to_json(). `files` names the "details" and "badges" beside the page; with NULL there are none,
 * and the page holds the details itself. */
void html_append_page(GString *out, const struct matrix *matrix, const json_t *data, const json_t *files);
/* The script with which a page loads one part of the details, as a page under file:// can fetch nothing else. */
void html_append_details(GString *out, const struct matrix *matrix, size_t part);
