# shellcheck shell=bash disable=SC2034
# Debian's packages, for the scripts beside this one.

# A display with a window manager and a file dialog, and the libraries that the window loads.
desktop_packages=(xvfb openbox xdotool wmctrl zenity libx11-6 libx11-xcb1 libxcursor1 libxi6 libxrender1
    libxkbcommon0 libxkbcommon-x11-0 libgl1 libgl1-mesa-dri)

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}
