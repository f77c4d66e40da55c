package dev.spriteatlas.maven;

import dev.spriteatlas.assets.AssetsRequest;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Bakes a folder of assets, each file by its type: Tiled maps and tilesets get extruded tiles, references are checked, and
 * other files are copied. From the command line it runs every <code>assets</code> execution that the POM declares.
 */
@Mojo(name = "assets", defaultPhase = LifecyclePhase.GENERATE_RESOURCES, threadSafe = true)
public final class AssetsMojo extends AtlasMojo {
    /** The folders of assets. An asset is named by its path below its folder. By default src/main/assets, if it exists. */
    @Parameter
    @Nullable
    List<@Nullable String> directories;

    /** Ant patterns of the assets to bake. By default, all. */
    @Parameter
    @Nullable
    List<@Nullable String> includes;

    /** Ant patterns of assets to leave out. SCM and hidden files are always left out. */
    @Parameter
    @Nullable
    List<@Nullable String> excludes;

    /** Where the baked assets go. */
    @Parameter(defaultValue = "${project.build.outputDirectory}", required = true)
    File outputDirectory;

    /** How many times the edge pixels are repeated around each tile of a tileset. */
    @Parameter(property = "atlas.tileExtrude", defaultValue = "2")
    String tileExtrude;

    /** The qualified name of a class to generate, with a constant for each asset. */
    @Parameter(property = "atlas.assetsClass")
    @Nullable
    String assetsClass;

    /** The package in which to generate the reader of manifests and bundles. Several atlases may share it. */
    @Parameter
    @Nullable
    String runtimePackage;

    /** Classes to generate for graphics libraries: any of java2d, javafx, libgdx and libgdx-atlas. */
    @Parameter(property = "atlas.runtimeAdapters")
    @Nullable
    List<@Nullable String> runtimeAdapters;

    /** Fails the build if there is any warning, also one that an up-to-date build only repeats. It is meant for CI. */
    @Parameter(property = "atlas.failOnWarning", defaultValue = "false")
    String failOnWarning;

    @Override
    void perform() throws IOException, BadInputException, MojoExecutionException {
        BuildCacheGuard.check(this, AssetOptions.TABLE, BundleOptions.DEFAULT_DIRECTORY, AssetOptions.DIRECTORIES);
        if (!standsForAllExecutions() && isSkipped()) {
            addSourceRoot();
            return;
        }
        ModuleExecutions module = new ModuleExecutions(this, project);
        for (AssetsMojo assets : standsForAllExecutions() ? module.boundAssets() : List.of(this)) {
            assets.addSourceRoot();
            if (assets.hasWork() && !assets.isSkipped()) {
                assets.bake(module);
            }
        }
    }

    void bake(ModuleExecutions module) throws IOException, BadInputException {
        // Skins are checked against the atlases, whichever goal the POM names first.
        for (PackMojo pack : module.activePacks()) {
            pack.bakeUnlessDone(module);
        }
        Outcome outcome = module.job(this).run(force);
        outcome.tell(buildLog());
        if (outcome.rebuilt()) {
            buildContext.refresh(absolute(outputDirectory).toFile());
            buildContext.refresh(folders().generatedSources().toFile());
        }
    }

    boolean hasWork() {
        return !mayLackSources() || assetFolders(directories).stream().anyMatch(Files::exists);
    }

    AssetsRequest request(List<AtlasFiles> atlases) throws BadInputException {
        Map<String, String> typed = typedOptions(AssetOptions.TABLE, AssetsMojo.class);
        typed.put(AssetOptions.DIRECTORIES.name(), shownPaths(directories));
        return AssetsRequest.read(folders(), typed, executionId(), atlases);
    }

    /** Also when skipped, so that the game still compiles against what an earlier build generated. */
    private void addSourceRoot() {
        if (assetsClass != null || runtimePackage != null) {
            project.addCompileSourceRoot(folders().generatedSources().toString());
        }
    }
}
