# The Telegram bot. All of it is plain text; a button's label should fit half a phone's width.

telegram-command-new = Create a room
telegram-command-join = Join a room by its code
telegram-command-board = Show the table again
telegram-command-say = Say something to the table
telegram-command-leave = Leave the room
telegram-command-queue = Wait for a seat
telegram-command-score = The evening's table
telegram-command-pause = Pause the match
telegram-command-resume = Resume it
telegram-command-stop = Stop it with no result
telegram-command-watch = Watch a room, or a tournament table
telegram-command-tournament = Organise a tournament
telegram-command-standings = The tournament's standings
telegram-command-withdraw = Give up the tournament
telegram-command-ratings = The leaderboards
telegram-command-rules = The rules of the game
telegram-command-history = Your matches
telegram-command-web = Continue in a browser
telegram-command-lang = Language
telegram-command-help = What the bot can do
telegram-command-start = Start

telegram-welcome = { $games } with friends, here or in a browser. Send me a room's code, or create a room of your own.
telegram-welcome-group = { $games } at one table for the whole chat. Create a room, and everyone presses Join.
telegram-ask-code = What is the room's code? Reply with it, or with the invite link.
telegram-ask-lang = Which language?
telegram-lang-name = English
telegram-lang-set = English it is.
telegram-nameless = Player
telegram-unknown = I did not get that. Send a room's code, or see /help.
telegram-no-table = There is no table here. Create one with /new, or /join with a code.
telegram-other-game = That is a move in { $game }, and this table plays something else.
telegram-not-your-table = A match is on here. Only those in its room can replace it.
telegram-table-busy = A match or tournament is on here, and /board shows it. Another room would take its place in this chat.
telegram-table-taken = Other people are in this chat's room, and /board shows it. Its host can change the game. Another room would take its place here.
telegram-clear-table-first = Other people are in this chat's room. To hold a tournament in its place, send /new first, and then /tournament.
telegram-too-many-guesses = Too many wrong room codes. Wait a minute and try again.
telegram-anonymous = You are posting anonymously, so I cannot tell who you are. The buttons work all the same.
telegram-late = This reached me too late, so I did nothing. If you still want it, try again.
telegram-forwarded = I do not act on forwarded messages. Type the command or the room's code yourself.
telegram-via-bot = I do not act on messages sent through another bot. Type the command yourself.
telegram-quoted = I do not act on quotations or code. Send it as plain text.
telegram-private-only = That works only in a private chat with me.
telegram-open-private = You are in. To play you need a private chat with me: open it and press Start.
telegram-stale = That button is out of date. /board shows the table as it is now.
telegram-seated = You have a seat.
telegram-queued = You are number { $place } in the queue for a seat.
telegram-withdrawn = You have withdrawn from the tournament.
telegram-not-your-question = That question is for someone else.
telegram-share = Come and play!

telegram-web-login =
    Open this link to continue in a browser, in the same seat:
    { $url }

    It works once, for { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }. Do not pass it on: whoever opens it becomes you.
telegram-confirm-login = Link this Telegram to { $name }? Your matches and seats here will pass to that profile, and whoever holds it can act as you. Say yes only if you have just asked for this link yourself.
telegram-history-more = Replays are on the site: /web. For one game, name it: /history durak.
telegram-logged-in = You are { $name } here now.

## A table's caption

telegram-code = Room code:
telegram-web = In a browser: { $url }
telegram-away = away
telegram-entrants = Entrants: { $count }
telegram-advice-alone = A match needs { $count ->
        [one] one more player
       *[other] { $count } more players
    }. Invite friends{ $bots ->
        [0] .
       *[other] , or add a bot.
    }
telegram-advice-host = Start when everyone is here.
telegram-advice-again = Play again, or choose another game.
telegram-advice-guest = The host will start the match.
telegram-advice-group = Press Join to play. The host starts the match.
telegram-advice-full = Every seat is taken, but you can wait for one. The host starts the match.
telegram-unreachable = Cannot be reached in a private chat yet: { $names }.
telegram-unreachable-how = Press “{ $button }”, and then Start there.
telegram-start-without = I cannot show the game to: { $names }. They need to open a private chat with me. Wait, or start with them watching.
telegram-elsewhere-web = You are playing in a browser. Make a move here to switch.
telegram-elsewhere-console = You are playing in a terminal. Make a move here to switch.
telegram-watching = You are watching.
telegram-your-move = Your move.
# A name follows.
telegram-moves = To move:
telegram-seconds = { $seconds } s
telegram-minutes = { $minutes } min
telegram-result = The match is over
telegram-draw = The match is a draw
telegram-clock = Clock
telegram-after-match = After a match
telegram-capacity = Seats
telegram-newcomers = Newcomers
telegram-rotation = Taking turns
telegram-queue = Waiting for a seat: { $names }
telegram-paused = Paused by { $name }.
telegram-paused-how = The host can resume at any time, and any player after five minutes.
# Names follow.
telegram-stop-awaits = The host asks to stop with no result. Yet to agree:
# After the host's name.
telegram-asked-to-start = the others want to start. Press any button within { $seconds } s, or someone else becomes the host.

## Buttons

telegram-button-new = ✨ New room
telegram-button-replace = Show the other room
telegram-button-login = Yes, I am { $name }
telegram-button-older = Older
telegram-button-join = 🙋 Join
telegram-button-start = ▶️ Start
telegram-button-rematch = 🔁 Play again
telegram-button-start-without = ▶️ Start without them
telegram-button-not-yet = ⏳ Not yet
telegram-button-ask-start = 🔔 Ask to start
telegram-button-ready = ✅ Ready
telegram-button-not-ready = ⏳ Not ready
telegram-button-game = 🎲 Game: { $game }
telegram-button-add-bot = 🤖 Add a bot
telegram-button-settings = ⚙️ Settings
telegram-button-players = 👥 Players
telegram-button-invite = 📨 Invite
telegram-button-to-group = 💬 Add to a group
telegram-reply = write your move in a reply to this message.
telegram-which-rules = For a game's rules, add its name to the command: /rules mafia
telegram-no-secret = There is nothing here for you to see now.
telegram-secret-move = That is a secret, and the whole group can read this. Use the board's buttons, or our private chat.
telegram-button-private = 🔒 Private chat
telegram-button-hand = 🃏 My cards
telegram-button-app = 📱 Live table
telegram-button-rules = 📖 Rules
telegram-button-watch = 👀 Watch
telegram-button-leave = 🚪 Leave
telegram-button-withdraw = 🏳️ Withdraw
telegram-button-to-hall = 🏆 To the tournament
telegram-button-my-table = 🪑 My table
telegram-button-here = 📲 Play here
telegram-button-back-in = 🙋 I am back
telegram-button-back = ‹ Back
telegram-button-yes = Yes
telegram-button-no = No
telegram-button-make-host = 👑 Make host
telegram-button-unseat = 👀 Unseat
telegram-button-kick = 🚫 Remove { $name }
telegram-button-readmit = ↩️ Readmit { $name }
telegram-button-stand-in = 🤖 A bot for { $name }
telegram-button-queue = 🙋 Wait for a seat
telegram-button-unqueue = ✖️ Stop waiting
telegram-button-host = 👑 Host
telegram-button-pause = ⏸ Pause
telegram-button-resume = ▶️ Resume
telegram-button-stop = ⏹ Stop the match
telegram-button-agree = ⏹ Agree to stop
telegram-button-play-on = 💪 Play on
telegram-button-lock = 🔒 Lock the room
telegram-button-unlock = 🔓 Unlock the room
telegram-button-rotate = 🔄 Take turns
telegram-button-keep-seats = 🪑 Keep the seats

telegram-card-wild = Wild
