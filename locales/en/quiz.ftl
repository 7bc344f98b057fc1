## Questions. The reader is White.

quiz-kind = { $kind ->
        [play] Play
        [difference] Difference
        [after_play] After a play
        [plan] Plan
        [double] Double
        [take] Take
        [block] Block
       *[count] Pips
    }
quiz-level = { $level ->
        [0] Easy
        [2] Hard
       *[1] Medium
    }
quiz-kinds-explained = <i>“Difference” is who leads and by how much, “Plan” whether to run or wait for a shot, “Block” the loss behind a block in long nardy, and “Play” the best play.</i>
quiz-prompt = { $kind ->
        [play] White has rolled { $dice }. What is the play?
        [difference] By how many pips is White ahead or behind?
        [after_play] What is White's count after { $play }?
        [plan] Going by the race, should White run or keep contact?
        [double] White is on roll. Should White double?
        [take] Black has doubled. Should White take?
        [block] What share of a roll's pips does White lose behind the block?
       *[count] What is White's pip count?
    }
quiz-prompt-verdict = { $doubled ->
        [yes] Black has doubled. Was that right, and should White take?
       *[no] White is on roll. Should White double, and should Black take?
    }
quiz-option-verdict = { $double ->
        [yes] { $take ->
            [yes] Double, take
           *[no] Double, pass
        }
       *[no] { $take ->
            [yes] No double, take
           *[no] Too good, pass
        }
    }
quiz-option-difference = { $lead ->
        [1] ahead by { $pips }
        [0] level
       *[other] behind by { $pips }
    }
quiz-option-plan = { $yes ->
        [yes] Run
       *[no] Keep contact
    }
quiz-option-double = { $yes ->
        [yes] Double
       *[no] No double
    }
quiz-option-take = { $yes ->
        [yes] Take
       *[no] Pass
    }
quiz-side = { $dark ->
        [yes] { $common ->
            [yes] Black
           *[no] Black, in its own numbering,
        }
       *[no] White
    } has { n-pips }:
quiz-after-play = The play is simply taken off: <b>{ $sum }</b>.
quiz-plan = { $ahead ->
        [yes] White is ahead, and should run.
       *[no] White is behind, and needs contact.
    }
quiz-made = <i>In the game it was { $option }.</i>
quiz-you-are-white = You are White.
quiz-block = Of the 294 pips in the 36 rolls, { $usable } can be played: a loss of { $loss }%.

## In a chat

quiz-daily = <b>Daily quiz no. { $number }</b>. It stays open until the next one.
quiz-round = <b>A five-minute quiz</b>{ $group ->
        [yes] . The sooner the right answer, the more points.
       *[no] {""}
    }
quiz-closed = <b>The answer{ $number ->
        [0] {""}
       *[other] {" "}to no. { $number }
    }: { $answer }</b>
quiz-is-open = This position is an open quiz, so no hints. The explanation comes when it closes.
drill-is-open = This position is the open question of your training, so no hints. Answer it, or end the training: <code>/train stop</code>
quiz-round-is-open = A quiz is already open: see above. The next comes when it closes.
quiz-no-answers = Nobody answered.
quiz-no-solvers = No right answers out of { $answered }.
quiz-solvers = { $right } of { $answered } got it: { $names }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }.
key-another-quiz = Another quiz

## The schedule

daily-on =
    <b>The daily quiz comes at { $time }</b> { $in_moscow ->
        [yes] Moscow time
       *[no] ({ $zone })
    }. The next is { $days ->
        [0] today, { $next }
        [1] tomorrow, { $next }
       *[other] on { $next }
    }.
daily-off =
    <b>The daily quiz is off</b>
    To start it: <code>/{ $command } 19:00</code> for Moscow time, or with a zone: <code>/{ $command } 19:00 UTC+2</code>
daily-mix =
    { $every_day ->
        [yes] Every day.
       *[no] Days: { $days }.
    } { $games ->
        [long] Long nardy
        [both] Both games in turn
       *[short] Backgammon
    }, level “{ $level }”. { $every_kind ->
        [yes] Questions of every kind.
       *[no] Kinds: { $kinds }.
    }
daily-how = Change it with the buttons or in words: <code>/{ $command } weekdays at 7 pm Europe/Berlin</code>
daily-bad-time = I cannot read that time, so the schedule is unchanged. For example: <code>/{ $command } 19:00 Europe/Moscow</code>
daily-bad-zone = I do not understand “{ $zone }”, so the schedule is unchanged. If it is a zone, give its name or an offset: <code>/{ $command } 19:00 Europe/Berlin</code>, <code>/{ $command } 19:00 UTC+2</code>
daily-keep-one = Keep at least one day and one kind of question.
daily-games = { $games ->
        [long] Long nardy
        [both] Both in turn
       *[short] Backgammon
    }
key-daily = { $on ->
        [yes] Switch off
       *[no] Switch on
    }
weekday = { $day ->
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
        [6] Sun
       *[0] Mon
    }

## The league

n-points = { $points } { $points ->
        [one] point
       *[other] points
    }
top-period = { $period ->
        [month] Month
        [all] All time
       *[week] Week
    }
top-title = <b>The league, { $period ->
        [month] this month
        [all] all time
       *[week] this week
    }</b>
top-daily = <b>Daily quizzes</b>
top-rounds = <b>Speed rounds</b>
top-line = { $place }. { $name } — <b>{ $points }</b> ({ $right } of { $answered }){ $streak ->
        [0] {""}
        [1] {""}
       *[other] , streak { $streak }
    }
top-empty = Nobody yet.
top-rules = <i>A daily quiz is worth 10 points. A round is worth 10, one fewer for each 15 seconds, down to 5. Ties go to fewer wrong answers, then to whoever got there first. A streak is daily quizzes right in a row.</i>
top-winner = 🏆 Winner of the { $period ->
        [month] month
       *[week] week
    }: <b>{ $name }</b>, { n-points }.
key-export = Export as CSV
export = Quiz results. Answers in the file: { $answers }.
export-head = day | mode | kind | id | name | right | points
export-limit = The file was exported just now. Try again in ten minutes.

## Training

train-begins = Training. The clock starts when the board appears.
train-pips = <b>Pips</b> are the steps that the checkers still need to leave the board. It is one step from the last point of the home, two from the next, and so on. The steps of all the checkers are added up.
train-question = <b>{ $prompt }</b>{ $again ->
        [yes] {" "}You have seen this one before.
       *[no] {""}
    }
train-own-question = <b>{ $prompt }</b> This is from your own game, where you erred.
train-how = { $kind ->
        [play] Press a button or type the play.
        [count] Type the number.
        [after_play] Type the number.
        [difference] Type the number, with a minus if behind.
        [block] Type the per cent, to within 5.
       *[other] Press a button, or type the answer's number.
    }
train-reminder = I am waiting for your answer; that was not a miss. { $how } To finish, type “stop”.
train-right = ✅ Right: { $answer }.
train-time = Time: { $seconds } s.
train-wrong = ❌ <b>The answer is: { $answer }</b>
train-level = { $up ->
        [yes] Five in a row! A new level
       *[no] Back to an easier level
    }: “{ $level }”.
train-stopped = Training is over. Your progress: /stats
train-menu =
    <b>What shall we practise?</b>
    Choose a kind of question or a technique, and the game. Left to me, your misses and weak techniques come back at growing intervals.
train-any = Let the bot choose
technique = { $name ->
        [symmetric] Symmetry
        [broken] Broken cluster
        [shift] Shift
        [quadrant] Quadrant shift
        [centre] Centre
        [closed_board] Closed board
        [block] Known blocks
       *[mirror] Mirror
    }
key-train = Training
key-begin = ▶ Begin
key-skip = Skip
key-focus = Topic
key-stop = Stop
stats-empty = No answers yet. Start training: /train. Send a match file, and your PR will show here too.
stats-title = <b>Your training</b>
stats-head = Kind | asked | right | sec
stats-masters = { $skill ->
        [both] Masters count both sides in 8–15 s
       *[difference] They find the difference in 3–6 s
    }{ $timed ->
        [yes] , and you in { $own }
       *[no] {""}
    }.
chart-accuracy = Right answers, %
chart-seconds = Seconds an answer
