## How a message was taken

understood = I took that as <code>{ $query }</code>
changed = It is now <code>{ $query }</code>
perhaps = Perhaps you meant:
resend-reading = Send the command again with the reading that you meant.
perhaps-command = I did not quite follow. Is this what you want?
perhaps-no-play = If that was no play, choose:
reading-play = 1. The play <code>{ $play }</code>
key-keep-game = Back to the game
key-undo-change = ↩ Change it back
key-reading-text = Reading { $number }: { $query }
key-reading-dice = Reading { $number }: dice { $dice }
key-reading-play = Reading 1: play { $play }
play-other-side = { $mine ->
        [yes] It is your turn, not the opponent's.
       *[no] It is the opponent's turn, not yours.
    }

## Courtesy

courtesy-thanks = You are welcome! Send a position whenever you have a question.
courtesy-farewell = Good luck at the board! Send a position whenever you have a question.
courtesy-nod = I am here. Send a position or two pip counts, such as <code>me 92, opponent 100</code>.

## Correcting a position

command-fix = Correct the position
fix =
    <b>What is wrong?</b>
    Checkers on the board: { $mine } yours, { $theirs } the opponent's.
    Words will do too: <code>on 6 two</code>, <code>shift from 8 to 7</code>.
fix-add = <b>Where does { $mine ->
        [yes] your checker
       *[no] the opponent's checker
    } go?</b> The numbers are the picture's.
fix-remove = <b>Which checker comes off?</b> The numbers are the picture's.
fix-lift = <b>Which checker moves?</b> The numbers are the picture's.
fix-put = <b>Where does it go?</b> The numbers are the picture's.
key-fix = Correct
key-fix-add = { $mine ->
        [yes] Add mine
       *[no] Add theirs
    }
key-fix-move = Move
key-fix-remove = Remove
key-fix-swap = { $dark ->
        [yes] I am black
       *[no] I am white
    }
key-fix-turn = { $mine ->
        [yes] My turn
       *[no] Their turn
    }
key-fix-bar = { $mine ->
        [yes] my bar
       *[no] their bar
    }
key-fix-done = ✓ Done

## A roll in a race of bare counts

after-roll = After { $mine ->
        [yes] your
       *[no] their
    } { $dice }:
