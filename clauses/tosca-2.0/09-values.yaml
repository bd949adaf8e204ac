# Section 9.1, the built-in types. Each fault of a literal value has one home:
# - The wrong YAML kind (a string for an integer) breaks the type's `kind` clause in a property assignment, which
#   includes a property of a complex value. Elsewhere it breaks the clause of that place: 9.1.3.1/entry-type,
#   9.1.3.2/entry-type, 9.4/default, 9.4/value, 9.6/default, 9.7/value-type, 9.8/default, 9.8/value, 9.8/input-type,
#   9.9/value-type.
# - A null, a forbidden tag, or a bad value of the right kind breaks its clause here, wherever it stands.
spec: tosca-2.0
sections:
  - {id: "9", title: "Properties, Attributes, and Parameters", anchor: "properties,-attributes,-and-parameters", no_rules: An introduction.}
  - {id: "9.1", title: TOSCA Built-In Types, anchor: tosca-built-in-types}
  - {id: "9.1.1", title: Primitive Types, anchor: primitive-types, no_rules: Principles that each type's own section turns into rules.}
  - {id: "9.1.1.1", title: string, anchor: string}
  - {id: "9.1.1.2", title: integer, anchor: integer}
  - {id: "9.1.1.3", title: float, anchor: float}
  - {id: "9.1.1.4", title: boolean, anchor: boolean}
  - {id: "9.1.1.5", title: bytes, anchor: bytes}
  - {id: "9.1.1.6", title: nil, anchor: nil}
  - {id: "9.1.2", title: Special Types, anchor: special-types, no_rules: A heading.}
  - {id: "9.1.2.1", title: timestamp, anchor: timestamp}
  - {id: "9.1.2.2", title: scalar, anchor: scalar}
  - {id: "9.1.2.2.2", title: Examples, anchor: time, no_rules: Examples.}
  - {id: "9.1.2.3", title: version, anchor: version}
  - {id: "9.1.3", title: Collection Types, anchor: collection-types, no_rules: A heading.}
  - {id: "9.1.3.1", title: list, anchor: list}
  - {id: "9.1.3.2", title: map, anchor: map}
clauses:
  - id: tosca-2.0/9.1/reserved-names
    rule: No data type is defined under the name of a built-in type.
  - id: tosca-2.0/9.1/data-type-default
    rule: Whether a data type derived from a primitive type may have a `default`.
    unsettled: The section gives a default as a reason to derive a type, but 9.2 has no such keyname.

  # string
  - id: tosca-2.0/9.1.1.1/kind
    rule: A string property is assigned a YAML string; a number, Boolean or collection is not converted to one.
  - id: tosca-2.0/9.1.1.1/unmodified
    rule: A string is exactly what YAML reads, in any of its notations, with no white space or line break trimmed.
    target: orchestrator
  - id: tosca-2.0/9.1.1.1/unicode
    rule: A string is a sequence of Unicode characters, the same however the file spells or encodes them.
    target: orchestrator
  - id: tosca-2.0/9.1.1.1/size-limit
    rule: A string longer than 4,294,967,295 characters is refused.
    level: should
    untestable: The file would exceed four gigabytes.
  - id: tosca-2.0/9.1.1.1/bare-nan
    rule: Whether an unquoted `nan` is a string or a float.
    unsettled: The section calls it a float, but YAML 1.2 reads it as a string.

  # integer
  - id: tosca-2.0/9.1.1.2/kind
    rule: An integer property is assigned a YAML integer; a float, string or Boolean is not converted to one.
  - id: tosca-2.0/9.1.1.2/range
    rule: An integer lies in the signed 64-bit range.
  - id: tosca-2.0/9.1.1.2/precision
    rule: Every signed 64-bit integer is held exactly.
    target: orchestrator
  - id: tosca-2.0/9.1.1.2/notations
    rule: An integer may be written in YAML's decimal, hexadecimal or octal notation.
    target: orchestrator

  # float
  - id: tosca-2.0/9.1.1.3/kind
    rule: A float property is assigned a YAML number; a string or Boolean is not converted to one.
  - id: tosca-2.0/9.1.1.3/from-integer
    rule: An integer assigned to a float property becomes the float of that value.
  - id: tosca-2.0/9.1.1.3/precision
    rule: A float has the range and precision of an IEEE 754 double.
    target: orchestrator
  - id: tosca-2.0/9.1.1.3/notations
    rule: A float may be written in YAML's decimal or scientific notation.
    target: orchestrator
  - id: tosca-2.0/9.1.1.3/special-values
    rule: Both infinities and not-a-number, in YAML's words for them, are floats.
    target: orchestrator
  - id: tosca-2.0/9.1.1.3/exponent-without-point
    rule: Whether a number with an exponent and no decimal point, such as `1e3`, is an integer.
    unsettled: The section counts every number without a point as an integer, but YAML 1.2 reads this one as a float.
  - id: tosca-2.0/9.1.1.3/from-integer-elsewhere
    rule: Whether an integer may stand for a float in a default, an attribute, a parameter or an entry of a collection.
    unsettled: The conversion is granted for the value of a property alone, though its reason applies everywhere.

  # boolean
  - id: tosca-2.0/9.1.1.4/kind
    rule: A Boolean property is assigned an unquoted `true` or `false`; a string or number is not converted to one.
  - id: tosca-2.0/9.1.1.4/capitals
    rule: Whether an unquoted `True` or `FALSE` is a Boolean.
    unsettled: The section says that YAML has only the lower-case words, but the core schema of YAML 1.2 has these too.

  # bytes
  - id: tosca-2.0/9.1.1.5/kind
    rule: A bytes property is assigned a YAML string.
  - id: tosca-2.0/9.1.1.5/base64
    rule: A bytes literal is Base64 text as in RFC 2045, in whole groups of four, perhaps empty or broken into lines.
  - id: tosca-2.0/9.1.1.5/binary-tag
    rule: A value with the YAML tag `!!binary` is refused.
  - id: tosca-2.0/9.1.1.5/size-limit
    rule: A bytes value holds at most 4,294,967,295 bytes.
    untestable: The file would exceed four gigabytes.
  - id: tosca-2.0/9.1.1.5/foreign-characters
    rule: Whether a bytes literal may hold characters, other than white space, from outside the Base64 alphabet.
    unsettled: RFC 2045 tells a decoder to ignore them, and also lets it reject them.

  # nil
  - id: tosca-2.0/9.1.1.6/kind
    rule: A nil property is assigned an unquoted `null` and nothing else.
  - id: tosca-2.0/9.1.1.6/exclusive
    rule: Null is a value of no type but nil, even where the value is not required.
  - id: tosca-2.0/9.1.1.6/spellings
    rule: Whether `~`, `Null`, `NULL` and an empty value are the nil value.
    unsettled: The section names only `null`, but the core schema of YAML 1.2 has these too.

  # timestamp
  - id: tosca-2.0/9.1.2.1/kind
    rule: A timestamp property is assigned a YAML string.
  - id: tosca-2.0/9.1.2.1/format
    rule: A timestamp has the fields, digit counts and separators of an RFC 3339 date-time, and nothing else.
  - id: tosca-2.0/9.1.2.1/offset-required
    rule: A timestamp with a time of day also has a zone offset or Z.
  - id: tosca-2.0/9.1.2.1/offset-range
    rule: The hours of a zone offset are at most 23, and its minutes at most 59.
  - id: tosca-2.0/9.1.2.1/date-range
    rule: The month is 01 to 12, and the day is one that this month has in some year.
  - id: tosca-2.0/9.1.2.1/leap-year
    rule: 29 February occurs only in a Gregorian leap year.
  - id: tosca-2.0/9.1.2.1/time-range
    rule: The hour is at most 23, the minute at most 59, and the second at most 59, or 60 in a leap second.
  - id: tosca-2.0/9.1.2.1/timestamp-tag
    rule: A value with the YAML tag `!!timestamp` is refused.
  - id: tosca-2.0/9.1.2.1/instant-equality
    rule: Two timestamps are equal when they are the same instant in UTC.
    target: orchestrator
  - id: tosca-2.0/9.1.2.1/instant-order
    rule: Timestamps are ordered by their instant in UTC.
    target: orchestrator
  - id: tosca-2.0/9.1.2.1/date-only
    rule: Whether a date with no time is a timestamp.
    unsettled: RFC 3339 defines full-date, but the section speaks of an instant.
  - id: tosca-2.0/9.1.2.1/space-separator
    rule: Whether a space may stand for the `T`.
    unsettled: The section calls YAML's form with white space non-conforming, but a note in RFC 3339 permits a space.
  - id: tosca-2.0/9.1.2.1/lower-case
    rule: Whether `t` and `z` may be in lower case.
    unsettled: RFC 3339 permits it in a note, and lets a format that uses it demand upper case.
  - id: tosca-2.0/9.1.2.1/unquoted
    rule: Whether a timestamp may be unquoted.
    unsettled: Quotes are only recommended, but a reader that takes the text for YAML's timestamp type has to refuse it.
  - id: tosca-2.0/9.1.2.1/unknown-offset
    rule: Whether the offset `-00:00` is refused or read as UTC.
    unsettled: One sentence calls it unsupported and also treats it as UTC.
  - id: tosca-2.0/9.1.2.1/false-leap-second
    rule: Whether second 60 is accepted where no leap second occurred.
    unsettled: RFC 3339 ties it to a table of leap seconds, which nothing obliges a processor to hold.
  - id: tosca-2.0/9.1.2.1/fraction-precision
    rule: How many digits of a fraction of a second are kept.
    target: orchestrator
    unsettled: RFC 3339 allows any number of digits, and the section sets no precision.
  - id: tosca-2.0/9.1.2.1/output-form
    rule: Whether a timestamp is presented with its own offset or in UTC.
    target: orchestrator
    unsettled: The section sets no canonical representation.

  # scalar: values
  - id: tosca-2.0/9.1.2.2/kind
    rule: A scalar property is assigned a YAML string, so a bare YAML number is refused.
  - id: tosca-2.0/9.1.2.2/format
    rule: The text of a scalar is one YAML number, white space, and one unit string; none may be missing.
  - id: tosca-2.0/9.1.2.2/number-notations
    rule: The number of a scalar may be an integer or a float, in decimal, hexadecimal, octal or scientific notation.
    target: orchestrator
  - id: tosca-2.0/9.1.2.2/number-type
    rule: A scalar whose `data_type` is an integer type has no fractional value.
  - id: tosca-2.0/9.1.2.2/number-validation
    rule: The number of a scalar satisfies the validation clauses of its `data_type`.
    target: orchestrator
  - id: tosca-2.0/9.1.2.2/unit-exists
    rule: The unit string of a scalar is, letter for letter, one that its own type defines or inherits.
  - id: tosca-2.0/9.1.2.2/unit-case
    rule: Unit strings that differ only in case are different units.
    target: orchestrator
  - id: tosca-2.0/9.1.2.2/conversion
    rule: A scalar's magnitude is its number times the multiplier of its unit.
    target: orchestrator
  - id: tosca-2.0/9.1.2.2/prefix-conversion
    rule: Each prefix, put before the unit, makes a unit string with that prefix's multiplier.
    target: orchestrator
  - id: tosca-2.0/9.1.2.2/canonical-presentation
    rule: A scalar is stored, computed and presented in its canonical unit, by default the one with multiplier 1.
    target: orchestrator
    untestable: Storage is hidden, and no text form is set for a result, so only its magnitude can be judged.

  # scalar: types
  - id: tosca-2.0/9.1.2.2/abstract
    rule: No definition or schema has `scalar` itself as its type.
  - id: tosca-2.0/9.1.2.2/derived_from
    rule: Only a type that derives from `scalar` has `units`, `prefixes`, `canonical_unit` or `data_type`.
  - id: tosca-2.0/9.1.2.2/data_type
    rule: "`data_type`, if present, is a string that names `integer`, `float` or a type derived from one of them."
  - id: tosca-2.0/9.1.2.2/data_type-default
    rule: Without `data_type`, the number of a scalar is a float.
    target: orchestrator
  - id: tosca-2.0/9.1.2.2/units-required
    rule: A type that derives directly from `scalar` has `units`.
  - id: tosca-2.0/9.1.2.2/units
    rule: "`units` is a map from strings to integers or floats."
  - id: tosca-2.0/9.1.2.2/unit-name
    rule: The name of a unit holds no white space.
  - id: tosca-2.0/9.1.2.2/multiplier-one
    rule: At least one of a scalar type's units has the multiplier 1.
  - id: tosca-2.0/9.1.2.2/multiplier-integer
    rule: If `data_type` is an integer type, the multiplier of each unit is an integer.
  - id: tosca-2.0/9.1.2.2/canonical_unit
    rule: "`canonical_unit`, if present, is a string."
  - id: tosca-2.0/9.1.2.2/canonical_unit-exists
    rule: "`canonical_unit` is one of the type's unit strings."
  - id: tosca-2.0/9.1.2.2/canonical_unit-required
    rule: A scalar type with more than one unit of multiplier 1 has a `canonical_unit`.
  - id: tosca-2.0/9.1.2.2/prefixes
    rule: "`prefixes`, if present, is a map from at least one string to an integer or float."
  - id: tosca-2.0/9.1.2.2/data_type-refined
    rule: A derived scalar type does not change its parent's `data_type`.
  - id: tosca-2.0/9.1.2.2/units-inherited
    rule: A derived scalar type has its parent's units beside those that it adds.
    target: orchestrator
  - id: tosca-2.0/9.1.2.2/prefixes-inherited
    rule: A derived scalar type has its parent's prefixes beside those that it adds.
    target: orchestrator
  - id: tosca-2.0/9.1.2.2/canonical_unit-refined
    rule: A derived scalar type does not change its parent's `canonical_unit`.
  - id: tosca-2.0/9.1.2.2/canonical_unit-added
    rule: A derived scalar type has no `canonical_unit` if its parent has none.
  - id: tosca-2.0/9.1.2.2/prefixes-several-units
    rule: Whether a type with `prefixes` may have more than one unit.
    unsettled: The table allows one, yet an example has two and any derived type may add units.
  - id: tosca-2.0/9.1.2.2/number-operand
    rule: Whether a bare number may be compared with a scalar, added to one or subtracted from one.
    target: orchestrator
    unsettled: Some examples compare the two and another gives a unit; no rule says what a bare number would denote.
  - id: tosca-2.0/9.1.2.2/units-omitted
    rule: Whether a type derived from a concrete scalar type may omit `units`.
    unsettled: The table makes the keyname mandatory, while 5.2 lets a mandatory keyname be inherited.
  - id: tosca-2.0/9.1.2.2/canonical-multiplier
    rule: Whether the canonical unit may have a multiplier other than 1.
    unsettled: Multipliers convert to the canonical unit, but any unit string may be named as canonical.
  - id: tosca-2.0/9.1.2.2/no-empty-prefix
    rule: Whether `prefixes` needs an entry with multiplier 1, and whether the bare unit is usable without an empty prefix.
    unsettled: Only a comment in an example speaks of either.
  - id: tosca-2.0/9.1.2.2/outer-space
    rule: Whether white space may come before the number or after the unit.
    unsettled: The number is said to follow white space, which the grammar and the examples do not show.
  - id: tosca-2.0/9.1.2.2/number-before-conversion
    rule: Whether `data_type` and its validation apply to the number as written or to the canonical value.
    unsettled: The keyname describes the number element, but a scalar is stored in its canonical unit.
  - id: tosca-2.0/9.1.2.2/fractional-prefix
    rule: Whether a type with an integer `data_type` may have a prefix with a fractional multiplier.
    unsettled: Integer multipliers are demanded of `units` alone.
  - id: tosca-2.0/9.1.2.2/multiplier-overridden
    rule: Whether a derived scalar type may change an inherited multiplier.
    unsettled: The derivation rules let entries be added, and say nothing of changing one.
  - id: tosca-2.0/9.1.2.2/prefixes-introduced
    rule: Whether a derived scalar type may have `prefixes` if its parent has none.
    unsettled: The derivation rules speak only of adding to an existing map.
  - id: tosca-2.0/9.1.2.2/overflow
    rule: What becomes of a scalar whose canonical value overflows or has to be rounded.
    target: orchestrator
    unsettled: An implementation may guard against overflow, and rounding is not mentioned.

  # version
  - id: tosca-2.0/9.1.2.3/kind
    rule: A version property is assigned a YAML string, so a major and minor version alone need quotes.
  - id: tosca-2.0/9.1.2.3/format
    rule: A version is MAJOR.MINOR, then optionally .FIX, .QUALIFIER and -BUILD, each only after the one before; all but the qualifier are integers from 0.
  - id: tosca-2.0/9.1.2.3/order
    rule: Versions compare by their major, minor and fix numbers, in that order.
    target: orchestrator
  - id: tosca-2.0/9.1.2.3/qualifier-older
    rule: A version with a qualifier is older than the same version without one.
    target: orchestrator
  - id: tosca-2.0/9.1.2.3/build-order
    rule: Versions that differ only in their build compare by that number.
    target: orchestrator
  - id: tosca-2.0/9.1.2.3/zero
    rule: The version 0.0 or 0.0.0 means that no version is given.
    untestable: Nothing that a processor reports depends on that meaning.
  - id: tosca-2.0/9.1.2.3/qualifier-order
    rule: How versions with different qualifiers compare.
    target: orchestrator
    unsettled: The section calls them separate branches and gives no order.
  - id: tosca-2.0/9.1.2.3/missing-fix
    rule: Whether a version with no fix number equals the one with fix number 0.
    target: orchestrator
    unsettled: The fix number is optional and has no stated default.
  - id: tosca-2.0/9.1.2.3/spelling
    rule: Whether a qualifier may hold dots or hyphens, and a number leading zeros.
    unsettled: The grammar says only that they are a string and integers.

  # list
  - id: tosca-2.0/9.1.3.1/kind
    rule: A list property is assigned a YAML sequence, which may be empty.
  - id: tosca-2.0/9.1.3.1/entry-type
    rule: Every entry of a list is of the type that its `entry_schema` gives.
  - id: tosca-2.0/9.1.3.1/entries
    rule: A list holds the entries of its sequence, in their order and with repeats, in either notation.
    target: orchestrator

  # map
  - id: tosca-2.0/9.1.3.2/kind
    rule: A map property is assigned a YAML mapping, which may be empty.
  - id: tosca-2.0/9.1.3.2/entry-type
    rule: Every entry of a map is of the type that its `entry_schema` gives.
  - id: tosca-2.0/9.1.3.2/key-string
    rule: Every key of a map value is a string, with or without a `key_schema`.
  - id: tosca-2.0/9.1.3.2/entries
    rule: A map holds each entry of its mapping under its key, in either notation.
    target: orchestrator
