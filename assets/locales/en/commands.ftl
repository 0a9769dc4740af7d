## File

do-new = New world
    .tip = An empty world like this one, in a new tab
do-open = Open…
    .tip = A board, a pattern, a history or a project
do-library = Library…
    .tip = Classic patterns and example ecosystems
do-save = Save
    .tip = Saves what you made: the starting board, whatever turn is on show
do-save-as = Save as…
do-save-as-project = Save as a project…
    .tip = Also keeps the rule, edits at later turns, colours, notes and the view
do-save-turn = Save this turn as…
    .tip = The board on show, as a new file
do-export = Export…
    .tip = A printable sheet, a picture, an animation, the history as text or a table
do-export-history = Export the history as text…
    .tip = Every turn of every case
do-export-png = Picture (PNG)…
do-export-gif = Animation (GIF)…
do-export-plot-svg = Export the plot as SVG…
do-export-plot-png = Export the plot as PNG…
do-type-paths = Type paths instead of browsing
    .tip = For when the system's file dialog does not work
do-close-tab = Close the tab
do-next-tab = Next tab
do-previous-tab = Previous tab
do-quit = Quit

## Edit

do-undo = Undo
do-redo = Redo
do-cut = Cut
do-copy = Copy
    .tip = The selection, or else the whole board, as text
do-paste = Paste
do-open-pasted = Open as a world
do-select-all = Select all
do-rotate = Rotate clockwise
do-rotate-back = Rotate anticlockwise
do-flip-left-right = Flip left to right
do-flip-top-bottom = Flip top to bottom
do-clear = Clear
    .tip = Empties the selection, or else starts again from an empty board
do-fill-at-random = Fill at random
    .tip = Fills the selection, or else starts again from a random board
do-make-start = Make this turn the start
    .tip = The board on show becomes the starting board
do-notes = Name and notes…
do-add-case = Add a case
    .tip = Another board in the same file, as in a set of tests
do-duplicate-case = Duplicate the case
do-move-case-back = Move the case earlier
do-move-case-on = Move the case later
do-delete-case = Delete the case
do-previous-case = Previous case
do-next-case = Next case

## Tools

do-draw = Draw
do-line = Line
do-rectangle = Rectangle
do-fill = Fill an area
do-type-lives = Type lives
    .tip = With any tool, a right click on a cell does the same
do-pick = Pick
    .tip = Picks up a copy of a pattern, or a cell's species and life
do-select = Select
do-pan = Move the view
do-larger-brush = Larger brush
do-smaller-brush = Smaller brush
do-keyboard-cursor = Keyboard cursor
    .tip = Draw without a mouse: the arrows move a cursor and X clicks
do-use-tool = Use the tool at the cursor

## Run

do-run = Run or pause
do-step = One turn on
do-step-back = One turn back
do-rewind = Play backwards
do-run-turns = Run the set number of turns
do-reset = Back to the start
do-to-end = To the furthest turn
do-go-to = Go to turn
do-faster = Faster
do-slower = Slower
do-pause-at-outcome = Pause at the outcome
    .tip = Pauses when the world dies out, settles or repeats
do-check = Check my output…
    .tip = Finds the first mistake in what your program printed
do-cancel = Cancel

## View

do-zoom-in = Zoom in
do-zoom-out = Zoom out
do-fit = Show the whole world
do-follow = Follow the pattern
    .tip = Keeps a pattern on the open plane in view as it moves or grows
do-present = Present
    .tip = Full screen, with only the board and its controls
do-explain = Explain the cell pointed at
do-mark-changed = Mark cells just changed
    .tip = A blue frame for born or risen, an orange one for died or fallen
do-mark-coming = Mark cells about to change
    .tip = An arrowhead up for birth or gain, down for death or loss
do-ages = Colour by age, with trails
    .tip = Newborn cells stand out, and dead ones fade over eight turns
do-plot = Plot
do-side-panel = Side panel
do-system-theme = As the system
do-light-theme = Light
do-dark-theme = Dark
do-high-contrast = High contrast
do-enlarge = Enlarge everything
do-shrink = Shrink everything
do-normal-size = Normal size
do-help = Keyboard shortcuts
do-left = Move the view, cursor or selection left
do-right = Move the view, cursor or selection right
do-up = Move the view, cursor or selection up
do-down = Move the view, cursor or selection down

## Keys

key-enter = Enter
key-space = Space
key-backspace = Backspace
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-shift = Shift

## Menus

menu-file = File
menu-edit = Edit
menu-run = Run
menu-view = View
menu-help = Help
menu-recent = Open recent
menu-no-recent = No files yet
menu-text-format = Text format
menu-more-exports = Other exports
menu-undo-step = Undo { $step }
menu-redo-step = Redo { $step }
menu-turn = Rotate or flip
menu-cases = Cases
menu-theme = Theme
menu-palette = Board colours
menu-scale = Size of text and controls
menu-language = Language
menu-system-language = As the system
palette-theme = As the theme
palette-ink = Ink on paper
palette-chalkboard = Chalkboard
palette-ocean = Ocean
palette-ember = Embers
shortcuts-tools = Tools
shortcuts-other = Other keys
shortcuts-pointer = The wheel zooms, the right or middle button moves the view, and Tab goes through the controls. Vivarium { $version }
do-paste-or = Paste: or
    .tip = Pasting adds the live cells
do-paste-copy = Paste: copy
    .tip = Pasting replaces the whole rectangle
do-paste-xor = Paste: xor
    .tip = Each live cell flips the one under it
do-paste-and = Paste: and
    .tip = Only cells that are alive in both stay
do-next-paste-mode = Next paste mode
    .tip = Or adds the live cells, copy replaces the rectangle, xor flips cells, and the last keeps what is alive in both
do-shrink-selection = Shrink the selection to its cells
do-advance = Advance the selection
    .tip = Only the selection, or what you are placing, takes a step
do-census = Take a census
    .tip = Tells when this world settles, and into which objects or regions
do-search-soups = Search soups
    .tip = Runs many random squares, and lists the rarest things that they leave
do-sweep = Sweep a setting
    .tip = Draws a chart of the final population against the probability, or another setting
do-palette = Find a command…
menu-paste-mode = Paste mode
menu-selection = Selection
menu-experiments = Experiments
palette-search = Find a command
palette-keys = ↑ and ↓ choose, Enter runs the command, Esc closes
do-export-loop = One loop as a GIF…
    .tip = Saves exactly one period, once the world is known to repeat
