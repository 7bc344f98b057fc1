## Help on the command line

help-pipbot = Бот для коротких и длинных нард в Телеграме и ВКонтакте. Без команды запускает бота; настройки берёт из окружения или .env
help-pips = Пипы, кто впереди и формулы гонки
help-cube = Шансы и решение по кубу
help-count = Как сосчитать позицию в уме
help-move = Все ходы, начиная с лучшего
help-block = Потери пипов за блоком
help-board = Картинка доски: PNG или SVG, по расширению файла
help-chat = Тот же разговор, что в мессенджере, но в терминале
help-check = Проверить настройки, базу, связь и токен
help-backup = Скопировать базу; бота можно не останавливать
help-editor = Записать страницу редактора доски
help-query = Позиция, например «старт зары 52». Без неё позиции читаются по одной в строке со стандартного ввода
help-understand = Показать, как бот понимает сообщение
help-misread = Вывести непонятые сообщения, которые прислали игроки
help-message = Текст сообщения
help-last = Позиция, после которой оно написано
help-trace = Показать, какое правило прочло какие слова
help-json = По одному объекту JSON в строке
help-depth = На сколько бросков смотреть вперёд, от 0 до 4. По умолчанию — как в чате
help-rollout = Доиграть позицию много раз и показать погрешность. Занимает несколько секунд
help-method = cluster, direct, zones, quadrants или cancel
help-output = Куда записать
help-home-left = Рисовать дом слева
help-file = Новый файл или папка. По умолчанию — файл с датой в текущей папке
help-lang = Язык ответов

## Settings

no-token = Не задан TELOXIDE_TOKEN или PIPBOT_VK_TOKEN. Получите токен у @BotFather или ключ в управлении сообществом ВКонтакте и впишите его в .env (образец — .env.example). Без токена работает «pipbot chat».
no-token-so-chat = Не задан TELOXIDE_TOKEN или PIPBOT_VK_TOKEN, поэтому открываю разговор в терминале.
bad-setting = Неверная настройка { $name }: нужен { $name ->
        [TELOXIDE_TOKEN] токен от @BotFather целиком: цифры, двоеточие и ключ
        [PIPBOT_VK_TOKEN] ключ доступа сообщества целиком, без адреса и пробелов
        [TELOXIDE_PROXY] адрес вида socks5h://хост:порт или http://хост:порт
        [PIPBOT_TIMEOUT] срок в секундах, от 2 до 600
        [PIPBOT_ALLOWED_CHATS] список номеров чатов через запятую; у номеров ВКонтакте впереди «vk:»
        [PIPBOT_LANG] код языка: ru или en
        [PIPBOT_SEND_LIMITS] один из вариантов: on или off
        [PIPBOT_WEBHOOK_SECRET] секрет до 256 знаков из латинских букв, цифр, «_» и «-»
        [PIPBOT_WEBHOOK_LISTEN] адрес с портом, например 127.0.0.1:8080
        [PIPBOT_WEB_LISTEN] адрес с портом, например 127.0.0.1:8081
        [PIPBOT_WEB_URL] полный адрес без «?», «#» и пароля, например https://example.org/app/
        [PIPBOT_VK_API_URL] полный адрес, с http:// или https://
        [TELOXIDE_API_URL] полный адрес, с http:// или https://
       *[other] полный адрес, с https://
    }.
bad-authorities = Неверная настройка { $name }: нужен файл сертификатов PEM, а { $path } не подходит ({ $why }). Исправьте путь или уберите настройку.
no-certificates = в нём нет сертификата в формате PEM
cannot-read-env = Не могу прочесть { $path }: { $why }
token-rejected = Телеграм не принял токен. Сверьте TELOXIDE_TOKEN с тем, что выдаёт @BotFather по команде /token.
telegram-unreachable = Нет связи с Телеграмом ({ $why }). Проверьте сеть; если он закрыт, задайте TELOXIDE_PROXY или TELOXIDE_API_URL.
no-answer = ответа не дождались
telegram-refuses = Телеграм отказал: { $why }
cannot-listen = Не могу слушать { $address }: { $why }. Задайте другой адрес в PIPBOT_WEBHOOK_LISTEN.
cannot-start = Не могу запуститься: { $why }

## Files

cannot-write = Не могу записать { $path }: { $why }
cannot-read-input = Не могу прочесть ввод: { $why }
picture-ending = Имя { $path } должно оканчиваться на .png или .svg.
one-picture = В файл помещается одна доска; записана первая.
database-unwritable = Не могу писать в базу { $path } ({ $why }). Проверьте, что папка есть и доступна для записи, или задайте другой путь в PIPBOT_DB.
database-disk-full = Для { $path } не хватает места на диске. Освободите его; данные целы.
database-damaged = База { $path } повреждена ({ $why }). Файл не тронут: отложите его и верните копию, сделанную «pipbot backup».
database-foreign = { $path } — база другой программы. Файл не тронут; задайте другой путь в PIPBOT_DB.
database-newer = База { $path } записана более новой версией pipbot (формат { $version }). Файл не тронут; обновите программу.
database-empty = База { $path } пуста. Если в ней были данные, остановите бота и верните копию, сделанную «pipbot backup»; если не было, удалите файл.
database-in-use = С базой { $path } уже работает другая копия бота. Сначала остановите её или задайте другой путь в PIPBOT_DB.
backup-no-database = Базы { $path } нет. Запустите из папки бота или задайте PIPBOT_DB.
backup-done = Копия записана в { $path }

## pipbot check

check-line = { $ok ->
        [yes] ✓
       *[no] ✗
    } { $text }
check-settings = Настройки в порядке{ $has_file ->
        [yes] {" "}({ $path })
       *[no] {""}
    }.
check-database = База { $path } цела и доступна для записи.
check-new-database = Базы { $path } не было, создана новая. Если данные бота лежат в другом месте, задайте PIPBOT_DB.
check-telegram = Телеграм отвечает, токен принят: @{ $name }

## pipbot chat

terminal-greeting = Напишите позицию, например «старт зары 52», или /start. Кнопки нажимаются по номеру: #1. Чтобы прислать файл, напишите путь к нему. Выход — Ctrl+D.
terminal-no-button = Кнопки с таким номером под последним сообщением нет.
terminal-player = Вы
