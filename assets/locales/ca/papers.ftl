## The rule in words, for statements and exams

rule-words-heading = la regla
rule-words-cells = El món és un tauler de cèl·lules, i cada cèl·lula és viva o morta.
rule-words-eight-neighbours = Les seves veïnes són les vuit cèl·lules que l'envolten, pels costats i per les cantonades.
rule-words-six-neighbours = Les seves veïnes són les quatre cèl·lules dels seus costats, i les de les cantonades superior esquerra i inferior dreta.
rule-words-four-neighbours = Les seves veïnes són les cèl·lules que té just a sobre, a sota, a l'esquerra i a la dreta.
rule-words-dead-edges = Més enllà de les vores del tauler, totes les cèl·lules són sempre mortes.
rule-words-joined-edges = Les vores oposades estan unides: la primera fila toca l'última, i la primera columna toca l'última.
rule-words-narrow-board = En un tauler amb un costat d'1 o 2, una cèl·lula compta una vegada per cada direcció on es troba.
rule-words-at-once = A cada torn totes les cèl·lules canvien alhora, de manera que cadascuna es calcula a partir del tauler del torn anterior.
rule-words-xyz = La regla són tres nombres, x, y i z. Una cèl·lula morta neix si té exactament x veïnes vives. Una cèl·lula viva sobreviu si en té entre y i z, tots dos inclosos.
rule-words-others-dead = En qualsevol altre cas, la cèl·lula és morta al torn següent.
rule-words-notation = En la notació de Golly, la regla és { $rule }.
pages-lack-letters = a la font del PDF li falten lletres de { $text }; fes servir lletres llatines, gregues o ciríl·liques

## Making an exam

exam-size-limit = un tauler de { $size } queda fora dels límits d'un examen, que té costats d'1 a { $limit }
exam-copies-limit = un examen té d'1 a { $limit } exemplars
exam-turns-limit = un examen té d'1 a { $limit } torns
exam-too-few-boards = { $copies } exemplars diferents necessiten el mateix nombre de taulers adequats de { $size }, i la cerca només n'ha trobat { $found }; tria una mida més gran o menys exemplars
exam-only-dull-boards = no s'ha trobat cap tauler de { $size } que arribi al torn { $turns } sense extingir-se ni repetir-se; tria una mida més gran, menys torns o una altra regla
exam-no-classic-mistakes = els errors clàssics només s'apliquen a regles que compten les vuit veïnes, de manera que amb { $rule } no se'n distingeix cap
exam-needs-two-turns = no n'hi ha prou amb un torn per descobrir una solució que { $mistakes }
exam-hidden-mistakes = en tots aquests exàmens, també dona la resposta correcta una solució que { $mistakes }
exam-shared-answers = no hi ha prou taulers d'aquesta mida que distingeixin tots els errors, de manera que en un o més exàmens no té resposta pròpia una solució que { $mistakes }
exam-papers-extension = no se sap què escriure a { $name }; acaba'n el nom en .pdf per imprimir, o en .xml per a un qüestionari de Moodle
exam-key-extension = el solucionari és un PDF, de manera que el nom { $name } ha d'acabar en .pdf
exam-one-file = els exàmens i el solucionari s'escriurien junts a { $name }; dona a cadascun el seu propi fitxer

## An exam's papers, key and quiz

exam-paper = examen { $number }
exam-student-name = nom i cognoms:
exam-task-heading = què cal fer
exam-task = Parteix del tauler del torn 0, i calcula el del torn { $turns }.
exam-write-lives = Escriu la vida de cada casella.
exam-mark-live-cells = Les cèl·lules vives són negres. Marca cada cèl·lula viva de la teva resposta, i deixa en blanc les mortes.
exam-grids-on-the-way = Fes servir les altres quadrícules per als torns intermedis.
exam-answer = torn { $turn }: resposta
exam-key-title = { $title }: solucionari
exam-key-settings = Exemplars: { $copies }. Mida: { $size }. Torns: { $turns }. Llavor: { $seed }.
exam-key-legend = La resposta correcta té un marc gruixut. Cada tauler petit és la resposta d'una solució que fa el que diu el seu títol, amb els valors erronis ombrejats.
exam-key-continued = { $paper }, continuació
exam-key-remark = Observació: { $remark }.
exam-key-right-by-luck = { $mistakes } (i tot i així l'encerta)
exam-quiz-category = { $title }, { $size }, torn { $turns }
exam-quiz-question = { $title }, examen { $number }
exam-quiz-choose-states = Una cèl·lula viva es mostra com a ■. Tria l'estat de cada cèl·lula.
exam-quiz-alive = viva
exam-quiz-dead = morta
exam-quiz-feedback = Aquest és el valor que dona una solució que { $mistakes }.

## A statement

statement-example-rule = L'exemple següent té x = { $x }, y = { $y } i z = { $z }.
statement-worked-cell = Fixa't en la cèl·lula ombrejada del torn 0. Té { $reason }.
statement-worked-mean = Per exemple, la nova vida de la casella ombrejada surt així: { $reason }; { $note }.
statement-program-heading = el teu programa
statement-task = Escriu un programa que apliqui aquesta regla, i que llegeixi i escrigui com es descriu a continuació.
statement-task-in-parts = Escriu un sol programa que faci les { $parts } parts següents.
statement-limits = S'executa una vegada per cada prova, i cada vegada disposa de { $seconds } s i { $mebibytes } MiB de memòria.
statement-practical-menu = El programa ofereix un menú una vegada i una altra. L'opció 1 crea un món aleatori, i en demana el costat i la probabilitat. L'opció 2 simula el món, i demana els torns, x, y, z, i després 1 per mostrar cada torn o 2 per mostrar només el resultat. L'opció 3 llegeix un món, i demana el nom del seu fitxer. L'opció 0 acaba el programa.
statement-casella = en C++, guarda l'espècie i la vida de cada casella en aquest tipus:
statement-part = part { $number }: { $title }
statement-marks-heading = puntuació
statement-marks-without-casella = En altres llenguatges, els punts d'aquest struct es reparteixen en proporció entre les altres destreses.
statement-top-mark = total

## A statement's input

statement-input-heading = entrada
statement-board-on-input = El programa llegeix les dades de l'entrada estàndard.
statement-board-in-file = El tauler inicial és al fitxer { $name }, a la carpeta de treball del programa.
statement-random-world = El programa no rep cap tauler. Crea a l'atzar el tauler inicial, on cada cèl·lula és viva amb la probabilitat donada.
statement-arguments = arguments
statement-typed = entrada estàndard
statement-names-in-braces = Cada nom entre claus representa un valor, i tota la resta es dona tal com apareix.
statement-means-file = el nom del fitxer del tauler
statement-means-board = el tauler inicial, escrit com es descriu més avall
statement-means-side = el costat del tauler
statement-means-rows = el nombre de files
statement-means-columns = el nombre de columnes
statement-means-count = el nombre de cèl·lules vives
statement-means-cells = una línia per cada cèl·lula viva, amb la fila i la columna, comptades des de 0 a dalt a l'esquerra
statement-means-probability = la probabilitat que una cèl·lula sigui viva, de 0 a 1, amb punt decimal
statement-means-turns = el nombre de torns, com a màxim { $most }
statement-means-fixed-turns = el nombre de torns, que sempre és { $turns }
statement-means-x = el nombre de veïnes vives amb què neix una cèl·lula morta
statement-means-y = el mínim de veïnes vives amb què sobreviu una cèl·lula viva
statement-means-z = el màxim de veïnes vives amb què sobreviu una cèl·lula viva
input-of-ecosystem = Un tauler comença amb el nombre de files i el nombre de columnes. Després venen les caselles, fila per fila, cadascuna amb l'espècie, que és una paraula, i la vida. Tot va separat per espais o salts de línia.
input-in-format = Un tauler s'escriu en el format "{ $format }", com a l'exemple.
input-as-in-sample = Un tauler s'escriu amb els mateixos símbols i la mateixa disposició que a l'exemple.
input-has-header = Un tauler comença amb una línia amb el nombre de files i el nombre de columnes.
input-row-on-each-line = Cada fila del tauler és una línia, amb "{ $live }" per a una cèl·lula viva i "{ $dead }" per a una de morta.
input-rows-on-one-line = Totes les files del tauler van en una sola línia, amb "{ $live }" per a una cèl·lula viva i "{ $dead }" per a una de morta.
input-cells-touch = Res no separa les cèl·lules.
input-space-between-cells = Un espai separa les cèl·lules.
input-tab-between-cells = Un tabulador separa les cèl·lules.
input-between-cells = Les cèl·lules van separades per "{ $separator }".
input-has-end-mark = Després de l'últim tauler ve una línia "0 0".
input-has-ring = Al voltant del tauler s'escriu un marc de cèl·lules mortes. El marc no forma part del tauler, de manera que el text té dues files i dues columnes més.
statement-several-cases = Una entrada conté un o més casos, l'un darrere l'altre, i cada cas és un tauler inicial.
statement-square = Tots els taulers són quadrats.
statement-one-side = Cada costat d'un tauler fa { $side }.
statement-least-side = Cada costat d'un tauler fa com a mínim { $least }.
statement-sides = Cada costat d'un tauler fa entre { $least } i { $most }.
statement-plain-cells = Les espècies s'escriuen en ASCII. A tots els torns, l'espècie d'una casella, un espai i la seva vida ocupen com a màxim { $width } caràcters.
statement-work = Per a una entrada, els taulers de tots els torns sumen com a màxim { $cells } caselles.

## A statement's output and samples

statement-output-heading = sortida
statement-prints-random-world = El primer tauler que escrigui el programa ha de ser el que ha creat.
statement-prints-start = Escriu el tauler inicial.
statement-prints-one-turn = El tauler inicial és el torn 0. De la simulació, escriu només el tauler del torn { $turn }.
statement-prints-until-stable = Escriu el tauler inicial, i després el de cada torn, fins que un torn no canviï res. El tauler d'aquest torn no s'escriu, de manera que cap no apareix dues vegades.
statement-prints-until-stable-or-turn = Escriu el tauler inicial, que és el torn 0, i després el de cada torn fins al torn { $turn }. Si un torn no canvia res, atura't sense escriure'n el tauler.
statement-prints-stable = Simula el tauler fins que un torn no canviï res, i escriu només aquest últim tauler.
statement-prints-until-repeat = Escriu el tauler inicial, i després el de cada torn, fins que n'arribi un que ja hagi aparegut. Aquest tauler no es torna a escriure.
statement-prints-until-turn = Escriu el tauler inicial, que és el torn 0, i després el de cada torn fins al torn { $turn }.
statement-prints-last-new = Simula el tauler fins que n'arribi un que ja hagi aparegut, i escriu només el del torn anterior.
statement-prints-cycle = Simula el tauler fins que n'arribi un que ja hagi aparegut. Escriu només el cicle: aquest tauler i els que el segueixen, fins just abans que torni.
statement-prints-each-case = Fes-ho per a cada cas, en ordre.
statement-must-end = El programa ha d'acabar tot sol, amb codi de sortida 0.
statement-may-go-on = El programa pot continuar després, i aleshores se l'atura.
statement-standard-output = Els taulers van a la sortida estàndard.
statement-output-in-file = Els taulers van al fitxer { $name }, a la carpeta de treball del programa.
statement-free-layout = La disposició és lliure. Escriu cada fila en una línia, amb un símbol per a les cèl·lules vives i un altre per a les mortes, i escriu tots els taulers igual. Entremig hi pot haver menús, preguntes i títols.
statement-columns = Escriu cada fila en una línia. Una casella és la seva espècie, un espai i la seva vida, amb espais al davant fins a ocupar { $width } caràcters. Res més no separa les caselles.
statement-asterisks = Escriu una línia buida després de cada tauler, i una línia de { $count } asteriscs al final de cada cas.
statement-bare-boards = Escriu una línia buida entre cada tauler i el següent, i cap després de l'últim.
statement-exact = La sortida ha de coincidir fins a l'últim espai, de manera que no escriguis preguntes ni títols.
statement-only-sample = exemple
statement-sample = exemple { $number }
statement-file = el fitxer { $name }
statement-written-file = el fitxer { $name }, que escriu el programa
statement-output = sortida
statement-possible-output = una sortida correcta
statement-lines-left-out = Línies que segueixen, i que no es mostren aquí: { $count }.
