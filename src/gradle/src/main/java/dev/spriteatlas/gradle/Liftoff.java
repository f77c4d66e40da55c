package dev.spriteatlas.gradle;

import java.io.File;
import java.util.List;
import java.util.Map;
import org.gradle.api.Action;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.language.base.plugins.LifecycleBasePlugin;
import org.gradle.language.jvm.tasks.ProcessResources;

/** A project as gdx-liftoff, libGDX's generator, makes it: the game is in {@code core}, and all platforms share {@code assets}. */
final class Liftoff {
    static final String CORE = ":core";
    private static final String LIST_TASK = "generateAssetList";

    private Liftoff() {}

    static boolean isLayoutOf(Project project) {
        Project root = project.getRootProject();
        // Git keeps no empty folder, so a clone may lack assets.
        return root.findProject(CORE) != null
                && (root.findProject(":lwjgl3") != null || new File(root.getProjectDir(), "assets").isDirectory());
    }

    static void wire(Project project, Baker baker, TaskProvider<PackAtlas> pack) {
        Project root = project.getRootProject();
        baker.getAssetsFolder().set(root.file("assets"));
        baker.getAssetsJournal()
                .set(root.file(".gradle/atlas/" + project.getPath().replace(':', '_')));

        TaskProvider<Task> remove = project.getTasks().register("removeAtlasFromAssets", task -> {
            task.setGroup(AtlasPlugin.GROUP);
            task.setDescription("Removes the baked files from assets, and leaves all others.");
            task.doLast(new Remove(baker));
        });
        project.getTasks().named(LifecycleBasePlugin.CLEAN_TASK_NAME, clean -> clean.dependsOn(remove));

        TaskProvider<CopyToAssets> copy = project.getTasks().register("copyAtlasToAssets", CopyToAssets.class, baker);
        copy.configure(task -> {
            task.setGroup(AtlasPlugin.GROUP);
            task.setDescription("Copies the baked files into assets.");
            task.mustRunAfter(remove);
            task.getBaked().set(baker.resources());
            task.dependsOn(pack);
            task.getListed()
                    .set(project.provider(() -> root.getAllprojects().stream()
                            .anyMatch(each -> each.getTasks().getNames().contains(LIST_TASK))));
        });
        root.allprojects(each -> {
            each.getTasks().withType(ProcessResources.class).configureEach(task -> task.dependsOn(copy));
            // Every task of Android's plugin comes after preBuild.
            each.getTasks()
                    .named(name -> name.equals(LIST_TASK) || name.equals("preBuild"))
                    .configureEach(task -> task.dependsOn(copy));
        });
    }

    private static final class Remove implements Action<Task> {
        private final Baker baker;

        Remove(Baker baker) {
            this.baker = baker;
        }

        @Override
        public void execute(Task task) {
            if (baker.getAssetsJournal().get().getAsFile().exists()
                    || baker.getAssetsFolder()
                            .get()
                            .file(".gitignore")
                            .getAsFile()
                            .exists()) {
                baker.perform(task, Map.of("mirror", baker.describeMirror(List.of())));
            }
        }
    }
}
