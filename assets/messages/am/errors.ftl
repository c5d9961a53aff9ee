error-rules-unknown = «{ $id }» የሚባል ጨዋታ የለም። ያሉት ጨዋታዎች፦ { $known }።
error-rules-size = { $fixed ->
        [true] ጨዋታ «{ $id }» በየረድፉ { $least } ጉድጓዶች አሉት እንጂ { $holes } አይደለም።
       *[false] ጨዋታ «{ $id }» በየረድፉ ከ{ $least } እስከ { $most } ጉድጓዶች አሉት እንጂ { $holes } አይደለም።
    }
error-hole-name = «{ $word }» ጉድጓድ አይደለም። የደቡብ ጉድጓዶች ከA እስከ L፣ የሰሜን ደግሞ ከa እስከ l ናቸው።

error-house-name = በራሳችን ሕጎች ውስጥ «{ $word }» የሚባል ሕግ የለም። ከእነዚህ ስሞች አንዱን ተጠቅመው ስም=እሴት በሚል መልክ ይጻፉ፦ { $known }።
error-house-value = የራሳችን ሕግ «{ $option }»፣ «{ $word }» ሊሆን አይችልም። ሊሆን የሚችለው፦ { $known }።
error-house-repeated = የራሳችን ሕግ «{ $option }» ሁለት ጊዜ ተሰጥቷል።
error-house-odd = በየረድፉ { $holes } ጉድጓዶች፣ በየጉድጓዱ { $seeds } ዘሮች ሲሆኑ በድምሩ { $total } ዘሮች ይሆናሉ፤ ይህም በአራት በአራት አይከፈልም። የጉድጓዶቹን ወይም የዘሮቹን ብዛት ተጋማሽ ቁጥር ያድርጉ።
error-house-in-rounds = { $option ->
        [seeds] በ{ $game } አራት ዘሮች አንድ ጉድጓድ ያስገኛሉ፤ ስለዚህ በየጉድጓዱ ያሉት ዘሮች { $known } መሆን አለባቸው።
       *[ending] በ{ $game } ዘር ሁሉ መወሰድ አለበት፤ ተራ ማሳለፍም አለ። አጨራረሱ ሊሆን የሚችለው፦ { $known }።
    }

error-position-shape = አቀማመጥ ሁለቱን ረድፎች፣ ጎተራዎቹን፣ ባለተራውን እና ከፋቹን ይይዛል፤ ለምሳሌ፦ { $example }
error-position-count = «{ $word }» የዘሮች ብዛት ሊሆን አይችልም።
error-position-rows = ረድፎቹ እኩል መሆን አለባቸው፤ ግን የደቡብ ረድፍ { $south }፣ የሰሜን ረድፍ ደግሞ { $north } ጉድጓዶች አሉት።
error-position-turn = ባለተራው S፣ N ወይም - መሆን አለበት እንጂ «{ $word }» አይደለም።
error-position-starter = ከፋቹ S ወይም N መሆን አለበት እንጂ «{ $word }» አይደለም።
error-position-ownership = { $fixed ->
        [true] በዚህ ጨዋታ ደቡብ { $least } ጉድጓዶች አሉት እንጂ «{ $word }» አይደለም።
       *[false] በዚህ ጨዋታ ደቡብ ከ{ $least } እስከ { $most } ጉድጓዶች አሉት እንጂ «{ $word }» አይደለም።
    }
error-position-missing = { $seeds ->
        [1] አንድ ዘር ጎድሏል፦ ጉድጓዶቹና ጎተራዎቹ በድምሩ { $needed } መያዝ አለባቸው።
       *[other] { $seeds } ዘሮች ጎድለዋል፦ ጉድጓዶቹና ጎተራዎቹ በድምሩ { $needed } መያዝ አለባቸው።
    }
error-position-extra = { $seeds ->
        [1] አንድ ትርፍ ዘር አለ፦ ጉድጓዶቹና ጎተራዎቹ በድምሩ { $needed } መያዝ አለባቸው።
       *[other] { $seeds } ትርፍ ዘሮች አሉ፦ ጉድጓዶቹና ጎተራዎቹ በድምሩ { $needed } መያዝ አለባቸው።
    }
error-position-store = የ{ $name } ጎተራ { $seeds } ይዟል፤ ዘሮች ግን የሚበሉት በአራት በአራት ነው።
error-position-no-seeds = ተራው የ{ $name } ነው፤ ግን ዘር የላቸውም።
error-position-ended = ገበታው የያዘው { $seeds } ብቻ ነው፤ ጨዋታው ደግሞ { $last } ዘሮች ሲቀሩ ያበቃል።
error-position-row-order = የትኛው ረድፍ የማን እንደሆነ ግልጽ አይደለም። የደቡብን ረድፍ ከA ጀምረው፣ ከዚያ /፣ ከዚያ የሰሜንን ረድፍ ከa ጀምረው ይጻፉ።
error-position-not-ended = «-» ጨዋታው ማብቃቱን ያመለክታል፤ ይህ ጨዋታ ግን የሚያበቃው በባዶ ገበታ ነው። ለባለተራው S ወይም N ይጻፉ።
error-position-both-can-move = «-» ጨዋታው ማብቃቱን ያመለክታል፤ ግን ሁለቱም ተጫዋቾች አሁንም ዘር አላቸው። ለባለተራው S ወይም N ይጻፉ።
error-position-no-last-eight = ጨዋታው አብቅቷል፤ ከፋቹም { $name } ናቸው። ስለዚህ የ{ $name } ጎተራ ቢያንስ የመጨረሻዎቹን 8 ዘሮች መያዝ አለበት።

error-move-over = ጨዋታው ስላበቃ ሌላ እርምጃ መጫወት አይቻልም።
error-move-not-owned = ተራው የ{ $mover } ነው፤ ጉድጓድ { $hole } ግን የሌላኛው ተጫዋች ነው።
error-move-empty = ጉድጓድ { $hole } ባዶ ስለሆነ የሚዘራ ነገር የለም።
error-no-next-round = እዚህ የሚጀመር ቀጣይ ዙር የለም።
error-too-soon-to-call = ጨዋታን ማስቆም የሚቻለው ለ{ $needed } እርምጃዎች ምንም ካልተበላ ነው። እስካሁን፦ { $moves }።
error-record-full = አንድ ጨዋታ ሌሎች ሙከራዎችን ጨምሮ ቢበዛ { $most } እርምጃዎች ይይዛል።
error-in-moves = እርምጃ { $number } («{ $word }»)፦ { $cause }
