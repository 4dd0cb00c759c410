<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AddedFigures</name>
    <message>
        <source>After dropping samples more than 3 SD from the median, up to five times</source>
        <translation>Nach bis zu fünfmaligem Verwerfen der Werte, die mehr als 3 SD vom Median abweichen</translation>
    </message>
    <message>
        <source>Of the first sample with the lowest value</source>
        <translation>Vom ersten Pixel mit dem niedrigsten Wert</translation>
    </message>
    <message>
        <source>Of the first sample with the highest value</source>
        <translation>Vom ersten Pixel mit dem höchsten Wert</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianz</translation>
    </message>
    <message>
        <source>Divided by n</source>
        <translation>Geteilt durch n</translation>
    </message>
    <message>
        <source>MAD</source>
        <translation>MAD</translation>
    </message>
    <message>
        <source>The median distance from the median, unscaled</source>
        <translation>Der Median der Abstände vom Median, unskaliert</translation>
    </message>
    <message>
        <source>Clipped count</source>
        <translation>Anzahl (gekappt)</translation>
    </message>
    <message>
        <source>Clipped mean</source>
        <translation>Mittel (gekappt)</translation>
    </message>
    <message>
        <source>Clipped median</source>
        <translation>Median (gekappt)</translation>
    </message>
    <message>
        <source>Clipped SD</source>
        <translation>SD (gekappt)</translation>
    </message>
    <message>
        <source>Min x</source>
        <translation>Min x</translation>
    </message>
    <message>
        <source>Min y</source>
        <translation>Min y</translation>
    </message>
    <message>
        <source>Max x</source>
        <translation>Max x</translation>
    </message>
    <message>
        <source>Max y</source>
        <translation>Max y</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>The count over what it would be with no threshold</source>
        <translation>Die Anzahl geteilt durch die Anzahl ohne Schwelle</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The level that an automatic threshold found</source>
        <translation>Der Wert, den eine automatische Schwelle gefunden hat</translation>
    </message>
    <message>
        <source>The slice, from 0</source>
        <translation>Die Schicht, ab 0</translation>
    </message>
    <message>
        <source>The time point, from 0</source>
        <translation>Der Zeitpunkt, ab 0</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>The well, extension or file that the frame belongs to</source>
        <translation>Das Well, die Erweiterung oder die Datei, zu der der Frame gehört</translation>
    </message>
    <message>
        <source>From the file&apos;s header</source>
        <translation>Aus dem Dateikopf</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>The frame&apos;s time stamp, or else what the file&apos;s interval makes it</source>
        <translation>Der Zeitstempel des Frames, sonst die Zeit nach dem Intervall der Datei</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>The frame&apos;s place on the slice or spectral axis</source>
        <translation>Die Lage des Frames auf der Schicht- oder Spektralachse</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>The group that the image was given</source>
        <translation>Die Gruppe, die das Bild erhalten hat</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 does not apply to &quot;pixtally %2&quot;. Leave it out, or use &quot;pixtally %3&quot;.</source>
        <translation>--%1 gilt nicht für „pixtally %2“. Lassen Sie die Option weg oder verwenden Sie „pixtally %3“.</translation>
    </message>
    <message>
        <source>--%1 has no value. Write it as --%1 %2.</source>
        <translation>--%1 hat keinen Wert. Schreiben Sie --%1 %2.</translation>
    </message>
    <message>
        <source>--%1 is given twice, as &quot;%2&quot; and as &quot;%3&quot;. Keep one of them.</source>
        <translation>--%1 ist zweimal angegeben, als „%2“ und als „%3“. Behalten Sie eine Angabe.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Die Option %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no option %1. Did you mean --%2?</source>
        <translation>Die Option %1 gibt es nicht. Meinten Sie --%2?</translation>
    </message>
    <message>
        <source>A command is missing. Start with one of: %1.</source>
        <translation>Es fehlt ein Befehl. Beginnen Sie mit einem von diesen: %1.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Den Befehl „%1“ gibt es nicht. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. Start with one of: %2. To open the window, give only the names of existing files.</source>
        <translation>Den Befehl „%1“ gibt es nicht. Beginnen Sie mit einem von diesen: %2. Um das Fenster zu öffnen, geben Sie nur vorhandene Dateien an.</translation>
    </message>
    <message>
        <source>--sample opens the window, and takes no command. Write --sample=NAME for one of: %1.</source>
        <translation>--sample öffnet das Fenster und verträgt keinen Befehl. Schreiben Sie --sample=NAME für eines von: %1.</translation>
    </message>
</context>
<context>
    <name>ChannelText</name>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%1 (pixels)</source>
        <translation>%1 (Pixel)</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>&quot;pixtally devices&quot; takes no file. Leave out &quot;%1&quot;.</source>
        <translation>„pixtally devices“ nimmt keine Datei an. Lassen Sie „%1“ weg.</translation>
    </message>
    <message>
        <source>&quot;pixtally --help&quot; lists the commands and options.</source>
        <translation>„pixtally --help“ listet die Befehle und Optionen auf.</translation>
    </message>
    <message>
        <source>The chart leaves out histograms with other bins than the first. Give --range and --bins to show them all.</source>
        <translation>Das Diagramm lässt Histogramme mit anderen Klassen als denen des ersten weg. Mit --range und --bins zeigt es alle.</translation>
    </message>
    <message>
        <source>&quot;pixtally samples&quot; needs one folder. A dot stands for this one.</source>
        <translation>„pixtally samples“ braucht genau einen Ordner. Ein Punkt steht für den aktuellen.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&quot;%1&quot;: No image was found directly in this folder. Name the files or their own folder.</source>
        <translation>„%1“: Direkt in diesem Ordner liegt kein Bild. Geben Sie die Dateien oder deren Ordner an.</translation>
    </message>
    <message>
        <source>%1, driver %2, %3 compute units, %4 MB</source>
        <translation>%1, Treiber %2, %3 Recheneinheiten, %4 MB</translation>
    </message>
    <message>
        <source>frame %1, region &quot;%2&quot;</source>
        <translation>Frame %1, Bereich „%2“</translation>
    </message>
    <message>
        <source>%1, channel &quot;%2&quot;</source>
        <translation>%1, Kanal „%2“</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, %2: The requirement &quot;%3&quot; is not met.</source>
        <translation>„%1“, %2: Die Anforderung „%3“ ist nicht erfüllt.</translation>
    </message>
    <message>
        <source>%1, object %2</source>
        <translation>%1, Objekt %2</translation>
    </message>
    <message>
        <source>It is tried again when it changes.</source>
        <translation>Sobald sie sich ändert, wird sie erneut versucht.</translation>
    </message>
    <message>
        <source>Here %1.</source>
        <translation>Hier ist %1.</translation>
    </message>
    <message>
        <source>A formula that reads other frames cannot be worked out chunk by chunk.</source>
        <translation>Eine Formel, die andere Frames liest, lässt sich nicht blockweise berechnen.</translation>
    </message>
</context>
<context>
    <name>CompanionFiles</name>
    <message>
        <source>Labels are saved as TIFF or PNG. End &quot;%1&quot; in .tif or .png.</source>
        <translation>Labels werden als TIFF oder PNG gespeichert. Lassen Sie „%1“ auf .tif oder .png enden.</translation>
    </message>
    <message>
        <source>Several images would have their labels saved as &quot;%1&quot;. Give each its own file, as in --save-labels &apos;{dir}/{stem}_labels.tif&apos;.</source>
        <translation>Die Labels mehrerer Bilder würden als „%1“ gespeichert. Geben Sie jedem eine eigene Datei, etwa mit --save-labels &apos;{dir}/{stem}_labels.tif&apos;.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>Settle this with %1.</source>
        <translation>Klären Sie das mit %1.</translation>
    </message>
</context>
<context>
    <name>ErrorText</name>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>There is no such file. Check the name and the folder.</source>
        <translation>Diese Datei gibt es nicht. Prüfen Sie Namen und Ordner.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that it is a file and that you may read it.</source>
        <translation>Die Datei lässt sich nicht lesen. Prüfen Sie, ob es eine Datei ist und Sie sie lesen dürfen.</translation>
    </message>
    <message>
        <source>The file cannot be written. Choose a folder that exists, has room and that you may write to.</source>
        <translation>Die Datei lässt sich nicht schreiben. Wählen Sie einen vorhandenen Ordner mit freiem Platz und Schreibrecht.</translation>
    </message>
    <message>
        <source>The file is empty. Copy or export it again.</source>
        <translation>Die Datei ist leer. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>This %1 file is cut short or damaged. Copy or export it again.</source>
        <translation>Diese %1-Datei ist abgeschnitten oder beschädigt. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Pixtally does not read this kind of %1 file. Export it as a plain TIFF.</source>
        <translation>Diese Art von %1-Datei liest Pixtally nicht. Exportieren Sie sie als einfaches TIFF.</translation>
    </message>
    <message>
        <source>The image is %1 x %2 pixels, and the limit for a side is %3. Split it into parts.</source>
        <translation>Das Bild hat %1 x %2 Pixel; eine Seite darf höchstens %3 haben. Teilen Sie es auf.</translation>
    </message>
    <message>
        <source>The image needs %1 MB of memory, and %2 MB are available. Close other programs or split the image.</source>
        <translation>Das Bild braucht %1 MB Speicher, verfügbar sind %2 MB. Schließen Sie andere Programme oder teilen Sie das Bild auf.</translation>
    </message>
    <message>
        <source>There is no frame %1. Frames count from 0, and the file has %2.</source>
        <translation>Frame %1 gibt es nicht. Frames zählen ab 0, und die Datei hat %2.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs or split the image.</source>
        <translation>Der Speicher reicht nicht. Schließen Sie andere Programme oder teilen Sie das Bild auf.</translation>
    </message>
    <message>
        <source>This %1 file holds no image. Choose a file with pixel data.</source>
        <translation>Diese %1-Datei enthält kein Bild. Wählen Sie eine Datei mit Pixeldaten.</translation>
    </message>
    <message>
        <source>The numbers form both a grid and an RGB sample list. Say which is meant, with --input-format grid or --input-format rgb-list.</source>
        <translation>Die Zahlen bilden sowohl ein Raster als auch eine RGB-Werteliste. Geben Sie mit --input-format grid oder --input-format rgb-list an, was gemeint ist.</translation>
    </message>
    <message>
        <source>Line %1 is ambiguous: it may be a row of values or a heading above numbered rows. Export the grid without headings and row numbers, or complete the line.</source>
        <translation>Zeile %1 ist mehrdeutig: Sie kann eine Wertezeile oder eine Überschrift über nummerierten Zeilen sein. Exportieren Sie das Raster ohne Überschriften und Zeilennummern oder vervollständigen Sie die Zeile.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a number. Correct it, or write NaN for a missing value.</source>
        <translation>Zeile %1: „%2“ ist keine Zahl. Korrigieren Sie den Wert oder schreiben Sie NaN für einen fehlenden.</translation>
    </message>
    <message>
        <source>Line %1 has %2 values, but line %3 has %4. Make all rows equally long.</source>
        <translation>Zeile %1 hat %2 Werte, Zeile %3 aber %4. Alle Zeilen müssen gleich lang sein.</translation>
    </message>
    <message>
        <source>The RGB sample list announces %1 values, but %2 follow. Correct the count, or use --input-format grid if this is a grid.</source>
        <translation>Die RGB-Werteliste kündigt %1 Werte an, es folgen aber %2. Korrigieren Sie die Anzahl oder verwenden Sie --input-format grid, falls es ein Raster ist.</translation>
    </message>
    <message>
        <source>Line %1: an RGB sample list starts with the count of its values, a multiple of 3, not with &quot;%2&quot;. Correct it, or use --input-format grid if this is a grid.</source>
        <translation>Zeile %1: Eine RGB-Werteliste beginnt mit der Anzahl ihrer Werte, einem Vielfachen von 3, nicht mit „%2“. Korrigieren Sie das oder verwenden Sie --input-format grid, falls es ein Raster ist.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a whole number from 0 to 255, as an RGB sample must be. Correct it, or use --input-format grid if this is a grid.</source>
        <translation>Zeile %1: „%2“ ist keine ganze Zahl von 0 bis 255, wie es ein RGB-Wert sein muss. Korrigieren Sie das oder verwenden Sie --input-format grid, falls es ein Raster ist.</translation>
    </message>
    <message>
        <source>The mask is %1 x %2 pixels, but the image is %3 x %4. Use a mask of the image&apos;s size.</source>
        <translation>Die Maske hat %1 x %2 Pixel, das Bild aber %3 x %4. Verwenden Sie eine Maske in Bildgröße.</translation>
    </message>
    <message>
        <source>The mask has %1 frames, but the image has %2. Use a mask with one frame or with as many as the image.</source>
        <translation>Die Maske hat %1 Frames, das Bild aber %2. Verwenden Sie eine Maske mit einem Frame oder mit so vielen wie das Bild.</translation>
    </message>
    <message>
        <source>This is not an ImageJ ROI or ROI set, or it is damaged. Save it from ImageJ again.</source>
        <translation>Das ist keine ImageJ-ROI und kein ROI-Satz, oder die Datei ist beschädigt. Speichern Sie sie erneut aus ImageJ.</translation>
    </message>
    <message>
        <source>The file holds only lines and points, which have no area. Use an area selection.</source>
        <translation>Die Datei enthält nur Linien und Punkte, die keine Fläche haben. Verwenden Sie eine Flächenauswahl.</translation>
    </message>
    <message>
        <source>This is not a Pixtally project, or it is damaged. The file was left as it is; try a backup.</source>
        <translation>Das ist kein Pixtally-Projekt, oder es ist beschädigt. Die Datei blieb unverändert; versuchen Sie eine Sicherungskopie.</translation>
    </message>
    <message>
        <source>The project has format version %1, and this Pixtally reads up to version %2. Update Pixtally.</source>
        <translation>Das Projekt hat die Formatversion %1; dieses Pixtally liest bis Version %2. Aktualisieren Sie Pixtally.</translation>
    </message>
    <message>
        <source>There is no channel &quot;%1&quot;. Choose one of: %2.</source>
        <translation>Den Kanal „%1“ gibt es nicht. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>The bin count must be a whole number from 1 to %1.</source>
        <translation>Die Klassenzahl muss eine ganze Zahl von 1 bis %1 sein.</translation>
    </message>
    <message>
        <source>A range needs two finite numbers, the lower one first.</source>
        <translation>Eine Spanne braucht zwei endliche Zahlen, die kleinere zuerst.</translation>
    </message>
    <message>
        <source>A Bayer split needs a raw mosaic with one channel, but the image has %1. Turn the split off.</source>
        <translation>Eine Bayer-Aufteilung braucht ein Rohmosaik mit einem Kanal, das Bild hat aber %1. Schalten Sie die Aufteilung aus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a filter. Use gaussian:SIGMA, box:SIZE, laplacian, sobel-x, sobel-y or a grid of weights.</source>
        <translation>„%1“ ist kein Filter. Verwenden Sie gaussian:SIGMA, box:SIZE, laplacian, sobel-x, sobel-y oder ein Raster aus Gewichten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range. A Gaussian takes a sigma above 0 and up to 64, a box an odd size up to 513.</source>
        <translation>„%1“ liegt außerhalb der Grenzen. Ein Gauß-Filter nimmt ein Sigma über 0 bis 64, ein Boxfilter eine ungerade Größe bis 513.</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; is not a finite number. Write weights as in 1,0.5,1;1,0,1;1,0.5,1.</source>
        <translation>Das Gewicht „%1“ ist keine endliche Zahl. Schreiben Sie Gewichte wie in 1,0.5,1;1,0,1;1,0.5,1.</translation>
    </message>
    <message>
        <source>Row %1 of the weights has %2 values, but the first row has %3. Make all rows equally long.</source>
        <translation>Zeile %1 der Gewichte hat %2 Werte, die erste Zeile aber %3. Alle Zeilen müssen gleich lang sein.</translation>
    </message>
    <message>
        <source>The weights form a grid of %1 x %2. Both sides must be odd and at most %3, so that it has a centre.</source>
        <translation>Die Gewichte bilden ein Raster von %1 x %2. Beide Seiten müssen ungerade und höchstens %3 sein, damit es eine Mitte hat.</translation>
    </message>
    <message>
        <source>The filter is larger than the image, so a valid border leaves no pixel. Choose another border.</source>
        <translation>Der Filter ist größer als das Bild, sodass mit „nur gültig“ kein Pixel bleibt. Wählen Sie einen anderen Rand.</translation>
    </message>
    <message>
        <source>Frame %1 has other channels or another sample type than the first. Measure the frames one by one.</source>
        <translation>Frame %1 hat andere Kanäle oder einen anderen Datentyp als der erste. Messen Sie die Frames einzeln.</translation>
    </message>
    <message>
        <source>No OpenCL device was found. Install your graphics card&apos;s OpenCL driver, or PoCL (the package pocl-opencl-icd).</source>
        <translation>Es wurde kein OpenCL-Gerät gefunden. Installieren Sie den OpenCL-Treiber Ihrer Grafikkarte oder PoCL (Paket pocl-opencl-icd).</translation>
    </message>
    <message>
        <source>There is no OpenCL device &quot;%1&quot;. &quot;pixtally devices&quot; lists the ones there are.</source>
        <translation>Das OpenCL-Gerät „%1“ gibt es nicht. „pixtally devices“ listet die vorhandenen auf.</translation>
    </message>
    <message>
        <source>The OpenCL device &quot;%1&quot; failed. Choose another device or update its driver.</source>
        <translation>Das OpenCL-Gerät „%1“ ist ausgefallen. Wählen Sie ein anderes Gerät oder aktualisieren Sie seinen Treiber.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is ambiguous, as the marks in it may start decimals, group thousands or separate values. Export with decimal points and without thousands separators.</source>
        <translation>Zeile %1: „%2“ ist mehrdeutig, denn die Zeichen darin können Dezimalstellen, Tausender oder Werte trennen. Exportieren Sie mit Dezimalpunkt und ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>The project was made for an image of %1 x %2 pixels, but this one has %3 x %4. Say which image is meant.</source>
        <translation>Das Projekt gehört zu einem Bild mit %1 x %2 Pixeln, dieses hat aber %3 x %4. Geben Sie an, welches Bild gemeint ist.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong. Please report it.</source>
        <translation>Etwas Unerwartetes ist schiefgegangen. Bitte melden Sie es.</translation>
    </message>
    <message>
        <source>Pixtally does not read %1 files. Export the image as TIFF.</source>
        <translation>Pixtally liest keine %1-Dateien. Exportieren Sie das Bild als TIFF.</translation>
    </message>
    <message>
        <source>The file has changed since it was opened. Open it again.</source>
        <translation>Die Datei hat sich seit dem Öffnen geändert. Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>This file is an input, and would be lost. Choose another name.</source>
        <translation>Diese Datei ist eine Eingabe und ginge verloren. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The file does not declare a Bayer pattern. Choose one of RGGB, BGGR, GRBG and GBRG.</source>
        <translation>Die Datei gibt kein Bayer-Muster an. Wählen Sie RGGB, BGGR, GRBG oder GBRG.</translation>
    </message>
    <message>
        <source>Frame %1 differs from the first in size, pixel size or channels, so they cannot form one ImageJ stack. Write the frames one by one.</source>
        <translation>Frame %1 weicht in Größe, Pixelgröße oder Kanälen vom ersten ab, daher ergeben sie keinen ImageJ-Stapel. Schreiben Sie die Frames einzeln.</translation>
    </message>
    <message>
        <source>The OpenCL device &quot;%1&quot; gives wrong answers in a check. Choose another device or update its driver.</source>
        <translation>Das OpenCL-Gerät „%1“ liefert bei einer Prüfung falsche Ergebnisse. Wählen Sie ein anderes Gerät oder aktualisieren Sie den Treiber.</translation>
    </message>
    <message>
        <source>The threshold is set on the channel &quot;%1&quot;, which is not there. Remove it, or set it on one of: %2.</source>
        <translation>Die Schwelle gilt für den Kanal „%1“, den es hier nicht gibt. Entfernen Sie sie, oder wählen Sie dafür einen von diesen: %2.</translation>
    </message>
    <message>
        <source>The %3 x %4 pixels at x %1, y %2 cannot be read.</source>
        <translation>Die %3 x %4 Pixel bei x %1, y %2 sind nicht lesbar.</translation>
    </message>
    <message>
        <source>There is no level %1. Levels count from 0, and the image has %2.</source>
        <translation>Es gibt keine Stufe %1. Stufen zählen ab 0, und das Bild hat %2.</translation>
    </message>
    <message>
        <source>There is no image &quot;%1&quot; in it. Choose one of: %2.</source>
        <translation>Es enthält kein Bild „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>The image is stored in blocks of %1 x %2 pixels, more than %3 of them. Save it with larger ones.</source>
        <translation>Das Bild ist in mehr als %3 Blöcken zu %1 x %2 Pixeln gespeichert. Speichern Sie es mit größeren.</translation>
    </message>
    <message>
        <source>The image is stored in blocks of %1 x %2 pixels, each of more than %3 MB. Save it with smaller ones.</source>
        <translation>Das Bild ist in Blöcken zu %1 x %2 Pixeln mit je über %3 MB gespeichert. Speichern Sie es mit kleineren.</translation>
    </message>
    <message>
        <source>These pixels are too scattered: their mask would take more than %1 MB. Choose a smaller region or a coarser level, or use a threshold.</source>
        <translation>Diese Pixel sind zu verstreut: Ihre Maske bräuchte mehr als %1 MB. Wählen Sie einen kleineren Bereich, eine gröbere Stufe oder eine Schwelle.</translation>
    </message>
    <message>
        <source>The similar pixels reach more than %1 pixels from the click. Lower the tolerance, or measure a coarser level.</source>
        <translation>Die ähnlichen Pixel reichen weiter als %1 Pixel vom Klick. Senken Sie die Toleranz oder messen Sie eine gröbere Stufe.</translation>
    </message>
    <message>
        <source>No image was found directly in this folder. Name the files or their own folder.</source>
        <translation>Direkt in diesem Ordner liegt kein Bild. Nennen Sie die Dateien oder deren eigenen Ordner.</translation>
    </message>
    <message>
        <source>The region &quot;%1&quot; is not measured.</source>
        <translation>Der Bereich „%1“ wird nicht gemessen.</translation>
    </message>
    <message>
        <source>Some slices of the set lack a channel, as these files are not there: %1. Restore them, or measure the files one by one.</source>
        <translation>Einigen Schichten des Satzes fehlt ein Kanal, weil diese Dateien fehlen: %1. Stellen Sie sie wieder her oder messen Sie die Dateien einzeln.</translation>
    </message>
    <message>
        <source>An automatic range needs every pixel. Give a range to measure the intact regions.</source>
        <translation>Eine automatische Spanne braucht jedes Pixel. Geben Sie eine Spanne an, um die intakten Bereiche zu messen.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, at character %2:</source>
        <translation>In „%1“, bei Zeichen %2:</translation>
    </message>
    <message>
        <source>There are %1 ranges for %2 channels. Give one for each, or one for all.</source>
        <translation>Es gibt %1 Spannen für %2 Kanäle. Geben Sie eine je Kanal oder eine für alle an.</translation>
    </message>
    <message>
        <source>A pair is two different channels, but there are %1. Choose two.</source>
        <translation>Ein Paar besteht aus zwei verschiedenen Kanälen, ihre Anzahl ist aber %1. Wählen Sie zwei.</translation>
    </message>
    <message>
        <source>A joint histogram has at most %1 bins for each channel.</source>
        <translation>Ein 2D-Histogramm hat höchstens %1 Klassen je Kanal.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; cannot stand here.</source>
        <translation>„%3“ kann hier nicht stehen.</translation>
    </message>
    <message>
        <source>A value or a closing bracket is missing.</source>
        <translation>Ein Wert oder eine schließende Klammer fehlt.</translation>
    </message>
    <message>
        <source>There is no function &quot;%3&quot; here. The nearest are: %4.</source>
        <translation>Eine Funktion „%3“ gibt es hier nicht. Am ähnlichsten sind: %4.</translation>
    </message>
    <message>
        <source>Write this as %3.</source>
        <translation>Schreiben Sie das als %3.</translation>
    </message>
    <message>
        <source>It is nested more than %3 deep. Define a part of it first.</source>
        <translation>Die Formel ist mehr als %3 Ebenen tief verschachtelt. Definieren Sie zuerst einen Teil davon.</translation>
    </message>
    <message>
        <source>With the channels that it uses, it has too many steps, images or filters. Write a part of it to a file, and use that as an input.</source>
        <translation>Mit den Kanälen, die sie verwendet, hat die Formel zu viele Schritte, Bilder oder Filter. Schreiben Sie einen Teil davon in eine Datei und verwenden Sie diese als Eingabe.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is this formula or a later one, which would make a cycle. A formula can use earlier ones only.</source>
        <translation>„%3“ ist diese oder eine spätere Formel, was einen Zirkelbezug ergäbe. Eine Formel kann nur frühere verwenden.</translation>
    </message>
    <message>
        <source>There is no &quot;%3&quot;. The nearest names are: %4.</source>
        <translation>„%3“ gibt es nicht. Die ähnlichsten Namen sind: %4.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is no input, so no dot can follow it. Put a name that has a dot in braces.</source>
        <translation>„%3“ ist keine Eingabe, daher darf kein Punkt folgen. Setzen Sie einen Namen mit Punkt in geschweifte Klammern.</translation>
    </message>
    <message>
        <source>There is no frame %3. Frames count from 0, and there are %4.</source>
        <translation>Es gibt keinen Frame %3. Frames zählen ab 0, und es gibt %4.</translation>
    </message>
    <message>
        <source>Frame %3 has no such neighbour.</source>
        <translation>Frame %3 hat keinen solchen Nachbarn.</translation>
    </message>
    <message>
        <source>There is no FITS extension &quot;%3&quot;. The file has: %4.</source>
        <translation>Es gibt keine FITS-Erweiterung „%3“. Die Datei hat: %4.</translation>
    </message>
    <message>
        <source>The stack has no axis %3. Use its other axis, or frames.</source>
        <translation>Der Stapel hat keine Achse %3. Verwenden Sie seine andere Achse oder frames.</translation>
    </message>
    <message>
        <source>The input &quot;%3&quot; has %4 frames, which cannot be paired with %5. Choose one, as in %3[0], or combine them, as in mean_over(%3, frames).</source>
        <translation>Die Eingabe „%3“ hat %4 Frames, die sich nicht mit %5 paaren lassen. Wählen Sie einen, etwa mit %3[0], oder fassen Sie sie zusammen, etwa mit mean_over(%3, frames).</translation>
    </message>
    <message>
        <source>This has %3 x %4 pixels, but the image has %5 x %6. They must have the same size.</source>
        <translation>Dies hat %3 x %4 Pixel, das Bild aber %5 x %6. Beide müssen gleich groß sein.</translation>
    </message>
    <message>
        <source>A formula has at most %1 bytes. Define a part of it first.</source>
        <translation>Eine Formel hat höchstens %1 Bytes. Definieren Sie zuerst einen Teil davon.</translation>
    </message>
    <message>
        <source>A name is missing. Write NAME = FORMULA, as in ratio = c0 / c1.</source>
        <translation>Ein Name fehlt. Schreiben Sie NAME = FORMULA, etwa ratio = c0 / c1.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken. Choose another.</source>
        <translation>Der Name „%1“ ist vergeben. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>There can be at most %1 formulas.</source>
        <translation>Es sind höchstens %1 Formeln möglich.</translation>
    </message>
    <message>
        <source>%1 has not been read.</source>
        <translation>%1 wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>Stains need red, green and blue, but the number of channels is %1.</source>
        <translation>Färbungen brauchen Rot, Grün und Blau, die Anzahl der Kanäle ist aber %1.</translation>
    </message>
    <message>
        <source>This is not a label image. Use an image with one channel of whole numbers.</source>
        <translation>Das ist kein Labelbild. Verwenden Sie ein Bild mit einem Kanal aus ganzen Zahlen.</translation>
    </message>
    <message>
        <source>This is not a label image: it has the value %1 at x %2, y %3, and labels are whole numbers. If it was resized, do that without interpolation.</source>
        <translation>Das ist kein Labelbild: Es hat den Wert %1 bei x %2, y %3, und Labels sind ganze Zahlen. Falls es skaliert wurde, tun Sie das ohne Interpolation.</translation>
    </message>
    <message>
        <source>There are more than %1 objects, or their outlines have more than %2 steps. If they are specks of noise, move the threshold or smooth the image with a filter; otherwise measure a region at a time.</source>
        <translation>Es gibt mehr als %1 Objekte, oder ihre Umrisse haben mehr als %2 Stufen. Ist es Rauschen, verschieben Sie die Schwelle oder glätten Sie das Bild mit einem Filter; sonst messen Sie Bereich für Bereich.</translation>
    </message>
    <message>
        <source>The table of %1 objects needs %2 MB of memory, and %3 MB are available. Set a least size, or measure fewer channels or a region at a time.</source>
        <translation>Die Tabelle von %1 Objekten braucht %2 MB Speicher, und %3 MB sind verfügbar. Setzen Sie eine Mindestgröße, oder messen Sie weniger Kanäle oder Bereich für Bereich.</translation>
    </message>
    <message>
        <source>An object of %1 x %2 pixels is too large to split: the limit is %3 pixels. Check the threshold, or measure a coarser level.</source>
        <translation>Ein Objekt von %1 x %2 Pixeln ist zu groß zum Trennen: Die Grenze liegt bei %3 Pixeln. Prüfen Sie die Schwelle, oder messen Sie eine gröbere Stufe.</translation>
    </message>
    <message>
        <source>Write a power with ^, as in a^2.</source>
        <translation>Schreiben Sie eine Potenz mit ^, etwa a^2.</translation>
    </message>
    <message>
        <source>The image has no axis %1. Its axes are: %2.</source>
        <translation>Das Bild hat keine Achse %1. Seine Achsen sind: %2.</translation>
    </message>
    <message>
        <source>There is no %1=%2. In this image, %1 runs from 0 to %3.</source>
        <translation>%1=%2 gibt es nicht. In diesem Bild reicht %1 von 0 bis %3.</translation>
    </message>
    <message>
        <source>The line lies outside the image, which has %1 x %2 pixels.</source>
        <translation>Die Linie liegt außerhalb des Bildes, das %1 x %2 Pixel hat.</translation>
    </message>
    <message>
        <source>The picture would have %1 x %2 pixels, but may have at most %3 million, and %4 on a side. Choose a smaller scale or size.</source>
        <translation>Die Abbildung hätte %1 x %2 Pixel, darf aber höchstens %3 Millionen haben, und %4 je Seite. Wählen Sie einen kleineren Maßstab oder eine kleinere Größe.</translation>
    </message>
    <message>
        <source>The part to draw lies outside the image, which has %1 x %2 pixels.</source>
        <translation>Der zu zeichnende Ausschnitt liegt außerhalb des Bildes, das %1 x %2 Pixel hat.</translation>
    </message>
    <message>
        <source>It has the channels %1, but what was measured before it has %2. Measure it apart, or define channels of the same names.</source>
        <translation>Es hat die Kanäle %1, das zuvor Gemessene aber %2. Messen Sie es getrennt, oder definieren Sie gleichnamige Kanäle.</translation>
    </message>
    <message>
        <source>The table has no column &quot;%1&quot; that can be plotted so. Choose one of: %2.</source>
        <translation>Die Tabelle hat keine Spalte „%1“, die sich so auftragen lässt. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Its %1 bytes of samples are no whole number of frames of %2 bytes. Check the size, the type and the offset, or whether the file is cut short.</source>
        <translation>Ihre %1 Bytes an Werten ergeben keine ganze Zahl von Frames zu %2 Bytes. Prüfen Sie Größe, Typ und Versatz, oder ob die Datei abgeschnitten ist.</translation>
    </message>
    <message>
        <source>This is not an ImageJ ROI or ROI set, GeoJSON or a DS9 region file.</source>
        <translation>Das ist weder eine ImageJ-ROI noch ein ROI-Satz, GeoJSON oder eine DS9-Bereichsdatei.</translation>
    </message>
    <message>
        <source>The file holds no circle, ellipse, box, annulus or polygon.</source>
        <translation>Die Datei enthält weder Kreis noch Ellipse, Rechteck, Kreisring oder Polygon.</translation>
    </message>
    <message>
        <source>A text file of regions may have at most %1 MB. Split it, or use a label image.</source>
        <translation>Eine Textdatei mit Bereichen darf höchstens %1 MB groß sein. Teilen Sie sie, oder verwenden Sie ein Labelbild.</translation>
    </message>
    <message>
        <source>This is not GeoJSON, or it is damaged. Export it again.</source>
        <translation>Das ist kein GeoJSON, oder die Datei ist beschädigt. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file has map coordinates, as its &quot;crs&quot; says. Export it in pixels of the image.</source>
        <translation>Die Datei hat laut ihrem „crs“ Kartenkoordinaten. Exportieren Sie sie in Pixeln des Bildes.</translation>
    </message>
    <message>
        <source>Line %1 is not a DS9 region: &quot;%2&quot;. Correct it, or save the file from DS9 again.</source>
        <translation>Zeile %1 ist kein DS9-Bereich: „%2“. Korrigieren Sie sie, oder speichern Sie die Datei erneut aus DS9.</translation>
    </message>
    <message>
        <source>Line %1 asks for the coordinates &quot;%2&quot;, which Pixtally does not read. Save the regions in image coordinates.</source>
        <translation>Zeile %1 verlangt die Koordinaten „%2“, die Pixtally nicht liest. Speichern Sie die Bereiche in Bildkoordinaten.</translation>
    </message>
    <message>
        <source>No shape comes before the excluded ones, so there is nothing to cut them from. Put one first.</source>
        <translation>Vor den ausgeschlossenen Formen steht keine andere, aus der sie geschnitten werden könnten. Stellen Sie eine voran.</translation>
    </message>
    <message>
        <source>The regions of &quot;%1&quot; lie on the sky, but the image has no equatorial, galactic or ecliptic coordinates that Pixtally knows. Save them in image coordinates.</source>
        <translation>Die Bereiche von „%1“ liegen am Himmel, doch das Bild hat keine äquatorialen, galaktischen oder ekliptikalen Koordinaten, die Pixtally kennt. Speichern Sie sie in Bildkoordinaten.</translation>
    </message>
    <message>
        <source>The file was not written, as no region holds a pixel of this frame.</source>
        <translation>Die Datei wurde nicht geschrieben, da kein Bereich ein Pixel dieses Frames enthält.</translation>
    </message>
    <message>
        <source>The regions are too detailed to be written as outlines. Write a label image.</source>
        <translation>Die Bereiche sind zu kleinteilig, um als Umrisse geschrieben zu werden. Schreiben Sie ein Labelbild.</translation>
    </message>
    <message>
        <source>This is not an image format that Pixtally reads. Export it as TIFF or PNG. If it has no header, give its layout with --raw or File &gt; Open raw data.</source>
        <translation>Dieses Bildformat liest Pixtally nicht. Exportieren Sie das Bild als TIFF oder PNG. Hat es keinen Header, geben Sie seinen Aufbau mit --raw oder Datei &gt; Rohdaten öffnen an.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file in it, or open it as a stack (--stack).</source>
        <translation>Das ist ein Ordner. Wählen Sie eine Datei darin oder öffnen Sie ihn als Stapel (--stack).</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Samples measured</source>
        <translation>Gemessene Werte</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>NaN, infinite and nodata samples, which no figure includes</source>
        <translation>NaN, unendliche Werte und Fehlwerte, die in keine Kennzahl eingehen</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>The lowest value</source>
        <translation>Der kleinste Wert</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>The highest value</source>
        <translation>Der größte Wert</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>The sum divided by the count</source>
        <translation>Die Summe geteilt durch die Anzahl</translation>
    </message>
    <message>
        <source>SD (n)</source>
        <translation>SD (n)</translation>
    </message>
    <message>
        <source>Standard deviation, divided by n, as in NumPy and OpenCV</source>
        <translation>Standardabweichung, geteilt durch n, wie in NumPy und OpenCV</translation>
    </message>
    <message>
        <source>SD (n−1)</source>
        <translation>SD (n−1)</translation>
    </message>
    <message>
        <source>Standard deviation, divided by n − 1, as in ImageJ</source>
        <translation>Standardabweichung, geteilt durch n − 1, wie in ImageJ</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>All values added up</source>
        <translation>Alle Werte zusammengezählt</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Exact, whatever the bins</source>
        <translation>Exakt, unabhängig von den Klassen</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>The most frequent value, for integers of up to 16 bits</source>
        <translation>Der häufigste Wert, bei ganzen Zahlen bis 16 Bit</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>Schiefe</translation>
    </message>
    <message>
        <source>Population skewness</source>
        <translation>Schiefe der Grundgesamtheit</translation>
    </message>
    <message>
        <source>Kurtosis</source>
        <translation>Wölbung</translation>
    </message>
    <message>
        <source>Population excess kurtosis</source>
        <translation>Exzess der Grundgesamtheit</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>Gesättigt</translation>
    </message>
    <message>
        <source>Samples at the top of the bit depth, or from the saturation level up</source>
        <translation>Werte am oberen Ende der Bittiefe oder ab der Sättigungsgrenze</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Darunter</translation>
    </message>
    <message>
        <source>Samples below the histogram&apos;s range</source>
        <translation>Werte unterhalb der Spanne des Histogramms</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Darüber</translation>
    </message>
    <message>
        <source>Samples above the histogram&apos;s range</source>
        <translation>Werte oberhalb der Spanne des Histogramms</translation>
    </message>
    <message>
        <source>Exact percentile, whatever the bins</source>
        <translation>Exaktes Perzentil, unabhängig von den Klassen</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>The mean minus the background&apos;s mean</source>
        <translation>Der Mittelwert minus dem des Hintergrunds</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>The count times the area of a pixel</source>
        <translation>Die Anzahl mal der Fläche eines Pixels</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Contrast/noise</source>
        <translation>Kontrast/Rauschen</translation>
    </message>
    <message>
        <source>Contrast over the background&apos;s noise: the corrected mean divided by the background&apos;s standard deviation</source>
        <translation>Kontrast im Verhältnis zum Rauschen des Hintergrunds: der korrigierte Mittelwert geteilt durch die Standardabweichung des Hintergrunds</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
</context>
<context>
    <name>GivenOption</name>
    <message>
        <source>--%1 needs %2, not &quot;%3&quot;.</source>
        <translation>--%1 braucht %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>--%1 does not know &quot;%2&quot;. Choose one of: %3.</source>
        <translation>--%1 kennt „%2“ nicht. Zur Wahl stehen: %3.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>The OpenCL device &quot;%1&quot; gives wrong answers in a check. The work goes on with &quot;%2&quot;.</source>
        <translation>Das OpenCL-Gerät „%1“ liefert bei einer Prüfung falsche Ergebnisse. Die Arbeit geht mit „%2“ weiter.</translation>
    </message>
    <message>
        <source>The OpenCL device &quot;%1&quot; failed (%3). The work goes on with &quot;%2&quot;.</source>
        <translation>Das OpenCL-Gerät „%1“ ist ausgefallen (%3). Die Arbeit geht mit „%2“ weiter.</translation>
    </message>
    <message>
        <source>The file holds no image and is passed over.</source>
        <translation>Die Datei enthält kein Bild und wird übergangen.</translation>
    </message>
    <message>
        <source>The Bayer split does not suit this image, and is not applied.</source>
        <translation>Die Bayer-Aufteilung passt nicht zu diesem Bild und wird nicht angewendet.</translation>
    </message>
    <message>
        <source>The threshold is not applied, as this image has no channel &quot;%1&quot;.</source>
        <translation>Die Schwelle wird nicht angewendet, da dieses Bild keinen Kanal „%1“ hat.</translation>
    </message>
    <message>
        <source>The stored values are measured; the file&apos;s calibration (%1) is not applied.</source>
        <translation>Gemessen werden die gespeicherten Werte; die Kalibrierung der Datei (%1) wird nicht angewendet.</translation>
    </message>
    <message>
        <source>The file holds a thermal camera&apos;s own data, which is not read. The picture&apos;s colours are measured, not temperatures.</source>
        <translation>Die Datei enthält eigene Daten einer Wärmebildkamera, die nicht gelesen werden. Gemessen werden die Farben des Bildes, keine Temperaturen.</translation>
    </message>
    <message>
        <source>The gray palette has a few colours for annotations. The pixels that show them, %1 in all, are measured by their stored values.</source>
        <translation>Die Graupalette hat einige Farben für Beschriftungen. Die Pixel, die sie zeigen, insgesamt %1, werden mit ihren gespeicherten Werten gemessen.</translation>
    </message>
    <message>
        <source>The palette shows the stored values through an uneven gray curve. The grays that it shows are measured, not the stored values.</source>
        <translation>Die Palette zeigt die gespeicherten Werte über eine ungleichmäßige Graukurve. Gemessen werden die gezeigten Grautöne, nicht die gespeicherten Werte.</translation>
    </message>
    <message>
        <source>The samples were scaled from %1 significant bits up to %2 bits. They are measured as they are stored.</source>
        <translation>Die Werte wurden von %1 signifikanten Bits auf %2 Bits hochskaliert. Sie werden wie gespeichert gemessen.</translation>
    </message>
    <message>
        <source>This is an animation of %1 frames, and only its default picture is read.</source>
        <translation>Dies ist eine Animation aus %1 Frames; nur ihr Standardbild wird gelesen.</translation>
    </message>
    <message>
        <source>The header declares %1 significant bits, but samples exceed them, so only the highest value of %2 bits counts as saturated.</source>
        <translation>Der Dateikopf gibt %1 signifikante Bits an, doch manche Werte liegen darüber. Daher gilt nur der höchste Wert von %2 Bits als gesättigt.</translation>
    </message>
    <message>
        <source>A pixel&apos;s width is in %1 and its height in %2. These cannot be converted, so the pixel size is not used.</source>
        <translation>Die Breite eines Pixels ist in %1 angegeben, seine Höhe in %2. Das lässt sich nicht umrechnen, daher wird die Pixelgröße nicht verwendet.</translation>
    </message>
    <message>
        <source>The header gives a pixel size of %1 without a unit, so it is not used.</source>
        <translation>Der Dateikopf gibt eine Pixelgröße von %1 ohne Einheit an, daher wird sie nicht verwendet.</translation>
    </message>
    <message>
        <source>The project was saved on frame %1, which is not one of the image&apos;s frames but a smaller copy or other data. It now uses frame 0.</source>
        <translation>Das Projekt wurde auf Frame %1 gespeichert, der kein Frame des Bildes ist, sondern eine verkleinerte Kopie oder andere Daten. Es verwendet jetzt Frame 0.</translation>
    </message>
    <message>
        <source>The project pooled pages that are different channels. It now pools the frames of the channel %1.</source>
        <translation>Das Projekt hat Seiten vereint, die verschiedene Kanäle sind. Es vereint jetzt die Frames des Kanals %1.</translation>
    </message>
    <message>
        <source>The project&apos;s frame %1 is now read as the channel %3 of frame %2. The project was converted to mean the same pixels.</source>
        <translation>Frame %1 des Projekts wird jetzt als Kanal %3 von Frame %2 gelesen. Das Projekt wurde so umgerechnet, dass es dieselben Pixel meint.</translation>
    </message>
    <message>
        <source>The image&apos;s values now differ by %1 from those that the project was saved with. Its threshold, range, nodata and saturation were converted to mean the same pixels.</source>
        <translation>Die Werte des Bildes weichen jetzt um %1 von denen ab, mit denen das Projekt gespeichert wurde. Schwelle, Wertebereich, Fehlwert und Sättigung wurden so umgerechnet, dass sie dieselben Pixel meinen.</translation>
    </message>
    <message>
        <source>The project&apos;s frame %1 is now frame %2. The project was converted to mean the same pixels.</source>
        <translation>Frame %1 des Projekts ist jetzt Frame %2. Das Projekt wurde so umgerechnet, dass es dieselben Pixel meint.</translation>
    </message>
    <message>
        <source>The pixel size is the detector&apos;s. The subject appears about %1 times as large as it is.</source>
        <translation>Die Pixelgröße ist die des Detektors. Das Objekt erscheint etwa %1-mal so groß, wie es ist.</translation>
    </message>
    <message>
        <source>This is a converted picture, and its pixel size of 1 mm may only mean that none was known.</source>
        <translation>Dies ist ein umgewandeltes Bild, und seine Pixelgröße von 1 mm bedeutet vielleicht nur, dass keine bekannt war.</translation>
    </message>
    <message>
        <source>The pixel width of %1 cm holds only within an ultrasound region, so it is not used.</source>
        <translation>Die Pixelbreite von %1 cm gilt nur innerhalb eines Ultraschallbereichs, daher wird sie nicht verwendet.</translation>
    </message>
    <message>
        <source>The header says that pixels of value %1 are padding. They are measured.</source>
        <translation>Laut Dateikopf sind Pixel mit dem Wert %1 Füllpixel. Sie werden mitgemessen.</translation>
    </message>
    <message>
        <source>The header says that pixels from %1 to %2 are padding. They are measured.</source>
        <translation>Laut Dateikopf sind Pixel von %1 bis %2 Füllpixel. Sie werden mitgemessen.</translation>
    </message>
    <message>
        <source>The header declares %1 stored bits, but some pixels have higher bits set. Those bits are left out.</source>
        <translation>Der Dateikopf gibt %1 gespeicherte Bits an, doch bei manchen Pixeln sind höhere Bits gesetzt. Diese Bits werden weggelassen.</translation>
    </message>
    <message>
        <source>The header declares %1 stored bits, but the compressed samples exceed them. All their %2 bits are measured.</source>
        <translation>Der Dateikopf gibt %1 gespeicherte Bits an, doch die komprimierten Werte liegen darüber. Alle ihre %2 Bits werden gemessen.</translation>
    </message>
    <message>
        <source>The header declares %1 x %2 pixels, but the compressed picture has %3 x %4. That picture is measured.</source>
        <translation>Der Dateikopf gibt %1 x %2 Pixel an, doch das komprimierte Bild hat %3 x %4. Dieses Bild wird gemessen.</translation>
    </message>
    <message>
        <source>Arrays with only one axis are no images, and are not counted as frames. The file has %1.</source>
        <translation>Felder mit nur einer Achse sind keine Bilder und zählen nicht als Frames. Die Datei hat %1.</translation>
    </message>
    <message>
        <source>The extension %1 may mark bad pixels. It is a frame of its own, and those pixels are measured.</source>
        <translation>Die Erweiterung %1 markiert vielleicht schlechte Pixel. Sie ist ein eigener Frame, und diese Pixel werden mitgemessen.</translation>
    </message>
    <message>
        <source>The header gives a pixel size of 1 degree, as programs do that know none, so it is not used.</source>
        <translation>Der Dateikopf gibt eine Pixelgröße von 1 Grad an, wie es Programme tun, die keine kennen. Daher wird sie nicht verwendet.</translation>
    </message>
    <message>
        <source>The header&apos;s PC and CD matrices give different pixel sizes. That of PC and CDELT is used.</source>
        <translation>Die PC- und die CD-Matrix des Dateikopfs ergeben verschiedene Pixelgrößen. Die aus PC und CDELT wird verwendet.</translation>
    </message>
    <message>
        <source>Line %1: the point in &quot;%2&quot; is read as a decimal point, but all the file&apos;s points could also group thousands.</source>
        <translation>Zeile %1: Der Punkt in „%2“ wird als Dezimalpunkt gelesen, doch alle Punkte der Datei könnten auch Tausender trennen.</translation>
    </message>
    <message>
        <source>ImageJ&apos;s calibration function %1 cannot be worked out from the file, so the stored values are measured.</source>
        <translation>Die ImageJ-Kalibrierfunktion %1 lässt sich aus der Datei nicht berechnen, daher werden die gespeicherten Werte gemessen.</translation>
    </message>
    <message>
        <source>An array of %1 planes was saved as the colours of a picture, and is read so. The planes may be the slices of a stack.</source>
        <translation>Ein Feld aus %1 Ebenen wurde als Farben eines Bildes gespeichert und wird so gelesen. Die Ebenen können die Schichten eines Stapels sein.</translation>
    </message>
    <message>
        <source>The mask of valid pixels is not a single plane of the image&apos;s size, so it is not applied.</source>
        <translation>Die Maske der gültigen Pixel ist keine einzelne Ebene in Bildgröße, daher wird sie nicht angewendet.</translation>
    </message>
    <message>
        <source>The rows from %1 on are the microscope&apos;s data bar. They are measured unless a region leaves them out.</source>
        <translation>Die Zeilen ab %1 sind die Datenleiste des Mikroskops. Sie werden mitgemessen, sofern kein Bereich sie auslässt.</translation>
    </message>
    <message>
        <source>Only the preview of this camera raw is read, not the sensor&apos;s data.</source>
        <translation>Von dieser Kamera-Rohdatei wird nur die Vorschau gelesen, nicht die Sensordaten.</translation>
    </message>
    <message>
        <source>Frame %1 looks like a smaller copy of the one before it, but the file does not flag it as a level.</source>
        <translation>Frame %1 sieht aus wie eine verkleinerte Kopie des vorigen, doch die Datei kennzeichnet ihn nicht als Auflösungsstufe.</translation>
    </message>
    <message>
        <source>The pixel size comes from a resolution of %1 dpi, which may be meant for printing and say nothing of the specimen.</source>
        <translation>Die Pixelgröße stammt aus einer Auflösung von %1 dpi, die zum Drucken gedacht sein und nichts über die Probe sagen kann.</translation>
    </message>
    <message>
        <source>The resolution of %1 dpi is a usual setting for printing, so it is not taken for the pixel size. In a scan, a pixel would measure %2 µm.</source>
        <translation>Die Auflösung von %1 dpi ist eine übliche Druckeinstellung und wird daher nicht als Pixelgröße genommen. Bei einem Scan würde ein Pixel %2 µm messen.</translation>
    </message>
    <message>
        <source>The resolution counts pixels per %1 according to its tag, but per %2 according to the description. It is read as ImageJ reads it, per %2.</source>
        <translation>Die Auflösung zählt laut ihrem Tag Pixel pro %1, laut Beschreibung aber pro %2. Sie wird wie in ImageJ gelesen, pro %2.</translation>
    </message>
    <message>
        <source>A pixel measures %1 by %2 in a unit of the map that is not known, so the pixel size is not used.</source>
        <translation>Ein Pixel misst %1 mal %2 in einer unbekannten Karteneinheit, daher wird die Pixelgröße nicht verwendet.</translation>
    </message>
    <message>
        <source>The description is that of another stack than the file holds, as in an extract. So each page, %1 in all, is read as a frame of its own.</source>
        <translation>Die Beschreibung gehört zu einem anderen Stapel als dem in der Datei, wie bei einem Auszug. Daher wird jede Seite, insgesamt %1, als eigener Frame gelesen.</translation>
    </message>
    <message>
        <source>The sensor&apos;s colour mosaic is no Bayer pattern, so a Bayer split would mix its colours.</source>
        <translation>Das Farbmosaik des Sensors ist kein Bayer-Muster; eine Bayer-Aufteilung würde seine Farben mischen.</translation>
    </message>
    <message>
        <source>The label image has lossy compression, such as JPEG&apos;s, which makes up labels at every edge. Use a PNG or TIFF file.</source>
        <translation>Das Labelbild ist verlustbehaftet komprimiert, etwa als JPEG, wodurch an jeder Kante falsche Labels entstehen. Verwenden Sie eine PNG- oder TIFF-Datei.</translation>
    </message>
    <message>
        <source>The first colour of the palette was taken for the background, so the black pixels are a label.</source>
        <translation>Die erste Farbe der Palette wurde als Hintergrund genommen, daher sind die schwarzen Pixel ein Label.</translation>
    </message>
    <message>
        <source>The mask has lossy compression, such as JPEG&apos;s, which blurs its edges. Only pixels above half of its brightest value are selected. A PNG or TIFF mask would be exact.</source>
        <translation>Die Maske ist verlustbehaftet komprimiert, etwa als JPEG, wodurch ihre Kanten verwischen. Nur Pixel über der Hälfte ihres hellsten Werts sind ausgewählt. Eine PNG- oder TIFF-Maske wäre exakt.</translation>
    </message>
    <message>
        <source>Pixels that hold the mask&apos;s nodata value are not selected.</source>
        <translation>Pixel mit dem Fehlwert der Maske sind nicht ausgewählt.</translation>
    </message>
    <message>
        <source>The mask is black on a transparent layer, so the pixels that are not transparent are selected.</source>
        <translation>Die Maske ist Schwarz auf einer transparenten Ebene, daher sind die nicht transparenten Pixel ausgewählt.</translation>
    </message>
    <message>
        <source>The mask has both transparent and black pixels. Neither are selected.</source>
        <translation>Die Maske hat transparente und schwarze Pixel. Beide sind nicht ausgewählt.</translation>
    </message>
    <message>
        <source>The first colour of the mask&apos;s palette was taken for the background, and all others are selected.</source>
        <translation>Die erste Farbe der Maskenpalette wurde als Hintergrund genommen; alle anderen sind ausgewählt.</translation>
    </message>
    <message>
        <source>Black was taken for the mask&apos;s background, although its palette begins with another colour. If black marks the objects, invert the region.</source>
        <translation>Schwarz wurde als Hintergrund der Maske genommen, obwohl ihre Palette mit einer anderen Farbe beginnt. Falls Schwarz die Objekte markiert, kehren Sie den Bereich um.</translation>
    </message>
    <message>
        <source>The mask selects no pixel.</source>
        <translation>Die Maske wählt kein Pixel aus.</translation>
    </message>
    <message>
        <source>The mask selects every pixel, as none of them is 0.</source>
        <translation>Die Maske wählt jedes Pixel aus, da keines 0 ist.</translation>
    </message>
    <message>
        <source>Images with other endings are passed over, %1 in all: %2.</source>
        <translation>Bilder mit anderen Endungen werden übergangen, insgesamt %1: %2.</translation>
    </message>
    <message>
        <source>The mosaic is split as %1, but the file declares a Bayer pattern that is %2 in the stored order of its rows.</source>
        <translation>Das Mosaik wird als %1 aufgeteilt, doch die Datei gibt ein Bayer-Muster an, das in der gespeicherten Zeilenfolge %2 ist.</translation>
    </message>
    <message>
        <source>Viewers turn or flip the image and these regions differently. The regions were put on the stored grid, which is the wrong place if they were drawn on the picture as it is seen.</source>
        <translation>Bildbetrachter drehen oder spiegeln das Bild und diese Bereiche verschieden. Die Bereiche wurden auf das gespeicherte Raster gelegt; das ist die falsche Stelle, wenn sie auf dem Bild gezeichnet wurden, wie man es sieht.</translation>
    </message>
    <message>
        <source>Some ROIs were drawn on a particular slice or time, but are measured on other frames too.</source>
        <translation>Manche ROIs wurden auf einer bestimmten Schicht oder Zeit gezeichnet, werden aber auch auf anderen Frames gemessen.</translation>
    </message>
    <message>
        <source>ROIs that were drawn on a slice or time that the image lacks are not measured. The first is &quot;%1&quot;.</source>
        <translation>ROIs, die auf einer Schicht oder Zeit gezeichnet wurden, die dem Bild fehlt, werden nicht gemessen. Die erste ist „%1“.</translation>
    </message>
    <message>
        <source>Some ROIs hold no pixel of the image. The first is &quot;%1&quot;.</source>
        <translation>Manche ROIs enthalten kein Pixel des Bildes. Die erste ist „%1“.</translation>
    </message>
    <message>
        <source>These regions are not measured, as their masks do not fit the image or cannot be read: %1.</source>
        <translation>Diese Bereiche werden nicht gemessen, da ihre Masken nicht zum Bild passen oder nicht lesbar sind: %1.</translation>
    </message>
    <message>
        <source>Lines and points have no area and were skipped: %1.</source>
        <translation>Linien und Punkte haben keine Fläche und wurden übersprungen: %1.</translation>
    </message>
    <message>
        <source>The folder cannot be read: %1.</source>
        <translation>Der Ordner lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The pixel size that was typed for the project&apos;s image replaces that of every other file too.</source>
        <translation>Die Pixelgröße, die für das Bild des Projekts eingegeben wurde, ersetzt auch die jeder anderen Datei.</translation>
    </message>
    <message>
        <source>This image has no level %1, so its full resolution is measured.</source>
        <translation>Dieses Bild hat keine Stufe %1, daher wird die volle Auflösung gemessen.</translation>
    </message>
    <message>
        <source>The project&apos;s frame %1 is now level %2 of the slide. The project was converted to mean the same pixels.</source>
        <translation>Frame %1 des Projekts ist jetzt Stufe %2 des Präparats. Das Projekt wurde so umgewandelt, dass es dieselben Pixel meint.</translation>
    </message>
    <message>
        <source>The channels and the pixel size are described in another file, which is read only for the whole set. So each page is a frame of its own.</source>
        <translation>Kanäle und Pixelgröße stehen in einer anderen Datei, die nur für den ganzen Satz gelesen wird. Daher ist jede Seite ein eigener Frame.</translation>
    </message>
    <message>
        <source>The set lists files that are not there: %1.</source>
        <translation>Der Satz nennt Dateien, die fehlen: %1.</translation>
    </message>
    <message>
        <source>The file leaves out some of its tiles or strips, and declares no value for them. They are measured as 0, as GDAL reads such files.</source>
        <translation>Die Datei lässt einige Kacheln oder Streifen aus und nennt keinen Wert dafür. Sie werden als 0 gemessen, so wie GDAL solche Dateien liest.</translation>
    </message>
    <message>
        <source>Level %1 has fewer slices than the image, so neighbouring frames share one.</source>
        <translation>Stufe %1 hat weniger Schichten als das Bild, daher teilen sich benachbarte Frames eine.</translation>
    </message>
    <message>
        <source>The plate lists wells or fields that are not there: %1.</source>
        <translation>Die Platte nennt Wells oder Felder, die fehlen: %1.</translation>
    </message>
    <message>
        <source>Some samples exceed the %1 bits that the file declares. The saturation level and an automatic range may not suit them.</source>
        <translation>Einige Werte überschreiten die %1 Bit, die die Datei angibt. Sättigungsgrenze und automatische Spanne passen womöglich nicht dazu.</translation>
    </message>
    <message>
        <source>A formula is not applied here. %1</source>
        <translation>Eine Formel wird hier nicht angewendet. %1</translation>
    </message>
    <message>
        <source>The stains take 255 for white in this float image. On another scale their amounts are wrong.</source>
        <translation>Die Färbungen nehmen in diesem Gleitkommabild 255 als Weiß an. Bei einer anderen Skala sind ihre Mengen falsch.</translation>
    </message>
    <message>
        <source>Objects are flat: each slice has its own, so one that reaches through several slices is counted in each.</source>
        <translation>Objekte sind flach: Jede Schicht hat ihre eigenen, sodass eines, das durch mehrere Schichten reicht, in jeder gezählt wird.</translation>
    </message>
    <message>
        <source>Objects count from 1 in each region, so those of different regions share their numbers in this label image.</source>
        <translation>Objekte werden in jedem Bereich ab 1 gezählt, daher teilen sich die verschiedener Bereiche in diesem Labelbild ihre Nummern.</translation>
    </message>
    <message>
        <source>There is no scale bar, as the pixel size is not known.</source>
        <translation>Es gibt keinen Maßstabsbalken, da die Pixelgröße unbekannt ist.</translation>
    </message>
    <message>
        <source>The scale bar&apos;s length is not used: it does not fit the picture, or cannot be converted to %1.</source>
        <translation>Die Länge des Maßstabsbalkens wird nicht verwendet: Sie passt nicht in die Abbildung oder lässt sich nicht in %1 umrechnen.</translation>
    </message>
    <message>
        <source>The file is now read as a camera raw, with its white level and its linearization. The project still measures the margins.</source>
        <translation>Die Datei wird jetzt als Kamera-Rohdatei gelesen, mit ihrem Weißwert und ihrer Linearisierung. Das Projekt misst weiterhin die Ränder.</translation>
    </message>
    <message>
        <source>Neither the header nor the samples settle the byte order. They are read as big-endian, as most programs read such a file.</source>
        <translation>Weder der Header noch die Werte legen die Bytereihenfolge fest. Sie werden als Big-Endian gelesen, wie es die meisten Programme bei einer solchen Datei tun.</translation>
    </message>
    <message>
        <source>These images of the file are of a kind that is not read, so export them as TIFF: %1.</source>
        <translation>Diese Bilder der Datei sind von einer Art, die nicht gelesen wird; exportieren Sie sie als TIFF: %1.</translation>
    </message>
    <message>
        <source>The experiment&apos;s plan has %1 frames, but %2 were recorded, as when it is stopped early. Those are read in their order.</source>
        <translation>Der Plan des Experiments hat %1 Frames, aufgenommen wurden aber %2, wie bei einem vorzeitigen Abbruch. Diese werden in ihrer Reihenfolge gelesen.</translation>
    </message>
    <message>
        <source>The file has changed since it was measured. It is not measured again.</source>
        <translation>Die Datei hat sich seit ihrer Messung geändert. Sie wird nicht erneut gemessen.</translation>
    </message>
    <message>
        <source>Pixtally has no regions of this kind, so these were skipped: %1.</source>
        <translation>Pixtally hat keine Bereiche dieser Art, daher wurden diese übersprungen: %1.</translation>
    </message>
    <message>
        <source>The rings of each of these annuli became one region: %1.</source>
        <translation>Die Ringe jedes dieser Kreisringe wurden zu einem Bereich: %1.</translation>
    </message>
    <message>
        <source>The format has no shape with the same pixels, so these were written as the outlines of their pixels: %1.</source>
        <translation>Das Format hat keine Form mit denselben Pixeln, daher wurden diese als Umrisse ihrer Pixel geschrieben: %1.</translation>
    </message>
    <message>
        <source>The format has no classes, so these lost theirs: %1.</source>
        <translation>Das Format kennt keine Klassen, daher haben diese ihre verloren: %1.</translation>
    </message>
    <message>
        <source>The format has no slices or times, so these lost theirs: %1.</source>
        <translation>Das Format kennt keine Schichten oder Zeiten, daher haben diese ihre verloren: %1.</translation>
    </message>
    <message>
        <source>The format cannot hold some names, which became: %1.</source>
        <translation>Das Format kann manche Namen nicht aufnehmen; sie lauten nun: %1.</translation>
    </message>
    <message>
        <source>The line was left out. Only an ImageJ ROI set holds it.</source>
        <translation>Die Linie wurde ausgelassen. Nur ein ImageJ-ROI-Satz nimmt sie auf.</translation>
    </message>
    <message>
        <source>These regions hold no pixel of the frame and were left out: %1.</source>
        <translation>Diese Bereiche enthalten kein Pixel des Frames und wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The regions lie on the stored grid. In a program that turns or flips the image, they need the same turn.</source>
        <translation>Die Bereiche liegen im gespeicherten Raster. In einem Programm, das das Bild dreht oder spiegelt, brauchen sie dieselbe Drehung.</translation>
    </message>
    <message>
        <source>Regions overlap. Such pixels belong to the later region only.</source>
        <translation>Bereiche überlappen sich. Solche Pixel gehören nur zum späteren Bereich.</translation>
    </message>
    <message>
        <source>Only this image&apos;s regions are written. For those of the project&apos;s other images, name each after the command.</source>
        <translation>Nur die Bereiche dieses Bildes werden geschrieben. Für die der anderen Bilder des Projekts nennen Sie jedes nach dem Befehl.</translation>
    </message>
</context>
<context>
    <name>ObjectColumns</name>
    <message>
        <source>The mean of the pixels&apos; centres</source>
        <translation>Das Mittel der Pixelmitten</translation>
    </message>
    <message>
        <source>Of the box around the object, in pixels</source>
        <translation>Des Rahmens um das Objekt, in Pixeln</translation>
    </message>
    <message>
        <source>Of the ellipse with the same second moments</source>
        <translation>Der Ellipse mit denselben zweiten Momenten</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>How many pixels the object has</source>
        <translation>Wie viele Pixel das Objekt hat</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>The pixels times the area of one</source>
        <translation>Die Pixelzahl mal die Fläche eines Pixels</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Perimeter</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Crofton&apos;s, with four directions</source>
        <translation>Nach Crofton, mit vier Richtungen</translation>
    </message>
    <message>
        <source>Major axis</source>
        <translation>Hauptachse</translation>
    </message>
    <message>
        <source>Minor axis</source>
        <translation>Nebenachse</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Of the major axis, in degrees from +x towards +y</source>
        <translation>Der Hauptachse, in Grad von +x nach +y</translation>
    </message>
    <message>
        <source>Circularity</source>
        <translation>Rundheit</translation>
    </message>
    <message>
        <source>4π area / perimeter²; about 1 for a disc</source>
        <translation>4π Fläche / Umfang²; etwa 1 für eine Kreisscheibe</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>1 if the object touches the image&apos;s edge</source>
        <translation>1, wenn das Objekt den Bildrand berührt</translation>
    </message>
    <message>
        <source>Weighted %1</source>
        <translation>Gewichtetes %1</translation>
    </message>
    <message>
        <source>The mean of the pixels&apos; centres, weighted by their values</source>
        <translation>Das Mittel der Pixelmitten, gewichtet mit ihren Werten</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Its label, or its number</source>
        <translation>Sein Label oder seine Nummer</translation>
    </message>
    <message>
        <source>Of the free pixels in the ring around the object</source>
        <translation>Der freien Pixel im Ring um das Objekt</translation>
    </message>
    <message>
        <source>Ring median</source>
        <translation>Ringmedian</translation>
    </message>
    <message>
        <source>Ring SD</source>
        <translation>Ring-SD</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Netto</translation>
    </message>
    <message>
        <source>The sum less the count times the ring&apos;s median</source>
        <translation>Die Summe abzüglich der Anzahl mal dem Median des Rings</translation>
    </message>
</context>
<context>
    <name>ObjectSummary</name>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>How many objects the region has</source>
        <translation>Wie viele Objekte der Bereich hat</translation>
    </message>
    <message>
        <source>Region&apos;s area</source>
        <translation>Bereichsfläche</translation>
    </message>
    <message>
        <source>The area that was searched</source>
        <translation>Die durchsuchte Fläche</translation>
    </message>
    <message>
        <source>Per area</source>
        <translation>Je Fläche</translation>
    </message>
    <message>
        <source>The objects divided by the region&apos;s area</source>
        <translation>Die Objekte geteilt durch die Fläche des Bereichs</translation>
    </message>
    <message>
        <source>The mean over the region&apos;s objects: %1</source>
        <translation>Das Mittel über die Objekte des Bereichs: %1</translation>
    </message>
</context>
<context>
    <name>PageOptions</name>
    <message>
        <source>a width, or a width and a height, from 1 to 5000 millimetres, such as 85 or 85x60</source>
        <translation>eine Breite oder Breite und Höhe von 1 bis 5000 Millimetern, etwa 85 oder 85x60</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>--%1 applies to a chart. Add -o with a name that ends in .png, .svg or .pdf.</source>
        <translation>--%1 gilt für ein Diagramm. Ergänzen Sie -o mit einem Namen, der auf .png, .svg oder .pdf endet.</translation>
    </message>
    <message>
        <source>A chart needs at least %1 pixels on a side. Raise --size or --dpi.</source>
        <translation>Ein Diagramm braucht mindestens %1 Pixel je Seite. Erhöhen Sie --size oder --dpi.</translation>
    </message>
</context>
<context>
    <name>Planner</name>
    <message>
        <source>The filtered image is written as TIFF. Name it with -o, as in -o filtered.tif.</source>
        <translation>Das gefilterte Bild wird als TIFF geschrieben. Benennen Sie es mit -o, etwa -o filtered.tif.</translation>
    </message>
    <message>
        <source>Only &quot;pixtally histogram&quot; has the format counts. For statistics, use csv, tsv or json.</source>
        <translation>Das Format counts gibt es nur bei „pixtally histogram“. Verwenden Sie für Statistiken csv, tsv oder json.</translation>
    </message>
    <message>
        <source>--format %1 contradicts the ending of &quot;%2&quot;. Change one of them.</source>
        <translation>--format %1 widerspricht der Endung von „%2“. Ändern Sie eines von beiden.</translation>
    </message>
    <message>
        <source>gpu, cpu or a number from &quot;pixtally devices&quot;</source>
        <translation>gpu, cpu oder eine Nummer aus „pixtally devices“</translation>
    </message>
    <message>
        <source>--pool measures all frames, which contradicts --frame %1. Leave one out.</source>
        <translation>--pool misst alle Frames und widerspricht damit --frame %1. Lassen Sie eines weg.</translation>
    </message>
    <message>
        <source>The image of &quot;%1&quot; was never saved to a file. Name the image to measure.</source>
        <translation>Das Bild von „%1“ wurde nie als Datei gespeichert. Geben Sie das zu messende Bild an.</translation>
    </message>
    <message>
        <source>No image is given. Name one after the command.</source>
        <translation>Es ist kein Bild angegeben. Nennen Sie eines nach dem Befehl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a project, not an image. Put --project before it.</source>
        <translation>„%1“ ist ein Projekt, kein Bild. Setzen Sie --project davor.</translation>
    </message>
    <message>
        <source>&quot;pixtally %1&quot; takes one image. Run it once for each.</source>
        <translation>„pixtally %1“ nimmt ein Bild. Rufen Sie es für jedes einzeln auf.</translation>
    </message>
    <message>
        <source>a size with its unit, such as 512M or 4G</source>
        <translation>eine Größe mit Einheit, etwa 512M oder 4G</translation>
    </message>
    <message>
        <source>Objects come from one label image. Give --labels once.</source>
        <translation>Objekte kommen aus einem einzigen Labelbild. Geben Sie --labels einmal an.</translation>
    </message>
    <message>
        <source>The picture is written as PNG, SVG or PDF. Name it with -o, as in -o picture.png.</source>
        <translation>Die Abbildung wird als PNG, SVG oder PDF geschrieben. Benennen Sie sie mit -o, etwa -o picture.png.</translation>
    </message>
    <message>
        <source>A picture shows one frame. Name it, as in --frame 3 or --frame z=3,t=0.</source>
        <translation>Eine Abbildung zeigt einen Frame. Nennen Sie ihn, etwa --frame 3 oder --frame z=3,t=0.</translation>
    </message>
    <message>
        <source>Say what to draw into &quot;%1&quot;, as in --plot &apos;mean~frame&apos;. For the table, end it in .csv or .json.</source>
        <translation>Geben Sie an, was in „%1“ gezeichnet wird, etwa --plot &apos;mean~frame&apos;. Für die Tabelle lassen Sie den Namen auf .csv oder .json enden.</translation>
    </message>
    <message>
        <source>The ending of &quot;%1&quot; names no format. Use .csv, .tsv or .json, for a histogram also .png, .svg or .pdf, or add --format.</source>
        <translation>Die Endung von „%1“ nennt kein Format. Verwenden Sie .csv, .tsv oder .json, für ein Histogramm auch .png, .svg oder .pdf, oder ergänzen Sie --format.</translation>
    </message>
    <message>
        <source>a number from 0 up, all, or a place on an axis, such as z=3 or t=0</source>
        <translation>eine Zahl ab 0, all oder eine Stelle auf einer Achse, etwa z=3 oder t=0</translation>
    </message>
    <message>
        <source>Say what the profile runs along, as in --along x or --along line:10,10,90,40.</source>
        <translation>Geben Sie an, woran das Profil entlangläuft, etwa --along x oder --along line:10,10,90,40.</translation>
    </message>
    <message>
        <source>--points prints the points of --plot as CSV, TSV or JSON, in place of drawing them.</source>
        <translation>--points gibt die Punkte von --plot als CSV, TSV oder JSON aus, statt sie zu zeichnen.</translation>
    </message>
    <message>
        <source>A plot needs a place to go. Add -o with a name that ends in .png, .svg or .pdf, or --format json for the fits, or --points.</source>
        <translation>Ein Plot braucht ein Ziel. Ergänzen Sie -o mit einem Namen, der auf .png, .svg oder .pdf endet, oder --format json für die Fits, oder --points.</translation>
    </message>
    <message>
        <source>Regions are written as .zip for ImageJ, .geojson for QuPath, .reg for DS9, or .tif or .png for a label image. Name the file with -o.</source>
        <translation>Bereiche werden als .zip für ImageJ, .geojson für QuPath, .reg für DS9 oder als .tif oder .png für ein Labelbild geschrieben. Nennen Sie die Datei mit -o.</translation>
    </message>
    <message>
        <source>No region is given. Add one, as in --roi RoiSet.zip, or give --project.</source>
        <translation>Es ist kein Bereich angegeben. Fügen Sie einen hinzu, etwa mit --roi RoiSet.zip, oder geben Sie --project an.</translation>
    </message>
    <message>
        <source>The regions of one frame are written. Name it, as in --frame 3 or --frame z=3,t=0.</source>
        <translation>Geschrieben werden die Bereiche eines Frames. Nennen Sie ihn, etwa mit --frame 3 oder --frame z=3,t=0.</translation>
    </message>
    <message>
        <source>a size and a type, as in 640x480:u16le or 640x480:u8+512; the types are %1</source>
        <translation>eine Größe und einen Typ, etwa 640x480:u16le oder 640x480:u8+512; die Typen sind %1</translation>
    </message>
    <message>
        <source>--watch measures the files of a folder one by one. Name only folders that exist, and leave out --stack.</source>
        <translation>--watch misst die Dateien eines Ordners einzeln. Nennen Sie nur vorhandene Ordner, und lassen Sie --stack weg.</translation>
    </message>
</context>
<context>
    <name>ProgressLine</name>
    <message>
        <source>%1% (%2 of %3 files)</source>
        <translation>%1 % (%2 von %3 Dateien)</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1 % erledigt</translation>
    </message>
</context>
<context>
    <name>RangeChoices</name>
    <message>
        <source>Measuring</source>
        <translation>Messen</translation>
    </message>
</context>
<context>
    <name>RegionOptions</name>
    <message>
        <source>X,Y for each of three or more points, such as 0,0,40,0,0,30</source>
        <translation>X,Y für jeden von mindestens drei Punkten, etwa 0,0,40,0,0,30</translation>
    </message>
    <message>
        <source>X,Y,W,H with no negative width or height, such as 10,20,40,30</source>
        <translation>X,Y,W,H ohne negative Breite oder Höhe, etwa 10,20,40,30</translation>
    </message>
    <message>
        <source>--name &quot;%1&quot; has no region to name. Put it after one, as in --rect 10,20,40,30 --name cell.</source>
        <translation>Für --name „%1“ fehlt ein Bereich. Setzen Sie es hinter einen, wie in --rect 10,20,40,30 --name cell.</translation>
    </message>
    <message>
        <source>--name names one region, but &quot;%1&quot; holds %2. Leave it out.</source>
        <translation>--name benennt einen einzelnen Bereich, „%1“ enthält aber %2. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>Several regions are named &quot;%1&quot;. Give the background a name of its own.</source>
        <translation>Mehrere Bereiche heißen „%1“. Geben Sie dem Hintergrund einen eigenen Namen.</translation>
    </message>
    <message>
        <source>There is no region &quot;%1&quot;. Add it, as in --rect 0,0,20,20 --name &quot;%1&quot;.</source>
        <translation>Den Bereich „%1“ gibt es nicht. Fügen Sie ihn hinzu, wie in --rect 0,0,20,20 --name &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no region &quot;%1&quot;. Choose one of: %2.</source>
        <translation>Den Bereich „%1“ gibt es nicht. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>--invert has no region to invert. Put it after one, as in --mask cells.png --invert.</source>
        <translation>--invert hat keinen Bereich zum Umkehren. Setzen Sie es hinter einen, wie in --mask cells.png --invert.</translation>
    </message>
    <message>
        <source>--invert applies to one region, but &quot;%1&quot; holds %2. For all that a label image leaves out, give it with --mask.</source>
        <translation>--invert gilt für einen Bereich, doch „%1“ enthält %2. Für alles, was ein Labelbild auslässt, geben Sie es mit --mask an.</translation>
    </message>
    <message>
        <source>X,Y,R1,R2 with an inner radius from 0 up to the outer, such as 50,50,10,15</source>
        <translation>X,Y,R1,R2 mit einem inneren Radius von 0 bis zum äußeren, etwa 50,50,10,15</translation>
    </message>
    <message>
        <source>--%1 has no shape to change. Put it after --rect or --ellipse.</source>
        <translation>--%1 hat keine Form, die es ändern könnte. Setzen Sie es hinter --rect oder --ellipse.</translation>
    </message>
    <message>
        <source>a number of degrees, such as 30</source>
        <translation>eine Gradzahl, etwa 30</translation>
    </message>
    <message>
        <source>W,H with no negative size, such as 20,10</source>
        <translation>W,H ohne negative Größe, etwa 20,10</translation>
    </message>
</context>
<context>
    <name>RenderOptions</name>
    <message>
        <source>--scale contradicts --size. Leave one out.</source>
        <translation>--scale widerspricht --size. Lassen Sie eines weg.</translation>
    </message>
    <message>
        <source>X,Y,W,H in whole pixels, such as 10,20,400,300</source>
        <translation>X,Y,W,H in ganzen Pixeln, etwa 10,20,400,300</translation>
    </message>
    <message>
        <source>a factor above 0, such as 0.5 or 4, or auto</source>
        <translation>einen Faktor über 0, etwa 0.5 oder 4, oder auto</translation>
    </message>
    <message>
        <source>a length with its unit, such as 20um, or auto</source>
        <translation>eine Länge mit Einheit, etwa 20um, oder auto</translation>
    </message>
    <message>
        <source>LO:HI or CHANNEL=LO:HI with LO below HI, percentiles or zscale</source>
        <translation>LO:HI oder KANAL=LO:HI mit LO unter HI, percentiles oder zscale</translation>
    </message>
    <message>
        <source>a colour such as green or #ff8000, or one of %1</source>
        <translation>eine Farbe wie green oder #ff8000, oder eines von %1</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Only the command draws charts. Plot the table that is returned.</source>
        <translation>Nur der Befehl zeichnet Diagramme. Plotten Sie die zurückgegebene Tabelle.</translation>
    </message>
    <message>
        <source>Pixtally was called while it was interrupted, as from a signal handler.</source>
        <translation>Pixtally wurde während einer Unterbrechung aufgerufen, etwa aus einem Signal-Handler.</translation>
    </message>
    <message>
        <source>This process was forked from one that had measured already, and OpenCL does not survive a fork. Start it with multiprocessing.get_context(&quot;spawn&quot;), or use threads.</source>
        <translation>Dieser Prozess entstand per Fork aus einem, der schon gemessen hatte, und OpenCL übersteht keinen Fork. Starten Sie ihn mit multiprocessing.get_context(&quot;spawn&quot;), oder verwenden Sie Threads.</translation>
    </message>
</context>
<context>
    <name>SettingsOptions</name>
    <message>
        <source>--%1 has no effect without --%2. Add that, or leave it out.</source>
        <translation>--%1 wirkt nur mit --%2. Ergänzen Sie das oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>--%1 contradicts --%2. Leave one out.</source>
        <translation>--%1 widerspricht --%2. Lassen Sie eines weg.</translation>
    </message>
    <message>
        <source>A pair is two channels. Give --channel twice.</source>
        <translation>Ein Paar besteht aus zwei Kanälen. Geben Sie --channel zweimal an.</translation>
    </message>
    <message>
        <source>--range takes a list only with --bins-per-channel. Add that, or give one range.</source>
        <translation>--range nimmt eine Liste nur mit --bins-per-channel an. Fügen Sie das hinzu oder geben Sie nur eine Spanne an.</translation>
    </message>
    <message>
        <source>Objects come from --labels or from --threshold, not from both. Leave one out.</source>
        <translation>Objekte kommen aus --labels oder aus --threshold, nicht aus beiden. Lassen Sie eines weg.</translation>
    </message>
    <message>
        <source>--add %1 applies to &quot;pixtally objects&quot; only. Leave it out.</source>
        <translation>--add %1 gilt nur für „pixtally objects“. Lassen Sie es weg.</translation>
    </message>
</context>
<context>
    <name>SettingsText</name>
    <message>
        <source>threshold %1</source>
        <translation>Schwelle %1</translation>
    </message>
    <message>
        <source>nodata %1</source>
        <translation>Fehlwert %1</translation>
    </message>
    <message>
        <source>filter %1 × %2</source>
        <translation>Filter %1 × %2</translation>
    </message>
    <message>
        <source>calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>no calibration</source>
        <translation>ignorierter Kalibrierung</translation>
    </message>
    <message>
        <source>the file&apos;s Bayer pattern</source>
        <translation>Bayer-Muster der Datei</translation>
    </message>
    <message>
        <source>pixel size %1</source>
        <translation>Pixelgröße %1</translation>
    </message>
    <message>
        <source>image %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Manuell</translation>
    </message>
    <message>
        <source>Otsu</source>
        <translation>Otsu</translation>
    </message>
    <message>
        <source>Otsu, dark</source>
        <translation>Otsu, dunkel</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>stains %1</source>
        <translation>Färbungen %1</translation>
    </message>
    <message>
        <source>excluding %1</source>
        <translation>ohne %1</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>%1 others</source>
        <translation>%1 weitere</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>measure all frames of a file as one</source>
        <translation>alle Frames einer Datei als einen messen</translation>
    </message>
    <message>
        <source>how to read a text file that could be either</source>
        <translation>wie eine mehrdeutige Textdatei zu lesen ist</translation>
    </message>
    <message>
        <source>regions and settings saved by the window</source>
        <translation>im Fenster gespeicherte Bereiche und Einstellungen</translation>
    </message>
    <message>
        <source>a rectangle</source>
        <translation>ein Rechteck</translation>
    </message>
    <message>
        <source>the ellipse inside that rectangle</source>
        <translation>die Ellipse in diesem Rechteck</translation>
    </message>
    <message>
        <source>a polygon of three or more points</source>
        <translation>ein Polygon aus mindestens drei Punkten</translation>
    </message>
    <message>
        <source>the non-zero pixels of an image or a stack</source>
        <translation>die von null verschiedenen Pixel eines Bildes oder Stapels</translation>
    </message>
    <message>
        <source>names the region given just before</source>
        <translation>benennt den unmittelbar zuvor angegebenen Bereich</translation>
    </message>
    <message>
        <source>the value to leave out (default: the file&apos;s)</source>
        <translation>der auszulassende Wert (Vorgabe: der der Datei)</translation>
    </message>
    <message>
        <source>gaussian:SIGMA, box:SIZE, laplacian, sobel-x, sobel-y or weights</source>
        <translation>gaussian:SIGMA, box:SIZE, laplacian, sobel-x, sobel-y oder Gewichte</translation>
    </message>
    <message>
        <source>reflect (default), nearest or valid</source>
        <translation>reflect (Vorgabe), nearest oder valid</translation>
    </message>
    <message>
        <source>1 to 65536 bins (default: automatic)</source>
        <translation>1 bis 65536 Klassen (Vorgabe: automatisch)</translation>
    </message>
    <message>
        <source>the histogram&apos;s range (default: automatic)</source>
        <translation>die Spanne des Histogramms (Vorgabe: automatisch)</translation>
    </message>
    <message>
        <source>add columns such as p1 and p99</source>
        <translation>Spalten wie p1 und p99 hinzufügen</translation>
    </message>
    <message>
        <source>count samples from V up as saturated</source>
        <translation>Werte ab V als gesättigt zählen</translation>
    </message>
    <message>
        <source>add corrected_mean and snr against that region</source>
        <translation>corrected_mean und snr gegenüber diesem Bereich hinzufügen</translation>
    </message>
    <message>
        <source>add area and area_unit</source>
        <translation>area und area_unit hinzufügen</translation>
    </message>
    <message>
        <source>leave out the row of column names</source>
        <translation>die Zeile mit den Spaltennamen weglassen</translation>
    </message>
    <message>
        <source>write to a file, in the format of its ending</source>
        <translation>in eine Datei schreiben, im Format ihrer Endung</translation>
    </message>
    <message>
        <source>the OpenCL device (default: the best GPU, or the CPU for a short job)</source>
        <translation>das OpenCL-Gerät (Vorgabe: die beste GPU, bei kurzen Aufgaben die CPU)</translation>
    </message>
    <message>
        <source>print the time spent on standard error</source>
        <translation>den Zeitbedarf auf der Standardfehlerausgabe nennen</translation>
    </message>
    <message>
        <source>Input:</source>
        <translation>Eingabe:</translation>
    </message>
    <message>
        <source>Regions, in the order given (default: the whole frame):</source>
        <translation>Bereiche, in der angegebenen Reihenfolge (Vorgabe: der ganze Frame):</translation>
    </message>
    <message>
        <source>Before measuring:</source>
        <translation>Vor dem Messen:</translation>
    </message>
    <message>
        <source>Figures:</source>
        <translation>Kennzahlen:</translation>
    </message>
    <message>
        <source>Output:</source>
        <translation>Ausgabe:</translation>
    </message>
    <message>
        <source>a row for each file, frame, region and channel</source>
        <translation>eine Zeile je Datei, Frame, Bereich und Kanal</translation>
    </message>
    <message>
        <source>a row for each bin of each histogram</source>
        <translation>eine Zeile je Klasse jedes Histogramms</translation>
    </message>
    <message>
        <source>list the OpenCL devices</source>
        <translation>die OpenCL-Geräte auflisten</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>open the window</source>
        <translation>das Fenster öffnen</translation>
    </message>
    <message>
        <source>print this help, or the version</source>
        <translation>diese Hilfe oder die Version ausgeben</translation>
    </message>
    <message>
        <source>A folder stands for the images in it. Other options override those of a project.</source>
        <translation>Ein Ordner steht für die Bilder darin. Weitere Optionen gehen denen eines Projekts vor.</translation>
    </message>
    <message>
        <source>take every image of a folder, whatever its ending</source>
        <translation>jedes Bild eines Ordners nehmen, gleich mit welcher Endung</translation>
    </message>
    <message>
        <source>takes all but the region given just before</source>
        <translation>nimmt alles außer dem unmittelbar zuvor angegebenen Bereich</translation>
    </message>
    <message>
        <source>write float32 pages that ImageJ opens as a hyperstack</source>
        <translation>float32-Seiten schreiben, die ImageJ als Hyperstack öffnet</translation>
    </message>
    <message>
        <source>print what the file says of itself, as JSON</source>
        <translation>ausgeben, was die Datei über sich sagt, als JSON</translation>
    </message>
    <message>
        <source>apply the file&apos;s calibration or scale</source>
        <translation>Kalibrierung oder Skalierung der Datei anwenden</translation>
    </message>
    <message>
        <source>measure the values as stored</source>
        <translation>die Werte wie gespeichert messen</translation>
    </message>
    <message>
        <source>such as 0.325um or 0.1,0.2mm (default: the file&apos;s)</source>
        <translation>etwa 0.325um oder 0.1,0.2mm (Vorgabe: die der Datei)</translation>
    </message>
    <message>
        <source>split a mosaic: RGGB, BGGR, GRBG, GBRG, or file for the file&apos;s</source>
        <translation>ein Mosaik aufteilen: RGGB, BGGR, GRBG, GBRG oder file für das Muster der Datei</translation>
    </message>
    <message>
        <source>where masks and ROIs lie on an image that viewers turn</source>
        <translation>wo Masken und ROIs auf einem Bild liegen, das Betrachter drehen</translation>
    </message>
    <message>
        <source>measure an ROI only where it was drawn</source>
        <translation>eine ROI nur dort messen, wo sie gezeichnet wurde</translation>
    </message>
    <message>
        <source>measure it on all frames (default)</source>
        <translation>sie auf allen Frames messen (Vorgabe)</translation>
    </message>
    <message>
        <source>a whole number from 1 to 65536</source>
        <translation>eine ganze Zahl von 1 bis 65536</translation>
    </message>
    <message>
        <source>LO:HI, two finite numbers with LO below HI, such as 0:255</source>
        <translation>LO:HI, zwei endliche Zahlen mit LO unter HI, etwa 0:255</translation>
    </message>
    <message>
        <source>a number, none or file</source>
        <translation>eine Zahl, none oder file</translation>
    </message>
    <message>
        <source>numbers from 0 to 100, such as 1,50,99.9</source>
        <translation>Zahlen von 0 bis 100, etwa 1,50,99.9</translation>
    </message>
    <message>
        <source>a size above 0 with its unit, such as 0.325um or 0.1,0.2mm, or none or file</source>
        <translation>eine Größe über 0 mit Einheit, etwa 0.325um oder 0.1,0.2mm, oder none oder file</translation>
    </message>
    <message>
        <source>a number, such as 4095</source>
        <translation>eine Zahl, etwa 4095</translation>
    </message>
    <message>
        <source>the files, or a folder&apos;s images, are the frames of one image</source>
        <translation>die Dateien oder die Bilder eines Ordners sind die Frames eines Bildes</translation>
    </message>
    <message>
        <source>for pixels, such as 512M or 4G (default: a quarter of what is free)</source>
        <translation>für Pixel, etwa 512M oder 4G (Vorgabe: ein Viertel des freien Speichers)</translation>
    </message>
    <message>
        <source>one image of a plate or a store (default: all, as frames)</source>
        <translation>ein Bild einer Platte oder eines Speichers (Vorgabe: alle, als Frames)</translation>
    </message>
    <message>
        <source>a stored level of a pyramid (default 0, the finest)</source>
        <translation>eine gespeicherte Stufe einer Pyramide (Vorgabe 0, die feinste)</translation>
    </message>
    <message>
        <source>a whole number from 0 up</source>
        <translation>eine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>a name or number that &quot;pixtally info&quot; lists</source>
        <translation>einen Namen oder eine Nummer aus „pixtally info“</translation>
    </message>
    <message>
        <source>a row for each cell of the pair&apos;s joint histogram</source>
        <translation>eine Zeile je Zelle im 2D-Histogramm des Paars</translation>
    </message>
    <message>
        <source>the correlation of two channels in each region</source>
        <translation>die Korrelation zweier Kanäle in jedem Bereich</translation>
    </message>
    <message>
        <source>write the measured channels as an image</source>
        <translation>die gemessenen Kanäle als Bild schreiben</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 a file or device failed, 2 wrong usage, 3 a requirement is not met.</source>
        <translation>Rückgabewert: 0 fertig, 1 Fehler bei Datei oder Gerät, 2 falscher Aufruf, 3 Anforderung nicht erfüllt.</translation>
    </message>
    <message>
        <source>NAME=FILE, such as dark=dark.tif</source>
        <translation>NAME=FILE, etwa dark=dark.tif</translation>
    </message>
    <message>
        <source>hdab, he, or six numbers: the red, green and blue densities of two different stains</source>
        <translation>hdab, he oder sechs Zahlen: die Rot-, Grün- und Blaudichten zweier verschiedener Färbungen</translation>
    </message>
    <message>
        <source>two numbers, such as 100,250, or otsu</source>
        <translation>zwei Zahlen, etwa 100,250, oder otsu</translation>
    </message>
    <message>
        <source>a name or number; repeatable (default: the defined ones, else all stored)</source>
        <translation>Name oder Nummer; wiederholbar (Vorgabe: die definierten, sonst alle gespeicherten)</translation>
    </message>
    <message>
        <source>another image, or a folder of frames, for formulas; repeatable</source>
        <translation>ein weiteres Bild oder ein Ordner mit Frames für Formeln; wiederholbar</translation>
    </message>
    <message>
        <source>define the amounts of two stains, and the residual</source>
        <translation>die Mengen zweier Färbungen und den Rest definieren</translation>
    </message>
    <message>
        <source>a channel from a formula, such as c0 / c1; repeatable</source>
        <translation>ein Kanal aus einer Formel, etwa c0 / c1; wiederholbar</translation>
    </message>
    <message>
        <source>leave out the pixels where a formula is missing or not 0</source>
        <translation>die Pixel weglassen, bei denen eine Formel keinen Wert hat oder nicht 0 ist</translation>
    </message>
    <message>
        <source>keep only pixels in LO..HI; or otsu, otsu-dark or triangle</source>
        <translation>nur Pixel in LO..HI behalten; oder otsu, otsu-dark oder triangle</translation>
    </message>
    <message>
        <source>the channel that is compared (default: the first defined, else 0)</source>
        <translation>der verglichene Kanal (Vorgabe: der erste definierte, sonst 0)</translation>
    </message>
    <message>
        <source>each channel gets its own bins; --range then takes a list</source>
        <translation>jeder Kanal erhält eigene Klassen; --range nimmt dann eine Liste an</translation>
    </message>
    <message>
        <source>all channels get the same bins (default)</source>
        <translation>alle Kanäle erhalten dieselben Klassen (Vorgabe)</translation>
    </message>
    <message>
        <source>more columns, such as mad, clipped_mean, max_x, z or meta:KEY</source>
        <translation>weitere Spalten, etwa mad, clipped_mean, max_x, z oder meta:KEY</translation>
    </message>
    <message>
        <source>a column from the row&apos;s others; repeatable</source>
        <translation>eine Spalte aus den anderen der Zeile; wiederholbar</translation>
    </message>
    <message>
        <source>print only the rows where a formula is true</source>
        <translation>nur die Zeilen ausgeben, für die eine Formel wahr ist</translation>
    </message>
    <message>
        <source>name the rows where it is not true, and exit with 3; repeatable</source>
        <translation>die Zeilen nennen, für die sie nicht wahr ist, und mit 3 enden; wiederholbar</translation>
    </message>
    <message>
        <source>for Manders&apos; coefficients (default 0,0)</source>
        <translation>für die Manders-Koeffizienten (Vorgabe: 0,0)</translation>
    </message>
    <message>
        <source>LO:HI with LO at most HI, such as 100:255 or 100:inf, or otsu, otsu-dark or triangle</source>
        <translation>LO:HI mit LO höchstens HI, etwa 100:255 oder 100:inf, oder otsu, otsu-dark oder triangle</translation>
    </message>
    <message>
        <source>a region, or an object, for each value of a label image</source>
        <translation>ein Bereich oder ein Objekt für jeden Wert eines Labelbilds</translation>
    </message>
    <message>
        <source>a row for each region, with the count and the means</source>
        <translation>eine Zeile je Bereich, mit der Anzahl und den Mitteln</translation>
    </message>
    <message>
        <source>write the kept objects as a label image</source>
        <translation>die behaltenen Objekte als Labelbild schreiben</translation>
    </message>
    <message>
        <source>Objects, from --labels, from --threshold, or else the regions:</source>
        <translation>Objekte, aus --labels, aus --threshold oder sonst die Bereiche:</translation>
    </message>
    <message>
        <source>a row for each object, with its shape and figures</source>
        <translation>eine Zeile je Objekt, mit Form und Kennzahlen</translation>
    </message>
    <message>
        <source>the column and row of a pixel, and perhaps a frame, such as 120,45</source>
        <translation>Spalte und Zeile eines Pixels und eventuell einen Frame, etwa 120,45</translation>
    </message>
    <message>
        <source>whether pixels touch by corners too (default 8)</source>
        <translation>ob sich Pixel auch über Ecken berühren (Vorgabe 8)</translation>
    </message>
    <message>
        <source>8 or 4</source>
        <translation>8 oder 4</translation>
    </message>
    <message>
        <source>add the pixels that an object encloses</source>
        <translation>die Pixel hinzunehmen, die ein Objekt umschließt</translation>
    </message>
    <message>
        <source>part objects that touch; a depth of 1 suits most</source>
        <translation>sich berührende Objekte trennen; eine Tiefe von 1 passt meist</translation>
    </message>
    <message>
        <source>a depth in pixels above 0, such as 1</source>
        <translation>eine Tiefe in Pixeln über 0, etwa 1</translation>
    </message>
    <message>
        <source>only what has so many pixels is an object</source>
        <translation>nur was so viele Pixel hat, ist ein Objekt</translation>
    </message>
    <message>
        <source>MIN:MAX in pixels, such as 20:500 or 20:inf</source>
        <translation>MIN:MAX in Pixeln, etwa 20:500 oder 20:inf</translation>
    </message>
    <message>
        <source>free pixels within N join the nearest object</source>
        <translation>freie Pixel im Abstand bis N kommen zum nächsten Objekt</translation>
    </message>
    <message>
        <source>a distance from 0 to 256 pixels</source>
        <translation>einen Abstand von 0 bis 256 Pixeln</translation>
    </message>
    <message>
        <source>add a local background from a ring around each object</source>
        <translation>einen lokalen Hintergrund aus einem Ring um jedes Objekt ergänzen</translation>
    </message>
    <message>
        <source>IN:OUT, two distances from 0 to 256 pixels with IN below OUT, such as 2:6</source>
        <translation>IN:OUT, zwei Abstände von 0 bis 256 Pixeln mit IN unter OUT, etwa 2:6</translation>
    </message>
    <message>
        <source>leave out the object at this pixel; repeatable</source>
        <translation>das Objekt an diesem Pixel weglassen; wiederholbar</translation>
    </message>
    <message>
        <source>the frame, from 0 (default 0); z=3 is all frames of that slice</source>
        <translation>der Frame, ab 0 (Vorgabe 0); z=3 sind alle Frames dieser Schicht</translation>
    </message>
    <message>
        <source>print the plot&apos;s points, with fit and residual, as the table</source>
        <translation>die Punkte des Plots mit Fit und Residuum als Tabelle ausgeben</translation>
    </message>
    <message>
        <source>the title of a chart or a picture</source>
        <translation>der Titel eines Diagramms oder einer Abbildung</translation>
    </message>
    <message>
        <source>the name of a chart&apos;s horizontal axis</source>
        <translation>der Name der waagerechten Achse eines Diagramms</translation>
    </message>
    <message>
        <source>the name of a chart&apos;s vertical axis</source>
        <translation>der Name der senkrechten Achse eines Diagramms</translation>
    </message>
    <message>
        <source>the size of a chart or a picture in millimetres</source>
        <translation>die Größe eines Diagramms oder einer Abbildung in Millimetern</translation>
    </message>
    <message>
        <source>its pixels to an inch (default 300)</source>
        <translation>Pixel je Zoll (Vorgabe 300)</translation>
    </message>
    <message>
        <source>pixels of the picture to one of the image</source>
        <translation>Pixel der Abbildung je Pixel des Bildes</translation>
    </message>
    <message>
        <source>draw only this part of the image</source>
        <translation>nur diesen Teil des Bildes zeichnen</translation>
    </message>
    <message>
        <source>of outlines, names, scale-bar and color-bar (default: the first three)</source>
        <translation>aus outlines, names, scale-bar und color-bar (Vorgabe: die ersten drei)</translation>
    </message>
    <message>
        <source>the scale bar&apos;s length, such as 20um</source>
        <translation>die Länge des Maßstabsbalkens, etwa 20um</translation>
    </message>
    <message>
        <source>a channel&apos;s colour or colour map, such as GFP=green or heat</source>
        <translation>Farbe oder Farbtabelle eines Kanals, etwa GFP=green oder heat</translation>
    </message>
    <message>
        <source>the values shown darkest and brightest; or percentiles, zscale</source>
        <translation>die am dunkelsten und am hellsten gezeigten Werte; oder percentiles, zscale</translation>
    </message>
    <message>
        <source>A plot, into -o with .png, .svg or .pdf:</source>
        <translation>Ein Plot, nach -o mit .png, .svg oder .pdf:</translation>
    </message>
    <message>
        <source>a row for each place along a line, an axis or a radius</source>
        <translation>eine Zeile je Stelle entlang einer Linie, einer Achse oder eines Radius</translation>
    </message>
    <message>
        <source>write the picture as the window shows it</source>
        <translation>die Abbildung schreiben, wie das Fenster sie zeigt</translation>
    </message>
    <message>
        <source>two columns, such as &apos;mean~time&apos;</source>
        <translation>zwei Spalten, etwa &apos;mean~time&apos;</translation>
    </message>
    <message>
        <source>a number of points from 1 up</source>
        <translation>eine Anzahl von Punkten ab 1</translation>
    </message>
    <message>
        <source>LO:HI with LO not above HI, such as 0:2000 or 5:inf</source>
        <translation>LO:HI mit LO nicht über HI, etwa 0:2000 oder 5:inf</translation>
    </message>
    <message>
        <source>x, y, radius:X,Y, or line:X1,Y1,X2,Y2 between two places, and then perhaps a whole width</source>
        <translation>x, y, radius:X,Y oder line:X1,Y1,X2,Y2 zwischen zwei Stellen, danach eventuell eine ganzzahlige Breite</translation>
    </message>
    <message>
        <source>x, y, radius:X,Y or line:X1,Y1,X2,Y2[,WIDTH]</source>
        <translation>x, y, radius:X,Y oder line:X1,Y1,X2,Y2[,BREITE]</translation>
    </message>
    <message>
        <source>one column against another</source>
        <translation>eine Spalte gegen eine andere</translation>
    </message>
    <message>
        <source>only the rows of this channel</source>
        <translation>nur die Zeilen dieses Kanals</translation>
    </message>
    <message>
        <source>an error band, such as stddev</source>
        <translation>ein Fehlerband, etwa stddev</translation>
    </message>
    <message>
        <source>divide each series by the mean of its first N points (F/F0)</source>
        <translation>jede Reihe durch das Mittel ihrer ersten N Punkte teilen (F/F0)</translation>
    </message>
    <message>
        <source>logarithmic axes</source>
        <translation>logarithmische Achsen</translation>
    </message>
    <message>
        <source>line, gaussian or exponential</source>
        <translation>line, gaussian oder exponential</translation>
    </message>
    <message>
        <source>fit only the points with such an X</source>
        <translation>nur die Punkte mit einem solchen X fitten</translation>
    </message>
    <message>
        <source>a file with no header, such as 640x480:u16le</source>
        <translation>eine Datei ohne Header, etwa 640x480:u16le</translation>
    </message>
    <message>
        <source>go on measuring a folder&apos;s new files, until interrupted</source>
        <translation>neue Dateien eines Ordners weiter messen, bis zum Abbruch</translation>
    </message>
    <message>
        <source>the ring between two radii about a centre</source>
        <translation>der Ring zwischen zwei Radien um einen Mittelpunkt</translation>
    </message>
    <message>
        <source>ImageJ&apos;s .roi or RoiSet.zip, GeoJSON, or DS9 regions</source>
        <translation>.roi oder RoiSet.zip von ImageJ, GeoJSON oder DS9-Bereiche</translation>
    </message>
    <message>
        <source>turns the rectangle or ellipse given just before</source>
        <translation>dreht das Rechteck oder die Ellipse direkt davor</translation>
    </message>
    <message>
        <source>cuts a smaller one from its middle</source>
        <translation>schneidet eine kleinere solche Form aus der Mitte</translation>
    </message>
    <message>
        <source>write the regions for ImageJ, QuPath or DS9</source>
        <translation>die Bereiche für ImageJ, QuPath oder DS9 schreiben</translation>
    </message>
    <message>
        <source>a series for each group or file, say, in place of each region</source>
        <translation>eine Reihe etwa je Gruppe oder Datei statt je Bereich</translation>
    </message>
    <message>
        <source>folder, or a regular expression such as &apos;^[^_]+&apos;</source>
        <translation>folder oder ein regulärer Ausdruck wie &apos;^[^_]+&apos;</translation>
    </message>
    <message>
        <source>also measure a camera raw&apos;s masked margins</source>
        <translation>auch die abgedeckten Ränder einer Kamera-Rohdatei messen</translation>
    </message>
    <message>
        <source>each file&apos;s group: its folder, or what a regular expression finds in its name</source>
        <translation>die Gruppe jeder Datei: ihr Ordner oder was ein regulärer Ausdruck in ihrem Namen findet</translation>
    </message>
    <message>
        <source>the default is csv; counts suits only a histogram</source>
        <translation>Vorgabe ist csv; counts passt nur zu einem Histogramm</translation>
    </message>
    <message>
        <source>how values become brightness (default linear)</source>
        <translation>wie Werte zu Helligkeit werden (Vorgabe linear)</translation>
    </message>
    <message>
        <source>write the made-up samples as files</source>
        <translation>die erfundenen Beispiele als Dateien schreiben</translation>
    </message>
    <message>
        <source>open it on a sample: %1</source>
        <translation>es mit einem Beispiel öffnen: %1</translation>
    </message>
</context>
<context>
    <name>pixtally::ActivityView</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>pixtally::Autosave</name>
    <message>
        <source>Unsaved work cannot be kept for recovery.</source>
        <translation>Ungespeicherte Arbeit lässt sich nicht für eine Wiederherstellung sichern.</translation>
    </message>
</context>
<context>
    <name>pixtally::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
</context>
<context>
    <name>pixtally::BatchFeature</name>
    <message>
        <source>Measure a fo&amp;lder…</source>
        <translation>&amp;Ordner messen …</translation>
    </message>
    <message>
        <source>Apply the current regions and settings to every image in a folder</source>
        <translation>Die aktuellen Bereiche und Einstellungen auf jedes Bild eines Ordners anwenden</translation>
    </message>
    <message>
        <source>Measure a folder</source>
        <translation>Ordner messen</translation>
    </message>
    <message>
        <source>Measure f&amp;iles…</source>
        <translation>&amp;Dateien messen …</translation>
    </message>
    <message>
        <source>Apply the current regions and settings to the files you choose</source>
        <translation>Die aktuellen Bereiche und Einstellungen auf ausgewählte Dateien anwenden</translation>
    </message>
    <message>
        <source>Measure files</source>
        <translation>Dateien messen</translation>
    </message>
    <message>
        <source>Measure a&amp;gain</source>
        <translation>Erneut &amp;messen</translation>
    </message>
    <message>
        <source>Measure the batch&apos;s files with the current regions and settings</source>
        <translation>Die Dateien der Serie mit den aktuellen Bereichen und Einstellungen messen</translation>
    </message>
    <message>
        <source>&amp;Stop the batch</source>
        <translation>&amp;Serie anhalten</translation>
    </message>
    <message>
        <source>Stop measuring files, and keep the rows so far</source>
        <translation>Keine weiteren Dateien messen; die bisherigen Zeilen bleiben</translation>
    </message>
    <message>
        <source>Cop&amp;y batch table</source>
        <translation>Serientabelle &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy the batch table for a spreadsheet</source>
        <translation>Die Serientabelle für eine Tabellenkalkulation kopieren</translation>
    </message>
    <message>
        <source>Export &amp;batch table…</source>
        <translation>Serien&amp;tabelle exportieren …</translation>
    </message>
    <message>
        <source>Write the batch table as CSV or JSON</source>
        <translation>Die Serientabelle als CSV oder JSON schreiben</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren …</translation>
    </message>
    <message>
        <source>Export batch table</source>
        <translation>Serientabelle exportieren</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>&amp;Watch the folder</source>
        <translation>Ordner überwa&amp;chen</translation>
    </message>
    <message>
        <source>Measure each new file of a folder as soon as it is whole</source>
        <translation>Jede neue Datei eines Ordners messen, sobald sie vollständig ist</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Überwachen</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Einen Ordner überwachen</translation>
    </message>
</context>
<context>
    <name>pixtally::BatchPanel</name>
    <message>
        <source>Same frame</source>
        <translation>Gleicher Frame</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>Jeder Frame</translation>
    </message>
    <message>
        <source>Frames pooled</source>
        <translation>Frames vereint</translation>
    </message>
    <message>
        <source>Which frames of each file are measured</source>
        <translation>Welche Frames jeder Datei gemessen werden</translation>
    </message>
    <message>
        <source>Batch table</source>
        <translation>Serientabelle</translation>
    </message>
    <message>
        <source>%1 of %2 files</source>
        <translation>%1 von %2 Dateien</translation>
    </message>
    <message>
        <source>Choose a folder to measure it with the current regions.</source>
        <translation>Wählen Sie einen Ordner, um ihn mit den aktuellen Bereichen zu messen.</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>Skipped files and notices</source>
        <translation>Übersprungene Dateien und Hinweise</translation>
    </message>
    <message>
        <source>Notices: %1</source>
        <translation>Hinweise: %1</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Whether each file&apos;s objects are summed up, or its regions are measured</source>
        <translation>Ob die Objekte jeder Datei zusammengefasst oder ihre Bereiche gemessen werden</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Add, remove and group the project&apos;s images</source>
        <translation>Die Bilder des Projekts hinzufügen, entfernen und gruppieren</translation>
    </message>
</context>
<context>
    <name>pixtally::BinControls</name>
    <message>
        <source>Bin count; empty for automatic</source>
        <translation>Klassenzahl; leer für automatisch</translation>
    </message>
    <message>
        <source>Start of the range; empty for automatic</source>
        <translation>Anfang der Spanne; leer für automatisch</translation>
    </message>
    <message>
        <source>End of the range; empty for automatic</source>
        <translation>Ende der Spanne; leer für automatisch</translation>
    </message>
    <message>
        <source>Bin count in powers of two</source>
        <translation>Klassenzahl in Zweierpotenzen</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
</context>
<context>
    <name>pixtally::BrushTool</name>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
</context>
<context>
    <name>pixtally::Canvas</name>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>pixtally::CanvasFeature</name>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom in at the pointer</source>
        <translation>Am Zeiger vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom out at the pointer</source>
        <translation>Am Zeiger verkleinern</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>Show the whole image</source>
        <translation>Das ganze Bild zeigen</translation>
    </message>
    <message>
        <source>&amp;100 %</source>
        <translation>&amp;100 %</translation>
    </message>
    <message>
        <source>Show one image pixel on each screen pixel</source>
        <translation>Ein Bildpixel je Bildschirmpixel zeigen</translation>
    </message>
    <message>
        <source>&amp;Regions</source>
        <translation>Be&amp;reiche</translation>
    </message>
    <message>
        <source>&amp;Saturated and excluded pixels</source>
        <translation>Ge&amp;sättigte und ausgeschlossene Pixel</translation>
    </message>
    <message>
        <source>Show saturated pixels in red and excluded ones in blue</source>
        <translation>Gesättigte Pixel rot und ausgeschlossene blau zeigen</translation>
    </message>
    <message>
        <source>Show the regions and objects over the image</source>
        <translation>Die Bereiche und Objekte über dem Bild zeigen</translation>
    </message>
    <message>
        <source>Tint the regions</source>
        <translation>Bereiche einfärben</translation>
    </message>
    <message>
        <source>Tint the regions, or only outline them</source>
        <translation>Die Bereiche einfärben oder nur umranden</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>Maßstabsbalken</translation>
    </message>
    <message>
        <source>Show a scale bar where the pixel size is known</source>
        <translation>Einen Maßstabsbalken zeigen, wenn die Pixelgröße bekannt ist</translation>
    </message>
</context>
<context>
    <name>pixtally::ChangeWatcher</name>
    <message>
        <source>&quot;%1&quot; has changed on disk. The picture and the figures are those of the earlier version.</source>
        <translation>„%1“ hat sich auf dem Datenträger geändert. Bild und Zahlen sind die der früheren Fassung.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>pixtally::ChannelEditor</name>
    <message>
        <source>Insert an &amp;image…</source>
        <translation>&amp;Bild einfügen …</translation>
    </message>
    <message>
        <source>Another image…</source>
        <translation>Anderes Bild …</translation>
    </message>
    <message>
        <source>A folder of frames…</source>
        <translation>Ordner mit Frames …</translation>
    </message>
</context>
<context>
    <name>pixtally::ChannelFeature</name>
    <message>
        <source>Channels and their colours</source>
        <translation>Kanäle und ihre Farben</translation>
    </message>
    <message>
        <source>Go to the list of channels</source>
        <translation>Zur Liste der Kanäle gehen</translation>
    </message>
    <message>
        <source>Edit the formula…</source>
        <translation>Formel bearbeiten …</translation>
    </message>
    <message>
        <source>Change the formula of the channel that is current in the list</source>
        <translation>Die Formel des aktuellen Kanals der Liste ändern</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Remove the formula</source>
        <translation>Formel entfernen</translation>
    </message>
    <message>
        <source>Remove the channel that is current in the list</source>
        <translation>Den aktuellen Kanal der Liste entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>&amp;Automatic contrast</source>
        <translation>&amp;Automatischer Kontrast</translation>
    </message>
    <message>
        <source>Let this frame decide the display contrast</source>
        <translation>Den Anzeigekontrast nach diesem Frame richten</translation>
    </message>
    <message>
        <source>&amp;Colour map</source>
        <translation>Far&amp;bskala</translation>
    </message>
    <message>
        <source>The colours of a single channel</source>
        <translation>Die Farben eines einzelnen Kanals</translation>
    </message>
    <message>
        <source>Add a channel</source>
        <translation>Kanal hinzufügen</translation>
    </message>
    <message>
        <source>Stains</source>
        <translation>Färbungen</translation>
    </message>
    <message>
        <source>Another formula uses &quot;%1&quot;. Change or remove that one first.</source>
        <translation>Eine andere Formel verwendet „%1“. Ändern oder entfernen Sie zuerst jene.</translation>
    </message>
</context>
<context>
    <name>pixtally::ChannelList</name>
    <message>
        <source>Channel list</source>
        <translation>Kanalliste</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Excluding %1</source>
        <translation>Ohne %1</translation>
    </message>
    <message>
        <source>&amp;Show only this channel</source>
        <translation>Nur diesen Kanal &amp;zeigen</translation>
    </message>
    <message>
        <source>Hide all other channels</source>
        <translation>Alle anderen Kanäle ausblenden</translation>
    </message>
    <message>
        <source>&amp;Measure only this channel</source>
        <translation>Nur diesen Kanal &amp;messen</translation>
    </message>
    <message>
        <source>Stop measuring all other channels</source>
        <translation>Alle anderen Kanäle nicht mehr messen</translation>
    </message>
    <message>
        <source>Measure &amp;all channels</source>
        <translation>&amp;Alle Kanäle messen</translation>
    </message>
    <message>
        <source>Measure the stored channels and the formulas</source>
        <translation>Die gespeicherten Kanäle und die Formeln messen</translation>
    </message>
</context>
<context>
    <name>pixtally::ChannelPanel</name>
    <message>
        <source>The value shown darkest; empty for automatic</source>
        <translation>Der am dunkelsten gezeigte Wert; leer für automatisch</translation>
    </message>
    <message>
        <source>The value shown brightest; empty for automatic</source>
        <translation>Der am hellsten gezeigte Wert; leer für automatisch</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The current channel&apos;s colour or lookup table. No number changes.</source>
        <translation>Die Farbe oder Farbskala des aktuellen Kanals. Keine Zahl ändert sich.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere …</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add a channel that is worked out from others</source>
        <translation>Einen Kanal hinzufügen, der aus anderen berechnet wird</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Kennlinie</translation>
    </message>
    <message>
        <source>How values become brightness, for all channels</source>
        <translation>Wie Werte zu Helligkeit werden, für alle Kanäle</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>Wurzel</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Asinh</source>
        <translation>Asinh</translation>
    </message>
    <message>
        <source>How the automatic contrast is found. Zscale shows the sky of a star field.</source>
        <translation>Wie der automatische Kontrast bestimmt wird. Zscale zeigt den Himmel eines Sternfelds.</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>Perzentile</translation>
    </message>
    <message>
        <source>Zscale</source>
        <translation>Zscale</translation>
    </message>
    <message>
        <source>Anew for each frame</source>
        <translation>Für jeden Frame neu</translation>
    </message>
    <message>
        <source>Find the automatic contrast on every frame. Otherwise it is held, so that bleaching shows.</source>
        <translation>Den automatischen Kontrast für jeden Frame bestimmen. Sonst bleibt er fest, sodass Ausbleichen sichtbar wird.</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>Invertiert</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>Blue to red</source>
        <translation>Blau bis Rot</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Grey, ends marked</source>
        <translation>Grau, Enden markiert</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Zoom in to see formulas and filters. From this far, the stored channels are shown.</source>
        <translation>Vergrößern Sie, um Formeln und Filter zu sehen. Aus dieser Entfernung werden die gespeicherten Kanäle gezeigt.</translation>
    </message>
</context>
<context>
    <name>pixtally::ChannelPresets</name>
    <message>
        <source>Excluded pixels</source>
        <translation>Ausgeschlossene Pixel</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Pixels where the formula is missing or not 0 are left out of every figure.</source>
        <translation>Pixel, bei denen die Formel keinen Wert hat oder nicht 0 ist, gehen in keine Kennzahl ein.</translation>
    </message>
    <message>
        <source>Use channels by name or as c0, c1, and other frames as in c0[+1]. The list completes names and functions.</source>
        <translation>Verwenden Sie Kanäle mit Namen oder als c0, c1 und andere Frames wie in c0[+1]. Die Liste vervollständigt Namen und Funktionen.</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>The next frame</source>
        <translation>Nächster Frame</translation>
    </message>
    <message>
        <source>The previous frame</source>
        <translation>Vorheriger Frame</translation>
    </message>
    <message>
        <source>The first frame</source>
        <translation>Erster Frame</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>One channel minus another channel, frame or image.</source>
        <translation>Ein Kanal minus einen anderen Kanal, einen anderen Frame oder ein anderes Bild.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Entlang</translation>
    </message>
    <message>
        <source>Slices (z)</source>
        <translation>Schichten (z)</translation>
    </message>
    <message>
        <source>Time (t)</source>
        <translation>Zeit (t)</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Alle Frames</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projektion</translation>
    </message>
    <message>
        <source>Each pixel&apos;s values along the stack, made into one.</source>
        <translation>Die Werte jedes Pixels entlang des Stapels, zu einem zusammengefasst.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>One channel divided by another. Where that is 0, the pixel is excluded.</source>
        <translation>Ein Kanal geteilt durch einen anderen. Wo dieser 0 ist, wird das Pixel ausgeschlossen.</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Geteilt durch</translation>
    </message>
    <message>
        <source>Dark and flat</source>
        <translation>Dunkelbild und Flatfield</translation>
    </message>
    <message>
        <source>Subtracts a dark frame and divides by a flat field, which is taken as it is. Of several frames, the median is used.</source>
        <translation>Zieht ein Dunkelbild ab und teilt durch ein Flatfield, das unverändert übernommen wird. Bei mehreren Frames wird der Median verwendet.</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkelbild</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flatfield</translation>
    </message>
    <message>
        <source>Even background</source>
        <translation>Hintergrund ausgleichen</translation>
    </message>
    <message>
        <source>Takes out a background that varies slowly. The size must be above that of the objects.</source>
        <translation>Entfernt einen Hintergrund, der sich langsam ändert. Die Größe muss über der der Objekte liegen.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Bad-pixel map</source>
        <translation>Karte schlechter Pixel</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>pixtally::ChannelPreview</name>
    <message>
        <source>Working out the picture</source>
        <translation>Das Bild wird berechnet</translation>
    </message>
</context>
<context>
    <name>pixtally::ChannelToggles</name>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Measure the channel %1</source>
        <translation>Den Kanal %1 messen</translation>
    </message>
</context>
<context>
    <name>pixtally::ChartPageFields</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Name of the horizontal axis</source>
        <translation>Name der waagerechten Achse</translation>
    </message>
    <message>
        <source>Name of the vertical axis</source>
        <translation>Name der senkrechten Achse</translation>
    </message>
    <message>
        <source>Empty names the file and the processing. A space leaves the title out.</source>
        <translation>Leer nennt die Datei und die Verarbeitung. Ein Leerzeichen lässt den Titel weg.</translation>
    </message>
    <message>
        <source>For a chart, as PNG, SVG or PDF:</source>
        <translation>Für ein Diagramm als PNG, SVG oder PDF:</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Axis names</source>
        <translation>Achsennamen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Chart width</source>
        <translation>Diagrammbreite</translation>
    </message>
    <message>
        <source>Chart height</source>
        <translation>Diagrammhöhe</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>mm at</source>
        <translation>mm bei</translation>
    </message>
</context>
<context>
    <name>pixtally::ColumnMenu</name>
    <message>
        <source>More figures</source>
        <translation>Weitere Kennzahlen</translation>
    </message>
    <message>
        <source>Header value…</source>
        <translation>Wert aus dem Dateikopf …</translation>
    </message>
    <message>
        <source>Header value</source>
        <translation>Wert aus dem Dateikopf</translation>
    </message>
    <message>
        <source>The key of the new column:</source>
        <translation>Der Schlüssel der neuen Spalte:</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten …</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a column from a formula…</source>
        <translation>Spalte aus einer Formel hinzufügen …</translation>
    </message>
    <message>
        <source>Keep only some rows…</source>
        <translation>Nur bestimmte Zeilen behalten …</translation>
    </message>
    <message>
        <source>Add a requirement…</source>
        <translation>Anforderung hinzufügen …</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Behalten: %1</translation>
    </message>
    <message>
        <source>Require %1</source>
        <translation>Anforderung: %1</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Keep the rows where this is true</source>
        <translation>Die Zeilen behalten, für die dies wahr ist</translation>
    </message>
    <message>
        <source>Mark the rows where this is not true</source>
        <translation>Die Zeilen kennzeichnen, für die dies nicht wahr ist</translation>
    </message>
</context>
<context>
    <name>pixtally::CompanionImport</name>
    <message>
        <source>The file is named after this image. Other images may have their own, as %1.</source>
        <translation>Die Datei ist nach diesem Bild benannt. Andere Bilder haben vielleicht ihre eigene, als %1.</translation>
    </message>
    <message>
        <source>Give each image its own</source>
        <translation>Jedem Bild seine eigene geben</translation>
    </message>
    <message>
        <source>Importing for each image</source>
        <translation>Import für jedes Bild</translation>
    </message>
    <message>
        <source>Images that got no regions: %1. The first: %2</source>
        <translation>Bilder, die keine Bereiche erhielten: %1. Das erste: %2</translation>
    </message>
</context>
<context>
    <name>pixtally::DeviceChoice</name>
    <message>
        <source>The work has moved to %1.</source>
        <translation>Die Arbeit geht auf %1 weiter.</translation>
    </message>
</context>
<context>
    <name>pixtally::DeviceFeature</name>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Gerät</translation>
    </message>
    <message>
        <source>No OpenCL device</source>
        <translation>Kein OpenCL-Gerät</translation>
    </message>
</context>
<context>
    <name>pixtally::Docks</name>
    <message>
        <source>Pan&amp;els</source>
        <translation>Panee&amp;le</translation>
    </message>
    <message>
        <source>Reset la&amp;yout</source>
        <translation>An&amp;ordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Put the panels back where they were at first</source>
        <translation>Die Paneele wieder wie am Anfang anordnen</translation>
    </message>
</context>
<context>
    <name>pixtally::Document</name>
    <message>
        <source>The edited mask now applies to every frame. Undo brings back the mask stack.</source>
        <translation>Die bearbeitete Maske gilt jetzt für jeden Frame. Rückgängig holt den Maskenstapel zurück.</translation>
    </message>
</context>
<context>
    <name>pixtally::DrawTool</name>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
</context>
<context>
    <name>pixtally::DumpDialog</name>
    <message>
        <source>Open %1 as raw data</source>
        <translation>%1 als Rohdaten öffnen</translation>
    </message>
    <message>
        <source>u is unsigned, s signed and f floating point; le is little-endian and be big-endian</source>
        <translation>u ist ohne Vorzeichen, s mit Vorzeichen und f Gleitkomma; le ist Little-Endian und be Big-Endian</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Bytes to skip</source>
        <translation>Bytes überspringen</translation>
    </message>
    <message>
        <source>Sizes that fit</source>
        <translation>Passende Größen</translation>
    </message>
    <message>
        <source>The file is too short for one frame. Bytes missing: %1</source>
        <translation>Die Datei ist zu kurz für einen Frame. Fehlende Bytes: %1</translation>
    </message>
    <message>
        <source>Bytes left over: %1. If they are a header, skip them.</source>
        <translation>Übrige Bytes: %1. Falls sie ein Header sind, überspringen Sie sie.</translation>
    </message>
    <message>
        <source>The file fits exactly. Frames: %1</source>
        <translation>Die Datei passt genau. Frames: %1</translation>
    </message>
</context>
<context>
    <name>pixtally::Exporter</name>
    <message>
        <source>&quot;%1&quot; was not written. Its ending must name the format: .%2</source>
        <translation>„%1“ wurde nicht geschrieben. Die Endung muss das Format nennen: .%2</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Copied. Paste it into a spreadsheet.</source>
        <translation>Kopiert. Fügen Sie es in eine Tabellenkalkulation ein.</translation>
    </message>
    <message>
        <source>Nothing was copied, as measuring did not finish.</source>
        <translation>Nichts wurde kopiert, da die Messung nicht zu Ende kam.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not written, as measuring did not finish.</source>
        <translation>„%1“ wurde nicht geschrieben, da die Messung nicht zu Ende kam.</translation>
    </message>
    <message>
        <source>all frames</source>
        <translation>alle Frames</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>Frame %1</translation>
    </message>
</context>
<context>
    <name>pixtally::FigureModel</name>
    <message>
        <source>Follows when the region rests</source>
        <translation>Folgt, sobald der Bereich ruht</translation>
    </message>
    <message>
        <source>An estimate from a coarser level. The exact figure follows.</source>
        <translation>Eine Schätzung aus einer gröberen Stufe. Der genaue Wert folgt.</translation>
    </message>
</context>
<context>
    <name>pixtally::FileBatch</name>
    <message>
        <source>Measuring files</source>
        <translation>Dateien werden gemessen</translation>
    </message>
    <message>
        <source>There are no images in &quot;%1&quot;. Choose another folder, or single files.</source>
        <translation>In „%1“ liegen keine Bilder. Wählen Sie einen anderen Ordner oder einzelne Dateien.</translation>
    </message>
    <message>
        <source>Measure them too</source>
        <translation>Auch diese messen</translation>
    </message>
    <message>
        <source>Images with other channels or another type than the first are left out.</source>
        <translation>Bilder mit anderen Kanälen oder einem anderen Typ als das erste bleiben unberücksichtigt.</translation>
    </message>
</context>
<context>
    <name>pixtally::FileDialogs</name>
    <message>
        <source>Images and projects</source>
        <translation>Bilder und Projekte</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Pixtally project</source>
        <translation>Pixtally-Projekt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already exists. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>ImageJ ROI set</source>
        <translation>ImageJ-ROI-Satz</translation>
    </message>
    <message>
        <source>GeoJSON for QuPath</source>
        <translation>GeoJSON für QuPath</translation>
    </message>
    <message>
        <source>DS9 regions</source>
        <translation>DS9-Bereiche</translation>
    </message>
    <message>
        <source>Regions of ImageJ, QuPath or DS9</source>
        <translation>Bereiche von ImageJ, QuPath oder DS9</translation>
    </message>
</context>
<context>
    <name>pixtally::FileFeature</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>Open an image or a project</source>
        <translation>Ein Bild oder ein Projekt öffnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Try Pixtally on a made-up micrograph</source>
        <translation>Pixtally an einer erfundenen Mikroskopaufnahme ausprobieren</translation>
    </message>
    <message>
        <source>Reloa&amp;d</source>
        <translation>Neu la&amp;den</translation>
    </message>
    <message>
        <source>Read the image&apos;s file again, keeping regions and settings</source>
        <translation>Die Bilddatei erneut lesen; Bereiche und Einstellungen bleiben</translation>
    </message>
    <message>
        <source>&amp;Next file</source>
        <translation>&amp;Nächste Datei</translation>
    </message>
    <message>
        <source>Open the next image in the folder, keeping regions and settings</source>
        <translation>Das nächste Bild im Ordner öffnen; Bereiche und Einstellungen bleiben</translation>
    </message>
    <message>
        <source>Pre&amp;vious file</source>
        <translation>&amp;Vorherige Datei</translation>
    </message>
    <message>
        <source>Open the previous image in the folder, keeping regions and settings</source>
        <translation>Das vorherige Bild im Ordner öffnen; Bereiche und Einstellungen bleiben</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save the regions and settings</source>
        <translation>Die Bereiche und Einstellungen speichern</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>Projekt speichern &amp;unter …</translation>
    </message>
    <message>
        <source>Save the regions and settings under another name</source>
        <translation>Die Bereiche und Einstellungen unter anderem Namen speichern</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Copy as co&amp;mmand</source>
        <translation>Als &amp;Befehl kopieren</translation>
    </message>
    <message>
        <source>Copy a command that prints the table shown</source>
        <translation>Einen Befehl kopieren, der die gezeigte Tabelle ausgibt</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>Der Befehl wurde kopiert.</translation>
    </message>
    <message>
        <source>&amp;Paste image</source>
        <translation>Bild &amp;einfügen</translation>
    </message>
    <message>
        <source>Open the image that is on the clipboard</source>
        <translation>Das Bild aus der Zwischenablage öffnen</translation>
    </message>
    <message>
        <source>There is no image on the clipboard. Copy one first.</source>
        <translation>In der Zwischenablage ist kein Bild. Kopieren Sie zuerst eines.</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open a Zarr folder, or a folder&apos;s images as the frames of one stack</source>
        <translation>Einen Zarr-Ordner öffnen, oder die Bilder eines Ordners als Frames eines Stapels</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Open files as a stac&amp;k…</source>
        <translation>Dateien als Stapel öffnen…</translation>
    </message>
    <message>
        <source>Open several files as the frames of one image</source>
        <translation>Mehrere Dateien als Frames eines Bildes öffnen</translation>
    </message>
    <message>
        <source>Open files as a stack</source>
        <translation>Dateien als Stapel öffnen</translation>
    </message>
    <message>
        <source>Open raw data…</source>
        <translation>Rohdaten öffnen…</translation>
    </message>
    <message>
        <source>Open a file that has no header, by giving its size and type</source>
        <translation>Eine Datei ohne Header öffnen, mit Angabe von Größe und Typ</translation>
    </message>
    <message>
        <source>Open raw data</source>
        <translation>Rohdaten öffnen</translation>
    </message>
    <message>
        <source>Open a sam&amp;ple</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Nuclei</source>
        <translation>&amp;Zellkerne</translation>
    </message>
    <message>
        <source>Made-up cells in three dyes: count the nuclei and measure them</source>
        <translation>Erfundene Zellen in drei Farbstoffen: die Kerne zählen und messen</translation>
    </message>
    <message>
        <source>Sensor &amp;flats</source>
        <translation>Sensor-&amp;Flats</translation>
    </message>
    <message>
        <source>Made-up flats and darks of a colour sensor: find its gain and its hot pixels</source>
        <translation>Erfundene Flats und Dunkelbilder eines Farbsensors: Verstärkung und Hotpixel bestimmen</translation>
    </message>
    <message>
        <source>&amp;Star field</source>
        <translation>&amp;Sternfeld</translation>
    </message>
    <message>
        <source>A made-up FITS image: measure the sky and the stars</source>
        <translation>Ein erfundenes FITS-Bild: Himmel und Sterne messen</translation>
    </message>
    <message>
        <source>&amp;Colour picture</source>
        <translation>Farb&amp;bild</translation>
    </message>
</context>
<context>
    <name>pixtally::FilterPresets</name>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Measure the stored values</source>
        <translation>Die gespeicherten Werte messen</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gauß</translation>
    </message>
    <message>
        <source>Smooth with a Gaussian</source>
        <translation>Mit einem Gauß-Filter glätten</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Box</translation>
    </message>
    <message>
        <source>Average over a square</source>
        <translation>Über ein Quadrat mitteln</translation>
    </message>
    <message>
        <source>Laplacian</source>
        <translation>Laplace</translation>
    </message>
    <message>
        <source>Its standard deviation measures sharpness</source>
        <translation>Seine Standardabweichung misst die Schärfe</translation>
    </message>
    <message>
        <source>Sobel X</source>
        <translation>Sobel X</translation>
    </message>
    <message>
        <source>The gradient from left to right</source>
        <translation>Der Gradient von links nach rechts</translation>
    </message>
    <message>
        <source>Sobel Y</source>
        <translation>Sobel Y</translation>
    </message>
    <message>
        <source>The gradient from top to bottom</source>
        <translation>Der Gradient von oben nach unten</translation>
    </message>
</context>
<context>
    <name>pixtally::FormulaDialog</name>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Formula</source>
        <translation>&amp;Formel</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Berechnung läuft …</translation>
    </message>
</context>
<context>
    <name>pixtally::FrameBar</name>
    <message>
        <source>Slice</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>%1, counted from 0. There are %2.</source>
        <translation>%1, ab 0 gezählt. Es gibt %2.</translation>
    </message>
</context>
<context>
    <name>pixtally::GatePanel</name>
    <message>
        <source>The column across the chart</source>
        <translation>Die Spalte auf der waagerechten Achse</translation>
    </message>
    <message>
        <source>The column up the chart</source>
        <translation>Die Spalte auf der senkrechten Achse</translation>
    </message>
    <message>
        <source>The column that colours the objects in the image</source>
        <translation>Die Spalte, nach der die Objekte im Bild gefärbt werden</translation>
    </message>
    <message>
        <source>Histogram of the objects</source>
        <translation>Histogramm der Objekte</translation>
    </message>
    <message>
        <source>Two columns of the objects</source>
        <translation>Zwei Spalten der Objekte</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>There are no objects.</source>
        <translation>Es gibt keine Objekte.</translation>
    </message>
    <message>
        <source>%1 of %2, %3 %</source>
        <translation>%1 von %2, %3 %</translation>
    </message>
    <message>
        <source>blue %1 … red %2</source>
        <translation>blau %1 … rot %2</translation>
    </message>
    <message>
        <source>Drag on the chart</source>
        <translation>Im Diagramm ziehen</translation>
    </message>
</context>
<context>
    <name>pixtally::HeaderView</name>
    <message>
        <source>Search the header</source>
        <translation>Header durchsuchen</translation>
    </message>
    <message>
        <source>Shows only the lines whose key or value holds this text</source>
        <translation>Zeigt nur die Zeilen, deren Schlüssel oder Wert diesen Text enthält</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>No line holds this text.</source>
        <translation>Keine Zeile enthält diesen Text.</translation>
    </message>
    <message>
        <source>… Search to see further lines.</source>
        <translation>… Suchen Sie, um weitere Zeilen zu sehen.</translation>
    </message>
</context>
<context>
    <name>pixtally::HelpDialogs</name>
    <message>
        <source>In the image</source>
        <translation>Im Bild</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Am Zeiger zoomen</translation>
    </message>
    <message>
        <source>Space + drag</source>
        <translation>Leertaste + Ziehen</translation>
    </message>
    <message>
        <source>Pan; so do the middle and right buttons, and Ctrl + arrow keys</source>
        <translation>Verschieben; ebenso mit der mittleren und rechten Taste und mit Strg + Pfeiltasten</translation>
    </message>
    <message>
        <source>While drawing: add to, or subtract from, the current region</source>
        <translation>Beim Zeichnen: zum aktuellen Bereich hinzufügen oder davon abziehen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the current shape; ten pixels with Shift; resize it with Alt</source>
        <translation>Die aktuelle Form bewegen; zehn Pixel mit Umschalt; Größe ändern mit Alt</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Take back the stroke or shape in progress</source>
        <translation>Den begonnenen Strich oder die begonnene Form zurücknehmen</translation>
    </message>
    <message>
        <source>In the chart</source>
        <translation>Im Diagramm</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Light up the pixels of these bars; a click clears them</source>
        <translation>Die Pixel dieser Balken hervorheben; ein Klick hebt das auf</translation>
    </message>
    <message>
        <source>Zoom along the values; a double click shows all</source>
        <translation>Entlang der Werte zoomen; ein Doppelklick zeigt alle</translation>
    </message>
    <message>
        <source>Zoom and pan along the values</source>
        <translation>Entlang der Werte zoomen und verschieben</translation>
    </message>
    <message>
        <source>Drag the handles below the axis to set the display contrast</source>
        <translation>Die Griffe unter der Achse ziehen, um den Anzeigekontrast zu setzen</translation>
    </message>
    <message>
        <source>Keyboard and mouse</source>
        <translation>Tastatur und Maus</translation>
    </message>
    <message>
        <source>About Pixtally</source>
        <translation>Über Pixtally</translation>
    </message>
    <message>
        <source>Live, exact image statistics.</source>
        <translation>Exakte Bildstatistik, live.</translation>
    </message>
    <message>
        <source>This program links Qt Charts, and so is under the GPL-3.0.</source>
        <translation>Dieses Programm bindet Qt Charts ein und steht deshalb unter der GPL-3.0.</translation>
    </message>
    <message>
        <source>Copy &amp;details</source>
        <translation>&amp;Details kopieren</translation>
    </message>
    <message>
        <source>Shift, Alt or Ctrl</source>
        <translation>Umschalt, Alt oder Strg</translation>
    </message>
</context>
<context>
    <name>pixtally::Highlighter</name>
    <message>
        <source>Finding pixels</source>
        <translation>Pixel werden gesucht</translation>
    </message>
    <message>
        <source>Make region</source>
        <translation>Bereich erzeugen</translation>
    </message>
    <message>
        <source>Values %1</source>
        <translation>Werte %1</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Gate</translation>
    </message>
</context>
<context>
    <name>pixtally::HistogramFeature</name>
    <message>
        <source>&amp;Chart</source>
        <translation>D&amp;iagramm</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>&amp;Bins and range</source>
        <translation>&amp;Klassen und Spanne</translation>
    </message>
    <message>
        <source>Type the bin count and the range</source>
        <translation>Klassenzahl und Spanne eingeben</translation>
    </message>
    <message>
        <source>&amp;Automatic bins and range</source>
        <translation>Klassen und Spanne &amp;automatisch</translation>
    </message>
    <message>
        <source>Let the image decide the bin count and the range</source>
        <translation>Klassenzahl und Spanne nach dem Bild richten</translation>
    </message>
    <message>
        <source>C&amp;hannels</source>
        <translation>Kanäl&amp;e</translation>
    </message>
    <message>
        <source>&amp;Logarithmic</source>
        <translation>&amp;Logarithmisch</translation>
    </message>
    <message>
        <source>Show counts on a logarithmic axis</source>
        <translation>Anzahlen auf logarithmischer Achse zeigen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>&amp;Normalised</source>
        <translation>&amp;Normiert</translation>
    </message>
    <message>
        <source>Show each bin as a share of its region</source>
        <translation>Jede Klasse als Anteil ihres Bereichs zeigen</translation>
    </message>
    <message>
        <source>&amp;Cumulative</source>
        <translation>K&amp;umuliert</translation>
    </message>
    <message>
        <source>Show the samples up to each bin</source>
        <translation>Die Werte bis zu jeder Klasse zeigen</translation>
    </message>
    <message>
        <source>&amp;Zoom in on the values</source>
        <translation>In die Werte &amp;zoomen</translation>
    </message>
    <message>
        <source>Zoom the chart; the wheel does so at the pointer</source>
        <translation>Das Diagramm vergrößern; das Mausrad tut das am Zeiger</translation>
    </message>
    <message>
        <source>Show all &amp;values</source>
        <translation>Alle &amp;Werte zeigen</translation>
    </message>
    <message>
        <source>Undo the chart&apos;s zoom, as a double click does</source>
        <translation>Den Zoom des Diagramms aufheben, wie mit einem Doppelklick</translation>
    </message>
    <message>
        <source>&amp;Pick values</source>
        <translation>Werte &amp;markieren</translation>
    </message>
    <message>
        <source>Type a range of values whose pixels light up</source>
        <translation>Eine Spanne von Werten eingeben, deren Pixel hervorgehoben werden</translation>
    </message>
    <message>
        <source>Pick above &amp;Otsu&apos;s threshold</source>
        <translation>Über der &amp;Otsu-Schwelle markieren</translation>
    </message>
    <message>
        <source>Light up the pixels above Otsu&apos;s threshold</source>
        <translation>Die Pixel über der Otsu-Schwelle hervorheben</translation>
    </message>
    <message>
        <source>Otsu</source>
        <translation>Otsu</translation>
    </message>
    <message>
        <source>Make a &amp;region of the pick</source>
        <translation>&amp;Bereich aus der Markierung erzeugen</translation>
    </message>
    <message>
        <source>Make a region of the lit pixels</source>
        <translation>Aus den hervorgehobenen Pixeln einen Bereich erzeugen</translation>
    </message>
    <message>
        <source>Use the pick as &amp;threshold</source>
        <translation>Markierung als &amp;Schwelle verwenden</translation>
    </message>
    <message>
        <source>Measure only pixels with these values, in every frame and file</source>
        <translation>Nur Pixel mit diesen Werten messen, in jedem Frame und jeder Datei</translation>
    </message>
    <message>
        <source>Use the pick as contra&amp;st</source>
        <translation>Markierung als Kon&amp;trast verwenden</translation>
    </message>
    <message>
        <source>Spread the display over the picked values</source>
        <translation>Die Anzeige auf die markierten Werte spreizen</translation>
    </message>
    <message>
        <source>Cl&amp;ear the pick</source>
        <translation>Markierung au&amp;fheben</translation>
    </message>
    <message>
        <source>Stop lighting up pixels</source>
        <translation>Keine Pixel mehr hervorheben</translation>
    </message>
    <message>
        <source>Copy &amp;histogram</source>
        <translation>&amp;Histogramm kopieren</translation>
    </message>
    <message>
        <source>Copy the bins and counts for a spreadsheet</source>
        <translation>Klassen und Anzahlen für eine Tabellenkalkulation kopieren</translation>
    </message>
    <message>
        <source>&amp;Export histogram…</source>
        <translation>&amp;Histogramm exportieren …</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export histogram</source>
        <translation>Histogramm exportieren</translation>
    </message>
    <message>
        <source>Range without outliers</source>
        <translation>Spanne ohne Ausreißer</translation>
    </message>
    <message>
        <source>Set the range from the 0.1th to the 99.9th percentile of the visible regions</source>
        <translation>Die Spanne vom 0,1. bis zum 99,9. Perzentil der sichtbaren Bereiche setzen</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Stutzen</translation>
    </message>
    <message>
        <source>Finer bins for the values in view</source>
        <translation>Feinere Klassen für die sichtbaren Werte</translation>
    </message>
    <message>
        <source>Make what the chart is zoomed to its range</source>
        <translation>Den gezoomten Ausschnitt des Diagramms zu seiner Spanne machen</translation>
    </message>
    <message>
        <source>Finer bins</source>
        <translation>Feiner</translation>
    </message>
    <message>
        <source>A chart for each channel</source>
        <translation>Ein Diagramm je Kanal</translation>
    </message>
    <message>
        <source>Give each channel its own bins, or let all share theirs</source>
        <translation>Jedem Kanal eigene Klassen geben oder allen dieselben</translation>
    </message>
    <message>
        <source>Pin the histogram</source>
        <translation>Histogramm anheften</translation>
    </message>
    <message>
        <source>Keep this histogram in the chart, to compare it with another image or frame</source>
        <translation>Dieses Histogramm im Diagramm behalten, um es mit einem anderen Bild oder Frame zu vergleichen</translation>
    </message>
    <message>
        <source>Remove the pinned histograms</source>
        <translation>Angeheftete Histogramme entfernen</translation>
    </message>
    <message>
        <source>Take the pinned histograms out of the chart</source>
        <translation>Die angehefteten Histogramme aus dem Diagramm nehmen</translation>
    </message>
    <message>
        <source>Write the histogram as CSV, JSON, PNG, SVG or PDF</source>
        <translation>Das Histogramm als CSV, JSON, PNG, SVG oder PDF schreiben</translation>
    </message>
    <message>
        <source>The table holds the histograms of this image. Those of the groups are exported as PNG, SVG or PDF.</source>
        <translation>Die Tabelle enthält die Histogramme dieses Bildes. Die der Gruppen lassen sich als PNG, SVG oder PDF exportieren.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
</context>
<context>
    <name>pixtally::HistogramPanel</name>
    <message>
        <source>There are no pixels to measure.</source>
        <translation>Es gibt keine Pixel zu messen.</translation>
    </message>
    <message>
        <source>All values are outside the range. Clear it to see them.</source>
        <translation>Alle Werte liegen außerhalb der Spanne. Leeren Sie diese, um sie zu sehen.</translation>
    </message>
</context>
<context>
    <name>pixtally::HistogramPins</name>
    <message>
        <source>Measuring the pinned histogram</source>
        <translation>Angeheftetes Histogramm wird gemessen</translation>
    </message>
</context>
<context>
    <name>pixtally::HistogramPlot</name>
    <message>
        <source>%1: n = %2, mean %3, SD %4</source>
        <translation>%1: n = %2; Mittel %3; SD %4</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>Anteil (%)</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Cumulative share (%)</source>
        <translation>Kumulierter Anteil (%)</translation>
    </message>
    <message>
        <source>Cumulative count</source>
        <translation>Kumulierte Anzahl</translation>
    </message>
    <message>
        <source>Pixel value</source>
        <translation>Pixelwert</translation>
    </message>
    <message>
        <source>Pixel value of %1</source>
        <translation>Pixelwert von %1</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Keine Gruppe</translation>
    </message>
</context>
<context>
    <name>pixtally::HistogramView</name>
    <message>
        <source>Histogram chart</source>
        <translation>Histogrammdiagramm</translation>
    </message>
    <message>
        <source>Drag to set the display contrast. No number changes.</source>
        <translation>Ziehen setzt den Anzeigekontrast. Keine Zahl ändert sich.</translation>
    </message>
</context>
<context>
    <name>pixtally::ImageCommands</name>
    <message>
        <source>The project&apos;s images</source>
        <translation>Die Bilder des Projekts</translation>
    </message>
    <message>
        <source>&amp;Show them</source>
        <translation>&amp;Anzeigen</translation>
    </message>
    <message>
        <source>List the project&apos;s images, with their groups</source>
        <translation>Die Bilder des Projekts mit ihren Gruppen auflisten</translation>
    </message>
    <message>
        <source>&amp;Add images…</source>
        <translation>Bilder &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add files to the project</source>
        <translation>Dem Projekt Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Add images</source>
        <translation>Bilder hinzufügen</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add the images of a folder to the project</source>
        <translation>Dem Projekt die Bilder eines Ordners hinzufügen</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove from the project</source>
        <translation>Aus dem Projekt &amp;entfernen</translation>
    </message>
    <message>
        <source>Take the selected images and their own regions out of the project; the files stay</source>
        <translation>Die gewählten Bilder und ihre eigenen Bereiche aus dem Projekt nehmen; die Dateien bleiben</translation>
    </message>
    <message>
        <source>F&amp;ind the image again…</source>
        <translation>Bild wieder&amp;finden…</translation>
    </message>
    <message>
        <source>Say where a missing image is now. Others from its folder are looked for there too</source>
        <translation>Angeben, wo ein fehlendes Bild jetzt liegt. Andere aus seinem Ordner werden auch dort gesucht</translation>
    </message>
    <message>
        <source>Give a &amp;group…</source>
        <translation>&amp;Gruppe vergeben…</translation>
    </message>
    <message>
        <source>Type the group of the selected images</source>
        <translation>Die Gruppe der gewählten Bilder eingeben</translation>
    </message>
    <message>
        <source>Groups from the f&amp;olders</source>
        <translation>Gruppen aus den O&amp;rdnern</translation>
    </message>
    <message>
        <source>Make each image&apos;s folder its group</source>
        <translation>Den Ordner jedes Bildes zu seiner Gruppe machen</translation>
    </message>
    <message>
        <source>Groups from the &amp;names…</source>
        <translation>Gruppen aus den &amp;Namen…</translation>
    </message>
    <message>
        <source>Make a part of each image&apos;s name its group</source>
        <translation>Einen Teil des Namens jedes Bildes zu seiner Gruppe machen</translation>
    </message>
    <message>
        <source>No grou&amp;ps</source>
        <translation>&amp;Keine Gruppen</translation>
    </message>
    <message>
        <source>Remove all groups</source>
        <translation>Alle Gruppen entfernen</translation>
    </message>
    <message>
        <source>&amp;Measure all</source>
        <translation>Alle &amp;messen</translation>
    </message>
    <message>
        <source>Measure each of the project&apos;s images with its own regions</source>
        <translation>Jedes Bild des Projekts mit seinen eigenen Bereichen messen</translation>
    </message>
    <message>
        <source>&amp;Compare the groups&apos; histograms</source>
        <translation>Histogramme der Gruppen &amp;vergleichen</translation>
    </message>
    <message>
        <source>Pin a histogram for each group, of all its regions but the backgrounds</source>
        <translation>Für jede Gruppe ein Histogramm anheften, aus allen ihren Bereichen außer den Hintergründen</translation>
    </message>
    <message>
        <source>The open image stays in the project. Open another one first.</source>
        <translation>Das geöffnete Bild bleibt im Projekt. Öffnen Sie zuerst ein anderes.</translation>
    </message>
    <message>
        <source>Remove images</source>
        <translation>Bilder entfernen</translation>
    </message>
    <message>
        <source>No image is missing.</source>
        <translation>Es fehlt kein Bild.</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Find images</source>
        <translation>Bilder finden</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>The group of the selected images:</source>
        <translation>Die Gruppe der gewählten Bilder:</translation>
    </message>
    <message>
        <source>Up to the first _, - or space</source>
        <translation>Bis zum ersten _, - oder Leerzeichen</translation>
    </message>
    <message>
        <source>After the last _, - or space</source>
        <translation>Nach dem letzten _, - oder Leerzeichen</translation>
    </message>
    <message>
        <source>Without the number at the end</source>
        <translation>Ohne die Zahl am Ende</translation>
    </message>
    <message>
        <source>Choose the part of the name, or type a regular expression:</source>
        <translation>Wählen Sie den Teil des Namens oder geben Sie einen regulären Ausdruck ein:</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no regular expression: %2</source>
        <translation>„%1“ ist kein regulärer Ausdruck: %2</translation>
    </message>
    <message>
        <source>Found %1</source>
        <translation>%1 gefunden</translation>
    </message>
</context>
<context>
    <name>pixtally::ImageFeature</name>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>pixtally::ImageList</name>
    <message>
        <source>The project&apos;s images</source>
        <translation>Die Bilder des Projekts</translation>
    </message>
</context>
<context>
    <name>pixtally::ImageListModel</name>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Own regions</source>
        <translation>Eigene Bereiche</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (fehlt)</translation>
    </message>
</context>
<context>
    <name>pixtally::ImageLoader</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Loading frame %1</source>
        <translation>Frame %1 wird geladen</translation>
    </message>
    <message>
        <source>Working out the formula</source>
        <translation>Die Formel wird berechnet</translation>
    </message>
</context>
<context>
    <name>pixtally::ImagePanel</name>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Bit depth</source>
        <translation>Bittiefe</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Pixelgröße</translation>
    </message>
    <message>
        <source>Nodata</source>
        <translation>Fehlwert</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Type a size such as %1 or %2, or &quot;none&quot;. Empty uses the file&apos;s.</source>
        <translation>Geben Sie eine Größe wie %1 oder %2 ein, oder „keine“. Leer gilt die der Datei.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Which of the file&apos;s images is open</source>
        <translation>Welches Bild der Datei geöffnet ist</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>The stored resolution that is measured. A coarser one is quicker, and gives other figures.</source>
        <translation>Die gespeicherte Auflösung, die gemessen wird. Eine gröbere ist schneller und ergibt andere Werte.</translation>
    </message>
    <message>
        <source>All, as frames</source>
        <translation>Alle, als Frames</translation>
    </message>
    <message>
        <source>0 (full resolution)</source>
        <translation>0 (volle Auflösung)</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Tisch</translation>
    </message>
</context>
<context>
    <name>pixtally::ImportChoices</name>
    <message>
        <source>Imported on the stored grid</source>
        <translation>Import im gespeicherten Raster</translation>
    </message>
    <message>
        <source>Imported as the image is seen</source>
        <translation>Import wie das Bild erscheint</translation>
    </message>
    <message>
        <source>Where imported regions lie on an image that viewers turn or flip</source>
        <translation>Wo importierte Bereiche auf einem Bild liegen, das Betrachter drehen oder spiegeln</translation>
    </message>
    <message>
        <source>ROIs on every frame</source>
        <translation>ROIs auf jedem Frame</translation>
    </message>
    <message>
        <source>ROIs on their own frames</source>
        <translation>ROIs auf ihren eigenen Frames</translation>
    </message>
    <message>
        <source>Where an imported ROI that has a position in the stack is measured</source>
        <translation>Wo eine importierte ROI gemessen wird, die eine Position im Stapel hat</translation>
    </message>
</context>
<context>
    <name>pixtally::Measurer</name>
    <message>
        <source>Measuring</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Measuring… %1 %</source>
        <translation>Messung läuft … %1 %</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft …</translation>
    </message>
    <message>
        <source>≈ is an estimate from a coarser level.</source>
        <translation>≈ ist eine Schätzung aus einer gröberen Stufe.</translation>
    </message>
    <message>
        <source>Measuring was cancelled.</source>
        <translation>Das Messen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>No region belongs to this frame.</source>
        <translation>Kein Bereich gehört zu diesem Frame.</translation>
    </message>
    <message>
        <source>Finding objects</source>
        <translation>Objekte werden gesucht</translation>
    </message>
</context>
<context>
    <name>pixtally::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Show or hide this panel</source>
        <translation>Dieses Paneel ein- oder ausblenden</translation>
    </message>
</context>
<context>
    <name>pixtally::NoticeBanners</name>
    <message>
        <source>Apply it</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Keep stored values</source>
        <translation>Gespeicherte Werte behalten</translation>
    </message>
    <message>
        <source>As seen</source>
        <translation>Wie gesehen</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>Wie gespeichert</translation>
    </message>
    <message>
        <source>Own frames only</source>
        <translation>Nur eigene Frames</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>Jeder Frame</translation>
    </message>
    <message>
        <source>Use the file&apos;s pattern</source>
        <translation>Muster der Datei verwenden</translation>
    </message>
    <message>
        <source>No pixel size</source>
        <translation>Keine Pixelgröße</translation>
    </message>
</context>
<context>
    <name>pixtally::NumberField</name>
    <message>
        <source>Type a number, such as %1, with no mark between thousands.</source>
        <translation>Geben Sie eine Zahl wie %1 ein, ohne Tausendertrennzeichen.</translation>
    </message>
</context>
<context>
    <name>pixtally::ObjectColumnMenu</name>
    <message>
        <source>Use the names of the exported columns, as in major / minor. Those of a channel begin with its name, as GFP_mean does.</source>
        <translation>Verwenden Sie die Namen der exportierten Spalten, etwa major / minor. Die eines Kanals beginnen mit seinem Namen, wie GFP_mean.</translation>
    </message>
</context>
<context>
    <name>pixtally::ObjectFeature</name>
    <message>
        <source>&amp;Objects</source>
        <translation>&amp;Objekte</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Gate</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>&amp;Find objects</source>
        <translation>Objekte &amp;finden</translation>
    </message>
    <message>
        <source>Count and measure the separate patches of the picked values; without a pick, of those above Otsu&apos;s threshold</source>
        <translation>Die einzelnen Flecken der gewählten Werte zählen und messen; ohne Auswahl die über Otsus Schwelle</translation>
    </message>
    <message>
        <source>&amp;Import label image…</source>
        <translation>Labelbild &amp;importieren …</translation>
    </message>
    <message>
        <source>Take each value of a label image as an object</source>
        <translation>Jeden Wert eines Labelbilds als Objekt nehmen</translation>
    </message>
    <message>
        <source>Import label image</source>
        <translation>Labelbild importieren</translation>
    </message>
    <message>
        <source>Regions as objects</source>
        <translation>Bereiche als Objekte</translation>
    </message>
    <message>
        <source>Measure the shape of each region</source>
        <translation>Die Form jedes Bereichs messen</translation>
    </message>
    <message>
        <source>&amp;Split, fill, grow, rings…</source>
        <translation>&amp;Trennen, füllen, erweitern, Ringe …</translation>
    </message>
    <message>
        <source>Choose how objects are found: holes, splitting, growing and a local background</source>
        <translation>Wählen, wie Objekte gefunden werden: Löcher, Trennen, Erweitern und ein lokaler Hintergrund</translation>
    </message>
    <message>
        <source>Close the objects</source>
        <translation>Objekte schließen</translation>
    </message>
    <message>
        <source>Stop finding objects</source>
        <translation>Keine Objekte mehr suchen</translation>
    </message>
    <message>
        <source>&amp;Drop the object</source>
        <translation>Objekt &amp;verwerfen</translation>
    </message>
    <message>
        <source>Leave the selected object out; Undo brings it back</source>
        <translation>Das ausgewählte Objekt weglassen; Rückgängig holt es zurück</translation>
    </message>
    <message>
        <source>Restore dropped objects</source>
        <translation>Verworfene Objekte zurückholen</translation>
    </message>
    <message>
        <source>Bring back all objects that were dropped</source>
        <translation>Alle verworfenen Objekte zurückholen</translation>
    </message>
    <message>
        <source>Make a &amp;region of the object</source>
        <translation>&amp;Bereich aus dem Objekt machen</translation>
    </message>
    <message>
        <source>Make a region of the selected object</source>
        <translation>Einen Bereich aus dem ausgewählten Objekt machen</translation>
    </message>
    <message>
        <source>&amp;Gate on a chart</source>
        <translation>&amp;Gate im Diagramm</translation>
    </message>
    <message>
        <source>Chart the objects&apos; columns, and choose objects by dragging there</source>
        <translation>Die Spalten der Objekte auftragen und dort durch Ziehen Objekte wählen</translation>
    </message>
    <message>
        <source>&amp;Keep only the lit objects</source>
        <translation>&amp;Nur die hervorgehobenen Objekte behalten</translation>
    </message>
    <message>
        <source>Keep only the objects in the gate, here and in other frames and files</source>
        <translation>Nur die Objekte im Gate behalten, hier und in anderen Frames und Dateien</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Keep &amp;all objects again</source>
        <translation>Wieder &amp;alle Objekte behalten</translation>
    </message>
    <message>
        <source>Remove the gates that were kept</source>
        <translation>Die behaltenen Gates entfernen</translation>
    </message>
    <message>
        <source>All again</source>
        <translation>Wieder alle</translation>
    </message>
    <message>
        <source>Make regions of the lit objects</source>
        <translation>Bereiche aus den hervorgehobenen Objekten machen</translation>
    </message>
    <message>
        <source>Make a region of each object in the gate; without a gate, of every object</source>
        <translation>Aus jedem Objekt im Gate einen Bereich machen; ohne Gate aus jedem Objekt</translation>
    </message>
    <message>
        <source>Clear the gate</source>
        <translation>Gate aufheben</translation>
    </message>
    <message>
        <source>Stop lighting up objects</source>
        <translation>Keine Objekte mehr hervorheben</translation>
    </message>
    <message>
        <source>Chart without outliers</source>
        <translation>Diagramm ohne Ausreißer</translation>
    </message>
    <message>
        <source>Leave the lowest and the highest percent off the axes</source>
        <translation>Das unterste und das oberste Prozent von den Achsen nehmen</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Stutzen</translation>
    </message>
    <message>
        <source>Chart as density</source>
        <translation>Diagramm als Dichte</translation>
    </message>
    <message>
        <source>Show two columns as a density, as is always done for many objects</source>
        <translation>Zwei Spalten als Dichte zeigen, wie es bei vielen Objekten immer geschieht</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>&amp;Zusammenfassung</translation>
    </message>
    <message>
        <source>Show the count, the count per area and the means of each region</source>
        <translation>Die Anzahl, die Anzahl je Fläche und die Mittel jedes Bereichs zeigen</translation>
    </message>
    <message>
        <source>&amp;Export the table…</source>
        <translation>Tabelle &amp;exportieren …</translation>
    </message>
    <message>
        <source>Write the objects, or their summary if that is shown, as CSV or JSON</source>
        <translation>Die Objekte, oder ihre Zusammenfassung, wenn sie gezeigt wird, als CSV oder JSON schreiben</translation>
    </message>
    <message>
        <source>Export objects</source>
        <translation>Objekte exportieren</translation>
    </message>
    <message>
        <source>Export as &amp;label image…</source>
        <translation>Als &amp;Labelbild exportieren …</translation>
    </message>
    <message>
        <source>Write the objects as one image, each with its number</source>
        <translation>Die Objekte als ein Bild schreiben, jedes mit seiner Nummer</translation>
    </message>
    <message>
        <source>Export label image</source>
        <translation>Labelbild exportieren</translation>
    </message>
</context>
<context>
    <name>pixtally::ObjectFinder</name>
    <message>
        <source>Importing %1</source>
        <translation>%1 wird importiert</translation>
    </message>
    <message>
        <source>Drop object</source>
        <translation>Objekt verwerfen</translation>
    </message>
    <message>
        <source>Restore objects</source>
        <translation>Objekte zurückholen</translation>
    </message>
    <message>
        <source>At most %1 objects can become regions at once. Draw a gate around fewer.</source>
        <translation>Höchstens %1 Objekte können auf einmal zu Bereichen werden. Ziehen Sie ein Gate um weniger.</translation>
    </message>
    <message>
        <source>Make region</source>
        <translation>Bereich erzeugen</translation>
    </message>
    <message>
        <source>Keep objects</source>
        <translation>Objekte behalten</translation>
    </message>
</context>
<context>
    <name>pixtally::ObjectPanel</name>
    <message>
        <source>The fewest pixels that an object has</source>
        <translation>Die wenigsten Pixel, die ein Objekt hat</translation>
    </message>
    <message>
        <source>The most pixels that an object has</source>
        <translation>Die meisten Pixel, die ein Objekt hat</translation>
    </message>
    <message>
        <source>Objects table</source>
        <translation>Objekttabelle</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Drag across the histogram and choose &quot;Find objects&quot;, or import a label image.</source>
        <translation>Ziehen Sie über das Histogramm und wählen Sie „Objekte finden“, oder importieren Sie ein Labelbild.</translation>
    </message>
    <message>
        <source>Objects: %1 of %2</source>
        <translation>Objekte: %1 von %2</translation>
    </message>
    <message>
        <source>Objects: %1</source>
        <translation>Objekte: %1</translation>
    </message>
    <message>
        <source>Kept where %1</source>
        <translation>Behalten, wo %1</translation>
    </message>
</context>
<context>
    <name>pixtally::Opener</name>
    <message>
        <source>Preparing the image</source>
        <translation>Das Bild wird vorbereitet</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Keep the regions</source>
        <translation>Bereiche behalten</translation>
    </message>
    <message>
        <source>%1 is missing, so another image of the project is shown. It keeps its regions, and the Files panel can find it again.</source>
        <translation>%1 fehlt, daher wird ein anderes Bild des Projekts gezeigt. Es behält seine Bereiche und lässt sich unter „Dateien“ wiederfinden.</translation>
    </message>
</context>
<context>
    <name>pixtally::OverviewMap</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>The whole image. Click or drag to move the view.</source>
        <translation>Das ganze Bild. Klicken oder ziehen Sie, um den Ausschnitt zu verschieben.</translation>
    </message>
</context>
<context>
    <name>pixtally::PairFeature</name>
    <message>
        <source>Pair of channels</source>
        <translation>Kanalpaar</translation>
    </message>
    <message>
        <source>&amp;Joint histogram</source>
        <translation>2D-&amp;Histogramm</translation>
    </message>
    <message>
        <source>Plot one channel against another, with Pearson&apos;s and Manders&apos; coefficients</source>
        <translation>Einen Kanal gegen einen anderen auftragen, mit Pearson- und Manders-Koeffizienten</translation>
    </message>
    <message>
        <source>&amp;Otsu&apos;s thresholds</source>
        <translation>&amp;Otsu-Schwellen</translation>
    </message>
    <message>
        <source>Find the thresholds for Manders&apos; coefficients by Otsu&apos;s method</source>
        <translation>Die Schwellen für die Manders-Koeffizienten nach Otsu bestimmen</translation>
    </message>
    <message>
        <source>Otsu</source>
        <translation>Otsu</translation>
    </message>
    <message>
        <source>&amp;Copy the figures</source>
        <translation>Kennzahlen &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy the pair&apos;s figures of all regions for a spreadsheet</source>
        <translation>Die Kennzahlen des Paars in allen Bereichen für eine Tabellenkalkulation kopieren</translation>
    </message>
    <message>
        <source>Export the &amp;figures…</source>
        <translation>Kenn&amp;zahlen exportieren …</translation>
    </message>
    <message>
        <source>Write the pair&apos;s figures of all regions as CSV or JSON</source>
        <translation>Die Kennzahlen des Paars in allen Bereichen als CSV oder JSON schreiben</translation>
    </message>
    <message>
        <source>Export the pair&apos;s figures</source>
        <translation>Kennzahlen des Paars exportieren</translation>
    </message>
    <message>
        <source>&amp;Export the joint histogram…</source>
        <translation>2D-Histogramm &amp;exportieren …</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export the joint histogram</source>
        <translation>2D-Histogramm exportieren</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Write the joint histogram as CSV, JSON, PNG, SVG or PDF</source>
        <translation>Das 2D-Histogramm als CSV, JSON, PNG, SVG oder PDF schreiben</translation>
    </message>
</context>
<context>
    <name>pixtally::PairPanel</name>
    <message>
        <source>Joint histogram</source>
        <translation>2D-Histogramm</translation>
    </message>
    <message>
        <source>Channel A, across the chart</source>
        <translation>Kanal A, waagerecht im Diagramm</translation>
    </message>
    <message>
        <source>Channel B, up the chart</source>
        <translation>Kanal B, senkrecht im Diagramm</translation>
    </message>
    <message>
        <source>The threshold for Manders&apos; coefficients: values above it count as present</source>
        <translation>Die Schwelle für die Manders-Koeffizienten: Werte darüber gelten als vorhanden</translation>
    </message>
    <message>
        <source>A pair needs two channels. Add one in the Channels panel, such as the next frame or another image.</source>
        <translation>Ein Paar braucht zwei Kanäle. Fügen Sie im Paneel „Kanäle“ einen hinzu, etwa den nächsten Frame oder ein anderes Bild.</translation>
    </message>
    <message>
        <source>There are no pixels to measure.</source>
        <translation>Es gibt keine Pixel zu messen.</translation>
    </message>
    <message>
        <source>Draw on the plot to light up pixels</source>
        <translation>Im Diagramm zeichnen, um Pixel hervorzuheben</translation>
    </message>
</context>
<context>
    <name>pixtally::PickBar</name>
    <message>
        <source>Lowest value to light up</source>
        <translation>Kleinster hervorzuhebender Wert</translation>
    </message>
    <message>
        <source>Highest value to light up</source>
        <translation>Größter hervorzuhebender Wert</translation>
    </message>
    <message>
        <source>Drag across the bars</source>
        <translation>Über die Balken ziehen</translation>
    </message>
    <message>
        <source>%1 px, %2 %</source>
        <translation>%1 px; %2 %</translation>
    </message>
    <message>
        <source>The channel whose values are picked</source>
        <translation>Der Kanal, dessen Werte markiert werden</translation>
    </message>
    <message>
        <source>Of the %1 pixels in all visible regions</source>
        <translation>Von den %1 Pixeln in allen sichtbaren Bereichen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Zoom in for a preview</source>
        <translation>Für eine Vorschau vergrößern</translation>
    </message>
</context>
<context>
    <name>pixtally::PictureDialog</name>
    <message>
        <source>Export picture</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>The whole image</source>
        <translation>Das ganze Bild</translation>
    </message>
    <message>
        <source>What is in view</source>
        <translation>Was zu sehen ist</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>By scale</source>
        <translation>Nach Maßstab</translation>
    </message>
    <message>
        <source>By width</source>
        <translation>Nach Breite</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Outlines of the regions</source>
        <translation>Umrisse der Bereiche</translation>
    </message>
    <message>
        <source>Names of the regions</source>
        <translation>Namen der Bereiche</translation>
    </message>
    <message>
        <source>Colour bar</source>
        <translation>Farbskala</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>Maßstabsbalken</translation>
    </message>
    <message>
        <source>Scale bar (needs a pixel size)</source>
        <translation>Maßstabsbalken (braucht eine Pixelgröße)</translation>
    </message>
    <message>
        <source>Bar length</source>
        <translation>Balkenlänge</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren …</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Type a length with its unit, such as 20 um.</source>
        <translation>Geben Sie eine Länge mit Einheit ein, etwa 20 um.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, %3 × %4 mm</source>
        <translation>%1 × %2 Pixel, %3 × %4 mm</translation>
    </message>
    <message>
        <source>, and more height for title and colour bars</source>
        <translation>, und mehr Höhe für Titel und Farbskalen</translation>
    </message>
</context>
<context>
    <name>pixtally::PictureExport</name>
    <message>
        <source>Copied the picture.</source>
        <translation>Die Abbildung wurde kopiert.</translation>
    </message>
</context>
<context>
    <name>pixtally::PictureFeature</name>
    <message>
        <source>Export picture…</source>
        <translation>Abbildung exportieren …</translation>
    </message>
    <message>
        <source>Write or copy the image as it is shown, with outlines, a scale bar and a colour bar</source>
        <translation>Das Bild schreiben oder kopieren, wie es gezeigt wird, mit Umrissen, Maßstabsbalken und Farbskala</translation>
    </message>
    <message>
        <source>Copy the view</source>
        <translation>Ansicht kopieren</translation>
    </message>
    <message>
        <source>Copy what is in view as a picture</source>
        <translation>Was zu sehen ist, als Abbildung kopieren</translation>
    </message>
</context>
<context>
    <name>pixtally::PictureFeed</name>
    <message>
        <source>Reading the overview</source>
        <translation>Übersicht wird gelesen</translation>
    </message>
</context>
<context>
    <name>pixtally::Plot</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>pixtally::PlotControls</name>
    <message>
        <source>What is plotted</source>
        <translation>Was aufgetragen wird</translation>
    </message>
    <message>
        <source>The line&apos;s ends as x, y, x, y, or the centre as x, y</source>
        <translation>Die Enden der Linie als x, y, x, y, oder die Mitte als x, y</translation>
    </message>
    <message>
        <source>The line&apos;s width in pixels</source>
        <translation>Die Breite der Linie in Pixeln</translation>
    </message>
    <message>
        <source>The column up the plot</source>
        <translation>Die Spalte auf der senkrechten Achse</translation>
    </message>
    <message>
        <source>The column across the plot</source>
        <translation>Die Spalte auf der waagerechten Achse</translation>
    </message>
    <message>
        <source>The channel to plot</source>
        <translation>Der aufzutragende Kanal</translation>
    </message>
    <message>
        <source>The column that is drawn as an error band</source>
        <translation>Die Spalte, die als Fehlerband gezeichnet wird</translation>
    </message>
    <message>
        <source>The curve that is fitted by least squares</source>
        <translation>Die Kurve, die nach kleinsten Quadraten gefittet wird</translation>
    </message>
    <message>
        <source>Divide each series by the mean of so many first points</source>
        <translation>Jede Reihe durch das Mittel so vieler erster Punkte teilen</translation>
    </message>
    <message>
        <source>The lowest x of the fitted points</source>
        <translation>Das kleinste x der gefitteten Punkte</translation>
    </message>
    <message>
        <source>The highest x of the fitted points</source>
        <translation>Das größte x der gefitteten Punkte</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>The usual graphs</source>
        <translation>Die üblichen Graphen</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Type %1 numbers with decimal points, and commas between them.</source>
        <translation>Geben Sie %1 Zahlen mit Dezimalpunkt ein, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Type a whole number from 1 up.</source>
        <translation>Geben Sie eine ganze Zahl ab 1 ein.</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>Kein Fit</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gauß</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentiell</translation>
    </message>
    <message>
        <source>Along a line</source>
        <translation>Entlang einer Linie</translation>
    </message>
    <message>
        <source>Along x, a point for each column</source>
        <translation>Entlang x, ein Punkt je Spalte</translation>
    </message>
    <message>
        <source>Along y, a point for each row</source>
        <translation>Entlang y, ein Punkt je Zeile</translation>
    </message>
    <message>
        <source>By radius</source>
        <translation>Nach Radius</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Alle Frames</translation>
    </message>
    <message>
        <source>The slices at this time</source>
        <translation>Die Schichten zu dieser Zeit</translation>
    </message>
    <message>
        <source>The times of this slice</source>
        <translation>Die Zeiten dieser Schicht</translation>
    </message>
    <message>
        <source>The regions</source>
        <translation>Die Bereiche</translation>
    </message>
    <message>
        <source>The objects</source>
        <translation>Die Objekte</translation>
    </message>
    <message>
        <source>No band</source>
        <translation>Kein Band</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>What tells the series apart</source>
        <translation>Was die Reihen unterscheidet</translation>
    </message>
    <message>
        <source>The measured files</source>
        <translation>Die gemessenen Dateien</translation>
    </message>
    <message>
        <source>The objects of those files</source>
        <translation>Die Objekte dieser Dateien</translation>
    </message>
    <message>
        <source>By region</source>
        <translation>Nach Bereich</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>Nach Datei</translation>
    </message>
    <message>
        <source>As one</source>
        <translation>Als eine</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>Nach Gruppe</translation>
    </message>
</context>
<context>
    <name>pixtally::PlotFeature</name>
    <message>
        <source>&amp;Plot</source>
        <translation>&amp;Plot</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Plot</translation>
    </message>
    <message>
        <source>&amp;Show the plot</source>
        <translation>Plot &amp;zeigen</translation>
    </message>
    <message>
        <source>Plot a profile, or any column of a table against another</source>
        <translation>Ein Profil auftragen, oder eine Spalte einer Tabelle gegen eine andere</translation>
    </message>
    <message>
        <source>Plot the &amp;frames</source>
        <translation>&amp;Frames auftragen</translation>
    </message>
    <message>
        <source>Plot a figure against the time, the position or the frame</source>
        <translation>Eine Kennzahl gegen die Zeit, die Position oder den Frame auftragen</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Set the s&amp;cale from the line…</source>
        <translation>&amp;Maßstab aus der Linie setzen …</translation>
    </message>
    <message>
        <source>Type the known length of the line to set the pixel size</source>
        <translation>Die bekannte Länge der Linie eingeben, um die Pixelgröße zu setzen</translation>
    </message>
    <message>
        <source>Set scale…</source>
        <translation>Maßstab …</translation>
    </message>
    <message>
        <source>Logarithmic &amp;x</source>
        <translation>&amp;x logarithmisch</translation>
    </message>
    <message>
        <source>Logarithmic &amp;y</source>
        <translation>&amp;y logarithmisch</translation>
    </message>
    <message>
        <source>Make this axis logarithmic, which leaves out points at or below 0</source>
        <translation>Diese Achse logarithmisch machen, wobei Punkte bei oder unter 0 wegfallen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>&amp;Pin the curves</source>
        <translation>Kurven &amp;anheften</translation>
    </message>
    <message>
        <source>Keep these curves in the plot, to compare them with another image or line</source>
        <translation>Diese Kurven im Plot behalten, um sie mit einem anderen Bild oder einer anderen Linie zu vergleichen</translation>
    </message>
    <message>
        <source>&amp;Remove the pinned curves</source>
        <translation>Angeheftete Kurven e&amp;ntfernen</translation>
    </message>
    <message>
        <source>Take the pinned curves out of the plot</source>
        <translation>Die angehefteten Kurven aus dem Plot nehmen</translation>
    </message>
    <message>
        <source>&amp;Time course (F/F0)</source>
        <translation>&amp;Zeitverlauf (F/F0)</translation>
    </message>
    <message>
        <source>Each region&apos;s mean over time, divided by that of the first frames</source>
        <translation>Das Mittel jedes Bereichs über die Zeit, geteilt durch das der ersten Frames</translation>
    </message>
    <message>
        <source>&amp;Spectrum</source>
        <translation>&amp;Spektrum</translation>
    </message>
    <message>
        <source>Each region&apos;s mean along the spectral axis; in a single frame, along x</source>
        <translation>Das Mittel jedes Bereichs entlang der Spektralachse; in einem einzelnen Frame entlang x</translation>
    </message>
    <message>
        <source>&amp;Width at half height</source>
        <translation>&amp;Halbwertsbreite</translation>
    </message>
    <message>
        <source>Fit a Gaussian to the profile</source>
        <translation>Eine Gaußkurve an das Profil fitten</translation>
    </message>
    <message>
        <source>Camera &amp;gain</source>
        <translation>&amp;Kameraverstärkung</translation>
    </message>
    <message>
        <source>Variance against mean, from a stack of flats in equal pairs. 1/slope is in electrons per count</source>
        <translation>Varianz gegen Mittel, aus einem Stapel von Flats in gleichen Paaren. 1/slope ist in Elektronen je Zählwert</translation>
    </message>
    <message>
        <source>Copy the p&amp;oints</source>
        <translation>&amp;Punkte kopieren</translation>
    </message>
    <message>
        <source>Copy the plotted points, with fit and residual, for a spreadsheet</source>
        <translation>Die aufgetragenen Punkte mit Fit und Residuum für eine Tabellenkalkulation kopieren</translation>
    </message>
    <message>
        <source>Copy the plot as co&amp;mmand</source>
        <translation>Plot als &amp;Befehl kopieren</translation>
    </message>
    <message>
        <source>Copy a shell command that draws this plot</source>
        <translation>Einen Shell-Befehl kopieren, der diesen Plot zeichnet</translation>
    </message>
    <message>
        <source>&amp;Export the plot…</source>
        <translation>Plot &amp;exportieren …</translation>
    </message>
    <message>
        <source>Write the whole table as CSV, or with the fits as JSON, or the plot as PNG, SVG or PDF</source>
        <translation>Die ganze Tabelle als CSV oder mit den Fits als JSON schreiben, oder den Plot als PNG, SVG oder PDF</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren …</translation>
    </message>
    <message>
        <source>Export the plot</source>
        <translation>Plot exportieren</translation>
    </message>
    <message>
        <source>The line measures %1. Its true length, such as %2:</source>
        <translation>Die Linie misst %1. Ihre wahre Länge, etwa %2:</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Maßstab setzen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no length. Type a number and its unit.</source>
        <translation>„%1“ ist keine Länge. Geben Sie eine Zahl und ihre Einheit ein.</translation>
    </message>
</context>
<context>
    <name>pixtally::PlotPanel</name>
    <message>
        <source>Plot</source>
        <translation>Plot</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>Fitted parameters</source>
        <translation>Gefittete Parameter</translation>
    </message>
    <message>
        <source>Go to the frame where the first line is highest</source>
        <translation>Zum Frame gehen, in dem die erste Linie am höchsten ist</translation>
    </message>
    <message>
        <source>Go to the first line&apos;s highest peak between the ends of the stack</source>
        <translation>Zur höchsten Spitze der ersten Linie zwischen den Enden des Stapels gehen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Highest: at %1</source>
        <translation>Höchster Wert: bei %1</translation>
    </message>
    <message>
        <source>Peak: at %1</source>
        <translation>Gipfel: bei %1</translation>
    </message>
</context>
<context>
    <name>pixtally::PlotPresets</name>
    <message>
        <source>The gain is that of %1, whose pixels the formulas choose in place of the Bayer split.</source>
        <translation>Die Verstärkung gilt für %1; dessen Pixel wählen nun die Formeln statt der Bayer-Aufteilung.</translation>
    </message>
</context>
<context>
    <name>pixtally::Plotter</name>
    <message>
        <source>Drag a line on the image with the line tool (I), or choose something else to plot.</source>
        <translation>Ziehen Sie mit dem Linienwerkzeug (I) eine Linie im Bild, oder wählen Sie etwas anderes zum Auftragen.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft …</translation>
    </message>
    <message>
        <source>Regions or settings have changed since the files were measured.</source>
        <translation>Bereiche oder Einstellungen haben sich geändert, seit die Dateien gemessen wurden.</translation>
    </message>
    <message>
        <source>At most %1 points can be pinned at once.</source>
        <translation>Höchstens %1 Punkte lassen sich auf einmal anheften.</translation>
    </message>
</context>
<context>
    <name>pixtally::ProcessingFeature</name>
    <message>
        <source>Go to the settings for what is measured</source>
        <translation>Zu den Einstellungen gehen, die bestimmen, was gemessen wird</translation>
    </message>
    <message>
        <source>&amp;Reset processing</source>
        <translation>Verarbeitung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Turn off all that is named above the chart, such as filter, threshold and Bayer split</source>
        <translation>Alles ausschalten, was über dem Diagramm genannt ist, etwa Filter, Schwelle und Bayer-Aufteilung</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>Verarbeitung</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filter</translation>
    </message>
    <message>
        <source>&amp;Weights…</source>
        <translation>&amp;Gewichte …</translation>
    </message>
    <message>
        <source>Edit the filter as a grid of weights</source>
        <translation>Den Filter als Raster aus Gewichten bearbeiten</translation>
    </message>
    <message>
        <source>Filtere&amp;d image</source>
        <translation>Ge&amp;filtertes Bild</translation>
    </message>
    <message>
        <source>Show the image after or before the filter; the filtered one is measured</source>
        <translation>Das Bild nach oder vor dem Filter zeigen; gemessen wird das gefilterte</translation>
    </message>
    <message>
        <source>Show filtered</source>
        <translation>Gefiltert zeigen</translation>
    </message>
    <message>
        <source>Export &amp;filtered image…</source>
        <translation>&amp;Gefiltertes Bild exportieren …</translation>
    </message>
    <message>
        <source>Export filtered image</source>
        <translation>Gefiltertes Bild exportieren</translation>
    </message>
    <message>
        <source>Export filtered image for Ima&amp;geJ…</source>
        <translation>Gefiltertes Bild für ImageJ e&amp;xportieren …</translation>
    </message>
    <message>
        <source>Write the filter&apos;s result as a TIFF with a page for each channel, which ImageJ opens</source>
        <translation>Das Ergebnis des Filters als TIFF mit einer Seite je Kanal schreiben, das ImageJ öffnet</translation>
    </message>
    <message>
        <source>Write the measured channels, after formulas and filter, as a TIFF</source>
        <translation>Die gemessenen Kanäle nach Formeln und Filter als TIFF schreiben</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>Sch&amp;welle</translation>
    </message>
    <message>
        <source>Measure only the pixels within a range of values</source>
        <translation>Nur die Pixel in einer Spanne von Werten messen</translation>
    </message>
    <message>
        <source>Bayer, nodata and more</source>
        <translation>Bayer, Fehlwert und mehr</translation>
    </message>
</context>
<context>
    <name>pixtally::ProcessingNote</name>
    <message>
        <source>saturation %1</source>
        <translation>Sättigung %1</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>level found: %1</source>
        <translation>gefundene Schwelle: %1</translation>
    </message>
    <message>
        <source>only rows where %1</source>
        <translation>nur Zeilen mit %1</translation>
    </message>
</context>
<context>
    <name>pixtally::ProcessingPanel</name>
    <message>
        <source>Weights…</source>
        <translation>Gewichte …</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Measure the image through a convolution</source>
        <translation>Das Bild durch eine Faltung messen</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The Gaussian&apos;s sigma, in pixels</source>
        <translation>Das Sigma des Gauß-Filters in Pixeln</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The side of the box: an odd number of pixels</source>
        <translation>Die Seite der Box: eine ungerade Zahl von Pixeln</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>What the filter does at the image&apos;s edge</source>
        <translation>Was der Filter am Bildrand tut</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Valid only</source>
        <translation>Nur gültig</translation>
    </message>
    <message>
        <source>Bayer</source>
        <translation>Bayer</translation>
    </message>
    <message>
        <source>Split a raw one-channel mosaic into R, G1, G2 and B</source>
        <translation>Ein einkanaliges Rohmosaik in R, G1, G2 und B aufteilen</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Nodata</source>
        <translation>Fehlwert</translation>
    </message>
    <message>
        <source>A value that is left out of every figure</source>
        <translation>Ein Wert, der in keine Kennzahl eingeht</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>Aus der Datei</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>This value</source>
        <translation>Dieser Wert</translation>
    </message>
    <message>
        <source>The value to leave out</source>
        <translation>Der auszulassende Wert</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Measure only pixels from this value; empty for all</source>
        <translation>Nur Pixel ab diesem Wert messen; leer für alle</translation>
    </message>
    <message>
        <source>Measure only pixels up to this value; empty for all</source>
        <translation>Nur Pixel bis zu diesem Wert messen; leer für alle</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Of channel</source>
        <translation>Im Kanal</translation>
    </message>
    <message>
        <source>The channel whose values the threshold looks at</source>
        <translation>Der Kanal, auf dessen Werte sich die Schwelle bezieht</translation>
    </message>
    <message>
        <source>Samples from this value up count as saturated; empty for the top of the bit depth</source>
        <translation>Werte ab diesem gelten als gesättigt; leer für das obere Ende der Bittiefe</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>Perzentile</translation>
    </message>
    <message>
        <source>More columns for the table: numbers from 0 to 100 with spaces between, as in 1 25 75 99</source>
        <translation>Weitere Spalten für die Tabelle: Zahlen von 0 bis 100 mit Leerzeichen dazwischen, etwa 1 25 75 99</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Whether the file&apos;s calibration function or scale is applied to its values</source>
        <translation>Ob die Kalibrierfunktion oder Skalierung der Datei auf ihre Werte angewendet wird</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Nicht gewählt</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Angewendet</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>Nicht angewendet</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>How the threshold is found on each frame</source>
        <translation>Wie die Schwelle in jedem Frame bestimmt wird</translation>
    </message>
</context>
<context>
    <name>pixtally::ProfileGuide</name>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
</context>
<context>
    <name>pixtally::ProjectSaver</name>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>pixtally::Prompts</name>
    <message>
        <source>Unsaved regions</source>
        <translation>Ungespeicherte Bereiche</translation>
    </message>
    <message>
        <source>The regions have not been saved. Save them in a project?</source>
        <translation>Die Bereiche sind nicht gespeichert. In einem Projekt speichern?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Keep for the new image</source>
        <translation>Für das neue Bild &amp;behalten</translation>
    </message>
    <message>
        <source>The project&apos;s image</source>
        <translation>Das Bild des Projekts</translation>
    </message>
    <message>
        <source>&amp;Find the image…</source>
        <translation>Bild &amp;suchen …</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Numbers in text</source>
        <translation>Zahlen als Text</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read as a grid of values or as a list of RGB samples. Which is it?</source>
        <translation>„%1“ lässt sich als Raster von Werten oder als Liste von RGB-Werten lesen. Was trifft zu?</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>&amp;RGB list</source>
        <translation>RGB-&amp;Liste</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>Als Befehl kopieren</translation>
    </message>
    <message>
        <source>The command reads the painted regions from a project. Save the changes in &quot;%1&quot;?</source>
        <translation>Der Befehl liest die gemalten Bereiche aus einem Projekt. Änderungen in „%1“ speichern?</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter …</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed by another window or program. Replacing it loses those changes.</source>
        <translation>„%1“ wurde von einem anderen Fenster oder Programm geändert. Beim Ersetzen gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>pixtally::RangeFields</name>
    <message>
        <source>The end of the range must be above its start.</source>
        <translation>Das Ende der Spanne muss über ihrem Anfang liegen.</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
</context>
<context>
    <name>pixtally::RecoveryOffer</name>
    <message>
        <source>Pixtally ended on %1 with unsaved regions for &quot;%2&quot;.</source>
        <translation>Pixtally endete am %1 mit ungespeicherten Bereichen für „%2“.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>pixtally::RegionEdits</name>
    <message>
        <source>Add region</source>
        <translation>Bereich hinzufügen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>Vereinigung</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Schnittmenge</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
</context>
<context>
    <name>pixtally::RegionFeature</name>
    <message>
        <source>&amp;Regions</source>
        <translation>Be&amp;reiche</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>&amp;New region</source>
        <translation>&amp;Neuer Bereich</translation>
    </message>
    <message>
        <source>Start a new, empty region</source>
        <translation>Einen neuen, leeren Bereich beginnen</translation>
    </message>
    <message>
        <source>Put a shape in the middle, to move with the arrow keys or by its coordinates</source>
        <translation>Eine Form in die Mitte setzen, die sich mit den Pfeiltasten oder über ihre Koordinaten bewegen lässt</translation>
    </message>
    <message>
        <source>New &amp;rectangle</source>
        <translation>Neues &amp;Rechteck</translation>
    </message>
    <message>
        <source>New &amp;ellipse</source>
        <translation>Neue &amp;Ellipse</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Copy the selected regions</source>
        <translation>Die ausgewählten Bereiche kopieren</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete the selected regions</source>
        <translation>Die ausgewählten Bereiche löschen</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Rename the current region</source>
        <translation>Den aktuellen Bereich umbenennen</translation>
    </message>
    <message>
        <source>&amp;Colour…</source>
        <translation>&amp;Farbe …</translation>
    </message>
    <message>
        <source>Choose the current region&apos;s colour</source>
        <translation>Die Farbe des aktuellen Bereichs wählen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>C&amp;oordinates</source>
        <translation>&amp;Koordinaten</translation>
    </message>
    <message>
        <source>Type the current shape&apos;s position and size</source>
        <translation>Lage und Größe der aktuellen Form eingeben</translation>
    </message>
    <message>
        <source>&amp;Hide or show</source>
        <translation>&amp;Aus- oder einblenden</translation>
    </message>
    <message>
        <source>Hide or show the selected regions; hidden ones are still measured</source>
        <translation>Die ausgewählten Bereiche aus- oder einblenden; auch ausgeblendete werden gemessen</translation>
    </message>
    <message>
        <source>Use as &amp;background</source>
        <translation>Als &amp;Hintergrund verwenden</translation>
    </message>
    <message>
        <source>Compare the other regions with this one: corrected mean and signal-to-noise</source>
        <translation>Die anderen Bereiche mit diesem vergleichen: korrigierter Mittelwert und Signal-Rausch-Verhältnis</translation>
    </message>
    <message>
        <source>&amp;Union</source>
        <translation>&amp;Vereinigung</translation>
    </message>
    <message>
        <source>Make a region of the pixels in any selected region</source>
        <translation>Einen Bereich aus den Pixeln erzeugen, die in einem der ausgewählten liegen</translation>
    </message>
    <message>
        <source>&amp;Intersection</source>
        <translation>&amp;Schnittmenge</translation>
    </message>
    <message>
        <source>Make a region of the pixels in all selected regions</source>
        <translation>Einen Bereich aus den Pixeln erzeugen, die in allen ausgewählten liegen</translation>
    </message>
    <message>
        <source>Di&amp;fference</source>
        <translation>Differen&amp;z</translation>
    </message>
    <message>
        <source>Make a region of the topmost selected region without the others</source>
        <translation>Einen Bereich aus dem obersten ausgewählten ohne die übrigen erzeugen</translation>
    </message>
    <message>
        <source>Distance in pixels:</source>
        <translation>Abstand in Pixeln:</translation>
    </message>
    <message>
        <source>&amp;Grow…</source>
        <translation>Er&amp;weitern …</translation>
    </message>
    <message>
        <source>Grow the selected regions</source>
        <translation>Die ausgewählten Bereiche erweitern</translation>
    </message>
    <message>
        <source>&amp;Shrink…</source>
        <translation>Schru&amp;mpfen …</translation>
    </message>
    <message>
        <source>Shrink the selected regions</source>
        <translation>Die ausgewählten Bereiche schrumpfen</translation>
    </message>
    <message>
        <source>Ne&amp;xt region</source>
        <translation>Nä&amp;chster Bereich</translation>
    </message>
    <message>
        <source>Make the next region current</source>
        <translation>Den nächsten Bereich zum aktuellen machen</translation>
    </message>
    <message>
        <source>&amp;Previous region</source>
        <translation>V&amp;orheriger Bereich</translation>
    </message>
    <message>
        <source>Make the previous region current</source>
        <translation>Den vorherigen Bereich zum aktuellen machen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Fill the current region with the whole image</source>
        <translation>Den aktuellen Bereich mit dem ganzen Bild füllen</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>&amp;Umkehren</translation>
    </message>
    <message>
        <source>Swap the inside and the outside of the current region</source>
        <translation>Innen und Außen des aktuellen Bereichs vertauschen</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Empty the current region</source>
        <translation>Den aktuellen Bereich leeren</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Erweitern</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Schrumpfen</translation>
    </message>
    <message>
        <source>New &amp;annulus</source>
        <translation>Neuer Kreisring</translation>
    </message>
</context>
<context>
    <name>pixtally::RegionFileCommands</name>
    <message>
        <source>&amp;Load mask…</source>
        <translation>Maske &amp;laden …</translation>
    </message>
    <message>
        <source>Add a region from a mask image or stack</source>
        <translation>Einen Bereich aus einem Maskenbild oder -stapel hinzufügen</translation>
    </message>
    <message>
        <source>Load mask</source>
        <translation>Maske laden</translation>
    </message>
    <message>
        <source>Export &amp;mask…</source>
        <translation>&amp;Maske exportieren …</translation>
    </message>
    <message>
        <source>Write the current region as a black and white image</source>
        <translation>Den aktuellen Bereich als Schwarzweißbild schreiben</translation>
    </message>
    <message>
        <source>Export mask</source>
        <translation>Maske exportieren</translation>
    </message>
    <message>
        <source>Export la&amp;bel image…</source>
        <translation>L&amp;abelbild exportieren …</translation>
    </message>
    <message>
        <source>Write all regions as one image, each with a number of its own</source>
        <translation>Alle Bereiche als ein Bild schreiben, jeden mit eigener Nummer</translation>
    </message>
    <message>
        <source>Export label image</source>
        <translation>Labelbild exportieren</translation>
    </message>
    <message>
        <source>Import regions of Image&amp;J, QuPath or DS9…</source>
        <translation>Bereiche von Image&amp;J, QuPath oder DS9 importieren …</translation>
    </message>
    <message>
        <source>Add ImageJ&apos;s ROIs, QuPath&apos;s GeoJSON or DS9&apos;s regions</source>
        <translation>ROIs von ImageJ, GeoJSON von QuPath oder Bereiche von DS9 hinzufügen</translation>
    </message>
    <message>
        <source>Import regions</source>
        <translation>Bereiche importieren</translation>
    </message>
    <message>
        <source>Export regions for ImageJ, QuPath or DS9…</source>
        <translation>Bereiche für ImageJ, QuPath oder DS9 exportieren …</translation>
    </message>
    <message>
        <source>Write all regions as an ROI set, GeoJSON or a region file</source>
        <translation>Alle Bereiche als ROI-Satz, GeoJSON oder Bereichsdatei schreiben</translation>
    </message>
    <message>
        <source>Export regions</source>
        <translation>Bereiche exportieren</translation>
    </message>
</context>
<context>
    <name>pixtally::RegionJobs</name>
    <message>
        <source>Importing %1</source>
        <translation>%1 wird importiert</translation>
    </message>
    <message>
        <source>Load mask</source>
        <translation>Maske laden</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Erweitern</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Schrumpfen</translation>
    </message>
    <message>
        <source>The region changed in the meantime, so it was left as it is. Try again.</source>
        <translation>Der Bereich hat sich inzwischen geändert und blieb deshalb, wie er ist. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>%1 importiert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not imported, as another image was opened first.</source>
        <translation>„%1“ wurde nicht importiert, da vorher ein anderes Bild geöffnet wurde.</translation>
    </message>
    <message>
        <source>Import regions</source>
        <translation>Bereiche importieren</translation>
    </message>
    <message>
        <source>The file&apos;s straight line is now the line of the profile. The line tool shows it.</source>
        <translation>Die gerade Linie der Datei ist jetzt die Linie des Profils. Das Linienwerkzeug zeigt sie.</translation>
    </message>
</context>
<context>
    <name>pixtally::RegionList</name>
    <message>
        <source>Region %1</source>
        <translation>Bereich %1</translation>
    </message>
</context>
<context>
    <name>pixtally::RegionModel</name>
    <message>
        <source>%1 (does not fit)</source>
        <translation>%1 (passt nicht)</translation>
    </message>
    <message>
        <source>%1 (background)</source>
        <translation>%1 (Hintergrund)</translation>
    </message>
    <message>
        <source>%1 is a mask for another image size or stack, or its file is gone. It is kept, but not measured.</source>
        <translation>%1 ist eine Maske für eine andere Bildgröße oder einen anderen Stapel, oder ihre Datei fehlt. Sie bleibt erhalten, wird aber nicht gemessen.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>%1 (on other frames)</source>
        <translation>%1 (auf anderen Frames)</translation>
    </message>
    <message>
        <source>%1 · this image</source>
        <translation>%1 · dieses Bild</translation>
    </message>
    <message>
        <source>%1 · this frame</source>
        <translation>%1 · dieser Frame</translation>
    </message>
    <message>
        <source>%1, of the class %2</source>
        <translation>%1, aus der Klasse %2</translation>
    </message>
</context>
<context>
    <name>pixtally::RegionPanel</name>
    <message>
        <source>The whole image is measured. Paint or draw on it to make a region.</source>
        <translation>Das ganze Bild wird gemessen. Malen oder zeichnen Sie darauf, um einen Bereich anzulegen.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Bereiche</translation>
    </message>
</context>
<context>
    <name>pixtally::ScopeCommands</name>
    <message>
        <source>Belongs to</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>Choose where the selected regions are shown and measured</source>
        <translation>Wählen, wo die gewählten Bereiche gezeigt und gemessen werden</translation>
    </message>
    <message>
        <source>&amp;All images</source>
        <translation>&amp;Allen Bildern</translation>
    </message>
    <message>
        <source>This &amp;image</source>
        <translation>Diesem &amp;Bild</translation>
    </message>
    <message>
        <source>This &amp;frame</source>
        <translation>Diesem &amp;Frame</translation>
    </message>
    <message>
        <source>Change it for all images</source>
        <translation>Für alle Bilder ändern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belonged to all images. The change holds for this one. The project&apos;s other images keep the region as it was, and further images start without it.</source>
        <translation>„%1“ gehörte zu allen Bildern. Die Änderung gilt für dieses. Die anderen Bilder des Projekts behalten den Bereich, wie er war, und weitere Bilder beginnen ohne ihn.</translation>
    </message>
    <message>
        <source>Keep it only where it was drawn</source>
        <translation>Nur dort behalten, wo er gezeichnet wurde</translation>
    </message>
</context>
<context>
    <name>pixtally::SelectTool</name>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>Umformen</translation>
    </message>
</context>
<context>
    <name>pixtally::SensorControls</name>
    <message>
        <source>Split a raw one-channel mosaic into R, G1, G2 and B</source>
        <translation>Ein einkanaliges Rohmosaik in R, G1, G2 und B aufteilen</translation>
    </message>
    <message>
        <source>Define the channel &quot;signal&quot;: the stored value less the black level</source>
        <translation>Den Kanal „signal“ definieren: der gespeicherte Wert abzüglich des Schwarzwerts</translation>
    </message>
    <message>
        <source>Count samples as saturated from the white level up, less a subtracted black level</source>
        <translation>Werte ab dem Weißwert als gesättigt zählen, abzüglich eines abgezogenen Schwarzwerts</translation>
    </message>
    <message>
        <source>Also measure the masked pixels around the visible area</source>
        <translation>Auch die abgedeckten Pixel um den sichtbaren Bereich messen</translation>
    </message>
    <message>
        <source>Measure the margins</source>
        <translation>Ränder messen</translation>
    </message>
    <message>
        <source>Split as %1</source>
        <translation>Als %1 aufteilen</translation>
    </message>
    <message>
        <source>Subtract black, %1</source>
        <translation>Schwarz abziehen, %1</translation>
    </message>
    <message>
        <source>Saturate at white, %1</source>
        <translation>Sättigung bei Weiß, %1</translation>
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
        <translation>Linker Rand der Form</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Top edge of the shape</source>
        <translation>Oberer Rand der Form</translation>
    </message>
    <message>
        <source>W</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Width of the shape</source>
        <translation>Breite der Form</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Height of the shape</source>
        <translation>Höhe der Form</translation>
    </message>
    <message>
        <source>Corners of the polygon, as x y; x y; x y</source>
        <translation>Ecken des Polygons, als x y; x y; x y</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>Umformen</translation>
    </message>
    <message>
        <source>That is too far outside any image.</source>
        <translation>Das liegt zu weit außerhalb jedes Bildes.</translation>
    </message>
    <message>
        <source>A size must be above zero.</source>
        <translation>Eine Größe muss über null liegen.</translation>
    </message>
    <message>
        <source>Type three or more corners, as in 0 0; 40 0; 0 30.</source>
        <translation>Geben Sie mindestens drei Ecken ein, etwa 0 0; 40 0; 0 30.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Width of the hole in the shape&apos;s middle; 0 for none</source>
        <translation>Breite des Lochs in der Mitte der Form; 0 für keines</translation>
    </message>
    <message>
        <source>Height of the hole</source>
        <translation>Höhe des Lochs</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Degrees by which the shape is turned about its centre</source>
        <translation>Grad, um die die Form um ihren Mittelpunkt gedreht ist</translation>
    </message>
    <message>
        <source>An angle lies between −360 and 360.</source>
        <translation>Ein Winkel liegt zwischen −360 und 360.</translation>
    </message>
    <message>
        <source>A hole must be smaller than its shape.</source>
        <translation>Ein Loch muss kleiner als seine Form sein.</translation>
    </message>
</context>
<context>
    <name>pixtally::Shell</name>
    <message>
        <source>Show or hide this panel</source>
        <translation>Dieses Paneel ein- oder ausblenden</translation>
    </message>
</context>
<context>
    <name>pixtally::StackFeature</name>
    <message>
        <source>&amp;Next frame</source>
        <translation>&amp;Nächster Frame</translation>
    </message>
    <message>
        <source>Show the next frame of the stack</source>
        <translation>Den nächsten Frame des Stapels zeigen</translation>
    </message>
    <message>
        <source>&amp;Previous frame</source>
        <translation>&amp;Vorheriger Frame</translation>
    </message>
    <message>
        <source>Show the previous frame of the stack</source>
        <translation>Den vorherigen Frame des Stapels zeigen</translation>
    </message>
    <message>
        <source>P&amp;ool all frames</source>
        <translation>Alle Frames &amp;vereinen</translation>
    </message>
    <message>
        <source>Measure all frames of the stack as one</source>
        <translation>Alle Frames des Stapels als einen messen</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Vereinen</translation>
    </message>
</context>
<context>
    <name>pixtally::StackRun</name>
    <message>
        <source>Measuring the stack</source>
        <translation>Stapel wird gemessen</translation>
    </message>
</context>
<context>
    <name>pixtally::StainCommands</name>
    <message>
        <source>Measure the amounts of these two stains</source>
        <translation>Die Mengen dieser beiden Färbungen messen</translation>
    </message>
    <message>
        <source>Haematoxylin and DAB</source>
        <translation>Hämatoxylin und DAB</translation>
    </message>
    <message>
        <source>Haematoxylin and eosin</source>
        <translation>Hämatoxylin und Eosin</translation>
    </message>
    <message>
        <source>First stain from the region</source>
        <translation>Erste Färbung aus dem Bereich</translation>
    </message>
    <message>
        <source>Second stain from the region</source>
        <translation>Zweite Färbung aus dem Bereich</translation>
    </message>
    <message>
        <source>Take the stain&apos;s colour from the current region, which should hold no other stain</source>
        <translation>Die Farbe der Färbung dem aktuellen Bereich entnehmen, der keine andere Färbung enthalten sollte</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>The region is empty, white, or has the colour of the other stain. Choose another.</source>
        <translation>Der Bereich ist leer, weiß oder hat die Farbe der anderen Färbung. Wählen Sie einen anderen.</translation>
    </message>
</context>
<context>
    <name>pixtally::StartPage</name>
    <message>
        <source>Paint a region and watch its exact statistics, live.</source>
        <translation>Malen Sie einen Bereich und verfolgen Sie seine exakte Statistik live.</translation>
    </message>
    <message>
        <source>You can also drop an image or a project here, or paste an image.</source>
        <translation>Sie können auch ein Bild oder Projekt hierher ziehen oder ein Bild einfügen.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnete Dateien</translation>
    </message>
    <message>
        <source>Or try a sample</source>
        <translation>Oder ein Beispiel ausprobieren</translation>
    </message>
</context>
<context>
    <name>pixtally::StatisticsColumns</name>
    <message>
        <source>Use the names of the exported columns, as in stddev / mean. A name such as GFP_mean reaches another channel&apos;s row.</source>
        <translation>Verwenden Sie die Namen der exportierten Spalten, etwa stddev / mean. Ein Name wie GFP_mean erreicht die Zeile eines anderen Kanals.</translation>
    </message>
</context>
<context>
    <name>pixtally::StatisticsFeature</name>
    <message>
        <source>Copy the table for a spreadsheet</source>
        <translation>Die Tabelle für eine Tabellenkalkulation kopieren</translation>
    </message>
    <message>
        <source>Export s&amp;tatistics…</source>
        <translation>S&amp;tatistik exportieren …</translation>
    </message>
    <message>
        <source>Write the table as CSV or JSON</source>
        <translation>Die Tabelle als CSV oder JSON schreiben</translation>
    </message>
    <message>
        <source>Export statistics</source>
        <translation>Statistik exportieren</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>&amp;Copy the table</source>
        <translation>Tabelle &amp;kopieren</translation>
    </message>
</context>
<context>
    <name>pixtally::StatisticsPanel</name>
    <message>
        <source>Statistics table</source>
        <translation>Statistiktabelle</translation>
    </message>
</context>
<context>
    <name>pixtally::StatusBar</name>
    <message>
        <source>Click a region to select it, and drag to move it. Shift selects several.</source>
        <translation>Ein Klick wählt einen Bereich, Ziehen bewegt ihn. Umschalt wählt mehrere.</translation>
    </message>
    <message>
        <source>Drag to paint the current region. Alt erases, [ and ] change the size, N starts a new region.</source>
        <translation>Ziehen malt den aktuellen Bereich. Alt radiert, [ und ] ändern die Größe, N beginnt einen neuen.</translation>
    </message>
    <message>
        <source>Drag to erase from the current region. [ and ] change the size.</source>
        <translation>Ziehen radiert aus dem aktuellen Bereich. [ und ] ändern die Größe.</translation>
    </message>
    <message>
        <source>Click the corners, and finish with a double click or Enter. Shift adds, Alt subtracts.</source>
        <translation>Ecken anklicken, mit Doppelklick oder Eingabe abschließen. Umschalt fügt hinzu, Alt zieht ab.</translation>
    </message>
    <message>
        <source>Click to select similar connected pixels. Shift adds, Alt subtracts.</source>
        <translation>Ein Klick wählt ähnliche zusammenhängende Pixel. Umschalt fügt hinzu, Alt zieht ab.</translation>
    </message>
    <message>
        <source>Drag to pan. With any tool, hold Space or drag with the middle button.</source>
        <translation>Ziehen verschiebt das Bild. Bei jedem Werkzeug geht das mit Leertaste oder mittlerer Maustaste.</translation>
    </message>
    <message>
        <source>Drag to draw a new region. Shift adds to the current one, Alt subtracts.</source>
        <translation>Ziehen zeichnet einen neuen Bereich. Umschalt fügt zum aktuellen hinzu, Alt zieht ab.</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 saturated</source>
        <translation>%1 gesättigt</translation>
    </message>
    <message>
        <source>%1 excluded</source>
        <translation>%1 ausgeschlossen</translation>
    </message>
    <message>
        <source>Zoom in to see saturated pixels</source>
        <translation>Vergrößern, um gesättigte Pixel zu sehen</translation>
    </message>
    <message>
        <source>In view: %1</source>
        <translation>Im Ausschnitt: %1</translation>
    </message>
    <message>
        <source>Drag a line, or one of its ends or its middle. Shift keeps it level, upright or diagonal.</source>
        <translation>Ziehen Sie eine Linie, eines ihrer Enden oder ihre Mitte. Umschalt hält sie waagerecht, senkrecht oder diagonal.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Measured on %1</source>
        <translation>Gemessen auf %1</translation>
    </message>
    <message>
        <source>Driver: %1 %2</source>
        <translation>Treiber: %1 %2</translation>
    </message>
    <message>
        <source>The kernels took %1 ms for the last change</source>
        <translation>Die Kernel brauchten %1 ms für die letzte Änderung</translation>
    </message>
    <message>
        <source>Drag from the centre outwards. Handles then change the two radii.</source>
        <translation>Ziehen Sie von der Mitte nach außen. Griffe ändern danach die beiden Radien.</translation>
    </message>
</context>
<context>
    <name>pixtally::StepsPanel</name>
    <message>
        <source>From</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>What the objects are made from</source>
        <translation>Woraus die Objekte gemacht werden</translation>
    </message>
    <message>
        <source>A threshold</source>
        <translation>Einer Schwelle</translation>
    </message>
    <message>
        <source>A label image…</source>
        <translation>Einem Labelbild …</translation>
    </message>
    <message>
        <source>The regions</source>
        <translation>Die Bereiche</translation>
    </message>
    <message>
        <source>Label image</source>
        <translation>Labelbild</translation>
    </message>
    <message>
        <source>The label image&apos;s path. {stem} stands for the name of each image, without its ending</source>
        <translation>Der Pfad des Labelbilds. {stem} steht für den Namen jedes Bildes ohne Endung</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>How the threshold is found on each frame</source>
        <translation>Wie die Schwelle in jedem Frame bestimmt wird</translation>
    </message>
    <message>
        <source>The lowest value of an object&apos;s pixels</source>
        <translation>Der kleinste Wert der Pixel eines Objekts</translation>
    </message>
    <message>
        <source>The highest value of an object&apos;s pixels</source>
        <translation>Der größte Wert der Pixel eines Objekts</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Of channel</source>
        <translation>Im Kanal</translation>
    </message>
    <message>
        <source>The channel whose values the threshold looks at</source>
        <translation>Der Kanal, auf dessen Werte sich die Schwelle bezieht</translation>
    </message>
    <message>
        <source>This needs %1.</source>
        <translation>Das braucht %1.</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>Berührung</translation>
    </message>
    <message>
        <source>Which neighbours of a pixel belong to the same object</source>
        <translation>Welche Nachbarn eines Pixels zum selben Objekt gehören</translation>
    </message>
    <message>
        <source>By corners too</source>
        <translation>Auch über Ecken</translation>
    </message>
    <message>
        <source>By sides only</source>
        <translation>Nur über Seiten</translation>
    </message>
    <message>
        <source>Fill holes</source>
        <translation>Löcher füllen</translation>
    </message>
    <message>
        <source>Add the pixels that an object encloses</source>
        <translation>Die Pixel hinzunehmen, die ein Objekt umschließt</translation>
    </message>
    <message>
        <source>Split touching objects</source>
        <translation>Berührende trennen</translation>
    </message>
    <message>
        <source>Part objects where they narrow</source>
        <translation>Objekte trennen, wo sie schmal werden</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>How much narrower a neck has to be, in pixels; more splits fewer</source>
        <translation>Um wie viele Pixel eine Engstelle schmaler sein muss; mehr trennt weniger</translation>
    </message>
    <message>
        <source>Grow by</source>
        <translation>Erweitern um</translation>
    </message>
    <message>
        <source>Free pixels within this distance join the nearest object</source>
        <translation>Freie Pixel in diesem Abstand kommen zum nächsten Objekt</translation>
    </message>
    <message>
        <source>The distance from an object at which its local background begins</source>
        <translation>Der Abstand von einem Objekt, bei dem sein lokaler Hintergrund beginnt</translation>
    </message>
    <message>
        <source>The distance from an object at which its local background ends</source>
        <translation>Der Abstand von einem Objekt, bei dem sein lokaler Hintergrund endet</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
</context>
<context>
    <name>pixtally::TableModel</name>
    <message>
        <source>Not met: %1</source>
        <translation>Nicht erfüllt: %1</translation>
    </message>
    <message>
        <source>No such figure for these samples</source>
        <translation>Für diese Werte gibt es diese Kennzahl nicht</translation>
    </message>
</context>
<context>
    <name>pixtally::ToolBox</name>
    <message>
        <source>Reshape</source>
        <translation>Umformen</translation>
    </message>
</context>
<context>
    <name>pixtally::ToolFeature</name>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>Select, move and reshape regions</source>
        <translation>Bereiche auswählen, bewegen und umformen</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>Paint the current region</source>
        <translation>Den aktuellen Bereich malen</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>Ra&amp;dierer</translation>
    </message>
    <message>
        <source>Erase from the current region</source>
        <translation>Aus dem aktuellen Bereich radieren</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rechteck</translation>
    </message>
    <message>
        <source>Draw a rectangle</source>
        <translation>Ein Rechteck zeichnen</translation>
    </message>
    <message>
        <source>Ell&amp;ipse</source>
        <translation>&amp;Ellipse</translation>
    </message>
    <message>
        <source>Draw an ellipse</source>
        <translation>Eine Ellipse zeichnen</translation>
    </message>
    <message>
        <source>&amp;Polygon</source>
        <translation>P&amp;olygon</translation>
    </message>
    <message>
        <source>Draw a polygon, corner by corner</source>
        <translation>Ein Polygon zeichnen, Ecke für Ecke</translation>
    </message>
    <message>
        <source>&amp;Lasso</source>
        <translation>&amp;Lasso</translation>
    </message>
    <message>
        <source>Draw an outline freehand</source>
        <translation>Einen Umriss freihändig zeichnen</translation>
    </message>
    <message>
        <source>&amp;Wand</source>
        <translation>&amp;Zauberstab</translation>
    </message>
    <message>
        <source>Select connected pixels of similar value</source>
        <translation>Zusammenhängende Pixel mit ähnlichem Wert auswählen</translation>
    </message>
    <message>
        <source>P&amp;an</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>Drag the image</source>
        <translation>Das Bild ziehen</translation>
    </message>
    <message>
        <source>Lar&amp;ger brush</source>
        <translation>&amp;Größerer Pinsel</translation>
    </message>
    <message>
        <source>Make the brush and the eraser larger</source>
        <translation>Pinsel und Radierer vergrößern</translation>
    </message>
    <message>
        <source>S&amp;maller brush</source>
        <translation>&amp;Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Make the brush and the eraser smaller</source>
        <translation>Pinsel und Radierer verkleinern</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo the last change to the regions</source>
        <translation>Die letzte Änderung an den Bereichen rückgängig machen</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Redo the change that was undone</source>
        <translation>Die rückgängig gemachte Änderung wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Li&amp;ne and ruler</source>
        <translation>Li&amp;nie und Lineal</translation>
    </message>
    <message>
        <source>Measure a length, and plot the values along it</source>
        <translation>Eine Länge messen und die Werte entlang ihr auftragen</translation>
    </message>
    <message>
        <source>Ann&amp;ulus</source>
        <translation>Kre&amp;isring</translation>
    </message>
    <message>
        <source>Draw a ring from its centre outwards</source>
        <translation>Einen Ring von seiner Mitte nach außen zeichnen</translation>
    </message>
</context>
<context>
    <name>pixtally::ToolOptions</name>
    <message>
        <source>Brush diameter in pixels</source>
        <translation>Pinseldurchmesser in Pixeln</translation>
    </message>
    <message>
        <source>How far a value may be from the clicked one; empty for automatic</source>
        <translation>Wie weit ein Wert vom angeklickten abweichen darf; leer für automatisch</translation>
    </message>
    <message>
        <source>A tolerance cannot be negative.</source>
        <translation>Eine Toleranz kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>Tolerance ±</source>
        <translation>Toleranz ±</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>pixtally::UnevenBinsNote</name>
    <message>
        <source>Uneven bins show false spikes.</source>
        <translation>Ungleiche Klassen zeigen falsche Spitzen.</translation>
    </message>
    <message>
        <source>With this range and count, some bins hold more whole values than others.</source>
        <translation>Bei dieser Spanne und Anzahl enthalten manche Klassen mehr ganze Werte als andere.</translation>
    </message>
    <message>
        <source>Use the nearest bins that all hold equally many whole values</source>
        <translation>Die nächstliegenden Klassen verwenden, die alle gleich viele ganze Werte enthalten</translation>
    </message>
    <message>
        <source>Use %1 bins, %2</source>
        <translation>%1 Klassen, %2 verwenden</translation>
    </message>
</context>
<context>
    <name>pixtally::WandTool</name>
    <message>
        <source>Wand</source>
        <translation>Zauberstab</translation>
    </message>
</context>
<context>
    <name>pixtally::Warnings</name>
    <message>
        <source>Finding pixels</source>
        <translation>Pixel werden gesucht</translation>
    </message>
</context>
<context>
    <name>pixtally::WeightsDialog</name>
    <message>
        <source>Weights apply as written: they are neither flipped nor normalised.</source>
        <translation>Gewichte gelten wie geschrieben: Sie werden weder gespiegelt noch normiert.</translation>
    </message>
    <message>
        <source>Filter weights</source>
        <translation>Filtergewichte</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Both sides must be odd, so that the grid has a centre.</source>
        <translation>Beide Seiten müssen ungerade sein, damit das Raster eine Mitte hat.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; in row %1, column %2 is not a number.</source>
        <translation>„%3“ in Zeile %1, Spalte %2 ist keine Zahl.</translation>
    </message>
</context>
<context>
    <name>pixtally::WindowCommands</name>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>Das Fenster schließen</translation>
    </message>
    <message>
        <source>&amp;Cancel the running task</source>
        <translation>Laufende Aufgabe &amp;abbrechen</translation>
    </message>
    <message>
        <source>Cancel what the status bar shows in progress</source>
        <translation>Abbrechen, was die Statusleiste als laufend zeigt</translation>
    </message>
    <message>
        <source>&amp;Keyboard and mouse</source>
        <translation>&amp;Tastatur und Maus</translation>
    </message>
    <message>
        <source>List the shortcuts</source>
        <translation>Die Tastenkürzel auflisten</translation>
    </message>
    <message>
        <source>&amp;About Pixtally</source>
        <translation>Über &amp;Pixtally</translation>
    </message>
    <message>
        <source>Version and device details for a bug report</source>
        <translation>Version und Gerätedaten für einen Fehlerbericht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>The window&apos;s colours</source>
        <translation>Die Farben des Fensters</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>The window&apos;s language</source>
        <translation>Die Sprache des Fensters</translation>
    </message>
</context>
<context>
    <name>pixtally::XyPlot</name>
    <message>
        <source>%1: n = %2</source>
        <translation>%1: n = %2</translation>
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
        <translation>Steigung %1; Achsenabschnitt %2</translation>
    </message>
    <message>
        <source>%1, log</source>
        <translation>%1, log</translation>
    </message>
    <message>
        <source>The fit needs at least %1 points, and has %2.</source>
        <translation>Der Fit braucht mindestens %1 Punkte und hat %2.</translation>
    </message>
    <message>
        <source>The fit does not converge. Try another curve, or a narrower range.</source>
        <translation>Der Fit konvergiert nicht. Versuchen Sie eine andere Kurve oder eine engere Spanne.</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>There are no points, as one of the two columns is empty.</source>
        <translation>Es gibt keine Punkte, da eine der beiden Spalten leer ist.</translation>
    </message>
    <message>
        <source>(pinned curves have other columns or units)</source>
        <translation>(angeheftete Kurven haben andere Spalten oder Einheiten)</translation>
    </message>
</context>
</TS>
