# shellcheck shell=bash
manifest=$(dirname "$0")/Cargo.toml

if ! grep -qF "puccini-tosca = { version = \"=$1\"" "$manifest"; then
    echo "Rust Puccini's API changes with each release, and the plugin is not written for $1" >&2
    exit 1
fi
if ! command -v cargo >/dev/null; then
    echo "cargo is missing; install a current Rust toolchain" >&2
    exit 1
fi

PUCCINI_VERSION=$1 cargo build --quiet --release --locked --manifest-path "$manifest" --target-dir target
mv target/release/libpuccini_rs.so .
rm -rf target
