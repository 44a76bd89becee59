<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.gridwright.gridwright</id>
  <!-- AppStream requires this, so that catalogues may copy this description. It covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Gridwright</name>
  <summary>Draw, solve and check mazes kept as plain text</summary>
  <summary xml:lang="de">Labyrinthe in Textdateien zeichnen, lösen und prüfen</summary>
  <summary xml:lang="es">Dibuja, resuelve y comprueba laberintos guardados como texto</summary>
  <summary xml:lang="fr">Dessiner, résoudre et vérifier des labyrinthes en texte brut</summary>
  <summary xml:lang="ja">テキストで保存された迷路を描き、解き、検査します</summary>
  <summary xml:lang="pt_BR">Desenhe, resolva e verifique labirintos guardados como texto</summary>
  <summary xml:lang="ru">Рисуйте, решайте и проверяйте лабиринты, записанные текстом</summary>
  <summary xml:lang="zh_CN">绘制、求解和检查纯文本迷宫</summary>
  <description>
    <p>
      Gridwright opens a maze or a grid as a student, a spreadsheet, a contest or a game saved it. Draw on it, and the
      shortest route follows the pen. Where there is no route, it shows why.
    </p>
    <ul>
      <li>Solve a maze, join marks with lines, or flood a grid world</li>
      <li>Watch and compare search algorithms</li>
      <li>Read a maze from a photo or a PDF, and edit Tiled maps and robots' maps</li>
      <li>Generate mazes, publish them as a book, and grade the solutions of a class</li>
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
    <mediatype>application/yaml</mediatype>
    <mediatype>application/x-yaml</mediatype>
    <mediatype>application/x-tiled-tmx</mediatype>
    <mediatype>application/x-gridwright-book</mediatype>
    <mediatype>application/x-micromouse-maze</mediatype>
    <mediatype>application/x-npy</mediatype>
    <mediatype>application/pdf</mediatype>
    <mediatype>image/png</mediatype>
    <mediatype>image/jpeg</mediatype>
    <mediatype>image/gif</mediatype>
    <mediatype>image/bmp</mediatype>
    <mediatype>image/webp</mediatype>
    <mediatype>image/tiff</mediatype>
    <mediatype>image/svg+xml</mediatype>
    <mediatype>image/x-portable-bitmap</mediatype>
    <mediatype>image/x-portable-graymap</mediatype>
    <mediatype>image/x-portable-pixmap</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
