## The app's frame

page-tab-play = Игра
page-tab-board = Позиция
page-tab-reviews = Разборы
page-close = Закрыть
page-offline = Нет связи. Подключаюсь заново…
page-signed-out = Эта ссылка уже использована или устарела. Отправьте боту /app, и он даст новую.
page-failed = Не получилось. Обновите страницу и попробуйте ещё раз.
page-pips = пипы { $value }

## Matches

page-your-matches = Ваши матчи
page-your-turn = ваш ход
page-their-turn = ход соперника
page-over = окончен
page-play-the-bot = Новая игра с ботом
page-length = Сколько играем
page-one-game = одна партия
page-match-to = матч до { $length }
page-level = Уровень бота
page-level-beginner = новичок
page-level-amateur = любитель
page-level-expert = эксперт
page-level-master = мастер
page-with-cube = С кубом
page-start = Играть
page-duel-note = Чтобы сыграть с человеком, отправьте в чат /duel. Матч появится здесь.
page-replace-question = У вас не доигран матч с ботом. Если начать новый, он будет сдан.
page-replace = Сдать и начать новый

## A match

page-how-to-move = Нажмите на шашку или перетащите её. Нажатие на зары меняет их порядок.
page-enter-first = Сначала введите шашку с бара.
page-cannot-move = Эта шашка сейчас не ходит. Выберите одну из обведённых.
page-done = Готово
page-roll = Бросить зары
page-double = Дабл
page-take = Беру
page-pass = Пас
page-beaver = Бивер
page-hint = Подсказка
page-why = Почему?
page-keep = Оставить
page-roll-anyway = Бросить
page-redo = Изменить
page-count-question = Сосчитайте пипы
page-skip = Пропустить
page-go-on = Дальше
page-waiting = Ходит { $name }…
page-claim = Соперник молчит: засчитать победу
page-next-game = Следующая партия
page-rematch = Реванш
page-review-match = Разбор
page-menu = Меню
page-take-back = Вернуть ход
page-finish = Закончить гонку
page-explore = Изучить позицию
page-check-dice = Проверить зары
page-resign = Сдать партию
page-resign-question = Сдать партию? Соперник получит очков: { $count }.
page-concede = Сдать матч
page-concede-question = Сдать весь матч? Он будет засчитан как поражение.
page-new-match = Другой матч
page-aid-tutor = Тренер
page-aid-pauses = Паузы для счёта
page-aid-roll = Автобросок

## Exploring a position

page-thinking = Считаю…
page-chances = Ваши шансы { $value } · марс { $mine } · марс вам { $theirs }
page-stakes = Счёт матча и правила
page-no-double = Без дабла
page-double-take = Дабл, тейк
page-double-pass = Дабл, пас
page-send = Отправить в чат
page-sent = Позиция отправлена в чат с ботом.
page-play-on = Доиграть с ботом
page-play-on-note = Игра пойдёт с этой позиции. Вы играете за сторону внизу доски.
page-you = Вы
page-opponent = Соперник
page-try = Свой ход
page-try-play = Сделайте ход, и я его оценю.
page-try-cube = Удваивать или нет?
page-try-answer = Брать куб или пасовать?
page-check = Оценить
page-again = Ещё раз
page-show-best = Лучший
page-best = Верно
page-fine = Неточность: −{ $value }
page-error = Ошибка: −{ $value }
page-blunder = Грубая ошибка: −{ $value }

## Reviews

page-reviewing = Разбираю игру…
page-reviews-note = Здесь появляются разборы ваших матчей. Доиграйте матч и нажмите «Разбор» или пришлите боту файл матча.
page-ratings = PR { $mine } и { $theirs }
page-figures = PR { $mine } и { $theirs }: подробнее
page-mistakes = Ошибки, от самых дорогих
page-no-mistakes = Ошибок не нашлось.
page-both = Оба
page-from-start = Смотреть с первого хода
page-chart-chances = { $name }: шансы в матче. Нажатие открывает ход.
page-chart-points = { $name }: ожидаемые очки. Нажатие открывает ход.
page-turn = Партия { $first }, ход { $last }: { $name }
page-roll-and-play = { $first }-{ $last }: { $name }
page-game = Партия { $value }, счёт { $mine }:{ $theirs }
page-earlier = Предыдущий ход
page-later = Следующий ход
page-earlier-mistake = ‹ ошибка
page-later-mistake = ошибка ›
page-follow = Чьи ошибки листать
page-summary = Итоги
page-to-board = Изучить
page-retry = Переиграть
