apgcode-too-long = un apgcode pot tenir com a molt { $limit } caràcters
apgcode-wrong = l'apgcode { $found } { $problem }
apgcode-of-states = té un segon guió baix, i no es llegeixen els codis de molts estats
apgcode-sign = té { $sign }, on només hi caben xifres i lletres
apgcode-cut-short = està tallat
apgcode-count = descriu { $cells } cèl·lules, que no és el nombre amb què comença
symmetry-needs-square = la simetria { $symmetry } necessita un quadrat, i la mida és { $size }
census-settles = s'assenta al torn { $turn } amb { $objects ->
    [one] 1 objecte
    *[other] { $objects } objectes
    }
census-dies = s'extingeix al torn { $turn }
census-grows = període { $period }, i guanya { $cells ->
    [one] 1 cèl·lula
    *[other] { $cells } cèl·lules
    } cada cop
census-spreads = creix sense parar a ritme constant
census-unsettled = no s'ha assentat després de { $turns } torns
census-too-large = massa gran o agitat per seguir-lo més enllà del torn { $turn }
census-needs-life = un cens compta els objectes del Joc de la vida, i això és un ecosistema
census-needs-plain-rule = un cens necessita una regla de dos estats i de les veïnes més properes, i { $rule } no ho és
census-needs-isotropy = un cens necessita una regla isòtropa, però amb { $rule } un patró es comporta d'una altra manera si es gira o es reflecteix
census-b0-within-edges = amb { $rule } l'espai buit cobra vida (B0), de manera que un cens només funciona al pla obert
soups-tally = sopes: { $soups }, sense assentar: { $unsettled }, tipus d'objecte: { $kinds }
sweep-not-a-part = s'esperava una part com 2/5, però hi ha { $found }
sweep-too-many-runs = aquest escombratge té { $runs } execucions, i el límit és { $limit }
sweep-too-many-combinations = aquest escombratge té { $combinations } combinacions de paràmetres, i el límit és { $limit }
sweep-needs-step = l'interval { $found } necessita un pas, com a 0..1:0.05
sweep-zero-step = l'interval { $found } té un pas de zero
sweep-backwards = l'interval { $found } va a l'inrevés: posa primer l'extrem menor
sweep-no-such-measure = aquest model no té la mesura { $measure }: fes servir { $others }
sweep-measure-needs-chart = --measure tria què mostra un gràfic, de manera que necessita -o amb un nom acabat en .svg o .png
sweep-title = { $measure }: mitjana de { $runs ->
    [one] 1 execució
    *[other] { $runs } execucions
    }, amb el seu interval del 95%
sweep-start = Torns fins a assentar-se
sweep-period = Període
sweep-population = Població final
sweep-total-life = Vida total final
sweep-size = Mida
sweep-probability = Probabilitat
sweep-rule = Regla
sweep-edges = Vores
sweep-species = Espècies
sweep-lives = Vides
apgcode-not-alone = un text amb un apgcode no pot contenir res més
census-still-life = vida estàtica de { $cells ->
    [one] 1 cèl·lula
    *[other] { $cells } cèl·lules
    }
census-oscillator = oscil·lador de període { $period }
census-spaceship = nau de període { $period }
lab-close = Tanca els experiments
lab-census = Cens
lab-soups = Sopes
lab-sweep = Escombratge
lab-stop = Atura
lab-stopped = Aturat. Aquests són els resultats fins ara.
lab-counting = S'està simulant per veure en què es converteix…
lab-no-end = No s'assenta mai, de manera que no hi ha uns objectes finals per comptar.
lab-go-to = Ves al torn { $turn }
lab-highlight = Fes clic per veure'ls al tauler
lab-copy-code = Copia l'apgcode
lab-copied-code = s'ha copiat l'apgcode
lab-object = { $name } ({ $code })
soups-about = Una sopa és un quadrat de 16 × 16 cèl·lules, la meitat vives, al pla obert. Algunes simetries n'uneixen diversos. Cadascuna s'executa fins que s'assenta, i es compta el que deixa.
soups-number = Nombre de sopes
soups-symmetry = Simetria
soups-seed = Llavor de les sopes
soups-start = Cerca amb { $rule }
soups-so-far = { $tally }. Regla { $rule }, llavor { $seed }. Primer van els més rars.
soups-open = Fes clic per obrir una sopa que el produeix
soups-name = sopa de { $object }
soups-note = sopa { $number } de la cerca amb llavor { $seed }.
sweep-note = una execució d'un escombratge. La seva llavor és { $seed }.
sweep-turns = Torns
sweep-runs = Execucions
sweep-field = { $setting } de l'escombratge
sweep-lists = Separa amb punt i coma els valors que cal comparar: 10x10; 20x20, o mortes; unides.
sweep-caption = { $title }. Llavor { $seed }. Fes clic en un punt per obrir un dels seus mons.
sweep-run = Executa
sweep-save-table = Desa la taula…
sweep-save-chart = Desa el gràfic…
sweep-point = { $setting } { $value }, { $others }: { $mean } ± { $margin }
census-cycles = període { $period }; { $settling }
sweep-title-uneven = { $measure }: mitjana d'entre { $least } i { $runs } execucions amb aquesta dada, amb el seu interval del 95%
sweep-ranges = 0..1:0,05 va de 0 a 1 en passos de 0,05. Separa amb punt i coma els valors que cal comparar: 10x10; 20x20, o mortes; unides.
symmetry-none = sense simetria
symmetry-half-turn = mitja volta
symmetry-quarter-turn = un quart de volta
symmetry-mirror = un mirall
symmetry-two-mirrors = dos miralls
symmetry-four-mirrors = quatre miralls
symmetry-named = { $name }, { $moves }, { $size }
symmetry-needs-parity = la simetria { $symmetry } necessita costats parells o senars com els de { $soup }, i la mida és { $size }
census-boundary = les cèl·lules de frontera (estat 6) canvien el que fan les vives, i un cens no les pot seguir
rewind-needs-plain-rule = per retrocedir cal una regla de dos estats sense B0 ni cèl·lules de frontera, i aquesta és { $rule }
rewind-too-many = no es poden fer retrocedir més de { $limit } cèl·lules vives
rewind-not-periodic = no s'ha vist que aquestes cèl·lules siguin només vides estàtiques, oscil·ladors i naus que no han xocat, i no se sap el torn anterior
soups-numbered = sopa { $number }
soups-listing = Què es mostra
soups-all-objects = Tots els objectes
soups-still-lifes = Vides estàtiques
soups-oscillators = Oscil·ladors
soups-spaceships = Naus
soups-unsettled = Sopes que no s'han assentat ({ $count })
