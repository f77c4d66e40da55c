// Generated from the option table by GeneratedParametersTest. Do not edit.
package dev.spriteatlas.gradle;

import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;

/** The settings of one block. A property with no value leaves the choice to the command line. */
public abstract class AssetsSettings extends JobSettings {
    /** The folders to bake. An asset is named by its path below its folder. By default, src/main/assets, if it exists. */
    public abstract ConfigurableFileCollection getDirectories();

    /** Ant patterns of the files to bake. By default, all. */
    public abstract ListProperty<String> getIncludes();

    /** Ant patterns of the files to leave out. SCM and hidden files are always left out. */
    public abstract ListProperty<String> getExcludes();

    /** The game's engine, so that maps get the form that its loader takes: libgdx, phaser or fxgl. With any other, a map keeps its form. typescript writes the paths as constants. */
    public abstract ListProperty<String> getFormats();

    /** How many times the edge pixels are repeated around each tile, up to 64. */
    public abstract Property<Integer> getTileExtrude();

    /** playable rewrites a WAV as 16-bit PCM if it is anything else. wav also decodes OGG, MP3 and FLAC, to name.wav. same copies every sound. */
    public abstract Property<String> getSoundFormat();

    /** A class to generate, with a constant for each asset. */
    public abstract Property<String> getAssetsClass();

    /** The package in which to generate the reader, the Java classes that load an atlas. */
    public abstract Property<String> getRuntimePackage();

    /** Drawing classes to generate in that package: java2d, javafx, fxgl, libgdx; and libgdx-atlas for LiveAtlas. */
    public abstract ListProperty<String> getRuntimeAdapters();

    /** Fails the build if there is any warning, also one that an up-to-date build only repeats. It is meant for CI. */
    public abstract Property<Boolean> getFailOnWarning();
}
