## Links

do-copy-link = Copia un enllaç
    .tip = L'enllaç conté tot aquest món i l'obre en un navegador
do-copy-frame = Copia un marc per a una pàgina web
    .tip = HTML que mostra aquest món i el seu botó d'executar a Moodle o en un blog
do-set-site = Adreça dels enllaços…
    .tip = On se serveix la versió de Vivarium per a navegador
do-link-exercise = Enllaç per a l'alumnat…
    .tip = Copien les entrades de l'exercici i enganxen la sortida del seu programa, sense instal·lar res
site-title = Adreça dels enllaços
site-how = Un enllaç obre la versió de Vivarium per a navegador. Escriu l'adreça on la serveix el teu centre o el teu grup. Només es demana un cop.
link-bad-site = { $text } no és una adreça web; ha de començar per https:// o http:// i no pot tenir espais
link-copied = s'ha copiat un enllaç de { $length } caràcters
link-copied-long = s'ha copiat un enllaç de { $length } caràcters; alguns programes de missatgeria i de correu tallen un enllaç tan llarg
link-frame-copied = s'ha copiat el marc; enganxa'l a l'HTML de la teva pàgina
link-failed = No s'ha pogut obrir l'enllaç
link-unknown = l'adreça acaba en alguna cosa que no és un enllaç de Vivarium, o que està tallada
link-cut-short = l'enllaç està tallat; torna'l a demanar i copia'l sencer
link-damaged = l'enllaç està malmès: se n'han canviat o perdut alguns caràcters
link-newer = l'enllaç té la versió { $found }, i aquest Vivarium llegeix fins a la versió { $known }; cal un Vivarium més recent
link-too-large-to-make = és massa gran per a un enllaç, que pot tenir { $limit } caràcters i contenir { $size }; desa-ho i envia el fitxer
link-too-large-to-open = l'enllaç és massa gran: pot tenir { $limit } caràcters i contenir { $size }
link-is-an-exercise = l'enllaç conté un exercici i no un món; enganxa'l a la finestra de Vivarium

## An exercise that came as a link

practice-how-to-set = L'enllaç mostra a l'alumnat les entrades d'aquest exercici i comprova la sortida que enganxen. No executa cap programa ni desa cap nota.
practice-only-random = en aquest exercici el programa s'inventa els seus propis mons, així que no hi ha cap entrada per copiar ni cap sortida amb què comparar
practice-untitled = Exercici
practice-tab = Entrada { $number }
practice-how = Copia una entrada, executa-hi el teu programa i enganxa el que escrigui.
practice-input = Entrada { $number } de { $count }
practice-previous = Entrada anterior
practice-next = Entrada següent
practice-right = Correcta ({ $count } fins ara)
practice-copy = copia l'entrada
practice-copied = copiat; dona-ho al teu programa
practice-paste = Enganxa la sortida

## What a browser refuses

browser-storage-full = l'emmagatzematge del navegador és ple
browser-storage-blocked = el navegador no deixa que aquesta pàgina desi res
browser-unreadable = el navegador no l'ha lliurat; potser és una carpeta
browser-no-copy = el navegador no ha deixat copiar a Vivarium; alguns només ho permeten en una pàgina servida per HTTPS
browser-download-too-large = en un navegador un fitxer pot tenir { $size } com a màxim; tria menys torns o fes servir el programa d'escriptori
browser-needs-desktop = els programes i les classes necessiten el programa d'escriptori, perquè un navegador no els pot compilar ni executar
browser-rule-missing = si hi ha un fitxer de regla { $file }, obre'l abans; { $problem }
