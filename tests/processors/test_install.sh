#!/usr/bin/env bash
# Tests scripts/install-processor with a processor of its own, as installed under a prefix and called through a link.
set -euo pipefail
trap 'echo "failed at line $LINENO" >&2' ERR

work=$(mktemp -d --tmpdir "install processor.XXXXXX")
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/share/{scripts,adapters/{fake,bare}}
cp "$(dirname "$0")/../../scripts/install-processor" "$work/share/scripts"
ln -s share/scripts/install-processor "$work/install"
echo 'install: "1.0"  # pinned' >"$work/share/adapters/fake/adapter.yaml"
echo 'name: bare' >"$work/share/adapters/bare/adapter.yaml"
cat >"$work/share/adapters/fake/install.sh" <<'END'
[[ -z $(ls -A) ]]
echo "$1" | tee program >>"$RUNS"
[[ $1 != broken ]]
[[ $1 != slow ]] || sleep 0.3
[[ -z ${KILL_INSTALLER-} ]] || kill -KILL "$(<"$KILL_INSTALLER")"
END
export XDG_CACHE_HOME=$work/cache RUNS=$work/runs
releases=$XDG_CACHE_HOME/tosca-conform/processors/fake

status_of() {
    "$work/install" "$@" >&2 && echo 0 || echo $?
}

# The pinned release is installed once.
[[ $(status_of --where fake) == 1 ]]
[[ $(status_of fake) == 0 && $(status_of fake) == 0 ]]
[[ -f $releases/1.0/.installed && $(<"$RUNS") == 1.0 ]]
[[ $("$work/install" --where fake) -ef $releases/1.0 ]]

# Of two at once, one installs and the other waits for it.
"$work/install" fake slow &
"$work/install" fake slow
[[ -f $releases/slow/.installed ]]
wait $!
[[ $(grep -c slow "$RUNS") == 1 ]]

# A failure leaves nothing, and spares the other releases.
[[ $(status_of fake broken) == 2 && ! -e $releases/broken && -f $releases/1.0/program ]]

# What a killed installer leaves is not marked, and the next run starts afresh.
KILL_INSTALLER=$work/pid bash -c 'echo $$ >"$KILL_INSTALLER"; exec "$0" fake 2.0' "$work/install" || true
[[ -f $releases/2.0/program && $(status_of --where fake 2.0) == 1 ]]
[[ $(status_of fake 2.0) == 0 && -f $releases/2.0/.installed ]]

[[ $(status_of) == 2 && $(status_of unknown) == 2 && $(status_of bare) == 2 ]]
[[ $(status_of fake ..) == 2 && $(status_of fake ../1.0) == 2 && -f $releases/1.0/program ]]
