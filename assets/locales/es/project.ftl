## Places

project-in-file = { $file }: { $problem }
project-in-case = caso { $case }: { $problem }
project-in-edit = cambio { $edit }: { $problem }
project-in-board = línea { $line } del tablero: { $problem }

## The file

project-not-one = esto no es un proyecto: le falta "format": "vivarium" con una "version" a partir de 1
project-newer = este proyecto es de la versión { $version } y este Vivarium lee hasta la versión { $known }; ábrelo con uno más reciente
project-cut-short = el proyecto se corta después de la columna { $column }
project-wrong-syntax = el proyecto está dañado en la columna { $column }, donde no es JSON ({ $detail })
project-wrong-value = el proyecto está dañado en la columna { $column }, donde un valor falta o es incorrecto ({ $detail })

## Its parts

project-no-cases = un proyecto necesita al menos un caso
project-mixed-models = un proyecto no puede mezclar el Juego de la vida y un ecosistema
project-not-one-board = se esperaba un tablero en "lines" y hay { $boards }
project-misplaced-edges = solo un tablero del Juego de la vida con tamaño puede tener "edges"
project-missing-key = falta la clave "{ $key }"
project-edit-out-of-order = está en el turno { $turn }, pero el caso ya ha llegado al turno { $earliest }
project-patch-outside = su área está vacía o no queda dentro del mundo
project-patch-misfit = su tablero no encaja en su área de { $size }
project-wrong-life = se encontró { $life }; se esperaba una vida de 0 a { $most }
project-wrong-lives = las vidas al azar ("lives") deben ser la menor y luego la mayor, hasta { $most }
project-wrong-probability = la probabilidad ("probability") debe estar entre 0 y 1
project-wrong-colour = se encontró { $found }; se esperaba un color como "#0072b2"
project-wrong-symbols = se encontró { $found }; se esperaban los símbolos "01", o un punto y uno de B X O * #
project-wrong-view-case = la vista muestra el caso { $case }, pero los casos van de 1 a { $cases }
project-wrong-camera = la cámara necesita un "zoom" mayor que 0 y una "fraction" de una célula como máximo

## Limits

project-turn-limit = el turno { $turn } supera el límite de 2^63 - 1 turnos
project-size-limit = el proyecto supera el límite de { $size } por archivo
project-too-many-records = el proyecto supera el límite de { $objects } objetos JSON o { $arrays } listas
project-starts-limit = los tableros iniciales superan el límite de { $mebibytes } MiB de memoria por proyecto
project-edits-limit = los cambios superan el límite de { $mebibytes } MiB de memoria por proyecto
project-redrawing-limit = los cambios del primer turno superan el límite de { $mebibytes } MiB de tableros por redibujar

## Reading any file

reading-only-written = { $format } solo se escribe, nunca se lee
reading-history-remark = esto es un historial, así que solo se lee su primer tablero
reading-title-remark = { $title } se toma como título
reading-history-mixed = hay un mundo del Juego de la vida y un ecosistema en un mismo historial; se esperaba solo uno de los dos
reading-empty-file = el archivo está vacío; se esperaba un tablero
reading-two-readings = estos números encajan tanto en el formato { $one } como en { $other }; elige con --from { $one } o --from { $other }
