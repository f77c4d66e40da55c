package dev.spriteatlas.pack.migrate;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;
import static dev.spriteatlas.options.PackOptions.EXCLUDE;
import static dev.spriteatlas.options.PackOptions.MIN_HEIGHT;
import static dev.spriteatlas.options.PackOptions.MIN_WIDTH;
import static dev.spriteatlas.options.PackOptions.PAGE_GROUP;
import static dev.spriteatlas.options.PackOptions.TABLE;
import static java.util.Objects.requireNonNull;

import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Scope;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shares the options of all folders out between the build and one {@code atlas.properties}, and leaves out what holds anyway. */
final class ImportedSettings {
    private static final Pattern NEEDS_NO_ESCAPE = Pattern.compile("(?![#!%\\s])[^*?=\\\\\\p{Cntrl}\u00A0]*(?<!\\s)");
    private static final Pattern SIGN = Pattern.compile("[^\\p{L}\\p{N}/_-]");

    /** The options of the build. */
    final Map<Option<?>, String> build = new LinkedHashMap<>();

    private final StringBuilder text = new StringBuilder("# Imported from the settings of libGDX's TexturePacker.\n");
    private final Map<String, Map<Option<?>, String>> wanted = new TreeMap<>();

    /** For each folder, the options of the build and of the lines that reach the folder. */
    private final Map<String, Map<Option<?>, String>> inForce = new HashMap<>();

    private final Findings.Builder findings;
    private boolean lastWasShort;

    /** At least one of the folders is packed. */
    ImportedSettings(PackerFolders folders, Findings.Builder findings) throws BadInputException {
        this.findings = findings;
        folders.groups().forEach((folder, settings) -> {
            if (!settings.is(PackerKey.IGNORE)) {
                wanted.put(folder, Counterparts.of(settings));
                Counterparts.warnOfWhatIsLost(settings, findings);
                Counterparts.checkLimits(settings, findings);
            }
        });
        findings.throwIfAny();
        shareWhatIsCommon();
        for (String folder : folders.groups().keySet()) {
            addFolder(folder);
        }
        List<String> others = new ArrayList<>();
        folders.animated().forEach(path -> others.add(pattern(path) + "/" + ALSO_READ + "=none"));
        folders.otherExtensions().stream()
                .filter(extension -> extension.matches("\\w+"))
                .forEach(extension -> others.add("*." + extension + "/" + EXCLUDE + "=true"));
        if (!others.isEmpty()) {
            text.append("\n# TexturePacker reads only still PNG and JPEG images.\n");
            others.forEach(line -> text.append(line).append('\n'));
        }
    }

    String properties() {
        return text.toString();
    }

    private void shareWhatIsCommon() throws BadInputException {
        Map<Option<?>, String> top = new LinkedHashMap<>();
        for (Option<?> option : Counterparts.of(PackerSettings.DEFAULTS).keySet()) {
            String value = common(option);
            if (!holds(top, option, value)) {
                top.put(option, value);
                if (option.scope() != Scope.FOLDER) {
                    build.put(option, value);
                } else {
                    text.append(option + "=" + value + "\n");
                }
            }
        }
        inForce.put("", top);
    }

    /** The value of the top folder's images, or else that of the most folders. */
    private String common(Option<?> option) {
        List<String> values = wanted.values().stream()
                .map(each -> requireNonNull(each.get(option)))
                .toList();
        String common;
        if (option == MIN_WIDTH || option == MIN_HEIGHT) {
            // A larger one could exceed the largest page of another folder.
            common = Collections.min(values, Comparator.comparing(Integer::valueOf));
        } else if (wanted.containsKey("")) {
            common = values.get(0);
        } else {
            common = Collections.max(
                    new LinkedHashSet<>(values), Comparator.comparing(value -> Collections.frequency(values, value)));
        }
        List<String> overruled = wanted.entrySet().stream()
                .filter(folder -> !common.equals(folder.getValue().get(option)))
                .map(folder -> folder.getKey().isEmpty() ? "the top folder" : folder.getKey())
                .toList();
        if (!overruled.isEmpty() && !option.scope().allowsFolders()) {
            findings.warn(
                    option,
                    " holds for the whole atlas, so these lose their own value: " + Words.some(overruled) + ".");
        }
        return common;
    }

    private void addFolder(String folder) throws BadInputException {
        Map<Option<?>, String> options = new LinkedHashMap<>(PackerFolders.nearest(inForce, folder, Map.of()));
        // A page group takes what it does not set from the build, and not from the group around it.
        options.keySet().removeIf(option -> option.scope() == Scope.PAGE_GROUP);
        options.putAll(build);
        Map<Option<?>, String> own = new LinkedHashMap<>(Map.of(EXCLUDE, String.valueOf(!wanted.containsKey(folder))));
        String path = folder.replaceFirst("/$", "");
        if (wanted.containsKey(folder) && !folder.isEmpty()) {
            own.put(PAGE_GROUP, wanted.size() == 1 ? "" : groupName(path));
            own.putAll(wanted.get(folder));
            own.keySet().removeIf(option -> !option.scope().allowsFolders());
        }
        List<String> lines = new ArrayList<>();
        for (Map.Entry<Option<?>, String> each : own.entrySet()) {
            if (!holds(options, each.getKey(), each.getValue())) {
                options.put(each.getKey(), each.getValue());
                lines.add((folder.isEmpty() ? "" : pattern(path) + "/") + each.getKey() + "=" + each.getValue());
            }
        }
        inForce.put(folder, options);
        if (!lines.isEmpty()) {
            // Folders with only one line each stand together.
            text.append(lines.size() > 1 || !lastWasShort ? "\n" : "");
            lines.forEach(line -> text.append(line).append('\n'));
            lastWasShort = lines.size() == 1;
        }
    }

    /** Whether an option has a value already, be it as a default that follows from the other options. */
    private static boolean holds(Map<Option<?>, String> options, Option<?> option, String value)
            throws BadInputException {
        if (options.containsKey(option) || !TABLE.derives(option)) {
            return value.equals(options.getOrDefault(option, option.defaultText()));
        }
        Map<String, String> typed = new HashMap<>();
        options.forEach((each, itsValue) -> typed.put(each.name(), itsValue));
        typed.remove(EXCLUDE.name());
        return value.equals(TABLE.read(typed, (any, all) -> {}).get(option).toString());
    }

    private static String groupName(String path) {
        return path.equalsIgnoreCase("none") ? path + "/" : escaped(path, "%%%X;");
    }

    /** Matches just this file or folder. */
    private static String pattern(String path) {
        return NEEDS_NO_ESCAPE.matcher(path).matches() ? path : "%regex[" + escaped(path, "\\x{%X}") + "(/.*)?]";
    }

    private static String escaped(String path, String format) {
        return SIGN.matcher(path)
                .replaceAll(sign ->
                        Matcher.quoteReplacement(format.formatted(sign.group().codePointAt(0))));
    }
}
