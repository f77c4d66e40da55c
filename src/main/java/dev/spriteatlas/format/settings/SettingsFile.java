package dev.spriteatlas.format.settings;

import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.OptionRule;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Term;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One atlas.properties. It is not read with {@code Properties}, which loses the order, line numbers and backslashes. */
public final class SettingsFile {
    public static final String NAME = "atlas.properties";

    /** In the name of a copy, this stands for the name of its file. */
    public static final String OWN_NAME = "{file}";

    private static final ProblemKind BAD_LINE = ProblemKind.of(
            "problem in " + NAME,
            "problems in " + NAME,
            "A line is key=value or pattern/key=value, as in font-*.png/trim=false. Save the file as UTF-8.");

    private static final Pattern KEYED = Pattern.compile("(?i)(?:.*/)?(\\s*(?:region|slice|copy))\\.(.*)");

    private final List<Line> lines = new ArrayList<>();

    private static final class Line {
        final FilePattern pattern;
        final Setting<?> setting;
        boolean hasMatched;

        /** So that files with the same settings share one instance, and its keys are worked out once. */
        final IdentityHashMap<Options, Options> results = new IdentityHashMap<>();

        Line(FilePattern pattern, Setting<?> setting) {
            this.pattern = pattern;
            this.setting = setting;
        }
    }

    /** Each line must obey the rule among the POM's options. A bad one becomes a problem. */
    SettingsFile(String text, String shownAs, Options inPom, OptionRule rule, Findings.Builder findings) {
        int number = 0;
        // Text pasted from a web page brings no-break spaces.
        for (String untrimmed : text.replace('\u00A0', ' ').lines().toList()) {
            number++;
            String line = Names.normalize(untrimmed.strip());
            try {
                if (!line.isEmpty() && !line.startsWith("#") && !line.startsWith("!")) {
                    lines.add(parse(line, shownAs + ":" + number, inPom, rule));
                }
            } catch (FormatException e) {
                findings.problem(BAD_LINE, shownAs + ":" + number, e.reason());
            }
        }
    }

    public static boolean isOne(String path) {
        int start = path.lastIndexOf('/') + 1;
        return path.length() - start == NAME.length() && path.regionMatches(true, start, NAME, 0, NAME.length());
    }

    private static Line parse(String line, String place, Options inPom, OptionRule rule) throws FormatException {
        if (line.contains("\uFFFD") || line.contains("\0")) {
            throw new FormatException("the line is not UTF-8");
        }
        // A regular expression may hold an equals sign or a colon of its own.
        int keyStart = line.startsWith("%regex[") ? line.lastIndexOf("]/") + 1 : 0;
        int equals = line.indexOf(line.indexOf('=', keyStart) >= 0 ? '=' : ':', keyStart);
        if (equals < 0) {
            throw new FormatException("\"" + line + "\" has no value; expected key=value");
        }
        String left = line.substring(0, equals).replace('\\', '/');
        int slash = left.lastIndexOf('/');
        Matcher keyed = KEYED.matcher(left);
        // The key may hold slashes. But copy.png/trim=false is a line for the file copy.png.
        boolean hasKey =
                PackOptions.TABLE.named(left.substring(slash + 1).strip()).isEmpty() && keyed.matches();
        slash = hasKey ? keyed.start(1) - 1 : slash;
        Option<?> option = optionFor((hasKey ? keyed.group(1) : left.substring(slash + 1)).strip());
        String pattern = line.substring(0, Math.max(0, slash));
        try {
            String key = checkedKey(option, hasKey ? keyed.group(2).strip() : "");
            Setting<?> setting = option.parse(line.substring(equals + 1)).from(place, pattern, key);
            rule.check(option, inPom.with(setting));
            return new Line(new FilePattern(pattern), setting);
        } catch (FormatException e) {
            throw new FormatException(Message.of(option.name() + " ", e.reason()), e);
        }
    }

    private static String checkedKey(Option<?> option, String key) throws FormatException {
        if (option.takesKeys() && (key.isEmpty() || key.startsWith("/") || key.endsWith("/"))) {
            throw new FormatException("needs a name after a dot, as in " + option.name() + ".name=" + option.example());
        }
        if (option == PackOptions.COPY && key.matches("(.*/)?\\.{0,2}(/.*)?")) {
            throw new FormatException(
                    "has the name \"" + key + "\"; a copy lies in its file's folder, or in one below");
        }
        String plain = key.replaceAll("(?i)\\{file}", "");
        if (option == PackOptions.COPY && (plain.contains("{") || plain.contains("}"))) {
            throw new FormatException("has the name \"" + key + "\"; the only placeholder is " + OWN_NAME);
        }
        return key.replaceAll("(?i)\\{file}", OWN_NAME);
    }

    private static Option<?> optionFor(String key) throws FormatException {
        Optional<Option<?>> option = PackOptions.TABLE.named(key);
        if (option.isPresent() && option.get().scope().allowsFolders()) {
            return option.get();
        }
        if (option.isPresent()) {
            throw FormatException.of(
                    option.get().name() + " holds for the whole atlas; set this ",
                    Term.IN_THE_SETTINGS,
                    ", as ",
                    option.get());
        }
        String unknown = "\"" + key + "\" is not a key of this file";
        Optional<Option<?>> near = PackOptions.TABLE.nearest(key);
        if (near.isEmpty()) {
            throw new FormatException(unknown);
        }
        String hint = unknown + "; the nearest one is \"" + near.get().name() + "\"";
        throw near.get().scope().allowsFolders()
                ? FormatException.of(hint)
                : FormatException.of(hint, ", which is set ", Term.IN_THE_SETTINGS);
    }

    /** Takes paths below this file's folder, of which a line must match one. A later line wins over an earlier one. */
    Options applyTo(Options inherited, List<String> paths) {
        Options options = inherited;
        List<String> candidates = new ArrayList<>(paths);
        candidates.replaceAll(path -> path.toLowerCase(Locale.ROOT));
        for (Line line : lines) {
            if (line.pattern.matchesAny(candidates)) {
                line.hasMatched = true;
                options = line.results.computeIfAbsent(options, before -> before.with(line.setting));
            }
        }
        return options;
    }

    void forEachUnmatched(BiConsumer<FilePattern, Setting<?>> action) {
        for (Line line : lines) {
            if (!line.hasMatched && !line.pattern.isEmpty()) {
                action.accept(line.pattern, line.setting);
            }
        }
    }

    /** As {@link #applyTo}, with only the lines that match the copy's path and not the file's. A copy is not copied. */
    Options applyToCopy(Options inherited, String file, String copy) {
        Options options = inherited;
        for (Line line : lines) {
            if (line.setting.option() != PackOptions.COPY
                    && line.pattern.matchesAny(List.of(copy.toLowerCase(Locale.ROOT)))
                    && !line.pattern.matchesAny(List.of(file.toLowerCase(Locale.ROOT)))) {
                line.hasMatched = true;
                options = options.with(line.setting);
            }
        }
        return options;
    }
}
