package dev.spriteatlas.options;

import static dev.spriteatlas.options.Parsers.PATTERNS;
import static dev.spriteatlas.options.Scope.BUILD;
import static dev.spriteatlas.options.Scope.EXECUTION;
import static dev.spriteatlas.options.Step.SCAN;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The options of {@code assets}, in rows like those of {@link PackOptions}. */
public final class AssetOptions {
    public static final OptionTable TABLE = new OptionTable();

    public static final Option<List<String>> DIRECTORIES = TABLE.row(
                    "directories", Parsers.PATHS, "", "src/main/assets/levels", EXECUTION, SCAN)
            .help("The folders to bake. An asset is named by its path below its folder. By default, "
                    + "`src/main/assets`, if it exists.");
    public static final Option<List<String>> INCLUDES = TABLE.row(
                    "includes", PATTERNS, "", "levels/**", EXECUTION, SCAN)
            .help("Ant [patterns](#patterns) of the files to bake. By default, all.");
    public static final Option<List<String>> EXCLUDES = TABLE.row(
                    "excludes", PATTERNS, "", "levels/**", EXECUTION, SCAN)
            .help("Ant [patterns](#patterns) of the files to leave out. SCM and hidden files are always left "
                    + "out.");
    public static final Option<List<String>> FORMATS = TABLE.row(
                    "formats", Parsers.WORDS, "", "phaser", BUILD, Step.EXPORT)
            .help(
                    "The game's engine, so that [maps get the form that its loader takes](assets.md#maps-in-an-engine): `libgdx`, `phaser` or `fxgl`. With any other, a map keeps its form. `typescript` writes the [paths as constants](engines.md#typescript).");
    public static final Option<Integer> TILE_EXTRUDE = TABLE.row(
                    "tileExtrude", Parsers.integer(0, 64), "2", "1", BUILD, Step.DRAW)
            .help("How many times the edge pixels are repeated around each tile, up to 64.");
    public static final Option<SoundFormat> SOUND_FORMAT = TABLE.row(
                    "soundFormat", Parsers.choice(SoundFormat.class), "playable", "wav", Scope.FOLDER, Step.ENCODE)
            .help(
                    "`playable` rewrites a WAV as 16-bit PCM if it is anything else. `wav` also decodes OGG, MP3 and FLAC, to `name.wav`. `same` copies every [sound](assets.md#sounds).");
    public static final Option<Optional<String>> ASSETS_CLASS = TABLE.row(
                    "assetsClass",
                    Parsers.optional(Parsers.javaName("a qualified Java class name, such as com.example.game.Assets")),
                    "",
                    "game.Assets",
                    BUILD,
                    Step.EXPORT)
            .help("A class to generate, with a constant for each asset.");
    public static final Option<Optional<String>> RUNTIME_PACKAGE = TABLE.sameAs(PackOptions.RUNTIME_PACKAGE);
    public static final Option<Set<RuntimeAdapter>> RUNTIME_ADAPTERS = TABLE.sameAs(PackOptions.RUNTIME_ADAPTERS);
    public static final Option<String> OUTPUT_DIRECTORY = TABLE.row(
                    "outputDirectory", Parsers.PATH, "target/classes", "target/assets", EXECUTION, Step.PUBLISH)
            .help("Where the baked assets go.");
    public static final Option<Boolean> FAIL_ON_WARNING = TABLE.sameAs(PackOptions.FAIL_ON_WARNING);

    private AssetOptions() {}
}
