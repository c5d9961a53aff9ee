file-unreadable = «{ $file }» ሊከፈት አልቻለም። { $cause } ምንም አልተቀየረም።
file-unwritable = «{ $file }» ሊቀመጥ አልቻለም። { $cause }
file-game-unwritable = ጨዋታው ሊቀመጥ አልቻለም። { $cause }
file-paste-unreadable = የተለጠፈው ጨዋታ ሊከፈት አልቻለም። { $cause }
file-part = የ«{ $file }» የተወሰነ ክፍል ጥቅም ላይ ሊውል አይችልም። { $cause }
file-left-to-newer = «{ $file }» ከአዲስ የአኒዎሊ ስሪት የመጣ ስለሆነ እንዳለ ተትቷል፤ ምንም አይቀመጥበትም። ለመጠቀም አኒዎሊን ያዘምኑ።
file-set-aside = አዲስ «{ $file }» እየተቀመጠ ነው። የቀድሞው ችግር ነበረበት፤ «{ $to }» በሚል ስም ተይዟል።
file-diverted = ጨዋታዎ አሁን «{ $to }» በሚል ስም ተቀምጧል፤ «{ $file }» እንዳለ ተትቷል። { $cause }
file-not-deleted = «{ $file }» ሊሰረዝ አልቻለም። { $cause }
file-not-restored = «{ $file }» ሊመለስ አልቻለም። { $cause }
file-not-renamed = የ«{ $file }» ስም ሊቀየር አልቻለም። { $cause }
file-no-home = በዚህ ኮምፒውተር ላይ የራስዎ መነሻ አቃፊ ስለሌለ ጨዋታዎችዎና ቅንብሮችዎ «{ $folder }» ውስጥ ይቀመጣሉ። ሌላ ቦታ ለመምረጥ ANYWOLI_HOME የሚለውን ያዘጋጁ።

file-in-use = ያ ጨዋታ በሌላ የአኒዎሊ መስኮት ተከፍቷል።
file-changed = ያንን ፋይል ሌላ ነገር ቀይሮታል።
file-is-in-library = ያ ካስቀመጧቸው ጨዋታዎች አንዱ ነው። እንዳይጠፋ ሌላ ስም ይምረጡ።

disk-not-found = እንዲህ ያለ ፋይል ወይም አቃፊ የለም።
disk-denied = ያንን ፋይል ወይም አቃፊ ለመጠቀም ፈቃድ የለዎትም።
disk-read-only = ዲስኩ ለንባብ ብቻ ነው።
disk-file-read-only = ፋይሉ ለንባብ ብቻ ነው።
disk-full = ዲስኩ ሞልቷል።
disk-is-folder = አቃፊ ነው እንጂ ፋይል አይደለም።
disk-not-ordinary = መደበኛ ፋይል አይደለም።
disk-file-in-the-way = አቃፊው መሆን በነበረበት ቦታ ፋይል አለ።
disk-busy = ሌላ ፕሮግራም እየተጠቀመበት ነው።
disk-other = የኮምፒውተሩ መልእክት፦ { $error }።

format-empty = ፋይሉ ባዶ ነው።
format-too-big = ፋይሉ በጣም ትልቅ ነው፤ የሚፈቀደው ቢበዛ { $most } MB ነው።
format-not-a-game = የአኒዎሊ ጨዋታ አይደለም። የጨዋታ ፋይል በ«Game(» ይጀምራል።
format-other-kind = የያዘው ሌላ ነገር ነው። የዚህ ዓይነት ፋይል በ«{ $name }(» ይጀምራል።
format-newer = ከአዲስ የአኒዎሊ ስሪት የመጣ ነው። ለመክፈት አኒዎሊን ያዘምኑ።
format-cut-short = ጽሑፉ ሳያልቅ ይቆማል። ተቆርጧል፣ ወይም መዝጊያ ቅንፍ ወይም የጥቅስ ምልክት ጎድሏል።
format-not-utf8 = ፋይሉ በUTF-8 ስላልተቀመጠ አንዳንድ ፊደሎች አይነበቡም። በጽሑፍ አርታዒ ከፍተው «Save As» የሚለውን፣ ከዚያ UTF-8 ይምረጡ።
format-not-text = ፋይሉ NUL ባይቶች አሉበት፤ ስለዚህ ተበላሽቷል ወይም በUTF-8 አልተቀመጠም። በጽሑፍ አርታዒ ከፍተው «Save As» የሚለውን፣ ከዚያ UTF-8 ይምረጡ።

format-at = መስመር { $line }፣ አምድ { $column }፦ { $fault }
format-stray-word = «{ $word }» ቦታው እዚህ አይደለም። አስተያየት ከሆነ ከፊቱ // ያድርጉ።
format-trailing = ከመጨረሻው መዝጊያ ቅንፍ በኋላ ሌላ ጽሑፍ አለ።
format-unknown-field = «{ $word }» የሚባል መስክ የለም። እዚህ ያሉት መስኮች፦ { $known }።
format-unknown-word = «{ $word }» እዚህ ሊገባ አይችልም። ምርጫዎቹ፦ { $known }።
format-missing-field = «{ $field }» የሚለው መስክ ጎድሏል።
format-twice = «{ $field }» የሚለው መስክ ሁለት ጊዜ ተጽፏል።
format-missing-comma = ከዚህ ቦታ በፊት ኮማ፣ የጥቅስ ምልክት ወይም መዝጊያ ቅንፍ ጎድሏል።
format-missing-mark = እዚህ «{ $mark }» ጎድሏል።
format-needs-quotes = እዚህ በድርብ የጥቅስ ምልክቶች ("…") መካከል ያለ ጽሑፍ ያስፈልጋል።
format-needs-word = እዚህ የጥቅስ ምልክት የሌለው ቃል ያስፈልጋል።
format-needs-boolean = እዚህ ሊገባ የሚችለው true ወይም false ብቻ ነው።
format-needs-number = እዚህ ሙሉ ቁጥር ያስፈልጋል።
format-number-range = ይህ ቁጥር ከልክ በላይ ትልቅ ወይም ትንሽ ነው።
format-backslash = በጽሑፍ ውስጥ የ\ ምልክት ሁለት ጊዜ መጻፍ አለበት።
format-other = ይህ ሊነበብ አይችልም ({ $error })።

format-in-field = «{ $field }» ውስጥ፦ { $fault }
format-in-variation = ሌላ ሙከራ { $line }፦ { $fault }
format-too-long = ከ{ $most } ቁምፊዎች ይረዝማል።
format-match-of-rounds = በዙሮች የሚካሄድ ጨዋታ የሁለት ጨዋታ ግጥሚያ አካል ሊሆን አይችልም።
format-first-score = የሁለቱ ነጥቦች ድምር ጨዋታው ካሉት { $seeds } ዘሮች ይበልጣል።
format-against-position = ከ«position» ጋር አይስማማም። ከሁለቱ አንዱን ያስወግዱ።
format-date = «{ $word }» ቀን አይደለም። ዓመት፣ ወር እና ቀን ይጻፉ፤ ለምሳሌ 2026-03-21።
format-date-ambiguous = «{ $word }» ውስጥ የትኛው ቀን፣ የትኛው ወር እንደሆነ አይታወቅም። ዓመት፣ ወር እና ቀን ይጻፉ፤ ለምሳሌ 2026-03-21።
format-only-numbers = እርምጃዎች የሚጻፉት በጉድጓድ ፊደሎች እንጂ በቁጥሮች አይደለም።
format-no-move = በዚያ የእርምጃ መስመር ውስጥ እርምጃ { $after } የለም። መስመሩ ከ{ $first } እስከ { $last } ነው።
format-no-such-line = ከዚህኛው በፊት የእርምጃ መስመር { $line } የለም።
format-line-taken = ሌላ የእርምጃ መስመር ይህን ቁጥር ይዟል።
format-two-notes = እርምጃ { $after } ሁለት ማስታወሻዎች አሉት። አንድ ያድርጓቸው።
format-notes-full = የአንድ ጨዋታ ማስታወሻዎች በድምሩ ቢበዛ { $most } ባይት ይይዛሉ።
format-not-a-file-name = «{ $word }» በጨዋታዎች አቃፊ ውስጥ ያለ ፋይል ስም አይደለም።
format-range = ከ{ $least } እስከ { $most } ያለ ሙሉ ቁጥር መሆን አለበት።
format-setting-twice = ሁለት ጊዜ ተጽፏል። የሚሠራው የመጨረሻው ነው።

format-in-task = ተግባር { $task }፦ { $fault }
format-not-a-hole = «{ $word }» የጉድጓድ ፊደል አይደለም። ፊደሎቹን በክፍተት ለያይተው ይጻፉ፤ ለምሳሌ «B D»።
format-add-point = ተማሪዎች ጉድጓዱን ጠቅ ማድረግ ብቻ ካለባቸው በተግባሩ ላይ «point: true» ይጨምሩ።

notice-original-kept = ጨዋታው ተቀይሯል። ፋይሉ እንደተተየበው እዚህ ተቀምጧል፦ { $path }
