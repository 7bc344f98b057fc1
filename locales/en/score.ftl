## A score with no position

command-score = The take point and match chances at a score
score-usage = Give the score, such as <code>/score 2-away 4-away</code> or <code>/score 3-1 to 5</code>. The first number is yours.
score-too-long = My table ends at 25 points to go. In so long a match, decide as for money.
score-title = <b>Your chance in the match: { $chance }</b>
score-take-point = { $who ->
        [me] To take their { double-word } you need
       *[them] To take your { double-word } they need
    } <b>{ $live }</b> wins{ $same ->
        [yes] {""}
       *[no] {" "}({ $dead } with no time left to redouble)
    }.
score-for-money = For money the take point is { $money }. These leave out gammons, which raise them.
score-no-doubles = { $crawford ->
        [yes] This is the Crawford game, so nobody may double.
       *[no] There will be no more doubles in this game.
    }
score-after = Your chance after this game{ $cube ->
        [1] {""}
       *[other] , with the cube on { $cube }
    }:
score-results = Gammon won | Win | Loss | Gammon lost
score-source = { $game ->
        [short] { $cube ->
                [yes] By the Kazaross-XG2 table, for equal players.
               *[no] By a computed table for play with no cube, for equal players.
            }
       *[long] By a computed table for long nardy, for equal players.
    }

## One position at other scores. $who is the side on roll, and $mine and $theirs are the points still needed.

key-scores = At other scores
scores-title = <b>{ $who ->
        [me] Should you double
       *[them] Should they double
    } at other scores?</b>
scores-head = Away | Centred | On { $cube }
scores-row = { $mine ->
        [0] Money
       *[other] { $mine } and { $theirs }
    }{ $own ->
        [yes] {" "}←
       *[no] {""}
    }
scores-cell = { $action ->
        [no] no
        [take] take
        [pass] pass
        [good] good
       *[none] —
    }
scores-legend =
    Each row has the points that you and they still need. The columns have the cube in the centre, and on { $cube } on { $who ->
        [me] your
       *[them] their
    } side.
    “Take” and “pass” mean a double, and its right answer. “No” is no double, “good” is too good to double, and a dash is a cube of no use.
