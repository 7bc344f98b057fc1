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
app-not-allowed = That cannot be played in this position.
cannot-listen-for-app = Cannot listen on { $address }: { $why }. Set another address in PIPBOT_WEB_LISTEN.
