#include "reports/junit.h"

#include "reports/causes.h"
#include "runner/base/text.h"

#include <libxml/xmlwriter.h>
#include <string.h>

/* GitLab refuses a file over 30 MB, so explanations stop when they would leave no room for the cases themselves. The
 * JSON report has them all. */
enum { LARGEST_FILE = 25000000, BYTES_OF_A_CASE = 400, LONGEST_ATTRIBUTE = 500 };

enum element { ELEMENT_NONE, ELEMENT_FAILURE, ELEMENT_ERROR, ELEMENT_SKIPPED, ELEMENT_COUNT };
static const char *const element_names[] = {NULL, "failure", "error", "skipped"};

struct totals {
    unsigned tests, elements[ELEMENT_COUNT];
    gint64 duration;
};

struct junit {
    xmlTextWriterPtr xml;
    const struct report *report;
    struct arena *arena;
    GHashTable *names; /* folded, to how often each was seen */
    size_t explained;
};

static enum element element_of(const struct case_result *test) {
    if (test->verdict == VERDICT_PASS)
        return ELEMENT_NONE;
    if (test->known || !(test->regressed || verdict_is_failure(test->verdict)))
        return ELEMENT_SKIPPED;
    return test->verdict == VERDICT_ERROR ? ELEMENT_ERROR : ELEMENT_FAILURE;
}

/* A value case shares its call with its control. */
static gint64 duration_of(const struct case_result *test) {
    return test->observed && test->expected != EXPECT_VALUE ? test->observed->duration : 0;
}

static void count(struct totals *totals, const struct case_result *test) {
    totals->tests++;
    totals->elements[element_of(test)]++;
    totals->duration += duration_of(test);
}

/* libxml2 escapes markup, but writes characters that XML forbids as they are. */
static void attribute(const struct junit *junit, const char *name, const char *value) {
    g_autofree char *clean = text_clean(value, -1, LONGEST_ATTRIBUTE);
    xmlTextWriterWriteAttribute(junit->xml, BAD_CAST name, BAD_CAST clean);
}

static void time_attribute(const struct junit *junit, gint64 microseconds) {
    char text[32];
    snprintf(text, sizeof text, "%" G_GINT64_FORMAT ".%03d", microseconds / G_USEC_PER_SEC,
             (int)(microseconds / 1000 % 1000));
    attribute(junit, "time", text);
}

static void start_with_totals(const struct junit *junit, const char *element, const char *name,
                              const struct totals *totals, bool root) {
    xmlTextWriterStartElement(junit->xml, BAD_CAST element);
    attribute(junit, "name", name);
    xmlTextWriterWriteFormatAttribute(junit->xml, BAD_CAST "tests", "%u", totals->tests);
    xmlTextWriterWriteFormatAttribute(junit->xml, BAD_CAST "failures", "%u", totals->elements[ELEMENT_FAILURE]);
    xmlTextWriterWriteFormatAttribute(junit->xml, BAD_CAST "errors", "%u", totals->elements[ELEMENT_ERROR]);
    if (!root) /* where the schema has no such attribute */
        xmlTextWriterWriteFormatAttribute(junit->xml, BAD_CAST "skipped", "%u", totals->elements[ELEMENT_SKIPPED]);
    time_attribute(junit, totals->duration);
}

/* GitLab folds case and punctuation, and drops what then repeats. `scope` keeps suites and cases apart. */
static const char *unique(struct junit *junit, char scope, const char *name) {
    char *folded = arena_alloc(junit->arena, strlen(name) + 2), *end = folded;
    *end++ = scope;
    for (const char *at = name; *at; at++)
        if (g_ascii_isalnum(*at))
            *end++ = g_ascii_tolower(*at);
        else if (end[-1] != '_')
            *end++ = '_';
    guint seen = GPOINTER_TO_UINT(g_hash_table_lookup(junit->names, folded)) + 1;
    g_hash_table_insert(junit->names, folded, GUINT_TO_POINTER(seen));
    return seen == 1 ? name : unique(junit, scope, arena_printf(junit->arena, "%s (%u)", name, seen));
}

/* Jenkins takes what precedes the last dot for a package, which makes the specification one. */
static char *class_name(const char *suite) {
    char *name = g_strdelimit(g_strdup(suite), ".", '_'), *slash = strchr(name, '/');
    if (slash)
        *slash = '.';
    return name;
}

static void write_case(struct junit *junit, const char *class, const struct case_result *test) {
    xmlTextWriterStartElement(junit->xml, BAD_CAST "testcase");
    attribute(junit, "name", unique(junit, '1', test->id));
    attribute(junit, "classname", class);
    time_attribute(junit, duration_of(test));
    enum element element = element_of(test);
    if (element) {
        g_autofree char *message =
            g_strjoin(": ", test->known ? "known failure" : verdict_names[test->verdict], test->reason, NULL);
        xmlTextWriterStartElement(junit->xml, BAD_CAST element_names[element]);
        attribute(junit, "message", message);
        if (element != ELEMENT_SKIPPED) {
            attribute(junit, "type",
                      test->observed ? outcome_names[test->observed->result] : verdict_names[test->verdict]);
            g_autofree char *body =
                junit->explained + junit->report->case_count * BYTES_OF_A_CASE < LARGEST_FILE && test->title
                    ? causes_explain(junit->report, test, "")
                    : NULL;
            junit->explained +=
                (size_t)MAX(0, xmlTextWriterWriteString(junit->xml, BAD_CAST(body ? body : "See the JSON report.")));
        }
        xmlTextWriterEndElement(junit->xml);
    }
    xmlTextWriterEndElement(junit->xml);
}

static const char *suite_of(const struct case_result *test) {
    return test->clauses[0] ? test->clauses[0] : test->spec;
}

static int compare_suites(const void *left, const void *right) {
    return text_compare_natural(suite_of(*(const struct case_result *const *)left),
                                suite_of(*(const struct case_result *const *)right));
}

void report_write_junit(FILE *out, const struct report *report) {
    /* A reader that sees only passes must not take a run that was cut short for a good one. */
    static const char *no_clauses[] = {NULL};
    static const struct case_result cut_short = {.id = "the run is complete",
                                                 .spec = "tosca-conform",
                                                 .clauses = no_clauses,
                                                 .verdict = VERDICT_ERROR,
                                                 .reason = "the run ended before every case was asked"};
    g_autoptr(Arena) arena = arena_new();
    struct junit junit = {xmlNewTextWriter(xmlOutputBufferCreateFile(out, NULL)), report, arena, arena_table(arena), 0};
    GPtrArray *cases = arena_list(arena);
    struct totals all = {0};
    for (size_t i = 0; i < report->case_count + !report->complete; i++) {
        g_ptr_array_add(cases, (void *)(i < report->case_count ? &report->cases[i] : &cut_short));
        count(&all, cases->pdata[i]);
    }
    g_ptr_array_sort(cases, compare_suites);
    xmlTextWriterSetIndent(junit.xml, 1);
    xmlTextWriterStartDocument(junit.xml, NULL, "UTF-8", NULL);
    start_with_totals(&junit, "testsuites", report->processor.name, &all, true);
    for (guint first = 0, end = 0; first < cases->len; first = end) {
        const char *suite = suite_of(cases->pdata[first]);
        g_autofree char *class = class_name(suite);
        struct totals totals = {0};
        while (end < cases->len && strcmp(suite_of(cases->pdata[end]), suite) == 0)
            count(&totals, cases->pdata[end++]);
        start_with_totals(&junit, "testsuite", unique(&junit, '0', suite), &totals, false);
        for (guint i = first; i < end; i++)
            write_case(&junit, class, cases->pdata[i]);
        xmlTextWriterEndElement(junit.xml);
    }
    xmlTextWriterEndDocument(junit.xml);
    xmlFreeTextWriter(junit.xml);
}

MODULE_TABLE(struct report_module) = {report_write_junit};
