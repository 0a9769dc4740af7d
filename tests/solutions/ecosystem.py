# A right solution of the ecosystem.
import sys

words = iter(sys.stdin.read().split())
for rows in map(int, words):
    columns = int(next(words))
    species, lives = {}, {}
    for at in [(y, x) for y in range(rows) for x in range(columns)]:
        species[at], lives[at] = next(words), int(next(words))
    before = None
    while lives != before:
        for y in range(rows):
            print("".join(f"{species[y, x]} {lives[y, x]}".rjust(10) for x in range(columns)))
        print()
        before = dict(lives)
        for y, x in before:
            sides = [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
            counted = [before[y, x]] + [before[at] for at in sides if at in before and species[at] != species[y, x]]
            lives[y, x] = sum(counted) // len(counted)
    print("*" * 40)
