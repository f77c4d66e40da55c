package dev.spriteatlas.pack.export;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.ExportFiles;
import dev.spriteatlas.api.Exporter;
import dev.spriteatlas.format.engine.ExportRefusal;
import dev.spriteatlas.format.engine.view.ViewedSprite;
import dev.spriteatlas.graphics.atlas.LayoutDemands;
import dev.spriteatlas.options.PageFormat;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.util.Optional;

/**
 * An exporter, which may be anyone's. Whatever it throws becomes a sentence about it.
 *
 * @param shownAs as messages name it
 * @param code the hash of its jar, or empty if it is part of the plugin
 */
record ExportFormat(String id, String shownAs, LayoutDemands demands, Exporter exporter, String code)
        implements Export {

    private interface Call<T> {
        T make() throws IOException;
    }

    static ExportFormat builtIn(Exporter exporter) {
        return of(exporter, "the " + exporter.id() + " format", "");
    }

    static ExportFormat plugged(Exporter exporter, String code) {
        return of(
                exporter,
                "the exporter " + exporter.id() + " (" + exporter.getClass().getName() + ")",
                code);
    }

    private static ExportFormat of(Exporter exporter, String shownAs, String code) {
        LayoutDemands demands =
                new LayoutDemands(ViewedSprite.rotation(exporter.turn()), exporter.needsAnimationsOnOnePage());
        return new ExportFormat(exporter.id(), shownAs, demands, exporter, code);
    }

    Optional<String> refuseName(String name) throws FormatException {
        return guarded(() -> requireNonNull(exporter.refuseName(name), "refuseName returned null"));
    }

    Optional<String> refusePages(PageFormat format) throws FormatException {
        String extension = Names.extension(format.extension());
        return guarded(() -> requireNonNull(exporter.refusePages(extension), "refusePages returned null"));
    }

    @Override
    public void write(AtlasView atlas, ExportFiles files) throws FormatException {
        guarded(() -> {
            exporter.export(atlas, files);
            return files;
        });
    }

    /** Kotlin, for one, throws checked exceptions that it does not declare. */
    private static <T> T guarded(Call<T> call) throws FormatException {
        try {
            return call.make();
        } catch (ExportRefusal e) {
            throw new FormatException(String.valueOf(e.getMessage()), e);
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Exception | Error e) {
            StackTraceElement[] trace = e.getStackTrace();
            throw new FormatException("threw " + e + (trace.length == 0 ? "" : " at " + trace[0]), e);
        }
    }
}
