## The rule in words, for statements and exams

rule-words-heading = the rule
rule-words-cells = The world is a board of cells, and each cell is alive or dead.
rule-words-eight-neighbours = Its neighbours are the eight cells around it, at its sides and at its corners.
rule-words-six-neighbours = Its neighbours are the four cells at its sides, and those at its top left and bottom right corners.
rule-words-four-neighbours = Its neighbours are the cells just above it, below it, to its left and to its right.
rule-words-dead-edges = Beyond the edges of the board, every cell is always dead.
rule-words-joined-edges = Opposite edges are joined: the first row is next to the last, and the first column is next to the last.
rule-words-narrow-board = On a board with a side of 1 or 2, a cell counts once for each direction in which it is found.
rule-words-at-once = At each turn all the cells change at once, so each is worked out from the board of the turn before.
rule-words-xyz = The rule is three numbers, x, y and z. A dead cell is born with exactly x live neighbours. A live cell survives with y to z, both included.
rule-words-others-dead = In every other case, the cell is dead at the next turn.
rule-words-notation = In Golly's notation, the rule is { $rule }.
pages-lack-letters = the PDF's font lacks some letters of { $text }; use Latin, Greek or Cyrillic letters

## Making an exam

exam-size-limit = a board of { $size } is outside the limits of an exam, whose sides are from 1 to { $limit }
exam-copies-limit = an exam has from 1 to { $limit } copies
exam-turns-limit = an exam has from 1 to { $limit } turns
exam-too-few-boards = { $copies } different papers need as many suitable boards of { $size }, and the search found only { $found }; choose a larger size or fewer copies
exam-only-dull-boards = no board of { $size } was found that reaches turn { $turns } without dying out or repeating itself; choose a larger size, fewer turns or another rule
exam-no-classic-mistakes = the classic mistakes apply only to rules that count all eight neighbours, so none is told apart under { $rule }
exam-needs-two-turns = one turn is too few to show a solution that { $mistakes }
exam-hidden-mistakes = on all these papers, the right answer also comes from a solution that { $mistakes }
exam-shared-answers = too few boards of this size tell every mistake apart, so on one or more papers there is no answer of its own for a solution that { $mistakes }
exam-papers-extension = cannot tell what to write to { $name }; end its name in .pdf for papers, or in .xml for a Moodle quiz
exam-key-extension = the key is a PDF, so the name { $name } must end in .pdf
exam-one-file = the papers and the key would both be written to { $name }; give each a file of its own

## An exam's papers, key and quiz

exam-paper = paper { $number }
exam-student-name = name:
exam-task-heading = your task
exam-task = Start from the board of turn 0, and work out the board of turn { $turns }.
exam-write-lives = Write the life of each cell.
exam-mark-live-cells = The live cells are black. Mark each live cell of your answer, and leave the dead cells empty.
exam-grids-on-the-way = Use the other grids for the turns on the way.
exam-answer = turn { $turn }: answer
exam-key-title = { $title }: key
exam-key-settings = Copies: { $copies }. Size: { $size }. Turns: { $turns }. Seed: { $seed }.
exam-key-legend = The right answer has a heavy frame. Each small board is the answer of a solution that does what its caption says, with the wrong cells shaded.
exam-key-continued = { $paper }, continued
exam-key-remark = Note: { $remark }.
exam-key-right-by-luck = { $mistakes } (right all the same)
exam-quiz-category = { $title }, { $size }, turn { $turns }
exam-quiz-question = { $title }, paper { $number }
exam-quiz-choose-states = A live cell is shown as ■. Choose the state of each cell.
exam-quiz-alive = alive
exam-quiz-dead = dead
exam-quiz-feedback = This is the value given by a solution that { $mistakes }.

## A statement

statement-example-rule = The example below has x = { $x }, y = { $y } and z = { $z }.
statement-worked-cell = Take the shaded cell at turn 0. It has { $reason }.
statement-worked-mean = For example, the new life of the shaded cell is { $reason }, with { $note }.
statement-program-heading = your program
statement-task = Write a program that runs this rule, and that reads and prints as described below.
statement-task-in-parts = Write one program that does all the { $parts } parts below.
statement-limits = It is run once for each test, and may take { $seconds } s and { $mebibytes } MiB of memory each time.
statement-practical-menu = The program offers a menu again and again. Option 1 makes a random world, and asks for its side and the probability. Option 2 runs the world, and asks for the turns, x, y, z, and then 1 to show every turn or 2 to show only the result. Option 3 reads a world, and asks for the name of its file. Option 0 ends the program.
statement-casella = in C++, keep each cell's species and life in this type:
statement-part = part { $number }: { $title }
statement-marks-heading = marks
statement-marks-without-casella = In any other language, the marks for this type are shared among the other skills, in proportion.
statement-top-mark = total

## A statement's input

statement-input-heading = input
statement-board-on-input = The program reads its input from standard input.
statement-board-in-file = The starting board is in the file { $name }, in the program's working folder.
statement-random-world = The program is given no board. It makes up the starting board, on which each cell is alive with the given probability.
statement-arguments = arguments
statement-typed = standard input
statement-names-in-braces = Each name in braces stands for a value, and all the rest is given just as it is shown.
statement-means-file = the name of the board's file
statement-means-board = the starting board, written as described below
statement-means-side = the side of the board
statement-means-rows = the number of rows
statement-means-columns = the number of columns
statement-means-count = the number of live cells
statement-means-cells = a line for each live cell, with its row and its column, counted from 0 at the top left
statement-means-probability = the probability that a cell is alive, from 0 to 1, with a decimal point
statement-means-turns = the number of turns, at most { $most }
statement-means-fixed-turns = the number of turns, which is always { $turns }
statement-means-x = the number of live neighbours with which a dead cell is born
statement-means-y = the fewest live neighbours with which a live cell survives
statement-means-z = the most live neighbours with which a live cell survives
input-of-ecosystem = A board begins with its number of rows and its number of columns. Then come its cells, row by row, each as its species, which is one word, and its life. Spaces or line breaks separate all these.
input-in-format = A board is written in the format "{ $format }", as in the sample.
input-as-in-sample = A board is written with the same symbols and the same layout as in the sample.
input-has-header = A board begins with a line that has its number of rows and its number of columns.
input-row-on-each-line = Each row of the board is a line, with "{ $live }" for a live cell and "{ $dead }" for a dead cell.
input-rows-on-one-line = All the rows of the board are on one line, with "{ $live }" for a live cell and "{ $dead }" for a dead cell.
input-cells-touch = Nothing separates the cells.
input-space-between-cells = A space separates the cells.
input-tab-between-cells = A tab separates the cells.
input-between-cells = The cells are separated by "{ $separator }".
input-has-end-mark = A line "0 0" follows the last board.
input-has-ring = A ring of dead cells is written around the board. The ring is no part of the board, so the text has two rows and two columns more.
statement-several-cases = An input holds one or more cases, one after another, and each case is a starting board.
statement-square = Every board is a square.
statement-one-side = Each side of a board is { $side }.
statement-least-side = Each side of a board is at least { $least }.
statement-sides = Each side of a board is from { $least } to { $most }.
statement-plain-cells = Species are written in ASCII. At every turn, a cell's species, a space and its life take at most { $width } characters.
statement-work = For one input, the boards of all the turns have at most { $cells } cells in all.

## A statement's output and samples

statement-output-heading = output
statement-prints-random-world = The first board that the program prints must be the one that it has made up.
statement-prints-start = Print the starting board.
statement-prints-one-turn = The starting board is turn 0. Of the run, print only the board of turn { $turn }.
statement-prints-until-stable = Print the starting board, and then the board of each turn, until a turn changes nothing. That turn's board is not printed, so no board appears twice.
statement-prints-until-stable-or-turn = Print the starting board, which is turn 0, and then the board of each turn up to turn { $turn }. If a turn changes nothing, stop without printing its board.
statement-prints-stable = Run the board until a turn changes nothing, and print only that last board.
statement-prints-until-repeat = Print the starting board, and then the board of each turn, until a board comes that has come before. That board is not printed again.
statement-prints-until-turn = Print the starting board, which is turn 0, and then the board of each turn up to turn { $turn }.
statement-prints-last-new = Run the board until a board comes that has come before, and print only the board of the turn before that.
statement-prints-cycle = Run the board until a board comes that has come before. Print only the cycle: that board and those that follow it, until just before it comes again.
statement-prints-each-case = Do so for each case, in order.
statement-must-end = The program must end by itself, with exit status 0.
statement-may-go-on = The program may go on after that, and is then stopped.
statement-standard-output = The boards go to standard output.
statement-output-in-file = The boards go to the file { $name }, in the program's working folder.
statement-free-layout = The layout is your choice. Print each row on a line, with one symbol for the live cells and another for the dead, and print every board alike. Menus, prompts and headings may stand between the boards.
statement-columns = Print each row on a line. A cell is its species, a space and its life, with spaces before it so that it takes { $width } characters. Nothing else separates the cells.
statement-asterisks = Print an empty line after each board, and a line of { $count } asterisks at the end of each case.
statement-bare-boards = Print an empty line between each board and the next, and none after the last.
statement-exact = The output must match to the last space, so print no prompts or headings.
statement-only-sample = sample
statement-sample = sample { $number }
statement-file = the file { $name }
statement-written-file = the file { $name }, which the program writes
statement-output = output
statement-possible-output = one right output
statement-lines-left-out = Further lines, which are not shown here: { $count }.
