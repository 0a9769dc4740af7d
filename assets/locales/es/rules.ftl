## Reading a rule

life-refusal-count = { $count } es demasiado: aquí una célula tiene { $neighbours } vecinas, así que cada dígito va de 0 a { $neighbours }
life-refusal-letter = no existe la forma { $found }; tras { $count }, la letra es { $letters }
life-refusal-no-letters = no existe la forma { $found }; { $count } no lleva letra
life-refusal-letters-elsewhere = { $found } nombra una forma, pero con H o V una regla solo tiene cantidades
life-refusal-minus = un signo menos solo puede ir tras un dígito
life-refusal-stray = { $found } no puede ir entre las cantidades
life-refusal-map-length = MAP lleva 6, 22 u 86 caracteres, y aquí hay { $length }
life-refusal-map-character = { $found } no es un carácter de base 64
life-refusal-wolfram = W lleva un número par de 0 a 254
remark-literal-b0 = con bordes, B0 se toma al pie de la letra y las células muertas nacen de verdad; Golly mostraría este mundo de otro modo

## A rule in words

life-among-six = Las células son hexágonos, con seis vecinas.
life-among-four = Solo cuentan las cuatro vecinas de los lados.
life-by-shapes = Nacer y sobrevivir dependen de la forma que hacen las vecinas vivas.
life-by-map = Una tabla da el destino de una célula para cada disposición de sus vecinas.
life-by-row-above = Una célula nace de las tres que tiene encima, y nunca muere.
why-shape = { $count ->
    [one] { $count } vecina viva, con la forma { $shape }: { $fate }
    *[other] { $count } vecinas vivas, con la forma { $shape }: { $fate }
    }
why-entry-born = nace (entrada { $entry } de la tabla)
why-entry-survives = sobrevive (entrada { $entry } de la tabla)
why-entry-stays-dead = sigue muerta (entrada { $entry } de la tabla)
why-entry-dies = muere (entrada { $entry } de la tabla)
why-inverted = mientras B0 mantiene vivo el espacio vacío, cada célula se dibuja como su contraria

## Surfaces

life-edges-shifted = un toro con desfase { $by }
life-edges-klein = una botella de Klein
life-edges-cross = un plano proyectivo
life-edges-sphere = una esfera
life-edges-tube = un tubo sin fin de anchura { $breadth }
life-edges-strip = una banda sin fin de anchura { $breadth }
edges-sphere-not-square = una esfera debe ser cuadrada, y { $size } no lo es
edges-tube-breadth = un tubo mide de 1 a { $limit } células de ancho
edges-unknown = { $found } no es { $words }, ni una superficie como T30+5,20
topology-twist = solo una botella de Klein tiene giro, marcado con * en un lado
topology-endless = solo P y T pueden tener un lado sin fin
topology-shift = un desfase va en un lado de un toro finito o en el lado girado de una botella de Klein
topology-klein-shift = el desfase de una botella de Klein solo puede ser +1, en un lado girado de longitud par
cli-two-sizes = --edges y --size dan tamaños distintos; quita uno

## Well-known rules

named-life = La clásica: planeadores, parpadeadores y un largo caos a partir de pocas células.
named-highlife = Muy parecida a la Vida, con un patrón pequeño que se copia a sí mismo.
named-day-and-night = Las células muertas entre vivas se comportan igual que las vivas entre muertas.
named-seeds = Ninguna célula dura dos turnos, pero casi todo explota.
named-maze = Crece formando paredes sinuosas.
named-without-death = Nacen como en la Vida y nunca mueren: manchas que lanzan escaleras.
named-two-by-two = Un patrón hecho de bloques de 2 × 2 sigue hecho de ellos.
named-diamoeba = Rombos macizos de borde inquieto.
named-replicator = Todo patrón hace ocho copias de sí mismo.
named-three-four = Muchos osciladores pequeños, pero los patrones grandes crecen sin fin.
named-amoeba = Masas hirvientes que se hinchan y encogen.
named-anneal = Casi un voto por mayoría, que convierte el ruido en islas.
named-antilife = La Vida con vivas y muertas intercambiadas.
named-coral = Crece despacio y conserva la textura que deja.
named-drylife = Como la Vida, pero también se nace con siete vecinas: las sopas grandes no dejan de crecer.
named-gnarl = Encaje nudoso a partir de una sola célula.
named-longlife = Manchas pequeñas que tardan muchísimo en repetirse.
named-mazectric = Laberintos de pasillos largos y rectos.
named-morley = Se calma enseguida y tiene naves lentas.
named-pedestrian = Como la Vida, pero también se nace con ocho vecinas.
named-serviettes = Un bloque de cuatro se despliega en alfombras.
named-walled-cities = Barrios agitados dentro de murallas inmóviles.
named-tlife = La Vida con dos formas cambiadas. El planeador se conserva, y la T también vuela.
named-just-friends = Una célula nace de dos vecinas que no se tocan por un lado.
named-leaplife = La Vida con dos formas cambiadas y una nave pequeña que se mueve como un caballo de ajedrez.
named-snowflakes = Debe su nombre a una vida estática que deja tras de sí.
named-hexagonal = En hexágonos: las sopas pronto se vuelven osciladores pequeños.
named-hexagonal-snowflake = En hexágonos: una célula crece hasta formar un cristal de seis brazos.
named-hexagonal-replicator = En hexágonos: todo patrón hace seis copias de sí mismo.
named-ulam = Con cuatro vecinas: una célula crece hasta formar una cruz ramificada.
named-parity = Con cuatro vecinas: todo patrón hace cuatro copias de sí mismo.
named-thirty = En una dimensión, una fila por turno: caos a partir de una célula.
named-hundred-and-ten = En una dimensión, una fila por turno: puede calcular cualquier cosa.

## The rule browser

do-rules = Reglas…
    .tip = Explora reglas conocidas o crea la tuya con formas
do-edit-shapes = Cambiar las formas…
rule-more = Más reglas…
rule-out-of = Cada célula tiene { $neighbours } vecinas.
rules-title = Reglas
rules-shapes = Crea la tuya
rules-search = Buscar reglas
    .tip = Un nombre, una palabra como «hexágonos» o una regla
rules-no-match = Ninguna regla coincide.
rules-unnamed = Esa regla no tiene nombre aquí, pero puedes usarla.
rules-spelled = La regla como texto
rules-use = Usar esta regla
shapes-eight = 8 vecinas
shapes-six = 6, hexágonos
shapes-four = 4, a los lados
shapes-birth = Una célula muerta nace
shapes-survival = Una célula viva sobrevive
shapes-count = { $count ->
    [one] Con { $count } vecina viva
    *[other] Con { $count } vecinas vivas
    }
shapes-any = Cualquier forma de { $count }
shapes-shape = Forma { $shape }
shapes-how = Las formas encendidas dejan viva la célula central, giradas o reflejadas como sea. Un número cambia toda su fila.
shapes-none = Esta regla es una tabla en la que la dirección puede importar, así que no tiene formas que cambiar. Edítala como texto.
shapes-start = Partir del Juego de la vida

## Choosing a surface

surface = Superficie
    .tip = Los bordes del mismo color se unen de modo que sus flechas coincidan.
surface-spelled = En Golly
surface-box = Rectángulo
surface-torus = Toro
surface-shifted-across = Toro, desfase arriba
surface-shifted-down = Toro, desfase lateral
surface-klein-top = Botella de Klein, giro arriba
surface-klein-sides = Botella de Klein, giro lateral
surface-cross = Plano proyectivo
surface-sphere = Esfera
surface-tube-across = Tubo horizontal sin fin
surface-tube-down = Tubo vertical sin fin
surface-strip-across = Banda horizontal sin fin
surface-strip-down = Banda vertical sin fin
surface-plane = Plano abierto
shapes-how-counts = Aquí solo cuenta el número de vecinas vivas, estén donde estén. Un número encendido deja viva la célula central.
surface-shift = Desfase
