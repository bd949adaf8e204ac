#include "reports/json.h"
#include "reports/terminal.h"
#include "runner/base/files.h"
#include "runner/base/text.h"
#include "runner/cli/verification.h"

enum { DIFFERENCES_SHOWN = 50, LONGEST_LINE = 1000 };

static void print_differences(FILE *out, const char *path, const GPtrArray *differences) {
    terminal_paint(out, COLOUR_RED, "%s does not verify:", path);
    fputc('\n', out);
    for (guint i = 0; i < MIN(differences->len, DIFFERENCES_SHOWN); i++) {
        g_autofree char *line = text_one_line(differences->pdata[i], LONGEST_LINE);
        fprintf(out, "  %s\n", line);
    }
    if (differences->len > DIFFERENCES_SHOWN)
        fprintf(out, "  and %u more differences\n", differences->len - DIFFERENCES_SHOWN);
}

static bool read_report(struct arena *arena, const char *path, struct verified *verified, GError **err) {
    g_autoptr(GString) bytes = file_read(path, LARGEST_REPORT_MIB * MEBIBYTE, err);
    if (!bytes)
        return false;
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)bytes->str, bytes->len);
    verified->digest = arena_printf(arena, "sha256:%s", sum);
    verified->stored = report_parse_json(arena, path, bytes->str, bytes->len, err);
    return verified->stored;
}

int cli_verify(struct cli *cli, const struct catalogue_options *options, const char *path, FILE *out,
               struct verified *verified, GError **err) {
    if (!read_report(cli->arena, path, verified, err))
        return EXIT_TROUBLE;
    verified->catalogue = cli_load_catalogue(cli, options, err);
    if (!verified->catalogue)
        return EXIT_TROUBLE;
    if (!verify_report(verified->catalogue, verified->stored, &verified->verification, err)) {
        g_prefix_error(err, "%s: ", path);
        return EXIT_TROUBLE;
    }
    if (!verified->verification.differences->len)
        return EXIT_CONFORMS;
    print_differences(out, path, verified->verification.differences);
    return EXIT_FINDINGS;
}

int cmd_verify(struct cli *cli, GError **err) {
    struct catalogue_options options = {0};
    struct verified verified;
    cli_add_catalogue_options(cli, &options);
    if (!cli_parse(cli, 1, 1, err))
        return EXIT_TROUBLE;
    int status = cli_verify(cli, &options, cli->operands[0], stdout, &verified, err);
    if (status != EXIT_CONFORMS)
        return status;
    terminal_paint(stdout, COLOUR_GREEN, "%s is consistent", cli->operands[0]);
    printf(": its verdicts follow from its observations. That does not show that the run took place.\n"
           "Digest:  %s\n",
           verified.digest);
    terminal_write_summary(stdout, verified.stored);
    if (verified.verification.reworded)
        printf(
            "Titles, rules or links that are worded otherwise than in the catalogue: %u. No verdict rests on them.\n",
            verified.verification.reworded);
    return EXIT_CONFORMS;
}
