mafia-name = Mafia
mafia-summary = The mafia kill by night. By day the town tries to vote them out.
# One rule a line.
mafia-rules =
    Everyone has a secret role. The mafia know each other: 1 of 5–6 players, 2 of 7–9, 3 of 10–12, and 4 of more.
    At night everyone names a player in secret. The mafia's choice dies, but not on the first night. Only the mafia talk, among themselves.
    { $detective ->
        [off] There is no detective.
       *[on] The detective learns whether their choice is mafia.
    } { $doctor ->
        [off] There is no doctor.
       *[on] The doctor saves their choice, who cannot be the same two nights running.
    } A citizen only guesses.
    By day, talk for { $day ->
        [1] a minute
       *[other] { $day } minutes
    }, or until most are ready. Then vote openly for a player, or for nobody. The sole leader is out.
    The dead stay silent, and their role { $reveal ->
        [off] stays secret
       *[on] is shown
    }.
    The town wins when no mafia is left. The mafia win when they are half of the living. Three days and nights with no death are a draw.
mafia-typing =
    A player's number or name names them at night, and votes for them by day.
    nobody (n) names no one. ready (r) asks for the vote.
    role shows your role. At night the mafia talk with: team TEXT.

mafia-clock = Nights, days and votes have their own time limits.

mafia-option-detective = Detective
mafia-option-detective-on = One
mafia-option-detective-off = None
mafia-option-doctor = Doctor
mafia-option-doctor-on = One
mafia-option-doctor-off = None
mafia-option-day = A day lasts
mafia-option-day-3 = 3 minutes
mafia-option-day-1 = 1 minute
mafia-option-day-5 = 5 minutes
mafia-option-reveal = Roles of the dead
mafia-option-reveal-on = Shown
mafia-option-reveal-off = Secret

mafia-role = { $role ->
        [mafia] mafia
        [detective] detective
        [doctor] doctor
       *[citizen] citizen
    }
mafia-with_role = { $name } ({ $role })
mafia-choice = { $name } → { $target }
mafia-nobody = Nobody
mafia-nobody-in_text = nobody
mafia-ready = Ready to vote

mafia-secret = My role
mafia-secret-role = { $role ->
        [mafia] You are the mafia.
        [detective] You are the detective.
        [doctor] You are the doctor.
       *[citizen] You are a citizen.
    }
mafia-secret-task = { $role ->
        [mafia] At night, name whom to kill. By day, pass for a citizen.
        [detective] At night, name someone. By morning this card says if they are mafia.
        [doctor] At night, name whom to save, even yourself.
       *[citizen] At night, name your suspect. By day, vote the mafia out.
    }
mafia-secret-partners = With you: { $names }.
mafia-secret-guilty = Mafia: { $names }.
mafia-secret-innocent = Not mafia: { $names }.
mafia-secret-guarded = You guarded { $name } last, so choose another next.
mafia-secret-tonight = Tonight: { $choices }.

mafia-title-night = Night { $round }
mafia-title-day = Day { $round }
mafia-title-vote = Day { $round }: the vote
mafia-title-town = The town wins
mafia-title-mafia = The mafia win
mafia-title-draw = A draw
mafia-headline-night = The town sleeps, and everyone names a player in secret
mafia-headline-day = The town is talking: who is the mafia?
mafia-headline-vote = The town is voting on whom to put out
mafia-prompt-night = Name a player in secret. Your role says what that does.
mafia-prompt-named = Your choice is made. You may change it until the morning.
mafia-prompt-day = Talk it over: who is the mafia? Then say that you are ready.
mafia-prompt-ready = You are ready. The vote begins when most are.
mafia-prompt-vote = Vote to put a player out, or for nobody.
mafia-prompt-voted = Your vote: { $target }. You may still change it.
mafia-prompt-dead = You are out. Watch in silence: you still win if your side does.

mafia-tag-dead = out
mafia-tag-dead_as = ✖ { $role }
mafia-tag-ready = ready
mafia-tag-vote = → { $target }
mafia-named = { $count } of { $of } have chosen.
mafia-ready_so_far = Ready: { $count } of the { $of } needed.
mafia-tally = Votes: { $votes }.
mafia-tally-one = { $target } { $count }
mafia-tally-none = No votes yet.

mafia-first_night = { $count ->
        [one] One of you is the mafia.
       *[other] { $count } of you are the mafia.
    } Nobody dies tonight.
mafia-killed = { $name } was killed in the night.
mafia-no_death = Nobody died in the night.
mafia-voted_out = The town voted { $name } out.
mafia-no_verdict = The town voted nobody out.

mafia-story-night = Night { $round }. { $text }
mafia-story-day = Day { $round }. { $text }
mafia-story-first_night = Nobody dies on the first night.
mafia-story-attacked = The mafia named { $names }.
mafia-story-guarded = The doctor guarded { $names }.
mafia-story-checked = The detective checked { $names }.
mafia-story-guessed = Best at guessing: { $names }, right on { $count ->
        [one] one night
       *[other] { $count } nights
    }.

mafia-event-began = The roles are dealt: { $count ->
        [one] one of you is
       *[other] { $count } of you are
    } the mafia.
mafia-event-night = Night { $round } falls.
mafia-event-readied = { $name } is ready to vote.
mafia-event-vote = The vote begins.
mafia-event-voted = { $name } votes against { $target }.
mafia-event-abstained = { $name } votes for nobody.
mafia-event-removed = { $name } drops out.
mafia-event-ended = { $outcome }!

mafia-refusal-dead = You are out of the match, so you can only watch.
mafia-refusal-dead_cannot_talk = You are out of the match, and cannot talk until it ends.
mafia-refusal-night_is_silent = The town is asleep. You can talk in the morning.
mafia-refusal-phase_over = Too late: that part of the day or night is over.
mafia-refusal-not_night = Players are named in secret only at night.
mafia-refusal-not_day = You can say that you are ready only during the day's talk.
mafia-refusal-not_voting = The vote is not open now.
mafia-refusal-already_ready = You are ready already.
mafia-refusal-no_such_player = There is no such player at this table. Give their number, or their name as it is shown.
mafia-refusal-already_dead = That player is out already.
mafia-refusal-naming_yourself = Name someone other than yourself.
mafia-refusal-guarded_last_night = You named that player last night. Choose another.
