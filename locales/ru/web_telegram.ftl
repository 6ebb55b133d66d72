web-telegram-invite = В Telegram
web-telegram-group = В группу
web-telegram-join = Играть в Telegram
web-telegram-continue = Продолжить в Telegram
web-telegram-continue-how = Наведите камеру телефона или откройте ссылку здесь — ваше место за столом сохранится. Ссылка одноразовая и только для вас.
web-telegram-open = Открыть Telegram
