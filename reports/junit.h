/* The module "junit": JUnit XML, in the flat form that Jenkins, GitLab and GitHub's reporters all read. */
#pragma once

#include "runner/base/module.h"
#include "runner/model/report.h"

#include <stdio.h>

/* A suite is a clause. A case of several clauses stands once, under its first, so that the counts are the run's. */
void report_write_junit(FILE *out, const struct report *report);

struct report_module {
    void (*write)(FILE *out, const struct report *report);
};
