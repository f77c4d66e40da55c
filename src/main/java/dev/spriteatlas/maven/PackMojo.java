package dev.spriteatlas.maven;

import static dev.spriteatlas.options.PackOptions.SOURCE_DIRECTORY;

import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.AtlasRequest;
import dev.spriteatlas.pack.export.ExporterRegistry;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Packs a folder of sprites and Aseprite files into atlas pages, a manifest and exports for game engines. From the
 * command line it runs every <code>pack</code> execution that the POM declares.
 */
@Mojo(name = "pack", defaultPhase = LifecyclePhase.GENERATE_RESOURCES, threadSafe = true)
public final class PackMojo extends PackParameters {
    @Override
    void perform() throws IOException, BadInputException, MojoExecutionException {
        BuildCacheGuard.check(
                this,
                PackOptions.TABLE,
                SOURCE_DIRECTORY.defaultText(),
                SOURCE_DIRECTORY,
                PackOptions.TEMPLATES,
                PackOptions.CHARACTERS_FROM,
                PackOptions.FALLBACK);
        if (!standsForAllExecutions() && isSkipped()) {
            addSourceRoot();
            return;
        }
        ModuleExecutions module = new ModuleExecutions(this, project);
        List<PackMojo> executions = standsForAllExecutions() ? module.boundPacks() : List.of(this);
        List<BadInputException> failures = new ArrayList<>();
        for (PackMojo pack : executions) {
            pack.addSourceRoot();
            if (!pack.hasWork()) {
                getLog().info("Skipping, since this module has no " + folders().show(absolute(pack.sourceDirectory))
                        + ".");
            } else if (!pack.isSkipped()) {
                try {
                    pack.bakeUnlessUntouched(module);
                } catch (BadInputException e) {
                    failures.add(e);
                }
            }
        }
        BadInputException.throwAll(failures);
    }

    boolean hasWork() {
        return !mayLackSources() || sourceDirectory.exists();
    }

    AtlasRequest request() throws BadInputException {
        Map<String, String> typed = typedOptions(PackOptions.TABLE, PackParameters.class);
        typed.put(PackOptions.TEMPLATES.name(), shownPaths(templates));
        typed.put(PackOptions.CHARACTERS_FROM.name(), shownPaths(charactersFrom));
        typed.put(PackOptions.FALLBACK.name(), shownPaths(fallback));
        return AtlasRequest.read(folders(), typed, new ExporterRegistry(new PluginJars(this)));
    }

    /** Enough to know where its files go. Another module's exporter may not even be built yet. */
    AtlasRequest requestWithoutExports() throws BadInputException {
        Map<String, String> typed = typedOptions(PackOptions.TABLE, PackParameters.class);
        typed.remove(PackOptions.FORMATS.name());
        return AtlasRequest.read(folders(), typed, new ExporterRegistry());
    }

    private void bakeUnlessUntouched(ModuleExecutions module) throws IOException, BadInputException {
        AtlasRequest request = request();
        // Finding them means walking the sprite folder, and only an IDE asks.
        List<Path> inputs = new ArrayList<>(buildContext.isIncremental() ? request.otherInputs() : List.of());
        inputs.addAll(List.of(request.sourceDirectory(), project.getFile().toPath()));
        if (new IdeChanges(buildContext).mayConcern(inputs, request.files().manifests())) {
            bake(module, request);
        }
    }

    /** For a goal that needs the atlas, and may run before this one. This one then repeats the warnings in its own turn. */
    void bakeUnlessDone(ModuleExecutions module) throws IOException, BadInputException {
        if (project.getContextValue(doneKey()) == null) {
            Outcome outcome = module.job(this, request()).run(false);
            project.setContextValue(doneKey(), true);
            if (outcome.rebuilt()) {
                buildLog().info(outcome.summary());
            }
        }
    }

    private String doneKey() {
        return PackMojo.class.getName() + "@" + executionId();
    }

    void bake(ModuleExecutions module, AtlasRequest request) throws IOException, BadInputException {
        project.setContextValue(doneKey(), true);
        Outcome outcome = module.job(this, request).run(force);
        outcome.tell(buildLog());
        if (outcome.rebuilt()) {
            buildContext.refresh(absolute(outputDirectory).toFile());
            if (generatesJava()) {
                buildContext.refresh(folders().generatedSources().toFile());
            }
        }
    }

    private boolean generatesJava() {
        return javaClass != null || runtimePackage != null;
    }

    /** Also when skipped, so that the game still compiles against what an earlier build generated. */
    private void addSourceRoot() {
        if (generatesJava()) {
            project.addCompileSourceRoot(folders().generatedSources().toString());
        }
    }
}
