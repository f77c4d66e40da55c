package dev.spriteatlas.gradle;

import java.io.File;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.gradle.api.JavaVersion;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.component.ModuleComponentIdentifier;
import org.gradle.api.file.FileCollection;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.JavaExec;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.bundling.Jar;
import org.gradle.jvm.toolchain.JavaLanguageVersion;
import org.gradle.jvm.toolchain.JavaLauncher;
import org.gradle.jvm.toolchain.JavaToolchainService;
import org.gradle.language.base.plugins.LifecycleBasePlugin;

/** The plugin {@code dev.spriteatlas}. It adds the block {@code atlas} and the task {@code packAtlas}, and makes {@code run} live. */
public abstract class AtlasPlugin implements Plugin<Project> {
    static final String GROUP = "atlas";
    static final int OLDEST_JAVA = 17;

    @Inject
    protected abstract JavaToolchainService getToolchains();

    @Override
    public void apply(Project project) {
        project.getPluginManager().apply(LifecycleBasePlugin.class);
        AtlasExtension atlas = project.getExtensions().create("atlas", AtlasExtension.class);
        Baker baker = bakerOf(project, atlas);
        TaskProvider<PackAtlas> pack = project.getTasks().register("packAtlas", PackAtlas.class, baker);
        pack.configure(task -> {
            task.setGroup(GROUP);
            task.setDescription("Packs the sprites into atlases, and bakes the assets.");
            task.dependsOn(project.files(
                    (Callable<Object>) () -> filePropertiesOf(baker.getJobs().get())));
        });

        boolean isLiftoff = Liftoff.isLayoutOf(project);
        if (isLiftoff) {
            atlas.writeByDefault("libgdx");
            Liftoff.wire(project, baker, pack);
        }
        Project game = isLiftoff && project.getParent() == null ? project.project(Liftoff.CORE) : project;
        game.getPlugins().withType(JavaPlugin.class, unused -> {
            SourceSet main =
                    game.getExtensions().getByType(SourceSetContainer.class).getByName(SourceSet.MAIN_SOURCE_SET_NAME);
            main.getJava()
                    .srcDir(game.files(pack.flatMap(PackAtlas::getGeneratedSources))
                            .builtBy(pack));
            if (!isLiftoff) {
                main.getResources().srcDir(game.files(baker.resources()).builtBy(pack));
                baker.getLibraries().from((Callable<Object>) () ->
                        baker.getJobs().get().stream().anyMatch(Job::bakesAssets) ? librariesOf(game) : List.of());
            }
            makeLive(game, main, baker);
        });
    }

    private Baker bakerOf(Project project, AtlasExtension atlas) {
        Baker baker = project.getObjects().newInstance(Baker.class);
        baker.getProjectDirectory().set(project.getProjectDir());
        baker.getBuildDirectory().set(project.getLayout().getBuildDirectory());
        baker.getTopDirectory().set(project.getRootDir());
        baker.getGradleHome().set(project.getGradle().getGradleUserHomeDir());
        baker.getJvmArgs().set(atlas.getJvmArgs());
        baker.getJobs().set(project.provider(atlas::jobs));
        baker.getForce()
                .set(project.getProviders()
                        .gradleProperty("atlas.force")
                        .map(value -> !value.equals("false"))
                        .orElse(false));

        // Gradle's own Java if it will do, whatever the game's toolchain is.
        int version =
                Math.max(OLDEST_JAVA, Integer.parseInt(JavaVersion.current().getMajorVersion()));
        Provider<JavaLauncher> java = getToolchains()
                .launcherFor(wanted -> wanted.getLanguageVersion().set(JavaLanguageVersion.of(version)));
        baker.getJava().set(java.map(launcher -> launcher.getExecutablePath().getAsFile()));
        baker.getJavaVersion().set(String.valueOf(version));
        return baker;
    }

    private static List<Object> filePropertiesOf(List<Job> jobs) {
        return jobs.stream().flatMap(job -> job.fileProperties().stream()).collect(Collectors.toList());
    }

    /** Only those from repositories, so that the atlas waits for no other project. */
    private static FileCollection librariesOf(Project game) {
        return game.getConfigurations()
                .getByName(JavaPlugin.RUNTIME_CLASSPATH_CONFIGURATION_NAME)
                .getIncoming()
                .artifactView(view -> view.lenient(true).componentFilter(ModuleComponentIdentifier.class::isInstance))
                .getFiles();
    }

    /** The task {@code run} may be in any project that uses the game's. */
    private static void makeLive(Project game, SourceSet main, Baker baker) {
        Provider<File> jar = game.provider(() -> game.getTasks()
                .named(JavaPlugin.JAR_TASK_NAME, Jar.class)
                .get()
                .getArchiveFile()
                .get()
                .getAsFile());
        LiveRun live = new LiveRun(
                baker,
                main.getOutput().getClassesDirs(),
                game.files(jar, game.provider(main.getOutput()::getResourcesDir)));
        game.getRootProject()
                .allprojects(each -> each.getTasks()
                        .withType(JavaExec.class)
                        .named(name -> name.equals("run"))
                        .configureEach(live::replaceActionOf));
    }
}
