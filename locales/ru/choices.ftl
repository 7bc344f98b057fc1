choice-question = Что вы имели в виду?
choice-denied = Хорошо, ничего не делаю.
choice-denied-or = Хорошо, ничего не делаю. Если я не так понял и это всё-таки нужно, нажмите кнопку.
choice-line = { $number }. <code>{ $text }</code>
choice-not-yours = Этот вопрос задан другому участнику.
choice-command = { $number }. <code>{ $text }</code> — { $what }
numbers-unused = Не учёл в сообщении: { $numbers }.
key-game-short = Сыграть
courtesy-who = Я бот для игроков в короткие и длинные нарды. Пришлите позицию или фото доски — посчитаю пипы, подскажу ход и решение по кубу. А можем и сыграть: /game.

## Handing a misread message to the operator

key-hand-over = Бот не понял? Отправить автору
handed-over = Спасибо! Передал это сообщение автору бота, чтобы он меня научил. /forget сотрёт и его.
hand-over-gone = Отправить сообщение может только тот, кто его написал, и только вскоре после ответа. Напишите его ещё раз.
