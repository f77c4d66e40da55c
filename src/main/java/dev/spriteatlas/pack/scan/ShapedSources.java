package dev.spriteatlas.pack.scan;

import static dev.spriteatlas.options.PackOptions.COPY;
import static dev.spriteatlas.options.PackOptions.EDIT;
import static dev.spriteatlas.options.PackOptions.EXCLUDE;
import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;
import static dev.spriteatlas.options.PackOptions.PIVOT;
import static dev.spriteatlas.options.PackOptions.SCALES;
import static java.util.Objects.requireNonNull;

import dev.spriteatlas.format.settings.FolderSettings;
import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.NinePatch;
import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.format.source.artwork.Shaping;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.GivenPivot;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Tells each source what the lines of {@code atlas.properties} need to know of it, and adds its copies right after it. */
final class ShapedSources {

    private final FolderSettings settings;
    private final Map<String, Scale> smallestByName = new HashMap<>();

    private ShapedSources(List<SourceFile> sources, FolderSettings settings) {
        this.settings = settings;
        if (!sources.isEmpty() && !sources.get(0).options().get(SCALES).isEmpty()) {
            sources.forEach(source -> smallestByName.merge(
                    source.name(), source.scale(), BinaryOperator.minBy(Comparator.naturalOrder())));
        }
    }

    static List<SourceFile> of(List<SourceFile> sources, FolderSettings settings) {
        ShapedSources shaper = new ShapedSources(sources, settings);
        List<SourceFile> shaped = new ArrayList<>(sources.size());
        for (SourceFile source : sources) {
            Shaping shaping = shaper.shaping(source, source.options(), Optional.empty());
            shaped.add(shaping == null ? source : source.with(shaping));
            for (Setting<Optional<List<EditStep>>> copy : source.options().settingsOf(COPY)) {
                shaper.copy(source, copy).ifPresent(shaped::add);
            }
        }
        return shaped;
    }

    /** Null for a plain file, as most are. */
    private @Nullable Shaping shaping(
            SourceFile source, Options options, Optional<Setting<Optional<List<EditStep>>>> copy) {
        Optional<GivenPivot> pivot = options.get(PIVOT);
        boolean pivotMoves = pivot.isPresent()
                && (pivot.get().inPixels()
                        || copy.isPresent()
                        || !options.get(EDIT).isEmpty());
        Scale unit = smallestByName.getOrDefault(source.name(), source.scale());
        boolean normalMap = !mapSuffix(source).isEmpty();
        if (!pivotMoves && !normalMap && copy.isEmpty() && unit.equals(source.scale())) {
            return null;
        }
        return new Shaping(
                new Resize(unit, source.scale()),
                normalMap,
                List.of(),
                copy,
                pivotMoves ? Optional.of(options.settingsOf(PIVOT).get(0)) : Optional.empty(),
                Map.of());
    }

    /** Empty unless the file is a normal map. */
    private static String mapSuffix(SourceFile source) {
        String suffix = source.options().get(NORMAL_MAP_SUFFIX).orElse("");
        return source.name().endsWith(suffix) && Names.lastPart(source.name()).length() > suffix.length() ? suffix : "";
    }

    /** A copy may be named as a file is, as in {@code copy.red.png}. */
    private static String withoutEndings(String name, SourceFile source) {
        String stem = SourceTypes.byExtension(name).isPresent() ? Names.withoutExtension(name) : name;
        return source.isNinePatch() && stem.endsWith(NinePatch.SUFFIX) ? Names.withoutExtension(stem) : stem;
    }

    /** A copy has the settings of its file, and those of the lines that match a file of the copy's name. */
    private Optional<SourceFile> copy(SourceFile source, Setting<Optional<List<EditStep>>> line) {
        String suffix = mapSuffix(source);
        String own = Names.lastPart(source.name().substring(0, source.name().length() - suffix.length()));
        String name =
                Names.folder(source.name()) + withoutEndings(line.key(), source).replace(SettingsFile.OWN_NAME, own);
        String path = source.input().path();
        Options options = settings.withLinesFor(source.options(), path, name + "." + Names.extension(path));
        Shaping shaping = requireNonNull(shaping(source, options, Optional.of(line)));
        return options.get(EXCLUDE) ? Optional.empty() : Optional.of(source.as(name + suffix, options, shaping));
    }
}
