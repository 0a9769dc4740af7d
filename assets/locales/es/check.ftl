check-needs-size = un programa escribe tableros de tamaño fijo, así que da un tamaño a este mundo antes de comprobarlo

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

## A wrong cell

check-contrast = se esperaba { $expected } y se encontró { $found }
check-expected-alive = debería estar viva y está muerta
check-expected-dead = debería estar muerta y está viva
check-reason-with-aside = { $reason }; { $aside }
check-starting-board = este es el tablero inicial, que se escribe sin cambios

## The number of boards

check-too-few-boards = faltan tableros: la salida termina antes de este
check-too-many-boards = sobran tableros: la simulación termina en el turno { $turn }
check-not-asked = sobran tableros: este no se ha pedido
check-stable-board-again = sobran tableros: la simulación termina en el turno { $turn }, y un tablero estable se escribe una sola vez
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
check-shape = un tablero de { $rows ->
        [one] una fila
       *[other] { $rows } filas
    } de { $cells ->
        [one] una célula
       *[other] { $cells } células
    }
check-swapped = { $shape }: es el tablero correcto con las filas y las columnas intercambiadas
check-read-as = los tableros se han leído con { $layout }
check-no-board = no se encontró ningún tablero de { $size } células, con marco o sin él
check-living-frame = hay una célula viva en el marco, que queda fuera del mundo y siempre está muerto

## The classic mistakes

check-mistake = Esta es exactamente la salida de un programa que { $mistake }.
check-remedy = Solución: { $remedy }.
check-mistake-in-place = actualiza sobre el mismo tablero
check-remedy-in-place = escribe los valores nuevos en un segundo tablero
check-mistake-not-updating = nunca actualiza el tablero
check-remedy-not-updating = sustituye el tablero por el nuevo tras cada turno
check-mistake-from-start = calcula todos los turnos a partir del primer tablero
check-remedy-from-start = guarda cada tablero nuevo, y calcula el turno siguiente a partir de él
check-mistake-shared-rows = usa una misma lista para todas las filas de un tablero
check-remedy-shared-rows = crea una lista nueva para cada fila; en Python, escribe [[0] * m for _ in range(n)], no [[0] * m] * n
check-mistake-transposed = intercambia filas y columnas tras el tablero inicial
check-remedy-transposed = indexa todos los tableros primero por fila y luego por columna
check-mistake-nearest = redondea la media al entero más cercano
check-mistake-fraction-kept = arrastra los decimales al turno siguiente
check-remedy-fraction-kept = guarda cada vida como un entero, { $rounded } en cada turno
check-mistake-same-species = cuenta las vecinas de la misma especie
check-remedy-same-species = cuenta solo las vecinas de otras especies
check-mistake-diagonals = cuenta las vecinas en diagonal
check-remedy-diagonals = cuenta solo las cuatro vecinas de los lados
check-mistake-without-itself = deja cada casilla fuera de su propia media
check-remedy-without-itself = incluye la vida de la propia casilla en la suma y en el recuento
check-mistake-wrapping = une los bordes opuestos
check-remedy-wrapping = descarta las posiciones fuera del tablero, porque más allá de los bordes no hay nada
check-mistake-wrapping-backwards = da la vuelta por los bordes superior e izquierdo
check-remedy-wrapping-backwards = descarta los índices negativos; en Python, el índice -1 es el último elemento
check-mistake-not-wrapping = no une los bordes opuestos
check-remedy-not-wrapping = toma la fila y la columna de cada vecina módulo el tamaño del tablero
check-mistake-row-spill = deja que el final de una fila toque el principio de la siguiente
check-remedy-row-spill = comprueba que la columna de cada vecina está dentro del tablero
check-mistake-border-skipped = nunca actualiza el contorno del tablero
check-remedy-border-skipped = actualiza también las filas y columnas de los extremos
check-mistake-last-row = nunca actualiza la última fila
check-remedy-last-row = haz que el bucle de las filas llegue a la última
check-mistake-last-column = nunca actualiza la última columna
check-remedy-last-column = haz que el bucle de las columnas llegue a la última
check-mistake-own-neighbour = cuenta cada célula como vecina de sí misma
check-remedy-own-neighbour = cuenta solo las ocho células que la rodean
check-mistake-four-neighbours = ignora las vecinas en diagonal
check-remedy-four-neighbours = cuenta las ocho vecinas
check-mistake-other-rule = aplica otra regla, como { $rule }
check-remedy-other-rule = compara tus condiciones de nacimiento y supervivencia con la regla de este mundo
check-mistake-stops-early = termina demasiado pronto
check-remedy-stops-early = revisa la condición que termina el bucle y escribe también el último tablero
check-mistake-one-case = lee un solo caso
check-remedy-one-case = sigue leyendo casos hasta que se acabe la entrada
check-mistake-stable-twice = escribe dos veces el tablero estable
check-remedy-stable-twice = escribe un tablero nuevo solo si es distinto del anterior
check-mistake-no-start = omite el tablero inicial
check-remedy-no-start = escribe el tablero una vez antes del primer turno
check-mistake-prompts = escribe preguntas o títulos
check-remedy-prompts = escribe solo tableros y asteriscos, porque el juez rechaza todo lo demás
check-board-of-next-turn = Este es el tablero del turno siguiente, así que falta uno.
check-board-of-previous-turn = Este es el tablero del turno anterior.
check-board-of-last-turn = Este es el último tablero de la simulación.

## The report

check-try-final = Si el programa escribe solo el último tablero, compruébalo con --final.
check-boards-compared = { $count ->
        [one] se ha comparado { $count } tablero
       *[other] se han comparado { $count } tableros
    }
