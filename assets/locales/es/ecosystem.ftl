rounded-down = redondeada hacia abajo
rounded-nearest = redondeada al más cercano
rounded-up = redondeada hacia arriba
ecosystem-rule-other-species = media con { $count } vecinas de otras especies, { $rounded }
ecosystem-rule-any-species = media con { $count } vecinas de cualquier especie, { $rounded }
ecosystem-rule-unknown = { $found } no es una palabra de la regla de un ecosistema; usa judge, o une con comas cualquiera de { $words }
ecosystem-rule-contradiction = { $earlier } y { $word } se contradicen; deja solo una de las dos
ecosystem-edges-refused = los bordes de un ecosistema son dead o wrap, y no pueden ser { $found }
rule-is-for-ecosystem = { $rule } es una regla de ecosistema, y esto es el Juego de la vida
rule-is-for-life = { $rule } es una regla del Juego de la vida, y esto es un ecosistema; usa judge, o une con comas cualquiera de diagonals, same_species, nearest, up
cli-size-for-life = --size y los bordes con tamaño son para el Juego de la vida, y esto es un ecosistema
cli-info-ecosystem-rule = { $words }, regla { $rule }, { $edges }
exercise-rule-needs-life = { $rule } es una regla del Juego de la vida, y este ejercicio es el ecosistema; para el Juego de la vida, da una entrada de muestra (--like FILE)
loss-ecosystem-rule = la regla ({ $rule })
why-mean-nearest = redondeo de ({ $sum }) / { $count } = { $next }
why-mean-up = redondeo hacia arriba de ({ $sum }) / { $count } = { $next }
check-mistake-rounds-down = redondea la media hacia abajo
check-mistake-rounds-up = redondea la media hacia arriba
check-mistake-half-to-even = redondea los medios al número par, como hace round en Python
check-mistake-other-species-only = deja fuera las vecinas de la misma especie
check-mistake-misses-cycle = sigue cuando dos tableros se alternan para siempre
check-remedy-round-down = redondea hacia abajo, con la división entera
check-remedy-round-nearest = redondea al más cercano, con los medios hacia arriba: (suma + n / 2) / n, con enteros
check-remedy-round-up = redondea hacia arriba: (suma + n - 1) / n, con enteros
check-remedy-other-species-only = cuenta todas las vecinas, sean de la especie que sean
check-remedy-misses-cycle = para antes de un tablero igual a cualquiera de los dos últimos
rule-words-individual = Cada casilla del tablero contiene un individuo, que tiene una especie y una vida. La vida es un número natural, y la especie nunca cambia.
rule-words-sides = Las vecinas de una casilla son las que tiene justo encima, debajo, a la izquierda y a la derecha.
rule-words-sides-and-corners = Las vecinas de una casilla son las ocho que la rodean, por los lados y por las esquinas.
rule-words-nothing-beyond = Más allá de los bordes del tablero no hay nada.
rule-words-narrow-ecosystem = En un tablero con un lado de 1 o 2, una casilla es vecina una vez por cada dirección en la que se encuentra, incluso de sí misma.
rule-words-lives-at-once = En cada turno todas las vidas cambian a la vez, así que cada una se calcula a partir del tablero del turno anterior.
rule-words-mean-of-rivals = La nueva vida de una casilla es la media, { $rounded }, de su propia vida y las de sus vecinas de una especie distinta.
rule-words-mean-of-all = La nueva vida de una casilla es la media, { $rounded }, de su propia vida y las de todas sus vecinas, sean de la especie que sean.
rule-words-halves = Una media que acaba justo en un medio se redondea hacia arriba.
statement-worked-mean-of-all = Por ejemplo, la nueva vida de la casilla sombreada es { $reason }.
statement-prints-until-repeat-or-turn = Escribe el tablero inicial, que es el turno 0, y después el tablero de cada turno hasta el turno { $turn }. Si llega un tablero que ya había salido, para sin escribirlo.
statement-prints-last-new-or-turn = El tablero inicial es el turno 0. Escribe solo el tablero del turno { $turn }. Si hasta entonces llega un tablero que ya había salido, escribe en su lugar el del turno anterior a ese.
regions-settle = { $count ->
    [one] 1 región, que se asienta en el turno { $turn }
    *[other] { $count } regiones, todas asentadas en el turno { $turn }
    }
regions-cut-off = regiones: { $count }; siguen cambiando en el turno { $turn }: { $changing }
regions-cycle = regiones: { $count }; cambian para siempre, con periodo 2: { $changing }
regions-more = y { $count } más, que aparecen con --json
region-cells = { $count ->
    [one] 1 casilla
    *[other] { $count } casillas
    }
region-level = vida { $life } desde el turno { $turn }
region-uneven = vidas { $life } desde el turno { $turn }
region-unsettled = vidas { $life }, sin asentarse
region-place = empieza en la fila { $row }, columna { $column }
sentence-mean-with = Cada vida pasa a ser su media con
sentence-neighbours = Vecinas
    .tip = 4 son las casillas de los lados, y con 8 se añaden las de las esquinas
sentence-species = Especies que cuentan
sentence-other-species = vecinas de otras especies
sentence-any-species = vecinas de toda especie
sentence-rounding = Redondeo
ecosystem-rule-judge = la regla del juez
ecosystem-rule-diagonals = 8 vecinas
ecosystem-rule-same-species = cualquier especie
notice-rule-of-one-case = la regla ha cambiado solo en este caso
offer-rule-for-all = Usarla en todos los casos, desde el inicio
exercise-about-variant = Como el problema P34911 de Jutge.org, pero con una regla o unos bordes propios, que el problema del juez no tiene.
exercise-variant = Ecosistema: { $rule }, { $edges }
sweep-several-rules = { $count } reglas
regions-about = Una región es un grupo de casillas que intercambian vida. Haz clic en una para verla en el tablero.
regions-only-largest = Solo aparecen las { $count } más grandes.
region-name = Región { $number }
region-outline = Haz clic para verla en el tablero
