#include "runner/catalogue/selection.h"

#include "runner/base/json.h"
#include "runner/base/text.h"
#include "runner/catalogue/catalogue.h"

#include <fnmatch.h>
#include <string.h>

enum { MOST_SHARDS = 100000 };

/* Marks the cases that one value of a filter matches. Fails if the value names nothing. */
typedef bool filter(struct catalogue *catalogue, const char *value, bool *hits, GError **err);

static bool fail_unmatched(const char *what, const char *value, GHashTable *table, GError **err) {
    g_autofree char *hint = text_suggest_key(value, table);
    return fail_because(err, "no %s matches \"%s\"%s", what, value, hint);
}

static bool by_spec(struct catalogue *catalogue, const char *id, bool *hits, GError **err) {
    const struct spec *spec = g_hash_table_lookup(catalogue->spec_by_id, id);
    for (guint i = 0; i < catalogue->cases->len; i++)
        hits[i] |= ((const struct test_case *)catalogue->cases->pdata[i])->submission->spec == spec;
    return spec || fail_unmatched("specification", id, catalogue->spec_by_id, err);
}

static void mark_cases_of(const struct clause *clause, bool *hits) {
    for (guint i = 0; i < clause->cases->len; i++)
        hits[((const struct test_case *)clause->cases->pdata[i])->index] = true;
}

static bool by_clause(struct catalogue *catalogue, const char *prefix, bool *hits, GError **err) {
    bool found = false;
    for (guint i = 0; i < catalogue->clauses->len; i++) {
        const struct clause *clause = catalogue->clauses->pdata[i];
        if (text_leads(prefix, clause->id)) {
            found = true;
            mark_cases_of(clause, hits);
        }
    }
    return found || fail_unmatched("clause", prefix, catalogue->clause_by_id, err);
}

static bool by_case(struct catalogue *catalogue, const char *glob, bool *hits, GError **err) {
    const struct test_case *exact = g_hash_table_lookup(catalogue->case_by_id, glob);
    bool found = exact;
    if (exact)
        hits[exact->index] = true;
    for (guint i = 0; !exact && i < catalogue->cases->len; i++)
        if (fnmatch(glob, ((const struct test_case *)catalogue->cases->pdata[i])->id, 0) == 0)
            found = hits[i] = true;
    return found || fail_unmatched("case", glob, catalogue->case_by_id, err);
}

static bool by_profile(struct catalogue *catalogue, const char *name, bool *hits, GError **err) {
    const struct profile *profile = catalogue_profile(catalogue, name, err);
    for (guint i = 0; profile && i < profile->clauses->len; i++)
        mark_cases_of(profile->clauses->pdata[i], hits);
    return profile;
}

static const struct kind {
    const char *name;
    size_t offset;
    filter *apply;
} kinds[] = {
    {"specs", offsetof(struct selection, specs), by_spec},
    {"clauses", offsetof(struct selection, clauses), by_clause},
    {"cases", offsetof(struct selection, cases), by_case},
    {"profiles", offsetof(struct selection, profiles), by_profile},
};

static const char ***values_of(const struct selection *selection, const struct kind *kind) {
    return (const char ***)((char *)selection + kind->offset);
}

bool *selection_match(struct catalogue *catalogue, const struct selection *selection, GError **err) {
    size_t count = catalogue->cases->len;
    bool *selected = memset(arena_array(catalogue->arena, bool, count), true, count);
    for (const struct kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++) {
        const char **values = *values_of(selection, kind);
        if (!text_count(values))
            continue;
        g_autofree bool *hits = g_new0(bool, count + 1);
        for (; *values; values++)
            if (!kind->apply(catalogue, *values, hits, err))
                return NULL;
        for (size_t i = 0; i < count; i++)
            selected[i] &= hits[i];
    }
    return selected;
}

/* By a hash of its own id alone, so that an entry keeps its shard when the catalogue grows. */
static unsigned shard_of(const struct test_case *test, unsigned shards) {
    guint64 hash = 14695981039346656037U; /* FNV-1a */
    for (const char *at = test->entry_id; *at; at++)
        hash = (hash ^ (unsigned char)*at) * 1099511628211U;
    return (unsigned)((hash ^ (hash >> 32)) % shards) + 1;
}

static void select_with_controls(const struct test_case *test, bool *selected) {
    if (selected[test->index])
        return;
    selected[test->index] = true;
    for (struct test_case **control = test->controls; *control; control++)
        select_with_controls(*control, selected);
}

bool *selection_apply(struct catalogue *catalogue, const struct selection *selection, GError **err) {
    const bool *matched = selection_match(catalogue, selection, err);
    if (!matched)
        return NULL;
    if (!memchr(matched, true, catalogue->cases->len)) {
        fail_because(err, catalogue->cases->len ? "the selection holds no case" : "the catalogue holds no case");
        return NULL;
    }
    bool *selected = arena_array(catalogue->arena, bool, catalogue->cases->len);
    for (guint i = 0; i < catalogue->cases->len; i++) {
        const struct test_case *test = catalogue->cases->pdata[i];
        if (matched[i] && (!selection->shards || shard_of(test, selection->shards) == selection->shard))
            select_with_controls(test, selected);
    }
    return selected;
}

bool selection_parse_shard(struct selection *selection, const char *text, GError **err) {
    g_auto(GStrv) parts = g_strsplit(text, "/", 2);
    guint64 shard, shards;
    if (g_strv_length(parts) != 2 || !g_ascii_string_to_unsigned(parts[1], 10, 1, MOST_SHARDS, &shards, NULL) ||
        !g_ascii_string_to_unsigned(parts[0], 10, 1, shards, &shard, NULL))
        return fail_because(err, "the shard \"%s\" must be I/N, with I from 1 to N and N at most %d", text,
                            MOST_SHARDS);
    selection->shard = (unsigned)shard;
    selection->shards = (unsigned)shards;
    return true;
}

json_t *selection_to_json(const struct selection *selection) {
    json_t *json = json_object();
    for (const struct kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++)
        if (text_count(*values_of(selection, kind)))
            json_object_set_new(json, kind->name, json_from_names(*values_of(selection, kind)));
    if (selection->shards)
        json_object_set_new(json, "shard", json_sprintf("%u/%u", selection->shard, selection->shards));
    return json;
}

bool selection_from_json(struct arena *arena, const json_t *json, struct selection *selection, GError **err) {
    *selection = (struct selection){0};
    for (const struct kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++) {
        const json_t *values = json_object_get(json, kind->name);
        if (values && !(*values_of(selection, kind) = json_to_names(arena, values)))
            return fail_because(err, "the selection's \"%s\" must be an array of strings", kind->name);
    }
    for (size_t i = 0; i < text_count(selection->profiles); i++)
        selection->profiles[i] = text_show_home(arena, selection->profiles[i]);
    const char *shard = json_get_text(json, "shard");
    return !json_object_get(json, "shard") || selection_parse_shard(selection, shard ? shard : "", err);
}
