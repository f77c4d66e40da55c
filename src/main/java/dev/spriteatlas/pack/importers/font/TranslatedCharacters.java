package dev.spriteatlas.pack.importers.font;

import static dev.spriteatlas.options.PackOptions.CHARACTERS;
import static dev.spriteatlas.options.PackOptions.CHARACTERS_FROM;

import dev.spriteatlas.format.source.font.Translations;
import dev.spriteatlas.options.Characters;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.source.Folder;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.lang.Character.UnicodeScript;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the characters that {@code charactersFrom} asks of each font. It reads a file once, however many fonts name it. */
final class TranslatedCharacters {
    private static final long MOST_BYTES = 64 << 20;
    private static final ProblemKind UNREADABLE = ProblemKind.of(
            "file of characters cannot be read",
            "files of characters cannot be read",
            "Correct ",
            CHARACTERS_FROM,
            ", or mend each file and save it as UTF-8.");
    private static final ProblemKind NEEDS_SHAPING = ProblemKind.of(
            "font would get a script that needs shaping",
            "fonts would get scripts that need shaping",
            "Glyphs are set one after another from left to right, which makes nonsense of such text. Leave those files out of ",
            CHARACTERS_FROM,
            " and draw them with the engine's own fonts. If the game shapes its text itself, give the script's range in ",
            CHARACTERS,
            ".");

    /** Their letters join, change places or stack, although they run from left to right. */
    private static final Set<UnicodeScript> SHAPED = Stream.of(
                    "DEVANAGARI BENGALI GURMUKHI GUJARATI ORIYA TAMIL TELUGU KANNADA MALAYALAM SINHALA THAI LAO TIBETAN MYANMAR KHMER MONGOLIAN BALINESE JAVANESE"
                            .split(" "))
            .map(UnicodeScript::valueOf)
            .collect(Collectors.toUnmodifiableSet());

    private final Folder folder;
    private final Map<InputFile, BitSet> byFile = new HashMap<>();

    TranslatedCharacters(Folder folder) {
        this.folder = folder;
    }

    /** Each character with a file that has it. A font with its own {@code characters} takes nothing from a setting further out. */
    Map<Integer, String> of(Options options) {
        Map<Integer, String> characters = new TreeMap<>();
        boolean isOverruled = options.settingsOf(CHARACTERS_FROM).stream()
                .anyMatch(from -> options.settingsOf(CHARACTERS).stream().anyMatch(from::isFurtherOutThan));
        for (InputFile file :
                isOverruled ? List.<InputFile>of() : folder.named().of(CHARACTERS_FROM, options)) {
            byFile.computeIfAbsent(file, this::read).stream()
                    .forEach(character -> characters.putIfAbsent(character, file.shownAs()));
        }
        return characters;
    }

    private BitSet read(InputFile file) {
        BitSet characters = new BitSet();
        try {
            byte[] bytes = file.readAll(MOST_BYTES);
            if (Texts.skim(bytes).contains("\0")) {
                folder.findings().warn("Taking no characters from " + file.shownAs() + ", which is no UTF-8 text.");
            } else {
                Translations.shownText(file.path(), bytes)
                        .codePoints()
                        .filter(Characters::isDrawn)
                        .forEach(characters::set);
            }
        } catch (FormatException e) {
            folder.findings().problem(UNREADABLE, e.placeIn(file.shownAs()), e.reason());
        }
        return characters;
    }

    /** Takes the characters that a font has got only from translations, each with its file. */
    static void refuseShapedScripts(Map<Integer, String> baked) throws FormatException {
        Set<String> found = new LinkedHashSet<>();
        baked.forEach((character, file) -> {
            UnicodeScript script = UnicodeScript.of(character);
            byte direction = Character.getDirectionality(character);
            boolean fromTheRight = direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                    || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
            if (Character.isLetter(character)
                    && script != UnicodeScript.COMMON
                    && (fromTheRight || SHAPED.contains(script))) {
                found.add(script.name().charAt(0) + Names.of(script).substring(1) + " from " + file);
            }
        });
        if (!found.isEmpty()) {
            throw new FormatException("it would get " + Words.some(found)).blaming(NEEDS_SHAPING);
        }
    }
}
