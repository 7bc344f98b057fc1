command-shots = Удары и вероятности
help-shots = Броски, которые бьют
key-odds = Таблицы вероятностей

## In a position. $who is the side that shoots.

odds-share = { $throws } из 36 ({ $share })
odds-rolls = Броски: { $rolls }.
odds-rolls-but = Все броски, кроме { $rolls }.
shots-now = <b>{ $throws ->
        [0] Ударов у { $who ->
                [me] вас
               *[them] соперника
            } нет
       *[other] Ударов у { $who ->
                [me] вас
               *[them] соперника
            }: { $share }
    }</b>
shots-threat = { $throws ->
        [0] { $who ->
                [me] Вам
               *[them] Сопернику
            } в этой расстановке бить нечего.
       *[other] Если ничего не изменится, у { $who ->
                [me] вас
               *[them] соперника
            } будет ударов: { $share }.
    }
shots-blot = • по блоту на пункте { $point } — { $throws } из 36
shots-twice = • сразу по двум — { $throws } из 36
shots-entering = Шанс войти с бара{ $checkers ->
        [1] {""}
        [2] {" "}обеими шашками
       *[other] {" "}всеми шашками
    } у { $who ->
        [me] вас
       *[them] соперника
    } — { $share }.
shots-after-plays = <b>Сколько ударов будет у { $who ->
        [me] вас
       *[them] соперника
    } после лучших ходов</b>
shots-after-play = <code>{ $play }</code> — { $share }.
shots-long = В длинных нардах шашки не бьют. Сколько выпавших пипов пропадает за чужими пунктами, покажет /block.

## With no position

odds-hit = <b>Удар с расстояния { $distance }: { $share }</b>
odds-hit-either = <b>Удар с расстояния { $first } или { $second }: { $share }</b>
odds-hit-note = Это при свободном пути. Закрытые пункты между шашками отнимают часть бросков.
odds-enter = <b>Войти { $checkers ->
        [1] с бара
        [2] с бара обеими шашками
       *[other] с бара { $checkers } шашками сразу
    }, когда закрытых пунктов { $closed }: { $share }</b>
odds-enter-note = Какие именно пункты закрыты, не важно.
odds-number = <b>Выбросить { $face } хотя бы на одном заре: { $share }</b>
odds-double = <b>Выбросить дубль: { $share }</b>
odds-roll = <b>Выбросить { $dice }: { $share }</b>
odds-against = <b>Не получится: { $share }</b>
odds-throws-note = Бросков всего 36: каждый дубль выпадает одним способом, любой другой бросок — двумя.
odds-hits-title = <b>Удар по блоту</b> при свободном пути
odds-hits-head = Расстояние | из 36 | шанс
odds-entries-title = <b>Вход с бара</b> одной и двумя шашками, из 36
odds-entries-head = Закрыто | одной | шанс | двумя | шанс
odds-ask = Можно спросить словами: <code>шанс попасть с 8</code>, <code>войти против 4 пунктов</code>.
