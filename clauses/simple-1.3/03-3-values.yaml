spec: simple-1.3
sections:
  - {id: "3.3", title: Parameter and property types, anchor: _Toc26969444, no_rules: A heading.}
  - {id: "3.3.1", title: Referenced YAML Types, anchor: _Toc454458516}
  - {id: "3.3.2", title: TOSCA version, anchor: TYPE_TOSCA_VERSION}
  - {id: "3.3.3", title: TOSCA range type, anchor: TYPE_TOSCA_RANGE}
  - {id: "3.3.4", title: TOSCA list type, anchor: TYPE_TOSCA_LIST}
  - {id: "3.3.5", title: TOSCA map type, anchor: TYPE_TOSCA_MAP}
  - {id: "3.3.6", title: TOSCA scalar-unit type, anchor: TYPE_TOSCA_SCALAR_UNIT}
  - {id: "3.3.6.4", title: scalar-unit.size, anchor: TYPE_TOSCA_SCALAR_UNIT_SIZE}
  - {id: "3.3.6.5", title: scalar-unit.time, anchor: TYPE_TOSCA_SCALAR_UNIT_TIME}
  - {id: "3.3.6.6", title: scalar-unit.frequency, anchor: TYPE_TOSCA_SCALAR_UNIT_FREQUENCY}
  - {id: "3.3.6.7", title: scalar-unit.bitrate, anchor: TYPE_TOSCA_SCALAR_UNIT}
  - {id: "3.4", title: Normative values, anchor: _Toc26969445, no_rules: A heading.}
  - {id: "3.4.1", title: Node States, anchor: DEFN_TOSCA_VALUES_STATE}
  - {id: "3.4.2", title: Relationship States, anchor: _Toc26969445,
     no_rules: "Names the one state, initial; 3.4.1 holds the rule."}
  - {id: "3.4.3", title: Directives, anchor: _Toc454458525}
  - {id: "3.4.4", title: Network Name aliases, anchor: _Toc454458526}
clauses:
  - id: simple-1.3/3.3.1/string
    rule: A value of type string is a YAML string.
  - id: simple-1.3/3.3.1/integer
    rule: A value of type integer is a YAML integer.
  - id: simple-1.3/3.3.1/float
    rule: A value of type float is a YAML float.
  - id: simple-1.3/3.3.1/boolean
    rule: A value of type boolean is true or false.
  - id: simple-1.3/3.3.1/timestamp
    rule: A value of type timestamp is a YAML 1.1 timestamp.
  - id: simple-1.3/3.3.1/timestamp-instant
    rule: A timestamp stands for an instant, whatever its offset; without a zone it is in UTC.
    target: orchestrator
  - id: simple-1.3/3.3.1/yaml-1-2
    rule: Plain scalars are read as YAML 1.2 reads them, so yes, no, on and off are strings, and 1e3 is a float.
  - id: simple-1.3/3.3.1/integer-as-float
    rule: Whether an integer can be given where a float is declared.
    unsettled: Values are to be type-compatible, but the text never says which types are compatible.
  - id: simple-1.3/3.3.1/quoted-timestamp
    rule: Whether a quoted string can be given where a timestamp is declared.
    unsettled: YAML 1.1 makes it a string, while YAML 1.2 has no other way to write a timestamp than as a string.
  - id: simple-1.3/3.3.1/null-value
    rule: Whether null can be assigned to a property of another type.
    unsettled: The text lists a null type, and does not say whether null stands for no value.
  - id: simple-1.3/3.3.2/grammar
    rule: A version is major.minor, then optionally a fix version, then a qualifier, then a hyphen and a build version.
  - id: simple-1.3/3.3.2/qualified-name
    rule: The type version can be written tosca:version.
  - id: simple-1.3/3.3.2/numbers
    rule: The major, minor and fix versions are integers of 0 or more.
  - id: simple-1.3/3.3.2/zero-qualified
    rule: A version of zero has no qualifier.
  - id: simple-1.3/3.3.2/order
    rule: Versions compare by major, minor and fix version in turn, each as a number.
  - id: simple-1.3/3.3.2/qualifier-older
    rule: A version with a qualifier is older than the same version without one.
  - id: simple-1.3/3.3.2/build-order
    rule: Versions that differ only in their build version compare by it, as a number.
  - id: simple-1.3/3.3.2/unquoted
    rule: Whether a version that YAML reads as a number, such as 6.1, is a version.
    unsettled: Versions are called strings, but the examples leave them unquoted.
  - id: simple-1.3/3.3.2/major-only
    rule: Whether a major version alone is a version.
    unsettled: The grammar requires a minor version, but 0 alone is named as a version value.
  - id: simple-1.3/3.3.2/qualifier-order
    rule: How versions with different qualifiers compare.
    unsettled: The text declines to say.
  - id: simple-1.3/3.3.3/grammar
    rule: A range is a list of two bounds.
  - id: simple-1.3/3.3.3/integers
    rule: The bounds of a range are integers.
  - id: simple-1.3/3.3.3/order
    rule: The upper bound of a range is not below its lower bound.
  - id: simple-1.3/3.3.3/unbounded
    rule: UNBOUNDED can stand for the upper bound of a range, and not for the lower.
  - id: simple-1.3/3.3.4/sequence
    rule: A value of type list is a YAML sequence, and keeps its order.
  - id: simple-1.3/3.3.4/entries
    rule: Each entry of a list has the type that its entry_schema gives.
  - id: simple-1.3/3.3.4/no-schema
    rule: Whether a list or map without an entry_schema takes entries of any type.
    unsettled: entry_schema is optional, yet it is what gives the one type that all entries are to have.
  - id: simple-1.3/3.3.5/mapping
    rule: A value of type map is a YAML mapping.
  - id: simple-1.3/3.3.5/entries
    rule: Each value in a map has the type that its entry_schema gives.
  - id: simple-1.3/3.3.5/keys
    rule: Each key of a map has the type that its key_schema gives.
  - id: simple-1.3/3.3.5/keys-default
    rule: Without a key_schema, the keys of a map are strings.
  - id: simple-1.3/3.3.6/grammar
    rule: A scalar-unit value is a number followed by a unit.
  - id: simple-1.3/3.3.6/qualified-name
    rule: The types of sizes and times can be written with the prefix tosca and a colon.
  - id: simple-1.3/3.3.6/both-parts
    rule: It is an error for the number or the unit to be missing.
  - id: simple-1.3/3.3.6/spaces
    rule: Any number of spaces, or none, can stand between the number and the unit.
    target: orchestrator
  - id: simple-1.3/3.3.6/compared-whole
    rule: A constraint compares the number and the unit together, as one quantity.
  - id: simple-1.3/3.3.6/unit-case
    rule: Whether time and frequency units are taken in any case.
    unsettled: The text settles case only for sizes and bit rates.
  - id: simple-1.3/3.3.6.4/units
    rule: A size has one of the units B, kB, KiB, MB, MiB, GB, GiB, TB and TiB.
  - id: simple-1.3/3.3.6.4/multiples
    rule: The units kB, MB, GB and TB are powers of 1000 bytes; KiB, MiB, GiB and TiB are powers of 1024.
  - id: simple-1.3/3.3.6.4/caseless
    rule: The case of a size unit does not matter.
  - id: simple-1.3/3.3.6.5/units
    rule: A time has one of the units d, h, m, s, ms, us and ns.
  - id: simple-1.3/3.3.6.5/multiples
    rule: The time units are days, hours, minutes, seconds, and milli-, micro- and nanoseconds.
  - id: simple-1.3/3.3.6.6/units
    rule: A frequency has one of the units Hz, kHz, MHz and GHz.
  - id: simple-1.3/3.3.6.6/multiples
    rule: Each frequency unit is 1000 times the one before.
  - id: simple-1.3/3.3.6.7/units
    rule: A bit rate is in bits or bytes a second, with a decimal or binary prefix up to tera.
  - id: simple-1.3/3.3.6.7/multiples
    rule: The prefixes K, M, G and T of a bit rate are powers of 1000; Ki, Mi, Gi and Ti are powers of 1024.
  - id: simple-1.3/3.3.6.7/bytes
    rule: In a bit rate b is a bit and B a byte, which is 8 bits.
  - id: simple-1.3/3.3.6.7/terabytes
    rule: How much TBps and TiBps are.
    unsettled: The table calls them terabytes and tebibytes, but gives their multiples in bits.
  - id: simple-1.3/3.4.1/set
    rule: An orchestrator sets the state of a node to one of the listed values as the node goes through its life.
    untestable: It shows only in a running deployment.
    target: orchestrator
  - id: simple-1.3/3.4.3/known
    rule: substitute and select are directives, as are the deprecated substitutable and selectable.
  - id: simple-1.3/3.4.3/unknown
    rule: Whether a directive that the text does not define is an error.
    unsettled: The text defines four values, and does not say that there are no others.
  - id: simple-1.3/3.4.3/effect
    rule: A node marked substitute is replaced by a topology, and one marked select is found in an inventory.
    untestable: It needs a catalogue or an inventory that the text leaves to the orchestrator.
    target: orchestrator
  - id: simple-1.3/3.4.4/aliases
    rule: PRIVATE and PUBLIC stand for a node's first private and first public network.
    untestable: The networks are assigned at run time.
    target: orchestrator
