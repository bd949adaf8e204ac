/* One page with no script and no outside request. On paper, the statement is the first sheet and the clauses follow. */
#include "reports/certificate.h"
#include "runner/base/json.h"
#include "runner/base/text.h"

#include <string.h>

static const char STYLE[] =
    "@page{margin:16mm}"
    "*{box-sizing:border-box}"
    "body{font:15px/1.45 system-ui,sans-serif;color:#1b1f24;background:#fff;max-width:54rem;margin:2rem auto;"
    "padding:0 1rem;overflow-wrap:anywhere}"
    "header{border:3px double #1b1f24;padding:1.6em 1.5em;text-align:center}"
    "header p{margin:.35em 0}"
    "h1{font:600 2.1em/1.15 Georgia,serif;margin:.15em 0 .5em}"
    "h2{font-size:1.1em;margin:1.5em 0 .5em;border-bottom:1px solid #1b1f24;break-after:avoid}"
    ".kind{text-transform:uppercase;letter-spacing:.14em;font-size:.8em}"
    ".subject{font:600 1.45em/1.25 Georgia,serif}"
    ".notice{border-left:4px solid #1b1f24;padding:.2em .9em;margin:1.2em 0}"
    ".counts{display:flex;flex-wrap:wrap;gap:.6em;list-style:none;padding:0;margin:1.2em 0 .6em;text-align:center}"
    ".counts li{flex:1 1 8em;border:1px solid #afb8c1;padding:.4em}"
    ".counts b{display:block;font-size:1.45em}"
    "dl{display:grid;grid-template-columns:8em 1fr;gap:.15em 1em;margin:0}"
    "dt,small,.kind{color:#505a64}dd{margin:0;white-space:pre-wrap}"
    "code,pre{font:.86em/1.5 ui-monospace,monospace}"
    "pre{white-space:pre-wrap;border:1px solid #afb8c1;padding:.6em .8em;break-inside:avoid}"
    "table{border-collapse:collapse;table-layout:fixed;width:100%;font-size:.88em}"
    "th,td{text-align:left;vertical-align:top;padding:.25em .6em .25em 0;border-bottom:1px solid #d8dee4}"
    "th:first-child{width:31%}th:nth-child(3){width:4.4em}th:last-child{width:7em}"
    "tr{break-inside:avoid}small{display:block}a{color:inherit}"
    ".f0{color:#116329}.f1,.refused h1{color:#a40e26;font-weight:600}.f2,.f3{color:#505a64}"
    "@media print{body{font-size:9pt;line-height:1.35;margin:0;padding:0 1px;max-width:none}.clauses{break-before:page}"
    "a{text-decoration:none}}";

/* printf, in which every argument is escaped. Text from outside goes through clean() first. */
G_GNUC_PRINTF(2, 3) static void put(FILE *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    fputs(markup, out);
}

static const char *clean(struct arena *arena, const char *text) {
    return text ? arena_adopt(arena, text_clean(text, -1, G_MAXSIZE), g_free) : NULL;
}

struct page {
    FILE *out;
    struct arena *arena;
    const struct certificate *certificate;
};

static void write_field(const struct page *page, const char *label, const char *text) {
    if (text && *text)
        put(page->out, "<dt>%s</dt><dd>%s</dd>\n", label, clean(page->arena, text));
}

static void write_statement(const struct page *page, const char *subject) {
    const struct certificate *certificate = page->certificate;
    bool granted = certificate_is_granted(certificate);
    put(page->out,
        "<header class=\"%s\"><p class=\"kind\">Self-reported TOSCA conformance</p><h1>%s</h1>\n"
        "<p class=\"subject\">%s</p><p>%s</p>\n<p class=\"subject\">%s</p><p><code>%s</code>%s</p>\n",
        granted ? "granted" : "refused", granted ? "Certificate" : "Not certified", subject,
        granted ? "supports every required clause of the profile" : "is not shown to meet the profile",
        clean(page->arena, certificate->profile->title), clean(page->arena, certificate->profile->id),
        certificate->own_profile ? ", as the issuer's own files define it" : "");
    for (const char *const *refusal = certificate->refusals; *refusal; refusal++)
        put(page->out, "<p><b>%s</b></p>\n", *refusal);
    put(page->out,
        "</header>\n<p class=\"notice\">%s</p>\n<ul class=\"counts\"><li><b>%u of %u</b>required are met</li>",
        CERTIFICATE_NOTICE, certificate->required_met, certificate->required);
    for (int finding = 0; finding < FINDING_COUNT; finding++)
        put(page->out, "<li><b>%u</b>%s%s</li>", certificate->counts[finding], finding_names[finding],
            finding <= FINDING_NOT_MET ? " in all" : "");
    fputs("</ul>\n<p>A clause is required if it is a <i>must</i> that is settled and testable. It is met if all of its "
          "cases ran and passed. Nothing is claimed of an untestable clause, which no case can observe, or of an "
          "unsettled one, which the specification leaves open.</p>\n",
          page->out);
}

static void write_particulars(const struct page *page) {
    const struct certificate *certificate = page->certificate;
    const struct issuer *issuer = &certificate->issuer;
    const struct report *report = certificate->report;
    fputs("<h2>Issuer</h2><dl>\n", page->out);
    write_field(page, "Organization", issuer->organization ? issuer->organization : "not stated");
    write_field(page, "Person", issuer->person);
    write_field(page, "Contact", issuer->contact);
    write_field(page, "Product page", issuer->url);
    write_field(page, "Note", issuer->note);
    write_field(page, "Issued", certificate->issued);
    fputs("</dl>\n<h2>Evidence</h2><dl>\n", page->out);
    write_field(page, "Processor", report->processor.name);
    write_field(page, "Version",
                report->processor.version && *report->processor.version ? report->processor.version : "not stated");
    write_field(page, "Profile", certificate->profile->description);
    write_field(page, "Run started", json_get_text(report->run, "started"));
    write_field(page, "Runner", arena_printf(page->arena, "tosca-conform %s", report->runner_version));
    put(page->out, "<dt>Catalogue</dt><dd>%s\n<code>%s</code></dd>\n<dt>Report</dt><dd>%s\n<code>%s</code></dd></dl>\n",
        certificate->own_catalogue ? "one that the issuer supplied" : "the built-in one", report->catalogue_digest,
        clean(page->arena, certificate->report_name), certificate->report_digest);
    fputs("<h2>Run it again</h2>\n<p>With the report, the same release of tosca-conform and the processor, these "
          "commands check the report, repeat the run, and list each difference.</p>\n<pre>",
          page->out);
    for (const char *const *command = certificate->commands; *command; command++)
        put(page->out, "%s\n", clean(page->arena, *command));
    fputs("</pre>\n", page->out);
}

/* A rule sets keynames in backticks. */
static void write_prose(const struct page *page, const char *text) {
    g_auto(GStrv) parts = g_strsplit(clean(page->arena, text), "`", -1);
    for (size_t i = 0; parts[i]; i++)
        put(page->out, i % 2 == 0 ? "%s" : parts[i + 1] ? "<code>%s</code>" : "`%s", parts[i]);
}

static void write_clause(const struct page *page, const struct certified_clause *entry) {
    const struct clause_result *clause = entry->clause;
    if (clause->url && g_str_has_prefix(clause->url, "https://"))
        put(page->out, "<tr><td><a href=\"%s\"><code>%s</code></a>", clean(page->arena, clause->url), clause->id);
    else
        put(page->out, "<tr><td><code>%s</code>", clause->id);
    fputs("</td><td>", page->out);
    write_prose(page, clause->rule);
    if (entry->finding == FINDING_NOT_MET)
        put(page->out, "<small>%s: %s%s%s</small>", status_names[clause->status],
            entry->failure ? entry->failure->id : "", entry->failure ? ": " : "",
            clean(page->arena, entry->reason ? entry->reason : ""));
    else if (entry->reason)
        put(page->out, "<small>%s</small>", clean(page->arena, entry->reason));
    put(page->out, "</td><td>%s</td><td class=\"f%d\">%s</td></tr>\n",
        entry->finding == FINDING_UNSETTLED ? "" : level_names[clause->level], (int)entry->finding,
        finding_names[entry->finding]);
}

static void write_clauses(const struct page *page) {
    static const struct {
        enum finding finding;
        const char *heading;
    } groups[] = {{FINDING_NOT_MET, "Clauses not met"},
                  {FINDING_UNTESTABLE, "Untestable clauses"},
                  {FINDING_MET, "Clauses met"},
                  {FINDING_UNSETTLED, "Unsettled points"}};
    const struct certificate *certificate = page->certificate;
    fputs("<section class=\"clauses\">\n", page->out);
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        if (!certificate->counts[groups[i].finding])
            continue;
        put(page->out,
            "<h2>%s (%u)</h2>\n<table><thead><tr><th>Clause</th><th>Rule</th><th>Level</th><th>Finding</th></tr>"
            "</thead><tbody>\n",
            groups[i].heading, certificate->counts[groups[i].finding]);
        for (guint j = 0; j < certificate->profile->clauses->len; j++)
            if (certificate->clauses[j].finding == groups[i].finding)
                write_clause(page, &certificate->clauses[j]);
        fputs("</tbody></table>\n", page->out);
    }
    fputs("</section>\n", page->out);
}

void certificate_write_html(FILE *out, const void *certificate) {
    g_autoptr(Arena) arena = arena_new();
    struct page page = {out, arena, certificate};
    const struct processor *processor = &page.certificate->report->processor;
    const char *subject = clean(
        arena, g_strchomp(arena_printf(arena, "%s %s", processor->name, processor->version ? processor->version : "")));
    put(out,
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        "<title>%s: %s, %s</title>\n",
        certificate_is_granted(certificate) ? "Self-reported certificate" : "Not certified", subject,
        clean(arena, page.certificate->profile->id));
    fprintf(out, "<style>%s</style></head>\n<body><main>\n", STYLE);
    write_statement(&page, subject);
    write_particulars(&page);
    write_clauses(&page);
    fputs("</main></body></html>\n", out);
}
