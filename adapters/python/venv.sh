# shellcheck shell=bash
# Sourced by the install steps of a processor that comes from pip: makes the current directory a virtual environment.
# PYTHON names another interpreter than python3.

if ! "${PYTHON:-python3}" -c 'import ensurepip' 2>/dev/null; then
    echo "${PYTHON:-python3} cannot make a virtual environment; on Debian and Ubuntu, install python3-venv" >&2
    exit 1
fi
"${PYTHON:-python3}" -m venv .

pip_install() {
    bin/python -I -m pip install --quiet --disable-pip-version-check --no-warn-conflicts --use-pep517 "$@"
}

# Python has no distutils from 3.12 on, and newer releases of setuptools have no pkg_resources. This has both.
# shellcheck disable=SC2034 # The install steps use it.
PKG_RESOURCES='setuptools<81'

# pip can succeed with packages that this Python cannot import. With no request, the worker imports them and exits.
check_worker() {
    env -u PYTHONPATH HOME="$PWD" bin/python -B -Wignore "$(dirname "$0")/../python/tosca_conform_worker.py" \
        "$(dirname "$0")/worker.py" </dev/null
}
