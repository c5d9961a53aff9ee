<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Known by its first lines and not by *.ron, which many other programs use.
       A byte order mark or comments may stand before them. -->
  <mime-type type="application/x-anywoli-game">
    <comment>Anywoli game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="anywoli"/>
    <magic priority="60">
      <match type="string" offset="0:1024" value="Game(">
        <match type="string" offset="5:2048" value="\n    version: ">
          <match type="string" offset="16:3072" value="\n    rules: &quot;"/>
        </match>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-anywoli-exercises">
    <comment>Anywoli exercises or class</comment>
    <sub-class-of type="text/plain"/>
    <icon name="anywoli"/>
    <magic priority="60">
      <match type="string" offset="0:1024" value="Exercises(">
        <match type="string" offset="10:3072" value="tasks:"/>
      </match>
      <match type="string" offset="0:1024" value="Results(">
        <match type="string" offset="8:3072" value="\n    players: ["/>
        <match type="string" offset="8:3072" value="\n    class: ("/>
      </match>
    </magic>
  </mime-type>
</mime-info>
