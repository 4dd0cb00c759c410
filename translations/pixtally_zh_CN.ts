<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AddedFigures</name>
    <message>
        <source>After dropping samples more than 3 SD from the median, up to five times</source>
        <translation>剔除偏离中位数超过 3 个标准差的样本之后，最多剔除五轮</translation>
    </message>
    <message>
        <source>Of the first sample with the lowest value</source>
        <translation>第一个取最小值的样本的坐标</translation>
    </message>
    <message>
        <source>Of the first sample with the highest value</source>
        <translation>第一个取最大值的样本的坐标</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>Divided by n</source>
        <translation>除以 n</translation>
    </message>
    <message>
        <source>MAD</source>
        <translation>MAD</translation>
    </message>
    <message>
        <source>The median distance from the median, unscaled</source>
        <translation>与中位数之距离的中位数，未经缩放</translation>
    </message>
    <message>
        <source>Clipped count</source>
        <translation>裁剪后计数</translation>
    </message>
    <message>
        <source>Clipped mean</source>
        <translation>裁剪后均值</translation>
    </message>
    <message>
        <source>Clipped median</source>
        <translation>裁剪后中位数</translation>
    </message>
    <message>
        <source>Clipped SD</source>
        <translation>裁剪后标准差</translation>
    </message>
    <message>
        <source>Min x</source>
        <translation>最小值 x</translation>
    </message>
    <message>
        <source>Min y</source>
        <translation>最小值 y</translation>
    </message>
    <message>
        <source>Max x</source>
        <translation>最大值 x</translation>
    </message>
    <message>
        <source>Max y</source>
        <translation>最大值 y</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>The count over what it would be with no threshold</source>
        <translation>计数除以不设阈值时的计数</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The level that an automatic threshold found</source>
        <translation>自动阈值求得的值</translation>
    </message>
    <message>
        <source>The slice, from 0</source>
        <translation>切片，从 0 起</translation>
    </message>
    <message>
        <source>The time point, from 0</source>
        <translation>时间点，从 0 起</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>The well, extension or file that the frame belongs to</source>
        <translation>该帧所属的孔、扩展或文件</translation>
    </message>
    <message>
        <source>From the file&apos;s header</source>
        <translation>来自文件头</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间（秒）</translation>
    </message>
    <message>
        <source>The frame&apos;s time stamp, or else what the file&apos;s interval makes it</source>
        <translation>该帧的时间戳；若没有，则按文件的时间间隔计算</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The frame&apos;s place on the slice or spectral axis</source>
        <translation>该帧在切片轴或光谱轴上的位置</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>The group that the image was given</source>
        <translation>该图像所属的分组</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 does not apply to &quot;pixtally %2&quot;. Leave it out, or use &quot;pixtally %3&quot;.</source>
        <translation>--%1 不适用于“pixtally %2”。请去掉该选项，或改用“pixtally %3”。</translation>
    </message>
    <message>
        <source>--%1 has no value. Write it as --%1 %2.</source>
        <translation>--%1 缺少值。请写成 --%1 %2。</translation>
    </message>
    <message>
        <source>--%1 is given twice, as &quot;%2&quot; and as &quot;%3&quot;. Keep one of them.</source>
        <translation>--%1 给出了两次：“%2”和“%3”。请只保留一个。</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>没有 %1 这个选项。</translation>
    </message>
    <message>
        <source>There is no option %1. Did you mean --%2?</source>
        <translation>没有 %1 这个选项。是否想输入 --%2？</translation>
    </message>
    <message>
        <source>A command is missing. Start with one of: %1.</source>
        <translation>缺少命令。请以下列之一开头：%1。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>没有“%1”这个命令。是否想输入“%2”？</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. Start with one of: %2. To open the window, give only the names of existing files.</source>
        <translation>没有“%1”这个命令。请以下列之一开头：%2。若要打开窗口，请只给出已存在的文件名。</translation>
    </message>
    <message>
        <source>--sample opens the window, and takes no command. Write --sample=NAME for one of: %1.</source>
        <translation>--sample 用于打开窗口，不能与命令同用。请写成 --sample=NAME，可选：%1。</translation>
    </message>
</context>
<context>
    <name>ChannelText</name>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 (pixels)</source>
        <translation>%1（像素）</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>&quot;pixtally devices&quot; takes no file. Leave out &quot;%1&quot;.</source>
        <translation>“pixtally devices”不接受文件。请去掉“%1”。</translation>
    </message>
    <message>
        <source>&quot;pixtally --help&quot; lists the commands and options.</source>
        <translation>“pixtally --help”会列出命令和选项。</translation>
    </message>
    <message>
        <source>The chart leaves out histograms with other bins than the first. Give --range and --bins to show them all.</source>
        <translation>图表略去了分箱与第一个不同的直方图。指定 --range 和 --bins 即可全部显示。</translation>
    </message>
    <message>
        <source>&quot;pixtally samples&quot; needs one folder. A dot stands for this one.</source>
        <translation>“pixtally samples”需要一个文件夹。一个点表示当前文件夹。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&quot;%1&quot;: No image was found directly in this folder. Name the files or their own folder.</source>
        <translation>“%1”：此文件夹下没有图像。请指定文件或其所在的文件夹。</translation>
    </message>
    <message>
        <source>%1, driver %2, %3 compute units, %4 MB</source>
        <translation>%1，驱动程序 %2，%3 个计算单元，%4 MB</translation>
    </message>
    <message>
        <source>frame %1, region &quot;%2&quot;</source>
        <translation>第 %1 帧，区域“%2”</translation>
    </message>
    <message>
        <source>%1, channel &quot;%2&quot;</source>
        <translation>%1，通道“%2”</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, %2: The requirement &quot;%3&quot; is not met.</source>
        <translation>“%1”，%2：未满足要求“%3”。</translation>
    </message>
    <message>
        <source>%1, object %2</source>
        <translation>%1，对象 %2</translation>
    </message>
    <message>
        <source>It is tried again when it changes.</source>
        <translation>文件变化后会重试。</translation>
    </message>
    <message>
        <source>Here %1.</source>
        <translation>此处 %1。</translation>
    </message>
    <message>
        <source>A formula that reads other frames cannot be worked out chunk by chunk.</source>
        <translation>读取其他帧的公式无法逐块计算。</translation>
    </message>
</context>
<context>
    <name>CompanionFiles</name>
    <message>
        <source>Labels are saved as TIFF or PNG. End &quot;%1&quot; in .tif or .png.</source>
        <translation>标签保存为 TIFF 或 PNG。请让“%1”以 .tif 或 .png 结尾。</translation>
    </message>
    <message>
        <source>Several images would have their labels saved as &quot;%1&quot;. Give each its own file, as in --save-labels &apos;{dir}/{stem}_labels.tif&apos;.</source>
        <translation>多幅图像的标签都会保存为“%1”。请为每幅指定各自的文件，例如 --save-labels &apos;{dir}/{stem}_labels.tif&apos;。</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>Settle this with %1.</source>
        <translation>可用 %1 确定。</translation>
    </message>
</context>
<context>
    <name>ErrorText</name>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>There is no such file. Check the name and the folder.</source>
        <translation>文件不存在。请检查文件名和文件夹。</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that it is a file and that you may read it.</source>
        <translation>无法读取文件。请确认它是文件且您有读取权限。</translation>
    </message>
    <message>
        <source>The file cannot be written. Choose a folder that exists, has room and that you may write to.</source>
        <translation>无法写入文件。请选择已存在、有空间且可写入的文件夹。</translation>
    </message>
    <message>
        <source>The file is empty. Copy or export it again.</source>
        <translation>文件为空。请重新复制或导出。</translation>
    </message>
    <message>
        <source>This %1 file is cut short or damaged. Copy or export it again.</source>
        <translation>此 %1 文件不完整或已损坏。请重新复制或导出。</translation>
    </message>
    <message>
        <source>Pixtally does not read this kind of %1 file. Export it as a plain TIFF.</source>
        <translation>Pixtally 无法读取这类 %1 文件。请导出为普通 TIFF。</translation>
    </message>
    <message>
        <source>The image is %1 x %2 pixels, and the limit for a side is %3. Split it into parts.</source>
        <translation>图像为 %1 x %2 像素，而边长上限为 %3。请将其拆分。</translation>
    </message>
    <message>
        <source>The image needs %1 MB of memory, and %2 MB are available. Close other programs or split the image.</source>
        <translation>图像需要 %1 MB 内存，可用内存为 %2 MB。请关闭其他程序或拆分图像。</translation>
    </message>
    <message>
        <source>There is no frame %1. Frames count from 0, and the file has %2.</source>
        <translation>没有第 %1 帧。帧从 0 开始计数，该文件共有 %2 帧。</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs or split the image.</source>
        <translation>内存不足。请关闭其他程序或拆分图像。</translation>
    </message>
    <message>
        <source>This %1 file holds no image. Choose a file with pixel data.</source>
        <translation>此 %1 文件不含图像。请选择含有像素数据的文件。</translation>
    </message>
    <message>
        <source>The numbers form both a grid and an RGB sample list. Say which is meant, with --input-format grid or --input-format rgb-list.</source>
        <translation>这些数字既可以是网格，也可以是 RGB 样本列表。请用 --input-format grid 或 --input-format rgb-list 指明。</translation>
    </message>
    <message>
        <source>Line %1 is ambiguous: it may be a row of values or a heading above numbered rows. Export the grid without headings and row numbers, or complete the line.</source>
        <translation>第 %1 行有歧义：它可能是一行数值，也可能是带编号各行的表头。请导出不含表头和行号的网格，或补全该行。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a number. Correct it, or write NaN for a missing value.</source>
        <translation>第 %1 行：“%2”不是数字。请更正，缺失值可写作 NaN。</translation>
    </message>
    <message>
        <source>Line %1 has %2 values, but line %3 has %4. Make all rows equally long.</source>
        <translation>第 %1 行有 %2 个值，而第 %3 行有 %4 个。请使各行长度一致。</translation>
    </message>
    <message>
        <source>The RGB sample list announces %1 values, but %2 follow. Correct the count, or use --input-format grid if this is a grid.</source>
        <translation>RGB 样本列表声明有 %1 个值，实际有 %2 个。请更正数量；若这是网格，请使用 --input-format grid。</translation>
    </message>
    <message>
        <source>Line %1: an RGB sample list starts with the count of its values, a multiple of 3, not with &quot;%2&quot;. Correct it, or use --input-format grid if this is a grid.</source>
        <translation>第 %1 行：RGB 样本列表应以值的数量（3 的倍数）开头，而不是“%2”。请更正；若这是网格，请使用 --input-format grid。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a whole number from 0 to 255, as an RGB sample must be. Correct it, or use --input-format grid if this is a grid.</source>
        <translation>第 %1 行：RGB 样本必须是 0 到 255 的整数，“%2”不符合。请更正；若这是网格，请使用 --input-format grid。</translation>
    </message>
    <message>
        <source>The mask is %1 x %2 pixels, but the image is %3 x %4. Use a mask of the image&apos;s size.</source>
        <translation>掩膜为 %1 x %2 像素，而图像为 %3 x %4。请使用与图像大小相同的掩膜。</translation>
    </message>
    <message>
        <source>The mask has %1 frames, but the image has %2. Use a mask with one frame or with as many as the image.</source>
        <translation>掩膜有 %1 帧，而图像有 %2 帧。请使用单帧掩膜或帧数与图像相同的掩膜。</translation>
    </message>
    <message>
        <source>This is not an ImageJ ROI or ROI set, or it is damaged. Save it from ImageJ again.</source>
        <translation>这不是 ImageJ ROI 或 ROI 集，或文件已损坏。请在 ImageJ 中重新保存。</translation>
    </message>
    <message>
        <source>The file holds only lines and points, which have no area. Use an area selection.</source>
        <translation>文件中只有线和点，它们没有面积。请使用面选区。</translation>
    </message>
    <message>
        <source>This is not a Pixtally project, or it is damaged. The file was left as it is; try a backup.</source>
        <translation>这不是 Pixtally 项目，或项目已损坏。文件未被改动，请尝试使用备份。</translation>
    </message>
    <message>
        <source>The project has format version %1, and this Pixtally reads up to version %2. Update Pixtally.</source>
        <translation>项目的格式版本为 %1，而此 Pixtally 最高支持版本 %2。请更新 Pixtally。</translation>
    </message>
    <message>
        <source>There is no channel &quot;%1&quot;. Choose one of: %2.</source>
        <translation>没有通道“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>The bin count must be a whole number from 1 to %1.</source>
        <translation>分箱数必须是 1 到 %1 的整数。</translation>
    </message>
    <message>
        <source>A range needs two finite numbers, the lower one first.</source>
        <translation>范围需要两个有限数，较小者在前。</translation>
    </message>
    <message>
        <source>A Bayer split needs a raw mosaic with one channel, but the image has %1. Turn the split off.</source>
        <translation>拜耳拆分需要单通道的原始马赛克图像，而此图像有 %1 个通道。请关闭拆分。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a filter. Use gaussian:SIGMA, box:SIZE, laplacian, sobel-x, sobel-y or a grid of weights.</source>
        <translation>“%1”不是滤波器。请使用 gaussian:SIGMA、box:SIZE、laplacian、sobel-x、sobel-y 或权重网格。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range. A Gaussian takes a sigma above 0 and up to 64, a box an odd size up to 513.</source>
        <translation>“%1”超出范围。高斯滤波的 sigma 须大于 0 且不超过 64，方框滤波的大小须为不超过 513 的奇数。</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; is not a finite number. Write weights as in 1,0.5,1;1,0,1;1,0.5,1.</source>
        <translation>权重“%1”不是有限数。请按 1,0.5,1;1,0,1;1,0.5,1 的形式书写。</translation>
    </message>
    <message>
        <source>Row %1 of the weights has %2 values, but the first row has %3. Make all rows equally long.</source>
        <translation>权重的第 %1 行有 %2 个值，而第一行有 %3 个。请使各行长度一致。</translation>
    </message>
    <message>
        <source>The weights form a grid of %1 x %2. Both sides must be odd and at most %3, so that it has a centre.</source>
        <translation>权重构成 %1 x %2 的网格。两边都必须是不超过 %3 的奇数，这样才有中心。</translation>
    </message>
    <message>
        <source>The filter is larger than the image, so a valid border leaves no pixel. Choose another border.</source>
        <translation>滤波器比图像大，“仅有效”边界下没有剩余像素。请选择其他边界方式。</translation>
    </message>
    <message>
        <source>Frame %1 has other channels or another sample type than the first. Measure the frames one by one.</source>
        <translation>第 %1 帧的通道或样本类型与首帧不同。请逐帧测量。</translation>
    </message>
    <message>
        <source>No OpenCL device was found. Install your graphics card&apos;s OpenCL driver, or PoCL (the package pocl-opencl-icd).</source>
        <translation>未找到 OpenCL 设备。请安装显卡的 OpenCL 驱动程序或 PoCL（软件包 pocl-opencl-icd）。</translation>
    </message>
    <message>
        <source>There is no OpenCL device &quot;%1&quot;. &quot;pixtally devices&quot; lists the ones there are.</source>
        <translation>没有 OpenCL 设备“%1”。“pixtally devices”会列出现有设备。</translation>
    </message>
    <message>
        <source>The OpenCL device &quot;%1&quot; failed. Choose another device or update its driver.</source>
        <translation>OpenCL 设备“%1”出现故障。请选择其他设备或更新其驱动程序。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is ambiguous, as the marks in it may start decimals, group thousands or separate values. Export with decimal points and without thousands separators.</source>
        <translation>第 %1 行：“%2”有歧义，其中的符号可能是小数点、千位分隔符或值分隔符。请使用小数点且不带千位分隔符重新导出。</translation>
    </message>
    <message>
        <source>The project was made for an image of %1 x %2 pixels, but this one has %3 x %4. Say which image is meant.</source>
        <translation>该项目对应 %1 x %2 像素的图像，而此图像为 %3 x %4。请指定要使用的图像。</translation>
    </message>
    <message>
        <source>Something unexpected went wrong. Please report it.</source>
        <translation>发生了意外错误。请报告此问题。</translation>
    </message>
    <message>
        <source>Pixtally does not read %1 files. Export the image as TIFF.</source>
        <translation>Pixtally 不能读取 %1 文件。请将图像导出为 TIFF。</translation>
    </message>
    <message>
        <source>The file has changed since it was opened. Open it again.</source>
        <translation>文件在打开后已被更改。请重新打开。</translation>
    </message>
    <message>
        <source>This file is an input, and would be lost. Choose another name.</source>
        <translation>此文件是输入文件，写入会使其丢失。请换一个名称。</translation>
    </message>
    <message>
        <source>The file does not declare a Bayer pattern. Choose one of RGGB, BGGR, GRBG and GBRG.</source>
        <translation>文件未声明 Bayer 排列。请选择 RGGB、BGGR、GRBG 或 GBRG。</translation>
    </message>
    <message>
        <source>Frame %1 differs from the first in size, pixel size or channels, so they cannot form one ImageJ stack. Write the frames one by one.</source>
        <translation>第 %1 帧的尺寸、像素尺寸或通道与第一帧不同，无法组成一个 ImageJ 图像栈。请逐帧写出。</translation>
    </message>
    <message>
        <source>The OpenCL device &quot;%1&quot; gives wrong answers in a check. Choose another device or update its driver.</source>
        <translation>OpenCL 设备“%1”在检查中给出了错误的结果。请选择其他设备或更新其驱动。</translation>
    </message>
    <message>
        <source>The threshold is set on the channel &quot;%1&quot;, which is not there. Remove it, or set it on one of: %2.</source>
        <translation>阈值设在通道“%1”上，但没有这个通道。请移除阈值，或改设在以下通道之一：%2。</translation>
    </message>
    <message>
        <source>The %3 x %4 pixels at x %1, y %2 cannot be read.</source>
        <translation>无法读取位于 x %1、y %2 的 %3 x %4 个像素。</translation>
    </message>
    <message>
        <source>There is no level %1. Levels count from 0, and the image has %2.</source>
        <translation>没有层级 %1。层级从 0 开始计数，该图像共有 %2 个。</translation>
    </message>
    <message>
        <source>There is no image &quot;%1&quot; in it. Choose one of: %2.</source>
        <translation>其中没有图像“%1”。请从以下选择：%2。</translation>
    </message>
    <message>
        <source>The image is stored in blocks of %1 x %2 pixels, more than %3 of them. Save it with larger ones.</source>
        <translation>该图像以 %1 x %2 像素的块存储，块数超过 %3。请用更大的块保存。</translation>
    </message>
    <message>
        <source>The image is stored in blocks of %1 x %2 pixels, each of more than %3 MB. Save it with smaller ones.</source>
        <translation>该图像以 %1 x %2 像素的块存储，每块超过 %3 MB。请用更小的块保存。</translation>
    </message>
    <message>
        <source>These pixels are too scattered: their mask would take more than %1 MB. Choose a smaller region or a coarser level, or use a threshold.</source>
        <translation>这些像素过于分散，其掩膜将超过 %1 MB。请选择更小的区域或更粗的层级，或改用阈值。</translation>
    </message>
    <message>
        <source>The similar pixels reach more than %1 pixels from the click. Lower the tolerance, or measure a coarser level.</source>
        <translation>相似像素延伸到距点击处 %1 像素以外。请降低容差，或测量更粗的层级。</translation>
    </message>
    <message>
        <source>No image was found directly in this folder. Name the files or their own folder.</source>
        <translation>此文件夹中没有直接包含图像。请指定文件或其所在的文件夹。</translation>
    </message>
    <message>
        <source>The region &quot;%1&quot; is not measured.</source>
        <translation>区域“%1”未被测量。</translation>
    </message>
    <message>
        <source>Some slices of the set lack a channel, as these files are not there: %1. Restore them, or measure the files one by one.</source>
        <translation>由于缺少这些文件，该文件组的部分切片缺少通道：%1。请恢复这些文件，或逐个测量。</translation>
    </message>
    <message>
        <source>An automatic range needs every pixel. Give a range to measure the intact regions.</source>
        <translation>自动范围需要每个像素。请指定范围以测量完好的区域。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, at character %2:</source>
        <translation>在“%1”的第 %2 个字符处：</translation>
    </message>
    <message>
        <source>There are %1 ranges for %2 channels. Give one for each, or one for all.</source>
        <translation>有 %1 个范围，但有 %2 个通道。请为每个通道各指定一个，或指定一个供全部通道使用。</translation>
    </message>
    <message>
        <source>A pair is two different channels, but there are %1. Choose two.</source>
        <translation>通道对由两个不同的通道组成，但现有 %1 个。请选择两个。</translation>
    </message>
    <message>
        <source>A joint histogram has at most %1 bins for each channel.</source>
        <translation>联合直方图的每个通道最多有 %1 个分箱。</translation>
    </message>
    <message>
        <source>&quot;%3&quot; cannot stand here.</source>
        <translation>“%3”不能出现在此处。</translation>
    </message>
    <message>
        <source>A value or a closing bracket is missing.</source>
        <translation>缺少一个值或右括号。</translation>
    </message>
    <message>
        <source>There is no function &quot;%3&quot; here. The nearest are: %4.</source>
        <translation>此处没有函数“%3”。最接近的有：%4。</translation>
    </message>
    <message>
        <source>Write this as %3.</source>
        <translation>请写成 %3。</translation>
    </message>
    <message>
        <source>It is nested more than %3 deep. Define a part of it first.</source>
        <translation>嵌套超过 %3 层。请先定义其中一部分。</translation>
    </message>
    <message>
        <source>With the channels that it uses, it has too many steps, images or filters. Write a part of it to a file, and use that as an input.</source>
        <translation>连同所用的通道，公式的步骤、图像或滤波器过多。请将其中一部分写入文件，再将该文件用作输入。</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is this formula or a later one, which would make a cycle. A formula can use earlier ones only.</source>
        <translation>“%3”是本公式或其后的公式，会形成循环引用。公式只能使用在它之前的公式。</translation>
    </message>
    <message>
        <source>There is no &quot;%3&quot;. The nearest names are: %4.</source>
        <translation>没有“%3”。最接近的名称有：%4。</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is no input, so no dot can follow it. Put a name that has a dot in braces.</source>
        <translation>“%3”不是输入，因此后面不能跟点号。含点号的名称请放在花括号中。</translation>
    </message>
    <message>
        <source>There is no frame %3. Frames count from 0, and there are %4.</source>
        <translation>没有第 %3 帧。帧从 0 起计数，共有 %4 帧。</translation>
    </message>
    <message>
        <source>Frame %3 has no such neighbour.</source>
        <translation>第 %3 帧没有这样的相邻帧。</translation>
    </message>
    <message>
        <source>There is no FITS extension &quot;%3&quot;. The file has: %4.</source>
        <translation>没有 FITS 扩展“%3”。文件中有：%4。</translation>
    </message>
    <message>
        <source>The stack has no axis %3. Use its other axis, or frames.</source>
        <translation>图像栈没有 %3 轴。请使用它的另一个轴，或使用 frames。</translation>
    </message>
    <message>
        <source>The input &quot;%3&quot; has %4 frames, which cannot be paired with %5. Choose one, as in %3[0], or combine them, as in mean_over(%3, frames).</source>
        <translation>输入“%3”有 %4 帧，无法与 %5 帧配对。请选择一帧，如 %3[0]；或将它们合并，如 mean_over(%3, frames)。</translation>
    </message>
    <message>
        <source>This has %3 x %4 pixels, but the image has %5 x %6. They must have the same size.</source>
        <translation>此项为 %3 x %4 像素，但图像为 %5 x %6。两者的尺寸必须相同。</translation>
    </message>
    <message>
        <source>A formula has at most %1 bytes. Define a part of it first.</source>
        <translation>公式最多 %1 字节。请先定义其中一部分。</translation>
    </message>
    <message>
        <source>A name is missing. Write NAME = FORMULA, as in ratio = c0 / c1.</source>
        <translation>缺少名称。请写成 NAME = FORMULA，如 ratio = c0 / c1。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken. Choose another.</source>
        <translation>名称“%1”已被占用。请另选一个。</translation>
    </message>
    <message>
        <source>There can be at most %1 formulas.</source>
        <translation>最多只能有 %1 个公式。</translation>
    </message>
    <message>
        <source>%1 has not been read.</source>
        <translation>尚未读取 %1。</translation>
    </message>
    <message>
        <source>Stains need red, green and blue, but the number of channels is %1.</source>
        <translation>染色分离需要红、绿、蓝三个通道，但通道数为 %1。</translation>
    </message>
    <message>
        <source>This is not a label image. Use an image with one channel of whole numbers.</source>
        <translation>这不是标签图像。请使用只有一个整数通道的图像。</translation>
    </message>
    <message>
        <source>This is not a label image: it has the value %1 at x %2, y %3, and labels are whole numbers. If it was resized, do that without interpolation.</source>
        <translation>这不是标签图像：它在 x %2、y %3 处的值为 %1，而标签必须是整数。如果缩放过，请不用插值重新缩放。</translation>
    </message>
    <message>
        <source>There are more than %1 objects, or their outlines have more than %2 steps. If they are specks of noise, move the threshold or smooth the image with a filter; otherwise measure a region at a time.</source>
        <translation>对象超过 %1 个，或其轮廓超过 %2 个台阶。如果它们是噪点，请移动阈值或用滤波器平滑图像；否则请逐个区域测量。</translation>
    </message>
    <message>
        <source>The table of %1 objects needs %2 MB of memory, and %3 MB are available. Set a least size, or measure fewer channels or a region at a time.</source>
        <translation>%1 个对象的表格需要 %2 MB 内存，而可用内存为 %3 MB。请设置最小尺寸、减少通道，或逐个区域测量。</translation>
    </message>
    <message>
        <source>An object of %1 x %2 pixels is too large to split: the limit is %3 pixels. Check the threshold, or measure a coarser level.</source>
        <translation>%1 x %2 像素的对象太大，无法分割：上限为 %3 像素。请检查阈值，或测量更粗的层级。</translation>
    </message>
    <message>
        <source>Write a power with ^, as in a^2.</source>
        <translation>乘方请用 ^ 表示，例如 a^2。</translation>
    </message>
    <message>
        <source>The image has no axis %1. Its axes are: %2.</source>
        <translation>图像没有 %1 轴。它的轴有：%2。</translation>
    </message>
    <message>
        <source>There is no %1=%2. In this image, %1 runs from 0 to %3.</source>
        <translation>不存在 %1=%2。在此图像中，%1 从 0 到 %3。</translation>
    </message>
    <message>
        <source>The line lies outside the image, which has %1 x %2 pixels.</source>
        <translation>线段位于图像之外；图像为 %1 x %2 像素。</translation>
    </message>
    <message>
        <source>The picture would have %1 x %2 pixels, but may have at most %3 million, and %4 on a side. Choose a smaller scale or size.</source>
        <translation>图片将有 %1 x %2 像素，但最多只能有 %3 百万像素，且每边最多 %4。请选择更小的比例或尺寸。</translation>
    </message>
    <message>
        <source>The part to draw lies outside the image, which has %1 x %2 pixels.</source>
        <translation>要绘制的部分位于图像之外；图像为 %1 x %2 像素。</translation>
    </message>
    <message>
        <source>It has the channels %1, but what was measured before it has %2. Measure it apart, or define channels of the same names.</source>
        <translation>它的通道是 %1，而之前测量的是 %2。请单独测量，或定义同名通道。</translation>
    </message>
    <message>
        <source>The table has no column &quot;%1&quot; that can be plotted so. Choose one of: %2.</source>
        <translation>表格中没有可以这样绘制的列“%1”。请从以下各列中选择：%2。</translation>
    </message>
    <message>
        <source>Its %1 bytes of samples are no whole number of frames of %2 bytes. Check the size, the type and the offset, or whether the file is cut short.</source>
        <translation>其 %1 字节的样本不是每帧 %2 字节的整数倍。请检查尺寸、类型和偏移量，或文件是否被截断。</translation>
    </message>
    <message>
        <source>This is not an ImageJ ROI or ROI set, GeoJSON or a DS9 region file.</source>
        <translation>这不是 ImageJ ROI 或 ROI 集、GeoJSON 或 DS9 区域文件。</translation>
    </message>
    <message>
        <source>The file holds no circle, ellipse, box, annulus or polygon.</source>
        <translation>文件中没有圆、椭圆、矩形、圆环或多边形。</translation>
    </message>
    <message>
        <source>A text file of regions may have at most %1 MB. Split it, or use a label image.</source>
        <translation>区域文本文件最大为 %1 MB。请拆分文件，或使用标签图像。</translation>
    </message>
    <message>
        <source>This is not GeoJSON, or it is damaged. Export it again.</source>
        <translation>这不是 GeoJSON，或文件已损坏。请重新导出。</translation>
    </message>
    <message>
        <source>The file has map coordinates, as its &quot;crs&quot; says. Export it in pixels of the image.</source>
        <translation>文件的“crs”表明它使用地图坐标。请以图像像素为单位导出。</translation>
    </message>
    <message>
        <source>Line %1 is not a DS9 region: &quot;%2&quot;. Correct it, or save the file from DS9 again.</source>
        <translation>第 %1 行不是 DS9 区域：“%2”。请更正，或在 DS9 中重新保存文件。</translation>
    </message>
    <message>
        <source>Line %1 asks for the coordinates &quot;%2&quot;, which Pixtally does not read. Save the regions in image coordinates.</source>
        <translation>第 %1 行要求坐标“%2”，Pixtally 不能读取。请以图像坐标保存区域。</translation>
    </message>
    <message>
        <source>No shape comes before the excluded ones, so there is nothing to cut them from. Put one first.</source>
        <translation>被排除的形状之前没有其他形状，因此无从挖去。请在前面放一个形状。</translation>
    </message>
    <message>
        <source>The regions of &quot;%1&quot; lie on the sky, but the image has no equatorial, galactic or ecliptic coordinates that Pixtally knows. Save them in image coordinates.</source>
        <translation>“%1”的区域使用天球坐标，但图像没有 Pixtally 能识别的赤道、银道或黄道坐标。请以图像坐标保存它们。</translation>
    </message>
    <message>
        <source>The file was not written, as no region holds a pixel of this frame.</source>
        <translation>没有区域含有这一帧的像素，因此未写入文件。</translation>
    </message>
    <message>
        <source>The regions are too detailed to be written as outlines. Write a label image.</source>
        <translation>区域过于细碎，无法写为轮廓。请写为标签图像。</translation>
    </message>
    <message>
        <source>This is not an image format that Pixtally reads. Export it as TIFF or PNG. If it has no header, give its layout with --raw or File &gt; Open raw data.</source>
        <translation>Pixtally 无法读取这种图像格式。请导出为 TIFF 或 PNG。如果它没有文件头，请用 --raw 或“文件 &gt; 打开原始数据”给出其布局。</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file in it, or open it as a stack (--stack).</source>
        <translation>这是文件夹。请选择其中的文件，或将其作为堆栈打开（--stack）。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Samples measured</source>
        <translation>已测量的样本数</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>NaN, infinite and nodata samples, which no figure includes</source>
        <translation>NaN、无穷大和无数据样本，不计入任何统计量</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The lowest value</source>
        <translation>最低的值</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>The highest value</source>
        <translation>最高的值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>The sum divided by the count</source>
        <translation>总和除以计数</translation>
    </message>
    <message>
        <source>SD (n)</source>
        <translation>标准差 (n)</translation>
    </message>
    <message>
        <source>Standard deviation, divided by n, as in NumPy and OpenCV</source>
        <translation>标准差，除以 n，与 NumPy 和 OpenCV 相同</translation>
    </message>
    <message>
        <source>SD (n−1)</source>
        <translation>标准差 (n−1)</translation>
    </message>
    <message>
        <source>Standard deviation, divided by n − 1, as in ImageJ</source>
        <translation>标准差，除以 n − 1，与 ImageJ 相同</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>All values added up</source>
        <translation>所有值之和</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Exact, whatever the bins</source>
        <translation>精确值，与分箱无关</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>众数</translation>
    </message>
    <message>
        <source>The most frequent value, for integers of up to 16 bits</source>
        <translation>出现最多的值，限 16 位及以下的整数</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>偏度</translation>
    </message>
    <message>
        <source>Population skewness</source>
        <translation>总体偏度</translation>
    </message>
    <message>
        <source>Kurtosis</source>
        <translation>峰度</translation>
    </message>
    <message>
        <source>Population excess kurtosis</source>
        <translation>总体超额峰度</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>饱和</translation>
    </message>
    <message>
        <source>Samples at the top of the bit depth, or from the saturation level up</source>
        <translation>达到位深上限或不低于饱和值的样本</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>低于范围</translation>
    </message>
    <message>
        <source>Samples below the histogram&apos;s range</source>
        <translation>低于直方图范围的样本</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>高于范围</translation>
    </message>
    <message>
        <source>Samples above the histogram&apos;s range</source>
        <translation>高于直方图范围的样本</translation>
    </message>
    <message>
        <source>Exact percentile, whatever the bins</source>
        <translation>精确的百分位数，与分箱无关</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>校正均值</translation>
    </message>
    <message>
        <source>The mean minus the background&apos;s mean</source>
        <translation>均值减去背景均值</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>The count times the area of a pixel</source>
        <translation>计数乘以单个像素的面积</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Contrast/noise</source>
        <translation>对比度噪声比</translation>
    </message>
    <message>
        <source>Contrast over the background&apos;s noise: the corrected mean divided by the background&apos;s standard deviation</source>
        <translation>对比度与背景噪声之比：校正均值除以背景的标准差</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>GivenOption</name>
    <message>
        <source>--%1 needs %2, not &quot;%3&quot;.</source>
        <translation>--%1 需要%2，而不是“%3”。</translation>
    </message>
    <message>
        <source>--%1 does not know &quot;%2&quot;. Choose one of: %3.</source>
        <translation>--%1 不识别“%2”。可选：%3。</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>The OpenCL device &quot;%1&quot; gives wrong answers in a check. The work goes on with &quot;%2&quot;.</source>
        <translation>OpenCL 设备“%1”在检查中给出了错误的结果。已改用“%2”继续。</translation>
    </message>
    <message>
        <source>The OpenCL device &quot;%1&quot; failed (%3). The work goes on with &quot;%2&quot;.</source>
        <translation>OpenCL 设备“%1”出现故障（%3）。已改用“%2”继续。</translation>
    </message>
    <message>
        <source>The file holds no image and is passed over.</source>
        <translation>文件不含图像，已略过。</translation>
    </message>
    <message>
        <source>The Bayer split does not suit this image, and is not applied.</source>
        <translation>Bayer 拆分不适用于此图像，未应用。</translation>
    </message>
    <message>
        <source>The threshold is not applied, as this image has no channel &quot;%1&quot;.</source>
        <translation>此图像没有通道“%1”，因此未应用阈值。</translation>
    </message>
    <message>
        <source>The stored values are measured; the file&apos;s calibration (%1) is not applied.</source>
        <translation>测量的是存储值；未应用文件的校准（%1）。</translation>
    </message>
    <message>
        <source>The file holds a thermal camera&apos;s own data, which is not read. The picture&apos;s colours are measured, not temperatures.</source>
        <translation>文件含有热像仪的专有数据，未予读取。测量的是图片的颜色，而不是温度。</translation>
    </message>
    <message>
        <source>The gray palette has a few colours for annotations. The pixels that show them, %1 in all, are measured by their stored values.</source>
        <translation>灰度调色板中有少数用于标注的颜色。显示这些颜色的像素（共 %1 个）按存储值测量。</translation>
    </message>
    <message>
        <source>The palette shows the stored values through an uneven gray curve. The grays that it shows are measured, not the stored values.</source>
        <translation>调色板通过不均匀的灰度曲线显示存储值。测量的是显示的灰度，而不是存储值。</translation>
    </message>
    <message>
        <source>The samples were scaled from %1 significant bits up to %2 bits. They are measured as they are stored.</source>
        <translation>样本已从 %1 个有效位放大到 %2 位，按存储值测量。</translation>
    </message>
    <message>
        <source>This is an animation of %1 frames, and only its default picture is read.</source>
        <translation>这是含 %1 帧的动画，只读取其默认图片。</translation>
    </message>
    <message>
        <source>The header declares %1 significant bits, but samples exceed them, so only the highest value of %2 bits counts as saturated.</source>
        <translation>文件头声明有 %1 个有效位，但有样本超出此范围，因此只有 %2 位的最大值算作饱和。</translation>
    </message>
    <message>
        <source>A pixel&apos;s width is in %1 and its height in %2. These cannot be converted, so the pixel size is not used.</source>
        <translation>像素宽度的单位是 %1，高度的单位是 %2。二者无法换算，因此不使用像素尺寸。</translation>
    </message>
    <message>
        <source>The header gives a pixel size of %1 without a unit, so it is not used.</source>
        <translation>文件头给出的像素尺寸 %1 没有单位，因此不使用。</translation>
    </message>
    <message>
        <source>The project was saved on frame %1, which is not one of the image&apos;s frames but a smaller copy or other data. It now uses frame 0.</source>
        <translation>项目保存时位于第 %1 帧，但那并非图像的帧，而是缩小的副本或其他数据。现改用第 0 帧。</translation>
    </message>
    <message>
        <source>The project pooled pages that are different channels. It now pools the frames of the channel %1.</source>
        <translation>项目合并了属于不同通道的页。现改为合并通道 %1 的各帧。</translation>
    </message>
    <message>
        <source>The project&apos;s frame %1 is now read as the channel %3 of frame %2. The project was converted to mean the same pixels.</source>
        <translation>项目的第 %1 帧现读作第 %2 帧的通道 %3。项目已转换，仍指向相同的像素。</translation>
    </message>
    <message>
        <source>The image&apos;s values now differ by %1 from those that the project was saved with. Its threshold, range, nodata and saturation were converted to mean the same pixels.</source>
        <translation>图像的值现与项目保存时相差 %1。阈值、范围、无数据值和饱和值已转换，仍指向相同的像素。</translation>
    </message>
    <message>
        <source>The project&apos;s frame %1 is now frame %2. The project was converted to mean the same pixels.</source>
        <translation>项目的第 %1 帧现为第 %2 帧。项目已转换，仍指向相同的像素。</translation>
    </message>
    <message>
        <source>The pixel size is the detector&apos;s. The subject appears about %1 times as large as it is.</source>
        <translation>此像素尺寸是探测器的尺寸。被摄体看起来约为实际大小的 %1 倍。</translation>
    </message>
    <message>
        <source>This is a converted picture, and its pixel size of 1 mm may only mean that none was known.</source>
        <translation>这是转换得到的图片，其 1 mm 的像素尺寸可能只表示尺寸未知。</translation>
    </message>
    <message>
        <source>The pixel width of %1 cm holds only within an ultrasound region, so it is not used.</source>
        <translation>%1 cm 的像素宽度只在某个超声区域内有效，因此不使用。</translation>
    </message>
    <message>
        <source>The header says that pixels of value %1 are padding. They are measured.</source>
        <translation>文件头称值为 %1 的像素是填充像素。它们仍被测量。</translation>
    </message>
    <message>
        <source>The header says that pixels from %1 to %2 are padding. They are measured.</source>
        <translation>文件头称值从 %1 到 %2 的像素是填充像素。它们仍被测量。</translation>
    </message>
    <message>
        <source>The header declares %1 stored bits, but some pixels have higher bits set. Those bits are left out.</source>
        <translation>文件头声明存储了 %1 位，但有些像素设置了更高的位。这些位已被舍去。</translation>
    </message>
    <message>
        <source>The header declares %1 stored bits, but the compressed samples exceed them. All their %2 bits are measured.</source>
        <translation>文件头声明存储了 %1 位，但压缩的样本超出此范围。其全部 %2 位都被测量。</translation>
    </message>
    <message>
        <source>The header declares %1 x %2 pixels, but the compressed picture has %3 x %4. That picture is measured.</source>
        <translation>文件头声明为 %1 x %2 像素，但压缩的图片为 %3 x %4。测量的是该图片。</translation>
    </message>
    <message>
        <source>Arrays with only one axis are no images, and are not counted as frames. The file has %1.</source>
        <translation>只有一个轴的数组不是图像，不计为帧。此文件中有 %1 个。</translation>
    </message>
    <message>
        <source>The extension %1 may mark bad pixels. It is a frame of its own, and those pixels are measured.</source>
        <translation>扩展 %1 可能标记了坏像素。它自成一帧，这些像素仍被测量。</translation>
    </message>
    <message>
        <source>The header gives a pixel size of 1 degree, as programs do that know none, so it is not used.</source>
        <translation>文件头给出的像素尺寸为 1 度，这是程序不知尺寸时的写法，因此不使用。</translation>
    </message>
    <message>
        <source>The header&apos;s PC and CD matrices give different pixel sizes. That of PC and CDELT is used.</source>
        <translation>文件头中的 PC 和 CD 矩阵给出不同的像素尺寸。使用的是 PC 和 CDELT 的结果。</translation>
    </message>
    <message>
        <source>Line %1: the point in &quot;%2&quot; is read as a decimal point, but all the file&apos;s points could also group thousands.</source>
        <translation>第 %1 行：“%2”中的点按小数点读取，但文件中所有的点也可能是千位分隔符。</translation>
    </message>
    <message>
        <source>ImageJ&apos;s calibration function %1 cannot be worked out from the file, so the stored values are measured.</source>
        <translation>无法根据文件计算 ImageJ 的校准函数 %1，因此测量的是存储值。</translation>
    </message>
    <message>
        <source>An array of %1 planes was saved as the colours of a picture, and is read so. The planes may be the slices of a stack.</source>
        <translation>含 %1 个平面的数组被存成了图片的颜色，并照此读取。这些平面可能是图像栈的切片。</translation>
    </message>
    <message>
        <source>The mask of valid pixels is not a single plane of the image&apos;s size, so it is not applied.</source>
        <translation>有效像素掩膜不是与图像同尺寸的单个平面，因此未应用。</translation>
    </message>
    <message>
        <source>The rows from %1 on are the microscope&apos;s data bar. They are measured unless a region leaves them out.</source>
        <translation>从第 %1 行起是显微镜的信息栏。除非区域将其排除，否则它们也被测量。</translation>
    </message>
    <message>
        <source>Only the preview of this camera raw is read, not the sensor&apos;s data.</source>
        <translation>只读取了此相机 RAW 文件的预览图，而不是传感器数据。</translation>
    </message>
    <message>
        <source>Frame %1 looks like a smaller copy of the one before it, but the file does not flag it as a level.</source>
        <translation>第 %1 帧看起来是前一帧的缩小副本，但文件未将其标为分辨率层级。</translation>
    </message>
    <message>
        <source>The pixel size comes from a resolution of %1 dpi, which may be meant for printing and say nothing of the specimen.</source>
        <translation>像素尺寸来自 %1 dpi 的分辨率，它可能只用于打印，与样品无关。</translation>
    </message>
    <message>
        <source>The resolution of %1 dpi is a usual setting for printing, so it is not taken for the pixel size. In a scan, a pixel would measure %2 µm.</source>
        <translation>%1 dpi 是常见的打印设置，因此不作为像素尺寸。若为扫描图像，一个像素应为 %2 µm。</translation>
    </message>
    <message>
        <source>The resolution counts pixels per %1 according to its tag, but per %2 according to the description. It is read as ImageJ reads it, per %2.</source>
        <translation>按标签，分辨率为每 %1 的像素数；按描述则为每 %2。现与 ImageJ 一样按每 %2 读取。</translation>
    </message>
    <message>
        <source>A pixel measures %1 by %2 in a unit of the map that is not known, so the pixel size is not used.</source>
        <translation>像素大小为 %1 乘 %2，但地图单位未知，因此不使用像素尺寸。</translation>
    </message>
    <message>
        <source>The description is that of another stack than the file holds, as in an extract. So each page, %1 in all, is read as a frame of its own.</source>
        <translation>描述对应的图像栈与文件内容不符，常见于摘取的片段。因此每一页（共 %1 页）各读作一帧。</translation>
    </message>
    <message>
        <source>The sensor&apos;s colour mosaic is no Bayer pattern, so a Bayer split would mix its colours.</source>
        <translation>传感器的彩色马赛克不是 Bayer 排列，Bayer 拆分会混淆其颜色。</translation>
    </message>
    <message>
        <source>The label image has lossy compression, such as JPEG&apos;s, which makes up labels at every edge. Use a PNG or TIFF file.</source>
        <translation>标签图像使用了 JPEG 之类的有损压缩，会在每条边缘产生虚假的标签。请使用 PNG 或 TIFF 文件。</translation>
    </message>
    <message>
        <source>The first colour of the palette was taken for the background, so the black pixels are a label.</source>
        <translation>调色板的第一种颜色被视为背景，因此黑色像素是一个标签。</translation>
    </message>
    <message>
        <source>The mask has lossy compression, such as JPEG&apos;s, which blurs its edges. Only pixels above half of its brightest value are selected. A PNG or TIFF mask would be exact.</source>
        <translation>掩膜使用了 JPEG 之类的有损压缩，边缘因而模糊。只选中高于其最亮值一半的像素。PNG 或 TIFF 掩膜才是精确的。</translation>
    </message>
    <message>
        <source>Pixels that hold the mask&apos;s nodata value are not selected.</source>
        <translation>值为掩膜无数据值的像素未被选中。</translation>
    </message>
    <message>
        <source>The mask is black on a transparent layer, so the pixels that are not transparent are selected.</source>
        <translation>掩膜是透明图层上的黑色，因此选中的是不透明的像素。</translation>
    </message>
    <message>
        <source>The mask has both transparent and black pixels. Neither are selected.</source>
        <translation>掩膜同时含有透明像素和黑色像素，二者均未被选中。</translation>
    </message>
    <message>
        <source>The first colour of the mask&apos;s palette was taken for the background, and all others are selected.</source>
        <translation>掩膜调色板的第一种颜色被视为背景，其余颜色均被选中。</translation>
    </message>
    <message>
        <source>Black was taken for the mask&apos;s background, although its palette begins with another colour. If black marks the objects, invert the region.</source>
        <translation>黑色被视为掩膜的背景，尽管其调色板以另一种颜色开头。若黑色标记的是目标，请反选该区域。</translation>
    </message>
    <message>
        <source>The mask selects no pixel.</source>
        <translation>掩膜未选中任何像素。</translation>
    </message>
    <message>
        <source>The mask selects every pixel, as none of them is 0.</source>
        <translation>掩膜选中了所有像素，因为没有一个像素为 0。</translation>
    </message>
    <message>
        <source>Images with other endings are passed over, %1 in all: %2.</source>
        <translation>已略过其他扩展名的图像，共 %1 个：%2。</translation>
    </message>
    <message>
        <source>The mosaic is split as %1, but the file declares a Bayer pattern that is %2 in the stored order of its rows.</source>
        <translation>马赛克按 %1 拆分，但文件声明的 Bayer 排列按存储的行序是 %2。</translation>
    </message>
    <message>
        <source>Viewers turn or flip the image and these regions differently. The regions were put on the stored grid, which is the wrong place if they were drawn on the picture as it is seen.</source>
        <translation>查看器对图像和这些区域的旋转或翻转不同。区域已放在存储的网格上；若它们是在所见的图片上绘制的，位置就不对。</translation>
    </message>
    <message>
        <source>Some ROIs were drawn on a particular slice or time, but are measured on other frames too.</source>
        <translation>有些 ROI 是在特定切片或时间点上绘制的，但在其他帧上也被测量。</translation>
    </message>
    <message>
        <source>ROIs that were drawn on a slice or time that the image lacks are not measured. The first is &quot;%1&quot;.</source>
        <translation>在图像所没有的切片或时间点上绘制的 ROI 不被测量。第一个是“%1”。</translation>
    </message>
    <message>
        <source>Some ROIs hold no pixel of the image. The first is &quot;%1&quot;.</source>
        <translation>有些 ROI 不含图像的任何像素。第一个是“%1”。</translation>
    </message>
    <message>
        <source>These regions are not measured, as their masks do not fit the image or cannot be read: %1.</source>
        <translation>以下区域的掩膜与图像不符或无法读取，因此不被测量：%1。</translation>
    </message>
    <message>
        <source>Lines and points have no area and were skipped: %1.</source>
        <translation>线和点没有面积，已跳过：%1。</translation>
    </message>
    <message>
        <source>The folder cannot be read: %1.</source>
        <translation>无法读取该文件夹：%1。</translation>
    </message>
    <message>
        <source>The pixel size that was typed for the project&apos;s image replaces that of every other file too.</source>
        <translation>为项目图像输入的像素尺寸也会取代其他每个文件自带的尺寸。</translation>
    </message>
    <message>
        <source>This image has no level %1, so its full resolution is measured.</source>
        <translation>此图像没有层级 %1，因此测量其完整分辨率。</translation>
    </message>
    <message>
        <source>The project&apos;s frame %1 is now level %2 of the slide. The project was converted to mean the same pixels.</source>
        <translation>项目的第 %1 帧现在是切片的层级 %2。项目已转换，仍指向相同的像素。</translation>
    </message>
    <message>
        <source>The channels and the pixel size are described in another file, which is read only for the whole set. So each page is a frame of its own.</source>
        <translation>通道和像素尺寸记录在另一个文件中，只有打开整组文件时才会读取。因此每一页各为一帧。</translation>
    </message>
    <message>
        <source>The set lists files that are not there: %1.</source>
        <translation>该文件组列出了不存在的文件：%1。</translation>
    </message>
    <message>
        <source>The file leaves out some of its tiles or strips, and declares no value for them. They are measured as 0, as GDAL reads such files.</source>
        <translation>该文件省略了部分图块或条带，且未声明其值。它们按 0 测量，与 GDAL 的读法相同。</translation>
    </message>
    <message>
        <source>Level %1 has fewer slices than the image, so neighbouring frames share one.</source>
        <translation>层级 %1 的切片数少于图像，因此相邻的帧共用一个切片。</translation>
    </message>
    <message>
        <source>The plate lists wells or fields that are not there: %1.</source>
        <translation>该孔板列出了不存在的孔或视野：%1。</translation>
    </message>
    <message>
        <source>Some samples exceed the %1 bits that the file declares. The saturation level and an automatic range may not suit them.</source>
        <translation>部分样本超出了文件声明的 %1 位。饱和值和自动范围可能不适用于它们。</translation>
    </message>
    <message>
        <source>A formula is not applied here. %1</source>
        <translation>有一个公式未在此应用。%1</translation>
    </message>
    <message>
        <source>The stains take 255 for white in this float image. On another scale their amounts are wrong.</source>
        <translation>在此浮点图像中，染色以 255 作为白色。若数值尺度不同，所得的量是错误的。</translation>
    </message>
    <message>
        <source>Objects are flat: each slice has its own, so one that reaches through several slices is counted in each.</source>
        <translation>对象是平面的：每个切片各有自己的对象，因此贯穿多个切片的对象在每个切片中都会被计数。</translation>
    </message>
    <message>
        <source>Objects count from 1 in each region, so those of different regions share their numbers in this label image.</source>
        <translation>每个区域中的对象都从 1 开始编号，因此在此标签图像中，不同区域的对象会共用编号。</translation>
    </message>
    <message>
        <source>There is no scale bar, as the pixel size is not known.</source>
        <translation>像素尺寸未知，因此没有比例尺。</translation>
    </message>
    <message>
        <source>The scale bar&apos;s length is not used: it does not fit the picture, or cannot be converted to %1.</source>
        <translation>未使用所给的比例尺长度：图片容纳不下，或无法换算为 %1。</translation>
    </message>
    <message>
        <source>The file is now read as a camera raw, with its white level and its linearization. The project still measures the margins.</source>
        <translation>该文件现在作为相机 RAW 文件读取，并采用其白电平和线性化。项目仍会测量边缘。</translation>
    </message>
    <message>
        <source>Neither the header nor the samples settle the byte order. They are read as big-endian, as most programs read such a file.</source>
        <translation>文件头和样本都无法确定字节序。现按大端序读取，与大多数程序对此类文件的处理一致。</translation>
    </message>
    <message>
        <source>These images of the file are of a kind that is not read, so export them as TIFF: %1.</source>
        <translation>文件中的以下图像属于无法读取的类型，请将其导出为 TIFF：%1。</translation>
    </message>
    <message>
        <source>The experiment&apos;s plan has %1 frames, but %2 were recorded, as when it is stopped early. Those are read in their order.</source>
        <translation>实验计划有 %1 帧，但实际记录了 %2 帧，可能是提前停止所致。这些帧将按顺序读取。</translation>
    </message>
    <message>
        <source>The file has changed since it was measured. It is not measured again.</source>
        <translation>文件在测量之后发生了变化，不会再次测量。</translation>
    </message>
    <message>
        <source>Pixtally has no regions of this kind, so these were skipped: %1.</source>
        <translation>Pixtally 没有这类区域，因此跳过了：%1。</translation>
    </message>
    <message>
        <source>The rings of each of these annuli became one region: %1.</source>
        <translation>以下每组同心环都合并成了一个区域：%1。</translation>
    </message>
    <message>
        <source>The format has no shape with the same pixels, so these were written as the outlines of their pixels: %1.</source>
        <translation>该格式没有像素相同的形状，因此以下区域写成了其像素的轮廓：%1。</translation>
    </message>
    <message>
        <source>The format has no classes, so these lost theirs: %1.</source>
        <translation>该格式没有类别，以下区域的类别已丢失：%1。</translation>
    </message>
    <message>
        <source>The format has no slices or times, so these lost theirs: %1.</source>
        <translation>该格式没有切片或时间点，以下区域的这些信息已丢失：%1。</translation>
    </message>
    <message>
        <source>The format cannot hold some names, which became: %1.</source>
        <translation>该格式无法保存某些名称，它们变成了：%1。</translation>
    </message>
    <message>
        <source>The line was left out. Only an ImageJ ROI set holds it.</source>
        <translation>直线未写入。只有 ImageJ ROI 集能保存它。</translation>
    </message>
    <message>
        <source>These regions hold no pixel of the frame and were left out: %1.</source>
        <translation>以下区域不含该帧的任何像素，未写入：%1。</translation>
    </message>
    <message>
        <source>The regions lie on the stored grid. In a program that turns or flips the image, they need the same turn.</source>
        <translation>区域位于存储的网格上。在会旋转或翻转图像的程序中，区域也需要同样的变换。</translation>
    </message>
    <message>
        <source>Regions overlap. Such pixels belong to the later region only.</source>
        <translation>区域有重叠。重叠的像素只属于靠后的区域。</translation>
    </message>
    <message>
        <source>Only this image&apos;s regions are written. For those of the project&apos;s other images, name each after the command.</source>
        <translation>只写出此图像的区域。要写出项目中其他图像的区域，请在命令后逐一指定这些图像。</translation>
    </message>
</context>
<context>
    <name>ObjectColumns</name>
    <message>
        <source>The mean of the pixels&apos; centres</source>
        <translation>各像素中心的均值</translation>
    </message>
    <message>
        <source>Of the box around the object, in pixels</source>
        <translation>对象的外接矩形，以像素计</translation>
    </message>
    <message>
        <source>Of the ellipse with the same second moments</source>
        <translation>具有相同二阶矩的椭圆</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素数</translation>
    </message>
    <message>
        <source>How many pixels the object has</source>
        <translation>对象有多少像素</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>The pixels times the area of one</source>
        <translation>像素数乘以单个像素的面积</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Perimeter</source>
        <translation>周长</translation>
    </message>
    <message>
        <source>Crofton&apos;s, with four directions</source>
        <translation>Crofton 周长，取四个方向</translation>
    </message>
    <message>
        <source>Major axis</source>
        <translation>长轴</translation>
    </message>
    <message>
        <source>Minor axis</source>
        <translation>短轴</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Of the major axis, in degrees from +x towards +y</source>
        <translation>长轴的角度，从 +x 转向 +y，以度计</translation>
    </message>
    <message>
        <source>Circularity</source>
        <translation>圆度</translation>
    </message>
    <message>
        <source>4π area / perimeter²; about 1 for a disc</source>
        <translation>4π 面积 / 周长²；圆盘约为 1</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>触边</translation>
    </message>
    <message>
        <source>1 if the object touches the image&apos;s edge</source>
        <translation>对象接触图像边缘时为 1</translation>
    </message>
    <message>
        <source>Weighted %1</source>
        <translation>加权 %1</translation>
    </message>
    <message>
        <source>The mean of the pixels&apos; centres, weighted by their values</source>
        <translation>各像素中心按其值加权的均值</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Its label, or its number</source>
        <translation>其标签或编号</translation>
    </message>
    <message>
        <source>Of the free pixels in the ring around the object</source>
        <translation>对象周围环带中的空闲像素</translation>
    </message>
    <message>
        <source>Ring median</source>
        <translation>环带中位数</translation>
    </message>
    <message>
        <source>Ring SD</source>
        <translation>环带标准差</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>净值</translation>
    </message>
    <message>
        <source>The sum less the count times the ring&apos;s median</source>
        <translation>总和减去数量与环带中位数之积</translation>
    </message>
</context>
<context>
    <name>ObjectSummary</name>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>How many objects the region has</source>
        <translation>区域中有多少对象</translation>
    </message>
    <message>
        <source>Region&apos;s area</source>
        <translation>区域面积</translation>
    </message>
    <message>
        <source>The area that was searched</source>
        <translation>所搜索的面积</translation>
    </message>
    <message>
        <source>Per area</source>
        <translation>单位面积数量</translation>
    </message>
    <message>
        <source>The objects divided by the region&apos;s area</source>
        <translation>对象数除以区域面积</translation>
    </message>
    <message>
        <source>The mean over the region&apos;s objects: %1</source>
        <translation>区域内各对象的均值：%1</translation>
    </message>
</context>
<context>
    <name>PageOptions</name>
    <message>
        <source>a width, or a width and a height, from 1 to 5000 millimetres, such as 85 or 85x60</source>
        <translation>宽度或宽度和高度，1 到 5000 毫米，例如 85 或 85x60</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>--%1 applies to a chart. Add -o with a name that ends in .png, .svg or .pdf.</source>
        <translation>--%1 用于图表。请添加 -o，文件名以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>A chart needs at least %1 pixels on a side. Raise --size or --dpi.</source>
        <translation>图表每边至少需要 %1 像素。请增大 --size 或 --dpi。</translation>
    </message>
</context>
<context>
    <name>Planner</name>
    <message>
        <source>The filtered image is written as TIFF. Name it with -o, as in -o filtered.tif.</source>
        <translation>滤波后的图像以 TIFF 写出。请用 -o 指定名称，如 -o filtered.tif。</translation>
    </message>
    <message>
        <source>Only &quot;pixtally histogram&quot; has the format counts. For statistics, use csv, tsv or json.</source>
        <translation>只有“pixtally histogram”支持 counts 格式。统计结果请使用 csv、tsv 或 json。</translation>
    </message>
    <message>
        <source>--format %1 contradicts the ending of &quot;%2&quot;. Change one of them.</source>
        <translation>--format %1 与“%2”的扩展名矛盾。请修改其中之一。</translation>
    </message>
    <message>
        <source>gpu, cpu or a number from &quot;pixtally devices&quot;</source>
        <translation>gpu、cpu 或“pixtally devices”中的编号</translation>
    </message>
    <message>
        <source>--pool measures all frames, which contradicts --frame %1. Leave one out.</source>
        <translation>--pool 会测量所有帧，与 --frame %1 矛盾。请去掉其中一个。</translation>
    </message>
    <message>
        <source>The image of &quot;%1&quot; was never saved to a file. Name the image to measure.</source>
        <translation>“%1”的图像从未保存为文件。请指定要测量的图像。</translation>
    </message>
    <message>
        <source>No image is given. Name one after the command.</source>
        <translation>未指定图像。请在命令后给出图像。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a project, not an image. Put --project before it.</source>
        <translation>“%1”是项目而不是图像。请在它前面加上 --project。</translation>
    </message>
    <message>
        <source>&quot;pixtally %1&quot; takes one image. Run it once for each.</source>
        <translation>“pixtally %1”只接受一幅图像。请对每幅图像各运行一次。</translation>
    </message>
    <message>
        <source>a size with its unit, such as 512M or 4G</source>
        <translation>带单位的大小，如 512M 或 4G</translation>
    </message>
    <message>
        <source>Objects come from one label image. Give --labels once.</source>
        <translation>对象只能来自一幅标签图像。--labels 请只给一次。</translation>
    </message>
    <message>
        <source>The picture is written as PNG, SVG or PDF. Name it with -o, as in -o picture.png.</source>
        <translation>图片写为 PNG、SVG 或 PDF。请用 -o 指定，例如 -o picture.png。</translation>
    </message>
    <message>
        <source>A picture shows one frame. Name it, as in --frame 3 or --frame z=3,t=0.</source>
        <translation>一张图片只显示一帧。请指定它，例如 --frame 3 或 --frame z=3,t=0。</translation>
    </message>
    <message>
        <source>Say what to draw into &quot;%1&quot;, as in --plot &apos;mean~frame&apos;. For the table, end it in .csv or .json.</source>
        <translation>请说明要在“%1”中绘制什么，例如 --plot &apos;mean~frame&apos;。若要表格，请以 .csv 或 .json 结尾。</translation>
    </message>
    <message>
        <source>The ending of &quot;%1&quot; names no format. Use .csv, .tsv or .json, for a histogram also .png, .svg or .pdf, or add --format.</source>
        <translation>“%1”的扩展名不表示任何格式。请使用 .csv、.tsv 或 .json（直方图还可用 .png、.svg 或 .pdf），或添加 --format。</translation>
    </message>
    <message>
        <source>a number from 0 up, all, or a place on an axis, such as z=3 or t=0</source>
        <translation>从 0 起的数字、all，或某个轴上的位置，例如 z=3 或 t=0</translation>
    </message>
    <message>
        <source>Say what the profile runs along, as in --along x or --along line:10,10,90,40.</source>
        <translation>请说明剖面沿什么方向，例如 --along x 或 --along line:10,10,90,40。</translation>
    </message>
    <message>
        <source>--points prints the points of --plot as CSV, TSV or JSON, in place of drawing them.</source>
        <translation>--points 以 CSV、TSV 或 JSON 输出 --plot 的各点，而不绘制它们。</translation>
    </message>
    <message>
        <source>A plot needs a place to go. Add -o with a name that ends in .png, .svg or .pdf, or --format json for the fits, or --points.</source>
        <translation>曲线图需要输出位置。请添加 -o（文件名以 .png、.svg 或 .pdf 结尾），或用 --format json 输出拟合，或用 --points。</translation>
    </message>
    <message>
        <source>Regions are written as .zip for ImageJ, .geojson for QuPath, .reg for DS9, or .tif or .png for a label image. Name the file with -o.</source>
        <translation>区域可写为 ImageJ 的 .zip、QuPath 的 .geojson、DS9 的 .reg，或标签图像 .tif、.png。请用 -o 指定文件。</translation>
    </message>
    <message>
        <source>No region is given. Add one, as in --roi RoiSet.zip, or give --project.</source>
        <translation>未给出区域。请添加一个，如 --roi RoiSet.zip，或给出 --project。</translation>
    </message>
    <message>
        <source>The regions of one frame are written. Name it, as in --frame 3 or --frame z=3,t=0.</source>
        <translation>只写出一帧的区域。请指定该帧，如 --frame 3 或 --frame z=3,t=0。</translation>
    </message>
    <message>
        <source>a size and a type, as in 640x480:u16le or 640x480:u8+512; the types are %1</source>
        <translation>尺寸和类型，例如 640x480:u16le 或 640x480:u8+512；可用类型为 %1</translation>
    </message>
    <message>
        <source>--watch measures the files of a folder one by one. Name only folders that exist, and leave out --stack.</source>
        <translation>--watch 逐个测量文件夹中的文件。请只给出已存在的文件夹，并去掉 --stack。</translation>
    </message>
</context>
<context>
    <name>ProgressLine</name>
    <message>
        <source>%1% (%2 of %3 files)</source>
        <translation>%1%（%2 / %3 个文件）</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>已完成 %1%</translation>
    </message>
</context>
<context>
    <name>RangeChoices</name>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
</context>
<context>
    <name>RegionOptions</name>
    <message>
        <source>X,Y for each of three or more points, such as 0,0,40,0,0,30</source>
        <translation>三个或更多点各自的 X,Y，如 0,0,40,0,0,30</translation>
    </message>
    <message>
        <source>X,Y,W,H with no negative width or height, such as 10,20,40,30</source>
        <translation>宽和高均非负的 X,Y,W,H，如 10,20,40,30</translation>
    </message>
    <message>
        <source>--name &quot;%1&quot; has no region to name. Put it after one, as in --rect 10,20,40,30 --name cell.</source>
        <translation>--name“%1”没有可命名的区域。请把它放在区域之后，如 --rect 10,20,40,30 --name cell。</translation>
    </message>
    <message>
        <source>--name names one region, but &quot;%1&quot; holds %2. Leave it out.</source>
        <translation>--name 只能命名一个区域，而“%1”含有 %2 个。请去掉该选项。</translation>
    </message>
    <message>
        <source>Several regions are named &quot;%1&quot;. Give the background a name of its own.</source>
        <translation>有多个区域名为“%1”。请为背景取一个独有的名称。</translation>
    </message>
    <message>
        <source>There is no region &quot;%1&quot;. Add it, as in --rect 0,0,20,20 --name &quot;%1&quot;.</source>
        <translation>没有区域“%1”。请添加它，如 --rect 0,0,20,20 --name &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>There is no region &quot;%1&quot;. Choose one of: %2.</source>
        <translation>没有区域“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>--invert has no region to invert. Put it after one, as in --mask cells.png --invert.</source>
        <translation>--invert 没有可反选的区域。请把它放在区域之后，如 --mask cells.png --invert。</translation>
    </message>
    <message>
        <source>--invert applies to one region, but &quot;%1&quot; holds %2. For all that a label image leaves out, give it with --mask.</source>
        <translation>--invert 只作用于一个区域，但“%1”含有 %2 个。若要标签图像以外的全部像素，请用 --mask 给出该文件。</translation>
    </message>
    <message>
        <source>X,Y,R1,R2 with an inner radius from 0 up to the outer, such as 50,50,10,15</source>
        <translation>X,Y,R1,R2，内半径介于 0 与外半径之间，如 50,50,10,15</translation>
    </message>
    <message>
        <source>--%1 has no shape to change. Put it after --rect or --ellipse.</source>
        <translation>--%1 没有可更改的形状。请把它放在 --rect 或 --ellipse 之后。</translation>
    </message>
    <message>
        <source>a number of degrees, such as 30</source>
        <translation>度数，如 30</translation>
    </message>
    <message>
        <source>W,H with no negative size, such as 20,10</source>
        <translation>非负的 W,H，如 20,10</translation>
    </message>
</context>
<context>
    <name>RenderOptions</name>
    <message>
        <source>--scale contradicts --size. Leave one out.</source>
        <translation>--scale 与 --size 矛盾。请去掉其中一个。</translation>
    </message>
    <message>
        <source>X,Y,W,H in whole pixels, such as 10,20,400,300</source>
        <translation>以整数像素表示的 X,Y,W,H，例如 10,20,400,300</translation>
    </message>
    <message>
        <source>a factor above 0, such as 0.5 or 4, or auto</source>
        <translation>大于 0 的倍数（例如 0.5 或 4），或 auto</translation>
    </message>
    <message>
        <source>a length with its unit, such as 20um, or auto</source>
        <translation>带单位的长度（例如 20um），或 auto</translation>
    </message>
    <message>
        <source>LO:HI or CHANNEL=LO:HI with LO below HI, percentiles or zscale</source>
        <translation>LO:HI 或 通道=LO:HI（LO 小于 HI）、percentiles 或 zscale</translation>
    </message>
    <message>
        <source>a colour such as green or #ff8000, or one of %1</source>
        <translation>颜色（例如 green 或 #ff8000），或以下之一：%1</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Only the command draws charts. Plot the table that is returned.</source>
        <translation>只有命令行能绘制图表。请用返回的表格绘图。</translation>
    </message>
    <message>
        <source>Pixtally was called while it was interrupted, as from a signal handler.</source>
        <translation>Pixtally 在被中断期间又被调用，例如来自信号处理函数。</translation>
    </message>
    <message>
        <source>This process was forked from one that had measured already, and OpenCL does not survive a fork. Start it with multiprocessing.get_context(&quot;spawn&quot;), or use threads.</source>
        <translation>此进程由一个已进行过测量的进程 fork 而来，而 OpenCL 在 fork 之后无法使用。请用 multiprocessing.get_context(&quot;spawn&quot;) 启动它，或改用线程。</translation>
    </message>
</context>
<context>
    <name>SettingsOptions</name>
    <message>
        <source>--%1 has no effect without --%2. Add that, or leave it out.</source>
        <translation>没有 --%2 时 --%1 不起作用。请补上前者，或去掉后者。</translation>
    </message>
    <message>
        <source>--%1 contradicts --%2. Leave one out.</source>
        <translation>--%1 与 --%2 矛盾。请去掉其中一个。</translation>
    </message>
    <message>
        <source>A pair is two channels. Give --channel twice.</source>
        <translation>通道对由两个通道组成。请指定两次 --channel。</translation>
    </message>
    <message>
        <source>--range takes a list only with --bins-per-channel. Add that, or give one range.</source>
        <translation>--range 仅在配合 --bins-per-channel 时接受列表。请加上该选项，或只指定一个范围。</translation>
    </message>
    <message>
        <source>Objects come from --labels or from --threshold, not from both. Leave one out.</source>
        <translation>对象来自 --labels 或 --threshold，不能同时来自两者。请去掉其中一个。</translation>
    </message>
    <message>
        <source>--add %1 applies to &quot;pixtally objects&quot; only. Leave it out.</source>
        <translation>--add %1 只适用于“pixtally objects”。请去掉它。</translation>
    </message>
</context>
<context>
    <name>SettingsText</name>
    <message>
        <source>threshold %1</source>
        <translation>阈值 %1</translation>
    </message>
    <message>
        <source>nodata %1</source>
        <translation>无数据值 %1</translation>
    </message>
    <message>
        <source>filter %1 × %2</source>
        <translation>滤波器 %1 × %2</translation>
    </message>
    <message>
        <source>calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>no calibration</source>
        <translation>不校准</translation>
    </message>
    <message>
        <source>the file&apos;s Bayer pattern</source>
        <translation>文件的 Bayer 排列</translation>
    </message>
    <message>
        <source>pixel size %1</source>
        <translation>像素尺寸 %1</translation>
    </message>
    <message>
        <source>image %1</source>
        <translation>图像 %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>层级 %1</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>Otsu</source>
        <translation>Otsu</translation>
    </message>
    <message>
        <source>Otsu, dark</source>
        <translation>Otsu（暗）</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角法</translation>
    </message>
    <message>
        <source>stains %1</source>
        <translation>染色 %1</translation>
    </message>
    <message>
        <source>excluding %1</source>
        <translation>排除 %1</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>%1 others</source>
        <translation>其余 %1 个</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>measure all frames of a file as one</source>
        <translation>将文件的所有帧合并测量</translation>
    </message>
    <message>
        <source>how to read a text file that could be either</source>
        <translation>如何读取两种格式皆可的文本文件</translation>
    </message>
    <message>
        <source>regions and settings saved by the window</source>
        <translation>窗口保存的区域和设置</translation>
    </message>
    <message>
        <source>a rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>the ellipse inside that rectangle</source>
        <translation>该矩形的内切椭圆</translation>
    </message>
    <message>
        <source>a polygon of three or more points</source>
        <translation>由三个或更多点构成的多边形</translation>
    </message>
    <message>
        <source>the non-zero pixels of an image or a stack</source>
        <translation>图像或图像栈中的非零像素</translation>
    </message>
    <message>
        <source>names the region given just before</source>
        <translation>为前一个区域命名</translation>
    </message>
    <message>
        <source>the value to leave out (default: the file&apos;s)</source>
        <translation>要排除的值（默认：文件声明的值）</translation>
    </message>
    <message>
        <source>gaussian:SIGMA, box:SIZE, laplacian, sobel-x, sobel-y or weights</source>
        <translation>gaussian:SIGMA、box:SIZE、laplacian、sobel-x、sobel-y 或权重</translation>
    </message>
    <message>
        <source>reflect (default), nearest or valid</source>
        <translation>reflect（默认）、nearest 或 valid</translation>
    </message>
    <message>
        <source>1 to 65536 bins (default: automatic)</source>
        <translation>1 到 65536 个分箱（默认：自动）</translation>
    </message>
    <message>
        <source>the histogram&apos;s range (default: automatic)</source>
        <translation>直方图的范围（默认：自动）</translation>
    </message>
    <message>
        <source>add columns such as p1 and p99</source>
        <translation>添加 p1、p99 等列</translation>
    </message>
    <message>
        <source>count samples from V up as saturated</source>
        <translation>将不小于 V 的样本计为饱和</translation>
    </message>
    <message>
        <source>add corrected_mean and snr against that region</source>
        <translation>添加相对于该区域的 corrected_mean 和 snr</translation>
    </message>
    <message>
        <source>add area and area_unit</source>
        <translation>添加 area 和 area_unit</translation>
    </message>
    <message>
        <source>leave out the row of column names</source>
        <translation>省略列名行</translation>
    </message>
    <message>
        <source>write to a file, in the format of its ending</source>
        <translation>写入文件，格式由扩展名决定</translation>
    </message>
    <message>
        <source>the OpenCL device (default: the best GPU, or the CPU for a short job)</source>
        <translation>OpenCL 设备（默认：最佳 GPU；任务较短时为 CPU）</translation>
    </message>
    <message>
        <source>print the time spent on standard error</source>
        <translation>在标准错误输出中打印耗时</translation>
    </message>
    <message>
        <source>Input:</source>
        <translation>输入：</translation>
    </message>
    <message>
        <source>Regions, in the order given (default: the whole frame):</source>
        <translation>区域，按给出的顺序（默认：整帧）：</translation>
    </message>
    <message>
        <source>Before measuring:</source>
        <translation>测量之前：</translation>
    </message>
    <message>
        <source>Figures:</source>
        <translation>统计量：</translation>
    </message>
    <message>
        <source>Output:</source>
        <translation>输出：</translation>
    </message>
    <message>
        <source>a row for each file, frame, region and channel</source>
        <translation>每个文件、帧、区域和通道各一行</translation>
    </message>
    <message>
        <source>a row for each bin of each histogram</source>
        <translation>每个直方图的每个分箱各一行</translation>
    </message>
    <message>
        <source>list the OpenCL devices</source>
        <translation>列出 OpenCL 设备</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>open the window</source>
        <translation>打开窗口</translation>
    </message>
    <message>
        <source>print this help, or the version</source>
        <translation>打印此帮助或版本</translation>
    </message>
    <message>
        <source>A folder stands for the images in it. Other options override those of a project.</source>
        <translation>文件夹代表其中的图像。其他选项优先于项目中的设置。</translation>
    </message>
    <message>
        <source>take every image of a folder, whatever its ending</source>
        <translation>取文件夹中的每幅图像，不论扩展名</translation>
    </message>
    <message>
        <source>takes all but the region given just before</source>
        <translation>取紧接在前的区域以外的全部像素</translation>
    </message>
    <message>
        <source>write float32 pages that ImageJ opens as a hyperstack</source>
        <translation>写出 float32 页，ImageJ 可将其作为 hyperstack 打开</translation>
    </message>
    <message>
        <source>print what the file says of itself, as JSON</source>
        <translation>以 JSON 输出文件自身的信息</translation>
    </message>
    <message>
        <source>apply the file&apos;s calibration or scale</source>
        <translation>应用文件的校准或比例</translation>
    </message>
    <message>
        <source>measure the values as stored</source>
        <translation>按存储值测量</translation>
    </message>
    <message>
        <source>such as 0.325um or 0.1,0.2mm (default: the file&apos;s)</source>
        <translation>如 0.325um 或 0.1,0.2mm（默认：文件中的值）</translation>
    </message>
    <message>
        <source>split a mosaic: RGGB, BGGR, GRBG, GBRG, or file for the file&apos;s</source>
        <translation>拆分马赛克：RGGB、BGGR、GRBG、GBRG，或用 file 取文件的排列</translation>
    </message>
    <message>
        <source>where masks and ROIs lie on an image that viewers turn</source>
        <translation>在查看器会旋转的图像上，掩膜和 ROI 所在的网格</translation>
    </message>
    <message>
        <source>measure an ROI only where it was drawn</source>
        <translation>只在绘制 ROI 的帧上测量它</translation>
    </message>
    <message>
        <source>measure it on all frames (default)</source>
        <translation>在所有帧上测量它（默认）</translation>
    </message>
    <message>
        <source>a whole number from 1 to 65536</source>
        <translation>1 到 65536 的整数</translation>
    </message>
    <message>
        <source>LO:HI, two finite numbers with LO below HI, such as 0:255</source>
        <translation>LO:HI，即 LO 小于 HI 的两个有限数，如 0:255</translation>
    </message>
    <message>
        <source>a number, none or file</source>
        <translation>一个数字、none 或 file</translation>
    </message>
    <message>
        <source>numbers from 0 to 100, such as 1,50,99.9</source>
        <translation>0 到 100 的数字，如 1,50,99.9</translation>
    </message>
    <message>
        <source>a size above 0 with its unit, such as 0.325um or 0.1,0.2mm, or none or file</source>
        <translation>大于 0 且带单位的尺寸，如 0.325um 或 0.1,0.2mm，或 none 或 file</translation>
    </message>
    <message>
        <source>a number, such as 4095</source>
        <translation>一个数字，如 4095</translation>
    </message>
    <message>
        <source>the files, or a folder&apos;s images, are the frames of one image</source>
        <translation>将这些文件或文件夹中的图像作为一幅图像的各帧</translation>
    </message>
    <message>
        <source>for pixels, such as 512M or 4G (default: a quarter of what is free)</source>
        <translation>用于像素的内存，如 512M 或 4G（默认：可用内存的四分之一）</translation>
    </message>
    <message>
        <source>one image of a plate or a store (default: all, as frames)</source>
        <translation>孔板或存储中的一幅图像（默认：全部，作为帧）</translation>
    </message>
    <message>
        <source>a stored level of a pyramid (default 0, the finest)</source>
        <translation>金字塔中存储的层级（默认 0，即最精细的）</translation>
    </message>
    <message>
        <source>a whole number from 0 up</source>
        <translation>从 0 起的整数</translation>
    </message>
    <message>
        <source>a name or number that &quot;pixtally info&quot; lists</source>
        <translation>“pixtally info”列出的名称或编号</translation>
    </message>
    <message>
        <source>a row for each cell of the pair&apos;s joint histogram</source>
        <translation>通道对的联合直方图中每格一行</translation>
    </message>
    <message>
        <source>the correlation of two channels in each region</source>
        <translation>每个区域中两个通道的相关性</translation>
    </message>
    <message>
        <source>write the measured channels as an image</source>
        <translation>将所测通道写为图像</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 a file or device failed, 2 wrong usage, 3 a requirement is not met.</source>
        <translation>退出状态：0 完成，1 文件或设备出错，2 用法错误，3 未满足要求。</translation>
    </message>
    <message>
        <source>NAME=FILE, such as dark=dark.tif</source>
        <translation>NAME=FILE，如 dark=dark.tif</translation>
    </message>
    <message>
        <source>hdab, he, or six numbers: the red, green and blue densities of two different stains</source>
        <translation>hdab、he 或六个数：两种不同染色的红、绿、蓝光密度</translation>
    </message>
    <message>
        <source>two numbers, such as 100,250, or otsu</source>
        <translation>两个数（如 100,250）或 otsu</translation>
    </message>
    <message>
        <source>a name or number; repeatable (default: the defined ones, else all stored)</source>
        <translation>名称或编号；可重复（默认：已定义的通道，否则为所有存储的通道）</translation>
    </message>
    <message>
        <source>another image, or a folder of frames, for formulas; repeatable</source>
        <translation>供公式使用的另一图像或帧文件夹；可重复</translation>
    </message>
    <message>
        <source>define the amounts of two stains, and the residual</source>
        <translation>定义两种染色的含量及残差</translation>
    </message>
    <message>
        <source>a channel from a formula, such as c0 / c1; repeatable</source>
        <translation>由公式得到的通道，如 c0 / c1；可重复</translation>
    </message>
    <message>
        <source>leave out the pixels where a formula is missing or not 0</source>
        <translation>排除公式值缺失或不为 0 的像素</translation>
    </message>
    <message>
        <source>keep only pixels in LO..HI; or otsu, otsu-dark or triangle</source>
        <translation>只保留 LO..HI 内的像素；也可用 otsu、otsu-dark 或 triangle</translation>
    </message>
    <message>
        <source>the channel that is compared (default: the first defined, else 0)</source>
        <translation>用于比较的通道（默认：第一个已定义的通道，否则为 0）</translation>
    </message>
    <message>
        <source>each channel gets its own bins; --range then takes a list</source>
        <translation>每个通道使用各自的分箱；此时 --range 接受列表</translation>
    </message>
    <message>
        <source>all channels get the same bins (default)</source>
        <translation>所有通道使用相同的分箱（默认）</translation>
    </message>
    <message>
        <source>more columns, such as mad, clipped_mean, max_x, z or meta:KEY</source>
        <translation>更多列，如 mad、clipped_mean、max_x、z 或 meta:KEY</translation>
    </message>
    <message>
        <source>a column from the row&apos;s others; repeatable</source>
        <translation>由同一行其他列算出的列；可重复</translation>
    </message>
    <message>
        <source>print only the rows where a formula is true</source>
        <translation>只输出公式为真的行</translation>
    </message>
    <message>
        <source>name the rows where it is not true, and exit with 3; repeatable</source>
        <translation>指出公式不为真的行，并以状态 3 退出；可重复</translation>
    </message>
    <message>
        <source>for Manders&apos; coefficients (default 0,0)</source>
        <translation>用于 Manders 系数（默认：0,0）</translation>
    </message>
    <message>
        <source>LO:HI with LO at most HI, such as 100:255 or 100:inf, or otsu, otsu-dark or triangle</source>
        <translation>LO 不大于 HI 的 LO:HI（如 100:255 或 100:inf），或 otsu、otsu-dark、triangle</translation>
    </message>
    <message>
        <source>a region, or an object, for each value of a label image</source>
        <translation>标签图像的每个值对应一个区域或对象</translation>
    </message>
    <message>
        <source>a row for each region, with the count and the means</source>
        <translation>每个区域一行，含数量和各均值</translation>
    </message>
    <message>
        <source>write the kept objects as a label image</source>
        <translation>将保留的对象写为标签图像</translation>
    </message>
    <message>
        <source>Objects, from --labels, from --threshold, or else the regions:</source>
        <translation>对象（来自 --labels、--threshold，否则为各区域）：</translation>
    </message>
    <message>
        <source>a row for each object, with its shape and figures</source>
        <translation>每个对象一行，含其形状和统计量</translation>
    </message>
    <message>
        <source>the column and row of a pixel, and perhaps a frame, such as 120,45</source>
        <translation>像素的列和行，可再加帧号，例如 120,45</translation>
    </message>
    <message>
        <source>whether pixels touch by corners too (default 8)</source>
        <translation>像素是否也通过角相连（默认 8）</translation>
    </message>
    <message>
        <source>8 or 4</source>
        <translation>8 或 4</translation>
    </message>
    <message>
        <source>add the pixels that an object encloses</source>
        <translation>加入对象所包围的像素</translation>
    </message>
    <message>
        <source>part objects that touch; a depth of 1 suits most</source>
        <translation>分开相互接触的对象；深度 1 适合多数情况</translation>
    </message>
    <message>
        <source>a depth in pixels above 0, such as 1</source>
        <translation>大于 0 的深度（像素），例如 1</translation>
    </message>
    <message>
        <source>only what has so many pixels is an object</source>
        <translation>只有像素数在此范围内的才算对象</translation>
    </message>
    <message>
        <source>MIN:MAX in pixels, such as 20:500 or 20:inf</source>
        <translation>以像素计的 MIN:MAX，例如 20:500 或 20:inf</translation>
    </message>
    <message>
        <source>free pixels within N join the nearest object</source>
        <translation>距离 N 以内的空闲像素并入最近的对象</translation>
    </message>
    <message>
        <source>a distance from 0 to 256 pixels</source>
        <translation>0 到 256 像素的距离</translation>
    </message>
    <message>
        <source>add a local background from a ring around each object</source>
        <translation>用每个对象周围的环带添加局部背景</translation>
    </message>
    <message>
        <source>IN:OUT, two distances from 0 to 256 pixels with IN below OUT, such as 2:6</source>
        <translation>IN:OUT，两个 0 到 256 像素的距离且 IN 小于 OUT，例如 2:6</translation>
    </message>
    <message>
        <source>leave out the object at this pixel; repeatable</source>
        <translation>去掉此像素处的对象；可重复</translation>
    </message>
    <message>
        <source>the frame, from 0 (default 0); z=3 is all frames of that slice</source>
        <translation>帧号，从 0 起（默认 0）；z=3 表示该切片的所有帧</translation>
    </message>
    <message>
        <source>print the plot&apos;s points, with fit and residual, as the table</source>
        <translation>将曲线图的各点连同拟合值和残差作为表格输出</translation>
    </message>
    <message>
        <source>the title of a chart or a picture</source>
        <translation>图表或图片的标题</translation>
    </message>
    <message>
        <source>the name of a chart&apos;s horizontal axis</source>
        <translation>图表横轴的名称</translation>
    </message>
    <message>
        <source>the name of a chart&apos;s vertical axis</source>
        <translation>图表纵轴的名称</translation>
    </message>
    <message>
        <source>the size of a chart or a picture in millimetres</source>
        <translation>图表或图片的尺寸，以毫米计</translation>
    </message>
    <message>
        <source>its pixels to an inch (default 300)</source>
        <translation>每英寸像素数（默认 300）</translation>
    </message>
    <message>
        <source>pixels of the picture to one of the image</source>
        <translation>每个图像像素对应的图片像素数</translation>
    </message>
    <message>
        <source>draw only this part of the image</source>
        <translation>只绘制图像的这一部分</translation>
    </message>
    <message>
        <source>of outlines, names, scale-bar and color-bar (default: the first three)</source>
        <translation>可选 outlines、names、scale-bar 和 color-bar（默认：前三个）</translation>
    </message>
    <message>
        <source>the scale bar&apos;s length, such as 20um</source>
        <translation>比例尺的长度，例如 20um</translation>
    </message>
    <message>
        <source>a channel&apos;s colour or colour map, such as GFP=green or heat</source>
        <translation>通道的颜色或色表，例如 GFP=green 或 heat</translation>
    </message>
    <message>
        <source>the values shown darkest and brightest; or percentiles, zscale</source>
        <translation>显示为最暗和最亮的值；或 percentiles、zscale</translation>
    </message>
    <message>
        <source>A plot, into -o with .png, .svg or .pdf:</source>
        <translation>曲线图（用 -o 写为 .png、.svg 或 .pdf）：</translation>
    </message>
    <message>
        <source>a row for each place along a line, an axis or a radius</source>
        <translation>沿线段、坐标轴或半径的每个位置一行</translation>
    </message>
    <message>
        <source>write the picture as the window shows it</source>
        <translation>按窗口中的样子写出图片</translation>
    </message>
    <message>
        <source>two columns, such as &apos;mean~time&apos;</source>
        <translation>两列，例如 &apos;mean~time&apos;</translation>
    </message>
    <message>
        <source>a number of points from 1 up</source>
        <translation>从 1 起的点数</translation>
    </message>
    <message>
        <source>LO:HI with LO not above HI, such as 0:2000 or 5:inf</source>
        <translation>LO:HI（LO 不大于 HI），例如 0:2000 或 5:inf</translation>
    </message>
    <message>
        <source>x, y, radius:X,Y, or line:X1,Y1,X2,Y2 between two places, and then perhaps a whole width</source>
        <translation>x、y、radius:X,Y，或两个不同位置之间的 line:X1,Y1,X2,Y2（其后可加整数宽度）</translation>
    </message>
    <message>
        <source>x, y, radius:X,Y or line:X1,Y1,X2,Y2[,WIDTH]</source>
        <translation>x、y、radius:X,Y 或 line:X1,Y1,X2,Y2[,宽度]</translation>
    </message>
    <message>
        <source>one column against another</source>
        <translation>一列对另一列作图</translation>
    </message>
    <message>
        <source>only the rows of this channel</source>
        <translation>只取此通道的行</translation>
    </message>
    <message>
        <source>an error band, such as stddev</source>
        <translation>误差带，例如 stddev</translation>
    </message>
    <message>
        <source>divide each series by the mean of its first N points (F/F0)</source>
        <translation>每个序列除以其前 N 个点的均值（F/F0）</translation>
    </message>
    <message>
        <source>logarithmic axes</source>
        <translation>对数坐标轴</translation>
    </message>
    <message>
        <source>line, gaussian or exponential</source>
        <translation>line、gaussian 或 exponential</translation>
    </message>
    <message>
        <source>fit only the points with such an X</source>
        <translation>只拟合 X 在此范围内的点</translation>
    </message>
    <message>
        <source>a file with no header, such as 640x480:u16le</source>
        <translation>没有文件头的文件，例如 640x480:u16le</translation>
    </message>
    <message>
        <source>go on measuring a folder&apos;s new files, until interrupted</source>
        <translation>持续测量文件夹中的新文件，直到被中断</translation>
    </message>
    <message>
        <source>the ring between two radii about a centre</source>
        <translation>围绕中心、介于两个半径之间的圆环</translation>
    </message>
    <message>
        <source>ImageJ&apos;s .roi or RoiSet.zip, GeoJSON, or DS9 regions</source>
        <translation>ImageJ 的 .roi 或 RoiSet.zip、GeoJSON 或 DS9 区域</translation>
    </message>
    <message>
        <source>turns the rectangle or ellipse given just before</source>
        <translation>旋转紧邻其前的矩形或椭圆</translation>
    </message>
    <message>
        <source>cuts a smaller one from its middle</source>
        <translation>从其中心挖去一个较小的同类形状</translation>
    </message>
    <message>
        <source>write the regions for ImageJ, QuPath or DS9</source>
        <translation>为 ImageJ、QuPath 或 DS9 写出区域</translation>
    </message>
    <message>
        <source>a series for each group or file, say, in place of each region</source>
        <translation>例如按分组或文件（而不是按区域）各画一个系列</translation>
    </message>
    <message>
        <source>folder, or a regular expression such as &apos;^[^_]+&apos;</source>
        <translation>folder，或如 &apos;^[^_]+&apos; 的正则表达式</translation>
    </message>
    <message>
        <source>also measure a camera raw&apos;s masked margins</source>
        <translation>同时测量相机 RAW 文件被遮蔽的边缘</translation>
    </message>
    <message>
        <source>each file&apos;s group: its folder, or what a regular expression finds in its name</source>
        <translation>每个文件的分组：其文件夹，或正则表达式在其名称中找到的部分</translation>
    </message>
    <message>
        <source>the default is csv; counts suits only a histogram</source>
        <translation>默认为 csv；counts 仅适用于直方图</translation>
    </message>
    <message>
        <source>how values become brightness (default linear)</source>
        <translation>数值如何映射为亮度（默认 linear）</translation>
    </message>
    <message>
        <source>write the made-up samples as files</source>
        <translation>将合成的示例写为文件</translation>
    </message>
    <message>
        <source>open it on a sample: %1</source>
        <translation>打开窗口并载入示例：%1</translation>
    </message>
</context>
<context>
    <name>pixtally::ActivityView</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>pixtally::Autosave</name>
    <message>
        <source>Unsaved work cannot be kept for recovery.</source>
        <translation>无法保留未保存的工作以供恢复。</translation>
    </message>
</context>
<context>
    <name>pixtally::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
</context>
<context>
    <name>pixtally::BatchFeature</name>
    <message>
        <source>Measure a fo&amp;lder…</source>
        <translation>测量文件夹(&amp;L)…</translation>
    </message>
    <message>
        <source>Apply the current regions and settings to every image in a folder</source>
        <translation>将当前区域和设置应用于文件夹中的每幅图像</translation>
    </message>
    <message>
        <source>Measure a folder</source>
        <translation>测量文件夹</translation>
    </message>
    <message>
        <source>Measure f&amp;iles…</source>
        <translation>测量文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Apply the current regions and settings to the files you choose</source>
        <translation>将当前区域和设置应用于所选文件</translation>
    </message>
    <message>
        <source>Measure files</source>
        <translation>测量文件</translation>
    </message>
    <message>
        <source>Measure a&amp;gain</source>
        <translation>重新测量(&amp;G)</translation>
    </message>
    <message>
        <source>Measure the batch&apos;s files with the current regions and settings</source>
        <translation>用当前的区域和设置测量这批文件</translation>
    </message>
    <message>
        <source>&amp;Stop the batch</source>
        <translation>停止批处理(&amp;S)</translation>
    </message>
    <message>
        <source>Stop measuring files, and keep the rows so far</source>
        <translation>停止测量文件，保留已有的行</translation>
    </message>
    <message>
        <source>Cop&amp;y batch table</source>
        <translation>复制批处理表格(&amp;Y)</translation>
    </message>
    <message>
        <source>Copy the batch table for a spreadsheet</source>
        <translation>复制批处理表格以用于电子表格</translation>
    </message>
    <message>
        <source>Export &amp;batch table…</source>
        <translation>导出批处理表格(&amp;B)…</translation>
    </message>
    <message>
        <source>Write the batch table as CSV or JSON</source>
        <translation>将批处理表格写为 CSV 或 JSON</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export batch table</source>
        <translation>导出批处理表格</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>&amp;Watch the folder</source>
        <translation>监视文件夹(&amp;W)</translation>
    </message>
    <message>
        <source>Measure each new file of a folder as soon as it is whole</source>
        <translation>文件夹中的每个新文件一写完就测量</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>监视文件夹</translation>
    </message>
</context>
<context>
    <name>pixtally::BatchPanel</name>
    <message>
        <source>Same frame</source>
        <translation>同一帧</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>每一帧</translation>
    </message>
    <message>
        <source>Frames pooled</source>
        <translation>合并各帧</translation>
    </message>
    <message>
        <source>Which frames of each file are measured</source>
        <translation>测量每个文件的哪些帧</translation>
    </message>
    <message>
        <source>Batch table</source>
        <translation>批处理表格</translation>
    </message>
    <message>
        <source>%1 of %2 files</source>
        <translation>%1 / %2 个文件</translation>
    </message>
    <message>
        <source>Choose a folder to measure it with the current regions.</source>
        <translation>选择文件夹，用当前区域测量其中的图像。</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>Skipped files and notices</source>
        <translation>跳过的文件和提示</translation>
    </message>
    <message>
        <source>Notices: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Whether each file&apos;s objects are summed up, or its regions are measured</source>
        <translation>是汇总每个文件的对象，还是测量其区域</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Add, remove and group the project&apos;s images</source>
        <translation>添加、移除项目中的图像并为其分组</translation>
    </message>
</context>
<context>
    <name>pixtally::BinControls</name>
    <message>
        <source>Bin count; empty for automatic</source>
        <translation>分箱数；留空为自动</translation>
    </message>
    <message>
        <source>Start of the range; empty for automatic</source>
        <translation>范围起点；留空为自动</translation>
    </message>
    <message>
        <source>End of the range; empty for automatic</source>
        <translation>范围终点；留空为自动</translation>
    </message>
    <message>
        <source>Bin count in powers of two</source>
        <translation>分箱数（2 的幂）</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>分箱</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
</context>
<context>
    <name>pixtally::BrushTool</name>
    <message>
        <source>Paint</source>
        <translation>涂画</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>pixtally::Canvas</name>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
</context>
<context>
    <name>pixtally::CanvasFeature</name>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom in at the pointer</source>
        <translation>以指针为中心放大</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom out at the pointer</source>
        <translation>以指针为中心缩小</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Show the whole image</source>
        <translation>显示整幅图像</translation>
    </message>
    <message>
        <source>&amp;100 %</source>
        <translation>&amp;100%</translation>
    </message>
    <message>
        <source>Show one image pixel on each screen pixel</source>
        <translation>每个屏幕像素显示一个图像像素</translation>
    </message>
    <message>
        <source>&amp;Regions</source>
        <translation>区域(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Saturated and excluded pixels</source>
        <translation>饱和与已排除的像素(&amp;S)</translation>
    </message>
    <message>
        <source>Show saturated pixels in red and excluded ones in blue</source>
        <translation>用红色显示饱和像素，用蓝色显示已排除的像素</translation>
    </message>
    <message>
        <source>Show the regions and objects over the image</source>
        <translation>在图像上显示区域和对象</translation>
    </message>
    <message>
        <source>Tint the regions</source>
        <translation>给区域着色</translation>
    </message>
    <message>
        <source>Tint the regions, or only outline them</source>
        <translation>给区域着色，或只画轮廓</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>Show a scale bar where the pixel size is known</source>
        <translation>像素尺寸已知时显示比例尺</translation>
    </message>
</context>
<context>
    <name>pixtally::ChangeWatcher</name>
    <message>
        <source>&quot;%1&quot; has changed on disk. The picture and the figures are those of the earlier version.</source>
        <translation>“%1”在磁盘上已更改。图片和数值仍属于先前的版本。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
</context>
<context>
    <name>pixtally::ChannelEditor</name>
    <message>
        <source>Insert an &amp;image…</source>
        <translation>插入图像(&amp;I)…</translation>
    </message>
    <message>
        <source>Another image…</source>
        <translation>另一图像…</translation>
    </message>
    <message>
        <source>A folder of frames…</source>
        <translation>帧文件夹…</translation>
    </message>
</context>
<context>
    <name>pixtally::ChannelFeature</name>
    <message>
        <source>Channels and their colours</source>
        <translation>通道及其颜色</translation>
    </message>
    <message>
        <source>Go to the list of channels</source>
        <translation>转到通道列表</translation>
    </message>
    <message>
        <source>Edit the formula…</source>
        <translation>编辑公式…</translation>
    </message>
    <message>
        <source>Change the formula of the channel that is current in the list</source>
        <translation>更改列表中当前通道的公式</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Remove the formula</source>
        <translation>移除公式</translation>
    </message>
    <message>
        <source>Remove the channel that is current in the list</source>
        <translation>移除列表中的当前通道</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>&amp;Automatic contrast</source>
        <translation>自动对比度(&amp;A)</translation>
    </message>
    <message>
        <source>Let this frame decide the display contrast</source>
        <translation>根据此帧确定显示对比度</translation>
    </message>
    <message>
        <source>&amp;Colour map</source>
        <translation>色图(&amp;C)</translation>
    </message>
    <message>
        <source>The colours of a single channel</source>
        <translation>单个通道的显示颜色</translation>
    </message>
    <message>
        <source>Add a channel</source>
        <translation>添加通道</translation>
    </message>
    <message>
        <source>Stains</source>
        <translation>染色</translation>
    </message>
    <message>
        <source>Another formula uses &quot;%1&quot;. Change or remove that one first.</source>
        <translation>另一个公式用到了“%1”。请先更改或移除那个公式。</translation>
    </message>
</context>
<context>
    <name>pixtally::ChannelList</name>
    <message>
        <source>Channel list</source>
        <translation>通道列表</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Excluding %1</source>
        <translation>排除 %1</translation>
    </message>
    <message>
        <source>&amp;Show only this channel</source>
        <translation>只显示此通道(&amp;S)</translation>
    </message>
    <message>
        <source>Hide all other channels</source>
        <translation>隐藏所有其他通道</translation>
    </message>
    <message>
        <source>&amp;Measure only this channel</source>
        <translation>只测量此通道(&amp;M)</translation>
    </message>
    <message>
        <source>Stop measuring all other channels</source>
        <translation>停止测量所有其他通道</translation>
    </message>
    <message>
        <source>Measure &amp;all channels</source>
        <translation>测量所有通道(&amp;A)</translation>
    </message>
    <message>
        <source>Measure the stored channels and the formulas</source>
        <translation>测量存储的通道和公式</translation>
    </message>
</context>
<context>
    <name>pixtally::ChannelPanel</name>
    <message>
        <source>The value shown darkest; empty for automatic</source>
        <translation>显示为最暗的值；留空为自动</translation>
    </message>
    <message>
        <source>The value shown brightest; empty for automatic</source>
        <translation>显示为最亮的值；留空为自动</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The current channel&apos;s colour or lookup table. No number changes.</source>
        <translation>当前通道的颜色或色图。数值不会改变。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>对比度</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a channel that is worked out from others</source>
        <translation>添加由其他通道算出的通道</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>How values become brightness, for all channels</source>
        <translation>数值映射为亮度的方式，用于所有通道</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>平方根</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Asinh</source>
        <translation>Asinh</translation>
    </message>
    <message>
        <source>How the automatic contrast is found. Zscale shows the sky of a star field.</source>
        <translation>确定自动对比度的方式。Zscale 可显示星场的天空背景。</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>百分位数</translation>
    </message>
    <message>
        <source>Zscale</source>
        <translation>Zscale</translation>
    </message>
    <message>
        <source>Anew for each frame</source>
        <translation>逐帧重新计算</translation>
    </message>
    <message>
        <source>Find the automatic contrast on every frame. Otherwise it is held, so that bleaching shows.</source>
        <translation>在每一帧上确定自动对比度。否则对比度保持不变，以便看出漂白。</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>反相</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>热力</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Blue to red</source>
        <translation>蓝到红</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Grey, ends marked</source>
        <translation>灰度（标记两端）</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>品红</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Zoom in to see formulas and filters. From this far, the stored channels are shown.</source>
        <translation>请放大以查看公式和滤波器。在此缩放比例下显示的是存储的通道。</translation>
    </message>
</context>
<context>
    <name>pixtally::ChannelPresets</name>
    <message>
        <source>Excluded pixels</source>
        <translation>已排除的像素</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Pixels where the formula is missing or not 0 are left out of every figure.</source>
        <translation>公式值缺失或不为 0 的像素不计入任何统计量。</translation>
    </message>
    <message>
        <source>Use channels by name or as c0, c1, and other frames as in c0[+1]. The list completes names and functions.</source>
        <translation>用名称或 c0、c1 引用通道，用 c0[+1] 这样的写法引用其他帧。列表可补全名称和函数。</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>减去</translation>
    </message>
    <message>
        <source>The next frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>The previous frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>The first frame</source>
        <translation>第一帧</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>One channel minus another channel, frame or image.</source>
        <translation>一个通道减去另一通道、帧或图像。</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Slices (z)</source>
        <translation>切片 (z)</translation>
    </message>
    <message>
        <source>Time (t)</source>
        <translation>时间 (t)</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>所有帧</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Each pixel&apos;s values along the stack, made into one.</source>
        <translation>将每个像素沿图像栈的各值合为一个值。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>One channel divided by another. Where that is 0, the pixel is excluded.</source>
        <translation>一个通道除以另一通道。除数为 0 的像素将被排除。</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>除以</translation>
    </message>
    <message>
        <source>Dark and flat</source>
        <translation>暗场和平场</translation>
    </message>
    <message>
        <source>Subtracts a dark frame and divides by a flat field, which is taken as it is. Of several frames, the median is used.</source>
        <translation>减去暗场，再除以平场（平场按原样使用）。有多帧时使用其中位数。</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>暗场</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平场</translation>
    </message>
    <message>
        <source>Even background</source>
        <translation>背景均匀化</translation>
    </message>
    <message>
        <source>Takes out a background that varies slowly. The size must be above that of the objects.</source>
        <translation>去除缓慢变化的背景。大小必须超过目标的尺寸。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Bad-pixel map</source>
        <translation>坏像素图</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>坏像素图</translation>
    </message>
</context>
<context>
    <name>pixtally::ChannelPreview</name>
    <message>
        <source>Working out the picture</source>
        <translation>正在计算图片</translation>
    </message>
</context>
<context>
    <name>pixtally::ChannelToggles</name>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Measure the channel %1</source>
        <translation>测量通道 %1</translation>
    </message>
</context>
<context>
    <name>pixtally::ChartPageFields</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Name of the horizontal axis</source>
        <translation>横轴名称</translation>
    </message>
    <message>
        <source>Name of the vertical axis</source>
        <translation>纵轴名称</translation>
    </message>
    <message>
        <source>Empty names the file and the processing. A space leaves the title out.</source>
        <translation>留空则写出文件名和处理方式。输入一个空格则不加标题。</translation>
    </message>
    <message>
        <source>For a chart, as PNG, SVG or PDF:</source>
        <translation>用于 PNG、SVG 或 PDF 图表：</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Axis names</source>
        <translation>坐标轴名称</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Chart width</source>
        <translation>图表宽度</translation>
    </message>
    <message>
        <source>Chart height</source>
        <translation>图表高度</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>mm at</source>
        <translation>毫米，分辨率</translation>
    </message>
</context>
<context>
    <name>pixtally::ColumnMenu</name>
    <message>
        <source>More figures</source>
        <translation>更多统计量</translation>
    </message>
    <message>
        <source>Header value…</source>
        <translation>文件头中的值…</translation>
    </message>
    <message>
        <source>Header value</source>
        <translation>文件头中的值</translation>
    </message>
    <message>
        <source>The key of the new column:</source>
        <translation>新列的键名：</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add a column from a formula…</source>
        <translation>由公式添加列…</translation>
    </message>
    <message>
        <source>Keep only some rows…</source>
        <translation>只保留部分行…</translation>
    </message>
    <message>
        <source>Add a requirement…</source>
        <translation>添加要求…</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>Require %1</source>
        <translation>要求 %1</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Keep the rows where this is true</source>
        <translation>保留此式为真的行</translation>
    </message>
    <message>
        <source>Mark the rows where this is not true</source>
        <translation>标记此式不为真的行</translation>
    </message>
</context>
<context>
    <name>pixtally::CompanionImport</name>
    <message>
        <source>The file is named after this image. Other images may have their own, as %1.</source>
        <translation>该文件以此图像命名。其他图像可能也有各自的文件，即 %1。</translation>
    </message>
    <message>
        <source>Give each image its own</source>
        <translation>为每幅图像使用各自的文件</translation>
    </message>
    <message>
        <source>Importing for each image</source>
        <translation>正在为每幅图像导入</translation>
    </message>
    <message>
        <source>Images that got no regions: %1. The first: %2</source>
        <translation>未获得区域的图像：%1 幅。第一幅：%2</translation>
    </message>
</context>
<context>
    <name>pixtally::DeviceChoice</name>
    <message>
        <source>The work has moved to %1.</source>
        <translation>工作已转移到 %1。</translation>
    </message>
</context>
<context>
    <name>pixtally::DeviceFeature</name>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>No OpenCL device</source>
        <translation>没有 OpenCL 设备</translation>
    </message>
</context>
<context>
    <name>pixtally::Docks</name>
    <message>
        <source>Pan&amp;els</source>
        <translation>面板(&amp;E)</translation>
    </message>
    <message>
        <source>Reset la&amp;yout</source>
        <translation>重置布局(&amp;Y)</translation>
    </message>
    <message>
        <source>Put the panels back where they were at first</source>
        <translation>将面板恢复到初始位置</translation>
    </message>
</context>
<context>
    <name>pixtally::Document</name>
    <message>
        <source>The edited mask now applies to every frame. Undo brings back the mask stack.</source>
        <translation>编辑后的掩膜现在用于所有帧。撤销可恢复掩膜栈。</translation>
    </message>
</context>
<context>
    <name>pixtally::DrawTool</name>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
</context>
<context>
    <name>pixtally::DumpDialog</name>
    <message>
        <source>Open %1 as raw data</source>
        <translation>将 %1 作为原始数据打开</translation>
    </message>
    <message>
        <source>u is unsigned, s signed and f floating point; le is little-endian and be big-endian</source>
        <translation>u 为无符号，s 为有符号，f 为浮点；le 为小端序，be 为大端序</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Bytes to skip</source>
        <translation>跳过的字节数</translation>
    </message>
    <message>
        <source>Sizes that fit</source>
        <translation>匹配的尺寸</translation>
    </message>
    <message>
        <source>The file is too short for one frame. Bytes missing: %1</source>
        <translation>文件不足一帧。缺少的字节数：%1</translation>
    </message>
    <message>
        <source>Bytes left over: %1. If they are a header, skip them.</source>
        <translation>多余的字节数：%1。如果它们是文件头，请将其跳过。</translation>
    </message>
    <message>
        <source>The file fits exactly. Frames: %1</source>
        <translation>与文件完全匹配。帧数：%1</translation>
    </message>
</context>
<context>
    <name>pixtally::Exporter</name>
    <message>
        <source>&quot;%1&quot; was not written. Its ending must name the format: .%2</source>
        <translation>未写入“%1”。扩展名必须指明格式：.%2</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Copied. Paste it into a spreadsheet.</source>
        <translation>已复制。可粘贴到电子表格中。</translation>
    </message>
    <message>
        <source>Nothing was copied, as measuring did not finish.</source>
        <translation>测量未完成，因此没有复制。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not written, as measuring did not finish.</source>
        <translation>测量未完成，因此未写入“%1”。</translation>
    </message>
    <message>
        <source>all frames</source>
        <translation>所有帧</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
</context>
<context>
    <name>pixtally::FigureModel</name>
    <message>
        <source>Follows when the region rests</source>
        <translation>区域停止变化后给出</translation>
    </message>
    <message>
        <source>An estimate from a coarser level. The exact figure follows.</source>
        <translation>来自较粗层级的估计值，精确值随后给出。</translation>
    </message>
</context>
<context>
    <name>pixtally::FileBatch</name>
    <message>
        <source>Measuring files</source>
        <translation>正在测量文件</translation>
    </message>
    <message>
        <source>There are no images in &quot;%1&quot;. Choose another folder, or single files.</source>
        <translation>“%1”中没有图像。请选择其他文件夹或单独的文件。</translation>
    </message>
    <message>
        <source>Measure them too</source>
        <translation>也测量它们</translation>
    </message>
    <message>
        <source>Images with other channels or another type than the first are left out.</source>
        <translation>通道或类型与第一幅不同的图像未计入。</translation>
    </message>
</context>
<context>
    <name>pixtally::FileDialogs</name>
    <message>
        <source>Images and projects</source>
        <translation>图像和项目</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Pixtally project</source>
        <translation>Pixtally 项目</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already exists. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>ImageJ ROI set</source>
        <translation>ImageJ ROI 集</translation>
    </message>
    <message>
        <source>GeoJSON for QuPath</source>
        <translation>用于 QuPath 的 GeoJSON</translation>
    </message>
    <message>
        <source>DS9 regions</source>
        <translation>DS9 区域</translation>
    </message>
    <message>
        <source>Regions of ImageJ, QuPath or DS9</source>
        <translation>ImageJ、QuPath 或 DS9 的区域</translation>
    </message>
</context>
<context>
    <name>pixtally::FileFeature</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open an image or a project</source>
        <translation>打开图像或项目</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Try Pixtally on a made-up micrograph</source>
        <translation>用一幅合成的显微图像试用 Pixtally</translation>
    </message>
    <message>
        <source>Reloa&amp;d</source>
        <translation>重新加载(&amp;D)</translation>
    </message>
    <message>
        <source>Read the image&apos;s file again, keeping regions and settings</source>
        <translation>重新读取图像文件，保留区域和设置</translation>
    </message>
    <message>
        <source>&amp;Next file</source>
        <translation>下一个文件(&amp;N)</translation>
    </message>
    <message>
        <source>Open the next image in the folder, keeping regions and settings</source>
        <translation>打开文件夹中的下一幅图像，保留区域和设置</translation>
    </message>
    <message>
        <source>Pre&amp;vious file</source>
        <translation>上一个文件(&amp;V)</translation>
    </message>
    <message>
        <source>Open the previous image in the folder, keeping regions and settings</source>
        <translation>打开文件夹中的上一幅图像，保留区域和设置</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save the regions and settings</source>
        <translation>保存区域和设置</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the regions and settings under another name</source>
        <translation>以其他名称保存区域和设置</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Copy as co&amp;mmand</source>
        <translation>复制为命令(&amp;M)</translation>
    </message>
    <message>
        <source>Copy a command that prints the table shown</source>
        <translation>复制一条可输出当前表格的命令</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>已复制命令。</translation>
    </message>
    <message>
        <source>&amp;Paste image</source>
        <translation>粘贴图像(&amp;P)</translation>
    </message>
    <message>
        <source>Open the image that is on the clipboard</source>
        <translation>打开剪贴板中的图像</translation>
    </message>
    <message>
        <source>There is no image on the clipboard. Copy one first.</source>
        <translation>剪贴板中没有图像。请先复制一幅。</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open a Zarr folder, or a folder&apos;s images as the frames of one stack</source>
        <translation>打开 Zarr 文件夹，或将文件夹中的图像作为一个堆栈的各帧打开</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open files as a stac&amp;k…</source>
        <translation>将文件作为堆栈打开(&amp;K)…</translation>
    </message>
    <message>
        <source>Open several files as the frames of one image</source>
        <translation>将多个文件作为一幅图像的各帧打开</translation>
    </message>
    <message>
        <source>Open files as a stack</source>
        <translation>将文件作为堆栈打开</translation>
    </message>
    <message>
        <source>Open raw data…</source>
        <translation>打开原始数据…</translation>
    </message>
    <message>
        <source>Open a file that has no header, by giving its size and type</source>
        <translation>通过指定尺寸和类型，打开没有文件头的文件</translation>
    </message>
    <message>
        <source>Open raw data</source>
        <translation>打开原始数据</translation>
    </message>
    <message>
        <source>Open a sam&amp;ple</source>
        <translation>打开示例(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Nuclei</source>
        <translation>细胞核(&amp;N)</translation>
    </message>
    <message>
        <source>Made-up cells in three dyes: count the nuclei and measure them</source>
        <translation>三种染料的合成细胞：计数并测量细胞核</translation>
    </message>
    <message>
        <source>Sensor &amp;flats</source>
        <translation>传感器平场(&amp;F)</translation>
    </message>
    <message>
        <source>Made-up flats and darks of a colour sensor: find its gain and its hot pixels</source>
        <translation>彩色传感器的合成平场和暗场：求增益并找出热像素</translation>
    </message>
    <message>
        <source>&amp;Star field</source>
        <translation>星场(&amp;S)</translation>
    </message>
    <message>
        <source>A made-up FITS image: measure the sky and the stars</source>
        <translation>合成的 FITS 图像：测量天空背景和恒星</translation>
    </message>
    <message>
        <source>&amp;Colour picture</source>
        <translation>彩色图像(&amp;C)</translation>
    </message>
</context>
<context>
    <name>pixtally::FilterPresets</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Measure the stored values</source>
        <translation>测量存储的值</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>高斯</translation>
    </message>
    <message>
        <source>Smooth with a Gaussian</source>
        <translation>用高斯滤波平滑</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>Average over a square</source>
        <translation>在正方形内取平均</translation>
    </message>
    <message>
        <source>Laplacian</source>
        <translation>拉普拉斯</translation>
    </message>
    <message>
        <source>Its standard deviation measures sharpness</source>
        <translation>其标准差可衡量清晰度</translation>
    </message>
    <message>
        <source>Sobel X</source>
        <translation>Sobel X</translation>
    </message>
    <message>
        <source>The gradient from left to right</source>
        <translation>从左到右的梯度</translation>
    </message>
    <message>
        <source>Sobel Y</source>
        <translation>Sobel Y</translation>
    </message>
    <message>
        <source>The gradient from top to bottom</source>
        <translation>从上到下的梯度</translation>
    </message>
</context>
<context>
    <name>pixtally::FormulaDialog</name>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Formula</source>
        <translation>公式(&amp;F)</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>pixtally::FrameBar</name>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>%1, counted from 0. There are %2.</source>
        <translation>%1，从 0 开始计数。共 %2 个。</translation>
    </message>
</context>
<context>
    <name>pixtally::GatePanel</name>
    <message>
        <source>The column across the chart</source>
        <translation>横轴上的列</translation>
    </message>
    <message>
        <source>The column up the chart</source>
        <translation>纵轴上的列</translation>
    </message>
    <message>
        <source>The column that colours the objects in the image</source>
        <translation>用来给图像中对象着色的列</translation>
    </message>
    <message>
        <source>Histogram of the objects</source>
        <translation>对象的直方图</translation>
    </message>
    <message>
        <source>Two columns of the objects</source>
        <translation>对象的两列</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>There are no objects.</source>
        <translation>没有对象。</translation>
    </message>
    <message>
        <source>%1 of %2, %3 %</source>
        <translation>%1 / %2，%3 %</translation>
    </message>
    <message>
        <source>blue %1 … red %2</source>
        <translation>蓝 %1 … 红 %2</translation>
    </message>
    <message>
        <source>Drag on the chart</source>
        <translation>在图表上拖动</translation>
    </message>
</context>
<context>
    <name>pixtally::HeaderView</name>
    <message>
        <source>Search the header</source>
        <translation>搜索文件头</translation>
    </message>
    <message>
        <source>Shows only the lines whose key or value holds this text</source>
        <translation>只显示键或值包含此文本的行</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>文件头</translation>
    </message>
    <message>
        <source>No line holds this text.</source>
        <translation>没有包含此文本的行。</translation>
    </message>
    <message>
        <source>… Search to see further lines.</source>
        <translation>… 请搜索以查看更多行。</translation>
    </message>
</context>
<context>
    <name>pixtally::HelpDialogs</name>
    <message>
        <source>In the image</source>
        <translation>在图像中</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Space + drag</source>
        <translation>空格 + 拖动</translation>
    </message>
    <message>
        <source>Pan; so do the middle and right buttons, and Ctrl + arrow keys</source>
        <translation>平移；中键、右键和 Ctrl + 方向键也可以</translation>
    </message>
    <message>
        <source>While drawing: add to, or subtract from, the current region</source>
        <translation>绘制时：添加到当前区域或从中减去</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the current shape; ten pixels with Shift; resize it with Alt</source>
        <translation>移动当前形状；按住 Shift 移动十个像素；按住 Alt 调整大小</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Take back the stroke or shape in progress</source>
        <translation>撤回正在绘制的笔画或形状</translation>
    </message>
    <message>
        <source>In the chart</source>
        <translation>在图表中</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Light up the pixels of these bars; a click clears them</source>
        <translation>高亮这些柱对应的像素；单击可清除</translation>
    </message>
    <message>
        <source>Zoom along the values; a double click shows all</source>
        <translation>沿数值轴缩放；双击显示全部</translation>
    </message>
    <message>
        <source>Zoom and pan along the values</source>
        <translation>沿数值轴缩放和平移</translation>
    </message>
    <message>
        <source>Drag the handles below the axis to set the display contrast</source>
        <translation>拖动坐标轴下方的手柄以设置显示对比度</translation>
    </message>
    <message>
        <source>Keyboard and mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>About Pixtally</source>
        <translation>关于 Pixtally</translation>
    </message>
    <message>
        <source>Live, exact image statistics.</source>
        <translation>实时、精确的图像统计。</translation>
    </message>
    <message>
        <source>This program links Qt Charts, and so is under the GPL-3.0.</source>
        <translation>本程序链接了 Qt Charts，因此采用 GPL-3.0 许可。</translation>
    </message>
    <message>
        <source>Copy &amp;details</source>
        <translation>复制详细信息(&amp;D)</translation>
    </message>
    <message>
        <source>Shift, Alt or Ctrl</source>
        <translation>Shift、Alt 或 Ctrl</translation>
    </message>
</context>
<context>
    <name>pixtally::Highlighter</name>
    <message>
        <source>Finding pixels</source>
        <translation>正在查找像素</translation>
    </message>
    <message>
        <source>Make region</source>
        <translation>生成区域</translation>
    </message>
    <message>
        <source>Values %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>圈门</translation>
    </message>
</context>
<context>
    <name>pixtally::HistogramFeature</name>
    <message>
        <source>&amp;Chart</source>
        <translation>图表(&amp;C)</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>&amp;Bins and range</source>
        <translation>分箱和范围(&amp;B)</translation>
    </message>
    <message>
        <source>Type the bin count and the range</source>
        <translation>输入分箱数和范围</translation>
    </message>
    <message>
        <source>&amp;Automatic bins and range</source>
        <translation>自动分箱和范围(&amp;A)</translation>
    </message>
    <message>
        <source>Let the image decide the bin count and the range</source>
        <translation>根据图像确定分箱数和范围</translation>
    </message>
    <message>
        <source>C&amp;hannels</source>
        <translation>通道(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Logarithmic</source>
        <translation>对数(&amp;L)</translation>
    </message>
    <message>
        <source>Show counts on a logarithmic axis</source>
        <translation>用对数轴显示计数</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>&amp;Normalised</source>
        <translation>归一化(&amp;N)</translation>
    </message>
    <message>
        <source>Show each bin as a share of its region</source>
        <translation>将每个分箱显示为其区域中的占比</translation>
    </message>
    <message>
        <source>&amp;Cumulative</source>
        <translation>累计(&amp;C)</translation>
    </message>
    <message>
        <source>Show the samples up to each bin</source>
        <translation>显示截至每个分箱的样本数</translation>
    </message>
    <message>
        <source>&amp;Zoom in on the values</source>
        <translation>放大数值轴(&amp;Z)</translation>
    </message>
    <message>
        <source>Zoom the chart; the wheel does so at the pointer</source>
        <translation>放大图表；滚轮可在指针处缩放</translation>
    </message>
    <message>
        <source>Show all &amp;values</source>
        <translation>显示全部数值(&amp;V)</translation>
    </message>
    <message>
        <source>Undo the chart&apos;s zoom, as a double click does</source>
        <translation>取消图表缩放，与双击相同</translation>
    </message>
    <message>
        <source>&amp;Pick values</source>
        <translation>选取数值(&amp;P)</translation>
    </message>
    <message>
        <source>Type a range of values whose pixels light up</source>
        <translation>输入数值范围，高亮对应的像素</translation>
    </message>
    <message>
        <source>Pick above &amp;Otsu&apos;s threshold</source>
        <translation>选取 Otsu 阈值以上的值(&amp;O)</translation>
    </message>
    <message>
        <source>Light up the pixels above Otsu&apos;s threshold</source>
        <translation>高亮 Otsu 阈值以上的像素</translation>
    </message>
    <message>
        <source>Otsu</source>
        <translation>Otsu</translation>
    </message>
    <message>
        <source>Make a &amp;region of the pick</source>
        <translation>由选取生成区域(&amp;R)</translation>
    </message>
    <message>
        <source>Make a region of the lit pixels</source>
        <translation>用高亮的像素生成区域</translation>
    </message>
    <message>
        <source>Use the pick as &amp;threshold</source>
        <translation>将选取用作阈值(&amp;T)</translation>
    </message>
    <message>
        <source>Measure only pixels with these values, in every frame and file</source>
        <translation>在每一帧和每个文件中只测量具有这些值的像素</translation>
    </message>
    <message>
        <source>Use the pick as contra&amp;st</source>
        <translation>将选取用作对比度(&amp;S)</translation>
    </message>
    <message>
        <source>Spread the display over the picked values</source>
        <translation>将显示范围拉伸到所选数值</translation>
    </message>
    <message>
        <source>Cl&amp;ear the pick</source>
        <translation>清除选取(&amp;E)</translation>
    </message>
    <message>
        <source>Stop lighting up pixels</source>
        <translation>停止高亮像素</translation>
    </message>
    <message>
        <source>Copy &amp;histogram</source>
        <translation>复制直方图(&amp;H)</translation>
    </message>
    <message>
        <source>Copy the bins and counts for a spreadsheet</source>
        <translation>复制分箱和计数以用于电子表格</translation>
    </message>
    <message>
        <source>&amp;Export histogram…</source>
        <translation>导出直方图(&amp;E)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export histogram</source>
        <translation>导出直方图</translation>
    </message>
    <message>
        <source>Range without outliers</source>
        <translation>不含离群值的范围</translation>
    </message>
    <message>
        <source>Set the range from the 0.1th to the 99.9th percentile of the visible regions</source>
        <translation>将范围设为可见区域的第 0.1 至第 99.9 百分位数</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>截尾</translation>
    </message>
    <message>
        <source>Finer bins for the values in view</source>
        <translation>细分可见数值的分箱</translation>
    </message>
    <message>
        <source>Make what the chart is zoomed to its range</source>
        <translation>将图表当前缩放到的部分设为其范围</translation>
    </message>
    <message>
        <source>Finer bins</source>
        <translation>细分</translation>
    </message>
    <message>
        <source>A chart for each channel</source>
        <translation>每个通道一张图表</translation>
    </message>
    <message>
        <source>Give each channel its own bins, or let all share theirs</source>
        <translation>让每个通道使用各自的分箱，或全部共用分箱</translation>
    </message>
    <message>
        <source>Pin the histogram</source>
        <translation>固定直方图</translation>
    </message>
    <message>
        <source>Keep this histogram in the chart, to compare it with another image or frame</source>
        <translation>将此直方图留在图表中，以便与另一幅图像或另一帧比较</translation>
    </message>
    <message>
        <source>Remove the pinned histograms</source>
        <translation>移除固定的直方图</translation>
    </message>
    <message>
        <source>Take the pinned histograms out of the chart</source>
        <translation>从图表中去掉固定的直方图</translation>
    </message>
    <message>
        <source>Write the histogram as CSV, JSON, PNG, SVG or PDF</source>
        <translation>将直方图写为 CSV、JSON、PNG、SVG 或 PDF</translation>
    </message>
    <message>
        <source>The table holds the histograms of this image. Those of the groups are exported as PNG, SVG or PDF.</source>
        <translation>表格包含的是此图像的直方图。各分组的直方图可导出为 PNG、SVG 或 PDF。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
</context>
<context>
    <name>pixtally::HistogramPanel</name>
    <message>
        <source>There are no pixels to measure.</source>
        <translation>没有可测量的像素。</translation>
    </message>
    <message>
        <source>All values are outside the range. Clear it to see them.</source>
        <translation>所有值都在范围之外。清除范围即可查看。</translation>
    </message>
</context>
<context>
    <name>pixtally::HistogramPins</name>
    <message>
        <source>Measuring the pinned histogram</source>
        <translation>正在测量固定的直方图</translation>
    </message>
</context>
<context>
    <name>pixtally::HistogramPlot</name>
    <message>
        <source>%1: n = %2, mean %3, SD %4</source>
        <translation>%1：n = %2，均值 %3，标准差 %4</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>占比 (%)</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Cumulative share (%)</source>
        <translation>累计占比 (%)</translation>
    </message>
    <message>
        <source>Cumulative count</source>
        <translation>累计计数</translation>
    </message>
    <message>
        <source>Pixel value</source>
        <translation>像素值</translation>
    </message>
    <message>
        <source>Pixel value of %1</source>
        <translation>%1 的像素值</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>无分组</translation>
    </message>
</context>
<context>
    <name>pixtally::HistogramView</name>
    <message>
        <source>Histogram chart</source>
        <translation>直方图图表</translation>
    </message>
    <message>
        <source>Drag to set the display contrast. No number changes.</source>
        <translation>拖动以设置显示对比度。数值不会改变。</translation>
    </message>
</context>
<context>
    <name>pixtally::ImageCommands</name>
    <message>
        <source>The project&apos;s images</source>
        <translation>项目中的图像</translation>
    </message>
    <message>
        <source>&amp;Show them</source>
        <translation>显示它们(&amp;S)</translation>
    </message>
    <message>
        <source>List the project&apos;s images, with their groups</source>
        <translation>列出项目中的图像及其分组</translation>
    </message>
    <message>
        <source>&amp;Add images…</source>
        <translation>添加图像(&amp;A)…</translation>
    </message>
    <message>
        <source>Add files to the project</source>
        <translation>向项目添加文件</translation>
    </message>
    <message>
        <source>Add images</source>
        <translation>添加图像</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>添加文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Add the images of a folder to the project</source>
        <translation>将文件夹中的图像添加到项目</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>&amp;Remove from the project</source>
        <translation>从项目中移除(&amp;R)</translation>
    </message>
    <message>
        <source>Take the selected images and their own regions out of the project; the files stay</source>
        <translation>将所选图像及其自有区域移出项目；文件保留</translation>
    </message>
    <message>
        <source>F&amp;ind the image again…</source>
        <translation>重新查找图像(&amp;I)…</translation>
    </message>
    <message>
        <source>Say where a missing image is now. Others from its folder are looked for there too</source>
        <translation>指出缺失图像现在的位置。同一文件夹中的其他图像也会在那里查找</translation>
    </message>
    <message>
        <source>Give a &amp;group…</source>
        <translation>指定分组(&amp;G)…</translation>
    </message>
    <message>
        <source>Type the group of the selected images</source>
        <translation>输入所选图像的分组</translation>
    </message>
    <message>
        <source>Groups from the f&amp;olders</source>
        <translation>按文件夹分组(&amp;O)</translation>
    </message>
    <message>
        <source>Make each image&apos;s folder its group</source>
        <translation>以每幅图像的文件夹作为其分组</translation>
    </message>
    <message>
        <source>Groups from the &amp;names…</source>
        <translation>按名称分组(&amp;N)…</translation>
    </message>
    <message>
        <source>Make a part of each image&apos;s name its group</source>
        <translation>以每幅图像名称的一部分作为其分组</translation>
    </message>
    <message>
        <source>No grou&amp;ps</source>
        <translation>不分组(&amp;P)</translation>
    </message>
    <message>
        <source>Remove all groups</source>
        <translation>移除所有分组</translation>
    </message>
    <message>
        <source>&amp;Measure all</source>
        <translation>全部测量(&amp;M)</translation>
    </message>
    <message>
        <source>Measure each of the project&apos;s images with its own regions</source>
        <translation>用各自的区域测量项目中的每幅图像</translation>
    </message>
    <message>
        <source>&amp;Compare the groups&apos; histograms</source>
        <translation>比较各分组的直方图(&amp;C)</translation>
    </message>
    <message>
        <source>Pin a histogram for each group, of all its regions but the backgrounds</source>
        <translation>为每个分组固定一个直方图，包含其除背景外的所有区域</translation>
    </message>
    <message>
        <source>The open image stays in the project. Open another one first.</source>
        <translation>已打开的图像会留在项目中。请先打开另一幅。</translation>
    </message>
    <message>
        <source>Remove images</source>
        <translation>移除图像</translation>
    </message>
    <message>
        <source>No image is missing.</source>
        <translation>没有缺失的图像。</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>Find images</source>
        <translation>查找图像</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>The group of the selected images:</source>
        <translation>所选图像的分组：</translation>
    </message>
    <message>
        <source>Up to the first _, - or space</source>
        <translation>到第一个 _、- 或空格为止</translation>
    </message>
    <message>
        <source>After the last _, - or space</source>
        <translation>最后一个 _、- 或空格之后</translation>
    </message>
    <message>
        <source>Without the number at the end</source>
        <translation>去掉末尾的数字</translation>
    </message>
    <message>
        <source>Choose the part of the name, or type a regular expression:</source>
        <translation>选择名称的一部分，或输入正则表达式：</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no regular expression: %2</source>
        <translation>“%1”不是正则表达式：%2</translation>
    </message>
    <message>
        <source>Found %1</source>
        <translation>已找到 %1</translation>
    </message>
</context>
<context>
    <name>pixtally::ImageFeature</name>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
</context>
<context>
    <name>pixtally::ImageList</name>
    <message>
        <source>The project&apos;s images</source>
        <translation>项目中的图像</translation>
    </message>
</context>
<context>
    <name>pixtally::ImageListModel</name>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Own regions</source>
        <translation>自有区域</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
</context>
<context>
    <name>pixtally::ImageLoader</name>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Loading frame %1</source>
        <translation>正在加载第 %1 帧</translation>
    </message>
    <message>
        <source>Working out the formula</source>
        <translation>正在计算公式</translation>
    </message>
</context>
<context>
    <name>pixtally::ImagePanel</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Bit depth</source>
        <translation>位深</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素尺寸</translation>
    </message>
    <message>
        <source>Nodata</source>
        <translation>无数据值</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Type a size such as %1 or %2, or &quot;none&quot;. Empty uses the file&apos;s.</source>
        <translation>请输入 %1 或 %2 这样的尺寸，或“无”。留空则使用文件中的值。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Which of the file&apos;s images is open</source>
        <translation>当前打开的是文件中的哪幅图像</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>The stored resolution that is measured. A coarser one is quicker, and gives other figures.</source>
        <translation>要测量的已存储分辨率。较粗的层级更快，但结果会不同。</translation>
    </message>
    <message>
        <source>All, as frames</source>
        <translation>全部，作为帧</translation>
    </message>
    <message>
        <source>0 (full resolution)</source>
        <translation>0（完整分辨率）</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>载物台</translation>
    </message>
</context>
<context>
    <name>pixtally::ImportChoices</name>
    <message>
        <source>Imported on the stored grid</source>
        <translation>按存储的网格导入</translation>
    </message>
    <message>
        <source>Imported as the image is seen</source>
        <translation>按所见的图像导入</translation>
    </message>
    <message>
        <source>Where imported regions lie on an image that viewers turn or flip</source>
        <translation>在查看器会旋转或翻转的图像上，导入的区域所在的位置</translation>
    </message>
    <message>
        <source>ROIs on every frame</source>
        <translation>ROI 用于每一帧</translation>
    </message>
    <message>
        <source>ROIs on their own frames</source>
        <translation>ROI 只用于各自的帧</translation>
    </message>
    <message>
        <source>Where an imported ROI that has a position in the stack is measured</source>
        <translation>在图像栈中有位置的导入 ROI 在哪些帧上测量</translation>
    </message>
</context>
<context>
    <name>pixtally::Measurer</name>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>Measuring… %1 %</source>
        <translation>正在测量… %1%</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>≈ is an estimate from a coarser level.</source>
        <translation>≈ 表示来自较粗层级的估计值。</translation>
    </message>
    <message>
        <source>Measuring was cancelled.</source>
        <translation>测量已取消。</translation>
    </message>
    <message>
        <source>No region belongs to this frame.</source>
        <translation>没有区域属于这一帧。</translation>
    </message>
    <message>
        <source>Finding objects</source>
        <translation>正在查找对象</translation>
    </message>
</context>
<context>
    <name>pixtally::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Show or hide this panel</source>
        <translation>显示或隐藏此面板</translation>
    </message>
</context>
<context>
    <name>pixtally::NoticeBanners</name>
    <message>
        <source>Apply it</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Keep stored values</source>
        <translation>保留存储值</translation>
    </message>
    <message>
        <source>As seen</source>
        <translation>按所见</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>按存储</translation>
    </message>
    <message>
        <source>Own frames only</source>
        <translation>仅各自的帧</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>每一帧</translation>
    </message>
    <message>
        <source>Use the file&apos;s pattern</source>
        <translation>使用文件的排列</translation>
    </message>
    <message>
        <source>No pixel size</source>
        <translation>不用像素尺寸</translation>
    </message>
</context>
<context>
    <name>pixtally::NumberField</name>
    <message>
        <source>Type a number, such as %1, with no mark between thousands.</source>
        <translation>请输入 %1 这样的数字，不要加千位分隔符。</translation>
    </message>
</context>
<context>
    <name>pixtally::ObjectColumnMenu</name>
    <message>
        <source>Use the names of the exported columns, as in major / minor. Those of a channel begin with its name, as GFP_mean does.</source>
        <translation>请使用导出列的名称，例如 major / minor。通道的列以通道名开头，例如 GFP_mean。</translation>
    </message>
</context>
<context>
    <name>pixtally::ObjectFeature</name>
    <message>
        <source>&amp;Objects</source>
        <translation>对象(&amp;O)</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>圈门</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>&amp;Find objects</source>
        <translation>查找对象(&amp;F)</translation>
    </message>
    <message>
        <source>Count and measure the separate patches of the picked values; without a pick, of those above Otsu&apos;s threshold</source>
        <translation>对所选值的各个独立斑块计数并测量；未选择时取高于大津阈值的值</translation>
    </message>
    <message>
        <source>&amp;Import label image…</source>
        <translation>导入标签图像(&amp;I)…</translation>
    </message>
    <message>
        <source>Take each value of a label image as an object</source>
        <translation>将标签图像的每个值作为一个对象</translation>
    </message>
    <message>
        <source>Import label image</source>
        <translation>导入标签图像</translation>
    </message>
    <message>
        <source>Regions as objects</source>
        <translation>将区域作为对象</translation>
    </message>
    <message>
        <source>Measure the shape of each region</source>
        <translation>测量每个区域的形状</translation>
    </message>
    <message>
        <source>&amp;Split, fill, grow, rings…</source>
        <translation>分割、填充、扩展、环带(&amp;S)…</translation>
    </message>
    <message>
        <source>Choose how objects are found: holes, splitting, growing and a local background</source>
        <translation>选择查找对象的方式：孔洞、分割、扩展和局部背景</translation>
    </message>
    <message>
        <source>Close the objects</source>
        <translation>关闭对象</translation>
    </message>
    <message>
        <source>Stop finding objects</source>
        <translation>停止查找对象</translation>
    </message>
    <message>
        <source>&amp;Drop the object</source>
        <translation>丢弃该对象(&amp;D)</translation>
    </message>
    <message>
        <source>Leave the selected object out; Undo brings it back</source>
        <translation>去掉选中的对象；撤销可将其恢复</translation>
    </message>
    <message>
        <source>Restore dropped objects</source>
        <translation>恢复丢弃的对象</translation>
    </message>
    <message>
        <source>Bring back all objects that were dropped</source>
        <translation>恢复所有被丢弃的对象</translation>
    </message>
    <message>
        <source>Make a &amp;region of the object</source>
        <translation>由该对象生成区域(&amp;R)</translation>
    </message>
    <message>
        <source>Make a region of the selected object</source>
        <translation>由选中的对象生成区域</translation>
    </message>
    <message>
        <source>&amp;Gate on a chart</source>
        <translation>在图表上设门(&amp;G)</translation>
    </message>
    <message>
        <source>Chart the objects&apos; columns, and choose objects by dragging there</source>
        <translation>绘制对象各列的图表，并在其上拖动来选择对象</translation>
    </message>
    <message>
        <source>&amp;Keep only the lit objects</source>
        <translation>只保留点亮的对象(&amp;K)</translation>
    </message>
    <message>
        <source>Keep only the objects in the gate, here and in other frames and files</source>
        <translation>只保留门内的对象，对其他帧和文件同样适用</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Keep &amp;all objects again</source>
        <translation>重新保留所有对象(&amp;A)</translation>
    </message>
    <message>
        <source>Remove the gates that were kept</source>
        <translation>移除已保留的门</translation>
    </message>
    <message>
        <source>All again</source>
        <translation>恢复全部</translation>
    </message>
    <message>
        <source>Make regions of the lit objects</source>
        <translation>由点亮的对象生成区域</translation>
    </message>
    <message>
        <source>Make a region of each object in the gate; without a gate, of every object</source>
        <translation>为门内的每个对象生成一个区域；没有门时则为所有对象生成</translation>
    </message>
    <message>
        <source>Clear the gate</source>
        <translation>清除门</translation>
    </message>
    <message>
        <source>Stop lighting up objects</source>
        <translation>停止点亮对象</translation>
    </message>
    <message>
        <source>Chart without outliers</source>
        <translation>图表不含离群值</translation>
    </message>
    <message>
        <source>Leave the lowest and the highest percent off the axes</source>
        <translation>坐标轴不含最低和最高的百分之一</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>截尾</translation>
    </message>
    <message>
        <source>Chart as density</source>
        <translation>以密度显示图表</translation>
    </message>
    <message>
        <source>Show two columns as a density, as is always done for many objects</source>
        <translation>以密度显示两列；对象很多时总是如此</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>汇总(&amp;M)</translation>
    </message>
    <message>
        <source>Show the count, the count per area and the means of each region</source>
        <translation>显示每个区域的数量、单位面积数量和各均值</translation>
    </message>
    <message>
        <source>&amp;Export the table…</source>
        <translation>导出表格(&amp;E)…</translation>
    </message>
    <message>
        <source>Write the objects, or their summary if that is shown, as CSV or JSON</source>
        <translation>将对象（若正显示汇总，则为汇总）写为 CSV 或 JSON</translation>
    </message>
    <message>
        <source>Export objects</source>
        <translation>导出对象</translation>
    </message>
    <message>
        <source>Export as &amp;label image…</source>
        <translation>导出为标签图像(&amp;L)…</translation>
    </message>
    <message>
        <source>Write the objects as one image, each with its number</source>
        <translation>将对象写为一幅图像，每个对象取其编号</translation>
    </message>
    <message>
        <source>Export label image</source>
        <translation>导出标签图像</translation>
    </message>
</context>
<context>
    <name>pixtally::ObjectFinder</name>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>Drop object</source>
        <translation>丢弃对象</translation>
    </message>
    <message>
        <source>Restore objects</source>
        <translation>恢复对象</translation>
    </message>
    <message>
        <source>At most %1 objects can become regions at once. Draw a gate around fewer.</source>
        <translation>一次最多可将 %1 个对象变为区域。请设门圈出较少的对象。</translation>
    </message>
    <message>
        <source>Make region</source>
        <translation>生成区域</translation>
    </message>
    <message>
        <source>Keep objects</source>
        <translation>保留对象</translation>
    </message>
</context>
<context>
    <name>pixtally::ObjectPanel</name>
    <message>
        <source>The fewest pixels that an object has</source>
        <translation>对象的最少像素数</translation>
    </message>
    <message>
        <source>The most pixels that an object has</source>
        <translation>对象的最多像素数</translation>
    </message>
    <message>
        <source>Objects table</source>
        <translation>对象表格</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素数</translation>
    </message>
    <message>
        <source>Drag across the histogram and choose &quot;Find objects&quot;, or import a label image.</source>
        <translation>请在直方图上拖动并选择“查找对象”，或导入标签图像。</translation>
    </message>
    <message>
        <source>Objects: %1 of %2</source>
        <translation>对象：%1 / %2</translation>
    </message>
    <message>
        <source>Objects: %1</source>
        <translation>对象：%1</translation>
    </message>
    <message>
        <source>Kept where %1</source>
        <translation>保留条件：%1</translation>
    </message>
</context>
<context>
    <name>pixtally::Opener</name>
    <message>
        <source>Preparing the image</source>
        <translation>正在准备图像</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Keep the regions</source>
        <translation>保留区域</translation>
    </message>
    <message>
        <source>%1 is missing, so another image of the project is shown. It keeps its regions, and the Files panel can find it again.</source>
        <translation>%1 缺失，因此显示项目中的另一幅图像。它的区域仍然保留，可在“文件”面板中重新查找。</translation>
    </message>
</context>
<context>
    <name>pixtally::OverviewMap</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>The whole image. Click or drag to move the view.</source>
        <translation>整幅图像。点击或拖动可移动视图。</translation>
    </message>
</context>
<context>
    <name>pixtally::PairFeature</name>
    <message>
        <source>Pair of channels</source>
        <translation>通道对</translation>
    </message>
    <message>
        <source>&amp;Joint histogram</source>
        <translation>联合直方图(&amp;J)</translation>
    </message>
    <message>
        <source>Plot one channel against another, with Pearson&apos;s and Manders&apos; coefficients</source>
        <translation>绘制一个通道相对于另一通道的分布，并给出 Pearson 和 Manders 系数</translation>
    </message>
    <message>
        <source>&amp;Otsu&apos;s thresholds</source>
        <translation>Otsu 阈值(&amp;O)</translation>
    </message>
    <message>
        <source>Find the thresholds for Manders&apos; coefficients by Otsu&apos;s method</source>
        <translation>用 Otsu 法确定 Manders 系数的阈值</translation>
    </message>
    <message>
        <source>Otsu</source>
        <translation>Otsu</translation>
    </message>
    <message>
        <source>&amp;Copy the figures</source>
        <translation>复制统计量(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the pair&apos;s figures of all regions for a spreadsheet</source>
        <translation>复制通道对在所有区域的统计量以用于电子表格</translation>
    </message>
    <message>
        <source>Export the &amp;figures…</source>
        <translation>导出统计量(&amp;F)…</translation>
    </message>
    <message>
        <source>Write the pair&apos;s figures of all regions as CSV or JSON</source>
        <translation>将通道对在所有区域的统计量写为 CSV 或 JSON</translation>
    </message>
    <message>
        <source>Export the pair&apos;s figures</source>
        <translation>导出通道对的统计量</translation>
    </message>
    <message>
        <source>&amp;Export the joint histogram…</source>
        <translation>导出联合直方图(&amp;E)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export the joint histogram</source>
        <translation>导出联合直方图</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>通道对</translation>
    </message>
    <message>
        <source>Write the joint histogram as CSV, JSON, PNG, SVG or PDF</source>
        <translation>将联合直方图写为 CSV、JSON、PNG、SVG 或 PDF</translation>
    </message>
</context>
<context>
    <name>pixtally::PairPanel</name>
    <message>
        <source>Joint histogram</source>
        <translation>联合直方图</translation>
    </message>
    <message>
        <source>Channel A, across the chart</source>
        <translation>通道 A，图表的横轴</translation>
    </message>
    <message>
        <source>Channel B, up the chart</source>
        <translation>通道 B，图表的纵轴</translation>
    </message>
    <message>
        <source>The threshold for Manders&apos; coefficients: values above it count as present</source>
        <translation>Manders 系数的阈值：高于它的值视为有信号</translation>
    </message>
    <message>
        <source>A pair needs two channels. Add one in the Channels panel, such as the next frame or another image.</source>
        <translation>通道对需要两个通道。请在“通道”面板中添加一个，如下一帧或另一图像。</translation>
    </message>
    <message>
        <source>There are no pixels to measure.</source>
        <translation>没有可测量的像素。</translation>
    </message>
    <message>
        <source>Draw on the plot to light up pixels</source>
        <translation>在图上绘制以高亮像素</translation>
    </message>
</context>
<context>
    <name>pixtally::PickBar</name>
    <message>
        <source>Lowest value to light up</source>
        <translation>要高亮的最低值</translation>
    </message>
    <message>
        <source>Highest value to light up</source>
        <translation>要高亮的最高值</translation>
    </message>
    <message>
        <source>Drag across the bars</source>
        <translation>在柱上拖动以选取</translation>
    </message>
    <message>
        <source>%1 px, %2 %</source>
        <translation>%1 像素，%2%</translation>
    </message>
    <message>
        <source>The channel whose values are picked</source>
        <translation>要选取其值的通道</translation>
    </message>
    <message>
        <source>Of the %1 pixels in all visible regions</source>
        <translation>占所有可见区域内 %1 个像素的比例</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Zoom in for a preview</source>
        <translation>放大以查看预览</translation>
    </message>
</context>
<context>
    <name>pixtally::PictureDialog</name>
    <message>
        <source>Export picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>The whole image</source>
        <translation>整幅图像</translation>
    </message>
    <message>
        <source>What is in view</source>
        <translation>当前视野</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>By scale</source>
        <translation>按比例</translation>
    </message>
    <message>
        <source>By width</source>
        <translation>按宽度</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Outlines of the regions</source>
        <translation>区域轮廓</translation>
    </message>
    <message>
        <source>Names of the regions</source>
        <translation>区域名称</translation>
    </message>
    <message>
        <source>Colour bar</source>
        <translation>色条</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>Scale bar (needs a pixel size)</source>
        <translation>比例尺（需要像素尺寸）</translation>
    </message>
    <message>
        <source>Bar length</source>
        <translation>比例尺长度</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>复制(&amp;O)</translation>
    </message>
    <message>
        <source>Type a length with its unit, such as 20 um.</source>
        <translation>请输入带单位的长度，例如 20 um。</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, %3 × %4 mm</source>
        <translation>%1 × %2 像素，%3 × %4 毫米</translation>
    </message>
    <message>
        <source>, and more height for title and colour bars</source>
        <translation>，另加标题和色标所需的高度</translation>
    </message>
</context>
<context>
    <name>pixtally::PictureExport</name>
    <message>
        <source>Copied the picture.</source>
        <translation>已复制图片。</translation>
    </message>
</context>
<context>
    <name>pixtally::PictureFeature</name>
    <message>
        <source>Export picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Write or copy the image as it is shown, with outlines, a scale bar and a colour bar</source>
        <translation>按显示的样子写出或复制图像，带轮廓、比例尺和色条</translation>
    </message>
    <message>
        <source>Copy the view</source>
        <translation>复制视图</translation>
    </message>
    <message>
        <source>Copy what is in view as a picture</source>
        <translation>将当前视野复制为图片</translation>
    </message>
</context>
<context>
    <name>pixtally::PictureFeed</name>
    <message>
        <source>Reading the overview</source>
        <translation>正在读取概览</translation>
    </message>
</context>
<context>
    <name>pixtally::Plot</name>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
</context>
<context>
    <name>pixtally::PlotControls</name>
    <message>
        <source>What is plotted</source>
        <translation>绘制的内容</translation>
    </message>
    <message>
        <source>The line&apos;s ends as x, y, x, y, or the centre as x, y</source>
        <translation>线段的两端（x, y, x, y）或中心（x, y）</translation>
    </message>
    <message>
        <source>The line&apos;s width in pixels</source>
        <translation>线段的宽度，以像素计</translation>
    </message>
    <message>
        <source>The column up the plot</source>
        <translation>纵轴上的列</translation>
    </message>
    <message>
        <source>The column across the plot</source>
        <translation>横轴上的列</translation>
    </message>
    <message>
        <source>The channel to plot</source>
        <translation>要绘制的通道</translation>
    </message>
    <message>
        <source>The column that is drawn as an error band</source>
        <translation>绘制为误差带的列</translation>
    </message>
    <message>
        <source>The curve that is fitted by least squares</source>
        <translation>用最小二乘法拟合的曲线</translation>
    </message>
    <message>
        <source>Divide each series by the mean of so many first points</source>
        <translation>每个序列除以其前若干个点的均值</translation>
    </message>
    <message>
        <source>The lowest x of the fitted points</source>
        <translation>参与拟合的点的最小 x</translation>
    </message>
    <message>
        <source>The highest x of the fitted points</source>
        <translation>参与拟合的点的最大 x</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>The usual graphs</source>
        <translation>常用曲线图</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Type %1 numbers with decimal points, and commas between them.</source>
        <translation>请输入 %1 个数字，小数用小数点，数字之间用逗号分隔。</translation>
    </message>
    <message>
        <source>Type a whole number from 1 up.</source>
        <translation>请输入从 1 起的整数。</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>不拟合</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>高斯</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Along a line</source>
        <translation>沿线段</translation>
    </message>
    <message>
        <source>Along x, a point for each column</source>
        <translation>沿 x，每列一个点</translation>
    </message>
    <message>
        <source>Along y, a point for each row</source>
        <translation>沿 y，每行一个点</translation>
    </message>
    <message>
        <source>By radius</source>
        <translation>按半径</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>所有帧</translation>
    </message>
    <message>
        <source>The slices at this time</source>
        <translation>此时刻的各切片</translation>
    </message>
    <message>
        <source>The times of this slice</source>
        <translation>此切片的各时刻</translation>
    </message>
    <message>
        <source>The regions</source>
        <translation>各区域</translation>
    </message>
    <message>
        <source>The objects</source>
        <translation>各对象</translation>
    </message>
    <message>
        <source>No band</source>
        <translation>无误差带</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>所有通道</translation>
    </message>
    <message>
        <source>What tells the series apart</source>
        <translation>区分各系列的依据</translation>
    </message>
    <message>
        <source>The measured files</source>
        <translation>已测量的文件</translation>
    </message>
    <message>
        <source>The objects of those files</source>
        <translation>这些文件中的对象</translation>
    </message>
    <message>
        <source>By region</source>
        <translation>按区域</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>按文件</translation>
    </message>
    <message>
        <source>As one</source>
        <translation>合为一个</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>按分组</translation>
    </message>
</context>
<context>
    <name>pixtally::PlotFeature</name>
    <message>
        <source>&amp;Plot</source>
        <translation>曲线图(&amp;P)</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>曲线图</translation>
    </message>
    <message>
        <source>&amp;Show the plot</source>
        <translation>显示曲线图(&amp;S)</translation>
    </message>
    <message>
        <source>Plot a profile, or any column of a table against another</source>
        <translation>绘制剖面，或表格中任意一列对另一列的曲线图</translation>
    </message>
    <message>
        <source>Plot the &amp;frames</source>
        <translation>绘制各帧(&amp;F)</translation>
    </message>
    <message>
        <source>Plot a figure against the time, the position or the frame</source>
        <translation>绘制统计量随时间、位置或帧的变化</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Set the s&amp;cale from the line…</source>
        <translation>由线段设定比例(&amp;C)…</translation>
    </message>
    <message>
        <source>Type the known length of the line to set the pixel size</source>
        <translation>输入线段的已知长度以设定像素尺寸</translation>
    </message>
    <message>
        <source>Set scale…</source>
        <translation>设定比例…</translation>
    </message>
    <message>
        <source>Logarithmic &amp;x</source>
        <translation>x 轴取对数(&amp;X)</translation>
    </message>
    <message>
        <source>Logarithmic &amp;y</source>
        <translation>y 轴取对数(&amp;Y)</translation>
    </message>
    <message>
        <source>Make this axis logarithmic, which leaves out points at or below 0</source>
        <translation>将此轴改为对数轴，小于或等于 0 的点将不显示</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>&amp;Pin the curves</source>
        <translation>固定曲线(&amp;P)</translation>
    </message>
    <message>
        <source>Keep these curves in the plot, to compare them with another image or line</source>
        <translation>将这些曲线留在图中，以便与另一幅图像或另一条线段比较</translation>
    </message>
    <message>
        <source>&amp;Remove the pinned curves</source>
        <translation>移除固定的曲线(&amp;R)</translation>
    </message>
    <message>
        <source>Take the pinned curves out of the plot</source>
        <translation>从图中去掉固定的曲线</translation>
    </message>
    <message>
        <source>&amp;Time course (F/F0)</source>
        <translation>时间曲线 F/F0(&amp;T)</translation>
    </message>
    <message>
        <source>Each region&apos;s mean over time, divided by that of the first frames</source>
        <translation>每个区域的均值随时间的变化，除以最初几帧的均值</translation>
    </message>
    <message>
        <source>&amp;Spectrum</source>
        <translation>光谱(&amp;S)</translation>
    </message>
    <message>
        <source>Each region&apos;s mean along the spectral axis; in a single frame, along x</source>
        <translation>每个区域的均值沿光谱轴的变化；单帧时沿 x</translation>
    </message>
    <message>
        <source>&amp;Width at half height</source>
        <translation>半高宽(&amp;W)</translation>
    </message>
    <message>
        <source>Fit a Gaussian to the profile</source>
        <translation>用高斯曲线拟合剖面</translation>
    </message>
    <message>
        <source>Camera &amp;gain</source>
        <translation>相机增益(&amp;G)</translation>
    </message>
    <message>
        <source>Variance against mean, from a stack of flats in equal pairs. 1/slope is in electrons per count</source>
        <translation>方差对均值，取自由成对相同平场组成的堆栈。1/slope 的单位是电子每计数</translation>
    </message>
    <message>
        <source>Copy the p&amp;oints</source>
        <translation>复制各点(&amp;O)</translation>
    </message>
    <message>
        <source>Copy the plotted points, with fit and residual, for a spreadsheet</source>
        <translation>复制绘制的各点及拟合值和残差，供电子表格使用</translation>
    </message>
    <message>
        <source>Copy the plot as co&amp;mmand</source>
        <translation>将曲线图复制为命令(&amp;M)</translation>
    </message>
    <message>
        <source>Copy a shell command that draws this plot</source>
        <translation>复制一条绘制此曲线图的 shell 命令</translation>
    </message>
    <message>
        <source>&amp;Export the plot…</source>
        <translation>导出曲线图(&amp;E)…</translation>
    </message>
    <message>
        <source>Write the whole table as CSV, or with the fits as JSON, or the plot as PNG, SVG or PDF</source>
        <translation>将整个表格写为 CSV，或连同拟合写为 JSON，或将曲线图写为 PNG、SVG 或 PDF</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export the plot</source>
        <translation>导出曲线图</translation>
    </message>
    <message>
        <source>The line measures %1. Its true length, such as %2:</source>
        <translation>线段长 %1。其真实长度（例如 %2）：</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>设定比例</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no length. Type a number and its unit.</source>
        <translation>“%1”不是长度。请输入数字及其单位。</translation>
    </message>
</context>
<context>
    <name>pixtally::PlotPanel</name>
    <message>
        <source>Plot</source>
        <translation>曲线图</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Fitted parameters</source>
        <translation>拟合参数</translation>
    </message>
    <message>
        <source>Go to the frame where the first line is highest</source>
        <translation>转到第一条曲线最高的那一帧</translation>
    </message>
    <message>
        <source>Go to the first line&apos;s highest peak between the ends of the stack</source>
        <translation>转到第一条曲线在堆栈两端之间的最高峰</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Highest: at %1</source>
        <translation>最高值：位于 %1</translation>
    </message>
    <message>
        <source>Peak: at %1</source>
        <translation>峰：位于 %1</translation>
    </message>
</context>
<context>
    <name>pixtally::PlotPresets</name>
    <message>
        <source>The gain is that of %1, whose pixels the formulas choose in place of the Bayer split.</source>
        <translation>该增益属于 %1，其像素现由公式选取，取代 Bayer 拆分。</translation>
    </message>
</context>
<context>
    <name>pixtally::Plotter</name>
    <message>
        <source>Drag a line on the image with the line tool (I), or choose something else to plot.</source>
        <translation>请用线段工具（I）在图像上拖出一条线，或选择其他绘制内容。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Regions or settings have changed since the files were measured.</source>
        <translation>测量这些文件之后，区域或设置已更改。</translation>
    </message>
    <message>
        <source>At most %1 points can be pinned at once.</source>
        <translation>一次最多可固定 %1 个点。</translation>
    </message>
</context>
<context>
    <name>pixtally::ProcessingFeature</name>
    <message>
        <source>Go to the settings for what is measured</source>
        <translation>转到决定测量内容的设置</translation>
    </message>
    <message>
        <source>&amp;Reset processing</source>
        <translation>重置处理(&amp;R)</translation>
    </message>
    <message>
        <source>Turn off all that is named above the chart, such as filter, threshold and Bayer split</source>
        <translation>关闭图表上方列出的所有处理，如滤波、阈值和 Bayer 拆分</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>处理</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>滤波器(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Weights…</source>
        <translation>权重(&amp;W)…</translation>
    </message>
    <message>
        <source>Edit the filter as a grid of weights</source>
        <translation>以权重网格的形式编辑滤波器</translation>
    </message>
    <message>
        <source>Filtere&amp;d image</source>
        <translation>滤波后的图像(&amp;D)</translation>
    </message>
    <message>
        <source>Show the image after or before the filter; the filtered one is measured</source>
        <translation>显示滤波后或滤波前的图像；测量的是滤波后的图像</translation>
    </message>
    <message>
        <source>Show filtered</source>
        <translation>显示滤波结果</translation>
    </message>
    <message>
        <source>Export &amp;filtered image…</source>
        <translation>导出滤波后的图像(&amp;F)…</translation>
    </message>
    <message>
        <source>Export filtered image</source>
        <translation>导出滤波后的图像</translation>
    </message>
    <message>
        <source>Export filtered image for Ima&amp;geJ…</source>
        <translation>为 ImageJ 导出滤波后的图像(&amp;G)…</translation>
    </message>
    <message>
        <source>Write the filter&apos;s result as a TIFF with a page for each channel, which ImageJ opens</source>
        <translation>将滤波结果写成每个通道一页的 TIFF，可由 ImageJ 打开</translation>
    </message>
    <message>
        <source>Write the measured channels, after formulas and filter, as a TIFF</source>
        <translation>将经公式和滤波处理后的所测通道写为 TIFF</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>阈值(&amp;T)</translation>
    </message>
    <message>
        <source>Measure only the pixels within a range of values</source>
        <translation>只测量值在某个范围内的像素</translation>
    </message>
    <message>
        <source>Bayer, nodata and more</source>
        <translation>拜耳、无数据值及更多</translation>
    </message>
</context>
<context>
    <name>pixtally::ProcessingNote</name>
    <message>
        <source>saturation %1</source>
        <translation>饱和值 %1</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>已启用：%1</translation>
    </message>
    <message>
        <source>level found: %1</source>
        <translation>求得的阈值：%1</translation>
    </message>
    <message>
        <source>only rows where %1</source>
        <translation>仅保留满足 %1 的行</translation>
    </message>
</context>
<context>
    <name>pixtally::ProcessingPanel</name>
    <message>
        <source>Weights…</source>
        <translation>权重…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>滤波器</translation>
    </message>
    <message>
        <source>Measure the image through a convolution</source>
        <translation>对图像卷积后再测量</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The Gaussian&apos;s sigma, in pixels</source>
        <translation>高斯滤波的 sigma（像素）</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The side of the box: an odd number of pixels</source>
        <translation>方框的边长：奇数个像素</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>What the filter does at the image&apos;s edge</source>
        <translation>滤波器在图像边缘的处理方式</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近值</translation>
    </message>
    <message>
        <source>Valid only</source>
        <translation>仅有效</translation>
    </message>
    <message>
        <source>Bayer</source>
        <translation>拜耳</translation>
    </message>
    <message>
        <source>Split a raw one-channel mosaic into R, G1, G2 and B</source>
        <translation>将单通道原始马赛克拆分为 R、G1、G2 和 B</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Nodata</source>
        <translation>无数据值</translation>
    </message>
    <message>
        <source>A value that is left out of every figure</source>
        <translation>不计入任何统计量的值</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>This value</source>
        <translation>指定值</translation>
    </message>
    <message>
        <source>The value to leave out</source>
        <translation>要排除的值</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Measure only pixels from this value; empty for all</source>
        <translation>只测量不低于此值的像素；留空为全部</translation>
    </message>
    <message>
        <source>Measure only pixels up to this value; empty for all</source>
        <translation>只测量不高于此值的像素；留空为全部</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Of channel</source>
        <translation>所用通道</translation>
    </message>
    <message>
        <source>The channel whose values the threshold looks at</source>
        <translation>阈值所依据的通道</translation>
    </message>
    <message>
        <source>Samples from this value up count as saturated; empty for the top of the bit depth</source>
        <translation>不低于此值的样本计为饱和；留空为位深上限</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和值</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>百分位数</translation>
    </message>
    <message>
        <source>More columns for the table: numbers from 0 to 100 with spaces between, as in 1 25 75 99</source>
        <translation>为表格添加列：0 到 100 的数字，以空格分隔，如 1 25 75 99</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Whether the file&apos;s calibration function or scale is applied to its values</source>
        <translation>是否对文件的值应用其校准函数或比例</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>不应用</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>How the threshold is found on each frame</source>
        <translation>在每一帧上确定阈值的方式</translation>
    </message>
</context>
<context>
    <name>pixtally::ProfileGuide</name>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
    </message>
</context>
<context>
    <name>pixtally::ProjectSaver</name>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>pixtally::Prompts</name>
    <message>
        <source>Unsaved regions</source>
        <translation>未保存的区域</translation>
    </message>
    <message>
        <source>The regions have not been saved. Save them in a project?</source>
        <translation>区域尚未保存。是否保存到项目中？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Keep for the new image</source>
        <translation>保留给新图像(&amp;K)</translation>
    </message>
    <message>
        <source>The project&apos;s image</source>
        <translation>项目的图像</translation>
    </message>
    <message>
        <source>&amp;Find the image…</source>
        <translation>查找图像(&amp;F)…</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>Numbers in text</source>
        <translation>文本中的数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read as a grid of values or as a list of RGB samples. Which is it?</source>
        <translation>“%1”既可读作数值网格，也可读作 RGB 样本列表。它是哪一种？</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;RGB list</source>
        <translation>RGB 列表(&amp;R)</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>复制为命令</translation>
    </message>
    <message>
        <source>The command reads the painted regions from a project. Save the changes in &quot;%1&quot;?</source>
        <translation>该命令从项目中读取绘制的区域。要将更改保存到“%1”吗？</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed by another window or program. Replacing it loses those changes.</source>
        <translation>“%1”已被另一个窗口或程序更改。替换会丢失那些更改。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
</context>
<context>
    <name>pixtally::RangeFields</name>
    <message>
        <source>The end of the range must be above its start.</source>
        <translation>范围的终点必须大于起点。</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>pixtally::RecoveryOffer</name>
    <message>
        <source>Pixtally ended on %1 with unsaved regions for &quot;%2&quot;.</source>
        <translation>Pixtally 于 %1 结束时，“%2”还有未保存的区域。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>pixtally::RegionEdits</name>
    <message>
        <source>Add region</source>
        <translation>添加区域</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反选</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>并集</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差集</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>交集</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
</context>
<context>
    <name>pixtally::RegionFeature</name>
    <message>
        <source>&amp;Regions</source>
        <translation>区域(&amp;R)</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>&amp;New region</source>
        <translation>新建区域(&amp;N)</translation>
    </message>
    <message>
        <source>Start a new, empty region</source>
        <translation>新建一个空区域</translation>
    </message>
    <message>
        <source>Put a shape in the middle, to move with the arrow keys or by its coordinates</source>
        <translation>在中央放置一个形状，可用方向键或坐标移动</translation>
    </message>
    <message>
        <source>New &amp;rectangle</source>
        <translation>新建矩形(&amp;R)</translation>
    </message>
    <message>
        <source>New &amp;ellipse</source>
        <translation>新建椭圆(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Copy the selected regions</source>
        <translation>复制所选区域</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>Delete the selected regions</source>
        <translation>删除所选区域</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>重命名(&amp;M)</translation>
    </message>
    <message>
        <source>Rename the current region</source>
        <translation>重命名当前区域</translation>
    </message>
    <message>
        <source>&amp;Colour…</source>
        <translation>颜色(&amp;C)…</translation>
    </message>
    <message>
        <source>Choose the current region&apos;s colour</source>
        <translation>选择当前区域的颜色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>C&amp;oordinates</source>
        <translation>坐标(&amp;O)</translation>
    </message>
    <message>
        <source>Type the current shape&apos;s position and size</source>
        <translation>输入当前形状的位置和大小</translation>
    </message>
    <message>
        <source>&amp;Hide or show</source>
        <translation>隐藏或显示(&amp;H)</translation>
    </message>
    <message>
        <source>Hide or show the selected regions; hidden ones are still measured</source>
        <translation>隐藏或显示所选区域；隐藏的区域仍会被测量</translation>
    </message>
    <message>
        <source>Use as &amp;background</source>
        <translation>用作背景(&amp;B)</translation>
    </message>
    <message>
        <source>Compare the other regions with this one: corrected mean and signal-to-noise</source>
        <translation>将其他区域与此区域比较：校正均值和信噪比</translation>
    </message>
    <message>
        <source>&amp;Union</source>
        <translation>并集(&amp;U)</translation>
    </message>
    <message>
        <source>Make a region of the pixels in any selected region</source>
        <translation>用属于任一所选区域的像素生成区域</translation>
    </message>
    <message>
        <source>&amp;Intersection</source>
        <translation>交集(&amp;I)</translation>
    </message>
    <message>
        <source>Make a region of the pixels in all selected regions</source>
        <translation>用同时属于所有所选区域的像素生成区域</translation>
    </message>
    <message>
        <source>Di&amp;fference</source>
        <translation>差集(&amp;F)</translation>
    </message>
    <message>
        <source>Make a region of the topmost selected region without the others</source>
        <translation>从最上方的所选区域中减去其余区域，生成新区域</translation>
    </message>
    <message>
        <source>Distance in pixels:</source>
        <translation>距离（像素）：</translation>
    </message>
    <message>
        <source>&amp;Grow…</source>
        <translation>扩展(&amp;G)…</translation>
    </message>
    <message>
        <source>Grow the selected regions</source>
        <translation>扩展所选区域</translation>
    </message>
    <message>
        <source>&amp;Shrink…</source>
        <translation>收缩(&amp;S)…</translation>
    </message>
    <message>
        <source>Shrink the selected regions</source>
        <translation>收缩所选区域</translation>
    </message>
    <message>
        <source>Ne&amp;xt region</source>
        <translation>下一个区域(&amp;X)</translation>
    </message>
    <message>
        <source>Make the next region current</source>
        <translation>将下一个区域设为当前区域</translation>
    </message>
    <message>
        <source>&amp;Previous region</source>
        <translation>上一个区域(&amp;P)</translation>
    </message>
    <message>
        <source>Make the previous region current</source>
        <translation>将上一个区域设为当前区域</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Fill the current region with the whole image</source>
        <translation>用整幅图像填充当前区域</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Swap the inside and the outside of the current region</source>
        <translation>交换当前区域的内部和外部</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清空(&amp;L)</translation>
    </message>
    <message>
        <source>Empty the current region</source>
        <translation>清空当前区域</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>收缩</translation>
    </message>
    <message>
        <source>New &amp;annulus</source>
        <translation>新建圆环(&amp;A)</translation>
    </message>
</context>
<context>
    <name>pixtally::RegionFileCommands</name>
    <message>
        <source>&amp;Load mask…</source>
        <translation>加载掩膜(&amp;L)…</translation>
    </message>
    <message>
        <source>Add a region from a mask image or stack</source>
        <translation>从掩膜图像或掩膜栈添加区域</translation>
    </message>
    <message>
        <source>Load mask</source>
        <translation>加载掩膜</translation>
    </message>
    <message>
        <source>Export &amp;mask…</source>
        <translation>导出掩膜(&amp;M)…</translation>
    </message>
    <message>
        <source>Write the current region as a black and white image</source>
        <translation>将当前区域写为黑白图像</translation>
    </message>
    <message>
        <source>Export mask</source>
        <translation>导出掩膜</translation>
    </message>
    <message>
        <source>Export la&amp;bel image…</source>
        <translation>导出标签图像(&amp;B)…</translation>
    </message>
    <message>
        <source>Write all regions as one image, each with a number of its own</source>
        <translation>将所有区域写成一幅图像，每个区域有各自的编号</translation>
    </message>
    <message>
        <source>Export label image</source>
        <translation>导出标签图像</translation>
    </message>
    <message>
        <source>Import regions of Image&amp;J, QuPath or DS9…</source>
        <translation>导入 ImageJ、QuPath 或 DS9 的区域(&amp;J)…</translation>
    </message>
    <message>
        <source>Add ImageJ&apos;s ROIs, QuPath&apos;s GeoJSON or DS9&apos;s regions</source>
        <translation>添加 ImageJ 的 ROI、QuPath 的 GeoJSON 或 DS9 的区域</translation>
    </message>
    <message>
        <source>Import regions</source>
        <translation>导入区域</translation>
    </message>
    <message>
        <source>Export regions for ImageJ, QuPath or DS9…</source>
        <translation>为 ImageJ、QuPath 或 DS9 导出区域…</translation>
    </message>
    <message>
        <source>Write all regions as an ROI set, GeoJSON or a region file</source>
        <translation>把所有区域写为 ROI 集、GeoJSON 或区域文件</translation>
    </message>
    <message>
        <source>Export regions</source>
        <translation>导出区域</translation>
    </message>
</context>
<context>
    <name>pixtally::RegionJobs</name>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>Load mask</source>
        <translation>加载掩膜</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>收缩</translation>
    </message>
    <message>
        <source>The region changed in the meantime, so it was left as it is. Try again.</source>
        <translation>区域在此期间发生了变化，因此保持原样。请重试。</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>已导入 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not imported, as another image was opened first.</source>
        <translation>因为先打开了另一幅图像，未导入“%1”。</translation>
    </message>
    <message>
        <source>Import regions</source>
        <translation>导入区域</translation>
    </message>
    <message>
        <source>The file&apos;s straight line is now the line of the profile. The line tool shows it.</source>
        <translation>文件中的直线现已成为剖面线，可用直线工具查看。</translation>
    </message>
</context>
<context>
    <name>pixtally::RegionList</name>
    <message>
        <source>Region %1</source>
        <translation>区域 %1</translation>
    </message>
</context>
<context>
    <name>pixtally::RegionModel</name>
    <message>
        <source>%1 (does not fit)</source>
        <translation>%1（不匹配）</translation>
    </message>
    <message>
        <source>%1 (background)</source>
        <translation>%1（背景）</translation>
    </message>
    <message>
        <source>%1 is a mask for another image size or stack, or its file is gone. It is kept, but not measured.</source>
        <translation>%1 是其他图像大小或图像栈的掩膜，或其文件已丢失。它会被保留，但不参与测量。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>%1 (on other frames)</source>
        <translation>%1（在其他帧上）</translation>
    </message>
    <message>
        <source>%1 · this image</source>
        <translation>%1 · 此图像</translation>
    </message>
    <message>
        <source>%1 · this frame</source>
        <translation>%1 · 此帧</translation>
    </message>
    <message>
        <source>%1, of the class %2</source>
        <translation>%1，类别为 %2</translation>
    </message>
</context>
<context>
    <name>pixtally::RegionPanel</name>
    <message>
        <source>The whole image is measured. Paint or draw on it to make a region.</source>
        <translation>当前测量整幅图像。在图像上涂画或绘制即可创建区域。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
</context>
<context>
    <name>pixtally::ScopeCommands</name>
    <message>
        <source>Belongs to</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>Choose where the selected regions are shown and measured</source>
        <translation>选择所选区域在何处显示和测量</translation>
    </message>
    <message>
        <source>&amp;All images</source>
        <translation>所有图像(&amp;A)</translation>
    </message>
    <message>
        <source>This &amp;image</source>
        <translation>此图像(&amp;I)</translation>
    </message>
    <message>
        <source>This &amp;frame</source>
        <translation>此帧(&amp;F)</translation>
    </message>
    <message>
        <source>Change it for all images</source>
        <translation>对所有图像更改</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belonged to all images. The change holds for this one. The project&apos;s other images keep the region as it was, and further images start without it.</source>
        <translation>“%1”原属于所有图像。此更改对此图像有效。项目中的其他图像保留该区域原样，之后的新图像不再带有它。</translation>
    </message>
    <message>
        <source>Keep it only where it was drawn</source>
        <translation>只保留在绘制它的图像上</translation>
    </message>
</context>
<context>
    <name>pixtally::SelectTool</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>调整形状</translation>
    </message>
</context>
<context>
    <name>pixtally::SensorControls</name>
    <message>
        <source>Split a raw one-channel mosaic into R, G1, G2 and B</source>
        <translation>将单通道原始马赛克拆分为 R、G1、G2 和 B</translation>
    </message>
    <message>
        <source>Define the channel &quot;signal&quot;: the stored value less the black level</source>
        <translation>定义通道“signal”：存储值减去黑电平</translation>
    </message>
    <message>
        <source>Count samples as saturated from the white level up, less a subtracted black level</source>
        <translation>将达到白电平的样本计为饱和；若已减去黑电平，则相应扣除</translation>
    </message>
    <message>
        <source>Also measure the masked pixels around the visible area</source>
        <translation>同时测量可见区域周围被遮蔽的像素</translation>
    </message>
    <message>
        <source>Measure the margins</source>
        <translation>测量边缘</translation>
    </message>
    <message>
        <source>Split as %1</source>
        <translation>按 %1 拆分</translation>
    </message>
    <message>
        <source>Subtract black, %1</source>
        <translation>减去黑电平 %1</translation>
    </message>
    <message>
        <source>Saturate at white, %1</source>
        <translation>以白电平 %1 为饱和值</translation>
    </message>
</context>
<context>
    <name>pixtally::ShapeFields</name>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Left edge of the shape</source>
        <translation>形状的左边缘</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Top edge of the shape</source>
        <translation>形状的上边缘</translation>
    </message>
    <message>
        <source>W</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>Width of the shape</source>
        <translation>形状的宽度</translation>
    </message>
    <message>
        <source>H</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Height of the shape</source>
        <translation>形状的高度</translation>
    </message>
    <message>
        <source>Corners of the polygon, as x y; x y; x y</source>
        <translation>多边形的顶点，格式为 x y; x y; x y</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>调整形状</translation>
    </message>
    <message>
        <source>That is too far outside any image.</source>
        <translation>该位置离图像太远。</translation>
    </message>
    <message>
        <source>A size must be above zero.</source>
        <translation>大小必须大于零。</translation>
    </message>
    <message>
        <source>Type three or more corners, as in 0 0; 40 0; 0 30.</source>
        <translation>请输入三个或更多顶点，如 0 0; 40 0; 0 30。</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>孔</translation>
    </message>
    <message>
        <source>Width of the hole in the shape&apos;s middle; 0 for none</source>
        <translation>形状中心孔的宽度；0 表示没有孔</translation>
    </message>
    <message>
        <source>Height of the hole</source>
        <translation>孔的高度</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Degrees by which the shape is turned about its centre</source>
        <translation>形状绕其中心旋转的度数</translation>
    </message>
    <message>
        <source>An angle lies between −360 and 360.</source>
        <translation>角度应在 −360 到 360 之间。</translation>
    </message>
    <message>
        <source>A hole must be smaller than its shape.</source>
        <translation>孔必须小于其所在的形状。</translation>
    </message>
</context>
<context>
    <name>pixtally::Shell</name>
    <message>
        <source>Show or hide this panel</source>
        <translation>显示或隐藏此面板</translation>
    </message>
</context>
<context>
    <name>pixtally::StackFeature</name>
    <message>
        <source>&amp;Next frame</source>
        <translation>下一帧(&amp;N)</translation>
    </message>
    <message>
        <source>Show the next frame of the stack</source>
        <translation>显示图像栈的下一帧</translation>
    </message>
    <message>
        <source>&amp;Previous frame</source>
        <translation>上一帧(&amp;P)</translation>
    </message>
    <message>
        <source>Show the previous frame of the stack</source>
        <translation>显示图像栈的上一帧</translation>
    </message>
    <message>
        <source>P&amp;ool all frames</source>
        <translation>合并所有帧(&amp;O)</translation>
    </message>
    <message>
        <source>Measure all frames of the stack as one</source>
        <translation>将图像栈的所有帧合并测量</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>合并</translation>
    </message>
</context>
<context>
    <name>pixtally::StackRun</name>
    <message>
        <source>Measuring the stack</source>
        <translation>正在测量堆栈</translation>
    </message>
</context>
<context>
    <name>pixtally::StainCommands</name>
    <message>
        <source>Measure the amounts of these two stains</source>
        <translation>测量这两种染色的含量</translation>
    </message>
    <message>
        <source>Haematoxylin and DAB</source>
        <translation>苏木精和 DAB</translation>
    </message>
    <message>
        <source>Haematoxylin and eosin</source>
        <translation>苏木精和伊红</translation>
    </message>
    <message>
        <source>First stain from the region</source>
        <translation>从区域取第一种染色</translation>
    </message>
    <message>
        <source>Second stain from the region</source>
        <translation>从区域取第二种染色</translation>
    </message>
    <message>
        <source>Take the stain&apos;s colour from the current region, which should hold no other stain</source>
        <translation>从当前区域获取染色的颜色，该区域不应含有其他染色</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>The region is empty, white, or has the colour of the other stain. Choose another.</source>
        <translation>该区域为空、为白色，或与另一种染色的颜色相同。请另选一个。</translation>
    </message>
</context>
<context>
    <name>pixtally::StartPage</name>
    <message>
        <source>Paint a region and watch its exact statistics, live.</source>
        <translation>涂画区域，实时查看精确的统计结果。</translation>
    </message>
    <message>
        <source>You can also drop an image or a project here, or paste an image.</source>
        <translation>也可以将图像或项目拖放到此处，或粘贴图像。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Or try a sample</source>
        <translation>或试用示例</translation>
    </message>
</context>
<context>
    <name>pixtally::StatisticsColumns</name>
    <message>
        <source>Use the names of the exported columns, as in stddev / mean. A name such as GFP_mean reaches another channel&apos;s row.</source>
        <translation>请使用导出列的名称，例如 stddev / mean。GFP_mean 这样的名称可引用另一通道的行。</translation>
    </message>
</context>
<context>
    <name>pixtally::StatisticsFeature</name>
    <message>
        <source>Copy the table for a spreadsheet</source>
        <translation>复制表格以用于电子表格</translation>
    </message>
    <message>
        <source>Export s&amp;tatistics…</source>
        <translation>导出统计(&amp;T)…</translation>
    </message>
    <message>
        <source>Write the table as CSV or JSON</source>
        <translation>将表格写为 CSV 或 JSON</translation>
    </message>
    <message>
        <source>Export statistics</source>
        <translation>导出统计</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>&amp;Copy the table</source>
        <translation>复制表格(&amp;C)</translation>
    </message>
</context>
<context>
    <name>pixtally::StatisticsPanel</name>
    <message>
        <source>Statistics table</source>
        <translation>统计表格</translation>
    </message>
</context>
<context>
    <name>pixtally::StatusBar</name>
    <message>
        <source>Click a region to select it, and drag to move it. Shift selects several.</source>
        <translation>单击选择区域，拖动可移动。按住 Shift 可多选。</translation>
    </message>
    <message>
        <source>Drag to paint the current region. Alt erases, [ and ] change the size, N starts a new region.</source>
        <translation>拖动以涂画当前区域。Alt 擦除，[ 和 ] 调整大小，N 新建区域。</translation>
    </message>
    <message>
        <source>Drag to erase from the current region. [ and ] change the size.</source>
        <translation>拖动以从当前区域擦除。[ 和 ] 调整大小。</translation>
    </message>
    <message>
        <source>Click the corners, and finish with a double click or Enter. Shift adds, Alt subtracts.</source>
        <translation>依次单击顶点，双击或按 Enter 完成。Shift 添加，Alt 减去。</translation>
    </message>
    <message>
        <source>Click to select similar connected pixels. Shift adds, Alt subtracts.</source>
        <translation>单击以选择相近的连通像素。Shift 添加，Alt 减去。</translation>
    </message>
    <message>
        <source>Drag to pan. With any tool, hold Space or drag with the middle button.</source>
        <translation>拖动以平移。使用任何工具时，都可按住空格或用中键拖动。</translation>
    </message>
    <message>
        <source>Drag to draw a new region. Shift adds to the current one, Alt subtracts.</source>
        <translation>拖动以绘制新区域。Shift 添加到当前区域，Alt 减去。</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 saturated</source>
        <translation>%1 个饱和</translation>
    </message>
    <message>
        <source>%1 excluded</source>
        <translation>%1 个已排除</translation>
    </message>
    <message>
        <source>Zoom in to see saturated pixels</source>
        <translation>放大以查看饱和像素</translation>
    </message>
    <message>
        <source>In view: %1</source>
        <translation>视图内：%1</translation>
    </message>
    <message>
        <source>Drag a line, or one of its ends or its middle. Shift keeps it level, upright or diagonal.</source>
        <translation>拖出一条线，或拖动其端点或中点。按住 Shift 可保持水平、竖直或对角。</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Measured on %1</source>
        <translation>测量设备：%1</translation>
    </message>
    <message>
        <source>Driver: %1 %2</source>
        <translation>驱动：%1 %2</translation>
    </message>
    <message>
        <source>The kernels took %1 ms for the last change</source>
        <translation>上次更改的内核耗时 %1 毫秒</translation>
    </message>
    <message>
        <source>Drag from the centre outwards. Handles then change the two radii.</source>
        <translation>从中心向外拖动，之后可用控制点更改两个半径。</translation>
    </message>
</context>
<context>
    <name>pixtally::StepsPanel</name>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>What the objects are made from</source>
        <translation>对象的来源</translation>
    </message>
    <message>
        <source>A threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>A label image…</source>
        <translation>标签图像…</translation>
    </message>
    <message>
        <source>The regions</source>
        <translation>各区域</translation>
    </message>
    <message>
        <source>Label image</source>
        <translation>标签图像</translation>
    </message>
    <message>
        <source>The label image&apos;s path. {stem} stands for the name of each image, without its ending</source>
        <translation>标签图像的路径。{stem} 代表每幅图像不含扩展名的名称</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>How the threshold is found on each frame</source>
        <translation>在每一帧上确定阈值的方式</translation>
    </message>
    <message>
        <source>The lowest value of an object&apos;s pixels</source>
        <translation>对象像素的最低值</translation>
    </message>
    <message>
        <source>The highest value of an object&apos;s pixels</source>
        <translation>对象像素的最高值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Of channel</source>
        <translation>所用通道</translation>
    </message>
    <message>
        <source>The channel whose values the threshold looks at</source>
        <translation>阈值所依据的通道</translation>
    </message>
    <message>
        <source>This needs %1.</source>
        <translation>此处需要%1。</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>相连方式</translation>
    </message>
    <message>
        <source>Which neighbours of a pixel belong to the same object</source>
        <translation>像素的哪些邻居属于同一对象</translation>
    </message>
    <message>
        <source>By corners too</source>
        <translation>角也算相连</translation>
    </message>
    <message>
        <source>By sides only</source>
        <translation>仅边相连</translation>
    </message>
    <message>
        <source>Fill holes</source>
        <translation>填充孔洞</translation>
    </message>
    <message>
        <source>Add the pixels that an object encloses</source>
        <translation>加入对象所包围的像素</translation>
    </message>
    <message>
        <source>Split touching objects</source>
        <translation>分割相接触的对象</translation>
    </message>
    <message>
        <source>Part objects where they narrow</source>
        <translation>在对象变窄处将其分开</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>How much narrower a neck has to be, in pixels; more splits fewer</source>
        <translation>颈部需要窄多少像素；值越大，分割越少</translation>
    </message>
    <message>
        <source>Grow by</source>
        <translation>扩展距离</translation>
    </message>
    <message>
        <source>Free pixels within this distance join the nearest object</source>
        <translation>此距离内的空闲像素并入最近的对象</translation>
    </message>
    <message>
        <source>The distance from an object at which its local background begins</source>
        <translation>局部背景开始处到对象的距离</translation>
    </message>
    <message>
        <source>The distance from an object at which its local background ends</source>
        <translation>局部背景结束处到对象的距离</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环带</translation>
    </message>
</context>
<context>
    <name>pixtally::TableModel</name>
    <message>
        <source>Not met: %1</source>
        <translation>未满足：%1</translation>
    </message>
    <message>
        <source>No such figure for these samples</source>
        <translation>这些样本没有此统计量</translation>
    </message>
</context>
<context>
    <name>pixtally::ToolBox</name>
    <message>
        <source>Reshape</source>
        <translation>调整形状</translation>
    </message>
</context>
<context>
    <name>pixtally::ToolFeature</name>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>Select, move and reshape regions</source>
        <translation>选择、移动区域和调整形状</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>Paint the current region</source>
        <translation>涂画当前区域</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮擦(&amp;E)</translation>
    </message>
    <message>
        <source>Erase from the current region</source>
        <translation>从当前区域中擦除</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>Draw a rectangle</source>
        <translation>绘制矩形</translation>
    </message>
    <message>
        <source>Ell&amp;ipse</source>
        <translation>椭圆(&amp;I)</translation>
    </message>
    <message>
        <source>Draw an ellipse</source>
        <translation>绘制椭圆</translation>
    </message>
    <message>
        <source>&amp;Polygon</source>
        <translation>多边形(&amp;P)</translation>
    </message>
    <message>
        <source>Draw a polygon, corner by corner</source>
        <translation>逐个顶点绘制多边形</translation>
    </message>
    <message>
        <source>&amp;Lasso</source>
        <translation>套索(&amp;L)</translation>
    </message>
    <message>
        <source>Draw an outline freehand</source>
        <translation>自由绘制轮廓</translation>
    </message>
    <message>
        <source>&amp;Wand</source>
        <translation>魔棒(&amp;W)</translation>
    </message>
    <message>
        <source>Select connected pixels of similar value</source>
        <translation>选择数值相近的连通像素</translation>
    </message>
    <message>
        <source>P&amp;an</source>
        <translation>平移(&amp;A)</translation>
    </message>
    <message>
        <source>Drag the image</source>
        <translation>拖动图像</translation>
    </message>
    <message>
        <source>Lar&amp;ger brush</source>
        <translation>增大画笔(&amp;G)</translation>
    </message>
    <message>
        <source>Make the brush and the eraser larger</source>
        <translation>增大画笔和橡皮擦</translation>
    </message>
    <message>
        <source>S&amp;maller brush</source>
        <translation>减小画笔(&amp;M)</translation>
    </message>
    <message>
        <source>Make the brush and the eraser smaller</source>
        <translation>减小画笔和橡皮擦</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo the last change to the regions</source>
        <translation>撤销对区域的上一次更改</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Redo the change that was undone</source>
        <translation>重做已撤销的更改</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Li&amp;ne and ruler</source>
        <translation>线段和标尺(&amp;N)</translation>
    </message>
    <message>
        <source>Measure a length, and plot the values along it</source>
        <translation>测量长度，并绘制沿线的值</translation>
    </message>
    <message>
        <source>Ann&amp;ulus</source>
        <translation>圆环(&amp;U)</translation>
    </message>
    <message>
        <source>Draw a ring from its centre outwards</source>
        <translation>从中心向外绘制圆环</translation>
    </message>
</context>
<context>
    <name>pixtally::ToolOptions</name>
    <message>
        <source>Brush diameter in pixels</source>
        <translation>画笔直径（像素）</translation>
    </message>
    <message>
        <source>How far a value may be from the clicked one; empty for automatic</source>
        <translation>允许与所单击的值相差多少；留空为自动</translation>
    </message>
    <message>
        <source>A tolerance cannot be negative.</source>
        <translation>容差不能为负数。</translation>
    </message>
    <message>
        <source>Tolerance ±</source>
        <translation>容差 ±</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>pixtally::UnevenBinsNote</name>
    <message>
        <source>Uneven bins show false spikes.</source>
        <translation>不均匀的分箱会产生虚假尖峰。</translation>
    </message>
    <message>
        <source>With this range and count, some bins hold more whole values than others.</source>
        <translation>在此范围和分箱数下，有些分箱包含的整数值比其他分箱多。</translation>
    </message>
    <message>
        <source>Use the nearest bins that all hold equally many whole values</source>
        <translation>使用最接近且各含同样多整数值的分箱</translation>
    </message>
    <message>
        <source>Use %1 bins, %2</source>
        <translation>使用 %1 个分箱，%2</translation>
    </message>
</context>
<context>
    <name>pixtally::WandTool</name>
    <message>
        <source>Wand</source>
        <translation>魔棒</translation>
    </message>
</context>
<context>
    <name>pixtally::Warnings</name>
    <message>
        <source>Finding pixels</source>
        <translation>正在查找像素</translation>
    </message>
</context>
<context>
    <name>pixtally::WeightsDialog</name>
    <message>
        <source>Weights apply as written: they are neither flipped nor normalised.</source>
        <translation>权重按原样应用：既不翻转，也不归一化。</translation>
    </message>
    <message>
        <source>Filter weights</source>
        <translation>滤波权重</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Both sides must be odd, so that the grid has a centre.</source>
        <translation>两边都必须是奇数，网格才有中心。</translation>
    </message>
    <message>
        <source>&quot;%3&quot; in row %1, column %2 is not a number.</source>
        <translation>第 %1 行第 %2 列的“%3”不是数字。</translation>
    </message>
</context>
<context>
    <name>pixtally::WindowCommands</name>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>关闭窗口</translation>
    </message>
    <message>
        <source>&amp;Cancel the running task</source>
        <translation>取消正在运行的任务(&amp;C)</translation>
    </message>
    <message>
        <source>Cancel what the status bar shows in progress</source>
        <translation>取消状态栏中正在进行的任务</translation>
    </message>
    <message>
        <source>&amp;Keyboard and mouse</source>
        <translation>键盘和鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>List the shortcuts</source>
        <translation>列出快捷键</translation>
    </message>
    <message>
        <source>&amp;About Pixtally</source>
        <translation>关于 Pixtally(&amp;A)</translation>
    </message>
    <message>
        <source>Version and device details for a bug report</source>
        <translation>用于错误报告的版本和设备信息</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>The window&apos;s colours</source>
        <translation>窗口的配色</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The window&apos;s language</source>
        <translation>窗口的语言</translation>
    </message>
</context>
<context>
    <name>pixtally::XyPlot</name>
    <message>
        <source>%1: n = %2</source>
        <translation>%1：n = %2</translation>
    </message>
    <message>
        <source>Pearson %1</source>
        <translation>Pearson %1</translation>
    </message>
    <message>
        <source>Manders %1 | %2</source>
        <translation>Manders %1 | %2</translation>
    </message>
    <message>
        <source>Slope %1, intercept %2</source>
        <translation>斜率 %1，截距 %2</translation>
    </message>
    <message>
        <source>%1, log</source>
        <translation>%1，对数</translation>
    </message>
    <message>
        <source>The fit needs at least %1 points, and has %2.</source>
        <translation>拟合至少需要 %1 个点，现有 %2 个。</translation>
    </message>
    <message>
        <source>The fit does not converge. Try another curve, or a narrower range.</source>
        <translation>拟合不收敛。请尝试其他曲线或更窄的范围。</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>There are no points, as one of the two columns is empty.</source>
        <translation>两列中有一列为空，因此没有数据点。</translation>
    </message>
    <message>
        <source>(pinned curves have other columns or units)</source>
        <translation>（固定的曲线使用其他列或单位）</translation>
    </message>
</context>
</TS>
