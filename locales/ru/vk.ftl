## More buttons than a message holds

key-next-screen = { $is_last ->
        [yes] ◂ В начало ({ $number }/{ $all })
       *[no] Ещё ({ $number }/{ $all }) ▸
    }
key-all-series = ◂ Другие

## Where the bot cannot see a group's admins unless it is one

admins-unseen = Это может только админ чата. Админов я вижу, только если админом назначили и меня.

## Where a command is mere text

start-menu = Главные команды — на кнопках под полем ввода. Остальные: /help
start-group-by-mention =
    <b>Считаю пипы и советую по кубу</b> в коротких и длинных нардах.

    Начинайте сообщение с упоминания:
    @{ $bot } 92 100 — спросить о позиции
    @{ $bot } /quiz — задача на пять минут
    @{ $bot } /daily 19:00 — задача каждый день (включает админ)
    @{ $bot } /quiz 10 — серия задач на вечер (тоже админ)

    Назначьте меня админом чата: тогда я увижу, кто здесь админ, и услышу команды без упоминания. В остальное время я молчу.

## For the operator

vk-token-rejected = ВКонтакте не принял ключ. В PIPBOT_VK_TOKEN нужен ключ доступа сообщества: «Управление» → «Работа с API» → «Ключи доступа».
vk-unreachable = Нет связи с ВКонтакте ({ $why }). Проверьте сеть и PIPBOT_VK_API_URL.
vk-refuses = ВКонтакте отказал: { $why }
check-vk = ВКонтакте отвечает, ключ принят: @{ $name }
check-vk-ready = Права ключа и Long Poll в порядке. «Сообщения» и «Возможности ботов» отсюда не видны: проверьте в управлении сообществом, что они включены.
check-vk-right = У ключа нет доступа { $right ->
        [manage] к управлению сообществом
        [messages] к сообщениям
        [photos] к фотографиям
       *[docs] к документам
    }. Создайте новый ключ с этим правом: «Работа с API» → «Ключи доступа».
check-vk-long-poll = Long Poll выключен. Включите его: «Работа с API» → «Long Poll API».
check-vk-version = Версия Long Poll ({ $version }) слишком старая. Выберите { $wanted }: «Работа с API» → «Long Poll API».
check-vk-event = Не включено событие «{ $event ->
        [message_new] Входящее сообщение
        [message_edit] Редактирование сообщения
        [message_event] Действие с сообщением
        [message_allow] Разрешение на получение
       *[message_deny] Запрет на получение
    }» ({ $event }). Отметьте его: «Long Poll API» → «Типы событий».
