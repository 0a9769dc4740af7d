## Kinds

library-still-lifes = Vidas estáticas
library-oscillators = Osciladores
library-spaceships = Naves
library-guns = Cañones
library-methuselahs = Matusalenes
library-eaters = Devoradores
library-reflectors = Reflectores
library-conduits = Conductos
library-ecosystems = Ecosistemas

## Facts

library-fact-still = no cambia nunca
library-fact-period = periodo { $period }
library-fact-fires = un planeador cada { $period } turnos
library-fact-eats =
    { $gliders ->
        [one] se traga { $gliders } planeador
       *[other] se traga { $gliders } planeadores
    }
library-fact-reflects =
    { $period ->
        [one] gira un planeador { $degrees }°, en cualquier momento
       *[other] gira un planeador { $degrees }°, periodo { $period }
    }
library-fact-herschel = sale un Herschel en el turno { $turn }
library-fact-lifespan =
    { $turns ->
        [one] se asienta tras { $turns } turno
       *[other] se asienta tras { $turns } turnos
    }
library-fact-dies-out = se extingue en el turno { $turn }
library-fact-stable =
    { $turns ->
        [one] estable tras { $turns } turno
       *[other] estable tras { $turns } turnos
    }

## Entries

library-block = Bloque
    .description = La vida estática más pequeña, y lo que más a menudo queda de una sopa.
library-beehive = Colmena
    .description = En esto acaba una fila corta de células.
library-loaf = Hogaza
    .description = Una colmena con una esquina hacia fuera.
library-boat = Bote
    .description = Una bañera con proa.
library-tub = Bañera
    .description = Un rombo alrededor de una célula muerta.
library-pond = Estanque
    .description = Un anillo en el que cabe un bloque.
library-eater = Devorador
    .description = Se traga un planeador que le llegue en el punto justo y se repara, como vio Bill Gosper.
library-blinker = Parpadeador
    .description = El oscilador más pequeño: una barra que gira sobre su centro.
library-toad = Sapo
    .description = Dos barras desplazadas que se hinchan y se deshinchan.
library-beacon = Faro
    .description = Dos bloques cuyas esquinas interiores parpadean.
library-clock = Reloj
    .description = Una ruedecilla que parece hacer tictac.
library-pulsar = Púlsar
    .description = Grande y simétrico, y aun así surge a menudo por azar.
library-octagon-2 = Octógono 2
    .description = Un anillo que se pliega en una celosía y vuelve a abrirse.
library-figure-eight = Ocho
    .description = Dos cuadrados que se tocan por una esquina.
library-koks-galaxy = Galaxia de Kok
    .description = Cuatro barras que se enroscan en espiral.
library-tumbler = Volteador
    .description = Se pone boca abajo y vuelve a enderezarse.
library-pentadecathlon = Pentadecatlón
    .description = Una barra larga que se hincha y lanza chispas por los extremos.
library-queen-bee-shuttle = Lanzadera de la abeja reina
    .description = Va y viene mientras dos bloques se comen las colmenas que deja.
library-glider = Planeador
    .description = Lo más pequeño que viaja.
library-lightweight-spaceship = Nave ligera
    .description = La nave más pequeña que vuela recta a lo largo de una fila.
library-middleweight-spaceship = Nave mediana
    .description = Un poco más larga, con una chispa bajo el vientre.
library-heavyweight-spaceship = Nave pesada
    .description = La más larga de su familia que vuela sin escolta.
library-loafer = Loafer
    .description = Una nave lenta que empuja una hogaza.
library-copperhead = Copperhead
    .description = Pequeña y lenta, arrastra un bloque tras de sí.
library-gosper-glider-gun = Cañón de planeadores de Gosper
    .description = El primer patrón conocido que crece sin fin.
library-simkin-glider-gun = Cañón de planeadores de Simkin
    .description = Una reacción que da vueltas entre bloques.
library-p22-gun = Cañón de periodo 22
    .description = Dos copias de un oscilador de Jason Summers fabrican planeadores entre las dos.
library-p45-gun = Cañón de periodo 45
    .description = Muy pequeño para ser un cañón de periodo impar.
library-p46-gun = Cañón de periodo 46
    .description = Dos lanzaderas de abejas gemelas se encuentran en ángulo recto.
library-p60-gun = Cañón de periodo 60
    .description = Dos cañones de periodo 30 forman uno que dispara la mitad de veces.
library-r-pentomino = R-pentominó
    .description = Un puñado de células que arma un largo revuelo y despide planeadores.
library-acorn = Bellota
    .description = Una semilla diminuta de la que crece un campo enorme.
library-diehard = Diehard
    .description = Resiste mucho tiempo y al final no deja nada.
library-b-heptomino = B-heptominó
    .description = Avanza con ímpetu antes de deshacerse.
library-pi-heptomino = Pi-heptominó
    .description = Un arco que estalla de forma simétrica.
library-rabbits = Conejos
    .description = Se reproducen durante muchísimo tiempo.
library-eater-2 = Devorador 2
    .description = Recibe planeadores por cuatro carriles contiguos.
library-eater-3 = Devorador 3
    .description = Una hogaza da el mordisco, y el resto la deja como estaba.
library-eater-5 = Devorador 5 (TWIT)
    .description = Una bañera con cola y un bloque, que paran planeadores de dos direcciones.
library-sidesnagger = Sidesnagger
    .description = Cuatro vidas estáticas comunes que paran planeadores de dos direcciones.
library-boat-bit = Bit de bote
    .description = Un bit de memoria: un planeador deja un bote, y el siguiente lo borra.
library-snark = Snark
    .description = Pequeño y rápido: admite otro planeador al cabo de 43 turnos.
library-semi-snark = Semi-Snark
    .description = Deja salir un planeador de cada dos, y así duplica el periodo de un chorro.
library-boojum-reflector = Reflector boojum
    .description = Devuelve un planeador sin usar más que vidas estáticas.
library-rectifier = Rectificador
    .description = Devuelve un planeador, y admite otro al cabo de 106 turnos.
library-p4-bumper = Bumper de periodo 4
    .description = El planeador choca con una hogaza, y un pequeño oscilador ayuda a rehacerla.
library-p8-bumper = Bumper de periodo 8
    .description = La hogaza y el devorador del bumper, junto a un oscilador llamado blocker.
library-p8-bouncer = Bouncer de periodo 8
    .description = El planeador choca con un bote, y un ocho ayuda a rehacerlo.
library-pentadecathlon-reflector = Reflector de pentadecatlón
    .description = Las chispas de un extremo devuelven el planeador que llega a tiempo.
library-buckaroo = Buckaroo
    .description = Una lanzadera de la abeja reina que va al compás del cañón de Gosper.
library-syringe = Jeringa
    .description = Convierte un planeador en un Herschel, las siete células que viajan por los conductos.
library-r64 = R64
    .description = Cuatro bloques desvían un Herschel a la derecha.
library-fx77 = Fx77
    .description = Lleva un Herschel hacia delante y lo invierte como un espejo.
library-l112 = L112
    .description = Desvía un Herschel a la izquierda.
library-f117 = F117
    .description = Lleva un Herschel hacia delante sin invertirlo.
library-fx119 = Fx119
    .description = Invierte un Herschel como un espejo, y suelta tres planeadores por el camino.
library-exercise = El ejemplo del ejercicio
    .description = El caso 2 del problema P34911 de Jutge.org, de Salvador Roura.
library-checkerboard = Damero
    .description = Todas las vecinas son rivales, así que ricas y pobres se turnan mientras se igualan.
library-chain = Cadena lenta
    .description = Una casilla sin vida al final de una fila agota poco a poco a todas las demás.
library-regions = Regiones aisladas
    .description = Un muro ancho de una sola especie separa dos lados, y cada uno encuentra su nivel.
library-intruder = Intruso
    .description = En un campo de una sola especie solo cambian las casillas junto al forastero.
library-stripes = Franjas
    .description = Las rivales solo se tocan de lado, así que cada fila se estabiliza por su cuenta.
library-rounding = Vida perdida al redondear
    .description = Una casilla rica reparte su vida, y el redondeo hacia abajo se la come toda.
library-rounding-up = Vida ganada al redondear
    .description = La misma casilla rica, pero el redondeo hacia arriba crea vida de la nada.
library-wall = Muro
    .description = Dos columnas de una sola especie no dejan pasar vida, y cada lado se nivela solo.
library-door = Puerta en el muro
    .description = Un solo forastero en el muro une los dos lados, que acaban con la misma vida.
library-flicker = Nunca se asienta
    .description = Redondeando al más cercano, los ceros y los unos se intercambian para siempre.
library-gardens = Jardines del Edén
library-fact-no-parent = ningún tablero lo precede
library-garden-of-eden = Jardín del Edén
    .description = Ningún tablero se convierte en este, así que solo se puede dibujar.
