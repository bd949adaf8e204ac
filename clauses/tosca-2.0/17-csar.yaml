spec: tosca-2.0
sections:
  - {id: "17", title: Cloud Service Archive (CSAR) Format, anchor: cloud-service-archive-csar-format, no_rules: An introduction.}
  - {id: "17.1", title: Overall Structure of a CSAR, anchor: overall-structure-of-a-csar}
  - {id: "17.1.1", title: CSAR Archiving Formats, anchor: csar-archiving-formats}
  - {id: "17.1.1.1", title: Tarballs, anchor: tarballs}
  - {id: "17.1.1.2", title: Zip Files, anchor: zip-files}
  - {id: "17.2", title: TOSCA.meta File, anchor: toscameta-file}
  - {id: "17.2.1", title: Block 0 Keynames in the TOSCA.meta File, anchor: block-0-keynames-in-the-toscameta-file}
  - {id: "17.2.2", title: Custom Keynames in the TOSCA.meta File, anchor: custom-keynames-in-the-toscameta-file}
  - {id: "17.3", title: CSAR Without a TOSCA.meta File, anchor: csar-without-a-toscameta-file}
clauses:
  - id: tosca-2.0/17.1/meta-at-root
    rule: A `TOSCA.meta` at the root of the archive is read.
    target: archive
  - id: tosca-2.0/17.1/meta-in-directory
    rule: A `TOSCA.meta` in the directory `TOSCA-Metadata` is read.
    target: archive
  - id: tosca-2.0/17.1/one-meta
    rule: A CSAR does not have a `TOSCA.meta` in both places.
    target: archive
  - id: tosca-2.0/17.1/meta-elsewhere
    rule: Whether a file named `TOSCA.meta` may lie in some other directory.
    target: archive
    unsettled: A CSAR has only one such file, yet its other files may have any name.

  - id: tosca-2.0/17.1.1/other-formats
    rule: Formats other than tar, gzipped tar and zip may be supported.
    level: may
    target: archive
    untestable: The text names no such format, so there is none to ask for.
  - id: tosca-2.0/17.1.1.1/tar
    rule: An uncompressed UStar archive is a CSAR.
    target: archive
  - id: tosca-2.0/17.1.1.1/tar-gzip
    rule: A UStar archive compressed with gzip is a CSAR.
    target: archive
  - id: tosca-2.0/17.1.1.2/zip
    rule: A zip file is a CSAR.
    target: archive
  - id: tosca-2.0/17.1.1.2/extension
    rule: A zip CSAR is named with `.zip`, or else `.csar`.
    level: should
    target: file
    untestable: It advises whoever names the archive, and gives a processor nothing to refuse.

  - id: tosca-2.0/17.2/line-syntax
    rule: Each line of `TOSCA.meta` is empty, a continuation, or a keyname followed by a colon, a space and a value.
    target: archive
  - id: tosca-2.0/17.2/continuation
    rule: A line that starts with a space continues the value before it, and is no pair of its own.
    target: archive
  - id: tosca-2.0/17.2/continuation-join
    rule: Whether a continuation line joins its value with one space or with none.
    target: archive
    unsettled: The leading spaces are said to be collapsed, which may leave one or none.
  - id: tosca-2.0/17.2/line-ending
    rule: Whether the lines of `TOSCA.meta` may end with a carriage return and a line feed.
    target: archive
    unsettled: The text does not say what ends a line.
  - id: tosca-2.0/17.2/binary-values
    rule: Binary data in a value is encoded as Base64.
    target: file
    untestable: No keyname takes binary data, and only the author knows what a custom value stands for.

  - id: tosca-2.0/17.2.1/csar-version
    rule: "`CSAR-Version` is `2.0`."
    target: archive
  - id: tosca-2.0/17.2.1/older-csar-version
    rule: Whether an archive with the `CSAR-Version` of an older specification may hold TOSCA 2.0 files.
    target: archive
    unsettled: It is no CSAR of this version, but a processor may support the older ones.
  - id: tosca-2.0/17.2.1/entry-definitions
    rule: Processing starts at the file that `Entry-Definitions` names, whatever other files the archive holds.
    level: should
    target: archive
  - id: tosca-2.0/17.2.1/entry-definitions-exists
    rule: "`Entry-Definitions` names a file of the archive."
    target: archive
  - id: tosca-2.0/17.2.1/other-definitions
    rule: A service template listed in `Other-Definitions` is no service of its own, and is ignored if it cannot substitute a node.
    target: archive
  - id: tosca-2.0/17.2.1/other-definitions-substitute
    rule: "`Other-Definitions` offers its files as substitution templates. Spaces separate the names, and double quotes enclose one that holds a space."
    target: archive
    untestable: An orchestrator may also take substitution templates from elsewhere, and its choice among them is not fixed.
  - id: tosca-2.0/17.2.1/other-definitions-exists
    rule: Whether `Other-Definitions` may name a file that is missing or is not TOSCA.
    target: archive
    unsettled: It refers to files of the archive, but one that cannot serve for substitution is to be ignored.
  - id: tosca-2.0/17.2.1/keynames-required
    rule: Whether block 0 may omit `CSAR-Version`, `Created-By` or `Entry-Definitions`.
    target: archive
    unsettled: No keyname is marked mandatory, and 17.1 says only that the file may name the entry point.
  - id: tosca-2.0/17.2.1/unknown-keyname
    rule: Whether block 0 may have other keynames.
    target: archive
    unsettled: Custom keynames are granted to the later blocks, without being forbidden in the first.
  - id: tosca-2.0/17.2.1/keyname-order
    rule: Whether the keynames of block 0 may come in another order, or twice.
    target: archive
    unsettled: The structure is shown in one order, and no rule speaks of order or repetition.

  - id: tosca-2.0/17.2.2/custom-blocks
    rule: An empty line ends block 0. Later blocks may hold custom keynames, which change nothing.
    target: archive
  - id: tosca-2.0/17.2.2/reserved-keynames
    rule: Whether a later block is refused for a keyname of block 0, or for one that starts with `TOSCA` or `tosca`.
    target: archive
    unsettled: Such names are reserved, but a collision is settled by precedence and not called an error.

  - id: tosca-2.0/17.3/entry-file
    rule: Without `TOSCA.meta`, processing starts at the one `.yaml` or `.yml` file at the root, whatever the directories hold.
    target: archive
  - id: tosca-2.0/17.3/entry-file-required
    rule: A CSAR without `TOSCA.meta` has a `.yaml` or `.yml` file at its root.
    target: archive
  - id: tosca-2.0/17.3/one-entry-file
    rule: A CSAR without `TOSCA.meta` has no more than one TOSCA file at its root.
    target: archive
  - id: tosca-2.0/17.3/version-inferred
    rule: A CSAR without `TOSCA.meta` whose entry file is TOSCA 2.0 has the CSAR version 2.0.
    target: archive
    untestable: Nothing in a template can ask for the version of its archive.
  - id: tosca-2.0/17.3/other-yaml-at-root
    rule: Whether the root of a CSAR without `TOSCA.meta` may also hold YAML that is not TOSCA.
    target: archive
    unsettled: 17.1 asks for a single valid TOSCA file, and 17.3 for a single YAML file.
