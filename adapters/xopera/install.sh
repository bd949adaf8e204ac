# shellcheck shell=bash
# shellcheck source=adapters/python/venv.sh
source "$(dirname "$0")/../python/venv.sh"

# The releases' own requirements name a PyYAML that no longer builds and the whole Ansible distribution.
pip_install --no-deps "opera==$1"
# From 0.7.0 on, the parser is a package of its own.
if [[ $1 != 0.[0-6].* ]]; then
    pip_install --no-deps opera-tosca-parser==0.2.2
fi
pip_install 'PyYAML>=6' shtab ansible-core "$PKG_RESOURCES"
check_worker
