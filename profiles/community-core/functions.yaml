id: community-core/functions
title: TOSCA community core functions
description: >-
  The functions that the profile declares, by their results alone.
clauses: [community-core/functions]
