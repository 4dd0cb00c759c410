import ij.ImagePlus;
import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import ij.process.ImageStatistics;
import ij.process.ShortProcessor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

// WholeFrame FILE SIDE: the median milliseconds of ImageJ's getStatistics on raw samples of 8 or 16 bits, once
// Java has compiled it, and the mean that it finds.
public class WholeFrame {
    public static void main(String[] arguments) throws Exception {
        byte[] bytes = Files.readAllBytes(Path.of(arguments[0]));
        int side = Integer.parseInt(arguments[1]);
        ImageProcessor pixels =
            bytes.length == side * side ? new ByteProcessor(side, side, bytes) : new ShortProcessor(side, side);
        if (pixels instanceof ShortProcessor)
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get((short[]) pixels.getPixels());
        ImagePlus image = new ImagePlus("scene", pixels);
        double[] times = new double[15];
        ImageStatistics figures = null;
        for (int round = -10; round < times.length; ++round) {
            long start = System.nanoTime();
            figures = image.getStatistics();
            times[Math.max(round, 0)] = (System.nanoTime() - start) * 1e-6;
        }
        Arrays.sort(times);
        System.out.println(times[times.length / 2] + " " + figures.mean);
    }
}
