spec: cloudify-dsl
values_after: [cloudify-dsl/scaffold/output/value]
cases:
  - id: cloudify-dsl/get_input/name
    title: get_input picks the input that it names
    clauses: [cloudify-dsl/functions.get_input/result]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs: {size: {default: 1}, size_max: {default: 2}, Size: {default: 3}}
      outputs: {result: {value: {get_input: size_max}}}
    outputs: {result: 2}
    rejects:
      - {id: undeclared, replace: "get_input: size_max", with: "get_input: weight",
         clauses: [cloudify-dsl/functions.get_input/input-exists], why: there is no such input}
      - {id: node-name, replace: "get_input: size_max", with: "get_input: thing",
         clauses: [cloudify-dsl/functions.get_input/input-exists], why: thing is a node template}
    accepts:
      - {id: letter-case, replace: "get_input: size_max", with: "get_input: Size", outputs: {result: 3}}
      - {id: computed-name, replace: "get_input: size_max", with: "get_input: {concat: [size, _max]}",
         clauses: [cloudify-dsl/functions/nested], outputs: {result: 2}}

  - id: cloudify-dsl/get_input/path
    title: get_input follows keys and indexes
    clauses: [cloudify-dsl/functions.get_input/path]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      node_types: {Thing: {}}
      node_templates: {thing: {type: Thing}}
      inputs:
        site: {default: {name: north, racks: [{slots: 4}, {slots: 8}]}}
        pick: {default: 0}
      outputs: {result: {value: {get_input: [site, racks, 1, slots]}}}
    outputs: {result: 8}
    rejects:
      - {id: undeclared, replace: "[site,", with: "[place,", clauses: [cloudify-dsl/functions.get_input/input-exists],
         why: there is no such input}
      - {id: unknown-key, replace: "1, slots]", with: "1, shelves]",
         clauses: [cloudify-dsl/functions.get_input/path-exists], why: the map has no such key}
      - {id: past-the-end, replace: "racks, 1,", with: "racks, 2,",
         clauses: [cloudify-dsl/functions.get_input/path-exists], why: the list has two items}
      - {id: key-in-list, replace: "racks, 1,", with: "racks, last,",
         clauses: [cloudify-dsl/functions.get_input/path-exists], why: a list has no keys}
      - {id: into-scalar, replace: "slots]}", with: "slots, first]}",
         clauses: [cloudify-dsl/functions.get_input/path-exists], why: a number has no keys}
      - {id: absent-in-given, clauses: [cloudify-dsl/functions.get_input/path-exists],
         inputs: {site: {racks: [{slots: 1}]}}, why: the given value has one rack}
    accepts:
      - {id: one-key, replace: "racks, 1, slots", with: name, outputs: {result: north}}
      - {id: first-item, replace: "racks, 1, slots", with: "racks, 0", outputs: {result: {slots: 4}}}
      - {id: given, inputs: {site: {racks: [{slots: 1}, {slots: 2}]}}, outputs: {result: 2}}
      - {id: computed-index, replace: "racks, 1,", with: "racks, {get_input: pick},",
         clauses: [cloudify-dsl/functions/nested], outputs: {result: 4}}

  - id: cloudify-dsl/get_input/property
    title: get_input gives a node's property
    clauses: [cloudify-dsl/functions.get_input/places]
    values_after: [cloudify-dsl/scaffold/graph/value]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      inputs: {zone: {default: north}}
      node_types: {Thing: {properties: {place: {default: none}}}}
      node_templates: {thing: {type: Thing, properties: {place: {get_input: zone}}}}
    inputs: {zone: south}
    graph: {nodes: {thing: {properties: {place: south}}}}
    rejects:
      - {id: undeclared, replace: "get_input: zone", with: "get_input: region",
         clauses: [cloudify-dsl/functions.get_input/input-exists], why: there is no such input}
    accepts:
      - {id: deep, replace: "{get_input: zone}", with: "[{at: {get_input: zone}}]",
         graph: {nodes: {thing: {properties: {place: [{at: south}]}}}}}
      - {id: type-default, replace: ", properties: {place: {get_input: zone}}", with: "",
         also: [{replace: none, with: "{get_input: zone}"}], graph: {nodes: {thing: {properties: {place: south}}}}}

  - id: cloudify-dsl/get_input/operation
    title: get_input gives an operation's input
    clauses: [cloudify-dsl/functions.get_input/places]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      plugins: {tool: {executor: central_deployment_agent, install: false}}
      inputs: {zone: {default: north}}
      node_types: {Thing: {}}
      node_templates:
        thing:
          type: Thing
          interfaces: {upkeep: {clean: {implementation: tool.tasks.clean, inputs: {place: {get_input: zone}}}}}
    rejects:
      - {id: undeclared, replace: "get_input: zone", with: "get_input: region",
         clauses: [cloudify-dsl/functions.get_input/input-exists], why: there is no such input}

  - id: cloudify-dsl/get_input/static
    title: A static function takes static arguments
    clauses: [cloudify-dsl/functions/nested]
    template: |
      tosca_definitions_version: cloudify_dsl_1_3
      inputs: {north: {default: 1}, south: {default: 2}}
      node_types: {Thing: {properties: {zone: {default: south}, field: {default: zone}}}}
      node_templates: {thing: {type: Thing}}
      outputs:
        result: {value: {get_input: {get_property: [thing, zone]}}}
        live: {value: {get_attribute: [thing, zone]}}
    outputs: {result: 2}
    rejects:
      - {id: attribute, replace: get_property, with: get_attribute, clauses: [cloudify-dsl/functions/runtime-in-static],
         why: get_input holds get_attribute}
      - {id: attribute-in-concat, replace: "{get_property: [thing, zone]}",
         with: '{concat: [{get_attribute: [thing, zone]}, ""]}', clauses: [cloudify-dsl/functions/runtime-in-static],
         deliberate: true, after: [cloudify-dsl/get_input/name/computed-name],
         why: get_input holds get_attribute within concat}
      - {id: secret, replace: "{get_property: [thing, zone]}", with: "{get_secret: zone}",
         clauses: [cloudify-dsl/functions/runtime-in-static], deliberate: true, after: [cloudify-dsl/get_secret/name],
         why: get_input holds get_secret}
      - {id: in-get_property, replace: "{get_input: {get_property: [thing, zone]}}",
         with: "{get_property: [thing, {get_attribute: [thing, field]}]}",
         clauses: [cloudify-dsl/functions/runtime-in-static], why: get_property holds get_attribute}
    accepts:
      - {id: property-name, replace: "{get_input: {get_property: [thing, zone]}}",
         with: "{get_property: [thing, {get_property: [thing, field]}]}", outputs: {result: south}}
      - {id: static-in-runtime, replace: "{get_attribute: [thing, zone]}",
         with: "{get_attribute: [thing, {get_property: [thing, field]}]}", outputs: {live: south}}
