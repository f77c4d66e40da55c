package dev.spriteatlas.maven;

import dev.spriteatlas.assets.AssetsRequest;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.pack.export.ExporterRegistry;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Bakes a folder of assets, each file by its type: Tiled maps and tilesets get extruded tiles, references are checked, and
 * other files are copied. From the command line it runs every <code>assets</code> execution that the POM declares.
 */
@Mojo(name = "assets", defaultPhase = LifecyclePhase.GENERATE_RESOURCES, threadSafe = true)
public final class AssetsMojo extends AssetsParameters {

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
        Map<String, String> typed = typedOptions(AssetOptions.TABLE, AssetsParameters.class);
        typed.put(AssetOptions.DIRECTORIES.name(), shownPaths(directories));
        return AssetsRequest.read(
                folders(), typed, executionId(), atlases, new ExporterRegistry(new PluginJars(this))::mayHave);
    }

    /** Also when skipped, so that the game still compiles against what an earlier build generated. */
    private void addSourceRoot() {
        if (assetsClass != null || runtimePackage != null) {
            project.addCompileSourceRoot(folders().generatedSources().toString());
        }
    }
}
