/* A self-reported statement of which clauses of a profile a processor meets. */
#pragma once

#include "runner/model/report.h"

#include <stdio.h>

#define CERTIFICATE_FORMAT 1
#define CERTIFICATE_NOTICE                                                                                             \
    "This statement is self-reported. It is not OASIS certification, and neither OASIS nor the authors of "            \
    "tosca-conform have reviewed or endorsed it."

enum finding { FINDING_MET, FINDING_NOT_MET, FINDING_UNTESTABLE, FINDING_UNSETTLED };
enum { FINDING_COUNT = FINDING_UNSETTLED + 1 };
extern const char *const finding_names[];

struct certified_clause {
    const struct clause_result *clause;
    enum finding finding;
    bool required;                     /* scored, and a `must` */
    const struct case_result *failure; /* its first case that failed or erred; or NULL */
    const char *reason;                /* NULL if it is met */
};

/* Any of them may be NULL. */
struct issuer {
    const char *organization, *person, *contact, *url, *note;
};

struct certificate {
    /* Given. The report has been judged again from its observations, and has every clause of the profile. */
    const struct report *report;
    const char *report_name, *report_digest;
    const struct profile *profile;
    bool sharded, own_profile, own_catalogue;
    struct issuer issuer;

    /* Worked out by certificate_decide(). */
    const char *issued;
    struct certified_clause *clauses; /* as many as the profile's, as in a table of contents */
    unsigned counts[FINDING_COUNT], required, required_met;
    const char *refusals[4]; /* sentences, ended by NULL; none if it is granted */
    const char *commands[4]; /* that verify the report, run it again, and compare; ended by NULL */
};

void certificate_decide(struct arena *arena, struct certificate *certificate);

static inline bool certificate_is_granted(const struct certificate *certificate) {
    return !certificate->refusals[0];
}

/* Each takes a decided certificate, and suits file_replace(). */
void certificate_write_json(FILE *out, const void *certificate);
void certificate_write_html(FILE *out, const void *certificate);
void certificate_write_terminal(FILE *out, const struct certificate *certificate);
