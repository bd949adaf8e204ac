name: puccini-cli
description: Go Puccini's puccini-tosca command, found on PATH
transport: subprocess
specs: [tosca-2.0, simple-1.3, cloudify-dsl]
features:
  - resolve
  - outputs
  - graph
  - csar
  - urls
  - version:tosca_simple_yaml_1_0
  - version:tosca_simple_yaml_1_1
  - version:tosca_simple_yaml_1_2

# Constraints are checked only with --coerce, and an infinite float cannot be written as JSON.
command: [puccini-tosca, compile, --coerce, --format=yaml, --strict, --colorize=false, --inputs, "{inputs_file}", "{file}"]
validate_command: [puccini-tosca, compile, --resolve=false, --format=yaml, --strict, --colorize=false, "{file}"]
version_command: [sh, -c, "puccini-tosca version | sed -n 's/^version=//p'"]
format: clout

# Exit 1 also means a bad flag or a missing file, and a fault in its own JavaScript or Go is listed as a problem.
crashed: {stderr: '\b(Type|Reference|Range)Error: |runtime error: '}
rejected:
  - {exit: [1], stderr: '^PROBLEMS \('}
  - {exit: [1], stderr: '\A\z'}  # It says nothing of a document in which it finds no version line.
accepted: {exit: [0]}
