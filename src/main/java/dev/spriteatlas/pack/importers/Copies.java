package dev.spriteatlas.pack.importers;

import static dev.spriteatlas.options.PackOptions.COPY;

import dev.spriteatlas.format.settings.FolderSettings;
import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.NinePatch;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Adds the sources that {@code copy.} lines make of whole files. */
public final class Copies {
    private Copies() {}

    /** Each source is followed by its copies. It stops soon after the limit of sprites. */
    static List<Source> of(List<Source> sources, FolderSettings settings, Findings.Builder findings) {
        List<Source> all = new ArrayList<>(sources.size());
        for (Source source : sources) {
            all.add(source);
            List<Setting<Optional<List<EditStep>>>> lines = source.options().settingsOf(COPY);
            if (!lines.isEmpty() && all.size() <= Limits.SPRITES) {
                Options inherited = source.options().without(COPY::equals);
                lines.forEach(line ->
                        copy(source, inherited, line, settings, findings).ifPresent(all::add));
            }
        }
        return all;
    }

    /** A copy has the settings of its file, and those of the lines that match a file of the copy's name. */
    private static Optional<Source> copy(
            Source source, Options inherited, Setting<?> line, FolderSettings settings, Findings.Builder findings) {
        String plain = source.withoutMapSuffix(source.name());
        String name = nameOfCopy(plain, line, source.file());
        String path = source.file().path();
        Options options = settings.withLinesFor(inherited, path, name + "." + Names.extension(path));
        for (Setting<?> again : options.settingsOf(COPY)) {
            findings.warn(
                    again.describe(),
                    " does nothing to " + name
                            + ", since a copy is not copied. Give the file a line with all the steps.");
        }
        return options.get(PackOptions.EXCLUDE)
                ? Optional.empty()
                : Optional.of(new Source(
                        source.file(),
                        name + source.name().substring(plain.length()),
                        source.name(),
                        options,
                        source.contents(),
                        source.shaping().plus(List.of(line)),
                        Source.ALL));
    }

    /** The name that a line gives to the copy of a file, a sprite or an animation. The line may write it as a file's, as in {@code copy.red.png}. */
    public static String nameOfCopy(String original, Setting<?> line, InputFile file) {
        String name = line.key();
        if (SourceTypes.byExtension(name).isPresent()
                || (name.contains(".") && Names.extension(name).equals(Names.extension(file.path())))) {
            name = Names.withoutExtension(name);
        }
        if (name.endsWith(NinePatch.SUFFIX) && Names.lastPart(file.path()).contains(NinePatch.SUFFIX)) {
            name = Names.withoutExtension(name);
        }
        return Names.folder(original) + name.replace(SettingsFile.OWN_NAME, Names.lastPart(original));
    }
}
