spec: tosca-2.0
sections:
  - {id: "10.2.2", title: Boolean Functions, anchor: boolean-functions, no_rules: Says where Boolean functions are used.}
  - {id: "10.2.2.1", title: Boolean Logic Functions, anchor: boolean-logic-functions, no_rules: A heading.}
  - {id: "10.2.2.1.1", title: "$and", anchor: and}
  - {id: "10.2.2.1.2", title: "$or", anchor: or}
  - {id: "10.2.2.1.3", title: "$not", anchor: not}
  - {id: "10.2.2.1.4", title: "$xor", anchor: xor}
  - {id: "10.2.2.2", title: Comparison Functions, anchor: comparison-functions}
  - {id: "10.2.2.2.1", title: "$equal", anchor: equal}
  - {id: "10.2.2.2.2", title: "$greater_than", anchor: greater_than}
  - {id: "10.2.2.2.3", title: "$greater_or_equal", anchor: greater_or_equal}
  - {id: "10.2.2.2.4", title: "$less_than", anchor: less_than}
  - {id: "10.2.2.2.5", title: "$less_or_equal", anchor: less_or_equal}
  - {id: "10.2.2.2.6", title: "$valid_values", anchor: valid_values}
  - {id: "10.2.2.2.7", title: "$matches", anchor: matches}
  - {id: "10.2.2.3", title: "Boolean List, Map and String Functions", anchor: boolean-list-map-and-string-functions}
  - {id: "10.2.2.3.1", title: "$has_suffix", anchor: has_suffix}
  - {id: "10.2.2.3.2", title: "$has_prefix", anchor: has_prefix}
  - {id: "10.2.2.3.3", title: "$contains", anchor: contains}
  - {id: "10.2.2.3.4", title: "$has_entry", anchor: has_entry}
  - {id: "10.2.2.3.5", title: "$has_key", anchor: has_key}
  - {id: "10.2.2.3.6", title: "$has_all_entries", anchor: has_all_entries}
  - {id: "10.2.2.3.7", title: "$has_all_keys", anchor: has_all_keys}
  - {id: "10.2.2.3.8", title: "$has_any_entry", anchor: has_any_entry}
  - {id: "10.2.2.3.9", title: "$has_any_key", anchor: has_any_key}
clauses:
  # $and
  - id: tosca-2.0/10.2.2.1.1/argument-count
    rule: $and takes two or more arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.1.1/argument-types
    rule: The arguments of $and are Booleans.
    target: orchestrator
  - id: tosca-2.0/10.2.2.1.1/result
    rule: $and is true when all its arguments are true, and false otherwise.
    target: orchestrator
  - id: tosca-2.0/10.2.2.1.1/short-circuit
    rule: Whether $and looks at the arguments after a false one.
    unsettled: It may stop there, and need not.

  # $or
  - id: tosca-2.0/10.2.2.1.2/argument-count
    rule: $or takes two or more arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.1.2/argument-types
    rule: The arguments of $or are Booleans.
    target: orchestrator
  - id: tosca-2.0/10.2.2.1.2/result
    rule: $or is false when all its arguments are false, and true otherwise.
    target: orchestrator
  - id: tosca-2.0/10.2.2.1.2/short-circuit
    rule: Whether $or looks at the arguments after a true one.
    unsettled: It may stop there, and need not.

  # $not
  - id: tosca-2.0/10.2.2.1.3/argument-count
    rule: $not takes exactly one argument.
    target: orchestrator
  - id: tosca-2.0/10.2.2.1.3/argument-types
    rule: The argument of $not is a Boolean.
    target: orchestrator
  - id: tosca-2.0/10.2.2.1.3/result
    rule: $not is true for false, and false for true.
    target: orchestrator

  # $xor
  - id: tosca-2.0/10.2.2.1.4/argument-count
    rule: $xor takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.1.4/argument-types
    rule: The arguments of $xor are Booleans.
    target: orchestrator
  - id: tosca-2.0/10.2.2.1.4/result
    rule: $xor is true when exactly one of its arguments is true.
    target: orchestrator

  # Comparisons
  - id: tosca-2.0/10.2.2.2/literal-operand
    rule: A literal string that is compared with a scalar is read as a scalar of that type.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2/literal-timestamp-or-version
    rule: Whether a literal string that is compared with a timestamp or a version is read as one.
    unsettled: Both are written as strings, but neither a rule nor an example gives a literal argument their type.
  - id: tosca-2.0/10.2.2.2/mixed-types
    rule: Whether ordering two values of different types, an integer and a float included, gives false or fails.
    unsettled: Each ordering function says false, and this section lets the evaluation fail.
  - id: tosca-2.0/10.2.2.2/string-order
    rule: How different strings are ordered.
    unsettled: The section leaves Unicode comparison to the implementation.
  - id: tosca-2.0/10.2.2.2/not-a-number
    rule: What comparing the float not-a-number gives.
    unsettled: The type has the value, and no comparison speaks of it.

  # $equal
  - id: tosca-2.0/10.2.2.2.1/argument-count
    rule: $equal takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.1/result
    rule: $equal is true when two primitive values of one type are the same, and false otherwise.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.1/special-result
    rule: $equal compares timestamps, versions and scalars by what they denote, not by their text.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.1/collection-result
    rule: $equal compares lists entry by entry in order, and maps and complex values key by key in any order.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.1/argument-types
    rule: $equal of two values of different types is an error.
    level: should
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.1/integer-and-float
    rule: Whether $equal takes an integer and a float.
    unsettled: They are different types, but 9.1.1.3 lets an integer stand for a float in a property.

  # $greater_than
  - id: tosca-2.0/10.2.2.2.2/argument-count
    rule: $greater_than takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.2/argument-types
    rule: Each argument of $greater_than is an integer, float, string, timestamp, version or scalar.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.2/result
    rule: For integers, floats and identical strings, $greater_than is true when the first is greater than the second, and false otherwise.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.2/special-result
    rule: $greater_than orders timestamps, versions and scalars by what they denote, not by their text.
    target: orchestrator

  # $greater_or_equal
  - id: tosca-2.0/10.2.2.2.3/argument-count
    rule: $greater_or_equal takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.3/argument-types
    rule: Each argument of $greater_or_equal is an integer, float, string, timestamp, version or scalar.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.3/result
    rule: For integers, floats and identical strings, $greater_or_equal is true unless the first is the smaller.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.3/special-result
    rule: $greater_or_equal orders timestamps, versions and scalars by what they denote, not by their text.
    target: orchestrator

  # $less_than
  - id: tosca-2.0/10.2.2.2.4/argument-count
    rule: $less_than takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.4/argument-types
    rule: Each argument of $less_than is an integer, float, string, timestamp, version or scalar.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.4/result
    rule: For integers, floats and identical strings, $less_than is true when the first is less than the second, and false otherwise.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.4/special-result
    rule: $less_than orders timestamps, versions and scalars by what they denote, not by their text.
    target: orchestrator

  # $less_or_equal
  - id: tosca-2.0/10.2.2.2.5/argument-count
    rule: $less_or_equal takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.5/argument-types
    rule: Each argument of $less_or_equal is an integer, float, string, timestamp, version or scalar.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.5/result
    rule: For integers, floats and identical strings, $less_or_equal is true unless the first is the greater.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.5/special-result
    rule: $less_or_equal orders timestamps, versions and scalars by what they denote, not by their text.
    target: orchestrator

  # $valid_values
  - id: tosca-2.0/10.2.2.2.6/argument-count
    rule: $valid_values takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.6/argument-types
    rule: The second argument of $valid_values is a list.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.6/result
    rule: $valid_values is true when its first argument equals an entry of the second, and false otherwise.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.6/mixed-types
    rule: Whether $valid_values fails or gives false when the entries have another type than the value.
    unsettled: It asks for one type, but 10.2.2.2 only says that a comparison of different types may fail.

  # $matches
  - id: tosca-2.0/10.2.2.2.7/argument-count
    rule: $matches takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.7/argument-types
    rule: Both arguments of $matches are strings.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.7/result
    rule: $matches is true when its first argument matches the regular expression in the second, and false otherwise.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.7/unanchored
    rule: A pattern matches anywhere in the string, unless ^ or $ ties it to the start or the end.
    target: orchestrator
  - id: tosca-2.0/10.2.2.2.7/dialect
    rule: Which regular expressions $matches takes, beyond what the common dialects share.
    unsettled: The section leaves the grammar to a later version.

  # Boolean list, map and string functions
  - id: tosca-2.0/10.2.2.3/entry-types
    rule: Whether $has_prefix, $has_suffix and $contains fail or give false for lists with different entry types.
    unsettled: They ask only that both arguments be lists.
  - id: tosca-2.0/10.2.2.3/integer-and-float
    rule: Whether an integer may be sought among floats.
    unsettled: The types are to match, but 9.1.1.3 lets an integer stand for a float in a property.

  # $has_suffix
  - id: tosca-2.0/10.2.2.3.1/argument-count
    rule: $has_suffix takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.1/argument-types
    rule: The arguments of $has_suffix are two strings or two lists.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.1/string-result
    rule: For strings, $has_suffix is true exactly when the first ends with the second.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.1/list-result
    rule: For lists, $has_suffix is true exactly when the first ends with the entries of the second, in order.
    target: orchestrator

  # $has_prefix
  - id: tosca-2.0/10.2.2.3.2/argument-count
    rule: $has_prefix takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.2/argument-types
    rule: The arguments of $has_prefix are two strings or two lists.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.2/string-result
    rule: For strings, $has_prefix is true exactly when the first starts with the second.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.2/list-result
    rule: For lists, $has_prefix is true exactly when the first starts with the entries of the second, in order.
    target: orchestrator

  # $contains
  - id: tosca-2.0/10.2.2.3.3/argument-count
    rule: $contains takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.3/argument-types
    rule: The arguments of $contains are two strings or two lists.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.3/string-result
    rule: For strings, $contains is true exactly when the first has the second as a substring.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.3/list-result
    rule: For lists, $contains is true exactly when the first holds the entries of the second in order and without a gap.
    target: orchestrator

  # $has_entry
  - id: tosca-2.0/10.2.2.3.4/argument-count
    rule: $has_entry takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.4/argument-types
    rule: The first argument of $has_entry is a list or a map.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.4/entry-type
    rule: Whether $has_entry fails or gives false for a value of another type than the entries.
    unsettled: The types are to match, but a search is a test of equality, where 10.2.2.2 lets a mismatch pass without an error.
  - id: tosca-2.0/10.2.2.3.4/list-result
    rule: For a list, $has_entry is true exactly when an entry equals the second argument.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.4/map-result
    rule: For a map, $has_entry is true exactly when a value, not a key, equals the second argument.
    target: orchestrator

  # $has_key
  - id: tosca-2.0/10.2.2.3.5/argument-count
    rule: $has_key takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.5/argument-types
    rule: The first argument of $has_key is a map.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.5/key-type
    rule: Whether $has_key fails or gives false for a value of another type than the keys.
    unsettled: The types are to match, but a search is a test of equality, where 10.2.2.2 lets a mismatch pass without an error.
  - id: tosca-2.0/10.2.2.3.5/result
    rule: $has_key is true exactly when the second argument is a key of the map.
    target: orchestrator

  # $has_all_entries
  - id: tosca-2.0/10.2.2.3.6/argument-count
    rule: $has_all_entries takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.6/argument-types
    rule: The first argument of $has_all_entries is a list or a map, and the second a list.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.6/entry-type
    rule: Whether $has_all_entries fails or gives false for values of another type than the entries.
    unsettled: The types are to match, but a search is a test of equality, where 10.2.2.2 lets a mismatch pass without an error.
  - id: tosca-2.0/10.2.2.3.6/list-result
    rule: For a list, $has_all_entries is true exactly when every entry of the second argument equals one of its entries.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.6/map-result
    rule: For a map, $has_all_entries is true exactly when every entry of the second argument equals one of its values.
    target: orchestrator

  # $has_all_keys
  - id: tosca-2.0/10.2.2.3.7/argument-count
    rule: $has_all_keys takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.7/argument-types
    rule: The first argument of $has_all_keys is a map, and the second a list.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.7/key-type
    rule: Whether $has_all_keys fails or gives false for values of another type than the keys.
    unsettled: The types are to match, but a search is a test of equality, where 10.2.2.2 lets a mismatch pass without an error.
  - id: tosca-2.0/10.2.2.3.7/result
    rule: $has_all_keys is true exactly when every entry of the second argument is a key of the map.
    target: orchestrator

  # $has_any_entry
  - id: tosca-2.0/10.2.2.3.8/argument-count
    rule: $has_any_entry takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.8/argument-types
    rule: The first argument of $has_any_entry is a list or a map, and the second a list.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.8/entry-type
    rule: Whether $has_any_entry fails or gives false for values of another type than the entries.
    unsettled: The types are to match, but a search is a test of equality, where 10.2.2.2 lets a mismatch pass without an error.
  - id: tosca-2.0/10.2.2.3.8/list-result
    rule: For a list, $has_any_entry is true exactly when some entry of the second argument equals one of its entries.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.8/map-result
    rule: For a map, $has_any_entry is true exactly when some entry of the second argument equals one of its values.
    target: orchestrator

  # $has_any_key
  - id: tosca-2.0/10.2.2.3.9/argument-count
    rule: $has_any_key takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.9/argument-types
    rule: The first argument of $has_any_key is a map, and the second a list.
    target: orchestrator
  - id: tosca-2.0/10.2.2.3.9/key-type
    rule: Whether $has_any_key fails or gives false for values of another type than the keys.
    unsettled: The types are to match, but a search is a test of equality, where 10.2.2.2 lets a mismatch pass without an error.
  - id: tosca-2.0/10.2.2.3.9/result
    rule: $has_any_key is true exactly when some entry of the second argument is a key of the map.
    target: orchestrator
