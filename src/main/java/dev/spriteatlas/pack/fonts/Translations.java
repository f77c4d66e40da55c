package dev.spriteatlas.pack.fonts;

import static dev.spriteatlas.options.PackOptions.CHARACTERS_FROM;

import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.FolderScanner;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.input.Selection;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The files of {@code charactersFrom}. They are inputs like the sprites. */
public final class Translations {
    private static final long MOST_BYTES = 64 << 20;
    private static final ProblemKind UNREADABLE = ProblemKind.of(
            "file of characters cannot be read",
            "files of characters cannot be read",
            "Correct ",
            CHARACTERS_FROM,
            ", or save each file as UTF-8.");

    /** A doubled backslash is no escape. */
    private static final Pattern ESCAPE =
            Pattern.compile("\\\\\\\\|\\\\u(\\p{XDigit}{4})|&#[xX](\\p{XDigit}{1,5});|&#(\\d{1,6});");

    private final List<InputFile> inputs = new ArrayList<>();
    private final Findings.Builder findings = new Findings.Builder();

    public Translations(Project project, Options options) throws IOException {
        for (Path path : paths(project, options)) {
            String shownAs = project.show(path);
            if (Files.isDirectory(path)) {
                new FolderScanner(shownAs, Selection.ALL, name -> false, findings)
                        .scan(path, List.of())
                        .forEach(file -> inputs.add(
                                new InputFile(file.path(), "the text " + file.shownAs(), file.file(), file.stamp())));
            } else if (Files.exists(path)) {
                inputs.add(InputFile.of(PathNames.fileName(path), "the text " + shownAs, path));
            } else {
                findings.problem(UNREADABLE, shownAs, "does not exist");
            }
        }
    }

    public static List<Path> paths(Project project, Options options) {
        return options.get(CHARACTERS_FROM).stream()
                .map(project::locate)
                .distinct()
                .toList();
    }

    public List<InputFile> inputs() {
        return inputs;
    }

    /** Of listing the files. */
    public Findings findings() {
        return findings.build();
    }

    SortedSet<Integer> characters(Findings.Builder ofReading) {
        BitSet all = new BitSet();
        for (InputFile file : inputs) {
            try {
                byte[] bytes = file.readAll(MOST_BYTES);
                String text = Texts.decode(bytes);
                OptionalInt badLine = text.contains("\uFFFD") ? Texts.firstBadLine(bytes) : OptionalInt.empty();
                if (text.contains("\0")) {
                    ofReading.warn("Taking no characters from " + file.shownAs() + ", which is no UTF-8 text.");
                } else if (badLine.isPresent()) {
                    throw FormatException.atLine(badLine.getAsInt(), "is not UTF-8");
                } else {
                    (Names.extension(file.path()).equals("properties") ? valuesOf(text) : unescaped(text))
                            .codePoints()
                            .forEach(all::set);
                }
            } catch (FormatException e) {
                ofReading.problem(UNREADABLE, e.placeIn(file.shownAs()), e.reason());
            }
        }
        return all.stream().boxed().collect(Collectors.toCollection(TreeSet::new));
    }

    /** Keys and comments never reach the screen. */
    private static String valuesOf(String text) throws FormatException {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException e) {
            throw new FormatException("has a \\u that four hex digits do not follow", e);
        }
        return properties.values().stream().map(String::valueOf).collect(Collectors.joining("\n"));
    }

    /** With the escapes of JSON and XML undone. */
    private static String unescaped(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> {
            String hex = escape.group(1) != null ? escape.group(1) : escape.group(2);
            int codePoint = hex != null
                    ? Integer.parseInt(hex, 16)
                    : escape.group(3) != null ? Integer.parseInt(escape.group(3)) : '\\';
            return Matcher.quoteReplacement(Character.toString(codePoint));
        });
    }
}
