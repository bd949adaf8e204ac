function __tosca_conform_candidates
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l program (realpath -- (command -s $words[1]))
    set -l candidates (dirname -- $program)/../share/tosca-conform/scripts/candidates
    $candidates $program $words[2..] "$current"
end
complete -c tosca-conform -a '(__tosca_conform_candidates)'
