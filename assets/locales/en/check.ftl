check-needs-size = a program prints boards of a fixed size, so give this world a size before checking

## The lines of a verdict

check-at-cell = Case { $case }, turn { $turn }, row { $row }, column { $column } (line { $line } of the output): { $contrast }.
check-at-line = Case { $case }, turn { $turn } (line { $line } of the output): { $problem }.
check-at-layout = Case { $case }, turn { $turn } (line { $line } of the output): wrong layout: { $problem }.
check-why = Why: { $calculation }.
check-wrong-life-cells =
    { $count ->
        [one] This board has { $count } wrong cell.
       *[other] This board has { $count } wrong cells.
    }
check-wrong-ecosystem-cells =
    { $count ->
        [one] This board has { $count } wrong cell.
       *[other] This board has { $count } wrong cells.
    }
check-mistakes = The board is exactly what comes of { $mistakes }.
check-mistakes-also = { $others }, and also of { $last }

## A wrong cell

check-contrast = expected { $expected }, found { $found }
check-expected-alive = expected alive, found dead
check-expected-dead = expected dead, found alive
check-reason-with-aside = { $reason }, with { $aside }
check-starting-board = this is the starting board, which is printed unchanged

## The number of boards

check-too-few-boards = too few boards: the output ends before this one
check-too-many-boards = too many boards: the run ends at turn { $turn }
check-stable-board-again = too many boards: the run ends at turn { $turn }, and a stable board is printed only once
check-run-ends-by-itself = { $problem }; without a number of turns, a run ends just before a board comes again
check-run-goes-on = { $problem }, and the run goes on to turn { $last }

## Layout

check-found-instead = found { $found }, expected { $expected }
check-expected = expected { $expected }
check-found-end = the end of the output
check-found-empty-line = an empty line
check-found-spaces = a line of spaces
check-found-asterisks =
    { $count ->
        [one] { $count } asterisk
       *[other] { $count } asterisks
    }
check-wanted-nothing = nothing after the last case
check-wanted-asterisks = 40 asterisks to end the case
check-wanted-first-row = the first row of a board
check-wanted-empty-line = an empty line after the board
check-wanted-ecosystem-row =
    { $cells ->
        [one] row { $row } of the board, with { $cells } cell
       *[other] row { $row } of the board, with { $cells } cells
    }
check-wanted-life-row =
    { $cells ->
        [one] row { $row } of { $rows }, with { $cells } cell
       *[other] row { $row } of { $rows }, with { $cells } cells
    }
check-wanted-line = { $line }: { $advice }
check-space-ends-row = the values are right, but no space ends a row
check-not-aligned = the values are right, but each cell is right-aligned in { $width } characters
check-no-board = found no board of { $size } cells, with or without a frame
check-living-frame = found a live cell in the frame, which is outside the world and stays dead

## The classic mistakes

check-mistake-skipped-board = leaving out a board (this is the next turn's)
check-mistake-not-updating = not updating the board (this is the turn before)
check-mistake-only-last-board = printing only the last board (check it as the final board)
check-mistake-in-place = updating in place (new values must go to a second board)
check-mistake-nearest = rounding to nearest (the mean is rounded down)
check-mistake-same-species = counting the same species (only other species count)
check-mistake-diagonals = counting diagonals (only the four side neighbours count)
check-mistake-without-itself = leaving the cell out of its mean (its own life counts too)
check-mistake-wrapping = wrapping at the edges (nothing lies beyond them)
check-mistake-wrapping-backwards = wrapping at the top and left edges (in Python, index -1 is the last)
check-mistake-not-wrapping = not wrapping at the edges (opposite edges are joined)
check-mistake-own-neighbour = counting the cell as its own neighbour (there are only eight)
