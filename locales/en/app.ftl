command-app = A board to touch
key-app = Open on the board
key-open-app = Open the board
key-app-link = Link for a browser
app-offer = On this board you move the checkers with a finger: play, set up positions and look through reviews. The match there is the same as in the chat, and you may move in either.
app-link = <b>Your board:</b> { $link }

    The link opens once, within { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }. { $public ->
        [yes] Do not forward it: whoever opens it signs in as you. For a new link: /app
       *[no] The board works on this computer, for as long as this chat is open.
    }
app-not-set = This bot's board for the browser is not switched on. You can play right here: /game
app-no-match = You have no such match.
app-not-allowed = That cannot be played in this position.
app-not-now = That cannot be done now.
app-seed-in-chat = The key by which you can check these throws has been sent to your chat.
app-their-turn = It is your opponent's turn.
cannot-listen-for-app = Cannot listen on { $address }: { $why }. Set another address in PIPBOT_WEB_LISTEN.
