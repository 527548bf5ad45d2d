# shellcheck shell=bash
# For scripts that run programs under Wine.

# start_wine FOLDER makes a new Windows there.
start_wine() {
    export WINEPREFIX=$1 WINEDEBUG=-all LC_ALL=C.UTF-8
    # Without these, a new prefix would offer to download .NET and a browser, and add desktop menus.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    mkdir "$1"
    # The server stays, or else it would start anew for each command.
    wineserver --persistent
    started_wine=$1
    wine wineboot --init >"$1.log" 2>&1 || { cat "$1.log" >&2 && return 1; }
}

stop_wine() {
    [ -z "${started_wine:-}" ] || { wineserver --kill && wineserver --wait; } || true
}
