verbatim = { $text }
list-and = { $others } y { $last }
list-or =
    { $last ->
        [8] { $others } u { $last }
       *[other] { $others } o { $last }
    }
list-nor = { $others } ni { $last }

## Errors

error-at-line = { $file }, línea { $line }: { $problem }
error-cancelled = cancelado
error-cannot-read = no se puede leer { $name }
error-cannot-write = no se puede escribir { $name }
error-cannot-write-output = no se puede escribir la salida
error-memory = no hay memoria suficiente: hacen falta { $mebibytes } MiB seguidos
error-no-window = esta compilación no tiene ventana; consulta `vivarium --help`

## Typed values

typed-lives-backwards = se encontró { $found }, pero la vida menor debe ir primero
typed-not-a-percentage = se encontró { $found }, pero se esperaba un porcentaje entre 0 y 100
typed-not-a-probability = se encontró { $found }, pero se esperaba una probabilidad entre 0 y 1, o entre 0% y 100%
typed-not-a-size = se encontró { $found }, pero se esperaba un tamaño como 20x10
typed-not-whole-between = se encontró { $found }, pero se esperaba un número entero entre { $low } y { $high }
typed-not-whole-from = se encontró { $found }, pero se esperaba un número entero mayor o igual que { $low }

## Sizes

size-empty = { $size } no tiene casillas; el mínimo es 1 × 1
size-past-limit = { $size } supera el límite de { $limit } casillas ({ $square }) para { $world }
size-for-bounded-life = un mundo con bordes del Juego de la vida
size-for-ecosystem = un ecosistema
size-for-random-fill = un relleno al azar
size-in-bytes =
    { $bytes ->
        [one] { $bytes } byte
       *[other] { $bytes } bytes
    }

## Worlds

world-cell-outside = la posición ({ $x }, { $y }) está fuera del mundo
world-flood-endless = esa zona no está cerrada, así que el relleno no acabaría nunca
world-not-ecosystem = un mundo del Juego de la vida no tiene especies
world-not-life = un ecosistema no tiene regla, bordes ni células vivas que cambiar
world-other-ink = ese pincel es del otro modelo
world-paste-other-model = no se pueden pegar células del Juego de la vida en un ecosistema, ni al revés
world-pick-dead-cell = señala una célula viva para tomar una copia de su patrón
world-pick-too-large = ese patrón es demasiado grande para tomarlo; selecciónalo y cópialo
world-turn-past-limit = eso supera el límite de 2^63 - 1 turnos
plane-cache-full = el patrón ha agotado la memoria, o el límite de { $size }, de la caché del plano
plane-out-of-reach = el patrón superaría el límite del plano, que es ±2^62

## Ecosystems

ecosystem-name-past-limit = el nombre { $name } supera el límite de { $limit } bytes para una especie
ecosystem-name-taken = ya hay una especie { $name }
ecosystem-needs-species = un ecosistema necesita al menos una especie
ecosystem-no-weights = todas las especies tienen peso 0; da peso a alguna
ecosystem-not-a-life = se encontró { $found }, pero se esperaba una vida entre 0 y { $greatest }
ecosystem-not-a-species = se encontró { $found }, pero se esperaba una especie: una sola palabra, sin espacios ni caracteres de control
ecosystem-species-gone = esa especie ya no existe
ecosystem-species-past-limit = { $name } supera el límite de { $limit } especies

## Life's edges and rules

life-edges-dead = bordes muertos
life-edges-wrap = bordes unidos
life-edges-open = el plano abierto
life-rule-conway = Juego de la vida de Conway
life-rule-without-death = Vida sin muerte
life-rule-order-hint = 2,3,3 es B2/S3. El Juego de la vida de Conway es 3,2,3: el nacimiento va primero.
life-counts-exactly = exactamente { $count }
life-counts-range = entre { $low } y { $high }
life-birth = Una célula muerta nace si tiene { $counts } vecinas vivas.
life-birth-with-one = Una célula muerta nace si tiene exactamente 1 vecina viva.
life-birth-never = Nunca nace ninguna célula.
life-survival = Una célula viva sobrevive si tiene { $counts }.
life-survival-never = Todas las células vivas mueren.
life-rule-refused = la regla { $rule } no se acepta: { $why }
life-refusal-number = una célula tiene 8 vecinas, así que cada número va de 0 a 8
life-refusal-range = una célula sobrevive si tiene entre «y» y «z» vecinas, así que «y» no puede ser mayor que «z»
life-refusal-edges = indica los bordes y el tamaño aparte de la regla, con --edges o en Más
life-refusal-unrecognised = se esperaba x,y,z como 3,2,3, B/S como B36/S23 o un nombre conocido

## Why a cell changes

why-live-neighbours =
    { $count ->
        [one] { $count } vecina viva: { $fate }
       *[other] { $count } vecinas vivas: { $fate }
    }
why-born = nace (regla: { $counts })
why-survives = sobrevive (regla: { $counts })
why-stays-dead = sigue muerta (para nacer necesita { $counts })
why-dies = muere (para sobrevivir necesita { $counts })
why-none-born = sigue muerta (regla: no nace ninguna)
why-none-survives = muere (regla: no sobrevive ninguna)
why-mean = parte entera de ({ $sum }) / { $count } = { $next }
why-no-rivals = ninguna vecina de otra especie: se queda en { $next }
why-kin-ignored =
    { $count ->
        [one] no cuenta { $count } vecina de la misma especie ({ $species })
       *[other] no cuentan { $count } vecinas de la misma especie ({ $species })
    }

## How a run ends

outcome-died-out = se extinguió en el turno { $turn }
outcome-stable = estable desde el turno { $start }
outcome-period = periodo { $period } desde el turno { $start }
outcome-moves =
    { $period ->
        [one] se desplaza ({ $x }, { $y }) cada turno, { $speed }
       *[other] se desplaza ({ $x }, { $y }) cada { $period } turnos, { $speed }
    }
outcome-moves-later = { $motion }, desde el turno { $start }
outcome-orthogonal = { $speed } ortogonal
outcome-diagonal = { $speed } diagonal
outcome-oblique = { $speed } oblicua
world-too-many-to-turn = como mucho se pueden girar o voltear { $limit } hexágonos vivos a la vez
error-not-found = no existe ese archivo o carpeta
error-not-allowed = no hay permiso
error-disk-full = no queda espacio en el disco
world-too-many-to-advance = como mucho se pueden avanzar { $limit } células por separado
world-advance-b0 = con { $rule } el espacio vacío cobra vida, así que no se puede avanzar una parte por separado
typed-not-seconds = { $found } no es un número de segundos entre 0,01 y { $most }
