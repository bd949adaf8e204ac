# The profile's types. The profile itself comes from --tosca-profiles.
spec: community-core
cases:
  - id: community-core/profile/import
    title: An imported type gives a property its value
    clauses: [community-core/profile/import]
    tosca_profiles: {"community.tosca.core:0.1": null}
    values_after: [tosca-2.0/scaffold/property/value]
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{profile: "community.tosca.core:0.1"}]
      node_types:
        Thing: {properties: {item: {type: GenericId}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {item: "some id"}}
        outputs:
          item: {type: string, value: {$get_property: [thing, item]}}
    outputs: {item: some id}
    accepts:
      - {id: namespace, replace: '0.1"', with: '0.1", namespace: core', also: [{replace: GenericId, with: '"core:GenericId"'}], outputs: {item: some id}}

  - id: community-core/type/generic-id
    title: A GenericId is any string
    clauses: [community-core/data_types.GenericId/valid]
    tosca_profiles: {"community.tosca.core:0.1": null}
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{profile: "community.tosca.core:0.1"}]
      node_types:
        Thing: {properties: {item: {type: GenericId}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {item: "some id"}}
    rejects:
      - {id: list, replace: '"some id"', with: "[some, id]", why: the value is a list}
    observes:
      - {id: socket, clauses: [community-core/data_types.Socket/defined], needs: ["function:in_range"], replace: GenericId, with: Socket,
         also: [{replace: '"some id"', with: "{address: gate.example.com, port: 22}"}]}
      - {id: url, clauses: [community-core/data_types.Url/defined], replace: GenericId, with: Url, also: [{replace: some id, with: "urn:example:thing"}]}
      - {id: ssh-url, clauses: [community-core/data_types.SshUrl/defined], replace: GenericId, with: SshUrl, also: [{replace: some id, with: "ssh://gate.example.com:2222"}]}
      - {id: uuid-relaxed, clauses: [community-core/data_types.UuidRelaxed/defined], replace: GenericId, with: UuidRelaxed,
         also: [{replace: some id, with: 00000000-0000-0000-0000-00000000000f}]}
      - {id: credential, clauses: [community-core/data_types.CredentialRef/defined], replace: GenericId, with: CredentialRef,
         also: [{replace: '"some id"', with: "{file: keys/gate}"}]}
      - {id: named-credential, clauses: [community-core/data_types.NamedCredentialRef/defined], replace: GenericId, with: NamedCredentialRef,
         also: [{replace: '"some id"', with: "{file: keys/gate, name: deploy}"}]}

  - id: community-core/type/json
    title: A JSON value holds JSON
    clauses: [community-core/data_types.JSON/valid]
    needs: ["function:validate_json"]
    base: community-core/type/generic-id
    replace: GenericId
    with: JSON
    also: [{replace: some id, with: "[1, 2]"}]
    rejects:
      - {id: malformed, replace: "[1, 2]", with: "[1, 2,]", why: JSON has no trailing comma}
      - {id: list, replace: '"[1, 2]"', with: "[1, 2]", why: the value is a list and not a string}

  - id: community-core/type/yaml
    title: A YAML value is a string
    clauses: [community-core/data_types.YAML/kind]
    needs: ["function:validate_yaml"]
    base: community-core/type/generic-id
    replace: GenericId
    with: YAML
    also: [{replace: some id, with: "{size: 1}"}]
    rejects:
      - {id: map, replace: '"{size: 1}"', with: "{size: 1}", why: the value is a map and not a string}
    observes:
      - {id: malformed, clauses: [community-core/data_types.YAML/valid], replace: "{size: 1}", with: "{size: 1"}

  - id: community-core/type/ipv4
    title: An IPv4 value is four numbers from 0 to 255
    clauses: [community-core/data_types.IPv4/valid]
    base: community-core/type/generic-id
    replace: GenericId
    with: IPv4
    also: [{replace: some id, with: 192.0.2.255}]
    rejects:
      - {id: too-large, replace: ".255", with: ".256", why: 256 is too large}
      - {id: three-numbers, replace: ".255", with: "", why: there are only three numbers}
      - {id: five-numbers, replace: ".255", with: ".255.1", why: there are five numbers}
      - {id: other-separator, replace: ".255", with: "-255", why: dots join the numbers}

  - id: community-core/type/port
    title: A Port is an integer from 0 to 65535
    clauses: [community-core/data_types.Port/valid]
    needs: ["function:in_range"]
    base: community-core/type/generic-id
    replace: GenericId
    with: Port
    also: [{replace: '"some id"', with: "65535"}]
    rejects:
      - {id: too-large, replace: "65535", with: "65536", why: the port is too large}
      - {id: negative, replace: "65535", with: "-1", why: the port is negative}
      - {id: name, replace: "65535", with: http, why: the port is a string}
    accepts:
      - {id: zero, replace: "65535", with: "0"}

  - id: community-core/type/email
    title: An Email has a local part and a qualified domain
    clauses: [community-core/data_types.Email/valid]
    base: community-core/type/generic-id
    replace: GenericId
    with: Email
    also: [{replace: some id, with: "team+ops@mail.example.com"}]
    rejects:
      - {id: no-at-sign, replace: "@", with: ".", why: there is no @}
      - {id: no-local-part, replace: team+ops, with: "", why: the local part is empty}
      - {id: one-label, replace: mail.example.com, with: example, why: the domain has one label}
      - {id: space, replace: "+", with: " ", why: the local part holds a space}

  - id: community-core/type/fqdn
    title: An Fqdn is two or more labels
    clauses: [community-core/data_types.Fqdn/valid]
    base: community-core/type/generic-id
    replace: GenericId
    with: Fqdn
    also: [{replace: some id, with: gate-1.example.com}]
    rejects:
      - {id: one-label, replace: .example.com, with: "", why: there is one label}
      - {id: last-hyphen, replace: gate-1, with: gate-, why: a label ends with a hyphen}
      - {id: empty-label, replace: gate-1, with: gate., why: a label is empty}
      - {id: label-of-64, replace: gate-1, with: a123456789b123456789c123456789d123456789e123456789f123456789g123, why: a label has 64 characters}
    accepts:
      - {id: label-of-63, replace: gate-1, with: a123456789b123456789c123456789d123456789e123456789f123456789g12}

  - id: community-core/type/http-url
    title: An HttpUrl starts with its scheme and a host
    clauses: [community-core/data_types.HttpUrl/valid]
    base: community-core/type/generic-id
    replace: GenericId
    with: HttpUrl
    also: [{replace: some id, with: "https://www.example.com:8443/a?b=c"}]
    rejects:
      - {id: other-scheme, replace: https, with: ftp, why: the scheme is not HTTP}
      - {id: no-scheme, replace: "https://", with: "", why: there is no HTTP scheme}
      - {id: bare-host, replace: www.example.com, with: example, why: the host is not qualified}
    accepts:
      - {id: http, replace: "https://www.example.com:8443/a?b=c", with: "http://www.example.com"}
    observes:
      - {id: space-in-path, clauses: [community-core/data_types.HttpUrl/remainder], replace: "/a?", with: "/a a?"}
      - {id: large-port, clauses: [community-core/data_types.HttpUrl/remainder], replace: "8443", with: "65536"}

  - id: community-core/type/alphanumeric-id
    title: An AlphanumericId is letters and digits
    clauses: [community-core/data_types.AlphanumericId/valid]
    base: community-core/type/generic-id
    replace: GenericId
    with: AlphanumericId
    also: [{replace: some id, with: Unit42b}]
    rejects:
      - {id: underscore, replace: Unit42b, with: Unit_42b, why: an underscore is neither a letter nor a digit}
      - {id: accent, replace: Unit42b, with: Unité42, why: the letter is outside ASCII}
      - {id: empty, replace: Unit42b, with: "", why: the string is empty}

  - id: community-core/type/uuid
    title: A UUID has its groups, a version and a variant
    clauses: [community-core/data_types.UUID/valid]
    base: community-core/type/generic-id
    replace: GenericId
    with: UUID
    also: [{replace: some id, with: 7d3c91e0-2b6f-4c18-9a05-e41f60d8b273}]
    rejects:
      - {id: version-6, replace: 4c18, with: 6c18, why: the version is above 5}
      - {id: other-variant, replace: 9a05, with: ca05, why: "the variant digit is not 8, 9, a or b"}
      - {id: short-group, replace: b273, with: b27, why: the last group has 11 digits}
      - {id: not-hexadecimal, replace: 7d3c, with: 7g3c, why: g is no hexadecimal digit}
    accepts:
      - {id: upper-case-version-5, replace: 4c18-9a05, with: 5C18-BA05}

  - id: community-core/type/artifacts
    title: Bash and Python are artifact types
    clauses: [community-core/artifact_types/defined]
    tosca_profiles: {"community.tosca.core:0.1": null}
    template: |
      tosca_definitions_version: tosca_2_0
      imports: [{profile: "community.tosca.core:0.1"}]
      artifact_types:
        Setup: {derived_from: Bash}
        Check: {derived_from: Python}
    rejects:
      - {id: other, replace: Python, with: Perl, why: the profile has no artifact type Perl}
