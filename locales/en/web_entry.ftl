# The ways in that are fetched when needed: by a typed code, and by a link from the bot.

web-join-title = Join a room
web-join-hint = Ask the host for it. A link or a room's name works too.

web-bot-link-title = Continue as { $name }?
web-bot-link-warning = Say yes only if you have just asked the bot for this link yourself.
web-bot-link-replaces = This browser will stop being { $name }, who gives up any seat in the same room.
web-bot-link-confirm = Yes, that is me
web-bot-link-refuse = No
