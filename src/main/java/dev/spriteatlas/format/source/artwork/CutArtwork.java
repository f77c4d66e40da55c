package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sprites of a file: its pictures without their colour key, cut into parts where anything asks for that, and without nine-patch frames. */
public final class CutArtwork {
    private final Artwork file;
    private final Options options;
    private final Shaping shaping;
    private final boolean framed;
    private final Optional<SheetPage> sheet;
    private final Set<String> regionNames;
    private @Nullable Cuts cuts;
    private @Nullable DecodedSprite latest;

    /** With {@code framed}, every sprite has the frame of a nine-patch. Otherwise only the parts whose names end in .9 have one. */
    public CutArtwork(Artwork file, Options options, Shaping shaping, boolean framed, Optional<SheetPage> sheet) {
        this.file = file;
        this.options = options;
        this.shaping = shaping;
        this.framed = framed;
        this.sheet = sheet;
        this.regionNames = sheet.isPresent() ? sheet.get().regionNames() : Set.of();
    }

    /** Whether the options cut a plain picture into cells. */
    public static boolean asksForCells(Options options) {
        return options.get(PackOptions.GRID).isPresent()
                || options.get(PackOptions.CELLS).isPresent();
    }

    /** The bytes that decoding one sprite takes at its peak. It decodes nothing to answer. */
    public long memory() throws FormatException {
        return file.memory() + (sheet.isPresent() ? sheet.get().bytesOfLargestRegion() : 0);
    }

    /** Which cells are blank shows only in the pixels, so even counting them may decode the picture, once. */
    public int spriteCount() throws FormatException {
        return cuts().parts.isEmpty() && sheet.isEmpty()
                ? file.spriteCount()
                : cuts().parts.size();
    }

    /** A grid cuts only a file that is one plain picture: frames, parts and regions are cut already. */
    private Cuts cuts() throws FormatException {
        if (cuts != null) {
            return cuts;
        }
        Cuts made = new Cuts();
        boolean hasCells = sheet.isEmpty() && asksForCells(options) && !framed && file.isOnePicture();
        if (hasCells) {
            new CellCuts(picture(0).image(), options, made).add(shaping.cells());
        } else if (sheet.isPresent()) {
            sheet.get().cut(picture(0).image(), made);
        }
        if (!options.settingsOf(PackOptions.REGION).isEmpty()) {
            new RegionCuts(options, shaping).add(file, made);
        } else if (!hasCells && sheet.isEmpty()) {
            made.clips.addAll(file.clips());
        }
        if (!options.get(PackOptions.ANIMATIONS).isEmpty() && !framed && !hasCells) {
            RunResolver.addToTimelines(options, sheet.isPresent(), made);
        }
        cuts = made;
        return made;
    }

    private DecodedSprite picture(int frame) throws FormatException {
        if (latest == null || latest.origin().frame() != frame) {
            // Two pictures at once would be more than the memory that was asked for.
            latest = null;
            latest = file.decode(frame);
            ColourKey.applied(latest.image(), options);
        }
        return latest;
    }

    /** Is fastest when the indices rise. */
    public DecodedSprite decode(int index) throws FormatException {
        Cuts.Part part = cuts().parts.isEmpty() ? null : cuts().parts.get(index);
        DecodedSprite sprite = part == null ? picture(index) : part.cutter().cutFrom(picture(part.frame()));
        LocalName name = withoutSuffix(sprite.name());
        if (Objects.equals(name.part(), sprite.name().part())) {
            return framed ? NinePatch.unframe(sprite, cuts().warnings::add) : sprite;
        }
        DecodedSprite renamed = new DecodedSprite(
                name, sprite.image(), sprite.marks(), sprite.marks().split() != null, sprite.origin());
        try {
            // A part that has its borders already has no frame.
            return renamed.stretches() ? renamed : NinePatch.unframe(renamed, cuts().warnings::add);
        } catch (FormatException e) {
            throw new FormatException(Message.of("in \"" + sprite.name().part() + "\", ", e.reason()), e);
        }
    }

    /** A sheet's {@code clubs.9} beside {@code clubs.8} is a card, and no nine-patch. */
    private LocalName withoutSuffix(LocalName name) {
        String part = name.part();
        if (part == null || !part.endsWith(NinePatch.SUFFIX)) {
            return name;
        }
        String stem = Names.withoutExtension(part);
        return regionNames.contains(stem + ".8") || regionNames.contains(stem + ".10")
                ? name
                : new LocalName(stem, name.suffix());
    }

    /** Draws a decoded sprite at another size, as vector art can. Null if the file cannot. */
    public @Nullable Image redraw(int index, Size own, Size size) throws FormatException {
        Cuts.Part part = cuts().parts.isEmpty() ? null : cuts().parts.get(index);
        Image image = sheet.isPresent()
                ? null
                : file.redraw(
                        part == null ? index : part.frame(),
                        part == null ? new Box(0, 0, own.width(), own.height()) : part.box(),
                        size);
        return image == null ? null : ColourKey.applied(image, options);
    }

    public List<Clip> clips() throws FormatException {
        List<Clip> clips = new ArrayList<>(0);
        for (Clip clip : cuts().clips) {
            clips.add(clip.renamed(this::withoutSuffix));
        }
        return clips;
    }

    public List<SourceData.Named> data() throws FormatException {
        return cuts().data;
    }

    /** Complete once every sprite has been decoded. */
    public List<String> warnings() throws FormatException {
        List<String> all = new ArrayList<>(file.warnings());
        all.addAll(cuts().warnings);
        return all;
    }

    /** The file itself, for its colour profile. */
    public Artwork file() {
        return file;
    }
}
