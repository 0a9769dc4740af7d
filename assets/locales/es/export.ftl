## Runs

run-no-cycle =
    { $turns ->
        [one] ningún tablero se repite en { $turns } turno, así que no hay ciclo que mostrar; prueba con más turnos
       *[other] ningún tablero se repite en { $turns } turnos, así que no hay ciclo que mostrar; prueba con más turnos
    }
run-no-repeat = ningún tablero se repite en { $turns } turnos, así que la simulación se detiene ahí; --turns fija otro final
run-painted-limit = con el cambio del turno { $turn }, el patrón supera el límite de { $mebibytes } MiB de memoria
csv-too-long = eso supera el límite de { $rows } filas de un CSV; elige menos turnos
history-wide-cell = una casilla ocupa más de { $width } caracteres, así que su tablero tiene columnas más anchas que las del juez

## Files

file-cannot-replace = no se puede escribir { $name }; elige otro nombre u otra carpeta, porque el archivo no se puede reemplazar por otro con los mismos permisos
