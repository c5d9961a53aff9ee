remark-sound-off = ድምፁ ጠፍቷል።
remark-sound-on = ድምፁ በርቷል።
notice-original-kept = ጨዋታው ተቀይሯል። ፋይሉ እንደተተየበው እዚህ ተቀምጧል፦ { $path }
