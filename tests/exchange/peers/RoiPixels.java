import ij.ImagePlus;
import ij.gui.Line;
import ij.gui.Roi;
import ij.io.RoiDecoder;
import ij.process.FloatProcessor;
import ij.process.ImageStatistics;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

// RoiPixels SET WIDTH HEIGHT: each ROI's name, and the count and sum of x + WIDTH y that ImageJ measures.
public class RoiPixels {
    public static void main(String[] arguments) throws Exception {
        FloatProcessor places = new FloatProcessor(Integer.parseInt(arguments[1]), Integer.parseInt(arguments[2]));
        for (int i = 0; i < places.getPixelCount(); ++i)
            places.setf(i, i);
        ImagePlus image = new ImagePlus("places", places);
        try (ZipFile set = new ZipFile(arguments[0])) {
            for (ZipEntry entry : Collections.list(set.entries())) {
                Roi roi = new RoiDecoder(set.getInputStream(entry).readAllBytes(), entry.getName()).getRoi();
                if (roi instanceof Line line) {
                    System.out.println("line " + line.x1d + " " + line.y1d + " " + line.x2d + " " + line.y2d + " "
                                       + line.getStrokeWidth());
                    continue;
                }
                image.setRoi(roi);
                ImageStatistics figures = image.getStatistics();
                System.out.println(roi.getName() + " " + figures.pixelCount + " "
                                   + Math.round(figures.mean * figures.pixelCount));
            }
        }
    }
}
