## A layout, as the parts of one sentence

layout-blank = un hueco
layout-coloured = { $shape } ({ $colours })
layout-symbols = { $live } para cada célula viva y { $dead } para cada muerta
layout-only-dead = { $dead } para cada célula muerta y ningún otro símbolo
layout-only-live = { $live } para cada célula viva y ningún otro símbolo
layout-any-symbols = dos símbolos cualesquiera
layout-pitch = { $pitch } caracteres por célula
layout-spaces = espacios entre las células
layout-tabs = tabuladores entre las células
layout-separator = { $mark } entre las células
layout-labels = una etiqueta delante de cada fila
layout-sides = cada fila entre { $left } y { $right }
layout-left = { $left } delante de cada fila
layout-right = { $right } detrás de cada fila
layout-notes = palabras junto a algunas filas
layout-ring = un marco de células alrededor del tablero
layout-spaced = una línea entre las filas
layout-one-line = todas las filas en una línea
layout-rows-first = los números de filas y de columnas encima
layout-width-first = la anchura y luego la altura encima
layout-one-side = el lado del cuadrado encima

## How a program prints Life boards

printing-stray-row = se ha encontrado { $found }, que parece una fila pero no forma parte de un tablero de { $size } células
printing-endless-text = a partir de la línea { $line }, la salida tiene más de { $limit } líneas sin ningún tablero; puede que el programa pida datos sin parar
printing-too-much-text = la salida tiene más de { $mebibytes } MiB de texto sin ningún tablero; puede que el programa pida datos sin parar
