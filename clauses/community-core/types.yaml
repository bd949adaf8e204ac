# Cases take the profile from the directory that --tosca-profiles names. Revisions with different types have been published
# under the one name community.tosca.core:0.1, so a rule is scored only if commits e5b0a3e and f6aa90a5 agree on it.
spec: community-core
sections:
  - {id: profile, title: Profile}
  - {id: data_types, title: Data Types, no_rules: A heading.}
  - {id: data_types.JSON, title: JSON}
  - {id: data_types.YAML, title: YAML}
  - {id: data_types.IPv4, title: IPv4}
  - {id: data_types.Port, title: Port}
  - {id: data_types.Socket, title: Socket}
  - {id: data_types.Email, title: Email}
  - {id: data_types.Fqdn, title: Fqdn}
  - {id: data_types.Url, title: Url}
  - {id: data_types.SshUrl, title: SshUrl}
  - {id: data_types.HttpUrl, title: HttpUrl}
  - {id: data_types.GenericId, title: GenericId}
  - {id: data_types.AlphanumericId, title: AlphanumericId}
  - {id: data_types.UUID, title: UUID}
  - {id: data_types.UuidRelaxed, title: UuidRelaxed}
  - {id: data_types.CredentialRef, title: CredentialRef}
  - {id: data_types.NamedCredentialRef, title: NamedCredentialRef}
  - {id: artifact_types, title: Artifact Types}
clauses:
  - id: community-core/profile/import
    rule: Importing `community.tosca.core:0.1` makes its types usable, with or without a namespace.
    target: orchestrator

  - id: community-core/data_types.JSON/valid
    rule: A `JSON` value is a string that holds JSON.
    target: orchestrator
  - id: community-core/data_types.YAML/kind
    rule: A `YAML` value is a string.
    target: processor
  - id: community-core/data_types.YAML/valid
    rule: Whether a `YAML` value must be well-formed YAML.
    target: orchestrator
    unsettled: An earlier revision with the same profile name does not check it.
  - id: community-core/data_types.IPv4/valid
    rule: An `IPv4` value is four numbers from 0 to 255, joined by dots.
    target: orchestrator
  - id: community-core/data_types.Port/valid
    rule: A `Port` is an integer from 0 to 65535.
    target: orchestrator
  - id: community-core/data_types.Socket/defined
    rule: Whether there is a `Socket`, with a string `address` and a `Port` named `port`.
    target: orchestrator
    unsettled: An earlier revision with the same profile name lacks the type.
  - id: community-core/data_types.Email/valid
    rule: An `Email` is a local part, `@`, and a domain of several labels that ends in two or more letters.
    target: orchestrator
  - id: community-core/data_types.Fqdn/valid
    rule: An `Fqdn` is two or more labels joined by dots, each of 1 to 63 letters, digits and inner hyphens.
    target: orchestrator
  - id: community-core/data_types.Url/defined
    rule: Whether there is a `Url`, a string in the generic syntax of URLs.
    target: orchestrator
    unsettled: An earlier revision with the same profile name lacks the type.
  - id: community-core/data_types.SshUrl/defined
    rule: Whether there is an `SshUrl`, a `Url` of the form `ssh://host[:port]`.
    target: orchestrator
    unsettled: An earlier revision with the same profile name lacks the type.
  - id: community-core/data_types.HttpUrl/valid
    rule: An `HttpUrl` starts with `http://` or `https://`, and then `localhost`, a qualified domain name or an IPv4 address.
    target: orchestrator
  - id: community-core/data_types.HttpUrl/remainder
    rule: Whether what follows the host of an `HttpUrl` is checked.
    target: orchestrator
    unsettled: An earlier revision with the same profile name checks only the start of the value.
  - id: community-core/data_types.GenericId/valid
    rule: A `GenericId` is any string.
    target: processor
  - id: community-core/data_types.AlphanumericId/valid
    rule: An `AlphanumericId` is one or more ASCII letters and digits.
    target: orchestrator
  - id: community-core/data_types.UUID/valid
    rule: A `UUID` is groups of 8, 4, 4, 4 and 12 hexadecimal digits, with a version from 1 to 5 and the variant of RFC 4122.
    target: orchestrator
  - id: community-core/data_types.UuidRelaxed/defined
    rule: Whether there is a `UuidRelaxed`, with the groups of a `UUID` but any version and variant.
    target: orchestrator
    unsettled: An earlier revision with the same profile name spells it `UUIDRelaxed`.
  - id: community-core/data_types.CredentialRef/defined
    rule: Whether there is a `CredentialRef`, with a required `file` and an optional `name`.
    target: orchestrator
    unsettled: An earlier revision with the same profile name lacks the type.
  - id: community-core/data_types.NamedCredentialRef/defined
    rule: Whether there is a `NamedCredentialRef`, a `CredentialRef` whose `name` is required.
    target: orchestrator
    unsettled: An earlier revision with the same profile name lacks the type.

  - id: community-core/artifact_types/defined
    rule: The profile defines the artifact types `Bash` and `Python`.
    target: processor
