/* What a processor says of a user's own file. */
#pragma once

#include "runner/model/catalogue.h"

#include <stdio.h>

/* In the order of the exit statuses 0, 1 and 2. */
enum file_verdict { FILE_CONFORMS, FILE_BREAKS_A_RULE, FILE_NOT_JUDGED };

struct cited {
    const char *id;
    const char *rule, *url; /* NULL if the catalogue has none */
};

struct diagnostic {
    struct loc at;      /* its file is named as the user would name it */
    const char *member; /* the file within a CSAR; or NULL */
    const char *source; /* the line at `at`, as its bytes are; or NULL */
    const char *message;
    const char *hint;      /* or NULL */
    bool is_fault;         /* otherwise a note: why the file cannot be judged, or how it was read */
    struct cited *clauses; /* the one that is broken, then those that apply it there; ended by a NULL id */
};

struct inspection {
    const char *path;
    enum file_verdict verdict;
    GPtrArray *diagnostics; /* of struct diagnostic */
    const char **exercised; /* clause ids; NULL if the processor named none */
};

/* As a compiler would, ending in a line with the verdict. */
void diagnostics_write_terminal(FILE *out, const struct inspection *inspection);
/* A new reference. */
json_t *diagnostics_to_json(const struct inspection *inspection);
