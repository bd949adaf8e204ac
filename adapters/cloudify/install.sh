# shellcheck shell=bash
# shellcheck source=adapters/python/venv.sh
source "$(dirname "$0")/../python/venv.sh"

pip_install "cloudify-common[dispatcher]==$1" "$PKG_RESOURCES" 'legacy-cgi; python_version >= "3.13"'
check_worker
