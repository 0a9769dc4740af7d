## The rule in words, for statements and exams

rule-words-heading = la regla
rule-words-cells = El mundo es un tablero de células, y cada célula está viva o muerta.
rule-words-eight-neighbours = Sus vecinas son las ocho células que la rodean, por los lados y por las esquinas.
rule-words-six-neighbours = Sus vecinas son las cuatro células de sus lados, y las de sus esquinas superior izquierda e inferior derecha.
rule-words-four-neighbours = Sus vecinas son las células que tiene justo encima, debajo, a la izquierda y a la derecha.
rule-words-dead-edges = Más allá de los bordes del mundo, todas las células están siempre muertas.
rule-words-joined-edges = Los bordes opuestos están unidos: la primera fila toca la última, y la primera columna toca la última.
rule-words-narrow-board = En un mundo con un lado de 1 o 2, una célula cuenta una vez por cada dirección en la que se encuentra.
rule-words-at-once = En cada turno todas las células cambian a la vez, así que cada una se calcula a partir del mundo del turno anterior.
rule-words-xyz = La regla son tres números, x, y, z. Una célula muerta nace si tiene exactamente x vecinas vivas. Una célula viva sobrevive si tiene entre «y» y «z», ambos incluidos.
rule-words-others-dead = En cualquier otro caso, la célula está muerta en el turno siguiente.
rule-words-notation = En la notación de Golly, la regla es { $rule }.
pages-lack-letters = a la fuente del PDF le faltan letras de { $text }; usa letras latinas, griegas o cirílicas

## Making an exam

exam-size-limit = un tablero de { $size } queda fuera de los límites de un examen, cuyos lados van de 1 a { $limit }
exam-copies-limit = un examen tiene de 1 a { $limit } ejemplares
exam-turns-limit = un examen tiene de 1 a { $limit } turnos
exam-too-few-boards = { $copies } ejemplares distintos necesitan otros tantos tableros adecuados de { $size }, y la búsqueda solo ha dado con { $found }; elige un tamaño mayor o menos ejemplares
exam-only-dull-boards = no se ha encontrado ningún tablero de { $size } que llegue al turno { $turns } sin extinguirse ni repetirse; elige un tamaño mayor, menos turnos u otra regla
exam-no-classic-mistakes = los errores clásicos solo se aplican a reglas que cuentan las ocho vecinas, así que con { $rule } no se distingue ninguno
exam-needs-two-turns = un turno no basta para descubrir una solución que { $mistakes }
exam-hidden-mistakes = en todos estos exámenes, también da la respuesta correcta una solución que { $mistakes }
exam-shared-answers = no hay bastantes tableros de este tamaño que distingan todos los errores, así que en uno o más exámenes no tiene respuesta propia una solución que { $mistakes }
exam-papers-extension = no se sabe qué escribir en { $name }; termina su nombre en .pdf para imprimir, o en .xml para un cuestionario de Moodle
exam-key-extension = el solucionario es un PDF, así que el nombre { $name } debe terminar en .pdf
exam-one-file = los exámenes y el solucionario se escribirían juntos en { $name }; da a cada uno su propio archivo

## An exam's papers, key and quiz

exam-paper = examen { $number }
exam-student-name = nombre y apellidos:
exam-task-heading = qué hay que hacer
exam-task = A partir del turno 0, calcula el turno { $turns }.
exam-write-lives = Escribe la vida de cada casilla.
exam-mark-live-cells = Las células vivas son negras. Marca cada célula viva de tu respuesta, y deja en blanco las muertas.
exam-grids-on-the-way = Usa las demás cuadrículas para los turnos intermedios.
exam-answer = turno { $turn }: respuesta
exam-key-title = { $title }: solucionario
exam-key-settings = Ejemplares: { $copies }. Tamaño: { $size }. Turnos: { $turns }. Semilla: { $seed }.
exam-key-legend = La respuesta correcta tiene un marco grueso. Cada tablero pequeño es la respuesta de una solución que hace lo que dice su título, con los valores erróneos sombreados.
exam-key-continued = { $paper }, continuación
exam-key-remark = Observación: { $remark }.
exam-key-right-by-luck = { $mistakes } (y aun así acierta)
exam-quiz-category = { $title }, { $size }, turno { $turns }
exam-quiz-question = { $title }, examen { $number }
exam-quiz-choose-states = Una célula viva se muestra como ■. Elige el estado de cada célula.
exam-quiz-alive = viva
exam-quiz-dead = muerta
exam-quiz-feedback = Este es el valor que da una solución que { $mistakes }.

## A statement

statement-example-rule = El ejemplo siguiente tiene x = { $x }, y = { $y }, z = { $z }.
statement-worked-cell = Fíjate en la célula sombreada del turno 0. Tiene { $reason }.
statement-worked-mean = Por ejemplo, la nueva vida de la casilla sombreada sale así: { $reason }; { $note }.
statement-program-heading = tu programa
statement-task = Escribe un programa que aplique esta regla, y que lea y escriba como se describe a continuación.
statement-task-in-parts = Escribe un solo programa que haga las { $parts } partes siguientes.
statement-limits = Se ejecuta una vez por cada prueba, y cada vez dispone de { $seconds } s y { $mebibytes } MiB de memoria.
statement-practical-menu = El programa ofrece un menú una y otra vez. La opción 1 crea un mundo aleatorio, y pide su lado y la probabilidad. La opción 2 simula el mundo, y pide los turnos, x, y, z, y después 1 para mostrar cada turno o 2 para mostrar solo el resultado. La opción 3 lee un mundo, y pide el nombre de su archivo. La opción 0 termina el programa.
statement-casella = en C++, guarda la especie y la vida de cada casilla en este tipo:
statement-part = parte { $number }: { $title }
statement-marks-heading = puntuación
statement-marks-without-casella = En otros lenguajes, los puntos de este struct se reparten en proporción entre las demás destrezas.
statement-top-mark = total

## A statement's input

statement-input-heading = entrada
statement-board-on-input = El programa lee los datos de la entrada estándar.
statement-board-in-file = El tablero inicial está en el archivo { $name }, en la carpeta de trabajo del programa.
statement-random-world = El programa no recibe ningún mundo. Crea al azar el mundo inicial, en el que cada célula está viva con la probabilidad dada.
statement-arguments = argumentos
statement-typed = entrada estándar
statement-names-in-braces = Cada nombre entre llaves representa un valor, y todo lo demás se da tal como aparece.
statement-means-file = el nombre del archivo del tablero
statement-means-board = el tablero inicial, escrito como se describe más abajo
statement-means-side = el lado del tablero
statement-means-rows = el número de filas
statement-means-columns = el número de columnas
statement-means-count = el número de células vivas
statement-means-cells = una línea por cada célula viva, con su fila y su columna, contadas desde 0 arriba a la izquierda
statement-means-probability = la probabilidad de que una célula esté viva, de 0 a 1, con punto decimal
statement-means-turns = el número de turnos, como mucho { $most }
statement-means-fixed-turns = el número de turnos, que siempre es { $turns }
statement-means-x = el número de vecinas vivas con el que nace una célula muerta
statement-means-y = el mínimo de vecinas vivas con el que sobrevive una célula viva
statement-means-z = el máximo de vecinas vivas con el que sobrevive una célula viva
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
statement-several-cases = Una entrada contiene uno o más casos, uno tras otro, y cada caso es un tablero inicial.
statement-square = Todos los tableros son cuadrados.
statement-one-side = Cada lado de un tablero mide { $side }.
statement-least-side = Cada lado de un tablero mide al menos { $least }.
statement-sides = Cada lado de un tablero mide entre { $least } y { $most }.
statement-plain-cells = Las especies se escriben en ASCII. En todos los turnos, la especie de una casilla, un espacio y su vida ocupan como mucho { $width } caracteres.
statement-work = Para una entrada, los tableros de todos los turnos suman como mucho { $cells } casillas.

## A statement's output and samples

statement-output-heading = salida
statement-prints-random-world = El primer mundo que escriba el programa debe ser el que ha creado.
statement-prints-start = Escribe el tablero inicial.
statement-prints-one-turn = El tablero inicial es el turno 0. De la simulación, escribe solo el tablero del turno { $turn }.
statement-prints-until-stable = Escribe el tablero inicial, y después el de cada turno, hasta que un turno no cambie nada. El tablero de ese turno no se escribe, así que ninguno aparece dos veces.
statement-prints-until-stable-or-turn = Escribe el tablero inicial, que es el turno 0, y después el de cada turno hasta el turno { $turn }. Si un turno no cambia nada, termina sin escribir su tablero.
statement-prints-stable = Simula el tablero hasta que un turno no cambie nada, y escribe solo ese último tablero.
statement-prints-until-repeat = Escribe el mundo inicial, y después el de cada turno, hasta que llegue uno que ya haya aparecido. Ese mundo no se vuelve a escribir.
statement-prints-until-turn = Escribe el mundo inicial, que es el turno 0, y después el de cada turno hasta el turno { $turn }.
statement-prints-last-new = Simula el mundo hasta que llegue uno que ya haya aparecido, y escribe solo el del turno anterior.
statement-prints-cycle = Simula el mundo hasta que llegue uno que ya haya aparecido. Escribe solo el ciclo: ese mundo y los que lo siguen, hasta justo antes de que vuelva.
statement-prints-each-case = Hazlo para cada caso, en orden.
statement-must-end = El programa debe terminar por sí solo, con código de salida 0.
statement-may-go-on = El programa puede continuar después, y entonces se le detiene.
statement-standard-output = Los tableros van a la salida estándar.
statement-output-in-file = Los tableros van al archivo { $name }, en la carpeta de trabajo del programa.
statement-free-layout = La disposición es libre. Escribe cada fila en una línea, con un símbolo para las células vivas y otro para las muertas, y escribe todos los mundos igual. Entre ellos puede haber menús, preguntas y títulos.
statement-columns = Escribe cada fila en una línea. Una casilla es su especie, un espacio y su vida, con espacios delante hasta ocupar { $width } caracteres. Nada más separa las casillas.
statement-asterisks = Escribe una línea vacía tras cada tablero, y una línea de { $count } asteriscos al final de cada caso.
statement-bare-boards = Escribe una línea vacía entre cada tablero y el siguiente, y ninguna tras el último.
statement-exact = La salida debe coincidir hasta el último espacio, así que no escribas preguntas ni títulos.
statement-only-sample = ejemplo
statement-sample = ejemplo { $number }
statement-file = el archivo { $name }
statement-written-file = el archivo { $name }, que escribe el programa
statement-output = salida
statement-possible-output = una salida correcta
statement-lines-left-out = Líneas que siguen, y que no se muestran aquí: { $count }.
