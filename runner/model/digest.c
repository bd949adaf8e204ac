/* Stored baselines and reports hold these digests, so what goes into them must not change between releases. */
#include "runner/base/json.h"
#include "runner/base/parallel.h"
#include "runner/model/catalogue.h"

#include <string.h>

/* Each field is a letter, a length and the bytes, so that no two sequences of fields read alike. */
static void add_bytes(GChecksum *sum, char field, const char *bytes, size_t size) {
    guint64 length = GUINT64_TO_LE(size);
    g_checksum_update(sum, (const guchar *)&field, 1);
    g_checksum_update(sum, (const guchar *)&length, sizeof length);
    g_checksum_update(sum, (const guchar *)bytes, (gssize)size);
}

static void add_text(GChecksum *sum, char field, const char *text) {
    if (text)
        add_bytes(sum, field, text, strlen(text));
}

static void add_names(GChecksum *sum, char field, const char *const *names) {
    for (; names && *names; names++)
        add_text(sum, field, *names);
}

static void add_json(GChecksum *sum, char field, const json_t *value) {
    if (!json_object_size(value))
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    json_append(text, value, JSON_SORT_KEYS | JSON_REAL_PRECISION(17));
    add_bytes(sum, field, text->str, text->len);
}

static void add_blobs(GChecksum *sum, char field, struct blob_set set) {
    for (size_t i = 0; i < set.count; i++) {
        add_text(sum, field, set.items[i].name);
        if (set.items[i].data)
            add_bytes(sum, '=', set.items[i].data, set.items[i].size);
    }
}

static const char *finish(struct arena *arena, GChecksum *sum) {
    char text[sizeof "sha256:" + 64] = "sha256:";
    g_strlcat(text, g_checksum_get_string(sum), sizeof text);
    return arena_strdup(arena, text);
}

static void digest_case(struct arena *arena, void *item, const void *context G_GNUC_UNUSED) {
    struct test_case *test = item;
    if (test->digest)
        return;
    const struct submission *submission = test->submission;
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    add_text(sum, 'e', submission->entry);
    add_blobs(sum, 'f', submission->files);
    add_blobs(sum, 's', submission->served);
    add_blobs(sum, 'p', submission->tosca_profiles);
    for (size_t i = 0; i < submission->mirrors.count; i++)
        add_text(sum, 'm', submission->mirrors.items[i].name);
    add_text(sum, 'c', submission->packing ? packing_names[submission->packing] : NULL);
    add_text(sum, 'v', submission->validate_only ? "" : NULL);
    add_json(sum, 'i', submission->inputs);
    add_text(sum, 'x', expected_names[test->expected]);
    add_json(sum, 'o', test->outputs);
    add_json(sum, 'g', test->graph);
    add_names(sum, 'r', test->record);
    test->digest = finish(arena, sum);
}

const char *case_digest(struct catalogue *catalogue, struct test_case *test) {
    digest_case(catalogue->arena, test, NULL);
    return test->digest;
}

const char *catalogue_digest(struct catalogue *catalogue) {
    if (catalogue->digest)
        return catalogue->digest;
    parallel_each(catalogue->arena, catalogue->cases, (struct parallel_work){.prepare = digest_case});
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint i = 0; i < catalogue->clauses->len; i++) {
        const struct clause *clause = catalogue->clauses->pdata[i];
        add_text(sum, 'C', clause->id);
        add_text(sum, 'l', level_names[clause->level]);
        add_text(sum, 't', target_names[clause->target]);
        add_text(sum, 'u', clause->unsettled ? "unsettled" : clause->untestable ? "untestable" : NULL);
        for (guint j = 0; j < clause->cases->len; j++)
            add_text(sum, 'k', ((const struct test_case *)clause->cases->pdata[j])->id);
    }
    for (guint i = 0; i < catalogue->cases->len; i++) {
        const struct test_case *test = catalogue->cases->pdata[i];
        add_text(sum, 'K', test->id);
        add_text(sum, 'd', test->digest);
        add_names(sum, 'n', test->needs);
        for (struct test_case **control = test->controls; *control; control++)
            add_text(sum, 'a', (*control)->id);
    }
    return catalogue->digest = finish(catalogue->arena, sum);
}
