spec: simple-1.3
sections:
  - {id: "6", title: TOSCA Cloud Service Archive (CSAR) format, anchor: _Toc26969474, no_rules: A heading.}
  - {id: "6.1", title: Overall Structure of a CSAR, anchor: _Toc26969475}
  - {id: "6.2", title: TOSCA Meta File, anchor: _Toc26969476}
  - {id: "6.2.1", title: Custom keynames in the TOSCA.meta file, anchor: _Toc26969476}
  - {id: "6.2.2", title: Example, anchor: _Toc454458669, no_rules: An example.}
  - {id: "6.3", title: Archive without TOSCA-Metadata, anchor: _Toc26969477}
clauses:
  - id: simple-1.3/6.1/entry
    rule: A CSAR is a zip file with TOSCA-Metadata/TOSCA.meta, or with a .yaml or .yml file at its root.
    target: archive
  - id: simple-1.3/6.1/any-directory
    rule: Definitions and other files can be in any directory of a CSAR.
    target: archive
  - id: simple-1.3/6.1/root-metadata
    rule: Without TOSCA.meta, the file at the root has a template_name and a template_version in its metadata.
    target: archive
  - id: simple-1.3/6.2/entry-definitions
    rule: Entry-Definitions names the file of the CSAR at which processing starts.
    target: archive
  - id: simple-1.3/6.2/entry-valid
    rule: The file that Entry-Definitions names is a valid service template.
    target: archive
  - id: simple-1.3/6.2/imports
    rule: Other definitions are found through imports, by paths from the importing file within the CSAR.
    target: archive
  - id: simple-1.3/6.2/syntax
    rule: Each line of TOSCA.meta is a name, a colon and a value.
    target: archive
  - id: simple-1.3/6.2/csar-version
    rule: CSAR-Version is 1.1.
    target: archive
  - id: simple-1.3/6.2/meta-version
    rule: TOSCA-Meta-File-Version is 1.1.
    target: archive
  - id: simple-1.3/6.2/other-definitions
    rule: The topologies in the files that Other-Definitions lists serve only as substitutes, not as the service.
    target: archive
  - id: simple-1.3/6.2/continued-line
    rule: A value in TOSCA.meta goes on in a following line that starts with a space.
    target: archive
  - id: simple-1.3/6.2/created-by
    rule: Whether Created-By can be left out.
    unsettled: It is listed among the keynames, and only Entry-Definitions and the two versions are called required.
    target: archive
  - id: simple-1.3/6.2.1/custom-blocks
    rule: Blocks after the first can hold names of the author's own.
    target: archive
  - id: simple-1.3/6.3/single-root
    rule: Without TOSCA.meta, a CSAR has exactly one YAML file at its root, and processing starts there.
    target: archive
