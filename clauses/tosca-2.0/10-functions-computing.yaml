spec: tosca-2.0
sections:
  - {id: "10.2.3", title: "String, List, and Map Functions", anchor: string-list-and-map-functions, no_rules: A heading.}
  - {id: "10.2.3.1", title: "$length", anchor: length}
  - {id: "10.2.3.2", title: "$concat", anchor: concat}
  - {id: "10.2.3.3", title: "$join", anchor: join}
  - {id: "10.2.3.4", title: "$token", anchor: token}
  - {id: "10.2.4", title: Set Functions, anchor: set-functions, no_rules: A heading.}
  - {id: "10.2.4.1", title: "$union", anchor: union}
  - {id: "10.2.4.2", title: "$intersection", anchor: intersection}
  - {id: "10.2.5", title: Arithmetic Functions, anchor: arithmetic-functions}
  - {id: "10.2.5.1", title: "$sum", anchor: sum}
  - {id: "10.2.5.2", title: "$difference", anchor: difference}
  - {id: "10.2.5.3", title: "$product", anchor: product}
  - {id: "10.2.5.4", title: "$quotient", anchor: quotient}
  - {id: "10.2.5.5", title: "$remainder", anchor: remainder}
  - {id: "10.2.5.6", title: "$round", anchor: round}
  - {id: "10.2.5.7", title: "$floor", anchor: floor}
  - {id: "10.2.5.8", title: "$ceil", anchor: ceil}
clauses:
  # $length
  - id: tosca-2.0/10.2.3.1/argument-count
    rule: $length takes exactly one argument.
    target: orchestrator
  - id: tosca-2.0/10.2.3.1/argument-types
    rule: The argument of $length is a string, a list or a map, never a number or a Boolean.
    target: orchestrator
  - id: tosca-2.0/10.2.3.1/string-result
    rule: $length of a string is the number of its Unicode characters.
    target: orchestrator
  - id: tosca-2.0/10.2.3.1/list-result
    rule: $length of a list is the number of its entries.
    target: orchestrator
  - id: tosca-2.0/10.2.3.1/map-result
    rule: $length of a map is the number of its keys.
    target: orchestrator
  - id: tosca-2.0/10.2.3.1/bytes
    rule: Whether $length takes bytes, and counts them decoded.
    unsettled: 9.1.1.5 implies it, and this section does not list the type.

  # $concat
  - id: tosca-2.0/10.2.3.2/argument-count
    rule: $concat takes one or more arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.3.2/argument-types
    rule: The arguments of $concat are all strings or all lists; a number or Boolean beside a string is left open.
    target: orchestrator
  - id: tosca-2.0/10.2.3.2/entry-type
    rule: The lists given to $concat have entries of one type.
    target: orchestrator
  - id: tosca-2.0/10.2.3.2/string-result
    rule: $concat of strings gives them end to end, in order.
    target: orchestrator
  - id: tosca-2.0/10.2.3.2/list-result
    rule: $concat of lists gives one list of their entries, in order, without flattening the entries.
    target: orchestrator
  - id: tosca-2.0/10.2.3.2/number-among-strings
    rule: Whether $concat takes a number or Boolean among strings.
    unsettled: It asks for strings and nothing is converted, but its example passes a port.

  # $join
  - id: tosca-2.0/10.2.3.3/argument-count
    rule: $join takes one or two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.3.3/argument-types
    rule: The first argument of $join is a list of strings, and the second a string.
    target: orchestrator
  - id: tosca-2.0/10.2.3.3/result
    rule: $join gives the entries in order, with the delimiter between each two.
    target: orchestrator
  - id: tosca-2.0/10.2.3.3/delimiter-default
    rule: Without a delimiter, $join puts nothing between the entries.
    target: orchestrator
  - id: tosca-2.0/10.2.3.3/empty-list
    rule: Whether $join of an empty list is an error or the empty string.
    unsettled: The table describes one or more strings, and no rule rejects none.

  # $token
  - id: tosca-2.0/10.2.3.4/argument-count
    rule: $token takes exactly three arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.3.4/argument-types
    rule: The arguments of $token are two strings and an integer.
    target: orchestrator
  - id: tosca-2.0/10.2.3.4/result
    rule: $token splits a string at a separator, and gives the part at the index, counting from 0.
    target: orchestrator
  - id: tosca-2.0/10.2.3.4/separator-set
    rule: Each character of the second argument of $token is a separator on its own.
    target: orchestrator
  - id: tosca-2.0/10.2.3.4/empty-parts
    rule: Whether adjacent or leading separators make empty parts.
    unsettled: The section allows several separators, which may mean a run of them or a choice of them.
  - id: tosca-2.0/10.2.3.4/bad-index
    rule: What $token gives for an index that is negative or beyond the last part.
    unsettled: The section names neither an error nor a result.
  - id: tosca-2.0/10.2.3.4/no-separator
    rule: Whether $token takes an empty string of separators.
    unsettled: The table describes one or more, and no rule rejects none.

  # $union
  - id: tosca-2.0/10.2.4.1/argument-count
    rule: $union takes one or more arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.4.1/argument-types
    rule: The arguments of $union are lists.
    target: orchestrator
  - id: tosca-2.0/10.2.4.1/entry-type
    rule: The lists given to $union have entries of one type.
    target: orchestrator
  - id: tosca-2.0/10.2.4.1/result
    rule: $union gives a list of the entries that are in any of its arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.4.1/no-duplicates
    rule: No two entries of the result of $union are equal, even with a single argument.
    target: orchestrator
  - id: tosca-2.0/10.2.4.1/order
    rule: The order of the result of $union.
    unsettled: The section leaves it unspecified.

  # $intersection
  - id: tosca-2.0/10.2.4.2/argument-count
    rule: $intersection takes one or more arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.4.2/argument-types
    rule: The arguments of $intersection are lists.
    target: orchestrator
  - id: tosca-2.0/10.2.4.2/entry-type
    rule: The lists given to $intersection have entries of one type.
    target: orchestrator
  - id: tosca-2.0/10.2.4.2/result
    rule: $intersection gives a list of the entries that are in every one of its arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.4.2/no-duplicates
    rule: $intersection of a single list gives its entries without duplicates.
    target: orchestrator
  - id: tosca-2.0/10.2.4.2/order
    rule: The order of the result of $intersection.
    unsettled: The section leaves it unspecified.
  - id: tosca-2.0/10.2.4.2/shared-duplicates
    rule: Whether $intersection of several lists repeats an entry that they repeat.
    unsettled: Duplicates are said to go only for a single list.

  # Arithmetic
  - id: tosca-2.0/10.2.5/overflow
    rule: What an arithmetic function gives when an integer result does not fit in 64 bits.
    unsettled: The text names neither an error nor a result.
  - id: tosca-2.0/10.2.5/division-by-zero
    rule: What $quotient and $remainder give for a divisor of zero.
    unsettled: The text names neither an error nor a result, and floats have infinities.
  - id: tosca-2.0/10.2.5/integer-and-float
    rule: Whether $sum and $difference take an integer beside a float.
    unsettled: The result has the type of the arguments, which is then not one type.
  - id: tosca-2.0/10.2.5/integer-for-float
    rule: Whether $round, $floor and $ceil take an integer.
    unsettled: They ask for a float, and 9.1.1.3 lets an integer stand for one only in a property.
  - id: tosca-2.0/10.2.5/literal-scalar
    rule: Whether an arithmetic function reads a literal string as a scalar.
    unsettled: A scalar is written as a string, and nothing says which scalar type a literal argument has.

  # $sum
  - id: tosca-2.0/10.2.5.1/argument-count
    rule: $sum takes one or more arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.5.1/argument-types
    rule: Each argument of $sum is an integer, a float or a scalar.
    target: orchestrator
  - id: tosca-2.0/10.2.5.1/same-type
    rule: The scalars among the arguments of $sum are of one type.
    target: orchestrator
  - id: tosca-2.0/10.2.5.1/result
    rule: $sum of integers or of floats gives their sum, in the same type.
    target: orchestrator
  - id: tosca-2.0/10.2.5.1/scalar-result
    rule: $sum of scalars gives their sum as a scalar, whatever their units.
    target: orchestrator

  # $difference
  - id: tosca-2.0/10.2.5.2/argument-count
    rule: $difference takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.5.2/argument-types
    rule: Each argument of $difference is an integer, a float or a scalar.
    target: orchestrator
  - id: tosca-2.0/10.2.5.2/same-type
    rule: If both arguments of $difference are scalars, they are of one type.
    target: orchestrator
  - id: tosca-2.0/10.2.5.2/result
    rule: $difference of integers or of floats gives the first less the second, in the same type.
    target: orchestrator
  - id: tosca-2.0/10.2.5.2/scalar-result
    rule: $difference of scalars gives the first less the second as a scalar, whatever their units.
    target: orchestrator

  # $product
  - id: tosca-2.0/10.2.5.3/argument-count
    rule: $product of a scalar takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.5.3/argument-types
    rule: Each argument of $product is an integer or a float, except that the first may be a scalar.
    target: orchestrator
  - id: tosca-2.0/10.2.5.3/result
    rule: $product of integers gives their product as an integer.
    target: orchestrator
  - id: tosca-2.0/10.2.5.3/float-result
    rule: $product of numbers of which one or more is a float gives their product as a float.
    target: orchestrator
  - id: tosca-2.0/10.2.5.3/scalar-result
    rule: $product of a scalar and a number gives a scalar of the same type, multiplied by the number.
    target: orchestrator
  - id: tosca-2.0/10.2.5.3/no-arguments
    rule: Whether $product without arguments is 1 or an error.
    unsettled: It takes any number of arguments, but the grammar shows some.

  # $quotient
  - id: tosca-2.0/10.2.5.4/argument-count
    rule: $quotient takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.5.4/argument-types
    rule: The first argument of $quotient is an integer, a float or a scalar, and the second an integer or a float.
    target: orchestrator
  - id: tosca-2.0/10.2.5.4/result
    rule: $quotient of two numbers gives the first divided by the second as a float, even for integers.
    target: orchestrator
  - id: tosca-2.0/10.2.5.4/scalar-result
    rule: $quotient of a scalar gives a scalar, divided by the number.
    target: orchestrator
  - id: tosca-2.0/10.2.5.4/truncation
    rule: Whether and how $quotient truncates a scalar.
    unsettled: The section leaves it to the implementation.

  # $remainder
  - id: tosca-2.0/10.2.5.5/argument-count
    rule: $remainder takes exactly two arguments.
    target: orchestrator
  - id: tosca-2.0/10.2.5.5/argument-types
    rule: The first argument of $remainder is an integer or a scalar, and the second an integer.
    target: orchestrator
  - id: tosca-2.0/10.2.5.5/result
    rule: $remainder of two integers gives the integer that is left after dividing the first by the second.
    target: orchestrator
  - id: tosca-2.0/10.2.5.5/scalar-result
    rule: $remainder of a scalar in its canonical unit gives what is left after the division, as a scalar of the same type.
    target: orchestrator
  - id: tosca-2.0/10.2.5.5/sign
    rule: The sign of $remainder when an argument is negative.
    unsettled: Truncating and flooring division both leave a remainder.
  - id: tosca-2.0/10.2.5.5/scalar-unit
    rule: Whether $remainder divides a scalar's number as written or in the canonical unit.
    unsettled: The results differ, and this section does not choose.

  # $round
  - id: tosca-2.0/10.2.5.6/argument-count
    rule: $round takes exactly one argument.
    target: orchestrator
  - id: tosca-2.0/10.2.5.6/argument-types
    rule: The argument of $round is a float, never a string, Boolean, scalar or collection.
    target: orchestrator
  - id: tosca-2.0/10.2.5.6/result
    rule: $round gives the nearest integer.
    target: orchestrator
  - id: tosca-2.0/10.2.5.6/half-down
    rule: $round of a positive float halfway between two integers gives the lower one.
    target: orchestrator
  - id: tosca-2.0/10.2.5.6/negative-half
    rule: What $round gives for a negative float halfway between two integers.
    unsettled: Down may mean towards zero or towards minus infinity.

  # $floor
  - id: tosca-2.0/10.2.5.7/argument-count
    rule: $floor takes exactly one argument.
    target: orchestrator
  - id: tosca-2.0/10.2.5.7/argument-types
    rule: The argument of $floor is a float, never a string, Boolean, scalar or collection.
    target: orchestrator
  - id: tosca-2.0/10.2.5.7/result
    rule: $floor gives the greatest integer that is not above its argument.
    target: orchestrator

  # $ceil
  - id: tosca-2.0/10.2.5.8/argument-count
    rule: $ceil takes exactly one argument.
    target: orchestrator
  - id: tosca-2.0/10.2.5.8/argument-types
    rule: The argument of $ceil is a float, never a string, Boolean, scalar or collection.
    target: orchestrator
  - id: tosca-2.0/10.2.5.8/result
    rule: $ceil gives the least integer that is not below its argument.
    target: orchestrator
