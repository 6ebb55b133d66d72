# The Telegram bot. All of it is plain text; a button's label should fit half a phone's width.

telegram-command-new = Create a room
telegram-command-join = Join a room by its code
telegram-command-board = Show the table again
telegram-command-call = Call everyone to play
telegram-command-top = This chat's standings
telegram-command-say = Say something to the table
telegram-command-leave = Leave the room
telegram-command-queue = Wait for a seat
telegram-command-score = The evening's table
telegram-command-pause = Pause the match
telegram-command-resume = Resume it
telegram-command-stop = Stop it with no result
telegram-command-clear = Clear a table away
telegram-command-watch = Watch a room, or a tournament table
telegram-command-tournament = Organise a tournament
telegram-command-standings = The tournament's standings
telegram-command-withdraw = Give up the tournament
telegram-command-ratings = The leaderboards
telegram-command-rules = The rules of the game
telegram-command-history = Your matches
telegram-command-web = Continue in a browser
telegram-command-name = Your name at the table
telegram-command-lang = Language
telegram-command-help = What the bot can do
telegram-command-start = Start

telegram-welcome = { $games } with friends, here or in a browser. Send me a room's code, or create a room of your own.
telegram-welcome-group = { $games }, right here in the chat. Create a room, and everyone presses Join.
telegram-ask-code = What is the room's code? Reply with it, or with the invite link.
telegram-ask-lang = Which language?
telegram-lang-name = English
telegram-lang-set = English it is.
telegram-nameless = Player
telegram-unknown = I did not get that. Send a room's code, or see /help.
telegram-unknown-command = I have no such command.
telegram-more-commands = Type / to see all the commands.
telegram-offer-talk = That is not a move or a command. Shall I say it to the table?
telegram-group-only = That works only in a group.
telegram-name-is = At the table you are { $name }.
telegram-name-how = To change that, add a name to the command: /name Alex
telegram-name-set = You are { $name } now.
telegram-web-local = This server has no public address, so the link opens only on its own machine or network.
telegram-no-table = There is no table here. Create one with /new, or /join with a code.
telegram-other-game = That is a move in { $game }, and this table plays something else.
telegram-table-busy = A match or tournament is on here, and /board shows it. Another room would take its place in this chat.
telegram-too-many-guesses = Too many wrong room codes. Wait a minute and try again.
telegram-anonymous = You are posting anonymously, so I cannot tell who you are. The buttons work all the same.
telegram-late = This reached me too late, so I did nothing. If you still want it, try again.
telegram-forwarded = I do not act on forwarded messages. Type the command or the room's code yourself.
telegram-via-bot = I do not act on messages sent through another bot. Type the command yourself.
telegram-quoted = I do not act on quotations or code. Send it as plain text.
telegram-private-only = That works only in a private chat with me.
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
telegram-button-dice = 🎲 My dice
telegram-button-show = Show
telegram-button-hide = 🙈 Hide
telegram-button-other-game = 🎲 Another game
telegram-button-more = ⚙️ More
telegram-button-no-tournament = 🎲 No tournament
telegram-button-tournament-again = 🔁 Another tournament
telegram-button-call-me = 🔔 Call me
telegram-button-no-calls = 🔕 Do not call me
telegram-button-say = 💬 Say it to the table
telegram-button-own-name = Use my Telegram name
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

## The bot's profile. A description that begins otherwise is the operator's, and is left alone.

telegram-description-start = Igroteka:
telegram-description = { telegram-description-start } games for 2 to 16 friends, right in your group chat. { $games }. Add me to a group and send /new, or press Start to play here.
telegram-short-description = { telegram-description-start } cards, dice and party games for 2 to 16 friends, right in your group chat.

## Groups

telegram-greeting = Hello! Here you can play { $games }. Send /new to open a table, or /help for more.
telegram-lang-own = I will speak English to you. The group's language is for its admins to set.
telegram-done = Done.
telegram-ready = You are ready.
telegram-not-ready = You are not ready yet.
telegram-page-follows = One moment…
telegram-question-follows = Please confirm below.
telegram-dealt = Press “{ $button }”. Only you will see the answer.
telegram-which-table = Which table?
telegram-reply-to-table = There are several tables here. Send that as a reply to the one you mean.
telegram-too-many-tables = This chat has four tables already. Join one, or have its host or an admin /clear it.
telegram-peek = Press to watch that table. Only you will see it.
telegram-ratings-empty = Nobody here has a rating yet. A match is rated when it has no bots.

telegram-placeholder = Only you will see this. One moment…
telegram-panel-waiting = Only you see this. I will call you when it is your move.
telegram-old-panel = That was out of date. Here is a new one.
telegram-reply-to-board = Write it in a reply to the table's board.
telegram-team-in-private = To talk to your team, press “🔒 Private chat” under the board.
telegram-moves-in-private = Make your moves in our private chat.
telegram-open-private = To move, press “🔒 Private chat”.
telegram-panel-slow = Telegram is slow. To move, press again.

telegram-top-evening = 🏆 This evening
telegram-top-ever = 🏆 All time
telegram-top-first-evening = 🏆 This evening, and all time
telegram-top-wins = won { $count } of { $played }
telegram-top-fool = the fool: { $name }
telegram-top-no-wins = no winner yet
telegram-top-how = The numbers are wins. For one game in full, name it: /top { $game }
telegram-top-empty = No match has been played here yet. /new opens a table.
telegram-top-not-played = That game has not been played here yet. /top shows those that have.

telegram-call = { $name } calls you to play!
telegram-call-nobody = Nobody else has asked to be called yet. Press the button, and /call will mention you.
telegram-call-wait = Everyone has just been called. The next call can be in { $count } min.
telegram-call-on = You will be called to this group's games.
telegram-call-off = You will not be called.

telegram-admins-only = Only the group's admins can do that. Between matches, a table's host can clear it.
telegram-admins-unknown = Telegram has not told me who the admins are. Try again in a moment.
telegram-not-the-groups = That room's host plays from elsewhere, so its match cannot be stopped here. /clear takes its board away.
telegram-ask-stop = Stop { $game } in room { $code } with no result?
telegram-ask-clear = Close room { $code } ({ $game })? Everyone in it loses their seat.
telegram-ask-clear-match = Close room { $code } ({ $game })? What is being played there ends with no result.
telegram-ask-take-away = Take the board of room { $code } ({ $game }) out of this chat? The room stays open.
telegram-stopped = { $name } has stopped the match of { $game }.
telegram-cleared = { $name } has cleared the { $game } table.
telegram-taken-away = { $name } has taken the { $game } board out of this chat.
