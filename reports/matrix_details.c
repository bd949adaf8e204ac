/* What the page loads when a clause is opened. An edit shares nearly every line with its control, and processors repeat
 * themselves, so each text stands once, in "texts", and is a number everywhere else. A file is a list of lines. */
#include "reports/matrix.h"
#include "runner/base/json.h"
#include "runner/base/text.h"

enum { LONGEST_FILE = 64 * 1024, LONGEST_TEXT = 4096 };

struct part {
    struct arena *arena;
    json_t *texts;
    GHashTable *positions; /* a text to its position in `texts`, plus 1 */
};

static json_t *number_of(const struct part *part, const char *clean) {
    size_t position = GPOINTER_TO_SIZE(g_hash_table_lookup(part->positions, clean));
    if (!position) {
        json_array_append_new(part->texts, json_text(clean));
        position = json_array_size(part->texts);
        g_hash_table_insert(part->positions, arena_strdup(part->arena, clean), GSIZE_TO_POINTER(position));
    }
    return json_integer((json_int_t)position - 1);
}

static void set_text(const struct part *part, json_t *object, const char *key, const char *text) {
    g_autofree char *clean = text && *text ? text_clean(text, -1, LONGEST_TEXT) : NULL;
    if (clean)
        json_object_set_new(object, key, number_of(part, clean));
}

static void set_value(const struct part *part, json_t *object, const char *key, const json_t *value) {
    g_autofree char *text = value ? json_describe(value, LONGEST_TEXT) : NULL;
    set_text(part, object, key, text);
}

static void add_file(const struct part *part, json_t *files, const char *name, const char *data, gssize size) {
    g_autofree char *clean = text_clean(data, size, LONGEST_FILE);
    g_auto(GStrv) lines = g_strsplit(clean, "\n", -1);
    json_t *numbers = json_array();
    for (char **line = lines; *line && (**line || line[1]); line++)
        json_array_append_new(numbers, number_of(part, *line));
    json_t *file = json_pack("{so}", "lines", numbers);
    set_text(part, file, "name", name);
    json_array_append_new(files, file);
}

static void add_blobs(const struct part *part, json_t *files, const char *prefix, struct blob_set blobs) {
    for (size_t i = 0; i < blobs.count; i++) {
        g_autofree char *name = g_strconcat(prefix, blobs.items[i].name, NULL);
        add_file(part, files, name, blobs.items[i].data, (gssize)blobs.items[i].size);
    }
}

static json_t *files_json(const struct part *part, const struct submission *submission) {
    json_t *files = json_array();
    add_blobs(part, files, "", submission->files);
    add_blobs(part, files, SERVER_PLACEHOLDER "/", submission->served);
    if (submission->inputs) {
        g_autoptr(GString) inputs = g_string_new(NULL);
        json_append(inputs, submission->inputs, JSON_INDENT(2));
        add_file(part, files, "(inputs)", inputs->str, -1);
    }
    return files;
}

static json_t *answer_json(const struct part *part, const struct case_result *result) {
    json_t *json = json_object();
    if (!result)
        return json;
    set_text(part, json, "reason", result->reason);
    set_text(part, json, "control", result->control);
    if (result->observed) {
        set_text(part, json, "result", outcome_names[result->observed->result]);
        set_text(part, json, "message", result->observed->message);
        set_value(part, json, "outputs", result->observed->outputs);
        set_value(part, json, "graph", result->observed->graph);
    }
    return json;
}

static json_t *case_json(const struct part *part, const struct matrix *matrix, const struct test_case *test) {
    json_t *answers = json_array();
    for (size_t i = 0; i < matrix->column_count; i++)
        json_array_append_new(answers, answer_json(part, report_find_case(matrix->columns[i].report, test->id)));
    json_t *json = json_pack("{sososo*}", "answers", answers, "files", files_json(part, test->submission), "before",
                             test->twin ? files_json(part, test->twin->submission) : NULL);
    set_text(part, json, "title", test->title);
    set_text(part, json, "why", test->why);
    set_text(part, json, "edit", test->edit);
    set_text(part, json, "decided", test->decided_by);
    set_text(part, json, "twin", test->twin ? test->twin->id : NULL);
    set_text(part, json, "packing", test->submission->packing ? packing_names[test->submission->packing] : NULL);
    set_text(part, json, "entry", test->submission->entry);
    set_value(part, json, "outputs", test->outputs);
    set_value(part, json, "graph", test->graph);
    return json;
}

json_t *matrix_details_to_json(const struct matrix *matrix, size_t number) {
    g_autoptr(Arena) arena = arena_new();
    struct part part = {arena, json_array(), arena_table(arena)};
    json_t *cases = json_array();
    for (size_t i = number * MATRIX_PART; i < MIN((number + 1) * MATRIX_PART, matrix->cases->len); i++)
        json_array_append_new(cases, case_json(&part, matrix, matrix->cases->pdata[i]));
    return json_pack("{soso}", "texts", part.texts, "cases", cases);
}
