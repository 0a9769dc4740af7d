## Kinds

library-still-lifes = Still lifes
library-oscillators = Oscillators
library-spaceships = Spaceships
library-guns = Guns
library-methuselahs = Methuselahs
library-eaters = Eaters
library-reflectors = Reflectors
library-conduits = Conduits
library-ecosystems = Ecosystems

## Facts

library-fact-still = never changes
library-fact-period = period { $period }
library-fact-fires = a glider every { $period } turns
library-fact-eats =
    { $gliders ->
        [one] swallows { $gliders } glider
       *[other] swallows { $gliders } gliders
    }
library-fact-reflects =
    { $period ->
        [one] turns a glider by { $degrees }°, at any time
       *[other] turns a glider by { $degrees }°, period { $period }
    }
library-fact-herschel = a Herschel comes out at turn { $turn }
library-fact-lifespan =
    { $turns ->
        [one] settles after { $turns } turn
       *[other] settles after { $turns } turns
    }
library-fact-dies-out = dies out at turn { $turn }
library-fact-stable =
    { $turns ->
        [one] stable after { $turns } turn
       *[other] stable after { $turns } turns
    }

## Entries

library-block = Block
    .description = The smallest still life, and the commonest thing that a soup leaves behind.
library-beehive = Beehive
    .description = What a short row of cells settles into.
library-loaf = Loaf
    .description = A beehive with one corner pushed out.
library-boat = Boat
    .description = A tub with a bow.
library-tub = Tub
    .description = A diamond around one empty cell.
library-pond = Pond
    .description = A ring with room for a block inside.
library-eater = Eater
    .description = Swallows a glider that hits it just right, and mends itself, as Bill Gosper found.
library-blinker = Blinker
    .description = The smallest oscillator: a bar that turns on its middle.
library-toad = Toad
    .description = Two offset bars that puff out and in.
library-beacon = Beacon
    .description = Two blocks whose inner corners flash.
library-clock = Clock
    .description = A small wheel that seems to tick.
library-pulsar = Pulsar
    .description = Large and symmetric, yet it often arises by chance.
library-octagon-2 = Octagon 2
    .description = A ring that folds into a lattice and opens again.
library-figure-eight = Figure eight
    .description = Two squares that touch at a corner.
library-koks-galaxy = Kok's galaxy
    .description = Four bars that wind into a spiral.
library-tumbler = Tumbler
    .description = Turns itself upside down and back.
library-pentadecathlon = Pentadecathlon
    .description = A long bar that swells and throws sparks from its ends.
library-queen-bee-shuttle = Queen bee shuttle
    .description = Flies to and fro while two blocks eat the beehives that it leaves.
library-glider = Glider
    .description = The smallest thing that travels.
library-lightweight-spaceship = Lightweight spaceship
    .description = The smallest ship that flies straight along a row.
library-middleweight-spaceship = Middleweight spaceship
    .description = A little longer, with a spark under its belly.
library-heavyweight-spaceship = Heavyweight spaceship
    .description = The longest of its family that flies without an escort.
library-loafer = Loafer
    .description = A slow ship that pushes a loaf ahead of it.
library-copperhead = Copperhead
    .description = Small and slow, and it drags a block behind it.
library-gosper-glider-gun = Gosper glider gun
    .description = The first pattern known to grow for ever.
library-simkin-glider-gun = Simkin glider gun
    .description = A reaction that circles between blocks.
library-p22-gun = Period-22 gun
    .description = Two copies of an oscillator by Jason Summers make gliders between them.
library-p45-gun = Period-45 gun
    .description = Unusually small for a gun whose period is odd.
library-p46-gun = Period-46 gun
    .description = Two twin bees shuttles meet at a right angle.
library-p60-gun = Period-60 gun
    .description = Two guns of period 30 combine into one that fires half as often.
library-r-pentomino = R-pentomino
    .description = A handful of cells that makes a long mess and sends gliders away.
library-acorn = Acorn
    .description = A tiny seed that grows into a wide field.
library-diehard = Diehard
    .description = Struggles on, and then leaves nothing at all.
library-b-heptomino = B-heptomino
    .description = Surges forward before it breaks up.
library-pi-heptomino = Pi-heptomino
    .description = An arch that bursts symmetrically.
library-rabbits = Rabbits
    .description = Breeds for a very long time.
library-eater-2 = Eater 2
    .description = Takes gliders on four lanes that lie side by side.
library-eater-3 = Eater 3
    .description = A loaf does the biting, and the rest puts the loaf back as it was.
library-eater-5 = Eater 5 (TWIT)
    .description = A tub with a tail and a block, which stop gliders from two directions.
library-sidesnagger = Sidesnagger
    .description = Four common still lifes that stop gliders from two directions.
library-boat-bit = Boat-bit
    .description = One bit of memory: a glider leaves a boat, and the next clears it.
library-snark = Snark
    .description = Small and quick: it is ready for another glider after 43 turns.
library-semi-snark = Semi-Snark
    .description = Lets out one glider for every two, which doubles a stream's period.
library-boojum-reflector = Boojum reflector
    .description = Sends a glider back, with nothing but still lifes.
library-rectifier = Rectifier
    .description = Sends a glider back, and is ready for another after 106 turns.
library-p4-bumper = Period-4 bumper
    .description = The glider hits a loaf, and a small oscillator helps to rebuild it.
library-p8-bumper = Period-8 bumper
    .description = The bumper's loaf and eater, beside an oscillator called the blocker.
library-p8-bouncer = Period-8 bouncer
    .description = The glider hits a boat, and a figure eight helps to rebuild it.
library-pentadecathlon-reflector = Pentadecathlon reflector
    .description = The sparks at one end send back a glider that comes on time.
library-buckaroo = Buckaroo
    .description = A queen bee shuttle that keeps time with the Gosper glider gun.
library-syringe = Syringe
    .description = Makes a glider into a Herschel, the seven cells that conduits carry.
library-r64 = R64
    .description = Four blocks steer a Herschel to the right.
library-fx77 = Fx77
    .description = Carries a Herschel forward and mirrors it.
library-l112 = L112
    .description = Steers a Herschel to the left.
library-f117 = F117
    .description = Carries a Herschel forward, the same way up.
library-fx119 = Fx119
    .description = Mirrors a Herschel, and lets three gliders go on the way.
library-exercise = The exercise's example
    .description = Case 2 of Jutge.org problem P34911, by Salvador Roura.
library-checkerboard = Checkerboard
    .description = Every neighbour is a rival, so rich and poor trade places as they even out.
library-chain = Slow chain
    .description = One empty cell at the end of a row drains all the others, little by little.
library-regions = Isolated regions
    .description = A wide wall of one species keeps two sides apart, and each finds its own level.
library-intruder = Intruder
    .description = In a field of one species only the cells beside the stranger ever change.
library-stripes = Stripes
    .description = Rivals meet only sideways, so every row settles by itself.
library-rounding = Lost to rounding
    .description = One rich cell shares its life, and rounding down eats all of it.
library-rounding-up = Gained by rounding
    .description = The same rich cell, but means are rounded up, which makes life from nothing.
library-wall = Wall
    .description = Two columns of one species let no life through, so each side levels out alone.
library-door = Door in the wall
    .description = One stranger in the wall joins the two sides, and they end with one life.
library-flicker = Never settles
    .description = With means rounded to nearest, the noughts and ones swap places for ever.
library-gardens = Gardens of Eden
library-fact-no-parent = no board comes before it
library-garden-of-eden = Garden of Eden
    .description = No board turns into this one, so it can only be drawn.
