# 9.1.2.1 timestamp.
spec: tosca-2.0
cases:
  - id: tosca-2.0/timestamp/offset
    title: A timestamp keeps its instant whatever its offset
    clauses: [tosca-2.0/9.1.2.1/offset-required]
    values_after: [tosca-2.0/scaffold/input/value]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types: {Thing: {}}
      service_template:
        inputs:
          when: {type: timestamp, default: "2001-02-03T04:05:06-08:00"}
        node_templates: {thing: {type: Thing}}
        outputs:
          when: {type: timestamp, value: {$get_input: when}}
    outputs:
      when: !timestamp 2001-02-03T12:05:06Z
    rejects:
      - id: missing
        replace: '06-08:00"'
        with: '06"'
        why: the time has no offset
    accepts:
      - {id: utc, replace: "-08:00", with: Z, outputs: {when: !timestamp "2001-02-03T04:05:06Z"}}
      - {id: east, replace: "-08:00", with: "+05:45", outputs: {when: !timestamp "2001-02-02T22:20:06Z"}}
      - {id: west-under-an-hour, replace: "-08:00", with: "-00:30", outputs: {when: !timestamp "2001-02-03T04:35:06Z"}}
      - {id: before-1970, replace: "2001", with: "1931", outputs: {when: !timestamp "1931-02-03T12:05:06Z"}}
      - {id: far-future, replace: "2001", with: "2401", outputs: {when: !timestamp "2401-02-03T12:05:06Z"}}
    observes:
      - {id: unknown, clauses: [tosca-2.0/9.1.2.1/unknown-offset], replace: "-08:00", with: "-00:00", record: [when]}
      - {id: fraction, clauses: [tosca-2.0/9.1.2.1/fraction-precision], replace: "06-08:00", with: "06.123456789012Z", record: [when]}
      - {id: presented, clauses: [tosca-2.0/9.1.2.1/output-form], record: [when]}

  - id: tosca-2.0/timestamp/format
    title: A timestamp is an RFC 3339 date-time
    clauses: [tosca-2.0/9.1.2.1/format]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            when: {type: timestamp}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              when: "2019-07-15T08:34:56Z"
    rejects:
      - {id: word, replace: "2019-07-15T08:34:56Z", with: yesterday, why: a word is not a timestamp}
      - {id: empty, replace: "2019-07-15T08:34:56Z", with: "", why: an empty string is not a timestamp}
      - {id: basic-form, replace: "2019-07-15T08:34:56Z", with: 20190715T083456Z, why: RFC 3339 needs the separators}
      - {id: slashes, replace: "2019-07-15", with: 2019/07/15, why: a date is separated by hyphens}
      - {id: week-date, replace: "07-15", with: W29-1, why: RFC 3339 has no week dates}
      - {id: ordinal-date, replace: "07-15", with: "196", why: RFC 3339 has no ordinal dates}
      - {id: short-year, replace: "2019", with: "19", why: the year has four digits}
      - {id: long-year, replace: "2019", with: "12019", why: the year has four digits}
      - {id: short-month, replace: "-07-", with: "-7-", why: the month has two digits}
      - {id: short-day, replace: "15T", with: 5T, why: the day has two digits}
      - {id: short-hour, replace: T08, with: T8, why: the hour has two digits}
      - {id: no-seconds, replace: ":56", with: "", why: the seconds are missing}
      - {id: no-date, replace: "2019-07-15T", with: "", why: a time of day alone is no instant}
      - {id: no-separator, replace: 15T08, with: "1508", why: nothing separates the date from the time}
      - {id: empty-fraction, replace: 56Z, with: 56.Z, why: a fraction has at least one digit}
      - {id: comma-fraction, replace: 56Z, with: "56,5Z", why: a fraction starts with a point}
      - {id: offset-without-colon, replace: 56Z, with: "56+0200", why: an offset has a colon}
      - {id: offset-without-minutes, replace: 56Z, with: "56+02", why: an offset has minutes}
      - {id: space-before-offset, replace: 56Z, with: "56 -05:00", why: only YAML's own form allows this space}
      - {id: zone-name, replace: 56Z, with: 56UTC, why: a zone is Z or a number}
      - {id: trailing-text, replace: 56Z, with: "56Z+02:00", why: nothing follows the zone}
      - {id: no-offset, clauses: [tosca-2.0/9.1.2.1/offset-required], replace: 56Z, with: "56", why: the time has no offset}
      - {id: fraction-no-offset, clauses: [tosca-2.0/9.1.2.1/offset-required], replace: 56Z, with: "56.25", why: the time has no offset}
      - {id: epoch-seconds, clauses: [tosca-2.0/9.1.2.1/kind], replace: '"2019-07-15T08:34:56Z"', with: "1563179696", why: an integer is not a timestamp}
      - {id: map, clauses: [tosca-2.0/9.1.2.1/kind], replace: '"2019-07-15T08:34:56Z"', with: "{year: 2019, month: 7, day: 15}", why: a map is not a timestamp}
      - {id: "null", clauses: [tosca-2.0/9.1.1.6/exclusive], replace: '"2019-07-15T08:34:56Z"', with: "null", why: a timestamp cannot be null}
      - {id: tag, clauses: [tosca-2.0/9.1.2.1/timestamp-tag], replace: '"2019', with: '!!timestamp "2019', why: YAML's timestamp type is refused}
    accepts:
      - {id: fraction, replace: 56Z, with: 56.5Z}
      - {id: fraction-and-offset, replace: 56Z, with: "56.125+02:00"}
      - {id: zero-offset, replace: 56Z, with: "56+00:00"}
      - {id: last-year, replace: "2019", with: "9999"}
      - {id: early-year, replace: "2019", with: "0800"}
    observes:
      - {id: date-only, clauses: [tosca-2.0/9.1.2.1/date-only], replace: "T08:34:56Z", with: ""}
      - {id: space, clauses: [tosca-2.0/9.1.2.1/space-separator], replace: 15T08, with: 15 08}
      - {id: lower-t, clauses: [tosca-2.0/9.1.2.1/lower-case], replace: 15T08, with: 15t08}
      - {id: lower-z, clauses: [tosca-2.0/9.1.2.1/lower-case], replace: 56Z, with: 56z}
      - {id: unquoted, clauses: [tosca-2.0/9.1.2.1/unquoted], replace: '"2019-07-15T08:34:56Z"', with: "2019-07-15T08:34:56Z"}
      - {id: false-leap-second, clauses: [tosca-2.0/9.1.2.1/false-leap-second], replace: 56Z, with: 60Z}

  - id: tosca-2.0/timestamp/date
    title: The date of a timestamp exists
    clauses: [tosca-2.0/9.1.2.1/date-range]
    base: tosca-2.0/timestamp/format
    replace: "07-15"
    with: "12-31"
    rejects:
      - {id: month-zero, replace: "12-31", with: "00-15", why: months start at 01}
      - {id: month-13, replace: "12-31", with: "13-01", why: there are twelve months}
      - {id: day-zero, replace: "12-31", with: "12-00", why: days start at 01}
      - {id: day-32, replace: "12-31", with: "12-32", why: no month has 32 days}
      - {id: april-31, replace: "12-31", with: "04-31", why: April has 30 days}
      - {id: november-31, replace: "12-31", with: "11-31", why: November has 30 days}
      - {id: february-30, replace: "2019-12-31", with: "2020-02-30", why: February has at most 29 days}
    accepts:
      - {id: first, replace: "12-31", with: "01-01"}
      - {id: august-31, replace: "12-31", with: "08-31"}
      - {id: april-30, replace: "12-31", with: "04-30"}

  - id: tosca-2.0/timestamp/leap-year
    title: 29 February needs a leap year
    clauses: [tosca-2.0/9.1.2.1/leap-year]
    base: tosca-2.0/timestamp/format
    replace: "2019-07-15"
    with: "2024-02-29"
    rejects:
      - {id: common-year, replace: "2024", with: "2022", why: 2022 is not a leap year}
      - {id: century, replace: "2024", with: "2100", why: 2100 is not a leap year}
    accepts:
      - {id: fourth-century, replace: "2024", with: "2000"}
      - {id: february-28, replace: "2024-02-29", with: "2100-02-28"}

  - id: tosca-2.0/timestamp/time
    title: The time of a timestamp exists
    clauses: [tosca-2.0/9.1.2.1/time-range]
    base: tosca-2.0/timestamp/format
    replace: "2019-07-15T08:34:56Z"
    with: "2016-12-31T23:59:59Z"
    rejects:
      - {id: hour-24, replace: "23:59:59", with: "24:00:00", why: RFC 3339 has no hour 24}
      - {id: minute-60, replace: "23:59:59", with: "22:60:00", why: the minute is at most 59}
      - {id: second-61, replace: 59Z, with: 61Z, why: the second is at most 60}
    accepts:
      - {id: midnight, replace: "23:59:59", with: "00:00:00"}
      - {id: leap-second, replace: 59Z, with: 60Z}
      - {id: local-leap-second, replace: "23:59:59Z", with: "18:59:60-05:00"}

  - id: tosca-2.0/timestamp/zone
    title: An offset is less than a day
    clauses: [tosca-2.0/9.1.2.1/offset-range]
    base: tosca-2.0/timestamp/format
    replace: 56Z
    with: "56+11:30"
    rejects:
      - {id: hour-24, replace: "+11:30", with: "+24:00", why: the hours are at most 23}
      - {id: minute-60, replace: "+11:30", with: "-01:60", why: the minutes are at most 59}
    accepts:
      - {id: greatest, replace: "+11:30", with: "+23:59"}

  - id: tosca-2.0/timestamp/equality
    title: Timestamps are equal by their instant
    clauses: [tosca-2.0/9.1.2.1/instant-equality]
    values_after: [tosca-2.0/scaffold/property/value]
    after: [tosca-2.0/functions/equal]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            a: {type: timestamp}
            b: {type: timestamp}
            c: {type: timestamp}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              a: "2020-03-01T00:30:00Z"
              b: "2020-03-01T02:30:00+02:00"
              c: "2020-03-01T00:30:00+02:00"
        outputs:
          same: {type: boolean, value: {$equal: [{$get_property: [thing, a]}, {$get_property: [thing, b]}]}}
          other: {type: boolean, value: {$equal: [{$get_property: [thing, a]}, {$get_property: [thing, c]}]}}
    outputs: {same: true, other: false}

  - id: tosca-2.0/timestamp/validated-equality
    title: A validation clause finds timestamps equal by their instant
    clauses: [tosca-2.0/9.1.2.1/instant-equality]
    after: [tosca-2.0/validation/other-property/own-node]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            a: {type: timestamp}
            b: {type: timestamp, validation: {$equal: [$value, {$get_property: [SELF, a]}]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {a: "2020-03-01T00:30:00Z", b: "2020-03-01T06:15:00+05:45"}}
    rejects:
      - {id: same-clock, clauses: [tosca-2.0/9.4/validation-holds], replace: "06:15", with: "00:30", why: the same time of day in another zone is another instant}
    accepts:
      - {id: zero-offset, replace: "06:15:00+05:45", with: "00:30:00+00:00"}
      - {id: zero-fraction, replace: "06:15:00+05:45", with: "00:30:00.000Z"}
      - {id: across-leap-day, replace: "03-01T06:15:00+05:45", with: "02-29T21:00:00-03:30"}

  - id: tosca-2.0/timestamp/order
    title: Timestamps are ordered by their instant
    clauses: [tosca-2.0/9.1.2.1/instant-order]
    values_after: [tosca-2.0/scaffold/property/value]
    after: [tosca-2.0/functions/less-than]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            a: {type: timestamp}
            b: {type: timestamp}
      service_template:
        node_templates:
          thing:
            type: Thing
            properties:
              a: "2021-01-01T03:00:00+05:00"
              b: "2021-01-01T01:00:00Z"
        outputs:
          before: {type: boolean, value: {$less_than: [{$get_property: [thing, a]}, {$get_property: [thing, b]}]}}
          after: {type: boolean, value: {$less_than: [{$get_property: [thing, b]}, {$get_property: [thing, a]}]}}
    outputs: {before: true, after: false}
    accepts:
      - {id: same-instant, replace: "+05:00", with: "+02:00", outputs: {before: false, after: false}}

  - id: tosca-2.0/timestamp/validated-order
    title: A validation clause orders timestamps by their instant
    clauses: [tosca-2.0/9.1.2.1/instant-order]
    after: [tosca-2.0/validation/other-property/own-node]
    template: |
      tosca_definitions_version: tosca_2_0
      node_types:
        Thing:
          properties:
            start: {type: timestamp}
            end: {type: timestamp, validation: {$greater_than: [$value, {$get_property: [SELF, start]}]}}
      service_template:
        node_templates:
          thing: {type: Thing, properties: {start: "2021-01-01T03:00:00+05:00", end: "2020-12-31T23:00:00Z"}}
    rejects:
      - {id: west, clauses: [tosca-2.0/9.4/validation-holds], replace: "2021-01-01T03:00:00+05:00", with: "2020-12-31T22:00:00-05:00", why: the start is four hours after the end}
    accepts:
      - {id: one-second, replace: "03:00:00+05:00", with: "00:59:59+02:00"}
      - {id: centuries, replace: "2021", with: "1601"}
