## First steps. Every <code> here is an example that a test runs.

start =
    <b>I help with backgammon and long nardy.</b> I teach the rules, play with you, find the best move from a photo of a position, count pips and advise on the cube.

    <b>Which game do you play?</b>
    In long nardy all checkers start from one stack and are never hit. In backgammon they can be hit.

    Or just ask:
    <code>how to play 3-1 in the opening</code>
key-start-game = { $game ->
        [long] Long nardy
       *[short] Backgammon
    }
key-start-new = I have never played
start-cube =
    <b>Do you play with the doubling cube?</b>
    It is the die with the numbers 2 to 64, which raises a game's stake at tournaments. At home people mostly play without it.
key-start-cube = { $cube ->
        [yes] With the cube
       *[no] No cube
    }
start-welcome =
    <b>{ $game ->
        [long] Long nardy
       *[short] Backgammon
    }{ $cube ->
        [yes] {""}
       *[no] {" "}with no cube
    }.</b> Examples, quizzes and games will follow that.

    Send a photo of the board, a screenshot or a match file. { $cube ->
        [yes] I will find the best move, count the pips (the steps that the checkers have left) and advise on the cube.
       *[no] I will find the best move, and say who leads in pips (the steps that the checkers have left).
    } Or write in your own words:
    <code>how to play 3-1 in the opening</code>
    { $cube ->
        [yes] <code>I have 92, he has 100, double?</code>
       *[no] <code>I have 92, he has 100, who is ahead?</code>
    }

    How to write a whole position: /help
key-start-change = Change the game
start-under-card = <i>What do you usually play? Press, and I will remember. The cube doubles the stake; at home people mostly do without it.</i>
key-start-long = { $cube ->
        [yes] Long, with the cube
       *[no] Long, no cube
    }
start-kept = Noted: long nardy { $cube ->
        [yes] with the cube
       *[no] with no cube
    }. You can change that in /settings.
key-example-race = Example: double in this race?
key-example-lead = Example: who is ahead?
key-example-play = Example: how to play 3-1?
key-example-long = Example: how to play 5-2?

## The help for long nardy, and for groups

help-long =
    <b>Writing a position</b>
    The easiest way is a photo of the board or a screenshot. As text, write your checkers, “/”, your opponent's, each as point:count. Use the numbers on the picture; in these examples each side's head is 24, and its home is 6 to 1. Checkers left out are borne off. You are on roll.
    <code>24:12 20 18 15 / 24:12 21 19 16</code>
    <code>92 100</code> — pips alone: the steps that each side has left

    <b>What you can add</b>
    <code>start dice 52</code> — the best play
    <code>92 100 score 3-2 to 7</code> — the score of a match
    Also “with cube”, “no cube”, “with draws”, “koks”, “short”.
help-group =
    <b>Asking about a position</b>
    In a group I answer commands, a mention of @{ $bot }, and replies to my messages. A position is your checkers, “/”, your opponent's, each as point:count.
    /move start dice 52
    /pips 6:3 5:2 4:2 / 6:2 5:3 2:2
    /cube 92 100 score 3-2 to 7
    A photo of the board works too, with a command as its caption.
help-group-games =
    <b>Games</b>
    /play 24/16 — Record a play of your game
help-group-end = Games against the bot, training and running the club are in private: @{ $bot }

## Buttons under a position

key-more = More ▸
key-match-score = Match score
key-position = The position
key-without-cube = With no cube
which-score =
    <b>How many points does each side need to win the match?</b> Yours come first, then your opponent's.{ $cube ->
        [yes] {" "}The cube can be moved below.
       *[no] {""}
    }
    Type any other score, such as “score 3-1 to 11”.
