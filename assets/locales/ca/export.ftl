## Runs

run-no-cycle =
    { $turns ->
        [one] cap tauler no es repeteix en { $turns } torn, així que no hi ha cap cicle per mostrar; prova amb més torns
       *[other] cap tauler no es repeteix en { $turns } torns, així que no hi ha cap cicle per mostrar; prova amb més torns
    }
run-no-repeat = cap tauler no es repeteix en { $turns } torns, així que la simulació s'atura aquí; --turns fixa un altre final
run-painted-limit = amb el canvi del torn { $turn }, el patró supera el límit de { $mebibytes } MiB de memòria
csv-too-long = això supera el límit de { $rows } files d'un CSV; tria menys torns
history-wide-cell = una casella ocupa més de { $width } caràcters, així que el seu tauler té columnes més amples que les del jutge

## Files

file-cannot-replace = no es pot escriure { $name }; tria un altre nom o una altra carpeta, perquè el fitxer no es pot substituir per un altre amb els mateixos permisos
