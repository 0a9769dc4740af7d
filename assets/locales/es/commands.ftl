## File

do-new = Mundo nuevo
    .tip = Un mundo vacío como este, en una pestaña nueva
do-open = Abrir…
    .tip = Un tablero, un patrón, un historial o un proyecto
do-library = Biblioteca…
    .tip = Patrones clásicos y ecosistemas de ejemplo
do-save = Guardar
    .tip = Guarda lo que has hecho: el tablero inicial, sea cual sea el turno a la vista
do-save-as = Guardar como…
do-save-as-project = Guardar como proyecto…
    .tip = Conserva también la regla, los cambios de turnos posteriores, los colores, las notas y la vista
do-save-turn = Guardar este turno como…
    .tip = El tablero a la vista, como archivo nuevo
do-export = Exportar…
    .tip = Una hoja para imprimir, una imagen, una animación, el historial como texto o una tabla
do-export-history = Exportar el historial como texto…
    .tip = Todos los turnos de todos los casos
do-export-png = Imagen (PNG)…
do-export-gif = Animación (GIF)…
do-export-plot-svg = Exportar la gráfica como SVG…
do-export-plot-png = Exportar la gráfica como PNG…
do-type-paths = Escribir las rutas en vez de examinar
    .tip = Para cuando el diálogo de archivos del sistema no funciona
do-close-tab = Cerrar la pestaña
do-next-tab = Pestaña siguiente
do-previous-tab = Pestaña anterior
do-quit = Salir

## Edit

do-undo = Deshacer
do-redo = Rehacer
do-cut = Cortar
do-copy = Copiar
    .tip = La selección, o si no el tablero entero, como texto
do-paste = Pegar
do-open-pasted = Abrir como mundo
do-select-all = Seleccionar todo
do-rotate = Girar a la derecha
do-rotate-back = Girar a la izquierda
do-flip-left-right = Voltear en horizontal
do-flip-top-bottom = Voltear en vertical
do-clear = Borrar
    .tip = Vacía la selección, o si no vuelve a empezar con un tablero vacío
do-fill-at-random = Rellenar al azar
    .tip = Rellena la selección, o si no vuelve a empezar con un tablero al azar
do-make-start = Hacer de este turno el inicio
    .tip = El tablero a la vista pasa a ser el inicial
do-notes = Nombre y notas…
do-add-case = Añadir un caso
    .tip = Otro tablero en el mismo archivo, como en un juego de pruebas
do-duplicate-case = Duplicar el caso
do-move-case-back = Mover el caso hacia el principio
do-move-case-on = Mover el caso hacia el final
do-delete-case = Eliminar el caso
do-previous-case = Caso anterior
do-next-case = Caso siguiente

## Tools

do-draw = Dibujar
do-line = Línea
do-rectangle = Rectángulo
do-fill = Rellenar una zona
do-type-lives = Escribir vidas
    .tip = Con cualquier herramienta, un clic derecho en una casilla hace lo mismo
do-pick = Tomar
    .tip = Toma una copia de un patrón, o la especie y la vida de una casilla
do-select = Seleccionar
do-pan = Mover la vista
do-larger-brush = Pincel más grande
do-smaller-brush = Pincel más pequeño
do-keyboard-cursor = Cursor de teclado
    .tip = Dibuja sin ratón: las flechas mueven un cursor y X hace clic
do-use-tool = Usar la herramienta en el cursor

## Run

do-run = Ejecutar o pausar
do-step = Avanzar un turno
do-step-back = Retroceder un turno
do-rewind = Ejecutar hacia atrás
do-run-turns = Ejecutar los turnos fijados
do-reset = Volver al inicio
do-to-end = Ir al último turno
do-go-to = Ir al turno
do-faster = Más rápido
do-slower = Más lento
do-pause-at-outcome = Pausar en el desenlace
    .tip = Pausa cuando el mundo se extingue, se estabiliza o se repite
do-check = Comprobar mi salida…
    .tip = Encuentra el primer error en lo que ha escrito tu programa
do-cancel = Cancelar

## View

do-zoom-in = Acercar
do-zoom-out = Alejar
do-fit = Ver el mundo entero
do-follow = Seguir el patrón
    .tip = Mantiene a la vista un patrón del plano abierto mientras se mueve o crece
do-present = Presentar
    .tip = Pantalla completa, solo con el tablero y sus controles
do-explain = Explicar la casilla señalada
do-mark-changed = Marcar lo que acaba de cambiar
    .tip = Un marco azul si ha nacido o subido, uno naranja si ha muerto o bajado
do-mark-coming = Marcar lo que va a cambiar
    .tip = Una flecha hacia arriba si nace o sube, hacia abajo si muere o baja
do-ages = Colorear por edad, con estelas
    .tip = Las células recién nacidas destacan, y las muertas se desvanecen en ocho turnos
do-plot = Gráfica
do-side-panel = Panel lateral
do-system-theme = Como el sistema
do-light-theme = Claro
do-dark-theme = Oscuro
do-high-contrast = Alto contraste
do-enlarge = Ampliarlo todo
do-shrink = Reducirlo todo
do-normal-size = Tamaño normal
do-help = Atajos de teclado
do-left = Vista, cursor o selección a la izquierda
do-right = Vista, cursor o selección a la derecha
do-up = Vista, cursor o selección arriba
do-down = Vista, cursor o selección abajo

## Keys

key-enter = Intro
key-space = Espacio
key-backspace = Retroceso
key-delete = Supr
key-home = Inicio
key-end = Fin
key-page-up = Re Pág
key-page-down = Av Pág
key-shift = Mayús

## Menus

menu-file = Archivo
menu-edit = Edición
menu-run = Ejecución
menu-view = Ver
menu-help = Ayuda
menu-recent = Abrir reciente
menu-no-recent = Aún no hay archivos
menu-text-format = Formato de texto
menu-more-exports = Otras exportaciones
menu-undo-step = Deshacer: { $step }
menu-redo-step = Rehacer: { $step }
menu-turn = Girar o voltear
menu-cases = Casos
menu-theme = Tema
menu-palette = Colores del tablero
menu-scale = Tamaño del texto y los controles
menu-language = Idioma (Language)
menu-system-language = Como el sistema
palette-theme = Como el tema
palette-ink = Tinta sobre papel
palette-chalkboard = Pizarra
palette-ocean = Océano
palette-ember = Brasas
shortcuts-tools = Herramientas
shortcuts-other = Otras teclas
shortcuts-pointer = La rueda acerca y aleja, el botón derecho o el central mueven la vista, y Tab recorre los controles. Vivarium { $version }
do-paste-or = Pegar: OR
    .tip = Al pegar se añaden las células vivas
do-paste-copy = Pegar: copia
    .tip = Al pegar se sustituye todo el rectángulo
do-paste-xor = Pegar: XOR
    .tip = Cada célula viva invierte la de debajo
do-paste-and = Pegar: AND
    .tip = Solo quedan las células vivas en ambos
do-next-paste-mode = Siguiente modo de pegado
    .tip = OR añade las células vivas, «copia» sustituye el rectángulo, XOR invierte células y AND deja lo que vive en ambos
do-shrink-selection = Ajustar la selección a sus células
do-advance = Avanzar la selección
    .tip = Solo da un paso la selección, o lo que estás colocando
do-census = Hacer un censo
    .tip = Dice cuándo se asienta este mundo, y en qué objetos o regiones
do-search-soups = Buscar en sopas
    .tip = Ejecuta muchos cuadrados aleatorios y lista lo más raro que dejan
do-sweep = Hacer un barrido
    .tip = Dibuja una gráfica de la población final según la probabilidad u otro parámetro
do-palette = Buscar un comando…
menu-paste-mode = Modo de pegado
menu-selection = Selección
menu-experiments = Experimentos
palette-search = Buscar un comando
palette-keys = ↑ y ↓ eligen, Intro ejecuta el comando, Esc cierra
do-export-loop = Un ciclo como GIF…
    .tip = Guarda exactamente un periodo, cuando se sabe que el mundo se repite
