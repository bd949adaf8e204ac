/* docs/outside-files.md lists exactly the files of the OASIS community suite on which `check` and their authors differ.
 */
#include "runner/base/json.h"
#include "tests/support/support.h"

#define OASIS SHARED "/data/oasis"
#define SUITE OASIS "/tests/tosca_2_0/"
#define EXPECTATIONS OASIS "/expected-2.0.tsv"

static const struct {
    const char *heading, *verdict;
} lists[] = {
    {"\n## Accepted, though", "conforms"},
    {"\n## Refused, though", "does not conform"},
    {"\n## Not judged", "cannot be judged"},
};

/* Where the suite's files import each other from. The second is the same repository under its earlier name. */
static const char *const own_addresses[] = {
    "https://raw.githubusercontent.com/oasis-open/tosca-community-contributions/refs/heads/master/",
    "https://github.com/oasis-open/tosca-test-assertions/raw/master",
};

/* Each listed file, to the verdict that the page gives it. */
static json_t *listed_in(const char *page) {
    json_t *listed = json_object();
    g_autoptr(GRegex) path = g_regex_new("`([^` ]+/[^` ]+\\.yaml)`", 0, 0, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        const char *start = strstr(page, lists[i].heading), *end = start ? strstr(start + 1, "\n## ") : NULL;
        ck_assert_msg(end, "the page lacks%s", lists[i].heading);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match_full(path, start, end - start, 0, 0, &match, NULL); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            g_autofree char *file = g_match_info_fetch(match, 1);
            json_object_set_new(listed, file, json_string(lists[i].verdict));
        }
    }
    return listed;
}

/* Each file of the suite, to the verdict that its authors expect. */
static json_t *expectations(void) {
    json_t *expected = json_object();
    g_auto(GStrv) lines = g_strsplit(read_file(EXPECTATIONS), "\n", -1);
    for (char **line = lines + 1; *line && **line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
        json_object_set_new(expected, fields[0], json_string(lists[g_strcmp0(fields[1], "reject") == 0].verdict));
    }
    return expected;
}

/* The path of the file; or, if it names the suite's own address, of a copy that names the stored suite in its place. */
static char *offline_path(const char *file) {
    char *path = format_text(SUITE "%s", file);
    const char *text = read_file(path);
    for (size_t i = 0; i < G_N_ELEMENTS(own_addresses); i++) {
        if (!strstr(text, own_addresses[i]))
            continue;
        g_autofree char *stored = g_canonicalize_filename(OASIS, NULL), *url = g_filename_to_uri(stored, NULL, NULL);
        path = format_text("copies/%s", file);
        write_file(path, replaced(text, own_addresses[i], format_text("%s/", url)));
    }
    return path;
}

/* Checks the files that are in namespaces/, or all the others, and adds their verdicts. */
static void check_files(json_t *expected, bool in_namespaces, const char *profiles, json_t *verdicts) {
    const char *command[] = {TOOL, "check", "--json", "--tosca-profiles", profiles}, *file;
    g_autoptr(GPtrArray) argv = g_ptr_array_new(), names = g_ptr_array_new();
    json_t *verdict;
    for (size_t i = 0; i < G_N_ELEMENTS(command); i++)
        g_ptr_array_add(argv, (char *)command[i]);
    json_object_foreach (expected, file, verdict) {
        if ((bool)g_str_has_prefix(file, "namespaces/") != in_namespaces)
            continue;
        g_ptr_array_add(names, (char *)file);
        g_ptr_array_add(argv, offline_path(file));
    }
    g_ptr_array_add(argv, NULL);
    struct ran ran = run_argv((const char *const *)argv->pdata);
    json_auto_t *answer = json_loads(ran.out, 0, NULL);
    json_t *files = json_object_get(answer, "files");
    ck_assert_msg(json_array_size(files) == names->len, "%.1000s", ran.err);
    for (size_t i = 0; i < json_array_size(files); i++)
        json_object_set(verdicts, names->pdata[i], json_object_get(json_array_get(files, i), "verdict"));
}

START_TEST(the_page_lists_each_difference_and_no_other) {
    const char *page = read_file(SOURCE_DIR "/docs/outside-files.md"), *file;
    json_auto_t *listed = listed_in(page), *expected = expectations(), *verdicts = json_object();
    write_file("profiles/kubernetes.yaml", read_file(SUITE "namespaces/io.kubernetes"));
    check_files(expected, false, OASIS, verdicts);
    check_files(expected, true, "profiles", verdicts);

    g_autoptr(GString) findings = g_string_new(NULL);
    size_t differences = 0, all = json_object_size(expected);
    json_t *verdict;
    json_object_foreach (verdicts, file, verdict) {
        bool differs = !json_equal(verdict, json_object_get(expected, file));
        differences += differs;
        if (differs ? !json_equal(verdict, json_object_get(listed, file)) : json_object_get(listed, file) != NULL)
            g_string_append_printf(findings, "\n%s: %s", file, json_string_value(verdict));
    }
    ck_assert_msg(findings->len == 0, "the page is wrong about:%.3000s", findings->str);
    ck_assert_uint_eq(json_object_size(listed), differences);
    assert_has(page, format_text("%zu of %zu (", all - differences, all));
}
END_TEST

void add_tests(TCase *tests) {
    if (!g_file_test(EXPECTATIONS, G_FILE_TEST_EXISTS))
        skip_suite("../shared is not there");
    tcase_add_test(tests, the_page_lists_each_difference_and_no_other);
}
