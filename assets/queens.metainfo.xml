<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>Queens</name>
  <name xml:lang="zh_CN">八皇后</name>
  <summary>Play the eight-queens puzzle and watch a search solve it</summary>
  <summary xml:lang="zh_CN">动手解八皇后问题，观看搜索算法如何求解</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Place queens by hand with conflict hints, watch backtracking, constraint propagation and local
      search solve the board step by step, and browse the 92 solutions and those of larger boards.
    </p>
    <p>The command line solves, counts, and checks what your own program prints.</p>
  </description>
  <launchable type="desktop-id">@ID@.desktop</launchable>
  <provides>
    <binary>queens</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
