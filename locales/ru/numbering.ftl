## The numberings of the points. The selector «theirs» is a shared numbering that is counted from the opponent's side.

numbering-name = { $numbering ->
        [shared] общая
        [board] по доске
        [head] от головы
       *[own] своя
    }
numbering-in-long = <b>{ $name }</b> ({ $numbering ->
        [shared] ваша голова — 1, голова соперника — 13
        [theirs] голова соперника — 1, ваша — 13
        [board] номера общие, головы стоят на 24 и 12
        [head] каждый считает от своей головы, с 1 до 24
       *[own] каждый считает от своей головы, с 24 до 1
    })
numbering-in-short = <b>{ $name }</b> ({ $numbering ->
        [own] у каждого свой дом — пункты 1–6
        [theirs] дом соперника — пункты 1–6, ваш — 19–24
       *[shared] ваш дом — пункты 1–6, дом соперника — 19–24
    })

numbering-taken = Я понял так, что нумерация здесь { $numbering }.
numbering-perhaps = Позиция сойдётся, если нумерация здесь { $numbering }. Тогда допишите её название.
numbering-help-others = Привыкли нумеровать иначе? Допишите «общая», «по доске» или «от головы» либо выберите нумерацию в /settings.
numbering-help-chosen = В примерах нумерация своя, а в этом чате — { $numbering }. Пишите в ней.
key-keep-numbering = Всегда нумеровать так

## A position that reads in two numberings

numbering-question = <b>Какая из этих досок ваша?</b> Запись читается по-разному, смотря по нумерации:
numbering-reading = { $place }. { $numbering }
numbering-label = { $place }. { $theirs ->
        [yes] Общая, от головы соперника
       *[no] Нумерация { $name }
    }
numbering-question-hint = Чтобы я не переспрашивал, пишите название нумерации рядом с позицией.
numbering-doubt = ⚠️ Проверьте нумерацию. Я считаю, что она { $numbering }.
numbering-other = Если она { $name }, допишите это: тогда в своих номерах выйдет <code>{ $position }</code>.
warning-numbering = ⚠️ У второй стороны почти все шашки в чужом доме. { $numbering ->
        [own] Если у каждой стороны своя нумерация, допишите <code>своя</code>.
       *[shared] Если обе записаны в одной нумерации, допишите <code>общая</code>.
    }
key-read-in = { $numbering ->
        [own] Прочесть в своей нумерации
        [board] Прочесть по доске
        [head] Прочесть от головы
       *[shared] Прочесть в общей нумерации
    }

## A play that is legal only in other numberings

numbering-play-question = <b>Какой это ход?</b> В вашей нумерации так сходить нельзя, а в других выходит разное:
numbering-play-reading = { $play }, если нумерация { $numbering }

## Choosing a numbering

numbering-outer-row = Внутренний ряд чисел на доске — ваш. Соперник считает пункты со своей стороны: его номера во внешнем ряду, ими записаны его ходы.
numbering-choice = <b>Как вы нумеруете пункты?</b> Выберите, какой номер в длинных нардах у вашей головы и какой у головы соперника.
key-numbering-by-heads = { $numbering ->
        [shared] Моя 1, его 13 (общая)
        [board] Моя 24, его 12 (по доске)
        [head] У каждого 1 (от головы)
       *[own] У каждого 24 (своя)
    }
