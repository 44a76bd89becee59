<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.gridwright.gridwright</id>
  <!-- AppStream requires this, so that catalogues may copy this description. It covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Gridwright</name>
  <summary>Draw, solve and check mazes kept as plain text</summary>
  <summary xml:lang="de">Labyrinthe in Textdateien zeichnen, lösen und prüfen</summary>
  <summary xml:lang="es">Dibuja, resuelve y comprueba laberintos guardados como texto</summary>
  <summary xml:lang="zh_CN">绘制、求解和检查纯文本迷宫</summary>
  <description>
    <p>
      Gridwright opens a maze or a grid as a student, a spreadsheet, a contest or a game saved it. Draw on it, and the
      shortest route follows the pen. Where there is no route, it shows why.
    </p>
    <ul>
      <li>Solve a maze, join marks with lines, or flood a grid world</li>
      <li>Watch and compare search algorithms</li>
      <li>Generate mazes, print them with their answers, and grade a folder of solutions</li>
      <li>Keep notes beside the grid</li>
    </ul>
  </description>
  <launchable type="desktop-id">gridwright.desktop</launchable>
  <provides>
    <binary>gridwright</binary>
    <binary>gridwright-cli</binary>
    <binary>pather</binary>
    <mediatype>text/plain</mediatype>
    <mediatype>text/csv</mediatype>
    <mediatype>text/tab-separated-values</mediatype>
    <mediatype>application/json</mediatype>
    <mediatype>image/png</mediatype>
    <mediatype>image/jpeg</mediatype>
    <mediatype>image/gif</mediatype>
    <mediatype>image/bmp</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
