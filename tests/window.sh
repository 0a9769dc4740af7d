#!/usr/bin/env bash
# Drives the real window and the real file dialog under Xvfb.
# Needs Debian's xvfb, openbox, xdotool, wmctrl and zenity.    Usage: tests/window.sh BINARY
set -euo pipefail
binary=$(realpath "$1")
source "$(dirname "$0")/desktop.sh"
data=$work/.local/share/vivarium

start_app() {
    "$binary" &
    app=$!
    started+=("$app")
    focus --name Vivarium
}

kill_and_restart() {
    kill -9 "$app"
    wait "$app" 2>/dev/null || true
    start_app
}

has_recovery_file() {
    grep -q cases "$data"/recovery/*.vivarium
}

start_display

echo "a file opens, and its history is exported"
"$binary" convert "$judge/P34911.in" --case 2 -o case.txt
"$binary" run case.txt -o expected.txt
start_app
answer_dialog ctrl+o ctrl+l "$work/case.txt"
titled case.txt
answer_dialog ctrl+e ctrl+a "$work/history.txt"
eventually cmp history.txt expected.txt

echo "running is no edit"
# Saving puts a new file in the old one's place, so a second name for the old one tells when that has happened.
ln case.txt original.txt
titled case.txt
press space ctrl+s
eventually not test case.txt -ef original.txt
cmp case.txt original.txt

echo "a project of three cases, with a colour and a later edit, is all there after a kill"
# Escape takes the notice away. Then Tab passes the menus, the tab, the size and the rule, to the first species' button.
press Home Escape
for _ in $(seq 24); do press Tab; done
# The sixth swatch is #d0160c.
press space Tab Tab Tab Tab Tab Tab space Escape Escape
titled '[*]case.txt'
press ctrl+d ctrl+5 ctrl+d Prior Prior space space space space k x k ctrl+s
# Save asks what to do with the edit at turn 4, and Enter answers "Save as a project".
answer_dialog Return ctrl+a "$work/lesson.vivarium"
titled lesson.vivarium
test "$(grep -c '"start"' lesson.vivarium)" = 3
grep -m1 '"colour"' lesson.vivarium | grep -q '#d0160c'
grep -A1 '"turn": 4' lesson.vivarium | grep -q '"kind": "paint"'
grep -q '"shown": 4' lesson.vivarium
cmp case.txt original.txt
eventually sh -c "grep lesson.vivarium '$data'/tabs/*.json"
eventually not has_recovery_file
kill_and_restart
titled lesson.vivarium
answer_dialog ctrl+shift+s ctrl+a "$work/again.vivarium"
titled again.vivarium
cmp lesson.vivarium again.vivarium

echo "unsaved work outlives a kill"
press ctrl+d
eventually has_recovery_file
kill_and_restart
titled '[*]again.vivarium'
press ctrl+s
titled again.vivarium
test "$(grep -c '"start"' again.vivarium)" = 4
eventually not has_recovery_file

echo "SIGTERM closes the window in good order, and keeps the last edit"
xdotool key ctrl+d sleep 0.2
kill -TERM "$app"
wait "$app"
start_app
titled '[*]again.vivarium'
press ctrl+s
titled again.vivarium
test "$(grep -c '"start"' again.vivarium)" = 5
eventually not has_recovery_file

echo "closing a minimised window asks first"
cp again.vivarium before.vivarium
window=$(xdotool getactivewindow)
press k Left x
xdotool windowminimize --sync "$window"
wmctrl -i -c "$window"
eventually has_recovery_file
# The window comes back by itself with the question, and Enter answers "Save".
titled '[*]again.vivarium'
press Return
eventually not kill -0 "$app"
wait "$app"
not cmp -s again.vivarium before.vivarium
not has_recovery_file 2>/dev/null

echo "window: 6 passed, 0 failed"
