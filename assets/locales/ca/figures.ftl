## Captions

figure-title-life = joc de la vida
figure-title-ecosystem = ecosistema
figure-title-case = { $title }, cas { $case }
figure-turn = torn { $turn }
figure-page = pàgina { $page } de { $pages }
figure-size-life = { $size } cèl·lules
figure-size-ecosystem = { $size } caselles
figure-in-view = { $size } a la vista
figure-rule = regla { $rule }
figure-rule-xyz = regla { $rule } ({ $xyz })
figure-seed = llavor { $seed }
figure-scale = vida de 0 a { $life }
figure-change = des del torn { $turn }: { $changes }
figure-more-changes = segueixen més canvis
figure-legend-more = i { $count } més
chart-turn = torn

## Refusals

chart-format = un gràfic s'escriu com a svg o png, no com a { $format }
export-one-world = un fitxer { $format } mostra un sol món, no { $count }; tria'n un amb --case
export-no-world = no hi ha cap món per mostrar
export-no-preview = un fitxer { $format } no és una imatge, així que no té previsualització
figure-too-many-cells = una figura de { $cells } caselles supera el límit de { $most } caselles en total; tria menys torns o un món més petit
figure-too-many-panels = la figura supera el límit de { $most } plafons; tria menys torns, o només alguns amb --every
picture-crop-outside = la part que cal mostrar queda fora del tauler
picture-too-large = un { $format } de { $pixels } píxels supera el límit de { $most } píxels, { $side } per costat; tria caselles més petites o un món més petit
picture-too-many-frames = un GIF de { $pixels } píxels té un límit de { $most } fotogrames; tria menys torns
figure-too-many-columns = en una pàgina d'un PDF hi caben com a màxim { $most } plafons per fila; tria menys columnes, o SVG
figure-lacks-letters = a la font de la figura li falten lletres de { $text }; exporta-la com a SVG, que fa servir les fonts del teu sistema
