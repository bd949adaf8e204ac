/* The schemas for editors agree with the readers: they have the same keys, and take all that we ship. */
#include "adapters/manifest.h"
#include "runner/base/files.h"
#include "runner/base/json.h"
#include "runner/base/text.h"
#include "runner/catalogue/catalogue.h"
#include "tests/support/support.h"

static const char *schema_path(const char *name) {
    return format_text(SOURCE_DIR "/reports/schemas/%s.schema.json", name);
}

#define ENTRY "spec: t\ncases: [{id: a, title: a, template: a, "

/* Each file has one unknown key, whose error lists the keys of that record. */
static const struct {
    const char *schema, *pointer, *text;
} records[] = {
    {"cases", "", "zzzzzzzzz: 1"},
    {"cases", "/definitions/entry", ENTRY "zzzzzzzzz: 1}]"},
    {"cases", "/definitions/edit", ENTRY "rejects: [{zzzzzzzzz: 1}]}]"},
    {"cases", "/definitions/change", ENTRY "also: [{zzzzzzzzz: 1}]}]"},
    {"cases", "/definitions/graph", ENTRY "graph: {zzzzzzzzz: 1}}]"},
    {"cases", "/definitions/node", ENTRY "graph: {nodes: {a: {zzzzzzzzz: 1}}}}]"},
    {"cases", "/definitions/relationship", ENTRY "graph: {nodes: {a: {relationships: [{zzzzzzzzz: 1}]}}}}]"},
    {"clauses", "", "zzzzzzzzz: 1"},
    {"clauses", "/definitions/section", "spec: t\nsections: [{zzzzzzzzz: 1}]"},
    {"clauses", "/definitions/clause", "spec: t\nclauses: [{zzzzzzzzz: 1}]"},
    {"profile", "", "zzzzzzzzz: 1"},
    {"manifest", "", "zzzzzzzzz: 1"},
    {"manifest", "/definitions/request",
     "name: a\ntransport: http\naccepted: {}\nrejected: {}\nrequest: {zzzzzzzzz: 1}"},
};

START_TEST(a_schema_has_its_readers_keys) {
    const char *schema = records[_i].schema;
    const char *path = format_text("c/%s/a.yaml", g_str_equal(schema, "profile") ? "profiles" : schema);
    g_autoptr(GError) fault = NULL;
    write_file(path, records[_i].text);
    ck_assert(g_str_equal(schema, "manifest") ? !manifest_find(test_arena, path, &fault)
                                              : !catalogue_load(test_arena, (const char *[]){"c", NULL}, &fault));
    assert_has(fault->message, "its keys are ");
    g_auto(GStrv) keys = g_strsplit(strstr(fault->message, "its keys are ") + strlen("its keys are "), ", ", -1);
    json_t *properties =
        json_at_pointer(read_json(schema_path(schema)), format_text("%s/properties", records[_i].pointer));
    for (char **key = keys; *key; key++)
        ck_assert_msg(json_object_get(properties, *key), "the schema lacks %s", *key);
    ck_assert_uint_eq(json_object_size(properties), g_strv_length(keys));
}
END_TEST

static json_t *drop_tag(const struct ynode *node, void *context, GError **err) {
    struct ynode plain = *node;
    plain.tag = NULL;
    return yaml_to_json(&plain, drop_tag, context, err);
}

static const char *const shipped[][3] = {{"cases", "cases", ".yaml"},
                                         {"clauses", "clauses", ".yaml"},
                                         {"profile", "profiles", ".yaml"},
                                         {"manifest", "adapters", "/adapter.yaml"}};

START_TEST(a_schema_takes_what_we_ship) {
    const char *dir = format_text(SOURCE_DIR "/%s", shipped[_i][1]);
    GPtrArray *names = arena_list(test_arena), *argv = arena_list(test_arena);
    ck_assert(file_list(test_arena, dir, names, NULL));
    g_ptr_array_add(argv, "jsonschema");
    for (guint i = 0; i < names->len; i++) {
        if (!g_str_has_suffix(names->pdata[i], shipped[_i][2]))
            continue;
        const char *name = names->pdata[i], *copy = format_text("%s.json", name);
        json_auto_t *json =
            yaml_to_json(yaml_load(test_arena, format_text("%s/%s", dir, name), NULL), drop_tag, NULL, NULL);
        g_autofree char *text = json_dumps(json, 0);
        write_file(copy, text);
        g_ptr_array_add(argv, format_text("--instance=%s", copy));
    }
    ck_assert_uint_gt(argv->len, 1);
    g_ptr_array_add(argv, (void *)schema_path(shipped[_i][0]));
    g_ptr_array_add(argv, NULL);
    assert_status(run_argv((const char **)argv->pdata), 0);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_schema_has_its_readers_keys, records);
    if (has_program("jsonschema"))
        add_rows(tests, a_schema_takes_what_we_ship, shipped);
}
