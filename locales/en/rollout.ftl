## A finished rollout. A $verdict is "clear", "level" (the choices are surely close) or "open" (the games cannot tell).

rollout-games = Games played out: { $games }, { $cube ->
        [yes] with the cube
       *[no] with no cube
    }. The figure after “±” is the margin of error.
rollout-chances = Your winning chance: { $win } ± { $margin }.
rollout-choice = { $choice ->
        [doubling] Double or no double
       *[taking] Take or pass
    }
rollout-doubt = <b>{ rollout-choice }: { $verdict ->
        [level] it hardly matters, and neither is a mistake
       *[open] the rollout cannot tell, as the gap is within its margin
    }</b>
rollout-gap = { rollout-choice }: a gap of { $size } ± { $margin }.
rollout-plays = <b>{ $verdict ->
        [clear] The best play by rollout: { $play }
        [level] { $play } and { $rival } are as good as each other
       *[open] The rollout cannot tell { $play } from { $rival }: the gap is within its margin
    }</b>
rollout-first = 1. <code>{ $play }</code>: your winning chance is { $win }.
rollout-play = { $place }. <code>{ $play }</code>{ $clear ->
        [yes] {" "}loses
       *[no] : a gap of
    } { $loss } ± { $margin }
