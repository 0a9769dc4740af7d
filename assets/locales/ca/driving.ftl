## How a program was driven

driven = S'ha provat { $ways }.
driven-arguments = amb els arguments { $arguments }
driven-no-arguments = sense arguments
driven-typed = teclejant { $typed }
driven-file-text = amb un fitxer que conté { $text }
driven-file = amb el tauler a { $names }
driven-standard-output = llegint la seva sortida estàndard
driven-output-file = llegint el fitxer { $name } que escriu
driven-written-files = llegint els fitxers que escriu
driven-width-first = amb l'amplada abans que l'alçada
driven-column-first = amb la columna de cada cèl·lula abans que la fila
driven-from-one = comptant files i columnes des d'1
driven-cell-lines = amb cada fila i cada columna en una línia a part
driven-cell-commas = amb una coma entre els dos nombres d'una cèl·lula
driven-cell-commas-and-spaces = amb una coma i un espai entre els dos nombres de cada cèl·lula
driven-cell-arguments = amb les cèl·lules separades en arguments pels seus espais i salts de línia
driven-no-last-break = sense salt de línia després de l'última fila del tauler
driven-cells-on-one-line = amb totes les cèl·lules en una línia, com a 1,2 3,4
driven-key-before = teclejant { $key } abans de cada cèl·lula
driven-key-leading = teclejant { $key } al principi de la línia de cada cèl·lula
driven-key-between = teclejant { $key } entre dues cèl·lules
driven-enter = prement Retorn a cada torn
driven-reply = responent { $reply } a cada torn
driven-keeps-asking = només fins a l'últim tauler, perquè després continua preguntant i no s'ha trobat cap tecla per sortir
driven-any-status = sense mirar-ne el codi de sortida, que no és 0
driven-no-empty-board = sense taulers buits, perquè no se n'hi pot donar cap
driven-unframed = amb el marge buit de la mostra com a part del seu món
driven-fixed-size = només amb taulers de { $rows } files i { $columns } columnes, perquè no ha tornat cap tauler d'una altra mida

## Why a program is not judged

unjudged-no-board = no s'ha pogut llegir cap tauler del programa, en { $runs } execucions que li donaven l'entrada de maneres diferents
unjudged-own-board = els taulers del programa no han depès del que se li ha donat, de cap de les maneres provades, així que potser té un tauler propi
unjudged-misread = els taulers del programa depenen del que se li dona, però cap no és correcte, així que potser espera l'entrada d'una altra forma
unjudged-unplaced = cap torn del món aleatori del programa no es llegeix com a correcte, però les seves files no mostren on acaben, així que potser s'han llegit malament
unjudged-other-size = el programa ha rebut { $given } i escriu { $found }, així que no se'n poden comparar les cèl·lules
unjudged-later-boards = el programa agafa el tauler, però el que escriu als torns següents no es pot llegir com a taulers d'aquella mida
unjudged-no-edges = el món del programa és més gran que el tauler que se li dona, així que hi ha cèl·lules que viuen més enllà de les vores
unjudged-some-unread = no falla cap prova, però en { $unread } de les { $tests } no s'ha pogut llegir un tauler que s'esperava
own-turns-unknown = No s'ha pogut llegir amb prou seguretat per saber si els seus torns es deriven del seu primer tauler.
own-turns-follow = Els seus torns es deriven del seu primer tauler amb { $rule } i vores mortes, en tots els que s'han llegit ({ $turns }).
own-turns-follow-wrapping = Els seus torns es deriven del seu primer tauler amb { $rule } i vores unides, en tots els que s'han llegit ({ $turns }).
own-turns-follow-inland = Lluny de les vores, els seus torns es deriven del seu primer tauler amb { $rule }, en tots els que s'han llegit ({ $turns }). A les vores no, o s'ha llegit un marc com a cèl·lules.
own-turns-do-not-follow = Els seus torns no es deriven del seu primer tauler: amb { $rule }, el canvi número { $turn } no és un torn.

## Advice

advice-say-how = Indica a l'exercici com llegeix i escriu el programa: una mostra com la seva entrada (--like), el que es tecleja (--input), els arguments (--args) o els fitxers (--input-file, --output-file).
advice-never-ends = El programa no ha acabat. Pot estar esperant alguna cosa que no se li ha donat, o ser en un bucle infinit.
advice-own-board = Si pot carregar un tauler, indica com (--input, --args, --input-file). Si crea un món aleatori, prova'l amb {"{probability}"} en el que es tecleja.
advice-sides = Si el programa es va escriure només per a certes mides, indica quines (--sides, --square).
advice-two-symbols = Vivarium llegeix taulers sencers de la mida donada, amb dos símbols. No pot llegir marques de naixements i morts, un tauler que creix, ni només les cèl·lules que canvien.
advice-dead-symbol = Escriu també un símbol per a cada cèl·lula morta.
advice-edges = Si res no pot viure fora del tauler, indica-ho (--edges dead), i això comptarà com un error.
advice-only-sides = Passa totes les proves amb costats de { $least } a { $most }. Si l'exercici no té altres taulers, indica-ho (--sides { $sides }).
advice-only-squares = Passa totes les proves amb un tauler quadrat. Si l'exercici no té altres taulers, indica-ho (--square).
advice-endless = En un primer assaig ha escrit els taulers correctes, i després més. Si pot continuar, indica-ho (--endless).
advice-no-program = Busca el fitxer font del programa, descomprimeix-lo si cal, i prova aquest fitxer.
advice-machine = Això no diu res de la lògica del programa. Si es pot arreglar, torna a provar-lo.
