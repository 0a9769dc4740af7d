verbatim = { $text }
list-and = { $others } and { $last }
list-or = { $others } or { $last }

## Errors

error-at-line = { $file }, line { $line }: { $problem }
error-cancelled = cancelled
error-cannot-read = cannot read { $name }
error-cannot-write = cannot write { $name }
error-cannot-write-output = cannot write the output
error-memory = not enough memory: { $mebibytes } MiB are needed in one piece
