## The console

cli-error = error: { $problem }
cli-note = nota: { $note }
cli-standard-input = entrada estándar
cli-type-the-board = no se ha indicado FILE, así que escribe aquí el tablero y termina con { $keys }
cli-no-threads = no se pueden iniciar los hilos: { $reason }

## Flags

cli-wrong-value = valor no válido para { $flag }: { $problem }
cli-before-subcommand = { $flag } va después del subcomando
cli-no-such-case =
    { $cases ->
        [one] no hay caso { $case }: el archivo tiene { $cases } caso, y se cuenta desde 1
       *[other] no hay caso { $case }: el archivo tiene { $cases } casos, contados desde 1
    }
cli-plane-has-no-size = el plano abierto no tiene tamaño; quita --size o --edges open
cli-size-cuts = { $size } cortaría células vivas: ocupan { $live }
cli-flag-against-edit = { $flag } no es compatible con el cambio del proyecto en el turno { $turn }; quítalo, o convierte el proyecto a texto, que solo guarda el inicio
cli-one-standard-input = solo uno de FILE y OUTPUT puede ser la entrada estándar

## Output

cli-not-for-a-terminal = un archivo { $format } no se puede mostrar en un terminal; indica un archivo con -o
cli-flag-for-figures = { $flag } es para figuras, no para { $format }; escribe svg o pdf, o bien png o gif con --figure
cli-flag-for-pictures = { $flag } es para imágenes y figuras, y { $format } no es ninguna de las dos
cli-csv-over-input = -o reemplazaría el tablero por una tabla de su población; elige otro nombre, o indica --to
cli-flag-needs-figure = { $flag } necesita --figure en una imagen { $format }
cli-gif-has-no-columns = --columns no sirve para gif, que muestra los tableros de uno en uno
cli-project-is-no-history = un proyecto no guarda un historial; usa --final sin --bare para el último tablero, o convert para el inicio
cli-seed = semilla { $seed }

## Reports

cli-of-case = caso { $case }: { $words }
cli-info-life =
    { $population ->
        [one] Juego de la vida ({ $format }), { $size }, { $rule }, { $edges }, turno { $turn }, { $population } célula viva
       *[other] Juego de la vida ({ $format }), { $size }, { $rule }, { $edges }, turno { $turn }, { $population } células vivas
    }
cli-info-ecosystem =
    { $species ->
        [one] ecosistema, { $size }, { $species } especie, turno { $turn }, vida total { $total_life }
       *[other] ecosistema, { $size }, { $species } especies, turno { $turn }, vida total { $total_life }
    }
cli-info-name = nombre: { $name }
cli-info-author = autor: { $author }
cli-outcome-unknown =
    { $turns ->
        [one] final desconocido tras { $turns } turno
       *[other] final desconocido tras { $turns } turnos
    }
cli-correct = correcto
cli-check-edited = el caso { $case } tiene un cambio en el turno { $turn }, que un programa no puede conocer; comprueba hasta --turns { $turns } sin --cycle, o convierte el proyecto a texto, que solo guarda el inicio
