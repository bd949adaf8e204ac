#include "runner/inspect/inspect.h"

#include "runner/base/json.h"
#include "runner/base/text.h"
#include "runner/catalogue/catalogue.h"
#include "runner/exec/run.h"
#include "runner/inspect/sources.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SPEC "tosca-2.0"
#define UNKNOWN_PROFILE SPEC "/6.8.2.1/profile-exists"

const struct catalogue *inspect_clauses(struct inspector *inspector, GError **err) {
    if (!inspector->catalogue)
        inspector->catalogue = catalogue_load_clauses(inspector->arena, err);
    return inspector->catalogue;
}

static struct inspection *not_judged(struct arena *arena, struct inspection *inspection, const char *why) {
    struct diagnostic note = {
        .at.file = inspection->path, .message = why, .clauses = arena_array(arena, struct cited, 1)};
    g_ptr_array_add(inspection->diagnostics, arena_copy(arena, &note, sizeof note));
    return inspection;
}

static const char *why_unreadable(const char *path, const char *absolute) {
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0)
        return g_strerror(errno);
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? "it is a directory; name a TOSCA file or a CSAR" : "it is not a regular file";
    return g_utf8_validate(absolute, -1, NULL) ? NULL : "its path is not UTF-8, which the adapter protocol needs";
}

/* What the submissions of all files share. */
static struct submission model_submission(const struct inspector *inspector) {
    static const struct spec spec = {.id = SPEC};
    g_autoptr(GList) names =
        inspector->job.staging.tosca_profiles ? g_hash_table_get_keys(inspector->job.staging.tosca_profiles) : NULL;
    struct submission submission = {.spec = &spec,
                                    .tosca_profiles.items =
                                        arena_array(inspector->arena, struct blob, g_list_length(names)),
                                    .inputs = inspector->inputs,
                                    .validate_only = true,
                                    .offline = inspector->offline,
                                    .want = WANT_CLAUSES};
    names = g_list_sort(names, (GCompareFunc)strcmp);
    for (const GList *name = names; name; name = name->next)
        submission.tosca_profiles.items[submission.tosca_profiles.count++].name = name->data;
    return submission;
}

/* Adds the file's submission, unless the inspection can say already why it is not judged. */
static struct inspection *prepare(struct arena *arena, const char *path, struct submission submission,
                                  GPtrArray *submissions) {
    struct inspection *inspection = arena_array(arena, struct inspection, 1);
    *inspection = (struct inspection){path, FILE_NOT_JUDGED, arena_list(arena), NULL};
    /* The directory is resolved as the system does it, where ".." may follow a link; the file keeps its name. */
    g_autofree char *dir = g_path_get_dirname(path), *name = g_path_get_basename(path), *real = realpath(dir, NULL);
    g_autofree char *absolute = g_build_filename(real ? real : dir, name, NULL);
    const char *unreadable = why_unreadable(path, absolute);
    if (unreadable)
        return not_judged(arena, inspection, unreadable);
    submission.entry = arena_strdup(arena, name);
    submission.in_place = arena_strdup(arena, real ? real : dir);
    g_ptr_array_add(submissions, arena_copy(arena, &submission, sizeof submission));
    return inspection;
}

static struct observation **ask(struct inspector *inspector, const GPtrArray *submissions, GError **err) {
    struct observation **answers = run_bare(inspector->arena, &inspector->job, submissions, &inspector->processor, err);
    if (answers && !text_listed(inspector->processor.features, "clauses")) {
        fail_because(err,
                     "%s does not name the clauses that a file breaks or exercises: it lacks the feature \"clauses\"",
                     inspector->processor.name);
        return NULL;
    }
    return answers;
}

static struct cited cite(const struct inspector *inspector, const char *id) {
    const struct clause *clause = id ? g_hash_table_lookup(inspector->catalogue->clause_by_id, id) : NULL;
    return clause ? (struct cited){id, clause->rule, section_url(inspector->arena, clause->spec, clause->section)}
                  : (struct cited){.id = id};
}

static unsigned position(const json_t *said, const char *key) {
    return (unsigned)CLAMP(json_integer_value(json_object_get(said, key)), 0, G_MAXINT);
}

/* Why one of the cited clauses is unsettled, or NULL. */
static const char *open_point(const struct inspector *inspector, const struct cited *cited) {
    for (; cited->id; cited++) {
        const struct clause *clause = g_hash_table_lookup(inspector->catalogue->clause_by_id, cited->id);
        if (clause && clause->unsettled)
            return clause->unsettled;
    }
    return NULL;
}

/* Only a rejection that rests on settled clauses is the file's fault; one over a limit of the processor names none. */
static struct diagnostic *read_diagnostic(const struct inspector *inspector, struct sources *sources,
                                          const json_t *said, bool rejected, GError **err) {
    const json_t *via = json_object_get(said, "via");
    const char *id = json_get_text(said, "clause");
    const struct clause *clause = id ? g_hash_table_lookup(inspector->catalogue->clause_by_id, id) : NULL;
    struct diagnostic diagnostic = {.at = {NULL, position(said, "line"), position(said, "column")},
                                    .message = json_get_text(said, "message"),
                                    .clauses = arena_array(inspector->arena, struct cited, json_array_size(via) + 2)};
    diagnostic.clauses[0] = cite(inspector, id);
    for (size_t i = 0; i < json_array_size(via); i++)
        diagnostic.clauses[i + 1] = cite(inspector, json_string_value(json_array_get(via, i)));
    if (!sources_locate(sources, json_get_text(said, "file"), &diagnostic, err))
        return NULL;
    const char *unsettled = open_point(inspector, diagnostic.clauses);
    diagnostic.is_fault = rejected && clause && !unsettled;
    if (id && !clause)
        diagnostic.hint = "the catalogue has no such clause";
    else if (unsettled)
        diagnostic.hint = arena_printf(inspector->arena, "the point is unsettled: %s", unsettled);
    else if (!rejected && inspector->offline && strstr(diagnostic.message, "://"))
        diagnostic.hint = "to let the processor fetch URLs, give --allow-network";
    /* With no profiles to look among, an unknown one says nothing about the file. */
    if (g_strcmp0(id, UNKNOWN_PROFILE) == 0 && !inspector->job.staging.tosca_profiles) {
        diagnostic.is_fault = false;
        diagnostic.hint = "name the directory that holds the profile, with --tosca-profiles DIR";
    }
    return arena_copy(inspector->arena, &diagnostic, sizeof diagnostic);
}

static struct inspection *read_diagnostics(struct inspector *inspector, struct inspection *inspection,
                                           const struct observation *answer, GError **err) {
    if (!inspect_clauses(inspector, err))
        return NULL;
    struct sources *sources = sources_new(inspector->arena, inspection->path);
    for (size_t i = 0; i < json_array_size(answer->diagnostics); i++) {
        struct diagnostic *diagnostic = read_diagnostic(inspector, sources, json_array_get(answer->diagnostics, i),
                                                        answer->result == OUTCOME_REJECTED, err);
        if (!diagnostic)
            return NULL;
        g_ptr_array_add(inspection->diagnostics, diagnostic);
        if (diagnostic->is_fault)
            inspection->verdict = FILE_BREAKS_A_RULE;
    }
    return inspection;
}

static struct inspection *read_answer(struct inspector *inspector, struct inspection *inspection,
                                      const struct observation *answer, GError **err) {
    struct arena *arena = inspector->arena;
    if (answer->result == OUTCOME_ACCEPTED) {
        inspection->verdict = FILE_CONFORMS;
        inspection->exercised = json_to_names(arena, answer->exercised);
        return json_array_size(answer->diagnostics) ? read_diagnostics(inspector, inspection, answer, err) : inspection;
    }
    if (!outcome_is_fault(answer->result) && json_array_size(answer->diagnostics))
        return read_diagnostics(inspector, inspection, answer, err);
    return not_judged(arena, inspection,
                      arena_printf(arena, "the processor names no broken rule (%s)%s%s", outcome_names[answer->result],
                                   answer->message ? ": " : "", answer->message ? answer->message : ""));
}

GPtrArray *inspect_files(struct inspector *inspector, const char *const *paths, GError **err) {
    GPtrArray *inspections = arena_list(inspector->arena), *submissions = arena_list(inspector->arena);
    struct submission model = model_submission(inspector);
    for (; *paths; paths++)
        g_ptr_array_add(inspections, prepare(inspector->arena, *paths, model, submissions));
    if (!submissions->len)
        return inspections;
    struct observation **answers = ask(inspector, submissions, err);
    for (guint i = 0; answers && i < inspections->len; i++) {
        struct inspection *inspection = inspections->pdata[i];
        if (!inspection->diagnostics->len && !read_answer(inspector, inspection, *answers++, err))
            return NULL;
    }
    return answers ? inspections : NULL;
}
