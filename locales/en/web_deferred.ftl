# The parts of a room that are fetched after the first load: see web/src/room/deferredParts.ts.

web-leave = Leave the room
web-leave-match-title = Leave in the middle of a match?
web-leave-match-warning = You will be out of this match, and the others will play on.
web-leave-hosting-title = Leave your room?
web-leave-hosting-warning = Another player becomes the host.
web-leave-confirm = Leave
web-question-lost = No connection. A yes is sent once it is back, unless you close this first.
web-connected-by = Connected: { $channels }
web-not-connected = Not connected just now
web-spectator = Spectator
web-make-host = Make host
web-unseat = Move to the spectators
web-unseat-self = Give up my seat and watch
web-kick = Remove from the room
web-remove-bot = Remove the bot
web-unseat-self-yes = Give up my seat
web-ask-make_host = Make { $name } the host?
web-ask-make_host-warning = Only they can give the room back to you.
web-ask-make_host-yes = Hand over
web-ask-unseat = Move { $name } to the spectators?
web-ask-unseat-warning = They lose their seat, and drop out of any match that is on.
web-ask-unseat-yes = Move
web-ask-kick = Remove { $name }?
web-ask-kick-warning = They cannot come back unless you let them. You can do that under the list of players.
web-ask-kick-yes = Remove
web-removal-match = If this ends the match while that player is present and moving, you forfeit it.
web-capacity = Seats
web-you-win = You win!
web-back-to-hall = Back to the tournament in a moment.
web-leave-tournament-title = Give up the tournament?
web-leave-tournament-warning = You will not be seated in any later round.
web-leave-role-title = Stop being the host?
web-leave-closing-warning = Nobody else has a seat or waits for one, so the room will close.
web-leave-abandoning-warning = No other person is playing, so the match will end with no result, and the queue will take the seats.
web-leave-queue-hosts-warning = The first in the queue becomes the host.
web-seconds-a-move = Seconds a move

## Those without a seat

web-queue = Queue
web-member-queued = Number { $place } in the queue
web-member-removed = Removed from the room
web-spectators-away = Closed the page:
web-removed = Removed
web-readmit = Let back in
web-readmitted = { $name } can come back by the same link.

## The host's tools

web-pause = Pause
web-resume = Resume
web-resume-later = The host can resume now, and any player in { $time }.
web-resume-anyone = Any player can resume now.
web-stop = Stop the match
web-ask-stop = Stop the match?
web-ask-stop-warning = Nobody wins or loses, and everyone goes back to the lobby.
web-ask-stop-rated = This match is rated, so it stops only if the other players agree. They have two minutes to answer, and play goes on meanwhile.
web-ask-stop-propose = Ask them
web-stop-vote = Stop with no result?
web-stop-agree = Stop
web-stop-decline = Play on
web-stop-awaits = Yet to agree to stop: { $names }
web-stop-awaits-many = { $count } players have yet to agree to stop.
web-stop-withdraw = Withdraw
web-stand-in = Let a bot play
web-stand-in-title = Is someone missing?
web-stand-in-about = A bot can play for anyone who is offline or has kept the table waiting for 20 seconds, until they are back.
web-stand-in-offline = { $name } is offline.
web-stand-in-slow = The table is waiting for { $name }.
web-member-awaited = to move

## After a match

web-winner = { $count ->
        [one] { $name } wins
       *[other] { $name } share the win
    }
web-many-winners = { $count } players share the win
web-no-winner = Nobody wins
web-rating = Rating
web-you-gave-way = You give up your seat.
web-you-play-next = You have a seat in the next match.
web-next-players = { $count ->
        [one] { $names } plays next.
       *[other] Playing next: { $names }.
    }
web-evening-player = Player
web-evening-wins = Wins
web-evening-fools = Fool

## Notifications

web-notify = Notify me of my turn when this tab is hidden
web-notify-denied = The browser has not allowed notifications. Allow them in its settings for this site, and try again.
web-notify-unsupported = This browser cannot show notifications here. On an iPhone, first choose Share, then Add to Home Screen, and open Igroteka from there.
web-notify-insecure = Notifications need an https:// address, and this one is not.
