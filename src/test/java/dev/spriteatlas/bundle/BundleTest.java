package dev.spriteatlas.bundle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.jimfs.Jimfs;
import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.runtime.AssetBundle;
import dev.spriteatlas.runtime.AssetException;
import dev.spriteatlas.runtime.AssetType;
import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class BundleTest extends InProject {
    private Path assets;
    private Path file;

    @BeforeEach
    void addAssets() throws IOException {
        assets = project.base.resolve("src/main/assets");
        file = project.base.resolve("target/game.bundle");
        add("sounds/jump.ogg", "boing");
        add("levels/1.tmx", "<map/>");
        add("empty.dat", "");
        add(".DS_Store", "clutter");
    }

    @Test
    void assetsAndAtlasesComeBackByNameAndType() throws Exception {
        byte[] large = Art.png(Art.noise(200, 200, 1));
        Folders.write(assets.resolve("large.png"), large);
        project.addAll("hero.png").set("name=gfx/ui").bake();
        bundle();

        try (AssetBundle bundle = AssetBundle.open(file)) {
            assertThat(bundle.names())
                    .containsExactly(
                            "empty.dat",
                            "gfx/ui.manifest",
                            "gfx/ui.png",
                            "large.png",
                            "levels/1.tmx",
                            "sounds/jump.ogg");
            assertThat(bundle.names(AssetType.LEVEL)).containsExactly("levels/1.tmx");
            assertThat(bundle.bytes("sounds/jump.ogg")).asString().isEqualTo("boing");
            assertThat(bundle.bytes("empty.dat")).isEmpty();
            assertThat(bundle.bytes("large.png")).isEqualTo(large);
            assertThat(bundle.buffer("large.png")).isEqualTo(ByteBuffer.wrap(large));
            assertThat(bundle.stream("large.png")).hasBinaryContent(large);
            assertThat(SpriteAtlas.fromBundle(bundle, "gfx/ui").pages().get(0).bytes())
                    .isEqualTo(Files.readAllBytes(project.classes().resolve("gfx/ui.png")));
            assertThatThrownBy(() -> bundle.bytes("jump.ogg")).hasMessageContaining("Did you mean \"sounds/jump.ogg\"");
        }
        assertThat(Files.readString(file, ISO_8859_1).indexOf("boing") % 16).isZero();
    }

    @Test
    void isWrittenOnlyWhenSomethingChangedAndThenAsIfFromScratch() throws Exception {
        bundle();
        byte[] first = Files.readAllBytes(file);
        assertThat(bundle().rebuilt()).isFalse();

        add("new.txt", "x");
        assertThat(bundle().summary()).endsWith("(src/main/assets/new.txt added)");
        Files.delete(assets.resolve("new.txt"));
        bundle();
        assertThat(file).hasBinaryContent(first);

        Files.delete(file);
        assertThat(bundle().summary()).contains("missing or altered");
    }

    @Test
    void changingEachOptionInTurnGivesWhatACleanBuildGives() throws Exception {
        project.addAll("a.png").bake();
        for (Option<?> option : BundleOptions.TABLE.options().stream()
                .filter(Option::affectsResults)
                .toList()) {
            bundle();
            byte[] before = Files.readAllBytes(file);
            Map<String, String> typed = Map.of(option.name(), option.example());
            Path output = project.base.resolve(typed.getOrDefault("outputFile", "target/game.bundle"));

            assertThat(project.bundle(typed).rebuilt()).as(option.name()).isTrue();
            byte[] incremental = Files.readAllBytes(output);
            assertThat(file.equals(output) ? !Arrays.equals(incremental, before) : !Files.exists(file))
                    .as(option.name())
                    .isTrue();
            Files.delete(output);
            project.bundle(typed);
            assertThat(output).hasBinaryContent(incremental);
        }
    }

    @Test
    void aFileWithATemporaryExtensionIsBundledWhenAskedFor() throws Exception {
        add("fire.part", "sparks");

        project.bundle(Map.of("includes", "*.part"));

        assertThat(contents()).containsOnlyKeys("fire.part");
    }

    @Test
    void reloadSaysWhichAssetsChanged() throws Exception {
        bundle();
        try (AssetBundle old = AssetBundle.open(file)) {
            assertThat(old.reload()).isEmpty();
            add("sounds/jump.ogg", "BOING");
            add("new.txt", "x");
            Files.delete(assets.resolve("empty.dat"));
            bundle();

            try (AssetBundle newer = old.reload().orElseThrow()) {
                assertThat(newer.changedAssets()).containsExactly("empty.dat", "new.txt", "sounds/jump.ogg");
                assertThat(newer.bytes("sounds/jump.ogg")).asString().isEqualTo("BOING");
                assertThat(old.bytes("sounds/jump.ogg")).asString().isEqualTo("boing");
            }
        }
    }

    @Test
    void anInterruptFailsOnlyThatReadEvenAfterTheFileIsReplaced() throws Exception {
        byte[] large = Art.png(Art.noise(200, 200, 1));
        Folders.write(assets.resolve("large.png"), large);
        bundle();
        AssetBundle bundle = AssetBundle.open(file);
        add("large.png", "replaced");
        bundle();

        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> bundle.bytes("large.png")).hasMessageContaining("interrupted");
        assertThat(Thread.interrupted()).isTrue();

        assertThat(bundle.bytes("large.png")).isEqualTo(large);
        assertThat(bundle.buffer("large.png")).isEqualTo(ByteBuffer.wrap(large));
        assertThat(bundle.stream("sounds/jump.ogg")).hasContent("boing");
        bundle.close();
        assertThatThrownBy(() -> bundle.bytes("large.png")).hasMessageContaining("the bundle is closed");
    }

    /** Such a file system takes the way that Windows does. */
    @Test
    void anInterruptFailsOnlyThatReadWhereJavaIoCannotOpenTheFile() throws Exception {
        bundle();
        try (FileSystem other = Jimfs.newFileSystem();
                AssetBundle bundle = AssetBundle.open(Files.copy(file, other.getPath("game.bundle")))) {
            interruptARead(bundle);

            assertThat(bundle.stream("sounds/jump.ogg")).hasContent("boing");
        }
    }

    private static void interruptARead(AssetBundle bundle) {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> bundle.buffer("sounds/jump.ogg")).hasMessageContaining("interrupted");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameThatTheLocaleGarblesIsNotTakenForItsGarbledForm() throws Exception {
        bundle();
        Path undecodable = Files.copy(file, Path.of(URI.create(file.toUri() + "%FF")));
        assertThat(undecodable.toFile().createNewFile()).isTrue();

        try (AssetBundle bundle = AssetBundle.open(undecodable)) {
            interruptARead(bundle);

            assertThat(bundle.stream("sounds/jump.ogg")).hasContent("boing");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aBundleThatIsReplacedWhileItIsOpenedIsTheOldOneOrTheNew() throws Exception {
        bundle();
        Path first = Files.copy(file, file.resolveSibling("first"));
        add("sounds/jump.ogg", "BOING");
        bundle();
        Path second = Files.copy(file, file.resolveSibling("second"));

        FutureTask<Void> replacing = new FutureTask<>(() -> {
            for (int turn = 0; turn < 500; turn++) {
                Path next = Files.copy(turn % 2 == 0 ? first : second, file.resolveSibling("next"));
                // Files that come this fast could otherwise share a time, a size and an inode.
                Files.setLastModifiedTime(next, FileTime.fromMillis(1000L * turn));
                Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
                Thread.sleep(1);
            }
            return null;
        });
        new Thread(replacing).start();
        do {
            try (AssetBundle bundle = AssetBundle.open(file)) {
                ByteBuffer before = bundle.buffer("sounds/jump.ogg");
                interruptARead(bundle);
                assertThat(bundle.buffer("sounds/jump.ogg")).isEqualTo(before);
            }
        } while (!replacing.isDone());
        replacing.get();
    }

    @Test
    void noTruncationOrFlippedBitGivesWrongBytes() throws Exception {
        bundle();
        byte[] whole = Files.readAllBytes(file);
        Map<String, String> expected = contents();
        for (int i = 0; i < whole.length; i++) {
            Files.write(file, Arrays.copyOf(whole, i));
            assertThatThrownBy(() -> AssetBundle.open(file))
                    .isInstanceOf(AssetException.class)
                    .hasMessageContaining("truncated");

            byte[] flipped = whole.clone();
            flipped[i] ^= 16;
            Files.write(file, flipped);
            try {
                // Only a flip in the gaps between assets gets this far.
                assertThat(contents()).isEqualTo(expected);
                assertThat(whole[i]).isZero();
            } catch (AssetException e) {
                assertThat(e).hasMessageContaining("game.bundle");
            }
        }
    }

    @Test
    void aDamagedAssetIsRefusedHoweverItIsRead() throws Exception {
        bundle();
        Files.writeString(file, Files.readString(file, ISO_8859_1).replace("boing", "bring"), ISO_8859_1);

        try (AssetBundle bundle = AssetBundle.open(file)) {
            for (Consumer<String> way : List.<Consumer<String>>of(bundle::bytes, bundle::buffer, bundle::stream)) {
                assertThatThrownBy(() -> way.accept("sounds/jump.ogg"))
                        .isInstanceOf(AssetException.class)
                        .hasMessageContaining("checksum");
            }
        }
    }

    @Test
    void anAssetWithTheNameOfAnAtlasFileIsAnError() throws Exception {
        project.addAll("a.png").bake();
        add("atlas.png", "mine");

        assertThatThrownBy(this::bundle)
                .hasMessageContaining("is both src/main/assets/atlas.png and target/classes/atlas.png");
    }

    @Test
    void worksPastFourGibibytes() throws Exception {
        assumeTrue(Boolean.getBoolean("largeFiles"), "Skipped: it writes 4 GiB; set -DlargeFiles to run it");
        long size = (4L << 30) + 5;
        try (RandomAccessFile film =
                new RandomAccessFile(assets.resolve("film.bin").toFile(), "rw")) {
            film.seek(size - 3);
            film.writeBytes("end");
        }
        bundle();

        try (AssetBundle bundle = AssetBundle.open(file);
                InputStream film = bundle.stream("film.bin")) {
            assertThat(bundle.bytes("sounds/jump.ogg")).asString().isEqualTo("boing");
            film.skipNBytes(size - 3);
            assertThat(film).hasContent("end");
            assertThatThrownBy(() -> bundle.buffer("film.bin")).hasMessageContaining("Read it as a stream");
        }
    }

    private Map<String, String> contents() {
        try (AssetBundle bundle = AssetBundle.open(file)) {
            return bundle.names().stream()
                    .collect(Collectors.toMap(
                            name -> name, name -> bundle.type(name) + new String(bundle.bytes(name), UTF_8)));
        }
    }

    private void add(String name, String text) throws IOException {
        Folders.write(assets.resolve(name), text.getBytes(UTF_8));
    }

    private Outcome bundle() throws IOException, BadInputException {
        return project.bundle(Map.of());
    }
}
