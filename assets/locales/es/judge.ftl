## The exercise

exercise-no-inputs = no habría ninguna entrada que probar; indica una cantidad de 1 o más
exercise-endless-needs-life = solo un programa del Juego de la vida puede seguir sin fin (--endless); saber cuándo parar es parte del ecosistema
exercise-reading-without-sample = --from y --alive indican cómo leer una muestra, pero no hay ninguna (--like ARCHIVO)
sides-unreadable = { $found } no es un intervalo de lados como 3..9, con el primero de 1 a { $limit }
file-name-outside = { $found } no es el nombre de un archivo dentro de la carpeta del programa; el tablero de un programa del Juego de la vida también se prueba con los nombres de su código
exercise-too-many-turns = ninguna prueba pasa de { $boards } tableros, así que pide { $turns } turnos como mucho
exercise-no-legal-input = no se ha encontrado ningún tablero que se repita a tiempo con esta regla; indica un número de turnos, o uno mayor
sample-needs-edges = un ejercicio necesita bordes muertos o unidos (--edges)
sample-size = una entrada de muestra debe tener de 1 a { $limit } células, en 1 MiB como mucho
sample-too-much-work = la simulación de la muestra no termina en los turnos indicados ni en { $limit } células entre todos sus tableros; usa una muestra menor u otro número de turnos
sample-inimitable = no se pueden escribir otras entradas como { $name }; deja en la muestra solo las filas de células, e indica lo que las rodea como entrada del menú (--input), por ejemplo { $example }
sample-of-places = { $name } enumera posiciones de células, y no puede ser una muestra; quítalo, y describe una lista así como lo que se teclea (--input), por ejemplo { $example }. Si el programa quiere la lista en un archivo, Vivarium la pone allí
sample-written-plainly = la disposición de la muestra no se puede copiar con exactitud, así que las demás entradas son archivos { $format } corrientes
template-too-long = la plantilla pasa de { $bytes } bytes
template-without-board = lo que se teclea nunca da el tablero al programa; añade { $blanks }, o indica el archivo del tablero (--input-file)
template-random-with-board = { $blank } pide al programa un mundo aleatorio, así que no se le puede dar también un tablero
template-random-without-size = nunca se dice al programa el tamaño de su mundo aleatorio; añade { $blank }, o indica su único lado (--sides)
template-unknown-escape = { $found } no significa nada aquí; una línea termina con \n, y una barra invertida es \\
template-unknown-blank = { $found } no es { $blanks }
template-size-of-several = { $blank } es de un solo tablero, pero la muestra tiene varios casos
template-needs-life = { $blank } es parte del Juego de la vida, pero el ejercicio es el ecosistema; indica una entrada de muestra del Juego de la vida (--like ARCHIVO)
template-needs-xyz = no se puede rellenar { $blank }, porque { $rule } no es una regla x,y,z

## Finding and building a program

source-unknown = { $name } no es un ejecutable ni un archivo fuente (.c, .cc, .cpp, .py, .java, .pas, .rs)
source-none = no hay ningún programa en C, C++, Python, Java, Pascal o Rust entre { $names }
source-no-file = no hay ningún archivo
source-several = hay { $count } programas donde se espera uno: { $names }
source-too-large = { $name } supera el límite de { $mebibytes } MiB
source-too-many = hay más de { $limit } archivos fuente
compiler-missing = { $name } no está en el PATH; instálalo con "sudo apt install { $package }" en Debian o Ubuntu, o desde { $site }
compiler-broken = { $name } no funciona: { $said }
library-missing = el programa necesita { $name }, que no está entre sus archivos y que Vivarium no puede darle
program-cannot-start = no se puede ejecutar { $name }
build-refused = el compilador rechaza el programa
build-past-limit = el compilador se detuvo al llegar a sus límites ({ $seconds } s, { $gibibytes } GiB)
note-file = El archivo que se ha probado es { $name }.
note-class-name = Jutge.org solo ejecuta una clase llamada Main que no esté en ningún paquete, y la clase de este programa es { $class }.
note-second-scanner = El programa crea más de un Scanner de System.in. Cuando la entrada viene de un archivo, el primer Scanner se la queda toda, así que crea uno solo y pásalo.
advice-scanner = Un Scanner se ha quedado sin entrada. Si el programa crea un segundo Scanner de System.in, el primero ya se la ha quedado toda.

## What a system cannot stop

gaps = este sistema no puede impedir a un programa { $gaps }
gap-files = leer y cambiar tus archivos
gap-truncation = vaciar tus archivos o cambiar sus permisos y fechas
gap-tcp = usar la red
gap-signals = enviar señales a otros programas, salvo que permita espacios de nombres de usuario
cli-needs-unconfined = este sistema no puede impedir que las entregas lean y cambien tus archivos; añade --unconfined para ejecutarlas de todos modos

## Verdicts

verdict-accepted = aceptado
verdict-layout = formato incorrecto
verdict-wrong = respuesta incorrecta
verdict-crash = error de ejecución
verdict-timeout = tiempo agotado
verdict-output-limit = demasiada salida
verdict-build-error = no compila
verdict-not-judged = sin evaluar
outcome-summary = { $verdict }: { $tally }.
tally-all = { $tests ->
    [one] pasa su única prueba
    *[other] pasa las { $tests } pruebas
    }
tally-some = pasa { $passed } de { $tests } pruebas
tally-given-up = pasa { $passed } de { $tests } pruebas, con { $left } sin ejecutar porque el programa no terminaba, una y otra vez
fault-unreadable = No se puede leer la salida: { $problem }.
fault-memory = El programa ha necesitado más que el límite de { $mebibytes } MiB de memoria.
fault-stack = El programa ha agotado la pila (desbordamiento de pila). Busca una recursión sin fin, o un vector muy grande dentro de una función.
fault-disk = El programa ha escrito en el disco más que el límite de { $mebibytes } MiB, entre archivos y mensajes de error.
fault-density = El mundo aleatorio tiene vivas { $alive } de sus { $cells } células, y una probabilidad de { $probability } da unas { $expected }.
fault-other-size = Se ha pedido al programa { $asked }, y escribe { $found }.
fault-character = La salida tiene el carácter { $character }, que no se ve y que Jutge.org rechaza. Puede ser una marca de orden de bytes, un espacio duro o un retorno de carro.
fault-last-line = La última línea de la salida no acaba en un salto de línea, y Jutge.org lo exige.
fault-tasks = El programa ha creado más de { $tasks } procesos e hilos.
fault-time = El programa no había terminado tras { $seconds } s. Puede estar en un bucle infinito, seguir leyendo cuando ya no queda entrada o hacer pausas entre turnos.
fault-output = El programa ha escrito más de { $size }. Puede estar en un bucle infinito o seguir preguntando cuando ya no queda entrada.
fault-segmentation = El programa ha accedido a memoria que no es suya (violación de segmento). Busca un índice fuera del tablero.
fault-arithmetic = El programa se ha detenido por un error aritmético. Busca una división entre cero.
fault-abort = El programa ha abortado, como ocurre con una excepción sin capturar, una aserción fallida o memoria dañada.
fault-signal = La señal { $signal } ha detenido el programa.
fault-status = El programa ha terminado con el código de salida { $status }, y se espera 0.
failure-also = Con otras entradas escribe exactamente la salida de un programa que { $mistake }.

## Reports

report-input = entrada mínima que falla
report-own-start = el mundo aleatorio que ha creado el programa
report-board = el tablero que se le ha dado
report-files = el archivo del tablero
report-arguments = sus argumentos
report-typed = lo que se ha tecleado
report-expected = salida correcta
report-found = salida del programa
report-errors = sus mensajes de error
report-compiler = lo que dice el compilador
report-extension = { $name } debe acabar en .html, .xlsx, .csv o .json para un informe, en .zip para la retroalimentación o en .marks para la clase
column-name = nombre
column-verdict = veredicto
column-passed = superadas
column-mistake = error
page-mistake = el programa { $mistake }
page-other-wrong = respuesta incorrecta, sin un error clásico
page-everyone = toda la clase
page-board = tablero correcto, turno { $turn }
cli-cases-written = { $count ->
    [one] hay { $count } entrada con su salida correcta en { $folder }
    *[other] hay { $count } entradas con sus salidas correctas en { $folder }
    }
cli-cases-board-files = el { $name } de cada entrada es el NOMBRE.txt que la acompaña
cli-cases-random = un mundo aleatorio no tiene una única salida correcta, así que no se puede escribir como casos

## A class

class-empty = { $name } no contiene ninguna entrega; una entrega es un archivo fuente o una subcarpeta con un programa
class-not-a-zip = { $name } no es una carpeta ni un zip legible ({ $reason })
class-too-many-files = una clase puede tener { $limit } archivos como mucho
class-left-out = no son programas, y se han omitido: { $names }
class-refused = sin leer, porque son enlaces o llevan fuera: { $names }
class-tally = entregas aceptadas: { $accepted } de { $submissions }
class-tally-not-judged = { $tally }; sin evaluar: { $count }
failure-rule = La regla de esta prueba es x,y,z = { $xyz }.
