copied-game = የጨዋታው እርምጃዎች ተቀድተዋል።
copied-try = በእርምጃ { $number } ላይ ከጨዋታው የሚለየው ሙከራ ተቀድቷል።
copied-without-rest = ማስታወሻዎችንና ሌሎች ሙከራዎችን ለመላክ «ቅጂ አስቀምጥ» ይጠቀሙ።

pasted-game = { $moves ->
        [0] ገና እርምጃ የሌለው ጨዋታ ተለጥፏል።
        [1] አንድ እርምጃ ያለው ጨዋታ ተለጥፏል።
       *[other] { $moves } እርምጃዎች ያሉት ጨዋታ ተለጥፏል።
    }
pasted-moves = { $moves ->
        [0] ጽሑፉ አዲስ እርምጃ የለውም።
        [1] እርምጃ { $first } ወደዚህ ጨዋታ ተጨምሯል።
       *[other] ከ{ $first } እስከ { $last } ያሉት እርምጃዎች ወደዚህ ጨዋታ ተጨምረዋል።
    }
pasted-rules-assumed = ጽሑፉ ሕጎቹን ስለማይጠቅስ ጨዋታው እንደ { $game } ተወስዷል።
pasted-case-changed = ትልልቅና ትንንሽ ፊደሎች ከባለተራው ጋር እንዲስማሙ ተቀይረዋል።
pasted-left-out = «{ $words }» አልተካተተም።

paste-refused = ምንም አልተለጠፈም።
paste-too-long = ጽሑፉ ከ{ $megabytes } MB ይበልጣል።
paste-no-moves = ጽሑፉ እርምጃም አቀማመጥም የለውም።
paste-name-cut = በጽሑፉ ውስጥ አንድ ስም መዝጊያ የጥቅስ ምልክቱ ጎድሎታል።
paste-not-a-move = «{ $word }» እርምጃ አይደለም።
paste-example = ጉድጓዶቹን ብቻ እንዲህ ይጻፉ፦ { $moves }
paste-either-hole = እርምጃ { $number } ጉድጓድ { $hole } ወይም { $other } ሊሆን ይችላል። ለደቡብ ረድፍ ትልልቅ፣ ለሰሜን ረድፍ ትንንሽ ፊደሎችን ይጠቀሙ።
paste-numbering = በጽሑፉ ውስጥ ቁጥር { $expected } መሆን በነበረበት ቦታ ቁጥር { $found } አለ። የጎደለ እርምጃ ይኖር ይሆን?

screen-readings = የትኛውን ማለትዎ ነው?
readings-why = የተለጠፈው ጽሑፍ ከአንድ በላይ በሆነ መንገድ ሊነበብ ይችላል። እስኪመርጡ ድረስ ምንም አይለወጥም።
reading-new-game = { $moves ->
        [1] አንድ እርምጃ የያዘ አዲስ ጨዋታ ጀምር
       *[other] { $moves } እርምጃዎችን የያዘ አዲስ ጨዋታ ጀምር
    }
reading-this-game = { $moves ->
        [0] ይህን ጨዋታ እንዳለ ተው
        [1] በዚህ ጨዋታ ላይ አንድ እርምጃ ጨምር
       *[other] በዚህ ጨዋታ ላይ { $moves } እርምጃዎች ጨምር
    }
