## Counts and the verdict. $who is "me" for the writer and "them" for the opponent.

n-pips = { $pips } { $pips ->
        [one] pip
       *[other] pips
    }
counts-title = <b>Pips: you { $mine }, opponent { $theirs }</b>
counts = Pips: you { $mine }, opponent { $theirs }.
counts-turn = { $who ->
        [me] You are on roll.
       *[them] They are on roll.
    }
one-side =
    <b>{ n-pips }</b>
    That is one side. Add the opponent's checkers after a “/” and I will compare them.
gap = The gap is { n-pips }: { $percent }%, or { $rolls } rolls.
roll-worth = { $who ->
        [me] Your
       *[them] Their
    } turn is worth { $worth } more, and with it { $lead ->
        [1] you lead by { $pips }
        [0] the race is level
       *[other] you trail by { $pips }
    }.

## Wastage

waste = { $who ->
        [me] You have
       *[them] They have
    } { $cause ->
        [few] few checkers left
        [gaps] { $count ->
                [1] a gap on
               *[other] gaps on
            } { $points }
        [stacks] { $count ->
                [1] a stack on
               *[other] stacks on
            } { $points }
       *[even] an even spread
    }: with wastage that is { $effective } pips instead of { $pips }.

## Rules of thumb

rules-brief = By the 8-9-12 rule { $who ->
        [me] your
       *[them] their
    } lead is { $lead }%: { $advice }.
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
advice-no = <b>No { double-word }: { $cause ->
        [edge] { $who ->
                [me] you have
               *[them] they have
            } no advantage
        [score] the score is against it
       *[early] { $who ->
                [me] it is too early
               *[them] it is too early for them
            }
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
why-wait = { $who ->
        [me] Double here
       *[them] They should double
    } from about { $from } wins.
why-early = { $who ->
        [me] Your
       *[them] Their
    } double was { $behind ->
        [yes] made with no edge
       *[no] early
    }.
why-too-good = A gammon comes in { $gammon } of games: playing on is worth more than the point.
why-post-crawford = After the Crawford game the trailer doubles at once, with nothing to lose.
why-free-drop = The leader has a free drop: the point does not shorten the trailer's way.
why-pass-gammons = { $who ->
        [me] Their
       *[them] Your
    } wins would do, but there are too many gammons: { $gammon }. With them a take needs { $needs }.
why-take-point = { $who ->
        [me] They win { $wins }, and a
       *[them] A
    } take needs { $take ->
        [yes] only { $needs }
       *[no] { $needs }
    }.
why-dead-take-point = { why-take-point } There will be no redouble.
why-level-take = Take and pass are all but level: the take point here is just about { $needs }.
why-close-double = It is close, but waiting is a little better.
why-score = { $who ->
        [me] You lead the match, so double
       *[them] They lead the match, so they should double
    } only from { $from } wins.
why-nothing-to-play-on = Playing on for a gammon adds next to nothing: take the point.
why-last-roll = This is the last roll: there is no later chance to double, so a small edge is enough.
why-two-away = Both need two points: a double risks nothing, and waiting does.
match-chances = <b>Your chance in the match: { $win }</b>
chances = Your winning chance: { $win } ({ $source ->
        [exact] exact
        [ordinary] an estimate for an ordinary spread
        [quick] the engine's quick estimate
       *[engine] the engine's estimate
    }).
gammons = Gammons: yours { $mine }, theirs { $theirs }.
backgammons = Backgammons: yours { $mine }, theirs { $theirs }.
equities-title = { $who ->
        [me] Your
       *[them] Their
    } equity:
equities =
    No { double-word } | { $no }
    { double-title }, take | { $take }
    { double-title }, pass | { $pass }
cost-doubling = { $double ->
        [yes] Not doubling
       *[no] Doubling
    } loses { $loss }.
cost-taking = { $take ->
        [yes] Passing
       *[no] Taking
    } loses { $loss }.
take-point = With no gammons, a take at this score needs { $needs } wins.
margin = With { n-pips } fewer { $who ->
        [me] for you
       *[them] for them
    }: { $advice }.
margin-none = The decision holds within { $pips } pips.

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
plays-other-level = { $place }. <code>{ $play }</code> is as good
plays-other-cubeless = { $place }. <code>{ $play }</code> loses { $loss } without the cube
plays-other-better-cubeless = { $place }. <code>{ $play }</code> gains { $gain } without the cube
plays-will-cash = { $who ->
        [me] You will almost surely double next
       *[them] They will almost surely double next
    }, and it is a pass. So close plays are compared without the cube.
plays-cashed = { $who ->
        [me] Even after it they should double, and it is a pass. This one is best in case they do not.
       *[them] Even after it you should double, and it is a pass.
    }
plays-reason = <i>Why not { $other }?</i> { $reason }
plays-rest = And { $count } more, { $weaker ->
        [yes] all weaker
       *[no] weaker or level
    }.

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
