## Results from a real board

command-result = Record a match result
command-strike = Strike a result out
command-rating = Match ratings
command-ranking = Rankings
rating-game = { $game ->
        [long] Long nardy
       *[short] Backgammon
    }
result-how = Played on a real board? Reply to any message of your opponent with <code>/result 7:4</code>, your own points first. They confirm it with a button.
result-in-private = Results are recorded in the club's group. There, reply to any message of your opponent with <code>/result 7:4</code>, your own points first.
result-no-score = I found no score: it takes two numbers.
result-level = A match does not end at a level score. Give the final score, your own points first: <code>/result 7:6</code>
result-too-large = That score is too large: I take up to { $most } points.
result-not-final = A match to { $length } does not end at that score: the winner has at least { $length }, and the loser has fewer.
result-anonymous = I cannot see who is writing. Stop posting anonymously, and send the result in your own name.
result-against-self = That is your own message. Send the score in reply to a message of your opponent.
result-no-opponent = I do not know who you played: I keep no usernames, and know by name only those who have played in the club. Send the score in reply to any message of your opponent: <code>/result 7:4</code>
result-too-often = That is too many results in a row. Try again in a few minutes.
result-too-many = You already have { $most } results waiting. Wait for your opponents, or withdraw one with “Reject”. They lapse after { n-days }.
result-which-opponent = <b>Who did you play?</b> If your opponent is not on a button, send the score in reply to their message.
result-which-winner = <b>Who won { $won }:{ $lost }?</b>
result-stated =
    <b>{ $winner } — { $loser } { $won }:{ $lost }</b>
    { rating-game }, { $length ->
        [1] a single game
       *[other] a match to { $length }
    }.
result-waits = { $name }, is that right? It counts once you or an admin confirm it. I will wait for { n-days }.
result-repeated = ⚠ The same result was recorded within the last day. Confirm only if this is another match.
result-counted = { $by_opponent ->
        [yes] ✅ Recorded.
       *[no] ✅ Recorded: an admin has confirmed it.
    }
result-rejected = { $withdrawn ->
        [yes] The result is withdrawn and not recorded.
       *[no] The result is rejected and not recorded. Either player may send the right score.
    }
result-is-gone = This result has been recorded or rejected already, or has lapsed.
result-own-claim = You cannot confirm your own result: your opponent or another admin does that.
result-not-yours = This button is for the two players and for admins.
result-claimants-choice = That is for the player who sent the result to choose.
key-result-confirm = Confirm
key-result-reject = Reject
key-result-cancel = Cancel
key-result-game = { $game ->
        [long] It was long nardy
       *[short] It was backgammon
    }

## The list of results

results-title = <b>Match results</b>
result-line = No. { $number } · { $day } · { $winner } — { $loser } { $won }:{ $lost }, { $game ->
        [long] long nardy
       *[short] backgammon
    }{ $duel ->
        [yes] , in the bot
       *[no] {""}
    }{ $struck ->
        [yes] {" "}· <b>struck out</b>
       *[no] {""}
    }
strike-which = { $strike ->
        [yes] <b>Which result should I strike out?</b> Give an earlier one by its number: <code>/result strike 12</code>
       *[no] <b>Which result should I restore?</b> Give an earlier one by its number: <code>/result restore 12</code>
    }
strike-instead-of-undo = There is no move to undo. A recorded result can be struck out by an admin.
strike-nothing = There are no such results.
strike-unknown = No result has that number. The list with numbers: /result
strike-already = { $strike ->
        [yes] This result is struck out already.
       *[no] This result counts already.
    }
strike-done = { $strike ->
        [yes] <b>The result is struck out</b>, and the ratings are worked out without it.
       *[no] <b>The result is restored</b>, and the ratings are worked out again.
    }
key-results = Results
key-results-earlier = ← Earlier
key-result-number = No. { $number }
key-strike = Strike out…
key-strike-undo = { $strike ->
        [yes] Restore
       *[no] Strike out
    }
export-matches = Match results. Matches in the file: { $matches }.
export-matches-head = number | day | game | length | where | winner id | winner | winner points | loser id | loser | loser points | counted

## Ratings

rating-nameless = Player
rating-forgotten = A former member
rating-change = { $name } { $rating } ({ $change })
rating-changes = Ratings: { $winner }, { $loser }.
rating-title = <b>{ rating-game }: ratings</b>
rating-line = { $place }. { $name } — <b>{ $rating }</b> ({ $won }–{ $lost })
rating-legend = <i>Wins and losses are in brackets. By the FIBS formula everybody starts at { $initial }, and a long match or a win over a strong player earns more. For your record against somebody, reply to them with /rating.</i>
rating-empty =
    <b>Nobody has a rating here yet</b>
    { result-how }
rating-in-private = Each club has its own match ratings, and you have no result yet. /rating in the club's group shows the table.
rating-not-played = You have no result here yet.
rating-who = I cannot tell who you mean: no rated player has that name, or several have. Send /rating in reply to the player's message.
rating-never-met = There has been no match between the two yet.
rating-pair = <b>{ $first } — { $second }</b>
rating-record = { rating-game }: <b>{ $won }–{ $lost }</b> in matches. The ratings are { $first } and { $second }, which make a match to { $length } { $chance } against { $rest }.
rating-player = <b>{ $name }</b>
rating-place = { rating-game }: <b>{ $rating }</b>, place { $place } of { $players }.
rating-opponents = Wins and losses against each opponent:
rating-opponent = { $name }: { $won }–{ $lost }
rating-week = <b>{ rating-game }: ratings</b>. Matches this week: { $matches }.
rating-week-line = { $place }. { $name } — { $rating } ({ $change })
key-rating = Match ratings
key-rating-mine = My record
key-rating-more = { $game ->
        [long] Long nardy: more →
       *[short] Backgammon: more →
    }
key-quiz-league = Quiz league

## A position put to the vote

command-vote = Ask the club's opinion
ballot-how = Send /vote with a position, or in reply to a message that has one. With dice the club chooses a play, and without them a cube action: <code>/vote start dice 43</code>
ballot-in-private = Votes are held in the club's group: send /vote with a position there. Here, send the position and I will answer at once.
ballot-no-choice = { $forced ->
        [yes] There is nothing to vote on: the play is forced.
       *[no] There is no cube decision here. To have the club choose a play, add the roll, such as “dice 43”.
    }
ballot-yours-is-open = Your vote is still open. Close it first with “Close the vote”.
ballot-too-many = { $most } votes are open already. A new one can begin when one of them closes.
ballot-too-often = That is too many votes in a row. Try again in ten minutes.
ballot-title =
    { $anonymous ->
        [yes] <b>A question for the club</b>
       *[no] <b>{ $name } asks the club</b>
    }
    { $prompt }
ballot-terms = <i>This earns no points, and you may change your vote. I give the engine's view in { $hours } hours, or when the author closes the vote.</i>
ballot-counted = Your vote: { $option }. You may change it until the vote closes.
ballot-is-closed = This vote is closed.
ballot-not-yours = Only its author or an admin can close a vote.
ballot-closed = <b>The vote is closed. The engine's choice: { $option }</b>
ballot-for-white = The reasons are given from White's side.
ballot-agrees = The club agrees.
ballot-differs = The club's choice: { $option }.{ $level ->
        [yes] {" "}That is nearly as good.
       *[no] {""}
    }
ballot-undecided = { $votes ->
        [0] Nobody has voted.
       *[other] The club is divided.
    }
ballot-line = { $best ->
        [yes] ✅
       *[no] ▫️
    } { $option } — { $votes } { $votes ->
        [one] vote
       *[other] votes
    }{ $best ->
        [yes] {""}
       *[no] , loses { $loss }
    }
key-ballot-close = Close the vote
