## The commands that have no line in the help. A button that offers one of them still needs a label.

command-editor = Set up a position
command-export = Export the results
command-intro = What I can do
command-about = Who this bot is
command-mistakes = Mistakes in the match
command-rework = Practise the mistakes
command-start = Where to begin
command-stop = Stop
command-unremind = Stop reminding me
