## A layout, as the parts of one sentence

layout-blank = un buit
layout-coloured = { $shape } ({ $colours })
layout-symbols = { $live } per a cada cèl·lula viva i { $dead } per a cada morta
layout-only-dead = { $dead } per a cada cèl·lula morta i cap altre símbol
layout-only-live = { $live } per a cada cèl·lula viva i cap altre símbol
layout-any-symbols = dos símbols qualssevol
layout-pitch = { $pitch } caràcters per cèl·lula
layout-spaces = espais entre les cèl·lules
layout-tabs = tabuladors entre les cèl·lules
layout-separator = { $mark } entre les cèl·lules
layout-labels = una etiqueta davant de cada fila
layout-sides = cada fila entre { $left } i { $right }
layout-left = { $left } davant de cada fila
layout-right = { $right } darrere de cada fila
layout-notes = paraules al costat d'algunes files
layout-ring = un marc de cèl·lules al voltant del tauler
layout-spaced = una línia entre les files
layout-one-line = totes les files en una línia
layout-rows-first = els nombres de files i de columnes a sobre
layout-width-first = l'amplada i després l'alçada a sobre
layout-one-side = el costat del quadrat a sobre

## How a program prints Life boards

printing-stray-row = s'ha trobat { $found }, que sembla una fila però no forma part de cap tauler de { $size } cèl·lules
printing-endless-text = a partir de la línia { $line }, la sortida té més de { $limit } línies sense cap tauler; potser el programa demana dades sense parar
printing-too-much-text = la sortida té més de { $mebibytes } MiB de text sense cap tauler; potser el programa demana dades sense parar
