#!/usr/bin/env bash
# The Windows program under Wine: its output, its icon, its console and its window.
# Usage: windows.sh WINDOWS_BINARY OWN_BINARY SCREENSHOT
set -euo pipefail
exe=$(realpath "$1")
own=$(realpath "$2")
screenshot=$(realpath "$3")
source "$(dirname "$0")/../desktop.sh"
source "$project/tests/systems/wine.sh"
source "$project/tests/systems/same-results.sh"
cp "$exe" vivarium.exe
cp "$judge/P34911.in" sample.in

echo "the judge's output is the same, byte for byte, from a file and from a pipe"
wine vivarium.exe run sample.in | cmp - "$judge/P34911.out"
wine vivarium.exe run - <sample.in | cmp - "$judge/P34911.out"
same_results "$own" wine vivarium.exe

echo "a tested program is judged, and ended with its children"
verdict_of() {
    x86_64-w64-mingw32-gcc -include windows.h -include stdio.h -x c -o "$1.exe" - <<<"$2"
    { wine vivarium.exe test "$1.exe" --count 1 --time-limit 1 --json 2>/dev/null || true; } | cut -d'"' -f4
}
test "$(verdict_of wrong 'int main() { puts("    gos 77"); }')" = wrong
test "$(verdict_of fails 'int main() { return 3; }')" = crash
test "$(verdict_of sleeper 'int main(int count, char **words) {
    char line[999];
    sprintf(line, "\"%s\" child", words[0]);
    if (count == 1 && WinExec(line, SW_HIDE) < 32) return 1;
    Sleep(600000);
}')" = timeout
eventually not pgrep -f 'sleeper[.]exe'

echo "it has its icon"
wrestool --extract --type=group_icon vivarium.exe >found.ico
icotool --extract --index=6 -o found.png found.ico
icotool --extract --index=6 -o expected.png "$project/assets/vivarium.ico"
cmp found.png expected.png

echo "it prints to the console that it is run from"
in_console 'vivarium.exe --version' | grep -aF "$("$own" --version | cut -d' ' -f2)" >/dev/null
in_console 'vivarium.exe run absent.txt' | grep -aF absent.txt >/dev/null

echo "a double click opens the window, and no console"
x86_64-w64-mingw32-objdump -p vivarium.exe | grep 'Subsystem.*Windows GUI' >/dev/null
"$own" convert sample.in --case 2 -o case.txt
wine start vivarium.exe case.txt
titled case.txt
test "$(wmctrl -l | wc -l)" = 1
import -window root "$screenshot"

echo "the window saves through the system's dialog"
press ctrl+shift+s
focus --name '^Save'
press Home shift+End
xdotool type --delay 50 'Z:'"${work//\//\\}"'\saved.txt'
press Return
titled saved.txt
cmp saved.txt case.txt

echo "saving an edit replaces that file"
press ctrl+d
titled '[*]saved.txt'
press ctrl+s
titled saved.txt
test "$("$own" info saved.txt --json | wc -l)" = 2

echo "windows: passed"
