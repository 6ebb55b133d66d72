# Tournaments, ratings and the audience, in words that every channel shares.

tournament-title = Tournament: { $game }
tournament-format = Format
tournament-format-knockout = Knockout
tournament-format-points = For points
tournament-table_size = Players at a table
tournament-rounds = Rounds
tournament-plan-knockout = Knockout at tables of up to { $size }. Each winner goes through.
tournament-plan-points = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } for points at tables of up to { $size }.
tournament-tie_breaks = A win is 10 points and last place 0. Ties go to more wins, then to stronger opponents, then by lot.
tournament-stage-entry = Entry is open.
tournament-stage-round = Round { $round } is on.
tournament-stage-final = The final is on.
tournament-stage-break = Round { $round } is over. The next begins in a few seconds.
tournament-stage-no_champion = The tournament is over, with no champion.
tournament-standings = Standings
tournament-round = Round { $round }
tournament-final = Final
tournament-table = Table { $table }
tournament-fixture = Round { $round }, table { $table }
tournament-bye = { $name } has a bye.
tournament-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
tournament-status-knocked_out = knocked out
tournament-status-withdrawn = withdrew
tournament-returning = Back to the tournament in a moment.
tournament-need_entrants = A tournament needs at least 4 entrants. Share the code, or add bots.
tournament-wait = You will be taken to your table when a round begins.

ratings-title = Ratings: { $game }
ratings-row = { $place }. { $name } · { $rating } · { $matches }
ratings-row-own = { $place }. { $name } (you) · { $rating } · { $matches }
ratings-matches = { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
ratings-provisional = ? marks a provisional rating: under 10 matches.
ratings-empty = Nobody is here yet. The board has you, those whom you have played, and those who chose to be listed. A match is rated when it has no bots and at least two players with an account or Telegram.
ratings-listed = Everyone can see your name and rating on the leaderboards.
ratings-unlisted = Only those whom you have played see you on the leaderboards.
ratings-list-me = Show me to everyone
ratings-unlist-me = Hide me from strangers

unrated-bots = Not rated: a bot played.
unrated-guests = Not rated: guests have no rating.
unrated-guest = Not rated for { $names }: guests have no rating.
unrated-removed = Not rated for { $names }: removed by the host.
unrated-remover = { $names } removed a player, so their rating could only fall.
unrated-stand_in = Not rated for { $names }: a bot stood in.
unrated-outage = Not rated for { $names }: Telegram was failing.
unrated-absent = Not rated for { $names }: not at the table.
unrated-no_opponent = Not rated for { $names }: no rated opponent.
unrated-broken_team = Not rated: the host removed a player, which changed the teams.

watching = Spectators
watching-on = Welcome
watching-off = Not allowed
audience = Watching: { $names }
audience-more = { $count } more
audience-screens = { $count ->
        [one] a big screen
       *[other] { $count } big screens
    }
event-champion = { $name } wins the tournament!
