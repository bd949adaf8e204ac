#include "reports/certificate.h"
#include "reports/terminal.h"
#include "runner/base/text.h"

enum { LONGEST_LINE = 300 };

static void write_missing(FILE *out, const struct certificate *certificate, bool required, const char *heading) {
    for (guint i = 0; i < certificate->profile->clauses->len; i++) {
        const struct certified_clause *entry = &certificate->clauses[i];
        if (entry->finding != FINDING_NOT_MET || entry->required != required)
            continue;
        if (heading)
            terminal_paint(out, COLOUR_BOLD, "%s\n", heading);
        heading = NULL;
        g_autofree char *reason = text_one_line(entry->reason ? entry->reason : "", LONGEST_LINE);
        terminal_paint(out, entry->failure ? COLOUR_RED : COLOUR_YELLOW, "  %-12s",
                       status_names[entry->clause->status]);
        terminal_print(out, "%s", entry->clause->id);
        terminal_paint(out, COLOUR_FAINT, "  %s%s%s", entry->failure ? entry->failure->id : "",
                       entry->failure ? ": " : "", reason);
        fputc('\n', out);
    }
    if (!heading)
        fputc('\n', out);
}

void certificate_write_terminal(FILE *out, const struct certificate *certificate) {
    write_missing(out, certificate, false, "Not met, and not required:");
    write_missing(out, certificate, true, "Required, and not met:");
    const struct processor *processor = &certificate->report->processor;
    bool granted = certificate_is_granted(certificate);
    g_autofree char *subject =
        g_strjoin(" ", processor->name, processor->version && *processor->version ? processor->version : NULL, NULL);
    g_autofree char *line = text_one_line(subject, LONGEST_LINE);
    terminal_paint(out, granted ? COLOUR_GREEN : COLOUR_RED, granted ? "Certified" : "Not certified");
    terminal_print(out, ": %s, for the profile %s.\n", line, certificate->profile->id);
    for (const char *const *refusal = certificate->refusals; *refusal; refusal++)
        fprintf(out, "%s\n", *refusal);
    fprintf(out, "Clauses: %u of %u required are met. In all,", certificate->required_met, certificate->required);
    for (int finding = 0; finding < FINDING_COUNT; finding++)
        fprintf(out, "%s %u %s", finding ? "," : "", certificate->counts[finding], finding_names[finding]);
    fputs(".\n", out);
    if (granted)
        fputs("This is self-reported, and is not OASIS certification.\n", out);
}
