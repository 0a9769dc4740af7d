## Places

project-in-file = { $file }: { $problem }
project-in-case = cas { $case }: { $problem }
project-in-edit = canvi { $edit }: { $problem }
project-in-board = línia { $line } del tauler: { $problem }

## The file

project-not-one = això no és un projecte: hi falta "format": "vivarium" amb una "version" a partir d'1
project-newer = aquest projecte és de la versió { $version } i aquest Vivarium llegeix fins a la versió { $known }; obre'l amb un de més recent
project-cut-short = el projecte es talla després de la columna { $column }
project-wrong-syntax = el projecte està malmès a la columna { $column }, on no és JSON ({ $detail })
project-wrong-value = el projecte està malmès a la columna { $column }, on un valor falta o és incorrecte ({ $detail })

## Its parts

project-no-cases = un projecte necessita almenys un cas
project-mixed-models = un projecte no pot barrejar el Joc de la vida i un ecosistema
project-not-one-board = s'esperava un tauler a "lines" i n'hi ha { $boards }
project-misplaced-edges = només un tauler del Joc de la vida amb mida pot tenir "edges"
project-missing-key = falta la clau "{ $key }"
project-edit-out-of-order = és al torn { $turn }, però el cas ja ha arribat al torn { $earliest }
project-patch-outside = la seva àrea és buida o no queda dins del món
project-patch-misfit = el seu tauler no encaixa en la seva àrea de { $size }
project-wrong-life = s'ha trobat { $life }; s'esperava una vida de 0 a { $most }
project-wrong-lives = les vides a l'atzar ("lives") han de ser la menor i després la major, fins a { $most }
project-wrong-probability = la probabilitat ("probability") ha de ser entre 0 i 1
project-wrong-colour = s'ha trobat { $found }; s'esperava un color com ara "#0072b2"
project-wrong-symbols = s'ha trobat { $found }; s'esperaven els símbols "01", o un punt i un de B X O * #
project-wrong-view-case = la vista mostra el cas { $case }, però els casos van d'1 a { $cases }
project-wrong-camera = la càmera necessita un "zoom" més gran que 0 i una "fraction" d'una cèl·lula com a màxim

## Limits

project-turn-limit = el torn { $turn } supera el límit de 2^63 - 1 torns
project-size-limit = el projecte supera el límit per fitxer, que és { $size }
project-too-many-records = el projecte supera el límit de { $objects } objectes JSON o { $arrays } llistes
project-starts-limit = els taulers inicials superen el límit de { $mebibytes } MiB de memòria per projecte
project-edits-limit = els canvis superen el límit de { $mebibytes } MiB de memòria per projecte
project-redrawing-limit = els canvis del primer torn superen el límit de { $mebibytes } MiB de taulers per redibuixar

## Reading any file

reading-only-written = { $format } només s'escriu, no es llegeix mai
reading-history-remark = això és un historial, així que només se'n llegeix el primer tauler
reading-title-remark = { $title } es pren com a títol
reading-history-mixed = hi ha un món del Joc de la vida i un ecosistema en un mateix historial; només se n'esperava un dels dos
reading-empty-file = el fitxer és buit; s'esperava un tauler
reading-two-readings = aquests nombres encaixen tant en el format { $one } com en { $other }; tria amb --from { $one } o --from { $other }
