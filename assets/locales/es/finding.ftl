## How a board was read

finding-read = leído como un tablero de { $size }, con { $layout }
finding-turns = { $number } se toma por un número de turnos, y no se usa
finding-remark = { $remark } se toma por un comentario
finding-also-coordinates = leído como un ecosistema; si son coordenadas de células vivas, usa --from life106

## Several readings

finding-choice-alive = { $live } es una célula viva
finding-choice-size = un tablero de { $size }
finding-choice-life = un tablero del Juego de la vida
finding-choice-ecosystem = un ecosistema
finding-choice-rows = { $rows ->
        [one] una fila
       *[other] { $rows } filas
    }
finding-choice-coordinates = las coordenadas de las células vivas
finding-which-size = las líneas se pueden leer como tableros de varios tamaños; elige con { $flags }
finding-lone-line = una sola línea de { $cells } células no dice dónde acaban sus filas; indica la anchura y la altura del tablero con --size, o déjala como una fila con --from grid
finding-which-alive = el tablero está dibujado con { $one } y { $other }, y cualquiera de los dos puede ser las células vivas; elige con { $first } o { $second }
finding-border-or-cells = el anillo de { $mark } puede ser un marco o células vivas; --from framed toma el interior, y --from grid conserva todas las células
finding-wide-or-narrow = una célula puede ocupar un carácter o más; elige con { $flags }

## Refusals

finding-in-file = { $file }: { $problem }
finding-coordinates = parecen coordenadas de células vivas; --from life106 lee cada par como (x, y)
finding-crowded-coordinates = parecen coordenadas de células vivas; --from life106 las lee si encima solo hay un título, comentarios o su cantidad, y nada debajo ({ $problem })
finding-no-board = casi todo este texto parece un tablero, pero no todas sus filas están dibujadas con dos símbolos que se puedan distinguir
finding-stray = se encontró { $found } en un tablero de { $one } y { $other }
finding-spoiled-row = se encontró { $found }, que parece una fila del tablero con algo más dentro
finding-more-rows = se encontró { $found } tras el final del tablero, se esperaban solo comentarios
finding-other-size = se encontró un tablero de { $size }, que no es el tamaño escrito encima
finding-empty-line = se encontró una línea vacía dentro del tablero, se esperaba una fila
finding-alive-absent = --alive indica { $alive }, pero el tablero está dibujado con { $one } y { $other }
finding-alive-unused = { $file }: --alive necesita un solo tablero de hasta { $mebibytes } MiB, dibujado con esos símbolos y uno más para las células muertas
