## Counts and the verdict. $who is "me" for the writer and "them" for the opponent.

n-pips = { $pips } { $pips ->
        [one] pip
       *[other] pips
    }
counts-title = <b>Pips: you { $mine }, opponent { $theirs }</b>
counts = Pips: you { $mine }, opponent { $theirs }.
one-side =
    <b>{ n-pips }</b>
    That is one side. Add the opponent's checkers after a “/” and I will compare them.
gap = The gap is { n-pips }: { $percent }%, or { $rolls } rolls.
roll-worth = With { $who ->
        [me] your roll (+{ $worth })
       *[them] their roll (−{ $worth })
    }, your lead is { $effective }.
verdict-ahead = <b>You lead by { n-pips }{ $kind ->
        [race] {""}
       *[other] : run
    }</b>
verdict-behind = <b>You trail by { n-pips }{ $kind ->
        [short] : keep contact
        [long] : get in their way
       *[race] {""}
    }</b>
verdict-even = <b>{ $pips ->
        [0] The counts are level: an even race
       *[other] With the roll, the race is even
    }</b>
verdict-block = <b>With the block counted, { $verdict ->
        [ahead] you lead by { $rolls } rolls
        [behind] you trail by { $rolls } rolls
       *[even] the race is even
    }</b>
plan-block = { $who ->
        [me] You are behind a block: wait in several stacks and get checkers through when you can.
       *[them] They are behind a block: bring your spare checkers home first and take the block down last.
    }
plan-bear-in = No contact: bring your checkers in without spending pips on the low points.
plan-bear-off = No contact: bear off, and fill empty points with the other moves.
plan-enter = Enter from the bar first, then bring the back checkers out.
plan-escape = Bring the back checkers round, leave no blots and keep it simple.
plan-clear = Come home without blots, clearing points from the rear.
plan-develop = Contact will decide it: make good points and hit when it pays.
plan-hold-anchor = Hold the anchor on the { $point }-point, build your board and wait for a shot.
plan-make-anchor = Make an anchor with the back checkers, build your board and wait for a shot.
plan-linger = Do not hurry the last checker: build your board and wait for a shot.
plan-contain = Build a prime and keep their back checkers in.
plan-leave-head = Get checkers off the head and take points before they do.
plan-slip = Get the rear checkers through before a block closes.
plan-build-block = Hold points in their way and join them into a block.
plan-go-home = Nothing is in your way any more: go home.

## Wastage

waste = { $who ->
        [me] You
       *[them] Opponent
    }: { $cause }.
waste-effective = { $who ->
        [me] You
       *[them] Opponent
    }: { $pips } effective pips, { $wasted } wasted: { $cause }.
waste-even = an even spread, with no extra wastage
waste-few = few checkers, so pips are lost on the last roll
waste-stacks = pips are lost to stacks on low points ({ $stacks })
waste-gaps = pips are lost to gaps ({ $gaps })
waste-both = pips are lost to stacks ({ $stacks }) and gaps ({ $gaps })

## Rules of thumb

rules-brief = By the 8-9-12 rule of thumb: { $lead }% of the larger count, { $advice }. Kleinman gives you { $win }.
rules-brief-classic = Of the smaller count it is { $lead }%: { $advice }.
rules-short-race = Rules that use raw pips are poor in a short race.
rules-title = <b>Rules to use at the board</b>: { $who ->
        [me] should you double
       *[them] should the opponent double
    }
rules-truth = The right decision is <b>{ $advice }</b>.
rules-money-only = The rules are for money play and know nothing of the score.
rules-no-cube = The other side has the cube, so this only sizes up the race.
rules-need-board = Four more rules need the checkers.
rules-need-race = Race rules hold only without contact. For this position's cube decision: /cube
rule-verdict = <b>{ $name }</b>: { $advice }{ $differs ->
        [yes] {" "}⚠️ differs from the right one
       *[no] {""}
    }
rule-8-9-12-name = 8-9-12
rule-8-9-12 = ({ $theirs } − { $mine }) / { $theirs } = { $figure }%. Double from 8, redouble from 9, take up to 12.
rule-8-9-12-classic-name = 8-9-12 of the smaller count
rule-8-9-12-classic = ({ $theirs } − { $mine }) / { $mine } = { $figure }%. The same thresholds.
rule-kleinman-name = Kleinman
rule-kleinman = (difference + 4)² / (sum − 4) = { $figure }, a chance of { $win }. Double from 0.5, redouble from 0.7, take up to 1.2.
rule-trice-name = Trice
rule-trice = { $theirs } − { $mine } = { $figure }. At this length, double from { $double }, redouble from { $redouble }, take up to { $take }.
rule-keith-name = Keith
rule-keith = Adjusted, with a seventh for the roll: { $mine } − { $theirs } = { $figure }. Double up to 4, redouble up to 3, take from 2.
rule-isight-name = iSight
rule-isight = Adjusted: 80 − { $mine }/3 + 2 × ({ $theirs } − { $mine }) = { $figure }. Double from 68, redouble from 70, take up to 76.
rule-thorp-name = Thorp
rule-thorp = Adjusted: { $theirs } − { $mine } = { $figure }. Double from −2, redouble from −1, take up to 2.
rule-ward-name = Ward
rule-ward = Adjusted: { $theirs } − { $mine } = { $figure }. Double from −2, redouble from −1, take up to { $take }.

## The cube. Here $who is the side on roll, and $again marks a redouble.

double-word = { $again ->
        [yes] redouble
       *[no] double
    }
double-title = { $again ->
        [yes] Redouble
       *[no] Double
    }
action = { $action ->
        [take] { double-word }, take
        [pass] { double-word }, pass
        [good] too good to { double-word }
       *[no] no { double-word }
    }
advice-no = <b>No { double-word }: { $who ->
        [me] leave the cube alone
       *[them] they should leave the cube alone
    }</b>
advice-take = <b>{ double-title }, take: { $who ->
        [me] turn the cube, and they should accept
       *[them] they should turn the cube, and you accept
    }</b>
advice-pass = <b>{ double-title }, pass: { $who ->
        [me] turn the cube, and they should give up
       *[them] they should turn the cube, and you give up
    }</b>
advice-good = <b>Too good to { double-word }: { $who ->
        [me] play on for a gammon
       *[them] they should play on for a gammon; pass if doubled
    }</b>
answer = <b>{ $take ->
        [yes] Take: { $who ->
                [me] accept the cube
               *[them] they should accept the cube
            }
       *[no] Pass: { $who ->
                [me] refuse the cube
               *[them] they should refuse the cube
            }
    }</b>
no-cube-crawford = <b>The Crawford game: nobody may double</b>
no-cube-theirs = <b>{ $who ->
        [me] They have the cube: you may not double
       *[them] You have the cube: they may not double
    }</b>
no-cube-dead = <b>The cube is dead: { $who ->
        [me] a win already gives you the match
       *[them] a win already gives them the match
    }</b>
taker = { $who ->
        [me] They win
       *[them] You win
    }
why-no-edge = There is no advantage to double on.
why-wait = { $close ->
        [yes] It is close, but waiting is a little better.
       *[no] There is an advantage, but it is too early to give up the cube.
    }
why-early = The double was early: taking pays here.
why-too-good = A gammon in { $gammon } of games brings more than the sure point after a pass.
why-post-crawford = After the Crawford game the trailer doubles at once, with nothing to lose.
why-free-drop = The leader has a free drop: the point does not shorten the trailer's way.
why-take-gammons = { taker } { $takes }: enough even with the gammons.
why-pass-gammons = { taker } { $takes }, but { $gammon } gammons make a take too dear.
why-take-point = { taker } { $takes }, and a take needs about { $needs }{ $close ->
        [yes] ; what owning the cube is worth here decides it
       *[no] {""}
    }.
asset-attack = A checker is on the bar against { $points } closed points.
asset-row = A { $game ->
        [long] block
       *[short] prime
    } of { $points } points holds the back checkers.
asset-race = The lead in the race is { n-pips }.
chances = Your winning chance: { $win } ({ $source ->
        [exact] exact
        [ordinary] an estimate for an ordinary spread
        [quick] the engine's quick estimate
       *[engine] the engine's estimate
    }).
gammons = Gammons: yours { $mine }, theirs { $theirs }.
mars-danger = A mars is a real danger: hurry home and bear one off.
equities-title = Equity { $who ->
        [me] for you
       *[them] for the opponent
    }, in points at the present cube:
equities =
    No { double-word } | { $no }
    { double-title }, take | { $take }
    { double-title }, pass | { $pass }
costs = The cost of a mistake: { $double ->
        [yes] not doubling
       *[no] doubling
    } { $doubling }, { $take ->
        [yes] passing
       *[no] taking
    } { $taking }.
take-point = At this score a take with no gammons needs { $dead }{ $recube ->
        [yes] , or about { $live } with the recube
       *[no] {""}
    }.
margin = With { n-pips } fewer { $who ->
        [me] for you
       *[them] for them
    }: { $advice }.
margin-none = The decision holds within { $pips } pips.
rollout-chances = Games played out: { $games }. Your winning chance: { $win } ± { $margin }.

## Plays

play-bar = bar
play-off = off
plays-best = <b>{ $who ->
        [me] Your
       *[them] Their
    } { $forced ->
        [yes] only
       *[no] best
    } play with { $dice }: { $play }</b>
plays-none = <b>{ $who ->
        [me] You
       *[them] They
    } cannot move with { $dice }</b>
plays-chances = Your winning chance after it: { $win } (the engine's { $quick ->
        [yes] quick estimate
       *[no] estimate
    }).
plays-other = { $place }. <code>{ $play }</code> loses { $loss }
plays-rest = And { $count } more, none better than these.
play-mistake = { $blunder ->
        [yes] A blunder
       *[no] A mistake
    } that costs { $loss } of a point. Better: <b>{ $best }</b>.
rollout-plays =
    <b>The best play by rollout: { $play }</b>
    Games played out for each: { $games }. Equity:
rollout-play = { $place }. <code>{ $play }</code> { $equity } ± { $margin }

## On the picture

board-player = { $mine ->
        [yes] You
       *[no] Opponent
    } · { $pips }
board-colour = { $dark ->
        [yes] Black
       *[no] White
    }
board-turn = { $doubled ->
        [yes] doubles
       *[no] on roll
    }
board-score = { $mine } : { $theirs } to { $length }
board-crawford = Crawford
board-jacoby = Jacoby rule
board-game = { $game ->
        [long] long nardy
       *[short] backgammon
    }
diagram-player = { $name }{ $bar ->
        [0] {""}
       *[other] , { $bar } on the bar
    }{ $off ->
        [0] {""}
       *[other] , { $off } off
    }{ $turn ->
        [yes] {" "}← on roll
       *[no] {""}
    }
