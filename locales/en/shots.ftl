command-shots = Shots and odds
help-shots = The rolls that hit
key-odds = Tables of odds

## In a position. $who is the side that shoots.

odds-share = { $throws } of 36 ({ $share })
odds-rolls = The rolls: { $rolls }.
odds-rolls-but = Every roll but { $rolls }.
shots-now = <b>{ $who ->
        [me] You have
       *[them] They have
    } { $throws ->
        [0] no shot
       *[other] shots: { $share }
    }</b>
shots-threat = { $throws ->
        [0] As it stands, { $who ->
                [me] you have
               *[them] they have
            } nothing to hit.
       *[other] If nothing changes, { $who ->
                [me] you
               *[them] they
            } will hit with { $share }.
    }
shots-blot = • the blot on the { $point }-point: { $throws } of 36
shots-twice = • two at once: { $throws } of 36
shots-entering = { $who ->
        [me] You
       *[them] They
    } enter{ $checkers ->
        [1] {""}
        [2] {" "}both checkers
       *[other] {" "}every checker
    } with { $share }.
shots-after-plays = <b>The shots that { $who ->
        [me] you
       *[them] they
    } have after the best plays</b>
shots-after-play = <code>{ $play }</code>: { $share }.
shots-long = Nothing is hit in long nardy. /block shows how much of a roll is lost behind the other side's points.

## With no position

odds-hit = <b>A hit from { $distance } away: { $share }</b>
odds-hit-either = <b>A hit from { $first } or { $second } away: { $share }</b>
odds-hit-note = That is with a clear way. Closed points in between take away some rolls.
odds-enter = <b>Entering { $checkers ->
        [1] one checker
        [2] both checkers
       *[other] { $checkers } checkers at once
    } with { $closed } of the points closed: { $share }</b>
odds-enter-note = It makes no difference which points are closed.
odds-number = <b>A { $face } on either die: { $share }</b>
odds-double = <b>Any double: { $share }</b>
odds-roll = <b>Rolling { $dice }: { $share }</b>
odds-against = <b>It fails with { $share }</b>
odds-throws-note = There are 36 throws: a double comes one way, and any other roll two.
odds-hits-title = <b>Hitting a blot</b> with a clear way
odds-hits-head = Distance | of 36 | chance
odds-entries-title = <b>Entering</b> one checker and two, of 36
odds-entries-head = Closed | one | chance | two | chance
odds-ask = You can ask in words: <code>odds to hit from 8</code>, <code>enter against 4 points</code>.
