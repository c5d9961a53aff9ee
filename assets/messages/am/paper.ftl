paper-title = { $game }፦ { $name } ከጉድጓድ { $hole } ይጫወታሉ
paper-position = አቀማመጥ፦ { $position }
paper-key = እያንዳንዱ ጉዞ የሚታየው ሲያበቃ ባለው መልኩ ነው። ዘሮቹ በሰረዝ መስመር ከተከበበው ጉድጓድ ተነስተው ቀስቱን ተከትለው በወፍራም መስመር ወደተከበበው ሄደዋል። ነጮቹ ዘሮች በዚያ ጉዞ የተዘሩ ናቸው፤ የኤክስ ምልክት ዘር የተበላበትን ያሳያል።
paper-to-move = ተራው የ{ $name } ነው።
paper-over = ጨዋታው አብቅቷል።
paper-starter = ከፋቹ { $name } ናቸው።
paper-owner = { $name } { $holes } ጉድጓዶች አሏቸው
paper-store = ጎተራ፦ { $seeds }
paper-before = ከእርምጃው በፊት
paper-lap = ጉዞ { $number } ከ{ $laps }
paper-result = ውጤት
paper-in-passing = { $fours ->
        [1] ጉድጓድ { $holes } የ{ $name } ስለሆነ እዚያ የሞላውን የመንገድ ላይ አራት እሳቸው ያገኛሉ።
       *[other] ጉድጓዶች { $holes } የ{ $name } ስለሆኑ እዚያ የሞሉትን የመንገድ ላይ አራቶች እሳቸው ያገኛሉ።
    }
paper-last-seed = ዘሪው { $name } ይበሏቸዋል።
paper-page = ገጽ { $page } ከ{ $pages }

paper-variation = [{ $number }] ሌላ አጨዋወት
paper-saved = «{ $file }» ተቀምጧል።
paper-missing = { $count ->
        [1] የአኒዎሊ ቅርጸ ቁምፊዎች ይህ ፊደል ስለሌላቸው በPDF ፋይሉ ውስጥ በቦታው ሳጥን ይታያል፦ { $letters }
       *[other] የአኒዎሊ ቅርጸ ቁምፊዎች እነዚህ ፊደሎች ስለሌሏቸው በPDF ፋይሉ ውስጥ በቦታቸው ሳጥኖች ይታያሉ፦ { $letters }
    }

paper-rules = የ«{ $game }» አጨዋወት
paper-rules-key = እያንዳንዱ ጥንድ ገበታ ከአንድ እርምጃ በፊትና በኋላ ያለውን ያሳያል። ዘሮች የሚነሱት በሰረዝ መስመር ከተከበበው ጉድጓድ ነው። ነጮቹ ዘሮች አሁን የተዘሩ ናቸው፤ የኤክስ ምልክት ዘር የተበላበትን ያሳያል።
paper-rules-ours = * የጨዋታው መግለጫዎች የዚህን ሕግ የተወሰነ ክፍል ሳይወስኑ ስለተዉት እኛ ወስነነዋል። እንዴት እንደሆነ የመተግበሪያው «ሕጎች» ገጽ ይገልጻል።
paper-gain = { $name } +{ $seeds }
paper-starters-gain = ከፋቹ { $name } +{ $seeds }

paper-store-of = የ{ $side } ጎተራ
paper-mat-start = { $total } ባቄላዎች ወይም ጠጠሮች ያስፈልጉዎታል። በየጉድጓዱ { $seeds } ያስቀምጡና ቀስቶቹን ተከትለው ይዝሩ።
paper-mat-join = ይህን ወረቀት በሰረዝ መስመሩ ላይ ቆርጠው ወይም አጥፈው፣ ቀስቶቹ እንዲገጣጠሙ ያንን ጠርዝ በሌላኛው ወረቀት የሰረዝ መስመር ላይ ያድርጉት።

paper-puzzles = የአኒዎሊ እንቆቅልሾች
paper-puzzles-how = ደቡብ መጀመሪያ መጫወት ያለበትን ጉድጓድ ፊደል ይጻፉ።
paper-set-how = እያንዳንዱን ጥያቄ በጉድጓድ ፊደል ይመልሱ።
paper-name = ስም፦
paper-answer = መልስ፦
paper-question = { $number }. { $question }
paper-answers = መልሶች፦ { $title }

paper-print-rules = ሕጎቹን አትም…
paper-print-position = ይህን አቀማመጥ አትም…
paper-print-move = ይህን እርምጃ በየጉዞው አትም…
paper-print-game = ይህን ጨዋታ አትም…

paper-file-rules = የአኒዎሊ ሕጎች
paper-file-board = የአኒዎሊ ገበታ
paper-file-worksheet = የአኒዎሊ የመልመጃ ወረቀት
paper-file-position = የአኒዎሊ አቀማመጥ
paper-file-move = የአኒዎሊ እርምጃ { $number }
