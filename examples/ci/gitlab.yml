# Jobs for .gitlab-ci.yml. Set the variable TOSCA_CONFORM_REPOSITORY to the git URL of this kit.
conformance:
  image: debian:12
  parallel: 4
  script:
    - apt-get update && apt-get install -y git make
    - git clone --depth 1 "$TOSCA_CONFORM_REPOSITORY" .tosca-conform
    - make # build your processor
    - >-
      .tosca-conform/scripts/run --spec tosca-2.0 --baseline conformance.baseline
      --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --json "shard-$CI_NODE_INDEX.json" --junit report.xml
      -- ./my-tosca validate '{file}'
  artifacts:
    when: always
    paths: [shard-*.json]
    reports:
      junit: report.xml
