# A workflow for .github/workflows/. Set the variable TOSCA_CONFORM_REPOSITORY to the OWNER/NAME of this kit.
name: conformance
on: [push, pull_request]
permissions:
  contents: read
jobs:
  conformance:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.TOSCA_CONFORM_REPOSITORY }}
          path: .tosca-conform
      - run: make # build your processor
      - uses: ./.tosca-conform
        with:
          command: ./my-tosca validate {file}
          baseline: conformance.baseline
          arguments: --spec tosca-2.0
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: conformance
          path: tosca-conform-reports
