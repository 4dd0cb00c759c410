# shellcheck shell=bash
# The program itself knows its commands, their options and the options' words.

_pixtally() {
    # COMP_WORDS is cut at every = and : too.
    local line=${COMP_LINE:0:COMP_POINT} word
    local -a words
    read -ra words <<<"$line"
    [[ $line == *[[:space:]] ]] && words+=("")
    local typed=${words[-1]}
    COMPREPLY=()
    while read -r word; do
        # Bash replaces only the end of what was typed, which it gives as $2.
        COMPREPLY+=("${word:${#typed}-${#2}}")
    done < <("${1/#\~/$HOME}" --complete "${words[@]:1}" 2>/dev/null)
    [[ ${COMPREPLY[*]} != *: ]] || compopt -o nospace 2>/dev/null
    # The first word may be a file for the window too.
    if ((${#words[@]} == 2 && ${#COMPREPLY[@]} > 0)) && [[ $typed != -* ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
    fi
}

complete -o default -F _pixtally pixtally
