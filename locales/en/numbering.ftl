## The numberings of the points. The selector “theirs” is a shared numbering that is counted from the opponent's side.

numbering-name = { $numbering ->
        [shared] shared numbering
        [board] board numbering
        [head] numbering from the head
       *[own] own numbering
    }
numbering-in-long = <b>{ $name }</b> ({ $numbering ->
        [shared] your head is 1 and the opponent's is 13
        [theirs] the opponent's head is 1 and yours is 13
        [board] both sides use the same numbers, and the heads are 24 and 12
        [head] each side counts from its head, from 1 up to 24
       *[own] each side counts from its head, from 24 down to 1
    })
numbering-in-short = <b>{ $name }</b> ({ $numbering ->
        [own] each side's home is its points 1–6
        [theirs] the opponent's home is points 1–6 and yours is 19–24
       *[shared] your home is points 1–6 and the opponent's is 19–24
    })

numbering-taken = I have read this in { $numbering }.
numbering-perhaps = The position is legal in { $numbering }. If you mean that, add its name.
numbering-help-others = If you number the points differently, add “shared”, “board numbering” or “from the head”, or choose one in /settings.
numbering-help-chosen = The examples are in own numbering, but this chat uses { $numbering }. Write in that.
key-keep-numbering = Always number this way

## A position that reads in two numberings

numbering-question = <b>Which of these boards is yours?</b> The text reads differently in different numberings:
numbering-reading = { $place }. { $numbering }
numbering-label = { $place }. { $theirs ->
        [yes] Shared, from the opponent's head
       *[no] In { $name }
    }
numbering-question-hint = To avoid this question, write the numbering's name beside the position.
numbering-doubt = ⚠️ Check the numbering. I have read this in { $numbering }.
numbering-other = If you mean { $name }, add those words: in each side's own numbers it is then <code>{ $position }</code>.
warning-numbering = ⚠️ Nearly all of the second side is in the other's home. { $numbering ->
        [own] If each side has its own numbering, add <code>own</code>.
       *[shared] If both sides are in one numbering, add <code>shared</code>.
    }
key-read-in = { $numbering ->
        [own] Read it in own numbering
        [board] Read it as on the board
        [head] Read it from the head
       *[shared] Read it in one numbering
    }

## A play that is legal only in other numberings

numbering-play-question = <b>Which play is it?</b> It is illegal in your numbering, and other numberings give different plays:
numbering-play-reading = { $play }, in { $numbering }

## Choosing a numbering

numbering-outer-row = The inner row of numbers on the board is yours. Your opponent counts from their own side: their numbers are the outer row, and their plays are written in those.
numbering-choice = <b>How do you number the points?</b> Choose the numbers that your head and your opponent's have in long nardy.
key-numbering-by-heads = { $numbering ->
        [shared] Mine 1, theirs 13 (shared)
        [board] Mine 24, theirs 12 (board)
        [head] Both 1 (from the head)
       *[own] Both 24 (own)
    }
