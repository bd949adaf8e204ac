# $ssh_url_to_socket, $socket_to_ssh_url. The templates define the two types, without their validation.
spec: community-core
values_after: [tosca-2.0/scaffold/output/value]
cases:
  - id: community-core/ssh_url_to_socket/host
    title: A URL is taken apart into an address and a port
    clauses: [community-core/functions.ssh_url_to_socket/result]
    needs: ["function:ssh_url_to_socket"]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        SshUrl: {derived_from: string}
        Socket: {properties: {address: {type: string}, port: {type: integer}}}
      functions:
        ssh_url_to_socket: {signatures: [{arguments: [{type: SshUrl}], result: {type: Socket}}]}
      node_types: {Thing: {}}
      service_template:
        node_templates: {thing: {type: Thing}}
        outputs:
          socket: {type: Socket, value: {$ssh_url_to_socket: ["ssh://gate.example.com:2222"]}}
    outputs: {socket: {address: gate.example.com, port: 2222}}
    accepts:
      - {id: ipv4, replace: "gate.example.com:2222", with: "192.0.2.7:65535", outputs: {socket: {address: 192.0.2.7, port: 65535}}}
      - {id: no-port, clauses: [community-core/functions.ssh_url_to_socket/default-port], replace: ":2222", with: "", outputs: {socket: {address: gate.example.com, port: 22}}}
      - {id: ipv6, clauses: [community-core/functions.ssh_url_to_socket/ipv6], replace: gate.example.com, with: "[2001:db8::7]",
         outputs: {socket: {address: "2001:db8::7", port: 2222}}}
      - {id: ipv6-no-port, clauses: [community-core/functions.ssh_url_to_socket/ipv6], replace: "gate.example.com:2222", with: "[2001:db8::80]",
         outputs: {socket: {address: "2001:db8::80", port: 22}}}

  - id: community-core/socket_to_ssh_url/host
    title: An address and a port are put together into a URL
    clauses: [community-core/functions.socket_to_ssh_url/result]
    needs: ["function:socket_to_ssh_url"]
    template: |
      tosca_definitions_version: tosca_2_0
      data_types:
        SshUrl: {derived_from: string}
        Socket: {properties: {address: {type: string}, port: {type: integer}}}
      functions:
        socket_to_ssh_url: {signatures: [{arguments: [{type: Socket}], result: {type: SshUrl}}]}
      node_types:
        Thing: {properties: {url: {type: SshUrl}}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {url: {$socket_to_ssh_url: [{address: gate.example.com, port: 2222}]}}}
        outputs:
          url: {type: SshUrl, value: {$get_property: [thing, url]}}
    values_after: [tosca-2.0/scaffold/property/value]
    outputs: {url: "ssh://gate.example.com:2222"}
    accepts:
      - {id: ipv4, replace: "gate.example.com, port: 2222", with: "192.0.2.7, port: 1", outputs: {url: "ssh://192.0.2.7:1"}}
      - {id: port-22, clauses: [community-core/functions.socket_to_ssh_url/default-port], replace: "2222", with: "22", outputs: {url: "ssh://gate.example.com"}}
      - {id: ipv6, clauses: [community-core/functions.socket_to_ssh_url/ipv6], replace: gate.example.com, with: '"2001:db8::7"', outputs: {url: "ssh://[2001:db8::7]:2222"}}
      - {id: ipv6-port-22, clauses: [community-core/functions.socket_to_ssh_url/ipv6], replace: "gate.example.com, port: 2222", with: '"2001:db8::7", port: 22',
         outputs: {url: "ssh://[2001:db8::7]"}}
    rejects:
      - {id: port-0, clauses: [community-core/functions.socket_to_ssh_url/port-zero], replace: "2222", with: "0", why: a URL cannot name port 0}
