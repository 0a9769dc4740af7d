## The exercise's file

part-random = the random world
part-every-turn = every turn
part-result = the result only
part-cycle = the cycle
assignment-not-ours = { $name } is not an exercise's file, which begins with "vivarium_exercise = 1"
assignment-newer = this file has version { $found }, and this Vivarium reads up to version { $known }; use a newer Vivarium
assignment-damaged = this cannot be read ({ $reason })
assignment-parts = an exercise has from 1 to { $limit } parts, each under a line [[part]]
assignment-two-models = the parts of an exercise must all be Life, or all the ecosystem
assignment-no-weight = every skill that this exercise asks for has the weight 0, so no mark could be given
assignment-in-part = part { $number }: { $problem }
mark-not-a-number = { $found } is not a number from { $least } to { $most }
toml-about = An exercise for Vivarium. Opening this file runs nothing.
    Try a program on it with: vivarium test PROGRAM --exercise THIS_FILE
toml-title = The title of the statement, the exams and the feedback.
toml-seed = One seed always gives the same tests, so whoever has this file knows them.
    Mark a class with another seed. The window does so by itself.
toml-limits = The limits of each run of a program, in seconds and in MiB.
toml-top-mark = The mark of a program that has every skill.
toml-weights = The skills share the top mark by these weights. A skill that the exercise does not ask for is left out.
toml-part = A part has tests of its own. Its keys are flags of "vivarium test", and any may be left out:
toml-sample = The sample is the first test, and the other tests are written in the same way.

## Skills

skill-start = reading and printing the start
    .advice = Check that each cell is read into its own row and column, and that the first board is the one that was given.
skill-turn = a turn inside the board
    .advice = Work out one cell in the middle by hand, from the old board only, and compare it with the program's.
skill-edges = the edges
    .advice = Check the first and last rows and columns: each of their cells changes too, and has other neighbours than a cell inside.
skill-species = the species
    .advice = Check which species count as the rule says, and compare whole names.
skill-rule = the rule's numbers
    .advice = Check with how many neighbours a cell is born and survives, and use the numbers that are given.
skill-stop = when to stop
    .advice = Count the boards: none may be missing at the end, and none may follow the last one that is due.
skill-cases = several cases
    .advice = Read cases until the input ends, begin each afresh, and then end without an error.
skill-layout = the layout
    .advice = Compare the output with the statement's sample, character for character, with its spaces and empty lines.
skill-extremes = large and unusual boards
    .advice = Try the failing input below, and very long, very wide and very small boards.
skill-result = showing the result only
    .advice = Run all the turns that are asked for, and print only the board after the last.
skill-random = the random world
    .advice = Make the world of the size that is asked for, with each cell alive with the probability that is given.
skill-struct = struct Casella, in C++
    .advice = Define the struct with just the statement's names, and keep the board in it.
note-part = Part “{ $part }”: { $summary }
cause-in-part = in the part “{ $part }”, { $cause }
note-no-casella = The statement asks for struct Casella {"{"} string e; int v; {"}"}, and the program does not define and use it.

## The class

column-mark = mark
mark-none = no mark yet
mark-out-of = mark: { $mark } out of { $top }
class-unmarked = it has not been marked yet
class-result-kept = { $name } keeps the earlier result, because { $cause }
class-provenance = marked on { $date }, with the tests of seed { $seed }
class-doubts = check these marks, since one fault may have cost several skills, or you marked earlier work: { $names }
class-too-large = the programs of a class may have { $mebibytes } MiB in all
class-file-too-large = a class's file may have { $mebibytes } MiB at most
class-file-cut = the class's file is cut short here
class-file-extra-row = this student is there twice, or is one more than the first line counts
class-comment = the teacher's comment
class-skills = skills
feedback-overridden = Your teacher has given this mark, in place of the sum of the skills.
feedback-tests = the tests

## Moodle's grading worksheet

worksheet-is-none = this is not Moodle's grading worksheet: { $problem }
worksheet-ragged = the row has { $found } cells, and the headings have { $expected }
worksheet-no-identifier = the row does not begin with an identifier such as "Participant 101"
worksheet-no-rows = it has no row of a student
worksheet-no-date = it has no column with the date of the last grade
worksheet-no-maximum = it has no grade with a maximum grade beside it; the assignment must be graded in points, and not on a scale
worksheet-other-class = no student of the worksheet is in this class; the worksheet and the submissions must come from the same assignment in Moodle
worksheet-lacking = To work on: { $skills }.
worksheet-filled = rows filled in: { $filled } of { $rows }
worksheet-unmarked = left as they were, because they have no mark: { $names }
worksheet-only-in-sheet = in the worksheet, but not in the class: { $names }
worksheet-only-in-class = in the class, but not in the worksheet: { $names }
worksheet-replaced = the worksheet had another grade or comment, which is replaced: { $names }
worksheet-other-names = filled in by Moodle's number, but the names differ, so check that the worksheet is this class's: { $names }

## The command line

cli-flag-for-one-part = this exercise has several parts, so --input, --args, --final and --cycle must be set for each part in its file
cli-exercise-extension = { $name } must end in .toml for the exercise, or in .pdf for its statement
cli-into-needs-submissions = --into adds a folder or a zip of submissions to a class, and not another class's file
cli-needs-class-file = --again and --student need a class's file; make one with -o class.marks
cli-worksheet-needs-output = --worksheet needs a .csv file to write, such as -o filled.csv
cli-class-has-notes = { $name } has marks or comments of yours, which would be lost; add to it with --into, or choose another name
cli-report-over-class = { $name } holds the class itself, so nothing else is written there; choose another name
cli-class-has-its-exercise = a class's file keeps its own exercise, and these flags would change it; to do so, mark the whole class --again
cli-class-changed = { $name } has been changed by another program meanwhile, so it is left as it is
cli-no-one-student = { $found } is not the number or the name of exactly one student of this class

## The Teach menu

menu-teach = Teach
do-set-exercise = Set the exercise…
    .tip = What programs are tested on and how they are marked, as a file to hand out
do-open-exercise = Open an exercise…
do-statement = Write the statement…
    .tip = A PDF with the rule, the input, the output and samples
do-cases = Write tests for a judge…
    .tip = Each input with its right output, named as Jutge.org wants them
do-late-zip = Add late work from a zip…
    .tip = Adds students to this class, or replaces their programs; your marks and comments stay
do-late-folder = Add late work from a folder…
do-class-exercise = This class's exercise…
    .tip = Changes the weights or the tests of this class
do-mark-again = Mark everyone again
    .tip = Runs every program again; your marks and comments stay
do-worksheet = Fill in Moodle's worksheet…
    .tip = Puts each mark and a short comment into the grading worksheet that you downloaded
do-feedback = Save the feedback…
    .tip = A zip with a page for each student; upload it to Moodle after the worksheet
do-report = Save a report…
    .tip = The whole class, as a page or as a table for a spreadsheet
do-exam = Make an exam…
    .tip = A different board for each student, on paper or as a Moodle quiz
path-open-exercise = Open an exercise
path-exercise = Save the exercise as
path-statement = Save the statement as
path-cases = Choose where to make the folder of tests
path-papers = Save the papers as
path-key = Save their key as
path-quiz = Save the quiz as
path-feedback = Save the feedback as
path-worksheet = Choose the grading worksheet that you downloaded from Moodle
path-filled = Save the filled worksheet as
path-workbook = A table for Excel or LibreOffice
path-class-file = A class with its marks
name-exercise = exercise
name-statement = statement
name-papers = exam
name-key = key
name-quiz = quiz
name-feedback = feedback
name-filled = { $name }-filled

## The exercise's form

exercise-open = Open…
exercise-save = Save as a file…
exercise-write = Save…
exercise-own-title = Title
exercise-sample-inside = The sample is inside the exercise.
exercise-part = Part
exercise-part-name = Name of the part
exercise-add-part = Add a part
exercise-remove-part = Remove this part
exercise-bare = The right output is only rows
exercise-marks = Marks
exercise-top-mark = Top mark
exercise-fresh-seed = A new class gets a new seed, so the students' file does not reveal its tests.
exercise-of-class = Other weights only change the marks. Other tests make Vivarium mark the class again.
exam-form-copies = Papers
exam-form-turns = Turns to work out
exam-form-size = Size of the board
exam-form-usual-size = the usual
exam-form-seed = Seed of the boards
exam-form-about = Each student gets a board of their own. One seed gives the same boards, on paper and in a quiz.
exam-form-papers = Save papers and key…
exam-form-quiz = Moodle quiz…

## A class's tab

class-busy = this class is being marked; wait for that, or cancel it
class-to-look-at = To look at: { $count }
class-marked = Marked: { $count }
class-mark-pending = Mark the rest ({ $count })
class-choose = Choose a student to see their program beside the board on which it fails.
class-own-mark = Your mark
class-own-comment = Your comment for the student
class-mark-outdated = You gave your mark to earlier work of this student.
class-lacks-many = It lacks { $count } skills, and one fault may have cost several of them. Check the mark.
class-keep-mark = Keep it
class-least-mark = The skills that are decided are worth { $mark }. Give the mark yourself, or another way in.
class-mark-student = Mark again
class-other-way = Another way in…
class-has-own-way = This program is given its input in a way of its own.
class-way-title = The way into the program of { $name }
class-usual-way = As everyone's
class-source = Source file
class-no-source = No program was found in this submission.
step-late = adding of late work
step-exercise = change of exercise
step-marking = marking
step-comment = comment
step-mark = change of mark
step-way = change of the way in
