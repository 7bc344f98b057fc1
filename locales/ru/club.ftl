## A round and a series

quiz-votes = { $right ->
        [yes] ✅
       *[no] ▫️
    } { $option } — { $count } ({ $share })
unfit-no-dice = Для задачи на ход нужен бросок. Допишите его к позиции: «зары 61».
unfit-forced = Для задачи не годится: на этом броске нет выбора. Возьмите другой.
unfit-close-plays = Для задачи не годится: два лучших хода почти равны. Возьмите другой бросок.
unfit-no-decision = Для задачи о кубе не годится: тот, чей ход, здесь не может удвоить.
unfit-close-cube = Для задачи не годится: решение по кубу здесь слишком близкое, оба ответа почти равны.
unfit-few-pips = Для задачи не годится: пипов слишком мало, чтобы было из чего выбирать.
quiz-how = Не понял, какую задачу дать. Примеры: <code>/quiz ход</code>, <code>/quiz куб длинные трудную</code>, <code>/quiz 10</code>, <code>/quiz стоп</code>, или позиция целиком.
quiz-no-cube = В этом чате куб выключен. Включить его можно в /settings.
vote-on-a-copy = Это копия задачи. Ответы принимаю только там, где она вышла.
vote-repeated = Вы уже ответили, { $right ->
        [yes] и верно.
       *[no] но неверно. Засчитан первый ответ.
    }
inline-quizzed = Эта позиция сейчас загадана
key-quiz-alike = Ещё такую же
quiz-nothing-to-stop = Сейчас не идёт ни задача на время, ни серия. Задачу дня выключает <code>/daily выкл</code>.
series-length = В серии может быть от 2 до { $most } задач: <code>/quiz 10</code>
series-is-on = Идёт серия задач. Админ может поторопить её, <code>/quiz дальше</code>, или закончить: <code>/quiz стоп</code>
series-begins = <b>Серия задач!</b> На каждую — до { $seconds } секунд. Чем быстрее верный ответ, тем больше очков. Закончить раньше — <code>/quiz стоп</code>
series-is-off = Серия задач сейчас не идёт.
series-has-moved-on = Серия уже ушла дальше.
key-series-onward = { $open ->
        [yes] Показать ответ (админ)
       *[no] Следующая задача (админ)
    }
series-question = <b>Задача { $number } из { $length }</b>
series-so-far = <b>После { $asked } из { $length }</b>
series-next = <i>Следующая — через { $seconds } секунд.</i>
series-over = <b>Серия окончена</b>: сыграно { $asked } из { $length }.
series-winner = 🏆 Победитель: <b>{ $name }</b>, { n-points }.

## The week's end

week-title = <b>Итоги недели { $first }–{ $last }</b>
week-place = { $medal } { $name }, { n-points }.
week-fastest = { $medal } В задачах на скорость лучший результат: <b>{ $name }</b>, { n-points }.
week-hardest =
    <b>Самая трудная задача</b> была { $day }: верных ответов { $right } из { $answered }.
    { $prompt } Ответ — { $answer }.
week-hardest-title = Самая трудная задача
week-head = верно | очки
top-place = { top-period }: { $rank }-е место из { $players }, { n-points }
top-no-place = { top-period }: ответов нет
key-my-place = Моё место

## A club, from its admin's private chat

command-club = Задачи вашего клуба — из лички
command-queue = Очередь своих задач клуба
daily-for-clubs = Свои задачи — /queue. Серия на вечер — <code>/quiz 10</code>
schedule-time = { $time } { $in_moscow ->
        [yes] по Москве
       *[no] ({ $zone })
    }
key-daily-buttons = { $buttons ->
        [yes] Ответ кнопками
       *[no] Ответ опросом
    }
club-title = { $named ->
        [yes] «{ $title }»
       *[no] № { $number }
    }
club-heading = <b>Клуб { $title }</b>
club-home =
    { $on ->
        [yes] Задача дня выходит в { $time }.
       *[no] Задача дня выключена.
    }
    Своих задач в очереди: { $queued }.
club-evening = Серию на вечер запускает в самом клубе <code>/quiz 10</code>, из своих задач — <code>/quiz 5 из очереди</code>, заканчивает — <code>/quiz стоп</code>
club-none = Сначала покажите мне свой клуб: напишите /club в группе, где вы админ{ $channels ->
        [yes] , или добавьте меня админом в канал.
       *[no] .
    }
club-not-admin = Не вижу вас среди админов этого клуба, поэтому ничего не показываю и не меняю. { $sees_admins ->
        [yes] Другой клуб — напишите /club в нём самом.
       *[no] Админов я вижу, только если админом назначили и меня.
    }
club-claim = Вы пишете от имени чата. Нажмите кнопку, чтобы я узнал вас в личке; это сообщение потом можно удалить.
club-in-private = { $has_text ->
        [yes] Здесь это видят все, поэтому я ничего не добавил и не изменил. Пришлите то же самое мне в личку, @{ $bot }.
       *[no] Напишите /club мне в личку, @{ $bot }: там расписание и очередь задач этого чата, и участники их не увидят.
    }
club-added = Я в канале { $title } и без спроса там ничего не напишу; мне нужно право публиковать сообщения. Задачу дня включите здесь: кнопкой или <code>/club по будням в 9</code>
key-club-claim = Я админ: настроить в личке
key-club-daily = Задача дня
key-club-queue = Очередь
key-club-league = Рейтинг задач
key-club-back = ← Клуб

## The queue

queue-title =
    <b>Очередь клуба { $title }</b>
    { $length ->
        [0] Пусто: задачи дня придумываю я.
       *[other] Задача дня — первая из списка. Когда он кончится, придумываю я.
    }
queue-line = { $place }. { $kind } — { $answer }
queue-how = Добавить: <code>/queue старт зары 61 // комментарий</code>, или пришлите позицию, ID или фото и нажмите «В очередь». С зарами спрошу ход, с «дабл?» или «брать?» — про куб, иначе пипы.
queue-item = <b>В очереди клуба { $title }: № { $place } из { $length }</b>
queue-option = { $right ->
        [yes] ✅
       *[no] ▫️
    } { $option }
queue-comment-how = Задать или заменить комментарий: <code>/queue { $place } // текст</code>
queue-long-comment = Комментарий длиннее { $most } знаков. Сократите его и пришлите снова.
queue-attachment = { $is_picture ->
        [yes] Сейчас прочту доску. Сверьте её и нажмите «В очередь»; комментарий добавите потом.
       *[no] Сейчас разберу матч. Под итогами будет кнопка «Грубые ошибки — в очередь».
    }
queue-no-such = Задачи с таким номером нет: в очереди их { $length }.
queue-full = В очереди уже { $most } задач, больше не помещается. Уберите лишние: /queue
queue-has-it = Эта задача уже стоит в очереди.
queue-gone = Этой задачи в очереди уже нет.
queue-removed = Убрал.
queue-no-review = Сначала пришлите мне файл матча. Когда разберу его, добавлю грубые ошибки в очередь.
queue-blunders = { $added ->
        [0] Новых грубых ошибок в этом матче не нашёл.
       *[other] Добавил грубые ошибки из матча: { $added }.
    }{ $full ->
        [yes] {" "}Очередь полна.
       *[no] {""}
    }
key-queue-add = В очередь
key-queue-match = + Ошибки из матча
key-queue-blunders = Грубые ошибки — в очередь
key-queue-first = ⏫ Первой
key-queue-up = 🔼 Раньше
key-queue-down = 🔽 Позже
key-queue-remove = Убрать

## Rounds of training, and the reminder

n-days = { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }
train-progress = <i>Задача { $number } из { $length }</i>
train-summary = <b>Раунд окончен: верно { $right } из { $length }</b>
train-summary-time = На верный ответ уходило в среднем { $seconds } с.
train-summary-missed = Ошибки: { $kinds }. Эти задачи дам ещё раз.
train-summary-kind = { $kind } — { $count }
train-streak = 🔥 Вы тренируетесь { n-days } подряд.
key-another-round = ▶ Ещё раунд
command-remind = Напоминание о тренировке
key-remind = { $on ->
        [yes] Напоминать в это время
       *[no] Не напоминать
    }
remind-on = Напомню о тренировке в { $time }, если в этот день её ещё не было. Пропустите { $most } раза подряд — перестану. Другое время: <code>/remind по будням в 9</code>
remind-off = Напоминание выключено. Включить: <code>/remind в 7 вечера</code>
remind-bad-time = Не могу прочесть время или пояс, всё осталось как было. Пример: <code>/remind в 7 вечера Пермь</code>
remind = Десять задач на сегодня?{ $days ->
        [0] {""}
        [1] {""}
       *[other] {" "}Вы тренируетесь { n-days } подряд.
    }{ $last ->
        [yes] {" "}Это последнее напоминание: больше не побеспокою.
       *[no] {""}
    }
