package dev.spriteatlas.pack.importers.font;

import dev.spriteatlas.pack.source.Listing;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.io.StringReader;
import java.util.BitSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the characters in the files of {@code charactersFrom}. */
final class Translations {
    private static final long MOST_BYTES = 64 << 20;

    /** A doubled backslash is no escape. */
    private static final Pattern ESCAPE =
            Pattern.compile("\\\\\\\\|\\\\u(\\p{XDigit}{4})|&#[xX](\\p{XDigit}{1,5});|&#(\\d{1,6});");

    private Translations() {}

    static Set<Integer> charactersOf(List<InputFile> files, Findings.Builder ofReading) {
        BitSet all = new BitSet();
        for (InputFile file : files) {
            try {
                byte[] bytes = file.readAll(MOST_BYTES);
                if (Texts.skim(bytes).contains("\0")) {
                    ofReading.warn("Taking no characters from " + file.shownAs() + ", which is no UTF-8 text.");
                } else {
                    String text = Texts.decode(bytes);
                    (Names.extension(file.path()).equals("properties") ? valuesOf(text) : unescaped(text))
                            .codePoints()
                            .forEach(all::set);
                }
            } catch (FormatException e) {
                ofReading.problem(Listing.BAD_TEXT, e.placeIn(file.shownAs()), e.reason());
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
