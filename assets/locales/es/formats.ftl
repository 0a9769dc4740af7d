## Limits

comments-too-many = los comentarios superan el límite de { $limit } líneas
comments-too-long = los comentarios superan el límite de { $mebibytes } MiB
file-too-many-cases = el archivo supera el límite de { $limit } casos
file-too-many-species = el archivo supera el límite de { $limit } especies, contadas una vez por cada caso en el que están
file-names-too-long = los nombres de las especies de todos los casos superan el límite de { $mebibytes } MiB
file-too-large = { $name } supera el límite de { $size } por archivo, una vez descomprimido
file-too-large-to-write = el archivo superaría el límite de { $size } y no se podría volver a abrir
file-past-memory = el archivo supera el límite de lo que cabe en la memoria; { $problem }
line-too-long = la línea supera el límite de { $mebibytes } MiB
header-too-many-rows = { $found } filas superan el límite de cualquier mundo
header-too-many-columns = { $found } columnas superan el límite de cualquier mundo
pattern-too-intricate = el patrón supera el límite de { $limit } bloques de células distintos
pattern-would-not-open = el archivo no se podría volver a abrir: { $limit }

## The formats

format-about-ecosystem = ecosystem: especies y vidas
format-about-framed = framed: 0 y 1 dentro de un marco adicional de 0
format-about-grid = grid: el tamaño y después las filas
format-about-rle = rle: compacto, con regla y bordes
format-about-cells = cells: filas de . y O
format-about-life105 = life105: bloques de filas
format-about-life106 = life106: una lista de células vivas
format-about-mc = mc: para patrones enormes, con regla y bordes
format-about-png = png: una imagen de un tablero
format-about-gif = gif: una animación de la simulación
format-about-csv = csv: una tabla con una fila por turno
format-about-project = project: todo, con los cambios, los colores y la vista
format-about-svg = svg: una figura con un panel por tablero
format-about-pdf = pdf: la figura en páginas A4
format-unknown = se encontró { $found }; se esperaba uno de estos: { $names }

## Writing

format-holds-one-world = un archivo { $format } contiene un solo mundo, no { $count }; elige uno con --case, u otro formato
format-only-exported = un mundo no se puede guardar como { $format }, solo exportar
format-project-is-whole = un proyecto contiene los tableros iniciales y sus cambios, no los tableros de una simulación; elige un formato de texto
format-only-read = { $format } solo se lee; escribe rle o life106
format-not-for-life = un mundo del Juego de la vida no se puede escribir como ecosistema
format-not-for-ecosystem = un ecosistema no se puede escribir como { $format }, que contiene mundos del Juego de la vida
format-too-wide = { $format } escribe todas las células, y { $limit }; escribe el patrón como rle o mc
format-too-populous = { $population } células vivas superan el límite de { $limit } de { $format }; escribe el patrón como mc
loss-note = los archivos { $format } no conservan { $things }; los { $better } sí
csv-is-no-board = el CSV de Vivarium contiene las cifras de cada turno, y no las células; un tablero necesita un nombre como .txt o .rle
loss-cases = más de un caso
loss-states = células de { $states } estados
loss-rule = la regla { $rule }
loss-edges = la superficie ({ $edges })
loss-turn = el turno inicial ({ $turn })
loss-notes = el nombre y los comentarios del patrón
loss-colours = los colores y los pesos de las especies
loss-later-edits = los cambios de turnos posteriores

## Reading any format

found-expected = se encontró { $found }; se esperaba { $expected }
found-binary = se encontraron datos binarios; se esperaba texto; un archivo en UTF-16 debe empezar por una marca de orden de bytes
found-undecodable = se encontró un byte que no es ningún carácter en { $encoding }, la codificación con la que empieza el archivo; guarda todo el archivo como UTF-8
found-empty-file = se encontró un archivo vacío; se esperaba un tablero
found-end-of-file = el final del archivo
found-in-column = { $found } en la columna { $column }
expected-start-of-board = el comienzo de un tablero, como "filas columnas" o una fila de 0 y 1
expected-header = la cabecera "filas columnas"
expected-rows-of-case = el número de filas de un caso
expected-columns-of-case = el número de columnas de un caso
expected-nothing-more = que no hubiera nada después de "0 0"
row-of-other-width = se encontró una fila de longitud { $cells }; se esperaba una de { $width }

## Ecosystems

expected-columns = el número de columnas
expected-life = una vida: un número entero de 0 a { $most }
expected-species-of-cell = la especie de la casilla { $cell } de { $cells }
expected-life-of-cell = la vida de la casilla { $cell } de { $cells }
expected-pairs = una serie de pares de especie y vida

## Rows of cells

expected-row = la fila { $row } de { $height }
expected-symbols = { $dead } o { $live }
expected-any-symbols = 0 y 1, o bien . con uno de B X O * #
row-starts-empty = se encontró un campo vacío al comienzo de la fila; se esperaba un 0 para una célula muerta
row-empty-field = se encontró un campo vacío tras la célula { $cell }; se esperaba una célula
rows-after-empty-line = { $rows ->
    [one] se encontró { $rows } fila
    *[other] se encontraron { $rows } filas
    } tras una línea vacía; se esperaba un tablero sin líneas vacías, u otro tablero de { $height }
framed-without-ring = se encontraron { $found }; se esperaba un marco muerto alrededor del mundo; --from grid conserva todas las células
framed-too-small = solo { $size } células
framed-live-ring = células vivas en el marco exterior
remark-read-as-framed = leído como framed: un mundo de { $size } dentro de un marco muerto
remark-read-as-grid = leído como un grid de { $size }: no lo rodea un marco muerto
remark-empty-lines = se ignoran las líneas vacías entre las filas

## The community's formats

expected-turn = un turno por debajo del límite de 2^63
expected-position = una posición "x y" dentro del límite de ±2^62
pattern-outside-grid = se encontraron células vivas en { $live } que no caen todas en la cuadrícula de la regla; se esperaban dentro de sus { $grid }
topology-refused = se rechaza la superficie { $topology }: { $reason }
topology-unknown = se esperaba P, T, K, C o S y un tamaño, como :T30,20
expected-plaintext-cell = . o una célula viva, como O
plaintext-gaps = se encontraron huecos entre células vivas y ningún .; se esperaba un . por cada célula muerta
plaintext-only-comments = solo se encontraron comentarios; se esperaban filas de . y O
rle-only-comments = solo se encontraron comentarios; se esperaba un patrón
rle-run-of-zero = se encontró un tramo de 0; se esperaba una cantidad de 1 o más
expected-rle-header = una cabecera como "x = 3, y = 3, rule = B3/S23" en una línea aparte
expected-rle-position = una posición x,y dentro del límite de ±2^62
expected-rle-tag = b, o, A–X, $ o bien !
expected-rle-tag-after = b, o o bien $ después de { $count }
expected-macrocell-leaf = un máximo de 8 filas de 8 células, escritas con . * y $
expected-macrocell-branch = un nivel y cuatro números de nodo
macrocell-wrong-node = se encontró el nodo { $node }; se esperaba un nodo anterior de nivel { $level }
macrocell-timeline = no se admiten las líneas de tiempo de Golly; guarda un solo fotograma

## Pictures and coordinates

picture-problem = { $name }: { $problem }
picture-read = se ha leído como una imagen de { $size } células, a { $pixels ->
        [one] 1 píxel
       *[other] { $pixels } píxeles
    } por célula; el color más oscuro está vivo, y lo transparente, muerto
picture-expected-side = la anchura y la altura de la imagen
picture-expected-bit = 0 o 1
picture-no-size = la imagen no indica su anchura y su altura
picture-too-many-pixels = la imagen contiene más de sus { $size } píxeles
picture-cut-short = la imagen termina antes de su último píxel
picture-damaged = la imagen está dañada ({ $detail })
picture-many-colours = la imagen de un tablero tiene dos colores y no lleva cuadrícula, pero esta tiene más
picture-of-hexagons = una imagen de hexágonos no se puede abrir como tablero
picture-pixel-limit = { $size } pasa del límite de { $limit } píxeles para una imagen así
picture-file-limit = el archivo pasa del límite de { $mebibytes } MiB para un PNG
coordinates-miscounted = la primera línea anuncia { $promised } células, pero la lista contiene { $found }
post-too-long = un mensaje con texto alrededor del patrón puede tener { $mebibytes } MiB; copia solo el patrón
post-first-pattern = este texto tiene { $count } patrones, y solo se ha abierto el primero
