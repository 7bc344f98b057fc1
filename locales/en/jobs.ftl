## Slow work

job-progress =
    { $label }
    { $bar } { $percent }%
key-cancel-job = Cancel
job-done = Done.
job-cancelled = Cancelled.
job-is-over = That is already over.
job-not-yours = Only the person who asked for it can cancel it.
job-wait-for-yours = I am still busy with what you asked before. Wait for it or cancel it, then ask again.
job-busy = There is a long queue for this. Try again in a minute.
job-too-often = This is slow work, so I can take the next one in a couple of minutes.
job-timed-out = This was taking too long, so I stopped it. Try again later.
rollout-label = Playing the position out hundreds of times…

## Files

file-too-large = The file is too large: I take up to { $megabytes } MB.
files-too-large = Together the files are too large: I take up to { $megabytes } MB in one message. Send them a few at a time.
file-not-fetched = I could not download the file. Please send it again.
file-unsent = The file could not be sent. Ask again later; in a group, check that I may send files.

## A quiz on buttons

vote-right = ✅ Right!
vote-wrong = ❌ Not so. The explanation comes when the quiz closes.
vote-closed = This quiz is closed.
