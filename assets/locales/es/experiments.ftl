apgcode-too-long = un apgcode puede tener como mucho { $limit } caracteres
apgcode-wrong = el apgcode { $found } { $problem }
apgcode-of-states = tiene un segundo guion bajo, y no se leen los códigos de muchos estados
apgcode-sign = tiene { $sign }, donde solo caben cifras y letras
apgcode-cut-short = está cortado
apgcode-count = describe { $cells } células, que no es el número con el que empieza
symmetry-needs-square = la simetría { $symmetry } necesita un cuadrado, y el tamaño es { $size }
census-settles = se asienta en el turno { $turn } con { $objects ->
    [one] 1 objeto
    *[other] { $objects } objetos
    }
census-dies = se extingue en el turno { $turn }
census-grows = periodo { $period }, y gana { $cells ->
    [one] 1 célula
    *[other] { $cells } células
    } cada vez
census-spreads = crece sin parar a ritmo constante
census-unsettled = no se ha asentado tras { $turns } turnos
census-too-large = demasiado grande o agitado para seguirlo más allá del turno { $turn }
census-needs-life = un censo cuenta los objetos del Juego de la vida, y esto es un ecosistema
census-needs-plain-rule = un censo necesita una regla de dos estados y de las vecinas más próximas, y { $rule } no lo es
census-needs-isotropy = un censo necesita una regla isótropa, pero con { $rule } un patrón se comporta de otro modo al girarlo o reflejarlo
census-b0-within-edges = con { $rule } el espacio vacío cobra vida (B0), así que un censo solo funciona en el plano abierto
soups-tally = sopas: { $soups }, sin asentar: { $unsettled }, tipos de objeto: { $kinds }
sweep-not-a-part = se esperaba una parte como 2/5, pero hay { $found }
sweep-too-many-runs = este barrido tiene { $runs } ejecuciones, y el límite es { $limit }
sweep-too-many-combinations = este barrido tiene { $combinations } combinaciones de parámetros, y el límite es { $limit }
sweep-needs-step = el intervalo { $found } necesita un paso, como en 0..1:0.05
sweep-zero-step = el intervalo { $found } tiene un paso de cero
sweep-backwards = el intervalo { $found } va al revés: pon primero el extremo menor
sweep-no-such-measure = este modelo no tiene la medida { $measure }: usa { $others }
sweep-measure-needs-chart = --measure elige qué muestra una gráfica, así que necesita -o con un nombre acabado en .svg o .png
sweep-title = { $measure }: media de { $runs ->
    [one] 1 ejecución
    *[other] { $runs } ejecuciones
    }, con su intervalo del 95%
sweep-start = Turnos hasta asentarse
sweep-period = Periodo
sweep-population = Población final
sweep-total-life = Vida total final
sweep-size = Tamaño
sweep-probability = Probabilidad
sweep-rule = Regla
sweep-edges = Bordes
sweep-species = Especies
sweep-lives = Vidas
apgcode-not-alone = un texto con un apgcode no puede contener nada más
census-still-life = vida estática de { $cells ->
    [one] 1 célula
    *[other] { $cells } células
    }
census-oscillator = oscilador de periodo { $period }
census-spaceship = nave de periodo { $period }
lab-close = Cerrar los experimentos
lab-census = Censo
lab-soups = Sopas
lab-sweep = Barrido
lab-stop = Detener
lab-stopped = Detenido. Estos son los resultados hasta ahora.
lab-counting = Simulando para ver en qué se convierte…
lab-no-end = Nunca se asienta, así que no hay unos objetos finales que contar.
lab-go-to = Ir al turno { $turn }
lab-highlight = Haz clic para verlos en el tablero
lab-copy-code = Copiar el apgcode
lab-copied-code = apgcode copiado
lab-object = { $name } ({ $code })
soups-about = Una sopa es un cuadrado de 16 × 16 células, la mitad vivas, en el plano abierto. Algunas simetrías unen varios. Cada una se ejecuta hasta que se asienta, y se cuenta lo que deja.
soups-number = Número de sopas
soups-symmetry = Simetría
soups-seed = Semilla de las sopas
soups-start = Buscar con { $rule }
soups-so-far = { $tally }. Regla { $rule }, semilla { $seed }. Primero van los más raros.
soups-open = Haz clic para abrir una sopa que lo produce
soups-name = sopa de { $object }
soups-note = sopa { $number } de la búsqueda con semilla { $seed }.
sweep-note = una ejecución de un barrido. Su semilla es { $seed }.
sweep-turns = Turnos
sweep-runs = Ejecuciones
sweep-field = { $setting } del barrido
sweep-lists = Separa con punto y coma los valores que quieras comparar: 10x10; 20x20, o muertos; unidos.
sweep-caption = { $title }. Semilla { $seed }. Haz clic en un punto para abrir uno de sus mundos.
sweep-run = Ejecutar
sweep-save-table = Guardar la tabla…
sweep-save-chart = Guardar la gráfica…
sweep-point = { $setting } { $value }, { $others }: { $mean } ± { $margin }
census-cycles = periodo { $period }; { $settling }
sweep-title-uneven = { $measure }: media de entre { $least } y { $runs } ejecuciones con ese dato, con su intervalo del 95%
sweep-ranges = 0..1:0,05 va de 0 a 1 en pasos de 0,05. Separa con punto y coma los valores que quieras comparar: 10x10; 20x20, o muertos; unidos.
symmetry-none = sin simetría
symmetry-half-turn = media vuelta
symmetry-quarter-turn = un cuarto de vuelta
symmetry-mirror = un espejo
symmetry-two-mirrors = dos espejos
symmetry-four-mirrors = cuatro espejos
symmetry-named = { $name }, { $moves }, { $size }
symmetry-needs-parity = la simetría { $symmetry } necesita lados pares o impares como los de { $soup }, y el tamaño es { $size }
census-boundary = las células de frontera (estado 6) cambian lo que hacen las vivas, así que un censo no puede seguirlas
rewind-needs-plain-rule = para retroceder hace falta una regla de dos estados sin B0 ni células de frontera, y esta es { $rule }
rewind-too-many = no se pueden hacer retroceder más de { $limit } células vivas
rewind-not-periodic = no se ha visto que estas células sean solo vidas estáticas, osciladores y naves que no han chocado, así que no se sabe el turno anterior
soups-numbered = sopa { $number }
soups-listing = Qué se muestra
soups-all-objects = Todos los objetos
soups-still-lifes = Vidas estáticas
soups-oscillators = Osciladores
soups-spaceships = Naves
soups-unsettled = Sopas que no se asentaron ({ $count })
