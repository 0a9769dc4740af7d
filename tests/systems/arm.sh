#!/usr/bin/env bash
# The Arm program, under qemu, must write what this machine's program writes.    Usage: arm.sh ARM_BINARY OWN_BINARY
set -euo pipefail
arm=$(realpath "$1")
own=$(realpath "$2")
source "$(dirname "$0")/../desktop.sh"
source "$project/tests/systems/same-results.sh"

qemu-aarch64 "$arm" run "$judge/P34911.in" | cmp - "$judge/P34911.out"
same_results "$own" qemu-aarch64 "$arm"
echo "arm: passed"
