package dev.spriteatlas.format.engine;

import dev.spriteatlas.api.Exporter;
import java.util.List;

/** The formats that need no further jar. */
public final class BuiltInExporters {
    /** The manifest lists exports in this order, whatever that of {@code formats}. */
    public static final List<Exporter> ALL = List.of(
            new LibGdxExporter(), new PixiExporter(), new PhaserExporter(), new StarlingExporter(), new CssExporter());

    private BuiltInExporters() {}
}
