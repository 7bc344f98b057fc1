## The board and its editor, in the app and in the static page

editor-title = Доска
editor-more = Ниже есть ещё
editor-bar = бар
editor-tray = снятые шашки
editor-place-empty = { $point }: пусто
editor-place-light = { $point }: белых { $count }
editor-place-dark = { $point }: чёрных { $count }
editor-dice-shown = Зары: { $value }
editor-cube-shown = Куб: { $value }
editor-points = { $count } из { $length }
editor-points-crawford = Кроуфорд · { $count } из { $length }

editor-game = Игра
editor-short = Короткие
editor-long = Длинные
editor-opening = Старт
editor-empty = Пусто
editor-last = Вернуть позицию из чата
editor-undo = Отменить
editor-me = Мои
editor-them = Соперника
editor-figures = пипы { $value } · шашки { $count }
editor-figures-off = пипы { $value } · снято { $last }
editor-hint = Нажмите там, где встанет верхняя шашка. Нажатие на верхнюю убирает её.
editor-more-hints = Чьи шашки ставить, выбирают полосы над доской и под ней. Больше пяти шашек ставят через «+». Нажатие на номер убирает всю стопку. Шашки можно перетаскивать.

editor-turn = Ход
editor-my-turn = мой
editor-their-turn = соперника
editor-i-doubled = я дал куб
editor-they-doubled = мне дали куб
editor-dice = Зары
editor-cube = Куб
editor-centre = { $value }, в центре
editor-mine = { $value }, мой
editor-theirs = { $value }, чужой
editor-no-cube = без куба
editor-dead-cube = { $value }, предел
editor-length = Матч до
editor-money = на деньги
editor-my-points = Мои очки
editor-their-points = Очки соперника
editor-crawford = Кроуфорд
editor-jacoby = Якоби
editor-beavers = С бивером
editor-koks = С коксом
editor-draws = С ничьей
editor-i-started = Первый ход был мой

editor-none-mine = Поставьте свои шашки.
editor-none-theirs = Выберите полосу «Соперника» над доской и поставьте его шашки.
editor-too-many-mine = У вас шашек: { $count }, а можно не больше 15.
editor-too-many-theirs = У соперника шашек: { $count }, а можно не больше 15.
editor-too-few-mine = У вас шашек: { $count }. Пока не все дома, нужно 15: добавьте на голову ({ $point }).
editor-too-few-theirs = У соперника шашек: { $count }. Пока не все дома, нужно 15: добавьте на голову ({ $point }).
editor-shut-in-mine = Ваш блок с { $first } по { $last } запирает все 15 шашек соперника. Так нельзя.
editor-shut-in-theirs = Блок соперника на его пунктах с { $first } по { $last } запирает все 15 ваших шашек. Так нельзя.
editor-bad-score = В матче до { $length } не бывает счёта { $mine }:{ $theirs }. Поправьте счёт или длину матча.

editor-send = Спросить бота
editor-copy = Скопировать
editor-copied = Скопировано: вставьте в чат с ботом
editor-not-copied = Не скопировалось: скопируйте выделенную строку сами
