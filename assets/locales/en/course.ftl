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
skill-turn = a turn inside the board
skill-edges = the edges
skill-species = the species
skill-rule = the rule's numbers
skill-stop = when to stop
skill-cases = several cases
skill-layout = the layout
skill-extremes = large and unusual boards
skill-result = showing the result only
skill-random = the random world
skill-struct = struct Casella, in C++
