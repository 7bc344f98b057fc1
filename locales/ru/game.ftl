command-game = Сыграть с ботом

## Before a match

game-level = { $level ->
        [beginner] Новичок
        [amateur] Любитель
        [expert] Эксперт
       *[master] Мастер
    }
game-player = { $mine ->
        [yes] Вы
       *[no] Бот
    }
game-rival = { $bot ->
        [yes] Бот
       *[no] Соперник
    }
game-rival-subject = { game-rival }
game-rival-lower = { $bot ->
        [yes] бот
       *[no] соперник
    }
game-rival-of = { $bot ->
        [yes] бота
       *[no] соперника
    }
game-side = { $mine ->
        [yes] Вы
       *[no] { game-rival }
    }
game-rules = <b>{ $game ->
        [long] Длинные нарды
       *[short] Короткие нарды
    }, { $length ->
        [0] одна партия
       *[other] матч до { $length }
    }, { $rules }.</b>
game-strength = Уровень бота — «{ $level }», { $pr ->
        [0] полная сила
       *[other] PR около { $pr }
    }.
game-how = У вас белые. Число возле имени — сколько шагов (пипов) осталось пройти. Ходите кнопками или пишите ход по номерам на доске. Знак ✓ на кнопке значит только, что она завершает ход. Понимаю и слова: { $cube ->
        [yes] «бросок», «дабл»,{" "}
       *[no] {""}
    }{ $bot ->
        [yes] «подсказка»,{" "}
       *[no] {""}
    }«сдаюсь».
game-hash = <fold>Зары честные, и это можно проверить.
    Все броски уже заданы тайным ключом.
    Ключ покажу в конце, а вот его отпечаток:
    <code>{ $hash }</code></fold>
game-setting-game = { $game ->
        [long] Длинные
       *[short] Короткие
    }
game-setting-length = { $length ->
        [0] Партия
       *[other] До { $length }
    }
game-setting-cube = { $cube ->
        [yes] С кубом
       *[no] Без куба
    }
game-levels = PR — мера ошибок: чем меньше, тем сильнее игра. У новичка он около { $beginner }, у любителя — { $amateur }, у эксперта — { $expert }, а мастер играет в полную силу. Матч другой длины: «/game до 11».
game-unfinished = Прежняя игра не окончена. Если начать новую, она зачтётся как поражение.
game-unknown-word = Не понимаю «{ $piece }». Можно назвать игру, длину матча, уровень (новичок, любитель, эксперт, мастер) и правила: «/game длинные до 5 эксперт без куба с ничьей».
game-bad-length = Матча до { $piece } не получится: можно играть до любого счёта от 1 до { $most }.
game-bad-level = Уровня { $piece } нет. Их четыре: 1 — новичок, 2 — любитель, 3 — эксперт, 4 — мастер.
game-twice = Выберите что-то одно: «{ $first }» или «{ $second }».
game-which-number = { $number } — это длина матча или уровень бота?
game-not-started = Игра ещё не началась. Нажмите «Начать» или напишите «да».
game-terms-declined = Игра ещё не началась, так что ничего не проиграно. Захотите сыграть — /game
game-none = Сейчас мы не играем. Начать: /game

## What has just happened

game-opening = { $mine ->
        [yes] Первый бросок: у вас { $high }, у { game-rival-of } { $low }. Начинаете вы.
       *[no] Первый бросок: у вас { $low }, у { game-rival-of } { $high }. Начинает { game-rival-lower }.
    }
game-played = { game-side }, { $dice }: { $play }{ $note ->
        [part] {" "}(остальное сыграть нельзя)
        [forced] {" "}(другого хода не было)
       *[none] {""}
    }
game-stuck = { game-side }, { $dice }: хода нет
game-you-doubled = Вы удвоили.
game-took = { $mine ->
        [yes] Вы приняли куб.
       *[no] { game-rival } принимает куб.
    }
game-passed = { $mine ->
        [yes] Вы спасовали.
       *[no] { game-rival } пасует.
    }
game-resigned = { $mine ->
        [yes] Вы сдались.
       *[no] { $bot ->
            [yes] Бот сдаётся: эту гонку ему не спасти.
           *[no] Соперник сдаётся.
        }
    }

## What is asked

game-to-play = <b>Ваш ход: { $dice }.</b>
game-entered = <b>Ваш ход: { $dice }.</b> Уже сыграно: { $moves }.
game-one-die-first = Все ходы на кнопках не помещаются: сделайте первый, и я покажу остальные.
game-to-roll = <b>Ваш ход: бросаете или удваиваете?</b>
game-to-answer = <b>{ game-rival } удваивает: тейк или пас?</b> Примете — на кубе будет { $value }; спасуете — отдадите { game-points }.
game-points = { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
game-cube = Куб { $value } { $mine ->
        [yes] у вас
       *[no] у { game-rival-of }
    }.
game-crawford = Партия Кроуфорда: удваивать нельзя.
game-match-score = Счёт { $mine }:{ $theirs }, матч до { $length }.
game-no-score = Мы играем одну партию, а не матч, поэтому счёта в ней нет.
game-menu = <b>Тренер</b> предупреждает о грубой ошибке и пропущенном дабле.
    <b>Паузы на счёт</b> — до двух раз за партию вы считаете пипы сами.
    <b>Автобросок</b> не спрашивает про куб, пока до дабла далеко.
    Решения с подсказкой и возвращённые ходы в PR не идут.
game-resigning = <b>Сдаёте партию?</b> { game-rival } получит { game-points }{ $size ->
        [2] : на меньшее, чем марс, он не согласен
        [3] : на меньшее, чем кокс, он не согласен
       *[1] {""}
    }.
game-calling-off = <b>Сдаёте партию?</b> Ходов в ней ещё не было, поэтому она просто отменится и в счёт не пойдёт.
game-conceding = <b>Сдаёте матч?</b> Он зачтётся как поражение.
game-where = Так можно сыграть и в партии с { $bot ->
        [yes] ботом
       *[no] соперником
    }, и в позиции, о которой вы спрашивали. Где сыграть?

## The tutor and the pauses

game-mistake = { $deed ->
        [roll] <b>Стоп: здесь пора удваивать.</b> Бросить без дабла — { game-mistake-size }. Всё равно бросаете?
        [double] <b>Стоп: удваивать здесь не стоит.</b> Это { game-mistake-size }. Оставляете это решение?
        [take] <b>Стоп: этот куб брать не стоит.</b> Это { game-mistake-size }. Оставляете это решение?
        [beaver] <b>Стоп: для бивера позиция слаба.</b> Это { game-mistake-size }. Оставляете это решение?
        [no_beaver] <b>Стоп: здесь не просто тейк, а бивер.</b> Обычный тейк — { game-mistake-size }. Оставляете это решение?
        [pass] <b>Стоп: пасовать рано.</b> Это { game-mistake-size }. Оставляете это решение?
       *[play] <b>Стоп: есть ход сильнее.</b> { $play } — { game-mistake-size }. Оставляете этот ход?
    }
game-mistake-size = { $blunder ->
        [yes] грубая ошибка
       *[no] ошибка
    } ({ $loss })
game-hinted = { $compares ->
        [yes] «Хуже на 0,1» значит, что такой ход теряет в среднем десятую долю ставки партии.{" "}
       *[no] {""}
    }Решение с подсказкой в оценку вашей игры не пойдёт.
game-no-mistakes = В ходах, которые вы сделали сами, ошибок пока нет.
game-last-mistake = Вот ваша последняя ошибка в этой игре. Все сразу — «мои ошибки».
game-decide-first = Бросать рано: сначала решите, оставляете ли ход.
game-taken-back = { $what ->
        [turn] ↩ Вернул ваш последний ход. Зары останутся теми же, а новое решение в PR не войдёт.
        [cube] ↩ Решение по кубу отменено.
       *[play] ↩ Ход отменён.
    }
game-count-why = { $moment ->
        [doubled] Бот удваивает. Прежде чем отвечать, посчитайте.
        [near_double] Пора думать о кубе, а для этого нужен счёт пипов.
       *[race] { $contact ->
            [yes] Этим броском можно разойтись с соперником, и тогда всё решит гонка.
           *[no] Контакта больше нет: всё решит гонка.
        }
    }
game-count = <b>Вы впереди или отстаёте, и на сколько пипов?</b> У вас белые. Выберите ответ или напишите: «впереди на 5».
game-counted = { $mark ->
        [right] ✅ <b>Верно: { $answer }.</b>
        [near] <b>Почти. Точный ответ: { $answer }.</b>
       *[wrong] ❌ <b>Верный ответ: { $answer }.</b>
    }

## What cannot be done

game-stale = Эта кнопка устарела: партия ушла дальше. Показать доску: /game
game-moved-on = Партия ушла дальше. Вот доска как она есть.
game-refusal = { $why ->
        [over] Партия уже окончена.
        [answer] Сначала ответьте на куб: «тейк» или «пас».
        [roll] Зары ещё не брошены: «бросок» или «дабл».
        [play] Зары уже брошены, теперь нужен ход.
        [not_doubled] { game-rival } не удваивал. Чтобы сдать партию, напишите «сдаюсь».
        [no_beaver] В этой игре бивера нет. Сыграть с ним: «{ game-command } с бивером».
        [no_cube] Эта игра идёт без куба. Начать другую: «{ game-command } с кубом».
        [auto_roll] Зары уже брошены: пока до дабла далеко, я бросаю их за вас. Чтобы решать самому каждый ход, напишите «автобросок выкл».
        [no_double] Удвоить сейчас нельзя.
       *[illegal] Так сыграть нельзя.
    }
game-command = { $bot ->
        [yes] /game
       *[no] /duel
    }
game-other-dice = У вас выпало { $dice }: зары в этой партии бросаю я.
game-one-turn = В партии пишите по одному ходу.

## Afterwards

game-match-over = <b>{ $won ->
        [yes] Матч ваш
       *[no] Матч выиграл { game-rival-lower }
    }, счёт { $mine }:{ $theirs }.</b>
game-conceded = <b>{ $won ->
        [yes] Соперник сдаёт
       *[no] Вы сдали
    } матч при счёте { $mine }:{ $theirs }.</b>
game-dropped = Игра отменена и в счёт не идёт.
game-pr = Ваш PR — <b>{ $pr }</b> (учтено решений: { $decisions }). Чем он меньше, тем чище игра.
game-seed = Ключ для проверки бросков: <code>{ $seed }</code>
game-record = <b>Ваш счёт против бота</b>
game-record-line = { $level }, { $game ->
        [long] длинные
       *[short] короткие
    }: { $won }:{ $lost }
game-dice-wait = <b>Все броски заданы ключом ещё до игры.</b> { $bot ->
        [yes] Бот их заранее не видит, и возврат хода их не меняет.
       *[no] Ключа не знает ни один из игроков.
    } Когда игра кончится, я покажу ключ, и вы сверите с ним каждый бросок. Отпечаток ключа (SHA-256):
    <code>{ $hash }</code>
game-dice-check = <b>Как проверить зары</b> любым калькулятором SHA-256.
    1. Из ключа <code>{ $seed }</code> должен выйти отпечаток, показанный перед игрой: <code>{ $hash }</code>
    2. Допишите к ключу номера партии и броска: <code>{ $seed }-1-1</code>. В отпечатке этой строки найдите первые две цифры от 1 до 6, пропуская остальные знаки: это зары.
    В первом броске { $first ->
        [yes] первый зар ваш, второй — { game-rival-of }
       *[no] первый зар — { game-rival-of }, второй ваш
    }; равные перебрасываются.
game-dice-share = { game-side }: бросков { $rolls }, дублей { $doubles }, пипов { $pips }.
game-dice-game = <b>Партия { $number }</b>
game-dice-line = броски с { $first }-го: <code>{ $throws }</code>

## Keys

game-key-roll = 🎲 Бросить
game-key-roll-anyway = 🎲 Всё равно бросить
game-key-double = Удвоить
game-key-take = Тейк: принять
game-key-pass = Пас: не брать
game-key-beaver = Бивер
game-key-moves = { $confirms ->
        [yes] { $moves } ✓
       *[no] { $moves }
    }
game-key-play = ▶ Сыграть { $play }
game-key-wait = Обновить
game-key-claim = Засчитать победу
game-key-undo = ↩ Отменить
game-key-back = ↩ Вернуть ход
game-key-keep = Оставить
game-key-redo = ↩ Сыграть иначе
game-key-explain = Почему?
game-key-hint = Подсказка
game-key-skip = Не считать
game-key-on = ▶ Дальше
game-key-finish = ⏩ Закончить гонку
game-key-menu = Меню
game-key-resume = ▶ Играть дальше
game-key-return = ▶ К партии с ботом
game-key-aid = { $aid ->
        [tutor] Тренер
        [pauses] Паузы на счёт
       *[roll] Автобросок
    }: { $on ->
        [yes] вкл.
       *[no] выкл.
    }
game-key-resign = Сдаться
game-key-resign-game = Сдать партию
game-key-concede = Сдать матч
game-key-next = ▶ Следующая партия
game-key-rematch = Реванш
game-key-review = Разбор
game-key-dice = Проверить зары
game-key-setup = Условия игры
game-key-cycle = { $value } ▸
game-key-start = ▶ Начать
game-key-start-over = Сдаться и начать новую
game-key-result = К итогу
game-key-here = { $bot ->
        [yes] В партии с ботом
       *[no] В партии с соперником
    }
game-key-elsewhere = В той позиции
