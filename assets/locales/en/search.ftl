search-ecosystem = only Life can be searched, and this world is an ecosystem
search-tube = a search needs the plane or edges on all sides, and this world is { $edges }
search-states = a search needs a rule of two states, and { $rule } has { $states }
search-reach = a search needs a rule over the eight nearest cells, and { $rule } has another neighbourhood
search-too-large = this search is too large to be sure of fitting in { $size } of memory: it spans { $cells } cells over all its turns, and this rule allows { $limit }
search-margin-bounded = a margin is only for the plane; within edges the whole board is searched
search-ship-must-move = a spaceship must move; a pattern that stays in its place is an oscillator
search-not-a-shift = { $found } is not a move of two whole numbers, such as 1,1 or 0,-2
search-odd-period = under { $rule } empty space is full at every other turn, so every period is even
search-with-empty = the file of --with has no live cells
search-with-too-large = the cells of --with take { $own }, which does not fit in { $size }
search-one-case = a search takes one board, and this file has { $cases } cases; --case chooses the board to go back from
search-json-needs-text = with --json the board is given as text, which { $format } is not
search-failed-check = the search found a board that does not pass its check, which is a fault in Vivarium
search-unknown = nothing was found or ruled out in { $seconds } s, so it is not known whether there is one
search-found-ancestor = found a board of { $cells ->
    [one] one live cell
    *[other] { $cells } live cells
    } that turns into yours in { $turns ->
    [one] one turn
    *[other] { $turns } turns
    }
search-found-object = found: { $object }, with { $cells ->
    [one] one live cell
    *[other] { $cells } live cells
    }
search-still-life = still life
search-oscillator = oscillator of period { $period }
search-spaceship = spaceship of period { $period } that moves by { $x },{ $y }
search-no-object = there is no { $object } { $terms }
search-in-box = in a box of { $size } under { $rule }
search-with-symmetry = with the symmetry { $symmetry }
search-with-pins = with the pinned cells
search-no-other = no other board turns into yours
search-none-in-margin = no board within a margin of { $margin ->
    [one] one cell
    *[other] { $margin } cells
    } turns into this one in { $turns ->
    [one] one turn
    *[other] { $turns } turns
    }; a wider one may exist
search-no-other-in-margin = no other board within a margin of { $margin ->
    [one] one cell
    *[other] { $margin } cells
    } turns into yours
search-garden = no board at all turns into this one, so it can only be a start: a Garden of Eden. { $cells ->
    [one] The one marked cell alone is
    *[other] The { $cells } marked cells alone are
    } impossible.
search-garden-within = with { $edges } and this size, no board turns into this one, so it can only be a start: a Garden of Eden. { $cells ->
    [one] The one marked cell alone is
    *[other] The { $cells } marked cells alone are
    } impossible.
search-no-ancestor = no board at all turns into this one in { $turns } turns. { $cells ->
    [one] The one marked cell alone is
    *[other] The { $cells } marked cells alone are
    } impossible by then.
search-no-ancestor-within = with { $edges } and this size, no board turns into this one in { $turns } turns. { $cells ->
    [one] The one marked cell alone is
    *[other] The { $cells } marked cells alone are
    } impossible by then.
search-cells-key = O is alive, . is dead and ? may be either; the top left corner is at x = { $x }, y = { $y }:
search-ancestor = board { $turns ->
    [one] one turn
    *[other] { $turns } turns
    } earlier
step-earlier-start = earlier start
hint-pin = Click or drag to pin cells.
hint-impossible = The marked cells cannot all come out like this. Change one of them, and look again.
lab-search = Search
search-going-back = looking for a board before this one ({ $seconds } s)
search-board-changed = the search has stopped, because its board is no longer on show
search-stopped = the search was stopped, so it is not known whether there is one
search-another = Another
search-wider = Look wider
search-longer = Look for longer
search-note = found by a search with the seed { $seed }
search-running = looking for: { $goal } ({ $seconds } s)
search-for = Look for
search-for-still = A still life
search-for-oscillator = An oscillator
search-for-spaceship = A spaceship
search-for-ancestor = An earlier board
search-box = Box
search-selected-box = { $size }, as selected
search-period = Period
search-moves = Moves by
search-turns = Turns back
search-margin = Margin
search-seconds = Seconds
search-start = Start the search
search-about-ancestor = Goes back from the whole board on show. A find opens in a new tab.
search-pins = Pinned cells
search-about-selecting = The box holds every phase of an object on the plane. Select it on the board to pin some of its cells.
search-select = Select a box
search-pin-alive = Alive
search-pin-dead = Dead
search-pin-free = Free
search-about-pins = In the first phase a cell with a dot is alive, and one with a cross is dead. The board itself does not change.
search-free-all = Free all cells
search-empty-box = a box of { $size } has no cells
