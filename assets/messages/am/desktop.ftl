remark-sound-off = ድምፁ ጠፍቷል።
remark-sound-on = ድምፁ በርቷል።
