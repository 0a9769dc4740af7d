## Reading a rule

life-refusal-count = { $count } és massa: aquí una cèl·lula té { $neighbours } veïnes, així que cada xifra va de 0 a { $neighbours }
life-refusal-letter = no existeix la forma { $found }; després de { $count }, la lletra és { $letters }
life-refusal-no-letters = no existeix la forma { $found }; { $count } no porta lletra
life-refusal-letters-elsewhere = { $found } anomena una forma, però amb H o V una regla només té quantitats
life-refusal-minus = un signe menys només pot anar després d'una xifra
life-refusal-stray = { $found } no pot anar entre les quantitats
life-refusal-map-length = MAP porta 6, 22 o 86 caràcters, i aquí n'hi ha { $length }
life-refusal-map-character = { $found } no és un caràcter de base 64
life-refusal-wolfram = W porta un nombre parell de 0 a 254
remark-literal-b0 = amb vores, B0 es pren al peu de la lletra i les cèl·lules mortes neixen de debò; Golly mostraria aquest món d'una altra manera

## A rule in words

life-among-six = Les cèl·lules són hexàgons, amb sis veïnes.
life-among-four = Només compten les quatre veïnes dels costats.
life-by-shapes = Néixer i sobreviure depenen de la forma que fan les veïnes vives.
life-by-map = Una taula dona el destí d'una cèl·lula per a cada disposició de les seves veïnes.
life-by-row-above = Una cèl·lula neix de les tres que té a sobre, i no mor mai.
why-shape = { $count ->
    [one] { $count } veïna viva, amb la forma { $shape }: { $fate }
    *[other] { $count } veïnes vives, amb la forma { $shape }: { $fate }
    }
why-entry-born = neix (entrada { $entry } de la taula)
why-entry-survives = sobreviu (entrada { $entry } de la taula)
why-entry-stays-dead = continua morta (entrada { $entry } de la taula)
why-entry-dies = mor (entrada { $entry } de la taula)
why-inverted = mentre B0 manté viu l'espai buit, cada cèl·lula es dibuixa com la seva contrària

## Surfaces

life-edges-shifted = un tor amb desfasament { $by }
life-edges-klein = una ampolla de Klein
life-edges-cross = un pla projectiu
life-edges-sphere = una esfera
life-edges-tube = un tub sense fi d'amplada { $breadth }
life-edges-strip = una banda sense fi d'amplada { $breadth }
edges-sphere-not-square = una esfera ha de ser quadrada, i { $size } no ho és
edges-tube-breadth = un tub fa d'1 a { $limit } cèl·lules d'ample
edges-unknown = { $found } no és { $words }, ni una superfície com T30+5,20
topology-twist = només una ampolla de Klein té gir, marcat amb * en un costat
topology-endless = només P i T poden tenir un costat sense fi
topology-shift = un desfasament va en un costat d'un tor finit o al costat girat d'una ampolla de Klein
topology-klein-shift = el desfasament d'una ampolla de Klein només pot ser +1, en un costat girat de longitud parella
cli-two-sizes = --edges i --size donen mides diferents; treu-ne una

## Well-known rules

named-life = La clàssica: planadors, intermitents i un llarg caos a partir de poques cèl·lules.
named-highlife = Molt semblant a la Vida, amb un patró petit que es copia a si mateix.
named-day-and-night = Les cèl·lules mortes entre vives es comporten igual que les vives entre mortes.
named-seeds = Cap cèl·lula no dura dos torns, però gairebé tot explota.
named-maze = Creix formant parets sinuoses.
named-without-death = Neixen com a la Vida i no moren mai: taques que llancen escales.
named-two-by-two = Un patró fet de blocs de 2 × 2 continua fet d'aquests blocs.
named-diamoeba = Rombes massissos de vora inquieta.
named-replicator = Tot patró fa vuit còpies de si mateix.
named-three-four = Molts oscil·ladors petits, però els patrons grans creixen sense fi.
named-amoeba = Masses bullents que s'inflen i s'encongeixen.
named-anneal = Gairebé un vot per majoria, que converteix el soroll en illes.
named-antilife = La Vida amb vives i mortes intercanviades.
named-coral = Creix a poc a poc i conserva la textura que deixa.
named-drylife = Com la Vida, però també es neix amb set veïnes: les sopes grans no paren de créixer.
named-gnarl = Una randa plena de nusos a partir d'una sola cèl·lula.
named-longlife = Taques petites que triguen moltíssim a repetir-se.
named-mazectric = Laberints de passadissos llargs i rectes.
named-morley = Es calma de seguida i té naus lentes.
named-pedestrian = Com la Vida, però també es neix amb vuit veïnes.
named-serviettes = Un bloc de quatre es desplega en catifes.
named-walled-cities = Barris agitats dins de muralles immòbils.
named-tlife = La Vida amb dues formes canviades. El planador es conserva, i la T també vola.
named-just-friends = Una cèl·lula neix de dues veïnes que no es toquen per un costat.
named-leaplife = La Vida amb dues formes canviades i una nau petita que es mou com un cavall d'escacs.
named-snowflakes = Deu el nom a una vida estàtica que deixa enrere.
named-hexagonal = En hexàgons: les sopes aviat esdevenen oscil·ladors petits.
named-hexagonal-snowflake = En hexàgons: una cèl·lula creix fins a formar un cristall de sis braços.
named-hexagonal-replicator = En hexàgons: tot patró fa sis còpies de si mateix.
named-ulam = Amb quatre veïnes: una cèl·lula creix fins a formar una creu ramificada.
named-parity = Amb quatre veïnes: tot patró fa quatre còpies de si mateix.
named-thirty = En una dimensió, una fila per torn: caos a partir d'una cèl·lula.
named-hundred-and-ten = En una dimensió, una fila per torn: pot calcular qualsevol cosa.

## The rule browser

do-rules = Regles…
    .tip = Explora regles conegudes o crea la teva amb formes
do-edit-shapes = Canvia les formes…
rule-more = Més regles…
rule-out-of = Cada cèl·lula té { $neighbours } veïnes.
rules-title = Regles
rules-shapes = Crea la teva
rules-search = Cerca regles
    .tip = Un nom, una paraula com «hexàgons» o una regla
rules-no-match = Cap regla no coincideix.
rules-unnamed = Aquesta regla no té nom aquí, però la pots fer servir.
rules-spelled = La regla com a text
rules-use = Fes servir aquesta regla
shapes-eight = 8 veïnes
shapes-six = 6, hexàgons
shapes-four = 4, als costats
shapes-birth = Una cèl·lula morta neix
shapes-survival = Una cèl·lula viva sobreviu
shapes-count = { $count ->
    [one] Amb { $count } veïna viva
    *[other] Amb { $count } veïnes vives
    }
shapes-any = Qualsevol forma de { $count }
shapes-shape = Forma { $shape }
shapes-how = Les formes enceses deixen viva la cèl·lula central, girades o reflectides com sigui. Un número canvia tota la fila.
shapes-none = Aquesta regla és una taula on la direcció pot importar, així que no té formes per canviar. Edita-la com a text.
shapes-start = Parteix del Joc de la vida

## Choosing a surface

surface = Superfície
    .tip = Les vores del mateix color s'uneixen de manera que les fletxes coincideixin.
surface-spelled = A Golly
surface-box = Rectangle
surface-torus = Tor
surface-shifted-across = Tor, desfasament a dalt
surface-shifted-down = Tor, desfasament lateral
surface-klein-top = Ampolla de Klein, gir a dalt
surface-klein-sides = Ampolla de Klein, gir lateral
surface-cross = Pla projectiu
surface-sphere = Esfera
surface-tube-across = Tub horitzontal sense fi
surface-tube-down = Tub vertical sense fi
surface-strip-across = Banda horitzontal sense fi
surface-strip-down = Banda vertical sense fi
surface-plane = Pla obert
shapes-how-counts = Aquí només compta el nombre de veïnes vives, siguin on siguin. Un número encès deixa viva la cèl·lula central.
surface-shift = Desfasament
