# The terminal client. Words that are typed stay in English in every language.

console-unreachable = Cannot reach { $server }: { $cause }. Check --server, and that the server is running.
console-foreign = { $server } does not answer as an Igroteka server would ({ $status }). Check --server.
console-gave_up = The connection to { $server } was lost and did not come back.
console-profile-no_home = There is no home folder to keep the login in. Choose a file with --profile.
console-profile-unusable = Cannot keep the login in { $path }: { $cause }. Choose another file with --profile.
console-profile-damaged = { $path } is not a profile ({ $cause }), so it was left alone. Mend or delete it, or choose another file with --profile.

console-welcome = Igroteka at { $server }. You are { $name }.
console-way_in = Type create <name> <players> [game] (c), as in “create den 4 uno”, or join <name or code> (j), or help.
console-created = Room { $room } is created, and you are its host.
console-joined = You have joined room { $room }.
console-watching = You are watching room { $room }.
console-returned = You are back in room { $room }.
console-offer_watching = To watch, type: watch { $room }
console-offer_waiting = To wait for a seat, type: queue { $room }
console-no_room = You are not in a room. Create one or join one first.
console-leave_first = You are in the middle of a match. Type leave first if you want to give it up.
console-question = Type yes or no.
console-question-quit = Quit?
console-question-dropped = Nothing was done.
console-not_utf8 = That line was skipped: it is not UTF-8 text.
console-too_long = That line was skipped: it is too long.
console-lost = The connection is lost. Reconnecting…
console-restored = Connected again.
console-offline = There is no connection yet, so nothing was sent. Try again in a moment.
console-too_new = This room uses something that this version cannot show. Update igroteka, or open the invite link.
console-done = Done.
console-no_effect = That changes nothing right now.

console-password = Password:
console-login-help = To register, or if you forgot the password, open { $url }
console-logged_in = You are logged in as { $name }.
console-logged_out = You are logged out.
console-login-lapsed = Your saved login has ended, so you are a new guest. If you have an account, type login <email>.
console-new_guest = You are now a new guest, { $name }. To use your account, type login <email>.
console-guest_logout = A guest cannot log back in: you would lose your history and your seats. If you are sure, type logout yes.
console-your_room = You are in room { $room }. To go there, type: join { $room }
console-merge-offer = Before this login you played as the guest { $name }, with { $matches ->
        [one] { $matches } finished match
       *[other] { $matches } finished matches
    }.
console-merge-question = Type merge yes to move that history and its seats to your account, or merge no to give them up.
console-merged = The guest's matches and seats are yours now.
console-not_merged = The guest's matches stay out of your history.
console-history-older = Type older for the matches before these.
console-history-no_older = There is nothing older to show. Type history for the latest matches.

console-label-code = Code
console-label-invite = Invite
console-label-game = Game
console-label-clock = Clock
console-label-players = Players
console-label-queue = Queue
console-label-removed = Removed
console-label-away = Away

console-heading = { $game }, room { $code }
console-local_only = (works on this machine only)
console-settings = { $game }, up to { $seats } players. The room { $after ->
        [close] closes
       *[stay] stays
    } after the match.
console-room_options = The room
console-presets = Ways to play
console-clock-relaxed = When time is up, the move is made for you
console-clock-strict = When time is up, you are out
console-clock-off = Think as long as you like
console-seconds_option = From 10 to 300 seconds a move
console-seats_option = From { $least } to { $most } seats
console-you = you
console-host = host
console-ready = ready
console-excluded = dropped out
console-next-friends = This game needs more players. Share the name or the code.
console-next-invite = Share the name or the code, or add a bot: add random, greedy or expert (a).
console-next-start = Type start (s) when everyone is here, or game to see the other games.
console-next-again = Type start (s) to play again, or game to see the other games.
console-next-wait = The host will start the match. You can type rules, ready or say <text>.
console-next-sit = You are watching. Type sit to take a free seat.
console-next-queue = You are watching. Type queue to wait for a seat.
console-next-queued = You are in the queue, and will be seated in your turn. Type queue off to stop waiting.
console-queue-more_seats = This game has seats for more of those who wait. To add them, type: options players { $seats }
console-queue-rotate = To let the last-placed give way after each match, type: options rotate on
console-asked_to_start = Type start or wait. If you do nothing for { $seconds } s, someone else becomes the host.
console-asked_to_stop = Type stop to agree, or stop no to play on.
console-paused-host = { $name } has paused the match. Type resume to go on.
console-paused = { $name } has paused the match. After five minutes any player can type resume.

console-organised = Tournament { $room } is open for entry, and you are its organiser.
console-to_table = Your table is ready: room { $room }.
console-to_hall = You are back at tournament { $room }.
console-entrants_option = From 4 to 64 entrants
console-next-entrants = A tournament needs 4 entrants. Share the code, or add bots: add greedy (a).
console-next-entered = You are in. You will be taken to your table when the organiser starts.
console-next-watch_table = Type watch and a table's number to follow it.
console-next-back_to_hall = Back to the tournament in a moment.
console-next-tournament_over = Type ratings to see the leaderboard, or leave.
console-ratings-on = Type ratings on to be seen by everyone.
console-ratings-off = Type ratings off to hide from strangers.

console-ranking = The match is over. Final ranking:
console-draw = The match is a draw. Final ranking:
console-waiting_for = Waiting for { $name }.
console-time_left = ({ $seconds } s)

console-out = out, place { $place }
console-your_turn = Your turn.

console-secret-how = Type role to see what only you may know, say TEXT to talk, or help.
console-secret-hide = Type hide to clear this from the screen.
console-no_secret = You have no secret to see now.
console-story = How it went
