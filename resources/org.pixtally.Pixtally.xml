<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pixtally-project">
    <comment>Pixtally project</comment>
    <comment xml:lang="de">Pixtally-Projekt</comment>
    <comment xml:lang="zh_CN">Pixtally 项目</comment>
    <icon name="org.pixtally.Pixtally"/>
    <glob pattern="*.pixtally"/>
  </mime-type>
  <mime-type type="image/x-zeiss-czi">
    <comment>Zeiss CZI image</comment>
    <comment xml:lang="de">Zeiss-CZI-Bild</comment>
    <comment xml:lang="zh_CN">Zeiss CZI 图像</comment>
    <glob pattern="*.czi"/>
    <magic><match type="string" offset="0" value="ZISRAWFILE"/></magic>
  </mime-type>
  <mime-type type="image/x-zeiss-lsm">
    <comment>Zeiss LSM image</comment>
    <comment xml:lang="de">Zeiss-LSM-Bild</comment>
    <comment xml:lang="zh_CN">Zeiss LSM 图像</comment>
    <sub-class-of type="image/tiff"/>
    <glob pattern="*.lsm"/>
  </mime-type>
  <mime-type type="image/x-nikon-nd2">
    <comment>Nikon ND2 image</comment>
    <comment xml:lang="de">Nikon-ND2-Bild</comment>
    <comment xml:lang="zh_CN">Nikon ND2 图像</comment>
    <glob pattern="*.nd2"/>
  </mime-type>
  <mime-type type="image/x-leica-lif">
    <comment>Leica LIF image</comment>
    <comment xml:lang="de">Leica-LIF-Bild</comment>
    <comment xml:lang="zh_CN">Leica LIF 图像</comment>
    <glob pattern="*.lif"/>
  </mime-type>
  <mime-type type="application/x-npy">
    <comment>NumPy image</comment>
    <comment xml:lang="de">NumPy-Bild</comment>
    <comment xml:lang="zh_CN">NumPy 图像</comment>
    <glob pattern="*.npy"/>
    <magic><match type="string" offset="0" value="\x93NUMPY"/></magic>
  </mime-type>
  <mime-type type="video/x-ser">
    <comment>SER image</comment>
    <comment xml:lang="de">SER-Bild</comment>
    <comment xml:lang="zh_CN">SER 图像</comment>
    <magic><match type="string" offset="0" value="LUCAM-RECORDER"/></magic>
  </mime-type>
  <mime-type type="image/x-mrc">
    <comment>MRC image</comment>
    <comment xml:lang="de">MRC-Bild</comment>
    <comment xml:lang="zh_CN">MRC 图像</comment>
    <glob pattern="*.mrc"/>
    <glob pattern="*.mrcs"/>
    <glob pattern="*.ccp4"/>
    <magic priority="40"><match type="string" offset="208" value="MAP D"/></magic>
  </mime-type>
</mime-info>
