/* The files under cases/: each entry becomes the case of its template, and those of its values and edits. */
#include "runner/base/text.h"
#include "runner/catalogue/loader.h"

#include <string.h>

enum { LONGEST_BASE_CHAIN = 64 };

struct entry {
    const struct ynode *node, *base, *file_values_after;
    struct spec *spec;
    struct submission *submission; /* once its files are worked out */
    bool started;
};

static const struct key entry_keys[] = {
    REQUIRED_KEY(struct draft, id, SHAPE_WORDS),
    REQUIRED_KEY(struct draft, title, SHAPE_WORDS),
    KEY(struct draft, clauses, SHAPE_NAMES),
    KEY(struct draft, template, SHAPE_ANY),
    KEY(struct draft, rejects, SHAPE_LIST),
    KEY(struct draft, accepts, SHAPE_LIST),
    KEY(struct draft, observes, SHAPE_LIST),
    KEY(struct draft, outputs, SHAPE_NAMED),
    KEY(struct draft, graph, SHAPE_MAP),
    KEY(struct draft, files, SHAPE_NAMED),
    KEY(struct draft, directory, SHAPE_WORDS),
    KEY(struct draft, entry, SHAPE_WORDS),
    KEY(struct draft, base, SHAPE_WORDS),
    KEY(struct draft, replace, SHAPE_TEXT),
    KEY(struct draft, with, SHAPE_TEXT),
    KEY(struct draft, file, SHAPE_WORDS),
    KEY(struct draft, also, SHAPE_LIST),
    KEY(struct draft, inputs, SHAPE_NAMED),
    KEY(struct draft, validate_only, SHAPE_BOOL),
    KEY(struct draft, tosca_profiles, SHAPE_NAMED),
    KEY(struct draft, csar, SHAPE_WORDS),
    KEY(struct draft, served, SHAPE_NAMED),
    KEY(struct draft, mirrors, SHAPE_NAMED),
    KEY(struct draft, units, SHAPE_ANY),
    KEY(struct draft, after, SHAPE_NAMES),
    KEY(struct draft, values_after, SHAPE_NAMES),
    KEY(struct draft, needs, SHAPE_NAMES),
    KEY(struct draft, decided_by, SHAPE_WORDS),
    {0},
};

static const struct key edit_keys[] = {
    REQUIRED_KEY(struct draft, id, SHAPE_WORDS), KEY(struct draft, replace, SHAPE_TEXT),
    KEY(struct draft, with, SHAPE_TEXT),         KEY(struct draft, why, SHAPE_WORDS),
    KEY(struct draft, clauses, SHAPE_NAMES),     KEY(struct draft, file, SHAPE_WORDS),
    KEY(struct draft, also, SHAPE_LIST),         KEY(struct draft, files, SHAPE_NAMED),
    KEY(struct draft, csar, SHAPE_WORDS),        KEY(struct draft, inputs, SHAPE_NAMED),
    KEY(struct draft, deliberate, SHAPE_WORDS),  KEY(struct draft, outputs, SHAPE_NAMED),
    KEY(struct draft, graph, SHAPE_MAP),         KEY(struct draft, record, SHAPE_NAMES),
    KEY(struct draft, needs, SHAPE_NAMES),       KEY(struct draft, after, SHAPE_NAMES),
    KEY(struct draft, decided_by, SHAPE_WORDS),  {0},
};

static bool read_draft(const struct ynode *node, bool edit, struct draft *draft, GError **err) {
    *draft = (struct draft){.at = node->at};
    return record_read(node, edit ? "an edit" : "an entry", edit ? edit_keys : entry_keys, draft, err) &&
           loader_check_id(draft->id, err);
}

static bool add_entry(struct loader *loader, struct entry entry, GError **err) {
    struct draft draft;
    if (!read_draft(entry.node, false, &draft, err))
        return false;
    const struct entry *first = g_hash_table_lookup(loader->entry_by_id, draft.id->text);
    if (first)
        return loader_fail_duplicate(draft.id, first->node->at, err);
    entry.base = draft.base;
    struct entry *kept = arena_copy(loader->arena, &entry, sizeof entry);
    g_hash_table_insert(loader->entry_by_id, (void *)draft.id->text, kept);
    g_ptr_array_add(loader->entries, kept);
    return true;
}

void loader_read_cases(struct loader *loader, const struct ynode *root) {
    struct file_keys {
        const struct ynode *spec, *cases, *values_after;
    } file = {0};
    static const struct key keys[] = {REQUIRED_KEY(struct file_keys, spec, SHAPE_WORDS),
                                      REQUIRED_KEY(struct file_keys, cases, SHAPE_LIST),
                                      KEY(struct file_keys, values_after, SHAPE_NAMES),
                                      {0}};
    g_autoptr(GError) fault = NULL;
    if (!record_read(root, "a file of cases", keys, &file, &fault) || !loader_check_id(file.spec, &fault)) {
        loader_note(loader, &fault);
        return;
    }
    struct entry entry = {.file_values_after = file.values_after, .spec = loader_spec(loader, file.spec->text)};
    loader_complete_spec(loader, entry.spec);
    for (size_t i = 0; i < file.cases->count; i++) {
        entry.node = file.cases->items[i];
        if (!add_entry(loader, entry, &fault))
            loader_note(loader, &fault);
    }
}

static struct submission *derive(struct loader *loader, const struct submission *from, const struct draft *draft,
                                 GError **err) {
    struct submission *submission = arena_copy(loader->arena, from, sizeof *from);
    submission->want = submission->keeps = 0;
    submission->index = loader->catalogue->submissions->len;
    g_ptr_array_add(loader->catalogue->submissions, submission);
    return loader_apply_draft(loader, draft, submission, g_string_truncate(loader->summary, 0), err) ? submission
                                                                                                     : NULL;
}

/* Works out an entry's files after its base's. A fault is noted once, for the entry that has it. */
static struct submission *entry_submission(struct loader *loader, struct entry *entry, unsigned depth) {
    if (entry->started)
        return entry->submission;
    entry->started = true;
    g_autoptr(GError) fault = NULL;
    struct draft draft;
    read_draft(entry->node, false, &draft, NULL);
    struct submission start = {.entry = "main.yaml"};
    const struct submission *from = &start;
    if (draft.base) {
        struct entry *base = g_hash_table_lookup(loader->entry_by_id, draft.base->text);
        guint faults = loader->faults->len;
        from = base && depth < LONGEST_BASE_CHAIN ? entry_submission(loader, base, depth + 1) : NULL;
        if (!base)
            loader_fail_unknown(draft.base, "entry", loader->entry_by_id, &fault);
        else if (!from && faults == loader->faults->len)
            fail_at(&fault, draft.base->at, "the base has a fault, leads to a cycle, or is more than %d bases deep",
                    LONGEST_BASE_CHAIN);
    }
    if (from && (entry->submission = derive(loader, from, &draft, &fault)))
        entry->submission->spec = entry->spec;
    loader_note(loader, &fault);
    return entry->submission;
}

struct test_case *loader_add_case(struct loader *loader, const char *id, struct submission *submission, struct loc at,
                                  GError **err) {
    static struct clause *no_clauses[1];
    static struct test_case *no_controls[1];
    const struct test_case *first = g_hash_table_lookup(loader->catalogue->case_by_id, id);
    if (first) {
        loader_fail_duplicate(&(struct ynode){.at = at, .text = id}, first->at, err);
        return NULL;
    }
    struct test_case *test = arena_array(loader->arena, struct test_case, 1);
    *test = (struct test_case){
        .id = id, .entry_id = id, .submission = submission, .clauses = no_clauses, .controls = no_controls, .at = at};
    g_hash_table_insert(loader->catalogue->case_by_id, (void *)id, test);
    g_ptr_array_add(loader->catalogue->cases, test);
    return test;
}

/* A case that starts as a copy of its control, with the id CONTROL/NAME. */
static struct test_case *add_below(struct loader *loader, struct test_case *control, const char *name, struct loc at,
                                   GError **err) {
    size_t length = strlen(control->id);
    char *id = arena_alloc(loader->arena, length + strlen(name) + 2);
    g_stpcpy(g_stpcpy(g_stpcpy(id, control->id), "/"), name);
    struct test_case *test = loader_add_case(loader, id, control->submission, at, err);
    if (!test)
        return NULL;
    *test = *control;
    test->id = id;
    test->at = at;
    test->controls = arena_array(loader->arena, struct test_case *, 2);
    test->controls[0] = control;
    return test;
}

static bool read_clauses(struct loader *loader, const struct ynode *ids, struct test_case *test, GError **err) {
    if (!ids)
        return true;
    test->clauses = arena_array(loader->arena, struct clause *, ids->count + 1);
    for (size_t i = 0; i < ids->count; i++) {
        const struct ynode *id = ids->items[i];
        struct clause *clause = g_hash_table_lookup(loader->catalogue->clause_by_id, id->text);
        if (!clause)
            return loader_fail_unknown(id, "clause", loader->catalogue->clause_by_id, err);
        if (clause->untestable)
            return fail_at(err, id->at, "%s is untestable, so it has no cases", id->text);
        for (size_t j = 0; j < i; j++)
            if (test->clauses[j] == clause)
                return fail_at(err, id->at, "%s is listed twice", id->text);
        test->clauses[i] = clause;
    }
    return true;
}

/* An unsettled point is only observed, and a scored one never is. Of inherited clauses the case keeps those that fit.
 */
static bool keep_fitting_clauses(struct loader *loader, struct test_case *test, bool inherited, GError **err) {
    bool open = test->expected == EXPECT_OPEN;
    size_t count = 0, kept = 0;
    const struct clause *misfit = NULL;
    for (; test->clauses[count]; count++)
        if (clause_is_scored(test->clauses[count]) == open)
            misfit = test->clauses[count];
    if (!misfit)
        return true;
    struct clause **fitting = arena_array(loader->arena, struct clause *, count);
    for (size_t i = 0; i < count; i++)
        if (clause_is_scored(test->clauses[i]) != open)
            fitting[kept++] = test->clauses[i];
    if (!kept || !inherited)
        return fail_at(err, test->at,
                       open ? "%s is scored, so a case of it must expect something"
                            : "%s is unsettled, so it can only be observed",
                       misfit->id);
    test->clauses = fitting;
    return true;
}

static void add_need(GPtrArray *needs, const char *feature) {
    if (!g_ptr_array_find_with_equal_func(needs, feature, g_str_equal, NULL))
        g_ptr_array_add(needs, (void *)feature);
}

static void add_version_needs(struct loader *loader, const struct submission *submission, GPtrArray *needs) {
    for (const char **line = submission->spec->version_lines; line && *line; line++)
        for (size_t i = 0; i < submission->files.count; i++) {
            const char *found = strstr(submission->files.items[i].data, *line);
            const char *next = found ? found + strlen(*line) : NULL;
            if (next && !g_ascii_isalnum(*next) && *next != '_')
                add_need(needs, arena_printf(loader->arena, "version:%s", *line));
        }
}

static void work_out_needs(struct loader *loader, struct test_case *test, const struct ynode *written) {
    struct submission *submission = test->submission;
    bool judged_late = false;
    for (struct clause **clause = test->clauses; *clause; clause++)
        judged_late |= (*clause)->target == TARGET_ORCHESTRATOR;
    const struct {
        bool holds;
        const char *feature;
    } implied[] = {
        {json_object_size(submission->inputs) > 0, "resolve"},
        {judged_late && (test->expected == EXPECT_REJECT || test->expected == EXPECT_OPEN), "resolve"},
        {test->outputs || test->record, "outputs"},
        {test->graph, "graph"},
        {submission->packing, "csar"},
        {submission->tosca_profiles.count, "tosca_profiles"},
        {submission->served.count || submission->mirrors.count, "urls"},
        {submission->mirrors.count, "mirrors"},
    };
    GPtrArray *needs = loader->needs;
    g_ptr_array_set_size(needs, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(implied); i++)
        if (implied[i].holds)
            add_need(needs, implied[i].feature);
    for (size_t i = 0; i < submission->tosca_profiles.count; i++)
        if (!submission->tosca_profiles.items[i].data)
            add_need(needs, arena_printf(loader->arena, "profile:%s", submission->tosca_profiles.items[i].name));
    add_version_needs(loader, submission, needs);
    for (size_t i = 0; i < yaml_count(written); i++)
        add_need(needs, written->items[i]->text);
    g_ptr_array_add(needs, NULL);
    test->needs = needs->len > 1 ? arena_copy(loader->arena, needs->pdata, needs->len * sizeof(void *)) : NULL;
    submission->keeps |= (test->outputs || test->record ? WANT_OUTPUTS : 0U) | (test->graph ? WANT_GRAPH : 0U);
}

static void link_later(struct loader *loader, struct link link) {
    if (link.lists[0] || link.lists[1] || link.lists[2])
        g_array_append_val(loader->links, link);
}

/* An entry while its cases are made. */
struct family {
    const struct entry *entry;
    struct draft draft;
    struct test_case *template;
    json_t *units;
};

static bool add_value_case(struct loader *loader, const struct family *family, const struct draft *draft,
                           struct test_case *control, GError **err) {
    if (!draft->outputs && !draft->graph)
        return true;
    struct test_case *test =
        add_below(loader, control, "value", (draft->outputs ? draft->outputs : draft->graph)->at, err);
    if (!test)
        return false;
    test->expected = EXPECT_VALUE;
    if (!keep_fitting_clauses(loader, test, true, err) ||
        !loader_read_expectation(loader, draft, family->units, test, err))
        return false;
    work_out_needs(loader, test, NULL);
    link_later(loader, (struct link){test, {family->draft.values_after, family->entry->file_values_after}});
    return true;
}

static bool add_edit(struct loader *loader, const struct family *family, const struct ynode *node,
                     enum expected expected, GError **err) {
    struct draft draft;
    if (!read_draft(node, true, &draft, err))
        return false;
    if ((draft.outputs || draft.graph) && expected != EXPECT_ACCEPT)
        return fail_at(err, node->at, "only an edit under \"accepts\" has \"outputs\" or a \"graph\"");
    if (draft.record && expected != EXPECT_OPEN)
        return fail_at(err, draft.record->at, "only an edit under \"observes\" has \"record\"");
    const GString *summary = loader->summary;
    struct test_case *test = add_below(loader, family->template, draft.id->text, node->at, err);
    if (!test || !(test->submission = derive(loader, family->template->submission, &draft, err)))
        return false;
    if (!summary->len && !draft.record)
        return fail_at(err, node->at,
                       "the edit changes nothing; give \"replace\" and \"with\", \"files\" or \"inputs\"");
    test->expected = expected;
    test->twin = family->template;
    test->edit = summary->len ? arena_strdup(loader->arena, summary->str) : NULL;
    test->why = yaml_text(draft.why);
    test->decided_by = draft.decided_by ? draft.decided_by->text : test->decided_by;
    test->deliberate = draft.deliberate && (draft.deliberate->kind != Y_BOOL || yaml_true(draft.deliberate));
    test->record = record_names(loader->arena, draft.record);
    if (!read_clauses(loader, draft.clauses, test, err) || !keep_fitting_clauses(loader, test, !draft.clauses, err))
        return false;
    work_out_needs(loader, test, draft.needs);
    link_later(loader, (struct link){test,
                                     {draft.after, draft.record ? family->draft.values_after : NULL,
                                      draft.record ? family->entry->file_values_after : NULL}});
    return add_value_case(loader, family, &draft, test, err);
}

static bool add_template(struct loader *loader, struct family *family, GError **err) {
    const struct draft *draft = &family->draft;
    struct test_case *test = loader_add_case(loader, draft->id->text, family->entry->submission, draft->at, err);
    if (!test || !read_clauses(loader, draft->clauses, test, err) ||
        (draft->units && !(family->units = loader_read_units(loader, draft->units, err))))
        return false;
    family->template = test;
    test->title = draft->title->text;
    test->decided_by = yaml_text(draft->decided_by);
    work_out_needs(loader, test, draft->needs);
    link_later(loader, (struct link){test, {draft->after}});
    return add_value_case(loader, family, draft, test, err);
}

/* A template of no clause is there for the cases that follow it, and counts for as much as the strictest of them. */
static void weigh_template(struct test_case *template, const GPtrArray *cases) {
    guint at = cases->len - 1;
    template->bare_level = cases->pdata[at] == template ? LEVEL_MUST : LEVEL_UNSCORED;
    for (; cases->pdata[at] != template; at--) {
        enum level level = case_level(cases->pdata[at]);
        template->bare_level = MIN(template->bare_level, level);
    }
}

static void build_entry(struct loader *loader, struct entry *entry) {
    g_autoptr(GError) fault = NULL;
    struct family family = {.entry = entry};
    read_draft(entry->node, false, &family.draft, NULL);
    if (!entry_submission(loader, entry, 0) || !add_template(loader, &family, &fault)) {
        loader_note(loader, &fault);
        return;
    }
    GPtrArray *submissions = loader->catalogue->submissions;
    guint first = submissions->len;
    const struct ynode *lists[] = {[EXPECT_ACCEPT] = family.draft.accepts,
                                   [EXPECT_REJECT] = family.draft.rejects,
                                   [EXPECT_OPEN] = family.draft.observes};
    for (enum expected expected = 0; expected < G_N_ELEMENTS(lists); expected++)
        for (size_t i = 0; i < yaml_count(lists[expected]); i++)
            if (!add_edit(loader, &family, lists[expected]->items[i], expected, &fault))
                loader_note(loader, &fault);
    weigh_template(family.template, loader->catalogue->cases);
    /* If only valid files were asked for values, the question would give the answer away. */
    unsigned want = entry->submission->keeps;
    for (guint i = first; i < submissions->len; i++)
        want |= ((struct submission *)submissions->pdata[i])->keeps;
    for (guint i = first; i < submissions->len; i++)
        ((struct submission *)submissions->pdata[i])->want = want;
    entry->submission->want = want;
}

static bool waits_for_base(const struct loader *loader, const struct entry *entry) {
    for (unsigned depth = 0; entry && !entry->started && entry->base && depth < LONGEST_BASE_CHAIN; depth++)
        entry = g_hash_table_lookup(loader->entry_by_id, entry->base->text);
    return !entry;
}

void loader_build_entries(struct loader *loader, bool all) {
    while (loader->built < loader->entries->len &&
           (all || !waits_for_base(loader, loader->entries->pdata[loader->built])))
        build_entry(loader, loader->entries->pdata[loader->built++]);
}
