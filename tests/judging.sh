# shellcheck shell=bash
# What the tests of judging share. It copies VIVARIUM and the solutions into a new working folder.
# Usage: source tests/judging.sh VIVARIUM
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT
cp "$1" "$(dirname "$0")"/solutions/* "$(dirname "$0")/../assets/examples/life.txt" "$work"
vivarium=$work/$(basename "$1")
cd "$work" || exit
chmod 777 .
# The command through which Vivarium is run, to change its user or its environment.
as=()

fail() { echo "FAILED: $*" >&2; exit 1; }

# expect TEXT ARGUMENT...: the program's answer, on either stream, holds TEXT.
expect() {
    local said
    said=$("${as[@]}" "$vivarium" "${@:2}" 2>&1) || true
    [[ $said == *"$1"* ]] || fail "vivarium ${*:2}: expected $1 in: $said"
}
