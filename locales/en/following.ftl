## Following a game

play-how = After “play”, write where each checker goes from and to, with a slash between. Several turns, up to { $most }, go on a line each. Or give the roll, such as <code>dice 31</code>, and the best plays come as buttons.
play-new = A new game. Send both sides' plays: <code>play { $play }</code>. If your opponent starts, press “Their roll”.
play-line = Line { $number }, “{ $piece }”:
play-unchanged = The position is unchanged.
play-unreadable = I cannot read the play “{ $piece }”. Write where a checker goes from and to, with a slash between. I also know { $game ->
        [long] {""}
       *[short] “bar”,{" "}
    }“off”, “double”, “take”, “pass” and “no move”.
play-cannot-double = There can be no double: the other side has the cube, or this is the Crawford game.
play-not-doubled = Nobody has offered the cube. First “play double”.
play-answer-first = First answer the cube: “play take” or “play pass”.
play-game-over = The game ended a turn earlier.
play-undone = The play is taken back.
change-undone = Undone: this is how it was.
landing-open = Point { $point } is open. Whether a checker reaches it depends on the roll.
landing-allowed = A checker may go to { $point }, for example like this: <code>{ $moves }</code>
landing-out-of-reach = <b>The rule of moving:</b> each die moves a checker exactly its number. With { $dice } no checker reaches point { $point }.
nothing-to-undo = There is nothing to undo.
not-your-game = This button is not from your current position. To go on from here, reply to the card with a play.
key-undo = ↩ Undo
key-next-game = { $mine ->
        [yes] Next: I start
       *[no] They start
    }
turn-play = { $who ->
        [me] You
       *[them] Your opponent
    } played { $play }.
turn-roll-play = { $dice }: { $who ->
        [me] you
       *[them] your opponent
    } played { $play }.
turn-no-move = { $who ->
        [me] You
       *[them] Your opponent
    } could not move.
turn-double = { $who ->
        [me] You
       *[them] Your opponent
    } doubled.
turn-take = { $who ->
        [me] You
       *[them] Your opponent
    } took.
turn-pass = { $who ->
        [me] You
       *[them] Your opponent
    } passed.
turn-mistake = { $blunder ->
        [yes] A blunder
       *[no] A mistake
    } that costs { $loss } of a point.
turn-better-play = <b>{ $best }</b> was better.
turn-instead = { $action ->
        [take] It was a <b>take</b>.
        [pass] It was a <b>pass</b>.
       *[wait] It was <b>no double</b>.
    }
turn-cashed = { $who ->
        [me] Either way they should double, and it is a pass. In case they do not,
       *[them] Either way you should double, and it is a pass. Without that double,
    } <b>{ $best }</b> was better.
game-over = <b>Game over: you { $won ->
        [yes] won
       *[no] lost
    } { $points } { $points ->
        [one] point
       *[other] points
    }{ $size ->
        [2] , a gammon
        [3] , a backgammon
       *[1] {""}
    }</b>
game-score = { $over ->
        [yes] The match ends
       *[no] The score is
    } { $mine }:{ $theirs }.
play-take-or-pass = { $mine ->
        [yes] First answer the cube: <b>take or pass?</b>
       *[no] First the answer to the cube: <b>did your opponent take or pass?</b>
    }
turn-missed-double = { $blunder ->
        [yes] A <b>double</b> was missed before the roll: a blunder that costs { $loss } of a point.
       *[no] A <b>double</b> was missed before the roll: a mistake that costs { $loss } of a point.
    }
