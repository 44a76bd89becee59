<?xml version="1.0" encoding="UTF-8"?>
<!-- The kinds of file that Gridwright opens, and that the desktop's own database lacks. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridwright-book">
    <comment>Book of mazes</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.gridbook"/>
  </mime-type>
  <mime-type type="application/x-micromouse-maze">
    <comment>Micromouse maze</comment>
    <glob pattern="*.maz"/>
  </mime-type>
  <mime-type type="application/x-npy">
    <comment>NumPy array</comment>
    <glob pattern="*.npy"/>
  </mime-type>
  <!-- Tiled gives its maps the same type, so both programs are offered for them. -->
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
    <glob pattern="*.tmj"/>
  </mime-type>
</mime-info>
