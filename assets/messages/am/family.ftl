family-anywoli-name = አኒዎሊ
family-anywoli-origin = የኢትዮጵያና የደቡብ ሱዳን አኙዋኮች ጨዋታ።
family-anywoli-length = በአብዛኛው ከ35 እስከ 50 እርምጃ
family-anywoli-differs = አራቶች ይበላሉ፤ የመጨረሻዎቹን ስምንት ከፋቹ ይወስዳሉ።
family-anywoli-short-name = አጭር አኒዎሊ
family-anywoli-short-origin = ለጀማሪዎችና ለፈጣን ጨዋታ የሠራነው ትንሽ ገበታ።
family-anywoli-short-length = በአብዛኛው 12 እርምጃ ገደማ
family-anywoli-short-differs = በረድፍ ስድስት ጉድጓዶች፤ ሕጎቹ ሁሉ ያው ናቸው።
family-anywoli-again-name = አኒዎሊ፣ ተጨማሪ ተራ
family-anywoli-again-origin = አኒዎሊ፣ Mancala World እንደሚገልጸው።
family-anywoli-again-length = በአብዛኛው 75 እርምጃ ገደማ
family-anywoli-again-differs = በመጨረሻው ዘር መብላት ተጨማሪ ተራ ያስገኛል፤ መጨረሻ የበሉት የመጨረሻዎቹን አራት ይወስዳሉ።
family-ba-awa-name = ባ-አዋ
family-ba-awa-origin = ከጋና።
family-ba-awa-length = በአብዛኛው በድምሩ ከ200 እስከ 400 እርምጃ
family-ba-awa-differs = በዙሮች ይካሄዳል፦ ዘሮች ጉድጓድ ያስገኛሉ፤ አሥር ጉድጓድ የያዙ ግጥሚያውን ያሸንፋሉ።
family-obridjie-name = ኦብሪጂ
family-obridjie-origin = ከናይጄሪያ።
family-obridjie-length = በአብዛኛው 25 እርምጃ ገደማ
family-obridjie-differs = ተራ ማሳለፍም የመጨረሻዎቹ ስምንትም የሉም፦ ባለተራው ዘር ከሌላቸው ያበቃል።
family-yit-nuri-name = ዪት ኑሪ
family-yit-nuri-origin = የMancalaGames ፕሮግራም እንደሚያቀርበው።
family-yit-nuri-length = በአብዛኛው 30 እርምጃ ገደማ
family-yit-nuri-differs = በረድፍ ሰባት ጉድጓዶች፣ ከተጨማሪ ተራና ከመጨረሻዎቹ አራት ጋር።

game-with-house-rule = { $name }፣ { $rule }
game-with-house-rules = { $name } ({ $rules })
house-holes = በረድፍ { $holes } ጉድጓዶች
house-seeds = በጉድጓድ { $seeds } ዘሮች
house-fours = { $value ->
       *[usual] አራቶች እንደተለመደው
        [mover] አራቶች ለዘሪው
        [owner] አራቶች ለባለቤቱ
    }
house-again = { $value ->
       *[no] ያለ ተጨማሪ ተራ
        [yes] ተጨማሪ ተራ
    }
house-ending = { $value ->
       *[eight] የመጨረሻዎቹ ስምንት
        [four] የመጨረሻዎቹ አራት
        [no-move] ተራ ማሳለፍ የለም
        [own-row] የረድፍዎን ይውሰዱ
    }
