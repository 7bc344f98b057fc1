## Help on the command line

help-pipbot = A Telegram and VK bot for backgammon and long nardy. With no command it runs the bot, with settings from the environment or .env
help-pips = Counts, who is ahead, and the race formulas
help-cube = Chances and the cube decision
help-count = How to count a position in your head
help-move = Every legal play, best first
help-block = Pips lost behind a block
help-board = A picture of the board: PNG or SVG, by the file's ending
help-chat = The same conversation as in a messenger, in a terminal
help-check = Test the settings, the database, the route and the token
help-backup = Copy the database; the bot may keep running
help-editor = Write out the board editor's page
help-query = A position, such as "start dice 52". With none, they are read one a line from standard input
help-understand = Show how the bot understands a message
help-misread = Print the misread messages that players have handed over
help-message = The text of the message
help-last = The position that the message follows
help-trace = Show which rule has read which words
help-json = One JSON object a line
help-depth = Rolls to look ahead, from 0 to 4. The default is what the chat uses
help-rollout = Play the decision out many times, and give the margins of error. It takes some seconds
help-method = cluster, direct, zones, quadrants or cancel
help-output = Where to write it
help-home-left = Draw the home boards on the left
help-file = A new file, or a folder. The default is a dated file in the working folder
help-lang = The language of the answers

## Settings

no-token = TELOXIDE_TOKEN is not set, nor is PIPBOT_VK_TOKEN. Get a token from @BotFather or from a VK community's settings, and put it in .env (see .env.example). "pipbot chat" works without one.
no-token-so-chat = TELOXIDE_TOKEN is not set, nor is PIPBOT_VK_TOKEN, so the chat opens in this terminal.
bad-setting = The setting { $name } is wrong: it takes { $name ->
        [TELOXIDE_TOKEN] the whole token from @BotFather: digits, a colon and a key
        [PIPBOT_VK_TOKEN] the community's whole access token, with no address or spaces
        [TELOXIDE_PROXY] an address such as socks5h://host:port or http://host:port
        [PIPBOT_TIMEOUT] seconds, from 2 to 600
        [PIPBOT_ALLOWED_CHATS] chat numbers parted by commas, with "vk:" before those of VK
        [PIPBOT_LANG] ru or en
        [PIPBOT_SEND_LIMITS] on or off
        [PIPBOT_WEBHOOK_SECRET] a secret of up to 256 Latin letters, digits, "_" and "-"
        [PIPBOT_WEBHOOK_LISTEN] an address with a port, such as 127.0.0.1:8080
        [PIPBOT_WEB_LISTEN] an address with a port, such as 127.0.0.1:8081
        [PIPBOT_WEB_URL] a full address with no "?", "#" or password, such as https://example.org/app/
        [PIPBOT_VK_API_URL] a full address, with http:// or https://
        [TELOXIDE_API_URL] a full address, with http:// or https://
       *[other] a full address, with https://
    }.
bad-authorities = The setting { $name } is wrong: it takes a PEM file of certificates, and { $path } cannot be used ({ $why }). Mend the path, or remove the setting.
no-certificates = it holds no certificate in PEM
cannot-read-env = Cannot read { $path }: { $why }
token-rejected = Telegram has rejected the token. Compare TELOXIDE_TOKEN with what @BotFather gives for /token.
telegram-unreachable = Telegram cannot be reached ({ $why }). Check the network; if it is filtered, set TELOXIDE_PROXY or TELOXIDE_API_URL.
no-answer = no answer in time
telegram-refuses = Telegram refuses: { $why }
cannot-listen = Cannot listen on { $address }: { $why }. Set another address in PIPBOT_WEBHOOK_LISTEN.
cannot-start = Cannot start: { $why }

## Files

cannot-write = Cannot write { $path }: { $why }
cannot-read-input = Cannot read the input: { $why }
picture-ending = The name { $path } must end in .png or .svg.
one-picture = A file holds one board; the first has been written.
database-unwritable = Cannot write to the database { $path } ({ $why }). Check that its folder exists and is writable, or set another path in PIPBOT_DB.
database-disk-full = There is no room on the disk for { $path }. Free some; the data is whole.
database-damaged = The database { $path } is damaged ({ $why }). It is left untouched: move it aside and restore a copy made by "pipbot backup".
database-foreign = { $path } is another program's database. It is left untouched; set another path in PIPBOT_DB.
database-newer = The database { $path } was written by a newer pipbot (format { $version }). It is left untouched; upgrade the program.
database-empty = The database { $path } is empty. If it had data, stop the bot and restore a copy made by "pipbot backup"; if not, delete the file.
database-in-use = Another copy of the bot is running on the database { $path }. Stop it first, or set another path in PIPBOT_DB.
backup-no-database = There is no database { $path }. Run this in the bot's folder, or set PIPBOT_DB.
backup-done = The copy is in { $path }

## pipbot check

check-line = { $ok ->
        [yes] ✓
       *[no] ✗
    } { $text }
check-settings = The settings are sound{ $has_file ->
        [yes] {" "}({ $path })
       *[no] {""}
    }.
check-database = The database { $path } is whole and writable.
check-new-database = There was no database { $path }, so a new one has been made. If the bot has data elsewhere, set PIPBOT_DB.
check-telegram = Telegram answers and accepts the token: @{ $name }

## pipbot chat

terminal-greeting = Write a position, such as "start dice 52", or /start. Press a button by its number: #1. Send a file by its path. Ctrl+D leaves.
terminal-no-button = The last message has no button with that number.
terminal-player = You
