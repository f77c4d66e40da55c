package benchmark;

import static benchmark.Report.format;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import javax.imageio.ImageIO;

/** Bakes with {@code compression=small} in each page format. A set with no figures of other tools has no byte targets. */
final class SizeCase {
    private final Report report;
    private final Properties others = new Properties();

    SizeCase(Report report) throws IOException {
        this.report = report;
        try (InputStream in = SizeCase.class.getResourceAsStream("/page-sizes.properties")) {
            others.load(in);
        }
    }

    void run(List<Game> games) throws IOException, InterruptedException {
        for (Game game : games) {
            bake(game, "compression=small");
            bytes(game, "png", 1);
            List<BufferedImage> exact = images(game);
            bake(game, "compression=small", "pageFormat=png8");
            bytes(game, "png8", 1.1);
            double psnr = psnr(images(game), exact);
            double least = Double.parseDouble(others.getProperty(game.name() + ".psnr", "0.5")) - 0.5;
            report.target("png8", game, format("%.1f dB", psnr), format("%.1f dB", least), psnr >= least);
            bake(game, "compression=small", "pageFormat=webp");
            bytes(game, "webp", 1.01);
        }
    }

    private void bytes(Game game, String pageFormat, double allowance) throws IOException {
        long ours = 0;
        for (Path page : game.pages()) {
            ours += Files.size(page);
        }
        String theirs = others.getProperty(game.name() + "." + pageFormat);
        if (theirs == null) {
            report.figure(pageFormat, game, format("%,d bytes", ours));
        } else {
            long most = (long) (allowance * Long.parseLong(theirs));
            report.target(pageFormat, game, format("%,d bytes", ours), format("%,d", most), ours <= most);
        }
    }

    private static void bake(Game game, String... settings) throws IOException, InterruptedException {
        List<String> options = new ArrayList<>(BakeCases.TIGHT);
        for (String setting : settings) {
            options.add("-Datlas." + setting);
        }
        game.clean();
        Commands.seconds(game.maven("", "atlas:pack", options), game.log());
    }

    private static List<BufferedImage> images(Game game) throws IOException {
        List<BufferedImage> images = new ArrayList<>();
        for (Path page : game.pages()) {
            images.add(ImageIO.read(page.toFile()));
        }
        return images;
    }

    /** Over premultiplied RGBA, since colour under no alpha does not show. */
    private static double psnr(List<BufferedImage> pages, List<BufferedImage> exact) {
        double squares = 0;
        long samples = 0;
        for (int page = 0; page < pages.size(); page++) {
            int[] actual = pixels(pages.get(page));
            int[] expected = pixels(exact.get(page));
            for (int i = 0; i < expected.length; i++) {
                for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                    double error = sample(actual[i], shift) - sample(expected[i], shift);
                    squares += error * error;
                    samples++;
                }
            }
        }
        return 10 * Math.log10(255.0 * 255 * samples / squares);
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static double sample(int argb, int shift) {
        int alpha = argb >>> 24;
        return shift == 24 ? alpha : ((argb >> shift) & 0xFF) * alpha / 255.0;
    }
}
