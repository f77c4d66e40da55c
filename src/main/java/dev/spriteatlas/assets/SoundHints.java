package dev.spriteatlas.assets;

import dev.spriteatlas.assets.work.AssetBaker;
import dev.spriteatlas.format.sound.Sounds;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.SoundFormat;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Tells of copied sounds that a game may be unable to open. It is silent about those that {@code soundFormat=same} asks for. */
final class SoundHints {
    /** A file that marks a library which decodes sounds, and the extensions of those sounds. */
    private static final Map<String, Set<String>> DECODERS = Map.of(
            "META-INF/services/javax.sound.sampled.spi.AudioFileReader", Sounds.COMPRESSED,
            "com/badlogic/gdx/Audio.class", Set.of("ogg", "mp3"),
            "com/jcraft/jorbis/Info.class", Set.of("ogg", "oga"),
            "org/lwjgl/stb/STBVorbis.class", Set.of("ogg", "oga"),
            "javafx/scene/media/AudioClip.class", Set.of("mp3"));

    private SoundHints() {}

    /** libGDX decodes sounds itself. */
    static boolean restOnDependencies(Options options) {
        return Stream.of("java2d", "javafx", "fxgl").anyMatch(engine -> Implied.hasEngine(options, engine));
    }

    static void give(
            AssetsRequest request, List<AssetBaker.Done> done, Map<String, Options> settings, Findings.Builder findings)
            throws IOException {
        List<InputFile> compressed = new ArrayList<>();
        List<InputFile> rare = new ArrayList<>();
        for (AssetBaker.Done each : done) {
            InputFile file = each.file();
            String extension = Names.extension(file.path());
            if (settings.getOrDefault(file.path(), Options.DEFAULTS).get(AssetOptions.SOUND_FORMAT)
                    != SoundFormat.PLAYABLE) {
                continue;
            }
            if (Sounds.COMPRESSED.contains(extension)) {
                compressed.add(file);
            } else if (extension.equals("wav") && each.wasBaked() && hasNoDecoder(file)) {
                rare.add(file);
            }
        }
        if (!rare.isEmpty()) {
            findings.hint("Few engines play a WAV in ADPCM or another rare codec, and it is copied as it is: "
                    + names(rare) + ". Save each as PCM.");
        }
        if (!compressed.isEmpty() && restOnDependencies(request.options())) {
            for (Path library : request.dependencies().classPath().get()) {
                List<String> decoded = extensionsDecodedBy(library);
                compressed.removeIf(file -> decoded.contains(Names.extension(file.path())));
            }
            if (!compressed.isEmpty()) {
                findings.hint(
                        "Plain Java cannot open " + names(compressed) + ". Set ",
                        AssetOptions.SOUND_FORMAT,
                        " to wav, or give the game a dependency that decodes such sounds.");
            }
        }
    }

    private static String names(List<InputFile> files) {
        return Words.some(files.stream().map(InputFile::shownAs).toList());
    }

    private static boolean hasNoDecoder(InputFile file) throws IOException {
        try {
            return Sounds.codingOf(file.file()) == Sounds.Coding.WAV_WITHOUT_DECODER;
        } catch (FormatException reportedWhenBaked) {
            return false;
        }
    }

    private static List<String> extensionsDecodedBy(Path library) {
        try (ZipFile jar = Files.isDirectory(library) ? null : new ZipFile(library.toFile())) {
            return DECODERS.entrySet().stream()
                    .filter(mark -> jar == null
                            ? Files.exists(library.resolve(mark.getKey()))
                            : jar.getEntry(mark.getKey()) != null)
                    .flatMap(mark -> mark.getValue().stream())
                    .toList();
        } catch (IOException noJar) {
            return List.of();
        }
    }
}
