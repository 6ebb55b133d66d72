web-telegram-invite = В Telegram
web-telegram-group = В группу
web-telegram-join = Играть в Telegram
web-telegram-continue = Продолжить в Telegram
web-telegram-continue-how = Наведите камеру телефона или откройте ссылку здесь — ваше место за столом сохранится. Ссылка одноразовая и только для вас.
web-telegram-open = Открыть Telegram

web-bot-link-title = Продолжить как { $name }?
web-bot-link-warning = Соглашайтесь, только если вы сами только что запросили эту ссылку у бота.
web-bot-link-replaces = Сейчас в этом браузере вы — { $name }. Этот вход завершится, а его место в той же комнате освободится.
web-bot-link-confirm = Да, это я
web-bot-link-refuse = Нет
