## How a board was read

finding-read = leído como un tablero de { $size }, con { $live } para cada célula viva
finding-read-empty = leído como un tablero de { $size } sin células vivas
finding-blank = un hueco
finding-width-first = el tamaño da primero la anchura
finding-turns = { $number } se toma por un número de turnos, y no se usa
finding-wide-cells = { $cell } se toma por una sola célula
finding-decoration = se omiten los marcos, líneas o etiquetas que rodean las células
finding-remark = { $remark } se toma por un comentario
finding-also-coordinates = leído como un ecosistema; si son coordenadas de células vivas, usa --from life106

## Several readings

finding-choice-alive = { $live } es una célula viva
finding-choice-size = un tablero de { $size }
finding-choice-life = un tablero de Life
finding-choice-ecosystem = un ecosistema
finding-which-alive = el tablero está dibujado con { $one } y { $other }, y cualquiera de los dos puede ser las células vivas; elige con { $first } o { $second }
finding-border-or-cells = el anillo de # puede ser un marco o células vivas; --from framed toma el interior, y --from grid conserva todas las células
finding-wide-or-narrow = una célula puede ocupar un carácter o más; elige con { $narrow } o { $wide }

## Refusals

finding-in-file = { $file }: { $problem }
finding-coordinates = parecen coordenadas de células vivas; --from life106 lee cada par como x y luego y
finding-stray = se encontró { $found } en un tablero de { $one } y { $other }
finding-spoiled-row = se encontró { $found }, que parece una fila del tablero con algo más dentro
finding-more-rows = se encontró { $found } tras el final del tablero, se esperaban solo comentarios
finding-other-size = se encontró un tablero de { $size }, que no es el tamaño escrito encima
finding-empty-line = se encontró una línea vacía dentro del tablero, se esperaba una fila
finding-alive-absent = --alive indica { $alive }, pero el tablero está dibujado con { $one } y { $other }
finding-alive-unused = { $file }: --alive necesita un solo tablero de hasta { $mebibytes } MiB, dibujado con esos símbolos y uno más para las células muertas
