package dev.spriteatlas.pack.importers.sheet;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;
import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;

import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.SheetPage;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.format.source.font.BmFontForm;
import dev.spriteatlas.format.source.sheet.Description;
import dev.spriteatlas.format.source.sheet.DescriptionType;
import dev.spriteatlas.format.source.sheet.DescriptionTypes;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.importers.image.ImageImporter;
import dev.spriteatlas.pack.importers.image.Picture;
import dev.spriteatlas.pack.source.Folder;
import dev.spriteatlas.pack.source.Neighbours;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Flaw;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Claims the descriptions of sheets, and makes a source of each image that they describe. */
public final class SheetImporter {

    private final Folder folder;

    private final Findings.Builder findings;
    private final Neighbours images;
    private final List<Source> sources = new ArrayList<>();
    private final List<DescriptionFile> descriptions = new ArrayList<>();
    private final List<Lookalike> lookalikes = new ArrayList<>();
    private final Set<String> usedFiles = new HashSet<>();
    private final Set<String> describedImages = new HashSet<>();
    private final Set<String> refused = new HashSet<>();
    private final Map<String, InputFile> descriptionsByImage = new HashMap<>();

    /** A file that has a description's ending and an image's name, but other content, like a Spine skeleton. */
    private record Lookalike(InputFile file, InputFile image) {}

    private SheetImporter(Folder folder) {
        this.folder = folder;
        this.findings = folder.findings();
        this.images = folder.neighbours();
    }

    public static void claim(Folder folder) {
        SheetImporter importer = new SheetImporter(folder);
        for (InputFile file : folder.unclaimed()) {
            DescriptionTypes.byName(file.path()).ifPresent(type -> importer.consider(file, type));
        }
        if (!importer.descriptions.isEmpty()) {
            importer.cutImages();
        }
        importer.warnOfLookalikes();
    }

    private void consider(InputFile file, DescriptionType type) {
        Optional<InputFile> namesake = images.withStem(type.stemOf(file.path()));
        if (!folder.optionsFor(file, namesake.orElse(file)).get(ALSO_READ).contains(AlsoRead.SHEETS)) {
            return;
        }
        String start = Texts.skim(folder.startOf(file, DescriptionTypes.SNIFFED_BYTES));
        if (!type.recognises(start)) {
            namesake.filter(image -> !BmFontForm.isFont(start))
                    .ifPresent(image -> lookalikes.add(new Lookalike(file, image)));
            return;
        }
        take(file);
        try {
            Description description =
                    type.read(file.readAll(DescriptionTypes.MOST_BYTES), fault -> refuse(file, fault));
            description.warnings().forEach(warning -> findings.warnOf(new Flaw(file.shownAs(), warning)));
            descriptions.add(new DescriptionFile(file, type, description));
        } catch (FormatException e) {
            refuse(file, e);
            // Or a sheet too large for a page would be a second, misleading problem.
            namesake.ifPresent(this::take);
        }
    }

    private void take(InputFile file) {
        usedFiles.add(file.path());
        folder.take(file);
    }

    private void refuse(InputFile description, FormatException fault) {
        refused.add(description.path());
        findings.problem(SheetPage.BAD_DESCRIPTION, fault.placeIn(description.shownAs()), fault.reason());
    }

    private void cutImages() {
        for (DescriptionFile file : descriptions) {
            for (Description.Page page : file.content().pages()) {
                if (!page.regions().isEmpty()) {
                    findImage(file, page).ifPresent(image -> describedImages.add(image.path()));
                }
            }
        }
        for (List<DescriptionFile> sheet : DescriptionFile.sheetsOf(descriptions, findings)) {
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
        // A sheet's sprites have names of their own, so it gives way only to the file that it was exported from.
        Set<String> originals = folder.unclaimed().stream()
                .filter(file -> Names.extension(file.path()).matches("ase(prite)?"))
                .map(file -> Picture.source(file, folder.optionsFor(file)).nameAtScale())
                .collect(Collectors.toSet());
        ImageImporter.leaveOut(sources, source -> originals.contains(source.nameAtScale()), "another file", folder);
        sources.forEach(folder::add);
    }

    private void warnOfLookalikes() {
        for (Lookalike lookalike : lookalikes) {
            if (!usedFiles.contains(lookalike.image().path())) {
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
        take(image);
        if (regions.isEmpty()) {
            return false;
        }
        Description.Header header = page.header();
        Options options = folder.optionsFor(file.input(), image);
        SheetPage colours =
                new SheetPage(file.input().shownAs(), header.size(), header.premultiplied(), regions, clips);
        add(Picture.source(image, name, options, colours), header.scale());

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
            add(Picture.source(map.get(), name + suffix, options, normals), header.scale());
            take(map.get());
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

    /** A scale at the end of the description's name wins over the scale that the description gives. */
    private void add(Source source, Scale described) {
        boolean holds = !source.options().get(PackOptions.SCALES).isEmpty()
                && !described.isOne()
                && source.scale().isOne();
        // So that atlas.pixi.json and atlas@2x.pixi.json are one sheet at two scales.
        sources.add(
                holds
                        ? source.as(
                                Names.folder(source.name())
                                        + Names.lastPart(source.name()).replace(described.suffix(), ""),
                                described)
                        : source);
    }
}
