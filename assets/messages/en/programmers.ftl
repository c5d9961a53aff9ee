### Only programmers and translators meet these messages. They need no translation.

## Checking a translation

language-unknown = There is no language “{ $code }”. These are here: { $known }.
language-empty = No messages were found in { $folder }. They belong in files whose names end in .ftl.
language-missing = Missing from { $file } ({ $count }):
language-done = { $done } of { $total } messages are translated.
language-faults = { $count ->
        [one] The translation has one fault.
       *[other] The translation has { $count } faults.
    }
translation-unreadable = The file cannot be read: { $cause }
translation-too-long = This is far longer than a translation needs to be.
translation-not-unicode = These letters cannot be read. Save the file as UTF-8.
translation-syntax = This cannot be read as a message. Compare its = sign, its brackets and the spaces that begin its lines with the English.
translation-unknown = “{ $id }” is unknown: English has no message of that name.
translation-twice = “{ $id }” is there twice.
translation-no-variables = { $variable } is unknown: the English message has no variables.
translation-unknown-variable = { $variable } is unknown. The English message has these variables: { $known }.
translation-missing-variable = The variable { $variable } has been left out.
translation-unknown-choice = The choice [{ $choice }] is unknown. Words in square brackets stay in English.
translation-missing-choice = The choice [{ $choice }] has been left out.
translation-unknown-name = “{ $name }” means nothing between curly brackets. A variable begins with $.
