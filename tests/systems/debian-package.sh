#!/usr/bin/env bash
# Installs the Debian package, uses it, and removes it. Run it as root.    Usage: debian-package.sh PACKAGE
set -euo pipefail
package=$(realpath "$1")
source "$(dirname "$0")/../desktop.sh"
export PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive
if dpkg -s vivarium >/dev/null 2>&1; then
    echo "Vivarium is already installed, and this test would remove it" >&2
    exit 2
fi
trap 'dpkg --purge vivarium >/dev/null 2>&1; clear_up' EXIT

type_of() {
    gio info --attributes standard::content-type "$1" | sed -n 's/.*content-type: //p'
}

echo "it installs, and runs the sample"
# Some container images are set to leave out manual pages and documents.
apt-get install --yes -qq --no-install-recommends -o Dpkg::Options::='--path-include=/usr/share/*' "$package" >/dev/null
vivarium run "$judge/P34911.in" | cmp - "$judge/P34911.out"

echo "it has the icon, the menu entry and the associations"
cmp /usr/share/icons/hicolor/256x256/apps/vivarium.png "$project/assets/vivarium.png"
desktop-file-validate /usr/share/applications/vivarium.desktop
cp "$project/assets/library/acorn.rle" .
vivarium convert acorn.rle -o acorn.vivarium
for file in acorn.rle acorn.vivarium; do
    gio mime "$(type_of $file)" | grep '^Default.*vivarium.desktop' >/dev/null
done

echo "it has the manual page, the completions and the licences"
man vivarium | grep 'VIVARIUM CENSUS' >/dev/null
bash -c 'source /usr/share/bash-completion/completions/vivarium && complete -p vivarium' >/dev/null
test -s /usr/share/zsh/vendor-completions/_vivarium
test -s /usr/share/fish/vendor_completions.d/vivarium.fish
cmp /usr/share/doc/vivarium/copyright "$project/LICENSE"
for name in eframe 'Inter Project Authors' Lucide; do
    grep -q "$name" /usr/share/doc/vivarium/THIRD-PARTY.txt
done

echo "it leaves nothing behind"
dpkg --listfiles vivarium | grep -i vivarium >installed
apt-get remove --yes -qq vivarium >/dev/null
while read -r path; do not test -e "$path"; done <installed
not grep -rq vivarium /usr/share/mime/globs2 /usr/share/applications

echo "debian package: passed"
