# shellcheck shell=bash disable=SC2154 # root and cores are set by tests/bench/run
# The parts of the benchmark that run real processors.

installed() {
    "$root/scripts/install-processor" "$1" >/dev/null
    "$root/scripts/install-processor" --where "$1"
}

# Each Python processor behind its worker, against the same worker started afresh for each request. That is so slow
# that it runs a twentieth of the entries, and its time is scaled by the number of calls.
bench_workers() {
    local pair name spec python warm cold
    for pair in xopera:simple-1.3 tosca-parser:simple-1.3 unfurl:simple-1.3 cloudify:cloudify-dsl; do
        name=${pair%:*} spec=${pair#*:} python=$(installed "$name")/bin/python
        cat >fresh.sh <<END
while read -r line; do
    printf '%s\n' "\$line" | "$python" -B -E -Xutf8 -Wignore "$root/adapters/python/tosca_conform_worker.py" "$root/adapters/$name/worker.py"
done
END
        { grep -v '^command:\|^install:' "$root/adapters/$name/adapter.yaml" && echo 'command: [sh, fresh.sh]'; } >fresh.yaml
        warm=$(seconds 1 "tosca-conform run -q -a $name --spec $spec --timeout 2 --json warm.json")
        cold=$(seconds 1 "tosca-conform run -q -a fresh.yaml --spec $spec --timeout 5 --shard 1/20 --json cold.json")
        row "$name, $(calls warm.json) calls" "$warm" "A fresh interpreter for each" \
            "$(jq -n "$cold * $(calls warm.json) / $(calls cold.json)")"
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
    local offline="unshare --map-root-user --net" ours="tosca-conform run -q --oasis suite --json oasis.json" name
    local harness="$offline sh -c 'cd suite; PATH=$PWD/harness/bin:\$PATH pytest -q -rp --tb=no -n$cores >../harness.log'"

    write_wrapper /bin/true
    compare 3 "The TOSCA 2.0 catalogue on the reference, both reports" \
        "tosca-conform run -q -a reference --spec tosca-2.0 --json r.json --junit r.xml" "The OASIS harness on \`/bin/true\`" "$harness"

    write_wrapper "$(installed xopera)/bin/opera-tosca-parser" parse
    row "The OASIS suite on xOpera" "$(seconds 5 "$offline $ours -a xopera")" "The OASIS harness" "$(seconds 1 "$harness")"
    print_differences

    for name in puccini puccini-rs xopera; do
        installed $name >/dev/null
        compare 5 "The OASIS suite on the reference" "$offline $ours -a reference" "On $name" "$offline $ours -a $name"
    done

    command -v puccini-tosca >/dev/null || return 0
    local command=(puccini-tosca compile --resolve=false --format=yaml --strict --colorize=false)
    tosca-conform list --oasis suite | sed -E 's|^oasis(.*/)[^/]*\t.*\tThe OASIS suite calls (.*) [a-z]*$|suite/tests/tosca_2_0\1\2|' >paths
    compare 5 "The OASIS suite on Go Puccini's command" "$offline $ours -a puccini-cli" "\`xargs -P\`" "$offline xargs -a paths -n1 -P$cores ${command[*]}"
    write_wrapper "${command[@]}"
    seconds 1 "$harness" >/dev/null
    print_differences
}
