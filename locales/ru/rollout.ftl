## A finished rollout. A $verdict is "clear", "level" (the choices are surely close) or "open" (the games cannot tell).

rollout-games = Доиграно партий: { $games }, { $cube ->
        [yes] с кубом
       *[no] без куба
    }. После «±» стоит погрешность.
rollout-chances = Ваши шансы на победу: { $win } ± { $margin }.
rollout-choice = { $choice ->
        [doubling] Удвоить или не удваивать
       *[taking] Тейк или пас
    }
rollout-doubt = <b>{ rollout-choice } — { $verdict ->
        [level] почти всё равно: ошибки не будет
       *[open] доигровка не различила: разница в пределах погрешности
    }</b>
rollout-gap = { rollout-choice }: разница { $size } ± { $margin }.
rollout-plays = <b>{ $verdict ->
        [clear] По доигровке лучший ход: { $play }
        [level] Ходы { $play } и { $rival } равноценны
       *[open] Ходы { $play } и { $rival } доигровка не различила: разница в пределах погрешности
    }</b>
rollout-first = 1. <code>{ $play }</code> — ваши шансы на победу { $win }.
rollout-play = { $place }. <code>{ $play }</code> { $clear ->
        [yes] хуже на
       *[no] — разница
    } { $loss } ± { $margin }
