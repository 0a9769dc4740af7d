# shellcheck shell=bash disable=SC2154
# A new Windows of its own, under Wine, on the display of desktop.sh.

start_display
# Without these two libraries Wine offers no downloads, and without the menu builder it leaves the desktop alone.
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver --kill || true; clear_up' EXIT
mkdir "$WINEPREFIX"
wineserver --persistent
wine wineboot --init 2>/dev/null

# Rust's standard library draws random bytes through a function that Windows 10 has and Wine 8 lacks.
x86_64-w64-mingw32-gcc -shared -x c -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" - <<'END'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
END

# Prints what a command line shows in a console, which is not the same as a pipe.
in_console() {
    script --quiet --command "wine cmd /c $1" /dev/null </dev/null || true
}
