## The exercise

exercise-no-inputs = no hi hauria cap entrada per provar; indica una quantitat d'1 o més
exercise-endless-needs-life = només un programa del Joc de la vida pot continuar sense fi (--endless); saber quan parar és part de l'ecosistema
exercise-reading-without-sample = --from i --alive indiquen com llegir una mostra, però no n'hi ha cap (--like FITXER)
sides-unreadable = { $found } no és un interval de costats com 3..9, amb el primer d'1 a { $limit }
file-name-outside = { $found } no és el nom d'un fitxer dins de la carpeta del programa; el tauler d'un programa del Joc de la vida també es prova amb els noms del seu codi
exercise-too-many-turns = cap prova no passa de { $boards } taulers, així que demana { $turns } torns com a molt
exercise-no-legal-input = no s'ha trobat cap tauler que es repeteixi a temps amb aquesta regla; indica un nombre de torns, o un de més gran
sample-needs-edges = un exercici necessita vores mortes o unides (--edges)
sample-size = una entrada de mostra ha de tenir d'1 a { $limit } cèl·lules, en 1 MiB com a molt
sample-too-much-work = la simulació de la mostra no acaba en els torns indicats ni en { $limit } cèl·lules entre tots els taulers; fes servir una mostra més petita o un altre nombre de torns
sample-inimitable = no es poden escriure altres entrades com { $name }; deixa a la mostra només les files de cèl·lules, i indica el que les envolta com a entrada del menú (--input), per exemple { $example }
sample-of-places = { $name } enumera posicions de cèl·lules, i no pot ser una mostra; treu-lo, i descriu una llista així com el que es tecleja (--input), per exemple { $example }. Si el programa vol la llista en un fitxer, Vivarium l'hi posa
sample-written-plainly = la disposició de la mostra no es pot copiar exactament, així que les altres entrades són fitxers { $format } corrents
template-too-long = la plantilla passa de { $bytes } bytes
template-without-board = el que es tecleja no dona mai el tauler al programa; afegeix-hi { $blanks }, o indica el fitxer del tauler (--input-file)
template-random-with-board = { $blank } demana al programa un món aleatori, així que no se li pot donar també un tauler
template-random-without-size = no es diu mai al programa la mida del seu món aleatori; afegeix-hi { $blank }, o indica'n l'únic costat (--sides)
template-unknown-escape = { $found } no vol dir res aquí; una línia acaba amb \n, i una barra inversa és \\
template-unknown-blank = { $found } no és { $blanks }
template-size-of-several = { $blank } és d'un sol tauler, però la mostra té diversos casos
template-needs-life = { $blank } és part del Joc de la vida, però l'exercici és l'ecosistema; indica una entrada de mostra del Joc de la vida (--like FITXER)
template-needs-xyz = no es pot emplenar { $blank }, perquè { $rule } no és una regla x,y,z

## Finding and building a program

source-unknown = { $name } no és un executable ni un fitxer font (.c, .cc, .cpp, .py, .java, .pas, .rs)
source-none = no hi ha cap programa en C, C++, Python, Java, Pascal o Rust entre { $names }
source-no-file = no hi ha cap fitxer
source-several = hi ha { $count } programes on se n'espera un: { $names }
source-too-large = { $name } supera el límit de { $mebibytes } MiB
source-too-many = hi ha més de { $limit } fitxers font
compiler-missing = { $name } no és al PATH; instal·la'l amb "sudo apt install { $package }" a Debian o Ubuntu, o des de { $site }
compiler-broken = { $name } no funciona: { $said }
library-missing = el programa necessita { $name }, que no és entre els seus fitxers i que Vivarium no li pot donar
program-cannot-start = no es pot executar { $name }
build-refused = el compilador rebutja el programa
build-past-limit = el compilador s'ha aturat en arribar als seus límits ({ $seconds } s, { $gibibytes } GiB)
note-file = El fitxer que s'ha provat és { $name }.
note-class-name = Jutge.org només executa una classe anomenada Main que no sigui a cap paquet, i la classe d'aquest programa és { $class }.
note-second-scanner = El programa crea més d'un Scanner de System.in. Quan l'entrada ve d'un fitxer, el primer Scanner se la queda tota, així que crea'n un de sol i passa'l.
advice-scanner = Un Scanner s'ha quedat sense entrada. Si el programa crea un segon Scanner de System.in, el primer ja se l'ha quedada tota.

## What a system cannot stop

gaps = aquest sistema no pot impedir a un programa { $gaps }
gap-files = llegir i canviar els teus fitxers
gap-truncation = buidar els teus fitxers o canviar-ne els permisos i les dates
gap-tcp = fer servir la xarxa
gap-signals = enviar senyals a altres programes, tret que permeti espais de noms d'usuari
cli-needs-unconfined = aquest sistema no pot impedir que les trameses llegeixin i canviïn els teus fitxers; afegeix --unconfined per executar-les igualment

## Verdicts

verdict-accepted = acceptat
verdict-layout = format incorrecte
verdict-wrong = resposta incorrecta
verdict-crash = error d'execució
verdict-timeout = temps exhaurit
verdict-output-limit = massa sortida
verdict-build-error = no compila
verdict-not-judged = sense avaluar
outcome-summary = { $verdict }: { $tally }.
tally-all = { $tests ->
    [one] passa l'única prova
    *[other] passa les { $tests } proves
    }
tally-some = passa { $passed } de { $tests } proves
tally-given-up = passa { $passed } de { $tests } proves, amb { $left } sense executar perquè el programa no acabava, una vegada i una altra
fault-unreadable = No es pot llegir la sortida: { $problem }.
fault-memory = El programa ha necessitat més que el límit de { $mebibytes } MiB de memòria.
fault-stack = El programa ha exhaurit la pila (desbordament de pila). Busca una recursió sense fi, o un vector molt gran dins d'una funció.
fault-disk = El programa ha escrit al disc més que el límit de { $mebibytes } MiB, entre fitxers i missatges d'error.
fault-density = El món aleatori té vives { $alive } de les { $cells } cèl·lules, i una probabilitat de { $probability } en dona unes { $expected }.
fault-other-size = S'ha demanat al programa { $asked }, i escriu { $found }.
fault-character = La sortida té el caràcter { $character }, que no es veu i que Jutge.org rebutja. Pot ser una marca d'ordre de bytes, un espai dur o un retorn de carro.
fault-last-line = L'última línia de la sortida no acaba amb un salt de línia, i Jutge.org ho exigeix.
fault-tasks = El programa ha creat més de { $tasks } processos i fils.
fault-time = El programa no havia acabat després de { $seconds } s. Pot ser en un bucle infinit, continuar llegint quan ja no queda entrada o fer pauses entre torns.
fault-output = El programa ha escrit més de { $size }. Pot ser en un bucle infinit o continuar preguntant quan ja no queda entrada.
fault-segmentation = El programa ha accedit a memòria que no és seva (violació de segment). Busca un índex fora del tauler.
fault-arithmetic = El programa s'ha aturat per un error aritmètic. Busca una divisió per zero.
fault-abort = El programa ha avortat, com passa amb una excepció no capturada, una asserció fallida o memòria malmesa.
fault-signal = El senyal { $signal } ha aturat el programa.
fault-status = El programa ha acabat amb el codi de sortida { $status }, i s'espera 0.
failure-also = Amb altres entrades escriu exactament la sortida d'un programa que { $mistake }.

## Reports

report-input = entrada mínima que falla
report-own-start = el món aleatori que ha creat el programa
report-board = el tauler que se li ha donat
report-files = el fitxer del tauler
report-arguments = els seus arguments
report-typed = el que s'ha teclejat
report-expected = sortida correcta
report-found = sortida del programa
report-errors = els seus missatges d'error
report-compiler = el que diu el compilador
report-extension = { $name } ha d'acabar en .html, .xlsx, .csv o .json per a un informe, en .zip per a la retroacció o en .marks per a la classe
column-name = nom
column-verdict = veredicte
column-passed = superades
column-mistake = error
page-mistake = el programa { $mistake }
page-other-wrong = resposta incorrecta, sense cap error clàssic
page-everyone = tota la classe
page-board = tauler correcte, torn { $turn }
cli-cases-written = { $count ->
    [one] hi ha { $count } entrada amb la sortida correcta a { $folder }
    *[other] hi ha { $count } entrades amb les sortides correctes a { $folder }
    }
cli-cases-board-files = el { $name } de cada entrada és el NOM.txt que l'acompanya
cli-cases-random = un món aleatori no té una única sortida correcta, així que no es pot escriure com a casos

## A class

class-empty = { $name } no conté cap tramesa; una tramesa és un fitxer font o una subcarpeta amb un programa
class-not-a-zip = { $name } no és una carpeta ni un zip llegible ({ $reason })
class-too-many-files = una classe pot tenir { $limit } fitxers com a molt
class-left-out = no són programes, i s'han omès: { $names }
class-refused = sense llegir, perquè són enllaços o porten a fora: { $names }
class-tally = trameses acceptades: { $accepted } de { $submissions }
class-tally-not-judged = { $tally }; sense avaluar: { $count }
failure-rule = La regla d'aquesta prova és x,y,z = { $xyz }.
