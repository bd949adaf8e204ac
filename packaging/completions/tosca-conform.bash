# shellcheck shell=bash
_tosca_conform() {
    local program word
    program=$(realpath -- "$(type -P -- "$1")" 2>/dev/null) || return
    COMPREPLY=()
    while read -r word; do
        [[ $word == "$2"* ]] && COMPREPLY+=("$word")
    done < <("${program%/*}/../share/tosca-conform/scripts/candidates" "$program" "${COMP_WORDS[@]:1:COMP_CWORD}")
}
complete -o default -F _tosca_conform tosca-conform
