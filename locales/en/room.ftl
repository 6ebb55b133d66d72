# The room, in words that every channel shares.

bot-random = Random bot
bot-greedy = Greedy bot
bot-expert = Expert bot
bot-about-random = Plays any legal move.
bot-about-greedy = Takes whatever looks best right now.
bot-about-expert = Remembers what was played and thinks ahead. Never peeks.
deleted-user = Deleted user

channel-web = browser
channel-telegram = Telegram
channel-console = terminal

clock-relaxed = Relaxed
clock-strict = Strict
clock-off = Off
clock-about-relaxed = { $seconds } seconds a move, then it is made for you.
clock-about-strict = { $seconds } seconds a move, or you are out.
clock-about-off = Think as long as you like.

after_match-stay = The room stays
after_match-close = The room closes

rotate-on = The last-placed give way to the queue
rotate-off = Players keep their seats
locked-on = Closed to newcomers
locked-off = Open to anyone with the code

genre-board = Board
genre-cards = Cards
genre-bluff = Bluff
genre-words = Words
genre-roles = Hidden roles
game-players = { $min }–{ $max } players
game-minutes = { $min }–{ $max } min
fit-with_bots = needs { $count } more, and bots will do
fit-in_turns = { $count } would wait their turn
fit-too_few = needs { $count } more

evening-title = This evening
evening-empty = Nobody has won yet this evening.
evening-wins = { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
evening-fools = { $count ->
        [1] the fool once
       *[other] the fool { $count } times
    }

closed-left = You have left the room.
closed-kicked = The host has removed you from the room.
closed-room_closed = The room has closed.
closed-watching_forbidden = The host no longer allows watching.
closed-banned = The owner of this server has banned you.
closed-logged_out = You have been logged out.

event-joined = { $name } takes a seat.
event-left = { $name } leaves.
event-kicked = The host removes { $name }.
event-unseated = { $name } is now watching.
event-host_changed = { $name } is now the host.
event-start_requested = { $name } asks the host to start.
event-start_declined = { $name } asks everyone to wait a little.
event-host_answered = { $name } is here, and will start when ready.
event-queued = { $name } waits for a seat.
event-left_queue = { $name } no longer waits for a seat.
event-gave_way = { $name } gives up the seat and joins the queue.
event-readmitted = { $name } may come back.
event-locked = The room is now closed to newcomers.
event-unlocked = The room is open to newcomers again.
event-paused = { $name } pauses the match.
event-resumed = { $name } resumes the match.
event-stop_requested = { $name } asks to stop the match with no result.
event-stop_agreed = { $name } agrees to stop.
event-stop_declined = { $name } wants to play on.
event-stop_lapsed = Not everyone agreed to stop, so the match goes on.
event-restart_announced = The server restarts in { $minutes } min. Nothing will be lost.
event-match_stopped = The match is stopped with no result.
event-said = { $name }: { $text }
event-said-secret = { $name } (in secret): { $text }
event-match_started = The match begins.
event-match_abandoned = Too few were left to play, so the match was stopped.
event-clock_warning = { $name } has { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    } left to move.
event-timed_out = { $name } is out of time, so the move is made for them.
event-timed_out-outage = Telegram cannot reach { $name }, so the move is made for them.
event-stand_in_began = A bot stands in for { $name }.
event-stand_in_ended = { $name } is back.
event-connection_lost = { $name } has lost the connection and has { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    } to return.
event-connection_restored = { $name } is connected again.
event-excluded-idle = { $name } did not move in time and is out of the match.
event-excluded-disconnected = { $name } did not return in time and is out of the match.
event-excluded-no_show = { $name } has not come to the table and forfeits the match.
event-excluded-removed_rival = { $name } ends the match by removing a player, and so forfeits it.
event-round_began = Round { $round } begins.
event-final_began = The final begins.

list-and = { $others } and { $last }
list-or = { $others } or { $last }
