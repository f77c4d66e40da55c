// Generated from the option table by GeneratedParametersTest. Do not edit.
package dev.spriteatlas.maven;

import java.io.File;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Maven knows only annotated fields. They are read by name, and hold text so that the table parses them. */
abstract class BundleParameters extends AtlasMojo {
    /** The folders to bundle. src/main/assets/sounds/jump.ogg becomes the asset sounds/jump.ogg. By default, src/main/assets, if it exists. */
    @Parameter
    @Nullable
    List<@Nullable String> directories;

    /** Ant patterns of the files to bundle. By default, all. */
    @Parameter
    @Nullable
    List<@Nullable String> includes;

    /** Ant patterns of the files to leave out. SCM and hidden files are always left out. */
    @Parameter
    @Nullable
    List<@Nullable String> excludes;

    /** Adds the outputs of the project's pack executions: true, false, or a list of their names. Its property is atlas.includeAtlases. */
    @Parameter(property = "atlas.includeAtlases", defaultValue = "true")
    String includeAtlases;

    /** The file to write. It is attached to the project as an artifact of the type atlas-bundle. By default, target/&lt;finalName&gt;[-&lt;classifier&gt;].bundle. */
    @Parameter
    @Nullable
    File outputFile;

    /** Fails the build if there is any warning, also one that an up-to-date build only repeats. It is meant for CI. */
    @Parameter(property = "atlas.failOnWarning", defaultValue = "false")
    String failOnWarning;
}
