## Commands and paths

do-test-program = Probar mi programa…
    .tip = Ejecuta tu programa con muchos tableros y encuentra el menor en el que falla
do-mark-class = Corregir una clase…
    .tip = Prueba todas las entregas de una carpeta o un zip
do-exercise = Cambiar el ejercicio…
    .tip = Qué recibe el programa y qué debe escribir
path-program = Elige el archivo fuente de tu programa
path-class-folder = Elige la carpeta de la clase
path-class-zip = Elige el zip de la clase
path-sample = Elige una entrada de muestra
path-report = Guardar el informe como
path-page = Una página, agrupada por errores
path-table = Una tabla para una hoja de cálculo
path-type-folder = Escribe la ruta de la carpeta.

## The exercise

exercise-title = El ejercicio
exercise-ecosystem = Ecosistema
exercise-practical = Práctica de la Vida
exercise-sample = Como una muestra
exercise-like = como { $name }
exercise-about-ecosystem = Problema P34911 de Jutge.org. El programa lee casos de la entrada estándar y escribe cada tablero como el juez.
exercise-about-practical = Mundos cuadrados de lado 4 a 20, como filas de 0 y 1 dentro de un marco muerto. Los tableros se pueden escribir con cualquier estilo.
exercise-about-sample = Primero se prueba tu entrada de muestra, y las demás pruebas se escriben igual.
exercise-choose-sample = Elegir la muestra…
exercise-no-sample = aún no hay ninguna muestra
exercise-menu = Menú
exercise-no-menu = ninguno: el tablero va por la entrada estándar
exercise-about-menu = Si el programa tiene un menú, escribe lo que teclearías, con \n para Intro. Esto se rellena: { $blanks }
exercise-varied = cambia en cada prueba
exercise-as-sample = la de la muestra, o 3,2,3
exercise-usual-edges = Como la muestra
exercise-rule = Regla
exercise-count = Pruebas que generar
exercise-seed = Semilla de las pruebas
exercise-memory = Límite de memoria, en MiB
exercise-time = Tiempo límite, en segundos
marking-title = Corregir una clase
marking-how = Todas las entregas se prueban con las mismas entradas. Indica de qué ejercicio se trata y elige el zip de Moodle o una carpeta con un archivo o una subcarpeta por estudiante.
marking-choose-zip = Elegir un zip…
marking-choose-folder = Elegir una carpeta…

## The panel

testing-exercise = Ejercicio: { $exercise }
testing-close = Cerrar los resultados
testing-again = Probar de nuevo
testing-trust = Ejecuta solo programas de confianza.
testing-run-anyway = Ejecutar de todos modos
testing-building = Compilando el programa…
testing-running = Ejecutando las pruebas…
testing-shrinking = Buscando el menor tablero que falla…
testing-marking = Corrigiendo…
testing-show = Mostrar el tablero que falla
testing-other-exercise = No pasa ninguna prueba. Si el programa resuelve otro ejercicio, como la Vida, cámbialo arriba.
testing-watching = Se prueba de nuevo cada vez que lo guardas.
testing-save-report = Guardar el informe…
testing-unfinished = la corrección se detuvo, así que faltan entregas
review-explore = Explorar este tablero
hint-failing-input = Este es el tablero que recibió el programa.
outputs-input = entrada
outputs-typed = Tecleado en el menú
outputs-copy = Copiar la entrada
notice-copied-input = la entrada está en el portapapeles
testing-cancelled = se ha cancelado la prueba
testing-other-menu = No pasa ninguna prueba. Pulsa «Ejercicio», arriba, y comprueba que el menú es lo que teclearías en este programa.
