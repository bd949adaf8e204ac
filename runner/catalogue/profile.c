/* The files under profiles/: each is a named set of clauses. */
#include "runner/base/text.h"
#include "runner/catalogue/loader.h"

#include <string.h>

enum { LONGEST_CHAIN = 64 };

struct profile_draft {
    const struct ynode *id, *title, *description, *clauses, *profiles, *targets, *features, *except;
    bool started;
};

static const struct key keys[] = {
    KEY(struct profile_draft, id, SHAPE_WORDS),
    KEY(struct profile_draft, title, SHAPE_WORDS),
    KEY(struct profile_draft, description, SHAPE_WORDS),
    KEY(struct profile_draft, clauses, SHAPE_NAMES),
    KEY(struct profile_draft, profiles, SHAPE_NAMES),
    KEY(struct profile_draft, targets, SHAPE_NAMES),
    KEY(struct profile_draft, features, SHAPE_NAMES),
    KEY(struct profile_draft, except, SHAPE_NAMES),
    {0},
};

/* The file's path below profiles/, or else its name, without the extension. */
static const struct ynode *id_from_file(const struct loader *loader, const struct ynode *root) {
    struct arena *arena = loader->arena;
    g_autofree char *name =
        loader->folder ? g_strdup(root->at.file + strlen(loader->folder) + 1) : g_path_get_basename(root->at.file);
    char *dot = strrchr(name, '.');
    if (dot && dot > name)
        *dot = '\0';
    struct ynode id = {
        .at = root->at, .text = arena_adopt(arena, text_one_line(name, G_MAXSIZE), g_free), .kind = Y_STRING};
    id.count = (unsigned)strlen(id.text);
    return arena_copy(arena, &id, sizeof id);
}

void loader_read_profile(struct loader *loader, const struct ynode *root) {
    g_autoptr(GError) fault = NULL;
    struct profile_draft *draft = arena_array(loader->arena, struct profile_draft, 1);
    if (record_read(root, "a profile", keys, draft, &fault) && (!draft->id || loader_check_id(draft->id, &fault))) {
        draft->id = draft->id ? draft->id : id_from_file(loader, root);
        const struct profile_draft *first = g_hash_table_lookup(loader->draft_by_id, draft->id->text);
        if (first) {
            loader_fail_duplicate(draft->id, first->id->at, &fault);
        } else {
            g_hash_table_insert(loader->draft_by_id, (void *)draft->id->text, draft);
            g_ptr_array_add(loader->drafts, draft);
        }
    }
    loader_note(loader, &fault);
}

/* The position of the first clause whose id does not sort before `id`. */
static size_t first_from(const GPtrArray *clauses, const char *id) {
    size_t low = 0, high = clauses->len;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strcmp(((const struct clause *)clauses->pdata[middle])->id, id) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Sets `members[index]` to `value` for each clause of one of `targets` that an id or prefix in the list names. */
static bool mark(const struct catalogue *catalogue, const struct ynode *list, unsigned targets, bool value,
                 bool *members, GError **err) {
    for (size_t i = 0; i < yaml_count(list); i++) {
        bool found = false;
        for (size_t j = first_from(catalogue->clauses, list->items[i]->text); j < catalogue->clauses->len; j++) {
            const struct clause *clause = catalogue->clauses->pdata[j];
            if (!g_str_has_prefix(clause->id, list->items[i]->text))
                break;
            if (!text_leads(list->items[i]->text, clause->id))
                continue;
            found = true;
            if (targets & (1U << clause->target))
                members[j] = value;
        }
        if (!found)
            return loader_fail_unknown(list->items[i], "clause or prefix", catalogue->clause_by_id, err);
    }
    return true;
}

enum reach { REACH_UNKNOWN, REACH_WITHIN, REACH_BEYOND };

/* Whether a case and its controls need only these features. `reaches` remembers, by case index. */
static bool is_within(const struct test_case *test, const char *const *features, enum reach *reaches) {
    if (reaches[test->index] == REACH_UNKNOWN) {
        bool within = true;
        for (const char **need = test->needs; need && *need; need++)
            within &= text_listed(features, *need);
        for (struct test_case **control = test->controls; within && *control; control++)
            within = is_within(*control, features, reaches);
        reaches[test->index] = within ? REACH_WITHIN : REACH_BEYOND;
    }
    return reaches[test->index] == REACH_WITHIN;
}

static void drop_beyond(const struct catalogue *catalogue, const char *const *features, bool *members) {
    g_autoptr(Arena) scratch = arena_new();
    enum reach *reaches = arena_array(scratch, enum reach, catalogue->cases->len);
    for (guint i = 0; i < catalogue->clauses->len; i++) {
        const struct clause *clause = catalogue->clauses->pdata[i];
        for (guint j = 0; members[i] && j < clause->cases->len; j++)
            members[i] = is_within(clause->cases->pdata[j], features, reaches);
    }
}

static bool resolve(struct loader *loader, struct profile_draft *draft, unsigned depth, GError **err);

static bool include(struct loader *loader, const struct ynode *name, unsigned depth, bool *members, GError **err) {
    struct profile_draft *draft = g_hash_table_lookup(loader->draft_by_id, name->text);
    if (draft && !draft->started && depth < LONGEST_CHAIN && !resolve(loader, draft, depth + 1, err))
        return false;
    const struct profile *other = g_hash_table_lookup(loader->catalogue->profile_by_id, name->text);
    if (!other && draft)
        return fail_at(err, name->at, "the profile %s has a fault, leads to a cycle, or is more than %d profiles deep",
                       name->text, LONGEST_CHAIN);
    if (!other)
        return loader_fail_unknown(name, "profile", loader->catalogue->profile_by_id, err);
    for (guint i = 0; i < other->clauses->len; i++)
        members[((const struct clause *)other->clauses->pdata[i])->index] = true;
    return true;
}

static bool resolve(struct loader *loader, struct profile_draft *draft, unsigned depth, GError **err) {
    struct catalogue *catalogue = loader->catalogue;
    g_autoptr(Arena) scratch = arena_new();
    bool *members = arena_array(scratch, bool, catalogue->clauses->len);
    unsigned targets = draft->targets ? 0 : ~0U;
    draft->started = true;
    for (size_t i = 0; i < yaml_count(draft->targets); i++) {
        int target = 0;
        if (!record_choose(draft->targets->items[i], "target", target_names, &target, err))
            return false;
        targets |= 1U << target;
    }
    for (size_t i = 0; i < yaml_count(draft->profiles); i++)
        if (!include(loader, draft->profiles->items[i], depth, members, err))
            return false;
    if (!mark(catalogue, draft->clauses, targets, true, members, err) ||
        !mark(catalogue, draft->except, ~0U, false, members, err))
        return false;
    if (draft->features)
        drop_beyond(catalogue, record_names(loader->arena, draft->features), members);
    struct profile profile = {draft->id->text, yaml_text(draft->title ? draft->title : draft->id),
                              yaml_text(draft->description), arena_list(loader->arena), draft->id->at};
    for (guint i = 0; i < catalogue->clauses->len; i++)
        if (members[i])
            g_ptr_array_add(profile.clauses, catalogue->clauses->pdata[i]);
    if (!profile.clauses->len)
        return fail_at(err, draft->id->at, "the profile %s holds no clause", profile.id);
    struct profile *kept = arena_copy(loader->arena, &profile, sizeof profile);
    g_hash_table_insert(catalogue->profile_by_id, (void *)profile.id, kept);
    g_ptr_array_add(catalogue->profiles, kept);
    return true;
}

void loader_resolve_profiles(struct loader *loader) {
    g_autoptr(GError) fault = NULL;
    for (guint i = 0; i < loader->drafts->len; i++) {
        struct profile_draft *draft = loader->drafts->pdata[i];
        if (!draft->started && !resolve(loader, draft, 0, &fault))
            loader_note(loader, &fault);
    }
}
