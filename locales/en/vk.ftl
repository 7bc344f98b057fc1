## More buttons than a message holds

key-next-screen = { $is_last ->
        [yes] ◂ To the start ({ $number }/{ $all })
       *[no] More ({ $number }/{ $all }) ▸
    }
key-all-series = ◂ Others

## Where the bot cannot see a group's admins unless it is one

admins-unseen = Only an admin of the chat can do that. I see who they are only if I am made one too.

## Where a command is mere text

start-menu = The main commands are on the buttons under the input field. The rest: /help
start-group-by-mention =
    <b>I count pips and advise on the cube</b> in backgammon and long nardy.

    Begin a message with a mention:
    @{ $bot } 92 100 — ask about a position
    @{ $bot } /quiz — a five-minute quiz
    @{ $bot } /daily 19:00 — a quiz every day (an admin sets it)
    @{ $bot } /quiz 10 — a series for an evening (an admin again)
    @{ $bot } /duel — challenge a member to a game

    Make me an admin of the chat: then I see who its admins are, and hear commands with no mention. Otherwise I keep quiet.

## Where a picture or a file cannot go

board-notation = { $is_named ->
        [yes] The position ({ $name } first)
       *[no] The position (your side first)
    }: { $query }
file-in-private = { $is_sent ->
        [yes] Files do not open in this chat, so I have sent you the file in private.
       *[no] Files do not open in this chat, and I could not send you the file in private. Write anything to me there, then ask here again.
    }
share-gnu-id =
    The GNU ID, if the XGID does not paste:
    <code>{ $id }</code>

## For the operator

vk-token-rejected = VK has rejected the token. PIPBOT_VK_TOKEN takes a community's access token: Manage → API usage → Access tokens.
vk-unreachable = VK cannot be reached ({ $why }). Check the network and PIPBOT_VK_API_URL.
vk-unknown-authority = VK's certificate comes from an authority that the bot does not know. If you trust that authority, name its certificate (a PEM file) in PIPBOT_VK_CA_FILE. The host https://partners.api.vk.ru needs the root certificate of Russia's Ministry of Digital Development.
vk-refuses = VK refuses: { $why }
check-vk = VK answers and accepts the token: @{ $name }
check-vk-ready = The token's rights and Long Poll are in order, and pictures upload. Messages and Bot abilities cannot be seen from here: make sure that they are on in the community's settings.
check-vk-right = The token has no access to { $right ->
        [manage] managing the community
        [messages] messages
        [photos] photos
       *[docs] documents
    }. Make a new one with that right: API usage → Access tokens.
check-vk-photos = A trial picture could not be uploaded ({ $why }). Until that changes, a board goes as a document or as a line of text.
check-vk-long-poll = Long Poll is off. Switch it on: API usage → Long Poll API.
check-vk-version = The Long Poll version ({ $version }) is too old. Choose { $wanted }: API usage → Long Poll API.
check-vk-event = The event { $event } is off. Tick it: Long Poll API → Event types.
