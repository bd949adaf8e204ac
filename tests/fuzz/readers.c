/* libFuzzer on the runner's readers, and on what then uses their results. FUZZ_READER picks one. It works in the
 * current directory, and FUZZ_CATALOGUE is the catalogue that replies and reports are judged by. */
#include "adapters/manifest.h"
#include "adapters/protocol.h"
#include "reports/baseline.h"
#include "reports/json.h"
#include "reports/junit.h"
#include "reports/markdown.h"
#include "reports/terminal.h"
#include "runner/catalogue/catalogue.h"
#include "runner/catalogue/lint.h"
#include "runner/judge/rejudge.h"
#include "runner/judge/value.h"

#include <locale.h>
#include <stdint.h>
#include <string.h>

static FILE *sink;
static struct catalogue *known;

static void save(const char *path, const char *text, size_t size) {
    g_autofree char *dir = g_path_get_dirname(path);
    if (g_mkdir_with_parents(dir, 0700) != 0 || !g_file_set_contents(path, text, (gssize)size, NULL))
        abort();
}

/* One text stands for a file of each kind, between form feeds. */
static void fuzz_catalogue(struct arena *arena, const char *text, size_t size) {
    static const char *const paths[] = {"c/cases/a.yaml", "c/clauses/a.yaml", "c/profiles/a.yaml"};
    if (memmem(text, size, "directory", strlen("directory")) || memmem(text, size, "path", strlen("path")))
        return; /* These read the disk. */
    const char *end = text + size;
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        size_t length = strcspn(text, "\f");
        save(paths[i], text, length);
        text = MIN(text + length + 1, end);
    }
    struct catalogue *catalogue = catalogue_load(arena, (const char *[]){"c", NULL}, NULL);
    if (catalogue && lint_catalogue(catalogue, NULL))
        catalogue_digest(catalogue);
}

static void fuzz_manifest(struct arena *arena, const char *text, size_t size) {
    save("m.yaml", text, size);
    const struct manifest *manifest = manifest_find(arena, "m.yaml", NULL);
    g_autoptr(GString) said = g_string_new("{\"result\": \"accepted\", \"outputs\": {\"a\": [1]}}");
    g_autoptr(GString) message = g_string_new(NULL);
    struct answer answer = {.message = message};
    if (manifest && manifest->matcher.rules)
        matcher_apply(&manifest->matcher, &(struct raw_answer){0, said, said}, true, &answer);
    json_decref(answer.reply);
}

static void fuzz_reply(struct arena *arena, const char *text, size_t size) {
    g_autoptr(GString) message = g_string_new(NULL);
    struct answer answer = {.message = message};
    protocol_read_hello(arena, text, size, &(struct processor){0}, NULL);
    protocol_read_reply(text, size, 1, &answer);
    for (guint i = 0; answer.reply && i < known->cases->len; i++) {
        const struct test_case *test = known->cases->pdata[i];
        g_free(value_compare_named("output", test->outputs, json_object_get(answer.reply, "outputs"),
                                   &(struct comparison){0}));
        g_free(test->graph ? graph_compare(test->graph, json_object_get(answer.reply, "graph"), &(struct comparison){0})
                           : NULL);
    }
    json_decref(answer.reply);
}

static void fuzz_report(struct arena *arena, const char *text, size_t size) {
    const struct report *report = report_parse_json(arena, "r.json", text, size, NULL);
    if (!report)
        return;
    struct rejudge *rejudge = rejudge_new(arena, known);
    rejudge_add(arena, rejudge, report);
    for (const struct report **each = (const struct report *[]){report, rejudge_report(arena, rejudge, NULL), NULL};
         *each; each++) {
        report_write_json(sink, *each);
        report_write_junit(sink, *each);
        report_write_markdown(sink, *each);
        terminal_write_table(sink, *each);
        terminal_write_failures(sink, *each);
    }
}

/* What is read is written so that it reads again. */
static void fuzz_baseline(struct arena *arena, const char *text, size_t size) {
    const struct baseline *baseline = baseline_parse(arena, "b", text, size, NULL);
    if (!baseline)
        return;
    g_autofree char *written = NULL;
    FILE *out = open_memstream(&written, &size);
    baseline_write(out, baseline);
    fclose(out);
    const struct baseline *again = baseline_parse(arena, "b", written, size, NULL);
    if (!again || g_hash_table_size(again->marks) != g_hash_table_size(baseline->marks))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const struct {
        const char *name;
        void (*fuzz)(struct arena *arena, const char *text, size_t size);
    } readers[] = {{"catalogue", fuzz_catalogue},
                   {"manifest", fuzz_manifest},
                   {"reply", fuzz_reply},
                   {"report", fuzz_report},
                   {"baseline", fuzz_baseline}};
    if (!known) {
        setlocale(LC_CTYPE, "C.UTF-8");
        g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
        sink = fopen("/dev/null", "w");
        known = catalogue_load(arena_new(), (const char *[]){g_getenv("FUZZ_CATALOGUE"), NULL}, NULL);
    }
    for (size_t i = 0; known && i < G_N_ELEMENTS(readers); i++)
        if (g_strcmp0(g_getenv("FUZZ_READER"), readers[i].name) == 0) {
            g_autoptr(Arena) arena = arena_new();
            readers[i].fuzz(arena, arena_copy(arena, data, size), size);
            return 0;
        }
    abort();
}
