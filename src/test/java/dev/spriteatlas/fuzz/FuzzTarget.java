package dev.spriteatlas.fuzz;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;
import static dev.spriteatlas.options.PackOptions.EXPLODE;
import static dev.spriteatlas.options.PackOptions.TRIM;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.assets.kinds.GdxJson;
import dev.spriteatlas.assets.kinds.SoundKind;
import dev.spriteatlas.format.manifest.ManifestReader;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.CutArtwork;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.format.source.artwork.Shaping;
import dev.spriteatlas.format.source.artwork.SheetPage;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.format.source.artwork.StillArtwork;
import dev.spriteatlas.format.source.font.BmFont;
import dev.spriteatlas.format.source.font.BmFontForm;
import dev.spriteatlas.format.source.font.BmFontParser;
import dev.spriteatlas.format.source.font.Translations;
import dev.spriteatlas.format.source.icc.ProfiledArtwork;
import dev.spriteatlas.format.source.sheet.Description;
import dev.spriteatlas.format.source.sheet.DescriptionTypes;
import dev.spriteatlas.graphics.font.GlyphSheets;
import dev.spriteatlas.graphics.font.Lettering;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Explode;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.AtlasRequest;
import dev.spriteatlas.pack.ReusableWork;
import dev.spriteatlas.pack.export.ExporterRegistry;
import dev.spriteatlas.pack.importers.Importers;
import dev.spriteatlas.pack.importers.image.Picture;
import dev.spriteatlas.pack.importers.image.PictureCutter;
import dev.spriteatlas.pack.read.ImportCache;
import dev.spriteatlas.pack.source.Listing;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.runtime.AssetBundle;
import dev.spriteatlas.runtime.AssetException;
import dev.spriteatlas.runtime.Manifests;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.cache.JobCache;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.threads.Workers;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.RecordedLog;
import dev.spriteatlas.testing.TestProject;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * Each parser of ours, as a function of bytes that may only succeed or throw our own error. Checksums are mended first,
 * or nearly every mutation would stop at them. {@link FuzzTest} runs these briefly, and {@code .ci/fuzz} with Jazzer.
 */
public enum FuzzTarget {
    PROFILE {
        @Override
        void parse(byte[] input) {
            Image picture = Art.noise(4, 4, 1);
            ProfiledArtwork.of(StillArtwork.of(new Size(4, 4), input, () -> picture), input)
                    .profile()
                    .orElseThrow(Refused::new)
                    .convert(picture);
        }
    },
    PNG {
        @Override
        void parse(byte[] input) {
            ByteBuffer file = ByteBuffer.wrap(input);
            for (int at = 8; at + 12 <= input.length; at += 12 + file.getInt(at)) {
                int length = file.getInt(at);
                if (length < 0 || length > input.length - at - 12) {
                    break;
                }
                file.putInt(at + 8 + length, crc(input, at + 4, length + 4));
            }
            decode(input);
        }
    },
    APNG {
        @Override
        void parse(byte[] input) throws IOException {
            PNG.parse(input);
        }
    },
    OTHER_IMAGES {
        @Override
        void parse(byte[] input) {
            decode(input);
        }
    },
    SVG {
        @Override
        void parse(byte[] input) {
            decode(input);
        }
    },
    SHEET {
        @Override
        void parse(byte[] input) {
            String start = new String(input, UTF_8);
            String file = start.startsWith("{")
                    ? "a.json"
                    : start.contains("<plist") ? "a.plist" : start.startsWith("<") ? "a.xml" : "a.atlas";
            try {
                Description description =
                        DescriptionTypes.byName(file).orElseThrow().read(input, fault -> {});
                for (Description.Page page : description.pages()) {
                    SheetPage sheet = new SheetPage(
                            file,
                            page.header().size(),
                            page.header().premultiplied(),
                            page.regions().stream().map(SheetRegion::grown).toList(),
                            description.clips());
                    cutAll(SHEET_IMAGE, Options.DEFAULTS, false, Optional.of(sheet));
                }
            } catch (FormatException e) {
                throw new Refused();
            }
        }
    },
    TRANSLATION {
        @Override
        void parse(byte[] input) {
            try {
                Translations.shownText(
                        "a." + List.of("po", "json", "properties", "txt").get(input.length % 4), input);
            } catch (FormatException e) {
                throw new Refused();
            }
        }
    },
    BM_FONT {
        @Override
        void parse(byte[] input) {
            try {
                BmFontForm.isFont(Texts.skim(input));
                BmFont font = BmFontParser.parse(input);
                Lettering lettering = font.on(
                                Collections.nCopies(font.pages().size(), new Image(16, 16)), warning -> {})
                        .apart()
                        .withEach(font::fromItsChannel);
                GlyphSheets.of(
                        lettering
                                .outlined(1, -1)
                                .scaled(Scale.ONE, Scale.parse("0.75").orElseThrow(), true),
                        new Size(64, 64),
                        2);
            } catch (FormatException e) {
                throw new Refused();
            }
        }
    },
    TILED {
        @Override
        void parse(byte[] input) throws IOException {
            TestProject game = new TestProject(FOLDER.resolve("tiled"));
            Path assets = game.base.resolve("src/main/assets");
            Folders.write(assets.resolve("tiles.png"), SHEET_IMAGE);
            String name = input.length > 0 && input[0] == '{' ? "m.tmj" : "m.tmx";
            Folders.write(assets.resolve(name), input);
            try {
                game.assets(Map.of(
                        "includes", "tiles.png\n" + name, "runtimePackage", "g", "runtimeAdapters", "libgdx-atlas"));
            } catch (BadInputException e) {
                throw new Refused();
            }
        }
    },
    BAKED_MAP {
        @Override
        void parse(byte[] input) {
            Manifests.useMap(input);
        }
    },
    SKIN {
        @Override
        void parse(byte[] input) {
            try {
                GdxJson.parse(new String(input, UTF_8));
            } catch (FormatException e) {
                throw new Refused();
            }
        }
    },
    SOUND {
        @Override
        void parse(byte[] input) {
            if (SoundKind.flaw("wav", input, input.length).isPresent()) {
                throw new Refused();
            }
        }
    },
    ASEPRITE {
        @Override
        void parse(byte[] input) {
            decode(input);
        }
    },
    GIF {
        @Override
        void parse(byte[] input) {
            decode(input);
        }
    },
    JPEG {
        @Override
        void parse(byte[] input) {
            decode(input);
        }
    },
    SETTINGS {
        @Override
        void parse(byte[] input) throws IOException {
            Folders.write(FOLDER.resolve("src/main/sprites/atlas.properties"), input);
            Folders.write(FOLDER.resolve("src/main/sprites/ui/ab.png"), new byte[0]);
            try {
                Importers.claim(
                                Listing.of(PROJECT, Options.DEFAULTS, List.of()),
                                Options.DEFAULTS,
                                AtlasRequest.read(PROJECT, Map.of(), new ExporterRegistry())
                                        .rule())
                        .findings()
                        .throwIfAny();
            } catch (BadInputException e) {
                throw new Refused();
            }
        }
    },
    MANIFEST {
        @Override
        void parse(byte[] input) throws IOException {
            ManifestReader.listing(Files.write(FOLDER.resolve("atlas.manifest"), input));
            Manifests.use(input);
        }
    },
    BUNDLE {
        @Override
        void parse(byte[] input) throws IOException {
            ByteBuffer file = ByteBuffer.wrap(input).order(ByteOrder.LITTLE_ENDIAN);
            if (input.length >= 32 && file.getInt(24) >= 0 && file.getInt(24) <= input.length - 32) {
                CRC32 crc = new CRC32();
                crc.update(file.putLong(16, input.length).array(), 0, 28);
                crc.update(input, 32, file.getInt(24));
                file.putInt(28, (int) crc.getValue());
            }
            try (AssetBundle bundle = AssetBundle.open(Files.write(FOLDER.resolve("fuzzed.bundle"), input))) {
                for (String name : bundle.names()) {
                    bundle.bytes(name);
                    bundle.stream(name).readAllBytes();
                }
            }
        }
    },
    LAST_BUILD {
        @Override
        void parse(byte[] input) throws IOException {
            if (!cacheWith("last-build", input)
                    .reasonsToBuild(List.of(), false, new Workers(1, "fuzz", new RecordedLog()))
                    .toString()
                    .contains("removed")) {
                throw new Refused();
            }
        }
    },
    REUSABLE_WORK {
        @Override
        void parse(byte[] input) throws IOException {
            cacheWith("reusable-work", input).earlierWork(ReusableWork::read).orElseThrow(Refused::new);
        }
    };

    private static final Path FOLDER = Path.of(
                    "target", "fuzz", String.valueOf(ProcessHandle.current().pid()))
            .toAbsolutePath();
    private static final Project PROJECT = new Project(FOLDER, FOLDER.resolve("target"), "1");
    private static final byte[] SHEET_IMAGE = Art.png(Art.noise(32, 32, 1));
    private static final long MEMORY = 8 << 20;
    private static final int SPRITES = 16;

    abstract void parse(byte[] input) throws IOException;

    /** Returns whether the input was accepted. */
    boolean run(byte[] input) throws IOException {
        Files.createDirectories(FOLDER);
        try {
            parse(input.clone());
            return true;
        } catch (AssetException | Refused expected) {
            return false;
        }
    }

    private static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static JobCache cacheWith(String file, byte[] input) throws IOException {
        if (input.length >= 4) {
            ByteBuffer.wrap(input).putInt(0, crc(input, 4, input.length - 4));
        }
        Files.write(FOLDER.resolve(file), input);
        return new JobCache(PROJECT, FOLDER, Options.DEFAULTS.key(), Clock.systemUTC());
    }

    private static void decode(byte[] input) {
        try {
            Options options = Options.DEFAULTS
                    .with(TRIM.parse("true"))
                    .with(ALSO_READ.parse(input.length % 5 == 0 ? "webp,psd,tga,svg" : "all"))
                    .with(EXPLODE.parse(Explode.values()[input.length % 3].name()));
            cutAll(input, options, input.length % 7 == 0, Optional.empty());
        } catch (FormatException e) {
            throw new Refused();
        }
    }

    private static void cutAll(byte[] file, Options options, boolean framed, Optional<SheetPage> sheet)
            throws FormatException {
        Resize resize = new Resize(Scale.ONE, Scale.parse("0.75").orElseThrow());
        InputFile input = new InputFile("fuzzed", "fuzzed", Path.of("fuzzed"), null);
        Picture picture = new Picture(input, framed, sheet);
        Source source = Source.of(input, "fuzzed", options, picture)
                .with(new Shaping(Resize.NONE, resize, false, List.of(), List.of(), List.of()));
        // Of a WebP, only the container is ours to parse.
        Decoding decoding = new Decoding(MEMORY, (webp, size) -> new Image(size.width(), size.height()));
        PictureCutter cutter = new PictureCutter(
                new CutArtwork(SourceTypes.open(file, options, decoding), options, source.shaping(), framed, sheet),
                Digest.of(file),
                List.of(source));
        Limits.checkMemory("its pixels", cutter.memory(), MEMORY);
        // What a parser lets through must also fit in the cache.
        ImportCache cache = new ImportCache();
        try {
            int[] pieces = {0};
            cache.put(
                    source.key(),
                    cutter.cutAll((piece, pixels) -> {
                                if (++pieces[0] > SPRITES) {
                                    throw new EOFException();
                                }
                            })
                            .get(0));
        } catch (IOException enough) {
            return;
        }
        cache.write(new StateOutput());
    }

    private static int crc(byte[] bytes, int start, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, start, length);
        return (int) crc.getValue();
    }

    /** Jazzer's entry point. */
    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        valueOf(System.getenv("FUZZ_TARGET")).run(input);
    }
}
