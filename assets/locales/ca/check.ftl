check-needs-size = un programa escriu taulers de mida fixa; doneu una mida a aquest món abans de comprovar-lo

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
check-mistakes = El tauler és exactament el que s'obté en { $mistakes }.
check-mistakes-also = { $others }, i també en { $last }

## A wrong cell

check-contrast = s'esperava { $expected } i s'ha trobat { $found }
check-expected-alive = hauria de ser viva i és morta
check-expected-dead = hauria de ser morta i és viva
check-reason-with-aside = { $reason }; { $aside }
check-starting-board = aquest és el tauler inicial, que s'escriu sense canvis

## The number of boards

check-too-few-boards = falten taulers: la sortida s'acaba abans d'aquest
check-too-many-boards = sobren taulers: la simulació s'acaba al torn { $turn }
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
check-no-board = no s'ha trobat cap tauler de { $size } cèl·lules, amb marc o sense
check-living-frame = hi ha una cèl·lula viva al marc, que queda fora del món i sempre és mort

## The classic mistakes

check-mistake-skipped-board = saltar-se un tauler (aquest és el del torn següent)
check-mistake-not-updating = no actualitzar el tauler (aquest és el del torn anterior)
check-mistake-only-last-board = escriure només l'últim tauler (comproveu-lo com a tauler final)
check-mistake-in-place = actualitzar sobre el mateix tauler (els valors nous han d'anar a un segon tauler)
check-mistake-nearest = arrodonir a l'enter més proper (la mitjana s'arrodoneix cap avall)
check-mistake-same-species = comptar la mateixa espècie (només compten les altres espècies)
check-mistake-diagonals = comptar les diagonals (només compten les quatre veïnes dels costats)
check-mistake-without-itself = deixar la casella fora de la seva mitjana (la seva pròpia vida també compta)
check-mistake-wrapping = unir les vores oposades (més enllà no hi ha res)
check-mistake-wrapping-backwards = fer la volta per les vores superior i esquerra (en Python, l'índex -1 és l'últim)
check-mistake-not-wrapping = no fer la volta per les vores (les vores oposades estan unides)
check-mistake-own-neighbour = comptar la cèl·lula com a veïna d'ella mateixa (només n'hi ha vuit)
