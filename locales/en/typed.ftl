# Typed commands, in a terminal or to the bot.

typed-unknown = “{ $typed }” is not a command. Type help for the list.
typed-unknown-near = “{ $typed }” is not a command. Did you mean { $nearest }?
typed-ambiguous = “{ $typed }” could mean { $either } or { $or }. Type the one you want.
typed-usage = Type it like this: { $usage }
typed-no_such_card = { $held ->
        [0] You have no cards.
        [one] You have one card, and its number is 1.
       *[other] You have no card with that number. Yours go from 1 to { $held }.
    }
typed-no_such_table = No table with that number is in play. In play now: { $running }.
typed-no_tables = No table is in play right now.
typed-not_in_the_hall = Tables are picked from the tournament's standings. Go back there when you are done at this one.

typed-usage-create = create <name> <players> [game] [keep]
typed-usage-join = join <name or code>
typed-usage-watch = watch <name or code>
typed-usage-add = add <random, greedy or expert>
typed-usage-start = start
typed-usage-game = game [name]
typed-usage-options = options [<option> <choice>]
typed-usage-unseat = unseat <name or number>
typed-usage-kick = kick <name or number>
typed-usage-host = host <name or number>
typed-usage-readmit = readmit <name or number>
typed-usage-lock = lock
typed-usage-unlock = unlock
typed-usage-pause = pause
typed-usage-resume = resume
typed-usage-stop = stop [no]
typed-usage-standin = standin <name or number>
typed-usage-ready = ready [off]
typed-usage-hurry = hurry
typed-usage-wait = wait
typed-usage-sit = sit
typed-usage-queue = queue [off|<name or code>]
typed-usage-score = score
typed-usage-say = say <text>
typed-usage-team = team <text>
typed-usage-table = table
typed-usage-role = role
typed-usage-hide = hide
typed-usage-tournament = tournament [game] [points] [seats] [rounds]
typed-usage-standings = standings
typed-usage-withdraw = withdraw
typed-usage-ratings = ratings [game|on|off]
typed-usage-rules = rules [game]
typed-usage-history = history [game]
typed-usage-older = older
typed-usage-login = login <email>
typed-usage-merge = merge <yes or no>
typed-usage-logout = logout
typed-usage-leave = leave
typed-usage-help = help
typed-usage-quit = quit

typed-purpose-create = open a room, for Durak by default (c)
typed-purpose-join = take a seat in a room (j)
typed-purpose-watch = enter a room as a spectator
typed-purpose-add = add a bot (a)
typed-purpose-start = deal (s)
typed-purpose-game = list the games, or choose one
typed-purpose-options = list the options, or change one
typed-purpose-unseat = make someone a spectator
typed-purpose-kick = remove a player or a bot
typed-purpose-host = hand the room over
typed-purpose-readmit = undo a kick
typed-purpose-lock = close the room to newcomers
typed-purpose-unlock = open it again
typed-purpose-pause = pause the match
typed-purpose-resume = go on with it
typed-purpose-stop = end it with no result, or decline to
typed-purpose-standin = have a bot play for an absent player
typed-purpose-ready = tell the host that you are ready
typed-purpose-hurry = ask the host to start
typed-purpose-wait = answer that with “not yet”
typed-purpose-sit = stop watching and take a seat
typed-purpose-queue = wait for a seat, or stop waiting
typed-purpose-score = show the evening's wins and fools
typed-purpose-say = talk to the table
typed-purpose-team = talk to your team, in a game that has one
typed-purpose-table = show the table again
typed-purpose-role = see your secret role or place
typed-purpose-hide = clear it from the screen
typed-purpose-tournament = organise one, a knockout by default
typed-purpose-standings = show the tournament's standings
typed-purpose-withdraw = give up the tournament, and watch
typed-purpose-ratings = show the leaderboard
typed-purpose-rules = read the rules
typed-purpose-history = your totals and latest matches
typed-purpose-older = the matches before those
typed-purpose-login = log in; the password is asked for next
typed-purpose-merge = after that, keep the guest's matches
typed-purpose-logout = log out, and go on as a new guest
typed-purpose-leave = leave the room
typed-purpose-help = show this list
typed-purpose-quit = leave and exit

question-forfeit = Leave the match? It counts as your loss, and you cannot come back into it.
question-withdraw = Withdraw from the tournament? You forfeit any match that you are playing, and cannot come back.
question-kick = Remove { $name } from the room? They cannot come back unless you readmit them.
question-unseat = Take the seat from { $name }?
question-stop = Stop the match? It will have no result.
question-stop-rated = Ask to stop the match? It is rated, so the other players have to agree.
question-removal-match = Your rating cannot rise in this match. If this ends it while they are here and playing, you forfeit it.
question-removal-rival = If they are still playing, you are out of the tournament's ranking.

# These follow the word "Type". English has no use for the move's Russian word.
typed-hint = { $russian ->
       *[any] { $word }
    }
typed-hint-short = { $russian ->
       *[any] { $word } ({ $short })
    }
typed-hint-card = the number of a card in brackets
typed-hint-player = a player's number
typed-how-team = To talk to your team, start a message with the word team.
typed-maybe_team_talk = To talk to your team, start with team. To play this as your move, type: { $move }
typed-how = Type { $hints }.
