/* What `verify` and `certify` share. */
#pragma once

#include "runner/cli/cli.h"
#include "runner/verify/verify.h"

struct verified {
    struct catalogue *catalogue;
    struct report *stored;
    const char *digest; /* of the file's bytes */
    struct verification verification;
};

/* Reads and verifies the report, and prints to `out` whatever differs. Returns the exit status. */
int cli_verify(struct cli *cli, const struct catalogue_options *options, const char *path, FILE *out,
               struct verified *verified, GError **err);
