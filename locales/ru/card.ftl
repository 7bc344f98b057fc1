## Counts and the verdict. $who is "me" for the writer and "them" for the opponent.

n-pips = { $pips } { $pips ->
        [one] пип
        [few] пипа
       *[many] пипов
    }
counts-title = <b>Пипы: у вас { $mine }, у соперника { $theirs }</b>
counts = Пипы: у вас { $mine }, у соперника { $theirs }.
counts-turn = { $who ->
        [me] Ход ваш.
       *[them] Ход соперника.
    }
one-side =
    <b>{ n-pips }</b>
    Это одна сторона. Допишите через «/» шашки соперника, и я сравню.
gap = Разрыв — { n-pips }: { $percent }%, или { $rolls } броска.
roll-worth = { $who ->
        [me] Ваша очередь хода
       *[them] Очередь хода соперника
    } стоит ещё { $worth } пипа, и с ней { $lead ->
        [1] вы впереди на { $pips }
        [0] выходит поровну
       *[other] вы отстаёте на { $pips }
    }.

## Wastage

waste = { $who ->
        [me] У вас
       *[them] У соперника
    } { $cause ->
        [few] осталось мало шашек
        [gaps] { $count ->
                [1] пустует пункт
               *[other] пустуют пункты
            } { $points }
        [stacks] { $count ->
                [1] стопка на пункте
               *[other] стопки на пунктах
            } { $points }
       *[even] шашки стоят ровно
    }: с потерями при выбросе выходит { $effective } пипа вместо { $pips }.

## Rules of thumb

rules-brief = По правилу 8-9-12 { $who ->
        [me] ваш перевес
       *[them] перевес соперника
    } { $lead }%: { $advice }.
rules-short-race = В короткой гонке правила по голым пипам ненадёжны.
rules-title = <b>Правила гонки</b>: { $who ->
        [me] удваивать ли вам
       *[them] удваивать ли сопернику
    }
rules-truth = Верное решение — <b>{ $advice }</b>.
rules-money-only = Правила придуманы для игры на деньги и счёта в матче не учитывают.
rules-no-cube = Сейчас куб у другой стороны, так что это только прикидка гонки.
rules-need-board = Ещё четырём правилам нужна расстановка шашек.
rules-need-race = Правила гонки работают только без контакта. Решение по кубу для этой позиции: /cube
rule-verdict = <b>{ $name }</b>: { $advice }{ $differs ->
        [yes] {" "}⚠️ расходится с верным
       *[no] {""}
    }
rule-8-9-12-name = 8-9-12
rule-8-9-12 = ({ $theirs } − { $mine }) / { $theirs } = { $figure }%. Дабл от 8, редабл от 9, тейк до 12.
rule-8-9-12-classic-name = 8-9-12 от пипов лидера
rule-8-9-12-classic = ({ $theirs } − { $mine }) / { $mine } = { $figure }%. Пороги те же.
rule-kleinman-name = Клейнман
rule-kleinman = (разница + 4)² / (сумма − 4) = { $figure }, шансы { $win }. Дабл от 0,5, редабл от 0,7, тейк до 1,2.
rule-trice-name = Трайс
rule-trice = { $theirs } − { $mine } = { $figure }. При такой длине гонки дабл от { $double }, редабл от { $redouble }, тейк до { $take }.
rule-keith-name = Кит
rule-keith = С поправками и седьмой частью за ход: { $mine } − { $theirs } = { $figure }. Дабл до 4, редабл до 3, тейк от 2.
rule-isight-name = iSight
rule-isight = С поправками: 80 − { $mine }/3 + 2 × ({ $theirs } − { $mine }) = { $figure }. Дабл от 68, редабл от 70, тейк до 76.
rule-thorp-name = Торп
rule-thorp = С поправками: { $theirs } − { $mine } = { $figure }. Дабл от −2, редабл от −1, тейк до 2.
rule-ward-name = Уорд
rule-ward = С поправками: { $theirs } − { $mine } = { $figure }. Дабл от −2, редабл от −1, тейк до { $take }.

## The cube. Here $who is the side on roll, and $again marks a redouble.

double-word = { $again ->
        [yes] редабл
       *[no] дабл
    }
double-title = { $again ->
        [yes] Редабл
       *[no] Дабл
    }
action = { $action ->
        [take] { double-word }, тейк
        [pass] { double-word }, пас
        [good] слишком хорошо для { double-word }а
       *[no] без { double-word }а
    }
advice-no = <b>Без { double-word }а: { $cause ->
        [edge] у { $who ->
                [me] вас
               *[them] соперника
            } нет перевеса
        [score] мешает счёт
       *[early] { $who ->
                [me] удваивать рано
               *[them] сопернику удваивать рано
            }
    }</b>
advice-take = <b>{ double-title }, тейк: { $who ->
        [me] удваивайте, соперник должен принять
       *[them] соперник должен удвоить, куб принимайте
    }</b>
advice-pass = <b>{ double-title }, пас: { $who ->
        [me] удваивайте, сопернику принимать нельзя
       *[them] соперник должен удвоить, куб не принимайте
    }</b>
advice-good = <b>Слишком хорошо для { double-word }а: { $who ->
        [me] играйте на марс
       *[them] соперник играет на марс. Если удвоит, пасуйте
    }</b>
answer = <b>{ $take ->
        [yes] Тейк: { $who ->
                [me] принимайте куб
               *[them] соперник должен принять куб
            }
       *[no] Пас: { $who ->
                [me] не принимайте куб
               *[them] сопернику принимать нельзя
            }
    }</b>
no-cube-crawford = <b>Партия Кроуфорда: удваивать нельзя</b>
no-cube-theirs = <b>{ $who ->
        [me] Куб у соперника: вам удваивать нельзя
       *[them] Куб у вас: соперник удвоить не может
    }</b>
no-cube-dead = <b>Куб не нужен: { $who ->
        [me] эта победа и так приносит вам матч
       *[them] эта победа и так приносит сопернику матч
    }</b>
why-wait = { $who ->
        [me] Здесь удваивают
       *[them] Ему стоит удваивать
    } примерно с { $from } побед.
why-early = { $who ->
        [me] Вам
       *[them] Сопернику
    } удваивать { $behind ->
        [yes] не стоило: перевеса нет
       *[no] было рано
    }.
why-too-good = Марс выходит в { $gammon } партий: играть дальше выгоднее, чем забрать очко.
why-post-crawford = После Кроуфорда отстающий удваивает сразу: терять ему нечего.
why-free-drop = Лидеру пас ничего не стоит: отстающему всё равно нужно столько же побед.
why-pass-gammons = Побед { $who ->
        [me] сопернику
       *[them] вам
    } хватило бы, но слишком много марсов: { $gammon }. С ними для тейка нужно { $needs }.
why-take-point = { $who ->
        [me] У соперника { $wins } побед, для
       *[them] Вам для
    } тейка { $take ->
        [yes] хватает
       *[no] нужно
    } { $needs }.
why-dead-take-point = { why-take-point } Редабла уже не будет.
why-level-take = Тейк и пас почти равны: порог здесь как раз около { $needs }.
why-close-double = Решение близкое, но подождать чуть выгоднее.
why-score = { $who ->
        [me] Вы ведёте в матче, и удваивать вам стоит
       *[them] Соперник ведёт в матче, и удваивать ему стоит
    } только с { $from } побед.
why-nothing-to-play-on = Игра на марс почти ничего не добавит: проще забрать очко.
why-last-roll = Бросок последний: другого случая удвоить не будет, так что хватает и малого перевеса.
why-two-away = Обоим нужно по два очка: удваивая, игрок ничем не рискует, а ждать опасно.
match-chances = <b>Ваши шансы выиграть матч: { $win }</b>
chances = Ваши шансы на победу: { $win } ({ $source ->
        [exact] точный расчёт
        [ordinary] примерно, по одним пипам
        [quick] быстрая оценка движка
       *[engine] оценка движка
    }).
gammons = Марс: ваш { $mine }, соперника { $theirs }.
backgammons = Кокс: ваш { $mine }, соперника { $theirs }.
equities-title = { $who ->
        [me] Ваше эквити
       *[them] Эквити соперника
    }:
equities =
    Без { double-word }а | { $no }
    { double-title }, тейк | { $take }
    { double-title }, пас | { $pass }
cost-doubling = { $double ->
        [yes] Не удвоить
       *[no] Удвоить
    } — ошибка на { $loss }.
cost-taking = { $take ->
        [yes] Спасовать
       *[no] Принять
    } — ошибка на { $loss }.
take-point = Без марсов для тейка при этом счёте нужно { $needs } побед.
margin = Будь { $who ->
        [me] у вас
       *[them] у соперника
    } на { n-pips } меньше — { $advice }.
margin-none = Решение не меняется в пределах { $pips } пипов.

## Plays

play-bar = бар
play-off = выброс
plays-best = <b>{ $forced ->
        [yes] Единственный
       *[no] Лучший
    } ход{ $who ->
        [me] {""}
       *[them] {" "}соперника
    } на { $dice }: { $play }</b>
plays-none = <b>На { $dice } у { $who ->
        [me] вас
       *[them] соперника
    } хода нет</b>
plays-chances = После этого хода ваши шансы на победу: { $win } ({ $quick ->
        [yes] быстрая оценка
       *[no] оценка
    } движка).
plays-other = { $place }. <code>{ $play }</code> хуже на { $loss }
plays-other-level = { $place }. <code>{ $play }</code> — равноценно
plays-other-cubeless = { $place }. <code>{ $play }</code> без куба хуже на { $loss }
plays-other-better-cubeless = { $place }. <code>{ $play }</code> без куба лучше на { $gain }
plays-will-cash = { $who ->
        [me] Дальше вы почти наверняка удвоите
       *[them] Дальше соперник почти наверняка удвоит
    }, и это пас. Поэтому близкие ходы сравниваю без куба.
plays-cashed = { $who ->
        [me] Даже после него соперник должен удвоить, и это пас. Ход выбран на случай, если он не удвоит.
       *[them] Даже после него вам надо удваивать, и это пас.
    }
plays-reason = <i>Чем это лучше, чем { $other }?</i> { $reason }
plays-rest = { $count ->
        [1] Ещё один ход
        [one] Ещё { $count } ход
        [few] Остальные { $count } хода
       *[many] Остальные { $count } ходов
    } { $weaker ->
        [yes] слабее
       *[no] слабее или на том же уровне
    }.

## On the picture

board-player = { $mine ->
        [yes] Вы
       *[no] Соперник
    } · { $pips }
board-colour = { $dark ->
        [yes] Чёрные
       *[no] Белые
    }
board-turn = { $doubled ->
        [yes] дабл
       *[no] ход
    }
board-score = { $mine } : { $theirs } до { $length }
board-crawford = Кроуфорд
board-jacoby = правило Якоби
board-game = { $game ->
        [long] длинные нарды
       *[short] короткие нарды
    }
diagram-player = { $name }{ $bar ->
        [0] {""}
       *[other] , на баре { $bar }
    }{ $off ->
        [0] {""}
       *[other] , снято { $off }
    }{ $turn ->
        [yes] {" "}← ход
       *[no] {""}
    }
