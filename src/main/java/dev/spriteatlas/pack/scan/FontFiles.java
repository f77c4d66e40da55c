package dev.spriteatlas.pack.scan;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;
import static dev.spriteatlas.options.PackOptions.COPY;
import static dev.spriteatlas.options.PackOptions.EXCLUDE;
import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.FONT_SIZES;
import static dev.spriteatlas.options.PackOptions.GLYPHS;
import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;

import dev.spriteatlas.format.settings.FolderSettings;
import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.GridArtwork;
import dev.spriteatlas.format.source.artwork.SheetPage;
import dev.spriteatlas.format.source.font.BmFont;
import dev.spriteatlas.format.source.font.BmFontParser;
import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Flaw;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the fonts among a folder's files, and takes their images away from the sprites. */
final class FontFiles {
    private static final long MOST_BYTES = 64 << 20;
    private static final ProblemKind BAD_FONT = ProblemKind.of(
            "bitmap font cannot be read",
            "bitmap fonts cannot be read",
            "Mend or export each again, or leave it out with ",
            EXCLUDES,
            ".");

    private final FolderSettings settings;
    private final Findings.Builder findings;
    private final SheetImages images;
    private final List<SourceFile> descriptions = new ArrayList<>();
    private final List<FontSource> fonts = new ArrayList<>();
    private final Set<InputFile> takenImages = new HashSet<>();
    private final Map<SourceFile, Set<String>> takenRegions = new HashMap<>();

    /** Takes the files that are not left out. */
    FontFiles(List<InputFile> files, FolderSettings settings, Findings.Builder findings) {
        this.images = new SheetImages(files);
        this.settings = settings;
        this.findings = findings;
    }

    private static boolean hasOutlines(String path) {
        return List.of("ttf", "otf", "ttc").contains(Names.extension(path));
    }

    /** Returns whether the file is a font that its options ask for. */
    boolean consider(InputFile file, Options options) {
        if (!options.get(FONT_SIZES).isEmpty() && hasOutlines(file.path())) {
            add(SourceFile.of(file, options), List.of(), Optional.empty());
            return true;
        }
        return options.get(ALSO_READ).contains(AlsoRead.FONTS)
                && Names.extension(file.path()).equals("fnt")
                && descriptions.add(SourceFile.of(file, options));
    }

    /** Call this after the last file. Returns the sources that are left as sprites. */
    List<SourceFile> takeFrom(List<SourceFile> sources) {
        descriptions.forEach(description -> read(description, sources));
        List<SourceFile> left = new ArrayList<>(sources.size());
        for (SourceFile source : sources) {
            Set<String> regions = takenRegions.isEmpty() ? null : takenRegions.get(source);
            if (regions != null) {
                left.add(source.withRegions(region -> !regions.contains(region.name())));
            } else if (!takenImages.contains(source.input()) && !takeGrid(source)) {
                left.add(source);
            }
        }
        return left;
    }

    List<FontSource> fonts() {
        return fonts;
    }

    private boolean takeGrid(SourceFile source) {
        if (source.options().get(GLYPHS).codePoints().isEmpty()) {
            return false;
        }
        if (!GridArtwork.isAskedFor(source.options()) || source.isSheet() || source.isNinePatch()) {
            findings.warn(
                    source.shownAs() + " is no font, since it has no grid for ",
                    source.options().describe(GLYPHS),
                    ". Give it a line with grid or cells.");
            return false;
        }
        add(source, List.of(source), Optional.empty());
        return true;
    }

    private void read(SourceFile named, List<SourceFile> sources) {
        InputFile file = named.input();
        try {
            BmFont font = BmFontParser.parse(file.readAll(MOST_BYTES));
            List<SourceFile> pages = new ArrayList<>();
            for (int i = 0; i < font.pages().size(); i++) {
                pages.add(page(named, font, i, sources));
            }
            for (SourceFile other : sources) {
                if (!other.isSheet()
                        && other.nameAtScale().equals(named.nameAtScale())
                        && pages.stream().noneMatch(page -> page.input().equals(other.input()))) {
                    throw new FormatException("its name is that of the sprite " + other.shownAs());
                }
            }
            checkNormalMaps(named, pages, sources);
            pages.forEach(page -> take(page, sources));
            font.warnings().forEach(warning -> findings.warnOf(new Flaw(file.shownAs(), warning)));
            // A line may name the font's file or its image.
            add(
                    pages.get(0).isSheet()
                            ? named
                            : SourceFile.of(
                                    file,
                                    settings.optionsFor(
                                            file.path(), pages.get(0).input().path())),
                    pages,
                    Optional.of(font));
        } catch (FormatException e) {
            findings.problem(BAD_FONT, e.placeIn(file.shownAs()), e.reason());
        }
    }

    /** A font's image takes the font's name, so a normal map with the image's own name would have no sprite. */
    private static void checkNormalMaps(SourceFile font, List<SourceFile> pages, List<SourceFile> sources)
            throws FormatException {
        for (int i = 0; i < pages.size(); i++) {
            SourceFile page = pages.get(i);
            String sprite = font.name() + pageSuffix(i, pages.size());
            String suffix = page.options().get(NORMAL_MAP_SUFFIX).orElse("");
            if (suffix.isEmpty() || page.isSheet() || page.name().equals(sprite)) {
                continue;
            }
            for (SourceFile map : sources) {
                if (map.name().equals(page.name() + suffix)) {
                    throw new FormatException("its image becomes the sprite " + sprite + ", so rename the normal map "
                            + map.shownAs() + " to " + Names.lastPart(sprite) + suffix);
                }
            }
        }
    }

    private static String pageSuffix(int index, int pages) {
        return pages == 1 ? "" : "_" + index;
    }

    private void take(SourceFile page, List<SourceFile> sources) {
        for (SourceFile source : sources) {
            if (source.isSheet() && source.input().equals(page.input())) {
                takenRegions
                        .computeIfAbsent(source, unused -> new HashSet<>())
                        .addAll(page.recipe()
                                .facts()
                                .sheet()
                                .map(SheetPage::regionNames)
                                .orElse(Set.of()));
                return;
            }
        }
        takenImages.add(page.input());
    }

    /** The image that the font names. In a libGDX skin, that is a region of the skin's sheet, with the font's name. */
    private SourceFile page(SourceFile named, BmFont font, int index, List<SourceFile> sources) throws FormatException {
        String written = font.pages().get(index);
        String stem = Names.withoutExtension(named.input().path())
                + pageSuffix(index, font.pages().size());
        Optional<InputFile> image = images.named(named.input(), written)
                .or(() -> images.withStem(stem))
                .filter(found -> SourceTypes.byExtension(found.path()).isPresent());
        boolean isSheet = image.isPresent()
                && sources.stream()
                        .anyMatch(source -> source.isSheet() && source.input().equals(image.get()));
        for (String region : image.isPresent() && !isSheet
                ? List.<String>of()
                : List.of(Names.lastPart(stem), Names.withoutExtension(Names.lastPart(written)))) {
            for (SourceFile sheet : sources) {
                if (sheet.isSheet()
                        && Names.folder(sheet.input().path()).equals(Names.folder(stem))
                        && sheet.recipe()
                                .facts()
                                .sheet()
                                .orElseThrow()
                                .regionNames()
                                .contains(region)) {
                    return sheet.withRegions(each -> each.name().equals(region));
                }
            }
        }
        InputFile found = image.orElseThrow(
                () -> new FormatException(
                        "its image \"" + written
                                + "\" is missing: it is neither in the font's folder nor a region of a sheet there, unless it is left out"));
        return SourceFile.of(found, settings.optionsFor(found.path()).with(ALSO_READ, "all"));
    }

    private void add(SourceFile file, List<SourceFile> pictures, Optional<BmFont> description) {
        fonts.add(new FontSource(file, pictures, description, List.of()));
        for (Setting<Optional<List<EditStep>>> line : file.options().settingsOf(COPY)) {
            String name =
                    Names.folder(file.name()) + line.key().replace(SettingsFile.OWN_NAME, Names.lastPart(file.name()));
            String path = file.input().path();
            Options options = settings.withLinesFor(file.options(), path, name + "." + Names.extension(path));
            if (!options.get(EXCLUDE)) {
                fonts.add(new FontSource(
                        file.as(name, options, file.shaping()),
                        pictures,
                        description,
                        line.value().orElseThrow()));
            }
        }
    }
}
