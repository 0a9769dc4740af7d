#!/usr/bin/env bash
# Drives the real window and the real file dialog under Xvfb.
# Needs Debian's xvfb, openbox, xdotool and zenity.    Usage: tests/window.sh BINARY
set -euo pipefail
binary=$(realpath "$1")
judge=$(realpath "$(dirname "$0")/../assets/judge")
work=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$work"' EXIT
cd "$work"

# Retries a command for up to a minute.
eventually() {
    for _ in $(seq 300); do "$@" >/dev/null 2>&1 && return; sleep 0.2; done
    echo "window test failed: never came true: $*" >&2
    exit 1
}

focus() {
    eventually xdotool search --onlyvisible "$@"
    eventually timeout 5 xdotool windowactivate --sync "$(xdotool search --onlyvisible "$@" | tail -1)"
    sleep 1
}

start_app() {
    "$binary" "$@" &
    app=$!
    started+=("$app")
    focus --name Vivarium
}

# Presses the shortcut that opens a dialog, then the one that selects its path field, and types the path.
answer_dialog() {
    xdotool key "$1"
    focus --class zenity
    xdotool key "$2" type --delay 20 "$3"
    sleep 1
    xdotool key Return
}

Xvfb -displayfd 3 -screen 0 1400x900x24 -nolisten tcp 3>display 2>/dev/null &
started+=($!)
eventually test -s display
DISPLAY=":$(cat display)"
export DISPLAY HOME=$work DBUS_SESSION_BUS_ADDRESS=disabled: NO_AT_BRIDGE=1
unset WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME
openbox 2>/dev/null &
started+=($!)
eventually xdotool get_num_desktops

"$binary" convert "$judge/P34911.in" --case 2 -o case.txt
"$binary" run case.txt -o expected.txt
start_app
answer_dialog ctrl+o ctrl+l "$work/case.txt"
focus --name 'case.txt.*Vivarium'
answer_dialog ctrl+e ctrl+a "$work/history.txt"
eventually cmp history.txt expected.txt

focus --name Vivarium
xdotool key space
"$binary" convert <("$binary" run expected.txt --turns 1 --final 2>/dev/null) -o turn1.txt
eventually sh -c 'xdotool key ctrl+s; sleep 0.5; cmp case.txt turn1.txt'

# Unsaved work outlives a real kill: Delete clears the board, and after the restart Enter answers "Recover".
xdotool key Delete
eventually sh -c 'ls .local/share/vivarium/recovery/*.recovery'
kill -9 "$app"
wait "$app" 2>/dev/null || true
start_app
eventually sh -c 'xdotool key Return; sleep 2; xdotool search --name "[*]case.txt"'
xdotool key ctrl+s
eventually sh -c "'$binary' info case.txt | grep '4 × 3.*total life 0$'"
eventually sh -c '! ls .local/share/vivarium/recovery/*.recovery'

echo "window: 3 passed, 0 failed"
