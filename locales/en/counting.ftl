method-cluster = by clusters
method-direct = directly
method-zones = by zones
method-quadrants = by quadrants
method-cancel = by cancelling

count-title = <b>{ $who ->
        [me] You have
       *[them] The opponent has
    } { n-pips }</b>, counted { $method }{ $renumbered ->
       *[no] {""}
        [yes] {" "}in their numbering
    }:
count-worth-from-25 = To find a checker's pips, take the number of its point from 25.
count-worth-in-second-row = The second row of numbers gives the pips of a checker on each point.
count-other = { $who ->
        [me] You have
       *[them] The opponent has
    } { $pips }.

## What a group of checkers looks like. $whole says that its centre is a point, not a gap between two.

figure-mirrors = { $pairs ->
        [one] mirror
       *[other] mirrors
    } { $points }
figure-row = { $each } each from { $low } to { $high }{ $whole ->
        [yes] , counted by the middle
       *[no] , counted in pairs from the ends
    }
figure-symmetric = { $points } { $whole ->
        [yes] are symmetric about { $centre }
       *[no] make pairs of { $ends }
    }
figure-closed-board = a closed board
figure-known = the known group { $points }
figure-stack = { $each } on point { $point }
figure-pair = { $each } each on { $high } and { $low }{ $whole ->
        [yes] {""}
       *[no] , { $ends } pips a pair
    }
figure-open-board = a closed board less { $points }
figure-head = { $each } on point { $point }, counted as 25s

## Steps. $sum is the arithmetic, ending in the step's value.

step-line = <b>{ $number }.</b> { $step }{ $number ->
        [1] {""}
       *[other] {" "}→ <b>{ $total }</b>
    }
step-figure = { $figure }: { $sum }
step-plain = { $checkers ->
        [1] the checker on { $bar ->
                [yes] the bar
               *[no] { $points }
            }
       *[other] checkers { $points }
    }: { $sum }
step-stack = { $checkers } checkers on the { $point ->
        [25] bar
       *[other] { $point }-point
    }: { $sum }
step-centre = { $points } counted from point { $centre }: { $sum }
step-start = { $moved ->
        [0] the starting position
       *[other] the starting position and { $ways }
    }: { $sum }
step-slide = { $count ->
        [1] a checker
       *[other] { $count } checkers
    } { $from }→{ $to }
step-broken = fill the gap with { $slides }; { $figure }, corrected: { $sum }
step-shift = slide { $slides }; { $figure }, corrected: { $sum }
step-quadrant = carry home { $slides }; { $figure }, corrected: { $sum }
step-zone = zone { $zone }, { $points }: { $sum }
step-crossing = { $quadrant ->
        [0] home
        [1] own outfield
        [2] their outfield
        [3] the far quadrant
       *[other] the bar
    }: { $sum }
step-cancelled = strike out { $points }: { $value } for each side

zones-head = Points | zone | men | sum | corr.
zones-total = Total | | { $checkers } | { $sum } | { $correction }
zones-formula =
    3 × zone sum + 5 × checkers + correction:
    <b>{ $sum }</b>
    The correction is +1 for a checker on a zone's far point, −1 on its near one.
quadrants-total = Quadrant crossings: { $crossings }, a rough count of { $rough }. With the remainder: <b>{ $sum }</b>.
cancel-title = <b>{ $lead ->
        [1] You lead by { n-pips }
        [0] The counts are level
       *[other] You trail by { n-pips }
    }</b>
cancel-idea = Strike out the checkers that both sides have equally far from home. Count only the marked ones.
cancel-left = { $who ->
        [me] You have
       *[them] The opponent has
    } { $pips } left{ $pips ->
        [0] .
       *[other] :
    }
cancel-difference = The difference: <b>{ $sum }</b>.
