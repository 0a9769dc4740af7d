#!/usr/bin/env bash
# Uses the Windows zip, and installs and removes the installer, under Wine.    Usage: windows-packages.sh ZIP MSI
set -euo pipefail
zip=$(realpath "$1")
msi=$(realpath "$2")
source "$(dirname "$0")/../desktop.sh"
source "$project/tests/systems/wine.sh"
cp "$judge/P34911.in" sample.in
cp "$msi" vivarium.msi

echo "the zip runs where it is unpacked"
unzip -q "$zip"
for file in LICENSE.txt THIRD-PARTY.txt vivarium.1 completions/vivarium.ps1 README.md docs/window.md; do
    test -s "Vivarium/$file"
done
wine Vivarium/vivarium.exe run sample.in | cmp - "$judge/P34911.out"
x86_64-w64-mingw32-objdump -p Vivarium/vivarium.com | grep 'Subsystem.*Windows CUI' >/dev/null
wine Vivarium/vivarium.com run sample.in | cmp - "$judge/P34911.out"

installed() {
    find "$WINEPREFIX/drive_c" -ipath "$1" | grep -q .
}

users_path() {
    wine reg query 'HKCU\Environment' /v PATH | tr -d '\r' | sed -n 's/.*REG_[A-Z_]* *//p'
}

echo "the installer adds its folder to the user's PATH"
wine reg add 'HKCU\Environment' /v PATH /d 'C:\Own' /f >/dev/null
wine msiexec /i vivarium.msi /quiet
[[ $(users_path) == 'C:\Own;'*'\Programs\Vivarium'\\ ]]
wine cmd /c 'vivarium run sample.in' | cmp - "$judge/P34911.out"

echo "it adds the menu entry, and a double click opens each kind of file"
installed '*/Start Menu/Programs/Vivarium.lnk'
# Windows merges the user's classes with the machine's. Wine 8 reads only the machine's.
wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
cp "$project/assets/library/acorn.rle" .
wine Vivarium/vivarium.com convert acorn.rle -o lesson.vivarium
for file in acorn.rle lesson.vivarium; do
    wine start $file
    titled $file
    wmctrl -c $file
    eventually not xdotool search --onlyvisible --name Vivarium
done

echo "it leaves nothing behind"
wine msiexec /x vivarium.msi /quiet
not installed '*/Programs/Vivarium*'
# Wine leaves the separator behind.
[[ $(users_path | tr -d ';') == 'C:\Own' ]]
not wine reg query 'HKCU\Software\Classes\Vivarium.Project' >/dev/null 2>&1

echo "windows packages: passed"
