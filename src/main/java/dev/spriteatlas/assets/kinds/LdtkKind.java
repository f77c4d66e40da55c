package dev.spriteatlas.assets.kinds;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.assets.work.AssetKind;
import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.assets.work.ImageUse;
import dev.spriteatlas.format.ldtk.LdtkFile;
import dev.spriteatlas.format.sound.Sounds;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An LDtk project or level is checked and copied. Only the paths of images that ship as PNG, and of sounds that ship as WAV, are changed. */
public final class LdtkKind implements AssetKind {
    private static final long MOST_BYTES = 256 << 20;
    private static final int START_BYTES = 256;

    @Override
    public boolean takes(InputFile file) throws IOException {
        String extension = Names.extension(file.path());
        return extension.matches("ldtkl?")
                || (extension.equals("json") && LdtkFile.startsAProject(Texts.skim(file.readStart(START_BYTES))));
    }

    @Override
    public Needs needs(InputFile file) throws FormatException {
        List<String> images = read(file).images().stream()
                .map(image -> fromOwnFolder(file, image))
                .toList();
        return new Needs(
                images.stream()
                        .filter(LdtkKind::isOfAnEditor)
                        .map(image -> ImageUse.whole(image, ImageUse.NO_COLOUR))
                        .toList(),
                images);
    }

    @Override
    public void bake(AssetWork work) throws IOException, FormatException {
        InputFile file = work.file();
        // A project reports the flaws of its levels again. A backup has the paths of its original, and no game loads
        // it.
        boolean matters = !isLevel(file) && !isBackup(file);
        Map<String, String> renamed = new HashMap<>();
        Map<String, String> sounds = new HashMap<>();
        work.report(
                work.faultsOf(file, () -> {
                    LdtkFile content = read(file);
                    if (matters) {
                        check(work, content);
                    }
                    renamed.putAll(renamedImages(work, content));
                    sounds.putAll(renamedSounds(work, content));
                }),
                matters);
        if (renamed.isEmpty() && sounds.isEmpty()) {
            work.copy();
        } else {
            String text = LdtkFile.withValues(LdtkFile.withImages(text(file), renamed), sounds);
            work.write(file.path(), out -> out.write(text.getBytes(UTF_8)));
        }
    }

    private static void check(AssetWork work, LdtkFile project) throws IOException {
        Set<String> shown = new HashSet<>(project.shownTilesets());
        for (LdtkFile.Reference level : project.levels()) {
            Optional<InputFile> file = work.require(work.file(), level.line(), "level", level.path());
            if (file.isPresent()) {
                work.read(file.get(), LdtkFile.class, LdtkKind::read)
                        .ifPresent(read -> shown.addAll(read.shownTilesets()));
            }
        }
        for (LdtkFile.Reference background : project.backgrounds()) {
            checkImage(work, background);
        }
        for (Map.Entry<String, LdtkFile.Reference> tileset : project.tilesets().entrySet()) {
            work.report(
                    work.faultsOf(work.file(), () -> checkImage(work, tileset.getValue())),
                    shown.contains(tileset.getKey()));
        }
    }

    private static void checkImage(AssetWork work, LdtkFile.Reference image) throws IOException {
        Optional<InputFile> file = work.require(work.file(), image.line(), "image", image.path());
        if (file.isPresent() && !work.ships(file.get()) && !isOfAnEditor(image.path())) {
            work.failReference(
                    work.file(), image.line(), "the image \"" + image.path() + "\" is private and does not ship");
        }
    }

    /** An editor's file that an include ships keeps its path, since some loaders read it. */
    private static Map<String, String> renamedImages(AssetWork work, LdtkFile content) throws IOException {
        Map<String, String> renamed = new HashMap<>();
        for (String path : content.images()) {
            Optional<InputFile> image = work.find(work.file(), fromOwnFolder(work.file(), path));
            if (image.isPresent() && !work.ships(image.get())) {
                ImageUse whole = ImageUse.whole(image.get().path(), ImageUse.NO_COLOUR);
                work.bakedImages(image.get()).stream()
                        .filter(baked -> baked.use().equals(whole))
                        .forEach(baked -> renamed.put(path, fromProject(work.file(), baked.name())));
            }
        }
        return renamed;
    }

    private static Map<String, String> renamedSounds(AssetWork work, LdtkFile content) throws IOException {
        Map<String, String> renamed = new HashMap<>();
        for (String path : content.fieldValues()) {
            Optional<InputFile> sound = Sounds.COMPRESSED.contains(Names.extension(path))
                    ? work.find(work.file(), fromOwnFolder(work.file(), path))
                    : Optional.empty();
            if (sound.isPresent()
                    && !SoundKind.bakedName(work, sound.get())
                            .equals(sound.get().path())) {
                renamed.put(path, fromProject(work.file(), SoundKind.bakedName(work, sound.get())));
            }
        }
        return renamed;
    }

    /** LDtk keeps the levels of a project in one folder beside it. */
    private static String fromOwnFolder(InputFile file, String path) {
        return isLevel(file) ? "../" + path : path;
    }

    private static String fromProject(InputFile file, String asset) {
        String path = AssetWork.pathFrom(file, asset);
        if (!isLevel(file)) {
            return path;
        }
        return path.startsWith("../")
                ? path.substring("../".length())
                : Names.lastPart(Names.folder(file.path()).replaceFirst("/$", "")) + "/" + path;
    }

    private static boolean isLevel(InputFile file) {
        return Names.extension(file.path()).equals("ldtkl");
    }

    /** LDtk names the folder of each backup by the project and the time. */
    private static boolean isBackup(InputFile file) {
        return file.path().matches("(.*/)?[^/]*\\d{4}-\\d\\d-\\d\\d_+\\d\\d-\\d\\d-\\d\\d[^/]*/[^/]+|(.*/)?backups/.*");
    }

    private static boolean isOfAnEditor(String image) {
        return Names.extension(image).matches("ase|aseprite");
    }

    private static LdtkFile read(InputFile file) throws FormatException {
        return new LdtkFile(text(file));
    }

    private static String text(InputFile file) throws FormatException {
        return Texts.decode(file.readAll(MOST_BYTES));
    }
}
