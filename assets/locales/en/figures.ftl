## Captions

figure-title-life = Game of Life
figure-title-ecosystem = ecosystem
figure-title-case = { $title }, case { $case }
figure-turn = turn { $turn }
figure-page = page { $page } of { $pages }
figure-size-life = { $size } cells
figure-size-ecosystem = { $size } cells
figure-in-view = { $size } in view
figure-rule = rule { $rule }
figure-rule-xyz = rule { $rule } ({ $xyz })
figure-seed = seed { $seed }
figure-scale = life from 0 to { $life }
figure-change = from turn { $turn }: { $changes }
figure-more-changes = more changes follow
figure-legend-more = and { $count } more
chart-turn = turn

## Refusals

chart-format = a plot is written as svg or png, not as { $format }
export-one-world = a { $format } file shows one world, not { $count }; choose one with --case
export-no-world = there is no world to show
export-no-preview = a { $format } file is not a picture, so it has no preview
figure-too-many-cells = a figure of { $cells } cells is past the limit of { $most } cells in all; choose fewer turns or a smaller world
figure-too-many-panels = the figure is past the limit of { $most } panels; choose fewer turns, or only some of them with --every
picture-crop-outside = the part to show lies outside the board
picture-too-large = a { $format } of { $pixels } pixels is past the limit of { $most } pixels, { $side } on a side; choose a smaller cell size or world
picture-too-many-frames = a GIF of { $pixels } pixels has a limit of { $most } frames; choose fewer turns
figure-too-many-columns = a page of a PDF holds at most { $most } panels in a row; choose fewer columns, or SVG
figure-lacks-letters = the figure's font lacks some letters of { $text }; export it as SVG, which uses your system's fonts
