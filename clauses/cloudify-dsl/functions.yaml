spec: cloudify-dsl
sections:
  - id: functions
    title: Intrinsic Functions
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md
  - id: functions.get_input
    title: get_input
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#get_input
  - id: functions.get_property
    title: get_property
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#get_property
  - id: functions.get_attribute
    title: get_attribute
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#get_attribute
  - id: functions.get_attributes_list
    title: get_attributes_list
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#get_attributes_list
  - id: functions.get_attributes_dict
    title: get_attributes_dict
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#get_attributes_dict
  - id: functions.get_secret
    title: get_secret
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#get_secret
  - id: functions.get_capability
    title: get_capability
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#get_capability
  - id: functions.get_environment_capability
    title: get_environment_capability
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#get_environment_capability
  - id: functions.get_label
    title: get_label
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#get_label
  - id: functions.get_sys
    title: get_sys
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#get_sys
  - id: functions.string_find
    title: string_find
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#string_find
  - id: functions.string_replace
    title: string_replace
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#string_replace
  - id: functions.string_split
    title: string_split
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#string_split
  - id: functions.string_lower
    title: string_lower
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#string_lower
  - id: functions.string_upper
    title: string_upper
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#string_upper
  - id: functions.concat
    title: concat
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#concat
  - id: functions.merge
    title: merge
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-intrinsic-functions.md#merge
clauses:
  - id: cloudify-dsl/functions/nested
    rule: A function's argument may be another function, which is evaluated first.
    target: orchestrator
  - id: cloudify-dsl/functions/runtime-in-static
    rule: The arguments of `get_input` and `get_property` hold no function that is evaluated at run time.
    target: orchestrator
  - id: cloudify-dsl/functions/runtime-only
    rule: A deployment created for runtime-only evaluation evaluates every function on demand.
    target: orchestrator
    untestable: It is a flag of a manager's deployment.
  - id: cloudify-dsl/functions.get_input/result
    rule: "`get_input` gives the value of the input that it names."
    target: orchestrator
  - id: cloudify-dsl/functions.get_input/input-exists
    rule: "`get_input` names a declared input."
    target: orchestrator
  - id: cloudify-dsl/functions.get_input/path
    rule: In a list, the arguments after the input's name are keys and indexes that lead into its value.
    target: orchestrator
  - id: cloudify-dsl/functions.get_input/path-exists
    rule: Each key and index of the path exists in the input's value.
    target: orchestrator
  - id: cloudify-dsl/functions.get_input/places
    rule: "`get_input` is evaluated in node properties and operation inputs as well as in outputs."
    target: orchestrator
  - id: cloudify-dsl/functions.get_property/result
    rule: "`get_property` gives the value of a property of the node template that it names."
    target: orchestrator
  - id: cloudify-dsl/functions.get_property/arguments
    rule: "`get_property` takes a list of a node and a property name, at least."
    target: orchestrator
  - id: cloudify-dsl/functions.get_property/node-exists
    rule: "`get_property` names a node template of the blueprint."
    target: orchestrator
  - id: cloudify-dsl/functions.get_property/property-exists
    rule: "`get_property` names a property that the node has."
    target: orchestrator
  - id: cloudify-dsl/functions.get_property/path
    rule: Further arguments are keys and indexes that lead into the property's value, and each exists.
    target: orchestrator
  - id: cloudify-dsl/functions.get_property/self
    rule: "`SELF` is the node in whose properties or operation the function stands, and means nothing in an output."
    target: orchestrator
  - id: cloudify-dsl/functions.get_property/source-target
    rule: "`SOURCE` and `TARGET` are the ends of a relationship, and stand only in its interfaces."
    target: orchestrator
  - id: cloudify-dsl/functions.get_property/cycle
    rule: What happens when a property's value depends on itself.
    target: orchestrator
    unsettled: The page does not say.
  - id: cloudify-dsl/functions.get_attribute/arguments
    rule: "`get_attribute` takes a list of a node and an attribute name, at least."
    target: orchestrator
  - id: cloudify-dsl/functions.get_attribute/node-exists
    rule: "`get_attribute` names a node template of the blueprint."
    target: orchestrator
  - id: cloudify-dsl/functions.get_attribute/property-fallback
    rule: An attribute that the instance does not have is looked up among the node's properties.
    target: orchestrator
  - id: cloudify-dsl/functions.get_attribute/absent
    rule: An attribute that is neither a runtime property nor a property is null.
    target: orchestrator
  - id: cloudify-dsl/functions.get_attribute/path
    rule: Further arguments are keys and indexes that lead into the attribute's value.
    target: orchestrator
  - id: cloudify-dsl/functions.get_attribute/self
    rule: "`SELF` stands only in the inputs of an operation."
    target: orchestrator
  - id: cloudify-dsl/functions.get_attribute/source-target
    rule: "`SOURCE` and `TARGET` stand only in the inputs of a relationship's operation."
    target: orchestrator
  - id: cloudify-dsl/functions.get_attribute/runtime-value
    rule: A runtime property of the instance takes precedence, and is read anew on each evaluation.
    target: orchestrator
    untestable: Only an operation sets a runtime property.
  - id: cloudify-dsl/functions.get_attribute/instance-identity
    rule: "`node_instance_id` and `node_instance_index` give the instance's id and index."
    target: orchestrator
    untestable: The page gives neither the form of an id nor the first index.
  - id: cloudify-dsl/functions.get_attribute/ambiguous
    rule: Naming a node with several instances is an error on evaluation, unless a shared scaling group singles one out.
    target: orchestrator
    untestable: The error comes when an operation runs or an output is read, and does not make the blueprint invalid.
  - id: cloudify-dsl/functions.get_attributes_list/result
    rule: >-
      `get_attributes_list` gives a list with the attribute of each instance of a node, found as by `get_attribute`.
    target: orchestrator
  - id: cloudify-dsl/functions.get_attributes_list/arguments
    rule: "`get_attributes_list` takes a list of an existing node and an attribute name, at least."
    target: orchestrator
  - id: cloudify-dsl/functions.get_attributes_dict/result
    rule: "`get_attributes_dict` maps the id of each instance of a node to the attributes asked for."
    target: orchestrator
    untestable: Its keys are instance ids, which the processor chooses.
  - id: cloudify-dsl/functions.get_attributes_dict/no-instances
    rule: For a node without instances `get_attributes_dict` gives an empty map.
    target: orchestrator
  - id: cloudify-dsl/functions.get_attributes_dict/arguments
    rule: "`get_attributes_dict` takes a list of an existing node, then attribute names or paths."
    target: orchestrator
  - id: cloudify-dsl/functions.get_attributes_dict/key-collision
    rule: No attribute name equals the dotted form of a path in the same call.
    target: orchestrator
  - id: cloudify-dsl/functions.get_secret/arguments
    rule: "`get_secret` takes a secret's name, or a list of the name and a path into the secret."
    target: orchestrator
  - id: cloudify-dsl/functions.get_secret/result
    rule: "`get_secret` gives the secret's value at run time."
    target: orchestrator
    untestable: A manager holds the secrets.
  - id: cloudify-dsl/functions.get_capability/arguments
    rule: "`get_capability` takes a list of a deployment, a capability name and an optional path."
    target: orchestrator
  - id: cloudify-dsl/functions.get_capability/result
    rule: "`get_capability` gives a capability of another deployment at run time."
    target: orchestrator
    untestable: It needs a manager with two deployments.
  - id: cloudify-dsl/functions.get_environment_capability/arguments
    rule: "`get_environment_capability` takes a capability name, or a list of the name and a path."
    target: orchestrator
  - id: cloudify-dsl/functions.get_environment_capability/result
    rule: "`get_environment_capability` gives a capability of the deployment that the label `csys-obj-parent` names."
    target: orchestrator
    untestable: It needs a manager with two deployments.
  - id: cloudify-dsl/functions.get_label/arguments
    rule: "`get_label` takes a key, or a list of a key and an index."
    target: orchestrator
  - id: cloudify-dsl/functions.get_label/result
    rule: "`get_label` gives the sorted values of a deployment's label, or the one at the index."
    target: orchestrator
    untestable: A manager holds the labels.
  - id: cloudify-dsl/functions.get_sys/arguments
    rule: "`get_sys` takes `[tenant, name]`, or `deployment` with `id`, `owner` or `blueprint`."
    target: orchestrator
  - id: cloudify-dsl/functions.get_sys/result
    rule: "`get_sys` gives that fact about the tenant or deployment."
    target: orchestrator
    untestable: A manager holds those facts.
  - id: cloudify-dsl/functions.string_find/result
    rule: "`string_find` gives the lowest index at which a string holds another, or -1."
    target: orchestrator
  - id: cloudify-dsl/functions.string_find/arguments
    rule: "`string_find` takes a list of the string to search and the string to find."
    target: orchestrator
  - id: cloudify-dsl/functions.string_find/start-end
    rule: Whether `string_find` takes a start and an end.
    target: orchestrator
    unsettled: The description mentions both, and the syntax has neither.
  - id: cloudify-dsl/functions.string_replace/result
    rule: "`string_replace` replaces every occurrence of a substring."
    target: orchestrator
  - id: cloudify-dsl/functions.string_replace/count
    rule: A fourth argument limits how many occurrences are replaced, from the left.
    target: orchestrator
  - id: cloudify-dsl/functions.string_replace/arguments
    rule: "`string_replace` takes a list of three strings and an optional integer."
    target: orchestrator
  - id: cloudify-dsl/functions.string_split/result
    rule: "`string_split` gives the parts of a string between occurrences of a separator."
    target: orchestrator
  - id: cloudify-dsl/functions.string_split/index
    rule: A third argument picks one part, as an index of a Python list does.
    target: orchestrator
  - id: cloudify-dsl/functions.string_split/no-part
    rule: Whether an index past the last part makes the blueprint invalid.
    target: orchestrator
    unsettled: The page only likens the call to a Python expression, which would fail as it is evaluated.
  - id: cloudify-dsl/functions.string_split/arguments
    rule: "`string_split` takes a list of two strings and an optional integer."
    target: orchestrator
  - id: cloudify-dsl/functions.string_lower/result
    rule: "`string_lower` gives its string with every cased character in lower case."
    target: orchestrator
  - id: cloudify-dsl/functions.string_lower/arguments
    rule: "`string_lower` takes one string."
    target: orchestrator
  - id: cloudify-dsl/functions.string_upper/result
    rule: "`string_upper` gives its string with every cased character in upper case."
    target: orchestrator
  - id: cloudify-dsl/functions.string_upper/arguments
    rule: "`string_upper` takes one string."
    target: orchestrator
  - id: cloudify-dsl/functions.concat/result
    rule: "`concat` joins the items of a list, strings or integers, into one string."
    target: orchestrator
  - id: cloudify-dsl/functions.concat/arguments
    rule: "`concat` takes a list."
    target: orchestrator
  - id: cloudify-dsl/functions.concat/other-items
    rule: How `concat` writes a Boolean or a list.
    target: orchestrator
    unsettled: The page speaks of strings, and shows integers.
  - id: cloudify-dsl/functions.merge/result
    rule: "`merge` gives one map with the entries of all the maps in a list."
    target: orchestrator
  - id: cloudify-dsl/functions.merge/precedence
    rule: Of entries with the same key, the last prevails.
    target: orchestrator
  - id: cloudify-dsl/functions.merge/arguments
    rule: "`merge` takes a list of maps."
    target: orchestrator
  - id: cloudify-dsl/functions.merge/nested-maps
    rule: Whether maps under the same key are merged in turn.
    target: orchestrator
    unsettled: The last one is said to prevail, in a function that is said to merge.
