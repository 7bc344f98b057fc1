## The rules of the games. $p1 to $p24 are the numbers that the reader's picture prints at their own points.

command-rules = The rules, with pictures
key-rulebook = Rules
key-rulebook-all = All the rules
key-rulebook-next = Next →
key-rulebook-of = { $game ->
        [long] Long nardy
       *[short] Backgammon
    }
key-rulebook-double = { $doubles ->
        [yes] Double
       *[no] Do not double
    }
rulebook-heading = <b>{ $title }</b> · { $game ->
        [long] long nardy
       *[short] backgammon
    }
rulebook-contents = <b>The rules of { $game ->
        [long] long nardy
       *[short] backgammon
    }.</b> Choose a topic, or ask in your own words, such as “when can I bear off?”
rulebook-differences =
    Nardy is a game for two, who take turns to roll two dice and move their checkers that many steps.

    <b>Two games share one board.</b> In both, you race to bring your 15 checkers round the board and take them off.

    In <b>backgammon</b> the players move towards each other and hit lone checkers. In <b>long nardy</b> nothing is hit: all checkers start from one stack, the head, and block the opponent's way.

    Long nardy is the easier to begin with. Which rules shall I show?
rulebook-step = { $kind ->
        [enter] bar→{ $to }
        [off] off from { $from }
       *[move] { $from }→{ $to }
    }
rulebook-wrong =
    ❌ { $reason }
    Try again.
rulebook-end = <b>Those are all the rules.</b> Now you can play: in a game I offer only legal moves.

rulebook-long-goal-title = The board and the aim
rulebook-long-goal =
    The board has 24 triangles, called <b>points</b>. Your checkers are white. All 15 start on point { $p24 }, the <b>head</b>.
    They follow the arrows, from point { $p24 } towards point { $p1 }, to your <b>home</b>, which is points { $p6 } to { $p1 }. Black goes the same way round, from its own head to its own home.
    The first to bring all their checkers home and take them off the board wins.
rulebook-long-goal-task = <b>Your move.</b> The dice show 2 and 1: move one checker two points and then one more. Where does it land?
rulebook-long-goal-done = ✅ <b>Right:</b> three steps towards home. This move is written with a slash: { $p24 }/{ $p21 }. From here on, press a button or type your moves like that.

rulebook-short-goal-title = The board and the aim
rulebook-short-goal =
    The board has 24 triangles, called <b>points</b>. Your checkers are white. Two start on point { $p24 }, five on { $p13 }, three on { $p8 } and five on { $p6 }.
    They follow the arrows, from point { $p24 } towards point { $p1 }, to your <b>home</b>, which is points { $p6 } to { $p1 }. Black comes the other way, to its own home.
    The first to bring all 15 checkers home and take them off the board wins.
rulebook-short-goal-task = <b>Your move.</b> The dice show 2 and 1: move a checker from point { $p13 } two points and then one more. Where does it land?
rulebook-short-goal-done = ✅ <b>Right:</b> three steps towards home. This move is written with a slash: { $p13 }/{ $p10 }. From here on, press a button or type your moves like that.

rulebook-moving-title = Moving
rulebook-moving =
    The players take turns to roll two <b>dice</b>. Each die moves one checker exactly that many points. You may move two checkers, or one checker twice.
    Checkers never move backwards. You must play both dice, even if that hurts you. If only one of the two can be played, play the larger; if neither can, you lose the turn.
    To begin, each player rolls one die, and the higher goes first. That player plays the same two numbers or, by agreement, rolls afresh.
rulebook-moving-task = <b>Your move.</b> You have rolled 4 and 3. Which play is legal?
rulebook-moving-done = ✅ <b>Right:</b> both dice are played, and both forwards.

rulebook-head-title = The head
rulebook-head =
    The head is point { $p24 }, where all your checkers start. <b>Only one checker may leave the head in a turn.</b> Play the other die with that checker, or with one that is already out.
    There is one exception: with 3-3, 4-4 or 6-6 on your first turn, two checkers leave the head. With 1-1, 2-2 or 5-5 only one does.
rulebook-head-task = <b>Your move.</b> You have rolled 4 and 2. Which play is legal?
rulebook-head-done = ✅ <b>Right:</b> no more than one checker has left the head.

rulebook-long-points-title = Taken points
rulebook-long-points =
    <b>You may not land on a point that has an opposing checker</b>, even a single one. Nor can you hit it: only backgammon has hitting.
    You may jump over opposing checkers, and stack as many of your own as you like.
    A checker that plays both dice stops between them, and that point must not be your opponent's either.
rulebook-long-points-task = <b>Your move.</b> You have rolled 6 and 3. Which play is legal?
rulebook-long-points-done = ✅ <b>Right.</b> Your checkers hinder your opponent in the same way, so it pays to take new points.

rulebook-short-points-title = Closed points
rulebook-short-points =
    <b>You may not land on a point that has two or more opposing checkers</b>: it is closed.
    You may jump over closed points, and stack as many of your own checkers as you like.
    A checker that plays both dice stops between them, and that point must be open too.
rulebook-short-points-task = <b>Your move.</b> You have rolled 6 and 5. Which play is legal?
rulebook-short-points-done = ✅ <b>Right.</b> Your pairs of checkers close points to your opponent in the same way.

rulebook-hitting-title = Hitting and the bar
rulebook-hitting =
    A lone opposing checker, a <b>blot</b>, is hit when you land on its point. It goes on the <b>bar</b>, the ridge down the middle of the board, and starts its way again.
    If yours is hit, it must first enter your opponent's home from the bar: on point { $p24 } with a one, on { $p23 } with a two, and so on. Until then no other checker may move. If both of the rolled points are closed, you lose the turn.
rulebook-hitting-task = <b>Your move.</b> You have a checker on the bar, and have rolled 4 and 2. Which play is legal?
rulebook-hitting-done = ✅ <b>Right:</b> the bar comes first. Entering on point { $p21 } also hits the black blot.

rulebook-doubles-title = Doubles
rulebook-doubles =
    The same number on both dice is called <b>doubles</b>. <b>It is played four times</b>, not twice: 5-5 is four moves of five points.
    You may share them among your checkers as you like. If all four cannot be played, play as many as you can.
rulebook-doubles-task = <b>Your move.</b> You have rolled 2-2. Play all of it with one checker.
rulebook-doubles-done = ✅ <b>Right:</b> four twos make eight points.

rulebook-six-title = Six in a row
rulebook-six =
    Several of your points in a row are a <b>block</b>. Six points cannot be jumped, since a die has no seven.
    So <b>you may hold six in a row only if at least one opposing checker is already past them</b>. You may not shut in all 15, even for a moment in the middle of your turn.
    Backgammon has no such rule.
rulebook-six-task = <b>Your move.</b> You hold five points in a row, { $p24 } to { $p20 }, and no black checker is past them. You have rolled 2 and 1. Which play is legal?
rulebook-six-done = ✅ <b>Right.</b> You may take point { $p19 } once some black checker has gone beyond it.

rulebook-bearing-off-title = Bearing off
rulebook-bearing-off =
    <b>You may take checkers off once all of them are home</b>, on points { $p6 } to { $p1 }. This is called bearing off.
    A one takes a checker off point { $p1 }, a two off point { $p2 }, and so on. You may move inside your home instead.
    If the rolled point is empty, move a checker that stands further from the edge. If there is none, take off the furthest.
rulebook-bearing-off-task = <b>Your move.</b> One checker is not home yet, and you have rolled 5 and 3. Which play is legal?
rulebook-bearing-off-done = ✅ <b>Right.</b> As soon as the last checker is home, the other die may bear off.

rulebook-long-winning-title = Winning
rulebook-long-winning =
    The first to bear off all 15 checkers wins. An ordinary win, an <b>oin</b>, is worth one point.
    If the loser has borne off none, it is a <b>mars</b>, worth two points.
    Some also agree to play with draws or with koks, which you can turn on in /settings.
rulebook-long-winning-task = <b>Your move.</b> You have two checkers left, and have rolled 2 and 1. Finish the game.
rulebook-long-winning-done = ✅ <b>You have won two points:</b> Black has borne off no checker.

rulebook-short-winning-title = Winning
rulebook-short-winning =
    The first to bear off all 15 checkers wins. An ordinary win is worth one point.
    If the loser has borne off none, it is a <b>gammon</b>, worth two points. If the loser also has a checker on the bar or in your home, it is a <b>backgammon</b>, worth three.
rulebook-short-winning-task = { rulebook-long-winning-task }
rulebook-short-winning-done = { rulebook-long-winning-done }

rulebook-cube-title = The doubling cube
rulebook-cube =
    The <b>cube</b>, with the numbers 2 to 64, shows the game's stake. Before you roll, you may offer to <b>double</b> it.
    Your opponent either gives up the game at the old stake (a <b>pass</b>), or accepts (a <b>take</b>) and keeps the cube. Only the cube's owner may double again.
    Once the checkers have passed each other, compare the <b>pips</b>, which are the steps that each side has left. People usually double with a lead of 8%, and take when behind by no more than 12%.
rulebook-cube-task = <b>Your move.</b> You have 94 pips left, and your opponent has 103. Do you double?
rulebook-cube-done = ✅ <b>Right:</b> a lead of nearly 9% is a double. Your opponent should still take.
rulebook-no-double = The rules let you wait, but with a lead of nearly 9% doubling gains more.

## Help for a reader who is stuck on a screen

rulebook-goal-wrong = <b>The rule:</b> a checker follows the arrows for just as many points as the dice show. Count two points and then one more, three in all.
rulebook-how = Press the button of a play, or write which point each checker goes from and to.
rulebook-solution = <b>The answer: { $answer }.</b>
rulebook-number-rows = { $common ->
        [yes] I write both players' moves with the same numbers for the points. A second row of numbers, if there is one, is only for counting: it gives the steps from a point to the way off.
       *[no] <b>Each player has their own numbers for the points</b>, because each counts them along their own way. The inner row of numbers is yours, and the outer is your opponent's. Your moves are written in your numbers, and theirs in theirs. If you prefer one set of numbers for both, choose it in /settings.
    }
rulebook-simply = <b>{ $title }</b>, more simply:
rulebook-long-goal-simply = It is a race. Your checkers run round the board from triangle to triangle, and the dice say how many steps. One step from point { $p24 } is { $p23 }, a second is { $p22 }, and so on.
rulebook-short-goal-simply = It is a race. Your checkers run round the board from triangle to triangle, and the dice say how many steps. One step from point { $p13 } is { $p12 }, a second is { $p11 }, and so on.
rulebook-moving-simply = Two dice are two moves. With 4 and 3, one checker goes four steps forward, and then the same one or another goes three. You may not leave one out, or go backwards.
rulebook-head-simply = Only one checker leaves the stack on point { $p24 } in a turn. Two may leave only on your very first turn, and only with 3-3, 4-4 or 6-6.
rulebook-long-points-simply = Look where your checker would land. If the point is empty or has your checkers, you may go. If it has even one black checker, you may not.
rulebook-short-points-simply = Look where your checker would land. If two or more black checkers stand there, you may not go. Otherwise you may.
rulebook-hitting-simply = Your checker has been hit, and waits in the middle of the board. First bring it back with one die: the 4 to point { $p21 }, or the 2 to { $p23 }. Only then play the other die.
rulebook-doubles-simply = When both dice show the same number, imagine that you have four dice. 2-2 is 2 + 2 + 2 + 2, or eight steps.
rulebook-six-simply = Six of your points in a row are a wall that nothing can jump. If none of your opponent's checkers has passed that place yet, you may not build it. If even one has, you may.
rulebook-bearing-off-simply = First bring the last checker home, from point { $p8 } to { $p3 } with the 5. Now all are home, and the 3 takes a checker off point { $p3 }, which is just three steps from the edge.
rulebook-long-winning-simply = The first to take all their checkers off the board wins. You have two, each one step from the edge, so each die takes one off.
rulebook-short-winning-simply = { rulebook-long-winning-simply }
rulebook-cube-simply = To double is to say: “We play for two points instead of one, or you give up.” It pays when you are well ahead, as you are here.
