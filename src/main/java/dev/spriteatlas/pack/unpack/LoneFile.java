package dev.spriteatlas.pack.unpack;

import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.format.source.sheet.Description;
import dev.spriteatlas.format.source.sheet.DescriptionType;
import dev.spriteatlas.format.source.sheet.DescriptionTypes;
import dev.spriteatlas.pack.source.Listing;
import dev.spriteatlas.pack.source.NamedFiles;
import dev.spriteatlas.pack.source.Neighbours;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.FolderScanner;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.input.Selection;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Lists one image or description, with the files beside it that belong to the same sheet. */
final class LoneFile {
    /** A description names images in its own folder, or in one below. */
    private static final Selection NEARBY = new Selection(List.of(), List.of("*/*/*/**"));

    private final List<InputFile> nearby;
    private final Neighbours images;
    private final Set<InputFile> wanted = new HashSet<>();

    private LoneFile(List<InputFile> nearby) {
        this.nearby = nearby;
        this.images = new Neighbours(nearby);
    }

    static Listing listing(Project project, Path file) throws IOException {
        Path folder = PathNames.parent(file);
        String name = Names.normalize(PathNames.fileName(file));
        // What is wrong with the neighbours is of no concern.
        LoneFile lone =
                new LoneFile(new FolderScanner(project.show(folder), NEARBY, name::equals, new Findings.Builder())
                        .scan(folder, List.of()));
        for (InputFile each : lone.nearby) {
            boolean describesIt = DescriptionTypes.byName(each.path())
                    .filter(type -> type.stemOf(each.path()).equals(Names.withoutExtension(name)))
                    .isPresent();
            if (each.path().equals(name)
                    || each.path().equals(SettingsFile.NAME)
                    || (describesIt && DescriptionTypes.byName(name).isEmpty())) {
                lone.add(each);
            }
        }
        lone.nearby.stream().filter(each -> each.path().equals(name)).forEach(lone::addDescriptionOf);
        return new Listing(
                folder,
                project.show(file),
                lone.nearby.stream().filter(lone.wanted::contains).toList(),
                new NamedFiles(project, folder),
                Findings.NONE);
    }

    /** A description need not be named like its image, and for a second page it never is. */
    private void addDescriptionOf(InputFile image) {
        if (wanted.stream()
                .anyMatch(file -> DescriptionTypes.byName(file.path()).isPresent())) {
            return;
        }
        nearby.stream()
                .filter(file -> Names.folder(file.path()).isEmpty() && describes(file, image))
                .findFirst()
                .ifPresent(this::add);
    }

    private boolean describes(InputFile file, InputFile image) {
        return read(file).stream()
                .flatMap(description -> description.pages().stream())
                .anyMatch(page -> images.named(file, page.header().image()).equals(Optional.of(image)));
    }

    private static Optional<Description> read(InputFile file) {
        DescriptionType type = DescriptionTypes.byName(file.path()).orElse(null);
        try {
            return type == null
                    ? Optional.empty()
                    : Optional.of(type.read(file.readAll(DescriptionTypes.MOST_BYTES), fault -> {}));
        } catch (FormatException unreadable) {
            // If it is wanted, the scan reads it again, and names the fault.
            return Optional.empty();
        }
    }

    private void add(InputFile file) {
        DescriptionType type = DescriptionTypes.byName(file.path()).orElse(null);
        if (!wanted.add(file) || type == null) {
            return;
        }
        images.withStem(type.stemOf(file.path())).ifPresent(wanted::add);
        read(file).ifPresent(description -> {
            for (Description.Page page : description.pages()) {
                images.named(file, page.header().image()).ifPresent(wanted::add);
                images.named(file, page.header().normalMap()).ifPresent(wanted::add);
            }
            description.related().forEach(other -> images.named(file, other).ifPresent(this::add));
        });
    }
}
