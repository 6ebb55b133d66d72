clues-name = Clues
clues-summary = Two teams race to find their words from a captain's one-word clues.
# One rule a line.
clues-rules =
    Two teams, each with a captain, share 25 words { $words ->
        [ru] in Russian
        [en] in English
       *[host] in the host's language
    }. Only the captains see whose they are.
    The team that starts has 9 words, and the other 8. Seven are nobody's, and one loses the match at once.
    The captain gives one word, and how many of the team's words it fits: “ocean 2”. It must not be a word in play, start with one or be the start of one. Captains say nothing else.
    The others point at a word, and uncover it. They go on while the words are theirs, up to the number plus one, or stop.
    A team wins when all its words are uncovered, by either side. Six turns with no word uncovered are a draw.
clues-typing =
    red or blue picks a team, and red captain offers to lead it.
    A captain types a word and a number: ocean 2.
    The others type a word to point at it, then uncover (u). pass (p) stops.

clues-clock = A clue and the guesses each get three times the clock, or 3 minutes with it off.

clues-option-words = Words
clues-option-words-host = The host's language
clues-option-words-ru = Russian
clues-option-words-en = English

clues-secret = Captain's key
clues-secret-own = Yours: { $words }.
clues-secret-trap = Loses: { $words }.
clues-secret-theirs = Theirs: { $words }.

clues-title-teams = Pick a team
clues-title-clue = { $team ->
        [red] ♥ Red
       *[blue] ♦ Blue
    } to play
clues-title-guess = { $team ->
        [red] ♥ Red
       *[blue] ♦ Blue
    }: { $clue }
clues-title-won = { $team ->
        [red] ♥ Red
       *[blue] ♦ Blue
    } wins
clues-title-draw = A draw
clues-headline-teams = The players are picking teams
clues-headline-clue = Captain { $name } is thinking of a clue: one word and a number
clues-headline-guess = { $team ->
        [red] Red
       *[blue] Blue
    } is guessing
clues-prompt-teams = Join a team, or offer to be its captain, who gives the clues.
clues-prompt-picked = Wait for the others. The lot will even the teams out.
clues-prompt-clue = You lead { $team ->
        [red] red ♥
       *[blue] blue ♦
    }. Give one word that fits your words, and how many.
clues-prompt-guess = { $team ->
        [red] Red
       *[blue] Blue
    }, point at a word that fits the clue, then uncover it. { $count ->
        [one] One guess is
       *[other] { $count } guesses are
    } left.
clues-prompt-uncover = You point at “{ $word }”. Uncover it, or point at another.
clues-prompt-waits = You play for { $team ->
        [red] red ♥
       *[blue] blue ♦
    }. { $now }.
clues-prompt-captain_waits = You lead { $team ->
        [red] red ♥
       *[blue] blue ♦
    }, so stay silent. { $now }.

clues-clue = “{ $word }” { $number }
clues-words = Words
clues-left = Words left: red ♥ { $red }, blue ♦ { $blue }.
clues-join = { $team ->
        [red] ♥ Red
       *[blue] ♦ Blue
    }
clues-lead = { $team ->
        [red] ♥ Red
       *[blue] ♦ Blue
    } captain
clues-by_lot = Any team
clues-your_clue = a word and a number (ocean 2)
clues-pass = Pass the turn
clues-stop = End the turn
clues-uncover = Uncover “{ $word }”
clues-uncover-mine = Uncover my word
clues-tag-captain = { $team ->
        [red] ♥
       *[blue] ♦
    } captain
clues-tag-member = { $team ->
        [red] ♥ red
       *[blue] ♦ blue
    }
clues-tag-pointing = { $team ->
        [red] ♥
       *[blue] ♦
    } { $word }?
clues-verdict-captain = { $team ->
        [red] ♥ red captain
       *[blue] ♦ blue captain
    }
clues-tag-by_lot = any team
clues-side-red = a red word
clues-side-blue = a blue word
clues-side-nobody = nobody's word
clues-side-trap = the losing word

clues-outcome-all_found = { $team ->
        [red] Red
       *[blue] Blue
    } wins: all its words are uncovered.
clues-outcome-trap = { $team ->
        [red] Red wins: blue
       *[blue] Blue wins: red
    } uncovered the losing word.
clues-outcome-deserted = { $team ->
        [red] Red wins: blue
       *[blue] Blue wins: red
    } has too few players left.
clues-outcome-draw = A draw: six turns went by with no word uncovered.
clues-story-turn = { $team ->
        [red] Red
       *[blue] Blue
    }, { $clue }: { $words }.
clues-story-nothing = no guess

clues-typed-word = a word from the table
clues-typed-not_your_clue = Only a captain gives a clue, at the start of their team's turn.

clues-event-joined = { $name } joins { $team ->
        [red] red
       *[blue] blue
    }.
clues-event-offered = { $name } offers to lead { $team ->
        [red] red
       *[blue] blue
    }.
clues-event-dealt = The teams are made. Captains: { $names }.
clues-event-turn = It is { $team ->
        [red] red's
       *[blue] blue's
    } turn.
clues-event-clue = { $name } gives the clue { $clue }.
clues-event-uncovered = { $name } uncovers “{ $word }”: { $side }.
clues-event-passed = { $name } ends the turn.
clues-event-time_up = Time is up.
clues-event-removed = { $name } drops out.
clues-event-promoted = { $name } takes over as captain.

clues-refusal-teams_are_made = The teams are made already.
clues-refusal-teams_first = Pick a team first.
clues-refusal-not_your_teams_turn = It is the other team's turn.
clues-refusal-not_the_captain = Only the captain gives clues.
clues-refusal-captain_cannot_guess = A captain gives clues, and the others guess.
clues-refusal-captain_cannot_talk = A captain speaks only in clues.
clues-refusal-wait_for_clue = Wait for the captain's clue.
clues-refusal-clue_is_given = You have given this turn's clue already.
clues-refusal-clue_needs_number = Add how many words the clue fits: ocean 2.
clues-refusal-clue_number_range = The number of a clue is from 1 to 9.
clues-refusal-clue_is_one_word = A clue is one word and one number: ocean 2.
clues-refusal-clue_is_on_table = A clue cannot be a word in play, start with one or be the start of one.
clues-refusal-no_such_word = That word is not on the table.
clues-refusal-already_uncovered = That word is uncovered already.
clues-refusal-point_first = Point at a word first.
clues-refusal-phase_over = That part of the turn is over already.
