/* A loaded catalogue. Everything lives in its arena; lists of names end with NULL, and NULL is an empty one. */
#pragma once

#include "runner/base/arena.h"
#include "runner/base/error.h"

enum level { LEVEL_MUST, LEVEL_SHOULD, LEVEL_MAY, LEVEL_UNSCORED };
enum target { TARGET_FILE, TARGET_PROCESSOR, TARGET_ORCHESTRATOR, TARGET_GENERATOR, TARGET_ARCHIVE };
enum expected { EXPECT_ACCEPT, EXPECT_REJECT, EXPECT_VALUE, EXPECT_OPEN };
enum packing { PACK_NONE, PACK_ZIP, PACK_TAR, PACK_TAR_GZ };
enum want { WANT_OUTPUTS = 1, WANT_GRAPH = 2, WANT_CLAUSES = 4 };

/* Indexed by the enums (by the bit, for `want`), and ended by NULL. */
extern const char *const level_names[], *const target_names[], *const expected_names[], *const packing_names[],
                                                                                            *const want_names[];

struct section {
    const char *id, *title;
    const char *anchor, *url; /* as written; either may be NULL */
    const char *no_rules;
    struct loc at;
};

/* One of a specification's own conformance clauses. */
struct conformance {
    const char *id, *title;
    unsigned targets; /* a bit for each enum target */
};

struct spec {
    const char *id, *title, *url;
    struct loc at;          /* of its description; no file if it has none */
    GHashTable *sections;   /* id to struct section */
    GPtrArray *conformance; /* of struct conformance */
    GPtrArray *probes;      /* of struct submission */
    const char **keynames, **version_lines;
    const char *csar_meta_path, *csar_meta; /* a CSAR's TOSCA.meta, without its entry; or NULL */
    json_t *units;                          /* an array of tables, or NULL */
    bool caseless_units;
};

struct clause {
    const char *id, *section, *rule;
    const char *unsettled, *untestable; /* the reasons, or NULL */
    struct spec *spec;
    enum level level;
    enum target target;
    GPtrArray *cases; /* of struct test_case, sorted by id */
    size_t index;     /* in catalogue.clauses */
    struct loc at;
};

struct blob {
    const char *name, *data; /* a NUL follows the data */
    size_t size;
};

/* Sorted by name. */
struct blob_set {
    struct blob *items;
    size_t count;
};

/* In a file, stands for the URL under which its submission's `served` files are. */
#define SERVER_PLACEHOLDER "{{server}}"

/* What one call hands to a processor. */
struct submission {
    const struct spec *spec;
    const char *entry;
    struct blob_set files, served;
    struct blob_set tosca_profiles; /* a profile's name and its file's; no data for one that the user supplies */
    struct blob_set mirrors;        /* a URL prefix and a directory */
    json_t *inputs;                 /* or NULL */
    const char *in_place;           /* if set, `entry` is in this directory, and nothing is staged */
    enum packing packing;
    bool validate_only, offline;
    unsigned want;  /* bits of enum want; the same for a control and its edits */
    unsigned keeps; /* those of them that a case looks at */
    size_t index;   /* in catalogue.submissions */
};

struct test_case {
    const char *id, *title;
    const char *entry_id;
    const char *why, *decided_by; /* or NULL */
    const char *edit;             /* how it differs from its control, on one line; NULL for an entry's own cases */
    struct submission *submission;
    const struct test_case *twin; /* for an edit, the entry's template */
    enum expected expected;
    enum level bare_level; /* its level if it has no clause */
    bool deliberate;
    json_t *outputs, *graph;     /* the expectation, with tags as {"$timestamp": ...}; or NULL */
    const char **record;         /* the outputs that show a reading */
    struct clause **clauses;     /* NULL-terminated */
    struct test_case **controls; /* the direct ones, NULL-terminated */
    const char **needs;          /* its own features, without its controls' */
    const char *digest;          /* see case_digest() */
    size_t index;                /* in catalogue.cases */
    struct loc at;
};

/* A named set of clauses. */
struct profile {
    const char *id, *title, *description;
    GPtrArray *clauses; /* of struct clause, sorted by id; never empty */
    struct loc at;
};

struct catalogue {
    struct arena *arena;
    GPtrArray *specs, *clauses, *cases, *profiles; /* each sorted by id */
    GPtrArray *submissions;                        /* as written, without probes */
    GHashTable *spec_by_id, *clause_by_id, *case_by_id, *profile_by_id;
    const char *digest; /* see catalogue_digest() */
};

static inline bool clause_is_scored(const struct clause *clause) {
    return !clause->unsettled && !clause->untestable;
}

/* A rejection beside its control, or a value or graph check, of some clause. */
bool case_is_proving(const struct test_case *test);
bool clause_has_proving_case(const struct clause *clause);
/* The strictest level among its scored clauses. A case of no clause has its `bare_level`. */
enum level case_level(const struct test_case *test);

const struct blob *blob_find(struct blob_set set, const char *name);

/* A section's link, in `arena`; NULL if there is none. */
const char *section_url(struct arena *arena, const struct spec *spec, const char *section);

/* "sha256:...", worked out on first use. A case's covers its staged bytes, inputs and expectation, and nothing else.
 * The catalogue's covers all that a verdict or a clause's status rests on. */
const char *case_digest(struct catalogue *catalogue, struct test_case *test);
const char *catalogue_digest(struct catalogue *catalogue);
