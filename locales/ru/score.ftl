## A score with no position

command-score = Тейкпойнт и шансы в матче при счёте
score-usage = Назовите счёт, например <code>/score 2-away 4-away</code> или <code>/score 3-1 до 5</code>. Первое число — ваше.
score-too-long = Моя таблица кончается на 25 очках до победы. В таком длинном матче решайте, как в игре на деньги.
score-title = <b>Ваши шансы в матче: { $chance }</b>
score-take-point = { $who ->
        [me] На { double-word } соперника вам
       *[them] На ваш { double-word } сопернику
    } для тейка нужно <b>{ $live }</b> побед{ $same ->
        [yes] {""}
       *[no] {" "}({ $dead }, если вернуть куб уже не успеть)
    }.
score-for-money = На деньги тейкпойнт — { $money }. Всё это без марсов: с ними нужно больше.
score-no-doubles = { $crawford ->
        [yes] Это партия Кроуфорда: удваивать нельзя.
       *[no] Удвоений в этой партии уже не будет.
    }
score-after = Ваши шансы после этой партии{ $cube ->
        [1] {""}
       *[other] {" "}с кубом на { $cube }
    }:
score-results = Выигрыш с марсом | Выигрыш | Проигрыш | Проигрыш с марсом
score-source = { $game ->
        [short] { $cube ->
                [yes] По таблице Kazaross-XG2, для равных игроков.
               *[no] По расчётной таблице для игры без куба, для равных игроков.
            }
       *[long] По расчётной таблице для длинных нард, для равных игроков.
    }

## One position at other scores. $who is the side on roll, and $mine and $theirs are the points still needed.

key-scores = При другом счёте
scores-title = <b>{ $who ->
        [me] Удваивать ли вам
       *[them] Удваивать ли сопернику
    } при другом счёте</b>
scores-head = До победы | В центре | На { $cube }
scores-row = { $mine ->
        [0] На деньги
       *[other] { $mine } и { $theirs }
    }{ $own ->
        [yes] {" "}←
       *[no] {""}
    }
scores-cell = { $action ->
        [no] нет
        [take] тейк
        [pass] пас
        [good] марс
       *[none] —
    }
scores-legend =
    Слева — сколько очков осталось вам и сопернику. Столбцы — куб в центре и куб на { $cube } у { $who ->
        [me] вас
       *[them] соперника
    }.
    «Тейк» и «пас» — надо удваивать, и таков верный ответ. «Нет» — удваивать не надо, «марс» — лучше играть на марс, прочерк — куб не нужен.
