/* What the readers of a catalogue's files share. Private to this folder. */
#pragma once

#include "runner/base/record.h"
#include "runner/model/catalogue.h"

struct loader {
    struct catalogue *catalogue;
    struct arena *arena;
    GPtrArray *faults;       /* of messages */
    GPtrArray *entries;      /* of struct entry, as written */
    guint built;             /* so many of them have their cases */
    GPtrArray *entry_faults; /* found in building them */
    GHashTable *entry_by_id;
    GArray *links;     /* of struct link */
    GPtrArray *drafts; /* profiles whose clauses are still to be worked out */
    GHashTable *draft_by_id;
    GString *summary;   /* of the draft that was applied last */
    GPtrArray *needs;   /* of the case in hand */
    const char *folder; /* whose files are being read; NULL for a file on its own */
};

/* The keys of an entry or an edit; each has a table of those that it takes. */
struct draft {
    const struct ynode *id, *title, *clauses, *template, *files, *directory, *entry, *base, *replace, *with, *file,
        *also, *inputs, *validate_only, *tosca_profiles, *csar, *served, *mirrors, *outputs, *graph, *units, *after,
        *values_after, *needs, *decided_by, *rejects, *accepts, *observes, *why, *deliberate, *record;
    struct loc at;
};

/* Controls that are named before every case is known. */
struct link {
    struct test_case *test;
    const struct ynode *lists[3];
};

/* catalogue.c */
struct loader loader_new(struct catalogue *catalogue);
struct catalogue *loader_new_catalogue(struct arena *arena);
/* Takes the error, if there is one, so that loading can go on to find the others. */
void loader_note(struct loader *loader, GError **fault);
/* Sorts what was loaded and joins it up. */
bool loader_finish(struct loader *loader, GError **err);
bool loader_check_id(const struct ynode *id, GError **err);
bool loader_fail_duplicate(const struct ynode *id, struct loc first, GError **err);
/* Sets an error such as `unknown clause "x"`, with the nearest key of `table` as a suggestion. */
bool loader_fail_unknown(const struct ynode *id, const char *what, GHashTable *table, GError **err);

/* clause_file.c */
struct spec *loader_spec(struct loader *loader, const char *id);
void loader_read_clauses(struct loader *loader, const struct ynode *root);
/* Gives a specification that has no description our own, if we have one. */
void loader_complete_spec(struct loader *loader, struct spec *spec);

/* case_file.c */
void loader_read_cases(struct loader *loader, const struct ynode *root);
/* Builds the entries that have been read since the last call. Unless `all` are read, it stops at one that waits for its
 * base. */
void loader_build_entries(struct loader *loader, bool all);
/* A case with no clause, control or need, added to the catalogue; NULL if the id is taken. */
struct test_case *loader_add_case(struct loader *loader, const char *id, struct submission *submission, struct loc at,
                                  GError **err);

/* submission.c */
/* Changes `submission`, a copy of its base or control, as the draft says. `summary` gets the change in words. */
bool loader_apply_draft(struct loader *loader, const struct draft *draft, struct submission *submission,
                        GString *summary, GError **err);
void loader_put_blob(struct arena *arena, struct blob_set *set, struct blob blob);

/* expectation.c */
/* An array of unit tables, in the arena. */
json_t *loader_read_units(struct loader *loader, const struct ynode *units, GError **err);
/* Sets the case's `outputs` and `graph`. `units` are the entry's, or NULL. */
bool loader_read_expectation(struct loader *loader, const struct draft *draft, json_t *units, struct test_case *test,
                             GError **err);

/* controls.c */
void loader_link_controls(struct loader *loader);

/* profile.c */
void loader_read_profile(struct loader *loader, const struct ynode *root);
void loader_resolve_profiles(struct loader *loader);
