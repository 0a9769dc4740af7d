verbatim = { $text }
list-and = { $others } i { $last }
list-or = { $others } o { $last }

## Errors

error-at-line = { $file }, línia { $line }: { $problem }
error-cancelled = cancel·lat
error-cannot-read = no es pot llegir { $name }
error-cannot-write = no es pot escriure { $name }
error-cannot-write-output = no es pot escriure la sortida
error-memory = no hi ha prou memòria: calen { $mebibytes } MiB seguits
