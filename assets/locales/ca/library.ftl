## Kinds

library-still-lifes = Vides estàtiques
library-oscillators = Oscil·ladors
library-spaceships = Naus
library-guns = Canons
library-methuselahs = Matusalems
library-eaters = Devoradors
library-reflectors = Reflectors
library-conduits = Conductes
library-ecosystems = Ecosistemes

## Facts

library-fact-still = no canvia mai
library-fact-period = període { $period }
library-fact-fires = un planador cada { $period } torns
library-fact-eats =
    { $gliders ->
        [one] s'empassa { $gliders } planador
       *[other] s'empassa { $gliders } planadors
    }
library-fact-reflects =
    { $period ->
        [one] gira un planador { $degrees }°, en qualsevol moment
       *[other] gira un planador { $degrees }°, període { $period }
    }
library-fact-herschel = surt un Herschel al torn { $turn }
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
    .description = S'empassa un planador que hi arribi al punt just i es repara, com va veure Bill Gosper.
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
library-p22-gun = Canó de període 22
    .description = Dues còpies d'un oscil·lador de Jason Summers fabriquen planadors entre totes dues.
library-p45-gun = Canó de període 45
    .description = Molt petit per ser un canó de període senar.
library-p46-gun = Canó de període 46
    .description = Dues llançadores d'abelles bessones es troben en angle recte.
library-p60-gun = Canó de període 60
    .description = Dos canons de període 30 en formen un que dispara la meitat de vegades.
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
library-eater-2 = Devorador 2
    .description = Rep planadors per quatre carrils contigus.
library-eater-3 = Devorador 3
    .description = Un pa fa la mossegada, i la resta el deixa com estava.
library-eater-5 = Devorador 5 (TWIT)
    .description = Una banyera amb cua i un bloc, que aturen planadors de dues direccions.
library-sidesnagger = Sidesnagger
    .description = Quatre vides estàtiques comunes que aturen planadors de dues direccions.
library-boat-bit = Bit de barca
    .description = Un bit de memòria: un planador deixa una barca, i el següent l'esborra.
library-snark = Snark
    .description = Petit i ràpid: admet un altre planador al cap de 43 torns.
library-semi-snark = Semi-Snark
    .description = Deixa sortir un planador de cada dos, i així duplica el període d'un raig.
library-boojum-reflector = Reflector boojum
    .description = Retorna un planador només amb vides estàtiques.
library-rectifier = Rectificador
    .description = Retorna un planador, i n'admet un altre al cap de 106 torns.
library-p4-bumper = Bumper de període 4
    .description = El planador xoca amb un pa, i un petit oscil·lador ajuda a refer-lo.
library-p8-bumper = Bumper de període 8
    .description = El pa i el devorador del bumper, al costat d'un oscil·lador anomenat blocker.
library-p8-bouncer = Bouncer de període 8
    .description = El planador xoca amb una barca, i un vuit ajuda a refer-la.
library-pentadecathlon-reflector = Reflector de pentadecatló
    .description = Les espurnes d'un extrem retornen el planador que arriba a temps.
library-buckaroo = Buckaroo
    .description = Una llançadora de l'abella reina que va al compàs del canó de Gosper.
library-syringe = Xeringa
    .description = Converteix un planador en un Herschel, les set cèl·lules que viatgen pels conductes.
library-r64 = R64
    .description = Quatre blocs desvien un Herschel a la dreta.
library-fx77 = Fx77
    .description = Porta un Herschel endavant i l'inverteix com un mirall.
library-l112 = L112
    .description = Desvia un Herschel a l'esquerra.
library-f117 = F117
    .description = Porta un Herschel endavant sense invertir-lo.
library-fx119 = Fx119
    .description = Inverteix un Herschel com un mirall, i deixa anar tres planadors pel camí.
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
library-gardens = Jardins de l'Edèn
library-fact-no-parent = cap tauler no el precedeix
library-garden-of-eden = Jardí de l'Edèn
    .description = Cap tauler no es converteix en aquest, de manera que només es pot dibuixar.
