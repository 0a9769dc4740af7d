## How a program prints Life boards

printing-stray-row = found { $found }, which looks like a row but is no part of a board of { $size } cells
printing-endless-text = from line { $line } on, the output has more than { $limit } lines with no board; the program may be asking for input for ever
printing-too-much-text = the output has more than { $mebibytes } MiB of text with no board; the program may be asking for input for ever
