## How a board was read

finding-read = read as a grid of { $size }, with { $layout }
finding-turns = { $number } is taken for a number of turns, and is not used
finding-remark = { $remark } is taken for a remark
finding-also-coordinates = read as an ecosystem; if these are the coordinates of live cells, use --from life106

## Several readings

finding-choice-alive = { $live } is alive
finding-choice-size = a board of { $size }
finding-choice-life = a Life board
finding-choice-ecosystem = an ecosystem
finding-choice-rows = { $rows ->
        [one] one row
       *[other] { $rows } rows
    }
finding-choice-coordinates = the coordinates of live cells
finding-which-size = the lines can be read as boards of several sizes; choose with { $flags }
finding-lone-line = one line of { $cells } cells does not say where its rows end; give the board's width and height with --size, or keep it as one row with --from grid
finding-which-alive = the board is drawn with { $one } and { $other }, and either may be the live cells; choose with { $first } or { $second }
finding-border-or-cells = the ring of { $mark } may be a border or live cells; --from framed takes what is inside, and --from grid keeps every cell
finding-wide-or-narrow = a cell may be one character wide or more; choose with { $flags }

## Refusals

finding-in-file = { $file }: { $problem }
finding-coordinates = these look like the coordinates of live cells; --from life106 reads each pair as x and then y
finding-crowded-coordinates = these look like the coordinates of live cells; --from life106 reads them once only a title, comments or their count stand above them, and nothing below ({ $problem })
finding-no-board = most of this text looks like a board, but its rows are not all drawn with two symbols that can be told apart
finding-stray = found { $found } in a board of { $one } and { $other }
finding-spoiled-row = found { $found }, which looks like a row of the board with something else in it
finding-more-rows = found { $found } after the end of the board, expected only remarks
finding-other-size = found a board of { $size }, which is not the size written above it
finding-empty-line = found an empty line inside the board, expected a row
finding-alive-absent = --alive names { $alive }, but the board is drawn with { $one } and { $other }
finding-alive-unused = { $file }: --alive needs one board of up to { $mebibytes } MiB, drawn with those symbols and one more for dead cells
