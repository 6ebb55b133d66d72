# The web app's account, history and replay pages. They are fetched only when one is opened.

account-pitch-visitor = Одно имя и одна история на всех устройствах. Играть можно и без аккаунта.
account-pitch-guest = Вы гость, и помнит вас только этот браузер. С аккаунтом ваши партии будут на любом устройстве.
account-pitch-member = Вы вошли в аккаунт. Ваши партии доступны на любом устройстве.
account-open = Перейти в аккаунт
account-cancel = Отмена

## Getting in

account-by-email = По электронной почте
account-way-log-in = Вход
account-way-register = Регистрация
account-email = Почта
account-new-email = Новая почта
account-password = Пароль
account-show-password = Показать символы
account-password-hint = Не короче 8 символов.
account-log-in = Войти
account-welcome = Вы вошли как { $name }.
account-register = Создать аккаунт
account-register-keeps = Имя, сыгранные партии и места в комнатах останутся за вами.
account-registered = Аккаунт создан.
account-no-mail = Этот сервер не отправляет письма, поэтому адрес не подтверждается. Если забудете пароль, попросите ссылку у владельца сервера.

## Mailed links

account-forgot = Забыли пароль?
account-send-reset = Прислать ссылку
account-reset-hint = По ссылке можно будет задать новый пароль.
account-reset-sent = Если аккаунт с адресом { $email } есть, мы отправим туда письмо. Загляните и в спам. Если письма не будет, сообщите владельцу сервера.
account-reset-by-operator = Этот сервер не отправляет письма. Попросите у его владельца ссылку для смены пароля. Её выдаёт команда
account-reset-title = Придумайте новый пароль
account-reset = Сохранить и войти
account-reset-ends-logins = Все прочие способы входа закроются: в других браузерах и в консоли придётся войти заново, а Telegram будет отвязан.
account-after-reset-title = Новый пароль сохранён
account-after-reset = Адрес подтверждён, все остальные сеансы завершены.
account-after-reset-telegram = Telegram отвязан: вдруг он был не ваш.
account-after-reset-name = Вы играете под именем { $name }. Если его выбрали не вы, смените его.
account-telegram-link-again = Привязать Telegram снова
account-rename = Сменить имя
account-link-spent = Ссылка устарела или уже использована
account-verified = Адрес подтверждён
account-letter-none = Адрес пока не подтверждён. Запросите письмо и откройте ссылку из него.
account-letter-sending = Адрес пока не подтверждён. Отправляем вам письмо.
account-letter-sent = Адрес пока не подтверждён. Откройте ссылку из нашего письма.
account-letter-failed = Адрес не подтверждён: письмо не ушло. Проверьте адрес и отправьте его ещё раз.
account-resend = Отправить письмо ещё раз
account-resent = Письмо отправлено. Загляните и в спам.
account-verified-title = Адрес подтверждён
account-verified-text = Если забудете пароль, ссылка для его смены придёт на { $email }.
account-verified-already = Ваш адрес уже подтверждён, больше ничего делать не нужно.
account-verify-log-in = Войдите в аккаунт: там видно, подтверждён ли адрес, и можно запросить новое письмо.

## The profile

account-profile = Профиль
account-renamed = Имя сохранено.
account-email-title = Почта и пароль
account-add-email = Добавьте почту и пароль, чтобы входить без Telegram и из консоли.
account-change-email = Сменить адрес
account-email-stays = Прежний адрес будет действовать, пока вы не подтвердите новый. Чтобы отменить смену, введите прежний адрес ещё раз.
account-email-pending = Новый адрес: { $email }
account-change-password = Сменить пароль
account-current-password = Текущий пароль
account-new-password = Новый пароль
account-ends-other-logins = В других браузерах и в консоли придётся войти заново.
account-telegram-stays = Telegram останется привязан.
account-password-changed = Пароль изменён.

account-telegram-log-in = Войти через Telegram
account-telegram-by-bot = Играете в Telegram? Отправьте боту /web, и он пришлёт ссылку для входа.
account-telegram-open-bot = Открыть бота
account-telegram-pitch = Играйте в боте под тем же именем. Сыгранные там партии добавятся в вашу историю.
account-telegram-link = Привязать Telegram
account-telegram-confirm = Откройте бота, нажмите «Старт» и подтвердите привязку. Страница обновится сама. Ссылка только для вас: никому её не пересылайте.
account-telegram-open = Открыть Telegram
account-telegram-linked = Telegram привязан. В боте и на сайте у вас общие места и история.
account-telegram-only = Это ваш единственный способ войти. Чтобы отвязать его, сначала добавьте почту.
account-telegram-unlink = Отвязать Telegram
account-telegram-unlinked = Telegram отвязан. История остаётся здесь.
account-telegram-unlinked-here = Telegram отвязан. Здесь вы входили через него, поэтому войдите с паролем.
account-telegram-unlink-ends = Там, где вы входили через Telegram, придётся войти заново.

account-merge-title = { $name } — это вы?
account-merge-offer = До входа в этом браузере играл гость { $name }{ $matches ->
        [0] {""}
        [one] , на его счету { $matches } партия
        [few] , на его счету { $matches } партии
       *[many] , на его счету { $matches } партий
    }. Его историю и места в комнатах можно перенести в ваш аккаунт ({ $into }).
account-merge-warning = Передумать будет нельзя. Если откажетесь, партии гостя не попадут в вашу историю.
account-merge = Да, перенести в мой аккаунт
account-merge-decline = Нет, не переносить
account-merged = Партии и места гостя теперь ваши.

## Leaving

account-logins = Выход
account-log-out = Выйти
account-log-out-everywhere = Выйти на всех устройствах
account-everywhere-telegram = Вы выйдете во всех браузерах, консолях и мини-приложениях. Чат с ботом останется: тот, у кого есть доступ к этому Telegram, сможет играть за вас и войти снова.
account-log-out-and-unlink = Выйти и отвязать Telegram
account-log-out-keep-telegram = Выйти, не отвязывая Telegram
account-logged-out = Вы вышли.
account-guest-log-out-title = Гость не может войти снова
account-guest-log-out-warning = История, повторы и места в комнатах пропадут навсегда. Чтобы сохранить их, сначала создайте аккаунт.
account-guest-log-out = Всё равно выйти
account-data = Ваши данные
account-export = Скачать в формате JSON
account-delete = Удалить аккаунт
account-delete-title = Удалить аккаунт?
account-delete-warning = Имя, способы входа, история и реплики за столом будут стёрты, а вы покинете свои комнаты. У других игроков партии останутся, но без вашего имени. Отменить это нельзя.
account-delete-confirm = Удалить навсегда
account-deleted = Аккаунт удалён.

## History

past-all-games = Все игры
past-matches = Партии
past-played = { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
past-won = Победа
past-placed = { $place }-е место из { $players }
past-excluded = Вы выбыли
past-position = Итоговая позиция
past-replay = Повтор
past-older = Показать более ранние
past-play = Сыграть партию
past-guest = История гостя открывается только в этом браузере.
past-keep = Сохранить её в аккаунте
past-visitor = Здесь хранятся все сыгранные партии и их повторы. Если у вас есть аккаунт, войдите, чтобы увидеть свои.
past-players-only = Повтор открывается только участникам партии. Если вы в ней играли, войдите в тот же аккаунт.

replay-start = Начало
replay-move = Ход { $move } из { $moves }
replay-told = Этот ход
replay-slider = Ход
replay-first = В начало
replay-previous = Предыдущий ход
replay-play = Смотреть
replay-pause = Пауза
replay-next = Следующий ход
replay-last = В конец
replay-keys = Стрелки листают ходы, пробел запускает просмотр.

account-owner = Управление сервером
