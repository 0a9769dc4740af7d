## How a program was driven

driven = It was tested { $ways }.
driven-arguments = with the arguments { $arguments }
driven-no-arguments = with no arguments
driven-typed = by typing { $typed }
driven-file-text = with a file that holds { $text }
driven-file = with the board in { $names }
driven-standard-output = on its standard output
driven-output-file = on the file { $name } that it writes
driven-written-files = on the files that it writes
driven-width-first = with the width before the height
driven-column-first = with each cell's column before its row
driven-from-one = with rows and columns counted from 1
driven-cell-lines = with each row and each column on a line of its own
driven-cell-commas = with a comma between a cell's two numbers
driven-cell-commas-and-spaces = with a comma and a space between a cell's two numbers
driven-cell-arguments = with the cells split into arguments at their spaces and line breaks
driven-no-last-break = with no line break after the board's last row
driven-cells-on-one-line = with all the cells on one line, as in 1,2 3,4
driven-key-before = by typing { $key } before each cell
driven-key-leading = by typing { $key } at the start of each cell's line
driven-key-between = by typing { $key } between two cells
driven-enter = by pressing Enter at every turn
driven-reply = by answering { $reply } at every turn
driven-keeps-asking = only up to its last board, since it then asks for more and no key was found that leaves it
driven-any-status = without regard to its exit status, which is not 0
driven-no-empty-board = on no empty board, since it cannot be given one
driven-unframed = with the sample's empty margin as part of its world
driven-fixed-size = only on boards of { $rows } rows and { $columns } columns, since it gave back no board of another size

## Why a program is not judged

unjudged-no-board = no board could be read from the program, in { $runs } runs that gave it its input in different ways
unjudged-own-board = the program's boards did not depend on the one that it was given, in any way that was tried, so it may have a board of its own
unjudged-misread = the program's boards depend on the one that it is given, but none is right, so it may expect its input in another form
unjudged-unplaced = no turn of the program's random world reads as right, but its rows do not show their ends, so they may have been misread
unjudged-other-size = the program was given { $given } and prints { $found }, so its cells cannot be compared
unjudged-later-boards = the program takes its board, but what it prints for the later turns cannot be read as boards of that size
unjudged-no-edges = the program's world is larger than the board that it is given, so cells live on beyond the edges
unjudged-some-unread = no test fails, but in { $unread } of the { $tests } a board that was due could not be read
own-turns-unknown = Too little could be read for sure to tell whether its turns follow from its own first board.
own-turns-follow = Its turns follow from its own first board under { $rule } with dead edges, in all that were read ({ $turns }).
own-turns-follow-wrapping = Its turns follow from its own first board under { $rule } with wrapping edges, in all that were read ({ $turns }).
own-turns-follow-inland = Away from the edges, its turns follow from its own first board under { $rule }, in all that were read ({ $turns }). At the edges they do not, or a border was read as cells.
own-turns-do-not-follow = Its turns do not follow from its own first board: under { $rule }, its change number { $turn } is not one turn.

## Advice

advice-say-how = Say how the program reads and writes, in the exercise: a sample like its own input (--like), what is typed (--input), its arguments (--args) or its files (--input-file, --output-file).
advice-never-ends = The program did not end. It may be waiting for something that it was not given, or be in a loop that never ends.
advice-own-board = If it can load a board, say how (--input, --args, --input-file). If it makes a random world, test that with {"{probability}"} in what is typed.
advice-sides = If the program was written only for some sizes, say which (--sides, --square).
advice-two-symbols = Vivarium reads whole boards of the given size, in two symbols. It cannot read marks for births and deaths, a board that grows, or only the cells that change.
advice-dead-symbol = Print a symbol for each dead cell too.
advice-edges = If nothing may live beyond the board, say so (--edges dead), and this counts as wrong.
advice-only-sides = It passes every test whose sides are from { $least } to { $most }. If the exercise has no other boards, say so (--sides { $sides }).
advice-only-squares = It passes every test on a square board. If the exercise has no other boards, say so (--square).
advice-endless = On a first trial it printed the right boards, and then more. If it may go on, say so (--endless).
advice-no-program = Find the program's source file, unpacking it if need be, and test that.
advice-machine = This says nothing about the program's logic. If it can be put right, test the program again.
