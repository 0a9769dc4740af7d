## How a board was read

finding-read = read as a grid of { $size }, with { $live } for a live cell
finding-read-empty = read as a grid of { $size } with no live cells
finding-blank = a blank
finding-width-first = the size gives the width first
finding-turns = { $number } is taken for a number of turns, and is not used
finding-wide-cells = { $cell } is taken for one cell
finding-decoration = the borders, lines or labels around the cells are left out
finding-remark = { $remark } is taken for a remark
finding-also-coordinates = read as an ecosystem; if these are the coordinates of live cells, use --from life106

## Several readings

finding-choice-alive = { $live } is alive
finding-choice-size = a board of { $size }
finding-choice-life = a Life board
finding-choice-ecosystem = an ecosystem
finding-which-alive = the board is drawn with { $one } and { $other }, and either may be the live cells; choose with { $first } or { $second }
finding-border-or-cells = the ring of # may be a border or live cells; --from framed takes what is inside, and --from grid keeps every cell
finding-wide-or-narrow = a cell may be one character wide or more; choose with { $narrow } or { $wide }

## Refusals

finding-in-file = { $file }: { $problem }
finding-coordinates = these look like the coordinates of live cells; --from life106 reads each pair as x and then y
finding-stray = found { $found } in a board of { $one } and { $other }
finding-spoiled-row = found { $found }, which looks like a row of the board with something else in it
finding-more-rows = found { $found } after the end of the board, expected only remarks
finding-other-size = found a board of { $size }, which is not the size written above it
finding-empty-line = found an empty line inside the board, expected a row
finding-alive-absent = --alive names { $alive }, but the board is drawn with { $one } and { $other }
finding-alive-unused = { $file }: --alive needs one board of up to { $mebibytes } MiB, drawn with those symbols and one more for dead cells
