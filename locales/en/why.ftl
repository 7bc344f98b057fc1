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
        [traded] one play wins more often, the other does better in gammons, and it comes out even
        [blunder] { $play } is a blunder
        [error] { $play } is an error
       *[small] very little
    }.
why-decided = { $won ->
        [yes] You have all but won
       *[no] You have all but lost
    }{ $gammon ->
        [sure] , and it is a gammon after either play.
        [open] , and a gammon is about as likely after either play.
       *[none] , and there is no gammon, so the choice changes nothing.
    }
why-cashed = After either { $who ->
        [me] they can double, and it is a pass.
       *[them] you can double, and it is a pass.
    }
why-will-cash = After either { $who ->
        [me] you will almost surely double
       *[them] they will almost surely double
    }, and it is a pass.
why-cube-evens = With the cube these plays are worth almost the same.
why-cubeless = Without the cube the first play is better by { $loss }.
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
why-no-reason = { $small ->
        [yes] Nothing of substance sets these plays apart, and either will do.
       *[no] I found no simple reason: the difference shows only in the chances.
    }
why-plan = <i>{ $plan }</i>
why-concession = { $play } { $what ->
        [hit] hits on the { $point }-point
        [new_anchor] anchors on the { $point }-point
        [anchor] keeps the anchor on the { $point }-point
        [new_point] takes point { $point }
        [shots] leaves fewer shots, { $its } of 36 against { $best }
        [head] takes a checker off the head
       *[point] keeps point { $point }
    }, but that is not enough.
why-equal = { $play } is almost as good.
why-equals = { $first } and { $second } are almost as good.
why-shared = They share one idea: { $idea ->
        [hit] the hit on the { $point }-point
        [second_hit] the second hit
        [break_contact] { $right ->
                [yes] they break contact
               *[no] they keep contact
            }
        [leave_anchor] { $right ->
                [yes] they leave the anchor
               *[no] they keep the anchor on the { $point }-point
            }
        [run] { $right ->
                [yes] a back checker gets out
               *[no] the back checkers do not run
            }
        [run_last] { $right ->
                [yes] all the back checkers get out
               *[no] a checker stays back
            }
        [pay_now] { $right ->
                [yes] they clear the { $point }-point
               *[no] they keep the { $point }-point for now
            }
        [clear] they clear the { $point }-point
        [safety] they leave no shot
        [make_point] they make the { $point }-point
        [make_anchor] the anchor on the { $point }-point
        [keep_point] they keep the { $point }-point
        [split] they split the back checkers
        [slot] they slot the { $point }-point
        [bear_off] they take checkers off
        [save_gammon] they run from the gammon
        [save_backgammon] they run from the backgammon
        [head] a checker off the head
        [take_point] they take point { $point }
        [hold_point] they keep point { $point }
        [cross] a checker gets past the block
        [bring_up] the rear checkers come up
        [extend_block] a longer { row-name }
        [keep_block] the { row-name } stays whole
       *[bear_in] they spend fewer pips inside the home
    }.
why-other-plan = { $count ->
        [1] It follows another plan, so this is a matter of taste.
       *[other] They follow another plan, so this is a matter of taste.
    }
why-all-level = All the sensible plays are about level here.
why-better-cubeless = If no double comes, { $play } is stronger: without the cube it is better by { $gain }.
why-runner-up = <i>And why is the best play stronger than { $play }?</i> { $reason }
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

## The choice between two plans. $right says whether the idea in the key's name is the better play's.

dilemma-hit = { $right ->
        [yes] This is the time to hit.
       *[no] The hit is tempting, but something else matters more.
    }
dilemma-second-hit = { $right ->
        [yes] One hit is not enough: hit again.
       *[no] There is no need for another hit.
    }
dilemma-break-contact = { $right ->
        [yes] It is time to break contact.
       *[no] It is too early to break contact.
    }
dilemma-leave-anchor = { $right ->
        [yes] It is time to leave the anchor on the { $point }-point.
       *[no] It is too early to leave the anchor on the { $point }-point.
    }
dilemma-run = { $right ->
        [yes] It is time to get a back checker out.
       *[no] It is too early to run with a back checker.
    }
dilemma-run-last = { $right ->
        [yes] All the back checkers should get out.
       *[no] It is too early to run with all the back checkers.
    }
dilemma-pay-now = { $right ->
        [yes] Pay now, not later: it is time to clear the { $point }-point.
       *[no] Pay later: clearing the { $point }-point under a shot can wait.
    }
dilemma-clear = { $right ->
        [yes] The main thing is to clear the rear point, { $point }, in time.
       *[no] Clearing the { $point }-point can wait.
    }
dilemma-safety = { $right ->
        [yes] { $hits ->
                [yes] Hit, but take no needless risk.
               *[no] This is a time to play safe.
            }
       *[no] This is a time to play boldly.
    }
dilemma-make-point = { $right ->
        [yes] The main thing is to make the { $point }-point.
       *[no] The { $point }-point is tempting, but something else matters more.
    }
dilemma-make-anchor = { $right ->
        [yes] The main thing is to anchor on the { $point }-point.
       *[no] The anchor on the { $point }-point is tempting, but something else matters more.
    }
dilemma-keep-point = The { $point }-point is worth keeping.
dilemma-split = { $right ->
        [yes] The back checkers should be split.
       *[no] This is no time to split the back checkers.
    }
dilemma-slot = { $right ->
        [yes] The { $point }-point is worth slotting.
       *[no] The { $point }-point is not worth slotting.
    }
dilemma-bear-off = { $right ->
        [yes] { $contact ->
                [yes] It pays to bear off more checkers here.
               *[no] Bear off rather than move within the board.
            }
       *[no] One more checker off is tempting, but something else matters more.
    }
dilemma-bear-in = The main thing is to get the checkers home sooner.
dilemma-save-gammon = A win is unlikely now, so the main thing is to save the gammon.
dilemma-save-backgammon = The main thing is to save the backgammon.
dilemma-head = { $right ->
        [yes] This turn should take a checker off the head.
       *[no] For once the head can wait: something else matters more.
    }
dilemma-take-point = { $right ->
        [yes] The main thing is to take point { $point }.
       *[no] Point { $point } is tempting, but something else matters more.
    }
dilemma-hold-point = { $spare ->
        [yes] Play the spare checkers, and keep point { $point }.
       *[no] Point { $point } is worth keeping.
    }
dilemma-cross = { $right ->
        [yes] The main thing is to get a checker past the block.
       *[no] Crossing the block can wait.
    }
dilemma-bring-up = The rear checkers should come up first.
row-name = { $game ->
        [long] block
       *[short] prime
    }
dilemma-extend-block = { $right ->
        [yes] The main thing is to lengthen the { row-name }.
       *[no] A longer { row-name } is tempting, but something else matters more.
    }
dilemma-keep-block = { $right ->
        [yes] It is too early to open the { row-name }.
       *[no] It is time to open the { row-name }.
    }

## A reason for a play, which is the subject of each sentence. $best is its figure and $other the other play's.

foe-has = { $who ->
        [me] them
       *[them] you
    }
foe-of = { $who ->
        [me] their
       *[them] your
    }
foe-home = { foe-of } home board
n-checkers = { $checkers } { $checkers ->
        [one] checker
       *[other] checkers
    }
die-name = { $die ->
        [1] ones
        [2] twos
        [3] threes
        [4] fours
        [5] fives
       *[6] sixes
    }
in-throws = with { n-throws }
hit-costs = { $deep ->
        [yes] {""}
       *[no] , and sends that checker back { n-pips }
    }
reason-hit = { $other ->
        [0] { $best ->
                [1] Hits on the { $point }-point{ hit-costs }.
               *[other] Hits { $best } checkers, one of them on the { $point }-point.
            }
       *[other] Also hits on the { $point }-point{ hit-costs }.
    }
hit-tempo = Entering will take half of { foe-of } roll.
hit-several = There will be { n-checkers } on the bar, and until they come in none of { foe-of } others can move.
hit-off-the-edge = That checker stood at the edge of a prime of { $length } points, and { $full ->
        [yes] kept it from rolling forward
       *[no] could have jumped it
    }.
reason-hit-stops = Without the hit { $who ->
        [me] they
       *[them] you
    } could make the { $point }-point { in-throws }.
reason-dance = { $checkers ->
        [1] The hit checker stays on the bar { in-throws }.
       *[other] At least one checker stays on the bar { in-throws }.
    }
reason-pips-taken = Hits the dearer checker: it takes away { $best } pips, not { $other }.
reason-shots = { $best ->
        [0] Leaves no shot, where the other play leaves { $other } of 36.
       *[other] Leaves fewer shots: { $best } of 36 instead of { $other }.
    }
shots-second-blot = { $best ->
        [0] That play has { $other } blots within reach.
       *[other] Fewer blots are within reach too: { $best } instead of { $other }.
    }
reason-outer-shots = { $best ->
        [0] Leaves no shot outside the other home, where the other play leaves { $other } of 36.
       *[other] Leaves fewer shots outside the other home: { $best } of 36 instead of { $other }.
    }
reason-pointing-shots = Is less open to attack: { $best } rolls of 36 hit and make the point, instead of { $other }.
reason-blots = Leaves fewer blots within reach: { $best } instead of { $other }.
reason-checkers-to-clear = Gets its checkers past sooner: { $best } still to pass, not { $other }.
reason-home-builders = Prepares the attack: { $best } rolls of 36 will close one more home point, instead of { $other }.
reason-entries = Makes it harder for { foe-has } to enter: { $best } rolls of 36 bring every checker in, instead of { $other }.
reason-row = { $full ->
        [yes] Shuts the other side in: no roll gets past { $best } points in a row, where the other play has { $other }.
       *[no] Has more points in a row before the other side's checkers: { $best } instead of { $other }.
    }
reason-runners = { $best ->
        [0] Gets every back checker out of the other home, where the other play leaves { $other }.
       *[other] Gets a back checker out: { $best } left in the other home instead of { $other }.
    }
reason-builders = Prepares a new point (among { $range }): { $best } rolls of 36 make one next turn, instead of { $other }.
reason-anchor-makers = Prepares a good anchor (on { $range }): { $best } rolls of 36 make one, instead of { $other }.
reason-next-shots = Keeps the blots under fire: if they stay, { $best } rolls of 36 hit, instead of { $other }.
reason-second-shots = Aims at one more checker: if the blots stay, { $best } rolls of 36 hit, instead of { $other }.
reason-buried = Buries fewer checkers: { $best } on the two deepest points, not { $other }.
reason-stack = Unstacks: the tallest stack has { $best } instead of { $other }.
reason-forced-blots = Is safer a turn ahead: { $best } rolls of 36 force a blot, instead of { $other }.
reason-points-to-clear = Has fewer points left to clear: { $best } instead of { $other }.
reason-borne-off = Bears off more: { $best } off in all, not { $other }.
reason-outside = Brings more checkers home: { $best } left outside instead of { $other }.
reason-pips-to-home = Spends fewer pips inside the home: { $best } are left to bring everything in, not { $other }.
reason-crossings = Gets home sooner: { $best } crossovers left instead of { $other }.
reason-spread = Spreads its checkers better: { $best } home points occupied instead of { $other }.
reason-finishers = Takes everything off more often next turn: { $best } rolls of 36 instead of { $other }.
reason-gammon-savers = Gets the first checker off more often next turn: { $best } rolls of 36 instead of { $other }.
reason-their-pips = Blocks { foe-has } more: an average roll plays { $best } pips, not { $other }.
reason-own-pips = Keeps more moves for itself: an average roll plays { $best } pips, not { $other }.
reason-head = { $best ->
        [0] Takes the last checker off the head while it has a way out.
       *[other] Takes a checker off the head: { $best } left there, not { $other }. Only one may leave a turn, and the exits may close.
    }
reason-their-head-throws = Makes it harder for { foe-has } to leave the head: { $best } rolls of 36 instead of { $other }.
reason-own-head-throws = Keeps its ways off the head: { $best } rolls of 36 instead of { $other }.
reason-points-in-the-way = Holds more points in the other side's way: { $best } instead of { $other }.
reason-waiting = Gets a checker past the block: { $best } left behind it instead of { $other }.
reason-row-makers = Prepares to lengthen the block: { $best } rolls of 36 do, instead of { $other }.
reason-their-row-makers = Makes it harder for { foe-has } to lengthen the block: { $best } rolls of 36 instead of { $other }.
reason-row-breakers = Keeps spare moves: { $best } rolls of 36 will break its row of points, instead of { $other }.
reason-point-losers = Keeps spare moves: { $best } rolls of 36 will give up a point, instead of { $other }.
reason-targets = Brings a checker up to the other head: { $best } of the free points beyond it are one die away, not { $other }.
reason-first-quarter = Brings a checker out of the first quarter: { $best } left there, not { $other }.
reason-misses = Leaves fewer misses: { $best } rolls of 36 fail to bear off two checkers next turn, instead of { $other }.
reason-fills-gap = Fills the gap on the { $point }-point, so fewer numbers will miss in the bear-off.
makes-point = { $new ->
        [yes] Makes
       *[no] Keeps
    }
makes-anchor = { makes-point }
reason-home-point = { makes-point } the { $point }-point{ $instead ->
        [0] { $best ->
                [6] : the board is closed, and nothing can enter
               *[other] : { $best } home points are closed, not { $other }, so a hit checker finds it harder to enter
            }
       *[other] , which is of more use here than the { $instead }-point
    }.
reason-point = { makes-point } the { $point }-point, { $die ->
        [0] which is a safe place to land
       *[other] which blocks { die-name } for { foe-of } rear checker
    }.
reason-anchor = { makes-anchor } the anchor on the { $point }-point{ $instead ->
        [0] , where the back checkers cannot be attacked and can always land
       *[other] , of more use here than one on the { $instead }-point
    }.
reason-second-anchor = { makes-anchor } a second anchor, on the { $point }-point: it is much harder to come home safely against two.
reason-slot = Slots the { $point }-point, to make { $length ->
        [0] it
       *[other] a prime of { $length } points
    } next turn { in-throws }.
reason-claim = { $new ->
        [yes] Takes
       *[no] Keeps
    } point { $point }.
purpose-takes-number = It blocks { die-name } from { foe-of } head.
purpose-head-exit = While it is held, { die-name } cannot be blocked from the head, which still has { n-checkers }.
purpose-splits-row = It would give { foe-has } { $length } points in a row.
purpose-link = It is a link in a block of { $length } points.
purpose-crossing = It is a way through the other side's points, with { n-checkers } still behind it.
purpose-cramps = It blocks { foe-of } { die-name } from point { $point }, where { $closed } of the six numbers do not play.
purpose-in-the-way = It is in the way of { n-checkers } of the other side's.
purpose-in-their-home = It is in { foe-home }, where no opposing checker can land while it is held.
reason-claim-threat = { $new ->
        [yes] Otherwise
       *[no] Once it is left,
    } { $who ->
        [me] they
       *[them] you
    } can take it { in-throws }.
reason-straggler = Moves the rear checker from point { $point }, where it could get stuck: { $closed } of the next six points are closed.
reason-their-escapes = Holds the back checkers better: { $best } rolls of 36 get one past the { $point }-point, instead of { $other }.
reason-own-escapes = Prepares to escape: { $best } rolls of 36 will get a back checker past the { $point }-point, instead of { $other }.
reason-edge = Has a checker at the edge of the other side's prime, on the { $point }-point: { $best } rolls of 36 will jump it, instead of { $other }.
reason-race-ahead = After this roll the lead in the race is { n-pips }, so there is nothing to stay for.
reason-race-behind = Even after this roll the deficit in the race is { n-pips }, so a plain race is a poor bet.
about-rolls = { $rolls ->
        [0] less than a roll
        [one] about a roll
       *[other] about { $rolls } rolls
    }
reason-has-time = { $game ->
        [long] The block can be held: the spare checkers have { n-pips } to go home, { about-rolls }.
       *[short] There is time to wait: { n-pips }, { about-rolls }, can be played before the board breaks.
    }
reason-back-game-timing = A back game turns on timing. The board breaks after { n-pips }, { about-rolls }, and it has to be built by then.
reason-no-time = { $game ->
        [long] The block cannot be held: after the other play the spare checkers have { n-pips } to go home.
       *[short] There is no time to wait: the other play leaves { n-pips } to spare, and then the board breaks.
    }
reason-risk-later = { $throws ->
        [0] Waiting costs little: every roll plays safely next turn too.
       *[other] Waiting costs little: next turn a blot is forced only { in-throws }.
    }
reason-risk-now = The risk now is { $shots } shots of 36. After a waiting play a blot is forced next turn { in-throws }.
closed-points = { $points ->
        [0] no closed points
        [one] one closed point
       *[other] { $points } closed points
    }
reason-strong-board = A hit would hurt: { foe-home } has { closed-points }.
reason-weak-board = A hit is less of a danger now: { foe-home } has { closed-points }{ $blots ->
        [0] {""}
        [1] {" "}and a blot
       *[other] {" "}and blots
    }.
reason-countdown = Every pip counts: { foe-of } { n-checkers } can be off in { $rolls } { $rolls ->
        [one] roll
       *[other] rolls
    } with no doubles, and the crossovers still to make are { $crossings }.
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
