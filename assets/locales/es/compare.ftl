do-compare = Comparar con…
    .tip = Pone al lado un segundo tablero: con otra regla, con un error clásico o con una casilla cambiada
do-stop-comparing = Dejar de comparar
do-mark-differences = Marcar las diferencias
    .tip = Marca en rojo las casillas que difieren entre los dos tableros
compare-title = comparar con
compare-about = Un segundo tablero avanza junto a este, desde el mismo inicio. Tu mundo no cambia.
compare-another-rule = Otra regla
compare-a-mistake = Un error clásico
compare-one-cell = Una casilla cambiada
compare-go = Comparar
compare-known-rules = Reglas conocidas con las que comparar
compare-rule = Otra regla
compare-program-that = Un programa que
compare-mistake = Error
compare-row = Fila
compare-column = Columna
compare-life = Su vida
compare-click-a-cell = Después, un clic en el segundo tablero elige otra casilla.
compare-not-a-place = { $found } no es un número entero
compare-not-a-cell = se esperaba una casilla como X,Y, por ejemplo 3,0, pero hay { $found }
compare-program = un programa que { $mistake }
compare-cell-flipped = empezando con la célula de { $place } invertida
compare-cell-life = empezando con vida { $life } en { $place }
compare-ended = nada nuevo tras el turno { $turn }
compare-without-edits = sin los cambios posteriores
compare-looking = buscando la primera diferencia…
compare-first-turn = difieren por primera vez en el turno { $turn }
compare-first-difference = difieren por primera vez en el turno { $turn }, en { $cells ->
    [one] 1 casilla
    *[other] { $cells } casillas
    }
compare-never = no difieren nunca
compare-not-up-to = ninguna diferencia hasta el turno { $turn }; no se ha buscado más allá
compare-cells-differ = { $count ->
    [0] sin diferencias
    [one] difiere 1 casilla
    *[other] difieren { $count } casillas
    }
compare-cells-differ-now = { $count ->
    [0] ahora, sin diferencias
    [one] ahora difiere 1 casilla
    *[other] ahora difieren { $count } casillas
    }
compare-not-drawn-on = el segundo tablero solo se deriva del primero; dibuja en el primer tablero
compare-no-mistakes = los errores clásicos necesitan bordes muertos o unidos, y una regla de dos estados que cuente ocho vecinas
compare-too-large = un error clásico solo se puede comparar en un tablero de hasta { $limit } casillas
compare-no-such-mistake = { $found } no es un error con el que se pueda simular este mundo; usa uno de { $others }
compare-other-lattice = una regla de hexágonos no se puede comparar con una de cuadrados
compare-no-life = una célula del Juego de la vida solo muere o nace, y no se le puede dar una vida
compare-needs-life = la casilla cambiada de un ecosistema necesita su nueva vida (--with-life N)
compare-needs-figure = una comparación se dibuja como svg, pdf, png o gif, y no como { $format }
compare-one-case = una comparación se dibuja para un caso, y el archivo tiene { $count }; elige uno con --case
export-both-boards = Los dos tableros, uno al lado del otro
figure-twin = a la derecha: { $twin }
plot-cells-compared = Casillas
plot-different = distintas
why-faulty-program = { $value }, porque el programa { $mistake }
why-faulty-count = { $count ->
    [one] el programa cuenta 1 vecina viva: { $fate }
    *[other] el programa cuenta { $count } vecinas vivas: { $fate }
    }
why-faulty-fraction = ({ $sum }) / { $count } ≈ { $next }
why-faulty-alive = estará viva
why-faulty-dead = estará muerta
why-faulty-in-place = con valores nuevos: { $reason }
compare-cell-outside = la casilla que se cambia está fuera del mundo
figure-marks = las casillas que difieren están marcadas
