# The network types (8.5).
spec: simple-1.3
cases:
  - id: simple-1.3/normative/network
    title: A Port joins a Compute node to a Network
    clauses: [simple-1.3/8.5/link, simple-1.3/8.5/binding]
    values_after: [simple-1.3/scaffold/graph/value]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server: {type: tosca.nodes.Compute}
          lan: {type: tosca.nodes.network.Network, properties: {ip_version: 6, network_name: lan}}
          port:
            type: tosca.nodes.network.Port
            properties: {order: 0, is_default: true}
            requirements: [{link: lan}, {binding: server}]
    graph: {nodes: {port: {relationships: [{requirement: link, target: lan}, {requirement: binding, target: server}]}}}
    rejects:
      - {id: ip-version, clauses: [simple-1.3/8.5/ip-version], replace: "ip_version: 6", with: "ip_version: 5",
         why: "5 is not a listed version"}
      - {id: order, clauses: [simple-1.3/8.5/order], replace: "order: 0", with: "order: -1", why: the order is below 0}
      - {id: link, clauses: [simple-1.3/8.5/link], replace: "link: lan", with: "link: server",
         why: a Compute node is not Linkable}
      - {id: binding, clauses: [simple-1.3/8.5/binding], replace: "binding: server", with: "binding: lan",
         why: a Network is not Bindable}
    accepts:
      - {id: default-version, clauses: [simple-1.3/8.5/ip-version], replace: "ip_version: 6, ", with: "",
         graph: {nodes: {lan: {properties: {ip_version: 4}}}}}
      - {id: default-order, clauses: [simple-1.3/8.5/order], replace: "order: 0, ", with: "",
         graph: {nodes: {port: {properties: {order: 0}}}}}

  - id: simple-1.3/normative/network-properties
    title: The properties of a Network depend on each other
    clauses: [simple-1.3/8.5/physical-network]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          known: {type: tosca.nodes.network.Network, properties: {network_id: n1, network_name: lan}}
          fresh: {type: tosca.nodes.network.Network, properties: {network_type: vlan, physical_network: trunk}}
    rejects:
      - {id: id-and-cidr, clauses: [simple-1.3/8.5/network-id], replace: "network_name: lan", with: "cidr: 192.0.2.0/24",
         why: cidr stands beside network_id, decided_by: "8.5.1"}
      - {id: no-physical-network, replace: ", physical_network: trunk", with: "", why: a vlan has no physical_network,
         decided_by: "8.5.1"}
    accepts:
      - {id: tunnel, replace: "vlan, physical_network: trunk", with: "vxlan"}

  - id: simple-1.3/normative/default-port
    title: A Compute node has one default Port
    clauses: [simple-1.3/8.5/one-default]
    template: |
      tosca_definitions_version: tosca_simple_yaml_1_3
      topology_template:
        node_templates:
          server: {type: tosca.nodes.Compute}
          lan: {type: tosca.nodes.network.Network}
          front:
            type: tosca.nodes.network.Port
            properties: {order: 0, is_default: true}
            requirements: [{link: lan}, {binding: server}]
          back:
            type: tosca.nodes.network.Port
            properties: {order: 1, is_default: false}
            requirements: [{link: lan}, {binding: server}]
    rejects:
      - {id: two, replace: "false", with: "true", why: both Ports of the server are the default, decided_by: "8.5.2"}
