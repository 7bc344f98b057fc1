lessons =
    <b>All the lessons</b>
    Each has an idea, a worked example and a position to try.
lessons-path =
    <b>Lessons in { $game ->
        [long] long nardy
       *[short] backgammon
    }.</b> Take them in order:
    1. The rules, if you have never played.
    2. Counting, to tell who is ahead.
    3. { $game ->
        [long] The head, the crossing, blocks and saving the mars{ $cube ->
            [yes] , and then the cube.
           *[no] .
        }
       *[short] { $cube ->
            [yes] The game plan and the cube.
           *[no] The game plan.
        }
    }
    Each lesson has an example and an exercise, and I tick those that you solve. More techniques for counting fast, such as the mirror and symmetry, are behind “All the lessons”.
lesson-title = <b>{ $title }</b>
lesson-on-picture = In the picture:
lesson-task = <b>Your turn.</b> { $task ->
        [race] Who is ahead, and by how much? Write, for example, “White by 3”.
        [cube] White is on roll: is it a double, and should Black take? Write, for example, “double, pass”.
        [block] What share of the pips rolled does White lose behind the block? Write a percentage, to within 5.
        [play] White has the roll in the picture. Which play is best? Press a button, or write the play.
       *[count] What is White's count? Write the number.
    }
lesson-mark = { $right ->
        [yes] ✅ Right!
       *[no] ❌ { $is_play ->
            [yes] There is a stronger play.
           *[no] Not quite.
        } Try again, or see the answer.
    }
lesson-blocks-table = The blocker's chances (%, by rollout) when the blocked side waits in 1, 2 and 3 stacks:
lesson-blocks-head = Block | past | 1 | 2 | 3
lesson-lost = If a word is new to you, ask about it: <code>what is a pip?</code> You can also read the lesson again, open the exercise and see its worked answer, or go back to the rules.
lesson-after-solution = That is the answer to the exercise. Go on when you are ready.
key-lesson-again = Read it again
key-lessons = Lessons
key-all-lessons = All the lessons
key-lesson = { $number }. { $title }
key-next-lesson = Next →
key-task = Try it
key-answer = The answer
key-solution = The working

lesson-pips-title = Pips and the 167
lesson-pips =
    A pip is one step of one checker. A checker on the 13-point has 13 pips to go, and one on the bar 25. Add them up over your checkers and you have the pip count: how far you still have to travel. The lower count is ahead.
    Each side starts with 167. Learn that number: early on it is easier to take your plays off it.

lesson-running-title = A running count
lesson-running =
    Do not recount the board; correct the count after each turn.
    • A play: take off the roll, a double four times.
    • A hit: the checker loses 25 less the point it stood on, in its own numbering.
    • Bearing off: take off the point, not the number on the die.
    In the picture you played 3-1: 167 − 4 = 163. Your opponent played 6-4: 167 − 10 = 157. Hit their checker on their 14-point and they have 157 + 11 = 168.
    Keeping just the difference is easier still.

lesson-roll-title = The 8.17 roll
lesson-roll =
    The 36 rolls hold 294 pips, a double counting four times. The average roll is 294 / 36 = 8.17, or 8 at the board. Divide a count by 8 to see how many rolls are left.
    Being on roll is worth half a roll, 4 pips. On roll and 4 behind, you are level.
    In the picture you have 95 to 107 and it is your roll: 12 + 4 = 16 pips, two rolls in hand.

lesson-block-title = Known blocks
lesson-block =
    A master does not multiply, but knows groups of checkers like words. This is Jack Kissane's cluster counting, set out in Russian by S. I. Dotsenko.
    Learn these:
    5 on 13 is 65, 5 on 8 is 40, 5 on 6 is 30
    3 on 8 is 24, 3 on 10 is 30
    2 on 24 is 48, 2 on 15 is 30
    2 each on 7 and 8 are 30
    5 each on 6 and 8 are 70
    2 each on 13 and 18 are 62

lesson-mirror-title = The mirror
lesson-mirror =
    Two of your checkers that face each other across the board always make 25: 13 and 12, 20 and 5, 24 and 1. Four make 50, and eight 100. There is no need to read the points.
    This is how Gauss is said to have summed 1 to 100 at school: in pairs from the ends, since one term grows by as much as the other shrinks.

lesson-symmetric-title = Symmetry
lesson-symmetric =
    If a group is symmetric, count it as though all its checkers stood in the middle: what one side lacks, the other has extra.
    A five-point prime is ten checkers, so put a zero after its middle point. If the middle falls between two points, count in pairs, each worth the sum of the ends.

lesson-closed-title = The closed board
lesson-closed =
    Two checkers on each home point make 42. Only the three spares are left to add.
    If a checker or a point is missing, start from 42 all the same, and take off what is not there.

lesson-broken-title = The broken cluster
lesson-broken =
    A figure is nearly symmetric, but has a gap? Close the gap in your mind with the nearest checker, count the even figure, and pay back the debt.
    If the checker went toward home, add its distance; if away from home, take it off.

lesson-shift-title = The shift
lesson-shift =
    Slide a checker or two in your mind until a known shape appears, then correct the total by the distance.
    Opposite slides are best: one checker a point forward and another a point back, and there is nothing to correct.

lesson-centre-title = The centre
lesson-centre =
    The checkers are bunched, but unevenly? Pick a handy point inside the bunch and multiply it by the number of checkers. Then go through the offsets: plus for farther from home, minus for nearer. They are small and nearly cancel.
    Five or ten checkers, or the 10-point, make it easiest.

lesson-quadrant-title = The quadrant shift
lesson-quadrant =
    Each quadrant has six points. Carry a checker home to the same place in the quadrant: from 10 to 4, from 15 to 3. Add 6 for each checker and each quadrant.
    It pays when the carried checkers complete a known shape at home.

lesson-zones-title = By zones
lesson-zones =
    Dotsenko's “imaginary zeros”, which are Douglas Zare's half-crossovers. Move the zero to the 5-point and measure in threes: 4–6 is zone 0, 7–9 zone 1 and so on, and 1–3 is zone −1. The numbers are tiny, and zone 0 needs no counting at all.
    Multiply the zones' sum by 3. Pay back the shifted zero: 5 a checker, so 75. That is nearly exact; what is left is a correction for the edges of the zones.

lesson-quadrants-title = By quadrants
lesson-quadrants =
    Count the borders between quadrants that your checkers still have to cross on their way home. Each crossing is 6 pips. Do the same for your opponent: this rough count often shows who is ahead.
    For the exact count, add each checker's place in its quadrant, from 1 to 6.

lesson-cancel-title = Cancelling
lesson-cancel =
    For a game plan the difference is usually enough. Danny Kleinman's way: checkers that both sides have alike do not change it, so count only the rest.

lesson-plan-title = Run or stay
lesson-plan =
    The count is for choosing a plan.
    • Ahead, run: bring the back checkers out and avoid blots. Without contact no hit can take your lead away.
    • Behind, keep contact: hold an anchor, build your board and wait for a shot. If you run, you simply lose the race.
    • Level, the position decides.
    Compare the counts as they will be after your play. In the picture you trail, and the anchor on the 20-point is your best hope.

lesson-cube-title = 8-9-12 and the take
lesson-cube =
    Why is 25% enough for a take? Pass four times and you give up 4 points. Take four times and win once, and you give up 6 and get 2 back: the same 4. Owning the cube lowers the mark to about 22%.
    In a long money race, take your lead as a share of the count:
    • from 8%, double;
    • from 9%, redouble;
    • up to 12%, your opponent takes.
    The rule errs in short races and with stacks; /cube gives the true answer.

lesson-wastage-title = Wastage
lesson-wastage =
    Bearing a checker off the 1-point with a six wastes five pips. A race's true length is the effective count: the mean number of rolls × 8.17. An even home board wastes 7 to 9 pips; stacks on low points, and gaps, waste far more.
    In the picture you have 31 pips to 25, but 15 checkers take eight rolls without doubles, and your opponent needs about four.
    So bear in to the 6, 5 and 4, not deep.

lesson-long-title = Counting long nardy
lesson-long =
    All 15 checkers start on the head, point { $p24 }. Each has 24 steps to go, so the count starts at 360. Both sides move the same way round: your point { $p12 } is your opponent's head.
    There are no hits, so a count only falls and is easy to keep. To count from scratch, begin with the head: multiply its checkers by 25, and take off one pip for each. For 12 checkers that is 300 − 12 = 288. Count each side to its own way off.
    But a single checker closes a point, and a roll cannot always be played. So the pips alone tell who leads only while nobody is blocked. Losing with no checker off is a mars, a double loss.

lesson-blocks-title = The cost of a block
lesson-blocks =
    Six points in a row cannot be jumped, so the blocked side's rolls go to waste. N. Akhundov's handbook prices a block by the share of the 294 pips that cannot be played. Add those shares turn by turn as the block comes down, and you have the rolls lost. Add them to the race.
    The blocker moves free checkers first, then the block from the rear. The blocked side waits in two or three stacks, so that different numbers play.

lesson-long-pips-title = Who is ahead
lesson-long-pips =
    A <b>pip</b> is one step of one checker. A checker on point { $p1 } is one step from leaving the board, on point { $p4 } it is four, and on point { $p6 } six.
    Add up the steps of all your checkers, and then your opponent's. The side with the smaller sum is ahead. An average roll is about 8 pips.
    In this example you have 25 and your opponent has 28, so you lead by 3.

lesson-head-title = The head
lesson-head =
    Only one checker a turn leaves the head, and there are 15 of them. So early in the game, take one off the head almost every turn: if you delay, your last checkers get shut in.
    The six points after the head, { $p23 } to { $p18 }, are your ways out. Take at least three before your opponent arrives, and keep them until the head is empty.
    In the picture the three comes off the head and takes another way out, point { $p21 }. Playing it with another checker is a mistake.

lesson-crossing-title = The crossing
lesson-crossing =
    On your way home you must pass your opponent's head. Your opponent reaches the points just beyond it, { $p11 } to { $p7 }, before you, and then your checkers have nowhere to land.
    A point of your own there is called a <b>crossing</b>. It works twice: it is a stepping stone for your checkers, and one way fewer off your opponent's head. Take such points early, and be slow to leave them.
    In the picture the five takes a crossing, point { $p10 }, and the three comes off the head.

lesson-wall-title = Building a block
lesson-wall =
    A <b>block</b> is your points in a row. Each new point in the row takes another number from your opponent, so fill a gap in your row at once, before your opponent lands in it.
    A block is strongest in front of the opposing head, where the most checkers wait behind it. You may hold six in a row only once an opposing checker is past them.
    In the picture a checker lands on point { $p9 }, which gives you four in a row, { $p11 } to { $p8 }.

lesson-mars-title = Saving the mars
lesson-mars =
    When the game is lost, try to bear off one checker in time. Then you lose one point and not two.
    For that, all your checkers must be home. Bring them to the very edge of your home, point { $p6 }, since every step deeper is wasted. Do not move inside your home while checkers are still outside.
    In the picture both checkers land exactly on point { $p6 }, and your next roll can bear off.
