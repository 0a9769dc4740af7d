## The console

cli-error = error: { $problem }
cli-note = note: { $note }
cli-standard-input = standard input
cli-type-the-board = no FILE was given, so type the board here and end it with { $keys }
cli-no-threads = cannot start the threads: { $reason }

## Flags

cli-wrong-value = invalid value for { $flag }: { $problem }
cli-before-subcommand = { $flag } goes after the subcommand
cli-no-such-case =
    { $cases ->
        [one] there is no case { $case }: the file has { $cases } case, counted from 1
       *[other] there is no case { $case }: the file has { $cases } cases, counted from 1
    }
cli-plane-has-no-size = the open plane has no size; leave out --size or --edges open
cli-size-cuts = { $size } would cut live cells: they span { $live }
cli-flag-against-edit = { $flag } cannot hold together with the project's edit at turn { $turn }; leave it out, or convert the project to text, which keeps only the start
cli-one-standard-input = only one of FILE and OUTPUT can be standard input

## Output

cli-not-for-a-terminal = a { $format } file cannot be shown in a terminal; name a file with -o
cli-flag-for-figures = { $flag } is for figures, not for { $format }; write svg or pdf, or png or gif with --figure
cli-flag-for-pictures = { $flag } is for pictures and figures, and { $format } is neither
cli-csv-over-input = -o would replace the board with a table of its population; choose another name, or give --to
cli-flag-needs-figure = { $flag } needs --figure in a { $format } picture
cli-gif-has-no-columns = --columns is not for gif, which shows one board at a time
cli-project-is-no-history = a project holds no history; use --final without --bare for the last board, or convert for the start
cli-seed = seed { $seed }

## Reports

cli-of-case = case { $case }: { $words }
cli-info-life = Life ({ $format }), { $size }, { $rule }, { $edges }, turn { $turn }, { $population } alive
cli-info-ecosystem = ecosystem, { $size }, { $species } species, turn { $turn }, total life { $total_life }
cli-info-name = name: { $name }
cli-info-author = author: { $author }
cli-outcome-unknown =
    { $turns ->
        [one] unknown after { $turns } turn
       *[other] unknown after { $turns } turns
    }
cli-correct = correct
cli-check-edited = case { $case } is edited at turn { $turn }, which a program cannot know; check up to --turns { $turns } without --cycle, or convert the project to text, which keeps only the start
