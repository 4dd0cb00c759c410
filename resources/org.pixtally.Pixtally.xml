<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pixtally-project">
    <comment>Pixtally project</comment>
    <comment xml:lang="de">Pixtally-Projekt</comment>
    <comment xml:lang="zh_CN">Pixtally 项目</comment>
    <icon name="org.pixtally.Pixtally"/>
    <glob pattern="*.pixtally"/>
  </mime-type>
</mime-info>
