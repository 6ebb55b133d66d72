liars_dice-name = Кости лжеца
liars_dice-summary = Ставьте на скрытые кости всего стола или ловите на лжи. Побеждает последний, у кого остались кости.
liars_dice-rules =
    Каждый бросает пять костей и видит только свои.
    Ставка — это утверждение, что на всём столе есть хотя бы столько костей с одной гранью: «3 пятёрки». { $ones ->
        [plain] Единица — обычная грань.
       *[wild] Единицы считаются любой гранью.
    }
    В свой ход повысьте ставку: назовите больше костей или столько же, но с гранью постарше. Или скажите «Не верю!».
    Тогда все открывают кости. Если ставка верна, кость теряет тот, кто не поверил, а если нет — тот, кто ставил.
    Все бросают заново, и начинает проигравший. Побеждает последний, у кого остались кости.
liars_dice-typing =
    Ставка — это число костей и грань: 3 5 или «3 пятёрки».
    liar (l) или «не верю» — проверить последнюю ставку.

liars_dice-option-ones = Единицы
liars_dice-option-ones-wild = Считаются любой гранью
liars_dice-option-ones-plain = Обычная грань

liars_dice-bid = { $count } { $count ->
        [one] { $face ->
                [1] единица
                [2] двойка
                [3] тройка
                [4] четвёрка
                [5] пятёрка
               *[6] шестёрка
            }
        [few] { $face ->
                [1] единицы
                [2] двойки
                [3] тройки
                [4] четвёрки
                [5] пятёрки
               *[6] шестёрки
            }
       *[many] { $face ->
                [1] единиц
                [2] двоек
                [3] троек
                [4] четвёрок
                [5] пятёрок
               *[6] шестёрок
            }
    }
liars_dice-bid_button = { $count } × { $die }
liars_dice-bid_by = { $name } ставит
liars_dice-last_bid = Ставка
liars_dice-shown = Вскрыто
liars_dice-call = Не верю!
liars_dice-lost_die = минус одна
liars_dice-in_play = Костей в игре: { $count }.
liars_dice-in_play-wild = Костей в игре: { $count }. Единица — любая грань.
liars_dice-verdict-true = { $bid } — правда: на столе { $found }.
liars_dice-verdict-lie = { $bid } — ложь: на столе { $found ->
        [0] ни одной
       *[other] только { $found }
    }.

liars_dice-headline-open = { $name } делает первую ставку
liars_dice-headline-answer = { $name } решает, верить ли
liars_dice-prompt-open = Первая ставка: сколько костей?
liars_dice-prompt-raise = Ставка — { $bid }. Повысьте или не верьте.
liars_dice-prompt-call = Ставка — { $bid }, выше некуда. Остаётся не поверить.
liars_dice-prompt-face = Костей: { $count }. Теперь выберите грань.

liars_dice-typed-bid = число костей и грань ({ $count } { $face } — это { $bid })
liars_dice-typed-not_a_bid = Ставка — это число костей и грань через пробел: 3 5 — это 3 пятёрки.

liars_dice-event-round_began = Кости брошены, начинает { $name }.
liars_dice-event-rolled = Ваши кости: { $dice }.
liars_dice-event-bid = { $name } ставит: { $bid }.
liars_dice-event-called = { $name } не верит! { $verdict }
liars_dice-event-lost_die = { $name } теряет кость.
liars_dice-event-went_out = { $name } остаётся без костей.
liars_dice-event-removed = { $name } выбывает, и раунд начинается заново.
liars_dice-event-won = { $name } побеждает!

liars_dice-refusal-not_your_turn = Сейчас не ваш ход.
liars_dice-refusal-bid_first = Ставки ещё нет. Сделайте первую.
liars_dice-refusal-no_such_face = Такой грани нет. Сначала идёт число костей: 3 5 — это 3 пятёрки.
liars_dice-refusal-ones_are_wild = Единицы считаются любой гранью, поэтому ставьте на грань от 2 до 6.
liars_dice-refusal-no_dice = Поставьте хотя бы на одну кость.
liars_dice-refusal-too_many_dice = Столько костей в игре нет.
liars_dice-refusal-too_low = Это не выше последней ставки. Назовите больше костей или столько же, но с гранью постарше.
