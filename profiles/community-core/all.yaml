id: community-core/all
title: TOSCA community core profile
description: >-
  The profile's types and all of its functions. The run needs the profile's own files, from --tosca-profiles.
clauses: [community-core]
