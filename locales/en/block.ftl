## Here $who is the blocked side.

blocked-loses = { $who ->
        [me] you lose
       *[them] the opponent loses
    }
block-line = Behind the block { blocked-loses } { $loss } of a roll's pips.
block-line-later = A block stands, but { $who ->
        [me] you still have
       *[them] the opponent still has
    } spare moves.
block-line-short = To closed points { blocked-loses } { $loss } of a roll's pips.
block-none = <b>No block</b>: nobody is really held. The side on roll can play { $usable } of the 294 pips in the 36 rolls.
block-title =
    <b>Now { blocked-loses } { $loss } of the pips</b>
    Of the 294 pips in the 36 rolls, { $usable } can be played.
block-map-title = { $usable } of 294 pips can be played
block-map-of = of { $pips }
block-map-legend = The picture shows the pips that each roll can play.
block-race = The race in rolls: the blocked side { $own } + { $lost } lost = { $total }, the blocker { $blocker }.
block-chances = The blocker's chance: <b>{ $engine }</b> by the engine's estimate. By the count of rolls, as in Akhundov's handbook, { $count }{ $differ ->
        [yes] : that count does not see everything, so trust the engine
       *[no] {""}
    }.
block-advice-open = • The blocker should open their point { $point } first{ $rearmost ->
        [yes] , the rearmost
       *[no] {""}
    }: it frees the fewest moves. That checker goes home before the next point opens.
block-advice-leave = • With { $open } open, the block holds little: time to go home.
block-advice-stacks = • The blocked side does better to wait { $stacks ->
        [1] in one stack
        [2] in two stacks
       *[3] in three stacks
    }: pips { $pips }, { $saves } rolls fewer lost, a chance of { $wins }.
block-advice-past = • One more checker past the block is worth { $rolls } rolls to the blocked side.
block-advice-nearer = • The same block a point nearer the head would give the blocker { $rolls } rolls more.

block-openings = <b>With one point open</b> (in the blocker's numbering)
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
