web-mafia-confirm = Выбрать
web-mafia-selected = Отмечено: { $name }. Нажмите «Выбрать».
web-mafia-forbidden = Этого игрока выбрать нельзя. Отметьте другого.
web-mafia-voted = Проголосовали: { $count } из { $of }.
web-mafia-abstained = За «никого»: { $count }
web-mafia-innocent = не мафия
web-mafia-guarded = прошлый пациент
web-mafia-citizens = Мирные жители
web-mafia-talk = Пока карточка открыта, в чате можно писать своим.
# Why the viewer cannot talk.
web-mafia-silence = { $who ->
        [spectator] Зрители молчат до конца партии.
        [out] Вы выбыли и молчите до конца партии.
       *[player] Город спит до утра. Писать может только мафия, открыв свою роль.
    }
