hint = ጉድጓድ { $hole } ይሞክሩ።
hint-expected = { $seeds ->
        [0] በጥሩ አጨዋወት ሁለቱም ተቀራርበው እንደሚጨርሱ ይጠበቃል።
        [1] በጥሩ አጨዋወት { $name } በአንድ ዘር ገደማ በልጠው እንደሚጨርሱ ይጠበቃል።
       *[other] በጥሩ አጨዋወት { $name } በ{ $seeds } ዘሮች ገደማ በልጠው እንደሚጨርሱ ይጠበቃል።
    }
hint-certain = { $seeds ->
        [0] በምርጥ አጨዋወት ሁለቱም እኩል እንደሚጨርሱ እርግጥ ነው።
       *[other] በምርጥ አጨዋወት { $name } በ{ $seeds } ዘሮች በልጠው እንደሚጨርሱ እርግጥ ነው።
    }

reason-wins = ይህ እርምጃ ጨዋታውን ወዲያውኑ ያሸንፋል።
reason-wins-round = ይህ እርምጃ ዙሩን ወዲያውኑ ያሸንፋል።
reason-captures = ይህ እርምጃ { $seeds } ዘሮች ይበላል።
reason-gives = ጉድጓድ { $worse } ቢመረጥ ለ{ $other } { $seeds } ዘሮች ይሰጣል።
reason-allows = ጉድጓድ { $worse } ቢመረጥ { $other } ከጉድጓድ { $reply } ተጫውተው { $seeds } ዘሮች መብላት ይችላሉ።
reason-prepares = { $other } በጉድጓድ { $reply } ከመለሱ፣ ቀጥሎ የጉድጓድ { $hole } እርምጃ { $seeds } ዘሮች መብላት ይችላል።
reason-moves-again = ይህ እርምጃ ለ{ $name } ተጨማሪ ተራ ያስገኛል።
reason-keeps = { $seeds ->
        [1] ከጉድጓድ { $worse } ጋር ሲነጻጸር፣ ይህ እርምጃ ለ{ $name } አንድ ተጨማሪ የሚዘራ ዘር ያስቀራል።
       *[other] ከጉድጓድ { $worse } ጋር ሲነጻጸር፣ ይህ እርምጃ ለ{ $name } { $seeds } ተጨማሪ የሚዘሩ ዘሮች ያስቀራል።
    }
reason-later = { $seeds ->
        [1] ጉድጓድ { $worse } ቢመረጥ ጉዳቱ ትንሽ ይመስላል።
       *[other] ጉድጓድ { $worse } ቢመረጥ በኋላ ላይ { $seeds } ዘሮች ገደማ ያሳጣል።
    }
reason-all-alike = ሌሎቹ እርምጃዎችም እኩል ጥሩ ስለሚመስሉ የትኛውም ይሆናል።
reason-only-move = ያለው እርምጃ ይህ ብቻ ነው።

mistake = { $name } ከጉድጓድ { $hole } በመጫወታቸው { $seeds } ዘሮች ገደማ አጡ።
mistake-gives = ያ እርምጃ ለ{ $other } { $seeds } ዘሮች ይሰጣል።
mistake-allows = በዚያ እርምጃ ምክንያት { $other } ከጉድጓድ { $hole } ተጫውተው { $seeds } ዘሮች መብላት ይችላሉ።
mistake-missed-win = ሌላ እርምጃ ወዲያውኑ ያሸንፍ ነበር።
mistake-missed-capture = ሌላ እርምጃ { $seeds } ዘሮች ይበላ ነበር።
mistake-missed-plan = ሌላ እርምጃ በቀጣዩ ተራ ለመብላት ያመቻች ነበር።
mistake-missed-turn = ሌላ እርምጃ ለ{ $name } ተጨማሪ ተራ ያስገኝ ነበር።
mistake-sends-away = ሌላ እርምጃ ለ{ $name } የበለጠ የሚዘራ ዘር ያስቀር ነበር።
mistake-later = ጉዳቱ በቀላሉ አይታይም፤ የሚታወቀው ጨዋታው ሲገፋ ብቻ ነው።
mistake-better = ጉድጓድ { $hole } ይሻል ነበር።

second-try-best = { $seeds ->
        [1] አዎ! ይህ በጨዋታው ከተደረገው እርምጃ በአንድ ዘር ገደማ ይሻላል።
       *[other] አዎ! ይህ በጨዋታው ከተደረገው እርምጃ በ{ $seeds } ዘሮች ገደማ ይሻላል።
    }
second-try-much-better = ጥሩ! ይህ በጨዋታው ከተደረገው እርምጃ በ{ $seeds } ዘሮች ገደማ ይሻላል። ከዚህም የሚሻል አንድ እርምጃ አለ።
second-try-little-better = ይህ በጨዋታው ከተደረገው እርምጃ ትንሽ ይሻላል። ከዚህ የተሻለ ማግኘት ይችላሉ?
second-try-no-better = ይህ በጨዋታው ከተደረገው እርምጃ አይሻልም።
second-try-same = ይህ በጨዋታው የተደረገው እርምጃ ነው። ሌላ ጉድጓድ ይሞክሩ።

grade-capture-now = አሁኑኑ ይብሉ
grade-relay = ቅብብሉን ይከተሉ
grade-defend = ይከላከሉ
grade-two-moves = ሁለት እርምጃ ወደፊት
grade-three-moves = ሦስት እርምጃ ወደፊት
puzzle-capture = { $moves ->
        [1] በአንድ እርምጃ { $seeds } ዘሮች ይብሉ።
       *[other] { $other } ምንም ቢጫወቱ፣ በ{ $moves } እርምጃዎች ውስጥ { $seeds } ዘሮች ይብሉ።
    }
puzzle-defend = { $other } አሁንም ሆነ በቀጣዩ ተራ ምንም እንዳይበሉ አድርገው ይጫወቱ።
puzzle-clue-four = { $laps ->
        [1] ጉድጓድ { $hole } ውስጥ አራት የሚሞሉበትን መንገድ ይፈልጉ።
       *[other] ጉድጓድ { $hole } ውስጥ አራት የሚሞሉበትን መንገድ ይፈልጉ። ሙሉው እርምጃ { $laps } ጉዞዎች አሉት።
    }
puzzle-clue-prepare = አሁን የሚጫወቱት እርምጃ ምንም አይበላም። ዘሮችን በኋላ ሊበሏቸው በሚችሉበት ቦታ ያስቀምጣል።
puzzle-clue-defend = እያንዳንዱን እርምጃ በሐሳብዎ ይሞክሩ። ከዚያ { $other } ሊደርሱበት የሚችሉ ሦስት ዘር ያለው ጉድጓድ ይፈልጉ።
puzzle-too-few = { $seeds ->
        [0] ያ ለእርስዎ ምንም አያስገኝም።
       *[other] ያ ለእርስዎ { $seeds } ዘሮች ብቻ ያስገኛል።
    }
puzzle-refuted = { $other } በጉድጓድ { $hole } ይመልሱ ነበር።
puzzle-refuted-by-pass = { $other } ተራቸውን ያሳልፉ ነበር።
puzzle-at-most = { $seeds ->
        [0] ያኔ እርስዎ በተሰጡት እርምጃዎች ውስጥ ለመብላት እርግጠኛ መሆን አይችሉም።
       *[other] ያኔ እርስዎ በተሰጡት እርምጃዎች ውስጥ በእርግጠኝነት መብላት የሚችሉት { $seeds } ዘሮች ብቻ ነው።
    }
