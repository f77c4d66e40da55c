package dev.spriteatlas.maven;

import dev.spriteatlas.assets.AssetsRequest;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.options.OptionTable;
import dev.spriteatlas.pack.AtlasRequest;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.files.PathFilter;
import dev.spriteatlas.workspace.Job;
import dev.spriteatlas.workspace.JobClaim;
import dev.spriteatlas.workspace.ModuleClaims;
import dev.spriteatlas.workspace.ResourceFolder;
import dev.spriteatlas.workspace.Workspace;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The executions of this plugin in one Maven project, and the jobs that they come to. */
final class ModuleExecutions {
    private final AtlasMojo running;
    private final MavenProject project;
    private final MojoConfigurer configurer;

    /** Those that the POM declares, and the one that the command line stands in with if none of them is bound. */
    private final List<PackMojo> packs;

    private final List<AssetsMojo> assets;
    private final List<BundleMojo> bundles;
    private @Nullable Workspace workspace;

    ModuleExecutions(AtlasMojo running, MavenProject project) throws MojoExecutionException {
        this.running = running;
        this.project = project;
        this.configurer = new MojoConfigurer(running, project);
        this.packs = executions("pack", PackMojo.class);
        // Most modules have none, and every build would pay for setting one up.
        this.assets = running instanceof AssetsMojo
                        || Files.exists(
                                running.absolute(new File(project.getBasedir(), BundleOptions.DEFAULT_DIRECTORY)))
                ? executions("assets", AssetsMojo.class)
                : configurer.declared("assets", AssetsMojo.class);
        this.bundles = executions("bundle", BundleMojo.class);
    }

    private <T extends AtlasMojo> List<T> executions(String goal, Class<T> type) throws MojoExecutionException {
        List<T> mojos = new ArrayList<>(configurer.declared(goal, type));
        if (bound(mojos).isEmpty()) {
            mojos.add(configurer.implied(goal, type));
        }
        return mojos;
    }

    private <T extends AtlasMojo> List<T> bound(List<T> mojos) {
        return mojos.stream().filter(configurer::isBound).toList();
    }

    /** Those that {@code mvn atlas:pack} runs. */
    List<PackMojo> boundPacks() {
        return bound(packs);
    }

    List<AssetsMojo> boundAssets() {
        return bound(assets);
    }

    /** One that is not declared counts only for its own goal, since the folder may be meant for a bundle alone. */
    List<AssetsMojo> activeAssets() {
        return boundAssets().stream()
                .filter(each ->
                        !each.skip && each.hasWork() && (configurer.isDeclared(each) || running instanceof AssetsMojo))
                .toList();
    }

    List<BundleMojo> boundBundles() {
        return bound(bundles);
    }

    /** Those that have something to bake. */
    List<PackMojo> activePacks() {
        return boundPacks().stream()
                .filter(pack -> !pack.skip
                        && pack.hasWork()
                        && (configurer.isDeclared(pack) || (impliesAnAtlas() && pack.sourceDirectory.exists())))
                .toList();
    }

    /** A POM that names other goals, and not {@code pack}, wants no atlas unless the command line asks for one. */
    private boolean impliesAnAtlas() {
        return running instanceof PackMojo || (configurer.declaresNoExecution() && !(running instanceof AssetsMojo));
    }

    private List<BundleMojo> activeBundles() {
        return boundBundles().stream()
                .filter(bundle -> !bundle.skip && bundle.hasWork() && configurer.isDeclared(bundle))
                .toList();
    }

    /** For {@code watch} and {@code run}. Each kind of job may read what the kinds before it have written. */
    List<Job> jobs() throws BadInputException {
        List<Job> jobs = new ArrayList<>();
        for (PackMojo pack : activePacks()) {
            jobs.add(job(pack, pack.request()));
        }
        for (AssetsMojo each : activeAssets()) {
            jobs.add(job(each));
        }
        for (BundleMojo bundle : activeBundles()) {
            jobs.add(job(bundle));
        }
        return jobs;
    }

    Job job(PackMojo pack, AtlasRequest request) {
        return workspace().job(request, pack.executionId(), pack.host(running.wantsDrafts()));
    }

    Job job(BundleMojo bundle) throws BadInputException {
        for (BundleMojo other : activeBundles()) {
            if (!other.executionId().equals(bundle.executionId())
                    && other.attachment().equals(bundle.attachment())) {
                throw Findings.failure(
                        OptionTable.BAD_SETTING,
                        Message.option("classifier"),
                        Message.of("is the same in the executions " + bundle.executionId() + " and "
                                + other.executionId() + "; each bundle needs its own"));
            }
        }
        List<Path> bakers = boundAssets().stream()
                .filter(configurer::isDeclared)
                .flatMap(each -> ifValid(() -> each.request(List.of())).stream())
                .map(AssetsRequest::stateDirectory)
                .toList();
        return workspace()
                .job(bundle.request(atlases(), bakers), bundle.executionId(), running.host(running.wantsDrafts()));
    }

    Job job(AssetsMojo each) throws BadInputException {
        List<Path> sprites = boundPacks().stream()
                .flatMap(pack -> ifValid(pack::requestWithoutExports).stream())
                .map(AtlasRequest::sourceDirectory)
                .toList();
        return workspace()
                .job(
                        each.request(atlases())
                                .withSprites(sprites)
                                .withDependencies(GameDependencies.of(running, each.project)),
                        each.executionId(),
                        running.host(running.wantsDrafts()));
    }

    /** Skipped ones too, since what an earlier build baked is still part of the game. */
    private List<AtlasFiles> atlases() {
        return boundPacks().stream()
                .flatMap(pack -> ifValid(pack::requestWithoutExports).stream())
                .filter(workspace()::isAlive)
                .map(AtlasRequest::files)
                .toList();
    }

    private Workspace workspace() {
        if (workspace == null) {
            workspace = new Workspace(claims(), ReactorClaims.besides(project, running));
        }
        return workspace;
    }

    ModuleClaims claims() {
        List<JobClaim> jobs = new ArrayList<>();
        List<PackMojo> activePacks = activePacks();
        for (PackMojo pack : packs) {
            ifValid(pack::requestWithoutExports)
                    .ifPresent(request ->
                            jobs.add(new JobClaim(request, pack.executionId(), standing(pack, activePacks))));
        }
        List<AssetsMojo> activeAssets = activeAssets();
        // The plugin's own configuration need not suit a goal that the POM never asks for.
        List<AssetsMojo> counted = assets.stream()
                .filter(each -> configurer.isDeclared(each)
                        || ifValid(() -> each.request(List.of())).isPresent())
                .toList();
        for (AssetsMojo each : counted) {
            ifValid(() -> each.request(List.of()))
                    .ifPresent(request ->
                            jobs.add(new JobClaim(request, each.executionId(), standing(each, activeAssets))));
        }
        List<BundleMojo> activeBundles = activeBundles();
        for (BundleMojo bundle : bundles) {
            ifValid(() -> bundle.request(List.of(), List.of()))
                    .ifPresent(request ->
                            jobs.add(new JobClaim(request, bundle.executionId(), standing(bundle, activeBundles))));
        }
        boolean complete = jobs.size() == packs.size() + counted.size() + bundles.size();
        return new ModuleClaims(
                project.getArtifactId(),
                packs.get(0).folders(),
                classesOf(project),
                jobs,
                resourcesOf(project),
                complete);
    }

    /** An undeclared atlas is baked by a goal on the command line that names no execution, but by no lifecycle. */
    private JobClaim.Standing standing(AtlasMojo mojo, List<? extends AtlasMojo> active) {
        if (configurer.isDeclared(mojo)) {
            return active.contains(mojo) ? JobClaim.Standing.ACTIVE : JobClaim.Standing.IDLE;
        }
        return active.contains(mojo) && running.standsForAllExecutions()
                ? JobClaim.Standing.ACTIVE
                : JobClaim.Standing.UNDECLARED;
    }

    private interface Reading<T> {
        T read() throws BadInputException;
    }

    /** An execution with bad settings reports them when its own turn comes. */
    private static <T> Optional<T> ifValid(Reading<T> reading) {
        try {
            return Optional.of(reading.read());
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    static Path classesOf(MavenProject project) {
        return project.getBasedir()
                .toPath()
                .resolve(project.getBuild().getOutputDirectory())
                .normalize();
    }

    static List<ResourceFolder> resourcesOf(MavenProject project) {
        Path base = project.getBasedir().toPath();
        Path classes = classesOf(project);
        List<ResourceFolder> resources = new ArrayList<>();
        for (Resource resource : project.getResources()) {
            Path folder = base.resolve(resource.getDirectory()).normalize();
            Path copiedTo = resource.getTargetPath() == null ? classes : classes.resolve(resource.getTargetPath());
            resources.add(new ResourceFolder(
                    folder, copiedTo.normalize(), new PathFilter(resource.getIncludes(), resource.getExcludes())));
        }
        return resources;
    }
}
