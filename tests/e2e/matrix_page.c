/* The page of `matrix` and of `run --html`, in a browser and from file://. */
#include "tests/support/browser.h"
#include "tests/support/matrix.h"

/* The text of each element that matches, with | between them. */
static const char *texts(const char *selector) {
    return browser_eval(
        format_text("[...document.querySelectorAll(`%s`)].map(node => node.textContent).join('|')", selector));
}

static void click(const char *selector) {
    browser_eval(format_text("document.querySelector(`%s`).click()", selector));
}

static const char *listed_clauses(void) {
    return browser_eval("[...document.querySelectorAll('.clause button')].map(node => node.dataset.key).join(' ')");
}

static void await(const char *selector) {
    browser_await(format_text("document.querySelector(`%s`)", selector));
}

static void open_three_processors(const char *fragment) {
    assert_status(run_tool("matrix", "--catalogue", TOY, "-o", "site", toy_report(TOY, "flip:hue", "a", "2"),
                           toy_report(TOY, "honest", "a", "1"), toy_report(TOY, "flip:stripes", "b", "1"),
                           toy_report(TOY, "validate-only", "c", "1")),
                  0);
    browser_start();
    browser_open(format_text("site/index.html%s", fragment));
}

START_TEST(the_keyboard_goes_from_the_overview_to_a_processors_words) {
    open_three_processors("");
    ck_assert_str_eq(texts(".ranks .who, .ranks b"), "a 1|5|b 1|5|a 2|4|c 1|3");
    ck_assert_str_eq(texts(".total td"), "4 / 6|5 / 6|5 / 6|3 / 6");
    assert_has(texts(".lede"), "not a certification by OASIS");
    ck_assert_str_eq(browser_eval("document.querySelectorAll('script[src]').length"), "0");
    browser_eval("document.querySelector('button.lead').focus()");
    for (const char **key =
             (const char *[]){"Enter", "ArrowDown", "ArrowRight", "ArrowDown", "Enter", "ArrowDown", "Enter", NULL};
         *key; key++)
        browser_press(*key);
    await(".evidence");
    ck_assert_str_eq(texts(".clause td"), "failed|supported|supported|supported");
    ck_assert_str_eq(browser_eval("document.querySelector('.links a[rel]').href"), "https://example.org/toy#colours");
    ck_assert_str_eq(texts(".source del, .source ins, .source mark"),
                     "colour: red\n|red|colour: INVALID hue\n|INVALID hue");
    assert_has(texts(".answer:nth-child(1)"), "a 2failaccepted an invalid file");
    assert_has(texts(".answer:nth-child(2) pre"), "not a toy");
    assert_has(texts(".answer:nth-child(2) pre"), "tosca-conform run --case toy/colour/bad --catalogue");
    browser_press("ArrowLeft");
    ck_assert_str_eq(texts(".evidence"), "");
    for (const char *key = "/poli"; *key; key++)
        browser_press(format_text("%c", *key));
    browser_await("location.hash === '#toy?q=poli'");
    ck_assert_str_eq(listed_clauses(), "toy/1.10/polish");
    browser_stop();
}
END_TEST

static const struct {
    const char *query, *clauses, *totals;
} filters[] = {
    {"status=failed", "toy/1.1/colour", "4 / 6|5 / 6|5 / 6|3 / 6"},
    {"status=lacking", "toy/1.1/colour toy/2/output toy/2/input", "4 / 6|5 / 6|5 / 6|3 / 6"},
    {"status=untestable", "toy/3/joy", "4 / 6|5 / 6|5 / 6|3 / 6"},
    {"differ=1", "toy/1.1/colour toy/2/output toy/2/input toy/3/stripes", "4 / 6|5 / 6|5 / 6|3 / 6"},
    {"differ=1&hide=b,c", "toy/1.1/colour", "4 / 6|5 / 6"},
    {"q=VALID&level=must&profile=toy/words", "toy/1.1/colour toy/1.10/shape", "1 / 2|2 / 2|2 / 2|2 / 2"},
    {"q=shapes+rough", "toy/1.10/polish", "4 / 6|5 / 6|5 / 6|3 / 6"},
    {"q=nowhere", "", ""},
};

START_TEST(filters_and_views_have_links) {
    open_three_processors("#toy/1.10/polish");
    ck_assert_str_eq(browser_eval("document.activeElement.dataset.key"), "toy/1.10/polish");
    ck_assert_str_eq(texts(".case span > code"), "shape/rough");
    for (size_t i = 0; i < G_N_ELEMENTS(filters); i++) {
        browser_open(format_text("site/index.html#toy?%s", filters[i].query));
        ck_assert_str_eq(listed_clauses(), filters[i].clauses);
        ck_assert_str_eq(texts(".total td"), filters[i].totals);
    }
    click("#clear");
    click("[name=differ]");
    click("#choices [value=c]");
    ck_assert_str_eq(browser_eval("location.hash"), "#toy?differ=1&hide=c");
    ck_assert_str_eq(listed_clauses(), "toy/1.1/colour toy/3/stripes");

    click("#views [href*=unsettled]");
    await(".heading");
    ck_assert_str_eq(texts(".clause td"), "Aaccepts|Aaccepts|Brejects");
    ck_assert_str_eq(texts(".card .hit"), "1 found");
    click("#expand");
    ck_assert_str_eq(texts(".case td"), "accepted|accepted|rejected");
    click("#views [href*=profiles]");
    await(".group");
    assert_has(texts(".group"), "Colours and shapestoy/words2 / 33 / 33 / 3");
    click("#views [href*=processors]");
    browser_await("document.images.length === 12 && document.images[0].naturalWidth");
    browser_open("site/index.html#toy/1/gone");
    assert_has(texts(".warning"), "nothing named toy/1/gone");
    browser_stop();
}
END_TEST

START_TEST(the_page_fits_a_phone_and_follows_the_colour_scheme) {
    static const char *const background = "getComputedStyle(document.body).backgroundColor";
    open_three_processors("#case:toy/input/bad");
    await(".evidence");
    const char *light = browser_eval(background);
    browser_resize(360, true);
    ck_assert_str_ne(browser_eval(background), light);
    ck_assert_str_eq(browser_eval("document.documentElement.scrollWidth <= innerWidth"), "true");
    ck_assert_str_eq(texts(".source ins"), "  \"size\":\"INVALID\"\n");
    click("#theme");
    ck_assert_str_eq(browser_eval(background), light);

    assert_status(run_program("rm", "-r", "site/details"), 0);
    browser_open("site/index.html#case:toy/input/bad");
    await(".panel .warning");
    assert_has(browser_take_errors(), "ERR_FILE_NOT_FOUND");
    browser_stop();
}
END_TEST

START_TEST(hostile_text_is_shown_as_it_was_written) {
    const char *shown = replaced(HOSTILE, "\033", "\\x1b");
    toy_make_hostile();
    assert_status(run_tool("run", "--catalogue", "toy", "-a", fake_manifest(FAKE_WORKER, "honest"), "--processor-name",
                           HOSTILE, "--html", "run.html", "--json", "run.json"),
                  0);
    assert_status(run_tool("matrix", "--catalogue", "toy", "-o", "site", "run.json"), 0);
    browser_start();
    for (const char **page = (const char *[]){"run.html", "site/index.html", NULL}; *page; page++) {
        browser_open(format_text("%s#case:toy/colour/bad", *page));
        await(".evidence");
        for (const char **place = (const char *[]){".answer h3", ".answer > pre", ".source", "thead th", NULL}; *place;
             place++)
            assert_has(texts(*place), shown);
        assert_has(texts(".clause"), "<img src=x onerror=alert(1)>");
        ck_assert_str_eq(browser_eval("document.querySelectorAll('img, a[href^=javascript]').length"), "0");
        ck_assert_str_eq(browser_take_errors(), "");
        /* Even a script that did get into the page would not run. */
        browser_eval(
            "document.body.append(Object.assign(document.createElement('script'), {text: 'document.title = 1'}))");
        assert_has(browser_eval("document.title"), "TOSCA");
        assert_has(browser_take_errors(), "Content Security Policy");
    }
    browser_stop();
}
END_TEST

START_TEST(one_file_holds_a_long_run_with_its_cases_of_no_clause) {
    g_autoptr(GString) cases = g_string_new("spec: toy\ncases:\n");
    for (int i = 100; i < 600; i++)
        g_string_append_printf(cases, "  - {id: toy/z%d, title: Loose, template: \"a\\nb\\nc %d\\nd\\ne\\n\"}\n", i, i);
    g_string_append(cases, "  - {id: toy/zz, title: Two edits, template: \"a\\nb\\nc\\nd\\ne\\n\", rejects: [{id: bad, "
                           "replace: \"b\\nc\\nd\", with: \"INVALID\\nc\\nx\\nd\"}]}\n");
    toy_copy();
    write_file("toy/cases/loose.yaml", cases->str);
    assert_status(
        run_tool("run", "--catalogue", "toy", "-a", fake_manifest(FAKE_WORKER, "flip:c 555"), "--html", "run.html"), 1);
    browser_start();
    browser_open("run.html#?view=cases");
    assert_has(texts(".lede"), "512 pass, 1 fail, 1 observed");
    ck_assert_str_eq(texts(".case:first-child code, .case:first-child td"), "z555|fail");
    click(".case button");
    ck_assert_str_eq(texts(".source"), "a\nb\nc 555\nd\ne\n");
    click(".panel .quiet");
    ck_assert_str_eq(browser_eval("document.querySelectorAll('.case').length"), "502");
    browser_open("run.html#case:toy/zz/bad");
    ck_assert_str_eq(texts(".source del"), "b\n");
    ck_assert_str_eq(texts(".source ins"), "INVALID\n|x\n");
    browser_stop();
}
END_TEST

void add_tests(TCase *tests) {
    if (!has_program(BROWSER))
        return;
    tcase_add_test(tests, the_keyboard_goes_from_the_overview_to_a_processors_words);
    tcase_add_test(tests, filters_and_views_have_links);
    tcase_add_test(tests, the_page_fits_a_phone_and_follows_the_colour_scheme);
    tcase_add_test(tests, hostile_text_is_shown_as_it_was_written);
    tcase_add_test(tests, one_file_holds_a_long_run_with_its_cases_of_no_clause);
}
