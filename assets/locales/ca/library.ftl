## Kinds

library-still-lifes = Vides estàtiques
library-oscillators = Oscil·ladors
library-spaceships = Naus
library-guns = Canons
library-methuselahs = Matusalems
library-ecosystems = Ecosistemes

## Facts

library-fact-still = no canvia mai
library-fact-period = període { $period }
library-fact-fires = un planador cada { $period } torns
library-fact-lifespan =
    { $turns ->
        [one] s'assenta passat { $turns } torn
       *[other] s'assenta passats { $turns } torns
    }
library-fact-dies-out = s'extingeix al torn { $turn }
library-fact-stable =
    { $turns ->
        [one] estable passat { $turns } torn
       *[other] estable passats { $turns } torns
    }

## Entries

library-block = Bloc
    .description = La vida estàtica més petita, i el que més sovint queda d'una sopa.
library-beehive = Rusc
    .description = Així acaba una fila curta de cèl·lules.
library-loaf = Pa
    .description = Un rusc amb una cantonada cap enfora.
library-boat = Barca
    .description = Una banyera amb proa.
library-tub = Banyera
    .description = Un rombe al voltant d'una cèl·lula morta.
library-pond = Estany
    .description = Un anell on cap un bloc.
library-eater = Devorador
    .description = S'empassa un planador que hi arribi al punt just, i es repara tot sol.
library-blinker = Intermitent
    .description = L'oscil·lador més petit: una barra que gira sobre el seu centre.
library-toad = Gripau
    .description = Dues barres desplaçades que s'inflen i es desinflen.
library-beacon = Far
    .description = Dos blocs amb les cantonades interiors que fan pampallugues.
library-clock = Rellotge
    .description = Una rodeta que sembla fer tic-tac.
library-pulsar = Púlsar
    .description = Gran i simètric, i tot i així sorgeix sovint per atzar.
library-octagon-2 = Octàgon 2
    .description = Un anell que es plega en una reixa i es torna a obrir.
library-figure-eight = Vuit
    .description = Dos quadrats que es toquen per una cantonada.
library-koks-galaxy = Galàxia de Kok
    .description = Quatre barres que es cargolen en espiral.
library-tumbler = Tombarella
    .description = Es posa de cap per avall i es torna a redreçar.
library-pentadecathlon = Pentadecatló
    .description = Una barra llarga que s'infla i llança espurnes pels extrems.
library-queen-bee-shuttle = Llançadora de l'abella reina
    .description = Va i ve mentre dos blocs es mengen els ruscs que deixa.
library-glider = Planador
    .description = La cosa més petita que viatja.
library-lightweight-spaceship = Nau lleugera
    .description = La nau més petita que vola recta al llarg d'una fila.
library-middleweight-spaceship = Nau mitjana
    .description = Una mica més llarga, amb una espurna sota el ventre.
library-heavyweight-spaceship = Nau pesant
    .description = La més llarga de la seva família que vola sense escorta.
library-loafer = Loafer
    .description = Una nau lenta que empeny un pa.
library-copperhead = Copperhead
    .description = Petita i lenta, arrossega un bloc al darrere.
library-gosper-glider-gun = Canó de planadors de Gosper
    .description = El primer patró conegut que creix sense fi.
library-simkin-glider-gun = Canó de planadors de Simkin
    .description = Una reacció que fa voltes entre blocs.
library-r-pentomino = R-pentòmino
    .description = Un grapat de cèl·lules que fa un llarg enrenou i llança planadors.
library-acorn = Gla
    .description = Una llavor minúscula d'on creix un camp enorme.
library-diehard = Diehard
    .description = Resisteix molt de temps i al final no deixa res.
library-b-heptomino = B-heptòmino
    .description = Avança amb empenta abans de desfer-se.
library-pi-heptomino = Pi-heptòmino
    .description = Un arc que esclata de manera simètrica.
library-rabbits = Conills
    .description = Es reprodueixen durant moltíssim temps.
library-exercise = L'exemple de l'exercici
    .description = El cas 2 del problema P34911 de Jutge.org, de Salvador Roura.
library-checkerboard = Escaquer
    .description = Totes les veïnes són rivals, i riques i pobres s'alternen mentre s'igualen.
library-chain = Cadena lenta
    .description = Una casella sense vida al final d'una fila esgota a poc a poc totes les altres.
library-regions = Regions aïllades
    .description = Un mur ample d'una sola espècie separa dos costats, i cadascun troba el seu nivell.
library-intruder = Intrús
    .description = En un camp d'una sola espècie només canvien les caselles del costat del foraster.
library-stripes = Franges
    .description = Les rivals només es toquen de costat, i cada fila s'estabilitza pel seu compte.
library-rounding = Vida perduda en arrodonir
    .description = Una casella rica reparteix la vida, i l'arrodoniment cap avall se la menja tota.
library-rounding-up = Vida guanyada en arrodonir
    .description = La mateixa casella rica, però l'arrodoniment cap amunt crea vida del no-res.
library-wall = Mur
    .description = Dues columnes d'una sola espècie no deixen passar vida, i cada costat s'anivella sol.
library-door = Una porta al mur
    .description = Un sol foraster al mur uneix els dos costats, que acaben amb la mateixa vida.
library-flicker = No s'assenta mai
    .description = Arrodonint al més proper, els zeros i els uns s'intercanvien per sempre.
