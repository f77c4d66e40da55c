package dev.spriteatlas.pack.scan;

import static dev.spriteatlas.options.PackOptions.MARKS;
import static dev.spriteatlas.options.PackOptions.TIMING;

import dev.spriteatlas.format.settings.FilePattern;
import dev.spriteatlas.format.settings.FolderSettings;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.sheet.DescriptionTypes;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.names.Likeness;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The lines of {@code atlas.properties} whose patterns match no file. Such a line may name a sprite or an animation, which is
 * known only once the files are measured. For one thread at a time.
 */
public final class NameLines {
    private final CopyNames copyNames = new CopyNames();
    private final List<Line> lines = new ArrayList<>();
    private List<String> paths = List.of();

    /** The images and descriptions that the job does not pack, without their extensions. */
    private List<String> leftOut = List.of();

    /** One line, in a file that applies to the sources below a folder. */
    public final class Line {
        private final String folder;
        private final FilePattern pattern;
        private final Setting<?> setting;
        private boolean used;

        private Line(String folder, FilePattern pattern, Setting<?> setting) {
            this.folder = folder;
            this.pattern = pattern;
            this.setting = setting;
        }

        public Setting<?> setting() {
            return setting;
        }

        /** Whether it names a sprite or animation of a source. A copy also answers to the names that it has in the original. */
        public boolean names(String name, SourceFile source) {
            boolean matches = source.input().path().startsWith(folder)
                    && pattern.matchesAny(
                            copyNames.of(name, source).stream().map(this::below).toList());
            used |= matches;
            return matches;
        }

        private String below(String name) {
            return (name.startsWith(folder) ? name.substring(folder.length()) : name).toLowerCase(Locale.ROOT);
        }
    }

    /** Call this once the settings have been asked about every listed file. */
    static NameLines of(FolderSettings settings, Listing listing, List<SourceFile> sources) throws IOException {
        NameLines found = new NameLines();
        if (!settings.unmatchedLines().isEmpty()) {
            // Executions may share a folder, and a line may be meant for the files that only another one includes.
            List<String> paths = listing.unfilteredPaths();
            paths.forEach(settings::optionsFor);
            found.setFiles(paths, sources);
            settings.unmatchedLines()
                    .forEach(line -> found.lines.add(found.new Line(line.folder(), line.pattern(), line.setting())));
        }
        return found;
    }

    /** Takes the paths of all files in the folder, and the sources that the job packs. */
    private void setFiles(List<String> allPaths, List<SourceFile> sources) {
        copyNames.addAll(sources);
        paths = allPaths;
        Set<String> packed = new HashSet<>();
        sources.forEach(source -> packed.addAll(
                List.of(source.name(), Names.withoutExtension(source.input().path()))));
        leftOut = allPaths.stream()
                .filter(path -> SourceTypes.byExtension(path).isPresent()
                        || DescriptionTypes.byName(path).isPresent())
                .map(Names::withoutExtension)
                .filter(stem -> !packed.contains(stem))
                .toList();
    }

    public boolean isEmpty() {
        return lines.isEmpty();
    }

    /** A later one wins. */
    public List<Line> of(Set<Option<?>> options) {
        return lines.stream()
                .filter(line -> options.contains(line.setting.option()))
                .toList();
    }

    /** Takes the names of all sprites and animations. */
    public void warnOfUnused(Collection<String> names, Findings.Builder findings) {
        for (Line line : lines) {
            Option<?> option = line.setting.option();
            boolean takesNames = MARKS.contains(option) || TIMING.contains(option);
            if (!line.used && !(takesNames && mayNameWhatIsLeftOut(line))) {
                boolean isAName = names.stream().anyMatch(name -> line.pattern.matchesAny(List.of(line.below(name))));
                String why = isAName
                        ? " " + option.name()
                                + (takesNames
                                        ? " is for animations, and that is a sprite."
                                        : " is for files, so write the file's name with its extension.")
                        : "";
                findings.warn(
                        line.setting.origin(),
                        ": \"" + line.pattern.typed() + "\" matches no "
                                + (takesNames && !isAName ? "file, folder, sprite or animation" : "file or folder")
                                + ", so the line does nothing." + why
                                + (isAName ? "" : nearest(line, takesNames ? names : List.of())));
            }
        }
    }

    /** Executions may share a folder, and the names in a file that this one does not read are unknown. */
    private boolean mayNameWhatIsLeftOut(Line line) {
        String typed = line.pattern.typed().toLowerCase(Locale.ROOT);
        return leftOut.stream()
                .filter(path -> path.startsWith(line.folder))
                .map(line::below)
                .flatMap(stem -> Stream.of(stem, CopyNames.withoutNumber(stem)))
                .anyMatch(stem -> startsWithName(typed, stem) || startsWithName(typed, Names.lastPart(stem)));
    }

    /** As {@code hero/attack} and {@code hero_3} start with {@code hero}, and {@code heroine} and {@code hero.png} do not. */
    private static boolean startsWithName(String typed, String name) {
        return !name.isEmpty()
                && typed.startsWith(name)
                && typed.substring(name.length()).matches("|[^\\p{L}.].*");
    }

    private String nearest(Line line, Collection<String> names) {
        Set<String> candidates = new LinkedHashSet<>();
        for (String whole : Stream.concat(paths.stream(), names.stream())
                .filter(name -> name.startsWith(line.folder))
                .toList()) {
            String path = whole.substring(line.folder.length());
            candidates.add(Names.lastPart(path));
            for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
                candidates.add(path.substring(0, end));
            }
        }
        return Likeness.nearest(line.pattern.typed(), List.copyOf(candidates))
                .map(name -> " The nearest name is " + name + ".")
                .orElse("");
    }
}
