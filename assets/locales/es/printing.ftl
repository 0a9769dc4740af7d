## How a program prints Life boards

printing-stray-row = se ha encontrado { $found }, que parece una fila pero no forma parte de un tablero de { $size } células
printing-endless-text = a partir de la línea { $line }, la salida tiene más de { $limit } líneas sin ningún tablero; puede que el programa pida datos sin parar
printing-too-much-text = la salida tiene más de { $mebibytes } MiB de texto sin ningún tablero; puede que el programa pida datos sin parar
