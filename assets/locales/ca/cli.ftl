## The console

cli-error = error: { $problem }
cli-note = nota: { $note }
cli-standard-input = entrada estàndard
cli-type-the-board = no s'ha indicat FILE, així que escriu aquí el tauler i acaba amb { $keys }
cli-no-threads = no es poden iniciar els fils: { $reason }

## Flags

cli-wrong-value = valor no vàlid per a { $flag }: { $problem }
cli-before-subcommand = { $flag } va després de la subordre
cli-no-such-case =
    { $cases ->
        [one] no hi ha cap cas { $case }: el fitxer té { $cases } cas, i es compta des de l'1
       *[other] no hi ha cap cas { $case }: el fitxer té { $cases } casos, comptats des de l'1
    }
cli-plane-has-no-size = el pla obert no té mida; treu --size o --edges open
cli-size-cuts = { $size } tallaria cèl·lules vives: ocupen { $live }
cli-flag-against-edit = { $flag } no és compatible amb el canvi del projecte al torn { $turn }; treu-lo, o converteix el projecte a text, que només desa l'inici
cli-one-standard-input = només un de FILE i OUTPUT pot ser l'entrada estàndard

## Output

cli-not-for-a-terminal = un fitxer { $format } no es pot mostrar en un terminal; indica un fitxer amb -o
cli-flag-for-figures = { $flag } és per a figures, no per a { $format }; escriu svg o pdf, o bé png o gif amb --figure
cli-flag-for-pictures = { $flag } és per a imatges i figures, i { $format } no és cap de les dues
cli-csv-over-input = -o substituiria el tauler per una taula de la seva població; tria un altre nom, o indica --to
cli-flag-needs-figure = { $flag } necessita --figure en una imatge { $format }
cli-gif-has-no-columns = --columns no serveix per a gif, que mostra els taulers d'un en un
cli-project-is-no-history = un projecte no desa cap historial; fes servir --final sense --bare per a l'últim tauler, o convert per a l'inici
cli-seed = llavor { $seed }

## Reports

cli-of-case = cas { $case }: { $words }
cli-info-life =
    { $population ->
        [one] Joc de la vida ({ $format }), { $size }, { $rule }, { $edges }, torn { $turn }, { $population } cèl·lula viva
       *[other] Joc de la vida ({ $format }), { $size }, { $rule }, { $edges }, torn { $turn }, { $population } cèl·lules vives
    }
cli-info-ecosystem =
    { $species ->
        [one] ecosistema, { $size }, { $species } espècie, torn { $turn }, vida total { $total_life }
       *[other] ecosistema, { $size }, { $species } espècies, torn { $turn }, vida total { $total_life }
    }
cli-info-name = nom: { $name }
cli-info-author = autor: { $author }
cli-outcome-unknown =
    { $turns ->
        [one] final desconegut després de { $turns } torn
       *[other] final desconegut després de { $turns } torns
    }
cli-correct = correcte
cli-check-edited = el cas { $case } té un canvi al torn { $turn }, que un programa no pot conèixer; comprova fins a --turns { $turns } sense --cycle, o converteix el projecte a text, que només desa l'inici
