## Limits

comments-too-many = els comentaris superen el límit de { $limit } línies
comments-too-long = els comentaris superen el límit de { $mebibytes } MiB
file-too-many-cases = el fitxer supera el límit de { $limit } casos
file-too-many-species = el fitxer supera el límit de { $limit } espècies, comptades un cop per cada cas on són
file-names-too-long = els noms de les espècies de tots els casos superen el límit de { $mebibytes } MiB
file-too-large = { $name } supera el límit per fitxer, que és { $size }, un cop descomprimit
file-too-large-to-write = el fitxer superaria el límit, que és { $size }, i no es podria tornar a obrir
file-past-memory = el fitxer supera el límit del que cap a la memòria; { $problem }
line-too-long = la línia supera el límit de { $mebibytes } MiB
header-too-many-rows = { $found } files superen el límit de qualsevol món
header-too-many-columns = { $found } columnes superen el límit de qualsevol món
pattern-too-intricate = el patró supera el límit de { $limit } blocs de cèl·lules diferents
pattern-would-not-open = el fitxer no es podria tornar a obrir: { $limit }

## The formats

format-about-ecosystem = ecosystem: espècies i vides
format-about-framed = framed: 0 i 1 dins d'un marc addicional de 0
format-about-grid = grid: la mida i després les files
format-about-rle = rle: compacte, amb regla i vores
format-about-cells = cells: files de . i O
format-about-life105 = life105: blocs de files
format-about-life106 = life106: una llista de cèl·lules vives
format-about-mc = mc: per a patrons enormes, amb regla i vores
format-about-png = png: una imatge d'un tauler
format-about-gif = gif: una animació de la simulació
format-about-csv = csv: una taula amb una fila per torn
format-about-project = project: tot, amb els canvis, els colors i la vista
format-about-svg = svg: una figura amb un plafó per tauler
format-about-pdf = pdf: la figura en pàgines A4
format-unknown = s'ha trobat { $found }; s'esperava un d'aquests: { $names }

## Writing

format-holds-one-world = un fitxer { $format } conté un sol món, no pas { $count }; tria'n un amb --case, o un altre format
format-only-exported = un món no es pot desar com a { $format }, només exportar
format-project-is-whole = un projecte conté els taulers inicials i els seus canvis, no els taulers d'una simulació; tria un format de text
format-only-read = { $format } només es llegeix; escriu rle o life106
format-not-for-life = un món del Joc de la vida no es pot escriure com a ecosistema
format-not-for-ecosystem = un ecosistema no es pot escriure com a { $format }, que conté mons del Joc de la vida
format-too-wide = { $format } escriu totes les cèl·lules, i { $limit }; escriu el patró com a rle o mc
format-too-populous = { $population } cèl·lules vives superen el límit de { $limit } de { $format }; escriu el patró com a mc
loss-note = els fitxers { $format } no conserven { $things }; els { $better } sí
csv-is-no-board = el CSV de Vivarium conté les xifres de cada torn, i no les cèl·lules; un tauler necessita un nom com .txt o .rle
loss-cases = més d'un cas
loss-states = cèl·lules de { $states } estats
loss-rule = la regla { $rule }
loss-edges = la superfície ({ $edges })
loss-turn = el torn inicial ({ $turn })
loss-notes = el nom i els comentaris del patró
loss-colours = els colors i els pesos de les espècies
loss-later-edits = els canvis de torns posteriors

## Reading any format

found-expected = s'ha trobat { $found }; s'esperava { $expected }
found-binary = s'han trobat dades binàries; s'esperava text; un fitxer en UTF-16 ha de començar amb una marca d'ordre de bytes
found-undecodable = s'ha trobat un byte que no és cap caràcter en { $encoding }, la codificació amb què comença el fitxer; desa tot el fitxer com a UTF-8
found-empty-file = s'ha trobat un fitxer buit; s'esperava un tauler
found-end-of-file = el final del fitxer
found-in-column = { $found } a la columna { $column }
expected-start-of-board = el començament d'un tauler, com ara "files columnes" o una fila de 0 i 1
expected-header = la capçalera "files columnes"
expected-rows-of-case = el nombre de files d'un cas
expected-columns-of-case = el nombre de columnes d'un cas
expected-nothing-more = que no hi hagués res després de "0 0"
row-of-other-width = s'ha trobat una fila de llargada { $cells }; se n'esperava una de { $width }

## Ecosystems

expected-columns = el nombre de columnes
expected-life = una vida: un nombre enter de 0 a { $most }
expected-species-of-cell = l'espècie de la casella { $cell } de { $cells }
expected-life-of-cell = la vida de la casella { $cell } de { $cells }
expected-pairs = una sèrie de parells d'espècie i vida

## Rows of cells

expected-row = la fila { $row } de { $height }
expected-symbols = { $dead } o { $live }
expected-any-symbols = 0 i 1, o bé . amb un de B X O * #
row-starts-empty = s'ha trobat un camp buit al començament de la fila; s'esperava un 0 per a una cèl·lula morta
row-empty-field = s'ha trobat un camp buit després de la cèl·lula { $cell }; s'esperava una cèl·lula
rows-after-empty-line = { $rows ->
    [one] s'ha trobat { $rows } fila
    *[other] s'han trobat { $rows } files
    } després d'una línia buida; s'esperava un tauler sense línies buides, o un altre tauler de { $height }
framed-without-ring = s'han trobat { $found }; s'esperava un marc mort al voltant del món; --from grid conserva totes les cèl·lules
framed-too-small = només { $size } cèl·lules
framed-live-ring = cèl·lules vives al marc exterior
remark-read-as-framed = llegit com a framed: un món de { $size } dins d'un marc mort
remark-read-as-grid = llegit com un grid de { $size }: no l'envolta cap marc mort
remark-empty-lines = s'ignoren les línies buides entre les files

## The community's formats

expected-turn = un torn per sota del límit de 2^63
expected-position = una posició "x y" dins del límit de ±2^62
pattern-outside-grid = s'han trobat cèl·lules vives en { $live } que no cauen totes a la quadrícula de la regla; s'esperaven dins dels seus { $grid }
topology-refused = es rebutja la superfície { $topology }: { $reason }
topology-unknown = s'esperava P, T, K, C o S i una mida, com :T30,20
expected-plaintext-cell = . o una cèl·lula viva, com ara O
plaintext-gaps = s'han trobat buits entre cèl·lules vives i cap .; s'esperava un . per cada cèl·lula morta
plaintext-only-comments = només s'han trobat comentaris; s'esperaven files de . i O
rle-only-comments = només s'han trobat comentaris; s'esperava un patró
rle-run-of-zero = s'ha trobat un tram de 0; s'esperava una quantitat d'1 o més
expected-rle-header = una capçalera com ara "x = 3, y = 3, rule = B3/S23" en una línia a part
expected-rle-position = una posició x,y dins del límit de ±2^62
expected-rle-tag = b, o, A–X, $ o bé !
expected-rle-tag-after = b, o o bé $ després de { $count }
expected-macrocell-leaf = un màxim de 8 files de 8 cèl·lules, escrites amb . * i $
expected-macrocell-branch = un nivell i quatre números de node
macrocell-wrong-node = s'ha trobat el node { $node }; s'esperava un node anterior de nivell { $level }
macrocell-timeline = no s'admeten les línies de temps de Golly; desa un sol fotograma

## Pictures and coordinates

picture-problem = { $name }: { $problem }
picture-read = s'ha llegit com una imatge de { $size } cèl·lules, a { $pixels ->
        [one] 1 píxel
       *[other] { $pixels } píxels
    } per cèl·lula; el color més fosc és viu, i el que és transparent, mort
picture-expected-side = l'amplada i l'alçada de la imatge
picture-expected-bit = 0 o 1
picture-no-size = la imatge no indica l'amplada i l'alçada
picture-too-many-pixels = la imatge conté més dels seus { $size } píxels
picture-cut-short = la imatge s'acaba abans de l'últim píxel
picture-damaged = la imatge està malmesa ({ $detail })
picture-many-colours = la imatge d'un tauler té dos colors i no porta quadrícula, però aquesta en té més
picture-of-hexagons = una imatge d'hexàgons no es pot obrir com a tauler
picture-pixel-limit = { $size } passa del límit de { $limit } píxels per a una imatge així
picture-file-limit = el fitxer passa del límit de { $mebibytes } MiB per a un PNG
coordinates-miscounted = la primera línia anuncia { $promised } cèl·lules, però la llista en conté { $found }
post-too-long = un missatge amb text al voltant del patró pot tenir { $mebibytes } MiB; copia només el patró
post-first-pattern = aquest text té { $count } patrons, i només s'ha obert el primer
