learners-title = ማን እየተማረ ነው?
learners-nameless = ስም የለም
learners-how = { $teacher ->
        [true] የተማሪ ስም ይጻፉ፣ ወይም የክፍሉን የስም ዝርዝር ወይም መዝገብ ይለጥፉ።
       *[false] አዲስ ነዎት? ስምዎን ይጻፉ።
    }
learners-names = ስሞች
learners-add = ጨምር
learners-give-name = ስም ስጥ
learners-rename-who = የ{ $name } ስም ቀይር
learners-new-name = አዲስ ስም
learners-save = አስቀምጥ
learners-remove = አስወግድ
learners-remove-who = አስወግድ፦ { $name }
learners-join-offer = { $name } ቀድሞውኑ እዚህ አሉ። ያው ሰው ከሆኑ ውጤቶቻቸውን ማዋሃድ ይቻላል።
learners-join = ሁለቱን አዋህድ
learners-joined = የ{ $from } ውጤቶች አሁን የ{ $to } ሆነዋል።
learners-took-nameless = ያለ ስም የተሠራው አሁን የ{ $name } ሆኗል።
notice-removed = «{ $name }» ተወግዷል።
refuse-no-name = መጀመሪያ ስም ይጻፉ።
refuse-name-taken = ይህ ስም በሌላ ተጫዋች ተይዟል።
refuse-too-many-players = አንድ ኮምፒውተር ለ{ $most } ተጫዋቾች ቦታ አለው።

class-pupils = ተማሪዎች
teach-list-add = { $pupils } ተማሪዎች ጨምር
class-list-column = አምድ { $number }
class-list-row = ረድፍ { $number }
class-list-known = ቀድሞ አለ
refuse-no-column = ስሙን በያዙት አምዶች ላይ ምልክት ያድርጉ።
refuse-list-too-long = ዝርዝሩ በጣም ስለረዘመ ሊነበብ አይችልም። ቢበዛ የ{ $most } ተማሪዎችን ስም ብቻ ይቅዱ።

notice-rescued = { $files ->
        [0] ያልተቀመጠ ጨዋታ፣ ስብስብ ወይም ውጤት ስለሌለ ቅጂ አልተፈጠረም።
        [1] ቅጂው «{ $path }» ተብሎ ተቀምጧል።
       *[other] ያልተቀመጡ { $files } ነገሮች ነበሩ። «{ $path }» ተብለው፣ ሌሎቹም በስሙ ላይ ቁጥር ተጨምሮ ተቀምጠዋል።
    }
file-name-rescued = የአኒዎሊ ቅጂ

teach-class = ማን ምን ሠራ
teach-add-pupils = ተማሪዎች ጨምር
teach-class-empty = ገና ተማሪ የለም። የክፍልዎን የስም ዝርዝር ይጨምሩ፤ ከዚያ ተማሪዎቹ «ተማር» ውስጥ የየራሳቸውን ስም መምረጥ ይችላሉ።
class-files = አስቀምጥ ወይም ክፈት
class-put-away = ክፍሉን ወደ ማህደር አዛውር
refuse-no-pupils = የሚቀመጡት ስም ያላቸው ተማሪዎች ብቻ ናቸው፤ ገና አንድም የለም።
class-shown = የሚታየው፦ { $title }
teach-lessons = ትምህርቶች
class-solved = የተፈቱ
teach-hard = ከባድ
teach-not-begun = አልተጀመረም
teach-solved = በአንዴ ተፈቷል
teach-solved-with-slips = ከስህተት ወይም ፍንጭ በኋላ ተፈቷል
class-solved-with-help = ብዙ እገዛ አስፈልጓል
teach-begun = ተጀምሯል
teach-stuck = ተቸግረዋል
class-cell = { $name }፦ { $outcome }። ሙከራዎች፦ { $tries }። ፍንጮች፦ { $hints }። የታዩ መልሶች፦ { $shown }።
class-row = { $name } የፈቱት፦ { $total }። ብዙ እገዛ ያስፈለጋቸው ተግባሮች፦ { $helped }። የተቸገሩባቸው፦ { $stuck }።
