package dev.spriteatlas.pack.name;

import dev.spriteatlas.format.source.artwork.Shaping;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.options.Cells;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.read.Read;
import dev.spriteatlas.pack.read.SourceReader;
import dev.spriteatlas.pack.source.Piece;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Flaw;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Reports what reading has found out about sources and the lines that hold for them. */
final class ReadReport {
    private final SourceReader reader;
    private final Findings.Builder findings;
    private final Set<FormatException> reported = new HashSet<>();
    private final Map<Recolouring, Boolean> colourWasFound = new LinkedHashMap<>();

    private final Map<String, List<String>> lackingByFile = new LinkedHashMap<>();

    private record Recolouring(Message line, EditStep.Colour colour) {}

    ReadReport(SourceReader reader, Findings.Builder findings) {
        this.reader = reader;
        this.findings = findings;
    }

    /** The same sprites with the pieces that their sources now give. A sprite whose source fails keeps its old piece. */
    List<NamedSprite> readAgain(List<NamedSprite> sprites) throws IOException, BadInputException {
        List<Read> reads = take(reader.read(sprites.stream()
                .map(sprite -> sprite.source().only(sprite.piece()))
                .toList()));
        List<NamedSprite> again = new ArrayList<>(sprites);
        for (int i = 0; i < again.size(); i++) {
            for (Piece piece : reads.get(i).imported().pieces()) {
                again.set(i, again.get(i).with(reads.get(i).source(), piece));
            }
        }
        return again;
    }

    /** Returns the reads. */
    List<Read> take(List<Read> reads) {
        for (Read read : reads) {
            Source source = read.source();
            FormatException failure = read.failure();
            // A file that cannot be read fails all its copies alike.
            if (failure != null && reported.add(failure)) {
                findings.problem(
                        failure.kindOr(Reads.BAD_IMAGE),
                        failure.placeIn(source.file().shownAs()),
                        failure.reason());
            }
            for (String warning : read.imported().warnings()) {
                findings.warnOf(new Flaw(source.file().shownAs(), warning));
            }
            for (SourceData.Named each : read.imported().data()) {
                if (read.fresh()
                        && each.data() instanceof SourceData.Grid grid
                        && source.options().get(PackOptions.CELLS).orElse(null) == Cells.Found.AUTO) {
                    findings.hint("cells=auto found " + source.file().path() + "/cells="
                            + Words.size(grid.columns(), grid.rows()));
                }
            }
            if (!read.imported().lacking().isEmpty()) {
                lackingByFile.merge(
                        source.file().shownAs(),
                        read.imported().lacking(),
                        (some, more) -> Stream.concat(some.stream(), more.stream())
                                .distinct()
                                .toList());
            }
            List<Shaping.Edit> edits = source.edits();
            for (int i = 0; i < edits.size(); i++) {
                if (edits.get(i).step() instanceof EditStep.Recolor recolor) {
                    colourWasFound.merge(
                            new Recolouring(edits.get(i).line().describe(), recolor.from()),
                            read.imported().recoloured().contains(i),
                            Boolean::logicalOr);
                }
            }
        }
        return reads;
    }

    /** One warning for the atlas, since its sources mostly lack the same. */
    void warnOfWhatIsLacking() {
        Map<List<String>, List<String>> filesByLack = new LinkedHashMap<>();
        lackingByFile.forEach((file, lacking) -> filesByLack
                .computeIfAbsent(lacking, unused -> new ArrayList<>())
                .add(file));
        StringJoiner warning = new StringJoiner(". ", "", ".").setEmptyValue("");
        filesByLack.forEach(
                (lacking, files) -> warning.add(Words.some(files) + (files.size() == 1 ? " lacks " : " lack ")
                        + Words.count(lacking.size(), "character") + ": " + Words.some(lacking)));
        if (!filesByLack.isEmpty()) {
            findings.warn(warning + " ", PackOptions.FALLBACK, " can name a font that has the missing ones.");
        }
    }

    void warnOfIdleRecolours() {
        colourWasFound.forEach((step, found) -> {
            if (!found) {
                findings.warn(
                        "The colour " + step.colour() + " occurs in no sprite that this applies to: ",
                        step.line(),
                        ".");
            }
        });
    }
}
