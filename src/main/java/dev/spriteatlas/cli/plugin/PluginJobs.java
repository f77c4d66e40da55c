package dev.spriteatlas.cli.plugin;

import dev.spriteatlas.assets.AssetsRequest;
import dev.spriteatlas.assets.Dependencies;
import dev.spriteatlas.cli.plugin.PluginRequest.JobSettings;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.pack.AtlasRequest;
import dev.spriteatlas.pack.export.ExporterRegistry;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.workspace.Job;
import dev.spriteatlas.workspace.JobClaim;
import dev.spriteatlas.workspace.ModuleClaims;
import dev.spriteatlas.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the jobs of a request, which know of each other as the executions of a POM do. */
record PluginJobs(PluginRequest request, Project project, Host host) {
    /** An {@code assets} job that lacks one of these takes it from the first atlas that has it, since both serve one game. */
    private static final List<Option<?>> SHARED =
            List.of(AssetOptions.FORMATS, AssetOptions.RUNTIME_PACKAGE, AssetOptions.RUNTIME_ADAPTERS);

    /** The atlases come first, since assets may name their sprites. */
    List<JobClaim> claims() throws BadInputException {
        ExporterRegistry exporters = new ExporterRegistry();
        List<JobClaim> claims = new ArrayList<>();
        List<AtlasRequest> atlases = new ArrayList<>();
        for (JobSettings job : of("pack")) {
            AtlasRequest atlas = AtlasRequest.read(project, job.typed(), exporters);
            atlases.add(atlas);
            claims.add(new JobClaim(atlas, job.id(), JobClaim.Standing.ACTIVE));
        }
        List<AtlasFiles> files = atlases.stream().map(AtlasRequest::files).toList();
        List<Path> sprites = atlases.stream().map(AtlasRequest::sourceDirectory).toList();
        for (JobSettings job : of("assets")) {
            AssetsRequest assets = AssetsRequest.read(project, withShared(job), job.id(), files, exporters::mayHave)
                    .withSprites(sprites)
                    .withDependencies(dependencies());
            claims.add(new JobClaim(assets, job.id(), JobClaim.Standing.ACTIVE));
        }
        return claims;
    }

    List<Job> jobs(List<JobClaim> claims) {
        ModuleClaims module =
                new ModuleClaims(Names.of(request.tool()), project, project.buildDirectory(), claims, List.of(), true);
        Workspace workspace = new Workspace(module, List.of());
        return claims.stream()
                .map(claim -> workspace.job(claim.request(), claim.execution(), host))
                .toList();
    }

    private List<JobSettings> of(String goal) {
        return request.jobs().stream().filter(job -> job.goal().equals(goal)).toList();
    }

    private Map<String, String> withShared(JobSettings assets) {
        Map<String, String> typed = new LinkedHashMap<>(assets.typed());
        for (JobSettings atlas : of("pack")) {
            SHARED.forEach(option -> typed.computeIfAbsent(option.name(), atlas.typed()::get));
        }
        return typed;
    }

    private Dependencies dependencies() {
        List<Path> jars = request.libraries().stream().map(project::locate).toList();
        return new Dependencies(jars.stream().map(PathNames::fileName).toList().toString(), () -> jars);
    }
}
