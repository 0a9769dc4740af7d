## The exercise

exercise-no-inputs = no habría ninguna entrada que probar; indica una cantidad de 1 o más
exercise-needs-life = un ecosistema no tiene regla ni bordes que elegir; para la Vida, indica una entrada de muestra (--like ARCHIVO)
exercise-too-many-turns = ninguna prueba pasa de { $boards } tableros, así que pide { $turns } turnos como mucho
exercise-no-legal-input = no se ha encontrado ningún tablero que se repita a tiempo con esta regla; indica un número de turnos, o uno mayor
sample-needs-edges = un ejercicio necesita bordes muertos o unidos (--edges)
sample-size = una entrada de muestra debe tener de 1 a { $limit } células, en 1 MiB como mucho
sample-too-much-work = la ejecución de la muestra no termina en los turnos indicados ni en { $limit } células entre todos sus tableros; usa una muestra menor u otro número de turnos
sample-inimitable = no se pueden escribir otras entradas como { $name }; deja en la muestra solo las filas de células, e indica lo que las rodea como entrada del menú (--input), por ejemplo { $example }
sample-written-plainly = la disposición de la muestra no se puede copiar con exactitud, así que las demás entradas son archivos { $format } corrientes
template-too-long = la entrada del menú pasa de { $bytes } bytes
template-without-board = la entrada del menú nunca da el tablero al programa; añade { $file } o { $board }
template-unknown-escape = { $found } no significa nada aquí; una línea termina con \n, y una barra invertida es \\
template-unknown-blank = { $found } no es { $blanks }
template-size-of-several = { $blank } es de un solo tablero, pero la muestra tiene varios casos
template-needs-life = { $blank } es parte de una regla de la Vida, pero el ejercicio es el ecosistema; indica una entrada de muestra de la Vida (--like ARCHIVO)
template-needs-xyz = no se puede rellenar { $blank }, porque { $rule } no es una regla x,y,z
limit-not-seconds = { $found } no es un número de segundos entre 0,01 y 3600

## Finding and building a program

source-unknown = { $name } no es un ejecutable ni un archivo fuente (.c, .cc, .cpp, .py, .java, .pas, .rs)
source-none = no hay ningún programa en C, C++, Python, Java, Pascal o Rust
source-several = hay { $count } programas donde se espera uno, entre ellos { $names }
source-too-large = { $name } supera el límite de { $mebibytes } MiB
source-too-many = hay más de { $limit } archivos fuente
compiler-missing = { $name } no está en el PATH; instálalo con "sudo apt install { $package }" en Debian o Ubuntu, o desde { $site }
compiler-broken = { $name } no funciona: { $said }
program-cannot-start = no se puede ejecutar { $name }
build-refused = el compilador rechaza el programa
build-past-limit = el compilador se detuvo al llegar a sus límites ({ $seconds } s, { $gibibytes } GiB)

## What a system cannot stop

gaps = este sistema no puede impedir a un programa { $gaps }
gap-files = leer y cambiar tus archivos
gap-truncation = vaciar tus archivos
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
outcome-summary = { $verdict }: { $tally }.
tally-all = { $tests ->
    [one] pasa su única prueba
    *[other] pasa las { $tests } pruebas
    }
tally-some = pasa { $passed } de { $tests } pruebas
tally-given-up = pasa { $passed } de { $tests } pruebas, con { $left } sin ejecutar porque el programa agotaba el tiempo una y otra vez
fault-unreadable = No se puede leer la salida: { $problem }.
fault-memory = El programa ha usado más de { $mebibytes } MiB de memoria.
fault-tasks = El programa ha creado más de { $tasks } procesos e hilos.
fault-time = El programa no había terminado tras { $seconds } s. Puede estar en un bucle infinito, seguir leyendo cuando ya no queda entrada o hacer pausas entre turnos.
fault-output = El programa ha escrito más de { $size }. Puede estar en un bucle infinito o seguir preguntando cuando ya no queda entrada.
fault-segmentation = El programa ha accedido a memoria que no es suya (violación de segmento). Busca un índice fuera del tablero.
fault-arithmetic = El programa se ha detenido por un error aritmético. Busca una división entre cero.
fault-abort = El programa ha abortado, como ocurre con una excepción sin capturar, con memoria dañada o al agotarse la memoria.
fault-file-size = El programa ha escrito un archivo, o mensajes de error, por encima del límite de tamaño.
fault-signal = La señal { $signal } ha terminado el programa.
fault-status = El programa ha terminado con el código de salida { $status }, y se espera 0.
failure-also = Con otras entradas escribe exactamente la salida de un programa que { $mistake }.

## Reports

report-input = entrada mínima que falla
report-typed = tecleado en el menú
report-expected = salida correcta
report-found = salida del programa
report-errors = sus mensajes de error
report-compiler = lo que dice el compilador
report-extension = el informe { $name } debe terminar en .html, .csv o .json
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
cli-cases-board-files = cada entrada nombra board.txt, que es el NOMBRE.txt que la acompaña

## A class

class-empty = { $name } no contiene ninguna entrega; una entrega es un archivo fuente o una subcarpeta con un programa
class-not-a-zip = { $name } no es una carpeta ni un zip legible ({ $reason })
class-too-many-files = una clase puede tener { $limit } archivos como mucho
class-left-out = no son programas, y se han omitido: { $names }
class-refused = sin leer, porque son enlaces o llevan afuera: { $names }
class-tally = entregas aceptadas: { $accepted } de { $submissions }
failure-rule = La regla de esta prueba es x,y,z = { $xyz }.
