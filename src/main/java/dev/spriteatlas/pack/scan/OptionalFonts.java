package dev.spriteatlas.pack.scan;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;
import static dev.spriteatlas.options.PackOptions.EXCLUDES;

import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.OptionRule;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The BMFont files that only {@code alsoRead=all} asks for. Such a build may be older than fonts, and must go on. So if a
 * font makes it fail, by its name, its pixels or a file that it exports, the bake is tried again without that font.
 */
public final class OptionalFonts {
    private final AtlasFiles atlas;
    private final Map<InputFile, Message> reasons = new LinkedHashMap<>();
    private List<FontSource> tried = List.of();

    public OptionalFonts(AtlasFiles atlas) {
        this.atlas = atlas;
    }

    /** What stood in a font's way, such as a resource, need not be an input. So the next build must try the font again. */
    public List<String> reasonsToRetry() {
        return reasons.isEmpty() ? List.of() : List.of("a font was left out");
    }

    /** Whether these options name {@code fonts}, and do not only include them in {@code all}. */
    static boolean areNamedIn(Options options) {
        return options.settingsOf(ALSO_READ).stream()
                .limit(1)
                .anyMatch(setting -> setting.text().toLowerCase(Locale.ROOT).contains(Names.of(AlsoRead.FONTS)));
    }

    /** Scans the folder as if the fonts that were given up were not there. */
    public Scan scan(Listing listing, Options options, OptionRule rule) throws IOException, BadInputException {
        Findings.Builder findings = new Findings.Builder().add(listing.findings());
        reasons.forEach((file, reason) -> findings.warn(
                file.shownAs() + " is not packed as a font, since that would fail the build: ",
                reason,
                ". Mend that, or silence this with ",
                EXCLUDES,
                "."));
        List<InputFile> files = reasons.isEmpty()
                ? listing.files()
                : listing.files().stream()
                        .filter(file -> !reasons.containsKey(file))
                        .toList();
        Scan scan = SpriteScanner.scan(
                new Listing(listing.folder(), listing.shownAs(), files, findings.build()), options, rule);
        tried = scan.fonts();
        return scan;
    }

    /** Gives up each such font that a problem of the failure names, and returns whether there was one. */
    public boolean giveUp(BadInputException failure) {
        int before = reasons.size();
        List<Message> problems = failure.problems();
        for (FontSource font : tried) {
            if (font.description().isPresent() && !areNamedIn(font.file().options())) {
                problems.stream()
                        .filter(problem -> problem.parts().stream().anyMatch(part -> names(part, font.file())))
                        .findFirst()
                        .ifPresent(problem -> reasons.putIfAbsent(font.file().input(), problem));
            }
        }
        return reasons.size() > before;
    }

    private boolean names(Message.Part part, SourceFile font) {
        return (part instanceof Message.SourceName source
                        && source.path().equals(font.input().path()))
                || (part instanceof Message.OutputName output && isExportOf(font, output.file()));
    }

    /** An export of the font {@code ui/title} is named like {@code ui/title@2x.pixi.fnt}. */
    private boolean isExportOf(SourceFile font, Path output) {
        return Pattern.matches(
                Pattern.quote(font.nameInAtlas()) + "(@[\\d.]+x)?(\\.\\w+)?\\.fnt",
                PathNames.relative(PathNames.parent(atlas.manifest()), output));
    }
}
