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

## A wrong cell

check-contrast = expected { $expected }, found { $found }
check-expected-alive = expected alive, found dead
check-expected-dead = expected dead, found alive
check-reason-with-aside = { $reason }, with { $aside }
check-starting-board = this is the starting board, which is printed unchanged

## The number of boards

check-too-few-boards = too few boards: the output ends before this one
check-too-many-boards = too many boards: the run ends at turn { $turn }
check-not-asked = too many boards: this one was not asked for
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
check-space-ends-row = the values are right, but a row must not end in a space
check-not-aligned = the values are right, but each cell must be right-aligned in { $width } characters
check-shape = { $rows ->
        [one] one row
       *[other] { $rows } rows
    } of { $cells ->
        [one] one cell
       *[other] { $cells } cells
    }
check-swapped = { $shape }: it is the right board with its rows and columns swapped
check-read-as = the boards were read with { $layout }
check-no-board = found no board of { $size } cells, with or without a frame
check-living-frame = found a live cell in the frame, which is outside the world and stays dead

## The classic mistakes

check-mistake = This is exactly the output of a program that { $mistake }.
check-remedy = Remedy: { $remedy }.
check-mistake-in-place = updates the board in place
check-remedy-in-place = write the new values to a second board
check-mistake-not-updating = never updates the board
check-remedy-not-updating = replace the board with the new one after each turn
check-mistake-from-start = works out every turn from the first board
check-remedy-from-start = keep each new board, and work out the next turn from it
check-mistake-shared-rows = uses one and the same list for all the rows of a board
check-remedy-shared-rows = make a new list for each row; in Python, write [[0] * m for _ in range(n)], not [[0] * m] * n
check-mistake-transposed = swaps rows and columns after the starting board
check-remedy-transposed = index every board by row first and then by column
check-mistake-nearest = rounds the mean to the nearest whole number
check-mistake-fraction-kept = carries fractions on to the next turn
check-remedy-fraction-kept = keep each life as a whole number, { $rounded } at every turn
check-mistake-same-species = counts neighbours of the same species
check-remedy-same-species = count only neighbours of other species
check-mistake-diagonals = counts diagonal neighbours
check-remedy-diagonals = count only the four side neighbours
check-mistake-without-itself = leaves each cell out of its own mean
check-remedy-without-itself = include the cell's own life in the sum and in the count
check-mistake-wrapping = joins opposite edges
check-remedy-wrapping = skip positions outside the board, since nothing lies beyond its edges
check-mistake-wrapping-backwards = wraps at the top and left edges
check-remedy-wrapping-backwards = skip negative indices; in Python, index -1 is the last element
check-mistake-not-wrapping = does not join opposite edges
check-remedy-not-wrapping = take each neighbour's row and column modulo the size of the board
check-mistake-row-spill = lets the end of a row touch the start of the next
check-remedy-row-spill = check that each neighbour's column is inside the board
check-mistake-border-skipped = never updates the outer ring of the board
check-remedy-border-skipped = update the first and last rows and columns too
check-mistake-last-row = never updates the last row
check-remedy-last-row = let the loop over the rows reach the last one
check-mistake-last-column = never updates the last column
check-remedy-last-column = let the loop over the columns reach the last one
check-mistake-own-neighbour = counts each cell as its own neighbour
check-remedy-own-neighbour = count only the eight cells around it
check-mistake-four-neighbours = ignores diagonal neighbours
check-remedy-four-neighbours = count all eight neighbours
check-mistake-other-rule = runs another rule, such as { $rule }
check-remedy-other-rule = compare your conditions for birth and survival with this world's rule
check-mistake-stops-early = ends too soon
check-remedy-stops-early = check the condition that ends the loop, and print the last board too
check-mistake-one-case = reads only one case
check-remedy-one-case = keep reading cases until the input ends
check-mistake-stable-twice = prints the stable board twice
check-remedy-stable-twice = print a new board only if it differs from the one before
check-mistake-no-start = leaves out the starting board
check-remedy-no-start = print the board once before the first turn
check-mistake-prompts = prints prompts or headings
check-remedy-prompts = print only boards and asterisks, since the judge rejects anything else
check-board-of-next-turn = This is the next turn's board, so one was left out.
check-board-of-previous-turn = This is the board of the turn before.
check-board-of-last-turn = This is the last board of the run.

## The report

check-try-final = If the program prints only its last board, check it with --final.
check-boards-compared = { $count ->
        [one] { $count } board was compared
       *[other] { $count } boards were compared
    }
