## Captions

figure-title-life = juego de la vida
figure-title-ecosystem = ecosistema
figure-title-case = { $title }, caso { $case }
figure-turn = turno { $turn }
figure-page = página { $page } de { $pages }
figure-size-life = { $size } células
figure-size-ecosystem = { $size } casillas
figure-in-view = { $size } a la vista
figure-rule = regla { $rule }
figure-rule-xyz = regla { $rule } ({ $xyz })
figure-seed = semilla { $seed }
figure-scale = vida de 0 a { $life }
figure-change = desde el turno { $turn }: { $changes }
figure-more-changes = siguen más cambios
figure-legend-more = y { $count } más
chart-turn = turno

## Refusals

chart-format = una gráfica se escribe como svg o png, no como { $format }
export-one-world = un archivo { $format } muestra un solo mundo, no { $count }; elige uno con --case
export-no-world = no hay ningún mundo que mostrar
export-no-preview = un archivo { $format } no es una imagen, así que no tiene vista previa
figure-too-many-cells = una figura de { $cells } casillas supera el límite de { $most } casillas en total; elige menos turnos o un mundo más pequeño
figure-too-many-panels = la figura supera el límite de { $most } paneles; elige menos turnos, o solo algunos con --every
picture-crop-outside = la parte que hay que mostrar queda fuera del tablero
picture-too-large = un { $format } de { $pixels } píxeles supera el límite de { $most } píxeles, { $side } por lado; elige casillas más pequeñas o un mundo menor
picture-too-many-frames = un GIF de { $pixels } píxeles tiene un límite de { $most } fotogramas; elige menos turnos
figure-too-many-columns = en una página de un PDF caben como mucho { $most } paneles por fila; elige menos columnas, o SVG
figure-lacks-letters = a la fuente de la figura le faltan letras de { $text }; expórtala como SVG, que usa las fuentes de tu sistema
