
# States and their names

states = Estados
state-dead = muerta
state-alive = viva
state-dying = moribunda
state-dying-for = moribunda ({ $turns })
state-numbered = estado { $state }
state-was-alive = estuvo viva
state-marked-alive = marcada, viva
state-marked-dead = marcada, muerta
state-alive-from-start = viva desde el principio
state-boundary = frontera
hint-draw-state = Elige un estado a la izquierda y haz clic o arrastra para dibujar. Señala una célula para ver por qué cambiará.
hint-fill-state = Haz clic en una zona de un estado para pintarla entera.
hint-pick-state = Haz clic en una célula para dibujar con su estado.
notice-states-in-the-way = la regla no ha cambiado: { $rule } no tiene estados por encima del { $last }, y el tablero tiene células así
offer-fewer-states = Quitar esos estados y cambiarla

# Rules in words

life-by-generations = { $turns ->
        [one] Una célula que no sobrevive queda moribunda un turno, y no cuenta como vecina.
       *[other] Una célula que no sobrevive queda moribunda { $turns } turnos, y no cuenta como vecina.
    }
life-by-history = Las células recuerdan haber estado vivas, y se pueden marcar.
life-within-range = Se cuentan las vecinas hasta una distancia de { $range }.
life-by-file = Tiene { $states } estados y sigue la tabla de un archivo de regla.
named-brain = Toda célula viva muere, y vuelan enjambres de naves a toda velocidad.
named-star-wars = Flotas de naves rápidas entre muros que perduran.
named-bloomerang = Frentes lentos con largas colas que se apagan.
named-fireworks = Estallidos que se extienden y se consumen.
named-history = El Juego de la vida de Conway, con un rastro allí donde ha vivido una célula.
named-bosco = Cuenta 11 × 11 células, y tiene bichos redondos que reptan.
named-wireworld = Los electrones corren por cables, y forman circuitos lógicos.
named-ant = Una hormiga gira a un lado u otro, e invierte la célula que pisa.

# Why

why-count = Su vecindad suma { $count }: { $fate }
why-dying = Una célula moribunda se apaga, sean cuales sean sus vecinas
why-boundary = Una frontera no cambia nunca
why-beside-boundary = Ninguna célula sobrevive junto a una frontera
why-line = Línea { $line } de la tabla: { $text }
why-no-line = Ninguna línea de la tabla encaja, así que no cambia
why-tree = El árbol de la regla decide según estas vecinas

# Refusals

states-count = el número de estados debe ir de 2 a { $most }
states-beyond-rule = una célula está en el estado { $state }, pero los estados de la regla { $rule } acaban en { $last }
states-larger-edges = Larger than Life funciona con bordes muertos, en un toro o en el plano, y no con { $edges }
states-fill-the-plane = con la regla { $rule } el espacio vacío cobra vida, así que necesita un mundo con bordes por todos lados
states-piece-too-large = { $size } células de una pieza son más de las que esta regla puede avanzar; el límite es de unas 16.384 × 16.384
life-refusal-b0-with-states = las reglas Generations no admiten nacer con 0 vecinas
life-refusal-golly-only = no se admiten las reglas de máquinas de von Neumann de Golly
larger-malformed = se esperaba Larger than Life, como R5,C0,M1,S34..58,B34..45,NM o R2,C2,S6-9,B7-8
larger-range = el radio debe ir de 1 a { $most }
larger-state-weights = necesita un peso para cada uno de sus { $states } estados
larger-count = un recuento de { $count } supera lo que alcanza su vecindad, que es { $most }
larger-stretch = { $found } no es un recuento ni un intervalo creciente
larger-many-stretches = enumera más de { $most } intervalos
larger-neighbourhood = { $found } no es una vecindad; se esperaba N y uno de M N C 2 B D + X * # H A 3 L G, o bien NW o N@ con dígitos hexadecimales
larger-digits = su vecindad tiene { $found } dígitos, y ese radio necesita { $wanted }
format-lacks-states = { $format } solo guarda dos estados, y la regla { $rule } tiene { $states }; escribe rle, mc o un proyecto
check-needs-plain-rule = los programas solo se comprueban con reglas de dos estados sobre las células más cercanas, y no con { $rule }

# Rule files

cli-no-rule-folder = --rule-path: { $folder } no es una carpeta
remark-rule-file = es un archivo de regla, así que se abre como un mundo vacío con la regla { $rule }
remark-rule-carried = este archivo lleva su propia regla { $name }, que se usa en lugar de la otra regla con ese nombre
rule-file-missing = no hay ningún archivo de regla { $file } en { $places }; y { $problem }
rule-file-name = { $found } no puede ser el nombre de una regla, que solo tiene letras, cifras y - _ + .
rule-file-too-long = un archivo de regla puede tener como mucho { $mebibytes } MiB
rule-file-no-table = este archivo de regla no tiene @TABLE ni @TREE
rule-file-lacks = esta sección debe empezar indicando { $key }
rule-file-number = se encontró { $found }, se esperaba un número de { $least } a { $most }
rule-file-variable = se esperaba una variable y sus estados, como en var a={"{"}1,2{"}"}
rule-file-unknown-variable = { $name } no es un estado ni una variable definida más arriba
rule-file-transition = una transición necesita { $wanted } estados o variables, y esta tiene { $found }
rule-file-free-output = el siguiente estado es la variable { $name }, que no aparece en otro lugar de la línea
rule-file-too-many-transitions = al desplegar sus variables repetidas y sus simetrías, la tabla supera el límite de { $limit } transiciones
rule-file-too-intricate = la tabla es demasiado intrincada para compilarla dentro del límite de { $limit } ramas y unos segundos
rule-file-tree-neighbours = num_neighbors debe ser 4 u 8
rule-file-tree-count = num_nodes es { $promised }, pero los nodos que siguen son { $found }
rule-file-tree-node = un nodo necesita { $wanted } números: su profundidad, y uno por estado
rule-file-tree-branch = el nodo { $node } no es un nodo anterior de profundidad { $depth }
rule-file-tree-root = el último nodo es la raíz, y debe tener profundidad { $depth }
rule-file-colour = se esperaba un estado con su rojo, verde y azul, o dos colores para un degradado
rule-file-state-name = se esperaba un estado y su nombre
project-no-such-rule-file = el proyecto no tiene el archivo de regla número { $number }

# MCell and zips

format-about-mcl = mcl: patrones de MCell
mcell-game = no se admite el juego { $game } de MCell, salvo que una línea #GOLLY nombre una regla para él
expected-mcell-wrap = 0 o 1 tras #WRAP
expected-mcell-line = una línea que empiece por #, como #L antes de las células
zip-too-large = { $name } supera los límites de un zip: { $mebibytes } MiB y { $files } archivos, que ocupan { $size } con 64 MiB de reglas
zip-damaged = no se puede descomprimir { $name }: { $problem }
zip-no-pattern = { $name } es un zip sin ningún patrón; sus scripts no se ejecutan nunca, y una hoja de cálculo o un documento debe guardarse como texto
zip-passed-over = estos archivos del zip no se han abierto como tableros: { $names }
zip-passed-over-many = estos archivos del zip no se han abierto como tableros: { $names } y { $more } más
zip-member-remark = en { $name }, { $remark }

# The library

library-other-rules = Con otras reglas
library-fact-builds = gana { $cells } células cada { $period } turnos
library-brain-ship = Nave de Brian's Brain
    .description = Lo más rápido que se puede ir: un par de células vivas con un par moribundo detrás.
library-wireworld-diodes = Diodos de WireWorld
    .description = Un bucle envía electrones a dos diodos. El de arriba los deja pasar, y el de abajo no.
library-ant = Hormiga de Langton
    .description = Vaga durante diez mil turnos, y luego construye una autopista sin fin.
library-bosco-bug = Bicho de Bosco
    .description = Un anillo que repta, con una regla que cuenta 11 por 11 células.
state-empty = vacía
state-painted = pintada
state-ant = hormiga en { $ground }, al { $way ->
    [0] norte
    [1] este
    [2] sur
    *[3] oeste
    }
state-head = cabeza de electrón
state-tail = cola de electrón
state-wire = cable
transport-cells = { $count ->
    [one] 1 célula
    *[other] { $count } células
    }
state-trail-end-alive = fin de estelas, viva
state-trail-end-dead = fin de estelas, muerta
state-with-trail = viva, con estela { $number }
state-trail = estela { $number }
state-without-trail = viva, sin estela ({ $number })
state-vanishing-label = rótulo fugaz
state-removable-label = rótulo borrable
state-cycling-label = rótulo cíclico { $number }
state-hidden-label = rótulo oculto
state-killer-alive = asesina, viva
state-killer-dead = asesina, muerta
state-always-alive = siempre viva
state-always-dead = siempre muerta
state-alternating = { $state } (alterna)
state-egg-alive = huevo, vivo
state-egg-dead = huevo, muerto
state-inverter = inversora
state-catalyst = catalizador
state-killing-catalyst = catalizador asesino
state-alive-for-births = viva para nacer
state-alive-for-survival = viva para sobrevivir
life-by-super = Las células se pueden marcar y rotular, y las señales conservan su color.
life-by-investigator = Hay células especiales que matan a sus vecinas, las hacen nacer o duran para siempre.
named-super = La vida de Conway con señales de colores, estelas y rótulos.
named-investigator = La vida de Conway con asesinas, huevos y catalizadores.
why-beside-killer = Ninguna célula sobrevive junto a una asesina
why-beside-egg = Toda célula muerta junto a un huevo nace
why-beside-catalyst = Junto a un catalizador, nacer exige una vecina en el estado 1
why-fixed-state = Una célula en este estado no hace caso de sus vecinas
life-refusal-suffix = { $suffix } no puede seguir a una regla de una dimensión, ni a una con B0 en la que el vacío parpadea
notice-cells-converted = las células se han convertido para { $rule }; Deshacer recupera sus marcas
rule-keep = Guardar en mis reglas
rule-cannot-be-kept = no se puede guardar la regla { $name }: no hay carpeta de reglas, o ningún archivo puede llamarse así
notice-rule-pasted = la regla { $rule } sirve ahora en todas las pestañas, hasta que se cierre la ventana
notice-rule-kept-in = la regla se ha guardado como { $path }
