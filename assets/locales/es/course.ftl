## The exercise's file

part-random = el mundo aleatorio
part-every-turn = todos los turnos
part-result = solo el resultado
part-cycle = el ciclo
assignment-not-ours = { $name } no es el archivo de un ejercicio, que empieza por "vivarium_exercise = 1"
assignment-newer = este archivo tiene la versión { $found }, y este Vivarium lee hasta la versión { $known }; usa un Vivarium más nuevo
assignment-damaged = esto no se puede leer ({ $reason })
assignment-parts = un ejercicio tiene de 1 a { $limit } partes, cada una bajo una línea [[part]]
assignment-two-models = las partes de un ejercicio deben ser todas del Juego de la vida, o todas del ecosistema
assignment-no-weight = todas las destrezas que pide este ejercicio tienen peso 0, así que no se podría poner nota
assignment-in-part = parte { $number }: { $problem }
mark-not-a-number = { $found } no es un número de { $least } a { $most }
toml-about = Un ejercicio para Vivarium. Abrir este archivo no ejecuta nada.
    Prueba un programa con: vivarium test PROGRAMA --exercise ESTE_ARCHIVO
toml-title = El título del enunciado, de los exámenes y de la retroalimentación.
toml-seed = Una semilla da siempre las mismas pruebas, así que quien tenga este archivo las conoce.
    Corrige la clase con otra semilla. La ventana lo hace por sí sola.
toml-limits = Los límites de cada ejecución de un programa, en segundos y en MiB.
toml-top-mark = La nota de un programa que tiene todas las destrezas.
toml-weights = Las destrezas se reparten la nota máxima según estos pesos. No cuentan las que el ejercicio no pide.
toml-part = Cada parte tiene sus propias pruebas. Sus claves son opciones de "vivarium test", y todas pueden omitirse:
toml-sample = La muestra es la primera prueba, y las demás se escriben de la misma manera.

## Skills

skill-start = leer y escribir el tablero inicial
    .advice = Comprueba que cada casilla se lee en su fila y su columna, y que el primer tablero es el que se dio.
skill-turn = un turno en el interior del tablero
    .advice = Calcula a mano una casilla del centro, solo con el tablero anterior, y compárala con la del programa.
skill-edges = los bordes
    .advice = Revisa la primera y la última fila y columna: sus casillas también cambian, y no tienen las mismas vecinas que una del interior.
skill-species = las especies
    .advice = Revisa qué especies cuentan según la regla, y compara los nombres completos.
skill-rule = los números de la regla
    .advice = Revisa con cuántas vecinas nace y sobrevive una célula, y usa los números que se dan.
skill-stop = cuándo parar
    .advice = Cuenta los tableros: no puede faltar ninguno al final, ni sobrar ninguno tras el último que se pide.
skill-cases = varios casos
    .advice = Lee casos hasta que acabe la entrada, empieza cada uno de cero y termina sin error.
skill-layout = el formato
    .advice = Compara la salida con el ejemplo del enunciado, carácter a carácter, con sus espacios y líneas vacías.
skill-extremes = tableros grandes y poco habituales
    .advice = Prueba la entrada que falla, más abajo, y tableros muy largos, muy anchos y muy pequeños.
skill-result = mostrar solo el resultado
    .advice = Haz todos los turnos que se piden, y escribe solo el tablero que queda tras el último.
skill-random = el mundo aleatorio
    .advice = Crea el mundo del tamaño que se pide, con cada célula viva con la probabilidad que se da.
skill-struct = struct Casella, en C++
    .advice = Define el struct con los mismos nombres que el enunciado, y guarda en él el tablero.
note-part = Parte «{ $part }»: { $summary }
cause-in-part = en la parte «{ $part }», { $cause }
note-no-casella = El enunciado pide struct Casella {"{"} string e; int v; {"}"}, y el programa no lo define o no lo usa.

## The class

column-mark = nota
mark-none = todavía sin nota
mark-out-of = nota: { $mark } sobre { $top }
class-unmarked = todavía no se ha corregido
class-result-kept = { $name } conserva el resultado anterior, porque { $cause }
class-provenance = corregida el { $date }, con las pruebas de la semilla { $seed }
class-doubts = revisa estas notas, porque un solo fallo puede haber costado varias destrezas, o pusiste la nota a una entrega anterior: { $names }
class-too-large = los programas de una clase pueden ocupar { $mebibytes } MiB en total
class-file-too-large = el archivo de una clase puede ocupar { $mebibytes } MiB como mucho
class-file-cut = el archivo de la clase está cortado aquí
class-file-extra-row = este estudiante está dos veces, o es uno más de los que cuenta la primera línea
class-comment = comentario del profesor
class-skills = destrezas
feedback-overridden = Tu profesor ha puesto esta nota, en lugar de la suma de las destrezas.
feedback-tests = las pruebas

## Moodle's grading worksheet

worksheet-is-none = esto no es la hoja de calificaciones de Moodle: { $problem }
worksheet-ragged = la fila tiene { $found } celdas, y la cabecera tiene { $expected }
worksheet-no-identifier = la fila no empieza por un identificador como "Participante 101"
worksheet-no-rows = no tiene ninguna fila de estudiante
worksheet-no-date = no tiene una columna con la fecha de la última calificación
worksheet-no-maximum = no tiene una calificación con la calificación máxima al lado; la tarea debe calificarse con puntos, y no con una escala
worksheet-other-class = ningún estudiante de la hoja está en esta clase; la hoja y las entregas deben venir de la misma tarea de Moodle
worksheet-lacking = Por mejorar: { $skills }.
worksheet-filled = filas rellenadas: { $filled } de { $rows }
worksheet-unmarked = se quedan como estaban, porque no tienen nota: { $names }
worksheet-only-in-sheet = están en la hoja, pero no en la clase: { $names }
worksheet-only-in-class = están en la clase, pero no en la hoja: { $names }
worksheet-replaced = la hoja tenía otra calificación u otro comentario, que se sustituye: { $names }
worksheet-other-names = rellenadas según el número de Moodle, pero los nombres no coinciden; comprueba que la hoja es de esta clase: { $names }

## The command line

cli-flag-for-one-part = este ejercicio tiene varias partes, así que --input, --args, --final y --cycle deben ponerse en su archivo, en cada parte
cli-exercise-extension = { $name } debe acabar en .toml para el ejercicio, o en .pdf para su enunciado
cli-into-needs-submissions = --into añade a una clase una carpeta o un zip de entregas, y no el archivo de otra clase
cli-needs-class-file = --again y --student necesitan el archivo de una clase; crea uno con -o clase.marks
cli-worksheet-needs-output = --worksheet necesita un archivo .csv que escribir, como -o rellena.csv
cli-class-has-notes = { $name } tiene notas o comentarios tuyos, que se perderían; añádele entregas con --into, o elige otro nombre
cli-report-over-class = { $name } contiene la propia clase, así que no se escribe nada más ahí; elige otro nombre
cli-class-has-its-exercise = el archivo de una clase guarda su propio ejercicio, y estas opciones lo cambiarían; para eso, corrige toda la clase con --again
cli-class-changed = otro programa ha cambiado { $name } mientras tanto, así que se deja como está
cli-no-one-student = { $found } no es el número ni el nombre de un único estudiante de esta clase

## The Teach menu

menu-teach = Docencia
do-set-exercise = Definir el ejercicio…
    .tip = Con qué se prueban los programas y cómo se puntúan, en un archivo para repartir
do-open-exercise = Abrir un ejercicio…
do-statement = Generar el enunciado…
    .tip = Un PDF con la regla, la entrada, la salida y ejemplos
do-cases = Generar pruebas para un juez…
    .tip = Cada entrada con su salida correcta, con los nombres que pide Jutge.org
do-late-zip = Añadir entregas de un zip…
    .tip = Añade estudiantes a esta clase, o sustituye sus programas; tus notas y comentarios se conservan
do-late-folder = Añadir entregas de una carpeta…
do-class-exercise = Ejercicio de esta clase…
    .tip = Cambia los pesos o las pruebas de esta clase
do-mark-again = Volver a corregir a todos
    .tip = Vuelve a ejecutar todos los programas; tus notas y comentarios se conservan
do-worksheet = Rellenar la hoja de Moodle…
    .tip = Pone cada nota y un comentario breve en la hoja de calificaciones que descargaste
do-feedback = Guardar la retroalimentación…
    .tip = Un zip con una página por estudiante; súbelo a Moodle después de la hoja
do-report = Guardar un informe…
    .tip = Toda la clase, como página o como tabla para una hoja de cálculo
do-exam = Crear un examen…
    .tip = Un tablero distinto para cada estudiante, en papel o como cuestionario de Moodle
path-open-exercise = Abrir un ejercicio
path-exercise = Guardar el ejercicio como
path-statement = Guardar el enunciado como
path-cases = Elige dónde crear la carpeta de pruebas
path-papers = Guardar los exámenes como
path-key = Guardar su solucionario como
path-quiz = Guardar el cuestionario como
path-feedback = Guardar la retroalimentación como
path-worksheet = Elige la hoja de calificaciones que descargaste de Moodle
path-filled = Guardar la hoja rellena como
path-workbook = Una tabla para Excel o LibreOffice
path-class-file = Una clase con sus notas
name-exercise = ejercicio
name-statement = enunciado
name-papers = examen
name-key = solucionario
name-quiz = cuestionario
name-feedback = retroalimentacion
name-filled = { $name }-rellena

## The exercise's form

exercise-open = Abrir…
exercise-save = Guardar en un archivo…
exercise-write = Guardar…
exercise-own-title = Título
exercise-sample-inside = La muestra está dentro del ejercicio.
exercise-part = Parte
exercise-part-name = Nombre de la parte
exercise-add-part = Añadir una parte
exercise-remove-part = Quitar esta parte
exercise-bare = La salida correcta son solo filas
exercise-marks = Puntuación
exercise-top-mark = Nota máxima
exercise-fresh-seed = Cada clase nueva recibe otra semilla, así que el archivo de los estudiantes no revela sus pruebas.
exercise-of-class = Con otros pesos solo cambian las notas. Con otras pruebas, Vivarium vuelve a corregir la clase.
exam-form-copies = Ejemplares
exam-form-turns = Turnos por calcular
exam-form-size = Tamaño del tablero
exam-form-usual-size = el habitual
exam-form-seed = Semilla de los tableros
exam-form-about = Cada estudiante recibe su propio tablero. Una semilla da los mismos tableros, en papel y en un cuestionario.
exam-form-papers = Guardar con solucionario…
exam-form-quiz = Cuestionario de Moodle…

## A class's tab

class-busy = esta clase se está corrigiendo; espera a que acabe, o cancélalo
class-to-look-at = Por revisar: { $count }
class-marked = Con nota: { $count }
class-mark-pending = Corregir los que faltan ({ $count })
class-choose = Elige un estudiante para ver su programa junto al tablero en el que falla.
class-own-mark = Tu nota
class-own-comment = Tu comentario para el estudiante
class-mark-outdated = Pusiste tu nota a una entrega anterior de este estudiante.
class-lacks-many = Le faltan { $count } destrezas, y un solo fallo puede haber costado varias. Revisa la nota.
class-keep-mark = Mantenerla
class-least-mark = Las destrezas ya evaluadas valen { $mark }. Pon tú la nota, o dale otra forma de entrada.
class-mark-student = Volver a corregir
class-other-way = Otra forma de entrada…
class-has-own-way = Este programa recibe la entrada de una forma propia.
class-way-title = La forma de entrada del programa de { $name }
class-usual-way = Como la de todos
class-source = Archivo fuente
class-no-source = No se ha encontrado ningún programa en esta entrega.
step-late = adición de entregas
step-exercise = cambio de ejercicio
step-marking = corrección
step-comment = comentario
step-mark = cambio de nota
step-way = cambio de la forma de entrada
