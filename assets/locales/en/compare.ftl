do-compare = Compare with…
    .tip = Runs a second board beside this one: under another rule, with a classic mistake, or with one cell changed
do-stop-comparing = Stop comparing
do-mark-differences = Mark the differences
    .tip = Marks in red the cells that differ between the two boards
compare-title = compare with
compare-about = A second board runs beside this one, from the same start. Your world does not change.
compare-another-rule = Another rule
compare-a-mistake = A classic mistake
compare-one-cell = One cell changed
compare-go = Compare
compare-known-rules = Well-known rules to compare with
compare-rule = Other rule
compare-program-that = A program that
compare-mistake = Mistake
compare-row = Row
compare-column = Column
compare-life = Its life
compare-click-a-cell = Afterwards, a click on the second board chooses another cell.
compare-not-a-place = { $found } is not a whole number
compare-not-a-cell = expected a cell as X,Y, such as 3,0, but found { $found }
compare-program = a program that { $mistake }
compare-cell-flipped = starting with the cell at { $place } flipped
compare-cell-life = starting with life { $life } at { $place }
compare-ended = nothing new after turn { $turn }
compare-without-edits = without the later edits
compare-looking = looking for the first difference…
compare-first-turn = they first differ at turn { $turn }
compare-first-difference = they first differ at turn { $turn }, in { $cells ->
    [one] 1 cell
    *[other] { $cells } cells
    }
compare-never = they never differ
compare-not-up-to = no difference up to turn { $turn }; later turns were not searched
compare-cells-differ = { $count ->
    [0] no difference
    [one] 1 cell differs
    *[other] { $count } cells differ
    }
compare-cells-differ-now = { $count ->
    [0] no difference now
    [one] 1 cell differs now
    *[other] { $count } cells differ now
    }
compare-not-drawn-on = draw on the first board; the second follows from its start
compare-no-mistakes = the classic mistakes need dead or joined edges, and a rule of two states that counts eight neighbours
compare-too-large = a classic mistake can be compared only on a board of up to { $limit } cells
compare-no-such-mistake = { $found } is not a mistake that applies to this world; use one of { $others }
compare-other-lattice = a rule on hexagons cannot be compared with a rule on squares
compare-no-life = a cell of Life only dies or comes alive, and cannot be given a life
compare-needs-life = the changed cell of an ecosystem needs its new life (--with-life N)
compare-needs-figure = a comparison is drawn as svg, pdf, png or gif, and not as { $format }
compare-one-case = a comparison is drawn for one case, and the file has { $count }; choose one with --case
export-both-boards = Both boards, side by side
figure-twin = on the right: { $twin }
plot-cells-compared = Cells
plot-different = different
why-faulty-program = { $value }, since the program { $mistake }
why-faulty-count = { $count ->
    [one] the program counts 1 live neighbour: { $fate }
    *[other] the program counts { $count } live neighbours: { $fate }
    }
why-faulty-fraction = ({ $sum }) / { $count } ≈ { $next }
why-faulty-alive = alive next
why-faulty-dead = dead next
why-faulty-in-place = with new values: { $reason }
compare-cell-outside = the cell to change is outside the world
figure-marks = the cells that differ are marked
