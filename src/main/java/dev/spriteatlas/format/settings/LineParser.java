package dev.spriteatlas.format.settings;

import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.Characters;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.OptionRule;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Term;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one line of an {@code atlas.properties}, which must obey the rule among the POM's options. */
record LineParser(Options inPom, OptionRule rule) {
    private static final Pattern KEYED = Pattern.compile("(?i)(?:.*/)?(\\s*(?:region|slice|copy|glyph))\\.(.*)");
    private static final Pattern OWN_NAME = Pattern.compile("(?i)\\{file}");
    private static final Pattern LEAVING_THE_FOLDER = Pattern.compile("(.*/)?\\.{0,2}(/.*)?");

    record Parsed(String pattern, Setting<?> setting) {}

    Parsed parse(String line, String place, String folder) throws FormatException {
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
        boolean hasKey = named(left.substring(slash + 1).strip()).isEmpty() && keyed.matches();
        slash = hasKey ? keyed.start(1) - 1 : slash;
        Option<?> option = optionFor((hasKey ? keyed.group(1) : left.substring(slash + 1)).strip());
        String pattern = line.substring(0, Math.max(0, slash)).strip();
        try {
            String key = option.takesKeys()
                    ? checkedKey(option, hasKey ? keyed.group(2).strip() : "")
                    : "";
            Setting<?> setting = option.parse(line.substring(equals + 1)).from(place, folder, pattern, key);
            // The limits of these depend on the page group, which other lines give.
            if (option != PackOptions.EXTRUDE && !PageGroups.isOfGroups(option)) {
                rule.check(option, inPom.with(setting));
            }
            return new Parsed(pattern, setting);
        } catch (FormatException e) {
            throw new FormatException(Message.of(option.name() + " ", e.reason()), e);
        }
    }

    private static String checkedKey(Option<?> option, String key) throws FormatException {
        if (key.isEmpty() || key.startsWith("/") || key.endsWith("/")) {
            throw new FormatException("needs a name after a dot, as in " + option.name() + ".name=" + option.example());
        }
        if (option == PackOptions.GLYPH) {
            return Character.toString(Characters.one(key));
        }
        if (option != PackOptions.COPY) {
            return key;
        }
        if (LEAVING_THE_FOLDER.matcher(key).matches()) {
            throw new FormatException(
                    "has the name \"" + key + "\"; a copy lies in its file's folder, or in one below");
        }
        String plain = OWN_NAME.matcher(key).replaceAll("");
        if (plain.contains("{") || plain.contains("}")) {
            throw new FormatException("has the name \"" + key + "\"; the only placeholder is " + SettingsFile.OWN_NAME);
        }
        return OWN_NAME.matcher(key).replaceAll(SettingsFile.OWN_NAME);
    }

    private static Optional<Option<?>> named(String key) {
        return PackOptions.TABLE
                .named(key)
                .or(() -> AssetOptions.TABLE.named(key).filter(LineParser::isOfFolders));
    }

    private static boolean isOfFolders(Option<?> option) {
        return option.scope().allowsFolders();
    }

    private static Option<?> optionFor(String key) throws FormatException {
        Optional<Option<?>> option = named(key);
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
        Optional<Option<?>> near = PackOptions.TABLE
                .nearest(key)
                .or(() -> AssetOptions.TABLE.nearest(key).filter(LineParser::isOfFolders));
        if (near.isEmpty()) {
            throw new FormatException(unknown);
        }
        String hint = unknown + "; the nearest one is \"" + near.get().name() + "\"";
        throw near.get().scope().allowsFolders()
                ? FormatException.of(hint)
                : FormatException.of(hint, ", which is set ", Term.IN_THE_SETTINGS);
    }
}
