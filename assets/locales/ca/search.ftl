search-ecosystem = només es pot cercar en Life, i aquest món és un ecosistema
search-tube = una cerca necessita el pla o vores a tots els costats, i aquest món és { $edges }
search-states = una cerca necessita una regla de dos estats, i { $rule } en té { $states }
search-reach = una cerca necessita una regla sobre les vuit cèl·lules més properes, i { $rule } té un altre veïnatge
search-too-large = aquesta cerca és massa gran per assegurar que càpiga en { $size } de memòria: abasta { $cells } cèl·lules entre tots els torns, i aquesta regla en permet { $limit }
search-margin-bounded = el marge és només per al pla; amb vores se cerca a tot el tauler
search-ship-must-move = una nau s'ha de moure; un patró que no canvia de lloc és un oscil·lador
search-not-a-shift = { $found } no és un desplaçament de dos nombres enters, com ara 1,1 o 0,-2
search-odd-period = amb { $rule } l'espai buit s'omple en torns alterns, de manera que tot període és parell
search-with-empty = el fitxer de --with no té cèl·lules vives
search-with-too-large = les cèl·lules de --with ocupen { $own }, que no cap en { $size }
search-one-case = una cerca pren un tauler, i aquest fitxer té { $cases } casos; --case tria el tauler des d'on retrocedir
search-json-needs-text = amb --json el tauler es dona com a text, i { $format } no ho és
search-failed-check = la cerca ha trobat un tauler que no supera la comprovació, i això és un error de Vivarium
search-unknown = no s'ha trobat ni descartat res en { $seconds } s, de manera que no se sap si existeix
search-found-ancestor = s'ha trobat un tauler de { $cells ->
    [one] una cèl·lula viva
    *[other] { $cells } cèl·lules vives
    } que es converteix en el teu en { $turns ->
    [one] un torn
    *[other] { $turns } torns
    }
search-found-object = resultat: { $object }, amb { $cells ->
    [one] una cèl·lula viva
    *[other] { $cells } cèl·lules vives
    }
search-still-life = vida estàtica
search-oscillator = oscil·lador de període { $period }
search-spaceship = nau de període { $period } que es desplaça { $x },{ $y }
search-no-object = no existeix cap { $object } { $terms }
search-in-box = en una caixa de { $size } amb { $rule }
search-with-symmetry = amb la simetria { $symmetry }
search-with-pins = amb les cèl·lules fixades
search-no-other = cap altre tauler no es converteix en el teu
search-none-in-margin = cap tauler amb un marge de { $margin ->
    [one] una cèl·lula
    *[other] { $margin } cèl·lules
    } no es converteix en aquest en { $turns ->
    [one] un torn
    *[other] { $turns } torns
    }; potser n'hi ha un de més ample
search-no-other-in-margin = cap altre tauler amb un marge de { $margin ->
    [one] una cèl·lula
    *[other] { $margin } cèl·lules
    } no es converteix en el teu
search-garden = cap tauler no es converteix en aquest, que només pot ser un començament: un jardí de l'Edèn. { $cells ->
    [one] L'única cèl·lula marcada ja és impossible
    *[other] Les { $cells } cèl·lules marcades ja són impossibles
    }.
search-garden-within = amb { $edges } i aquesta mida, cap tauler no es converteix en aquest, que només pot ser un començament: un jardí de l'Edèn. { $cells ->
    [one] L'única cèl·lula marcada ja és impossible
    *[other] Les { $cells } cèl·lules marcades ja són impossibles
    }.
search-no-ancestor = cap tauler no es converteix en aquest en { $turns } torns. { $cells ->
    [one] L'única cèl·lula marcada ja és impossible
    *[other] Les { $cells } cèl·lules marcades ja són impossibles
    } per a aleshores.
search-no-ancestor-within = amb { $edges } i aquesta mida, cap tauler no es converteix en aquest en { $turns } torns. { $cells ->
    [one] L'única cèl·lula marcada ja és impossible
    *[other] Les { $cells } cèl·lules marcades ja són impossibles
    } per a aleshores.
search-cells-key = O és viva, . és morta i ? tant és; la cantonada superior esquerra és a x = { $x }, y = { $y }:
search-ancestor = tauler de { $turns ->
    [one] un torn
    *[other] { $turns } torns
    } abans
step-earlier-start = inici anterior
hint-pin = Fes clic o arrossega per fixar cèl·lules.
hint-impossible = Les cèl·lules marcades no poden quedar totes així. Canvia'n alguna i torna a cercar.
lab-search = Cerca
search-going-back = cercant un tauler anterior a aquest ({ $seconds } s)
search-board-changed = la cerca s'ha aturat, perquè el seu tauler ja no és a la vista
search-stopped = la cerca s'ha aturat, de manera que no se sap si existeix
search-another = Un altre
search-wider = Amplia el marge
search-longer = Cerca més estona
search-note = trobat en una cerca amb la llavor { $seed }
search-running = cercant: { $goal } ({ $seconds } s)
search-for = Cerca
search-for-still = Una vida estàtica
search-for-oscillator = Un oscil·lador
search-for-spaceship = Una nau
search-for-ancestor = Un tauler anterior
search-box = Caixa
search-selected-box = { $size }, la selecció
search-period = Període
search-moves = Avanç
search-turns = Torns enrere
search-margin = Marge
search-seconds = Segons
search-start = Comença la cerca
search-about-ancestor = Retrocedeix des de tot el tauler a la vista. El que trobi s'obre en una altra pestanya.
search-pins = Cèl·lules fixades
search-about-selecting = La caixa conté totes les fases d'un objecte al pla. Selecciona-la al tauler per fixar-ne algunes cèl·lules.
search-select = Selecciona una caixa
search-pin-alive = Viva
search-pin-dead = Morta
search-pin-free = Lliure
search-about-pins = A la primera fase, una cèl·lula amb un punt és viva, i una amb una creu, morta. El tauler no canvia.
search-free-all = Allibera-les totes
search-empty-box = una caixa de { $size } no té cèl·lules
