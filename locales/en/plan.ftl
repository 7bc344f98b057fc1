## Where the writer stands. $rider is what the engine adds to the pips.

verdict-ahead = <b>You lead by { n-pips }{ $rider ->
        [run] : run
        [early] , but it is too early to run
        [worse] , but your position is worse
       *[none] {""}
    }</b>
verdict-behind = <b>You trail by { n-pips }{ $rider ->
        [hold] { $game ->
                [long] : get in their way
               *[short] : keep contact
            }
        [late] , but it is too late to wait for a shot
        [better] , but your position is better
       *[none] {""}
    }</b>
verdict-even = <b>{ $pips ->
        [0] The counts are level
       *[other] With the roll, the race is even
    }{ $rider ->
        [better] , but your position is better
        [worse] , but your position is worse
       *[none] {""}
    }</b>
verdict-turn = <b>{ $pips ->
        [0] The counts are level
       *[other] The counts are almost level
    }, but { $first ->
        [yes] you roll first
       *[no] they roll first
    }</b>
verdict-block = <b>With the block counted, { $verdict ->
        [ahead] you lead by { $rolls } rolls
        [behind] you trail by { $rolls } rolls
       *[even] the race is even
    }</b>
verdict-rolls = <b>Count rolls, not pips: { $favourite ->
        [yes] you are the favourite
       *[no] they are the favourite
    }</b>
mean-rolls = On average you need { $mine } rolls and they need { $theirs }, and { $first ->
        [yes] you roll first
       *[no] they roll first
    }.

## The kind of position, and the plan

position-kind = { $kind ->
        [opening] Opening
        [holding] Holding game
        [blitz] Blitz
        [prime] Priming game
        [primes] Prime against prime
        [back_game] Back game
        [containing] Late hit
        [bear_off_contact] Bearing off against contact
        [saving_gammon] Saving the gammon
        [race] Race
        [bear_off] Bear-off
        [head] Early game
        [points] Fight for points
        [block] Block
       *[middle] Middle game
    }
position-against-anchor = Playing against an anchor
plan-line = <i>{ $kind }.</i> { $plan }
n-throws = { $throws } { $throws ->
        [one] roll
       *[other] rolls
    } of 36
plan-bear-in = No contact: bring your checkers in without spending pips on the low points.
plan-bear-off = Bear off, and when you cannot, fill the empty points.
plan-finish = { $throws ->
        [36] Any roll takes everything off.
        [0] No roll takes everything off.
       *[other] Everything comes off with { n-throws }.
    }
plan-save-gammon = The game is all but lost. Bring your checkers home, spend no pips inside it, and get one off.
plan-save-backgammon = A backgammon threatens: first get out of their home.
plan-risk-gammon = A late shot is the only chance. The back checkers stay for now; bring the rest home.
plan-shut-out = Their board is closed: you cannot enter until they open a point.
plan-enter = You must enter first, which you do with { n-throws }.
plan-enter-and-anchor = You are under attack. Enter ({ n-throws }) and anchor on any point.
plan-enter-and-save = The game is all but lost. Enter ({ n-throws }) and save the gammon.
plan-five-points = Fight for both five-points, yours and theirs.
plan-develop = Make points in your board and in front of it, in a row if you can.
plan-hit = Hitting comes first: the best play hits with { $throws } rolls of 36.
plan-escape = Bring the back checkers round: the less contact, the safer your lead.
plan-leave-later = Leave the anchor on the { $point }-point with a good roll, both checkers at once if you can. Until then, build your board.
plan-come-home = Your back checkers are out. Bring everything home, clearing points from the rear.
plan-clear = Clear points from the rear, now the { $point }-point. Safety comes before speed.
plan-hold-anchor = Hold the anchor on the { $point }-point, build your board and wait for a shot.
plan-make-anchor = Make an anchor with the back checkers and build your board.
plan-linger = Do not hurry the back checkers: build your board and wait for a shot.
plan-leave = A shot is unlikely now: bring the back checkers out.
plan-contain = Make points in a row and keep their back checkers in.
plan-trap = They have borne checkers off, so the one you hit must not get away: prime it and close your board.
plan-attack = They are on the bar against { $closed } closed points. Do not let them anchor: close the { $point }-point{ $back ->
        [yes] {" "}and bring your back checkers out
       *[no] {""}
    }.
plan-closed-board = Your board is closed and they cannot enter. Bring the other checkers round at leisure.
plan-keep-prime = You have { $length } points in a row before their checkers. Keep the prime and move your spare checkers.
plan-behind-prime = You face { $length } points in a row. Anchor, or step up to the edge of the prime, from where you can leap it.
plan-primes = You have { $mine } points in a row and they have { $theirs }. Whoever breaks first loses: save your spare moves and bring the back checkers to the edge.
plan-back-game = Hold both anchors, on { $first } and { $second }: your chance is a late shot. It needs a strong board, so do not bury checkers.
plan-against-back-game = They hold two anchors and wait for a shot. Clear points from the rear, and hit no more checkers than you must: that gives them time.
plan-leave-head = { $checkers } checkers are still on the head. Take one off every turn, and take points before they do.
plan-slip = Get the rear checkers through before a block closes.
plan-build-block = Hold points in their way and join them into a block.
plan-hold-block = You have { $length } points in a row. Bring your spare checkers home first and take the block down last.
plan-behind-block = { $stacks ->
        [1] You are behind a block: get checkers through when you can.
       *[other] You are behind a block. Do not pile up in one stack: several stacks play more numbers.
    }
plan-go-home = The way home is clear: bring your checkers in.
