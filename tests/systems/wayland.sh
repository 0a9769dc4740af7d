#!/usr/bin/env bash
# The window as a Wayland client under Weston. Usage: wayland.sh BINARY SCREENSHOT
set -euo pipefail
binary=$(realpath "$1")
screenshot=$(realpath "$2")
source "$(dirname "$0")/../desktop.sh"
export XDG_RUNTIME_DIR=$work
"$binary" convert "$judge/P34911.in" --case 2 -o case.txt

# Weston 10 draws with OpenGL here, since its pixman renderer can crash when a client enlarges its pool of buffers.
start_weston() {
    local socket=$1
    shift
    weston --no-config --idle-time=0 --width=1400 --height=900 --socket="$socket" "$@" 2>/dev/null &
    started+=($!)
    eventually test -S "$socket"
    export WAYLAND_DISPLAY=$socket
}

start_app() {
    env -u DISPLAY "$binary" "$@" &
    app=$!
    started+=("$app")
}

# The ecosystem's first species has this colour, and nothing of Weston's has.
shows_the_board() {
    rm -f wayland-screenshot*.png
    weston-screenshooter
    mv wayland-screenshot*.png shot.png
    convert shot.png -format %c histogram:info: | grep -i "$first_colour" >/dev/null
}
"$binary" convert case.txt -o case.vivarium
first_colour=$(grep -m1 '"colour"' case.vivarium | grep -o '#[0-9a-f]\{6\}' | head -1)

echo "the window opens under headless Weston"
start_weston headless --backend=headless-backend.so --use-gl --debug
not shows_the_board
start_app case.txt
eventually shows_the_board
cp shot.png "$screenshot"
kill "$app"
wait "$app" || true
rm -rf .local

# winit reports no dropped files on Wayland. Headless Weston has no keyboard, so this one shows itself on an X display.
echo "a file is opened and saved by keyboard alone"
start_display
unset WAYLAND_DISPLAY
start_weston nested --backend=x11-backend.so --debug
focus --class weston
start_app
opens_a_dialog() {
    press "$1"
    sleep 1
    pgrep --parent "$app" zenity
}
answer() {
    eventually opens_a_dialog "$1"
    sleep 3
    press "$2"
    xdotool type --delay 30 "$3"
    sleep 1
    press Return
}
answer ctrl+o ctrl+l "$work/case.txt"
eventually shows_the_board
answer ctrl+shift+s ctrl+a "$work/lesson.vivarium"
eventually "$binary" convert lesson.vivarium -o saved.txt
cmp saved.txt case.txt

echo "wayland: passed"
