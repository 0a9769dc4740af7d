rounded-down = rounded down
rounded-nearest = rounded to nearest
rounded-up = rounded up
ecosystem-rule-other-species = mean with { $count } neighbours of other species, { $rounded }
ecosystem-rule-any-species = mean with { $count } neighbours of any species, { $rounded }
ecosystem-rule-unknown = { $found } is no word of an ecosystem's rule; use judge, or join with commas any of { $words }
ecosystem-rule-contradiction = { $earlier } and { $word } contradict each other; keep only one of them
ecosystem-edges-refused = an ecosystem's edges are dead or wrap, and cannot be { $found }
rule-is-for-ecosystem = { $rule } is a rule for an ecosystem, and this is Life
rule-is-for-life = { $rule } is a rule for Life, and this is an ecosystem; use judge, or join with commas any of diagonals, same_species, nearest, up
cli-size-for-life = --size, and edges with a size, are for Life, and this is an ecosystem
cli-info-ecosystem-rule = { $words }, rule { $rule }, { $edges }
exercise-rule-needs-life = { $rule } is a rule for Life, and this exercise is the ecosystem; for Life, give a sample input (--like FILE)
loss-ecosystem-rule = the rule ({ $rule })
why-mean-nearest = round(({ $sum }) / { $count }) = { $next }
why-mean-up = ceil(({ $sum }) / { $count }) = { $next }
check-mistake-rounds-down = rounds the mean down
check-mistake-rounds-up = rounds the mean up
check-mistake-half-to-even = rounds a half to the even number, as Python's round does
check-mistake-other-species-only = leaves out neighbours of the same species
check-mistake-misses-cycle = goes on when two boards take turns for ever
check-remedy-round-down = round down, with whole-number division
check-remedy-round-nearest = round to nearest with halves going up: (sum + count / 2) / count, in whole numbers
check-remedy-round-up = round up: (sum + count - 1) / count, in whole numbers
check-remedy-other-species-only = count every neighbour, whatever its species
check-remedy-misses-cycle = stop before a board that equals either of the last two
rule-words-individual = Each cell of the board holds one individual, which has a species and a life. The life is a natural number, and the species never changes.
rule-words-sides = A cell's neighbours are the cells just above it, below it, to its left and to its right.
rule-words-sides-and-corners = A cell's neighbours are the eight cells around it, at its sides and at its corners.
rule-words-nothing-beyond = Nothing lies beyond the edges of the board.
rule-words-narrow-ecosystem = On a board with a side of 1 or 2, a cell is a neighbour once for each direction in which it is found, even of itself.
rule-words-lives-at-once = At each turn all the lives change at once, so each is worked out from the board of the turn before.
rule-words-mean-of-rivals = A cell's new life is the mean, { $rounded }, of its own life and the lives of its neighbours of a different species.
rule-words-mean-of-all = A cell's new life is the mean, { $rounded }, of its own life and the lives of all its neighbours, whatever their species.
rule-words-halves = A mean that ends in exactly a half is rounded up.
statement-worked-mean-of-all = For example, the new life of the shaded cell is { $reason }.
statement-prints-until-repeat-or-turn = Print the starting board, which is turn 0, and then the board of each turn up to turn { $turn }. If a board comes that has come before, stop without printing it.
statement-prints-last-new-or-turn = The starting board is turn 0. Print only the board of turn { $turn }. If by then a board comes that has come before, print the board of the turn before that one instead.
regions-settle = { $count ->
    [one] 1 region, settled by turn { $turn }
    *[other] { $count } regions, all settled by turn { $turn }
    }
regions-cut-off = regions: { $count }; still changing at turn { $turn }: { $changing }
regions-cycle = regions: { $count }; changing for ever, with period 2: { $changing }
regions-more = and { $count } more, which --json lists
region-cells = { $count ->
    [one] 1 cell
    *[other] { $count } cells
    }
region-level = life { $life } from turn { $turn }
region-uneven = lives { $life } from turn { $turn }
region-unsettled = lives { $life }, not settled
region-place = starts at row { $row }, column { $column }
sentence-mean-with = Each life becomes its mean with
sentence-neighbours = Neighbours
    .tip = 4 are the cells at the sides, and 8 add those at the corners
sentence-species = Species that count
sentence-other-species = neighbours of other species
sentence-any-species = neighbours of any species
sentence-rounding = Rounding
ecosystem-rule-judge = the judge's rule
ecosystem-rule-diagonals = 8 neighbours
ecosystem-rule-same-species = any species
notice-rule-of-one-case = the rule has changed for this case only
offer-rule-for-all = Use it in every case, from the start
exercise-about-variant = Like problem P34911 of Jutge.org, but with a rule or edges of its own, which the judge's problem does not have.
exercise-variant = Ecosystem: { $rule }, { $edges }
sweep-several-rules = { $count } rules
regions-about = A region is a group of cells that exchange life. Click one to outline it on the board.
regions-only-largest = Only the { $count } largest are listed.
region-name = Region { $number }
region-outline = Click to see it on the board
