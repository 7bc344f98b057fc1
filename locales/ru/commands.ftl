## The commands that have no line in the help. A button that offers one of them still needs a label.

command-editor = Расставить позицию
command-export = Выгрузить результаты
command-intro = Что я умею
command-about = Кто такой этот бот
command-mistakes = Ошибки в матче
command-rework = Отработать ошибки
command-start = С чего начать
command-stop = Остановить
command-unremind = Не напоминать
