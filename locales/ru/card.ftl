## Counts and the verdict. $who is "me" for the writer and "them" for the opponent.

n-pips = { $pips } { $pips ->
        [one] пип
        [few] пипа
       *[many] пипов
    }
counts-title = <b>Пипы: у вас { $mine }, у соперника { $theirs }</b>
counts = Пипы: у вас { $mine }, у соперника { $theirs }.
one-side =
    <b>{ n-pips }</b>
    Это одна сторона. Допишите через «/» шашки соперника, и я сравню.
gap = Разрыв { n-pips }: { $percent }%, или { $rolls } броска.
roll-worth = С учётом { $who ->
        [me] вашего хода (+{ $worth })
       *[them] хода соперника (−{ $worth })
    } ваш перевес: { $effective }.
verdict-ahead = <b>Вы впереди на { n-pips }{ $kind ->
        [race] {""}
       *[other] : бегите
    }</b>
verdict-behind = <b>Вы отстаёте на { n-pips }{ $kind ->
        [short] : держите контакт
        [long] : мешайте сопернику
       *[race] {""}
    }</b>
verdict-even = <b>{ $pips ->
        [0] Пипов поровну: гонка равная
       *[other] С учётом хода гонка равная
    }</b>
verdict-block = <b>С учётом блока { $verdict ->
        [ahead] вы впереди на { $rolls } броска
        [behind] вы отстаёте на { $rolls } броска
       *[even] гонка равная
    }</b>
plan-block = { $who ->
        [me] Вы стоите за блоком: ждите в нескольких стопках и проводите шашки при первой возможности.
       *[them] Соперник стоит за блоком: сначала ведите в дом свободные шашки, блок разбирайте последним.
    }
plan-bear-in = Контакта нет: заводите шашки в дом, не тратя пипы на глубокие пункты.
plan-bear-off = Контакта нет: снимайте шашки, а остальными ходами закрывайте пустые пункты.
plan-enter = Сначала войдите с бара, затем выводите задние шашки.
plan-escape = Выводите задние шашки, не оставляйте блотов и упрощайте игру.
plan-clear = Ведите шашки в дом без блотов, освобождая пункты с тыла.
plan-develop = Исход решит контакт: занимайте сильные пункты и бейте, когда выгодно.
plan-hold-anchor = Держите якорь на пункте { $point }, стройте дом и ждите удара.
plan-make-anchor = Соберите задние шашки в якорь, стройте дом и ждите удара.
plan-linger = Не спешите уводить заднюю шашку: стройте дом и ждите удара.
plan-contain = Стройте прайм и не выпускайте задние шашки соперника.
plan-leave-head = Снимайте шашки с головы и занимайте пункты, пока их не занял соперник.
plan-slip = Проводите задние шашки, пока соперник не выстроил блок.
plan-build-block = Держите пункты на пути соперника и собирайте их в блок.
plan-go-home = Вам уже ничто не мешает: ведите шашки в дом.

## Wastage

waste = { $who ->
        [me] У вас
       *[them] У соперника
    } { $cause }.
waste-effective = { $who ->
        [me] У вас
       *[them] У соперника
    } { $pips } эффективных пипа, потери { $wasted }: { $cause }.
waste-even = шашки стоят ровно, лишних потерь нет
waste-few = шашек мало, пипы пропадут на последнем броске
waste-stacks = пипы пропадут из-за стопок на низких пунктах ({ $stacks })
waste-gaps = пипы пропадут из-за пустых пунктов ({ $gaps })
waste-both = пипы пропадут из-за стопок ({ $stacks }) и пустых пунктов ({ $gaps })

## Rules of thumb

rules-brief = Прикидка по 8-9-12: { $lead }% от большего счёта — { $advice }. По Клейнману у вас { $win }.
rules-brief-classic = Если считать от меньшего счёта, выйдет { $lead }% — { $advice }.
rules-short-race = В короткой гонке правила по голым пипам ненадёжны.
rules-title = <b>Правила для счёта за доской</b>: { $who ->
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
rule-8-9-12-classic-name = 8-9-12 от меньшего счёта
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
advice-no = <b>Без { double-word }а: { $who ->
        [me] не удваивайте
       *[them] сопернику удваивать не стоит
    }</b>
advice-take = <b>{ double-title }, тейк: { $who ->
        [me] удваивайте, сопернику принимать
       *[them] сопернику удваивать, вам принимать
    }</b>
advice-pass = <b>{ double-title }, пас: { $who ->
        [me] удваивайте, сопернику сдаваться
       *[them] сопернику удваивать, вам сдаваться
    }</b>
advice-good = <b>Слишком хорошо для { double-word }а: { $who ->
        [me] играйте на марс
       *[them] сопернику играть на марс, а на куб вам пасовать
    }</b>
answer = <b>{ $take ->
        [yes] Тейк: { $who ->
                [me] принимайте куб
               *[them] сопернику принимать куб
            }
       *[no] Пас: { $who ->
                [me] не принимайте куб
               *[them] сопернику не принимать куб
            }
    }</b>
no-cube-crawford = <b>Партия Кроуфорда: удваивать нельзя</b>
no-cube-theirs = <b>{ $who ->
        [me] Куб у соперника: вам удваивать нельзя
       *[them] Куб у вас: соперник удвоить не может
    }</b>
no-cube-dead = <b>Куб мёртв: { $who ->
        [me] победа и так принесёт вам матч
       *[them] победа и так принесёт сопернику матч
    }</b>
taker = { $who ->
        [me] У соперника
       *[them] У вас
    }
why-no-edge = Перевеса для удвоения нет.
why-wait = { $close ->
        [yes] Решение близкое, но подождать чуть выгоднее.
       *[no] Перевес есть, но отдавать куб ещё рано.
    }
why-early = Удваивать было рано: принять куб здесь выгодно.
why-too-good = Марс в { $gammon } партий принесёт больше, чем верное очко после паса.
why-post-crawford = После Кроуфорда отстающий удваивает сразу: терять ему нечего.
why-free-drop = У лидера бесплатный пас: отданное очко не сокращает отстающему путь к победе.
why-take-gammons = { taker } { $takes } побед: хватает даже с учётом марсов.
why-pass-gammons = { taker } { $takes } побед, но { $gammon } марсов делают тейк слишком дорогим.
why-take-point = { taker } { $takes } побед, для тейка нужно около { $needs }{ $close ->
        [yes] ; решает то, чего здесь стоит владение кубом
       *[no] {""}
    }.
asset-attack = Шашка на баре против { $points } закрытых пунктов.
asset-row = { $game ->
        [long] Блок
       *[short] Прайм
    } из { $points } пунктов держит задние шашки.
asset-race = Перевес в гонке — { n-pips }.
chances = Ваши шансы на победу: { $win } ({ $source ->
        [exact] точный расчёт
        [ordinary] оценка для обычной расстановки
        [quick] быстрая оценка движка
       *[engine] оценка движка
    }).
gammons = Марс: ваш { $mine }, соперника { $theirs }.
mars-danger = Марс грозит всерьёз: спешите завести шашки в дом и снять первую.
equities-title = Эквити { $who ->
        [me] для вас
       *[them] для соперника
    }, в очках на нынешний куб:
equities =
    Без { double-word }а | { $no }
    { double-title }, тейк | { $take }
    { double-title }, пас | { $pass }
costs = Цена ошибки: { $double ->
        [yes] не удвоить
       *[no] удвоить
    } — { $doubling }, { $take ->
        [yes] спасовать
       *[no] принять
    } — { $taking }.
take-point = При этом счёте для тейка без марсов нужно { $dead } побед{ $recube ->
        [yes] , а с правом на редабл — около { $live }
       *[no] {""}
    }.
margin = Будь { $who ->
        [me] у вас
       *[them] у соперника
    } на { n-pips } меньше — { $advice }.
margin-none = Решение не меняется в пределах { $pips } пипов.
rollout-chances = Доиграно партий: { $games }. Ваши шансы на победу: { $win } ± { $margin }.

## Plays

play-bar = бар
play-off = off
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
plays-chances = После него ваши шансы на победу: { $win } ({ $quick ->
        [yes] быстрая оценка
       *[no] оценка
    } движка).
plays-other = { $place }. <code>{ $play }</code> хуже на { $loss }
plays-rest = И ещё { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }, не лучше этих.
play-mistake = { $blunder ->
        [yes] Грубая ошибка
       *[no] Ошибка
    }, она стоит { $loss } очка. Лучше: <b>{ $best }</b>.
rollout-plays =
    <b>По доигровке лучший ход: { $play }</b>
    Доиграно партий на каждый ход: { $games }. Эквити:
rollout-play = { $place }. <code>{ $play }</code> { $equity } ± { $margin }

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
