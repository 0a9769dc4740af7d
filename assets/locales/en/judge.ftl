## The exercise

exercise-no-inputs = there would be no input to test; give a count of 1 or more
exercise-endless-needs-life = only a Life program may go on (--endless); knowing when to stop is part of the ecosystem
exercise-reading-without-sample = --from and --alive say how to read a sample, but there is none (--like FILE)
sides-unreadable = { $found } is not a range of sides such as 3..9, whose first is from 1 to { $limit }
file-name-outside = { $found } is not the name of a file inside the program's folder; a Life program's board is also tried under the names in its source
exercise-too-many-turns = no test is longer than { $boards } boards, so ask for { $turns } turns at most
exercise-no-legal-input = no board was found that comes again soon enough under this rule; give a number of turns, or a greater one
sample-needs-edges = an exercise needs dead or wrapping edges (--edges)
sample-size = a sample input must have from 1 to { $limit } cells, in 1 MiB at most
sample-too-much-work = the sample's run does not end within the turns given or within { $limit } cells in all its boards; use a smaller sample or another number of turns
sample-inimitable = other inputs cannot be written the way { $name } is; keep only the rows of cells in the sample, and give what surrounds them as the menu's input (--input), such as { $example }
sample-of-places = { $name } lists the places of cells, and cannot be a sample; leave it out, and describe such a list as what is typed (--input), such as { $example }. If the program wants the list in a file, Vivarium puts it there
sample-written-plainly = the sample's layout cannot be copied exactly, so the other inputs are plain { $format } files
template-too-long = the template is longer than { $bytes } bytes
template-without-board = what is typed never gives the program its board; add { $blanks }, or name the board's file (--input-file)
template-random-with-board = { $blank } asks the program for a random world, so it cannot also be given a board
template-random-without-size = the program is never told the size of its random world; add { $blank }, or give its one side (--sides)
template-unknown-escape = { $found } means nothing here; a line ends with \n, and a backslash is \\
template-unknown-blank = { $found } is none of { $blanks }
template-size-of-several = { $blank } is of one board, but the sample holds several cases
template-needs-life = { $blank } is part of Life, but the exercise is the ecosystem; give a sample input of Life (--like FILE)
template-needs-xyz = { $blank } cannot be filled in, because { $rule } is not an x,y,z rule

## Finding and building a program

source-unknown = { $name } is neither an executable nor a source file (.c, .cc, .cpp, .py, .java, .pas, .rs)
source-none = there is no program in C, C++, Python, Java, Pascal or Rust among { $names }
source-no-file = there is no file at all
source-several = there are { $count } programs where one is expected: { $names }
source-too-large = { $name } is larger than the limit of { $mebibytes } MiB
source-too-many = there are more than { $limit } source files
compiler-missing = { $name } is not on the PATH; install it with "sudo apt install { $package }" on Debian or Ubuntu, or from { $site }
compiler-broken = { $name } does not work: { $said }
library-missing = the program needs { $name }, which is not among its files, and which Vivarium cannot give it
program-cannot-start = cannot run { $name }
build-refused = the compiler refuses the program
build-past-limit = the compiler was stopped at its limits ({ $seconds } s, { $gibibytes } GiB)
note-file = The file that was tested is { $name }.
note-class-name = Jutge.org runs only a class called Main that is in no package, and this program's class is { $class }.
note-second-scanner = The program makes more than one Scanner of System.in. When its input comes from a file, the first Scanner takes it all, so make one and pass it around.
advice-scanner = A Scanner found no more input. If the program makes a second Scanner of System.in, the first has already taken it all.

## What a system cannot stop

gaps = this system cannot keep a program from { $gaps }
gap-files = reading and changing your files
gap-truncation = emptying your files or changing their permissions and dates
gap-tcp = using the network
gap-signals = signalling other programs, unless it allows user namespaces
cli-needs-unconfined = this system cannot keep the submissions from reading and changing your files; add --unconfined to run them anyway

## Verdicts

verdict-accepted = accepted
verdict-layout = wrong layout
verdict-wrong = wrong answer
verdict-crash = crash
verdict-timeout = out of time
verdict-output-limit = too much output
verdict-build-error = not built
verdict-not-judged = not judged
outcome-summary = { $verdict }: { $tally }.
tally-all = { $tests ->
    [one] its one test passes
    *[other] all { $tests } tests pass
    }
tally-some = it passes { $passed } of { $tests } tests
tally-given-up = it passes { $passed } of { $tests } tests, with { $left } not run because the program kept failing to end
fault-unreadable = The output cannot be read: { $problem }.
fault-memory = The program needed more than the limit of { $mebibytes } MiB of memory.
fault-stack = The program ran out of stack (a stack overflow). Look for a recursion that never ends, or a very large array inside a function.
fault-disk = The program wrote more than the limit of { $mebibytes } MiB to the disk, in files and error messages.
fault-density = The random world has { $alive } of its { $cells } cells alive, where a probability of { $probability } gives about { $expected }.
fault-other-size = The program was asked for { $asked }, and prints { $found }.
fault-character = The output has the character { $character }, which does not show and which Jutge.org refuses. It may be a byte order mark, a no-break space or a carriage return.
fault-last-line = The last line of the output has no line break, which Jutge.org requires.
fault-tasks = The program started more than { $tasks } processes and threads.
fault-time = The program had not ended after { $seconds } s. It may be in a loop that never ends, keep reading after its input has ended, or pause between turns.
fault-output = The program printed more than { $size }. It may be in a loop that never ends, or keep asking after its input has ended.
fault-segmentation = The program touched memory that is not its own (a segmentation fault). Look for an index outside the board.
fault-arithmetic = The program stopped at an arithmetic error. Look for a division by zero.
fault-abort = The program aborted, as it does at an uncaught exception, a failed assertion or damaged memory.
fault-signal = The program was ended by signal { $signal }.
fault-status = The program ended with exit status { $status }, where 0 is expected.
failure-also = On other inputs it prints exactly the output of a program that { $mistake }.

## Reports

report-input = smallest failing input
report-own-start = the random world that the program made
report-board = the board that it was given
report-files = the board's file
report-arguments = its arguments
report-typed = what was typed
report-expected = right output
report-found = the program's output
report-errors = its error messages
report-compiler = what the compiler says
report-extension = { $name } must end in .html, .xlsx, .csv or .json for a report, .zip for feedback, or .marks for the class
column-name = name
column-verdict = verdict
column-passed = passed
column-mistake = mistake
page-mistake = the program { $mistake }
page-other-wrong = wrong answer, with no classic mistake
page-everyone = the whole class
page-board = right board, turn { $turn }
cli-cases-written = { $count ->
    [one] { $count } input with its right output is in { $folder }
    *[other] { $count } inputs with their right outputs are in { $folder }
    }
cli-cases-board-files = each input's { $name } is the NAME.txt beside it
cli-cases-random = a random world has no one right output, so it cannot be written as cases

## A class

class-empty = { $name } holds no submission; one is a source file, or a subfolder with a program
class-not-a-zip = { $name } is neither a folder nor a readable zip ({ $reason })
class-too-many-files = a class may have { $limit } files at most
class-left-out = not programs, and left out: { $names }
class-refused = not read, because they are links or lead outside: { $names }
class-tally = submissions accepted: { $accepted } of { $submissions }
class-tally-not-judged = { $tally }; not judged: { $count }
failure-rule = This test's rule is x,y,z = { $xyz }.
