- id: leaklint
  name: leaklint
  description: Finds memory leaks and allocation churn in Android sources.
  entry: leaklint check
  language: rust
  types_or: [java, kotlin]
  # One process reads the project once and uses every core.
  require_serial: true

- id: leaklint-fix
  name: leaklint --fix
  description: Applies the safe fixes, and reports what is left.
  entry: leaklint check --fix
  language: rust
  types_or: [java, kotlin]
  require_serial: true
