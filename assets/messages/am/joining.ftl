classes-title = ክፍሎች
classes-about = ክፍሉን ወደ ላፕቶፖቹ ወስደው ይመልሱ፣ ወይም ወደ ሌላ ክፍል ይቀይሩ።
classes-in-use = በዚህ ኮምፒውተር ያለው ክፍል
classes-name = የክፍሉ ስም
classes-nameless = ስም የሌለው ክፍል
classes-name-first = መጀመሪያ ለክፍሉ ስም ይስጡ።
classes-pupils = { $pupils ->
        [1] { $pupils } ተማሪ
       *[other] { $pupils } ተማሪዎች
    }
classes-holds = ፋይሉ { $pupils } ተማሪዎችን፣ ውጤቶቻቸውን እና { $sets } የመልመጃ ስብስቦችን ይይዛል።
classes-how = በፍላሽ ላይ አስቀምጠው በእያንዳንዱ ላፕቶፕ ይክፈቱት። ከትምህርቱ በኋላ ከእያንዳንዱ ላፕቶፕ በዚያው ፋይል ላይ ያስቀምጡት፤ ከዚያ ፋይሉን እዚህ ይክፈቱ።
classes-save = ክፍሉን አስቀምጥ
classes-pupil-back = የተወገደን ተማሪ ወደ ክፍሉ መልስ
classes-pupil-is-back = { $name } ወደ ክፍሉ ተመልሰዋል።
classes-kept = በማህደር ያሉ
classes-none-kept = ወደ ማህደር ያዛወሩት ክፍል እስኪመልሱት ድረስ ከነውጤቶቹ እዚህ ይቆያል።
classes-bring-back = ከማህደር መልስ
classes-is-put-away = «{ $name }» ወደ ማህደር ተዛውሯል።
classes-now-in-use = ክፍሉ አሁን «{ $name }» ነው።
classes-other-in-file = የሌላ ክፍል ውጤቶችን ይዟል። ለፋይሉ ሌላ ስም ይምረጡ።
classes-progress-full = የ{ $most } MB ገደቡ ላይ ደርሷል። ቦታ ለማስለቀቅ «ለመምህራን» ውስጥ «ክፍሎች» ገብተው «ክፍሉን ወደ ማህደር አዛውር» ይምረጡ።

join-other-title = ይህ ሌላ ክፍል ነው
join-other-how = ክፍል ከቀየሩ በዚህ ኮምፒውተር ያለው ክፍል ከነውጤቶቹ ወደ ማህደር ይዛወራል። «ክፍሎች» ውስጥ ሊመልሱት ይችላሉ።
join-change-to = ወደ «{ $name }» ቀይር
join-as-another = እንደ ሌላ ክፍል ክፈት
join-same-class = ሁለቱ አንድ ክፍል ናቸው

join-title = ይህን ፋይል ማዋሃድ
join-title-named = የ«{ $name }» ፋይል ማዋሃድ
join-finish = አዋህድ
join-no-class = ይህ ፋይል የየትኛው ክፍል እንደሆነ አይገልጽም።
join-before-saving = የሚያስቀምጡበት ፋይል በሌላ ኮምፒውተር የተሠራ ሥራ ይዟል። ያዋህዱት፤ ክፍሉም ከሁለቱም ሥራ ጋር ይቀመጣል።
join-would-bring = የሚያመጣው፦ { $changes }።
join-new-pupils = እዚህ አዲስ የሆኑ፦ { $names }
join-outsiders = በዚህ ኮምፒውተር ብቻ ያሉ፦ { $names }። እነሱም ወደ «{ $name }» ይገባሉ። ከእነሱ አንዱ በፋይሉ ውስጥ በሌላ ስም ካለ፣ ሁለቱን ለማዋሃድ «ተማሪዎች» ውስጥ ስሙን ይቀይሩ።
join-set-how = የከፈቱት ቅጂ የተለየ ነው። ለእያንዳንዱ ልዩነት የሚፈልጉትን አማራጭ ጠቅ ያድርጉ።
join-use-chosen = ምልክት የተደረገበትን ተጠቀም
join-open = { $questions ->
        [0] ሁሉም ጥያቄዎች ተመልሰዋል
        [1] የሚመለስ { $questions } ጥያቄ
       *[other] የሚመለሱ { $questions } ጥያቄዎች
    }
join-answer-first = መጀመሪያ እያንዳንዱን ጥያቄ ይመልሱ።
join-ask-same-child = ሁለቱ { $name } አንድ ተማሪ ናቸው? የተፈቱ ተግባሮች፦ በዚህ ኮምፒውተር { $here }፣ በፋይሉ { $there }።
join-same-child = ያው ልጅ
join-another-child = ሌላ ልጅ
join-all-same = ሁሉም እነዚያው ልጆች ናቸው
join-all-different = ሁሉም ሌሎች ልጆች ናቸው
join-ask-name = የዚህ ተማሪ ስም በሁለቱም ኮምፒውተሮች ተቀይሯል። ትክክለኛው ስም የትኛው ነው?
join-ask-class-name = ክፍሉ ሁለት ስሞች አሉት። ትክክለኛው የትኛው ነው?
join-ask-removed-there = «{ $name }» በሌላ ኮምፒውተር ላይ ተወግዷል።
join-ask-removed-here = «{ $name }» በዚህ ኮምፒውተር ላይ ተወግዷል፤ በፋይሉ ውስጥ ግን አዲስ ውጤቶች አሉት።
join-keep = አቆይ
join-remove = አስወግድ
join-ask-title = የ«{ $title }» ርዕስ የትኛው ይሁን?
join-ask-order = የ«{ $title }» ተግባሮች ቅደም ተከተል የትኛው ይሁን?
join-ask-task = ለ«{ $title }» ተግባር { $number } ትክክለኛው የትኛው ነው?
join-ask-keep-task = የ«{ $title }» ተግባር { $number } በፋይሉ ውስጥ የለም። ይቆይ?
join-ask-add-task = ፋይሉ ለ«{ $title }» ተጨማሪ ተግባር አለው። ይጨመር?
join-ours-is-newer = በዚህ ኮምፒውተር ያለው ይበልጥ አዲስ ነው።
join-ours = በዚህ ኮምፒውተር
join-theirs = በፋይሉ
join-all-ours = ሁሉም በዚህ ኮምፒውተር እንዳለው
join-all-theirs = ሁሉም በፋይሉ እንዳለው
join-no-such-task = ያለዚህ ተግባር
join-answers-clicked = ጠቅ የሚደረገው ጉድጓድ፦ { $holes }

join-brought = ፋይሉ ያመጣው፦ { $changes }።
join-undo = መጨረሻ የተከፈተውን ፋይል ቀልብስ
join-nothing-new = ፋይሉ ምንም አዲስ ነገር የለውም።
join-count-new-pupils = { $count ->
        [1] { $count } አዲስ ተማሪ
       *[other] { $count } አዲስ ተማሪዎች
    }
join-count-renamed = { $count ->
        [1] { $count } የተቀየረ ስም
       *[other] { $count } የተቀየሩ ስሞች
    }
join-count-joined = { $count ->
        [1] ከሌላ ጋር የተዋሃደ { $count } ተማሪ
       *[other] ከሌሎች ጋር የተዋሃዱ { $count } ተማሪዎች
    }
join-count-removed-pupils = { $count ->
        [1] የ{ $count } ተማሪ መወገድ
       *[other] የ{ $count } ተማሪዎች መወገድ
    }
join-count-results = { $count ->
        [1] { $count } ውጤት
       *[other] { $count } ውጤቶች
    }
join-count-new-sets = { $count ->
        [1] { $count } አዲስ ስብስብ
       *[other] { $count } አዲስ ስብስቦች
    }
join-count-changed-sets = { $count ->
        [1] በ{ $count } ስብስብ ላይ የተደረጉ ለውጦች
       *[other] በ{ $count } ስብስቦች ላይ የተደረጉ ለውጦች
    }
join-count-removed-sets = { $count ->
        [1] የ{ $count } ስብስብ መወገድ
       *[other] የ{ $count } ስብስቦች መወገድ
    }
join-renamed = ለ«{ $from }» አዲስ ስም «{ $to }»
join-class-renamed = የክፍሉ ስም

join-stale-marks = { $marks ->
        [1] { $marks } ውጤት የተመዘገበው መልሱ ሌላ በነበረበት ጊዜ ስለሆነ አይቆጠርም።
       *[other] { $marks } ውጤቶች የተመዘገቡት መልሱ ሌላ በነበረበት ጊዜ ስለሆነ አይቆጠሩም።
    }
teach-new-answer = መልሱ ተቀይሯል፤ ስለዚህ በቀድሞው መልስ የተመዘገቡ ውጤቶች ከእንግዲህ በየትኛውም ኮምፒውተር ላይ አይቆጠሩም።
