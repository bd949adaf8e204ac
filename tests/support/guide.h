#pragma once

#include "tests/support/support.h"

/* Runs the ```sh blocks of a page, such as "docs/ci.md", as one script that stops at the first failure. It runs in the
 * test's directory, with that directory and the built program on PATH. Blocks of any other language are left out. */
struct ran run_guide(const char *page);
/* The same with the program in another directory. */
struct ran run_guide_with(const char *page, const char *bin);
