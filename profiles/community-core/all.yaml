id: community-core/all
title: TOSCA community core profile
description: >-
  The profile's types and all of its functions.
clauses: [community-core]
