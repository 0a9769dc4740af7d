## The rule in words, for statements and exams

rule-words-heading = la regla
rule-words-individuals = Cada casilla del tablero contiene un individuo, que tiene una especie y una vida. La vida es un número natural, y la especie nunca cambia. Las vecinas de una casilla son las que tiene justo encima, debajo, a la izquierda y a la derecha. Más allá de los bordes del tablero no hay nada.
rule-words-mean = En cada turno todas las vidas cambian a la vez, así que cada una se calcula a partir del tablero del turno anterior. La nueva vida de una casilla es la media, redondeada hacia abajo, de su propia vida y las de sus vecinas de una especie distinta.
rule-words-cells = El mundo es un tablero de células, y cada célula está viva o muerta.
rule-words-eight-neighbours = Sus vecinas son las ocho células que la rodean, por los lados y por las esquinas.
rule-words-six-neighbours = Sus vecinas son las cuatro células de sus lados, y las de sus esquinas superior izquierda e inferior derecha.
rule-words-four-neighbours = Sus vecinas son las células que tiene justo encima, debajo, a la izquierda y a la derecha.
rule-words-dead-edges = Más allá de los bordes del mundo, todas las células están siempre muertas.
rule-words-joined-edges = Los bordes opuestos están unidos: la primera fila toca la última, y la primera columna toca la última.
rule-words-narrow-board = En un mundo con un lado de 1 o 2, una célula cuenta una vez por cada dirección en la que se encuentra.
rule-words-at-once = En cada turno todas las células cambian a la vez, así que cada una se calcula a partir del mundo del turno anterior.
rule-words-xyz = La regla son tres números, x, y, z. Una célula muerta nace si tiene exactamente x vecinas vivas. Una célula viva sobrevive si tiene entre y y z, ambos incluidos.
rule-words-others-dead = En cualquier otro caso, la célula está muerta en el turno siguiente.
rule-words-notation = En la notación de Golly, la regla es { $rule }.
pages-lack-letters = a la fuente del PDF le faltan letras de { $text }; usa letras latinas, griegas o cirílicas

## Making an exam

exam-size-limit = un tablero de { $size } queda fuera de los límites de un examen, cuyos lados van de 1 a { $limit }
exam-copies-limit = un examen tiene de 1 a { $limit } copias
exam-turns-limit = un examen tiene de 1 a { $limit } turnos
exam-too-few-boards = { $copies } exámenes distintos necesitan otros tantos tableros adecuados de { $size }, y la búsqueda solo ha dado con { $found }; elige un tamaño mayor o menos copias
exam-only-dull-boards = no se ha encontrado ningún tablero de { $size } que llegue al turno { $turns } sin extinguirse ni repetirse; elige un tamaño mayor, menos turnos u otra regla
exam-no-classic-mistakes = los errores clásicos solo se aplican a reglas que cuentan las ocho vecinas, así que con { $rule } no se distingue ninguno
exam-needs-two-turns = un turno no basta para descubrir una solución que { $mistakes }
exam-hidden-mistakes = en todos estos exámenes, también da la respuesta correcta una solución que { $mistakes }
exam-shared-answers = muy pocos tableros de este tamaño distinguen todos los errores, así que en uno o más exámenes no tiene respuesta propia una solución que { $mistakes }
exam-papers-extension = no se sabe qué escribir en { $name }; termina su nombre en .pdf para imprimir, o en .xml para un cuestionario de Moodle
exam-key-extension = las soluciones son un PDF, así que el nombre { $name } debe terminar en .pdf
exam-one-file = los exámenes y las soluciones se escribirían los dos en { $name }; da a cada uno su propio archivo

## An exam's papers, key and quiz

exam-paper = examen { $number }
exam-student-name = nombre y apellidos:
exam-task-heading = qué hay que hacer
exam-task = Parte del turno 0, y calcula el turno { $turns }.
exam-write-lives = Escribe la vida de cada casilla.
exam-mark-live-cells = Las células vivas son negras. Marca cada célula viva de tu respuesta, y deja en blanco las muertas.
exam-grids-on-the-way = Usa las demás cuadrículas para los turnos intermedios.
exam-answer = turno { $turn }: respuesta
exam-key-title = { $title }: soluciones
exam-key-settings = Copias: { $copies }. Tamaño: { $size }. Turnos: { $turns }. Semilla: { $seed }.
exam-key-legend = La respuesta correcta tiene un marco grueso. Cada tablero pequeño es la respuesta de una solución que hace lo que dice su título, con los valores erróneos sombreados.
exam-key-continued = { $paper }, continuación
exam-key-remark = Nota: { $remark }.
exam-key-right-by-luck = { $mistakes } (y aun así acierta)
exam-quiz-category = { $title }, { $size }, turno { $turns }
exam-quiz-question = { $title }, examen { $number }
exam-quiz-choose-states = Una célula viva se muestra como ■. Elige el estado de cada célula.
exam-quiz-alive = viva
exam-quiz-dead = muerta
exam-quiz-feedback = Este es el valor que da una solución que { $mistakes }.

## A statement


## A statement's input

input-of-ecosystem = Un tablero empieza con su número de filas y su número de columnas. Siguen sus casillas, fila por fila, cada una con su especie, que es una palabra, y su vida. Todo va separado por espacios o saltos de línea.
input-in-format = Un mundo se escribe en el formato "{ $format }", como en el ejemplo.
input-as-in-sample = Un mundo se escribe con los mismos símbolos y la misma disposición que en el ejemplo.
input-has-header = Un mundo empieza con una línea con su número de filas y su número de columnas.
input-row-on-each-line = Cada fila del mundo es una línea, con "{ $live }" para una célula viva y "{ $dead }" para una muerta.
input-rows-on-one-line = Todas las filas del mundo van en una sola línea, con "{ $live }" para una célula viva y "{ $dead }" para una muerta.
input-cells-touch = Nada separa las células.
input-space-between-cells = Un espacio separa las células.
input-tab-between-cells = Un tabulador separa las células.
input-between-cells = Las células van separadas por "{ $separator }".
input-has-end-mark = Tras el último mundo viene una línea "0 0".
input-has-ring = Alrededor del mundo se escribe un marco de células muertas. El marco no forma parte del mundo, así que el texto tiene dos filas y dos columnas más.

## A statement's output and samples

