#!/usr/bin/env bash
# Installs the last commit from its git URL, and the crate as it is packaged.    Usage: cargo-install.sh BUILD_FOLDER
set -euo pipefail
build=$(mkdir -p "$1" && realpath "$1")
project=$(realpath "$(dirname "$0")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

installs() {
    cargo install --quiet --locked --force --root root --target-dir "$build" "$@"
    root/bin/vivarium run "$project/assets/judge/P34911.in" | cmp - "$project/assets/judge/P34911.out"
}

installs --git "file://$project" vivarium
cargo package --quiet --locked --allow-dirty --no-verify --manifest-path "$project/Cargo.toml" --target-dir .
tar --extract --file package/vivarium-*.crate
installs --path vivarium-*

echo "cargo install: passed"
