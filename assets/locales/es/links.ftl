## Links

do-copy-link = Copiar un enlace
    .tip = El enlace contiene todo este mundo y lo abre en un navegador
do-copy-frame = Copiar un marco para una página web
    .tip = HTML que muestra este mundo y su botón de ejecutar en Moodle o en un blog
do-set-site = Dirección de los enlaces…
    .tip = Dónde se sirve la versión de Vivarium para navegador
do-link-exercise = Enlace para el alumnado…
    .tip = Copian las entradas del ejercicio y pegan la salida de su programa, sin instalar nada
site-title = Dirección de los enlaces
site-how = Un enlace abre la versión de Vivarium para navegador. Escribe la dirección en la que la sirve tu centro o tu grupo. Solo se pregunta una vez.
link-bad-site = { $text } no es una dirección web; debe empezar por https:// o http:// y no tener espacios
link-copied = se ha copiado un enlace de { $length } caracteres
link-copied-long = se ha copiado un enlace de { $length } caracteres; algunos programas de mensajería y de correo cortan un enlace tan largo
link-frame-copied = se ha copiado el marco; pégalo en el HTML de tu página
link-failed = No se ha podido abrir el enlace
link-unknown = la dirección acaba en algo que no es un enlace de Vivarium, o que está cortado
link-cut-short = el enlace está cortado; pídelo de nuevo y cópialo entero
link-damaged = el enlace está dañado: se han cambiado o perdido algunos de sus caracteres
link-newer = el enlace tiene la versión { $found }, y este Vivarium lee hasta la versión { $known }; hace falta un Vivarium más reciente
link-too-large-to-make = es demasiado grande para un enlace, que puede tener { $limit } caracteres y contener { $size }; guárdalo y envía el archivo
link-too-large-to-open = el enlace es demasiado grande: puede tener { $limit } caracteres y contener { $size }
link-is-an-exercise = el enlace contiene un ejercicio y no un mundo; pégalo en la ventana de Vivarium

## An exercise that came as a link

practice-how-to-set = El enlace muestra al alumnado las entradas de este ejercicio y comprueba la salida que pegan. No ejecuta ningún programa ni guarda ninguna nota.
practice-only-random = en este ejercicio el programa inventa sus propios mundos, así que no hay entrada que copiar ni salida con la que comparar
practice-untitled = Ejercicio
practice-tab = Entrada { $number }
practice-how = Copia una entrada, ejecuta tu programa con ella y pega lo que escriba.
practice-input = Entrada { $number } de { $count }
practice-previous = Entrada anterior
practice-next = Entrada siguiente
practice-right = Correcta ({ $count } hasta ahora)
practice-copy = copiar la entrada
practice-copied = copiado; dáselo a tu programa
practice-paste = Pegar la salida

## What a browser refuses

browser-storage-full = el almacenamiento del navegador está lleno
browser-storage-blocked = el navegador no deja que esta página guarde nada
browser-unreadable = el navegador no lo ha entregado; puede que sea una carpeta
browser-no-copy = el navegador no ha dejado copiar a Vivarium; algunos solo lo permiten en una página servida por HTTPS
browser-download-too-large = en un navegador un archivo puede tener { $size } como máximo; elige menos turnos o usa el programa de escritorio
browser-needs-desktop = los programas y las clases necesitan el programa de escritorio, porque un navegador no puede compilarlos ni ejecutarlos
browser-rule-missing = si hay un archivo de regla { $file }, ábrelo antes; { $problem }
