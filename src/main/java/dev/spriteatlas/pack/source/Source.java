package dev.spriteatlas.pack.source;

import static dev.spriteatlas.options.PackOptions.COPY;
import static dev.spriteatlas.options.PackOptions.FLATTEN_PATHS;
import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;
import static dev.spriteatlas.options.PackOptions.PART_NAME;
import static dev.spriteatlas.options.PackOptions.SCALES;
import static dev.spriteatlas.options.PackOptions.STRIP_SUFFIXES;

import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.format.source.artwork.Shaping;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import java.util.List;

/**
 * Art with a name, and the settings in force for it.
 *
 * @param file the one that messages name and that lines match
 * @param name its path without the extension, the stripped suffixes and its scale
 * @param alias the name of the source that it is a copy of, whose lines hold for it too; otherwise its own name
 * @param only the index of the one piece that is wanted, or {@link #ALL}
 */
public record Source(
        InputFile file, String name, String alias, Options options, Contents contents, Shaping shaping, int only)
        implements Message.Subject {
    public static final int ALL = -1;

    /** Takes the path without its extension. With {@code scales}, a scale at the end of that path is the scale of the art. */
    public static Source of(InputFile file, String stem, Options options, Contents contents) {
        String name = withoutSuffixes(stem, options.get(STRIP_SUFFIXES));
        Source source = new Source(file, name, name, options, contents, Shaping.NONE, ALL);
        if (options.get(SCALES).isEmpty()) {
            return source;
        }
        // A normal map may be x_n@2x or x@2x_n.
        String mapSuffix = options.get(NORMAL_MAP_SUFFIX).filter(name::endsWith).orElse("");
        return Scale.endingOf(name.substring(0, name.length() - mapSuffix.length()))
                .map(scale -> source.as(
                        withoutSuffixes(name.substring(0, name.lastIndexOf('@')), options.get(STRIP_SUFFIXES))
                                + mapSuffix,
                        scale))
                .orElse(source);
    }

    /** They are cut in any case and order, as long as something is left of the file's name. */
    private static String withoutSuffixes(String name, List<String> suffixes) {
        for (String suffix : suffixes) {
            int rest = name.length() - suffix.length();
            if (Names.lastPart(name).length() > suffix.length()
                    && name.regionMatches(true, rest, suffix, 0, suffix.length())) {
                return withoutSuffixes(name.substring(0, rest), suffixes);
            }
        }
        return name;
    }

    /** Under another name, as art at a scale. */
    public Source as(String newName, Scale scale) {
        Resize own = new Resize(scale, scale);
        return new Source(
                file,
                newName,
                newName,
                options,
                contents,
                new Shaping(own, own, false, List.of(), List.of(), List.of()),
                only);
    }

    public Source with(Shaping other) {
        return new Source(file, name, alias, options, contents, other, only);
    }

    public Source with(Options otherOptions, Contents otherContents) {
        return new Source(file, name, alias, otherOptions, otherContents, shaping, only);
    }

    public Source only(Piece piece) {
        return new Source(file, name, alias, options, contents, shaping, piece.index());
    }

    /** That of its art. */
    public Scale scale() {
        return shaping.resize().from();
    }

    /** The scale that it is read at. */
    public Scale variant() {
        return shaping.resize().to();
    }

    /** Equal for sources that offer the same art at the same scale. */
    public String nameAtScale() {
        return name + scale().suffix();
    }

    /** Equal for sources that make the same of the same bytes. */
    public Digest key() {
        String shaped = shaping.key();
        return shaped.isEmpty() ? contents.key(options) : contents.key(options).with(Digest.of(shaped));
    }

    public List<Shaping.Edit> edits() {
        return shaping.edits(options);
    }

    /** The name in the atlas of one of its sprites or animations, if the source had the given name. */
    public String fullName(String sourceName, LocalName local) {
        String whole = options.get(FLATTEN_PATHS) ? Names.lastPart(sourceName) : sourceName;
        return (local.part() == null ? whole : options.get(PART_NAME).fill(whole, local.part())).concat(local.suffix());
    }

    /** For the name of a normal map, or of a part that is one, the name of its sprite. Any other name stays as it is. */
    public String withoutMapSuffix(String own) {
        String suffix = options.get(NORMAL_MAP_SUFFIX).orElse("");
        return own.endsWith(suffix) && Names.lastPart(own).length() > suffix.length()
                ? own.substring(0, own.length() - suffix.length())
                : own;
    }

    public String shownAs() {
        String shown = file.shownAs();
        for (Setting<?> line : COPY.among(shaping.lines())) {
            shown += " (its copy in " + line.origin().in(Wording.BARE) + ")";
        }
        return shown;
    }

    @Override
    public Message mention() {
        return Message.of(shownAs());
    }
}
