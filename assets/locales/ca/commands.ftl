## File

do-new = Món nou
    .tip = Un món buit com aquest, en una pestanya nova
do-open = Obre…
    .tip = Un tauler, un patró, un historial o un projecte
do-library = Biblioteca…
    .tip = Patrons clàssics i ecosistemes d'exemple
do-save = Desa
    .tip = Desa el que has fet: el tauler inicial, sigui quin sigui el torn a la vista
do-save-as = Anomena i desa…
do-save-as-project = Desa com a projecte…
    .tip = Conserva també la regla, els canvis de torns posteriors, els colors, les notes i la vista
do-save-turn = Desa aquest torn com a…
    .tip = El tauler a la vista, com a fitxer nou
do-export = Exporta…
    .tip = Un full per imprimir, una imatge, una animació, l'historial com a text o una taula
do-export-history = Exporta l'historial com a text…
    .tip = Tots els torns de tots els casos
do-export-png = Imatge (PNG)…
do-export-gif = Animació (GIF)…
do-export-plot-svg = Exporta el gràfic com a SVG…
do-export-plot-png = Exporta el gràfic com a PNG…
do-type-paths = Escriu els camins en lloc de navegar
    .tip = Per quan el diàleg de fitxers del sistema no funciona
do-close-tab = Tanca la pestanya
do-next-tab = Pestanya següent
do-previous-tab = Pestanya anterior
do-quit = Surt

## Edit

do-undo = Desfés
do-redo = Refés
do-cut = Retalla
do-copy = Copia
    .tip = La selecció, o si no el tauler sencer, com a text
do-paste = Enganxa
do-open-pasted = Obre com a món
do-select-all = Selecciona-ho tot
do-rotate = Gira a la dreta
do-rotate-back = Gira a l'esquerra
do-flip-left-right = Inverteix en horitzontal
do-flip-top-bottom = Inverteix en vertical
do-clear = Esborra
    .tip = Buida la selecció, o si no torna a començar amb un tauler buit
do-fill-at-random = Emplena a l'atzar
    .tip = Emplena la selecció, o si no torna a començar amb un tauler a l'atzar
do-make-start = Fes d'aquest torn l'inici
    .tip = El tauler a la vista passa a ser l'inicial
do-notes = Nom i notes…
do-add-case = Afegeix un cas
    .tip = Un altre tauler al mateix fitxer, com en un joc de proves
do-duplicate-case = Duplica el cas
do-move-case-back = Mou el cas cap al principi
do-move-case-on = Mou el cas cap al final
do-delete-case = Suprimeix el cas
do-previous-case = Cas anterior
do-next-case = Cas següent

## Tools

do-draw = Dibuixa
do-line = Línia
do-rectangle = Rectangle
do-fill = Emplena una zona
do-type-lives = Escriu vides
    .tip = Amb qualsevol eina, un clic dret en una casella fa el mateix
do-pick = Agafa
    .tip = Agafa una còpia d'un patró, o l'espècie i la vida d'una casella
do-select = Selecciona
do-pan = Mou la vista
do-larger-brush = Pinzell més gran
do-smaller-brush = Pinzell més petit
do-keyboard-cursor = Cursor de teclat
    .tip = Dibuixa sense ratolí: les fletxes mouen un cursor i X fa clic
do-use-tool = Usa l'eina al cursor

## Run

do-run = Executa o pausa
do-step = Avança un torn
do-step-back = Retrocedeix un torn
do-rewind = Executa cap enrere
do-run-turns = Executa els torns fixats
do-reset = Torna a l'inici
do-to-end = Ves a l'últim torn
do-go-to = Ves al torn
do-faster = Més ràpid
do-slower = Més lent
do-pause-at-outcome = Fes pausa al desenllaç
    .tip = Fa pausa quan el món s'extingeix, s'estabilitza o es repeteix
do-check = Comprova la meva sortida…
    .tip = Troba el primer error en el que ha escrit el teu programa
do-cancel = Cancel·la

## View

do-zoom-in = Apropa
do-zoom-out = Allunya
do-fit = Mostra el món sencer
do-follow = Segueix el patró
    .tip = Manté a la vista un patró del pla obert mentre es mou o creix
do-present = Presenta
    .tip = Pantalla completa, només amb el tauler i els seus controls
do-explain = Explica la casella assenyalada
do-mark-changed = Marca el que acaba de canviar
    .tip = Un marc blau si ha nascut o pujat, un de taronja si ha mort o baixat
do-mark-coming = Marca el que és a punt de canviar
    .tip = Una fletxa amunt si neix o puja, avall si mor o baixa
do-ages = Acoloreix per edat, amb rastres
    .tip = Les cèl·lules acabades de néixer destaquen, i les mortes s'esvaeixen en vuit torns
do-plot = Gràfic
do-side-panel = Plafó lateral
do-system-theme = Com el sistema
do-light-theme = Clar
do-dark-theme = Fosc
do-high-contrast = Contrast alt
do-enlarge = Amplia-ho tot
do-shrink = Redueix-ho tot
do-normal-size = Mida normal
do-help = Dreceres de teclat
do-left = Vista, cursor o selecció a l'esquerra
do-right = Vista, cursor o selecció a la dreta
do-up = Vista, cursor o selecció amunt
do-down = Vista, cursor o selecció avall

## Keys

key-enter = Retorn
key-space = Espai
key-backspace = Retrocés
key-delete = Supr
key-home = Inici
key-end = Fi
key-page-up = Re Pàg
key-page-down = Av Pàg
key-shift = Maj

## Menus

menu-file = Fitxer
menu-edit = Edició
menu-run = Execució
menu-view = Vista
menu-help = Ajuda
menu-recent = Fitxers recents
menu-no-recent = Encara no hi ha fitxers
menu-text-format = Format de text
menu-more-exports = Altres exportacions
menu-undo-step = Desfés: { $step }
menu-redo-step = Refés: { $step }
menu-turn = Gira o inverteix
menu-cases = Casos
menu-theme = Tema
menu-palette = Colors del tauler
menu-scale = Mida del text i dels controls
menu-language = Llengua (Language)
menu-system-language = Com el sistema
palette-theme = Com el tema
palette-ink = Tinta sobre paper
palette-chalkboard = Pissarra
palette-ocean = Oceà
palette-ember = Brases
shortcuts-tools = Eines
shortcuts-other = Altres tecles
shortcuts-pointer = La roda apropa i allunya, el botó dret o el central mouen la vista, i Tab recorre els controls. Vivarium { $version }
do-paste-or = Enganxa: OR
    .tip = En enganxar s'afegeixen les cèl·lules vives
do-paste-copy = Enganxa: còpia
    .tip = En enganxar se substitueix tot el rectangle
do-paste-xor = Enganxa: XOR
    .tip = Cada cèl·lula viva inverteix la de sota
do-paste-and = Enganxa: AND
    .tip = Només queden les cèl·lules vives a tots dos
do-next-paste-mode = Mode d'enganxament següent
    .tip = OR afegeix les cèl·lules vives, «còpia» substitueix el rectangle, XOR inverteix cèl·lules i AND deixa el que viu a tots dos
do-shrink-selection = Ajusta la selecció a les seves cèl·lules
do-advance = Avança la selecció
    .tip = Només fa un pas la selecció, o allò que col·loques
do-census = Fes un cens
    .tip = Diu quan s'assenta aquest món, i en quins objectes o regions
do-search-soups = Cerca en sopes
    .tip = Executa molts quadrats aleatoris i llista el més rar que deixen
do-sweep = Fes un escombratge
    .tip = Dibuixa un gràfic de la població final segons la probabilitat o un altre paràmetre
do-palette = Cerca una ordre…
menu-paste-mode = Mode d'enganxament
menu-selection = Selecció
menu-experiments = Experiments
palette-search = Cerca una ordre
palette-keys = ↑ i ↓ trien, Retorn executa l'ordre, Esc tanca
do-export-loop = Un cicle com a GIF…
    .tip = Desa exactament un període, quan se sap que el món es repeteix
