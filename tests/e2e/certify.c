/* certify, and the profiles that it takes. */
#include "runner/base/json.h"
#include "tests/support/guide.h"

#define run_toy(temper, ...)                                                                                           \
    ck_assert_int_le(                                                                                                  \
        run_tool("run", "--catalogue", TOY, "-a", fake_manifest(FAKE_WORKER, temper), "--json", "r.json", __VA_ARGS__) \
            .status,                                                                                                   \
        1)
#define certify(...) run_tool("certify", "--catalogue", TOY, "r.json", "--profile", __VA_ARGS__)

static const char *text_at(json_t *json, const char *pointer) {
    ck_assert_msg(json_is_string(json_at_pointer(json, pointer)), "no text at %s", pointer);
    return json_string_value(json_at_pointer(json, pointer));
}

static const char *finding_of(json_t *certificate, const char *id) {
    return text_at(report_entry(certificate, "clauses", id), "/finding");
}

START_TEST(a_certificate_holds_all_that_a_reader_needs) {
    run_toy("flip:rough", "--processor-version", "2.5");
    assert_status(certify("toy/all", "--json", "c.json", "--html", "c.html", "--organization", "Example Ltd"), 0);
    json_t *certificate = read_json("c.json"), *report = read_json("r.json");
    ck_assert(json_is_true(json_object_get(certificate, "certified")));
    ck_assert(json_is_false(json_at_pointer(certificate, "/catalogue/builtin")));
    ck_assert_str_eq(finding_of(certificate, "toy/1.10/shape"), "met");
    ck_assert_str_eq(finding_of(certificate, "toy/1.10/polish"), "not met");
    ck_assert_str_eq(finding_of(certificate, "toy/3/joy"), "untestable");
    ck_assert_str_eq(finding_of(certificate, "toy/3/stripes"), "unsettled");
    ck_assert_int_eq(json_integer_value(json_at_pointer(certificate, "/summary/required")), 4);
    const char *digest = format_text("sha256:%.64s", run_program("sha256sum", "r.json").out);
    const char *facts[][2] = {{"/issuer/organization", "Example Ltd"},
                              {"/processor/version", "2.5"},
                              {"/notice", "not OASIS certification"},
                              {"/report/digest", digest},
                              {"/catalogue/digest", text_at(report, "/catalogue/digest")},
                              {"/reproduce/2", "tosca-conform diff r.json again.json"},
                              {"/clauses/1/reason", "accepted an invalid file"}};
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) {
        assert_has(text_at(certificate, facts[i][0]), facts[i][1]);
        assert_has(read_file("c.html"), facts[i][1]);
    }
}
END_TEST

START_TEST(the_commands_in_a_certificate_repeat_the_run) {
    assert_status(run_tool("run", "--catalogue", TOY, "--profile", "toy/words", "--json", "r.json", "--", FAKE_PROCESS,
                           "honest", "{file}", "{inputs}"),
                  0);
    assert_status(certify("toy/words", "--json", "c.json"), 0);
    json_t *certificate = read_json("c.json");
    for (int i = 0; i < 3; i++)
        assert_status(run_program("env", format_text("PATH=%s/bin:%s", BUILD_DIR, g_getenv("PATH")), "sh", "-c",
                                  text_at(certificate, format_text("/reproduce/%d", i))),
                      0);
    ck_assert(json_equal(json_object_get(read_json("again.json"), "clauses"),
                         json_object_get(read_json("r.json"), "clauses")));
}
END_TEST

static const struct {
    const char *temper, *option, *value, *words;
} refusals[] = {
    {"flip:hue", "-j", "1", "failed      toy/1.1/colour  toy/colour/bad: accepted an invalid file"},
    {"accept-all", "-j", "1", "4 of 4 required clauses are not met"},
    {"validate-only", "-j", "1", "unsupported toy/2/output"},
    {"honest", "--profile", "toy/words", "untested    toy/2/input  a case was not selected"},
    {"honest", "--case", "*/bad", "partial     toy/1.1/colour"},
    {"honest", "--shard", "1/2", "one shard"},
};

START_TEST(only_support_counts) {
    run_toy(refusals[_i].temper, refusals[_i].option, refusals[_i].value);
    struct ran ran = certify("toy/all", "--json", "c.json", "--html", "c.html");
    assert_status(ran, 1);
    assert_has(ran.out, refusals[_i].words);
    ck_assert(json_is_false(json_object_get(read_json("c.json"), "certified")));
    assert_has(read_file("c.html"), "<h1>Not certified</h1>");
}
END_TEST

START_TEST(a_baseline_is_no_support) {
    run_toy("flip:hue", "--baseline", "known.txt", "--update-baseline");
    assert_status(
        run_tool("run", "--catalogue", TOY, "-a", "fake-1.yaml", "--json", "r.json", "--baseline", "known.txt"), 0);
    struct ran ran = certify("toy/all");
    assert_status(ran, 1);
    assert_has(ran.out, "failed      toy/1.1/colour");
}
END_TEST

START_TEST(an_incomplete_run_certifies_nothing) {
    run_toy("honest", "-q");
    write_file("r.json", replaced(read_file("r.json"), "\"complete\":true", "\"complete\":false"));
    struct ran ran = certify("toy/all");
    assert_status(ran, 1);
    assert_has(ran.out, "The run is incomplete");
}
END_TEST

START_TEST(an_edited_report_gets_no_certificate) {
    run_toy("flip:hue", "-q");
    write_file("r.json", replaced(read_file("r.json"), "\"verdict\":\"fail\"", "\"verdict\":\"pass\""));
    struct ran ran = certify("toy/all", "--json", "c.json");
    assert_status(ran, 1);
    assert_has(ran.out, "does not verify");
    ck_assert(!g_file_test("c.json", G_FILE_TEST_EXISTS));
}
END_TEST

static const struct {
    const char *text;
    int status;
    const char *words;
} profiles[] = {
    {"clauses: [toy/1.1]", 0, "for the profile my needs."},
    {"\xEF\xBB\xBFprofiles: [toy/all]\r\nexcept: [toy/2]\r\n", 0, "2 of 2 required"},
    {"clauses: [toy]\ntargets: [processor]", 0, "2 of 2 required"},
    {"clauses: [toy]\nfeatures: []", 0, "2 of 2 required"},
    {"clauses: [toy]\nfeatures: [resolve, outputs]", 1, "2 of 4 required"},
    {"clauses: [toy/3, toy/1.10/polish]", 1, "nothing to certify"},
    {"title: x\nclauses: [toy/1.1/color]", 2, "my needs.yaml:2:11: unknown clause"},
    {"clauses: []", 2, "holds no clause"},
    {"clause: [toy]", 2, "did you mean \"clauses\""},
};

START_TEST(a_user_writes_a_profile) {
    run_toy("validate-only", "-q");
    write_file("my needs.yaml", profiles[_i].text);
    struct ran ran = certify("my needs.yaml");
    assert_status(ran, profiles[_i].status);
    assert_has(ran.status == 2 ? ran.err : ran.out, profiles[_i].words);
}
END_TEST

START_TEST(a_file_cannot_pass_for_a_shipped_profile) {
    write_file("mine.yaml", "id: tosca-2.0/orchestrator\nclauses: [tosca-2.0/6.1/version-required]\n");
    assert_status(run_tool("run", "-a", "reference", "--profile", "mine.yaml", "--json", "r.json"), 0);
    assert_status(run_tool("certify", "r.json", "--profile", "mine.yaml", "--json", "c.json", "--html", "c.html"), 0);
    ck_assert(json_is_true(json_at_pointer(read_json("c.json"), "/catalogue/builtin")));
    ck_assert(json_is_false(json_at_pointer(read_json("c.json"), "/profile/builtin")));
    assert_has(read_file("c.html"), "own files define it");
    assert_status(run_tool("certify", "r.json", "--profile", "tosca-2.0/orchestrator"), 1);
}
END_TEST

START_TEST(text_stays_text) {
    const char *hostile = "<script>\"\033[2J\xFF";
    run_toy("honest", "--processor-name", hostile);
    struct ran ran = certify("toy/all", "--html", "c.html", "--json", "-", "--note", hostile, "--product-url", hostile);
    assert_status(ran, 0);
    write_file("c.json", ran.out);
    assert_has(text_at(read_json("c.json"), "/issuer/note"), "<script>");
    assert_has(read_file("c.html"), "&lt;script&gt;");
    assert_lacks(read_file("c.html"), "<script");
    ck_assert(g_utf8_validate(read_file("c.html"), -1, NULL));
    assert_has(ran.err, "Certified: <script>");
    assert_lacks(ran.err, "\033");
}
END_TEST

static const char *const misuses[][4] = {
    {"toy/all", "--json", "./r.json", "would replace"},
    {"toy/all", "--html", "none/c.html", "cannot write none/c.html"},
    {"toy/all", "--profile", "toy/words", "name one profile"},
    {"toy/wordz", "--json", "c.json", "did you mean \"toy/words\""},
};

START_TEST(misuse_is_trouble_and_loses_nothing) {
    run_toy("honest", "-q");
    const char *before = read_file("r.json");
    struct ran ran = certify(misuses[_i][0], misuses[_i][1], misuses[_i][2]);
    assert_status(ran, 2);
    assert_has(ran.err, misuses[_i][3]);
    ck_assert(g_str_equal(read_file("r.json"), before));
}
END_TEST

START_TEST(a_processor_with_no_feature_can_meet_the_validator_profile) {
    write_file("bare.yaml", "name: bare\ntransport: in-process\nlibrary: '{lib}/reference.so'\nfeatures: []\n");
    assert_status(run_tool("run", "-a", "bare.yaml", "--spec", "tosca-2.0", "--json", "r.json"), 0);
    assert_status(run_tool("certify", "r.json", "--profile", "tosca-2.0/validator", "--json", "c.json"), 0);
    ck_assert(json_is_true(json_at_pointer(read_json("c.json"), "/profile/builtin")));
    assert_status(run_tool("certify", "r.json", "--profile", "tosca-2.0/processor"), 1);
}
END_TEST

START_TEST(certificates_follow_their_schema) {
    const char *schema = SOURCE_DIR "/reports/schemas/certificate.schema.json";
    run_toy("validate-only", "-q");
    assert_status(certify("toy/words", "--json", "yes.json", "--contact", "tosca@example.org"), 0);
    assert_status(certify("toy/all", "--json", "no.json"), 1);
    assert_status(run_program("jsonschema", "-i", "yes.json", "-i", "no.json", schema), 0);
    write_file("bad.json", replaced(read_file("no.json"), "\"certified\": false", "\"certified\": true"));
    assert_status(run_program("jsonschema", "-i", "bad.json", schema), 1);
}
END_TEST

START_TEST(the_guide_works) {
    struct ran ran = run_guide("docs/certification.md");
    assert_status(ran, 0);
    assert_has(ran.out, "Good \"tosca-conform\" signature");
    assert_has(ran.out, "for the profile service-needs.");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_certificate_holds_all_that_a_reader_needs);
    tcase_add_test(tests, the_commands_in_a_certificate_repeat_the_run);
    add_rows(tests, only_support_counts, refusals);
    tcase_add_test(tests, a_baseline_is_no_support);
    tcase_add_test(tests, an_incomplete_run_certifies_nothing);
    tcase_add_test(tests, an_edited_report_gets_no_certificate);
    add_rows(tests, a_user_writes_a_profile, profiles);
    tcase_add_test(tests, a_file_cannot_pass_for_a_shipped_profile);
    tcase_add_test(tests, text_stays_text);
    add_rows(tests, misuse_is_trouble_and_loses_nothing, misuses);
    tcase_add_test(tests, a_processor_with_no_feature_can_meet_the_validator_profile);
    if (has_program("jsonschema"))
        tcase_add_test(tests, certificates_follow_their_schema);
    if (has_program("ssh-keygen"))
        tcase_add_test(tests, the_guide_works);
}
