# shellcheck shell=bash disable=SC2034
# What the tests of real programs share: a folder to work in, a display of their own, and a keyboard.

project=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
judge=$project/assets/judge
work=$(mktemp -d)
started=()
clear_up() {
    kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$work"
}
trap clear_up EXIT
set -o errtrace
trap 'echo "${BASH_SOURCE[0]} failed at line $LINENO" >&2' ERR
cd "$work" || exit
export HOME=$work DBUS_SESSION_BUS_ADDRESS=disabled: NO_AT_BRIDGE=1 LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME

not() {
    ! "$@"
}

# Retries a command for up to a minute.
eventually() {
    for _ in $(seq 300); do "$@" >/dev/null 2>&1 && return; sleep 0.2; done
    echo "$0 failed: never came true: $*" >&2
    exit 1
}

start_display() {
    Xvfb -displayfd 3 -screen 0 1400x900x24 -nolisten tcp 3>display 2>/dev/null &
    started+=($!)
    eventually test -s display
    DISPLAY=":$(cat display)"
    export DISPLAY
    openbox >/dev/null 2>&1 &
    started+=($!)
    eventually xdotool get_num_desktops
}

focus() {
    eventually xdotool search --onlyvisible "$@"
    eventually timeout 5 xdotool windowactivate --sync "$(xdotool search --onlyvisible "$@" | tail -1)"
    sleep 1
}

titled() {
    focus --name "^$1 .* Vivarium"
}

# One at a time, as a person would: some keys act on what the one before has put on screen.
press() {
    for key in "$@"; do xdotool key "$key"; sleep 0.3; done
}

# Presses the shortcut that opens a dialog, then the one that selects its path field, and types the path.
answer_dialog() {
    xdotool key "$1"
    focus --class zenity
    xdotool key "$2" type --delay 20 "$3"
    sleep 1
    xdotool key Return
}
