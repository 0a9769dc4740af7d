## How a program prints Life boards

printing-stray-row = s'ha trobat { $found }, que sembla una fila però no forma part de cap tauler de { $size } cèl·lules
printing-endless-text = a partir de la línia { $line }, la sortida té més de { $limit } línies sense cap tauler; potser el programa demana dades sense parar
printing-too-much-text = la sortida té més de { $mebibytes } MiB de text sense cap tauler; potser el programa demana dades sense parar
