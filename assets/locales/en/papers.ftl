## The rule in words, for statements and exams

rule-words-heading = the rule
rule-words-individuals = Each cell of the board holds one individual, which has a species and a life. The life is a natural number, and the species never changes. A cell's neighbours are the cells just above it, below it, to its left and to its right. Nothing lies beyond the edges of the board.
rule-words-mean = At each turn all the lives change at once, so each is worked out from the board of the turn before. A cell's new life is the mean, rounded down, of its own life and the lives of its neighbours of a different species.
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


## A statement's input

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

## A statement's output and samples

