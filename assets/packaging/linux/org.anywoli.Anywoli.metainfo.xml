<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.anywoli.Anywoli</id>
  <name>Anywoli</name>
  <summary>Play and learn the sowing game of the Anuak people</summary>
  <developer_name>The Anywoli contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Anywoli is a game of the mancala family, played by the Anuak people of Ethiopia and South
      Sudan. Play it with a friend at one computer, or against the computer.
    </p>
    <ul>
      <li>Watch any move seed by seed, with a sentence for each step</li>
      <li>Learn from lessons, puzzles and a coach</li>
      <li>Every game is saved as you play, and every move can be taken back</li>
    </ul>
  </description>
  <launchable type="desktop-id">anywoli.desktop</launchable>
  <provides>
    <binary>anywoli</binary>
    <binary>anywoli-cli</binary>
    <mediatype>application/x-anywoli-game</mediatype>
    <mediatype>application/x-anywoli-exercises</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
