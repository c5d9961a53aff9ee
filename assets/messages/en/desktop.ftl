## The key that mutes

remark-sound-off = The sound is off.
remark-sound-on = The sound is on.

## A game that was typed in a text editor

notice-original-kept = The game has changed. The file as it was typed is kept as { $path }
