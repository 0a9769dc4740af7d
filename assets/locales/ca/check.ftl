check-needs-size = un programa escriu taulers de mida fixa; dona una mida a aquest món abans de comprovar-lo

## The lines of a verdict

check-at-cell = Cas { $case }, torn { $turn }, fila { $row }, columna { $column } (línia { $line } de la sortida): { $contrast }.
check-at-line = Cas { $case }, torn { $turn } (línia { $line } de la sortida): { $problem }.
check-at-layout = Cas { $case }, torn { $turn } (línia { $line } de la sortida): format incorrecte: { $problem }.
check-why = Motiu: { $calculation }.
check-wrong-life-cells =
    { $count ->
        [one] Aquest tauler té { $count } cèl·lula incorrecta.
       *[other] Aquest tauler té { $count } cèl·lules incorrectes.
    }
check-wrong-ecosystem-cells =
    { $count ->
        [one] Aquest tauler té { $count } casella incorrecta.
       *[other] Aquest tauler té { $count } caselles incorrectes.
    }

## A wrong cell

check-contrast = s'esperava { $expected } i s'ha trobat { $found }
check-expected-alive = hauria de ser viva i és morta
check-expected-dead = hauria de ser morta i és viva
check-reason-with-aside = { $reason }; { $aside }
check-starting-board = aquest és el tauler inicial, que s'escriu sense canvis

## The number of boards

check-too-few-boards = falten taulers: la sortida s'acaba abans d'aquest
check-too-many-boards = sobren taulers: la simulació s'acaba al torn { $turn }
check-not-asked = sobren taulers: aquest no s'ha demanat
check-stable-board-again = sobren taulers: la simulació s'acaba al torn { $turn }, i un tauler estable s'escriu una sola vegada
check-run-ends-by-itself = { $problem }; sense un nombre de torns, la simulació s'acaba just abans que es repeteixi un tauler
check-run-goes-on = { $problem }, i la simulació continua fins al torn { $last }

## Layout

check-found-instead = hi ha { $found }, però s'esperava { $expected }
check-expected = s'esperava { $expected }
check-found-end = el final de la sortida
check-found-empty-line = una línia buida
check-found-spaces = una línia d'espais
check-found-asterisks =
    { $count ->
        [one] una línia amb { $count } asterisc
       *[other] una línia amb { $count } asteriscs
    }
check-wanted-nothing = que no hi hagués res després de l'últim cas
check-wanted-asterisks = una línia amb 40 asteriscs per tancar el cas
check-wanted-first-row = la primera fila d'un tauler
check-wanted-empty-line = una línia buida després del tauler
check-wanted-ecosystem-row =
    { $cells ->
        [one] la fila { $row } del tauler, amb { $cells } casella
       *[other] la fila { $row } del tauler, amb { $cells } caselles
    }
check-wanted-life-row =
    { $cells ->
        [one] la fila { $row } de { $rows }, amb { $cells } cèl·lula
       *[other] la fila { $row } de { $rows }, amb { $cells } cèl·lules
    }
check-wanted-line = { $line }: { $advice }
check-space-ends-row = els valors són correctes, però una fila no ha d'acabar en espai
check-not-aligned = els valors són correctes, però cada casella ha d'anar alineada a la dreta en { $width } caràcters
check-shape = un tauler { $rows ->
        [one] d'una fila
       *[other] de { $rows } files
    } amb { $cells ->
        [one] una cèl·lula
       *[other] { $cells } cèl·lules
    } per fila
check-swapped = { $shape }: és el tauler correcte amb les files i les columnes intercanviades
check-read-as = els taulers s'han llegit amb { $layout }
check-no-board = no s'ha trobat cap tauler de { $size } cèl·lules, amb marc o sense
check-living-frame = hi ha una cèl·lula viva al marc, que queda fora del món i sempre és mort

## The classic mistakes

check-mistake = Aquesta és exactament la sortida d'un programa que { $mistake }.
check-remedy = Solució: { $remedy }.
check-mistake-in-place = actualitza sobre el mateix tauler
check-remedy-in-place = escriu els valors nous en un segon tauler
check-mistake-not-updating = no actualitza mai el tauler
check-remedy-not-updating = substitueix el tauler pel nou després de cada torn
check-mistake-from-start = calcula tots els torns a partir del primer tauler
check-remedy-from-start = guarda cada tauler nou, i calcula el torn següent a partir d'aquest
check-mistake-shared-rows = fa servir una mateixa llista per a totes les files d'un tauler
check-remedy-shared-rows = crea una llista nova per a cada fila; en Python, escriu [[0] * m for _ in range(n)], no [[0] * m] * n
check-mistake-transposed = intercanvia files i columnes després del tauler inicial
check-remedy-transposed = indexa tots els taulers primer per fila i després per columna
check-mistake-nearest = arrodoneix la mitjana a l'enter més proper
check-mistake-fraction-kept = arrossega els decimals al torn següent
check-remedy-fraction-kept = desa cada vida com un enter, { $rounded } a cada torn
check-mistake-same-species = compta les veïnes de la mateixa espècie
check-remedy-same-species = compta només les veïnes d'altres espècies
check-mistake-diagonals = compta les veïnes en diagonal
check-remedy-diagonals = compta només les quatre veïnes dels costats
check-mistake-without-itself = deixa cada casella fora de la seva pròpia mitjana
check-remedy-without-itself = inclou la vida de la casella mateixa a la suma i al recompte
check-mistake-wrapping = uneix les vores oposades
check-remedy-wrapping = descarta les posicions de fora del tauler, perquè més enllà de les vores no hi ha res
check-mistake-wrapping-backwards = fa la volta per les vores superior i esquerra
check-remedy-wrapping-backwards = descarta els índexs negatius; en Python, l'índex -1 és l'últim element
check-mistake-not-wrapping = no uneix les vores oposades
check-remedy-not-wrapping = pren la fila i la columna de cada veïna mòdul la mida del tauler
check-mistake-row-spill = deixa que el final d'una fila toqui el principi de la següent
check-remedy-row-spill = comprova que la columna de cada veïna és dins del tauler
check-mistake-border-skipped = no actualitza mai el contorn del tauler
check-remedy-border-skipped = actualitza també les files i les columnes dels extrems
check-mistake-last-row = no actualitza mai l'última fila
check-remedy-last-row = fes que el bucle de les files arribi a l'última
check-mistake-last-column = no actualitza mai l'última columna
check-remedy-last-column = fes que el bucle de les columnes arribi a l'última
check-mistake-own-neighbour = compta cada cèl·lula com a veïna d'ella mateixa
check-remedy-own-neighbour = compta només les vuit cèl·lules que l'envolten
check-mistake-four-neighbours = ignora les veïnes en diagonal
check-remedy-four-neighbours = compta les vuit veïnes
check-mistake-other-rule = aplica una altra regla, com ara { $rule }
check-remedy-other-rule = compara les teves condicions de naixement i supervivència amb la regla d'aquest món
check-mistake-stops-early = acaba massa aviat
check-remedy-stops-early = revisa la condició que acaba el bucle i escriu també l'últim tauler
check-mistake-one-case = llegeix un sol cas
check-remedy-one-case = continua llegint casos fins que s'acabi l'entrada
check-mistake-stable-twice = escriu dues vegades el tauler estable
check-remedy-stable-twice = escriu un tauler nou només si és diferent de l'anterior
check-mistake-no-start = omet el tauler inicial
check-remedy-no-start = escriu el tauler una vegada abans del primer torn
check-mistake-prompts = escriu preguntes o títols
check-remedy-prompts = escriu només taulers i asteriscs, perquè el jutge rebutja tota la resta
check-board-of-next-turn = Aquest és el tauler del torn següent, així que en falta un.
check-board-of-previous-turn = Aquest és el tauler del torn anterior.
check-board-of-last-turn = Aquest és l'últim tauler de la simulació.

## The report

check-try-final = Si el programa escriu només l'últim tauler, comprova'l amb --final.
check-boards-compared = { $count ->
        [one] s'ha comparat { $count } tauler
       *[other] s'han comparat { $count } taulers
    }
