package dev.spriteatlas.format.source.freetype;

import static dev.spriteatlas.options.PackOptions.FONT_SIZES;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Has the glyphs of one font file rendered at several sizes. It talks to {@link FreeTypeMain} through files in one folder. */
public final class FreeTypeJob {
    static final String FONT = "font";
    static final String CHARACTERS = "characters";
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

    /** Takes rising code points, and sizes in pixels to the em. */
    public void run(
            byte[] font, List<Integer> characters, Collection<Integer> sizes, Libraries libraries, Path workDirectory)
            throws IOException, FormatException {
        checkWhole(font);
        FileErrors.write(folder.resolve(FONT), font);
        String lines = characters.stream().map(character -> character + "\n").collect(Collectors.joining());
        FileErrors.write(folder.resolve(CHARACTERS), lines.getBytes(UTF_8));
        List<String> arguments = new ArrayList<>(List.of(folder.toUri().toASCIIString(), style.name(), String.valueOf(weight)));
        sizes.forEach(size -> arguments.add(size.toString()));
        new Natives("the font renderer", FONT_SIZES.mention(), "lwjgl-freetype", List.of("lwjgl-harfbuzz"))
                .child(libraries, workDirectory)
                .run(FreeTypeJob.class.getPackageName() + ".FreeTypeMain", arguments);
        if (Files.exists(folder.resolve(FAILURE))) {
            throw new FormatException(Files.readString(folder.resolve(FAILURE)));
        }
    }

    /** FreeType passes over a table that is cut short, and the font would lose its glyphs or kerning in silence. */
    private static void checkWhole(byte[] font) throws FormatException {
        String tag = new String(font, 0, Math.min(4, font.length), ISO_8859_1);
        if (!List.of("\0\1\0\0", "OTTO", "true", "ttcf").contains(tag)) {
            throw new FormatException(
                    tag.startsWith("wOF")
                            ? "it is a web font (WOFF); convert it to TTF"
                            : tag.equals("vers")
                                    ? "it is a Git LFS pointer (run git lfs pull)"
                                    : "it does not start like a TTF or OTF font");
        }
        try {
            ByteBuffer bytes = ByteBuffer.wrap(font);
            int start = tag.equals("ttcf") ? bytes.getInt(12) : 0;
            for (int table = 0; table < bytes.getChar(start + 4); table++) {
                int entry = start + 12 + 16 * table;
                Objects.checkFromIndexSize(bytes.getInt(entry + 8), bytes.getInt(entry + 12), font.length);
            }
        } catch (IndexOutOfBoundsException e) {
            throw new FormatException(
                    "it is cut short or damaged: its tables reach past its " + font.length + " bytes", e);
        }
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
