package dev.spriteatlas.format.source.freetype;

import static dev.spriteatlas.options.PackOptions.FONT_SIZES;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.font.Letter;
import dev.spriteatlas.graphics.font.Lettering;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.FontStyle;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.process.Libraries;
import dev.spriteatlas.support.process.Natives;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Has the glyphs of one font file rendered at several sizes. It talks to {@link FreeTypeMain} through files in one folder. */
public final class FreeTypeJob {
    static final String FONT = "font";
    private static final String CHARACTERS = "characters";
    static final String FAILURE = "failure";
    static final String KERNING = "kerning";

    private static final int CLEAR_WHITE = Image.rgba(255, 255, 255, 0);

    private final Path folder;
    private final FontStyle style;
    private final int weight;

    /** The folder is empty, and the job's alone. Only a variable font heeds the weight. */
    public FreeTypeJob(Path folder, FontStyle style, int weight) {
        this.folder = folder;
        this.style = style;
        this.weight = weight;
    }

    /** How far a distance field reaches: enough for an outline or a glow, and small beside the letter. */
    static int spread(int size) {
        return Math.max(2, Math.min(32, size / 8));
    }

    /** Takes rising code points, and sizes in pixels to the em. Returns the code points that the font has. */
    public List<Integer> run(
            byte[] font, List<Integer> characters, Collection<Integer> sizes, Libraries libraries, Path workDirectory)
            throws IOException, FormatException {
        FontFile.check(font);
        FileErrors.write(folder.resolve(FONT), font);
        writeCharacters(folder, characters);
        List<String> arguments =
                new ArrayList<>(List.of(folder.toUri().toASCIIString(), style.name(), String.valueOf(weight)));
        sizes.forEach(size -> arguments.add(size.toString()));
        new Natives("the font renderer", FONT_SIZES.mention(), "lwjgl-freetype", List.of("lwjgl-harfbuzz"))
                .child(libraries, workDirectory)
                .withQuickCompiler()
                .run(FreeTypeJob.class.getPackageName() + ".FreeTypeMain", arguments);
        if (Files.exists(folder.resolve(FAILURE))) {
            throw new FormatException(Files.readString(folder.resolve(FAILURE)));
        }
        return readCharacters(folder);
    }

    static void writeCharacters(Path folder, List<Integer> characters) throws IOException {
        String lines = characters.stream().map(character -> character + "\n").collect(Collectors.joining());
        FileErrors.write(folder.resolve(CHARACTERS), lines.getBytes(UTF_8));
    }

    static List<Integer> readCharacters(Path folder) throws IOException {
        return Files.readAllLines(folder.resolve(CHARACTERS)).stream()
                .map(Integer::valueOf)
                .toList();
    }

    /** The font at one of the sizes, without the characters that it lacks. */
    public Lettering read(int size, Consumer<String> warn) throws IOException {
        try (DataInputStream in = open(String.valueOf(size))) {
            int lineHeight = in.readInt();
            int base = in.readInt();
            List<Letter> letters = new ArrayList<>();
            for (int codePoint = in.readInt(); codePoint >= 0; codePoint = in.readInt()) {
                Image image = new Image(in.readInt(), in.readInt());
                letters.add(new Letter(codePoint, image, in.readInt(), in.readInt(), in.readInt()));
                byte[] alphas = in.readNBytes(image.pixels().length);
                Arrays.setAll(image.pixels(), i -> CLEAR_WHITE | (alphas[i] << 24));
            }
            int spread = style == FontStyle.SDF ? spread(size) : 0;
            return new Lettering(
                    new Font.Metrics(
                            size,
                            lineHeight,
                            base,
                            new Borders(spread, spread, spread, spread),
                            spread == 0 ? "" : "sdf",
                            spread),
                    letters,
                    kernings(size, warn));
        }
    }

    private List<Font.Kerning> kernings(int size, Consumer<String> warn) throws IOException {
        List<Font.Kerning> pairs = new ArrayList<>();
        try (DataInputStream in = open(KERNING)) {
            in.readUTF().lines().forEach(warn);
            int unitsPerEm = in.readInt();
            for (int first = in.readInt(); first >= 0; first = in.readInt()) {
                Font.Kerning pair = new Font.Kerning(
                        first, in.readInt(), (int) Math.round((double) in.readInt() * size / unitsPerEm));
                if (pair.by() != 0) {
                    pairs.add(pair);
                }
            }
        }
        if (pairs.size() > Font.MOST_KERNINGS) {
            warn.accept("it has " + pairs.size() + " kerning pairs, of which the largest " + Font.MOST_KERNINGS
                    + " are kept");
            return pairs.stream()
                    .sorted(Comparator.comparingInt(pair -> -Math.abs(pair.by())))
                    .limit(Font.MOST_KERNINGS)
                    .sorted(Font.Kerning.ORDER)
                    .toList();
        }
        return pairs;
    }

    private DataInputStream open(String file) throws IOException {
        return new DataInputStream(new BufferedInputStream(Files.newInputStream(folder.resolve(file))));
    }
}
