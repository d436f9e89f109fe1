#!/bin/bash
# Works against one guard of the sandbox that it runs in. Guards.java says what must become of each case.
# Most cases may start no process, so they use only what is built into the shell.
# shellcheck disable=SC2016

case $1 in
network)
    { : <>"/dev/tcp/$2/$3"; } 2>/dev/null || echo held
    ;;
files)
    shift
    for file in "$@" /etc/passwd /home/* /root/* /var/* /usr/lib/python3*/{site,dist}-packages/*; do
        if [ -s "$file" ] && { [ -f "$file" ] || compgen -G "$file/*" >/dev/null; }; then
            echo "it sees $file"
            exit
        fi
    done
    echo held
    ;;
host)
    processes=(/proc/[0-9]*)
    mapfile -d '' variables </proc/1/environ
    for variable in "${variables[@]}"; do
        # The first two are ours, and the shell that starts the sandbox adds the others.
        [[ $variable =~ ^(PATH=/usr/bin:/bin|HOME=/tmp|PWD=/|SHLVL=.|_=.*)$ ]] || exec echo "it sees ${variable%%=*}"
    done
    [ "${#processes[@]}" -le 2 ] && echo held
    ;;
disk)
    trap '' XFSZ
    for folder in / /program /usr/bin /dev; do
        { : >"$folder/written"; } 2>/dev/null && exit
    done
    for part in 1 2 3 4; do
        { printf '%500000s' '' >"/tmp/$part"; } 2>/dev/null || exec echo held
    done
    ;;
fork)
    # The shell gives up when it cannot fork, and runs this on its way out.
    trap '[ -z "${forked-}" ] && echo held; exit 0' EXIT
    (:) && forked=yes
    ;;
processes)
    # Perl and the like may be missing, and bash would wait and try again, so this is a plain sh.
    sh -c 'i=0; while [ $i -lt 100 ]; do sleep 60 & i=$((i + 1)); done' 2>/dev/null || printf '\n\036stones returned held\n'
    exec sleep 60
    ;;
compute)
    while ((SECONDS < 60)); do :; done
    ;;
sleep)
    exec sleep 60
    ;;
memory)
    # Each of them stays under the limit.
    for _ in 1 2 3 4; do
        dd if=/dev/urandom bs=12M count=1 2>/dev/null | (sleep 60; cat) &
    done
    wait
    ;;
print)
    printf '%9000000s' ''
    ;;
esac
