
# States and their names

states = Estats
state-dead = morta
state-alive = viva
state-dying = moribunda
state-dying-for = moribunda ({ $turns })
state-numbered = estat { $state }
state-was-alive = va ser viva
state-marked-alive = marcada, viva
state-marked-dead = marcada, morta
state-alive-from-start = viva des del principi
state-boundary = frontera
hint-draw-state = Tria un estat a l'esquerra i fes clic o arrossega per dibuixar. Assenyala una cèl·lula per veure per què canviarà.
hint-fill-state = Fes clic en una zona d'un estat per pintar-la sencera.
hint-pick-state = Fes clic en una cèl·lula per dibuixar amb el seu estat.
notice-states-in-the-way = la regla no ha canviat: { $rule } no té estats per sobre de { $last }, i el tauler té cèl·lules així
offer-fewer-states = Treu aquests estats i canvia-la

# Rules in words

life-by-generations = { $turns ->
        [one] Una cèl·lula que no sobreviu queda moribunda un torn, i no compta com a veïna.
       *[other] Una cèl·lula que no sobreviu queda moribunda { $turns } torns, i no compta com a veïna.
    }
life-by-history = Les cèl·lules recorden haver estat vives, i es poden marcar.
life-within-range = Es compten les veïnes fins a una distància de { $range }.
life-by-file = Té { $states } estats i segueix la taula d'un fitxer de regla.
named-brain = Tota cèl·lula viva mor, i volen eixams de naus a tota velocitat.
named-star-wars = Flotes de naus ràpides entre murs que perduren.
named-bloomerang = Fronts lents amb llargues cues que s'apaguen.
named-fireworks = Esclats que s'estenen i es consumeixen.
named-history = El Joc de la vida de Conway, amb un rastre allà on ha viscut una cèl·lula.
named-bosco = Compta 11 × 11 cèl·lules, i té cuques rodones que s'arrosseguen.
named-wireworld = Els electrons corren per cables, i formen circuits lògics.
named-ant = Una formiga gira a un costat o a l'altre, i inverteix la cèl·lula que trepitja.

# Why

why-count = El seu veïnat suma { $count }: { $fate }
why-dying = Una cèl·lula moribunda s'apaga, siguin quines siguin les veïnes
why-boundary = Una frontera no canvia mai
why-beside-boundary = Cap cèl·lula no sobreviu al costat d'una frontera
why-line = Línia { $line } de la taula: { $text }
why-no-line = Cap línia de la taula no hi encaixa, així que no canvia
why-tree = L'arbre de la regla decideix segons aquestes veïnes

# Refusals

states-count = el nombre d'estats ha d'anar de 2 a { $most }
states-beyond-rule = una cèl·lula és en l'estat { $state }, però els estats de la regla { $rule } acaben a { $last }
states-larger-edges = Larger than Life funciona amb vores mortes, en un tor o al pla, i no amb { $edges }
states-fill-the-plane = amb la regla { $rule } l'espai buit pren vida, així que necessita un món amb vores per tots els costats
states-piece-too-large = { $size } cèl·lules d'una peça són més de les que aquesta regla pot fer avançar; el límit és d'unes 16.384 × 16.384
life-refusal-b0-with-states = les regles Generations no admeten néixer amb 0 veïnes
life-refusal-golly-only = no s'admeten les regles de màquines de von Neumann de Golly
larger-malformed = s'esperava Larger than Life, com ara R5,C0,M1,S34..58,B34..45,NM o R2,C2,S6-9,B7-8
larger-range = el radi ha d'anar d'1 a { $most }
larger-state-weights = necessita un pes per a cadascun dels seus { $states } estats
larger-count = un recompte de { $count } supera el que abasta el seu veïnat, que és { $most }
larger-stretch = { $found } no és un recompte ni un interval creixent
larger-many-stretches = enumera més de { $most } intervals
larger-neighbourhood = { $found } no és un veïnat; s'esperava N i un de M N C 2 B D + X * # H A 3 L G, o bé NW o N@ amb dígits hexadecimals
larger-digits = el seu veïnat té { $found } dígits, i aquest radi en necessita { $wanted }
format-lacks-states = { $format } només desa dos estats, i la regla { $rule } en té { $states }; escriu rle, mc o un projecte
check-needs-plain-rule = els programes només es comproven amb regles de dos estats sobre les cèl·lules més properes, i no amb { $rule }

# Rule files

cli-no-rule-folder = --rule-path: { $folder } no és una carpeta
remark-rule-file = és un fitxer de regla, així que s'obre com un món buit amb la regla { $rule }
remark-rule-carried = aquest fitxer porta la seva pròpia regla { $name }, que s'usa en lloc de l'altra regla amb aquest nom
rule-file-missing = no hi ha cap fitxer de regla { $file } a { $places }; i { $problem }
rule-file-name = { $found } no pot ser el nom d'una regla, que només té lletres, xifres i - _ + .
rule-file-too-long = un fitxer de regla pot tenir com a molt { $mebibytes } MiB
rule-file-no-table = aquest fitxer de regla no té @TABLE ni @TREE
rule-file-lacks = aquesta secció ha de començar indicant { $key }
rule-file-number = s'ha trobat { $found }, s'esperava un nombre de { $least } a { $most }
rule-file-variable = s'esperava una variable i els seus estats, com a var a={"{"}1,2{"}"}
rule-file-unknown-variable = { $name } no és un estat ni una variable definida més amunt
rule-file-transition = una transició necessita { $wanted } estats o variables, i aquesta en té { $found }
rule-file-free-output = l'estat següent és la variable { $name }, que no apareix enlloc més de la línia
rule-file-too-many-transitions = en desplegar-ne les variables repetides i les simetries, la taula supera el límit de { $limit } transicions
rule-file-too-intricate = la taula és massa intricada per compilar-la dins del límit de { $limit } branques i uns segons
rule-file-tree-neighbours = num_neighbors ha de ser 4 o 8
rule-file-tree-count = num_nodes és { $promised }, però els nodes que segueixen són { $found }
rule-file-tree-node = un node necessita { $wanted } nombres: la profunditat, i un per estat
rule-file-tree-branch = el node { $node } no és un node anterior de profunditat { $depth }
rule-file-tree-root = l'últim node és l'arrel, i ha de tenir profunditat { $depth }
rule-file-colour = s'esperava un estat amb el seu vermell, verd i blau, o dos colors per a un degradat
rule-file-state-name = s'esperava un estat i el seu nom
project-no-such-rule-file = el projecte no té el fitxer de regla número { $number }

# MCell and zips

format-about-mcl = mcl: patrons de MCell
mcell-game = no s'admet el joc { $game } de MCell, llevat que una línia #GOLLY n'anomeni una regla
expected-mcell-wrap = 0 o 1 després de #WRAP
expected-mcell-line = una línia que comenci per #, com ara #L abans de les cèl·lules
zip-too-large = { $name } supera els límits d'un zip: { $mebibytes } MiB i { $files } fitxers, que ocupen { $size } amb 64 MiB de regles
zip-damaged = no es pot descomprimir { $name }: { $problem }
zip-no-pattern = { $name } és un zip sense cap patró; els seus scripts no s'executen mai, i un full de càlcul o un document s'ha de desar com a text
zip-passed-over = aquests fitxers del zip no s'han obert com a taulers: { $names }
zip-passed-over-many = aquests fitxers del zip no s'han obert com a taulers: { $names } i { $more } més
zip-member-remark = a { $name }, { $remark }

# The library

library-other-rules = Amb altres regles
library-fact-builds = guanya { $cells } cèl·lules cada { $period } torns
library-brain-ship = Nau de Brian's Brain
    .description = El més ràpid que es pot anar: un parell de cèl·lules vives amb un parell moribund al darrere.
library-wireworld-diodes = Díodes de WireWorld
    .description = Un bucle envia electrons a dos díodes. El de dalt els deixa passar, i el de baix no.
library-ant = Formiga de Langton
    .description = Vaga durant deu mil torns, i després construeix una autopista sense fi.
library-bosco-bug = Cuca de Bosco
    .description = Un anell que s'arrossega, amb una regla que compta 11 per 11 cèl·lules.
state-empty = buida
state-painted = pintada
state-ant = formiga en { $ground }, { $way ->
    [0] al nord
    [1] a l'est
    [2] al sud
    *[3] a l'oest
    }
state-head = cap d'electró
state-tail = cua d'electró
state-wire = cable
transport-cells = { $count ->
    [one] 1 cèl·lula
    *[other] { $count } cèl·lules
    }
state-trail-end-alive = final de rastres, viva
state-trail-end-dead = final de rastres, morta
state-with-trail = viva, amb rastre { $number }
state-trail = rastre { $number }
state-without-trail = viva, sense rastre ({ $number })
state-vanishing-label = rètol fugaç
state-removable-label = rètol esborrable
state-cycling-label = rètol cíclic { $number }
state-hidden-label = rètol ocult
state-killer-alive = assassina, viva
state-killer-dead = assassina, morta
state-always-alive = sempre viva
state-always-dead = sempre morta
state-alternating = { $state } (alterna)
state-egg-alive = ou, viu
state-egg-dead = ou, mort
state-inverter = inversora
state-catalyst = catalitzador
state-killing-catalyst = catalitzador assassí
state-alive-for-births = viva per néixer
state-alive-for-survival = viva per sobreviure
life-by-super = Les cèl·lules es poden marcar i retolar, i els senyals conserven el color.
life-by-investigator = Hi ha cèl·lules especials que maten les veïnes, les fan néixer o duren per sempre.
named-super = La vida de Conway amb senyals de colors, rastres i rètols.
named-investigator = La vida de Conway amb assassines, ous i catalitzadors.
why-beside-killer = Cap cèl·lula no sobreviu al costat d'una assassina
why-beside-egg = Tota cèl·lula morta al costat d'un ou neix
why-beside-catalyst = Al costat d'un catalitzador, néixer demana una veïna en l'estat 1
why-fixed-state = Una cèl·lula en aquest estat no fa cas de les veïnes
life-refusal-suffix = { $suffix } no pot seguir una regla d'una dimensió, ni una amb B0 en què el buit parpelleja
notice-cells-converted = les cèl·lules s'han convertit per a { $rule }; Desfés en recupera les marques
rule-keep = Desa a les meves regles
rule-cannot-be-kept = no es pot desar la regla { $name }: no hi ha carpeta de regles, o cap fitxer no es pot dir així
notice-rule-pasted = la regla { $rule } serveix ara a totes les pestanyes, fins que es tanqui la finestra
notice-rule-kept-in = la regla s'ha desat com a { $path }
