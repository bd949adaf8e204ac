/* Resolves `after` and `values_after`, and checks that controls form no cycle. */
#include "runner/catalogue/loader.h"

#include <string.h>

enum { LONGEST_CHAIN = 256 };

static bool check_control(const struct test_case *control, const struct ynode *id, GError **err) {
    bool fit = control->expected != EXPECT_OPEN;
    for (struct clause **clause = control->clauses; *clause; clause++)
        fit = fit && clause_is_scored(*clause) && (*clause)->level == LEVEL_MUST;
    return fit ||
           fail_at(err, id->at, "%s cannot be a control: it is not a case of scored must clauses alone", id->text);
}

static bool link_controls(struct loader *loader, const struct link *link, GError **err) {
    struct test_case *test = link->test;
    size_t count = test->controls[0] != NULL, room = count + 1;
    for (size_t i = 0; i < G_N_ELEMENTS(link->lists); i++)
        room += yaml_count(link->lists[i]);
    struct test_case **controls = arena_array(loader->arena, struct test_case *, room);
    controls[0] = test->controls[0];
    for (size_t i = 0; i < G_N_ELEMENTS(link->lists); i++)
        for (size_t j = 0; j < yaml_count(link->lists[i]); j++) {
            const struct ynode *id = link->lists[i]->items[j];
            struct test_case *control = g_hash_table_lookup(loader->catalogue->case_by_id, id->text);
            if (!control)
                return loader_fail_unknown(id, "case", loader->catalogue->case_by_id, err);
            if (!check_control(control, id, err))
                return false;
            /* A file's `values_after` may name one of its own cases. */
            if (control != test || test->expected != EXPECT_VALUE)
                controls[count++] = control;
        }
    test->controls = controls;
    return true;
}

enum { UNSEEN = 0, ON_PATH = -1 };

/* `heights` holds, for each case, the length of its longest chain of controls plus one. */
static bool check_chain(const struct test_case *test, int *heights, int depth, GError **err) {
    int *height = &heights[test->index];
    if (*height == ON_PATH)
        return fail_at(err, test->at, "the controls of %s form a cycle", test->id);
    if (*height == UNSEEN && depth < LONGEST_CHAIN) {
        int highest = 0;
        *height = ON_PATH;
        for (struct test_case **control = test->controls; *control; control++) {
            if (!check_chain(*control, heights, depth + 1, err))
                return false;
            highest = MAX(highest, heights[(*control)->index]);
        }
        *height = highest + 1;
    }
    return (*height != UNSEEN && *height <= LONGEST_CHAIN) ||
           fail_at(err, test->at, "a chain of controls is over the limit of %d cases", LONGEST_CHAIN);
}

void loader_link_controls(struct loader *loader) {
    g_autoptr(GError) fault = NULL;
    for (guint i = 0; i < loader->links->len; i++)
        if (!link_controls(loader, &g_array_index(loader->links, struct link, i), &fault))
            loader_note(loader, &fault);
    GPtrArray *cases = loader->catalogue->cases;
    g_autofree int *heights = g_new0(int, cases->len + 1);
    for (guint i = 0; i < cases->len && !fault; i++)
        check_chain(cases->pdata[i], heights, 0, &fault);
    loader_note(loader, &fault);
}
