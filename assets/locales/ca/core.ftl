verbatim = { $text }
list-and = { $others } i { $last }
list-or = { $others } o { $last }
list-nor = { $others } ni { $last }

## Errors

error-at-line = { $file }, línia { $line }: { $problem }
error-cancelled = cancel·lat
error-cannot-read = no es pot llegir { $name }
error-cannot-write = no es pot escriure { $name }
error-cannot-write-output = no es pot escriure la sortida
error-memory = no hi ha prou memòria: calen { $mebibytes } MiB seguits
error-no-window = aquesta compilació no té finestra; consulta `vivarium --help`

## Typed values

typed-lives-backwards = s'ha trobat { $found }, però la vida més petita ha d'anar primer
typed-not-a-percentage = s'ha trobat { $found }, però s'esperava un percentatge entre 0 i 100
typed-not-a-probability = s'ha trobat { $found }, però s'esperava una probabilitat entre 0 i 1, o entre 0% i 100%
typed-not-a-size = s'ha trobat { $found }, però s'esperava una mida com ara 20x10
typed-not-whole-between = s'ha trobat { $found }, però s'esperava un nombre enter entre { $low } i { $high }
typed-not-whole-from = s'ha trobat { $found }, però s'esperava un nombre enter més gran o igual que { $low }

## Sizes

size-empty = { $size } no té caselles; el mínim és 1 × 1
size-past-limit = { $size } supera el límit de { $limit } caselles ({ $square }) per a { $world }
size-for-bounded-life = un món amb vores del Joc de la vida
size-for-ecosystem = un ecosistema
size-for-random-fill = un emplenament a l'atzar
size-in-bytes =
    { $bytes ->
        [one] { $bytes } byte
       *[other] { $bytes } bytes
    }

## Worlds

world-cell-outside = la posició ({ $x }, { $y }) és fora del món
world-flood-endless = aquesta zona no és tancada, de manera que no s'acabaria mai d'emplenar
world-not-ecosystem = un món del Joc de la vida no té espècies
world-not-life = un ecosistema no té regla, vores ni cèl·lules vives per canviar
world-other-ink = aquest pinzell és de l'altre model
world-paste-other-model = no es poden enganxar cèl·lules del Joc de la vida en un ecosistema, ni a l'inrevés
world-pick-dead-cell = assenyala una cèl·lula viva per agafar una còpia del seu patró
world-pick-too-large = aquest patró és massa gran per agafar-lo; selecciona'l i copia'l
world-turn-past-limit = això supera el límit de 2^63 - 1 torns
plane-cache-full = el patró ha exhaurit la memòria, o el límit de { $size }, de la memòria cau del pla
plane-out-of-reach = el patró superaria el límit del pla, que és ±2^62

## Ecosystems

ecosystem-name-past-limit = el nom { $name } supera el límit de { $limit } bytes per a una espècie
ecosystem-name-taken = ja hi ha una espècie { $name }
ecosystem-needs-species = un ecosistema necessita almenys una espècie
ecosystem-no-weights = totes les espècies tenen pes 0; dona pes a alguna
ecosystem-not-a-life = s'ha trobat { $found }, però s'esperava una vida entre 0 i { $greatest }
ecosystem-not-a-species = s'ha trobat { $found }, però s'esperava una espècie: una sola paraula, sense espais ni caràcters de control
ecosystem-species-gone = aquesta espècie ja no existeix
ecosystem-species-past-limit = { $name } supera el límit de { $limit } espècies

## Life's edges and rules

life-edges-dead = vores mortes
life-edges-wrap = vores unides
life-edges-open = el pla obert
life-rule-conway = Joc de la vida de Conway
life-rule-without-death = Vida sense mort
life-rule-order-hint = 2,3,3 és B2/S3. El Joc de la vida de Conway és 3,2,3: el naixement va primer.
life-counts-exactly = exactament { $count }
life-counts-range = entre { $low } i { $high }
life-birth = Una cèl·lula morta neix si té { $counts } veïnes vives.
life-birth-with-one = Una cèl·lula morta neix si té exactament 1 veïna viva.
life-birth-never = No neix mai cap cèl·lula.
life-survival = Una cèl·lula viva sobreviu si en té { $counts }.
life-survival-never = Totes les cèl·lules vives moren.
life-rule-refused = la regla { $rule } no s'accepta: { $why }
life-refusal-number = una cèl·lula té 8 veïnes, de manera que cada nombre va de 0 a 8
life-refusal-range = una cèl·lula sobreviu si té entre y i z veïnes, de manera que y no pot ser més gran que z
life-refusal-edges = indica les vores i la mida a part de la regla, amb --edges o a Més
life-refusal-unrecognised = s'esperava x,y,z com 3,2,3, B/S com B36/S23 o un nom conegut

## Why a cell changes

why-live-neighbours =
    { $count ->
        [one] { $count } veïna viva: { $fate }
       *[other] { $count } veïnes vives: { $fate }
    }
why-born = neix (regla: { $counts })
why-survives = sobreviu (regla: { $counts })
why-stays-dead = continua morta (per néixer en necessita { $counts })
why-dies = mor (per sobreviure en necessita { $counts })
why-none-born = continua morta (regla: no en neix cap)
why-none-survives = mor (regla: no en sobreviu cap)
why-mean = part entera de ({ $sum }) / { $count } = { $next }
why-no-rivals = cap veïna d'una altra espècie: es queda en { $next }
why-kin-ignored =
    { $count ->
        [one] no compta { $count } veïna de la mateixa espècie ({ $species })
       *[other] no compten { $count } veïnes de la mateixa espècie ({ $species })
    }

## How a run ends

outcome-died-out = s'ha extingit al torn { $turn }
outcome-stable = estable des del torn { $start }
outcome-period = període { $period } des del torn { $start }
outcome-moves =
    { $period ->
        [one] es desplaça ({ $x }, { $y }) cada torn, { $speed }
       *[other] es desplaça ({ $x }, { $y }) cada { $period } torns, { $speed }
    }
outcome-moves-later = { $motion }, des del torn { $start }
outcome-orthogonal = { $speed } ortogonal
outcome-diagonal = { $speed } diagonal
outcome-oblique = { $speed } obliqua
world-too-many-to-turn = com a màxim es poden girar o invertir { $limit } hexàgons vius alhora
error-not-found = no existeix aquest fitxer o carpeta
error-not-allowed = no hi ha permís
error-disk-full = no queda espai al disc
world-too-many-to-advance = com a molt es poden avançar { $limit } cèl·lules per separat
world-advance-b0 = amb { $rule } l'espai buit cobra vida, de manera que no es pot avançar una part per separat
typed-not-seconds = { $found } no és un nombre de segons entre 0,01 i { $most }
