# shellcheck shell=bash
# shellcheck source=adapters/python/venv.sh
source "$(dirname "$0")/../python/venv.sh"

if ! bin/python -c 'import sys; sys.exit(sys.version_info >= (3, 14))' && [[ $1 == 1.[0-2].* ]]; then
    echo "Unfurl $1 does not run on Python 3.14 or later; set PYTHON to an older interpreter" >&2
    exit 1
fi
pip_install "unfurl==$1"
check_worker
