package dev.spriteatlas.workspace;

import dev.spriteatlas.store.Project;
import java.nio.file.Path;
import java.util.List;

/**
 * The jobs of one module.
 *
 * @param name as messages give it
 * @param classes the folder whose files go into the module's jar
 * @param complete false if a job is missing because its settings are bad, so that its files cannot be told from leftovers
 */
public record ModuleClaims(
        String name,
        Project project,
        Path classes,
        List<JobClaim> jobs,
        List<ResourceFolder> resources,
        boolean complete) {
    /** Whether a file would be packaged or compiled. */
    boolean ships(Path file) {
        return file.startsWith(classes) || file.startsWith(project.generatedSources());
    }

    boolean isSameModuleAs(ModuleClaims other) {
        return name.equals(other.name) && project.baseDirectory().equals(other.project.baseDirectory());
    }
}
