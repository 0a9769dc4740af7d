## Kinds

library-still-lifes = Vidas estáticas
library-oscillators = Osciladores
library-spaceships = Naves
library-guns = Cañones
library-methuselahs = Matusalenes
library-ecosystems = Ecosistemas

## Facts

library-fact-still = no cambia nunca
library-fact-period = periodo { $period }
library-fact-fires = un planeador cada { $period } turnos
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
    .description = Se traga un planeador que le llegue en el punto justo, y se repara solo.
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
