## The house rules

house-rule = { $rule ->
        [cubeless] без куба
        [beavers] с бивером
        [draws] с ничьей
        [koks] с коксом
       *[cube] с кубом
    }
house-rules = Правила: { $rules }.
house-starter = { $who ->
        [me] { $opening ->
            [yes] Вы начинаете
           *[no] Считаю, что начинали вы
        }: последний бросок у соперника.
       *[them] { $opening ->
            [yes] Начинает соперник
           *[no] Считаю, что начинал соперник
        }: последний бросок ваш.
    }
setting-rule = { $rule ->
        [draws] С ничьей
        [koks] С коксом
       *[beavers] С бивером
    }
setting-no-rule = { $rule ->
        [draws] Без ничьей
        [koks] Без кокса
       *[beavers] Без бивера
    }
key-starter = { $mine ->
        [yes] Начинал я
       *[no] Начинал он
    }
key-with-cube = Если играть с кубом
key-beaver = Бивер

## Options that cannot go together

clash-no-cube = «{ $piece }» и «{ $other }» вместе не бывают: для второго нужен куб. Оставьте что-то одно.
clash-beavers = «{ $piece }» и «{ $other }» вместе не бывают: бивер есть только в игре на деньги. Оставьте что-то одно.
clash-draw = «{ $piece }» и короткие нарды вместе не бывают: ничья есть только в длинных. Уберите это правило или напишите «длинные».
clash-no-koks = «{ $piece }» и короткие нарды вместе не бывают: в коротких кокс есть всегда. Уберите это правило или напишите «длинные».
clash-opposites = «{ $piece }» и «{ $other }» противоречат друг другу. Оставьте что-то одно.
game-clash = «{ $first }» и «{ $second }» вместе не бывают: { $rule ->
        [draws] ничья есть только в длинных нардах
       *[beavers] бивер есть только в отдельной партии с кубом
    }. Оставьте что-то одно.

## Chances and advice. $who is the side on roll, but in an answer the side that gives it.

draws = Ничья: { $share }.
no-cube-off = Вы играете без куба. С кубом было бы так:
answer-beaver = <b>Бивер: { $who ->
        [me] принимайте и сразу удваивайте, куб останется у вас
       *[them] соперник должен принять и сразу удвоить
    }</b>
why-beaver = { $who ->
        [me] С кубом на руках фаворит — соперник, и бивер ему выгоден.
       *[them] С кубом на руках фаворит — вы, и бивер вам выгоден.
    }
why-beavered = { $who ->
        [me] На дабл соперник должен ответить бивером.
       *[them] Если удвоит, отвечайте бивером.
    }
why-draws-halved = Ничья здесь идёт за полпобеды.
equities-beaver = { double-title }, бивер | { $equity }
cost-no-beaver = Принять без бивера — ошибка на { $loss }.
why-rarer = { $what ->
        [draw] Ничья
        [won] С коксом
       *[lost] Под кокс
    }: { $first } после первого хода и { $second } после второго.
reason-koks-won = Чаще выигрывает с коксом: { $best } вместо { $other }.
reason-koks-lost = Реже проигрывает с коксом: { $best } вместо { $other }.
plan-save-koks = Грозит кокс: первым делом уводите шашки с головы и из первой четверти.
rules-cubeless = Вы играете без куба, так что это только прикидка гонки.
rules-no-draws = Ничью правила не учитывают.

## In a game

turn-beaver = { $who ->
        [me] Вы ответили бивером.
       *[them] Соперник ответил бивером.
    }
turn-missed-beaver = Надо было ответить <b>бивером</b>.
turn-instead-of-beaver = Надо было <b>просто взять</b>.
play-cannot-beaver = В этой партии бивера нет. Если играете на деньги и о нём договорились, сначала напишите «с бивером».
play-no-cube = В этой партии куба нет. Если он всё же есть, сначала напишите «с кубом».
play-last-roll = <b>{ $mine ->
        [yes] Последний бросок ваш. Сняли всё?
       *[no] У соперника последний бросок. Он снял всё?
    }</b>
    Ничью { $throws ->
        [one] даёт { $throws } бросок
        [few] дают { $throws } броска
       *[many] дают { $throws } бросков
    } из 36.
key-last-roll = { $draws ->
        [yes] Да, ничья
       *[no] Нет
    }
game-drawn = <b>Ничья: очков не получает никто</b>
game-last-roll = { $mine ->
        [yes] Ваш последний бросок
       *[no] Последний бросок бота
    }, { $dice }: { $draws ->
        [yes] сняты все шашки.
       *[no] на ничью не хватило.
    }
game-has-last-roll = { $mine ->
        [yes] Последний бросок за вами.
       *[no] Последний бросок за ботом.
    }
game-beavered = { $mine ->
        [yes] Вы ответили бивером: куб { $value } у вас.
       *[no] Бот ответил бивером: куб { $value } у него.
    }
game-leaving-level = <b>Закончить на ничьей?</b> В счёт против бота эта игра не пойдёт.
review-game-drawn = Ничья
