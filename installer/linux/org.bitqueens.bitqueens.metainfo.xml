<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.bitqueens.bitqueens</id>
  <name>BitQueens</name>
  <summary>See and teach the bitmask N-Queens search</summary>
  <summary xml:lang="zh_CN">观看和讲解位运算 N 皇后搜索</summary>
  <description>
    <p>
      BitQueens runs the N-Queens search one operator at a time, and draws its three masks both as
      bits and as columns and diagonals on the board. Click a square to block it, and the count of
      solutions follows at once.
    </p>
    <p xml:lang="zh_CN">
      BitQueens 逐个运算符地执行 N 皇后搜索，把三个掩码既画成二进制位，也画成棋盘上的列和斜线。点击格子即可设置障碍，解的个数随即更新。
    </p>
    <p>
      A course with questions takes a class from binary to the whole program. A heat map shows
      where the solutions of a blocked board are, and a command line counts many boards at once.
    </p>
    <p xml:lang="zh_CN">
      带练习题的课程从二进制一直讲到完整的程序。热力图显示解都落在哪些格子上，命令行可以一次计算许多棋盘。
    </p>
  </description>
  <launchable type="desktop-id">org.bitqueens.bitqueens.desktop</launchable>
  <provides>
    <binary>bitqueens</binary>
    <binary>bitqueens-cli</binary>
    <mediatype>application/x-bitqueens-lesson</mediatype>
  </provides>
  <languages>
    <lang>en</lang>
    <lang>zh_CN</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
