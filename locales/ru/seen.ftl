## A board read from a picture

seen-label = Читаю доску с картинки…
seen-unsure = ⚠️ <b>Не уверен, что верно прочитал доску.</b> Сверьте её со своей, прежде чем верить совету. Если есть ошибка, напишите <code>исправить</code>.
seen-unsure-of = ⚠️ <b>Не уверен, что верно прочитал доску.</b> Сверьте места со знаком «?»: { $points }. Если есть ошибка, напишите <code>исправить</code>.
seen-unsure-of-homes = ⚠️ <b>Не уверен, в какую сторону идут шашки.</b> Если игра или дом не те, совет неверен: поправьте кнопкой.
seen-seat =
    📷 { $game ->
        [long] Длинные
       *[short] Короткие
    } нарды. { $again ->
        [yes] Как и в прошлый раз,
       *[no] Считаю, что
    } ваши шашки { $colour }, дом { $corner }.
seen-turn =
    { $mine ->
        [yes] Ход ваш.
       *[no] Ход соперника.
    }
seen-roll =
    { $mine ->
        [yes] Вам играть { $dice }.
       *[no] Сопернику играть { $dice }.
    }
seen-cube =
    { $place ->
        [mine] Куб { $value } у вас.
        [theirs] Куб { $value } у соперника.
       *[centre] Куб в центре.
    }
seen-money = Игра на деньги.
seen-score =
    { $crawford ->
        [yes] Счёт { $mine }:{ $theirs } до { $length }, партия Кроуфорда.
       *[no] Счёт { $mine }:{ $theirs } до { $length }.
    }
seen-borne-off = Шашки, которых не вижу на доске, считаю снятыми: у вас { $mine }, у соперника { $theirs }.
seen-caption-unread = Подпись «{ $caption }» я не понял и не учёл.
seen-colour =
    { $colour ->
        [white] белые
        [black] чёрные
        [red] красные
        [orange] оранжевые
        [yellow] жёлтые
        [green] зелёные
        [blue] синие
        [purple] фиолетовые
        [brown] коричневые
        [dark] тёмные
       *[light] светлые
    } { $disc }
seen-corner =
    { $left ->
        [yes] слева
       *[no] справа
    } { $top ->
        [yes] вверху
       *[no] внизу
    }
seen-place =
    { $bar ->
        [yes] бар
       *[no] { $point }
    }
seen-stack =
    { $place } — { $empty ->
        [yes] пусто
       *[no] { $checkers }
    }
seen-which-layout = Какая это игра и где на картинке ваш дом? Ваши шашки { $colour }.
seen-which-score =
    <b>Сколько очков осталось до победы в матче?</b> Первое число — вам, второе — сопернику.
    Другой счёт напишите словами: <code>счёт 3-1 до 11</code>. Я запомню его для следующей картинки этой доски.
seen-not-yours = Эти кнопки — для того, кто прислал картинку. Пришлите свою, и я прочитаю её.
key-seen-played = { $dice } уже сыграно
key-seen-before-roll = Куб до броска
key-seen-thrower =
    { $mine ->
        [yes] Это мой бросок
       *[no] Это бросок соперника
    }
key-seen-terms = Счёт и куб
key-seen-money = На деньги
key-seen-crawford =
    { $crawford ->
        [yes] Партия Кроуфорда
       *[no] После Кроуфорда
    }
key-seen-side = Мои — { $colour }
key-seen-layouts = Другой дом или игра
key-seen-layout =
    { $game ->
        [long] Длинные
       *[short] Короткие
    }, мой дом { $corner }
key-seen-rival = На доске иначе: { $stacks }

## Pictures that give no position

seen-no-board = Не нашёл на картинке доску для нард. Снимите её целиком, сверху и поближе, а со скриншота обрежьте лишнее.
seen-part-of-board = Доску видно не всю или слишком плохо. Снимите её сверху, чтобы в кадр вошли все четыре угла, а руки и стаканы не закрывали шашки.
seen-no-checkers = Доску вижу, а шашек обоих цветов на ней не нашёл. Снимите её сверху, при хорошем свете и без бликов.
seen-damaged = Картинка повреждена или загрузилась не до конца. Пришлите её ещё раз.
seen-unknown-format = Такой файл я открыть не могу: читаю JPEG, PNG и WebP. Пришлите картинку как фото, а не файлом.
seen-too-costly = На эту картинку мне не хватило памяти или времени. Пришлите её как фото, а не файлом.
seen-many-pixels = Картинка слишком большая: такие я читаю до { $megapixels } мегапикселей. Пришлите её как фото, а не файлом.
seen-cannot-open = Не удалось открыть файл: { $why }

## The command line

help-see = Прочитать позицию с фото или скриншота
help-pictures = Картинки: JPEG, PNG или WebP
