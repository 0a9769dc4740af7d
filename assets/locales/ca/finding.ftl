## How a board was read

finding-read = llegit com un tauler de { $size }, amb { $layout }
finding-turns = { $number } es pren per un nombre de torns, i no es fa servir
finding-remark = { $remark } es pren per un comentari
finding-also-coordinates = llegit com un ecosistema; si són coordenades de cèl·lules vives, fes servir --from life106

## Several readings

finding-choice-alive = { $live } és una cèl·lula viva
finding-choice-size = un tauler de { $size }
finding-choice-life = un tauler del Joc de la vida
finding-choice-ecosystem = un ecosistema
finding-choice-rows = { $rows ->
        [one] una fila
       *[other] { $rows } files
    }
finding-choice-coordinates = les coordenades de les cèl·lules vives
finding-which-size = les línies es poden llegir com a taulers de diverses mides; tria amb { $flags }
finding-lone-line = una sola línia de { $cells } cèl·lules no diu on s'acaben les files; indica l'amplada i l'alçada del tauler amb --size, o deixa-la com una fila amb --from grid
finding-which-alive = el tauler està dibuixat amb { $one } i { $other }, i qualsevol dels dos pot ser les cèl·lules vives; tria amb { $first } o { $second }
finding-border-or-cells = l'anell de { $mark } pot ser un marc o cèl·lules vives; --from framed en pren l'interior, i --from grid conserva totes les cèl·lules
finding-wide-or-narrow = una cèl·lula pot ocupar un caràcter o més; tria amb { $flags }

## Refusals

finding-in-file = { $file }: { $problem }
finding-coordinates = semblen coordenades de cèl·lules vives; --from life106 llegeix cada parell com a x i després y
finding-crowded-coordinates = semblen coordenades de cèl·lules vives; --from life106 les llegeix si a sobre només hi ha un títol, comentaris o quantes n'hi ha, i res a sota ({ $problem })
finding-no-board = gairebé tot aquest text sembla un tauler, però no totes les files estan dibuixades amb dos símbols que es puguin distingir
finding-stray = s'ha trobat { $found } en un tauler de { $one } i { $other }
finding-spoiled-row = s'ha trobat { $found }, que sembla una fila del tauler amb alguna cosa més a dins
finding-more-rows = s'ha trobat { $found } després del final del tauler, s'esperaven només comentaris
finding-other-size = s'ha trobat un tauler de { $size }, que no és la mida escrita a sobre
finding-empty-line = s'ha trobat una línia buida dins del tauler, s'esperava una fila
finding-alive-absent = --alive indica { $alive }, però el tauler està dibuixat amb { $one } i { $other }
finding-alive-unused = { $file }: --alive necessita un sol tauler de fins a { $mebibytes } MiB, dibuixat amb aquests símbols i un més per a les cèl·lules mortes
