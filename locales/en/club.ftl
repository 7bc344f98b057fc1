## A round and a series

quiz-votes = { $right ->
        [yes] ✅
       *[no] ▫️
    } { $option } — { $count } ({ $share })
unfit-no-dice = A best-play quiz needs a roll. Add one to the position: “dice 61”.
unfit-forced = That will not make a quiz: this roll leaves no choice. Take another.
unfit-close-plays = That will not make a quiz: the best two plays are nearly equal. Take another roll.
unfit-no-decision = That will not make a cube quiz: the side on roll cannot double here.
unfit-close-cube = That will not make a quiz: the cube decision is too close.
unfit-few-pips = That will not make a quiz: there are too few pips to choose among.
quiz-how = I cannot tell which quiz you want. For example: <code>/quiz play</code>, <code>/quiz cube long hard</code>, <code>/quiz 10</code>, <code>/quiz stop</code>, or a whole position.
quiz-no-cube = The cube is switched off in this chat. /settings brings it back.
vote-on-a-copy = This is a copy. Answers count only where the quiz was posted.
vote-repeated = You have already answered, { $right ->
        [yes] and you were right.
       *[no] and you were wrong. The first answer counts.
    }
inline-quizzed = That position is an open quiz
key-quiz-alike = One like it
quiz-nothing-to-stop = No round or series is running. <code>/daily off</code> stops the daily quiz.
series-length = A series has from 2 to { $most } questions: <code>/quiz 10</code>
series-is-on = A series is running. An admin can move it on, <code>/quiz next</code>, or end it: <code>/quiz stop</code>
series-begins = <b>A series!</b> Each question is open for up to { $seconds } seconds. The sooner the right answer, the more points. To end it early: <code>/quiz stop</code>
series-is-off = No series is running.
series-has-moved-on = The series has moved on already.
key-series-onward = { $open ->
        [yes] Show the answer (admin)
       *[no] Next question (admin)
    }
series-question = <b>Question { $number } of { $length }</b>
series-so-far = <b>After { $asked } of { $length }</b>
series-next = <i>The next comes in { $seconds } seconds.</i>
series-over = <b>The series is over</b>: { $asked } of { $length } played.
series-winner = 🏆 The winner: <b>{ $name }</b>, { n-points }.

## The week's end

week-title = <b>The week of { $first }–{ $last }</b>
week-place = { $medal } { $name }, { n-points }.
week-fastest = { $medal } Best in the speed rounds: <b>{ $name }</b>, { n-points }.
week-hardest =
    <b>The hardest question</b> came on { $day }: { $right } right of { $answered }.
    { $prompt } The answer: { $answer }.
week-hardest-title = The hardest question
week-head = right | points
top-place = { top-period }: no. { $rank } of { $players }, { n-points }
top-no-place = { top-period }: no answers
key-my-place = My place

## A club, from its admin's private chat

command-club = Run your club's quizzes in private
command-queue = The club's own queue of questions
daily-for-clubs = Your own questions: /queue. A series for an evening: <code>/quiz 10</code>
schedule-time = { $time } { $in_moscow ->
        [yes] Moscow time
       *[no] ({ $zone })
    }
key-daily-buttons = { $buttons ->
        [yes] Answer by buttons
       *[no] Answer by poll
    }
club-title = { $named ->
        [yes] “{ $title }”
       *[no] no. { $number }
    }
club-heading = <b>The club { $title }</b>
club-home =
    { $on ->
        [yes] The daily quiz comes at { $time }.
       *[no] The daily quiz is off.
    }
    Questions in its queue: { $queued }.
club-evening = In the club itself, <code>/quiz 10</code> starts a series, <code>/quiz 5 from queue</code> one of your own questions, and <code>/quiz stop</code> ends it.
club-none = Show me your club first: type /club in a group where you are an admin{ $channels ->
        [yes] , or make me an admin of your channel.
       *[no] .
    }
club-not-admin = I do not see you among this club's admins, so I show and change nothing. { $sees_admins ->
        [yes] For another club, type /club there.
       *[no] I see the admins only if I am made one too.
    }
club-claim = You are writing in the chat's name. Press the button so that I know you in private; then this message may be deleted.
club-in-private = { $has_text ->
        [yes] Everybody sees this here, so I have added and changed nothing. Send me the same in private, @{ $bot }.
       *[no] Send /club to me in private, @{ $bot }: this chat's schedule and queue are there, unseen by the members.
    }
club-added = I am in the channel { $title }, and will post nothing unasked; I need the right to post. Start its daily quiz here, by the button or with <code>/club weekdays at 9</code>
key-club-claim = I am an admin: set up in private
key-club-daily = Daily quiz
key-club-queue = Queue
key-club-league = League
key-club-back = ← Club

## The queue

queue-title =
    <b>The queue of { $title }</b>
    { $length ->
        [0] It is empty, so I make the daily questions.
       *[other] The daily quiz takes the first. When none is left, I make my own.
    }
queue-line = { $place }. { $kind } — { $answer }
queue-how = To add one: <code>/queue start dice 61 // a comment</code>, or send a position, an ID or a photo and press “Queue it”. With dice I ask for the play, with “double?” or “take?” about the cube, and otherwise for the count.
queue-item = <b>In the queue of { $title }: no. { $place } of { $length }</b>
queue-option = { $right ->
        [yes] ✅
       *[no] ▫️
    } { $option }
queue-comment-how = To set or replace the comment: <code>/queue { $place } // text</code>
queue-long-comment = The comment is over { $most } characters. Shorten it and send it again.
queue-attachment = { $is_picture ->
        [yes] I will read the board. Check it and press “Queue it”; a comment can follow.
       *[no] I will review the match. The summary will have a “Queue the blunders” button.
    }
queue-no-such = No question has that number: the queue holds { $length }.
queue-full = The queue is full at { $most } questions. Remove some: /queue
queue-has-it = That question is in the queue already.
queue-gone = That question is no longer in the queue.
queue-removed = Removed.
queue-no-review = Send me a match file first. Once it is reviewed, I can queue its blunders.
queue-blunders = { $added ->
        [0] That match has no new blunders.
       *[other] Blunders added from the match: { $added }.
    }{ $full ->
        [yes] {" "}The queue is full.
       *[no] {""}
    }
key-queue-add = Queue it
key-queue-match = + A match's blunders
key-queue-blunders = Queue the blunders
key-queue-first = ⏫ First
key-queue-up = 🔼 Sooner
key-queue-down = 🔽 Later
key-queue-remove = Remove

## Rounds of training, and the reminder

n-days = { $days } { $days ->
        [one] day
       *[other] days
    }
train-progress = <i>Question { $number } of { $length }</i>
train-summary = <b>The round is over: { $right } of { $length } right</b>
train-summary-time = A right answer took { $seconds } s on average.
train-summary-missed = Missed: { $kinds }. Those questions will come again.
train-summary-kind = { $kind } — { $count }
train-streak = 🔥 You have trained { n-days } in a row.
key-another-round = ▶ Another round
command-remind = A reminder to train
key-remind = { $on ->
        [yes] Remind me at this time
       *[no] No reminders
    }
remind-on = I will remind you at { $time } if you have not trained that day, and stop once you have let { $most } in a row pass. For another time: <code>/remind weekdays at 9</code>
remind-off = The reminder is off. To start it: <code>/remind at 7 pm</code>
remind-bad-time = I cannot read that time or zone, so nothing has changed. For example: <code>/remind 7 pm Europe/Berlin</code>
remind = Ten questions for today?{ $days ->
        [0] {""}
       *[other] {" "}Your streak is { n-days }.
    }{ $last ->
        [yes] {" "}This is the last reminder: I will not trouble you again.
       *[no] {""}
    }
