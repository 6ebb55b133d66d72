# The web app's ways to and from Telegram.

web-telegram-invite = Telegram link
web-telegram-group = Add to a group
web-telegram-join = Play in Telegram
web-telegram-continue = Continue in Telegram
web-telegram-continue-how = Scan this with your phone, or open it here, to take your seat along. It works once, and only you should use it.
web-telegram-open = Open Telegram
