#include "reports/terminal.h"
#include "runner/base/text.h"
#include "runner/cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <string.h>

static const struct command {
    const char *name;
    command_function *run;
    const char *operands, *summary;
} commands[] = {
    {"run", cmd_run, "[-- COMMAND {file}]", "Run cases against a processor"},
    {"smoke", cmd_smoke, "[-- COMMAND {file}]", "Check an adapter, and say what is wrong with it"},
    {"list", cmd_list, "[cases|clauses|profiles|specs|adapters]",
     "List what the catalogue holds, or the shipped adapters"},
    {"show", cmd_show, "ID...", "Show a case, a clause or a profile"},
    {"export", cmd_export, "[CASE...] -o DIR", "Write cases' files out, with the command that reproduces each"},
    {"diff", cmd_diff, "OLD NEW", "Tell regressions and fixes from new and edited cases, between two reports"},
    {"merge", cmd_merge, "REPORT... --json FILE", "Join the shards of one run"},
    {"verify", cmd_verify, "REPORT", "Recompute a report from its observations"},
    {"certify", cmd_certify, "REPORT --profile PROFILE",
     "Say whether a report meets a profile, and write a certificate"},
    {"matrix", cmd_matrix, "REPORT... -o DIR", "Write the capability matrix of some reports, as a static site"},
    {"check", cmd_check, "FILE...", "Say whether TOSCA 2.0 files or CSARs conform, and if not, where"},
    {"needs", cmd_needs, "FILE...", "Write the profile of a template or TOSCA profile: the clauses that it exercises"},
    {"lint", cmd_lint, "[DIR...]", "Check a catalogue, and print its coverage"},
};

static void print_usage(FILE *out) {
    fputs("Usage: tosca-conform COMMAND [OPTION...]\n\n"
          "Says, clause by clause, what a TOSCA processor supports.\n\nCommands:\n",
          out);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(out, "  %-9s%s\n", commands[i].name, commands[i].summary);
    fputs("\nTry:\n  tosca-conform run -a reference\n  tosca-conform run -- my-tosca validate {file}\n"
          "  tosca-conform COMMAND --help\n",
          out);
}

static int run_command(const struct command *command, char **argv, GError **err) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GOptionContext) context = g_option_context_new(command->operands);
    g_set_prgname(arena_printf(arena, "tosca-conform %s", command->name));
    g_option_context_set_summary(context, command->summary);
    struct cli cli = {.arena = arena, .context = context, .words = argv, .options = arena_list(arena)};
    int separator = text_index((const char **)argv, "--");
    if (separator >= 0) {
        argv[separator] = NULL;
        cli.command = (const char **)argv + separator + 1;
    }
    return command->run(&cli, err);
}

static int dispatch(char **argv, GError **err) {
    const char *names[G_N_ELEMENTS(commands) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        names[i] = commands[i].name;
    int index = text_index(names, argv[0]);
    if (index >= 0)
        return run_command(&commands[index], argv, err);
    if (g_strcmp0(argv[0], "--version") == 0) {
        puts("tosca-conform " RUNNER_VERSION);
        return EXIT_CONFORMS;
    }
    if (!argv[0] || text_listed((const char *[]){"--help", "-h", "help", NULL}, argv[0])) {
        if (argv[0] && text_listed(names, argv[1]))
            return dispatch((char *[]){argv[1], "--help", NULL}, err);
        print_usage(argv[0] ? stdout : stderr);
        return argv[0] ? EXIT_CONFORMS : EXIT_TROUBLE;
    }
    g_autofree char *hint = text_suggest(argv[0], names);
    fail_because(err, "unknown command \"%s\"%s", argv[0], *hint ? hint : "; see --help");
    return EXIT_TROUBLE;
}

int main(int argc, char **argv) {
    /* GOption and libarchive go by the locale for text that is not ASCII. */
    setlocale(LC_CTYPE, "C.UTF-8");
    /* A closed standard descriptor would be taken by the next pipe or report. */
    for (int fd = 0; fd < 3; fd++)
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0)
            return EXIT_TROUBLE;
    g_autoptr(GError) fault = NULL;
    int status = dispatch(argv + (argc > 0), &fault);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !fault && errno != EPIPE) {
        fail_errno(&fault, "cannot write to standard output");
        status = EXIT_TROUBLE;
    }
    if (fault)
        terminal_print(stderr, "tosca-conform: %s\n", fault->message);
    return status;
}
