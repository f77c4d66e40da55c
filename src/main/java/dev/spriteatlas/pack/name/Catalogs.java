package dev.spriteatlas.pack.name;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.pack.read.Read;
import dev.spriteatlas.pack.read.SourceReader;
import dev.spriteatlas.pack.source.Sources;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The result of naming. It leaves out the sources that have problems.
 *
 * @param byVariant in the order of {@code scales}
 */
public record Catalogs(Map<Scale, Catalog> byVariant, Findings findings) {
    /** Names what the reader has found in the sources. The reader reads a piece again where a line that names it changes its pixels. */
    public static Catalogs name(Sources sources, List<Read> imported, SourceReader reader)
            throws IOException, BadInputException {
        Findings.Builder findings = new Findings.Builder();
        ReadReport report = new ReadReport(reader, findings);
        List<Read> reads = report.take(NormalMaps.withFoundCells(imported, reader));
        NamingLines lines = new NamingLines(sources);
        Map<Scale, Catalog> catalogs = new LinkedHashMap<>();
        for (Scale variant : sources.variants()) {
            CatalogBuilder catalog = new CatalogBuilder(findings);
            for (Read read : reads) {
                if (read.source().variant().equals(variant)) {
                    catalog.add(read.source(), read.imported());
                }
            }
            catalog.connect();
            LinePass pass = new LinePass(catalog, lines, findings);
            pass.apply(report, sources);
            NormalMaps.fitToSprites(catalog.sprites, report, findings);
            catalogs.put(variant, catalog.build(pass::pointsOf));
        }
        VariantNames.checkAlike(catalogs, findings);
        report.warnOfWhatIsLacking();
        // A file that could not be read lacks its names and its colours.
        if (!findings.hasProblems() && !sources.findings().hasProblems()) {
            lines.warnOfUnused(findings);
            report.warnOfIdleRecolours();
        }
        return new Catalogs(Collections.unmodifiableMap(catalogs), findings.build());
    }
}
