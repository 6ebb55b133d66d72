web-spy-place = Место
web-spy-cross_out = Вычеркнуть
web-spy-crossing = Места в списке можно вычёркивать.
web-spy-guess = Ваш ответ: { $place }
web-spy-guess-warning = На этом партия закончится. Угадаете — победите, ошибётесь — проиграете.
web-spy-give_up = Сдаться?
web-spy-give_up-warning = Вы проиграете. А если назвать место хотя бы наугад, ещё можно победить.
