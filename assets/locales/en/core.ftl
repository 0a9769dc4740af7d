verbatim = { $text }
list-and = { $others } and { $last }
list-or = { $others } or { $last }
list-nor = { $others } or { $last }

## Errors

error-at-line = { $file }, line { $line }: { $problem }
error-cancelled = cancelled
error-cannot-read = cannot read { $name }
error-cannot-write = cannot write { $name }
error-cannot-write-output = cannot write the output
error-memory = not enough memory: { $mebibytes } MiB are needed in one piece
error-no-window = this build has no window; see `vivarium --help`

## Typed values

typed-lives-backwards = found { $found }, expected the least life first
typed-not-a-percentage = found { $found }, expected a percentage from 0 to 100
typed-not-a-probability = found { $found }, expected a probability from 0 to 1, or 0% to 100%
typed-not-a-size = found { $found }, expected a size such as 20x10
typed-not-whole-between = found { $found }, expected a whole number from { $low } to { $high }
typed-not-whole-from = found { $found }, expected a whole number from { $low } up

## Sizes

size-empty = { $size } has no cells; the least is 1 × 1
size-past-limit = { $size } is past the limit of { $limit } cells ({ $square }) for { $world }
size-for-bounded-life = a bounded Life world
size-for-ecosystem = an ecosystem
size-for-random-fill = a random fill
size-in-bytes =
    { $bytes ->
        [one] { $bytes } byte
       *[other] { $bytes } bytes
    }

## Worlds

world-cell-outside = cell ({ $x }, { $y }) is outside the world
world-flood-endless = that area is not enclosed, so filling it would never end
world-not-ecosystem = a Life world has no species
world-not-life = an ecosystem has no rule, edges or live cells to set
world-other-ink = that ink belongs to the other model
world-paste-other-model = Life cells and an ecosystem cannot be pasted into each other
world-pick-dead-cell = point at a live cell to pick up a copy of its pattern
world-pick-too-large = that pattern is too large to pick up; select it and copy it
world-turn-past-limit = that is past the limit of 2^63 - 1 turns
plane-cache-full = the pattern has outgrown the memory, or the limit of { $size }, for the plane's cache
plane-out-of-reach = the pattern would pass the plane's limit of ±2^62

## Ecosystems

ecosystem-name-past-limit = the name { $name } is past the limit of { $limit } bytes for a species
ecosystem-name-taken = there is already a species { $name }
ecosystem-needs-species = an ecosystem needs at least one species
ecosystem-no-weights = every species has weight 0; give one a weight
ecosystem-not-a-life = found { $found }, expected a life from 0 to { $greatest }
ecosystem-not-a-species = found { $found }, expected a species: one word, without spaces or control characters
ecosystem-species-gone = that species is gone
ecosystem-species-past-limit = { $name } is past the limit of { $limit } species

## Life's edges and rules

life-edges-dead = dead edges
life-edges-wrap = wrapping edges
life-edges-open = the open plane
life-rule-conway = Conway's Life
life-rule-without-death = Life without death
life-rule-order-hint = 2,3,3 is B2/S3. Conway's Life is 3,2,3: birth comes first.
life-counts-exactly = exactly { $count }
life-counts-range = { $low } to { $high }
life-birth = A dead cell is born with { $counts } live neighbours.
life-birth-with-one = A dead cell is born with exactly 1 live neighbour.
life-birth-never = No cell is ever born.
life-survival = A live cell survives with { $counts }.
life-survival-never = Every live cell dies.
life-rule-refused = rule { $rule } is refused: { $why }
life-refusal-number = a cell has 8 neighbours, so each number is 0 to 8
life-refusal-range = a cell survives with y to z neighbours, so y cannot be greater than z
life-refusal-edges = give the edges and the size apart from the rule, with --edges or under More
life-refusal-unrecognised = expected x,y,z such as 3,2,3, B/S such as B36/S23, or a well-known name

## Why a cell changes

why-live-neighbours =
    { $count ->
        [one] { $count } live neighbour: { $fate }
       *[other] { $count } live neighbours: { $fate }
    }
why-born = born (rule: { $counts })
why-survives = survives (rule: { $counts })
why-stays-dead = stays dead (birth needs { $counts })
why-dies = dies (survival needs { $counts })
why-none-born = stays dead (rule: none is born)
why-none-survives = dies (rule: none survives)
why-mean = floor(({ $sum }) / { $count }) = { $next }
why-no-rivals = no neighbour of another species: stays { $next }
why-kin-ignored =
    { $count ->
        [one] { $count } neighbour of the same species ({ $species }) ignored
       *[other] { $count } neighbours of the same species ({ $species }) ignored
    }

## How a run ends

outcome-died-out = died out at turn { $turn }
outcome-stable = stable from turn { $start }
outcome-period = period { $period } from turn { $start }
outcome-moves =
    { $period ->
        [one] moves ({ $x }, { $y }) every turn, { $speed }
       *[other] moves ({ $x }, { $y }) every { $period } turns, { $speed }
    }
outcome-moves-later = { $motion }, from turn { $start }
outcome-orthogonal = { $speed } orthogonal
outcome-diagonal = { $speed } diagonal
outcome-oblique = { $speed } oblique
world-too-many-to-turn = at most { $limit } live hexagons can be turned or flipped at once
error-not-found = No such file or directory
error-not-allowed = Permission denied
error-disk-full = No space left on device
world-too-many-to-advance = at most { $limit } cells can be advanced on their own
world-advance-b0 = under { $rule } empty space comes alive, so a part cannot be advanced on its own
typed-not-seconds = { $found } is not a number of seconds from 0.01 to { $most }
