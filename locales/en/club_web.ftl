# The web app's pages for tournaments and ratings.

club-rounds = Rounds and tables
club-in-play = in play
club-through = goes through
club-player = Player
club-points = Points
club-wins = Wins
club-opposition = Opp.
club-withdraw = Withdraw
club-your-place = You finish in place { $place }.
club-you-are-out = You are out, but you can stay and watch.
club-matches = Matches
club-your-rating = Your rating
club-leaderboards = Leaderboards
club-seen-by = Who sees you on the leaderboards
club-seen-by-opponents = My opponents
club-seen-by-everyone = Everyone
club-whom-you-see = You see yourself, those whom you have played, and those who chose to be listed.
club-whom-strangers-see = Only those who chose to be listed are shown.
club-chart = The rating went from { $from } to { $to }
club-no-rating = No rated match yet. Play one with no bots, against someone with an account or Telegram.
club-guest-rating = Guests are not rated. Create an account, or play from Telegram.
web-table-call = Your tournament table is waiting!
web-table-call-go = To the table
web-removal-tournament = An organiser who removes a rival who is still playing is out of the ranking.
