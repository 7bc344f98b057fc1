choice-question = Что вы имели в виду?
choice-line = { $number }. <code>{ $text }</code>
choice-not-yours = Этот вопрос задан другому участнику.
