package dev.spriteatlas.maven;

import dev.spriteatlas.bundle.BundleRequest;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProjectHelper;
import org.jspecify.annotations.Nullable;

/**
 * Packs asset folders and the project's atlases into one indexed file, and attaches it to the build with the type
 * <code>atlas-bundle</code>. From the command line it runs every <code>bundle</code> execution that the POM declares.
 */
@Mojo(name = "bundle", defaultPhase = LifecyclePhase.PREPARE_PACKAGE, threadSafe = true)
public final class BundleMojo extends BundleParameters {
    /** Tells several bundles apart, in the file's name and in the repository. */
    @Parameter
    private @Nullable String classifier;

    @Inject
    private MavenProjectHelper projectHelper;

    @Override
    void perform() throws IOException, BadInputException, MojoExecutionException {
        BuildCacheGuard.check(this, BundleOptions.TABLE, BundleOptions.DEFAULT_DIRECTORY, BundleOptions.DIRECTORIES);
        if (!standsForAllExecutions() && isSkipped()) {
            return;
        }
        ModuleExecutions module = new ModuleExecutions(this, project);
        for (BundleMojo bundle : standsForAllExecutions() ? module.boundBundles() : List.of(this)) {
            if (bundle.isSkipped() || !bundle.hasWork()) {
                continue;
            }
            // No lifecycle has baked the atlases that it is about to read.
            if (isFromCommandLine() && !bundle.includeAtlases.equalsIgnoreCase("false")) {
                for (PackMojo pack : module.activePacks()) {
                    pack.bake(module, pack.request());
                }
            }
            for (AssetsMojo assets : isFromCommandLine() ? module.activeAssets() : List.<AssetsMojo>of()) {
                assets.bake(module);
            }
            module.job(bundle).run(bundle.force).tell(buildLog());
            projectHelper.attachArtifact(
                    project, "atlas-bundle", bundle.classifier, bundle.output().toFile());
        }
    }

    boolean hasWork() {
        return !mayLackSources() || assetFolders(directories).stream().anyMatch(Files::exists);
    }

    Path output() {
        String name = project.getBuild().getFinalName() + (classifier == null ? "" : "-" + classifier) + ".bundle";
        return outputFile == null ? folders().buildDirectory().resolve(name) : absolute(outputFile);
    }

    /** What the build attaches it as, of which there can be only one. */
    String attachment() {
        return classifier == null ? "" : classifier;
    }

    BundleRequest request(List<AtlasFiles> atlases, List<Path> bakers) throws BadInputException {
        Project folders = folders();
        Map<String, String> typed = typedOptions(BundleOptions.TABLE, BundleParameters.class);
        typed.put(BundleOptions.OUTPUT_FILE.name(), folders.show(output()));
        typed.put(BundleOptions.DIRECTORIES.name(), shownPaths(directories));
        return BundleRequest.read(folders, typed, atlases, bakers);
    }
}
