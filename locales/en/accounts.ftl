refusal-bad_email = That does not look like an email address.
refusal-bad_password = A password needs 8 to 256 characters.
refusal-email_taken = There is already an account with this address. Log in, or reset the password.
refusal-already_registered = You already have an account.
refusal-not_registered = That needs an account with an email address. Register first.
refusal-wrong_credentials = Wrong email or password.
refusal-wrong_password = Wrong password.
refusal-mail_off = This server sends no mail. Ask whoever runs it for a link.
refusal-mail_failed = The letter could not be sent. Check the address, or try again later.
refusal-mailed_link_expired = This link has expired or was already used. Ask for a new one.
refusal-telegram_login_failed = Telegram did not confirm the login. Try again.
refusal-telegram_taken = This Telegram belongs to another account. Log in to that one and unlink it there first.
refusal-other_telegram_linked = Another Telegram is linked to that account. Unlink it first.
refusal-last_login = Telegram is your only way to log in. Register with an email first.
refusal-nothing_to_merge = There is nothing left to merge.
refusal-merge_during_match = Both of them are in the same match. Try again when it is over.
refusal-match_not_found = There is no such match in your history.

wait-seconds = Too many tries. Try again in { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }.
wait-minutes = Too many tries. Try again in { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }.

history-empty = No finished matches yet. They will be listed here.
history-total = { $game }: { $played ->
        [one] { $played } match
       *[other] { $played } matches
    }, { $won ->
        [one] { $won } win
       *[other] { $won } wins
    }
history-line = { $game }, { $when }: { $outcome }.{ $winners } With { $others }.
history-winners = { $count ->
        [1] Winner
       *[other] Winners
    }: { $names }.
history-won = you won
history-lost = your side lost
history-draw = a draw
history-placed = place { $place } of { $players }
history-excluded = you dropped out
history-just-now = just now
history-minutes-ago = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    } ago
history-hours-ago = { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    } ago
history-days-ago = { $count ->
        [one] { $count } day
       *[other] { $count } days
    } ago

mail-verify-subject = Confirm your address for Igroteka
mail-verify-body =
    To confirm that this address is yours, open this link within { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }:

    { $url }

    If you did not register at Igroteka, ignore this letter.
mail-reset-subject = A new password for Igroteka
mail-reset-body =
    To choose a new password, open this link within { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }:

    { $url }

    If you did not ask for this, ignore this letter. Your password stays as it is.
