language-name = አማርኛ
language-note = በሰው ሠራሽ አስተውሎት ሞዴል የተተረጎመ ነው፤ ገና በቋንቋው ተናጋሪ አልተረጋገጠም። (Amharic is model-translated and not yet checked by a speaker.)
