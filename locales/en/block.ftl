## Here $who is the blocked side.

block-line = { $game ->
        [long] Behind the block
       *[short] To closed points
    } { $who ->
        [me] you lose
       *[them] the opponent loses
    } { $loss } of what is rolled.
block-line-later = A block stands, but { $who ->
        [me] you still have
       *[them] the opponent still has
    } spare moves.
block-none = <b>No block</b>: nobody is really held. The side on roll can play { $usable } of the 294 pips in the 36 rolls.
block-title =
    <b>Now { $who ->
        [me] you lose
       *[them] the opponent loses
    } { $loss } of the pips</b>
    Of the 294 pips in the 36 rolls, { $usable } can be played.
block-map-title = { $usable } of 294 pips can be played
block-map-of = of { $pips }
block-map-legend = The picture shows the pips that each roll can play.
block-race = { $who ->
        [me] You need { $own } rolls and lose { $lost } more behind the block: { $total } in all. They need { $blocker }.
       *[them] They need { $own } rolls and lose { $lost } more behind the block: { $total } in all. You need { $blocker }.
    }
block-chances = Your chance: <b>{ $engine }</b> by the engine's estimate. This count of rolls gives { $count }{ $differ ->
        [yes] , but it does not see everything: trust the engine
       *[no] {""}
    }.
block-advice-open = • { $who ->
        [me] They do best to open point { $point } first
       *[them] Open point { $point } first
    }{ $rearmost ->
        [yes] , the rearmost
       *[no] {""}
    }: it frees the fewest moves.{ $who ->
        [me] {""}
       *[them] {" "}Bring that checker home before you open the next.
    }
block-advice-leave = • With { $open } open, the block holds little{ $who ->
        [me] {""}
       *[them] : then go home
    }.
block-advice-stacks = • { $stacks ->
        [1] One stack
        [2] Two stacks
       *[3] Three stacks
    } would save { $who ->
        [me] you
       *[them] them
    } { $rolls } rolls: { $then } wins instead of { $now }{ $late ->
        [yes] . But checkers do not move back, so it is too late to regroup
       *[no] {""}
    }.
block-advice-past = • Each checker past the block is worth about { $rolls } rolls to { $who ->
        [me] you
       *[them] them
    }.
block-advice-nearer = • The same block a point nearer the head would cost { $who ->
        [me] you
       *[them] them
    } { $rolls } rolls more.

block-openings = <b>With one point open</b>
block-openings-head = Point | playable | loss
block-turns = <b>The loss by turn</b>, as the block comes down from the rear
block-turns-head = Turn | open | loss | rolls
block-changes = <b>What would change it</b>
block-changes-head = Case | pips | rolls | chance
block-changes-legend = Pips are added to the blocked side's count, rolls are its loss, and the chance is the blocker's, by the engine.
block-as-is = As it is
block-stacks = { $stacks } { $stacks ->
        [one] stack
       *[other] stacks
    }
block-one-past = One past
block-nearer = Block nearer
block-farther = Block farther
