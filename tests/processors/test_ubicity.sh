#!/usr/bin/env bash
# test_ubicity.sh RUNNER LIST_VERDICTS
# Shows that the manifest reads the answers that tosca-validate's manual describes. The real program is not run.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
report=$(mktemp)
trap 'rm -f "$report"' EXIT

PATH=$here/fakes:$PATH "$1" run -a ubicity --catalogue "$here/catalogue" --case 'simple-1.3/plain*' --json "$report" || (($? == 1))
diff -u - <("$2" "$report" | tail -n +2) <<'END'
simple-1.3/plain pass
simple-1.3/plain/type pass
simple-1.3/plain/version error
simple-1.3/plain/yaml error
END
