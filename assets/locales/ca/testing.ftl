## Commands and paths

do-test-program = Prova el meu programa…
    .tip = Executa el teu programa amb molts taulers i troba el més petit on falla
do-mark-class = Corregeix una classe…
    .tip = Prova tots els lliuraments d'una carpeta o un zip
do-exercise = Canvia l'exercici…
    .tip = Què rep el programa i què ha d'escriure
path-program = Tria el fitxer font del teu programa
path-class-folder = Tria la carpeta de la classe
path-class-zip = Tria el zip de la classe
path-sample = Tria una entrada de mostra
path-report = Anomena i desa l'informe
path-page = Una pàgina, agrupada per errors
path-table = Una taula per a un full de càlcul
path-type-folder = Escriu el camí de la carpeta.

## The exercise

exercise-title = L'exercici
exercise-ecosystem = Ecosistema
exercise-practical = Pràctica de la Vida
exercise-sample = Com una mostra
exercise-like = com { $name }
exercise-about-ecosystem = Problema P34911 de Jutge.org. El programa llegeix casos de l'entrada estàndard i escriu cada tauler com el jutge.
exercise-about-practical = Mons quadrats de costat 4 a 20, com a files de 0 i 1 dins d'un marc mort. Els taulers es poden escriure amb qualsevol estil.
exercise-about-sample = Primer es prova la teva entrada de mostra, i les altres proves s'escriuen igual.
exercise-choose-sample = Tria la mostra…
exercise-no-sample = encara no hi ha cap mostra
exercise-menu = Menú
exercise-no-menu = cap: el tauler va per l'entrada estàndard
exercise-about-menu = Si el programa té un menú, escriu el que teclejaries, amb \n per a Retorn. Això s'omple: { $blanks }
exercise-varied = canvia a cada prova
exercise-as-sample = la de la mostra, o 3,2,3
exercise-usual-edges = Com la mostra
exercise-rule = Regla
exercise-count = Proves per generar
exercise-seed = Llavor de les proves
exercise-memory = Límit de memòria, en MiB
exercise-time = Temps límit, en segons
marking-title = Corregeix una classe
marking-how = Tots els lliuraments es proven amb les mateixes entrades. Indica de quin exercici es tracta i tria el zip de Moodle o una carpeta amb un fitxer o una subcarpeta per estudiant.
marking-choose-zip = Tria un zip…
marking-choose-folder = Tria una carpeta…

## The panel

testing-exercise = Exercici: { $exercise }
testing-close = Tanca els resultats
testing-again = Torna a provar
testing-trust = Executa només programes de confiança.
testing-run-anyway = Executa igualment
testing-building = S'està compilant el programa…
testing-running = S'estan executant les proves…
testing-shrinking = S'està cercant el tauler més petit que falla…
testing-marking = S'està corregint…
testing-show = Mostra el tauler que falla
testing-other-exercise = No passa cap prova. Si el programa resol un altre exercici, com ara la Vida, canvia'l a dalt.
testing-watching = Es torna a provar cada cop que el deses.
testing-save-report = Desa l'informe…
testing-unfinished = la correcció s'ha aturat, així que hi falten lliuraments
review-explore = Explora aquest tauler
hint-failing-input = Aquest és el tauler que ha rebut el programa.
outputs-input = entrada
outputs-typed = Teclejat al menú
outputs-copy = Copia l'entrada
notice-copied-input = l'entrada és al porta-retalls
testing-cancelled = s'ha cancel·lat la prova
testing-other-menu = No passa cap prova. Prem «Exercici», a dalt, i comprova que el menú és el que teclejaries en aquest programa.
