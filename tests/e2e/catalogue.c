/* Catalogues as users write them: what is refused, what `lint` finds, and what reaches the processor. */
#include "runner/base/json.h"
#include "tests/support/support.h"

#define ENTRY "- id: t/a\n  title: A\n  clauses: [t/1/must]\n  template: \"kind: one one two\\n\"\n"

static void write_catalogue(const char *cases) {
    write_file("c/clauses/t.yaml",
               "spec: t\nprobes: [plain]\nkeynames: [count]\nclauses:\n- {id: t/1/must, rule: R.}\n"
               "- {id: t/1/should, rule: R., level: should}\n- {id: t/1/open, rule: R., unsettled: U.}\n"
               "- {id: t/1/unseen, rule: R., untestable: U.}\n");
    write_file("c/cases/t.yaml", format_text("spec: t\ncases:\n%s\n", cases));
}

static const struct {
    const char *cases, *message;
} faults[] = {
    {ENTRY "  rejcts: []", "c/cases/t.yaml:7:3: unknown key \"rejcts\" in an entry; did you mean \"rejects\"?"},
    {ENTRY "  title: B", "t.yaml:7:3: duplicate key \"title\""},
    {ENTRY "\trejects: []", "indent with spaces"},
    {ENTRY "  why: \xE9t\xE9", "t.yaml:7:9: invalid trailing UTF-8 octet"},
    {ENTRY "---\nspec: t", "a second YAML document"},
    {ENTRY ENTRY, "t.yaml:7:7: duplicate id \"t/a\", first used at c/cases/t.yaml:3"},
    {"- {id: t/a, template: x}", "t.yaml:3:3: an entry needs the key \"title\""},
    {"- {id: t/../a, title: A, template: x}", "must be names of"},
    {"- {id: t/a, title: A}", "there is no main.yaml"},
    {"- {id: t/a, title: A, template: x, clauses: [t/1/mast]}", "did you mean \"t/1/must\"?"},
    {"- {id: t/a, title: A, template: x, clauses: [t/1/unseen]}", "is untestable"},
    {ENTRY "  files: {../x: y}", "t.yaml:7:11: the file name \"../x\""},
    {ENTRY "  files: {/x: y}", "the file name \"/x\""},
    {ENTRY "  files: {a/../../x: y}", "the file name"},
    {ENTRY "  served: {../x: y}", "the file name"},
    {ENTRY "  entry: ../x", "the file name"},
    {ENTRY "  files: {a: x, a/b: y}", "both a file and the directory"},
    {ENTRY "  files: {a: {path: absent}}", "absent: No such file"},
    {ENTRY "  csar: rar", "unknown packing \"rar\""},
    {ENTRY "  tosca_profiles: {p: absent.yaml}", "one of the entry's files"},
    {ENTRY "  inputs: {n: 9223372036854775808}", "beyond a 64-bit integer"},
    {ENTRY "  inputs: {n: !timestamp 2001-01-01}", "write plain data"},
    {ENTRY "  outputs: {}", "could not fail"},
    {ENTRY "  graph: {nodes: {}}", "could not fail"},
    {ENTRY "  outputs: {n: !timestmp x}", "did you mean \"!timestamp\"?"},
    {ENTRY "  outputs: {n: !timestamp 2001-02-30}", "t.yaml:7:16: !timestamp takes a timestamp"},
    {ENTRY "  outputs: {n: !scalar 1 km}", "the entry's \"units\""},
    {ENTRY "  rejects: [{id: b, replace: one, with: x}]",
     "t.yaml:7:30: \"replace\" must match exactly once, but `one` occurs more"},
    {ENTRY "  rejects: [{id: b, replace: three, with: x}]", "does not occur in main.yaml"},
    {ENTRY "  rejects: [{id: b, replace: two, with: two}]", "nothing changes"},
    {ENTRY "  rejects: [{id: b}]", "the edit changes nothing"},
    {ENTRY "  rejects: [{id: b, replace: two, with: x, outputs: {a: 1}}]", "only an edit under \"accepts\""},
    {ENTRY "  rejects: [{id: b, replace: two, with: x, clauses: [t/1/open]}]", "can only be observed"},
    {ENTRY "  observes: [{id: b, replace: two, with: x}]", "must expect something"},
    {ENTRY "  after: [t/b]", "unknown case \"t/b\""},
    {ENTRY "  after: [t/b]\n- {id: t/b, title: B, template: x, after: [t/a]}", "form a cycle"},
    {ENTRY "  after: [t/b]\n- {id: t/b, title: B, template: x, clauses: [t/1/should]}", "cannot be a control"},
    {ENTRY "  base: t/a", "leads to a cycle"},
    {ENTRY "  inputs: &x {a: *x}", "no anchor \"x\" is complete"},
};

START_TEST(a_bad_catalogue_gets_its_place_and_cause) {
    write_catalogue(faults[_i].cases);
    struct ran ran = run_tool("run", "--catalogue", "c", "--", "true");
    assert_status(ran, 2);
    assert_has(ran.err, faults[_i].message);
}
END_TEST

START_TEST(input_past_a_limit_is_refused) {
    g_autofree char *deep = g_strnfill(100000, '[');
    write_catalogue(format_text(ENTRY "  inputs: {a: %s}", deep));
    assert_has(run_tool("list", "--catalogue", "c").err, "deeper than the limit of 128");
    g_autoptr(GString) bomb = g_string_new(ENTRY "  inputs:\n    a0: &a0 x\n");
    for (int i = 1; i < 40; i++)
        g_string_append_printf(bomb, "    a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
    write_catalogue(bomb->str);
    assert_has(run_tool("list", "--catalogue", "c").err, "aliases expand past the limit");
    assert_status(run_program("truncate", "-s", "5G", "c/cases/t.yaml"), 0);
    assert_has(run_tool("list", "--catalogue", "c").err, "over the limit of 128 MiB");
}
END_TEST

static const struct {
    const char *edit, *finding;
} findings[] = {
    {"{id: c, replace: two, with: \"\\ncount: 1\"}", "t/a/c brings in \"count\""},
    {"{id: c, replace: one one two, with: '{$sum: [1]}'}", "t/a/c brings in \"$sum\""},
    {"{id: c, replace: one one two, with: '['}", "t/a/c breaks the YAML"},
    {"{id: c, replace: one two, with: one x}", "t/a/c is the same case as t/a/b"},
    {"{id: c, replace: one one two, with: '[', deliberate: true}", NULL},
    {"{id: c, replace: two, with: \"\\nname: 1\"}", NULL},
};

START_TEST(lint_warns_of_an_edit_that_could_pass_for_the_wrong_reason) {
    write_catalogue(format_text(ENTRY
                                "  observes: [{id: o, replace: two, with: o, clauses: [t/1/open]}]\n"
                                "  rejects: [{id: b, replace: two, with: x, clauses: [t/1/must, t/1/should]}, %s]",
                                findings[_i].edit));
    assert_status(run_tool("lint", "c"), 0);
    struct ran ran = run_tool("lint", "c", "--strict");
    assert_status(ran, findings[_i].finding != NULL);
    assert_has(ran.out, findings[_i].finding ? findings[_i].finding : "Warnings: 0");
}
END_TEST

START_TEST(lint_finds_what_is_unproved_or_unaccounted) {
    write_catalogue(ENTRY
                    "  rejects: [{id: b, replace: two, with: x}]\n  accepts: [{id: c, replace: one two, with: one x}]");
    write_file("c/clauses/sections.yaml", "spec: t\nsections: [{id: '1', title: A}, {id: '2', title: B}]\n");
    struct ran ran = run_tool("lint", "--catalogue", "c");
    assert_status(ran, 1);
    assert_has(ran.out, "t.yaml:6:3: error: t/1/should has no proving case");
    assert_has(ran.out, "error: section 2 has no clause");
    assert_has(ran.out, "expect opposite answers");
    assert_has(ran.out, "t/1/open is unsettled, and no edit observes it");
}
END_TEST

START_TEST(the_built_in_catalogue_is_clean) {
    assert_status(run_tool("lint", "--strict"), 0);
}
END_TEST

static const char *digest_of(const char *catalogue) {
    const char *shown = run_tool("show", "--catalogue", catalogue, "t/a/b").out;
    assert_has(shown, "sha256:");
    return arena_copy(test_arena, strstr(shown, "sha256:"), strlen("sha256:") + 64);
}

static const char *const savings[] = {"sed 's/$/\\r/'", "sed '1s/^/\\xef\\xbb\\xbf/'", "iconv -f UTF-8 -t UTF-16",
                                      "sed 's/title: A/title: B/'"};

START_TEST(a_file_saved_another_way_holds_the_same_cases) {
    write_catalogue("- id: t/a\n  title: A\n  template: |\n    caf\xC3\xA9:\n      one\n  rejects: [{id: b, replace: "
                    "\":\\n  one\", with: x}]");
    const char *digest = digest_of("c");
    assert_status(
        run_program("sh", "-c", format_text("%s <c/cases/t.yaml >saved && mv saved 'c/cases/t.yaml'", savings[_i])), 0);
    ck_assert_str_eq(digest_of("c"), digest);
}
END_TEST

START_TEST(the_processor_gets_the_bytes_and_nothing_that_tells) {
    write_file("c/cases/disk/x y.txt", "from disk");
    write_catalogue(
        "- {id: t/base, title: B, template: \"a\\r\\n\\xe9 1\\t\", files: {sub/t.yaml: old, gone: x}, inputs: {long: "
        "1234567890}}\n"
        "- {id: t/secret, title: Secret, base: t/base, directory: disk, files: {gone: null}, outputs: {a: 1},\n"
        "   rejects: [{id: e, replace: '1', with: '2', also: [{file: sub/t.yaml, replace: old, with: new}], inputs: "
        "{n: 1}}]}");
    write_file(
        "m.yaml",
        "name: m\ntransport: subprocess\nfeatures: [resolve]\nenv: {LOG: '{manifest}/log'}\n"
        "command: [sh, -c, 'find . -type f | sort | xargs -d \"\\n\" tail -vn9 >\"$LOG\"; cat \"$1\" >>\"$LOG\"; "
        "echo \"$0\" >>\"$LOG\"; env >\"$LOG.env\"', '{entry}', '{inputs_file}']\n");
    assert_status(run_tool("run", "--catalogue", "c", "-a", "m.yaml", "-j1", "--case", "t/secret/e"), 1);
    ck_assert_str_eq(read_file("log"),
                     "==> ./main.yaml <==\na\r\n\xC3\xA9 2\t\n==> ./sub/t.yaml <==\nnew\n==> ./x y.txt <==\nfrom disk"
                     "{\"n\": 1}main.yaml\n");
    assert_lacks(read_file("log.env"), "t/secret");
}
END_TEST

START_TEST(a_control_and_its_edits_are_asked_alike) {
    write_file("m.yaml", format_text("name: m\ntransport: subprocess\nworker: true\n"
                                     "command: [sh, -c, 'tee \"$1/requests\" | \"$0\" honest', '%s', '{manifest}']\n",
                                     FAKE_PROCESS));
    assert_status(run_tool("run", "--catalogue", TOY, "-a", "m.yaml", "-j1", "--case", "toy/input/bad"), 0);
    assert_has(read_file("requests"), "\"inputs\":{\"size\":7},\"want\":[\"outputs\"]}");
    assert_has(read_file("requests"), "\"inputs\":{\"size\":\"INVALID\"},\"want\":[\"outputs\"]}");
    assert_lacks(read_file("requests"), "toy/");
}
END_TEST

static const char *const packings[][2] = {
    {"zip", "archive.csar"}, {"tar", "archive.tar"}, {"tar.gz", "archive.tar.gz"}};

START_TEST(export_writes_the_same_archive_in_every_zone_and_overwrites_nothing) {
    write_catalogue(format_text(ENTRY "  csar: %s\n  files: {d/\xC3\xA9.yaml: x}", packings[_i][0]));
    struct ran ran =
        run_program("env", "TZ=AAA+11", TOOL, "export", "--catalogue", "c", "t/a", "-o", "one", "--", "true", "{file}");
    assert_status(ran, 0);
    assert_has(read_file("one/REPRODUCE.txt"), format_text("true one/%s", packings[_i][1]));
    assert_status(run_program("env", "TZ=BBB-13", TOOL, "export", "--catalogue", "c", "-o", "all"), 0);
    assert_status(
        run_program("cmp", format_text("one/%s", packings[_i][1]), format_text("all/t/a/%s", packings[_i][1])), 0);
    assert_status(
        run_program("env", "LC_ALL=C.UTF-8", "cmake", "-E", "tar", "xf", format_text("one/%s", packings[_i][1])), 0);
    ck_assert_str_eq(read_file("d/\xC3\xA9.yaml"), "x");
    assert_has(run_tool("export", "--catalogue", "c", "t/a", "-o", "one").err, "File exists");
}
END_TEST

START_TEST(list_and_show_browse_the_catalogue) {
    ck_assert_str_eq(run_tool("list", "--catalogue", TOY, "--ids", "--clause", "toy/1.10").out,
                     "toy/shape\ntoy/shape/bad\ntoy/shape/rough\n");
    ck_assert_str_eq(run_tool("list", "clauses", "--catalogue", TOY, "--clause", "toy/3/joy").out,
                     "toy/3/joy\tuntestable\tA toy gives joy.\n");
    assert_has(run_tool("list", "profiles", "--catalogue", TOY).out, "toy/words\t3 clauses");
    assert_has(run_tool("list", "adapters").out, "reference\tready");
    assert_has(run_tool("show", "--catalogue", TOY, "toy/colour/bad").out, "\ncolour: INVALID hue\n");
    assert_has(run_tool("show", "--catalogue", TOY, "toy/1.1/colour").out, "https://example.org/toy#colours");
    assert_has(run_tool("list", "--catalogue", TOY, "--catalogue", TOY).err, "duplicate id");
    assert_has(run_tool("list", "specs", "--catalogue", TOY, "--catalogue", "builtin", "--ids").out,
               "tosca-2.0\ntoy\n");
}
END_TEST

START_TEST(a_profile_is_named_after_its_place) {
    write_file("c/profiles/one/basic.yaml", "clauses: [toy/1]\n");
    write_file("c/profiles/two/basic.yaml", "profiles: [one/basic]\n");
    ck_assert_str_eq(run_tool("list", "profiles", "--catalogue", TOY, "--catalogue", "c/", "--ids").out,
                     "one/basic\ntoy/all\ntoy/words\ntwo/basic\n");
}
END_TEST

START_TEST(an_entry_may_rest_on_what_is_read_after_it) {
    enum { FILES = 40 };
    for (int i = 0; i < FILES; i++)
        write_file(format_text("early/cases/%d.yaml", i),
                   format_text("spec: t\ncases:\n- {id: t/%d, title: T, clauses: [t/1/must], base: t/%s}\n", i,
                               i % 5 == 4 ? "a" : format_text("%d", i + 1)));
    write_catalogue(ENTRY);
    assert_status(run_tool("export", "--catalogue", "early", "--catalogue", "c", "t/0", "-o", "files"), 0);
    assert_has(run_program("grep", "-rh", "kind:", "files").out, "kind: one one two");
    write_file("c/cases/t.yaml", "spec: t\ncases: [\n");
    struct ran ran = run_tool("list", "--catalogue", "early", "--catalogue", "c");
    assert_has(ran.err, "not valid YAML");
    assert_lacks(ran.err, "unknown entry");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_profile_is_named_after_its_place);
    add_rows(tests, a_bad_catalogue_gets_its_place_and_cause, faults);
    tcase_add_test(tests, an_entry_may_rest_on_what_is_read_after_it);
    tcase_add_test(tests, input_past_a_limit_is_refused);
    add_rows(tests, lint_warns_of_an_edit_that_could_pass_for_the_wrong_reason, findings);
    tcase_add_test(tests, lint_finds_what_is_unproved_or_unaccounted);
    tcase_add_test(tests, the_built_in_catalogue_is_clean);
    add_rows(tests, a_file_saved_another_way_holds_the_same_cases, savings);
    tcase_add_test(tests, the_processor_gets_the_bytes_and_nothing_that_tells);
    tcase_add_test(tests, a_control_and_its_edits_are_asked_alike);
    add_rows(tests, export_writes_the_same_archive_in_every_zone_and_overwrites_nothing, packings);
    tcase_add_test(tests, list_and_show_browse_the_catalogue);
}
