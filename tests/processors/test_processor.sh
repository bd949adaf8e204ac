#!/usr/bin/env bash
# test_processor.sh RUNNER LIST_VERDICTS NAME[@VERSION]
# Runs ./catalogue on a real processor and compares the verdicts with its column in verdicts.txt.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
runner=$1 list_verdicts=$2 adapter=$3 name=${3%@*}
adapters=$here/../../adapters
launcher=() release=() version='' compared=.
if [[ $adapter == *@* ]]; then
    release=("${adapter#*@}")
    compared=^simple-1.3/ # Older releases of xOpera have no TOSCA 2.0.
fi

skip() {
    echo "skipped: $1"
    exit 77
}

if [[ $name == puccini-cli ]]; then
    command -v puccini-tosca >/dev/null || skip "puccini-tosca is not on PATH"
else
    installed=$("$here/../../scripts/install-processor" --where "$name" "${release[@]}") || skip "$adapter is not installed"
    version=${installed##*/}
fi
if [[ $name == xopera-api ]]; then
    unshare --map-root-user --net --pid --mount-proc --kill-child true || skip "no namespace can be made"
    launcher=("$adapters/xopera-api/with-server")
    version=0.6.9 # The service reports the release of xOpera behind it.
fi

work=$(mktemp -d --tmpdir "tosca conform.XXXXXX")
trap 'rm -rf "$work"' EXIT

# Some cases are meant to fail, so only exit 2 is a fault here.
TMPDIR=$work "${launcher[@]}" "$runner" run -a "$adapter" -j 1 --catalogue "$here/catalogue" \
    --json "$work/report.json" || (($? == 1))
"$list_verdicts" "$work/report.json" >"$work/found"

diff -u <(awk -v name="$name" '
    $1 == "case" { for (i = 2; i <= NF; i++) if ($i == name) column = i; next }
    /^[^#]/ && $column != "-" { print $1, ($column == "?" ? "inconclusive" : $column) }' "$here/verdicts.txt" |
    grep "$compared" | sort) \
    <(grep -v -e '^version ' -e ' unsupported$' "$work/found" | sort)
[[ -z $version ]] || diff <(echo "version $version") <(head -n 1 "$work/found")

# The server's environment is the only one that names this directory.
if grep -qsF "HOME=$work" /proc/[0-9]*/environ; then
    echo "a process outlived the run"
    exit 1
fi
