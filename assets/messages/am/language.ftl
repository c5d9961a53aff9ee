language-name = አማርኛ
language-note = በሰው ሠራሽ አስተውሎት ሞዴል የተተረጎመ ነው፤ ገና በቋንቋው ተናጋሪ አልተረጋገጠም። (Amharic is model-translated and not yet checked by a speaker.)
list-separator = {"፣ "}
labelled = { $label }፦ { $value }
settings-language = ቋንቋ
notice-broken-message = ትርጉሙ በ{ $file } መስመር { $line } ላይ የተበላሸ መልእክት አለው። ችግሩ በ«ቅንብሮች» ውስጥ ተገልጿል።
