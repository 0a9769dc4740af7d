## The exercise's file

part-random = el món aleatori
part-every-turn = tots els torns
part-result = només el resultat
part-cycle = el cicle
assignment-not-ours = { $name } no és el fitxer d'un exercici, que comença per "vivarium_exercise = 1"
assignment-newer = aquest fitxer té la versió { $found }, i aquest Vivarium llegeix fins a la versió { $known }; fes servir un Vivarium més nou
assignment-damaged = això no es pot llegir ({ $reason })
assignment-parts = un exercici té d'1 a { $limit } parts, cadascuna sota una línia [[part]]
assignment-two-models = les parts d'un exercici han de ser totes del Joc de la vida, o totes de l'ecosistema
assignment-no-weight = totes les destreses que demana aquest exercici tenen pes 0, així que no es podria posar nota
assignment-in-part = part { $number }: { $problem }
mark-not-a-number = { $found } no és un nombre de { $least } a { $most }
toml-about = Un exercici per a Vivarium. Obrir aquest fitxer no executa res.
    Prova un programa amb: vivarium test PROGRAMA --exercise AQUEST_FITXER
toml-title = El títol de l'enunciat, dels exàmens i de la retroacció.
toml-seed = Una llavor dona sempre les mateixes proves, així que qui tingui aquest fitxer les coneix.
    Corregeix la classe amb una altra llavor. La finestra ho fa tota sola.
toml-limits = Els límits de cada execució d'un programa, en segons i en MiB.
toml-top-mark = La nota d'un programa que té totes les destreses.
toml-weights = Les destreses es reparteixen la nota màxima segons aquests pesos. No compten les que l'exercici no demana.
toml-part = Cada part té les seves pròpies proves. Les claus són opcions de "vivarium test", i totes es poden ometre:
toml-sample = La mostra és la primera prova, i les altres s'escriuen de la mateixa manera.

## Skills

skill-start = llegir i escriure el tauler inicial
    .advice = Comprova que cada casella es llegeix a la seva fila i columna, i que el primer tauler és el que s'ha donat.
skill-turn = un torn a l'interior del tauler
    .advice = Calcula a mà una casella del mig, només amb el tauler anterior, i compara-la amb la del programa.
skill-edges = les vores
    .advice = Revisa la primera i l'última fila i columna: les seves caselles també canvien, i no tenen les mateixes veïnes que una de l'interior.
skill-species = les espècies
    .advice = Revisa quines espècies compten segons la regla, i compara els noms sencers.
skill-rule = els nombres de la regla
    .advice = Revisa amb quantes veïnes neix i sobreviu una cèl·lula, i fes servir els nombres que es donen.
skill-stop = quan aturar-se
    .advice = Compta els taulers: no en pot faltar cap al final, ni sobrar-ne cap després de l'últim que es demana.
skill-cases = diversos casos
    .advice = Llegeix casos fins que s'acabi l'entrada, comença cadascun de zero i acaba sense error.
skill-layout = el format
    .advice = Compara la sortida amb l'exemple de l'enunciat, caràcter a caràcter, amb els espais i les línies buides.
skill-extremes = taulers grans i poc habituals
    .advice = Prova l'entrada que falla, més avall, i taulers molt llargs, molt amples i molt petits.
skill-result = mostrar només el resultat
    .advice = Fes tots els torns que es demanen, i escriu només el tauler que queda després de l'últim.
skill-random = el món aleatori
    .advice = Crea el món de la mida que es demana, amb cada cèl·lula viva amb la probabilitat que es dona.
skill-struct = struct Casella, en C++
    .advice = Defineix l'struct amb els mateixos noms que l'enunciat, i guarda-hi el tauler.
note-part = Part «{ $part }»: { $summary }
cause-in-part = a la part «{ $part }», { $cause }
note-no-casella = L'enunciat demana struct Casella {"{"} string e; int v; {"}"}, i el programa no el defineix o no el fa servir.

## The class

column-mark = nota
mark-none = encara sense nota
mark-out-of = nota: { $mark } sobre { $top }
class-unmarked = encara no s'ha corregit
class-result-kept = { $name } conserva el resultat anterior, perquè { $cause }
class-provenance = corregida el { $date }, amb les proves de la llavor { $seed }
class-doubts = revisa aquestes notes, perquè un sol error pot haver costat diverses destreses, o vas posar la nota a una tramesa anterior: { $names }
class-too-large = els programes d'una classe poden ocupar { $mebibytes } MiB en total
class-file-too-large = el fitxer d'una classe pot ocupar { $mebibytes } MiB com a màxim
class-file-cut = el fitxer de la classe està tallat aquí
class-file-extra-row = aquest estudiant hi és dues vegades, o és un més dels que compta la primera línia
class-comment = comentari del professor
class-skills = destreses
feedback-overridden = El teu professor ha posat aquesta nota, en lloc de la suma de les destreses.
feedback-tests = les proves

## Moodle's grading worksheet

worksheet-is-none = això no és el full de qualificacions de Moodle: { $problem }
worksheet-ragged = la fila té { $found } cel·les, i la capçalera en té { $expected }
worksheet-no-identifier = la fila no comença per un identificador com "Participant 101"
worksheet-no-rows = no té cap fila d'estudiant
worksheet-no-date = no té cap columna amb la data de l'última qualificació
worksheet-no-maximum = no té una qualificació amb la qualificació màxima al costat; la tasca s'ha de qualificar amb punts, i no amb una escala
worksheet-other-class = cap estudiant del full no és en aquesta classe; el full i les trameses han de venir de la mateixa tasca de Moodle
worksheet-lacking = Per millorar: { $skills }.
worksheet-filled = files emplenades: { $filled } de { $rows }
worksheet-unmarked = es queden com estaven, perquè no tenen nota: { $names }
worksheet-only-in-sheet = són al full, però no a la classe: { $names }
worksheet-only-in-class = són a la classe, però no al full: { $names }
worksheet-replaced = el full tenia una altra qualificació o un altre comentari, que se substitueix: { $names }
worksheet-other-names = emplenades segons el número de Moodle, però els noms no coincideixen; comprova que el full és d'aquesta classe: { $names }

## The command line

cli-flag-for-one-part = aquest exercici té diverses parts, així que --input, --args, --final i --cycle s'han de posar al seu fitxer, a cada part
cli-exercise-extension = { $name } ha d'acabar en .toml per a l'exercici, o en .pdf per a l'enunciat
cli-into-needs-submissions = --into afegeix a una classe una carpeta o un zip de trameses, i no el fitxer d'una altra classe
cli-needs-class-file = --again i --student necessiten el fitxer d'una classe; crea'n un amb -o classe.marks
cli-worksheet-needs-output = --worksheet necessita un fitxer .csv per escriure, com -o emplenat.csv
cli-class-has-notes = { $name } té notes o comentaris teus, que es perdrien; afegeix-hi trameses amb --into, o tria un altre nom
cli-report-over-class = { $name } conté la classe mateixa, així que no s'hi escriu res més; tria un altre nom
cli-class-has-its-exercise = el fitxer d'una classe guarda el seu propi exercici, i aquestes opcions el canviarien; per fer-ho, corregeix tota la classe amb --again
cli-class-changed = un altre programa ha canviat { $name } mentrestant, així que es deixa com està
cli-no-one-student = { $found } no és el número ni el nom d'un únic estudiant d'aquesta classe

## The Teach menu

menu-teach = Docència
do-set-exercise = Defineix l'exercici…
    .tip = Amb què es proven els programes i com es puntuen, en un fitxer per repartir
do-open-exercise = Obre un exercici…
do-statement = Genera l'enunciat…
    .tip = Un PDF amb la regla, l'entrada, la sortida i exemples
do-cases = Genera proves per a un jutge…
    .tip = Cada entrada amb la sortida correcta, amb els noms que demana Jutge.org
do-late-zip = Afegeix trameses d'un zip…
    .tip = Afegeix estudiants a aquesta classe, o en substitueix els programes; les teves notes i comentaris es conserven
do-late-folder = Afegeix trameses d'una carpeta…
do-class-exercise = Exercici d'aquesta classe…
    .tip = Canvia els pesos o les proves d'aquesta classe
do-mark-again = Torna a corregir tothom
    .tip = Torna a executar tots els programes; les teves notes i comentaris es conserven
do-worksheet = Emplena el full de Moodle…
    .tip = Posa cada nota i un comentari breu al full de qualificacions que has baixat
do-feedback = Desa la retroacció…
    .tip = Un zip amb una pàgina per estudiant; puja'l a Moodle després del full
do-report = Desa un informe…
    .tip = Tota la classe, com a pàgina o com a taula per a un full de càlcul
do-exam = Crea un examen…
    .tip = Un tauler diferent per a cada estudiant, en paper o com a qüestionari de Moodle
path-open-exercise = Obre un exercici
path-exercise = Desa l'exercici com a
path-statement = Desa l'enunciat com a
path-cases = Tria on crear la carpeta de proves
path-papers = Desa els exàmens com a
path-key = Desa'n el solucionari com a
path-quiz = Desa el qüestionari com a
path-feedback = Desa la retroacció com a
path-worksheet = Tria el full de qualificacions que has baixat de Moodle
path-filled = Desa el full emplenat com a
path-workbook = Una taula per a Excel o LibreOffice
path-class-file = Una classe amb les notes
name-exercise = exercici
name-statement = enunciat
name-papers = examen
name-key = solucionari
name-quiz = questionari
name-feedback = retroaccio
name-filled = { $name }-emplenat

## The exercise's form

exercise-open = Obre…
exercise-save = Desa en un fitxer…
exercise-write = Desa…
exercise-own-title = Títol
exercise-sample-inside = La mostra és dins de l'exercici.
exercise-part = Part
exercise-part-name = Nom de la part
exercise-add-part = Afegeix una part
exercise-remove-part = Treu aquesta part
exercise-bare = La sortida correcta són només files
exercise-marks = Puntuació
exercise-top-mark = Nota màxima
exercise-fresh-seed = Cada classe nova rep una altra llavor, així que el fitxer dels estudiants no en revela les proves.
exercise-of-class = Amb altres pesos només canvien les notes. Amb altres proves, Vivarium torna a corregir la classe.
exam-form-copies = Exemplars
exam-form-turns = Torns per calcular
exam-form-size = Mida del tauler
exam-form-usual-size = l'habitual
exam-form-seed = Llavor dels taulers
exam-form-about = Cada estudiant rep el seu propi tauler. Una llavor dona els mateixos taulers, en paper i en un qüestionari.
exam-form-papers = Desa amb solucionari…
exam-form-quiz = Qüestionari de Moodle…

## A class's tab

class-busy = aquesta classe s'està corregint; espera que acabi, o cancel·la-ho
class-to-look-at = Per revisar: { $count }
class-marked = Amb nota: { $count }
class-mark-pending = Corregeix els que falten ({ $count })
class-choose = Tria un estudiant per veure el seu programa al costat del tauler on falla.
class-own-mark = La teva nota
class-own-comment = El teu comentari per a l'estudiant
class-mark-outdated = Vas posar la teva nota a una tramesa anterior d'aquest estudiant.
class-lacks-many = Li falten { $count } destreses, i un sol error en pot haver costat diverses. Revisa la nota.
class-keep-mark = Mantén-la
class-least-mark = Les destreses ja avaluades valen { $mark }. Posa tu la nota, o dona-li una altra forma d'entrada.
class-mark-student = Torna a corregir
class-other-way = Una altra forma d'entrada…
class-has-own-way = Aquest programa rep l'entrada d'una forma pròpia.
class-way-title = La forma d'entrada del programa de { $name }
class-usual-way = Com la de tothom
class-source = Fitxer font
class-no-source = No s'ha trobat cap programa en aquesta tramesa.
step-late = addició de trameses
step-exercise = canvi d'exercici
step-marking = correcció
step-comment = comentari
step-mark = canvi de nota
step-way = canvi de la forma d'entrada
