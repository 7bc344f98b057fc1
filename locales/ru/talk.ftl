## How a message was taken

understood = Понял так: <code>{ $query }</code>
changed = Теперь так: <code>{ $query }</code>
perhaps = Может быть, вы имели в виду:
resend-reading = Пришлите команду ещё раз с той записью, которую имели в виду.
perhaps-command = Не совсем понял. Может быть, вам нужно это?
perhaps-no-play = Если это был не ход, выберите:
reading-play = 1. Ход <code>{ $play }</code>
key-keep-game = Вернуться к партии
key-undo-change = ↩ Вернуть как было
key-reading-text = Вариант { $number }: { $query }
key-reading-dice = Вариант { $number }: зары { $dice }
key-reading-play = Вариант 1: ход { $play }
play-other-side = { $mine ->
        [yes] Сейчас ваш ход, а не соперника.
       *[no] Сейчас ход соперника, а не ваш.
    }

## Courtesy

courtesy-thanks = Пожалуйста! Будет вопрос — присылайте позицию.
courtesy-farewell = Удачи за доской! Будет вопрос — присылайте позицию.
courtesy-nod = Я здесь. Пришлите позицию или пипы, например <code>у меня 92, у него 100</code>.

## Correcting a position

command-fix = Исправить позицию
fix =
    <b>Что исправить?</b>
    Шашек на доске: ваших { $mine }, соперника { $theirs }.
    Можно и словами: <code>на 6 две</code>, <code>переставь с 8 на 7</code>.
fix-add = <b>Куда поставить { $mine ->
        [yes] вашу шашку
       *[no] шашку соперника
    }?</b> Номера как на картинке.
fix-remove = <b>Откуда убрать шашку?</b> Номера как на картинке.
fix-lift = <b>Какую шашку перенести?</b> Номера как на картинке.
fix-put = <b>Куда перенести шашку?</b> Номера как на картинке.
key-fix = Исправить
key-fix-add = { $mine ->
        [yes] Добавить мою
       *[no] Добавить чужую
    }
key-fix-move = Перенести
key-fix-remove = Убрать
key-fix-swap = { $dark ->
        [yes] Мои — чёрные
       *[no] Мои — белые
    }
key-fix-turn = { $mine ->
        [yes] Ход мой
       *[no] Ход соперника
    }
key-fix-bar = { $mine ->
        [yes] мой бар
       *[no] его бар
    }
key-fix-done = ✓ Готово

## A roll in a race of bare counts

after-roll = После { $mine ->
        [yes] вашего броска
       *[no] броска соперника
    } { $dice }:
