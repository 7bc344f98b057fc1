## The board and its editor, in the app and in the static page

editor-title = Board
editor-more = There is more below
editor-bar = bar
editor-tray = borne off
editor-place-empty = { $point }: empty
editor-place-light = { $point }: { $count } white
editor-place-dark = { $point }: { $count } black
editor-dice-shown = Dice: { $value }
editor-cube-shown = Cube: { $value }
editor-points = { $count } of { $length }
editor-points-crawford = Crawford · { $count } of { $length }

editor-game = Game
editor-short = Backgammon
editor-long = Long nardy
editor-opening = Opening
editor-empty = Empty
editor-last = Bring back the chat's position
editor-undo = Undo
editor-me = Mine
editor-them = Theirs
editor-figures = pips { $value } · checkers { $count }
editor-figures-off = pips { $value } · off { $last }
editor-hint = Tap where the top checker should be. A tap on the top checker removes it.
editor-more-hints = The strips above and below the board choose whose checkers you place. Tap + for more than five checkers. A tap on a point's number clears it. You can drag checkers too.

editor-turn = On roll
editor-my-turn = me
editor-their-turn = opponent
editor-i-doubled = I doubled
editor-they-doubled = they doubled
editor-dice = Dice
editor-cube = Cube
editor-centre = { $value }, centred
editor-mine = { $value }, mine
editor-theirs = { $value }, theirs
editor-no-cube = no cube
editor-dead-cube = { $value }, the limit
editor-length = Match to
editor-money = money
editor-my-points = My points
editor-their-points = Their points
editor-crawford = Crawford
editor-jacoby = Jacoby
editor-beavers = Beavers
editor-koks = Koks
editor-draws = Draws
editor-i-started = I moved first

editor-none-mine = Place your checkers.
editor-none-theirs = Choose the strip "Theirs" above the board, and place your opponent's checkers.
editor-too-many-mine = You have { $count } checkers, and the most is 15.
editor-too-many-theirs = Your opponent has { $count } checkers, and the most is 15.
editor-too-few-mine = You have { $count } of 15 checkers and are not all home. Add the rest to your head, point { $point }.
editor-too-few-theirs = Your opponent has { $count } of 15 checkers and is not all home. Add the rest to their head, point { $point }.
editor-shut-in-mine = Your block from { $first } to { $last } shuts in all 15 opposing checkers, which is not allowed.
editor-shut-in-theirs = Your opponent's block on their points { $first } to { $last } shuts in all 15 of your checkers, which is not allowed.
editor-bad-score = A match to { $length } cannot stand at { $mine }:{ $theirs }. Change the score or the length.

editor-send = Ask the bot
editor-copy = Copy
editor-copied = Copied: paste it into the bot's chat
editor-not-copied = Not copied: copy the selected line yourself
