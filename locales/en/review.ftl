## Match files that cannot be read

record-not-a-match = This is not a match record. I read the .mat and .txt files of playing sites, .xg and .xgp, gnubg's .sgf, BGBlitz's .bgf, and a .zip or .7z of them.
record-too-large = { $what ->
        [unpacked] The file unpacks to more than { $most } MB.
        [dictionary] The archive is packed with a dictionary of over { $most } MB.
        [games] The file has more than { $most } games.
        [turns] The file has more than { $most } turns.
        [matches] The archive has too many files: I review up to { $most } matches at a time.
       *[bytes] The file is over { $most } MB.
    } { $what ->
        [dictionary] Pack it again with normal compression.
       *[other] Split it into parts.
    }
record-variant = This is another game: <code>{ $name }</code>. I review backgammon and long nardy.
record-no-length = The record does not give the length of the match. Add <code>7 point match</code> as its first line, or <code>0 point match</code> for money play.
record-damaged = The file is damaged or incomplete. Save it again, or export the match as .mat.
record-unknown-packing = The archive is locked by a password, or packed in a way that I do not know. Unpack it and send the matches themselves.
record-no-moves = This record has no moves.
record-cannot-read = Cannot read { $path }: { $why }
record-broken = Cannot read the record ({ $place }). { $fault }
record-skipped-game = ⚠ A game with a fault in its record is not reviewed ({ $place }). { $fault }
record-skipped-games = ⚠ These games have faults too, and are not reviewed: { $games }.
record-assumed-money = The record gives no match length, so I grade it as money play. If it is a match, add <code>7 point match</code> as its first line.
record-assumed-no-cube = Nobody doubled, so I take it that there was no cube. If there was one, add <code>; [CubeLimit "1024"]</code> as the first line.
record-assumed-cube = Nobody doubled, but by this chat's settings I take it that there was a cube. If there was none, add <code>; [CubeLimit "1"]</code> as the first line.
record-comments-cut = The file has over { $most } KB of comments, so only the first are kept.
record-line = game { $game }, line { $line }
record-turn = game { $game }, entry { $turn }
record-unreadable = I do not understand <code>{ $piece }</code>.
record-no-beginning = The text starts in the middle of a game. A messenger cuts a long record into pieces, so send it as a file.
record-cut-short = The file stops here.
record-no-checker = { $point ->
        [25] A checker enters from the bar, where there is none.
       *[other] A checker moves from point { $point }, where there is none.
    } The slip is in this play or in an earlier one.
record-board = The checkers cannot stand so after this play.
record-out-of-turn = A player acts out of turn: a play seems to be missing.
record-cube = This cube action is not possible here.
record-score = The score does not fit the length of the match.
record-play-unknown = The play is not given, and the game goes on.
record-after-the-end = The game is over, and the moves go on.
record-misfit = Too many plays break the rules: this is neither backgammon nor long nardy.

## The summary

review-side = { $mine ->
        [yes] You
       *[no] Opponent
    }
review-player = Player { $number }
review-match = { $long ->
        [yes] Long nardy, match
       *[no] Match
    } to { $length }
review-money = { $long ->
        [yes] Long nardy, { $games ->
            [1] one game
           *[other] { $games } games
        }
       *[no] { $games ->
            [1] One game
           *[other] { $games } money games
        }
    }
review-title = <b>{ $what }: { $near } v { $far }, { $mine }-{ $theirs }{ $over ->
        [yes] .
       *[no] , unfinished.
    }</b>
review-title-mine = <b>{ $what }: { $result ->
        [won] you won { $mine }-{ $theirs }
        [lost] you lost { $mine }-{ $theirs }
        [level] level at { $mine }-{ $theirs }
        [open] unfinished
       *[unfinished] unfinished at { $mine }-{ $theirs }
    }.</b>
review-pr = { $whose ->
        [mine] <b>Your PR is { $pr }</b>
        [theirs] Your opponent's is { $pr }
       *[named] { $name }: <b>PR { $pr }</b>
    }{ $leveled ->
        [yes] , { $level }.
       *[no] .
    }
review-pr-legend = PR measures errors: the lower it is, the better the play.{ $thin ->
        [yes] {" "}There are too few decisions to tell a level.
       *[no] {""}
    }
review-level = { $level ->
        [world_champion] master level
        [world_class] candidate master level
        [expert] expert level
        [advanced] strong amateur level
        [intermediate] amateur level
        [casual] casual amateur level
        [beginner] beginner level
        [distracted] very many errors
       *[none] from too few decisions to tell a level
    }
review-better = { $whose ->
        [mine] You played better than your opponent.
        [theirs] Your opponent played better.
        [named] { $name } played better.
       *[even] Both played about equally well.
    }
review-rows = Checker PR | Cube PR | Errors | Blunders | Luck
review-luck = { $whose ->
        [mine] The dice favoured you.
        [theirs] The dice favoured your opponent.
        [named] The dice favoured { $name }.
       *[even] The dice were about even.
    }
review-cube-cost = The cube cost you more than all your plays together: { $cube } against { $plays }.
review-costliest = The costliest errors:
review-only-error = The only error:
review-costly = { $alone ->
        [yes] {""}
       *[no] { $place }.{" "}
    }{ $games ->
        [1] Turn { $turn }
       *[other] Game { $game }, turn { $turn }
    }{ $named ->
        [yes] , { $name }
       *[no] {""}
    }. { $fault } ({ $loss }).
review-no-mistakes = { $mine ->
        [yes] You made no errors.
       *[no] There were no errors.
    }
review-no-cube = The cube was not in use, so only the plays are graded.
review-cut = ⚠ The record stops at game { $game }, before the play is over. Only what it holds is reviewed.
review-place = game { $game }, turn { $turn }
review-illegal = { $many ->
        [yes] Illegal plays were let stand, and are no part of the PR
       *[no] An illegal play was let stand, and is no part of the PR
    }: { $places }.
review-line = { $place }. { $near } v { $far }, { $mine }-{ $theirs }. PR { $near_pr } and { $far_pr }{ $broken ->
        [yes] , not every game was read
       *[no] {""}
    }
review-chart = { $chance ->
        [yes] Match chances
       *[no] Expected points
    }: { $name }
review-chart-blunders = Blunders:

## A turn

review-roll = { $high }-{ $low }: { $play }
review-choice = { $choice ->
        [no_double] no double
        [double] double
        [take] take
        [pass] pass
        [beaver] beaver
        [illegal] illegal play
        [unplayed] not played
       *[play] no move
    }
review-fault-play = { $made }, where { $best } was right
review-fault-cube = { $made ->
        [no_double] A missed double with { $win } wins
        [double] A wrong double with { $win } wins
       *[other] { $made ->
            [pass] A pass
            [beaver] A beaver
           *[take] A take
        } with { $win } wins, where { $best ->
            [pass] a pass
            [beaver] a beaver
           *[take] a take
        } was right
    }
review-fault-because = { $fault }: { $why ->
        [market] after { $share } of the next exchanges the opponent no longer takes
        [pass] the opponent would have had to pass
        [too_good] playing on for a gammon was worth more
       *[score] at this score of the match that is too little
    }
review-size = <b>{ $blunder ->
        [yes] A blunder
       *[no] An error
    }: it loses { $loss }</b>
review-made = Played { $made }, { $win } wins.
review-best = Best <b>{ $best }</b>, { $win } wins.
review-sentence = { $text }.
review-threshold = { $take ->
        [yes] A take here needs about { $win } wins.
       *[no] A double here is right from about { $win } wins.
    }
review-mistake = { $name }, game { $game }, turn { $turn }. Error { $place } of { $count }.
review-arrows = { $made ->
        [yes] The arrows show the play made.
       *[no] The arrows show the best play.
    }

## The page

review-turn = Game { $game }, turn { $turn }: { $name }
review-done = <b>{ $deed }</b>
review-slightly = { $best } is a little better, by { $loss }.
review-joker = { $good ->
        [yes] A very lucky roll
       *[no] A very unlucky roll
    }: { $luck }
review-game = Game { $game }, at { $mine }-{ $theirs }. { $result }
review-game-won = { $name }: +{ $points }{ $resigned ->
        [yes] , by resignation
       *[no] {""}
    }
review-game-unfinished = Unfinished
review-page-abridged = The turns do not all fit on one page. These are the { $turns } that cost most.
review-page-both = Both
review-page-ending = End of the game
review-page-query = The position, for the bot:
review-page-open = Open in the bot
review-page-next-game = Next game
review-page-best = Best
review-page-made = Played
review-key-error = error
review-legend = “?” is an error, from 0.02 points a cube; “??” is a blunder, from 0.08. PR is the mean loss a decision times 500: the lower it is, the better the play. All figures are pipbot's estimates.
key-review-summary = Summary
key-review-best = Show the best play
key-review-made = Show the play made

## In the chat

command-review = Review a match or a game
review-how =
    Send a match file, and I will find the mistakes and work out the PR. I read .mat and .txt from playing sites, .xg, .sgf, .bgf, .zip and .7z; a short record may be pasted as text.
    I also review a game that you have entered here move by move: begin it with /new.
review-label = Reviewing
review-page-label = Writing the page
record-in-file = <code>{ $name }</code>: { $problem }
record-passed-over = Files left unanswered: { $files }. Send them separately.
review-list = <b>Matches reviewed: { $matches }.</b> Press a number to open one{ $asks ->
        [yes] , and say once which player you are.
       *[no] .
    }
review-who = <b>Which of them are you?</b> { $named ->
        [yes] I will remember the name; your PR
       *[no] Your PR
    } goes into /stats, and your mistakes into /train.
review-not-yours = Only the person who sent the match can choose the player.
review-is-gone = This review is no longer kept. Send the match again.
review-no-lessons = There is nothing to train: this match has no clear errors of yours.
review-no-more = That was the last error.
review-aided = Decisions made with help or after a take-back are left out of the PR: { $count }.
review-page-caption = Every game, move by move. Open it in a browser; it needs no connection.
review-mat-caption = { $long ->
        [yes] The record of the game. You can send it back to me for a review.
       *[no] The record of the game, for gnubg and other programs that read .mat.
    }
key-review-me = I am { $name }
key-review-neither = Not my match
key-review-mine = This is my match
key-review-not-me = That is not me
key-review-own = My errors: { $count }
key-review-theirs = Opponent's: { $count }
key-review-mistakes = Errors: { $count }
key-review-page = All moves as a file
key-review-mat = Save as .mat
key-review-train = Train my errors
key-review-earlier = ← Previous
key-review-later = Next →
key-review-back = ← Back to the review
key-review-game = Review the game

## Statistics

form-title =
    <b>Your PR in { $long ->
        [yes] long nardy
       *[no] backgammon
    } is { $pr }</b>, { $level }.
    Matches reviewed: { $matches }.
form-parts = PR for checkers: { $checkers }; for the cube: { $cube }.
form-trend = Over the last { $matches } matches it is { $recent }, and before them { $earlier }.
form-costs = Where you lose most:
form-head = {""} | share | PR
form-cube = Cube decisions
form-chart = PR by match: lower is better

## The command line

help-review = Review a match from its file: mistakes and PR
help-records = Files: .mat, .txt, .sgf, .xg, .xgp, .bgf, .zip or .7z; - is the standard input
help-page = Write the review as an HTML page; further matches are numbered: NAME-2.html
