choice-question = What did you mean?
choice-line = { $number }. <code>{ $text }</code>
choice-not-yours = This question is for somebody else.
