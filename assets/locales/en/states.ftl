
# States and their names

states = States
state-dead = dead
state-alive = alive
state-dying = dying
state-dying-for = dying ({ $turns })
state-numbered = state { $state }
state-was-alive = once alive
state-marked-alive = marked, alive
state-marked-dead = marked, dead
state-alive-from-start = alive from the start
state-boundary = boundary
hint-draw-state = Choose a state on the left, then click or drag to draw. Point at a cell to see why it will change.
hint-fill-state = Click a patch of one state to paint all of it.
hint-pick-state = Click a cell to draw with its state.
notice-states-in-the-way = the rule was not changed: { $rule } has no state above { $last }, and the board has such cells
offer-fewer-states = Drop those states and change it

# Rules in words

life-by-generations = { $turns ->
        [one] A cell that does not survive is dying for a turn, and counts as no neighbour.
       *[other] A cell that does not survive is dying for { $turns } turns, and counts as no neighbour.
    }
life-by-history = Cells remember having been alive, and can be marked.
life-within-range = Neighbours are counted to a distance of { $range }.
life-by-file = It has { $states } states, and follows the table of a rule file.
named-brain = Every live cell dies, and swarms of ships fly at full speed.
named-star-wars = Fleets of fast ships among walls that last.
named-bloomerang = Slow fronts with long, fading tails.
named-fireworks = Bursts that spread and burn out.
named-history = Conway's Life, with a trail wherever a cell has lived.
named-bosco = Counts 11 × 11 cells, and has round bugs that crawl.
named-wireworld = Electrons run along wires, and make logic circuits.
named-ant = One ant turns left or right, and flips the cell under it.

# Why

why-count = Its neighbourhood counts { $count }: { $fate }
why-dying = A dying cell fades, whatever its neighbours
why-boundary = A boundary never changes
why-beside-boundary = No cell survives beside a boundary
why-line = Line { $line } of the table: { $text }
why-no-line = No line of the table fits, so it stays as it is
why-tree = The rule's tree decides by these neighbours

# Refusals

states-count = the number of states must be from 2 to { $most }
states-beyond-rule = a cell is in state { $state }, but the states of rule { $rule } end at { $last }
states-larger-edges = Larger than Life runs within dead edges, on a torus or on the plane, and not with { $edges }
states-fill-the-plane = under rule { $rule } empty space comes alive, so it needs a world with edges on all sides
states-piece-too-large = { $size } cells in one piece are more than this rule can step; the limit is about 16,384 × 16,384
life-refusal-b0-with-states = Generations rules cannot have birth with 0 neighbours
life-refusal-golly-only = Golly's von Neumann machine rules are not supported
larger-malformed = expected Larger than Life such as R5,C0,M1,S34..58,B34..45,NM or R2,C2,S6-9,B7-8
larger-range = the range must be from 1 to { $most }
larger-state-weights = it needs one weight for each of its { $states } states
larger-count = a count of { $count } is more than its neighbourhood can reach, which is { $most }
larger-stretch = { $found } is neither a count nor a rising range of counts
larger-many-stretches = it lists more than { $most } ranges of counts
larger-neighbourhood = { $found } is no neighbourhood; expected N and one of M N C 2 B D + X * # H A 3 L G, or NW or N@ with hexadecimal digits
larger-digits = its neighbourhood has { $found } digits, and that range needs { $wanted }
format-lacks-states = { $format } holds only two states, and rule { $rule } has { $states }; write rle, mc or a project
check-needs-plain-rule = programs are checked only under two-state rules over the nearest cells, and not under { $rule }

# Rule files

cli-no-rule-folder = --rule-path: { $folder } is not a folder
remark-rule-file = this is a rule file, so it opens as an empty world under rule { $rule }
remark-rule-carried = this file carries its own rule { $name }, which is used in place of the other rule of that name
rule-file-missing = there is no rule file { $file } in { $places }; and { $problem }
rule-file-name = { $found } cannot be a rule's name, which has only letters, digits and - _ + .
rule-file-too-long = a rule file may have at most { $mebibytes } MiB
rule-file-no-table = this rule file has no @TABLE and no @TREE
rule-file-lacks = this section must begin by giving { $key }
rule-file-number = found { $found }, expected a number from { $least } to { $most }
rule-file-variable = expected a variable and its states, as in var a={"{"}1,2{"}"}
rule-file-unknown-variable = { $name } is neither a state nor a variable that was defined above
rule-file-transition = a transition needs { $wanted } states or variables, and this one has { $found }
rule-file-free-output = the next state is the variable { $name }, which stands nowhere else in the line
rule-file-too-many-transitions = with its repeated variables and symmetries spelled out, the table passes the limit of { $limit } transitions
rule-file-too-intricate = the table is too intricate to compile within the limit of { $limit } branches and a few seconds
rule-file-tree-neighbours = num_neighbors must be 4 or 8
rule-file-tree-count = num_nodes is { $promised }, but the nodes that follow are { $found }
rule-file-tree-node = a node needs { $wanted } numbers: its depth, and one for each state
rule-file-tree-branch = node { $node } is not an earlier node of depth { $depth }
rule-file-tree-root = the last node is the root, and must have depth { $depth }
rule-file-colour = expected a state with its red, green and blue, or two colours for a gradient
rule-file-state-name = expected a state and its name
project-no-such-rule-file = the project has no rule file number { $number }

# MCell and zips

format-about-mcl = mcl: MCell's patterns
mcell-game = MCell's game { $game } is not supported, unless a line #GOLLY names a rule for it
expected-mcell-wrap = 0 or 1 after #WRAP
expected-mcell-line = a line that begins with #, such as #L before cells
zip-too-large = { $name } is past the limits of a zip: { $mebibytes } MiB and { $files } files, which unpack to { $size } with 64 MiB of rules
zip-damaged = { $name } cannot be unzipped: { $problem }
zip-no-pattern = { $name } is a zip with no pattern in it; its scripts are never run, and a spreadsheet or a document must be saved as text
zip-passed-over = these files in the zip were not opened as boards: { $names }
zip-passed-over-many = these files in the zip were not opened as boards: { $names } and { $more } more
zip-member-remark = in { $name }, { $remark }

# The library

library-other-rules = Under other rules
library-fact-builds = gains { $cells } cells every { $period } turns
library-brain-ship = Brian's Brain ship
    .description = The fastest that anything can go: a pair of live cells with a dying pair behind them.
library-wireworld-diodes = WireWorld diodes
    .description = A loop sends electrons into two diodes. The upper one lets them through, and the lower one does not.
library-ant = Langton's ant
    .description = It wanders for ten thousand turns, and then builds a highway for ever.
library-bosco-bug = Bosco bug
    .description = A ring that crawls, under a rule that counts 11 by 11 cells.
state-empty = empty
state-painted = painted
state-ant = ant on { $ground }, facing { $way ->
    [0] north
    [1] east
    [2] south
    *[3] west
    }
state-head = electron head
state-tail = electron tail
state-wire = wire
transport-cells = { $count ->
    [one] 1 cell
    *[other] { $count } cells
    }
state-trail-end-alive = end of trails, alive
state-trail-end-dead = end of trails, dead
state-with-trail = alive, with trail { $number }
state-trail = trail { $number }
state-without-trail = alive, no trail ({ $number })
state-vanishing-label = vanishing label
state-removable-label = removable label
state-cycling-label = cycling label { $number }
state-hidden-label = hidden label
state-killer-alive = killer, alive
state-killer-dead = killer, dead
state-always-alive = always alive
state-always-dead = always dead
state-alternating = { $state } (alternating)
state-egg-alive = egg, alive
state-egg-dead = egg, dead
state-inverter = inverter
state-catalyst = catalyst
state-killing-catalyst = killing catalyst
state-alive-for-births = alive for births
state-alive-for-survival = alive for survival
life-by-super = Cells can be marked and labelled, and signals keep their colours.
life-by-investigator = Special cells kill their neighbours, give birth or stay for ever.
named-super = Conway's Life with coloured signals, trails and labels.
named-investigator = Conway's Life with killers, eggs and catalysts.
why-beside-killer = No cell survives beside a killer
why-beside-egg = Every dead cell beside an egg is born
why-beside-catalyst = Beside a catalyst, a birth needs a neighbour in state 1
why-fixed-state = A cell in this state takes no notice of its neighbours
life-refusal-suffix = { $suffix } cannot follow a one-dimensional rule, or a rule with B0 under which empty space flashes
notice-cells-converted = the cells were converted for { $rule }; Undo brings their marks back
rule-keep = Keep in my rules
rule-cannot-be-kept = the rule { $name } cannot be kept: there is no folder for rules, or no file can have that name
notice-rule-pasted = the rule { $rule } now serves every tab, until the window closes
notice-rule-kept-in = the rule is kept as { $path }
