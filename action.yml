name: tosca-conform
description: Runs the TOSCA conformance catalogue against a processor, and fails on a regression
inputs:
  command:
    description: 'A command that exits 0 for a valid {file} and 1 for an invalid one. Quotes group words; no shell reads it'
  adapter:
    description: In place of a command, a manifest or the name of a shipped adapter
  baseline:
    description: The baseline file. Without one, any failure of a must clause fails the step
  arguments:
    description: Further arguments of `tosca-conform run`, such as --spec tosca-2.0
  reports:
    description: The directory for report.json, report.xml and report.html
    default: tosca-conform-reports
  program:
    description: An installed tosca-conform to use, in place of building the one that comes with this action
outputs:
  json:
    description: The path of the JSON report
    value: ${{ steps.run.outputs.json }}
  junit:
    description: The path of the JUnit report
    value: ${{ steps.run.outputs.junit }}
runs:
  using: composite
  steps:
    - id: run
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action"'
      env:
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_ADAPTER: ${{ inputs.adapter }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
        INPUT_REPORTS: ${{ inputs.reports }}
        INPUT_PROGRAM: ${{ inputs.program }}
