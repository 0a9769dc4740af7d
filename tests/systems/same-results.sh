# shellcheck shell=bash disable=SC2154
# Seeded worlds through every engine and writer, which must come out the same on every system.

# same_results OWN_BINARY OTHER_COMMAND...
same_results() {
    local own=$1 line flags count=0
    shift
    cp "$project"/assets/library/{acorn,gosper-glider-gun}.rle .
    "$own" random life --size 333x130 --probability 37% --seed 7 -o life.txt
    "$own" random ecosystem --size 131x77 --species gos,gat:2,lleó --seed 7 -o ecosystem.txt
    while read -r line; do
        read -ra flags <<<"$line"
        "$own" "${flags[@]}" </dev/null >expected 2>notes || { cat notes >&2 && exit 1; }
        "$@" "${flags[@]}" </dev/null >found 2>notes || { cat notes >&2 && exit 1; }
        if ! test -s expected || ! cmp expected found; then
            echo "differs: vivarium $line" >&2
            exit 1
        fi
        count=$((count + 1))
    done <<'END'
random life --size 333x130 --probability 37% --seed 7
random life --size 64x64 --symmetry D8 --seed 18446744073709551615
random ecosystem --size 131x77 --species gos,gat:2,lleó --seed 7
run ecosystem.txt --turns 60
run life.txt --turns 100
run life.txt --turns 100 --edges wrap --rule B3578/S24678
run life.txt --turns 100 --edges wrap --rule B2-a/S12
run life.txt --turns 100 --rule B2/S34H
run life.txt --turns 100 --final --to rle --rule 345/2/4
run life.txt --turns 100 --final --to rle --rule LifeHistory
run life.txt --turns 100 --final --to rle --rule WireWorld
run life.txt --turns 20 --final --to rle --rule R5,C0,M1,S34..58,B34..45,NM
run life.txt --turns 2000 --final --to rle --edges open
run acorn.rle --turns 1000000 --final
info gosper-glider-gun.rle --turns 1000000000000 --json
census --soups 50 --seed 7 --json
sweep life --size 40x40 --runs 5 --probability 0.3 --turns 500 --seed 7
run life.txt --turns 5 --to png
run acorn.rle --turns 5 --to svg
convert ecosystem.txt --to project
END
    echo "$count commands give the same bytes as on this machine"
}
