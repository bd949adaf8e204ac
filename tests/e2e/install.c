/* The installed kit, moved away from where it was installed, and the adapter guide on it. */
#include "tests/support/guide.h"

#include <unistd.h>

static const char *install(void) {
    assert_status(run_program("cmake", "--install", BUILD_DIR, "--prefix", "first"), 0);
    ck_assert(rename("first", "moved") == 0);
    return arena_adopt(test_arena, g_canonicalize_filename("moved", NULL), g_free);
}

START_TEST(it_runs_from_its_own_files) {
    const char *prefix = install(), *tool = format_text("%s/bin/tosca-conform", prefix);
    assert_status(run_program(tool, "run", "-a", "reference", "--clause", "tosca-2.0/9.1.2.1", "--html", "r.html"), 0);
    assert_status(run_program(tool, "smoke", "-a", "reference"), 0);
    assert_has(run_program(tool, "show", "tosca-2.0/scaffold/output").out,
               format_text("%s/share/tosca-conform/cases", prefix));
    ck_assert_str_eq(run_program(tool, "list", "adapters", "--ids").out, run_tool("list", "adapters", "--ids").out);
    assert_has(run_program("moved/share/tosca-conform/scripts/install-processor", "--help").out, "xopera");
    ck_assert_str_eq(
        run_program("find", "moved", "-type", "l", "-o", "-name", "*mutant*", "-o", "-name", "CMakeLists.txt").out, "");
    assert_has(read_file("moved/share/man/man1/tosca-conform.1"), ".B \\-\\-update\\-baseline\nRecord");
}
END_TEST

static const char *const completions[][2] = {
    {"mer", "merge"},
    {"run --update", "--update-baseline"},
    {"run -a refer", "reference"},
    {"run --spec tosca", "tosca-2.0"},
    {"run --json refer", ""},
    {"run -- x --upd", ""},
};

/* Each prints what it offers after the words in $WORDS. Zsh completes only in its line editor, so that gets a terminal.
 */
static const char *const shells[][2] = {
    {"bash",
     "source moved/share/bash-completion/completions/tosca-conform; COMP_WORDS=(tosca-conform $WORDS); "
     "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _tosca_conform tosca-conform ${COMP_WORDS[-1]}; echo -n ${COMPREPLY[@]}"},
    {"fish",
     "source moved/share/fish/vendor_completions.d/tosca-conform.fish; echo -n (complete -C \"tosca-conform $WORDS\")"},
    {"zsh", "zmodload zsh/zpty; rm -f line; zpty shell zsh -f\n"
            "zpty -w shell 'fpath=($PWD/moved/share/zsh/vendor-completions $fpath); autoload compinit; compinit -uD; "
            "tosca-conform() { echo -n ${@[-1]} >line; exit; }; touch ready'\n"
            "until [[ -e ready ]] { zpty -rt shell >/dev/null; sleep 0.02 }; rm ready\n"
            "zpty -w shell \"tosca-conform $WORDS\t\"; zpty -r shell >/dev/null\n"
            "[[ $(<line) == ${WORDS##* } ]] || cat line"},
};

START_TEST(a_shell_completes_from_the_program) {
    g_setenv("PATH", format_text("%s/bin:%s", install(), g_getenv("PATH")), TRUE);
    g_setenv("HOME", ".", TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(completions); i++) {
        g_setenv("WORDS", completions[i][0], TRUE);
        ck_assert_str_eq(run_program(shells[_i][0], "-c", shells[_i][1]).out, completions[i][1]);
    }
}
END_TEST

START_TEST(a_missing_module_is_no_verdict) {
    const char *tool = format_text("%s/bin/tosca-conform", install());
    write_file("m.yaml", format_text("name: m\ntransport: http\nurl: %s/protocol\n",
                                     fake_server((const char *[]){"honest", NULL})));
    assert_status(run_program("rm", "-r", "moved/lib/tosca-conform/modules"), 0);
    assert_status(run_program(tool, "run", "-a", "reference", "--clause", "tosca-2.0/9.1.2.1", "--json", "r.json"), 0);
    const char *needy[][3] = {{"reference", "--clause=tosca-2.0/9.1.2.1", "--junit=r.xml"},
                              {"reference", "--clause=tosca-2.0/17"},
                              {"reference", "--clause=tosca-2.0/6.8"},
                              {"m.yaml", "--catalogue=" TOY}};
    for (size_t i = 0; i < G_N_ELEMENTS(needy); i++) {
        struct ran ran = run_program(tool, "run", "-a", needy[i][0], needy[i][1], needy[i][2]);
        assert_status(ran, 2);
        assert_has(ran.err, "cannot load a part of tosca-conform");
    }
}
END_TEST

START_TEST(the_guide_builds_its_examples_outside_the_tree) {
    const char *prefix = install();
    g_setenv("PKG_CONFIG_PATH", format_text("%s/share/pkgconfig", prefix), TRUE);
    assert_status(run_guide_with("docs/adapters.md", format_text("%s/bin", prefix)), 0);
    for (const char **example = (const char *[]){"plugin", "worker", NULL}; *example; example++) {
        const char *manifest = format_text("%s/adapter.yaml", *example);
        assert_status(run_tool("run", "-a", manifest, "--clause", "tosca-2.0/6.2", "--json", "r.json"), 1);
        ck_assert_str_eq(verdict_of(read_json("r.json"), "tosca-2.0/file/version"), "pass");
        assert_has(read_file("r.json"), "no version line");
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, it_runs_from_its_own_files);
    tcase_add_test(tests, a_missing_module_is_no_verdict);
    for (int i = 0; i < (int)G_N_ELEMENTS(shells); i++)
        if (has_program(shells[i][0]))
            tcase_add_loop_test(tests, a_shell_completes_from_the_program, i, i + 1);
    if (has_program("python3"))
        tcase_add_test(tests, the_guide_builds_its_examples_outside_the_tree);
}
