## Links

do-copy-link = Copy a link
    .tip = The link holds this whole world, and opens it in a browser
do-copy-frame = Copy a frame for a web page
    .tip = HTML that shows this world and its Run button in Moodle or a blog
do-set-site = Address for links…
    .tip = Where the browser's version of Vivarium is served
do-link-exercise = Link for students…
    .tip = Students copy the exercise's inputs and paste their program's output, with nothing installed
site-title = Address for links
site-how = A link opens the browser's version of Vivarium. Type the address at which your school or your group serves it. You are asked only once.
link-bad-site = { $text } is not a web address; it must begin with https:// or http://, and have no spaces
link-copied = copied a link of { $length } characters
link-copied-long = copied a link of { $length } characters; some chat and mail programs cut a link that long
link-frame-copied = copied the frame; paste it into the HTML of your page
link-failed = The link could not be opened
link-unknown = the address ends in something that is not a link of Vivarium, or that was cut short
link-cut-short = the link is cut short; ask for it again, and copy all of it
link-damaged = the link is damaged: some of its characters were changed or lost
link-newer = the link has version { $found }, and this Vivarium reads up to version { $known }; it needs a newer Vivarium
link-too-large-to-make = this is too large for a link, which may have { $limit } characters and hold { $size }; save it and send the file
link-too-large-to-open = the link is too large: it may have { $limit } characters and hold { $size }
link-is-an-exercise = the link holds an exercise and no world; paste it into Vivarium's window

## An exercise that came as a link

practice-how-to-set = The link shows students this exercise's inputs, and checks the output that they paste. It runs no program and records no mark.
practice-only-random = in this exercise the program makes up its own worlds, so there is no input to copy and no output to compare with
practice-untitled = Exercise
practice-tab = Input { $number }
practice-how = Copy an input, run your program on it, and paste what it prints.
practice-input = Input { $number } of { $count }
practice-previous = Previous input
practice-next = Next input
practice-right = Right ({ $count } so far)
practice-copy = copy the input
practice-copied = copied; give it to your program
practice-paste = Paste the output

## What a browser refuses

browser-storage-full = the browser's storage is full
browser-storage-blocked = the browser does not let this page store anything
browser-unreadable = the browser would not hand it over; it may be a folder
browser-no-copy = the browser did not let Vivarium copy; some allow that only on a page that is served over HTTPS
browser-download-too-large = in a browser a file may have { $size } at most; choose fewer turns, or use the desktop program
browser-needs-desktop = programs and classes need the desktop program, since a browser cannot build or run them
browser-rule-missing = if there is a rule file { $file }, open it first; { $problem }
