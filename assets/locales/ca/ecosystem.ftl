rounded-down = arrodonida cap avall
rounded-nearest = arrodonida al més proper
rounded-up = arrodonida cap amunt
ecosystem-rule-other-species = mitjana amb { $count } veïnes d'altres espècies, { $rounded }
ecosystem-rule-any-species = mitjana amb { $count } veïnes de qualsevol espècie, { $rounded }
ecosystem-rule-unknown = { $found } no és cap paraula de la regla d'un ecosistema; fes servir judge, o uneix amb comes qualsevol de { $words }
ecosystem-rule-contradiction = { $earlier } i { $word } es contradiuen; deixa'n només una
ecosystem-edges-refused = les vores d'un ecosistema són dead o wrap, i no poden ser { $found }
rule-is-for-ecosystem = { $rule } és una regla d'ecosistema, i això és el Joc de la vida
rule-is-for-life = { $rule } és una regla del Joc de la vida, i això és un ecosistema; fes servir judge, o uneix amb comes qualsevol de diagonals, same_species, nearest, up
cli-size-for-life = --size i les vores amb mida són per al Joc de la vida, i això és un ecosistema
cli-info-ecosystem-rule = { $words }, regla { $rule }, { $edges }
exercise-rule-needs-life = { $rule } és una regla del Joc de la vida, i aquest exercici és l'ecosistema; per al Joc de la vida, dona una entrada de mostra (--like FILE)
loss-ecosystem-rule = la regla ({ $rule })
why-mean-nearest = arrodoniment de ({ $sum }) / { $count } = { $next }
why-mean-up = arrodoniment cap amunt de ({ $sum }) / { $count } = { $next }
check-mistake-rounds-down = arrodoneix la mitjana cap avall
check-mistake-rounds-up = arrodoneix la mitjana cap amunt
check-mistake-half-to-even = arrodoneix els mitjos al nombre parell, com fa round a Python
check-mistake-other-species-only = deixa fora les veïnes de la mateixa espècie
check-mistake-misses-cycle = continua quan dos taulers s'alternen per sempre
check-remedy-round-down = arrodoneix cap avall, amb la divisió entera
check-remedy-round-nearest = arrodoneix al més proper, amb els mitjos cap amunt: (suma + n / 2) / n, amb enters
check-remedy-round-up = arrodoneix cap amunt: (suma + n - 1) / n, amb enters
check-remedy-other-species-only = compta totes les veïnes, siguin de l'espècie que siguin
check-remedy-misses-cycle = atura't abans d'un tauler igual a qualsevol dels dos últims
rule-words-individual = Cada casella del tauler conté un individu, que té una espècie i una vida. La vida és un nombre natural, i l'espècie no canvia mai.
rule-words-sides = Les veïnes d'una casella són les que té just a sobre, a sota, a l'esquerra i a la dreta.
rule-words-sides-and-corners = Les veïnes d'una casella són les vuit que l'envolten, pels costats i per les cantonades.
rule-words-nothing-beyond = Més enllà de les vores del tauler no hi ha res.
rule-words-narrow-ecosystem = En un tauler amb un costat d'1 o 2, una casella és veïna una vegada per cada direcció on es troba, fins i tot d'ella mateixa.
rule-words-lives-at-once = A cada torn totes les vides canvien alhora, de manera que cadascuna es calcula a partir del tauler del torn anterior.
rule-words-mean-of-rivals = La nova vida d'una casella és la mitjana, { $rounded }, de la seva pròpia vida i les de les seves veïnes d'una espècie diferent.
rule-words-mean-of-all = La nova vida d'una casella és la mitjana, { $rounded }, de la seva pròpia vida i les de totes les seves veïnes, siguin de l'espècie que siguin.
rule-words-halves = Una mitjana que acaba just en un mig s'arrodoneix cap amunt.
statement-worked-mean-of-all = Per exemple, la nova vida de la casella ombrejada és { $reason }.
statement-prints-until-repeat-or-turn = Escriu el tauler inicial, que és el torn 0, i després el tauler de cada torn fins al torn { $turn }. Si arriba un tauler que ja havia sortit, atura't sense escriure'l.
statement-prints-last-new-or-turn = El tauler inicial és el torn 0. Escriu només el tauler del torn { $turn }. Si fins llavors arriba un tauler que ja havia sortit, escriu en lloc seu el del torn anterior a aquell.
regions-settle = { $count ->
    [one] 1 regió, que s'assenta al torn { $turn }
    *[other] { $count } regions, totes assentades al torn { $turn }
    }
regions-cut-off = regions: { $count }; encara canvien al torn { $turn }: { $changing }
regions-cycle = regions: { $count }; canvien per sempre, amb període 2: { $changing }
regions-more = i { $count } més, que surten amb --json
region-cells = { $count ->
    [one] 1 casella
    *[other] { $count } caselles
    }
region-level = vida { $life } des del torn { $turn }
region-uneven = vides { $life } des del torn { $turn }
region-unsettled = vides { $life }, sense assentar-se
region-place = comença a la fila { $row }, columna { $column }
sentence-mean-with = Cada vida passa a ser la mitjana amb
sentence-neighbours = Veïnes
    .tip = 4 són les caselles dels costats, i amb 8 s'hi afegeixen les de les cantonades
sentence-species = Espècies que compten
sentence-other-species = veïnes d'altres espècies
sentence-any-species = veïnes de tota espècie
sentence-rounding = Arrodoniment
ecosystem-rule-judge = la regla del jutge
ecosystem-rule-diagonals = 8 veïnes
ecosystem-rule-same-species = qualsevol espècie
notice-rule-of-one-case = la regla només ha canviat en aquest cas
offer-rule-for-all = Fes-la servir a tots els casos, des de l'inici
exercise-about-variant = Com el problema P34911 de Jutge.org, però amb una regla o unes vores pròpies, que el problema del jutge no té.
exercise-variant = Ecosistema: { $rule }, { $edges }
sweep-several-rules = { $count } regles
regions-about = Una regió és un grup de caselles que intercanvien vida. Fes clic en una per veure-la al tauler.
regions-only-largest = Només hi surten les { $count } més grans.
region-name = Regió { $number }
region-outline = Fes clic per veure-la al tauler
