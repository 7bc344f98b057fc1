## Here $who is the blocked side.

blocked-loses = { $who ->
        [me] вы теряете
       *[them] соперник теряет
    }
block-line = За блоком { blocked-loses } { $loss } пипов броска.
block-line-later = Блок стоит, но у { $who ->
        [me] вас
       *[them] соперника
    } пока есть свободные ходы.
block-line-short = Из-за закрытых пунктов { blocked-loses } { $loss } пипов броска.
block-none = <b>Блока нет</b>: никто всерьёз не заперт. Сторона на ходу может сыграть { $usable } из 294 пипов, которые есть в 36 бросках.
block-title =
    <b>Сейчас { blocked-loses } { $loss } пипов</b>
    Из 294 пипов в 36 бросках играется { $usable }.
block-map-title = Играется { $usable } из 294 пипов
block-map-of = из { $pips }
block-map-legend = На картинке — сколько пипов играется на каждом броске.
block-race = Гонка в бросках: у запертого { $own } + { $lost } потерянных = { $total }, у блокирующего { $blocker }.
block-chances = Шансы блокирующего: <b>{ $engine }</b> по оценке движка. По счёту бросков, как в справочнике Ахундова, — { $count }{ $differ ->
        [yes] : такой счёт видит не всё, верьте движку
       *[no] {""}
    }.
block-advice-open = • Блокирующему первым открывать свой пункт { $point }{ $rearmost ->
        [yes] , самый задний
       *[no] {""}
    }: он даёт меньше всего ходов. Эту шашку вести в дом и лишь потом открывать следующий.
block-advice-leave = • Без { $open } { $open ->
        [one] пункта
       *[other] пунктов
    } блок почти не держит: тогда пора домой.
block-advice-stacks = • Запертому лучше ждать { $stacks ->
        [1] в одной стопке
        [2] в двух стопках
       *[3] в трёх стопках
    }: пипы { $pips }, потери меньше на { $saves } броска, шансы { $wins }.
block-advice-past = • Ещё одна шашка за блоком даёт запертому { $rolls } броска.
block-advice-nearer = • Тот же блок на пункт ближе к голове дал бы блокирующему ещё { $rolls } броска.

block-openings = <b>Если открыть один пункт</b> (в нумерации блокирующего)
block-openings-head = Пункт | играется | потеря
block-turns = <b>Потери по ходам</b>, пока блок разбирают с тыла
block-turns-head = Ход | открыто | потеря | бросков
block-changes = <b>Что изменило бы дело</b>
block-changes-head = Вариант | пипы | броски | шансы
block-changes-legend = Пипы — добавка к счёту запертого, броски — его потери, шансы — блокирующего, по оценке движка.
block-as-is = Как сейчас
block-stacks = { $stacks } { $stacks ->
        [one] стопка
       *[other] стопки
    }
block-one-past = Шашка прошла
block-nearer = Блок ближе
block-farther = Блок дальше
