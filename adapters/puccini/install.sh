# shellcheck shell=bash
# shellcheck source=adapters/python/venv.sh
source "$(dirname "$0")/../python/venv.sh"

# Only the wheel's shared library is used, so the Python that the wheel was made for need not be this one.
pip_install --no-deps --only-binary :all: --python-version 3.11 --target wheel "puccini==$1"
test -f wheel/puccini/libpuccini.so
