## How a program was driven

driven = Se ha probado { $ways }.
driven-arguments = con los argumentos { $arguments }
driven-no-arguments = sin argumentos
driven-typed = tecleando { $typed }
driven-file-text = con un archivo que contiene { $text }
driven-file = con el tablero en { $names }
driven-standard-output = leyendo su salida estándar
driven-output-file = leyendo el archivo { $name } que escribe
driven-written-files = leyendo los archivos que escribe
driven-width-first = con la anchura antes que la altura
driven-column-first = con la columna de cada célula antes que su fila
driven-from-one = contando filas y columnas desde 1
driven-cell-lines = con cada fila y cada columna en una línea aparte
driven-cell-commas = con una coma entre los dos números de una célula
driven-cell-commas-and-spaces = con una coma y un espacio entre los dos números de cada célula
driven-cell-arguments = con las células separadas en argumentos por sus espacios y saltos de línea
driven-no-last-break = sin salto de línea tras la última fila del tablero
driven-cells-on-one-line = con todas las células en una línea, como en 1,2 3,4
driven-key-before = tecleando { $key } antes de cada célula
driven-key-leading = tecleando { $key } al principio de la línea de cada célula
driven-key-between = tecleando { $key } entre dos células
driven-enter = pulsando Intro en cada turno
driven-reply = respondiendo { $reply } en cada turno
driven-keeps-asking = solo hasta su último tablero, porque luego sigue preguntando y no se ha encontrado una tecla para salir
driven-any-status = sin mirar su código de salida, que no es 0
driven-no-empty-board = sin tableros vacíos, porque no se le puede dar ninguno
driven-unframed = con el margen vacío de la muestra como parte de su mundo
driven-fixed-size = solo con tableros de { $rows } filas y { $columns } columnas, porque no ha devuelto ningún tablero de otro tamaño

## Why a program is not judged

unjudged-no-board = no se ha podido leer ningún tablero del programa, en { $runs } ejecuciones que le daban la entrada de distintas maneras
unjudged-own-board = los tableros del programa no dependieron del que se le dio, de ninguna de las formas probadas, así que puede que tenga un tablero propio
unjudged-misread = los tableros del programa dependen del que se le da, pero ninguno es correcto, así que quizá espera la entrada de otra forma
unjudged-unplaced = ningún turno del mundo aleatorio del programa se lee como correcto, pero sus filas no muestran dónde acaban, así que pueden haberse leído mal
unjudged-other-size = el programa ha recibido { $given } y escribe { $found }, así que no se pueden comparar sus células
unjudged-later-boards = el programa toma su tablero, pero lo que escribe en los turnos siguientes no se puede leer como tableros de ese tamaño
unjudged-no-edges = el mundo del programa es mayor que el tablero que se le da, así que hay células que viven más allá de los bordes
unjudged-some-unread = no falla ninguna prueba, pero en { $unread } de las { $tests } no se ha podido leer un tablero que se esperaba
own-turns-unknown = No se ha podido leer con seguridad lo bastante para saber si sus turnos se derivan de su propio primer tablero.
own-turns-follow = Sus turnos se derivan de su propio primer tablero con { $rule } y bordes muertos, en todos los que se han leído ({ $turns }).
own-turns-follow-wrapping = Sus turnos se derivan de su propio primer tablero con { $rule } y bordes unidos, en todos los que se han leído ({ $turns }).
own-turns-follow-inland = Lejos de los bordes, sus turnos se derivan de su propio primer tablero con { $rule }, en todos los que se han leído ({ $turns }). En los bordes no, o se ha leído un marco como células.
own-turns-do-not-follow = Sus turnos no se derivan de su propio primer tablero: con { $rule }, su cambio número { $turn } no es un turno.

## Advice

advice-say-how = Indica en el ejercicio cómo lee y escribe el programa: una muestra como su propia entrada (--like), lo que se teclea (--input), sus argumentos (--args) o sus archivos (--input-file, --output-file).
advice-never-ends = El programa no ha terminado. Puede estar esperando algo que no se le ha dado, o estar en un bucle infinito.
advice-own-board = Si puede cargar un tablero, indica cómo (--input, --args, --input-file). Si crea un mundo aleatorio, pruébalo con {"{probability}"} en lo que se teclea.
advice-sides = Si el programa se escribió solo para ciertos tamaños, indica cuáles (--sides, --square).
advice-two-symbols = Vivarium lee tableros enteros del tamaño dado, con dos símbolos. No puede leer marcas de nacimientos y muertes, un tablero que crece, ni solo las células que cambian.
advice-dead-symbol = Escribe también un símbolo por cada célula muerta.
advice-edges = Si nada puede vivir fuera del tablero, indícalo (--edges dead), y esto contará como un error.
advice-only-sides = Pasa todas las pruebas con lados de { $least } a { $most }. Si el ejercicio no tiene otros tableros, indícalo (--sides { $sides }).
advice-only-squares = Pasa todas las pruebas con un tablero cuadrado. Si el ejercicio no tiene otros tableros, indícalo (--square).
advice-endless = En un primer ensayo ha escrito los tableros correctos, y luego más. Si puede seguir, indícalo (--endless).
advice-no-program = Busca el archivo fuente del programa, descomprímelo si hace falta, y prueba ese archivo.
advice-machine = Esto no dice nada de la lógica del programa. Si tiene arreglo, vuelve a probarlo.
