## The house rules

house-rule = { $rule ->
        [cubeless] no cube
        [beavers] beavers
        [draws] draws
        [koks] koks
       *[cube] with the cube
    }
house-rules = Rules: { $rules }.
house-starter = { $who ->
        [me] { $opening ->
            [yes] You start
           *[no] I take it that you started
        }, so the last roll is theirs.
       *[them] { $opening ->
            [yes] They start
           *[no] I take it that they started
        }, so the last roll is yours.
    }
setting-rule = { $rule ->
        [draws] Draws
        [koks] Koks
       *[beavers] Beavers
    }
setting-no-rule = { $rule ->
        [draws] No draws
        [koks] No koks
       *[beavers] No beavers
    }
key-starter = { $mine ->
        [yes] I started
       *[no] They started
    }
key-with-cube = With a cube
key-beaver = Beaver
beavers-need-cube = Beavers need a cube, so both settings have changed.
offer-rules = { $game ->
        [long] Long nardy
       *[short] Backgammon
    }: { $rules }. Keep these rules for every position and game in this chat?
key-adopt-rules = Always play so
key-from-the-start = The starting position

## Options that cannot go together

clash-no-cube = “{ $piece }” and “{ $other }” cannot go together: either the game has a cube or it has none. Keep one of them.
clash-beavers = “{ $piece }” and “{ $other }” cannot go together: beavers are for money play only. Keep one of them.
clash-draw = “{ $piece }” and backgammon cannot go together: only long nardy has draws. Leave the rule out, or write “long”.
clash-no-koks = “{ $piece }” and backgammon cannot go together: it always has triple games. Leave the rule out, or write “long”.
error-only-last-roll = For the chances of a last roll, leave the side that has borne off one checker on its 1-point: <code>1 / 3:2 long draws</code>.
clash-opposites = “{ $piece }” and “{ $other }” contradict each other. Keep one of them.
game-clash = “{ $first }” and “{ $second }” cannot go together: { $rule ->
        [draws] only long nardy has draws
       *[beavers] beavers are for a single game with the cube
    }. Keep one of them.

## Chances and advice. $who is the side on roll, but in an answer the side that gives it.

draws = Draws: { $share }.
no-cube-off = You play with no cube. With one it would be:
answer-beaver = <b>Beaver: { $who ->
        [me] take, double at once and keep the cube
       *[them] they should take and double at once
    }</b>
why-beaver = { $who ->
        [me] With the cube they are the favourite, so a beaver pays.
       *[them] With the cube you are the favourite, so a beaver pays.
    }
why-beavered = { $who ->
        [me] They should beaver a double.
       *[them] If they double, beaver.
    }
why-draws-halved = Count a draw as half a win.
no-cube-drawn = <b>The cube changes nothing: it will be a draw</b>
verdict-draw = <b>It is most likely a draw</b>
equities-beaver = { double-title }, beaver | { $equity }
cost-no-beaver = A plain take loses { $loss }.
why-rarer = { $what ->
        [draw] Draws
        [won] Koks won
       *[lost] Koks lost
    }: { $first } after the first play and { $second } after the second.
reason-koks-won = Wins a koks more often: { $best } instead of { $other }.
reason-koks-lost = Loses a koks less often: { $best } instead of { $other }.
plan-save-koks = A koks threatens: first get off the head and out of the first quarter.
rules-cubeless = You play with no cube, so this is only a guide to the race.
rules-no-draws = The rules take no account of draws.

## In a game

turn-beaver = { $who ->
        [me] You
       *[them] Your opponent
    } beavered.
turn-missed-beaver = It was a <b>beaver</b>.
turn-instead-of-beaver = It was a <b>plain take</b>.
play-cannot-beaver = This game has no beavers. If it is for money and you have agreed on them, first write “beavers”.
play-no-cube = This game has no cube. If there is one after all, first write “with the cube”.
play-last-roll = <b>{ $mine ->
        [yes] You have a last roll. Did it bear everything off?
       *[no] Your opponent has a last roll. Did it bear everything off?
    }</b>
    { $throws ->
        [one] One roll of 36 draws.
       *[other] { $throws } rolls of 36 draw.
    } Press a button, or give the roll.
key-last-roll = { $draws ->
        [yes] Yes, a draw
       *[no] No
    }
game-drawn = <b>A draw: nobody scores</b>
game-last-roll = { $mine ->
        [yes] Your last roll
       *[no] { game-rival-subject }'s last roll
    }, { $dice }: { $draws ->
        [yes] all off.
       *[no] not enough for a draw.
    }
game-has-last-roll = { $mine ->
        [yes] You have the last roll.
       *[no] { game-rival-subject } has the last roll.
    }
game-beavered = { $mine ->
        [yes] You beavered, and hold the cube on { $value }.
       *[no] { game-rival-subject } beavered, and holds the cube on { $value }.
    }
game-leaving-level = <b>Stop at a draw?</b> The game will not count.
review-game-drawn = A draw
