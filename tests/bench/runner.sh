# shellcheck shell=bash disable=SC2154 # build, root and cores are set by tests/bench/run
# The parts of the benchmark that need no real processor.

template='tosca_definitions_version: tosca_2_0
node_types:
  Thing:
    properties:
      size: {type: integer}
service_template:
  node_templates:
    thing: {type: Thing, properties: {size: NUMBER}}'

# make_catalogue COUNT: the directory COUNT, with that many cases. An entry is a control and four rejections.
make_catalogue() {
    [[ ! -d $1 ]] || return 0
    mkdir -p "$1"/{clauses,cases}
    echo "$template" >sample.yaml
    awk -v count="$1" -v template="      ${template//$'\n'/\\n      }" 'BEGIN {
        clauses = count "/clauses/toy.yaml"
        print "spec: toy\nclauses:" >clauses
        for (i = 0; i < count / 5; i++) {
            if (i % 50 == 0) { close(cases); cases = count "/cases/" i ".yaml"; print "spec: toy\ncases:" >cases }
            clause = sprintf("toy/%d.%d/rule-%d", i % 17, i % 101, i)
            print "  - {id: " clause ", rule: The size of a thing is an integer.}" >clauses
            text = template; sub(/NUMBER/, i, text)
            print "  - id: toy/" i "\n    title: A size\n    clauses: [" clause "]\n    template: |\n" text "\n    rejects:" >cases
            for (j = 0; j < 4; j++)
                print "      - {id: e" j ", replace: \"size: " i "}\", with: \"size: INVALID" j "}\", why: not an integer}" >cases
        }
    }'
}

plugin_manifest() {
    printf 'name: plugin\ntransport: in-process\nlibrary: "%s"\nconfig: {temper: honest}\n' "$1" >plugin.yaml
}

bench_process() {
    local count
    for count in 500 10000; do
        make_catalogue $count
        tosca-conform export --catalogue $count -o files-$count >/dev/null
        find files-$count -name main.yaml >list
        compare 5 "\`/bin/true\`, $count cases" "tosca-conform run -q --catalogue $count -- /bin/true {file}" \
            "\`xargs -P\`" "xargs -a list -n1 -P$cores /bin/true"
    done
}

bench_plugin() {
    local count
    plugin_manifest "$build/tests/bench/bench-idle.so"
    for count in 10000 100000; do
        make_catalogue $count
        compare 5 "An idle plugin, $count cases, both reports" \
            "tosca-conform run -q --catalogue $count -a plugin.yaml --json r.json --junit r.xml" \
            "A bare C loop" "bench-peer stage $count sample.yaml"
    done
}

# The requests for a catalogue of that many cases, one on a line. A service works harder to reject than to accept.
write_requests() {
    jq -nc --arg text "$template"$'\n' --argjson count "$1" 'range($count) as $i |
        (if $i % 5 == 0 then "\($i / 5)" else "INVALID\($i % 5 - 1)" end) as $size |
        {op: "process", id: ($i + 1), spec: "toy", files: {"main.yaml": ($text | split("NUMBER") | join($size) | @base64)},
         entry: "main.yaml", inputs: {}, want: []}'
}

bench_http() {
    local url count server
    exec {server}< <(exec fake-server honest)
    read -r url <&"$server"
    printf 'name: http\ntransport: http\nurl: %s/protocol\n' "$url" >http.yaml
    sed 's/protocol$/working/' http.yaml >working.yaml
    for count in 10000 100000; do
        make_catalogue $count
        write_requests $count >requests
        compare 9 "HTTP on loopback, $count cases of 40 µs" "tosca-conform run -q --catalogue $count -a working.yaml" \
            "A bare libcurl client" "bench-peer http $cores requests $url/working"
        compare 9 "HTTP on loopback, $count cases of no work" "tosca-conform run -q --catalogue $count -a http.yaml" \
            "A bare libcurl client" "bench-peer http $cores requests $url/protocol"
    done
    # As many requests, with a tenth of the catalogue to load.
    compare 9 "HTTP on loopback, 10000 cases, \`--repeat 10\`" "tosca-conform run -q --catalogue 10000 --repeat 10 -a http.yaml" \
        "A bare libcurl client" "bench-peer http $cores requests $url/protocol"
    kill $!
}

bench_parallel() {
    make_catalogue 2000
    plugin_manifest "$build/tests/bench/bench-idle.so"
    local run="env BENCH_NAP=1 tosca-conform run -q --catalogue 2000 -a plugin.yaml"
    row "A plugin that sleeps 50 ms, 2000 cases, \`-j 64\`" "$(seconds 3 "$run -j 64")" "\`-j 1\`" "$(seconds 1 "$run -j 1")"
}

bench_scale() {
    local count shard command
    plugin_manifest "$build/tests/fake-plugin.so"
    for count in 10000 100000; do
        make_catalogue $count
        for shard in 1 2; do
            tosca-conform run -q --catalogue $count -a plugin.yaml --shard $shard/2 --json $count-$shard.json >/dev/null
        done
    done
    for command in "run -q --catalogue N -a plugin.yaml --json N.json --junit N.xml" "lint N" \
        "merge -q N-1.json N-2.json --json N-merged.json" "diff N.json N-merged.json" "verify --catalogue N N.json" \
        "matrix --catalogue N N.json -o N-site"; do
        compare 3 "\`${command%% *}\`, 100000 cases" "tosca-conform ${command//N/100000}" "10000 cases" "tosca-conform ${command//N/10000}"
    done
    /usr/bin/time -f "The peak memory of that \`run\`: %M KiB" \
        tosca-conform run -q --catalogue 100000 -a plugin.yaml --json r.json --junit r.xml >/dev/null
}

bench_start() {
    local files command
    files=$(cd "$root" && find clauses cases profiles -name '*.yaml' -printf "'$root/%p' ")
    for command in list "run -a reference --case tosca-2.0/timestamp/offset/missing"; do
        compare 15 "\`$command\`" "tosca-conform $command" "One libyaml pass" "bench-peer yaml $files"
    done
}

bench_reference() {
    reference-benchmark
}
