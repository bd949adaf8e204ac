spec: simple-1.3
sections:
  - {id: "5", title: TOSCA normative type definitions, anchor: _Toc26969462, no_rules: A heading.}
  - {id: "5.1", title: Assumptions, anchor: _Toc26969463, no_rules: Assumptions about future versions.}
  - {id: "5.2", title: TOSCA normative type names, anchor: _Toc26969464}
  - {id: "5.2.1", title: Additional requirements, anchor: _Toc454458602}
  - {id: "5.3", title: Data Types, anchor: _Toc26969465, no_rules: A heading.}
  - {id: "5.3.1", title: tosca.datatypes.Root, anchor: TYPE_TOSCA_DATA_ROOT,
     no_rules: "Defines nothing but a name, from which the cases of 3.7.6 derive."}
  - {id: "5.3.2", title: tosca.datatypes.json, anchor: _Toc454458605}
  - {id: "5.3.3", title: Additional Requirements, anchor: _Toc454458605}
  - {id: "5.3.4", title: tosca.datatypes.xml, anchor: _Toc454458605}
  - {id: "5.3.5", title: Additional Requirements, anchor: _Toc454458605}
  - {id: "5.3.6", title: tosca.datatypes.Credential, anchor: _Toc454458605}
  - {id: "5.3.7", title: tosca.datatypes.TimeInterval, anchor: TYPE_TOSCA_DATA_TIME_INTERVAL}
  - {id: "5.3.8", title: tosca.datatypes.network.NetworkInfo, anchor: TYPE_TOSCA_DATA_NETWORKINFO}
  - {id: "5.3.9", title: tosca.datatypes.network.PortInfo, anchor: TYPE_TOSCA_DATA_PORTINFO}
  - {id: "5.3.10", title: tosca.datatypes.network.PortDef, anchor: TYPE_TOSCA_DATA_PORTDEF}
  - {id: "5.3.11", title: tosca.datatypes.network.PortSpec, anchor: TYPE_TOSCA_DATA_PORTSPEC}
  - {id: "5.4", title: Artifact Types, anchor: _Toc26969466}
  - {id: "5.5", title: Capabilities Types, anchor: _Toc26969467, no_rules: A heading.}
  - {id: "5.5.1", title: tosca.capabilities.Root, anchor: DEFN_TYPE_CAPABILITIES_ROOT,
     no_rules: "Defines nothing but a name, from which the cases of 3.7.7 derive."}
  - {id: "5.5.2", title: tosca.capabilities.Node, anchor: DEFN_TYPE_CAPABILITIES_NODE, no_rules: "Defines nothing but a name; 5.9.1 uses it."}
  - {id: "5.5.3", title: tosca.capabilities.Compute, anchor: DEFN_TYPE_CAPABILITIES_COMPUTE}
  - {id: "5.5.4", title: tosca.capabilities.Network, anchor: DEFN_TYPE_CAPABILITIES_NETWORK}
  - {id: "5.5.5", title: tosca.capabilities.Storage, anchor: DEFN_TYPE_CAPABILITIES_STORAGE}
  - {id: "5.5.6", title: tosca.capabilities.Container, anchor: _Toc26969467,
     no_rules: "Defines nothing but a name; 5.7.3 uses it."}
  - {id: "5.5.7", title: tosca.capabilities.Endpoint, anchor: DEFN_TYPE_CAPABILITIES_ENDPOINT}
  - {id: "5.5.8", title: tosca.capabilities.Endpoint.Public, anchor: DEFN_TYPE_CAPABILITIES_ENDPOINT_PUBLIC}
  - {id: "5.5.9", title: tosca.capabilities.Endpoint.Admin, anchor: DEFN_TYPE_CAPABILITIES_ENDPOINT_ADMIN}
  - {id: "5.5.10", title: tosca.capabilities.Endpoint.Database, anchor: DEFN_TYPE_CAPABILITIES_ENDPOINT_DATABASE}
  - {id: "5.5.11", title: tosca.capabilities.Attachment, anchor: DEFN_TYPE_CAPABILITIES_ATTACHMENT,
     no_rules: "Defines nothing but a name; 5.7.5 uses it."}
  - {id: "5.5.12", title: tosca.capabilities.OperatingSystem, anchor: DEFN_TYPE_CAPABILITIES_OPSYS}
  - {id: "5.5.13", title: tosca.capabilities.Scalable, anchor: DEFN_TYPE_CAPABILITIES_SCALABLE}
  - {id: "5.5.14", title: tosca.capabilities.network.Bindable, anchor: DEFN_TYPE_CAPABILITIES_NETWORK_BINDABLE,
     no_rules: "Defines nothing but a name; 8.5 uses it."}
  - {id: "5.6", title: Requirement Types, anchor: _Toc26969468, no_rules: The profile defines none.}
  - {id: "5.7", title: Relationship Types, anchor: _Toc26969469, no_rules: A heading.}
  - {id: "5.7.1", title: tosca.relationships.Root, anchor: DEFN_TYPE_RELATIONSHIPS_ROOT}
  - {id: "5.7.2", title: tosca.relationships.DependsOn, anchor: DEFN_TYPE_RELATIONSHIPS_DEPENDSON}
  - {id: "5.7.3", title: tosca.relationships.HostedOn, anchor: DEFN_TYPE_RELATIONSHIPS_HOSTEDON}
  - {id: "5.7.4", title: tosca.relationships.ConnectsTo, anchor: DEFN_TYPE_RELATIONSHIPS_CONNECTSTO}
  - {id: "5.7.5", title: tosca.relationships.AttachesTo, anchor: DEFN_TYPE_RELATIONSHIPS_ATTACHTO}
  - {id: "5.7.6", title: tosca.relationships.RoutesTo, anchor: _Toc454458638,
     no_rules: "Adds nothing to ConnectsTo; 5.9.14 uses it."}
  - {id: "5.8", title: Interface Types, anchor: _Toc26969470, no_rules: A heading.}
  - {id: "5.8.1", title: Additional Requirements, anchor: _Toc454458640}
  - {id: "5.8.2", title: Best Practices, anchor: _Toc454458641, no_rules: Advice to authors.}
  - {id: "5.8.3", title: tosca.interfaces.Root, anchor: DEFN_TYPE_ITFC_NODE_ROOT,
     no_rules: "Defines nothing but a name, from which the cases of 3.7.5 derive."}
  - {id: "5.8.4", title: tosca.interfaces.node.lifecycle.Standard, anchor: DEFN_TYPE_ITFC_NODE_LIFECYCLE_STANDARD}
  - {id: "5.8.5", title: tosca.interfaces.relationship.Configure, anchor: DEFN_TYPE_ITFC_RELATIONSHIP_CONFIGURE}
  - {id: "5.9", title: Node Types, anchor: _Toc26969471, no_rules: A heading.}
  - {id: "5.9.1", title: tosca.nodes.Root, anchor: DEFN_TYPE_NODES_ROOT}
  - {id: "5.9.2", title: tosca.nodes.Abstract.Compute, anchor: DEFN_TYPE_NODES_ABSTRACT_COMPUTE}
  - {id: "5.9.3", title: tosca.nodes.Compute, anchor: _Toc379455081}
  - {id: "5.9.4", title: tosca.nodes.SoftwareComponent, anchor: DEFN_TYPE_NODES_SOFTWARE_COMPONENT}
  - {id: "5.9.5", title: tosca.nodes.WebServer, anchor: DEFN_TYPE_NODES_WEBSERVER}
  - {id: "5.9.6", title: tosca.nodes.WebApplication, anchor: DEFN_TYPE_NODES_WEBAPPLICATION}
  - {id: "5.9.7", title: tosca.nodes.DBMS, anchor: DEFN_TYPE_NODES_DBMS}
  - {id: "5.9.8", title: tosca.nodes.Database, anchor: DEFN_TYPE_NODES_DATABASE}
  - {id: "5.9.9", title: tosca.nodes.Abstract.Storage, anchor: DEFN_TYPE_NODES_ABSTRACT_STORAGE}
  - {id: "5.9.10", title: tosca.nodes.Storage.ObjectStorage, anchor: _Toc379455085}
  - {id: "5.9.11", title: tosca.nodes.Storage.BlockStorage, anchor: DEFN_TYPE_NODES_BLOCK_STORAGE}
  - {id: "5.9.12", title: tosca.nodes.Container.Runtime, anchor: DEFN_TYPE_NODES_CONTAINER_RUNTIME}
  - {id: "5.9.13", title: tosca.nodes.Container.Application, anchor: DEFN_TYPE_NODES_CONTAINER_APP}
  - {id: "5.9.14", title: tosca.nodes.LoadBalancer, anchor: _Toc454458657}
  - {id: "5.10", title: Group Types, anchor: _Toc26969472,
     no_rules: "Defines nothing but tosca.groups.Root, which the cases of 3.8.5 use."}
  - {id: "5.11", title: Policy Types, anchor: _Toc26969473}
clauses:
  - id: simple-1.3/5.2/shorthand
    rule: A normative type can be named by its shorthand name.
  - id: simple-1.3/5.2/qualified
    rule: A normative type can be named by its shorthand name after the prefix tosca and a colon.
  - id: simple-1.3/5.2.1/case
    rule: The names of normative types are case sensitive.
  - id: simple-1.3/5.3.2/string
    rule: A value of tosca.datatypes.json is a string.
  - id: simple-1.3/5.3.3/valid-json
    rule: A json value is valid JSON.
    untestable: It advises the author, and a processor need not check it.
    level: should
    target: file
  - id: simple-1.3/5.3.4/string
    rule: A value of tosca.datatypes.xml is a string.
  - id: simple-1.3/5.3.5/valid-xml
    rule: An xml value is valid XML.
    untestable: It advises the author, and a processor need not check it.
    level: should
    target: file
  - id: simple-1.3/5.3.6/properties
    rule: A Credential has the strings protocol, token_type, token and user, and the map of strings keys.
  - id: simple-1.3/5.3.6/token-required
    rule: A Credential has a token.
  - id: simple-1.3/5.3.6/token-type-default
    rule: The token_type of a Credential is password by default.
    target: orchestrator
  - id: simple-1.3/5.3.7/properties
    rule: A TimeInterval has a start_time and an end_time, both timestamps.
  - id: simple-1.3/5.3.8/properties
    rule: A NetworkInfo has the strings network_name and network_id, and the list of strings addresses.
  - id: simple-1.3/5.3.9/properties
    rule: A PortInfo has the strings port_name, port_id, network_id and mac_address, and the list of strings addresses.
  - id: simple-1.3/5.3.10/range
    rule: A PortDef is an integer from 1 to 65535.
  - id: simple-1.3/5.3.11/protocol
    rule: The protocol of a PortSpec is udp, tcp or igmp, and tcp by default.
  - id: simple-1.3/5.3.11/ports
    rule: The source and target of a PortSpec are port numbers, and its ranges lie within 1 to 65536 at the widest.
  - id: simple-1.3/5.3.11/range-end
    rule: Whether a range of a PortSpec can end at 65536.
    unsettled: The table of properties allows it, and the definition of the type stops at 65535.
  - id: simple-1.3/5.3.11/range-alone
    rule: Whether a PortSpec can have a range without a port in it.
    unsettled: One of the four fields is said to be enough, and yet a range is said to need a port within it.
  - id: simple-1.3/5.3.11/not-empty
    rule: A PortSpec has at least one of source, source_range, target and target_range.
  - id: simple-1.3/5.3.11/within-range
    rule: A source or target lies within the range that is given beside it.
  - id: simple-1.3/5.4/types
    rule: Root, File, Deployment, Implementation and template, with Image, VM, Bash and Python, are under tosca.artifacts.
  - id: simple-1.3/5.5.3/num-cpus
    rule: num_cpus is an integer of at least 1.
  - id: simple-1.3/5.5.3/cpu-frequency
    rule: cpu_frequency is a frequency of at least 0.1 GHz.
  - id: simple-1.3/5.5.3/sizes
    rule: disk_size and mem_size are sizes.
  - id: simple-1.3/5.5.4/name
    rule: The Network capability has an optional name, a string.
  - id: simple-1.3/5.5.5/name
    rule: The Storage capability has an optional name, a string.
  - id: simple-1.3/5.5.7/defaults
    rule: >-
      By default an Endpoint has the protocol tcp, the network_name PRIVATE and the initiator source, and is not secure.
    target: orchestrator
  - id: simple-1.3/5.5.7/port
    rule: The port of an Endpoint is a PortDef.
  - id: simple-1.3/5.5.7/initiator
    rule: The initiator is source, target or peer.
  - id: simple-1.3/5.5.7/ports
    rule: ports is a map of PortSpec values.
  - id: simple-1.3/5.5.7/empty-ports
    rule: Whether ports can be an empty map.
    unsettled: The definition of the type asks for one entry or more, and the table of properties says that there is no constraint.
  - id: simple-1.3/5.5.7/no-port
    rule: Whether an Endpoint can have neither port nor ports.
    unsettled: One of them is said to be needed, yet every Compute node has an Endpoint, and the examples give it none.
  - id: simple-1.3/5.5.8/network-name
    rule: The network_name of a public Endpoint is PUBLIC.
  - id: simple-1.3/5.5.8/floating
    rule: floating is a Boolean, and false by default.
  - id: simple-1.3/5.5.9/secure
    rule: An administrative Endpoint is secure.
  - id: simple-1.3/5.5.10/endpoint
    rule: A database Endpoint has the properties of an Endpoint.
    target: orchestrator
  - id: simple-1.3/5.5.12/properties
    rule: The OperatingSystem capability has the strings architecture, type and distribution, and a version.
  - id: simple-1.3/5.5.12/lower-case
    rule: The architecture, type and distribution are matched in lower case.
    target: orchestrator
  - id: simple-1.3/5.5.13/integers
    rule: min_instances, max_instances and default_instances are integers.
  - id: simple-1.3/5.5.13/defaults
    rule: min_instances and max_instances are 1 by default.
    target: orchestrator
  - id: simple-1.3/5.5.13/default-within
    rule: default_instances lies between min_instances and max_instances.
  - id: simple-1.3/5.5.13/no-default-instances
    rule: Whether a Scalable capability that is assigned can leave out default_instances.
    unsettled: The table of properties calls it optional, and the definition of the type leaves it required.
  - id: simple-1.3/5.7.1/attributes
    rule: Every relationship has the attributes tosca_id and tosca_name, both strings.
  - id: simple-1.3/5.7.2/target
    rule: A DependsOn relationship reaches a Node capability.
    target: orchestrator
  - id: simple-1.3/5.7.3/target
    rule: A HostedOn relationship reaches a Container capability.
    target: orchestrator
  - id: simple-1.3/5.7.4/target
    rule: A ConnectsTo relationship reaches an Endpoint capability.
    target: orchestrator
  - id: simple-1.3/5.7.4/credential
    rule: A ConnectsTo relationship has an optional credential, a Credential.
  - id: simple-1.3/5.7.5/target
    rule: An AttachesTo relationship reaches an Attachment capability.
    target: orchestrator
  - id: simple-1.3/5.7.5/location
    rule: An AttachesTo relationship has a location, a string that is not empty.
  - id: simple-1.3/5.7.5/device
    rule: An AttachesTo relationship has an optional device, a string.
  - id: simple-1.3/5.8.1/no-op
    rule: An operation without an implementation does nothing, and succeeds.
    untestable: It shows only when the operation runs.
    target: orchestrator
  - id: simple-1.3/5.8.4/operations
    rule: The Standard interface has the operations create, configure, start, stop and delete.
  - id: simple-1.3/5.8.4/order
    rule: An orchestrator runs create, configure and start in that order, and later stop and delete.
    untestable: It shows only in a running deployment.
    target: orchestrator
  - id: simple-1.3/5.8.5/operations
    rule: A relationship has the Configure interface, with operations for its source and its target.
  - id: simple-1.3/5.8.5/order
    rule: The operations of a relationship run between those of its nodes.
    untestable: It shows only in a running deployment.
    target: orchestrator
  - id: simple-1.3/5.9.1/dependency
    rule: Any node can depend on any other, through its dependency requirement and the other's feature capability.
    target: orchestrator
  - id: simple-1.3/5.9.1/attributes
    rule: Every node has the attributes tosca_id, tosca_name and state, all strings.
  - id: simple-1.3/5.9.1/name
    rule: The tosca_name of a node is the name of its template.
    target: orchestrator
  - id: simple-1.3/5.9.2/host
    rule: An abstract Compute node has the capability host, and none of the others of Compute.
  - id: simple-1.3/5.9.3/attributes
    rule: A Compute node has the attributes private_address, public_address, networks and ports.
  - id: simple-1.3/5.9.3/no-properties
    rule: A Compute node has no properties of its own.
  - id: simple-1.3/5.9.3/local-storage
    rule: A Compute node can attach block storage, through local_storage.
    target: orchestrator
  - id: simple-1.3/5.9.4/properties
    rule: A SoftwareComponent has an optional component_version and admin_credential.
  - id: simple-1.3/5.9.4/host
    rule: A SoftwareComponent is hosted on a Compute node.
    target: orchestrator
  - id: simple-1.3/5.9.5/capabilities
    rule: A WebServer has a data_endpoint, and an admin_endpoint that is administrative.
  - id: simple-1.3/5.9.6/context-root
    rule: The context_root of a WebApplication is a string.
  - id: simple-1.3/5.9.6/no-context-root
    rule: Whether a WebApplication can leave out its context_root.
    unsettled: The table of properties calls it optional, and the definition of the type leaves it required.
  - id: simple-1.3/5.9.6/host
    rule: A WebApplication is hosted on a WebServer.
    target: orchestrator
  - id: simple-1.3/5.9.7/properties
    rule: A DBMS has an optional root_password, a string, and port, an integer.
  - id: simple-1.3/5.9.8/name
    rule: A Database has a name.
  - id: simple-1.3/5.9.8/properties
    rule: The port of a Database is an integer, and its optional user and password are strings.
  - id: simple-1.3/5.9.8/no-port
    rule: Whether a Database can leave out its port.
    unsettled: The table of properties calls it optional, and the definition of the type leaves it required.
  - id: simple-1.3/5.9.8/host
    rule: A Database is hosted on a DBMS.
    target: orchestrator
  - id: simple-1.3/5.9.9/name
    rule: A storage node has a name.
  - id: simple-1.3/5.9.10/maxsize
    rule: The maxsize of object storage is a size.
  - id: simple-1.3/5.9.10/no-maxsize
    rule: Whether object storage can leave out its maxsize.
    unsettled: The table of properties calls it optional, and the definition of the type leaves it required.
  - id: simple-1.3/5.9.10/least-maxsize
    rule: Whether the maxsize of object storage can be below 1 GB.
    unsettled: The table of properties sets that limit, and the definition of the type sets 0 GB.
  - id: simple-1.3/5.9.11/size
    rule: The size of block storage is a size.
  - id: simple-1.3/5.9.11/least-size
    rule: Whether block storage can be smaller than 1 MB.
    unsettled: The table of properties sets that limit, and the definition of the type does not.
  - id: simple-1.3/5.9.11/no-size
    rule: Whether block storage without a volume_id can leave out its size.
    unsettled: The size is called required there, but the type inherits a default for it.
  - id: simple-1.3/5.9.11/ids
    rule: volume_id and snapshot_id are strings.
  - id: simple-1.3/5.9.12/scalable
    rule: A container runtime is a SoftwareComponent with a scalable capability.
  - id: simple-1.3/5.9.13/host
    rule: A container application is hosted on a container runtime.
    target: orchestrator
  - id: simple-1.3/5.9.14/algorithm
    rule: The algorithm of a LoadBalancer is a string.
  - id: simple-1.3/5.9.14/application
    rule: A LoadBalancer routes to the Endpoint of an application.
    target: orchestrator
  - id: simple-1.3/5.11/types
    rule: The normative policy types are Root, Placement, Scaling, Update and Performance, none with properties.
