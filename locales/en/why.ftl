command-why = Why this and not that
key-why = Why?
help-why = Why the best play or cube action beats another
help-play = The play to explain, such as "24/20"
help-against = The play to compare it with

## Two plays. $who is the side that plays.

why-title = <b>{ $dice }: { $level ->
        [yes] { $best } and { $other } are level
       *[no] { $best } beats { $other }
    }</b>
why-difference = The difference is { $loss }: { $size ->
        [level] less than the engine can tell, so play either
        [blunder] the other play is a blunder
        [error] the other play is an error
       *[small] very little
    }.
why-cashed = After either { $who ->
        [me] they should double, and it is a pass. The choice matters only if they do not.
       *[them] you should double, and it is a pass. The choice matters only if you do not.
    }
why-will-cash = After either { $who ->
        [me] you double
       *[them] they double
    } next turn, and it is a pass. So the difference in chances changes nothing.
why-cause-gammons = { $fewer ->
        [yes] The better play wins less often, but the gammons matter more
       *[no] The better play gains more in gammons than in wins
    }: it { $won ->
        [yes] wins
       *[no] loses
    } { $best } of games by a gammon, instead of { $other }.
why-cause-cube = { $alone ->
        [yes] The chances are close, and the difference comes from { $what ->
            [score] the cube and the score.
           *[cube] the cube.
        }
       *[no] { $what ->
            [score] The cube and the score make that dearer still.
           *[cube] The cube makes that dearer still.
        }
    }
why-their-numbers = The points are in their numbering.
why-bullet = • { $reason }
why-no-reason = I found no simple reason: the difference shows only in the chances.
why-concession = { $play } has a merit of its own, but it is not enough:
why-better-than-both = Better than both is <b>{ $play }</b>.
why-chances = { $who ->
        [me] Your chances
       *[them] Their chances
    }, by the engine's estimate:
why-head = Play | 1st | 2nd
why-rows = Wins | Gammons won | Gammons lost
why-picture = { $place }. { $play }
why-forced = There is no choice here, so there is nothing to compare.
why-unreadable = I cannot read the play “{ $piece }”. Write where a checker goes from and to, such as: <code>what if { $example }?</code>
why-needs-dice = That does not tell me the roll. Give it first, such as <code>dice 52</code>.

## A reason for a play, which is the subject of each sentence. $best is its figure and $other the other play's.

foe-has = { $who ->
        [me] them
       *[them] you
    }
reason-hit = { $best ->
        [1] Hits on the { $point }-point
       *[other] Also hits on the { $point }-point
    }, which costs { foe-has } { n-pips } and half a roll to enter.
reason-pips-taken = Hits the dearer checker: it takes away { $best } pips, not { $other }.
reason-shots = { $best ->
        [0] Leaves no shot, where the other play leaves { $other } of 36.
       *[other] Leaves fewer shots: { $best } of 36 instead of { $other }.
    }
reason-pointing-shots = Is less open to attack: { $best } rolls of 36 hit and make the point, instead of { $other }.
reason-blots = Leaves fewer blots within reach: { $best } instead of { $other }.
reason-entries = Makes it harder for { foe-has } to enter: { $best } rolls of 36 instead of { $other }.
reason-row = Has more points in a row before the other side's checkers: { $best } instead of { $other }.
reason-runners = { $best ->
        [0] Gets every back checker out of the other home, where the other play leaves { $other }.
       *[other] Gets a back checker out: { $best } left in the other home instead of { $other }.
    }
reason-lingerers = Does not run while behind in the race: { $best } left in the other home, not { $other }.
reason-builders = Prepares a new point (among { $range }): { $best } rolls of 36 make one next turn, instead of { $other }.
reason-anchor-makers = Prepares a good anchor (on { $range }): { $best } rolls of 36 make one, instead of { $other }.
reason-next-shots = Keeps the blots under fire: if they stay, { $best } rolls of 36 hit, instead of { $other }.
reason-buried = Keeps its checkers in play: { $best } on the two deepest points, not { $other }.
reason-stack = Unstacks: the tallest stack has { $best } instead of { $other }.
reason-forced-blots = Is safer a turn ahead: { $best } rolls of 36 force a blot, instead of { $other }.
reason-points-to-clear = Has fewer points left to clear: { $best } instead of { $other }.
reason-borne-off = Bears off more: { $best } off in all, not { $other }.
reason-outside = Brings more checkers home: { $best } left outside instead of { $other }.
reason-pips-to-home = Spends no pips inside the home: { $best } are left to bring everything in, not { $other }.
reason-crossings = Gets home sooner: { $best } crossovers left instead of { $other }.
reason-spread = Spreads its checkers better: { $best } home points occupied instead of { $other }.
reason-finishers = Takes everything off more often next turn: { $best } rolls of 36 instead of { $other }.
reason-gammon-savers = Gets the first checker off more often next turn: { $best } rolls of 36 instead of { $other }.
reason-their-pips = Blocks { foe-has } more: { $best } of the 294 pips in all rolls can be played, not { $other }.
reason-own-pips = Keeps more moves for itself: { $best } of the 294 pips in all rolls can be played, not { $other }.
reason-head = Takes a checker off the head: { $best } left there, not { $other }.
reason-their-head-throws = Makes it harder for { foe-has } to leave the head: { $best } rolls of 36 instead of { $other }.
reason-own-head-throws = Keeps its ways off the head: { $best } rolls of 36 instead of { $other }.
reason-points-in-the-way = Holds more points in the other side's way: { $best } instead of { $other }.
reason-waiting = Gets a checker past the block: { $best } left behind it instead of { $other }.
reason-row-makers = Prepares to lengthen the block: { $best } rolls of 36 do, instead of { $other }.
reason-their-row-makers = Makes it harder for { foe-has } to lengthen the block: { $best } rolls of 36 instead of { $other }.
takes-point = { $new ->
        [yes] Takes
       *[no] Keeps
    }
rival-point = { $rival ->
        [0] {""}
       *[other] , which is worth more than the { $rival }-point
    }
reason-home-point = { takes-point } the { $point }-point{ $more ->
        [yes] : { $best } home points closed, not { $other }
       *[no] { rival-point }
    }.
reason-anchor = { takes-point } the anchor on the { $point }-point{ $rival ->
        [0] , where the back checkers cannot be hit
       *[other] , a better one than on the { $rival }-point
    }.
reason-point = { takes-point } the { $point }-point{ $rival ->
        [0] , in the other side's way
       *[other] { rival-point }
    }.
reason-claim = { takes-point } point { $point }, on which { $who ->
        [me] they
       *[them] you
    } could otherwise land with { $throws } rolls of 36.
reason-their-escapes = Holds the back checkers better: { $best } rolls of 36 get one past the { $point }-point, instead of { $other }.
reason-own-escapes = Prepares to escape: { $best } rolls of 36 will get a back checker past the { $point }-point, instead of { $other }.
reason-keeps-contact = Keeps contact: in a plain race it would trail by { n-pips }.
reason-breaks-contact = Breaks contact with a lead of { n-pips }: the rest is a race.
reason-gammons-won = Wins more gammons: { $best } instead of { $other }.
reason-gammons-lost = Loses fewer gammons: { $best } instead of { $other }.

## The case for a cube decision. $who is the doubler.

asset-attack = { $who ->
        [me] They are on the bar against your
       *[them] You are on the bar against their
    } { $points } closed points.
asset-row = { $who ->
        [me] Their checkers are behind your
       *[them] Your checkers are behind their
    } { $game ->
        [long] block
       *[short] prime
    } of { $points } points.
asset-race = { $who ->
        [me] You lead
       *[them] You trail
    } the race by { n-pips }.
doubler-has = { $who ->
        [me] You have
       *[them] They have
    }
why-window = The doubling window here runs from about { $bottom } to { $top } wins: below it is too early, and above it is a pass. { doubler-has } { $win }.
why-cash-point = It is a pass from about { $top } wins for the doubler. { doubler-has } { $win }.
why-gammon-cost = Gammons ({ $gammon } of games) cost the taker: without them { $without } wins would do, and with them a take needs { $with }.
why-market = { $losers ->
        [0] None of the 1,296 exchanges of rolls leads to a pass.
       *[other] After { $losers } of the 1,296 exchanges of rolls ({ $share }) { $who ->
                [me] it will be too late to double: they will pass.
               *[them] they will have lost their market: you will pass.
            } { $doubles ->
                [yes] So there is no time to wait.
               *[no] But doubling still risks more.
            }
    }
why-money = { $same ->
        [yes] For money the decision is the same
       *[no] For money the decision is different: { $action }
    }. There a take needs { $money } wins, and at this score { $here }.
why-away = You need { $mine } more to win the match, and they need { $theirs }.
why-recube = { $who ->
        [me] After a take they redouble at once, with nothing to lose, while extra points and gammons are no use to you.
       *[them] After a take redouble at once: you have nothing to lose, while extra points and gammons are no use to them.
    }
why-decides-match = After a take this game decides the match, and gammons no longer count.
why-taker-finishes = { $who ->
        [me] After a take a win gives them the match, so they have no use for the cube or for gammons.
       *[them] After a take a win gives you the match, so you have no use for the cube or for gammons.
    }
why-gammon-finishes = After a take a gammon gives { $who ->
        [me] you
       *[them] them
    } the match.
why-match-chances = Your chance in the match: { $no } with no double, { $take } after a take, { $pass } after a pass.
