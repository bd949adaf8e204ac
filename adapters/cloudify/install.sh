# shellcheck shell=bash
# shellcheck source=adapters/python/venv.sh
source "$(dirname "$0")/../python/venv.sh"

pip_install "cloudify-common[dispatcher]==$1" "$PKG_RESOURCES"
