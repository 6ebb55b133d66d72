# The web app. A game's own table has web_GAME.ftl, and the generic one web_generic.ftl.

web-title = Igroteka
web-home = Home
web-account = Account
web-history = History and replays
web-close = Close
web-cancel = Cancel
web-stay = Stay
web-retry = Try again
web-save = Save
web-unreachable = The server does not answer. Check your connection.
web-no-cookies = Cookies are blocked, so only this page knows you. You can reload it, but do not close it or open another address here.
web-connecting = Connecting…
web-socket-blocked = The server answers, but something blocks its WebSocket. If there is a proxy, it must pass the Upgrade header on.

## Getting in

web-home-headline = Games night, wherever everyone is
web-home-pitch = Open a room and send the link. Friends join in seconds, with nothing to install and no sign-up.
web-your-name = Your name
web-create = Create a room
web-join-by-code = Join with a code
web-back-to-room = Back to your room { $code }
web-room-code = Room code
web-join = Join
web-watch = Watch
web-invited = { $name } invites you to play
web-queue-length = In the queue: { $count }.
web-kicked-hint = If it was a mistake, ask them to let you back in, and then try again.
web-still-shut = The host has not let you in yet.

## The room

web-room = Room
web-link-online = Connected
web-link-lost = Reconnecting…
web-link-closed = Room closed
web-rules = Rules
web-sound = Sound
web-settings = Settings
web-language = Language
web-log = Table talk
web-log-unread = Table talk: new messages
web-log-empty = Nothing yet. Say hello!
web-say-all = Say something
web-say-team = Say something to your team
web-say-nobody = You cannot talk just now
web-listeners = Who hears you
web-listeners-all = Everyone
web-listeners-team = Your team
web-in-secret = in secret
web-send = Send

web-notice-lost = No connection. Your seat is safe, and we keep trying.
web-notice-lost-strict = No connection. Time left to get back into the match:
web-notice-lost-late = No connection. Your time may have run out.
web-notice-lost-moving = No connection. Your move is waiting.
web-seconds = { $seconds } s
web-notice-stand_in = A bot is playing for you.
web-im-back = I'm back
web-notice-elsewhere = Your alerts go elsewhere: { $channel }.
web-play-here = Play here
web-not-yet = Not yet
web-notice-asked = { $name } asks to start. Answer, or lose the host's role.
web-notice-asking = If the host does not answer, someone else takes over in
web-answer-wanted = Your answer is wanted
web-notice-watching = You are watching.
web-notice-queued = You will get a free seat after this match.
web-queue-place = You are number { $place } in the queue.
web-play-next = Play the next match
web-just-watch = Just watch

## Inviting

web-invite = Invite friends
web-invite-link = Invite link
web-copy-link = Copy the invite link
web-copied = The link is copied. Send it to your friends.
web-copy-by-hand = The link is selected. Copy it from there.
web-share = Share
web-share-text = Come and play with us!
web-qr = QR code
web-qr-title = Scan to join
# The flag follows.
web-local-only = Friends cannot open this link until the server runs with

## Members

web-players = Players
web-free-seat = Free seat
web-add-bot = Add: { $name }
web-spectators = { $count ->
        [one] { $count } spectator:
       *[other] { $count } spectators:
    }
web-member-bot = bot
web-member-offline = offline
web-member-ready = ready
web-member-host = host
web-member-you = you
web-member-here = here
web-wins = { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }

## Setting up

web-game = Game
web-games = Games
web-players-exactly = { $max } players
web-how-to-play = How to play
web-clock = Clock
web-own-rules = Your own rules
web-more-settings = More settings
web-after-match = After the match
web-hint-alone = Invite a friend or add a bot to start.
web-hint-too-few = This game needs at least { $count } players. { $bots ->
        [0] Invite more friends.
       *[other] Invite friends or add bots.
    }
web-hint-all-ready = Everyone is ready.
web-hint-some-ready = Ready: { $ready } of { $count }. Start whenever you like.
web-hint-guest = Waiting for { $name } to start.
web-start = Start the match
web-request-start = Ask to start
web-im-ready = I'm ready
web-take-seat = Take a seat
web-wait-for-seat = Wait for a seat
web-stop-waiting = Leave the queue

## The table

web-table = Table
web-table-missing = The table did not load.
web-you = You
web-your-turn = Your turn
web-paused = Paused
web-host-tools = Host's tools
web-time-left = { $seconds ->
        [one] { $seconds } second left
       *[other] { $seconds } seconds left
    }
web-hand = Your cards
web-playing-card = { $rank ->
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $rank }
    } of { $suit ->
        [spades] spades
        [hearts] hearts
        [clubs] clubs
       *[diamonds] diamonds
    }
web-place = place { $place }
web-seat-excluded = out of the match
web-seat-stand_in = a bot stands in
web-shape-circle = circle
web-shape-square = square
web-shape-triangle = triangle
web-shape-diamond = diamond
web-shape-star = star
web-shape-cross = cross
web-shape-heart = heart
web-shape-down_triangle = upside-down triangle
web-shape-hexagon = hexagon
web-shape-plus = plus
web-shape-half_disc = half disc
web-shape-hollow = hollow { $shape }

## The result

web-match-over = The match is over
web-lost = Lost
web-draw = A draw
web-ranking = Ranking
web-play-again = Play again
web-change-game = Change game

## Tournaments, ratings and watching. Their own pages take their words from club*.ftl.

web-tournament = Tournament
web-tournament-code = Tournament code
web-invited-tournament = { $name } invites you to a tournament
web-start-tournament = Start the tournament
web-hint-entrant = The organiser will start, and you will be taken to your table.
web-to-tournament = To the tournament
web-ratings = Ratings
web-big-screen = Big screen
web-screens = open: { $count }
web-forbid-watching = Forbid watching
web-allow-watching = Allow watching
web-no-spectators = No spectators are allowed.
web-no-way-in = There is no seat just now, and the host does not allow watching.
