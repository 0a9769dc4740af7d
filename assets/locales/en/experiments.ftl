apgcode-too-long = an apgcode may have at most { $limit } characters
apgcode-wrong = the apgcode { $found } { $problem }
apgcode-of-states = has a second underscore, and codes of many states are not read
apgcode-sign = has { $sign }, where only digits and letters can stand
apgcode-cut-short = is cut short
apgcode-count = spells { $cells } cells, which is not the number that it begins with
symmetry-needs-square = the symmetry { $symmetry } needs a square, and the size is { $size }
census-settles = settles at turn { $turn } into { $objects ->
    [one] 1 object
    *[other] { $objects } objects
    }
census-dies = dies out at turn { $turn }
census-grows = period { $period }, gaining { $cells ->
    [one] 1 cell
    *[other] { $cells } cells
    } each time
census-spreads = grows steadily for ever
census-unsettled = has not settled after { $turns } turns
census-too-large = too large or too busy to follow beyond turn { $turn }
census-needs-life = a census counts the objects of Life, and this is an ecosystem
census-needs-plain-rule = a census needs a rule of two states and the nearest neighbours, which { $rule } is not
census-needs-isotropy = a census needs an isotropic rule, but under { $rule } a pattern behaves differently when it is turned or mirrored
census-b0-within-edges = under { $rule } empty space comes alive (B0), so a census works only on the open plane
soups-tally = soups: { $soups }, unsettled: { $unsettled }, kinds of object: { $kinds }
sweep-not-a-part = expected a part such as 2/5, but found { $found }
sweep-too-many-runs = this sweep has { $runs } runs, and the limit is { $limit }
sweep-too-many-combinations = this sweep has { $combinations } combinations of settings, and the limit is { $limit }
sweep-needs-step = the range { $found } needs a step, as in 0..1:0.05
sweep-zero-step = the range { $found } has a step of zero
sweep-backwards = the range { $found } runs backwards: put the lower end first
sweep-no-such-measure = this model has no measure { $measure }: use { $others }
sweep-measure-needs-chart = --measure chooses what a chart shows, so it needs -o with a name that ends in .svg or .png
sweep-title = { $measure }: mean of { $runs ->
    [one] 1 run
    *[other] { $runs } runs
    }, with its 95% interval
sweep-start = Turns to settle
sweep-period = Period
sweep-population = Final population
sweep-total-life = Final total life
sweep-size = Size
sweep-probability = Probability
sweep-rule = Rule
sweep-edges = Edges
sweep-species = Species
sweep-lives = Lives
apgcode-not-alone = a text with an apgcode may hold nothing else
census-still-life = still life of { $cells ->
    [one] 1 cell
    *[other] { $cells } cells
    }
census-oscillator = oscillator of period { $period }
census-spaceship = spaceship of period { $period }
lab-close = Close the experiments
lab-census = Census
lab-soups = Soups
lab-sweep = Sweep
lab-stop = Stop
lab-stopped = Stopped. These are the results so far.
lab-counting = Running it ahead to see what it becomes…
lab-no-end = It never settles, so there is no last set of objects to count.
lab-go-to = Go to turn { $turn }
lab-highlight = Click to see these on the board
lab-copy-code = Copy the apgcode
lab-copied-code = copied the apgcode
lab-object = { $name } ({ $code })
soups-about = A soup is a square of 16 × 16 cells, half of them alive, on the open plane. Some symmetries join several. Each runs until it settles, and what it leaves is counted.
soups-number = Number of soups
soups-symmetry = Symmetry
soups-seed = Seed of the soups
soups-start = Search { $rule }
soups-so-far = { $tally }. Rule { $rule }, seed { $seed }. The rarest come first.
soups-open = Click to open a soup that makes it
soups-name = soup for { $object }
soups-note = soup { $number } of the search with seed { $seed }.
sweep-note = one run of a sweep. Its seed is { $seed }.
sweep-turns = Turns
sweep-runs = Runs
sweep-field = { $setting } to sweep
sweep-lists = Separate values to compare with semicolons: 10x10; 20x20, or dead; joined.
sweep-caption = { $title }. Seed { $seed }. Click a point to open one of its worlds.
sweep-run = Run the sweep
sweep-save-table = Save the table…
sweep-save-chart = Save the chart…
sweep-point = { $setting } { $value }, { $others }: { $mean } ± { $margin }
census-cycles = period { $period }; { $settling }
sweep-title-uneven = { $measure }: mean of the { $least } to { $runs } runs that have one, with its 95% interval
sweep-ranges = 0..1:0.05 goes from 0 to 1 in steps of 0.05. Separate values to compare with semicolons: 10x10; 20x20, or dead; joined.
symmetry-none = no symmetry
symmetry-half-turn = a half turn
symmetry-quarter-turn = a quarter turn
symmetry-mirror = one mirror
symmetry-two-mirrors = two mirrors
symmetry-four-mirrors = four mirrors
symmetry-named = { $name }, { $moves }, { $size }
symmetry-needs-parity = the symmetry { $symmetry } needs sides that are odd or even as those of { $soup } are, and the size is { $size }
census-boundary = boundary cells (state 6) change what the live cells do, so a census cannot follow them
rewind-needs-plain-rule = rewinding needs a rule of two states without B0 or boundary cells, and this is { $rule }
rewind-too-many = no more than { $limit } live cells can be rewound
rewind-not-periodic = these cells were not found to be only still lifes, oscillators and ships that have not met, so the turn before is not known
soups-numbered = soup { $number }
soups-listing = What is listed
soups-all-objects = All objects
soups-still-lifes = Still lifes
soups-oscillators = Oscillators
soups-spaceships = Spaceships
soups-unsettled = Soups that did not settle ({ $count })
