## A board read from a picture

seen-label = Reading the board from the picture…
seen-unsure = ⚠️ <b>I am not sure that I read the board right.</b> Check it against yours before you trust the advice. If it is wrong, write <code>fix</code>.
seen-unsure-of = ⚠️ <b>I am not sure that I read the board right.</b> Check the places marked “?”: { $points }. If one is wrong, write <code>fix</code>.
seen-unsure-of-homes = ⚠️ <b>I am not sure which way the checkers go.</b> If the game or the home is wrong, so is the advice: a button puts it right.
seen-seat =
    📷 { $game ->
        [long] Long nardy
       *[short] Backgammon
    }. { $again ->
        [yes] As last time,
       *[no] I take it that
    } your checkers are { $colour }, with home at the { $corner }.
seen-turn =
    { $mine ->
        [yes] You are on roll.
       *[no] Your opponent is on roll.
    }
seen-roll =
    { $mine ->
        [yes] You have { $dice } to play.
       *[no] Your opponent has { $dice } to play.
    }
seen-cube =
    { $place ->
        [mine] You own the cube at { $value }.
        [theirs] Your opponent owns the cube at { $value }.
       *[centre] The cube is in the middle.
    }
seen-money = Money play.
seen-score =
    { $crawford ->
        [yes] The score is { $mine }–{ $theirs } to { $length }, in the Crawford game.
       *[no] The score is { $mine }–{ $theirs } to { $length }.
    }
seen-borne-off = I count the checkers that I cannot see as borne off: { $mine } of yours and { $theirs } of your opponent's.
seen-caption-unread = I did not understand the caption “{ $caption }”, and left it out.
seen-colour =
    { $colour ->
        [white] white
        [black] black
        [red] red
        [orange] orange
        [yellow] yellow
        [green] green
        [blue] blue
        [purple] purple
        [brown] brown
        [dark] dark
       *[light] light
    } { $disc }
seen-corner =
    { $top ->
        [yes] top
       *[no] bottom
    } { $left ->
        [yes] left
       *[no] right
    }
seen-place =
    { $bar ->
        [yes] bar
       *[no] { $point }
    }
seen-stack =
    { $place } — { $empty ->
        [yes] empty
       *[no] { $checkers }
    }
seen-which-layout = Which game is it, and where in the picture is your home? Your checkers are { $colour }.
seen-which-score =
    <b>How many points does each side need to win the match?</b> Yours come first, then your opponent's.
    Type any other score: <code>score 3-1 to 11</code>. I will keep it for your next picture of this board.
seen-not-yours = These buttons are for the person who sent the picture. Send your own, and I will read it.
key-seen-played = { $dice } is already played
key-seen-before-roll = Cube before the roll
key-seen-thrower =
    { $mine ->
        [yes] It is my roll
       *[no] It is my opponent's roll
    }
key-seen-terms = Score and cube
key-seen-money = Money play
key-seen-crawford =
    { $crawford ->
        [yes] Crawford game
       *[no] Post-Crawford
    }
key-seen-side = Mine are { $colour }
key-seen-layouts = Other home or game
key-seen-layout =
    { $game ->
        [long] Long nardy
       *[short] Backgammon
    }, my home { $corner }
key-seen-rival = It should be: { $stacks }

## Pictures that give no position

seen-no-board = I found no backgammon board in the picture. Take it whole, from above and close up, or crop a screenshot to the board.
seen-part-of-board = I cannot see all of the board well enough. Take it from above with all four corners in the frame, and no hands or cups over the checkers.
seen-no-checkers = I see a board, but not checkers of both colours on it. Take it from above, in good light and without glare.
seen-damaged = The picture is damaged or cut off. Please send it again.
seen-unknown-format = I cannot open such a file: I read JPEG, PNG and WebP. Send the picture as a photo, not as a file.
seen-too-costly = I ran out of memory or time on this picture. Send it as a photo, not as a file.
seen-many-pixels = The picture is too large: I read such files up to { $megapixels } megapixels. Send it as a photo, not as a file.
seen-cannot-open = Cannot open the file: { $why }

## The command line

help-see = Read the position from a photo or a screenshot
help-pictures = Pictures: JPEG, PNG or WebP
