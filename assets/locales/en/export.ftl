## Runs

run-no-cycle =
    { $turns ->
        [one] no board comes again within { $turns } turn, so there is no cycle to show; try more turns
       *[other] no board comes again within { $turns } turns, so there is no cycle to show; try more turns
    }
run-no-repeat = no board comes again within { $turns } turns, so the run stops there; --turns sets another end
run-painted-limit = the edit at turn { $turn } takes the pattern past the limit of { $mebibytes } MiB of memory
csv-too-long = that is past the limit of { $rows } rows for CSV; choose fewer turns
history-wide-cell = a cell is wider than { $width } characters, so its board has wider columns than the judge's

## Files

file-cannot-replace = cannot write { $name }; choose another name or folder, because the file cannot be replaced by one with the same rights
