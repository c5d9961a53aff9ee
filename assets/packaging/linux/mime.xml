<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Known by how it begins and not by *.ron, which many other programs use. -->
  <mime-type type="application/x-anywoli-game">
    <comment>Anywoli game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="anywoli"/>
    <magic priority="60">
      <match type="string" offset="0" value="Game(">
        <match type="string" offset="5:6" value="\n    version: ">
          <match type="string" offset="16:2048" value="\n    rules: &quot;"/>
        </match>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-anywoli-exercises">
    <comment>Anywoli exercises</comment>
    <sub-class-of type="text/plain"/>
    <icon name="anywoli"/>
    <magic priority="60">
      <match type="string" offset="0:3" value="Exercises(">
        <match type="string" offset="10:2048" value="tasks:"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
