#include "reports/certificate.h"
#include "runner/base/files.h"
#include "runner/base/text.h"
#include "runner/catalogue/catalogue.h"
#include "runner/cli/verification.h"

struct arguments {
    struct catalogue_options catalogue;
    const char **profiles, *json, *html;
    struct issuer issuer;
};

static bool check_output(const struct cli *cli, const struct arguments *arguments, const char *path, GError **err) {
    if (!path)
        return true;
    if (file_is_same(path, cli->operands[0]) || file_is_same(path, arguments->profiles[0]))
        return fail_in(err, path, "the certificate would replace a file that it is made from");
    return file_check_writable(path, err);
}

static bool parse(struct cli *cli, struct arguments *arguments, GError **err) {
    struct issuer *issuer = &arguments->issuer;
    cli_add_options(
        cli, (GOptionEntry[]){
                 CLI_TEXTS("profile", 0, &arguments->profiles, "The clauses to certify: a name or a file", "PROFILE"),
                 CLI_TEXT("json", 0, &arguments->json, "Write the certificate as JSON; - is standard output", "FILE"),
                 CLI_TEXT("html", 0, &arguments->html, "Write the certificate as a page to print", "FILE"),
                 CLI_TEXT("organization", 0, &issuer->organization, "Who makes the statement", "NAME"),
                 CLI_TEXT("person", 0, &issuer->person, "Who answers for it", "NAME"),
                 CLI_TEXT("contact", 0, &issuer->contact, "How to reach them", "TEXT"),
                 CLI_TEXT("product-url", 0, &issuer->url, "Where to get the processor", "URL"),
                 CLI_TEXT("note", 0, &issuer->note, "Anything else that a reader needs to repeat the run", "TEXT"),
                 {0},
             });
    cli_add_catalogue_options(cli, &arguments->catalogue);
    if (!cli_parse(cli, 1, 1, err))
        return false;
    if (text_count(arguments->profiles) != 1)
        return fail_because(err, "name one profile, with --profile NAME (see `list profiles`) or --profile FILE");
    if (arguments->json && arguments->html && file_is_same(arguments->json, arguments->html))
        return fail_because(err, "--json and --html name the same file");
    return check_output(cli, arguments, arguments->json, err) && check_output(cli, arguments, arguments->html, err);
}

static bool is_own_catalogue(const struct catalogue_options *options) {
    for (size_t i = 0; i < text_count(options->dirs); i++)
        if (!g_str_equal(options->dirs[i], CATALOGUE_BUILTIN))
            return true;
    return false;
}

int cmd_certify(struct cli *cli, GError **err) {
    struct arguments arguments = {0};
    struct verified verified;
    if (!parse(cli, &arguments, err))
        return EXIT_TROUBLE;
    bool piped = (arguments.json && file_is_standard_output(arguments.json)) ||
                 (arguments.html && file_is_standard_output(arguments.html));
    FILE *out = piped ? stderr : stdout;
    int status = cli_verify(cli, &arguments.catalogue, cli->operands[0], out, &verified, err);
    if (status == EXIT_TROUBLE)
        return status;
    const struct profile *profile = catalogue_profile(verified.catalogue, arguments.profiles[0], err);
    if (!profile)
        return EXIT_TROUBLE;
    if (status == EXIT_FINDINGS) {
        fputs("Not certified, and no certificate is written.\n", out);
        return status;
    }
    bool own_catalogue = is_own_catalogue(&arguments.catalogue);
    struct certificate certificate = {
        .report = rejudge_report(cli->arena, verified.verification.rejudge, NULL),
        .report_name = arena_adopt(cli->arena, g_path_get_basename(cli->operands[0]), g_free),
        .report_digest = verified.digest,
        .profile = profile,
        .sharded = verified.verification.sharded,
        .own_profile = own_catalogue || profile != g_hash_table_lookup(verified.catalogue->profile_by_id, profile->id),
        .own_catalogue = own_catalogue,
        .issuer = arguments.issuer};
    certificate_decide(cli->arena, &certificate);
    certificate_write_terminal(out, &certificate);
    if ((arguments.json && !file_replace(arguments.json, certificate_write_json, &certificate, err)) ||
        (arguments.html && !file_replace(arguments.html, certificate_write_html, &certificate, err)))
        return EXIT_TROUBLE;
    return certificate_is_granted(&certificate) ? EXIT_CONFORMS : EXIT_FINDINGS;
}
