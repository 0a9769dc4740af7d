check-needs-size = un programa imprime tableros de tamaño fijo, así que da un tamaño a este mundo antes de comprobarlo

## The lines of a verdict

check-at-cell = Caso { $case }, turno { $turn }, fila { $row }, columna { $column } (línea { $line } de la salida): { $contrast }.
check-at-line = Caso { $case }, turno { $turn } (línea { $line } de la salida): { $problem }.
check-at-layout = Caso { $case }, turno { $turn } (línea { $line } de la salida): formato incorrecto: { $problem }.
check-why = Motivo: { $calculation }.
check-wrong-life-cells =
    { $count ->
        [one] Este tablero tiene { $count } célula incorrecta.
       *[other] Este tablero tiene { $count } células incorrectas.
    }
check-wrong-ecosystem-cells =
    { $count ->
        [one] Este tablero tiene { $count } casilla incorrecta.
       *[other] Este tablero tiene { $count } casillas incorrectas.
    }
check-mistakes = El tablero es exactamente el que se obtiene al { $mistakes }.
check-mistakes-also = { $others }, y también al { $last }

## A wrong cell

check-contrast = se esperaba { $expected } y se encontró { $found }
check-expected-alive = debería estar viva y está muerta
check-expected-dead = debería estar muerta y está viva
check-reason-with-aside = { $reason }; { $aside }
check-starting-board = este es el tablero inicial, que se imprime sin cambios

## The number of boards

check-too-few-boards = faltan tableros: la salida termina antes de este
check-too-many-boards = sobran tableros: la simulación termina en el turno { $turn }
check-stable-board-again = sobran tableros: la simulación termina en el turno { $turn }, y un tablero estable se imprime una sola vez
check-run-ends-by-itself = { $problem }; sin un número de turnos, la simulación termina justo antes de que se repita un tablero
check-run-goes-on = { $problem }, y la simulación sigue hasta el turno { $last }

## Layout

check-found-instead = aparece { $found }, pero se esperaba { $expected }
check-expected = se esperaba { $expected }
check-found-end = el final de la salida
check-found-empty-line = una línea vacía
check-found-spaces = una línea de espacios
check-found-asterisks =
    { $count ->
        [one] una línea con { $count } asterisco
       *[other] una línea con { $count } asteriscos
    }
check-wanted-nothing = que no hubiera nada tras el último caso
check-wanted-asterisks = una línea con 40 asteriscos para cerrar el caso
check-wanted-first-row = la primera fila de un tablero
check-wanted-empty-line = una línea vacía tras el tablero
check-wanted-ecosystem-row =
    { $cells ->
        [one] la fila { $row } del tablero, con { $cells } casilla
       *[other] la fila { $row } del tablero, con { $cells } casillas
    }
check-wanted-life-row =
    { $cells ->
        [one] la fila { $row } de { $rows }, con { $cells } célula
       *[other] la fila { $row } de { $rows }, con { $cells } células
    }
check-wanted-line = { $line }: { $advice }
check-space-ends-row = los valores son correctos, pero una fila no debe acabar en espacio
check-not-aligned = los valores son correctos, pero cada casilla debe ir alineada a la derecha en { $width } caracteres
check-no-board = no se encontró ningún tablero de { $size } células, con marco o sin él
check-living-frame = hay una célula viva en el marco, que queda fuera del mundo y siempre está muerto

## The classic mistakes

check-mistake-skipped-board = saltarse un tablero (este es el del turno siguiente)
check-mistake-not-updating = no actualizar el tablero (este es el del turno anterior)
check-mistake-only-last-board = imprimir solo el último tablero (compruébalo como tablero final)
check-mistake-in-place = actualizar sobre el mismo tablero (los valores nuevos deben ir a un segundo tablero)
check-mistake-nearest = redondear al entero más cercano (la media se redondea hacia abajo)
check-mistake-same-species = contar la misma especie (solo cuentan las demás especies)
check-mistake-diagonals = contar las diagonales (solo cuentan las cuatro vecinas de los lados)
check-mistake-without-itself = dejar la casilla fuera de su media (su propia vida también cuenta)
check-mistake-wrapping = unir los bordes opuestos (más allá no hay nada)
check-mistake-wrapping-backwards = dar la vuelta por los bordes superior e izquierdo (en Python, el índice -1 es el último)
check-mistake-not-wrapping = no dar la vuelta por los bordes (los bordes opuestos están unidos)
check-mistake-own-neighbour = contar la célula como vecina de sí misma (solo hay ocho)
