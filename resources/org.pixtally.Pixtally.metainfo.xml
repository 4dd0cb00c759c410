<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.pixtally.Pixtally</id>
  <name>Pixtally</name>
  <summary>Live, exact image statistics</summary>
  <summary xml:lang="de">Exakte Bildstatistik, live</summary>
  <summary xml:lang="zh_CN">实时、精确的图像统计</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Open a micrograph, a sensor frame or a sky image, paint or draw regions on it, and watch their histograms and
      statistics follow the brush. The figures are of the stored values and are exact at any image size.
    </p>
    <p>
      Count and gate objects, work out channels from formulas, and plot and fit profiles. Stacks and whole folders can
      be measured from the window or from the command line.
    </p>
  </description>
  <launchable type="desktop-id">org.pixtally.Pixtally.desktop</launchable>
  <provides>
    <binary>pixtally</binary>
    <mediatype>application/x-pixtally-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
