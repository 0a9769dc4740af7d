## Reading a rule

life-refusal-count = { $count } is too many: a cell has { $neighbours } neighbours here, so each digit is 0 to { $neighbours }
life-refusal-letter = there is no shape { $found }; after { $count }, a letter is { $letters }
life-refusal-no-letters = there is no shape { $found }; { $count } takes no letter
life-refusal-letters-elsewhere = { $found } names a shape, but with H or V a rule has only counts
life-refusal-minus = a minus sign can only follow a digit
life-refusal-stray = { $found } has no place among the counts
life-refusal-map-length = MAP takes 6, 22 or 86 characters, and this has { $length }
life-refusal-map-character = { $found } is no character of base 64
life-refusal-wolfram = W takes an even number from 0 to 254
remark-literal-b0 = within edges B0 is taken literally, so dead cells really come alive; Golly would show this world otherwise

## A rule in words

life-among-six = Cells are hexagons, with six neighbours.
life-among-four = Only the four neighbours at the sides count.
life-by-shapes = Birth and survival depend on the shape that the live neighbours make.
life-by-map = A table gives the fate of a cell for every arrangement of its neighbours.
life-by-row-above = A cell is born from the three above it, and never dies.
why-shape = { $count ->
    [one] { $count } live neighbour, in the shape { $shape }: { $fate }
    *[other] { $count } live neighbours, in the shape { $shape }: { $fate }
    }
why-entry-born = born (entry { $entry } of the table)
why-entry-survives = survives (entry { $entry } of the table)
why-entry-stays-dead = stays dead (entry { $entry } of the table)
why-entry-dies = dies (entry { $entry } of the table)
why-inverted = while B0 keeps empty space alive, every cell is drawn as its opposite

## Surfaces

life-edges-shifted = a torus shifted by { $by }
life-edges-klein = a Klein bottle
life-edges-cross = a cross-surface
life-edges-sphere = a sphere
life-edges-tube = an endless tube of breadth { $breadth }
life-edges-strip = an endless strip of breadth { $breadth }
edges-sphere-not-square = a sphere must be square, and { $size } is not
edges-tube-breadth = a tube is from 1 to { $limit } cells across
edges-unknown = { $found } is none of { $words }, nor a surface such as T30+5,20
topology-twist = only a Klein bottle has a twist, marked by * on one side
topology-endless = only P and T can have an endless side
topology-shift = a shift goes on one side of a torus that is not endless, or on the twisted side of a Klein bottle
topology-klein-shift = a Klein bottle's shift can only be +1, on a twisted side of even length
cli-two-sizes = --edges and --size give different sizes; leave one out

## Well-known rules

named-life = The classic: gliders, blinkers and long chaos from few cells.
named-highlife = Much like Life, with a small pattern that copies itself.
named-day-and-night = Dead cells among live ones behave just as live cells among dead ones.
named-seeds = No cell lasts a second turn, yet nearly everything explodes.
named-maze = Grows into winding walls.
named-without-death = Born as in Life, and never dying: blots that send out ladders.
named-two-by-two = A pattern made of 2 × 2 blocks stays made of them.
named-diamoeba = Solid diamonds with restless rims.
named-replicator = Every pattern makes eight copies of itself.
named-three-four = Many small oscillators, but large patterns spread without end.
named-amoeba = Seething blobs that swell and shrink.
named-anneal = A near majority vote, which smooths noise into islands.
named-antilife = Life with live and dead swapped.
named-coral = Grows slowly, and keeps the texture that it lays down.
named-drylife = Life with birth at seven too, under which large soups keep growing.
named-gnarl = Knotted lace from a single cell.
named-longlife = Small blots that take very long to repeat.
named-mazectric = Mazes with long, straight corridors.
named-morley = Settles quickly, and has slow spaceships.
named-pedestrian = Life with birth at eight too.
named-serviettes = A block of four unfolds into carpets.
named-walled-cities = Busy districts inside walls that stand still.
named-tlife = Life with two shapes changed. The glider remains, and the T flies too.
named-just-friends = A cell is born to two neighbours that do not touch at a side.
named-leaplife = Life with two shapes changed, and a small ship that moves like a knight.
named-snowflakes = Named after a still life that it leaves behind.
named-hexagonal = On hexagons: soups soon turn into small oscillators.
named-hexagonal-snowflake = On hexagons: one cell grows into a crystal with six arms.
named-hexagonal-replicator = On hexagons: every pattern makes six copies of itself.
named-ulam = With four neighbours: one cell grows into a branching cross.
named-parity = With four neighbours: every pattern makes four copies of itself.
named-thirty = In one dimension, a row for each turn: chaos from one cell.
named-hundred-and-ten = In one dimension, a row for each turn: it can compute anything.

## The rule browser

do-rules = Rules…
    .tip = Browse well-known rules, or make your own from shapes
do-edit-shapes = Change the shapes…
rule-more = More rules…
rule-out-of = Each cell has { $neighbours } neighbours.
rules-title = Rules
rules-shapes = Make your own
rules-search = Search the rules
    .tip = A name, a word such as "hexagons", or a rule
rules-no-match = No rule matches.
rules-unnamed = That rule has no name here, but you can use it.
rules-spelled = The rule as text
rules-use = Use this rule
shapes-eight = 8 neighbours
shapes-six = 6, hexagons
shapes-four = 4, at the sides
shapes-birth = A dead cell is born
shapes-survival = A live cell survives
shapes-count = { $count ->
    [one] With { $count } live neighbour
    *[other] With { $count } live neighbours
    }
shapes-any = Any shape of { $count }
shapes-shape = Shape { $shape }
shapes-how = Lit shapes leave the middle cell alive, however they are turned or mirrored. A number switches its whole row.
shapes-none = This rule is a table in which direction may matter, so it has no shapes to switch. Edit it as text.
shapes-start = Start from Conway's Life

## Choosing a surface

surface = Surface
    .tip = Edges with the same colour are joined so that their arrows meet.
surface-spelled = In Golly
surface-box = Rectangle
surface-torus = Torus
surface-shifted-across = Torus, top shifted
surface-shifted-down = Torus, sides shifted
surface-klein-top = Klein bottle, top twisted
surface-klein-sides = Klein bottle, sides twisted
surface-cross = Cross-surface
surface-sphere = Sphere
surface-tube-across = Tube, endless sideways
surface-tube-down = Tube, endless downwards
surface-strip-across = Strip, endless sideways
surface-strip-down = Strip, endless downwards
surface-plane = Open plane
shapes-how-counts = Here only the number of live neighbours counts, wherever they lie. A lit number leaves the middle cell alive.
surface-shift = Shift
