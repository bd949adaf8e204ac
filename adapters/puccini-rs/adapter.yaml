name: puccini-rs
description: Rust Puccini's compiler, built without its Wasm functions
transport: in-process
install: 0.0.4
library: "{installed}/libpuccini_rs.so"
