## Match files that cannot be read

record-not-a-match = Это не запись матча. Я читаю .mat и .txt с игровых сайтов, .xg и .xgp, .sgf из gnubg, .bgf из BGBlitz и архивы .zip и .7z с ними.
record-too-large = { $what ->
        [unpacked] В распакованном виде файл больше { $most } МБ.
        [dictionary] Архив сжат со словарём больше { $most } МБ.
        [games] В файле больше { $most } партий.
        [turns] В файле больше { $most } ходов.
        [matches] В архиве слишком много файлов: за раз я разбираю до { $most } матчей.
       *[bytes] Файл больше { $most } МБ.
    } { $what ->
        [dictionary] Упакуйте его заново с обычным сжатием.
       *[other] Разделите его на части.
    }
record-variant = Это другая игра: <code>{ $name }</code>. Я разбираю короткие и длинные нарды.
record-no-length = В записи не сказано, до скольких очков матч. Добавьте первой строкой <code>7 point match</code>, а для игры на деньги — <code>0 point match</code>.
record-damaged = Файл повреждён или скачан не до конца. Сохраните его заново или выгрузите матч как .mat.
record-unknown-packing = Архив закрыт паролем или сжат незнакомым мне способом. Распакуйте его и пришлите сами матчи.
record-no-moves = В этой записи нет ни одного хода.
record-cannot-read = Не могу прочесть { $path }: { $why }
record-broken = Не могу прочесть запись ({ $place }). { $fault }
record-skipped-game = ⚠ Партия со сбоем в записи не разобрана ({ $place }). { $fault }
record-skipped-games = ⚠ Из-за сбоев не разобраны и партии с номерами: { $games }.
record-assumed-money = Длина матча в записи не указана, поэтому оцениваю как игру на деньги. Если это матч, добавьте первой строкой <code>7 point match</code>.
record-assumed-no-cube = Никто не удваивал, поэтому считаю, что играли без куба. Если куб был, добавьте первой строкой <code>; [CubeLimit "1024"]</code>.
record-assumed-cube = Никто не удваивал, но по настройкам чата считаю, что куб был. Если играли без него, добавьте первой строкой <code>; [CubeLimit "1"]</code>.
record-comments-cut = Комментариев в файле больше { $most } КБ, поэтому сохранены только первые.
record-line = партия { $game }, строка { $line }
record-turn = партия { $game }, действие { $turn }
record-unreadable = Не понимаю <code>{ $piece }</code>.
record-no-beginning = Текст начинается с середины партии. Длинную запись мессенджер режет на части, поэтому пришлите её файлом.
record-cut-short = Здесь файл обрывается.
record-no-checker = { $point ->
        [25] Шашка входит с бара, а на баре её нет.
       *[other] Ход сделан с пункта { $point }, а шашки там нет.
    } Ошибка в этом ходе или в одном из предыдущих.
record-board = После этого хода шашки так стоять не могут.
record-out-of-turn = Игрок ходит не в свою очередь: похоже, пропущен ход.
record-cube = Такого действия с кубом здесь быть не может.
record-score = Счёт не подходит к длине матча.
record-play-unknown = Ход не записан, а партия идёт дальше.
record-after-the-end = Партия уже кончилась, а ходы продолжаются.
record-misfit = Слишком много ходов не по правилам: это не короткие и не длинные нарды.

## The summary

review-side = { $mine ->
        [yes] Вы
       *[no] Соперник
    }
review-player = Игрок { $number }
review-match = { $long ->
        [yes] Длинные нарды, матч
       *[no] Матч
    } до { $length }
review-money = { $long ->
        [yes] Длинные нарды, { $games ->
            [1] одна партия
            [one] { $games } партия
            [few] { $games } партии
           *[many] { $games } партий
        }
       *[no] { $games ->
            [1] Одна партия
            [one] { $games } партия на деньги
            [few] { $games } партии на деньги
           *[many] { $games } партий на деньги
        }
    }
review-title = <b>{ $what }: { $near } — { $far }, { $mine }:{ $theirs }{ $over ->
        [yes] .
       *[no] , игра не окончена.
    }</b>
review-title-mine = <b>{ $what }: { $result ->
        [won] вы выиграли { $mine }:{ $theirs }
        [lost] вы проиграли { $mine }:{ $theirs }
        [level] вничью, { $mine }:{ $theirs }
        [open] игра не окончена
       *[unfinished] счёт { $mine }:{ $theirs }, игра не окончена
    }.</b>
review-pr = { $whose ->
        [mine] <b>Ваш PR — { $pr }</b>
        [theirs] У соперника — { $pr }
       *[named] { $name }: <b>PR { $pr }</b>
    }{ $leveled ->
        [yes] , { $level }.
       *[no] .
    }
review-pr-legend = PR — мера ошибок: чем он меньше, тем чище игра.{ $thin ->
        [yes] {" "}Чтобы судить об уровне, решений слишком мало.
       *[no] {""}
    }
review-level = { $level ->
        [world_champion] уровень мастера
        [world_class] уровень кандидата в мастера
        [expert] уровень эксперта
        [advanced] уровень сильного любителя
        [intermediate] уровень любителя
        [casual] уровень начинающего любителя
        [beginner] уровень новичка
        [distracted] очень много ошибок
       *[none] но решений слишком мало, чтобы судить об уровне
    }
review-better = { $whose ->
        [mine] Вы сыграли точнее соперника.
        [theirs] Соперник сыграл точнее.
        [named] Игра точнее у игрока { $name }.
       *[even] Оба сыграли примерно одинаково.
    }
review-rows = PR ходов | PR куба | Ошибки | Из них грубых | Везение
review-luck = { $whose ->
        [mine] С зарами больше везло вам.
        [theirs] С зарами больше везло сопернику.
        [named] Зары были лучше у игрока { $name }.
       *[even] Везло обоим примерно одинаково.
    }
review-cube-cost = На кубе вы потеряли больше, чем на всех ходах вместе: { $cube } против { $plays }.
review-costliest = Самые дорогие ошибки:
review-only-error = Единственная ошибка:
review-costly = { $alone ->
        [yes] {""}
       *[no] { $place }.{" "}
    }{ $games ->
        [1] Ход { $turn }
       *[other] Партия { $game }, ход { $turn }
    }{ $named ->
        [yes] , { $name }
       *[no] {""}
    }. { $fault } ({ $loss }).
review-no-mistakes = { $mine ->
        [yes] Ошибок у вас не нашлось.
       *[no] Ошибок не нашлось.
    }
review-no-cube = Играли без куба, поэтому оценены только ходы.
review-cut = ⚠ Запись обрывается на партии { $game }, раньше конца игры. Разобрано только то, что в ней есть.
review-place = партия { $game }, ход { $turn }
review-illegal = { $many ->
        [yes] Ходы не по правилам остались в силе и в PR не вошли
       *[no] Ход не по правилам остался в силе и в PR не вошёл
    }: { $places }.
review-line = { $place }. { $near } — { $far }, { $mine }:{ $theirs }. PR { $near_pr } и { $far_pr }{ $broken ->
        [yes] , прочитаны не все партии
       *[no] {""}
    }
review-chart = { $chance ->
        [yes] Шансы в матче
       *[no] Ожидаемые очки
    }: { $name }
review-chart-blunders = Грубые ошибки:

## A turn

review-roll = { $high }-{ $low }: { $play }
review-choice = { $choice ->
        [no_double] без дабла
        [double] дабл
        [take] тейк
        [pass] пас
        [beaver] бивер
        [illegal] ход не по правилам
        [unplayed] не сыграно
       *[play] нет хода
    }
review-fault-play = { $made }, а надо было { $best }
review-fault-cube = { $made ->
        [no_double] Пропущен дабл при { $win } побед
        [double] Дабл при { $win } побед, а удваивать не стоило
       *[other] { $made ->
            [pass] Пас
            [beaver] Бивер
           *[take] Тейк
        } при { $win } побед, а { $best ->
            [pass] брать было нельзя
            [beaver] надо было дать бивер
           *[take] { $made ->
                [beaver] это обычный тейк
               *[pass] надо было брать
            }
        }
    }
review-fault-because = { $fault }: { $why ->
        [market] после обмена ходами соперник в { $share } случаев уже не возьмёт куб
        [pass] сопернику пришлось бы спасовать
        [too_good] выгоднее было играть на марс
       *[score] при таком счёте в матче этого мало
    }
review-size = <b>{ $blunder ->
        [yes] Грубая ошибка
       *[no] Ошибка
    }: потеря { $loss }</b>
review-made = Сыграно { $made }, шансы на победу { $win }.
review-best = Лучше <b>{ $best }</b>, шансы на победу { $win }.
review-sentence = { $text }.
review-threshold = { $take ->
        [yes] Для тейка здесь нужно около { $win } побед.
       *[no] Удваивать здесь пора примерно с { $win } побед.
    }
review-mistake = { $name }, партия { $game }, ход { $turn }. Ошибка { $place } из { $count }.
review-arrows = { $made ->
        [yes] Стрелки — сделанный ход.
       *[no] Стрелки — лучший ход.
    }

## The page

review-turn = Партия { $game }, ход { $turn }: { $name }
review-done = <b>{ $deed }</b>
review-slightly = Чуть лучше { $best }, на { $loss }.
review-joker = { $good ->
        [yes] Очень удачный бросок
       *[no] Очень неудачный бросок
    }: { $luck }
review-game = Партия { $game }, счёт { $mine }:{ $theirs }. { $result }
review-game-won = { $name }: +{ $points }{ $resigned ->
        [yes] , соперник сдался
       *[no] {""}
    }
review-game-unfinished = Не доиграна
review-page-abridged = Все ходы на страницу не поместились. Здесь те, что стоили дороже всего: { $turns }.
review-page-both = Обоих
review-page-ending = Конец партии
review-page-query = Позиция для бота:
review-page-open = Открыть в боте
review-page-next-game = След. партия
review-page-best = Лучший
review-page-made = Сыгранный
review-key-error = ошибка
review-legend = «?» — ошибка, потеря от 0,02 очка при кубе 1; «??» — грубая, от 0,08. PR — средняя потеря на решение, умноженная на 500: чем он меньше, тем чище игра. Все числа — оценки pipbot.
key-review-summary = Итоги
key-review-best = Показать лучший ход
key-review-made = Показать сделанный ход

## In the chat

command-review = Разбор матча или партии
review-how =
    Пришлите файл матча — найду ошибки и посчитаю PR. Читаю .mat и .txt с игровых сайтов, .xg, .sgf, .bgf и архивы .zip и .7z; короткую запись можно вставить текстом.
    Разберу и партию, которую вы записали здесь ходами: начните её с /new.
review-label = Разбираю игру
review-page-label = Собираю страницу
record-in-file = <code>{ $name }</code>: { $problem }
record-passed-over = Не разобрано файлов: { $files }. Пришлите их отдельно.
review-list = <b>Разобрано матчей: { $matches }.</b> Нажмите номер, чтобы открыть{ $asks ->
        [yes] , и один раз укажите, кто из игроков вы.
       *[no] .
    }
review-who = <b>Кто из них вы?</b> { $named ->
        [yes] Имя запомню, PR
       *[no] PR
    } пойдёт в /stats, а ошибки — в /train.
review-not-yours = Выбрать игрока может только тот, кто прислал матч.
review-is-gone = Этот разбор уже не хранится. Пришлите матч ещё раз.
review-no-lessons = Отрабатывать нечего: ваших заметных ошибок в этой игре нет.
review-no-more = Это была последняя ошибка.
review-aided = Решения с подсказкой или возвратом хода в PR не вошли: { $count }.
review-page-caption = Все партии ход за ходом. Откройте в браузере, интернет не нужен.
review-mat-caption = { $long ->
        [yes] Запись игры. Её можно снова прислать мне на разбор.
       *[no] Запись игры. Её откроют gnubg и другие программы, читающие .mat.
    }
key-review-me = Я — { $name }
key-review-neither = Это не мой матч
key-review-mine = Это мой матч
key-review-not-me = Это не я
key-review-own = Мои ошибки: { $count }
key-review-theirs = У соперника: { $count }
key-review-mistakes = Ошибки: { $count }
key-review-page = Все ходы файлом
key-review-mat = Сохранить .mat
key-review-train = Отработать ошибки
key-review-earlier = ← Предыдущая
key-review-later = Следующая →
key-review-back = ← К разбору
key-review-game = Разбор партии

## Statistics

form-title =
    <b>Ваш PR в { $long ->
        [yes] длинных
       *[no] коротких
    } нардах — { $pr }</b>, { $level }.
    Разобрано матчей: { $matches }.
form-parts = PR ходов — { $checkers }, куба — { $cube }.
form-trend = За последние { $matches } { $matches ->
        [few] матча
       *[many] матчей
    } — { $recent }, до них — { $earlier }.
form-costs = Где вы теряете больше всего:
form-head = {""} | доля | PR
form-cube = Решения по кубу
form-chart = PR по матчам (меньше — лучше)

## The command line

help-review = Разобрать матч по его файлу: ошибки и PR
help-records = Файлы .mat, .txt, .sgf, .xg, .xgp, .bgf, .zip или .7z; «-» — стандартный ввод
help-page = Записать разбор страницей HTML; следующие матчи получат номера: ИМЯ-2.html
