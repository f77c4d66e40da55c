package dev.spriteatlas.pack.scan;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;
import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;

import dev.spriteatlas.format.settings.FolderSettings;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.SheetPage;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.format.source.sheet.Description;
import dev.spriteatlas.format.source.sheet.DescriptionType;
import dev.spriteatlas.format.source.sheet.DescriptionTypes;
import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Flaw;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the descriptions among a folder's files, and makes a source of each image that they describe. */
final class Sheets {
    static final long MOST_BYTES = 64 << 20;
    private static final ProblemKind BAD_SHEET = ProblemKind.of(
            "problem in a sheet's description",
            "problems in sheets' descriptions",
            "Mend or export each again, or leave the description out with ",
            EXCLUDES,
            " to pack its image whole.");

    private final FolderSettings settings;

    private final Findings.Builder findings;
    private final SheetImages images;
    private final List<SourceFile> sources = new ArrayList<>();
    private final List<DescriptionFile> descriptions = new ArrayList<>();
    private final List<Lookalike> lookalikes = new ArrayList<>();
    private final Set<String> usedFiles = new HashSet<>();
    private final Set<String> describedImages = new HashSet<>();
    private final Set<String> refused = new HashSet<>();
    private final Map<String, InputFile> descriptionsByImage = new HashMap<>();

    /** A file that has a description's ending and an image's name, but other content, like a Spine skeleton. */
    private record Lookalike(InputFile file, InputFile image) {}

    /** Takes the files that are not left out. */
    Sheets(List<InputFile> files, FolderSettings settings, Findings.Builder findings) {
        this.settings = settings;

        this.findings = findings;
        this.images = new SheetImages(files);
    }

    /** Reads the file if it is a description. Call {@link #cutImages} after the last file. */
    void consider(InputFile file) throws IOException {
        DescriptionType type = DescriptionTypes.byName(file.path()).orElse(null);
        if (type == null) {
            return;
        }
        Optional<InputFile> namesake = images.withStem(DescriptionFile.stemOf(file, type));
        if (!optionsFor(file, namesake.orElse(file)).get(ALSO_READ).contains(AlsoRead.SHEETS)) {
            return;
        }
        if (!type.recognises(Texts.decode(file.readStart(DescriptionTypes.SNIFFED_BYTES)))) {
            namesake.ifPresent(image -> lookalikes.add(new Lookalike(file, image)));
            return;
        }
        usedFiles.add(file.path());
        try {
            Description description = type.read(file.readAll(MOST_BYTES), fault -> refuse(file, fault));
            description.warnings().forEach(warning -> findings.warnOf(new Flaw(file.shownAs(), warning)));
            descriptions.add(new DescriptionFile(file, type, description));
        } catch (FormatException e) {
            refuse(file, e);
            // Or a sheet too large for a page would be a second, misleading problem.
            namesake.ifPresent(image -> usedFiles.add(image.path()));
        }
    }

    private void refuse(InputFile description, FormatException fault) {
        refused.add(description.path());
        findings.problem(BAD_SHEET, fault.placeIn(description.shownAs()), fault.reason());
    }

    /** A line of atlas.properties may name the description or its image. */
    private Options optionsFor(InputFile description, InputFile image) {
        return settings.optionsFor(description.path(), image.path());
    }

    void cutImages() {
        for (DescriptionFile file : descriptions) {
            for (Description.Page page : file.content().pages()) {
                if (!page.regions().isEmpty()) {
                    findImage(file, page).ifPresent(image -> describedImages.add(image.path()));
                }
            }
        }
        for (List<DescriptionFile> sheet : descriptions.isEmpty()
                ? List.<List<DescriptionFile>>of()
                : DescriptionFile.sheetsOf(descriptions, findings)) {
            SheetContents contents = new SheetContents(sheet, findings);
            List<Clip> clips = contents.clips();
            for (DescriptionFile file : sheet) {
                if (file.content().pages().isEmpty()) {
                    findings.warn(file.input().shownAs() + " names no image and no region, so it cuts nothing.");
                }
                for (Description.Page page : file.content().pages()) {
                    Optional<InputFile> image = imageOf(file, page);
                    if (image.isPresent()
                            && cut(image.get(), file, page, sheet.get(0).stem(), contents.regionsOn(page), clips)) {
                        clips = List.of();
                    }
                }
            }
        }
        warnOfLookalikes();
    }

    private void warnOfLookalikes() {
        for (Lookalike lookalike : lookalikes) {
            if (!uses(lookalike.image())) {
                findings.warn(lookalike.file().shownAs()
                        + " is no description of a sheet that can be read, so it does not cut "
                        + lookalike.image().shownAs() + ". If it is not meant to, add the line "
                        + Names.lastPart(lookalike.file().path()) + "/exclude=true to atlas.properties.");
            }
        }
    }

    private Optional<InputFile> findImage(DescriptionFile file, Description.Page page) {
        boolean onlyPage = file.content().pages().size() == 1;
        return images.named(file.input(), page.header().image())
                .filter(found -> SourceTypes.byExtension(found.path()).isPresent())
                .or(() -> onlyPage ? images.withStem(file.stem()) : Optional.empty());
    }

    /** Empty, after a message, if the page has no image for this description to cut. */
    private Optional<InputFile> imageOf(DescriptionFile file, Description.Page page) {
        String written = page.header().image();
        Optional<InputFile> image = findImage(file, page);
        if (page.regions().isEmpty() && !refused.contains(file.input().path())) {
            findings.warn(file.input().shownAs() + " has no regions"
                    + image.map(whole -> ", so " + whole.shownAs() + " is packed whole")
                            .orElse("") + ".");
            return Optional.empty();
        }
        if (image.isEmpty()) {
            String why = "its image \"" + written + "\" is missing: none is in its folder, unless it is left out";
            if (written.isEmpty()) {
                why = "it names no image, and none of its own name is in its folder";
            } else if (images.named(file.input(), written).isPresent()) {
                why = "its image \"" + written
                        + "\" is of a type that cannot be read; save it as a PNG with the name of the description";
            }
            refuse(file.input(), FormatException.atLine(page.header().line(), why));
        }
        return image.filter(found -> isFirstDescriptionOf(found, file));
    }

    /** Packs often come with one sheet described for several engines. */
    private boolean isFirstDescriptionOf(InputFile image, DescriptionFile description) {
        InputFile own = description.input();
        InputFile first = descriptionsByImage.computeIfAbsent(image.path() + "\n" + description.stem(), unused -> own);
        if (!first.path().equals(own.path())) {
            findings.warn("Leaving out " + own.shownAs() + ", since " + first.shownAs() + " describes the same image.");
        }
        return first.path().equals(own.path());
    }

    /** Returns whether the image gives any sprite. */
    private boolean cut(
            InputFile image,
            DescriptionFile file,
            Description.Page page,
            String name,
            List<SheetRegion> regions,
            List<Clip> clips) {
        usedFiles.add(image.path());
        if (regions.isEmpty()) {
            return false;
        }
        Description.Header header = page.header();
        Options options = optionsFor(file.input(), image);
        SheetPage colours =
                new SheetPage(file.input().shownAs(), header.size(), header.premultiplied(), regions, clips);
        sources.add(SourceFile.ofSheet(image, name, options, colours, header.scale()));

        String suffix = options.get(NORMAL_MAP_SUFFIX).orElse("");
        Optional<InputFile> map = header.normalMap().isEmpty()
                ? images.withStem(Names.withoutExtension(image.path()) + suffix).filter(found -> !suffix.isEmpty())
                : images.named(file.input(), header.normalMap());
        if (map.isPresent() && describedImages.contains(map.get().path())) {
            // Its own description cuts it.
            return true;
        }
        if (map.isPresent() && !suffix.isEmpty()) {
            SheetPage normals = new SheetPage(file.input().shownAs(), header.size(), false, regions, List.of());
            sources.add(SourceFile.ofSheet(map.get(), name + suffix, options, normals, header.scale()));
            usedFiles.add(map.get().path());
        } else if (map.isPresent()) {
            findings.warn(
                    map.get().shownAs()
                            + " is the normal map of a sheet, and is packed whole as a sprite. To cut it, set ",
                    NORMAL_MAP_SUFFIX.setTo("_n"),
                    ".");
        } else if (!header.normalMap().isEmpty()) {
            findings.warn(
                    file.input().shownAs() + ": its normal map \"" + header.normalMap() + "\" is not in its folder.");
        }
        return true;
    }

    /** Whether the file is a description, or an image that is packed region by region. */
    boolean uses(InputFile file) {
        return !usedFiles.isEmpty() && usedFiles.contains(file.path());
    }

    List<SourceFile> sources() {
        return sources;
    }
}
