## The rule in words, for statements and exams

rule-words-heading = la regla
rule-words-individuals = Cada casella del tauler conté un individu, que té una espècie i una vida. La vida és un nombre natural, i l'espècie no canvia mai. Les veïnes d'una casella són les que té just a sobre, a sota, a l'esquerra i a la dreta. Més enllà de les vores del tauler no hi ha res.
rule-words-mean = A cada torn totes les vides canvien alhora, de manera que cadascuna es calcula a partir del tauler del torn anterior. La nova vida d'una casella és la mitjana, arrodonida cap avall, de la seva pròpia vida i les de les seves veïnes d'una espècie diferent.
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
rule-words-notation = En la notació del Golly, la regla és { $rule }.
pages-lack-letters = a la font del PDF li falten lletres de { $text }; fes servir lletres llatines, gregues o ciríl·liques

## Making an exam

exam-size-limit = un tauler de { $size } queda fora dels límits d'un examen, que té costats d'1 a { $limit }
exam-copies-limit = un examen té d'1 a { $limit } còpies
exam-turns-limit = un examen té d'1 a { $limit } torns
exam-too-few-boards = { $copies } exàmens diferents necessiten el mateix nombre de taulers adequats de { $size }, i la cerca només n'ha trobat { $found }; tria una mida més gran o menys còpies
exam-only-dull-boards = no s'ha trobat cap tauler de { $size } que arribi al torn { $turns } sense extingir-se ni repetir-se; tria una mida més gran, menys torns o una altra regla
exam-no-classic-mistakes = els errors clàssics només s'apliquen a regles que compten les vuit veïnes, de manera que amb { $rule } no se'n distingeix cap
exam-needs-two-turns = un torn no basta per descobrir una solució que { $mistakes }
exam-hidden-mistakes = en tots aquests exàmens, també dona la resposta correcta una solució que { $mistakes }
exam-shared-answers = massa pocs taulers d'aquesta mida distingeixen tots els errors, de manera que en un o més exàmens no té resposta pròpia una solució que { $mistakes }
exam-papers-extension = no se sap què escriure a { $name }; acaba'n el nom en .pdf per imprimir, o en .xml per a un qüestionari de Moodle
exam-key-extension = les solucions són un PDF, de manera que el nom { $name } ha d'acabar en .pdf
exam-one-file = els exàmens i les solucions s'escriurien tots dos a { $name }; dona a cadascun el seu propi fitxer

## An exam's papers, key and quiz

exam-paper = examen { $number }
exam-student-name = nom i cognoms:
exam-task-heading = què cal fer
exam-task = Parteix del tauler del torn 0, i calcula el del torn { $turns }.
exam-write-lives = Escriu la vida de cada casella.
exam-mark-live-cells = Les cèl·lules vives són negres. Marca cada cèl·lula viva de la teva resposta, i deixa en blanc les mortes.
exam-grids-on-the-way = Fes servir les altres graelles per als torns intermedis.
exam-answer = torn { $turn }: resposta
exam-key-title = { $title }: solucions
exam-key-settings = Còpies: { $copies }. Mida: { $size }. Torns: { $turns }. Llavor: { $seed }.
exam-key-legend = La resposta correcta té un marc gruixut. Cada tauler petit és la resposta d'una solució que fa el que diu el seu títol, amb els valors erronis ombrejats.
exam-key-continued = { $paper }, continuació
exam-key-remark = Nota: { $remark }.
exam-key-right-by-luck = { $mistakes } (i tot i així l'encerta)
exam-quiz-category = { $title }, { $size }, torn { $turns }
exam-quiz-question = { $title }, examen { $number }
exam-quiz-choose-states = Una cèl·lula viva es mostra com a ■. Tria l'estat de cada cèl·lula.
exam-quiz-alive = viva
exam-quiz-dead = morta
exam-quiz-feedback = Aquest és el valor que dona una solució que { $mistakes }.

## A statement


## A statement's input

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

## A statement's output and samples

