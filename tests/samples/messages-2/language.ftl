### The language itself. Begin with this file.

# The name of your language, written in it. It stands in the list of languages.
language-name = English
# Shown beside the language's name, for anything that readers should know, such as that nobody has
# checked it yet. It may stay as it is, which shows nothing.
language-note = {""}
# What stands between the things in a list. The space is inside the quotation marks.
list-separator = {", "}
# A value after its name, as in “Game: Ba-awa”.
labelled = { $label }: { $value }
settings-language = Language
notice-broken-message = The translation has a broken message, in line { $line } of { $file }. Settings says what is wrong with it.
