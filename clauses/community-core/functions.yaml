# Each function is a contract. The profile also names Python implementations, which no clause asks for.
spec: community-core
sections:
  - {id: functions, title: Functions, no_rules: A heading.}
  - {id: functions.to_string, title: $to_string}
  - {id: functions.to_uppercase, title: $to_uppercase}
  - {id: functions.to_lowercase, title: $to_lowercase}
  - {id: functions.random_number, title: $random_number}
  - {id: functions.validate_json, title: $validate_json}
  - {id: functions.decode_json, title: $decode_json}
  - {id: functions.validate_yaml, title: $validate_yaml}
  - {id: functions.decode_yaml, title: $decode_yaml}
  - {id: functions.ssh_url_to_socket, title: $ssh_url_to_socket}
  - {id: functions.socket_to_ssh_url, title: $socket_to_ssh_url}
  - {id: functions.in_range, title: $in_range}
  - {id: functions.in_range_strict, title: $in_range_strict}
  - {id: functions.now, title: $now}
  - {id: functions.generate_token, title: $generate_token}
clauses:
  - id: community-core/functions.to_string/result
    rule: The result is the integer in decimal digits, with a minus sign if it is negative.
    target: orchestrator

  - id: community-core/functions.to_uppercase/result
    rule: The result is the string with each ASCII letter in upper case, and its other ASCII characters unchanged.
    target: orchestrator
  - id: community-core/functions.to_uppercase/other-letters
    rule: What becomes of letters outside ASCII.
    target: orchestrator
    unsettled: The profile names no case mapping.

  - id: community-core/functions.to_lowercase/result
    rule: The result is the string with each ASCII letter in lower case, and its other ASCII characters unchanged.
    target: orchestrator
  - id: community-core/functions.to_lowercase/other-letters
    rule: What becomes of letters outside ASCII.
    target: orchestrator
    unsettled: The profile names no case mapping.

  - id: community-core/functions.random_number/result
    rule: The result is a float between 0 and 1.
    target: orchestrator
  - id: community-core/functions.random_number/random
    rule: The result is random.
    target: orchestrator
    untestable: The profile names no distribution, and no single result is wrong.

  - id: community-core/functions.validate_json/result
    rule: The result is true if the whole string is one JSON text, and false if it is not.
    target: orchestrator
  - id: community-core/functions.validate_json/edges
    rule: Whether a lone number or string, a repeated key or `NaN` counts as JSON.
    target: orchestrator
    unsettled: The profile names no edition of JSON, and the editions and common parsers differ here.

  - id: community-core/functions.decode_json/result
    rule: The result is the data that the JSON text stands for.
    target: orchestrator
  - id: community-core/functions.decode_json/malformed
    rule: What a string that is not JSON gives.
    target: orchestrator
    unsettled: The profile gives the function no description.

  - id: community-core/functions.validate_yaml/result
    rule: The result is true if the string is a well-formed YAML document, and false if it is not.
    target: orchestrator
  - id: community-core/functions.validate_yaml/edges
    rule: Whether an empty string, two documents or a repeated key counts as a well-formed document.
    target: orchestrator
    unsettled: YAML calls the first two well-formed streams, and leaves a repeated key to a later stage than parsing.

  - id: community-core/functions.decode_yaml/result
    rule: The result is the data that the YAML document stands for.
    target: orchestrator
  - id: community-core/functions.decode_yaml/typed-on-assignment
    rule: The result is checked against the type of whatever it is assigned to.
    target: orchestrator
  - id: community-core/functions.decode_yaml/yaml-version
    rule: Whether `yes` and `010` are read as in YAML 1.1 or as in 1.2.
    target: orchestrator
    unsettled: The profile names no version of YAML.
  - id: community-core/functions.decode_yaml/malformed
    rule: What a string that is not YAML gives.
    target: orchestrator
    unsettled: The profile does not say.

  - id: community-core/functions.ssh_url_to_socket/result
    rule: The socket has the URL's host as its address, and the URL's port.
    target: orchestrator
  - id: community-core/functions.ssh_url_to_socket/default-port
    rule: A URL without a port gives port 22.
    target: orchestrator
  - id: community-core/functions.ssh_url_to_socket/ipv6
    rule: An IPv6 host loses its brackets.
    target: orchestrator

  - id: community-core/functions.socket_to_ssh_url/result
    rule: The URL is `ssh://`, the address, a colon and the port.
    target: orchestrator
  - id: community-core/functions.socket_to_ssh_url/default-port
    rule: Port 22 is left out of the URL.
    target: orchestrator
  - id: community-core/functions.socket_to_ssh_url/ipv6
    rule: An IPv6 address is put in brackets.
    target: orchestrator
  - id: community-core/functions.socket_to_ssh_url/port-zero
    rule: A socket with port 0 is refused.
    target: orchestrator

  - id: community-core/functions.in_range/numbers
    rule: For an integer or a float, the result is whether it lies between the two bounds, both included.
    target: orchestrator
  - id: community-core/functions.in_range/strings
    rule: A string is compared with the bounds, both included, in the order of strings.
    target: orchestrator
  - id: community-core/functions.in_range/timestamps
    rule: A timestamp is compared with the bounds, both included, as an instant.
    target: orchestrator
  - id: community-core/functions.in_range/versions
    rule: A version is compared with the bounds, both included, field by field.
    target: orchestrator
  - id: community-core/functions.in_range/bad-range
    rule: A range without exactly two entries gives false.
    target: orchestrator
  - id: community-core/functions.in_range/other-types
    rule: Whether arguments that match no signature give false or an error.
    target: orchestrator
    unsettled: The description promises false for any other case, but such a call has no signature to run.

  - id: community-core/functions.in_range_strict/numbers
    rule: For an integer or a float, the result is whether it lies between the two bounds, neither included.
    target: orchestrator
  - id: community-core/functions.in_range_strict/strings
    rule: A string is compared with the bounds, neither included, in the order of strings.
    target: orchestrator
  - id: community-core/functions.in_range_strict/timestamps
    rule: A timestamp is compared with the bounds, neither included, as an instant.
    target: orchestrator
  - id: community-core/functions.in_range_strict/versions
    rule: A version is compared with the bounds, neither included, field by field.
    target: orchestrator
  - id: community-core/functions.in_range_strict/bad-range
    rule: A range without exactly two entries gives false.
    target: orchestrator
  - id: community-core/functions.in_range_strict/other-types
    rule: Whether arguments that match no signature give false or an error.
    target: orchestrator
    unsettled: The description promises false for any other case, but such a call has no signature to run.

  - id: community-core/functions.now/result
    rule: The result is the current time.
    target: orchestrator
  - id: community-core/functions.now/assignable
    rule: The result is a timestamp, so a timestamp property takes it and an integer property does not.
    target: orchestrator
  - id: community-core/functions.now/comparable
    rule: The result compares with other timestamps.
    target: orchestrator
  - id: community-core/functions.now/as-string
    rule: Whether a string property takes the result.
    target: orchestrator
    unsettled: The signature gives a timestamp, which the description calls a string.
  - id: community-core/functions.now/one-instant
    rule: Whether all calls in one template give the same instant.
    target: orchestrator
    unsettled: The profile does not say when the clock is read.

  - id: community-core/functions.generate_token/result
    rule: The result has exactly the given number of characters, each from the given set.
    target: orchestrator
  - id: community-core/functions.generate_token/unique
    rule: Two calls give different tokens, if the set and the length leave ample room.
    target: orchestrator
  - id: community-core/functions.generate_token/edges
    rule: What an empty set, or a length below 1, gives.
    target: orchestrator
    unsettled: The profile does not say.
