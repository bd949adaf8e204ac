/* A seeded catalogue of cases on which the processor goes wrong at random. SOAK_CASES sets its size. */
#include "runner/base/json.h"
#include "tests/support/support.h"

enum { USUAL_CASES = 2000, FAULT_EVERY = 50, COSTLY_EVERY = 1000, JOBS = 8, DESCRIPTORS = 40 };

/* The first few cost time: a timeout, a grace, or 32 MiB. Deleting the scratch directory spoils no answer. */
static const char *const faults[] = {"hang",     "daemon", "flood",    "close",         "crash",
                                     "nonsense", "twice",  "other-id", "delete-scratch"};
enum { COSTLY_FAULTS = 4, HARMLESS = G_N_ELEMENTS(faults) - 1 };

/* Returns which cases must be errors; the others must pass. */
static bool *write_catalogue(size_t count, guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) text = g_string_new("spec: toy\ncases:\n");
    bool *spoiled = arena_array(test_arena, bool, count);
    for (size_t i = 0; i < count; i++) {
        int fault = g_rand_int_range(random, 0, COSTLY_EVERY) < 2 ? g_rand_int_range(random, 0, COSTLY_FAULTS)
                    : g_rand_int_range(random, 0, FAULT_EVERY) == 0
                        ? g_rand_int_range(random, COSTLY_FAULTS, HARMLESS + 1)
                        : -1;
        spoiled[i] = fault >= 0 && fault != HARMLESS;
        g_string_append_printf(text, "- {id: toy/%07zu, title: x, template: 'fault: %s'}\n", i,
                               fault < 0 ? "none" : faults[fault]);
    }
    write_file("c/clauses/toy.yaml", "spec: toy\nprobes: [plain]\n");
    write_file("c/cases/c.yaml", text->str);
    return spoiled;
}

START_TEST(every_case_gets_its_own_verdict_and_nothing_is_left) {
    const char *size = g_getenv("SOAK_CASES");
    size_t count = size ? g_ascii_strtoull(size, NULL, 10) : USUAL_CASES;
    const bool *spoiled = write_catalogue(count, (guint32)_i + 1);
    /* Under this limit, a descriptor that leaked with each fault would end the run. */
    assert_status(run_program("sh", "-c", format_text("ulimit -n %d; exec \"$@\"", DESCRIPTORS), "sh", TOOL, "run",
                              "--catalogue", "c", "-a", fake_manifest(_i, "honest"), "-j", format_text("%d", JOBS),
                              "--timeout", "3", "-q", "--json", "r.json"),
                  1);
    json_t *cases = json_object_get(read_json("r.json"), "cases");
    ck_assert_uint_eq(json_array_size(cases), count);
    for (size_t i = 0; i < count; i++) {
        json_t *test = json_array_get(cases, i);
        if (g_ascii_strtoull(json_get_text(test, "id") + strlen("toy/"), NULL, 10) != i ||
            !g_str_equal(json_get_text(test, "verdict"), spoiled[i] ? "error" : "pass"))
            ck_abort_msg("case %zu: %s", i, json_describe(test, 1000));
    }
    assert_nothing_left();
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_case_gets_its_own_verdict_and_nothing_is_left, 0, FAKE_TRANSPORTS);
}
