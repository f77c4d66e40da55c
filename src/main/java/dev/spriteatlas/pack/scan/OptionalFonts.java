package dev.spriteatlas.pack.scan;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;
import static dev.spriteatlas.options.PackOptions.EXCLUDES;

import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.OptionRule;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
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
    private static final String GIVEN_UP = " is not packed as a font, since that would fail the build: ";

    private final Map<InputFile, String> reasons = new LinkedHashMap<>();
    private List<FontSource> tried = List.of();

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
                file.shownAs() + GIVEN_UP + reason + ". Mend that, or silence this with ", EXCLUDES, "."));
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

    /** Gives up each such font that a failure's report names, and returns whether there was one. */
    public boolean giveUp(String report) {
        int before = reasons.size();
        for (FontSource font : tried) {
            if (font.description().isPresent() && !areNamedIn(font.file().options())) {
                InputFile file = font.file().input();
                // The names of its exports, as in title@2x.pixi.fnt.
                Pattern mention = Pattern.compile(Pattern.quote(file.shownAs()) + "|[\\s/\\\\]"
                        + Pattern.quote(Names.lastPart(font.file().name())) + "(@[\\d.]+x)?(\\.\\w+)?\\.fnt");
                report.lines()
                        .filter(line -> mention.matcher(line).find())
                        .findFirst()
                        .ifPresent(
                                line -> reasons.putIfAbsent(file, line.strip().replaceAll(" +", " ")));
            }
        }
        return reasons.size() > before;
    }
}
