// Generated from the option table by GeneratedParametersTest. Do not edit.
package dev.spriteatlas.maven;

import java.io.File;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Maven knows only annotated fields. They are read by name, and hold text so that the table parses them. */
abstract class AssetsParameters extends AtlasMojo {
    /** The folders to bake. An asset is named by its path below its folder. By default, src/main/assets, if it exists. */
    @Parameter
    @Nullable
    List<@Nullable String> directories;

    /** Ant patterns of the files to bake. By default, all. */
    @Parameter
    @Nullable
    List<@Nullable String> includes;

    /** Ant patterns of the files to leave out. SCM and hidden files are always left out. */
    @Parameter
    @Nullable
    List<@Nullable String> excludes;

    /** The game's engine, so that maps get the form that its loader takes: libgdx, phaser or fxgl. With any other, a map keeps its form. typescript writes the paths as constants. */
    @Parameter(property = "atlas.formats")
    @Nullable
    List<@Nullable String> formats;

    /** How many times the edge pixels are repeated around each tile, up to 64. */
    @Parameter(property = "atlas.tileExtrude", defaultValue = "2")
    String tileExtrude;

    /** playable rewrites a WAV as 16-bit PCM if it is anything else. wav also decodes OGG, MP3 and FLAC, to name.wav. same copies every sound. */
    @Parameter(property = "atlas.soundFormat", defaultValue = "playable")
    String soundFormat;

    /** A class to generate, with a constant for each asset. */
    @Parameter(property = "atlas.assetsClass")
    @Nullable
    String assetsClass;

    /** The package in which to generate the reader, the Java classes that load an atlas. */
    @Parameter
    @Nullable
    String runtimePackage;

    /** Drawing classes to generate in that package: java2d, javafx, fxgl, libgdx; and libgdx-atlas for LiveAtlas. */
    @Parameter(property = "atlas.runtimeAdapters")
    @Nullable
    List<@Nullable String> runtimeAdapters;

    /** Where the baked assets go. */
    @Parameter(defaultValue = "${project.build.outputDirectory}")
    File outputDirectory;

    /** Fails the build if there is any warning, also one that an up-to-date build only repeats. It is meant for CI. */
    @Parameter(property = "atlas.failOnWarning", defaultValue = "false")
    String failOnWarning;
}
