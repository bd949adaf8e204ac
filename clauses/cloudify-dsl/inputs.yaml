spec: cloudify-dsl
sections:
  - id: inputs
    title: Inputs
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-inputs.md
  - id: inputs.types
    title: Types of inputs
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-inputs.md#schema
  - id: inputs.constraints
    title: Constraints
    url: https://github.com/cloudify-cosmo/docs.getcloudify.org/blob/f514392/content/developer/blueprints/spec-inputs.md#constraints
clauses:
  - id: cloudify-dsl/inputs/inputs
    rule: "`inputs` maps names to input definitions, which are maps."
  - id: cloudify-dsl/inputs/keynames
    rule: An input definition has none but the keynames of its schema.
  - id: cloudify-dsl/inputs/description
    rule: An input's `description` is a string.
  - id: cloudify-dsl/inputs/display_label
    rule: An input's `display_label` is a string.
  - id: cloudify-dsl/inputs/hidden
    rule: An input's `hidden` is a Boolean.
  - id: cloudify-dsl/inputs/required
    rule: An input's `required` is a Boolean.
  - id: cloudify-dsl/inputs/display
    rule: "`display` is a map that holds only a number of `rows`."
  - id: cloudify-dsl/inputs/display-textarea
    rule: Only an input of type `textarea` has `display`.
  - id: cloudify-dsl/inputs/value-required
    rule: An input without a default must be given a value, unless `required` is false.
    target: orchestrator
  - id: cloudify-dsl/inputs/supplied
    rule: A value given for an input takes the place of its default.
    target: orchestrator
  - id: cloudify-dsl/inputs/default
    rule: An input that is given no value has its default, whatever that is.
    target: orchestrator
  - id: cloudify-dsl/inputs/undeclared
    rule: Whether a value may be given for an input that the blueprint does not declare.
    target: orchestrator
    unsettled: The page does not say.
  - id: cloudify-dsl/inputs/optional-value
    rule: What an input that is not required and has no default evaluates to.
    target: orchestrator
    unsettled: The page does not say.
  - id: cloudify-dsl/inputs.types/type-exists
    rule: An input's `type` names one of the listed types or a data type.
  - id: cloudify-dsl/inputs.types/untyped
    rule: An input without a type takes any value.
    target: orchestrator
  - id: cloudify-dsl/inputs.types/string
    rule: The value of a `string` or `textarea` input is text, and no list or map.
    target: orchestrator
  - id: cloudify-dsl/inputs.types/integer
    rule: The value of an `integer` input is an integer.
    target: orchestrator
  - id: cloudify-dsl/inputs.types/float
    rule: The value of a `float` input is a number.
    target: orchestrator
  - id: cloudify-dsl/inputs.types/boolean
    rule: The value of a `boolean` input is a Boolean.
    target: orchestrator
  - id: cloudify-dsl/inputs.types/list
    rule: The value of a `list` input is a list.
    target: orchestrator
  - id: cloudify-dsl/inputs.types/dict
    rule: The value of a `dict` input is a map.
    target: orchestrator
  - id: cloudify-dsl/inputs.types/regex
    rule: The value of a `regex` input is a regular expression.
    target: orchestrator
  - id: cloudify-dsl/inputs.types/data-type
    rule: The value of an input whose type is a data type follows that type's schema.
    target: orchestrator
  - id: cloudify-dsl/inputs.types/item_type
    rule: "`item_type` names a type."
  - id: cloudify-dsl/inputs.types/item_type-list
    rule: Only an input of type `list` has `item_type`.
  - id: cloudify-dsl/inputs.types/items
    rule: Each item of a list input is of its `item_type`.
    target: orchestrator
  - id: cloudify-dsl/inputs.types/object-default
    rule: An input whose type names objects of a manager or deployment has no default.
  - id: cloudify-dsl/inputs.types/object-exists
    rule: The value of an input whose type names objects is the name of one that exists.
    target: orchestrator
    untestable: A manager looks the objects up.
  - id: cloudify-dsl/inputs.types/integer-range
    rule: How large an integer may be.
    target: orchestrator
    unsettled: The page gives no range.
  - id: cloudify-dsl/inputs.types/coercion
    rule: Whether a number counts as a string, a quoted number as an integer, or an integer as a float.
    target: orchestrator
    unsettled: The page names the types and does not define them.
  - id: cloudify-dsl/inputs.constraints/constraints
    rule: "`constraints` is a list of maps, each with one of the listed operators."
  - id: cloudify-dsl/inputs.constraints/equal
    rule: "`equal` admits only its argument."
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/greater_than
    rule: "`greater_than` admits only values above its argument."
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/greater_or_equal
    rule: "`greater_or_equal` admits its argument and values above it."
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/less_than
    rule: "`less_than` admits only values below its argument."
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/less_or_equal
    rule: "`less_or_equal` admits its argument and values below it."
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/in_range
    rule: "`in_range` admits only values between its two bounds."
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/valid_values
    rule: "`valid_values` admits only the values that it lists."
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/length
    rule: "`length` admits a string, list or map of exactly that size."
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/min_length
    rule: "`min_length` admits a string, list or map of at least that size."
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/max_length
    rule: "`max_length` admits a string, list or map of at most that size."
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/pattern
    rule: "`pattern` admits only a string that matches its regular expression."
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/all-hold
    rule: A value meets every constraint of its input.
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/default-checked
    rule: A default that is used meets the constraints, as a given value does.
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/scalar-argument
    rule: The argument of a comparison or of a length is a scalar.
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/in_range-argument
    rule: The argument of `in_range` is a list of two scalars.
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/valid_values-argument
    rule: The argument of `valid_values` is a list.
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/pattern-argument
    rule: The argument of `pattern` is a string that is a regular expression.
    target: orchestrator
  - id: cloudify-dsl/inputs.constraints/equal-other-scalars
    rule: Whether the argument of `equal` may be a string or a Boolean.
    target: orchestrator
    unsettled: >-
      It is a "scalar" and validates any type, but the page does not define the word and advises `equal` only for
      numbers.
  - id: cloudify-dsl/inputs.constraints/range-bounds
    rule: Whether `in_range` admits its bounds.
    target: orchestrator
    unsettled: The page does not say.
  - id: cloudify-dsl/inputs.constraints/pattern-anchoring
    rule: Whether `pattern` has to match the whole string.
    target: orchestrator
    unsettled: The page does not say, and its examples come with and without anchors.
  - id: cloudify-dsl/inputs.constraints/object-arguments
    rule: >-
      `filter_id` and `deployment_id` take a string, `tenants` a list of strings, `labels` a list of one-entry maps, and
      `name_pattern` a map.
  - id: cloudify-dsl/inputs.constraints/name_pattern-criteria
    rule: "`name_pattern` holds only `starts_with`, `ends_with`, `contains` and `equals_to`, each a string."
  - id: cloudify-dsl/inputs.constraints/deployment_id-required
    rule: Whether validation alone refuses a `capability_value` or `node_instance` input without a `deployment_id`.
    unsettled: >-
      The page requires the constraint, and does not say when. A processor may first miss it as it looks the input's
      value up, which needs a manager.
  - id: cloudify-dsl/inputs.constraints/object-filters
    rule: The constraints on objects admit only those with that filter, labels, tenant, name or deployment.
    target: orchestrator
    untestable: A manager looks the objects up.
