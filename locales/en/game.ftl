command-game = Play against the bot

## Before a match

game-level = { $level ->
        [beginner] Beginner
        [amateur] Amateur
        [expert] Expert
       *[master] Master
    }
game-player = { $mine ->
        [yes] You
       *[no] Bot
    }
game-rival = { $bot ->
        [yes] Bot
       *[no] Opponent
    }
game-rival-subject = { $bot ->
        [yes] The bot
       *[no] Your opponent
    }
game-rival-lower = { $bot ->
        [yes] the bot
       *[no] your opponent
    }
game-rival-of = { game-rival-lower }'s
game-side = { $mine ->
        [yes] You
       *[no] { game-rival }
    }
game-rules = <b>{ $game ->
        [long] Long nardy
       *[short] Backgammon
    }, { $length ->
        [0] one game
       *[other] a match to { $length }
    }, { $rules }.</b>
game-strength = The bot's level is { $level }: { $pr ->
        [0] full strength
       *[other] a PR of about { $pr }
    }.
game-how = You are White. The number beside a name is the steps (pips) left to go. Move by the buttons, or type a play in the numbers on the board. A ✓ on a button only means that it completes the play. I also know the words { $cube ->
        [yes] “roll”, “double”,{" "}
       *[no] {""}
    }{ $bot ->
        [yes] “hint”,{" "}
       *[no] {""}
    }“resign”.
game-hash = <fold>The dice are fair, and you can check that.
    A secret seed has already fixed every roll.
    I will show it at the end. This is its hash:
    <code>{ $hash }</code></fold>
game-setting-game = { $game ->
        [long] Long
       *[short] Short
    }
game-setting-length = { $length ->
        [0] One game
       *[other] To { $length }
    }
game-setting-cube = { $cube ->
        [yes] With the cube
       *[no] No cube
    }
game-levels = PR measures errors, so lower is stronger. Beginner has about { $beginner }, Amateur { $amateur } and Expert { $expert }; Master plays at full strength. For another length: “/game to 11”.
game-unfinished = Your game is not over. If you start another, it counts as a loss.
game-unknown-word = I don't understand “{ $piece }”. You can name the game, the length, the level (beginner, amateur, expert, master) and the rules: “/game long to 5 expert no cube draws”.
game-bad-length = There is no match to { $piece }: the length is from 1 to { $most }.
game-bad-level = There is no level { $piece }. There are four: 1 beginner, 2 amateur, 3 expert, 4 master.
game-twice = Choose one: “{ $first }” or “{ $second }”.
game-which-number = Is { $number } the length of the match or the bot's level?
game-not-started = The game has not started yet. Press “Start”, or type “yes”.
game-terms-declined = The game has not started, so nothing is lost. When you want to play: /game
game-none = We are not playing. To start: /game

## What has just happened

game-opening = { $mine ->
        [yes] Opening roll: you { $high }, { game-rival-lower } { $low }. You start.
       *[no] Opening roll: you { $low }, { game-rival-lower } { $high }. { game-rival-subject } starts.
    }
game-played = { game-side }, { $dice }: { $play }{ $note ->
        [part] {" "}(the rest cannot be played)
        [forced] {" "}(the only play)
       *[none] {""}
    }
game-stuck = { game-side }, { $dice }: no move
game-you-doubled = You doubled.
game-took = { $mine ->
        [yes] You took.
       *[no] { game-rival-subject } took.
    }
game-passed = { $mine ->
        [yes] You passed.
       *[no] { game-rival-subject } passed.
    }
game-resigned = { $mine ->
        [yes] You resigned.
       *[no] { $bot ->
            [yes] The bot resigns: it cannot save this race.
           *[no] Your opponent resigned.
        }
    }

## What is asked

game-to-play = <b>You have { $dice } to play.</b>
game-entered = <b>You have { $dice } to play.</b> So far: { $moves }.
game-one-die-first = The buttons have no room for every move: make the first, and I will show the rest.
game-to-roll = <b>Your turn: roll or double?</b>
game-to-answer = <b>{ game-rival-subject } doubles: take or pass?</b> A take puts the cube on { $value }; a pass gives up { game-points }.
game-points = { $points } { $points ->
        [one] point
       *[other] points
    }
game-cube = { $mine ->
        [yes] You hold
       *[no] { game-rival-subject } holds
    } the cube on { $value }.
game-crawford = The Crawford game: no doubling.
game-match-score = The score is { $mine }:{ $theirs }, to { $length }.
game-no-score = We are playing one game, not a match, so it has no score.
game-menu = <b>The tutor</b> stops a blunder or a missed double.
    <b>Pauses</b> have you count the pips, up to twice a game.
    <b>Auto-roll</b> does not ask about the cube while a double is far off.
    Decisions made after a hint or a take-back are left out of your PR.
game-resigning = <b>Resign the game?</b> { game-rival-subject } gets { game-points }{ $size ->
        [2] , for no less than a gammon is accepted
        [3] , for no less than a backgammon is accepted
       *[1] {""}
    }.
game-calling-off = <b>Resign the game?</b> Nobody has moved yet, so it will just be called off, and will not count.
game-conceding = <b>Resign the match?</b> It counts as a loss.
game-where = That can be played both in your game with { game-rival-lower } and in the position that you asked about. Which is it?

## The tutor and the pauses

game-mistake = { $deed ->
        [roll] <b>Wait: this is a double.</b> Rolling on is { game-mistake-size }. Roll anyway?
        [double] <b>Wait: this is no double.</b> Doubling is { game-mistake-size }. Keep it?
        [take] <b>Wait: this is a pass.</b> Taking is { game-mistake-size }. Keep it?
        [beaver] <b>Wait: this is no beaver.</b> Beavering is { game-mistake-size }. Keep it?
        [no_beaver] <b>Wait: this is a beaver.</b> A plain take is { game-mistake-size }. Keep it?
        [pass] <b>Wait: this is a take.</b> Passing is { game-mistake-size }. Keep it?
       *[play] <b>Wait: there is a stronger play.</b> { $play } is { game-mistake-size }. Keep it?
    }
game-mistake-size = { $blunder ->
        [yes] a blunder
       *[no] an error
    } ({ $loss })
game-hinted = { $compares ->
        [yes] A play that is worse by 0.1 loses a tenth of the stake on average.{" "}
       *[no] {""}
    }A decision made with a hint is left out of your rating.
game-no-mistakes = There are no errors so far in the choices that you have made alone.
game-last-mistake = This is your last error in this match. For all of them, type “my mistakes”.
game-decide-first = It is too soon to roll: say first whether you keep the play.
game-taken-back = { $what ->
        [turn] ↩ Your last choice is taken back. The dice stay the same, and the new one is left out of your PR.
        [cube] ↩ The cube decision is taken back.
       *[play] ↩ The play is taken back.
    }
game-count-why = { $moment ->
        [doubled] The bot doubles. Count before you answer.
        [near_double] It is time to think about the cube, and that takes a count.
       *[race] { $contact ->
            [yes] This roll can break contact, and then the race decides.
           *[no] Contact is over: the race decides.
        }
    }
game-count = <b>Are you ahead or behind, and by how many pips?</b> You are White. Choose an answer, or type “ahead by 5”.
game-counted = { $mark ->
        [right] ✅ <b>Right: { $answer }.</b>
        [near] <b>Nearly. The exact answer: { $answer }.</b>
       *[wrong] ❌ <b>The right answer: { $answer }.</b>
    }

## What cannot be done

game-stale = This button is out of date: the game has moved on. To see the board: /game
game-moved-on = The game has moved on. This is the board as it stands.
game-refusal = { $why ->
        [over] The game is over.
        [answer] Answer the double first: “take” or “pass”.
        [roll] The dice have not been thrown: “roll” or “double”.
        [play] The dice have been thrown, so it is time to move.
        [not_doubled] { game-rival-subject } has not doubled. To give up the game, type “resign”.
        [no_beaver] This game has no beavers. To play with them: “{ game-command } beavers”.
        [no_cube] This game has no cube. To start another: “{ game-command } cube”.
        [auto_roll] The dice have been thrown: while a double is far off, I throw them for you. To decide on every turn, type “autoroll off”.
        [no_double] You cannot double now.
       *[illegal] That cannot be played.
    }
game-command = { $bot ->
        [yes] /game
       *[no] /duel
    }
game-other-dice = Your roll is { $dice }: in this game I throw the dice.
game-one-turn = In a game, send one turn at a time.

## Afterwards

game-match-over = <b>{ $won ->
        [yes] The match is yours
       *[no] { game-rival-subject } wins the match
    }, { $mine }:{ $theirs }.</b>
game-conceded = <b>{ $won ->
        [yes] Your opponent
       *[no] You
    } resigned the match at { $mine }:{ $theirs }.</b>
game-dropped = The game is called off, and does not count.
game-pr = Your PR is <b>{ $pr }</b> over { $decisions } { $decisions ->
        [one] decision
       *[other] decisions
    }; lower is better.
game-seed = The dice's seed: <code>{ $seed }</code>
game-record = <b>Your record against the bot</b>
game-record-line = { $level }, { $game ->
        [long] long
       *[short] short
    }: { $won }:{ $lost }
game-dice-wait = <b>A seed fixed every roll before the game.</b> { $bot ->
        [yes] The bot does not see them in advance, and a take-back does not change them.
       *[no] Neither player knows the seed.
    } When the game is over I will show the seed, and you can check each roll against it. Its SHA-256 hash:
    <code>{ $hash }</code>
game-dice-check = <b>To check the dice,</b> use any SHA-256 calculator.
    1. The seed <code>{ $seed }</code> must give the hash that was shown before the game: <code>{ $hash }</code>
    2. Add the numbers of the game and the throw: <code>{ $seed }-1-1</code>. The first two digits from 1 to 6 in its hash are the dice.
    In the opening throw { $first ->
        [yes] the first die is yours and the second { game-rival-of }
       *[no] the first die is { game-rival-of } and the second yours
    }; a tie is thrown again.
game-dice-share = { game-side }: rolls { $rolls }, doubles { $doubles }, pips { $pips }.
game-dice-game = <b>Game { $number }</b>
game-dice-line = from { $first }: <code>{ $throws }</code>

## Keys

game-key-roll = 🎲 Roll
game-key-roll-anyway = 🎲 Roll anyway
game-key-double = Double
game-key-take = Take
game-key-pass = Pass
game-key-beaver = Beaver
game-key-moves = { $confirms ->
        [yes] { $moves } ✓
       *[no] { $moves }
    }
game-key-play = ▶ Play { $play }
game-key-wait = Refresh
game-key-claim = Claim the win
game-key-undo = ↩ Undo
game-key-back = ↩ Take back
game-key-keep = Keep it
game-key-redo = ↩ Think again
game-key-explain = Why?
game-key-hint = Hint
game-key-skip = Skip
game-key-on = ▶ Go on
game-key-finish = ⏩ Finish the race
game-key-menu = Menu
game-key-resume = ▶ Play on
game-key-return = ▶ Back to the game
game-key-aid = { $aid ->
        [tutor] Tutor
        [pauses] Pauses
       *[roll] Auto-roll
    }: { $on ->
        [yes] on
       *[no] off
    }
game-key-resign = Resign
game-key-resign-game = Resign the game
game-key-concede = Resign the match
game-key-next = ▶ Next game
game-key-rematch = Rematch
game-key-review = Review
game-key-dice = Check the dice
game-key-setup = Set up a match
game-key-cycle = { $value } ▸
game-key-start = ▶ Start
game-key-start-over = Resign and start anew
game-key-result = Back to the result
game-key-here = In the game with { game-rival-lower }
game-key-elsewhere = In that position
