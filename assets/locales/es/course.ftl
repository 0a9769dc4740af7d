## The exercise's file

part-random = el mundo aleatorio
part-every-turn = todos los turnos
part-result = solo el resultado
part-cycle = el ciclo
assignment-not-ours = { $name } no es el archivo de un ejercicio, que empieza por "vivarium_exercise = 1"
assignment-newer = este archivo tiene la versión { $found }, y este Vivarium lee hasta la versión { $known }; usa un Vivarium más nuevo
assignment-damaged = esto no se puede leer ({ $reason })
assignment-parts = un ejercicio tiene de 1 a { $limit } partes, cada una bajo una línea [[part]]
assignment-two-models = las partes de un ejercicio deben ser todas de Life, o todas del ecosistema
assignment-no-weight = todas las destrezas que pide este ejercicio tienen peso 0, así que no se podría poner nota
assignment-in-part = parte { $number }: { $problem }
mark-not-a-number = { $found } no es un número de { $least } a { $most }
toml-about = Un ejercicio para Vivarium. Abrir este archivo no ejecuta nada.
    Prueba un programa con: vivarium test PROGRAMA --exercise ESTE_ARCHIVO
toml-title = El título del enunciado, de los exámenes y de los comentarios.
toml-seed = Una semilla da siempre las mismas pruebas, así que quien tenga este archivo las conoce.
    Corrige la clase con otra semilla. La ventana lo hace por sí sola.
toml-limits = Los límites de cada ejecución de un programa, en segundos y en MiB.
toml-top-mark = La nota de un programa que tiene todas las destrezas.
toml-weights = Las destrezas se reparten la nota máxima según estos pesos. No cuentan las que el ejercicio no pide.
toml-part = Cada parte tiene sus propias pruebas. Sus claves son opciones de "vivarium test", y todas pueden omitirse:
toml-sample = La muestra es la primera prueba, y las demás se escriben de la misma manera.

## Skills

skill-start = leer y escribir el inicio
skill-turn = un turno en el interior del tablero
skill-edges = los bordes
skill-species = las especies
skill-rule = los números de la regla
skill-stop = cuándo parar
skill-cases = varios casos
skill-layout = el formato
skill-extremes = tableros grandes y poco habituales
skill-result = mostrar solo el resultado
skill-random = el mundo aleatorio
skill-struct = struct Casella, en C++
