name: puccini
description: Go Puccini's shared library, from its makers' wheel
transport: in-process
install: 0.21.0
library: "{lib}/puccini.so"
config:
  library: "{installed}/wheel/puccini/libpuccini.so"
env: {GOGC: "400", GOMAXPROCS: "1"}  # Each runtime lives for one case, beside other jobs.
