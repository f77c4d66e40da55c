package dev.spriteatlas.store.input;

import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.INCLUDES;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Keeps a goal that ships files as they are from following a link out of the project, to a home folder for example. */
public final class OutwardLinks implements FolderScanner.Gate {
    private static final ProblemKind LEADS_OUT = ProblemKind.of(
            "link leads out of the project",
            "links lead out of the project",
            "Remove each link, or leave it out with ",
            EXCLUDES,
            ". To ship what it leads to, name it in ",
            INCLUDES,
            ", beside ** for all other files.");

    private final Selection selection;
    private final Findings.Builder findings;

    /** With all links followed. */
    private final List<Path> allowed = new ArrayList<>();

    /** The source folders count as part of the project wherever they lie, since the user has named them. */
    public OutwardLinks(Project project, List<Path> sourceFolders, Selection selection, Findings.Builder findings)
            throws IOException {
        this.selection = selection;
        this.findings = findings;
        allowed.add(PathNames.real(project.topDirectory()));
        for (Path folder : sourceFolders) {
            allowed.add(PathNames.real(folder));
        }
    }

    @Override
    public boolean admits(String path, String shownAs, Path file, boolean isFolder) throws IOException {
        // A folder may be a junction, which Windows does not count as a link.
        if (!isFolder && !Files.isSymbolicLink(file)) {
            return true;
        }
        Path real = file.toRealPath();
        if (allowed.stream().anyMatch(root -> real.startsWith(root) && !(isFolder && isHidden(root, real)))) {
            return true;
        }
        if (selection.names(path)) {
            allowed.add(real);
            return true;
        }
        if (!isFolder || selection.mayIncludeIn(path)) {
            findings.problem(LEADS_OUT, shownAs, "leads to " + real);
        }
        return false;
    }

    /** A folder such as {@code .git} counts as outside. */
    private static boolean isHidden(Path root, Path folder) {
        return !folder.equals(root) && ("/" + PathNames.relative(root, folder)).contains("/.");
    }
}
