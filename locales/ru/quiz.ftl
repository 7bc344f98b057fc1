## Questions. The reader is White.

quiz-kind = { $kind ->
        [play] Ход
        [difference] Разница
        [after_play] После хода
        [plan] План
        [double] Дабл
        [take] Тейк
        [block] Блок
       *[count] Пипы
    }
quiz-level = { $level ->
        [0] Лёгкий
        [2] Трудный
       *[1] Средний
    }
quiz-kinds-explained = <i>«Разница» — кто впереди и на сколько, «План» — бежать или ждать удара, «Блок» — потери за блоком в длинных, «Ход» — как сыграть.</i>
quiz-prompt = { $kind ->
        [play] У белых выпало { $dice }. Как сыграть?
        [difference] На сколько пипов белые впереди или позади?
        [after_play] Сколько пипов останется у белых после хода { $play }?
        [plan] Судя по гонке, белым бежать или держать контакт?
        [double] Ход белых. Удваивать ли им?
        [take] Чёрные удвоили. Принимать ли белым куб?
        [block] Какую долю пипов броска белые теряют за блоком?
       *[count] Сколько пипов у белых?
    }
quiz-prompt-verdict = { $doubled ->
        [yes] Чёрные удвоили. Верен ли их дабл, и принимать ли его белым?
       *[no] Ход белых. Удваивать ли им, и что отвечать чёрным?
    }
quiz-option-verdict = { $double ->
        [yes] { $take ->
            [yes] Дабл, тейк (принимать)
           *[no] Дабл, пас (не брать)
        }
       *[no] { $take ->
            [yes] Не удваивать, тейк
           *[no] Слишком хорошо для дабла, пас
        }
    }
quiz-option-difference = { $lead ->
        [1] впереди на { $pips }
        [0] поровну
       *[other] отставание на { $pips }
    }
quiz-option-plan = { $yes ->
        [yes] Бежать
       *[no] Держать контакт
    }
quiz-option-double = { $yes ->
        [yes] Дабл (удваивать)
       *[no] Не удваивать
    }
quiz-option-take = { $yes ->
        [yes] Тейк (принимать)
       *[no] Пас (не брать)
    }
quiz-side = У { $dark ->
        [yes] { $common ->
            [yes] чёрных
           *[no] чёрных, в их нумерации,
        }
       *[no] белых
    } { n-pips }:
quiz-after-play = Просто вычитаем сыгранные пипы: <b>{ $sum }</b>.
quiz-plan = { $ahead ->
        [yes] Белые впереди, им выгодно бежать.
       *[no] Белые отстают, им нужен контакт.
    }
quiz-made = <i>В партии было: { $option }.</i>
quiz-you-are-white = Вы играете белыми.
quiz-block = Из 294 пипов в 36 бросках играется { $usable }, потеря — { $loss }%.

## In a chat

quiz-daily = <b>Задача дня № { $number }</b>. Ответы принимаю до следующей.
quiz-round = <b>Задача на пять минут</b>{ $group ->
        [yes] . Чем быстрее верный ответ, тем больше очков.
       *[no] {""}
    }
quiz-closed = <b>Ответ{ $number ->
        [0] {""}
       *[other] {" "}на задачу № { $number }
    }: { $answer }</b>
quiz-is-open = Эта позиция сейчас загадана, не подскажу. Разбор будет, когда задача закроется.
drill-is-open = Эта позиция сейчас загадана в вашей тренировке, не подскажу. Ответьте на вопрос или закончите тренировку: <code>/train стоп</code>
quiz-round-is-open = Задача уже идёт: она выше. Новую дам, когда она закроется.
quiz-no-answers = Ответов не было.
quiz-no-solvers = Верных ответов нет, всего ответов: { $answered }.
quiz-solvers = Верно ответили { $right } из { $answered }: { $names }{ $more ->
        [0] {""}
       *[other] {" "}и ещё { $more }
    }.
key-another-quiz = Ещё задачу

## The schedule

daily-on =
    <b>Задача дня выходит в { $time }</b> { $in_moscow ->
        [yes] по Москве
       *[no] ({ $zone })
    }, ближайшая — { $days ->
        [0] сегодня, { $next }
        [1] завтра, { $next }
       *[other] { $next }
    }.
daily-off =
    <b>Задача дня выключена</b>
    Включить: <code>/{ $command } 19:00</code> по Москве, или с поясом: <code>/{ $command } 19:00 МСК+2</code>
daily-mix =
    { $every_day ->
        [yes] Каждый день.
       *[no] Дни: { $days }.
    } { $games ->
        [long] Длинные нарды
        [both] Короткие и длинные по очереди
       *[short] Короткие нарды
    }, уровень «{ $level }». { $every_kind ->
        [yes] Задачи всех видов.
       *[no] Виды: { $kinds }.
    }
daily-how = Меняйте кнопками или словами: <code>/{ $command } по будням в 7 вечера Пермь</code>
daily-bad-time = Не могу прочесть время, расписание осталось прежним. Пример: <code>/{ $command } 19:00</code> или <code>/{ $command } по будням в 7 вечера</code>
daily-bad-zone = Не понял «{ $zone }», расписание осталось прежним. Если это пояс, назовите крупный город или сдвиг: <code>/{ $command } 19:00 Новосибирск</code>, <code>/{ $command } 19:00 МСК+2</code>, <code>/{ $command } 19:00 Europe/Berlin</code>
daily-keep-one = Оставьте хотя бы один день и один вид задач.
daily-games = { $games ->
        [long] Длинные
        [both] По очереди
       *[short] Короткие
    }
key-daily = { $on ->
        [yes] Выключить
       *[no] Включить
    }
weekday = { $day ->
        [1] Вт
        [2] Ср
        [3] Чт
        [4] Пт
        [5] Сб
        [6] Вс
       *[0] Пн
    }

## The league

n-points = { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
top-period = { $period ->
        [month] Месяц
        [all] Всё время
       *[week] Неделя
    }
top-title = <b>Рейтинг задач за { $period ->
        [month] этот месяц
        [all] всё время
       *[week] эту неделю
    }</b>
top-daily = <b>Задачи дня</b>
top-rounds = <b>Задачи на скорость</b>
top-line = { $place }. { $name } — <b>{ $points }</b> ({ $right } из { $answered }){ $streak ->
        [0] {""}
        [1] {""}
       *[other] , { $streak } подряд
    }
top-empty = Пока никого.
top-rules = <i>Задача дня — 10 очков. На скорость — 10, на очко меньше за каждые 15 секунд, но не меньше 5. При равенстве выше тот, у кого меньше ошибок, затем — кто набрал раньше. «Подряд» — верные ответы на последние задачи дня.</i>
top-winner = 🏆 Победитель { $period ->
        [month] месяца
       *[week] недели
    }: <b>{ $name }</b>, { n-points }.
key-export = Выгрузить CSV
export = Результаты задач. Ответов в файле: { $answers }.
export-head = день | режим | вид | id | имя | верно | очки
export-limit = Файл только что выгружали. Повторите через десять минут.

## Training

train-begins = Тренировка. Время идёт с момента, когда появилась доска.
train-pips = <b>Пипы</b> — это шаги, которые осталось пройти шашкам, чтобы уйти с доски. С последнего пункта дома — один шаг, с соседнего — два, и так далее. Шаги всех шашек складывают.
train-question = <b>{ $prompt }</b>{ $again ->
        [yes] {" "}Эту позицию повторяем.
       *[no] {""}
    }
train-own-question = <b>{ $prompt }</b> Позиция из вашей игры: здесь вы ошиблись.
train-how = { $kind ->
        [play] Нажмите кнопку или напишите ход.
        [count] Напишите число.
        [after_play] Напишите число.
        [difference] Напишите число; если позади — с минусом.
        [block] Напишите проценты, с точностью до 5.
       *[other] Нажмите кнопку или напишите номер ответа.
    }
train-reminder = Жду ответа на задачу, это не считается ошибкой. { $how } Закончить — «стоп».
train-right = ✅ Верно: { $answer }.
train-time = Время: { $seconds } с.
train-wrong = ❌ <b>Верный ответ: { $answer }</b>
train-level = { $up ->
        [yes] Пять верных подряд! Новый уровень
       *[no] Вернёмся на уровень полегче
    }: «{ $level }».
train-stopped = Тренировка окончена. Ваши успехи: /stats
train-menu =
    <b>Что тренируем?</b>
    Выберите вид задач или приём счёта, и игру. Если выбираю я, возвращаю ваши промахи и слабые приёмы через растущие промежутки.
train-any = На выбор бота
technique = { $name ->
        [symmetric] Симметрия
        [broken] Достройка
        [shift] Сдвиг
        [quadrant] Перенос в дом
        [centre] Опорный пункт
        [closed_board] Закрытый дом
        [block] Знакомые группы
       *[mirror] Зеркало
    }
key-train = Тренировка
key-begin = ▶ Начать
key-skip = Пропустить
key-focus = Тема
key-stop = Стоп
stats-empty = Пока нет ни одного ответа. Начните тренировку: /train. А пришлёте файл матча — здесь появится ваш PR.
stats-title = <b>Ваши тренировки</b>
stats-head = Вид | задач | верно | сек
stats-masters = { $skill ->
        [both] Мастера считают пипы обеих сторон за 8–15 с
       *[difference] Разницу — за 3–6 с
    }{ $timed ->
        [yes] , вы — за { $own }
       *[no] {""}
    }.
chart-accuracy = Верных ответов, %
chart-seconds = Секунд на ответ
