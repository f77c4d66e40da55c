package dev.spriteatlas.format.settings;

import static dev.spriteatlas.options.PackOptions.ANIMATIONS;

import dev.spriteatlas.options.Setting;
import dev.spriteatlas.options.Values;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** One atlas.properties. It is not read with {@code Properties}, which loses the order, line numbers and backslashes. */
public final class SettingsFile {
    public static final String NAME = "atlas.properties";

    /** In the name of a copy, this stands for the name of what is copied. */
    public static final String OWN_NAME = "{file}";

    static final ProblemKind BAD_LINE = ProblemKind.of(
            "problem in " + NAME,
            "problems in " + NAME,
            "A line is key=value or pattern/key=value, as in font-*.png/trim=false. Save the file as UTF-8.");

    private final String folder;
    private final Findings.Builder findings;
    private final Map<String, FilePattern> patterns = new HashMap<>();
    private final List<FilePattern> withWildcards = new ArrayList<>();
    private final Map<String, Line> byPatternAndKey = new HashMap<>();

    /** A bad line becomes a problem. */
    SettingsFile(InputFile file, String text, LineParser parser, Findings.Builder findings) {
        this.folder = Names.folder(file.path());
        this.findings = findings;
        int number = 0;
        // Text pasted from a web page brings no-break spaces.
        for (String untrimmed : text.replace('\u00A0', ' ').lines().toList()) {
            number++;
            String line = Names.normalize(untrimmed.strip());
            String place = file.shownAs() + ":" + number;
            try {
                if (!line.isEmpty() && !line.startsWith("#") && !line.startsWith("!")) {
                    add(parser.parse(line, place, folder), number);
                }
            } catch (FormatException e) {
                findings.problem(BAD_LINE, place, e.reason());
            }
        }
    }

    public static boolean isOne(String path) {
        int start = path.lastIndexOf('/') + 1;
        return path.length() - start == NAME.length() && path.regionMatches(true, start, NAME, 0, NAME.length());
    }

    private void add(LineParser.Parsed parsed, int number) throws FormatException {
        Setting<?> setting = parsed.setting();
        String plain = FilePattern.plain(parsed.pattern());
        FilePattern pattern = patterns.get(plain);
        if (pattern == null) {
            pattern = new FilePattern(plain);
            patterns.put(plain, pattern);
            if (!pattern.isLiteral()) {
                withWildcards.add(pattern);
            }
        }
        String key = plain + "\n" + setting.option().name() + "." + setting.key();
        Line earlier = byPatternAndKey.get(key);
        if (earlier != null && setting.option() == ANIMATIONS) {
            setting = added(earlier.setting(), setting, parsed.pattern());
        } else if (earlier != null) {
            findings.warn(
                    setting.describe(),
                    " takes the place of ",
                    earlier.setting().describe(),
                    ". Remove one of the two lines.");
        }
        Line line = new Line(folder, number, parsed.pattern(), setting);
        byPatternAndKey.put(key, line);
        pattern.lines.add(line);
    }

    /** The animations of both lines, unless one says {@code none}. */
    private Setting<?> added(Setting<?> earlier, Setting<?> later, String pattern) throws FormatException {
        if (Values.isNone(earlier.text()) || Values.isNone(later.text())) {
            return later;
        }
        String place = later.origin().in(Wording.BARE);
        try {
            return ANIMATIONS
                    .parse(earlier.text() + ", " + later.text())
                    .from(
                            earlier.origin().in(Wording.BARE) + "," + place.substring(place.lastIndexOf(':') + 1),
                            folder,
                            pattern,
                            "");
        } catch (FormatException e) {
            throw new FormatException(Message.of("with ", earlier.origin(), ", animations ", e.reason()), e);
        }
    }

    Collection<FilePattern> patterns() {
        return patterns.values();
    }

    /** Adds the patterns that match a path or a name. Looking the plain ones up keeps thousands of lines cheap. */
    void collectMatches(String name, Set<FilePattern> found) {
        String path = (name.startsWith(folder) ? name.substring(folder.length()) : name).toLowerCase(Locale.ROOT);
        collectLiteral(Names.lastPart(path), found);
        for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
            collectLiteral(path.substring(0, end), found);
        }
        for (FilePattern pattern : withWildcards) {
            if (pattern.matches(path)) {
                found.add(pattern);
            }
        }
    }

    private void collectLiteral(String text, Set<FilePattern> found) {
        FilePattern pattern = patterns.get(text);
        if (pattern != null) {
            found.add(pattern);
        }
    }
}
