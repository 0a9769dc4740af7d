## Places

project-in-file = { $file }: { $problem }
project-in-case = case { $case }: { $problem }
project-in-edit = edit { $edit }: { $problem }
project-in-board = line { $line } of the board: { $problem }

## The file

project-not-one = this is not a project: it lacks "format": "vivarium" with a "version" from 1
project-newer = this is a project of version { $version }, and this Vivarium reads up to version { $known }; open it with a newer one
project-cut-short = the project is cut short after column { $column }
project-wrong-syntax = the project is damaged at column { $column }, where it is not JSON ({ $detail })
project-wrong-value = the project is damaged at column { $column }, where a value is wrong or missing ({ $detail })

## Its parts

project-no-cases = a project needs at least one case
project-mixed-models = a project cannot mix Life and an ecosystem
project-not-one-board = expected one board in "lines", found { $boards }
project-misplaced-edges = only a Life board with a size can have "edges"
project-missing-key = the key "{ $key }" is missing
project-edit-out-of-order = it is at turn { $turn }, but the case has already reached turn { $earliest }
project-patch-outside = its area is empty, or does not lie within the world
project-patch-misfit = its board does not fit its area of { $size }
project-wrong-life = found { $life }, expected a life from 0 to { $most }
project-wrong-lives = the random "lives" must be the least and then the greatest, up to { $most }
project-wrong-probability = the random "probability" must be from 0 to 1
project-wrong-colour = found { $found }, expected a colour such as "#0072b2"
project-wrong-symbols = found { $found }, expected the symbols "01", or a dot and one of B X O * #
project-wrong-view-case = the view shows case { $case }, but the cases go from 1 to { $cases }
project-wrong-camera = the camera needs a "zoom" above 0, and a "fraction" of at most one cell

## Limits

project-turn-limit = turn { $turn } is past the limit of 2^63 - 1 turns
project-size-limit = the project is past the limit of { $size } for a file
project-too-many-records = the project is past the limit of { $objects } JSON objects or { $arrays } arrays
project-starts-limit = the starting boards are past the limit of { $mebibytes } MiB of memory for a project
project-edits-limit = the edits are past the limit of { $mebibytes } MiB of memory for a project
project-redrawing-limit = the edits at the first turn are past the limit of { $mebibytes } MiB of boards to redraw

## Reading any file

reading-only-written = { $format } is only written, never read
reading-history-remark = this is a history, so only its first board is read
reading-title-remark = { $title } is taken for a title
reading-history-mixed = found Life and an ecosystem in one history, expected one of them
reading-empty-file = found an empty file, expected a board
reading-two-readings = these numbers fit both the { $one } and the { $other } format; choose with --from { $one } or --from { $other }
