id: community-core/types
title: TOSCA community core types
description: >-
  The profile's data types, with their validation, and its artifact types. The run needs the profile's own files,
  from --tosca-profiles.
clauses: [community-core/data_types, community-core/artifact_types]
