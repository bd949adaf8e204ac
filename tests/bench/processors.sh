# shellcheck shell=bash disable=SC2154,SC2034 # tests/bench/run sets root and cores, and reads inside
# The parts of the benchmark that run real processors.

installed() {
    "$root/scripts/install-processor" "$1" >/dev/null
    "$root/scripts/install-processor" --where "$1"
}

# cpu_seconds COMMAND: what it and its children use. A twentieth of a catalogue is too little to keep every core busy.
cpu_seconds() {
    seconds 1 "$1" >/dev/null
    jq '.results[0] | .user + .system' time.json
}

# Each Python processor behind its worker, against the same adapter in a new interpreter for each request, with no fork
# and no warming up. That is so slow that it runs a twentieth of the entries, and its time is scaled by the calls.
# WORKERS names the processors to time, by default all.
bench_workers() {
    local name spec python ending warm cold
    for name in ${WORKERS:-xopera tosca-parser unfurl cloudify}; do
        python=$(installed "$name")/bin/python spec=simple-1.3
        [[ $name != cloudify ]] || spec=cloudify-dsl
        cat >fresh.py <<END
import dataclasses, runpy
PROCESSOR = dataclasses.replace(runpy.run_path("$root/adapters/$name/worker.py")["PROCESSOR"], fork=False)
END
        cat >fresh.sh <<END
while read -r line; do
    echo >>"$PWD/starts"
    printf '%s\n' "\$line" | "$python" -B -Xutf8 -Wignore "$root/adapters/python/tosca_conform_worker.py" "$PWD/fresh.py"
done
END
        { grep -v '^command:\|^install:' "$root/adapters/$name/adapter.yaml" && echo 'command: [sh, fresh.sh]'; } >fresh.yaml
        rm -f starts
        # A case that hangs the processor would time the timeout, so a first run finds the others.
        tosca-conform run -q -a "$name" --spec $spec --timeout 2 --json all.json >/dev/null || (($? == 1))
        mapfile -t ending < <(jq -r '.cases[] | select(.observed.result != "timeout") | "--case=\(.id)"' all.json)
        printf '#!/bin/sh\nexec tosca-conform run -q %s "$@"\n' "${ending[*]}" >run-ending
        warm=$(cpu_seconds "sh run-ending -a $name --json warm.json")
        cold=$(cpu_seconds "sh run-ending -a fresh.yaml --shard 1/20")
        row "$name, $(calls warm.json) calls, CPU time" "$warm" "A fresh interpreter for each" \
            "$(jq -n "$cold * $(calls warm.json) / $(wc -l <starts)")"
    done
}

# The suite's wrapper, for a command that exits 0 or 1.
write_wrapper() {
    printf 'import subprocess, sys\nsys.exit(subprocess.run(%s + sys.argv[1:], capture_output=True).returncode)\n' \
        "$(jq -cn '$ARGS.positional' --args -- "$@")" >suite/tools/wrappers/wrapper.py
}

# Lists the tests that pass under only one of the harness and us. Those that we leave out need the network.
print_differences() {
    local ours theirs
    theirs=$(sed -n 's|^PASSED tests/tosca_2_0/\(.*\)_test\.py::.*|oasis/\1|p' harness.log | sort)
    ours=$(jq -r '.cases[] | select(.verdict == "pass") | .id' oasis.json | sort)
    echo "Passes: $(wc -l <<<"$theirs") in the harness, $(wc -l <<<"$ours") here. Those that differ, with our verdict:"
    comm -3 <(echo "$theirs") <(echo "$ours") | while read -r id; do
        jq -r --arg id "$id" '.cases[] | select(.id == $id) | "  \(.id): \(.verdict)"' oasis.json
    done
}

bench_oasis() {
    [[ -n ${OASIS_SUITE:-} ]] || return 0
    mkdir suite
    cp -r "$OASIS_SUITE"/{tests,pyproject.toml} suite
    mkdir -p suite/tools/wrappers
    python3 -m venv harness
    quietly harness/bin/pip install pytest pytest-xdist
    # Some of its files import from the internet.
    local inside=(unshare --map-root-user --net)
    local bare="tosca-conform run -q --oasis suite" name
    local ours="$bare --json oasis.json"
    local harness="sh -c 'cd suite; PATH=$PWD/harness/bin:\$PATH pytest -q -rp --tb=no -n$cores >../harness.log'"

    write_wrapper /bin/true
    # The catalogue's URL imports need the loopback that a new namespace lacks.
    row "The TOSCA 2.0 catalogue on the reference, both reports" \
        "$(inside=() && seconds 5 "tosca-conform run -q -a reference --spec tosca-2.0 --json r.json --junit r.xml")" \
        "The OASIS harness on \`/bin/true\`" "$(seconds 3 "$harness")"

    write_wrapper "$(installed xopera)/bin/opera-tosca-parser" parse
    row "The OASIS suite on xOpera" "$(seconds 5 "$ours -a xopera")" "The OASIS harness" "$(seconds 1 "$harness")"
    print_differences

    tosca-conform list --oasis suite | sed -E 's|^oasis(.*/)[^/]*\t.*\tThe OASIS suite calls (.*) [a-z]*$|suite/tests/tosca_2_0\1\2|' >paths
    for name in puccini puccini-rs xopera; do
        installed $name >/dev/null
        compare 31 "The OASIS suite on the reference" "$bare -a reference" "On $name" "$bare -a $name"
    done
    compare 31 "The same, with a JSON report" "$ours -a reference" "On puccini-rs" "$ours -a puccini-rs"
    # Some cannot be judged, which is exit 2; xargs passes that on as 123.
    compare 15 "\`check\` of the suite's files" "xargs -a paths tosca-conform check" "\`run\` on the reference" "$bare -a reference"

    command -v puccini-tosca >/dev/null || return 0
    local command=(puccini-tosca compile --resolve=false --format=yaml --strict --colorize=false)
    compare 5 "The OASIS suite on Go Puccini's command" "$ours -a puccini-cli" "\`xargs -P\`" "xargs -a paths -n1 -P$cores ${command[*]}"
    write_wrapper "${command[@]}"
    seconds 1 "$harness" >/dev/null
    print_differences
}
