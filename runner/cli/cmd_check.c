#include "runner/base/json.h"
#include "runner/cli/inspect_options.h"

#define CHECK_FORMAT 1

int cmd_check(struct cli *cli, GError **err) {
    gboolean as_json = false;
    struct inspector inspector;
    cli_add_options(cli, (GOptionEntry[]){CLI_FLAG("json", 0, &as_json, "Print JSON in place of text"), {0}});
    const GPtrArray *inspections =
        cli_open_inspector(cli, &inspector, err) ? inspect_files(&inspector, cli->operands, err) : NULL;
    if (!inspections)
        return EXIT_TROUBLE;
    json_auto_t *files = json_array();
    enum file_verdict worst = FILE_CONFORMS;
    for (guint i = 0; i < inspections->len; i++) {
        const struct inspection *inspection = inspections->pdata[i];
        worst = MAX(worst, inspection->verdict);
        if (as_json)
            json_array_append_new(files, diagnostics_to_json(inspection));
        else
            diagnostics_write_terminal(stdout, inspection);
    }
    if (as_json) {
        json_auto_t *json = json_pack("{si sO}", "format", CHECK_FORMAT, "files", files);
        json_hide_home(json);
        json_dumpf(json, stdout, JSON_INDENT(2) | JSON_ENSURE_ASCII);
        fputc('\n', stdout);
    }
    return (int)worst;
}
