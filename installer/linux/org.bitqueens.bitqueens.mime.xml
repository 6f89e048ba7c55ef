<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bitqueens-lesson">
    <comment>BitQueens lesson</comment>
    <comment xml:lang="zh_CN">BitQueens 课程</comment>
    <sub-class-of type="application/json"/>
    <icon name="bitqueens"/>
    <glob pattern="*.bqlesson"/>
  </mime-type>
</mime-info>
