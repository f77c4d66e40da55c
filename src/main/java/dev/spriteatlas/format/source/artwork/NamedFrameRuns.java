package dev.spriteatlas.format.source.artwork;

import static dev.spriteatlas.options.PackOptions.ANIMATIONS;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.NamedRun;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Artwork with frames of its own, and the animations that {@code animations} makes of them. They keep their times. */
public final class NamedFrameRuns extends ReworkedArtwork {
    private final Options options;
    private final boolean sheet;

    /** A sheet's timeline is that of the whole file; other artwork has one for each part. */
    public NamedFrameRuns(Artwork original, Options options, boolean sheet) {
        super(original);
        this.options = options;
        this.sheet = sheet;
    }

    @Override
    public @Nullable Image redraw(int index, Box part, Size size) throws FormatException {
        return original.redraw(index, part, size);
    }

    @Override
    public List<Clip> clips() throws FormatException {
        List<Clip> own = original.clips();
        List<Clip> clips = new ArrayList<>(own);
        for (Clip timeline : own) {
            if (sheet ? timeline.name().isWholeFile() : timeline.name().suffix().isEmpty()) {
                RunResolver resolver =
                        new RunResolver(options, timeline.frames().size(), null, number -> false);
                for (NamedRun run : options.get(ANIMATIONS)) {
                    List<Clip.Frame> frames = resolver.numbers(run).stream()
                            .map(timeline.frames()::get)
                            .toList();
                    clips.add(Clip.of(timeline.name().plus("/" + run.name()), frames));
                }
            }
        }
        if (clips.size() == own.size()) {
            warn("it has no cells or frames for its animations; set grid or cells, or animations=none");
        }
        return clips;
    }
}
