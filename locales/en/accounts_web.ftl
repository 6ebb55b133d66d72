# The web app's account, history and replay pages. They are fetched only when one is opened.

account-pitch-visitor = One name and one history on every device. You can always play without an account.
account-pitch-guest = You are a guest, and only this browser knows you. An account keeps your matches on every device.
account-pitch-member = You are logged in. Your matches follow you to every device.
account-open = Go to your account
account-cancel = Cancel

## Getting in

account-by-email = With your email
account-way-log-in = I have an account
account-way-register = I'm new here
account-email = Email
account-new-email = New email
account-password = Password
account-show-password = Show what I type
account-password-hint = At least 8 characters.
account-log-in = Log in
account-welcome = You are logged in as { $name }.
account-register = Create an account
account-register-keeps = Your name, your matches and your seats stay yours.
account-registered = Your account is ready.
account-no-mail = This server sends no mail, so the address is not confirmed. If you forget the password, ask whoever runs the server for a link.

## Mailed links

account-forgot = Forgot the password?
account-send-reset = Send me a link
account-reset-hint = The link lets you choose a new password.
account-reset-sent = If { $email } has an account, we will send a letter there. Look in spam too. If none comes, tell whoever runs the server.
account-reset-by-operator = This server sends no mail. Ask whoever runs it for a link to a new password. They get one with
account-reset-title = Choose a new password
account-reset = Save and log in
account-reset-ends-logins = Every other way into the account ends: other browsers and consoles are logged out, and Telegram is unlinked.
account-after-reset-title = The new password is saved
account-after-reset = Your address is confirmed, and everyone else is logged out.
account-after-reset-telegram = Telegram is unlinked, in case it was not yours.
account-after-reset-name = You play as { $name }. If someone else chose that name, change it.
account-telegram-link-again = Link Telegram again
account-rename = Change the name
account-link-spent = This link has expired or was already used
account-verified = Confirmed
account-letter-none = Not confirmed yet. Ask for a letter, and open the link in it.
account-letter-sending = Not confirmed yet. We are sending you a letter.
account-letter-sent = Not confirmed yet. Open the link in the letter that we sent you.
account-letter-failed = Not confirmed yet: our letter failed. Check the address, and send it again.
account-resend = Send the letter again
account-resent = The letter is sent. Look in spam too.
account-verified-title = Your address is confirmed
account-verified-text = If you ever forget your password, a link to a new one will go to { $email }.
account-verified-already = Your address is already confirmed, so there is nothing more to do.
account-verify-log-in = Log in to see whether your address is confirmed, and to ask for a new letter.

## The profile

account-profile = Profile
account-renamed = The name is saved.
account-email-title = Email and password
account-add-email = Add an email and a password to log in without Telegram, and from the console.
account-change-email = Change the address
account-email-stays = The present address stays until you confirm the new one. To call the change off, enter the present one again.
account-email-pending = New address: { $email }
account-change-password = Change the password
account-current-password = Current password
account-new-password = New password
account-ends-other-logins = Your other browsers and consoles will be logged out.
account-telegram-stays = Telegram stays linked.
account-password-changed = The password is changed.

account-telegram-log-in = Log in with Telegram
account-telegram-by-bot = Playing in Telegram? Send /web to the bot, and it replies with a link that logs you in here.
account-telegram-open-bot = Open the bot
account-telegram-pitch = Play as yourself in the bot too. The matches that you have played there join this history.
account-telegram-link = Link Telegram
account-telegram-confirm = Open the bot, press Start and confirm there. This page will notice. The link is for you alone: do not pass it on.
account-telegram-open = Open Telegram
account-telegram-linked = Telegram is linked. The bot and the web share your seats and history.
account-telegram-only = It is your only way to log in. To unlink it, add an email first.
account-telegram-unlink = Unlink Telegram
account-telegram-unlinked = Telegram is unlinked. Your history stays here.
account-telegram-unlinked-here = Telegram is unlinked. This browser came in through it, so log in with your password.
account-telegram-unlink-ends = Browsers that came in through Telegram will be logged out.

account-merge-title = Was { $name } you?
account-merge-offer = Before this login, a guest called { $name } played in this browser{ $matches ->
        [0] {""}
        [one] {" "}and finished { $matches } match
       *[other] {" "}and finished { $matches } matches
    }. The guest's history and seats can pass to your account, { $into }.
account-merge-warning = Neither answer can be undone. If you say no, the guest's matches stay out of your history.
account-merge = Yes, add them to my account
account-merge-decline = No, leave them out
account-merged = The guest's matches and seats are yours now.

## Leaving

account-logins = Logging out
account-log-out = Log out
account-log-out-everywhere = Log out everywhere
account-everywhere-telegram = Every browser, console and Mini App will be logged out. The bot's chat stays: whoever holds that Telegram can still play as you, and log in again.
account-log-out-and-unlink = Log out and unlink Telegram
account-log-out-keep-telegram = Log out, but keep Telegram
account-logged-out = You are logged out.
account-guest-log-out-title = A guest cannot log back in
account-guest-log-out-warning = You will lose your history, your replays and your seats in rooms for good. To keep them, create an account first.
account-guest-log-out = Log out and lose them
account-data = Your data
account-export = Download it as JSON
account-delete = Delete the account
account-delete-title = Delete the account?
account-delete-warning = Your name, logins, history and table talk are erased, and you leave your rooms. Other players keep the matches, without your name. This cannot be undone.
account-delete-confirm = Delete for good
account-deleted = The account is deleted.

## History

past-all-games = All games
past-matches = Matches
past-played = { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
past-won = You won
past-placed = Place { $place } of { $players }
past-excluded = You dropped out
past-position = The final position
past-replay = Replay
past-older = Show older matches
past-play = Play a match
past-guest = Only this browser can open a guest's history.
past-keep = Keep it with an account
past-visitor = Every match that you finish is kept here, with its replay. If you have an account, log in to see yours.
past-players-only = Only its players can open a replay. If you are one, log in as the player that you were.

replay-start = The start
replay-move = Move { $move } of { $moves }
replay-told = This move
replay-slider = Move
replay-first = To the start
replay-previous = Previous move
replay-play = Play
replay-pause = Pause
replay-next = Next move
replay-last = To the end
replay-keys = The arrow keys step through the moves, and Space plays them.

account-owner = Owner’s page
