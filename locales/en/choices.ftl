choice-question = What did you mean?
choice-denied = All right, I am doing nothing.
choice-denied-or = All right, I am doing nothing. If I have misread you and you do want this, press the button.
choice-line = { $number }. <code>{ $text }</code>
choice-not-yours = This question is for somebody else.
choice-command = { $number }. <code>{ $text }</code>: { $what }
numbers-unused = Left out of account: { $numbers }.
key-game-short = Play
courtesy-who = I am a bot for players of backgammon and long nardy. Send a position or a photo of the board, and I will count the pips and advise on the play and the cube. We can also play: /game.

## Handing a misread message to the operator

key-hand-over = Misread? Send it to the author
handed-over = Thank you! The bot’s author now has this message, and can teach me from it. /forget erases it too.
hand-over-gone = Only its writer can send a message on, and only soon after the answer. Please write it again.
