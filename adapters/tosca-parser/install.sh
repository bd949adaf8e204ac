# shellcheck shell=bash
# shellcheck source=adapters/python/venv.sh
source "$(dirname "$0")/../python/venv.sh"

pip_install "tosca-parser==$1" "$PKG_RESOURCES"
check_worker
