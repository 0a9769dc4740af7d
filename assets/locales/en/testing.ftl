## Commands and paths

do-test-program = Test my program…
    .tip = Runs your program on many boards, and finds the smallest on which it fails
do-mark-class = Mark a class…
    .tip = Tests every submission in a folder or a zip
do-exercise = Change the exercise…
    .tip = What the program is given, and what it should print
path-program = Choose your program's source file
path-class-folder = Choose the class's folder
path-class-zip = Choose the class's zip
path-sample = Choose a sample input
path-report = Save the report as
path-page = A page, grouped by mistake
path-table = A table for a spreadsheet
path-type-folder = Type the folder's path.

## The exercise

exercise-title = The exercise
exercise-ecosystem = Ecosystem
exercise-practical = Life practical
exercise-sample = Like a sample
exercise-like = like { $name }
exercise-about-ecosystem = Problem P34911 of Jutge.org. The program reads cases from standard input, and prints every board as the judge does.
exercise-about-practical = Square worlds of side 4 to 20, as rows of 0 and 1 inside a dead ring. Boards may be printed in any style.
exercise-about-sample = Your sample input is tried first, and the other tests are written the same way.
exercise-choose-sample = Choose the sample…
exercise-no-sample = no sample is chosen yet
exercise-menu = Menu input
exercise-no-menu = none: the board is on standard input
exercise-about-menu = For a program with a menu, write what you would type, with \n for Enter. These are filled in: { $blanks }
exercise-varied = different in each test
exercise-as-sample = the sample's, or 3,2,3
exercise-usual-edges = As the sample
exercise-rule = Life rule
exercise-count = Tests to make up
exercise-seed = Seed of the tests
exercise-memory = Memory limit, in MiB
exercise-time = Time limit, in seconds
marking-title = Mark a class
marking-how = Every submission is tested on the same inputs. Say which exercise it is, then choose Moodle's zip or a folder with a file or a subfolder for each student.
marking-choose-zip = Choose a zip…
marking-choose-folder = Choose a folder…

## The panel

testing-exercise = Exercise: { $exercise }
testing-close = Close the results
testing-again = Test again
testing-trust = Run only programs that you trust.
testing-run-anyway = Run anyway
testing-building = Building the program…
testing-running = Running the tests…
testing-shrinking = Looking for the smallest failing board…
testing-marking = Marking…
testing-show = Show the failing board
testing-other-exercise = No test passes. If the program solves another exercise, such as Life, change it above.
testing-watching = It is tested again whenever you save it.
testing-save-report = Save the report…
testing-unfinished = marking was stopped, so some submissions are missing
review-explore = Explore this board
hint-failing-input = This is the board that the program was given.
outputs-input = input
outputs-typed = Typed into the menu
outputs-copy = Copy the input
notice-copied-input = the input is on the clipboard
testing-cancelled = the test was cancelled
testing-other-menu = No test passes. Click "Exercise" above, and check that the menu input is what you would type into this program.
