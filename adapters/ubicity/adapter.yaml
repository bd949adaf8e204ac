# Written from tosca-core's docs/validation.md. It has not been run against the real program.
name: ubicity
description: Ubicity's tosca-validate command, found on PATH (never run against the real program)
transport: subprocess
specs: [tosca-2.0, simple-1.3]
features:
  - csar
  - version:tosca_simple_yaml_1_0
  - version:tosca_simple_yaml_1_1
  - version:tosca_simple_yaml_1_2

command: [tosca-validate, -q, -f, json, "{file}"]

# Python also exits 1 after a traceback, but then there is no verdict on stdout. Exit 2 says nothing of the file.
rejected: {exit: [1], json: {/format: 1, /results/0/ok: false}}
accepted: {exit: [0], json: {/format: 1, /results/0/ok: true}}
message: /results/0
