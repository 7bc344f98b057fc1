## Results from a real board

command-result = Записать результат матча
command-strike = Вычеркнуть результат
command-rating = Рейтинг матчей
command-ranking = Рейтинг
rating-game = { $game ->
        [long] Длинные нарды
       *[short] Короткие нарды
    }
result-how = Сыграли за доской? Ответьте на любое сообщение соперника: <code>/result 7:4</code>, свои очки первыми. Соперник подтвердит кнопкой.
result-in-private = Результаты записывают в группе клуба. Ответьте там на любое сообщение соперника: <code>/result 7:4</code>, свои очки первыми.
result-no-score = Не нашёл счёт: нужны два числа.
result-level = При равном счёте матч не окончен. Напишите итоговый счёт, свои очки первыми: <code>/result 7:6</code>
result-too-large = Слишком большой счёт: принимаю до { $most } очков.
result-not-final = С таким счётом матч до { $length } не кончается: победитель набирает не меньше { $length }, проигравший — меньше.
result-anonymous = Не вижу, кто пишет. Отключите анонимность и пришлите результат от своего имени.
result-against-self = Это ваше собственное сообщение. Пришлите счёт ответом на сообщение соперника.
result-no-opponent = Не знаю, с кем вы играли: ников я не храню, а по имени узнаю только тех, кто уже играл в клубе. Пришлите счёт ответом на любое сообщение соперника: <code>/result 7:4</code>
result-too-often = Слишком много результатов подряд. Повторите через несколько минут.
result-too-many = Ваших результатов без подтверждения уже { $most }. Дождитесь соперников или отзовите лишний кнопкой «Отклонить». Через { n-days } они пропадут сами.
result-which-opponent = <b>С кем вы играли?</b> Если соперника нет на кнопках, пришлите счёт ответом на его сообщение.
result-which-winner = <b>Кто выиграл { $won }:{ $lost }?</b>
result-stated =
    <b>{ $winner } — { $loser } { $won }:{ $lost }</b>
    { rating-game }, { $length ->
        [1] одна партия
       *[other] матч до { $length }
    }.
result-waits = { $name }, всё верно? Запишу в рейтинг, когда подтвердите вы или админ. Жду { n-days }.
result-repeated = ⚠ Такой же результат уже записан за последние сутки. Подтверждайте, только если это другой матч.
result-counted = { $by_opponent ->
        [yes] ✅ Записано.
       *[no] ✅ Записано по решению админа.
    }
result-rejected = { $withdrawn ->
        [yes] Результат отозван и не записан.
       *[no] Результат отклонён и не записан. Верный счёт может прислать любой из игроков.
    }
result-is-gone = Этот результат уже записан, отклонён или устарел.
result-own-claim = Свой результат подтвердить нельзя: это делает соперник или другой админ.
result-not-yours = Эта кнопка для участников матча и админов.
result-claimants-choice = Это выбирает тот, кто прислал результат.
key-result-confirm = Подтверждаю
key-result-reject = Отклонить
key-result-cancel = Отмена
key-result-game = { $game ->
        [long] Это были длинные
       *[short] Это были короткие
    }

## The list of results

results-title = <b>Результаты матчей</b>
result-line = № { $number } · { $day } · { $winner } — { $loser } { $won }:{ $lost }, { $game ->
        [long] длинные
       *[short] короткие
    }{ $duel ->
        [yes] , в боте
       *[no] {""}
    }{ $struck ->
        [yes] {" "}· <b>вычеркнут</b>
       *[no] {""}
    }
strike-which = { $strike ->
        [yes] <b>Какой результат вычеркнуть?</b> Более ранний — по номеру: <code>/result убери 12</code>
       *[no] <b>Какой результат вернуть?</b> Более ранний — по номеру: <code>/result верни 12</code>
    }
strike-instead-of-undo = Ходов для отмены нет. А записанный результат матча может вычеркнуть админ.
strike-nothing = Таких результатов нет.
strike-unknown = Результата с таким номером нет. Список с номерами: /result
strike-already = { $strike ->
        [yes] Этот результат уже вычеркнут.
       *[no] Этот результат и так учтён.
    }
strike-done = { $strike ->
        [yes] <b>Результат вычеркнут</b>, рейтинг пересчитан без него.
       *[no] <b>Результат возвращён</b>, рейтинг пересчитан.
    }
key-results = Результаты
key-results-earlier = ← Раньше
key-result-number = № { $number }
key-strike = Вычеркнуть…
key-strike-undo = { $strike ->
        [yes] Вернуть
       *[no] Вычеркнуть
    }
export-matches = Результаты матчей. Матчей в файле: { $matches }.
export-matches-head = номер | день | игра | до | где | id победителя | победитель | очки победителя | id проигравшего | проигравший | очки проигравшего | учтён

## Ratings

rating-nameless = Игрок
rating-forgotten = Бывший участник
rating-change = { $name } { $rating } ({ $change })
rating-changes = Рейтинг: { $winner }, { $loser }.
rating-title = <b>{ rating-game }: рейтинг</b>
rating-line = { $place }. { $name } — <b>{ $rating }</b> ({ $won }–{ $lost })
rating-legend = <i>В скобках победы и поражения. Формула FIBS: все начинают с { $initial }, длинный матч и победа над сильным дают больше. Счёт личных встреч — /rating ответом сопернику.</i>
rating-empty =
    <b>В этом рейтинге пока никого</b>
    { result-how }
rating-in-private = Рейтинг матчей у каждого клуба свой, а у вас пока нет ни одного результата. Таблицу покажет /rating в группе клуба.
rating-not-played = У вас здесь пока нет ни одного результата.
rating-who = Не понял, о ком речь: такого имени нет в рейтинге, или оно у нескольких игроков. Пришлите /rating ответом на сообщение игрока.
rating-never-met = Личных встреч пока не было.
rating-pair = <b>{ $first } — { $second }</b>
rating-record = { rating-game }: <b>{ $won }–{ $lost }</b> по матчам. Рейтинги { $first } и { $second }: по ним шансы в матче до { $length } — { $chance } на { $rest }.
rating-player = <b>{ $name }</b>
rating-place = { rating-game }: <b>{ $rating }</b>, { $place }-е место из { $players }.
rating-opponents = Победы и поражения в личных встречах:
rating-opponent = { $name }: { $won }–{ $lost }
rating-week = <b>{ rating-game }: рейтинг</b>. Матчей за неделю: { $matches }.
rating-week-line = { $place }. { $name } — { $rating } ({ $change })
key-rating = Рейтинг матчей
key-rating-mine = Мои встречи
key-rating-more = { $game ->
        [long] Длинные: дальше →
       *[short] Короткие: дальше →
    }
key-quiz-league = Рейтинг задач

## A position put to the vote

command-vote = Спросить мнение клуба
ballot-how = Пришлите /vote с позицией или ответом на сообщение с ней. С зарами клуб выберет ход, без зар — решение по кубу: <code>/vote старт зары 43</code>
ballot-in-private = Голосуют в группе клуба: пришлите там /vote с позицией. А здесь я сразу отвечу сам, только пришлите её.
ballot-no-choice = { $forced ->
        [yes] Голосовать не о чем: ход здесь вынужденный.
       *[no] Решения по кубу здесь нет. Чтобы клуб выбрал ход, добавьте бросок, например «зары 43».
    }
ballot-yours-is-open = Ваше голосование ещё идёт. Сначала закройте его кнопкой «Подвести итог».
ballot-too-many = Открытых голосований уже { $most }. Новое можно начать, когда одно закроется.
ballot-too-often = Слишком много голосований подряд. Повторите через десять минут.
ballot-title =
    { $anonymous ->
        [yes] <b>Вопрос клубу</b>
       *[no] <b>{ $name } спрашивает мнение клуба</b>
    }
    { $prompt }
ballot-terms = <i>Очков за это нет, голос можно изменить. Мнение движка скажу через { $hours } ч или когда автор подведёт итог.</i>
ballot-counted = Ваш голос: { $option }. До итога его можно изменить.
ballot-is-closed = Это голосование уже закрыто.
ballot-not-yours = Итог подводит автор голосования или админ.
ballot-closed = <b>Итог голосования. Выбор движка: { $option }</b>
ballot-for-white = Объяснение — со стороны белых.
ballot-agrees = Клуб решил так же.
ballot-differs = Выбор клуба: { $option }.{ $level ->
        [yes] {" "}Это почти равноценно.
       *[no] {""}
    }
ballot-undecided = { $votes ->
        [0] Никто не проголосовал.
       *[other] Голоса клуба разделились.
    }
ballot-line = { $best ->
        [yes] ✅
       *[no] ▫️
    } { $option } — { $votes } { $votes ->
        [one] голос
        [few] голоса
       *[many] голосов
    }{ $best ->
        [yes] {""}
       *[no] , теряет { $loss }
    }
key-ballot-close = Подвести итог
