## Limits

comments-too-many = the comments are past the limit of { $limit } lines
comments-too-long = the comments are past the limit of { $mebibytes } MiB
file-too-many-cases = the file is past the limit of { $limit } cases
file-too-many-species = the file is past the limit of { $limit } species, counted once for each case that they are in
file-names-too-long = the names of the species of all cases are past the limit of { $mebibytes } MiB
file-too-large = { $name } is past the limit of { $size } for a file, after unzipping
file-too-large-to-write = the file would be past the limit of { $size }, and would not open again
file-past-memory = the file is past the limit of what the memory holds; { $problem }
line-too-long = the line is past the limit of { $mebibytes } MiB
header-too-many-rows = { $found } rows are past the limit of any world
header-too-many-columns = { $found } columns are past the limit of any world
pattern-too-intricate = the pattern is past the limit of { $limit } different blocks of cells
pattern-would-not-open = the file would not open again: { $limit }

## The formats

format-about-ecosystem = ecosystem: species and lives
format-about-framed = framed: 0 and 1 inside an extra ring of 0
format-about-grid = grid: the size, then the rows
format-about-rle = rle: compact, with rule and edges
format-about-cells = cells: rows of . and O
format-about-life105 = life105: blocks of rows
format-about-life106 = life106: a list of live cells
format-about-mc = mc: for huge patterns, with rule and edges
format-about-png = png: a picture of a board
format-about-gif = gif: an animation of the run
format-about-csv = csv: a table with a row for each turn
format-about-project = project: everything, with edits, colours and the view
format-about-svg = svg: a figure with a panel for each board
format-about-pdf = pdf: the figure on A4 pages
format-unknown = found { $found }, expected one of { $names }

## Writing

format-holds-one-world = a { $format } file holds one world, not { $count }; choose one with --case, or another format
format-only-exported = a world cannot be saved as { $format }, only exported
format-project-is-whole = a project holds starting boards and their edits, not the boards of a run; choose a text format
format-only-read = { $format } is only read; write rle or life106
format-not-for-life = a Life world cannot be written as an ecosystem
format-not-for-ecosystem = an ecosystem cannot be written as { $format }, which holds Life worlds
format-too-wide = { $format } spells out every cell, and { $limit }; write the pattern as rle or mc
format-too-populous = { $population } live cells are past the limit of { $limit } for { $format }; write the pattern as mc
loss-note = { $format } files do not keep { $things }; { $better } files do
csv-is-no-board = Vivarium's CSV holds the figures of each turn, and no cells; a board needs a name such as .txt or .rle
loss-cases = more than one case
loss-states = cells of { $states } states
loss-rule = the rule { $rule }
loss-edges = the surface ({ $edges })
loss-turn = the starting turn ({ $turn })
loss-notes = the pattern's name and comments
loss-colours = the species' colours and weights
loss-later-edits = the edits at later turns

## Reading any format

found-expected = found { $found }, expected { $expected }
found-binary = found binary data, expected text; a file in UTF-16 must begin with a byte order mark
found-undecodable = found a byte that is no character in { $encoding }, the encoding in which the file begins; save the whole file as UTF-8
found-empty-file = found an empty file, expected a board
found-end-of-file = the end of the file
found-in-column = { $found } in column { $column }
expected-start-of-board = the start of a board, such as "rows cols" or a row of 0 and 1
expected-header = the header "rows cols"
expected-rows-of-case = the number of rows of a case
expected-columns-of-case = the number of columns of a case
expected-nothing-more = nothing after "0 0"
row-of-other-width = { $cells ->
    [one] found a row of { $cells } cell, expected { $width }
    *[other] found a row of { $cells } cells, expected { $width }
    }

## Ecosystems

expected-columns = the number of columns
expected-life = a life: a whole number from 0 to { $most }
expected-species-of-cell = the species of cell { $cell } of { $cells }
expected-life-of-cell = the life of cell { $cell } of { $cells }
expected-pairs = pairs of a species and a life

## Rows of cells

expected-row = row { $row } of { $height }
expected-symbols = { $dead } or { $live }
expected-any-symbols = 0 and 1, or . with one of B X O * #
row-starts-empty = found an empty field at the start of the row, expected 0 for a dead cell
row-empty-field = found an empty field after cell { $cell }, expected a cell
rows-after-empty-line = found { $rows ->
    [one] { $rows } row
    *[other] { $rows } rows
    } after an empty line, expected no empty line inside a board, or a further board of { $height }
framed-without-ring = found { $found }, expected a dead ring around the world; --from grid keeps every cell
framed-too-small = only { $size } cells
framed-live-ring = live cells on the outer ring
remark-read-as-framed = read as framed: a world of { $size } inside a dead ring
remark-read-as-grid = read as a grid of { $size }: there is no dead ring around it
remark-empty-lines = the empty lines between the rows are ignored

## The community's formats

expected-turn = a turn below the limit of 2^63
expected-position = a position "x y" within the limit of ±2^62
pattern-outside-grid = found live cells over { $live } that do not all lie in the rule's grid, expected them within its { $grid }
topology-refused = the surface { $topology } is refused: { $reason }
topology-unknown = expected P, T, K, C or S and a size, such as :T30,20
expected-plaintext-cell = . or a live cell such as O
plaintext-gaps = found gaps between live cells and no . anywhere, expected . for each dead cell
plaintext-only-comments = found only comments, expected rows of . and O
rle-only-comments = found only comments, expected a pattern
rle-run-of-zero = found a run of 0, expected a count from 1
expected-rle-header = a header such as "x = 3, y = 3, rule = B3/S23" on a line of its own
expected-rle-position = a position x,y within the limit of ±2^62
expected-rle-tag = b, o, A–X, $ or !
expected-rle-tag-after = b, o or $ after { $count }
expected-macrocell-leaf = at most 8 rows of 8 cells, spelled with . * and $
expected-macrocell-branch = a level and four node numbers
macrocell-wrong-node = found node { $node }, expected an earlier node of level { $level }
macrocell-timeline = timelines of Golly are not supported; save one frame

## Pictures and coordinates

picture-problem = { $name }: { $problem }
picture-read = read as a picture of { $size } cells, at { $pixels ->
        [one] 1 pixel
       *[other] { $pixels } pixels
    } a cell; the darker colour is alive, and transparent is dead
picture-expected-side = the picture's width and height
picture-expected-bit = 0 or 1
picture-no-size = the picture does not give its width and height
picture-too-many-pixels = the picture holds more than its { $size } pixels
picture-cut-short = the picture ends before its last pixel
picture-damaged = the picture is damaged ({ $detail })
picture-many-colours = a board's picture has two colours and no grid lines, but this one has more
picture-of-hexagons = a picture of hexagons cannot be opened as a board
picture-pixel-limit = { $size } is past the limit of { $limit } pixels for such a picture
picture-file-limit = the file is past the limit of { $mebibytes } MiB for a PNG
coordinates-miscounted = the first line promises { $promised } cells, but the list holds { $found }
post-too-long = a post with words around its pattern may have { $mebibytes } MiB; copy the pattern alone
post-first-pattern = this text has { $count } patterns, and only the first was opened
