/* Reports of the toy catalogue, for the tests of the matrix. */
#pragma once

#include "tests/support/support.h"

/* Markup for every format that the matrix writes, a formula, and a terminal's escape. */
#define HOSTILE "=1+1;@A1 </script><!--<img src=x onerror=alert(1)>\"'&|[a](b)\033[31m"

/* Runs the fake processor in that temper, and gives the report's file. */
const char *toy_report(const char *catalogue, const char *temper, const char *name, const char *version);
/* Copies the toy catalogue to "toy". */
void toy_copy(void);
/* Changes a file of that copy. */
void toy_edit(const char *file, const char *old, const char *new);
/* Makes that copy hold HOSTILE in its titles, a rule, a template and the processor's words, and a script as its link.
 */
void toy_make_hostile(void);
