## Erasing a person's data

forget-question =
    <b>Erase all your data?</b>
    Your positions, settings, games, reviews, training and points in every chat's league will be gone for good. Unfinished games against people will be resigned.
key-forget = Yes, erase it all
key-keep-data = No, keep it
forget-cancelled = All right, nothing is erased.
forget-not-yours = This button is not yours, or has done its work. To erase your own data, send /forget

## Stored data that cannot be read

set-aside = { $part ->
        [match] I could not read your saved game with the bot. To start a new one, send /game
        [position] I could not read your last position. Please send it again.
        [training] I could not read your training, so it starts afresh: /train
       *[settings] I could not read this chat's settings, and have gone back to the usual ones. Please check them: /settings
    }
    The rest of your data is whole.

## A quiz that the club's chat did not take

quiz-unposted =
    <b>I could not post a quiz in the club { $title }.</b>
    Please check that I am allowed to send messages there. The club's own questions stay in its queue until they are posted.

## A review that passes through a club's open question

review-withheld = A position from this game is an open quiz in your club. Until it closes, { $turns } { $turns ->
        [one] turn is
       *[other] turns are
    } left ungraded and out of the PR.
