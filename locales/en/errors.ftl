## A query that cannot be read. $piece is the text at fault.

error-no-position = I did not follow that. Send a position, or both pip counts: <code>I have 92, he has 100</code>.
error-only-options = The position itself is missing. For example: <code>start dice 52</code> or <code>92 100 double?</code>
error-unknown-word = I do not understand “{ $piece }”. Put it another way, or leave that word out.
error-garbled = I cannot make out “{ $piece }”. Checkers are written <code>13:5</code> or <code>5 on 13</code>.
error-negation = I cannot tell what “{ $piece }” leaves. Please say how things do stand, without a “not”.
error-contradiction = “{ $piece }” contradicts what comes before it. Keep one of the two.
error-too-many-sides = That makes more than two sides: a third begins at “{ $piece }”. Part the checkers with one slash: <code>6:3 5:2 / 6:2 4:3</code>.
error-home = “{ $piece }” needs six numbers: the checkers on the 6-point down to the 1-point. For example, <code>home 3 3 2 2 0 1</code>.
error-bad-point = “{ $piece }”: the board has no such point. Points run from 1 to 24, and the point comes before the count: <code>13:5</code>, <code>bar:2</code>.
error-bad-pips = “{ $piece }” cannot be a pip count, which is 1 to 375. For example, <code>92 100</code>.
error-too-many-checkers = “{ $piece }” has { $count } checkers, and a side has at most 15. Check the counts, and that a “/” stands between the sides.
error-shared-point = Both sides stand on one point: { $first } as the first side has it, { $second } as the second does.
error-shared-point-check = Check that point. Each side usually counts from its own home, where 1 is deepest.
error-ambiguous-order =
    I cannot tell points from counts here. There are two readings:
    1. <code>{ $first }</code>
    2. <code>{ $second }</code>
    With a colon, “point:count”, there is only one.
error-ambiguous = That can be read in more than one way:
reading-line = { $number }. <code>{ $query }</code>
error-one-count = I see only one pip count, { $piece }. Send both, yours and the opponent's: <code>92 100</code>. If it is a roll, it needs a position first.
error-nothing-there = There are not that many checkers on { $piece }. The position is as it was.
error-side-is-full = That side would have more than 15 checkers. If one stands in the wrong place, shift it: <code>shift from 8 to 6</code>.
error-score-needs-length = The score “{ $piece }” needs the length of the match: <code>score 3-2 to 7</code>. If it is a roll, write <code>dice 32</code>.
error-bad-diagram = I cannot read “{ $piece }”: it is cut short, or has lost its spaces. Copy the whole of it again, or send the position's ID.
error-finished = That game is over: one side has no checkers left. Send the position before the last play.
error-bar-in-long = Long nardy has no bar. Remove it, or add <code>short</code>.
error-missing-in-long = That cannot be: “{ $piece }” has { $count } of 15 checkers, and none is borne off until all are home. Add the missing ones, such as those on the head: <code>24:11</code>.
error-shut-in = That cannot be: “{ $piece }” holds six points in a row with no opposing checker past them. The rules forbid shutting in all 15; check the points.
error-off-mismatch = “{ $piece }” does not add up: with { $on } on the board that makes { $total }, not 15. Check the counts; borne-off checkers may be left out.
error-bad-dice = “{ $piece }” needs two numbers from 1 to 6. For example, <code>dice 52</code>.
error-cube-value = “{ $piece }” needs the cube's value: 2, 4, 8 and so on. For example, <code>cube 2 mine</code>.
error-cube-owner = “{ $piece }” does not say whose cube it is. Write <code>{ $piece } mine</code> or <code>{ $piece } theirs</code>.
error-cannot-double = That side may not double: the cube is not theirs, or this is the Crawford game. Give the cube as it was before the double, such as <code>cube 2 theirs opponent doubled</code>.
error-bad-score = “{ $piece }” needs your points, theirs and the match length (up to 32767): <code>score 3-2 to 7</code>.
error-match-over = At “{ $piece }” the match is over. Each side must have fewer points than its length: <code>score 3-2 to 7</code>.
error-not-crawford = “{ $piece }” needs a player one point from the end: <code>score 6-3 to 7 crawford</code>.
error-jacoby = “{ $piece }” is for money play only. Remove either that word or the score.
error-bad-id = I cannot read the ID “{ $piece }”: it is cut short or garbled. Copy all of it again, as in <code>4HPwATDgc/ABMA:cAkAAAAAAAAE</code>.
error-id-length = An XGID's board has 26 characters, and “{ $piece }” has { $cells }. A phone may have joined the hyphens: copy the ID again.
error-other-game = That position is of the other game. Send the checkers with the word <code>long</code> or <code>short</code>; IDs are for short backgammon only.
error-too-long = Too long: I read up to { $limit } characters. Send only the position or its ID.

## A command that needs more

error-needs-board = This needs both sides' checkers; pips alone will not do. For example: <code>13:2 8:3 6:5 5:5 / 24:2 13:5 8:3 6:5</code>
error-needs-checkers = To show a count I need the checkers; pips alone will not do. For example: <code>24:2 13:5 8:3 6:5</code>
error-needs-dice = This needs a roll. Add it to the position: <code>dice 52</code>.
error-unknown-method = I know no method “{ $piece }”. There are cluster, direct, zones, quadrants and cancel.
error-unknown-way = I know no way of counting called “{ $piece }”. There are cluster, direct, zones, quadrants and cancel.

## Warnings

warning-missing = ⚠️ { $who ->
        [me] You have
       *[them] The opponent has
    } { $count } of 15 checkers on the board, and not all are home. I take the rest as borne off: is one missing?
warning-no-turn = ⚠️ The XGID does not say whose turn it is; I take it as the bottom player's.
warning-from-words = The message was read as: { $query }
warning-no-length = ⚠️ The diagram does not give the length of the match, so I take it as money play. In a match, add the score: <code>score 3-2 to 7</code>.
warning-unread = ⚠️ I did not understand “{ $piece }” in the diagram. If it is the score, the cube or the dice, say so in words: <code>score 3-2 to 7 cube 2 mine dice 52</code>.
warning-pips-differ = ⚠️ The pip counts beside the diagram are { $written }, but its checkers come to { $drawn }. Check the position against the picture.
warning-cube-limit = The cube has reached its limit, { $value }, and cannot be turned again.
warning-odd-crawford = ⚠️ In the Crawford game the cube is in the centre, and only one side is a point from the end. That is not so here: check the score and the cube.
warning-post-crawford = I take it that the Crawford game has been played. If this is it, add <code>crawford</code>.
warning-long-match = More than { $limit } points are still to go, so the advice is as for money.

## An illegal play

illegal-no-checker = { $who ->
        [me] { $empty ->
            [yes] You have no checker on { $point }.
           *[no] You have too few checkers on { $point } for that play.
        }
       *[them] { $empty ->
            [yes] The opponent has no checker on { $point }.
           *[no] The opponent has too few checkers on { $point } for that play.
        } { $common ->
            [yes] It is their turn.
           *[no] It is their turn, and it is written in their numbering, which is the outer row on the picture.
        }
    }
illegal-backwards = <b>The rule of moving:</b> checkers only move toward home, and from { $from } to { $to } is backwards.
illegal-closed = <b>The rule of closed points:</b> you may not land on one. Point { $point } is held by the other side.
illegal-bar-first = <b>The rule of the bar:</b> no other checker moves while one is on the bar. Write “bar”, a slash and the point where the checker enters.
illegal-not-home = <b>The rule of bearing off.</b> Bearing off waits until all checkers are home.
illegal-head = <b>The head rule.</b> One checker a turn leaves the head; two only on the first turn, with 3-3, 4-4 or 6-6.
illegal-six = <b>The rule of six in a row.</b> Six points in a row may not be held until an opposing checker is past them.
illegal-no-blot = There is nothing to hit on point { $point }.
illegal-which-hit = The checker hits one of two blots on its way. Write the play a die at a time, and mark the hit with a star.
illegal-play-more = <b>The rule of the whole roll.</b> All of { $dice } must be played: { $double ->
        [yes] doubles are played four times.
       *[no] both dice. If only one die of two can be played, it is the larger.
    }
illegal-wrong-dice = <b>The rule of moving:</b> each die moves a checker exactly its number, and a checker may not touch a closed point even on its way. That cannot be played with { $dice }.
illegal-no-dice = No roll allows that. Write the whole play, with both dice.
