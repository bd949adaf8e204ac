# shellcheck shell=bash
# What scripts/run, scripts/test and .ci/run share.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
build=${TOSCA_CONFORM_BUILD:-$root/build}

# shellcheck disable=SC2034 # used by the scripts that source this file
build_packages=(build-essential cmake ninja-build pkg-config libglib2.0-dev libyaml-dev libjansson-dev libxml2-dev
    libarchive-dev libpcre2-dev libcurl4-openssl-dev libmicrohttpd-dev)

fail() {
    echo "${0##*/}: $1" >&2
    exit 2
}

# Installs those of the named Debian packages that are missing. Elsewhere, the build says what it lacks.
install_packages() {
    command -v dpkg-query >/dev/null || return 0
    local missing=() package as_root=()
    for package; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "ask an administrator to run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    { "${as_root[@]}" apt-get -qq update &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "${missing[@]}"; } \
        </dev/null >&2 || fail "cannot install ${missing[*]}"
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || fail "$output"
}

# Builds one target.
build_project() {
    local generator=(-G Ninja)
    [[ -e $build/CMakeCache.txt ]] && generator=() || echo "Building in $build" >&2
    quietly cmake -S "$root" -B "$build" "${generator[@]}"
    quietly cmake --build "$build" --parallel "$(nproc)" --target "$1"
}
