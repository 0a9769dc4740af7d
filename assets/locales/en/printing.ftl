## A layout, as the parts of one sentence

layout-blank = a blank
layout-coloured = { $shape } ({ $colours })
layout-symbols = { $live } for a live cell and { $dead } for a dead one
layout-only-dead = { $dead } for a dead cell and no other symbol
layout-only-live = { $live } for a live cell and no other symbol
layout-any-symbols = any two symbols
layout-pitch = { $pitch } characters to a cell
layout-spaces = spaces between the cells
layout-tabs = tabs between the cells
layout-separator = { $mark } between the cells
layout-labels = a label before each row
layout-sides = each row between { $left } and { $right }
layout-left = { $left } before each row
layout-right = { $right } after each row
layout-notes = words beside some rows
layout-ring = a ring of cells around the board
layout-spaced = a line between the rows
layout-one-line = all the rows on one line
layout-rows-first = the numbers of rows and columns above
layout-width-first = the width and then the height above
layout-one-side = the side of the square above

## How a program prints Life boards

printing-stray-row = found { $found }, which looks like a row but is no part of a board of { $size } cells
printing-endless-text = from line { $line } on, the output has more than { $limit } lines with no board; the program may be asking for input for ever
printing-too-much-text = the output has more than { $mebibytes } MiB of text with no board; the program may be asking for input for ever
