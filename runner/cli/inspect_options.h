/* The options that `check` and `needs` share. */
#pragma once

#include "runner/cli/cli.h"
#include "runner/inspect/inspect.h"

/* Adds them to the command's own, parses the command line, and readies the inspector. The operands are the files. */
bool cli_open_inspector(struct cli *cli, struct inspector *inspector, GError **err);
