## The app's frame

page-tab-play = Play
page-tab-board = Position
page-tab-reviews = Reviews
page-close = Close
page-offline = No connection. Trying again…
page-signed-out = This link has been used or has expired. Send /app to the bot for a new one.
page-failed = That did not work. Reload the page and try again.
page-pips = pips { $value }

## Matches

page-your-matches = Your matches
page-your-turn = your turn
page-their-turn = their turn
page-over = over
page-play-the-bot = A new game against the bot
page-length = Length
page-one-game = one game
page-match-to = match to { $length }
page-level = The bot's level
page-level-beginner = beginner
page-level-amateur = amateur
page-level-expert = expert
page-level-master = master
page-with-cube = With the cube
page-start = Play
page-duel-note = To play a person, send /duel in the chat. The match will appear here.
page-replace-question = You have an unfinished match against the bot. Starting a new one gives it up.
page-replace = Give it up and start

## A match

page-how-to-move = Tap a checker, or drag it. A tap on the dice swaps their order.
page-enter-first = Enter from the bar first.
page-cannot-move = This checker cannot move now. Choose one with a ring.
page-done = Done
page-roll = Roll
page-double = Double
page-take = Take
page-pass = Pass
page-beaver = Beaver
page-hint = Hint
page-why = Why?
page-keep = Keep it
page-roll-anyway = Roll
page-redo = Redo
page-count-question = Count the pips
page-skip = Skip
page-go-on = Go on
page-waiting = Waiting for { $name }…
page-claim = No answer: claim the win
page-next-game = Next game
page-rematch = Rematch
page-review-match = Review
page-menu = Menu
page-take-back = Take back
page-finish = Finish the race
page-explore = Explore the position
page-check-dice = Check the dice
page-resign = Resign the game
page-resign-question = Resign this game? Points for your opponent: { $count }.
page-concede = Give up the match
page-concede-question = Give up the whole match? It will count as a loss.
page-new-match = Another match
page-aid-tutor = Tutor
page-aid-pauses = Counting pauses
page-aid-roll = Auto-roll

## Exploring a position

page-thinking = Thinking…
page-chances = You win { $value } · gammons { $mine }, theirs { $theirs }
page-stakes = Match score and rules
page-no-double = No double
page-double-take = Double, take
page-double-pass = Double, pass
page-send = Send to the chat
page-sent = The position is in your chat with the bot.
page-play-on = Play the bot from here
page-play-on-note = The game goes on from this position. You play the side at the bottom of the board.
page-you = You
page-opponent = Opponent
page-try = Try a play
page-try-play = Make a play, and I will grade it.
page-try-cube = Double, or not?
page-try-answer = Take, or pass?
page-check = Grade it
page-again = Again
page-show-best = Best
page-best = Right
page-fine = Close: −{ $value }
page-error = Error: −{ $value }
page-blunder = Blunder: −{ $value }

## Reviews

page-reviewing = Reviewing the game…
page-reviews-note = Reviews of your matches appear here. Finish a match and press "Review", or send the bot a match file.
page-ratings = PR { $mine } and { $theirs }
page-figures = PR { $mine } and { $theirs }: details
page-mistakes = Mistakes, the costliest first
page-no-mistakes = No mistakes were found.
page-both = Both
page-from-start = Go through it from the first turn
page-chart-chances = { $name }: chances in the match. Tap for a turn.
page-chart-points = { $name }: expected points. Tap for a turn.
page-turn = Game { $first }, turn { $last }: { $name }
page-roll-and-play = { $first }-{ $last }: { $name }
page-game = Game { $value }, at { $mine }:{ $theirs }
page-earlier = Previous turn
page-later = Next turn
page-earlier-mistake = ‹ mistake
page-later-mistake = mistake ›
page-follow = Whose mistakes to step through
page-summary = Summary
page-to-board = Explore
page-retry = Try again
