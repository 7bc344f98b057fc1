## Slow work

job-progress =
    { $label }
    { $bar } { $percent }%
key-cancel-job = Отменить
job-done = Готово.
job-cancelled = Отменено.
job-is-over = Это уже закончилось.
job-not-yours = Отменить может только тот, кто попросил.
job-wait-for-yours = Я ещё занят вашей прошлой просьбой. Дождитесь ответа или отмените её, а потом повторите.
job-busy = Сейчас большая очередь. Повторите через минуту.
job-too-often = Это долгая работа, следующую смогу взять через пару минут.
rollout-label = Доигрываю позицию сотни раз…

## Files

file-too-large = Файл слишком большой: я принимаю до { $megabytes } МБ.
file-not-fetched = Не удалось скачать файл. Пришлите его ещё раз.
file-unsent = Файл отправить не удалось. Попросите ещё раз позже, а в группе проверьте, можно ли мне отправлять файлы.

## Messages with many buttons

more-keys = Ещё:

## A quiz on buttons

vote-right = ✅ Верно!
vote-wrong = ❌ Неверно. Разбор будет, когда задача закроется.
vote-again = Вы уже ответили.
vote-closed = Эта задача уже закрыта.
