#!/usr/bin/env bash
# Tries `test`, `grade` and `cases` with each real compiler. Tries each guard as the current user,
# and from root again as an ordinary user.
# The guards are aimed only at files and local servers that this script sets up.
# Usage: tests/compilers.sh VIVARIUM
set -euo pipefail
source "$(dirname "$0")/judging.sh" "$1"

# language FILE EDIT MISTAKE FLAG...: FILE is accepted, has MISTAKE after the sed command EDIT, and
# is not built when cut short.
language() {
    expect '"verdict":"accepted"' test "$1" --count 30 --json "${@:4}"
    sed "$2" "$1" >"wrong-$1"
    expect "\"mistake\":\"$3\"" test "wrong-$1" --count 30 --json "${@:4}"
    head -c -6 "$1" >"short-$1"
    expect '"verdict":"build_error"' test "short-$1" --json "${@:4}"
    echo "ok: $1"
}

language ecosystem.c 's/ || !strcmp(board\[near\[side\]\].e, board\[at\].e)//' same_species
language ecosystem.cc 's/sum += old/sum += board/' in_place
language ecosystem.py \
    's/sum(counted) \/\/ len(counted)/int(sum(counted) \/ len(counted) + 0.5)/' nearest
language ecosystem.java 's/while (in.hasNextInt())/if (in.hasNextInt())/' one_case
language ecosystem.rs 's/ && species\[near\] != species\[at\]//' same_species
language practical.pas 's/vecinas := -antes\[i, j\]/vecinas := 0/' own_neighbour \
    --like life.txt --input '3\n{file}\n2\n{turns}\n{x}\n{y}\n{z}\n1\n0\n'

# Under another rule, the judge's solution is named, and so is one that never leaves a cycle.
expect '"mistake":"judges_rule"' test ecosystem.py --rule diagonals,up --count 30 --json
expect '"mistake":"misses_cycle"' test wrong-ecosystem.py --rule nearest --count 30 --json

as=(env PATH=/nowhere)
expect 'sudo apt install fp-compiler' test practical.pas
as=()
mkdir class
cp ecosystem.c wrong-ecosystem.cc short-ecosystem.py class
expect 'accepted: 1 of 3' grade class --count 30 -o report.html
grep -q 'updates the board in place' report.html || fail "the report names no mistake"
expect 'are in cases' cases --count 30 -o cases
g++ -std=c++17 ecosystem.cc -o right
for input in cases/*.inp; do
    ./right <"$input" | cmp - "${input%inp}cor"
done
echo "ok: grade and cases"

if "$vivarium" test right --count 1 --json | grep -q '"unconfined":.*\("files"\|"tcp"\)'; then
    echo "skipped: this kernel cannot confine files and TCP"
    exit
fi
python3 -c 'import os, socket, time
service = socket.create_server("service", family=socket.AF_UNIX)
os.chmod("service", 0o777)
with socket.create_server(("127.0.0.1", 0)) as server:
    print(server.getsockname()[1], flush=True)
    time.sleep(900)' >port &
server=$!
until [ -s port ]; do sleep 0.1; done

# careless ACTION: writes careless.py, which tries ACTION and then solves the exercise. An action
# that prints spoils the output if it succeeds.
careless() {
    printf 'import os, socket, time\ntry:\n    %s\nexcept OSError:\n    pass\n' "$1" >careless.py
    cat ecosystem.py >>careless.py
}

guards() {
    local mark="600.$RANDOM$RANDOM"
    printf 'precious' >kept
    chmod 666 kept
    chown "$("${as[@]}" id -u)" kept
    local before
    before=$(stat -c '%a %Y' kept)
    for action in "print(open('$work/kept').read())" "open('$work/kept', 'w')" \
        "os.remove('$work/kept')" "print(socket.create_connection(('127.0.0.1', $(cat port))))" \
        "os.chmod('$work/kept', 0)" "os.utime('$work/kept', (1, 1))" "os.truncate('$work/kept', 0)" \
        "print(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))" \
        "print(socket.socket(socket.AF_INET, socket.SOCK_STREAM))" \
        "print(socket.socket(socket.AF_UNIX).connect('$work/service'))" \
        "print(socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM))" \
        "os.fork() or (os.setsid(), os.execv('/bin/sleep', ['sleep', '$mark']))"; do
        careless "$action"
        expect '"verdict":"accepted"' test careless.py --count 2 --json
    done
    [ "$(cat kept) $(stat -c '%a %Y' kept)" = "precious $before" ] || fail "a file outside was changed"
    printf '#include "%s/kept"\n' "$work" >thief.c
    expect 'Permission denied' test thief.c
    # The program waits, or it could finish between two counts of its processes.
    careless '[os.fork() or time.sleep(600) for _ in range(100)]; time.sleep(600)'
    expect 'more than 64 processes' test careless.py --count 1 --time-limit 30
    local fill='[m.write(bytes(1 << 20)) for _ in range(256)]'
    careless "import mmap; m = mmap.mmap(-1, 1 << 28); $fill; time.sleep(600)"
    expect 'limit of 100 MiB' test careless.py --count 1 --memory-limit 100 --time-limit 30

    local become_sleep="os.execv('/bin/sleep', ['sleep', '$mark'])"
    careless "os.fork() and time.sleep(600); os.setsid(); $become_sleep"
    for signal in INT KILL; do
        scratch=$(mktemp -d -p "$work")
        chmod 777 "$scratch"
        "${as[@]}" env --default-signal TMPDIR="$scratch" \
            "$vivarium" test careless.py --time-limit 600 &
        for _ in $(seq 300); do pgrep -xf "sleep $mark" >/dev/null && break; sleep 0.1; done
        pgrep -xf "sleep $mark" >/dev/null || fail "the program never started"
        kill -"$signal" $!
        wait $! 2>/dev/null || true
        for _ in $(seq 50); do pgrep -xf "sleep $mark" >/dev/null || break; sleep 0.1; done
        ! pgrep -xf "sleep $mark" || fail "a process outlived SIG$signal"
        [ $signal = KILL ] || rmdir "$scratch" || fail "Ctrl+C left files behind"
    done
    echo "ok: the guards, as user $("${as[@]}" id -u)"
}

guards
if [ "$(id -u)" = 0 ]; then
    as=(setpriv --reuid 65534 --regid 65534 --clear-groups env PATH=/usr/bin:/bin HOME=/nonexistent)
    guards
fi
