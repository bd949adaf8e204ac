# 6.7, 6.8.2.1: importing a profile by its name.
spec: tosca-2.0
values_after: [tosca-2.0/scaffold/property/value]
cases:
  - id: tosca-2.0/imports/profile-keyname
    title: An import names a known profile, and then no URL or repository
    clauses: [tosca-2.0/6.8.1/profile, tosca-2.0/6.8.1/url-excludes-profile, tosca-2.0/6.8.1/repository-needs-url, tosca-2.0/6.8.2.1/profile-exists]
    template: |
      tosca_definitions_version: tosca_2_0
      repositories:
        store: {url: "https://store.example.com/"}
      imports:
      - {profile: "com.example.things:1.0"}
    files:
      profiles/things.yaml: |
        tosca_definitions_version: tosca_2_0
        profile: com.example.things:1.0
        node_types: {Thing: {}}
      other.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Other: {}}
    tosca_profiles: {"com.example.things:1.0": profiles/things.yaml}
    rejects:
      - {id: list, clauses: [tosca-2.0/6.8.1/profile], replace: '"com.example.things:1.0"', with: '["com.example.things:1.0"]', why: the profile is a list}
      - {id: and-url, clauses: [tosca-2.0/6.8.1/url-excludes-profile], replace: "{profile", with: "{url: other.yaml, profile", after: [tosca-2.0/imports/definition],
         why: the import has both a URL and a profile}
      - {id: and-repository, clauses: [tosca-2.0/6.8.1/repository-needs-url], replace: "{profile", with: "{repository: store, profile", deliberate: true,
         why: a repository goes only with a URL}
      - {id: unknown, clauses: [tosca-2.0/6.8.2.1/profile-exists], replace: example.things, with: example.others, why: no such profile is known}
      - {id: other-version, clauses: [tosca-2.0/6.8.2.1/profile-exists], replace: ":1.0", with: ":2.0", why: only version 1.0 is known}
      - {id: no-version, clauses: [tosca-2.0/6.8.2.1/profile-exists], replace: ":1.0", with: "", why: the version is part of the name}
      - {id: path, clauses: [tosca-2.0/6.8.2.1/profile-exists], replace: '"com.example.things:1.0"', with: other.yaml, why: the name of a file is not that of a profile}

  - id: tosca-2.0/imports/profile
    title: A profile's name selects its types
    clauses: [tosca-2.0/6.8.2.1/by-name]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - {profile: com.example.second}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          origin: {type: string, value: {$get_property: [thing, origin]}}
    files:
      profiles/a.yaml: |
        tosca_definitions_version: tosca_2_0
        profile: com.example.first
        node_types: {Thing: {properties: {origin: {type: string, default: one}}}}
      profiles/b.yaml: |
        tosca_definitions_version: tosca_2_0
        profile: com.example.second
        node_types: {Thing: {properties: {origin: {type: string, default: two}}}}
      profiles/c.yaml: |
        tosca_definitions_version: tosca_2_0
        profile: Our third profile
        node_types: {Thing: {properties: {origin: {type: string, default: three}}}}
    tosca_profiles: {com.example.first: profiles/a.yaml, com.example.second: profiles/b.yaml, Our third profile: profiles/c.yaml}
    outputs: {origin: two}
    accepts:
      - {id: free-text, replace: com.example.second, with: Our third profile, outputs: {origin: three}}
      - {id: namespace, replace: second, with: "first, namespace: lib", also: [{replace: "type: Thing", with: 'type: "lib:Thing"'}],
         after: [tosca-2.0/imports/namespace], outputs: {origin: one}}

  - id: tosca-2.0/imports/profile-of-files
    title: A profile holds the types of the files that it imports
    clauses: [tosca-2.0/6.7.1/includes-imports]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - {profile: com.example.things}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          origin: {type: string, value: {$get_property: [thing, origin]}}
    files:
      profiles/things.yaml: |
        tosca_definitions_version: tosca_2_0
        profile: com.example.things
        imports: [{url: nodes.yaml}]
      profiles/nodes.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: beside-profile}}}}
      nodes.yaml: |
        tosca_definitions_version: tosca_2_0
        node_types: {Thing: {properties: {origin: {type: string, default: beside-template}}}}
    tosca_profiles: {com.example.things: profiles/things.yaml}
    outputs: {origin: beside-profile}
    accepts:
      - {id: two-deep, file: profiles/things.yaml, replace: nodes.yaml, with: index.yaml,
         files: {profiles/index.yaml: "tosca_definitions_version: tosca_2_0\nimports: [{url: nodes.yaml}]\n"}, outputs: {origin: beside-profile}}
      - {id: namespace, replace: com.example.things, with: "com.example.things, namespace: lib", also: [{replace: "type: Thing", with: 'type: "lib:Thing"'}],
         after: [tosca-2.0/imports/namespace], outputs: {origin: beside-profile}}

  - id: tosca-2.0/imports/profile-on-profile
    title: A profile may build on another profile
    clauses: [tosca-2.0/6.8.2.1/by-name]
    values_after: [tosca-2.0/imports/nested/value]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - {profile: com.example.upper, namespace: up}
      service_template:
        node_templates: {a: {type: "up:Thing"}, b: {type: "up:low:Thing"}}
        outputs:
          a: {type: string, value: {$get_property: [a, origin]}}
          b: {type: string, value: {$get_property: [b, origin]}}
    files:
      profiles/upper.yaml: |
        tosca_definitions_version: tosca_2_0
        profile: com.example.upper
        imports: [{profile: com.example.lower, namespace: low}]
        node_types:
          Thing: {derived_from: "low:Thing", properties: {origin: {type: string, default: above}}}
      profiles/lower.yaml: |
        tosca_definitions_version: tosca_2_0
        profile: com.example.lower
        node_types: {Thing: {properties: {origin: {type: string, default: below}}}}
    tosca_profiles: {com.example.upper: profiles/upper.yaml, com.example.lower: profiles/lower.yaml}
    outputs: {a: above, b: below}

  - id: tosca-2.0/imports/profile-versions
    title: Two versions of a profile stand side by side
    clauses: [tosca-2.0/6.7.3/versions-distinct]
    values_after: [tosca-2.0/imports/namespace/value]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - {profile: "com.example.things:1.1", namespace: old}
      - {profile: "com.example.things:1.10", namespace: new}
      service_template:
        node_templates: {a: {type: "old:Thing"}, b: {type: "new:Thing"}}
        outputs:
          a: {type: integer, value: {$get_property: [a, size]}}
          b: {type: integer, value: {$get_property: [b, size]}}
    files:
      profiles/a.yaml: |
        tosca_definitions_version: tosca_2_0
        profile: com.example.things:1.1
        node_types: {Thing: {properties: {size: {type: integer, default: 4}}}}
      profiles/b.yaml: |
        tosca_definitions_version: tosca_2_0
        profile: com.example.things:1.10
        node_types: {Thing: {properties: {size: {type: integer, default: 8}}}}
    tosca_profiles: {"com.example.things:1.1": profiles/a.yaml, "com.example.things:1.10": profiles/b.yaml}
    outputs: {a: 4, b: 8}

  - id: tosca-2.0/imports/profile-version-types
    title: A capability of one version of a profile does not meet a requirement of another
    clauses: [tosca-2.0/6.7.3/versions-distinct]
    values_after: [tosca-2.0/imports/fulfilment/value]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - {profile: "com.example.things:1", namespace: old}
      - {profile: "com.example.things:2", namespace: new}
      relationship_types: {Uses: {}}
      node_types:
        Client: {requirements: [{uses: {capability: "new:Feature", relationship: Uses}}]}
      service_template:
        node_templates:
          first: {type: "old:Server"}
          second: {type: "new:Server"}
          third: {type: "old:Server"}
          client: {type: Client, requirements: [{uses: {directives: [internal]}}]}
    files:
      profiles/a.yaml: |
        tosca_definitions_version: tosca_2_0
        profile: com.example.things:1
        capability_types: {Feature: {}}
        node_types: {Server: {capabilities: {feature: {type: Feature}}}}
      profiles/b.yaml: |
        tosca_definitions_version: tosca_2_0
        profile: com.example.things:2
        capability_types: {Feature: {}}
        node_types: {Server: {capabilities: {feature: {type: Feature}}}}
    tosca_profiles: {"com.example.things:1": profiles/a.yaml, "com.example.things:2": profiles/b.yaml}
    graph:
      nodes:
        client: {relationships: [{requirement: uses, target: second}]}

  - id: tosca-2.0/imports/profile-as-file
    title: A file that defines a profile may be imported by its path, into a file with a service template
    clauses: [tosca-2.0/6.7.1/no-service-template]
    template: |
      tosca_definitions_version: tosca_2_0
      imports:
      - {url: things.yaml, namespace: lib}
      service_template:
        node_templates: {thing: {type: "lib:Thing"}}
    after: [tosca-2.0/imports/namespace]
    files:
      things.yaml: |
        tosca_definitions_version: tosca_2_0
        profile: com.example.things
        node_types: {Thing: {}}
    observes:
      - {id: beside, clauses: [tosca-2.0/6.8.2.1/discovery], replace: "url: things.yaml", with: "profile: com.example.things"}
      - {id: after-file-import, clauses: [tosca-2.0/6.8.2.1/discovery], replace: "namespace: lib}", with: "namespace: lib}\n- {profile: com.example.things, namespace: again}"}
