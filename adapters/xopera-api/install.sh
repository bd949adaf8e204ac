# shellcheck shell=bash
# shellcheck source=adapters/python/venv.sh
source "$(dirname "$0")/../python/venv.sh"

# The releases' own requirements name a PyYAML that no longer builds and the whole Ansible distribution.
pip_install --no-deps "opera-api==$1" opera==0.6.9
pip_install connexion==2.13.0 'flask<2.3' 'PyYAML>=6' python-dateutil six shtab tornado "$PKG_RESOURCES"
