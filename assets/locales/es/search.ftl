search-ecosystem = solo se puede buscar en Life, y este mundo es un ecosistema
search-tube = una búsqueda necesita el plano o bordes en todos los lados, y este mundo es { $edges }
search-states = una búsqueda necesita una regla de dos estados, y { $rule } tiene { $states }
search-reach = una búsqueda necesita una regla sobre las ocho células más cercanas, y { $rule } tiene otra vecindad
search-too-large = esta búsqueda es demasiado grande para asegurar que quepa en { $size } de memoria: abarca { $cells } células entre todos sus turnos, y esta regla permite { $limit }
search-margin-bounded = el margen es solo para el plano; con bordes se busca en todo el tablero
search-ship-must-move = una nave tiene que moverse; un patrón que no cambia de sitio es un oscilador
search-not-a-shift = { $found } no es un desplazamiento de dos números enteros, como 1,1 o 0,-2
search-odd-period = con { $rule } el espacio vacío se llena en turnos alternos, así que todo periodo es par
search-with-empty = el archivo de --with no tiene células vivas
search-with-too-large = las células de --with ocupan { $own }, que no cabe en { $size }
search-one-case = una búsqueda toma un tablero, y este archivo tiene { $cases } casos; --case elige el tablero desde el que retroceder
search-json-needs-text = con --json el tablero se da como texto, y { $format } no lo es
search-failed-check = la búsqueda encontró un tablero que no supera su comprobación, y eso es un fallo de Vivarium
search-unknown = no se ha encontrado ni descartado nada en { $seconds } s, así que no se sabe si existe
search-found-ancestor = se ha encontrado un tablero de { $cells ->
    [one] una célula viva
    *[other] { $cells } células vivas
    } que se convierte en el tuyo en { $turns ->
    [one] un turno
    *[other] { $turns } turnos
    }
search-found-object = resultado: { $object }, con { $cells ->
    [one] una célula viva
    *[other] { $cells } células vivas
    }
search-still-life = vida estática
search-oscillator = oscilador de periodo { $period }
search-spaceship = nave de periodo { $period } que se desplaza { $x },{ $y }
search-no-object = no existe { $object } { $terms }
search-in-box = en una caja de { $size } con { $rule }
search-with-symmetry = con la simetría { $symmetry }
search-with-pins = con las células fijadas
search-no-other = ningún otro tablero se convierte en el tuyo
search-none-in-margin = ningún tablero con un margen de { $margin ->
    [one] una célula
    *[other] { $margin } células
    } se convierte en este en { $turns ->
    [one] un turno
    *[other] { $turns } turnos
    }; puede que exista uno más ancho
search-no-other-in-margin = ningún otro tablero con un margen de { $margin ->
    [one] una célula
    *[other] { $margin } células
    } se convierte en el tuyo
search-garden = ningún tablero se convierte en este, que solo puede ser un comienzo: un jardín del Edén. { $cells ->
    [one] La única célula marcada ya es imposible
    *[other] Las { $cells } células marcadas ya son imposibles
    }.
search-garden-within = con { $edges } y este tamaño, ningún tablero se convierte en este, que solo puede ser un comienzo: un jardín del Edén. { $cells ->
    [one] La única célula marcada ya es imposible
    *[other] Las { $cells } células marcadas ya son imposibles
    }.
search-no-ancestor = ningún tablero se convierte en este en { $turns } turnos. { $cells ->
    [one] La única célula marcada ya es imposible
    *[other] Las { $cells } células marcadas ya son imposibles
    } para entonces.
search-no-ancestor-within = con { $edges } y este tamaño, ningún tablero se convierte en este en { $turns } turnos. { $cells ->
    [one] La única célula marcada ya es imposible
    *[other] Las { $cells } células marcadas ya son imposibles
    } para entonces.
search-cells-key = O es viva, . es muerta y ? da igual; la esquina superior izquierda está en x = { $x }, y = { $y }:
search-ancestor = tablero de { $turns ->
    [one] un turno
    *[other] { $turns } turnos
    } antes
step-earlier-start = inicio anterior
hint-pin = Haz clic o arrastra para fijar células.
hint-impossible = Las células marcadas no pueden quedar todas así. Cambia alguna y vuelve a buscar.
lab-search = Búsqueda
search-going-back = buscando un tablero anterior a este ({ $seconds } s)
search-board-changed = la búsqueda se ha detenido, porque su tablero ya no está a la vista
search-stopped = la búsqueda se ha detenido, así que no se sabe si existe
search-another = Otro
search-wider = Ampliar el margen
search-longer = Buscar más tiempo
search-note = encontrado en una búsqueda con la semilla { $seed }
search-running = buscando: { $goal } ({ $seconds } s)
search-for = Buscar
search-for-still = Una vida estática
search-for-oscillator = Un oscilador
search-for-spaceship = Una nave
search-for-ancestor = Un tablero anterior
search-box = Caja
search-selected-box = { $size }, la selección
search-period = Periodo
search-moves = Avance
search-turns = Turnos atrás
search-margin = Margen
search-seconds = Segundos
search-start = Empezar la búsqueda
search-about-ancestor = Retrocede desde todo el tablero a la vista. Lo que encuentre se abre en otra pestaña.
search-pins = Células fijadas
search-about-selecting = La caja contiene todas las fases de un objeto en el plano. Selecciónala en el tablero para fijar algunas células.
search-select = Seleccionar una caja
search-pin-alive = Viva
search-pin-dead = Muerta
search-pin-free = Libre
search-about-pins = En la primera fase, una célula con un punto está viva, y una con una cruz, muerta. El tablero no cambia.
search-free-all = Liberar todas
search-empty-box = una caja de { $size } no tiene células
