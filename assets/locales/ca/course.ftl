## The exercise's file

part-random = el món aleatori
part-every-turn = tots els torns
part-result = només el resultat
part-cycle = el cicle
assignment-not-ours = { $name } no és el fitxer d'un exercici, que comença per "vivarium_exercise = 1"
assignment-newer = aquest fitxer té la versió { $found }, i aquest Vivarium llegeix fins a la versió { $known }; fes servir un Vivarium més nou
assignment-damaged = això no es pot llegir ({ $reason })
assignment-parts = un exercici té d'1 a { $limit } parts, cadascuna sota una línia [[part]]
assignment-two-models = les parts d'un exercici han de ser totes de Life, o totes de l'ecosistema
assignment-no-weight = totes les destreses que demana aquest exercici tenen pes 0, així que no es podria posar nota
assignment-in-part = part { $number }: { $problem }
mark-not-a-number = { $found } no és un nombre de { $least } a { $most }
toml-about = Un exercici per a Vivarium. Obrir aquest fitxer no executa res.
    Prova un programa amb: vivarium test PROGRAMA --exercise AQUEST_FITXER
toml-title = El títol de l'enunciat, dels exàmens i dels comentaris.
toml-seed = Una llavor dona sempre les mateixes proves, així que qui tingui aquest fitxer les coneix.
    Corregeix la classe amb una altra llavor. La finestra ho fa tota sola.
toml-limits = Els límits de cada execució d'un programa, en segons i en MiB.
toml-top-mark = La nota d'un programa que té totes les destreses.
toml-weights = Les destreses es reparteixen la nota màxima segons aquests pesos. No compten les que l'exercici no demana.
toml-part = Cada part té les seves pròpies proves. Les claus són opcions de "vivarium test", i totes es poden ometre:
toml-sample = La mostra és la primera prova, i les altres s'escriuen de la mateixa manera.

## Skills

skill-start = llegir i escriure l'inici
skill-turn = un torn a l'interior del tauler
skill-edges = les vores
skill-species = les espècies
skill-rule = els nombres de la regla
skill-stop = quan aturar-se
skill-cases = diversos casos
skill-layout = el format
skill-extremes = taulers grans i poc habituals
skill-result = mostrar només el resultat
skill-random = el món aleatori
skill-struct = struct Casella, en C++
