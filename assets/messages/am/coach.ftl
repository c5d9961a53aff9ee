hint = ጉድጓድ { $hole } ይሞክሩ።
hint-alike = { $count ->
        [1] ጉድጓድ { $hole } ከሞላ ጎደል እኩል ጥሩ ነው።
       *[other] ሌሎች { $count } ጉድጓዶችም ከሞላ ጎደል እኩል ጥሩ ናቸው።
    }
hint-expected = { $seeds ->
        [0] በጥሩ አጨዋወት ሁለቱም ተቀራርበው እንደሚጨርሱ ይጠበቃል።
        [1] በጥሩ አጨዋወት { $name } በአንድ ዘር ገደማ በልጠው እንደሚጨርሱ ይጠበቃል።
       *[other] በጥሩ አጨዋወት { $name } በ{ $seeds } ዘሮች ገደማ በልጠው እንደሚጨርሱ ይጠበቃል።
    }

line-played = { $name } ከ{ $hole } ተጫወቱ።
line-played-you = እርስዎ ከ{ $hole } ተጫወቱ።
line-better = { $hole } ይሻል ነበር።
line-outcome = { $more ->
        [0] በዚያ እርምጃ { $counts }።
        [1] እርምጃ { $holes } ከተከተለ፣ { $counts }።
       *[other] እርምጃዎች { $holes } ከተከተሉ፣ { $counts }።
    }
line-counts = { $first }፤ { $second }
line-count = { $name } { $seeds } ያገኛሉ
line-count-you = እርስዎ { $seeds } ያገኛሉ
line-so-far = { $holes } በመታየት ላይ። እስካሁን { $counts }።
line-watch = { $hole } አሳይ

study-better-exists = ሌላ እርምጃ ይሻል ነበር።
study-question = ከ{ $hole } የተሻለ እርምጃ ማግኘት ይችላሉ?
study-how = በገበታው ላይ ይጫወቱት። ዋናው ጨዋታ እንዳለ ይቆያል።
retry-best = አዎ፣ { $hole } ጠንካራ እርምጃ ነው!
retry-much-better = ጥሩ፣ { $hole } በጣም ይሻላል!
retry-little-better = { $hole } የሚሻለው በትንሹ ብቻ ነው።
retry-no-better = { $hole } አይሻልም።
retry-same = { $hole } በጨዋታው የተደረገው እርምጃ ነው።

moves-close = እርምጃዎቹን ዝጋ
moves-mistake = ስህተት
review-no-mistakes = አሰልጣኙ የሚያሳየው ስህተት አላገኘም።

tag-played = የተደረገው
tag-better = የተሻለው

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
