## First steps. Every <code> here is an example that a test runs.

start-group =
    <b>I count pips and advise on the cube</b> in backgammon and long nardy.

    /quiz — a five-minute quiz
    /daily 19:00 — a quiz every day (an admin sets it)
    /quiz 10 — a series for an evening (an admin again)
    /top — the quizzes' league

    /duel — challenge a member to a game
    /result 7:4 — record a match from a real board
    /rating — the match ratings

    To ask about a position, write it after /cube@{ $bot }. Otherwise I keep quiet.
help =
    <b>Writing a position</b>
    Your checkers, “/”, your opponent's, each as point:count. Each side has its own numbering, with 1 deepest in its home. Checkers left out are borne off. You are on roll.
    <code>24:2 13:5 8:3 6:5 / 24:2 13:5 8:3 6:5</code>
    <code>me: 2 on 6, 2 on 5 opponent: home 0 1 2 2 1 0</code>
    <code>92 100</code> — counts alone
    A photo of the board, a screenshot, an XGID, GNU ID or OGID works too.

    <b>What you can add</b>
    <code>start dice 52</code> — the best play
    <code>92 100 cube 2 mine score 3-2 to 7</code>
    <code>100 92 opponent doubled</code> — take or pass
    <code>start long</code>
    <code>6:5 5:5 4:5 / 19:5 20:5 21:5 short shared</code> — one numbering for both
    Also “bar”, “crawford”, “jacoby”, “no cube”, “with draws”, “koks”, “beaver”.
help-games =
    <b>Following a game</b>
    Send both sides' plays, in the numbers on the picture:
    <code>play 24/16</code>
    <code>dice 31</code> — the best plays as buttons{ $cube ->
        [yes] {""}
            <code>play double</code>, <code>play take</code>
       *[no] {""}
    }
help-position = <b>About your last position</b>
help-learning = <b>Learning</b>
help-line = /{ $name } — { $text }
help-words = In private, plain words do too: “what if he has 102?”, “undo”, “quiz”.

## Each command's line in the menu and in the help

command-pips = Counts, and who is ahead
command-cube = Chances and the cube decision
command-count = How to count it in your head
command-move = The best plays
command-block = Pips lost behind a block
command-board = A picture of the board
command-play = Make a play in your game
command-new = A new game
command-train = Counting practice
command-quiz = A quiz, or a series
command-learn = Lessons
command-stats = My progress
command-daily = A quiz every day
command-top = The quiz league
command-settings = Settings
command-help = Help and all commands
command-share = Share the position
command-undo = Take a play back
command-forget = Erase my data

## What cannot be done

wordless = I read text, photos of a board, screenshots and match files. Try <code>start dice 52</code> or <code>92 100</code>. More in /help
unknown-command = There is no such command. See /help
no-last-position = Send a position first, or write it after the command. For example: <code>24:2 13:5 8:3 6:5 / 24:2 13:5 8:3 6:5</code>
stale-button = This button is out of date. Please ask again.
bad-link = The link is damaged. Ask for it again, or write the position yourself: /help
admins-only = Only an admin of the group can do that.
admins-unchecked = I could not check that you are an admin, so I have done nothing. Try again in a minute.
private-only = This works in private: @{ $bot }
flooded = I cannot keep up and will skip some messages. Wait a minute and ask again.
stranger = This bot serves only its own club. To be added, give its owner this chat's number: { $id }
apology = Sorry, something went wrong with that message. Everything else works.
forgotten = Done: your positions, private settings, training and quiz answers in all chats are erased.
forget-anonymous = You are writing as a group or a channel. Send /forget in your own name, or in private.

## Buttons under a position

key-card = ← Back
key-count = How to count
key-cube = Cube
key-moves = All plays
key-more-plays = The rest
key-dice = Dice…
key-other-dice = Other dice
key-rules = Formulas
key-rollout = Roll out
key-block = Block
key-tables = Tables
key-share = Share
key-editor = Set up
key-turn = { $mine ->
        [yes] My roll
       *[no] Their roll
    }
key-cube-place = { $place ->
        [mine] My cube
        [theirs] Their cube
       *[centre] Centred cube
    }
key-take = Take
key-pass = Pass
key-no-move = Pass the turn
key-detour = Another route
key-other-side = { $mine ->
        [yes] My checkers
       *[no] Their checkers
    }
key-reading = Reading { $number }
key-help = Help
key-game = Play the bot
key-open = Open the analysis
choose-dice = <b>What did { $mine ->
        [yes] you
       *[no] your opponent
    } roll?</b>

## Sharing and inline mode

share-query =
    <b>The position</b> (tap to copy):
    <code>{ $query }</code>
share-xgid =
    For XG and gnubg:
    <code>{ $id }</code>
share-link =
    A link to this analysis:
    { $link }
inline-query = <code>{ $query }</code>
inline-hint = Write a position or two counts: 92 100

## Settings

settings =
    <b>{ $group ->
        [yes] The group's settings</b> (for admins)
       *[no] Settings</b>
    }
    The game, the numbering and the rules hold in new positions and games, unless those say otherwise. “Counts only” takes all advice off the card.
    <b>How do you number the points in long nardy?</b>
    Each head is 24: “Own numbering”.
    Your head is 1 and theirs is 13: “Shared”.
    Your head is 24 and theirs is 12: “As on the board”.
    Each head is 1: “From the head”.
    <b>Draws</b> and <b>koks</b> are for long nardy. With draws, the second player gets a last roll; koks is a gammon with a checker in the first quarter, worth 3.{ $cube ->
        [yes] {" "}<b>Beavers</b> are for money play.
       *[no] {""}
    }
setting = { $name ->
        [long] Long nardy
        [own] Own numbering
        [shared] Shared
        [board] As on the board
        [head] From the head
        [right] Home right
        [left] Home left
        [advice] With advice
        [counts] Counts only
        [cube] With the cube
        [cubeless] No cube
        [ru] Русский
        [en] English
       *[short] Backgammon
    }

## The editor

editor-not-set = The board editor is not set up here; the bot's owner can switch it on. You can write a position as a line: /help
editor-offer = Press the button under the input field and set up the checkers.
key-open-editor = Open the board
