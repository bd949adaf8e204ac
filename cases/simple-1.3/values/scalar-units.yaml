# Scalars with units (3.3.6).
spec: simple-1.3
cases:
  - id: simple-1.3/scalar/grammar
    title: A size is a number and a unit
    clauses: [simple-1.3/3.3.6/grammar]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: scalar-unit.size}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 4 GB}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: !scalar 4000 MB}
    rejects:
      - {id: no-unit, clauses: [simple-1.3/3.3.6/both-parts], replace: "4 GB", with: "4", why: the unit is missing}
      - {id: no-unit-quoted, clauses: [simple-1.3/3.3.6/both-parts], replace: "4 GB", with: '"4"', why: the unit is missing}
      - {id: no-unit-zero, clauses: [simple-1.3/3.3.6/both-parts], replace: "4 GB", with: "0", why: the unit is missing}
      - {id: no-number, clauses: [simple-1.3/3.3.6/both-parts], replace: "4 GB", with: "GB", why: the number is missing}
      - {id: word-number, replace: "4 GB", with: "four GB", why: the number is a word}
      - {id: unit-first, replace: "4 GB", with: "GB 4", why: the unit comes first}
      - {id: trailing-text, replace: "4 GB", with: "4 GB each", why: text follows the unit}
      - {id: two-points, replace: "4 GB", with: "4.1.2 GB", why: the number has two points}
      - {id: list, replace: "4 GB", with: "[4, GB]", why: a list is not a size}
      - {id: unknown-unit, clauses: [simple-1.3/3.3.6.4/units], replace: "4 GB", with: "4 QB", why: QB is not a unit}
      - {id: petabytes, clauses: [simple-1.3/3.3.6.4/units], replace: "4 GB", with: "4 PB", why: the units end at TiB}
      - {id: prefix-only, clauses: [simple-1.3/3.3.6.4/units], replace: "4 GB", with: "4 G", why: G is not a unit}
      - {id: time-unit, clauses: [simple-1.3/3.3.6.4/units], replace: "4 GB", with: "4 s", why: seconds are not a size}
    accepts:
      - {id: fraction, replace: "4 GB", with: "1.5 GB", outputs: {result: !scalar 1500 MB}}
      - {id: qualified-name, clauses: [simple-1.3/3.3.6/qualified-name], replace: "scalar-unit.size",
         with: '"tosca:scalar-unit.size"', outputs: {result: !scalar 4000 MB}, decided_by: "3.3.6"}
      - {id: below-one, replace: "4 GB", with: "0.5 KiB", outputs: {result: !scalar 512 B}}
      - {id: zero, replace: "4 GB", with: "0 B", outputs: {result: !scalar 0 MB}}
      - {id: no-space, clauses: [simple-1.3/3.3.6/spaces], replace: "4 GB", with: "4GB", outputs: {result: !scalar 4000 MB}}
      - {id: many-spaces, clauses: [simple-1.3/3.3.6/spaces], replace: "4 GB", with: "4    GB",
         outputs: {result: !scalar 4000 MB}}
      - {id: lower-case, clauses: [simple-1.3/3.3.6.4/caseless], replace: "4 GB", with: "4 gb",
         outputs: {result: !scalar 4000 MB}}
      - {id: upper-case, clauses: [simple-1.3/3.3.6.4/caseless], replace: "4 GB", with: "4 KB", outputs: {result: !scalar 4000 B}}
      - {id: binary-upper-case, clauses: [simple-1.3/3.3.6.4/caseless], replace: "4 GB", with: "4 MIB",
         outputs: {result: !scalar 4096 KiB}}

  - id: simple-1.3/scalar/size
    title: Each size unit has its multiple
    clauses: [simple-1.3/3.3.6.4/multiples]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: scalar-unit.size, constraints: [{equal: 1000 B}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 1 kB}}
    rejects:
      - {id: kibibyte, replace: "1 kB", with: "1 KiB", why: a KiB is 1024 bytes}
      - {id: same-number, clauses: [simple-1.3/3.3.6/compared-whole], replace: "1 kB", with: "1000 kB",
         why: only the numbers are equal}
      - {id: mebibyte, replace: "1000 B", with: "1 MB", also: [{replace: "1 kB", with: "1 MiB"}], why: a MiB is more than a MB}
      - {id: gibibyte, replace: "1000 B", with: "1 GB", also: [{replace: "1 kB", with: "1 GiB"}], why: a GiB is more than a GB}
      - {id: tebibyte, replace: "1000 B", with: "1 TB", also: [{replace: "1 kB", with: "1 TiB"}], why: a TiB is more than a TB}
    accepts:
      - {id: kib, replace: "1000 B", with: "1024 B", also: [{replace: "1 kB", with: "1 KiB"}]}
      - {id: mb, replace: "1000 B", with: "1000000 B", also: [{replace: "1 kB", with: "1 MB"}]}
      - {id: mib, replace: "1000 B", with: "1048576 B", also: [{replace: "1 kB", with: "1 MiB"}]}
      - {id: gb, replace: "1000 B", with: "1000 MB", also: [{replace: "1 kB", with: "1 GB"}]}
      - {id: gib, replace: "1000 B", with: "1024 MiB", also: [{replace: "1 kB", with: "1 GiB"}]}
      - {id: tb, replace: "1000 B", with: "1000 GB", also: [{replace: "1 kB", with: "1 TB"}]}
      - {id: tib, replace: "1000 B", with: "1024 GiB", also: [{replace: "1 kB", with: "1 TiB"}]}
      - {id: constraint-case, clauses: [simple-1.3/3.3.6.4/caseless], replace: "1000 B", with: "1 KB"}

  - id: simple-1.3/scalar/compare
    title: Sizes compare by quantity
    clauses: [simple-1.3/3.3.6/compared-whole]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: scalar-unit.size, constraints: [{in_range: [512 MB, 2 GB]}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 1 GB}}
    rejects:
      - {id: smaller-unit, replace: "1 GB", with: "600 kB", why: "600 kB is below 512 MB"}
      - {id: larger-unit, replace: "1 GB", with: "1 TB", why: "1 TB is above 2 GB"}
      - {id: just-above, replace: "1 GB", with: "2001 MB", why: "2001 MB is above 2 GB"}
      - {id: fraction-above, replace: "1 GB", with: "2.5 GB", why: "2.5 GB is above 2 GB"}
      - {id: fraction-below, replace: "1 GB", with: "0.5 GB", why: "0.5 GB is below 512 MB"}
      - {id: binary-above, replace: "1 GB", with: "2 GiB", why: "2 GiB is above 2 GB"}
    accepts:
      - {id: upper-bound, replace: "1 GB", with: "2000 MB"}
      - {id: lower-bound, replace: "1 GB", with: "512000 kB"}
      - {id: fraction, replace: "1 GB", with: "0.75 GB"}

  - id: simple-1.3/scalar/time-units
    title: A time has a time unit
    clauses: [simple-1.3/3.3.6.5/units]
    values_after: [simple-1.3/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: scalar-unit.time}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 90 s}}
        outputs:
          result: {value: {get_property: [thing, item]}}
    outputs: {result: !scalar 1.5 m}
    rejects:
      - {id: weeks, replace: "90 s", with: "2 w", why: weeks are not a unit}
      - {id: spelled-out, replace: "90 s", with: "90 seconds", why: the unit is written s}
      - {id: size-unit, replace: "90 s", with: "90 MB", why: megabytes are not a time}
      - {id: no-unit, clauses: [simple-1.3/3.3.6/both-parts], replace: "90 s", with: "90", why: the unit is missing}
    accepts:
      - {id: no-space, clauses: [simple-1.3/3.3.6/spaces], replace: "90 s", with: "250ms", outputs: {result: !scalar 0.25 s}}
    observes:
      - {id: upper-case, clauses: [simple-1.3/3.3.6/unit-case], replace: "90 s", with: "90 S"}

  - id: simple-1.3/scalar/time
    title: Each time unit has its multiple
    clauses: [simple-1.3/3.3.6.5/multiples]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: scalar-unit.time, constraints: [{in_range: [47 h, 49 h]}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 2 d}}
    rejects:
      - {id: days, replace: "2 d", with: "3 d", why: "3 days are 72 hours"}
      - {id: minutes, replace: "2 d", with: "48 m", why: "48 minutes are below 47 hours"}
      - {id: milliseconds, replace: "47 h, 49 h", with: "1 s, 2 s", also: [{replace: "2 d", with: "999 ms"}],
         why: "999 ms are below a second"}
      - {id: nanoseconds, replace: "47 h, 49 h", with: "1 us, 2 us", also: [{replace: "2 d", with: "2100 ns"}],
         why: "2100 ns are above 2 us"}
    accepts:
      - {id: "m", replace: "2 d", with: "2880 m"}
      - {id: "s", replace: "2 d", with: "172800 s"}
      - {id: ms, replace: "47 h, 49 h", with: "1 s, 2 s", also: [{replace: "2 d", with: "1500 ms"}]}
      - {id: us, replace: "47 h, 49 h", with: "1 ms, 2 ms", also: [{replace: "2 d", with: "1500 us"}]}
      - {id: ns, replace: "47 h, 49 h", with: "1 us, 2 us", also: [{replace: "2 d", with: "1500 ns"}]}

  - id: simple-1.3/scalar/frequency
    title: Each frequency unit has its multiple
    clauses: [simple-1.3/3.3.6.6/units, simple-1.3/3.3.6.6/multiples]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: scalar-unit.frequency, constraints: [{in_range: [2000 MHz, 2500 MHz]}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 2.25 GHz}}
    rejects:
      - {id: terahertz, clauses: [simple-1.3/3.3.6.6/units], replace: "2.25 GHz", with: "0.00225 THz", why: the units end at GHz}
      - {id: size-unit, clauses: [simple-1.3/3.3.6.6/units], replace: "2.25 GHz", with: "2.25 GB",
         why: gigabytes are not a frequency}
      - {id: above, clauses: [simple-1.3/3.3.6.6/multiples], replace: "2.25 GHz", with: "2.75 GHz",
         why: "2.75 GHz is above 2500 MHz"}
      - {id: below, clauses: [simple-1.3/3.3.6.6/multiples], replace: "2.25 GHz", with: "2250 kHz",
         why: "2250 kHz is below 2000 MHz"}
    accepts:
      - {id: khz, clauses: [simple-1.3/3.3.6.6/multiples], replace: "2.25 GHz", with: "2500000 kHz"}
      - {id: hz, clauses: [simple-1.3/3.3.6.6/multiples], replace: "2.25 GHz", with: "2000000000 Hz"}
    observes:
      - {id: lower-case, clauses: [simple-1.3/3.3.6/unit-case], replace: "2.25 GHz", with: "2.25 ghz"}

  - id: simple-1.3/scalar/bitrate
    title: Each bit rate unit has its multiple
    clauses: [simple-1.3/3.3.6.7/units, simple-1.3/3.3.6.7/multiples]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      node_types:
        Thing:
          derived_from: tosca.nodes.Root
          properties:
            item: {type: scalar-unit.bitrate, constraints: [{equal: 8000 bps}]}
      topology_template:
        node_templates:
          thing: {type: Thing, properties: {item: 8 Kbps}}
    rejects:
      - {id: unknown-unit, clauses: [simple-1.3/3.3.6.7/units], replace: "8 Kbps", with: "8 Kbaud", why: Kbaud is not a unit}
      - {id: size-unit, clauses: [simple-1.3/3.3.6.7/units], replace: "8 Kbps", with: "1 kB", why: kilobytes are not a rate}
      - {id: binary, clauses: [simple-1.3/3.3.6.7/multiples], replace: "8 Kbps", with: "8 Kibps", why: "8 Kibps is 8192 bps"}
      - {id: bytes, clauses: [simple-1.3/3.3.6.7/bytes], replace: "8 Kbps", with: "8 KBps", why: "8 KBps is 64000 bps"}
    accepts:
      - {id: kilobytes, clauses: [simple-1.3/3.3.6.7/bytes], replace: "8 Kbps", with: "1 KBps"}
      - {id: megabytes, clauses: [simple-1.3/3.3.6.7/bytes], replace: "8000 bps", with: "16 Mbps",
         also: [{replace: "8 Kbps", with: "2 MBps"}]}
      - {id: kibps, clauses: [simple-1.3/3.3.6.7/multiples], replace: "8000 bps", with: "1024 bps",
         also: [{replace: "8 Kbps", with: "1 Kibps"}]}
      - {id: mbps, clauses: [simple-1.3/3.3.6.7/multiples], replace: "8000 bps", with: "1000 Kbps",
         also: [{replace: "8 Kbps", with: "1 Mbps"}]}
      - {id: mibps, clauses: [simple-1.3/3.3.6.7/multiples], replace: "8000 bps", with: "1024 Kibps",
         also: [{replace: "8 Kbps", with: "1 Mibps"}]}
      - {id: gbps, clauses: [simple-1.3/3.3.6.7/multiples], replace: "8000 bps", with: "1000 Mbps",
         also: [{replace: "8 Kbps", with: "1 Gbps"}]}
      - {id: tibps, clauses: [simple-1.3/3.3.6.7/multiples], replace: "8000 bps", with: "1024 Gibps",
         also: [{replace: "8 Kbps", with: "1 Tibps"}]}
    observes:
      - {id: terabytes, clauses: [simple-1.3/3.3.6.7/terabytes], replace: "8000 bps", with: "8 Tbps",
         also: [{replace: "8 Kbps", with: "1 TBps"}]}
