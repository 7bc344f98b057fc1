## A board read from a picture

seen-label = Читаю доску с картинки…
seen-unsure = ⚠️ <b>Не уверен, что верно прочитал доску.</b> Сверьте её со своей, прежде чем верить совету.
seen-unsure-of = ⚠️ <b>Не уверен, что верно прочитал доску.</b> Сверьте места со знаком «?»: { $points }.
seen-seat =
    📷 { $game ->
        [long] Длинные
       *[short] Короткие
    } нарды. { $again ->
        [yes] Как и в прошлый раз,
       *[no] Считаю, что
    } ваши шашки { $colour }, дом { $corner }. { $mine ->
        [yes] Ход ваш.
       *[no] Ход соперника.
    }
seen-borne-off = Шашки, которых не вижу на доске, считаю снятыми: у вас { $mine }, у соперника { $theirs }.
seen-caption-unread = Подпись «{ $caption }» я не понял и не учёл.
seen-colour =
    { $dark ->
        [yes] тёмные
       *[no] светлые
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
seen-not-yours = Эти кнопки — для того, кто прислал картинку. Пришлите свою, и я прочитаю её.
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
seen-many-pixels = Картинка слишком большая: такие я читаю до { $megapixels } мегапикселей. Пришлите её как фото, а не файлом.
seen-cannot-open = Не удалось открыть файл: { $why }

## The command line

help-see = Прочитать позицию с фото или скриншота
help-pictures = Картинки: JPEG, PNG или WebP
