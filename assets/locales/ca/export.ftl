## Runs

run-no-cycle =
    { $turns ->
        [one] cap tauler no es repeteix en { $turns } torn, així que no hi ha cap cicle per mostrar; prova amb més torns
       *[other] cap tauler no es repeteix en { $turns } torns, així que no hi ha cap cicle per mostrar; prova amb més torns
    }
run-no-repeat = cap tauler no es repeteix en { $turns } torns, així que la simulació s'atura aquí; --turns fixa un altre final
csv-too-long = això supera el límit de { $rows } files d'un CSV; tria menys torns
