web-clues-team = { $team ->
        [red] ♥ Red team
       *[blue] ♦ Blue team
    }
web-clues-teams = Teams and clues
web-clues-teamless = No team yet
web-clues-captain = captain
web-clues-left = Words left
web-clues-guesses = Guesses: { $count }
web-clues-uncover = Uncover
web-clues-pass-warning = The turn goes to the other team.
# Why the viewer cannot talk.
web-clues-silence = A captain speaks only in clues.
