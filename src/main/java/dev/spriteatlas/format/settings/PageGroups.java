package dev.spriteatlas.format.settings;

import static dev.spriteatlas.options.PackOptions.GPU_FORMATS;
import static dev.spriteatlas.options.PackOptions.MIN_HEIGHT;
import static dev.spriteatlas.options.PackOptions.MIN_WIDTH;
import static dev.spriteatlas.options.PackOptions.PAGE_GROUP;
import static dev.spriteatlas.options.PackOptions.SQUARE;

import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.OptionRule;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.Scope;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What the lines beside the {@code pageGroup} lines say of each page group. It holds wherever the group is named. */
final class PageGroups {
    private static final ProblemKind BAD_SETTING = ProblemKind.of(
            "setting of a page group is not valid",
            "settings of page groups are not valid",
            "Set each once for a group, in the file and with the pattern of a pageGroup line,"
                    + " as in ui/pageGroup=menu and ui/filter=linear.");

    /** The options of the job that limit the size of a page. */
    private static final List<Option<?>> LIMITS = List.of(GPU_FORMATS, SQUARE, MIN_WIDTH, MIN_HEIGHT);

    private final Options inPom;
    private final Map<String, Options> byName = new HashMap<>();

    PageGroups(Collection<FilePattern> patterns, Options inPom, OptionRule rule, Findings.Builder findings) {
        this.inPom = inPom;
        Map<Line, Optional<String>> groupByLine = new TreeMap<>();
        for (FilePattern pattern : patterns) {
            Optional<String> group = PAGE_GROUP.among(Line.settingsOf(pattern.lines)).stream()
                    .reduce((earlier, later) -> later)
                    .flatMap(Setting::value);
            for (Line line : pattern.lines) {
                if (isOfGroups(line.setting().option())) {
                    groupByLine.put(line, group);
                }
            }
            pattern.lines.removeIf(groupByLine::containsKey);
        }
        Map<String, Map<Option<?>, Setting<?>>> settings = new TreeMap<>();
        groupByLine.forEach((line, group) -> {
            if (group.isPresent()) {
                add(line.setting(), group.get(), settings, findings);
            } else {
                reportAlone(line, findings);
            }
        });
        settings.forEach((name, own) -> define(name, new ArrayList<>(own.values()), rule, findings));
    }

    static boolean isOfGroups(Option<?> option) {
        return option.scope() == Scope.PAGE_GROUP;
    }

    private static void reportAlone(Line line, Findings.Builder findings) {
        Option<?> option = line.setting().option();
        findings.problem(
                BAD_SETTING,
                line.setting().origin(),
                option.name() + " holds for whole pages; add a line such as "
                        + (line.pattern().isEmpty() ? "" : line.pattern() + "/") + "pageGroup=NAME beside it, or set ",
                option,
                " for the whole atlas");
    }

    private static void add(
            Setting<?> setting,
            String group,
            Map<String, Map<Option<?>, Setting<?>>> settings,
            Findings.Builder findings) {
        Setting<?> earlier =
                settings.computeIfAbsent(group, unused -> new LinkedHashMap<>()).putIfAbsent(setting.option(), setting);
        if (earlier != null && !earlier.value().equals(setting.value())) {
            findings.problem(
                    BAD_SETTING,
                    setting.origin(),
                    setting.option().name() + " is " + setting.text() + ", but the page group \"" + group + "\" has ",
                    earlier.describe());
        }
    }

    private void define(String name, List<Setting<?>> own, OptionRule rule, Findings.Builder findings) {
        Options options = inPom;
        // One by one, to name the line that breaks a limit.
        for (Setting<?> setting : own) {
            Options changed = PackOptions.TABLE.derive(options.with(setting));
            if (obeysLimits(changed, setting, rule, findings)) {
                options = changed;
            }
        }
        byName.put(name, options);
    }

    private static boolean obeysLimits(Options options, Setting<?> line, OptionRule rule, Findings.Builder findings) {
        for (Option<?> limit : LIMITS) {
            try {
                if (!options.settingsOf(limit).isEmpty()) {
                    rule.check(limit, options);
                }
            } catch (FormatException e) {
                findings.problem(
                        BAD_SETTING,
                        line.origin(),
                        "with " + line.option().name() + "=" + line.text() + ", ",
                        limit,
                        " ",
                        e.reason());
                return false;
            }
        }
        return true;
    }

    /** A file's options with those of its page group, and with the defaults that follow from them. */
    Options applyTo(Options ofFile) {
        if (byName.isEmpty()) {
            return ofFile;
        }
        Options group = ofFile.get(PAGE_GROUP).map(byName::get).orElse(inPom);
        return PackOptions.TABLE.derive(ofFile.taking(group, PageGroups::isOfGroups));
    }
}
