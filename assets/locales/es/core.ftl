verbatim = { $text }
list-and = { $others } y { $last }
list-or = { $others } o { $last }

## Errors

error-at-line = { $file }, línea { $line }: { $problem }
error-cancelled = cancelado
error-cannot-read = no se puede leer { $name }
error-cannot-write = no se puede escribir { $name }
error-cannot-write-output = no se puede escribir la salida
error-memory = no hay memoria suficiente: hacen falta { $mebibytes } MiB seguidos
