command-duel = Play against a person
help-club = <b>Playing each other</b>
command-matches = My matches and reviews

## A challenge

duel-nameless = Player
duel-challenge = ⚔ <b>{ $author } is looking for an opponent.</b>
duel-challenge-to = ⚔ <b>{ $rival }, { $author } challenges you.</b>
duel-is-rated = The result counts in the club's ratings.
duel-how = Each plays in private with the bot, with no hints, at once or by correspondence. The challenge stands for { $hours } hours.
duel-silence-rule = A player who does not move for { $remind } hours is reminded, and { $claim } hours later the other may claim the win.
duel-come-to-bot = <b>{ $name }</b>, open the bot and press “Start”, or I cannot send you a board: { $link }
duel-start-the-bot = One step is left: open the bot by the link in the challenge, and the game will begin.
duel-ready = Done: I can write to you now. I will send the board here as soon as your opponent is ready.
duel-invitation = ⚔ <b>Shall we play?</b> Forward this message to a friend.
duel-invitation-code = Your friend may also play from another messenger that has this bot, by sending it the code <code>{ $code }</code>. The challenge stands for { $hours } hours, and goes to whoever accepts it first.
duel-accepted = ⚔ <b>{ $first } and { $second } are playing.</b>
duel-is-on = Their boards are in their private chats with the bot. The result will come here.
duel-called-off = { $withdrawn ->
        [yes] The challenge is withdrawn.
       *[no] The challenge is declined.
    }
duel-declined = Your opponent has declined your challenge.
duel-rematch = <b>A rematch?</b>
duel-rematch-offered = The rematch is offered. I will send the board when your opponent agrees.
duel-rematch-used = A rematch of this game has been offered before. Your matches: /matches. A new challenge: /duel
duel-rival-gone = Your opponent has erased their data, so there can be no rematch. A new challenge: /duel

## What cannot be done

duel-unknown-word = I don't understand “{ $piece }”. You can name the game, the length and the rules: “/duel long to 5 no cube”. To challenge one person, send /duel in reply to their message in a group.
duel-which-rival = <b>Whom do you challenge?</b> I cannot tell who “{ $piece }” is. By name or username I know only those who have played in the club. { $buttons ->
        [yes] Choose your opponent, or send /duel in reply to their message.
       *[no] Send /duel in reply to any message of your opponent.
    }
duel-authors-choice = The challenger chooses the opponent. For a challenge of your own, send /duel
duel-players-only = Only the two players can offer a rematch. For a challenge of your own, send /duel
duel-review-is-gone = The review of this duel is no longer kept.
duel-no-level = Only a game against the bot has a level and a tutor: /game. A challenge can name the game, the length and the rules: “/duel long to 5”.
duel-anonymous = A group or a channel cannot play: I would not know where to send the board.
duel-yourself = You cannot challenge yourself. Reply to your opponent's message, or send /duel by itself.
duel-own-challenge = This is your own challenge, so somebody else has to accept it.
duel-not-for-you = This challenge is for another player. To make your own: /duel
duel-not-yours = Only the author of a challenge, or the person challenged, can call it off.
duel-gone = This challenge is gone: it has been accepted or withdrawn, or has expired. A new one: /duel
duel-too-many-challenges = You have { $most } challenges waiting already. Withdraw one, or wait for an opponent.
duel-too-many = You have { $most } unfinished games already. Finish one first: /matches
duel-author-is-busy = The challenger has too many unfinished games now. Try again later.
duel-not-your-turn = It is your opponent's turn. I will write when it is yours.
duel-still-waiting = Your opponent has not moved yet. I will write when it is your turn.
duel-no-help = In a game against a person I give no hints and make no moves for you. The review comes as soon as the game is over.
duel-no-relay = I pass on moves to your opponent, but no messages. Write to them directly or in the group.
duel-no-take-back = In a game against a person, a play that has been made cannot be taken back.
duel-terms-fixed = The terms of this game cannot change any more. A new challenge: /duel. A game against the bot: /game
duel-is-live = This position is from your unfinished game against a person, so no hints. The review comes as soon as the game is over.
duel-turns-withheld = The same position stands in your game against a person, so for now { $turns } { $turns ->
        [one] turn is
       *[other] turns are
    } left ungraded.
duel-claim-too-soon = It is too soon to claim the win.
duel-nothing-to-claim = The win can be claimed only when your opponent has long failed to move.

## At the board

duel-rival = Opponent: { $name }.
duel-they-play = <b>Your opponent has { $dice } to play.</b>
duel-they-roll = <b>It is your opponent's turn.</b>
duel-they-answer = <b>Your opponent is thinking about the double.</b>
duel-will-tell = { $claim ->
        [yes] They have not moved even after a reminder. You may claim the win, or wait longer.
       *[no] I will write when it is your turn.
    }
duel-reminder = ⏰ <b>Your opponent is waiting for your move.</b> In { $hours } hours they may claim the win.
duel-elsewhere = { $in_match ->
        [yes] There is news in another of your games.
       *[no] There is news in your game.
    } { $game }

## Afterwards

duel-claimed = { $won ->
        [yes] <b>The win is yours:</b> your opponent did not move in time.
       *[no] <b>Your opponent has claimed the win:</b> you did not move in time.
    }
duel-review-later = The review comes when the game is over.
duel-review-coming = I am working on the review, and will send it soon.
duel-review-ready = The review of your game is ready.
duel-report = 🏆 <b>{ $winner } — { $loser } { $won }:{ $lost }.</b> { $winner } wins{ $how ->
        [time] : the opponent did not move in time.
        [conceded] : the opponent resigned the match.
       *[played] .
    }
duel-turning-point = <b>The turning point</b> is on the board, at { $games ->
        [1] turn { $turn }
       *[other] game { $game }, turn { $turn }
    }.
    { $name } · { $deed }.

## The list of a person's matches

matches-title = <b>Your matches and reviews</b>
matches-none = You have no matches or reviews yet. Play against the bot, or invite a friend.
matches-line = { $place }. { $text }
matches-dated = { $day } · { $text }
matches-status = { $name }, { $game ->
        [long] long
       *[short] short
    }{ $length ->
        [0] {""}
       *[other] {" "}to { $length }
    }, { $mine }:{ $theirs } — { $state ->
        [mine] <b>your turn</b>
        [theirs] their turn
        [between] <b>time for the next game</b>
        [won] won
        [lost] lost
       *[dropped] called off
    }
matches-review = Review: { $near } — { $far }, { $mine }:{ $theirs }

## Keys

duel-key-accept = ⚔ Accept
duel-key-anybody = Challenge anybody
duel-key-result = ← Result
duel-key-decline = Decline
duel-key-withdraw = Withdraw
duel-key-open = ▶ To the game
duel-key-list = My matches
duel-key-bot = Play the bot
duel-key-friend = Invite a friend
duel-key-newer = ← Newer
duel-key-older = Older →
