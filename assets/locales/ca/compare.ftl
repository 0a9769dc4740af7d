do-compare = Compara amb…
    .tip = Posa al costat un segon tauler: amb una altra regla, amb un error clàssic o amb una casella canviada
do-stop-comparing = Deixa de comparar
do-mark-differences = Marca les diferències
    .tip = Marca en vermell les caselles que difereixen entre els dos taulers
compare-title = compara amb
compare-about = Un segon tauler avança al costat d'aquest, des del mateix inici. El teu món no canvia.
compare-another-rule = Una altra regla
compare-a-mistake = Un error clàssic
compare-one-cell = Una casella canviada
compare-go = Compara
compare-known-rules = Regles conegudes amb què comparar
compare-rule = Altra regla
compare-program-that = Un programa que
compare-mistake = Error
compare-row = Fila
compare-column = Columna
compare-life = La seva vida
compare-click-a-cell = Després, un clic al segon tauler tria una altra casella.
compare-not-a-place = { $found } no és un nombre enter
compare-not-a-cell = s'esperava una casella com X,Y, per exemple 3,0, però hi ha { $found }
compare-program = un programa que { $mistake }
compare-cell-flipped = començant amb la cèl·lula de { $place } invertida
compare-cell-life = començant amb vida { $life } a { $place }
compare-ended = res de nou després del torn { $turn }
compare-without-edits = sense els canvis posteriors
compare-looking = cercant la primera diferència…
compare-first-turn = difereixen per primer cop al torn { $turn }
compare-first-difference = difereixen per primer cop al torn { $turn }, en { $cells ->
    [one] 1 casella
    *[other] { $cells } caselles
    }
compare-never = no difereixen mai
compare-not-up-to = cap diferència fins al torn { $turn }; no s'ha cercat més enllà
compare-cells-differ = { $count ->
    [0] cap diferència
    [one] difereix 1 casella
    *[other] difereixen { $count } caselles
    }
compare-cells-differ-now = { $count ->
    [0] ara, cap diferència
    [one] ara difereix 1 casella
    *[other] ara difereixen { $count } caselles
    }
compare-not-drawn-on = el segon tauler només es deriva del primer; dibuixa al primer tauler
compare-no-mistakes = els errors clàssics necessiten vores mortes o unides, i una regla de dos estats que compti vuit veïnes
compare-too-large = un error clàssic només es pot comparar en un tauler de fins a { $limit } caselles
compare-no-such-mistake = { $found } no és cap error amb què es pugui simular aquest món; fes servir un de { $others }
compare-other-lattice = una regla d'hexàgons no es pot comparar amb una de quadrats
compare-no-life = una cèl·lula del Joc de la vida només mor o neix, i no se li pot donar una vida
compare-needs-life = la casella canviada d'un ecosistema necessita la seva nova vida (--with-life N)
compare-needs-figure = una comparació es dibuixa com a svg, pdf, png o gif, i no com a { $format }
compare-one-case = una comparació es dibuixa per a un cas, i el fitxer en té { $count }; tria'n un amb --case
export-both-boards = Els dos taulers, l'un al costat de l'altre
figure-twin = a la dreta: { $twin }
plot-cells-compared = Caselles
plot-different = diferents
why-faulty-program = { $value }, perquè el programa { $mistake }
why-faulty-count = { $count ->
    [one] el programa compta 1 veïna viva: { $fate }
    *[other] el programa compta { $count } veïnes vives: { $fate }
    }
why-faulty-fraction = ({ $sum }) / { $count } ≈ { $next }
why-faulty-alive = serà viva
why-faulty-dead = serà morta
why-faulty-in-place = amb valors nous: { $reason }
compare-cell-outside = la casella que es canvia és fora del món
figure-marks = les caselles que difereixen estan marcades
