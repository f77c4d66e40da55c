package dev.spriteatlas.options;

import static dev.spriteatlas.options.Parsers.FLAG;
import static dev.spriteatlas.options.Parsers.PATTERNS;
import static dev.spriteatlas.options.Scope.BUILD;
import static dev.spriteatlas.options.Scope.EXECUTION;
import static dev.spriteatlas.options.Step.PUBLISH;
import static dev.spriteatlas.options.Step.SCAN;

import java.util.List;

/** The options of {@code bundle}, in rows like those of {@link PackOptions}. */
public final class BundleOptions {
    public static final OptionTable TABLE = new OptionTable();

    public static final String DEFAULT_DIRECTORY = "src/main/assets";

    /** One to a line. Without any, the default folder is used if it exists. */
    public static final Option<List<String>> DIRECTORIES = TABLE.row(
                    "directories", Parsers.PATHS, "", "src/main/assets/levels", EXECUTION, SCAN)
            .help("The folders to bundle. `src/main/assets/sounds/jump.ogg` becomes the asset "
                    + "`sounds/jump.ogg`. By default, `src/main/assets`, if it exists.");

    public static final Option<List<String>> INCLUDES = TABLE.row(
                    "includes", PATTERNS, "", "levels/**", EXECUTION, SCAN)
            .help("Ant [patterns](#patterns) of the files to bundle. By default, all.");
    public static final Option<List<String>> EXCLUDES = TABLE.row(
                    "excludes", PATTERNS, "", "levels/**", EXECUTION, SCAN)
            .help("Ant [patterns](#patterns) of the files to leave out. SCM and hidden files are always left "
                    + "out.");
    public static final Option<AtlasChoice> INCLUDE_ATLASES = TABLE.row(
                    "includeAtlases", AtlasChoice::parse, "true", "false", BUILD, SCAN)
            .help("Adds the outputs of the project's `pack` executions: `true`, `false`, or a list of their "
                    + "names. Its property is `atlas.includeAtlases`.");
    public static final Option<String> OUTPUT_FILE = TABLE.row(
                    "outputFile",
                    Parsers.PATH,
                    "target/game.bundle",
                    "target/classes/assets.bundle",
                    EXECUTION,
                    PUBLISH)
            .help("The file to write. It is attached to the project as an artifact of the type `atlas-bundle`. "
                    + "By default, `target/<finalName>[-<classifier>].bundle`.");

    public static final Option<Boolean> FAIL_ON_WARNING =
            TABLE.row("failOnWarning", FLAG, "false", "true", BUILD).help(PackOptions.FAIL_ON_WARNING.markdownHelp());

    private BundleOptions() {}
}
