## Limits

comments-too-many = the comments are past the limit of { $limit } lines
comments-too-long = the comments are past the limit of { $mebibytes } MiB
file-too-many-cases = the file is past the limit of { $limit } cases
file-too-many-species = the file is past the limit of { $limit } species, counted once for each case that they are in
file-names-too-long = the names of the species of all cases are past the limit of { $mebibytes } MiB

## Reading any format

found-expected = found { $found }, expected { $expected }
