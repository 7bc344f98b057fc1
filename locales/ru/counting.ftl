method-cluster = по группам
method-direct = напрямую
method-zones = по зонам
method-quadrants = по четвертям
method-cancel = вычёркиванием

count-title = <b>{ $who ->
        [me] У вас
       *[them] У соперника
    } { n-pips }</b>, считаем { $method }{ $renumbered ->
       *[no] {""}
        [yes] {" "}в его нумерации
    }:
count-worth-from-25 = Чтобы узнать, сколько пипов стоит шашка, вычтите номер её пункта из 25.
count-worth-in-second-row = Сколько пипов стоит шашка на каждом пункте, написано во втором ряду чисел.
count-other = { $who ->
        [me] У вас
       *[them] У соперника
    } { $pips }.

## What a group of checkers looks like. $whole says that its centre is a point, not a gap between two.

figure-mirrors = { $pairs ->
        [one] зеркало
       *[other] зеркала
    } { $points }
figure-row = { $each ->
        [1] по одной
        [2] по две
        [3] по три
        [4] по четыре
       *[other] по пять
    } на пунктах { $low }–{ $high }{ $whole ->
        [yes] , считаем по среднему
       *[no] , считаем парами с краёв
    }
figure-symmetric = { $points } { $whole ->
        [yes] симметричны вокруг { $centre }
       *[no] дают пары по { $ends }
    }
figure-closed-board = закрытый дом
figure-known = знакомая группа { $points }
figure-stack = { $each ->
        [2] две
        [3] три
       *[other] пять
    } на пункте { $point }
figure-pair = по { $each } { $each ->
        [few] шашки
       *[other] шашек
    } на { $high } и { $low }{ $whole ->
        [yes] {""}
       *[no] , пипов в каждой паре { $ends }
    }
figure-open-board = закрытый дом без { $points }
figure-head = { $each } на пункте { $point } считаем по 25

## Steps. $sum is the arithmetic, ending in the step's value.

step-line = <b>{ $number }.</b> { $step }{ $number ->
        [1] {""}
       *[other] {" "}→ <b>{ $total }</b>
    }
step-figure = { $figure }: { $sum }
step-plain = { $checkers ->
        [1] шашка на { $bar ->
                [yes] баре
               *[no] { $points }
            }
       *[other] шашки { $points }
    }: { $sum }
step-stack = { $checkers } { $checkers ->
        [few] шашки
       *[many] шашек
    } на { $point ->
        [25] баре
       *[other] пункте { $point }
    }: { $sum }
step-centre = { $points } считаем от пункта { $centre }: { $sum }
step-start = { $moved ->
        [0] начальная расстановка
       *[other] начальная расстановка и { $ways }
    }: { $sum }
step-slide = { $count ->
        [1] шашку
        [2] две шашки
        [few] { $count } шашки
       *[many] { $count } шашек
    } { $from }→{ $to }
step-broken = достроим фигуру, сдвинув в уме { $slides }; { $figure }, с поправкой: { $sum }
step-shift = сдвинем в уме { $slides }; { $figure }, с поправкой: { $sum }
step-quadrant = перенесём в дом { $slides }; { $figure }, с поправкой: { $sum }
step-zone = зона { $zone }, { $points }: { $sum }
step-crossing = { $quadrant ->
        [0] дом
        [1] свой двор
        [2] чужой двор
        [3] дальняя четверть
       *[other] бар
    }: { $sum }
step-cancelled = вычёркиваем { $points }: по { $value } у каждого

zones-head = Пункты | зона | шашек | сумма | попр.
zones-total = Всего | | { $checkers } | { $sum } | { $correction }
zones-formula =
    3 × сумма зон + 5 × шашки + поправка:
    <b>{ $sum }</b>
    Поправка: +1 за шашку на дальнем пункте зоны, −1 — на ближнем.
quadrants-total = Переходов через четверть: { $crossings }, грубый счёт { $rough }. С остатком: <b>{ $sum }</b>.
cancel-title = <b>{ $lead ->
        [1] Вы впереди на { n-pips }
        [0] Пипов поровну
       *[other] Вы отстаёте на { n-pips }
    }</b>
cancel-idea = Шашки, которые у обоих стоят одинаково далеко от дома, вычёркиваем. Считаем только отмеченные.
cancel-left = { $who ->
        [me] У вас
       *[them] У соперника
    } остаётся { $pips }{ $pips ->
        [0] .
       *[other] :
    }
cancel-difference = Разница: <b>{ $sum }</b>.
