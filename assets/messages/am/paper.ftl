paper-title = { $game }፦ { $name } ከጉድጓድ { $hole } ይጫወታሉ
paper-position = አቀማመጥ፦ { $position }
paper-key-to-laps = እያንዳንዱ ጉዞ የሚታየው ሲያበቃ ባለው መልኩ ነው። ዘሮቹ በሰረዝ መስመር ከተከበበው ጉድጓድ ተነስተው ቀስቱን ተከትለው በወፍራም መስመር ወደተከበበው ሄደዋል። ነጮቹ ዘሮች በዚያ ጉዞ የተዘሩ ናቸው፤ «+4» የሚለው ምልክት ዘር የተበላበትን ቦታ ያሳያል።
paper-to-move = ተራው የ{ $name } ነው።
paper-over = ጨዋታው አብቅቷል።
paper-starter = ከፋቹ { $name } ናቸው።
paper-owner = { $name } { $holes } ጉድጓዶች አሏቸው
paper-store = ጎተራ፦ { $seeds }
paper-before = ከእርምጃው በፊት
paper-result = ውጤት
paper-in-passing = { $fours ->
        [1] ጉድጓድ { $holes } የ{ $name } ስለሆነ እዚያ የሞላውን የመንገድ ላይ አራት እሳቸው ያገኛሉ።
       *[other] ጉድጓዶች { $holes } የ{ $name } ስለሆኑ እዚያ የሞሉትን የመንገድ ላይ አራቶች እሳቸው ያገኛሉ።
    }
paper-last-seed = ዘሪው { $name } ይበሏቸዋል።
paper-page = ገጽ { $page } ከ{ $pages }

paper-variation = [{ $number }] ሌላ አጨዋወት
paper-missing = { $count ->
        [1] የአኒዎሊ ቅርጸ ቁምፊዎች ይህ ፊደል ስለሌላቸው በPDF ፋይሉ ውስጥ በቦታው ሳጥን ይታያል፦ { $letters }
       *[other] የአኒዎሊ ቅርጸ ቁምፊዎች እነዚህ ፊደሎች ስለሌሏቸው በPDF ፋይሉ ውስጥ በቦታቸው ሳጥኖች ይታያሉ፦ { $letters }
    }

paper-rules = የ«{ $game }» አጨዋወት
sheet-start = በየጉድጓዱ { $seeds } ዘሮች ያስቀምጡ። በእርስዎ በኩል ያለው ረድፍ የእርስዎ ነው። በየተራ እየተጫወቱ የበለጠ ዘር ለመብላት ይሞክሩ። መጀመሪያ የሚጫወቱት ከፋች ይባላሉ። { $passing ->
        [true] የሚዘሩት ዘር ከሌለዎት ተራዎ ያልፋል።
       *[false] {""}
    }
sheet-sowing = ከጉድጓዶችዎ በአንዱ ያሉትን ዘሮች ሁሉ ያንሱ። ቀስቶቹን ተከትለው በቀጣዮቹ ጉድጓዶች አንድ አንድ ይጣሉ። በሥዕሎቹ ላይ የተዘሩት ዘሮች ነጭ ናቸው።
sheet-relay = የመጨረሻው ዘርዎ ሌሎች ዘሮች ላይ አርፎ አራት ካልሞላ፣ ሁሉንም አንስተው እንደገና ይዝሩ።
sheet-last-seed-four = { $fours ->
        [owner] የመጨረሻው ዘርዎ አራት ከሞላ የጉድጓዱ ባለቤት ይወስዷቸዋል።
       *[other] የመጨረሻው ዘርዎ በየትኛውም ረድፍ አራት ከሞላ እርስዎ ይወስዷቸዋል።
    } { $again ->
        [yes] ከዚያ ተጨማሪ ተራ ያገኛሉ።
       *[no] ተራዎ ያበቃል።
    }
sheet-four-in-passing = { $fours ->
        [mover] ገና በእጅዎ ዘር እያለ አንድ ዘር አራት ከሞላ አራቱን እርስዎ ይወስዳሉ። መዝራት ይቀጥሉ።
       *[other] ገና በእጅዎ ዘር እያለ አንድ ዘር አራት ከሞላ አራቱን የጉድጓዱ ባለቤት ይወስዳሉ። መዝራት ይቀጥሉ።
    }
sheet-gain = { $yours ->
        [true] እርስዎ 4 ይወስዳሉ
       *[false] ሌላኛው ተጫዋች 4 ይወስዳሉ
    }
sheet-rare = አልፎ አልፎ የሚያጋጥሙ

paper-mat-start = { $total } ባቄላዎች ወይም ጠጠሮች ያስፈልጉዎታል። በየጉድጓዱ { $seeds } ያስቀምጡና ቀስቶቹን ተከትለው ይዝሩ።
paper-mat-join = ይህን ወረቀት በሰረዝ መስመሩ ላይ ቆርጠው ወይም አጥፈው፣ ቀስቶቹ እንዲገጣጠሙ ያንን ጠርዝ በሌላኛው ወረቀት የሰረዝ መስመር ላይ ያድርጉት።

paper-puzzles = የአኒዎሊ እንቆቅልሾች
paper-puzzles-how = ደቡብ መጀመሪያ መጫወት ያለበትን ጉድጓድ ፊደል ይጻፉ።
paper-set-how = እያንዳንዱን ጥያቄ በጉድጓድ ፊደል ይመልሱ።
paper-name = ስም፦
paper-answer = መልስ፦
paper-question = { $number }. { $question }
paper-answers = መልሶች፦ { $title }

print-open = አትም…
teach-print = አትም
print-save = ለማተም አስቀምጥ…
print-how = ይህ የPDF ፋይል ያስቀምጣል። «fit to page» ሳይመርጡ በ100% ያትሙት።
teach-print-rules = ሕጎቹ
teach-print-board = ገበታ
print-set = የመልመጃ ወረቀት
print-position = ይህ አቀማመጥ
print-move = ይህ እርምጃ
print-game = ይህ ጨዋታ
print-amount = ብዛት
print-one-page = አንድ ገጽ
print-whole-grade = ሙሉ ደረጃው
print-all = ሁሉም ደረጃዎች
print-grade = የክብደት ደረጃ
print-answers = መልሶቹን በተለየ ገጽ ጨምር
print-paper = ወረቀት
print-letter = Letter
print-preview = የመጀመሪያው ገጽ ቅድመ እይታ

paper-file-move = የአኒዎሊ እርምጃ { $number }
