/* How a report differs from a baseline or an older report. */
#pragma once

#include "runner/model/report.h"

/* What is remembered of a case. Two digests are compared as far as the shorter goes. */
struct mark {
    const char *id;
    enum verdict verdict;
    const char *digest;  /* hexadecimal digits, without "sha256:" */
    const char *reading; /* of an observed case, where a report gives it; or NULL */
};

/* The last is a case that passes neither before nor now, with another verdict or reading. It fails no run. */
enum change_kind { CHANGE_REGRESSED, CHANGE_FIXED, CHANGE_NEW, CHANGE_EDITED, CHANGE_GONE, CHANGE_OTHERWISE };
enum { CHANGE_KINDS = CHANGE_OTHERWISE + 1 };
extern const char *const change_kind_names[];

struct change {
    const char *id;
    const char *clause;            /* its first, or "" */
    const struct mark *before;     /* NULL for a new case */
    const struct case_result *now; /* NULL for one that is gone */
};

struct changes {
    GPtrArray *lists[CHANGE_KINDS]; /* of struct change, by clause and then by id */
    unsigned known;                 /* failures that are no change */
};

/* The counts in words, for g_free(). */
char *changes_describe(const struct changes *changes);
