## The key that mutes

remark-sound-off = The sound is off.
remark-sound-on = The sound is on.
