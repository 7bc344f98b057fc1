command-why = Почему так, а не иначе
key-why = Почему?
help-why = Почему лучший ход или решение по кубу лучше другого
help-play = Ход, который нужно объяснить, например «24/20»
help-against = Ход, с которым сравнить

## Two plays. $who is the side that plays.

why-title = <b>{ $dice }: { $level ->
        [yes] { $best } и { $other } равноценны
       *[no] { $best } лучше, чем { $other }
    }</b>
why-difference = Разница — { $loss }: { $size ->
        [level] это меньше точности оценки, играйте любой
        [blunder] второй ход — грубая ошибка
        [error] второй ход — ошибка
       *[small] это совсем немного
    }.
why-cashed = После любого из них { $who ->
        [me] соперник должен удвоить, и это пас. Выбор важен, только если он не удвоит.
       *[them] вам надо удваивать, и это пас. Выбор важен, только если вы не удвоите.
    }
why-bullet = • { $reason }
why-no-reason = Простой причины я не нашёл: разницу видно только в шансах.
why-concession = У хода { $play } есть свой плюс, но его мало:
why-better-than-both = А лучше обоих — <b>{ $play }</b>.
why-chances = { $who ->
        [me] Ваши шансы
       *[them] Шансы соперника
    } по оценке движка:
why-head = Ход | победа | с марсом | под марс
why-row = { $place }-й
why-picture = { $place }. { $play }
why-forced = Выбора здесь нет, так что и сравнивать не с чем.
why-unreadable = Не могу прочесть ход «{ $piece }». Напишите, откуда и куда идёт шашка, например: <code>а если { $example }?</code>
why-needs-dice = По такой записи не понять, что выпало. Сначала назовите бросок, например <code>зары 52</code>.

## A reason for a play, which is the subject of each sentence. $best is its figure and $other the other play's.

foe-has = { $who ->
        [me] сопернику
       *[them] вам
    }
reason-hit = { $best ->
        [1] Бьёт шашку на пункте { $point }
       *[other] Бьёт ещё и шашку на пункте { $point }
    }: это стоит { foe-has } { $pips } { $pips ->
        [one] пип
        [few] пипа
       *[many] пипов
    } и половину броска на вход.
reason-pips-taken = Бьёт более дорогую шашку: отнимает пипов — { $best }, а не { $other }.
reason-shots = { $best ->
        [0] Не даёт ни одного удара, а другой ход даёт { $other } из 36.
       *[other] Оставляет меньше ударов: { $best } из 36 вместо { $other }.
    }
reason-pointing-shots = Меньше рискует попасть под атаку: бросков, которые бьют и сразу закрывают пункт, { $best } из 36 вместо { $other }.
reason-blots = Под ударом остаётся меньше блотов: { $best } вместо { $other }.
reason-entries = Мешает { foe-has } войти с бара: подходящих бросков { $best } из 36 вместо { $other }.
reason-row = { $game ->
        [long] Блок
       *[short] Прайм
    } выходит длиннее: { $best } { $best ->
        [few] пункта
       *[other] пунктов
    } подряд вместо { $other }.
reason-runners = { $best ->
        [0] Выводит из чужого дома все задние шашки, а другой ход оставляет там { $other }.
       *[other] Выводит заднюю шашку: в чужом доме остаётся { $best } вместо { $other }.
    }
reason-lingerers = Не спешит уходить при отставании в гонке: шашек в чужом доме остаётся { $best }, а не { $other }.
reason-builders = Готовит новый пункт (из { $range }): следующим ходом его строят броски — { $best } из 36 вместо { $other }.
reason-anchor-makers = Готовит хороший якорь (на { $range }): подходящих бросков будет { $best } из 36 вместо { $other }.
reason-next-shots = Держит чужие блоты на прицеле: если они останутся, ударов будет { $best } из 36 вместо { $other }.
reason-buried = Не выводит шашки из игры: на двух самых глубоких пунктах их { $best }, а не { $other }.
reason-stack = Разгружает стопку: в самой высокой остаётся { $best } вместо { $other }.
reason-forced-blots = Безопаснее на ход вперёд: бросков, на которых придётся оставить блот, { $best } из 36 вместо { $other }.
reason-points-to-clear = Меньше пунктов останется разбирать перед чужими шашками: { $best } вместо { $other }.
reason-borne-off = Снимает больше шашек: всего снято будет { $best }, а не { $other }.
reason-outside = Заводит больше шашек в дом: снаружи остаётся { $best } вместо { $other }.
reason-pips-to-home = Не тратит пипы внутри дома: чтобы завести все шашки, останется пройти { $best }, а не { $other }.
reason-crossings = Быстрее ведёт шашки в дом: переходов между четвертями остаётся { $best } вместо { $other }.
reason-spread = Ровнее расставляет шашки: занятых пунктов в доме { $best } вместо { $other }.
reason-finishers = Следующим ходом чаще снимает всё: подходящих бросков { $best } из 36 вместо { $other }.
reason-gammon-savers = Следующим ходом чаще снимает первую шашку: подходящих бросков { $best } из 36 вместо { $other }.
reason-their-pips = Сильнее мешает { foe-has }: из 294 пипов во всех бросках играется { $best }, а не { $other }.
reason-own-pips = Оставляет себе больше ходов: из 294 пипов во всех бросках играется { $best }, а не { $other }.
reason-head = Снимает шашку с головы: там остаётся { $best }, а не { $other }.
reason-their-head-throws = Мешает { foe-has } сходить с головы: подходящих бросков { $best } из 36 вместо { $other }.
reason-own-head-throws = Бережёт выходы с головы: подходящих бросков будет { $best } из 36 вместо { $other }.
reason-points-in-the-way = Держит больше пунктов на пути чужих шашек: { $best } вместо { $other }.
reason-waiting = Проводит шашку за чужой блок: перед ним остаётся { $best } вместо { $other }.
reason-row-makers = Готовится удлинить блок: подходящих бросков будет { $best } из 36 вместо { $other }.
reason-their-row-makers = Мешает { foe-has } удлинить блок: подходящих бросков { $best } из 36 вместо { $other }.
takes-point = { $new ->
        [yes] Занимает
       *[no] Сохраняет
    }
rival-point = { $rival ->
        [0] {""}
       *[other] , он ценнее пункта { $rival }
    }
reason-home-point = { takes-point } пункт { $point } в доме{ $more ->
        [yes] : закрытых пунктов там { $best }, а не { $other }
       *[no] { rival-point }
    }.
reason-anchor = { takes-point } якорь на пункте { $point }{ $rival ->
        [0] : на нём задние шашки не побить
       *[other] : он лучше, чем на пункте { $rival }
    }.
reason-point = { takes-point } пункт { $point }{ $rival ->
        [0] {" "}на пути чужих шашек
       *[other] { rival-point }
    }.
reason-claim = { takes-point } пункт { $point }: иначе { $who ->
        [me] соперник может
       *[them] вы можете
    } встать на него { $throws } { $throws ->
        [one] броском
       *[other] бросками
    } из 36.
reason-their-escapes = Крепче держит чужие шашки: бросков, которые выводят их за пункт { $point }, { $best } из 36 вместо { $other }.
reason-own-escapes = Готовит выход задней шашки: бросков, которые выводят её за пункт { $point }, будет { $best } из 36 вместо { $other }.
reason-keeps-contact = Сохраняет контакт: в чистой гонке отставание было бы { n-pips }.
reason-breaks-contact = Разрывает контакт с перевесом в { n-pips }: дальше чистая гонка.
reason-gammons-won = Чаще выигрывает с марсом: { $best } вместо { $other }.
reason-gammons-lost = Реже проигрывает с марсом: { $best } вместо { $other }.

## The case for a cube decision. $who is the doubler.

asset-attack = { $who ->
        [me] Соперник на баре, а у вас
       *[them] Вы на баре, а у соперника
    } закрыто { $points } { $points ->
        [few] пункта
       *[other] пунктов
    }.
asset-row = { $who ->
        [me] Шашки соперника стоят за вашим
       *[them] Ваши шашки стоят за его
    } { $game ->
        [long] блоком
       *[short] праймом
    } из { $points } пунктов.
asset-race = { $who ->
        [me] Вы впереди
       *[them] Вы отстаёте
    } в гонке на { n-pips }.
doubler-has = { $who ->
        [me] У вас
       *[them] У соперника
    }
why-window = Окно удвоения здесь — примерно от { $bottom } до { $top } побед: ниже удваивать рано, выше — уже пас. { doubler-has } { $win }.
why-cash-point = Пас начинается примерно с { $top } побед у того, кто удваивает. { doubler-has } { $win }.
why-gammon-cost = Марсы ({ $gammon } партий) дорого обходятся тому, кто принял: без них для тейка хватало бы { $without } побед, а с ними нужно { $with }.
why-market = { $losers ->
        [0] Ни одна из 1296 пар бросков не доводит дело до паса.
       *[other] Если подождать ход, то в { $losers } из 1296 пар бросков ({ $share }) { $who ->
                [me] удваивать будет поздно: соперник уже не примет.
               *[them] соперник опоздает с кубом: вы уже не примете.
            } { $doubles ->
                [yes] Поэтому ждать нельзя.
               *[no] Этого мало, чтобы спешить.
            }
    }
why-money = { $same ->
        [yes] На деньги решение то же
       *[no] На деньги решение другое: { $action }
    }. Там для тейка нужно { $money } побед, при этом счёте — { $here }.
why-away = До победы в матче вам { $mine } { $mine ->
        [one] очко
        [few] очка
       *[many] очков
    }, сопернику — { $theirs }.
why-recube = { $who ->
        [me] Приняв, он сразу вернёт куб: терять ему будет нечего, а вам лишние очки и марсы не нужны.
       *[them] Приняв, сразу возвращайте куб: терять вам будет нечего, а ему лишние очки и марсы не нужны.
    }
why-decides-match = После тейка эта партия решает матч, и марсы уже ничего не значат.
why-taker-finishes = { $who ->
        [me] После тейка победа даёт ему матч, так что куб и марсы ему уже не нужны.
       *[them] После тейка победа даёт вам матч, так что куб и марсы вам уже не нужны.
    }
why-gammon-finishes = После тейка марс сразу даёт { $who ->
        [me] вам
       *[them] ему
    } матч.
why-match-chances = Ваши шансы в матче: без удвоения { $no }, после тейка { $take }, после паса { $pass }.
