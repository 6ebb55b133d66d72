refusal-bad_email = Это не похоже на адрес электронной почты.
refusal-bad_password = В пароле должно быть от 8 до 256 символов.
refusal-email_taken = Аккаунт с таким адресом уже есть. Войдите или восстановите пароль.
refusal-already_registered = У вас уже есть аккаунт.
refusal-not_registered = Для этого нужен аккаунт с почтой. Сначала зарегистрируйтесь.
refusal-wrong_credentials = Неверная почта или пароль.
refusal-wrong_password = Неверный пароль.
refusal-mail_off = Этот сервер не отправляет письма. Попросите ссылку у его владельца.
refusal-mail_failed = Не удалось отправить письмо. Проверьте адрес или попробуйте позже.
refusal-mailed_link_expired = Ссылка устарела или уже использована. Запросите новую.
refusal-telegram_login_failed = Telegram не подтвердил вход. Попробуйте ещё раз.
refusal-telegram_taken = Этот Telegram привязан к другому аккаунту. Войдите в него и сначала отвяжите там.
refusal-other_telegram_linked = К тому аккаунту привязан другой Telegram. Сначала отвяжите его.
refusal-last_login = Без Telegram вы не сможете войти. Сначала зарегистрируйтесь по почте.
refusal-nothing_to_merge = Объединять уже нечего.
refusal-merge_during_match = Оба профиля участвуют в одной партии. Повторите, когда она закончится.
refusal-match_not_found = Такой партии в вашей истории нет.

wait-seconds = Слишком много попыток. Повторите через { $count ->
        [one] { $count } секунду
        [few] { $count } секунды
       *[many] { $count } секунд
    }.
wait-minutes = Слишком много попыток. Повторите через { $count ->
        [one] { $count } минуту
        [few] { $count } минуты
       *[many] { $count } минут
    }.

history-empty = Сыгранных партий пока нет. Они появятся здесь.
history-total = { $game }: { $played ->
        [one] { $played } партия
        [few] { $played } партии
       *[many] { $played } партий
    }, { $won ->
        [one] { $won } победа
        [few] { $won } победы
       *[many] { $won } побед
    }
history-line = { $game }, { $when }: { $outcome }.{ $winners } За столом: { $others }.
history-winners = { $count ->
        [1] Победитель
       *[other] Победители
    }: { $names }.
history-won = победа
history-lost = поражение
history-draw = ничья
history-placed = { $place }-е место из { $players }
history-excluded = вы выбыли
history-just-now = только что
history-minutes-ago = { $count ->
        [one] { $count } минуту
        [few] { $count } минуты
       *[many] { $count } минут
    } назад
history-hours-ago = { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    } назад
history-days-ago = { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    } назад

mail-verify-subject = Подтвердите адрес для Игротеки
mail-verify-body =
    Чтобы подтвердить, что это ваш адрес, откройте ссылку. Она действует { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
       *[many] { $hours } часов
    }:

    { $url }

    Если вы не регистрировались в Игротеке, просто удалите это письмо.
mail-reset-subject = Новый пароль для Игротеки
mail-reset-body =
    Чтобы задать новый пароль, откройте ссылку. Она действует { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
       *[many] { $hours } часов
    }:

    { $url }

    Если вы этого не просили, просто удалите это письмо: пароль останется прежним.
