package dev.spriteatlas.assets.work;

import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.publish.StagedFile;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.Flaw;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.names.Likeness;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The baking of one asset. It notes each question about another file, with the answer. For one thread. */
public final class AssetWork {
    public static final ProblemKind BAD_ASSET = ProblemKind.of(
            "asset cannot be read",
            "assets cannot be read",
            "Mend or save each again, or leave it out with ",
            AssetOptions.EXCLUDES,
            ".");
    public static final ProblemKind BAD_REFERENCE = ProblemKind.of(
            "reference leads nowhere",
            "references lead nowhere",
            "Correct each in Tiled or LDtk, and keep every file that a map needs in the asset folders.");

    final Set<AssetMemory.Answer> answers = new LinkedHashSet<>();
    final Map<String, StagedFile> outputs = new LinkedHashMap<>();
    final List<Flaw> warnings = new ArrayList<>();
    final List<Fault> faults = new ArrayList<>();

    private final InputFile file;
    private final Options options;
    private final Library library;
    private final Staging staging;

    /** A flaw that fails the build, unless it turns out to bear on nothing that a player gets. */
    public record Fault(ProblemKind kind, String place, Message detail) {}

    /** A part of the baking. */
    public interface Chore {
        void run() throws IOException, FormatException;
    }

    /** What is done with a decoded image, while its memory is set aside. */
    public interface PictureUse {
        void accept(Image image, Artwork artwork) throws IOException, FormatException;
    }

    /** Creates a file. */
    public interface FileMaker {
        void make(Path file) throws IOException, FormatException;
    }

    /** Reads a file. Several threads may share the result, so none may change it. */
    public interface Parser<T> {
        T parse(InputFile file) throws FormatException;
    }

    AssetWork(InputFile file, Options options, Library library, Staging staging) {
        this.file = file;
        this.options = options;
        this.library = library;
        this.staging = staging;
    }

    public InputFile file() {
        return file;
    }

    /** Those of the job. */
    public Options options() {
        return options;
    }

    private void note(Question question, String subject) throws IOException {
        answers.add(new AssetMemory.Answer(question, subject, library.answer(question, subject)));
    }

    /** The asset that a file names, or else empty. */
    public Optional<InputFile> find(InputFile from, String written) throws IOException {
        Optional<String> name = library.folders.resolve(from, written);
        if (name.isPresent()) {
            note(Question.EXISTS, name.get());
        }
        return name.flatMap(library.folders::named);
    }

    /** The name that a relative reference leads to, asset or not. Outside the asset folders it starts with {@code ../}. */
    public String nameOf(InputFile from, String written) {
        return library.folders.resolve(from, written).orElseGet(() -> {
            Deque<String> parts = new ArrayDeque<>();
            for (String part : (Names.folder(from.path()) + written).split("[/\\\\]", -1)) {
                if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
                    parts.removeLast();
                } else if (!part.isEmpty() && !part.equals(".")) {
                    parts.add(part);
                }
            }
            return parts.isEmpty() ? "." : String.join("/", parts);
        });
    }

    /** As {@link #find}, with a problem if there is none. {@code what} is a noun such as "tileset". */
    public Optional<InputFile> require(InputFile from, int line, String what, String written) throws IOException {
        Optional<InputFile> found = find(from, written);
        if (found.isEmpty()) {
            failReference(from, line, "the " + what + " " + whyNotFound(from, written));
        }
        return found;
    }

    /** As {@link #require}, for the image of a map, which may also lie among the sprites. */
    public Optional<InputFile> requireImage(InputFile from, int line, String written) throws IOException {
        Optional<String> name = library.folders.sprites().resolve(from, written);
        if (name.isEmpty()) {
            return require(from, line, "image", written);
        }
        note(Question.EXISTS, name.get());
        Optional<InputFile> found = library.folders.named(name.get());
        if (found.isEmpty()) {
            failReference(from, line, "the image \"" + written + "\" is missing among the sprites");
        }
        return found;
    }

    /** Starts with the reference in quotes, and suggests the nearest name. */
    private String whyNotFound(InputFile from, String written) throws IOException {
        note(Question.ALL_NAMES, "");
        Optional<String> name = library.folders.resolve(from, written);
        String last = Names.lastPart(written.replace('\\', '/'));
        boolean isImage = SourceTypes.byExtension(last).isPresent();
        List<String> names = library.folders.names().stream()
                .filter(each -> SourceTypes.byExtension(each).isPresent() == isImage)
                .toList();
        Optional<String> nearest = names.stream()
                .filter(each -> Names.lastPart(each).equalsIgnoreCase(last))
                .findFirst()
                .or(() -> Likeness.nearest(name.orElse(last), names));
        return "\"" + written + "\" " + (name.isPresent() ? "is missing or left out" : "lies outside the asset folders")
                + nearest.map(near -> "; the nearest name is " + pathFrom(from, near))
                        .orElse("");
    }

    /** The reference that leads from one asset to the asset of a name. */
    public static String pathFrom(InputFile from, String name) {
        String folder = Names.folder(from.path());
        StringBuilder up = new StringBuilder();
        while (!name.startsWith(folder)) {
            folder = Names.folder(folder.substring(0, folder.length() - 1));
            up.append("../");
        }
        return up + name.substring(folder.length());
    }

    /** Another asset as the parser gives it. Empty, after a problem, if the parser refuses it. */
    public <T> Optional<T> read(InputFile other, Class<T> type, Parser<T> parser) throws IOException {
        note(Question.CONTENT, other.path());
        Object result = library.parsed.computeIfAbsent(type.getName() + " " + other.path(), unused -> {
            try {
                return parser.parse(other);
            } catch (FormatException e) {
                return e;
            }
        });
        if (result instanceof FormatException e) {
            fail(other, e);
        }
        return Optional.of(result).filter(type::isInstance).map(type::cast);
    }

    /** False for a private file, such as an editor's own. */
    public boolean ships(InputFile other) throws IOException {
        note(Question.SHIPS, other.path());
        return !library.unshipped.contains(other);
    }

    /** For a name that {@link #find} does not find. */
    public boolean hasInAnotherCase(InputFile from, String written) throws IOException {
        note(Question.ALL_NAMES, "");
        return library.folders
                .resolve(from, written)
                .filter(name -> library.folders.names().stream().anyMatch(name::equalsIgnoreCase))
                .isPresent();
    }

    /** Whether any asset lies in the folder that a file names. */
    public boolean hasFolder(InputFile from, String written) throws IOException {
        note(Question.ALL_NAMES, "");
        Optional<String> folder =
                library.folders.resolve(from, written + "/file").map(Names::folder);
        return folder.isPresent() && library.folders.names().stream().anyMatch(name -> name.startsWith(folder.get()));
    }

    /** The assets in this one's folder. */
    public List<InputFile> neighbours() throws IOException {
        note(Question.ALL_NAMES, "");
        return library.folders.files().stream()
                .filter(other -> Names.folder(other.path()).equals(Names.folder(file.path())))
                .toList();
    }

    /** One of the classes of Tiled's project that hold for this asset. */
    public Optional<TiledProjects.Found> propertyClass(String name, String use) throws IOException {
        return propertyClass(file, name, use);
    }

    /** Whether another asset has the same class of a name as this one, or neither has any. */
    public boolean sharesClass(InputFile other, String name, String use) throws IOException {
        return propertyClass(file, name, use)
                .map(TiledProjects.Found::type)
                .equals(propertyClass(other, name, use).map(TiledProjects.Found::type));
    }

    private Optional<TiledProjects.Found> propertyClass(InputFile asset, String name, String use) throws IOException {
        String subject = asset.path() + "\n" + use + "\n" + name;
        note(Question.CLASS, subject);
        return library.classFor(subject);
    }

    /** Empty if the image cannot be read, which that image's own baking reports. */
    public Optional<Size> imageSize(InputFile image) throws IOException {
        note(Question.IMAGE_SIZE, image.path());
        return library.pictures.size(image);
    }

    public List<BakedImages.Baked> bakedImages(InputFile image) throws IOException {
        note(Question.BAKED_IMAGES, image.path());
        return library.images.of(image.path());
    }

    /** What the lines of {@code atlas.properties} say of this asset. */
    public Options settings() throws IOException {
        return settings(file);
    }

    public Options settings(InputFile asset) throws IOException {
        note(Question.SETTINGS, asset.path());
        return library.settingsOf(asset.path());
    }

    public void decode(PictureUse use) throws IOException, FormatException {
        library.pictures.decode(file, settings(), use);
    }

    /** Those of the module's atlases, and of libGDX's atlas files among the assets. */
    public RegionNames spriteNames() throws IOException {
        note(Question.SPRITE_NAMES, "");
        return library.spriteNames;
    }

    public void write(String name, Staging.Content content) throws IOException {
        outputs.put(name, staging.write(content));
    }

    /** For an output that cannot be written from start to end. */
    public void writeFile(String name, FileMaker maker) throws IOException, FormatException {
        Path staged = staging.newFile();
        maker.make(staged);
        outputs.put(name, StagedFile.of(staged));
    }

    public void copy() throws IOException {
        write(file.path(), out -> Files.copy(file.file(), out));
    }

    /** The line is 0 for the whole file. */
    public void warn(InputFile where, int line, String warning) {
        warnings.add(new Flaw(where.shownAs() + (line == 0 ? "" : ":" + line), warning));
    }

    public void fail(InputFile where, FormatException fault) {
        faults.add(new Fault(BAD_ASSET, fault.placeIn(where.shownAs()), fault.reason()));
    }

    /** For an id that no tileset has, and the like. */
    public void failReference(InputFile where, int line, String detail) {
        faults.add(new Fault(BAD_REFERENCE, where.shownAs() + ":" + line, Message.of(detail)));
    }

    /** Runs a chore about a file, and returns its faults instead of reporting them. */
    public List<Fault> faultsOf(InputFile about, Chore chore) throws IOException {
        int before = faults.size();
        try {
            chore.run();
        } catch (FormatException e) {
            fail(about, e);
        }
        List<Fault> own = List.copyOf(faults.subList(before, faults.size()));
        faults.subList(before, faults.size()).clear();
        return own;
    }

    /** Faults that do not matter become warnings. */
    public void report(List<Fault> held, boolean matter) {
        if (matter) {
            faults.addAll(held);
        } else {
            held.forEach(
                    fault -> warnings.add(new Flaw(fault.place(), fault.detail().in(Wording.BARE))));
        }
    }

    public boolean hasFailed() {
        return !faults.isEmpty();
    }
}
